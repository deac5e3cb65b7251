"""Many contracts at once: each is an analysis of its own, made again only if something that decides it changed."""

import asyncio
import hashlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from typing import get_args

from clausegraph.contracts.folders import Found
from clausegraph.domain.base import canonical, sha256
from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Inherited, Options
from clausegraph.domain.regulation import Copy
from clausegraph.domain.report import Member
from clausegraph.domain.result import Fact
from clausegraph.errors import BadInput, Conflict, NotFound, blaming
from clausegraph.reports.grid.model import Grid, Row, grid_of, row_of
from clausegraph.store import analyses, portfolios
from clausegraph.store.analyses import Submission
from clausegraph.store.database import Connection, Pool, row, rows
from clausegraph.store.portfolios import Portfolio
from clausegraph.version import rules_version
from graph import intake
from graph.processes import in_subprocess
from graph.reading import read_submission
from graph.report import load_report
from runtime.services import Once, Services
from tickets import remedies

_DECIDING = {"model", "model_url", "embeddings_model", "sign_off", "sign_off_risk"}  # of the settings
_AT_ONCE = 4  # reports; the database reads one while Python parses another


class Run:
    """One pass over a portfolio's files."""

    def __init__(self, services: Services, options: Options, author: str, prime: Contract | None = None) -> None:
        self._services, self._options, self._author, self._prime = services, options, author, prime
        self._texts = Once()
        packs = {name: pack.version for name, pack in services.packs.items()}
        product = [version("clausegraph"), rules_version(), services.settings.model_dump(include=_DECIDING)]
        self._conditions = sha256(canonical([options.model_dump(), prime and prime.model_dump(), packs, product]))
        self.queued = 0  # contracts that no earlier analysis could answer for

    async def submit(self, groups: Iterable[Sequence[Found]]) -> Portfolio:
        """Queue the threads of each contract that needs checking. What is queued is kept, however this ends."""
        pool = self._services.pool
        members = [member for group in groups for member in await self._members(group)]
        if not members:
            raise BadInput("No files were found. Give contracts, or folders or zip files that hold them.", "file")
        await remedies.retry_due(pool, self._services.regulations.part)  # an earlier run may have met an outage
        if self.queued:
            await rows(pool, "analyses.analyze")
        return await portfolios.create(pool, members, self._author)

    async def _members(self, group: Sequence[Found]) -> list[Member]:
        try:
            return [await self._member(group)]
        except BadInput as error:
            if error.field != "file":  # a fault of the options stops every contract
                raise
            if len(group) == 1:
                return [Member(name=group[0].name, error=str(error))]
        return [member for file in group for member in await self._members([file])]

    async def _member(self, group: Sequence[Found]) -> Member:
        pool, name, path = self._services.pool, group[0].name, group[0].path
        files, digest = await asyncio.to_thread(_load, group)
        key = {"files": digest, "place": path and hashlib.sha256(bytes(path)).hexdigest()}
        named = partial(Member, name=name, exhibits=tuple(file.name for file in files[1:]))
        last = await row(pool, "portfolios.last_check", **key)
        is_same = last is not None and last["files"] == digest
        if last and is_same and last["conditions"] == self._conditions:
            amended = {part: await self._is_amended(part, read) for part, read in last["digests"].items()}
            if not any(amended.values()):
                unconfirmed = tuple(sorted(part for part, answer in amended.items() if answer is None))
                return named(analysis_id=last["id"], unconfirmed=unconfirmed)
        submission = await self._read(name, files, last["id"] if last else None)
        if last and is_same:
            submission = replace(submission, facts=[*submission.facts, *await _answers(pool, last["id"], submission)])

        async def remember(connection: Connection, analysis_id: str, _: bytes) -> None:
            await rows(connection, "portfolios.add_check", analysis_id=analysis_id, conditions=self._conditions, **key)

        self.queued += 1
        return named(analysis_id=await analyses.create(pool, submission, self._author, prepare=remember))

    async def _is_amended(self, part: str, digest: str | None) -> bool | None:
        """None if the eCFR cannot say now."""
        fetch = partial(self._services.regulations.part, part, self._options.as_of, self._options.offline)
        text = await self._texts(part, fetch)
        if isinstance(text, Copy):
            return text.part.digest != digest
        return digest is not None and (text.reason == "not_found" or None)

    async def _read(self, name: str, files: Sequence[SourceFile], previous: str | None) -> Submission:
        """As the next draft of `previous`, so that decisions carry over and that analysis leaves the queue."""
        last = await intake.last_draft(self._services.pool, previous, get_args(Inherited)) if previous else None
        options = self._options.model_copy(update={"previous": previous})
        read = partial(read_submission, files, options, self._author, self._services.settings.packs, self._prime, last)
        try:
            return await in_subprocess(partial(read, found_as=name))
        except BadInput:
            raise
        except Exception as error:
            cause = f"Reading {name} failed with {type(error).__name__}. This is a fault in Clausegraph or in a pack."
            raise BadInput(cause, "file") from None


def _load(group: Sequence[Found]) -> tuple[list[SourceFile], str]:
    with blaming("file"):
        files = [file.load() for file in group]
    return files, sha256(canonical([(file.name, hashlib.sha256(file.content).hexdigest()) for file in files]))


async def _answers(pool: Pool, analysis_id: str, submission: Submission) -> list[Fact]:
    """What people answered about these very files, apart from facts that the last run or this one was given."""
    analysis = await analyses.get(pool, analysis_id)
    given = {key.strip().lower() for key in (*analysis.record.options.facts, *submission.options.facts)}
    known = await analyses.facts(pool, analysis)
    return [fact for fact in known.values() if fact.stated_at and fact.key not in given]


async def answer(
    services: Services, portfolio_id: str, answers: Mapping[str, str], author: str, only: Collection[str] | None = None
) -> list[str]:
    """Give each answer to the contracts that ask for it, of all or of `only`. Return their analyses."""
    pool = services.pool
    chosen = [each for each in (await portfolios.get(pool, portfolio_id)).analyses if only is None or each in only]
    asked: dict[str, list[Fact]] = {}
    for fact in intake.stated(answers, author, services.packs):
        if not (asking := await rows(pool, "portfolios.asking", fact=fact.key, analyses=chosen)):
            raise Conflict(f"None of these contracts waits for {fact.key}, so nothing was recorded.")
        for entry in asking:
            asked.setdefault(entry["analysis_id"], []).append(fact)
    for analysis_id, facts in asked.items():
        await analyses.answer(pool, await analyses.get(pool, analysis_id), facts)
    return list(asked)


async def load_grid(pool: Pool, portfolio: Portfolio, quotes: bool = False) -> Grid:
    """Each report is let go once its row is made."""
    made: list[Row] = []
    members = iter(portfolio.members)

    async def work() -> None:
        for member in members:
            try:
                report = await load_report(pool, member.analysis_id) if member.analysis_id else None
            except NotFound:  # purged meanwhile
                continue
            made.append(row_of(member, report, quotes))

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
    return grid_of(portfolio.id, made)
