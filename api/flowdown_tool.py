"""The MCP tool for flow-downs."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from pydantic import Field

from api import access
from api.models import Day, Facts
from api.product_tools import Call
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.far import FlowDowns
from clausegraph.domain.plan import Options
from clausegraph.store.users import User
from graph import flowdown
from graph.processes import in_subprocess
from runtime.services import Services

_PAGE = 40  # clauses


class FlowDownPage(FlowDowns):
    page: int
    pages: int


class FlowDownTool:
    def __init__(self, services: Services, user_of: Callable[[Call], User]) -> None:
        self._services = services
        self._user_of = user_of

    async def list_flow_downs(
        self,
        call: Call,
        prime: Annotated[str, Field(pattern=r"\S", description="The prime contract or its clause list, word for word")],
        facts: Annotated[Facts, Field(description="Only what the user stated of the subcontract")] = {},  # noqa: B006
        as_of: Annotated[Day | None, Field(description="Default: the eCFR's latest date")] = None,
        page: Annotated[int, Field(ge=1)] = 1,
    ) -> FlowDownPage:
        """Which of a prime contract's FAR and DFARS clauses must go in a subcontract: required ones first.

        `conditional` is not `no`. Put the questions to the user, and call again with the answers as facts.
        """
        access.require(user := self._user_of(call), "tool list_flow_downs")
        file = SourceFile(name="Prime contract.md", content=prime.encode(errors="replace"))
        listing, options = await in_subprocess(partial(flowdown.read_prime, [file])), Options(as_of=as_of, facts=facts)
        found = await flowdown.list_flow_downs(self._services, listing, options, user.name)
        rows = [*found.flowing("required"), *found.flowing("conditional"), *found.flowing("no")]
        shown = dict(found) | {"clauses": rows[(page - 1) * _PAGE : page * _PAGE]}
        return FlowDownPage(**shown, page=page, pages=-(-len(rows) // _PAGE))
