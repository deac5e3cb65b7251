"""The MCP tools that need the graph. None records a review decision: that takes a person."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from mcp.server.fastmcp import Context
from pydantic import BaseModel, Field, create_model

from api import access, actions
from api.models import Choices, Day, Facts, GivenClause, Word
from clausegraph.contracts import limits
from clausegraph.contracts.document import tidy
from clausegraph.contracts.folders import in_hand
from clausegraph.domain.contract import Clause, SourceFile
from clausegraph.domain.far import FlowDowns
from clausegraph.domain.plan import Options
from clausegraph.domain.report import DISCLAIMER
from clausegraph.domain.result import Question
from clausegraph.errors import BadInput
from clausegraph.reports import outline
from clausegraph.reports.grid.json import GridEntry, grid_json
from clausegraph.reports.schema import COMPLETE, ClauseEntry, RequirementEntry, TicketEntry, item_json, report_head
from clausegraph.store import portfolios
from clausegraph.store.users import User
from graph import flowdown, intake, portfolio, trace
from graph.processes import in_subprocess
from graph.report import load_report
from mcp_tools.answers import Page, paged
from runtime.services import Services

Call = Context[Any, Any, Any]
Answers = Annotated[Facts, Field(description="The user's answers to its questions. They are final")]

_PAGE = 20  # items or contracts; of flow-downs, which are short, twice as many
_TRIES = 3  # for each question
_ANSWER = "POST /analyses/{analysis_id}/facts"


class Outcome(BaseModel):
    analysis_id: str
    name: str
    as_of: Day | None
    headline: str
    warnings: list[str] = Field(description="Tell the user these before any result")
    complete: bool = Field(description=COMPLETE)
    checked_nothing: bool = Field(description="No regulation text was read, so this says nothing about compliance")
    scope: tuple[str, ...]
    not_checked: list[str]
    clauses: list[ClauseEntry] = Field(description="This page's; what needs fixing comes first, then what waits")
    requirements: list[RequirementEntry]
    page: int
    pages: int
    questions: tuple[Question, ...] = Field(description="Ask the user, then pass the answers to get_analysis as facts")
    tickets: list[TicketEntry]
    disclaimer: str = DISCLAIMER


class GivenContract(BaseModel):
    name: Word
    text: str = Field(description="The whole contract, word for word, as plain text or Markdown")


class GridPage(GridEntry):
    page: int
    pages: int


class FlowDownPage(FlowDowns):
    page: int
    pages: int


@dataclass(frozen=True)
class ProductTools:
    services: Services
    user_of: Callable[[Call], User]
    finish: Callable[[Sequence[str]], Awaitable[object]]  # returns once the analyses' threads have finished or paused

    async def evaluate_clause(
        self,
        call: Call,
        text: Annotated[str, Field(pattern=r"\S", description="The clause, word for word")],
        title: Annotated[Word | None, Field(description="Its heading")] = None,
        as_of: Annotated[Day | None, Field(description="Default: the eCFR's latest date")] = None,
        scope: Annotated[list[Word], Field(description="Such as 45 CFR 164. Default: what the text cites")] = [],  # noqa: B006
        packs: Annotated[list[Word], Field(description="Such as hipaa-baa, federal-grants or far")] = [],  # noqa: B006
        facts: Annotated[Facts, Field(description="Only what the user stated, such as value in dollars")] = {},  # noqa: B006
        whole_contract: Annotated[
            bool, Field(description="The text is a whole contract: look for missing terms")
        ] = False,
        playbooks: Annotated[list[str], Field(description="House positions, as YAML text. For a whole contract")] = [],  # noqa: B006
    ) -> Outcome:
        """Check contract wording against the federal regulations, and store the analysis.

        `not_applicable` means that nothing in scope governs a clause, not that it complies.
        `not_checked` means that regulation text was lacking, so nothing is known of it.
        `off_playbook` and `absent` are departures from a playbook, and never from the law.
        A result whose status is not `verified` or `approved` is not final.
        """
        user = self._admit(call, "evaluate_clause")
        choices = Choices(as_of=as_of, scope=scope, packs=packs, facts=facts, playbooks=playbooks)
        if whole_contract:
            analysis_id = await actions.submit_text(self.services, text, title, choices, user.name)
        else:
            clauses = [GivenClause(text=text, title=title)]
            analysis_id = await actions.submit_clauses(self.services, clauses, choices, user.name)
        await self.finish([analysis_id])
        await self._elicit(call, user, analysis_id)
        return await self._outcome(analysis_id, 1)

    async def get_analysis(self, call: Call, analysis_id: str, page: Page = 1, facts: Answers = {}) -> Outcome:  # noqa: B006
        """An analysis as it stands now, a page at a time, the items that need attention first."""
        user = self._admit(call, "get_analysis")
        if facts:
            access.require(user, _ANSWER)
            await intake.answer(self.services, analysis_id, facts, user.name)
            await self.finish([analysis_id])
        if page == 1 and access.may(user, _ANSWER):
            await self._elicit(call, user, analysis_id)
        return await self._outcome(analysis_id, page)

    async def trace_finding(
        self, call: Call, analysis_id: str, clause_id: Annotated[str, Field(description="Or a requirement's id")]
    ) -> trace.Trace:
        """Walk an item's findings back to the contract's page and the regulation's paragraph, with who wrote what."""
        self._admit(call, "trace_finding")
        return await trace.trace(self.services.pool, analysis_id, clause_id)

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
        user = self._admit(call, "check_portfolio")
        files = [SourceFile(name=f"{tidy(c.name)}.md", content=c.text.encode(errors="replace")) for c in contracts]
        run = portfolio.Run(self.services, actions.options_from(choices or Choices()), user.name)
        portfolio_id = await actions.submit_found(run, [in_hand(file) for file in files])
        await self.finish((await portfolios.get(self.services.pool, portfolio_id)).analyses)
        return await self.get_portfolio(call, portfolio_id)

    async def get_portfolio(
        self,
        call: Call,
        portfolio_id: str,
        page: Page = 1,
        facts: Answers = {},  # noqa: B006
        analyses: Annotated[
            list[Word] | None, Field(description="Answer only for these. Default: all that ask")
        ] = None,
    ) -> GridPage:
        """A portfolio's grid as it stands now, a page at a time, worst first. Its totals cover every page."""
        user = self._admit(call, "get_portfolio")
        if facts:
            access.require(user, "POST /portfolios/{portfolio_id}/facts")
            await self.finish(await portfolio.answer(self.services, portfolio_id, facts, user.name, analyses))
        pool = self.services.pool
        grid = await portfolio.load_grid(pool, await portfolios.get(pool, portfolio_id))
        shown = grid_json(grid, slice((page - 1) * _PAGE, page * _PAGE))
        return GridPage(**shown, page=page, pages=-(-len(grid.rows) // _PAGE))

    async def list_flow_downs(
        self,
        call: Call,
        prime: Annotated[str, Field(pattern=r"\S", description="The prime contract or its clause list, word for word")],
        facts: Annotated[Facts, Field(description="Only what the user stated of the subcontract")] = {},  # noqa: B006
        as_of: Annotated[Day | None, Field(description="Default: the eCFR's latest date")] = None,
        page: Page = 1,
    ) -> FlowDownPage:
        """Which of a prime contract's FAR and DFARS clauses must go in a subcontract: required ones first.

        `conditional` is not `no`. Put the questions to the user, and call again with the answers as facts.
        """
        user = self._admit(call, "list_flow_downs")
        file = SourceFile(name="Prime contract.md", content=prime.encode(errors="replace"))
        listing, options = await in_subprocess(partial(flowdown.read_prime, [file])), Options(as_of=as_of, facts=facts)
        found = await flowdown.list_flow_downs(self.services, listing, options, user.name)
        rows = [*found.flowing("required"), *found.flowing("conditional"), *found.flowing("no")]
        return FlowDownPage(**dict(found) | paged("clauses", rows, page, 2 * _PAGE))

    def _admit(self, call: Call, tool: str) -> User:
        user = self.user_of(call)
        access.require(user, f"tool {tool}")
        return user

    async def _elicit(self, call: Call, user: User, analysis_id: str) -> None:
        """Put each open question to the user, if the client can. One answer may raise the next question."""
        client = call.session.client_params
        modes = client.capabilities.elicitation if client else None
        if modes is None or (modes.url is not None and modes.form is None):
            return
        asked: set[str] = set()
        while True:
            report = await load_report(self.services.pool, analysis_id)
            question = next((each for each in report.questions if each.fact not in asked), None)
            if question is None or not await self._ask(call, user, analysis_id, question):
                return
            asked.add(question.fact)
            await self.finish([analysis_id])

    async def _ask(self, call: Call, user: User, analysis_id: str, question: Question) -> bool:
        """Whether the user is willing to go on to another question."""
        choices: dict[str, Any] = {"enum": list(question.choices)} if question.choices else {}
        asked = Field(question.earlier or ..., description=question.question, json_schema_extra=choices)
        fields: dict[str, Any] = {question.fact: (str, asked)}
        form, message = create_model("Answer", **fields), question.question
        for _ in range(_TRIES):
            reply = await call.elicit(message, form)
            if reply.action != "accept":
                return reply.action == "decline"
            try:
                await intake.answer(self.services, analysis_id, reply.data.model_dump(), user.name)
                break
            except BadInput as error:
                message = f"{error} {question.question}"
        return True

    async def _outcome(self, analysis_id: str, page: int) -> Outcome:
        report = await load_report(self.services.pool, analysis_id)
        shown = paged("items", report.by_urgency, page, _PAGE)
        entries = {
            "not_checked": [f"{line.label}: {line.text}" for line in outline.not_checked(report)],
            "clauses": [item_json(item) for item in shown["items"] if isinstance(item.subject, Clause)],
            "requirements": [item_json(item) for item in shown["items"] if not isinstance(item.subject, Clause)],
        }
        return Outcome.model_validate(report_head(report) | shown | entries)
