"""What the nodes work with besides the state. One context serves all the threads of a job."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from typing import Any, TypeVar

from psycopg.rows import DictRow
from pydantic import TypeAdapter

from clausegraph.domain.contract import Clause, Contract
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Finding, Result
from clausegraph.domain.review import Status
from clausegraph.guards.redaction import Redactor
from clausegraph.rules.in_force import with_notes
from clausegraph.rules.index import Index
from clausegraph.rules.risk import with_risk
from clausegraph.store import analyses, events, items, wording
from clausegraph.store.analyses import Analysis
from clausegraph.store.writer import Writer
from clausegraph.version import rules_version
from runtime.loader import RegulationLoader
from runtime.services import Once, Place, Services

T = TypeVar("T")


@dataclass(frozen=True)
class Thread:
    """An item as its job found it."""

    id: str
    position: int
    subject: Clause | Requirement
    status: Status
    started: bool
    reopened_from: str | None
    result_hash: str | None


class Context:
    def __init__(
        self, services: Services, analysis: Analysis, setting: Setting, threads: Mapping[int, Thread], writer: Writer
    ) -> None:
        self.services = services
        self.analysis = analysis
        self.setting = setting
        self.threads = threads
        self.writer = writer
        self.loader = RegulationLoader(services, analysis)
        self.once = Once()
        self._kept: dict[str, Any] = {}
        self._versions = {"rules": rules_version()} | {name: pack.version for name, pack in services.packs.items()}

    @classmethod
    async def load(cls, services: Services, analysis_id: str, found: Sequence[DictRow], writer: Writer) -> "Context":
        """`found` are rows of the statement `jobs.items`."""
        pool = services.pool
        analysis = await services.recent((analysis_id, "analysis"), partial(analyses.get, pool, analysis_id))
        bodies = await wording.load(pool, analysis_id, (entry["subject_hash"] for entry in found))
        threads = {
            entry["position"]: Thread(
                id=entry["thread_id"],
                subject=items.read_subject(entry["kind"], bodies[entry["subject_hash"]]),
                **{name: entry[name] for name in ("position", "status", "started", "reopened_from", "result_hash")},
            )
            for entry in found
        }
        return cls(services, analysis, await analyses.setting(pool, analysis), threads, writer)

    def subject(self, state: Place) -> Clause | Requirement:
        return self.threads[state["position"]].subject

    async def contract(self) -> Contract:
        load = partial(analyses.contract, self.services.pool, self.analysis)
        return await self.services.recent((self.analysis.id, "contract"), load)

    async def index(self) -> Index:
        """The contract's sentences and definitions, worked out once for all its threads."""

        async def build() -> Index:
            return Index(await self.contract(), self.analysis.record.prime)

        return await self.services.recent((self.analysis.id, "index"), build)

    def keep(self, value: object) -> str:
        """Store a value with the thread's next checkpoint, and return the hash for the state to hold."""
        key, body = wording.address(self.analysis.salt, value)
        if key not in self._kept:
            self._kept[key] = value
            self.writer.add("wording", (key, body.decode()))
        return key

    async def recall(self, key: str, kind: type[T]) -> T:
        if key not in self._kept:
            bodies = await wording.load(self.services.pool, self.analysis.id, [key])
            self._kept[key] = _adapter(kind).validate_json(bodies[key])
        value: T = self._kept[key]
        return value

    def log(self, kind: str, state: Place, *, key: str | None = None, **data: object) -> None:
        """Add an event to the audit chain with the next checkpoint. `key` keeps a rerun from adding it twice."""
        position = state["position"]
        self.writer.add("events", events.event(kind, position, key=key and f"{position}:{kind}:{key}", **data))

    def conclude(self, result: Result) -> str:
        """Add to a result what holds for every result, and keep it. It may be concluded again after a change."""
        as_of = self.setting.as_of or max((evidence.as_of for evidence in result.evidence), default=date.today())
        result = with_risk(with_notes(result, as_of))
        findings = [finding for finding in dict.fromkeys(result.findings) if finding.code != "sign_off.risk"]
        limit = self.services.settings.sign_off_risk
        if limit is not None and result.risk >= limit:
            message = f"The risk score is {result.risk}, and results from {limit} up need a person's sign-off."
            findings.append(Finding(code="sign_off.risk", kind="doubt", message=message))
        return self.keep(result.model_copy(update={"findings": tuple(findings), "versions": self._versions}))


async def redactor(context: Context) -> Redactor:
    """The analysis's masks. Text is masked as it leaves, so a clause that goes nowhere costs nothing."""

    async def learn() -> Redactor:
        masks, clauses = Redactor(context.analysis.salt), (await context.contract()).clauses
        await asyncio.to_thread(masks.learn, [f"{clause.heading or ''}\n{clause.text}" for clause in clauses])
        return masks

    return await context.services.recent((context.analysis.id, "redactor"), learn)


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
