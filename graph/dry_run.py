"""A clause run for an engineer to watch. It reads the mirror and memory, and stores no analysis, ticket or event."""

import secrets
from datetime import UTC, date, datetime

from pydantic import BaseModel, Field

from clausegraph.contracts.read import clause_list
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Options
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.store import analyses
from clausegraph.store.analyses import Analysis, Record
from clausegraph.store.writer import Writer
from graph.intake import prepare
from runtime.context import Context, Thread
from runtime.loader import RegulationLoader
from runtime.services import Services

_AUTHOR = "studio"


class DryRun(BaseModel):
    text: str = Field(description="The clause")
    title: str | None = Field(None, description="Its heading")
    as_of: date | None = Field(None, description="Default: the eCFR's latest date")
    scope: list[str] | None = Field(None, description="Such as 45 CFR 164. Default: what the clause cites")
    packs: list[str] | None = Field(None, description="Packs to apply, called for or not")
    offline: bool | None = Field(None, description="Use only the mirror")


async def dry_run_context(services: Services, given: DryRun) -> Context:
    contract = clause_list([{"heading": given.title or "", "text": given.text}], "dry run")
    options = Options(**given.model_dump(exclude={"text", "title"}, exclude_none=True))
    plan = prepare(contract, options, _AUTHOR, services.packs).plan
    record = Record(contract=contract, options=options, plan=plan)
    analysis = Analysis(
        f"studio{secrets.token_hex(4)}", datetime.now(UTC), _AUTHOR, secrets.token_bytes(32), None, record
    )
    thread = Thread(analysis.id, 0, contract.clauses[0], "running", started=False, reopened_from=None, result_hash=None)
    setting = await analyses.setting(services.pool, analysis)
    context = _Context(services, analysis, setting, {0: thread}, _Discarding(services.pool))
    context.loader = _Loader(services, analysis)
    return context


class _Context(Context):
    async def contract(self) -> Contract:
        return self.analysis.record.contract


class _Discarding(Writer):
    async def commit(self) -> None:
        """What the nodes keep stays in the context's memory."""


class _Loader(RegulationLoader):
    async def _require(self, part: str) -> None:
        """An outage opens no ticket. The rules see that the text is absent, and say so."""
        self.library.add(await self._fetch(part))

    async def _fetch(self, part: str) -> Copy | Absence:
        return await self._services.regulations.part(part, self._options.as_of, self._options.offline)
