"""The MCP tools for many contracts at once."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from api import access, actions
from api.models import Choices, Facts, Word
from api.portfolios import submit_found
from api.product_tools import Call
from clausegraph.contracts import limits
from clausegraph.contracts.document import tidy
from clausegraph.contracts.folders import in_hand
from clausegraph.domain.contract import SourceFile
from clausegraph.reports.grid.json import GridEntry, grid_json
from clausegraph.store import portfolios
from clausegraph.store.users import User
from graph import portfolio
from runtime.services import Services

_PAGE = 20  # contracts


class GivenContract(BaseModel):
    name: Word
    text: str = Field(description="The whole contract, word for word, as plain text or Markdown")


class GridPage(GridEntry):
    page: int
    pages: int


class PortfolioTools:
    def __init__(
        self, services: Services, user_of: Callable[[Call], User], finish: Callable[[Sequence[str]], Awaitable[object]]
    ) -> None:
        self._services = services
        self._user_of = user_of
        self._finish = finish

    async def check_portfolio(
        self,
        call: Call,
        contracts: Annotated[list[GivenContract], Field(min_length=1, max_length=limits.UPLOADED_FILES)],
        choices: Annotated[
            Choices | None, Field(description="For all of them. Only facts that the user stated")
        ] = None,
    ) -> GridPage:
        """Check each contract by itself, and give a grid of contracts by required terms, worst first.

        A result whose status is not `verified` or `approved` is not final. `get_analysis` gives a contract's quotes.
        """
        access.require(user := self._user_of(call), "tool check_portfolio")
        files = [SourceFile(name=f"{tidy(c.name)}.md", content=c.text.encode(errors="replace")) for c in contracts]
        run = portfolio.Run(self._services, actions.options_from(choices or Choices()), user.name)
        portfolio_id = await submit_found(run, [in_hand(file) for file in files])
        await self._finish((await portfolios.get(self._services.pool, portfolio_id)).analyses)
        return await self.get_portfolio(call, portfolio_id)

    async def get_portfolio(
        self,
        call: Call,
        portfolio_id: str,
        page: Annotated[int, Field(ge=1)] = 1,
        facts: Annotated[Facts, Field(description="The user's answers to its questions. They are final")] = {},  # noqa: B006
        analyses: Annotated[
            list[Word] | None, Field(description="Answer only for these. Default: all that ask")
        ] = None,
    ) -> GridPage:
        """A portfolio's grid as it stands now, a page at a time, worst first. Its totals cover every page."""
        access.require(user := self._user_of(call), "tool get_portfolio")
        if facts:
            access.require(user, "POST /portfolios/{portfolio_id}/facts")
            await self._finish(await portfolio.answer(self._services, portfolio_id, facts, user.name, analyses))
        pool = self._services.pool
        grid = await portfolio.load_grid(pool, await portfolios.get(pool, portfolio_id))
        shown = grid_json(grid, slice((page - 1) * _PAGE, page * _PAGE))
        return GridPage(**shown, page=page, pages=-(-len(grid.rows) // _PAGE))
