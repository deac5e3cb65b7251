"""Asking the eCFR what was amended, and checking again only what rests on it."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import date, datetime

from psycopg.rows import DictRow
from psycopg.types.json import Jsonb

from clausegraph.changes.diff import Change, change_of
from clausegraph.domain.base import Frozen
from clausegraph.domain.contract import Clause, Contract
from clausegraph.domain.plan import Requirement
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.domain.report import Item
from clausegraph.errors import BadInput, Conflict, NotFound
from clausegraph.rules.index import Index
from clausegraph.store import analyses, changes, events, items, sources
from clausegraph.store.analyses import Analysis, Submission
from clausegraph.store.database import Connection, Pool, row, rows
from graph.report import load_report
from runtime.services import Services
from tickets import remedies, ticket_store

Texts = Mapping[str, Copy | Absence]

_REMOVED = "removed"  # stands for the digest of a part that no longer exists


class Obstacle(Frozen):
    """Why some part or analysis could not be watched this time. It is never "no change"."""

    subject: str
    cause: str
    ticket: str | None = None


class Round(Frozen):
    parts: tuple[str, ...]
    started: tuple[str, ...]  # new analyses, whose threads are queued
    obstacles: tuple[Obstacle, ...]


class Recheck(Frozen):
    analysis_id: str
    previous: str
    name: str
    created_at: datetime
    as_of: date | None
    changes: tuple[Change, ...]


async def watch(services: Services, author: str) -> Round:
    """Queue a linked analysis for each contract that an amendment bears on. Earlier analyses are only read."""
    pool = services.pool
    async with _alone(pool):
        parts = [entry["part"] for entry in await rows(pool, "changes.parts")]
        latest, obstacles = await _ask(services, parts, author)
        days = {part: str(text.as_of) for part, text in latest.items() if isinstance(text, Copy)}
        editions = [{"part": part, "as_of": days.get(part), "digest": _digest(text)} for part, text in latest.items()]
        started = []
        for outdated in await rows(pool, "changes.outdated", latest=Jsonb(editions)):
            try:
                if outdated["running"]:
                    raise Conflict("It is still running. `clausegraph resume` finishes it.")
                started.append(await _recheck(services, await analyses.get(pool, outdated["id"]), latest, author))
            except NotFound:  # purged meanwhile
                continue
            except (BadInput, Conflict) as error:
                obstacles.append(Obstacle(subject=f"analysis {outdated['id']}", cause=str(error)))
        await events.append(pool, events.ROOT, events.event("watch", actor=author, obstacles=len(obstacles)))
    return Round(parts=tuple(parts), started=tuple(filter(None, started)), obstacles=tuple(obstacles))


async def last_round(pool: Pool) -> DictRow | None:
    """When it was, and how many obstacles it met."""
    return await row(pool, "changes.last_round")


async def recheck_ids(pool: Pool, *, reported_too: bool) -> list[str]:
    """The analyses that `watch` made, newest first."""
    found = await rows(pool, "changes.rechecks", reported_too=reported_too, analysis_id=None)
    return [entry["analysis_id"] for entry in found]


async def load_recheck(pool: Pool, analysis_id: str) -> Recheck | None:
    """What an amendment did to each item that rests on it; None if `watch` did not make this analysis."""
    found = await rows(pool, "changes.rechecks", reported_too=True, analysis_id=analysis_id)
    if not found:
        return None
    previous, affected = found[0]["previous"], set(found[0]["affected"])
    before, after = await load_report(pool, previous), await load_report(pool, analysis_id)
    drafts = await changes.comparison(pool, previous, analysis_id)
    amendments = await changes.amendments(pool, previous, analysis_id)
    later = {item.id: item for item in after.items}
    earlier = (item for item in before.items if item.id in affected)
    changed = tuple(change_of(item, later.get(item.id), before, after, drafts, amendments) for item in earlier)
    about = after.model_dump(include={"analysis_id", "name", "created_at", "as_of"})
    return Recheck(**about, previous=previous, changes=changed)


@asynccontextmanager
async def _alone(pool: Pool) -> AsyncIterator[None]:
    async with pool.connection() as connection:
        if not (await rows(connection, "changes.lock"))[0]["held"]:
            raise Conflict("Another `clausegraph watch` is running. Let it finish.")
        try:
            yield
        finally:
            await rows(connection, "changes.unlock")


async def _ask(services: Services, parts: Sequence[str], author: str) -> tuple[Texts, list[Obstacle]]:
    pool = services.pool
    latest: dict[str, Copy | Absence] = {}
    obstacles = []
    for part in parts:
        text = await services.regulations.part(part, None, False, fresh=True)
        if isinstance(text, Absence) and text.reason != "not_found":
            ticket_id = await ticket_store.join(
                pool, None, "regulation", part, text.detail, attempts=text.attempts, self_retrying=True
            )
            obstacles.append(Obstacle(subject=part, cause=text.detail, ticket=ticket_id))
        else:
            latest[part] = text

    async def answered(part: str, as_of: date | None, *, fresh: bool) -> Copy | Absence:
        return latest[part]

    for ticket in await ticket_store.listing(pool, status="open"):
        is_over = ticket.kind == "regulation" and ticket.requested == ticket_store.LATEST and ticket.subject in latest
        if is_over and not await ticket_store.analyses_of(pool, ticket.id):  # left by an earlier round
            with suppress(Conflict):
                await remedies.resolve(pool, answered, ticket.id, "retry", author)
    return latest, obstacles


async def _recheck(services: Services, analysis: Analysis, latest: Texts, author: str) -> str | None:
    from clausegraph.changes.impact import Impact  # the rules are slow to import, and most rounds find nothing

    pool = services.pool
    read = await sources.of_analysis(pool, analysis.id)
    old = {source.part: text for source in read if (text := await sources.pinned(pool, analysis.id, source.part))}
    new = {part: _newer(text, latest.get(part)) for part, text in old.items()}
    contract = await analyses.contract(pool, analysis)
    setting = (await analyses.setting(pool, analysis)).model_copy(update={"as_of": None})
    everything = await items.of_analysis(pool, analysis.id)
    impact = Impact(Index(contract, analysis.record.prime), setting, services.packs)
    if not (affected := {item.id for item in impact.affected(everything, old, new)}):
        for part in (part for part in old if new[part] is not old[part]):
            await rows(pool, "changes.harmless", analysis_id=analysis.id, part=part, digest=_digest(new[part]))
        return None
    submission = await _resubmission(services, analysis, contract, author)
    kept = _kept(submission, [item for item in everything if item.id not in affected and not item.waits])

    async def prepare(connection: Connection, analysis_id: str, salt: bytes) -> None:
        link = {"analysis_id": analysis_id, "previous": analysis.id}
        await rows(connection, "changes.add_recheck", **link, affected=sorted(affected))
        for source in read:
            text = new[source.part]
            await sources.pin(connection, analysis_id, text, source.remedy if text is old[source.part] else None)
        await changes.keep(connection, analysis_id, salt, kept)

    return await analyses.create(pool, submission, author, prepare=prepare)


async def _resubmission(services: Services, analysis: Analysis, contract: Contract, author: str) -> Submission:
    from graph.intake import prepare

    pool, record = services.pool, analysis.record
    options = record.options.model_copy(update={"as_of": None, "offline": False, "previous": analysis.id})
    files = await analyses.source_files(pool, analysis)
    submission = prepare(contract, options, author, services.packs, prime=record.prime, files=files)
    known = await analyses.facts(pool, analysis)
    caveats = submission.caveats.model_copy(update={"earlier_answers": record.caveats.earlier_answers})
    stated = [fact for fact in known.values() if fact not in record.plan.facts]
    return replace(submission, facts=stated, caveats=caveats)


def _kept(submission: Submission, finished: Sequence[Item]) -> dict[int, Item]:
    by_id = {item.id: item for item in finished}
    subjects: tuple[Clause | Requirement, ...] = (*submission.contract.clauses, *submission.plan.requirements)
    return {
        position: by_id[subject.id]
        for position, subject in enumerate(subjects)
        if subject.id in by_id and by_id[subject.id].subject == subject
    }


def _newer(read: Copy | Absence, latest: Copy | Absence | None) -> Copy | Absence:
    """A part that the analysis went without stays so: the results that it keeps never saw that part."""
    if latest is None or isinstance(read, Absence) or (isinstance(latest, Copy) and latest.as_of < read.as_of):
        return read
    return latest


def _digest(text: Copy | Absence) -> str:
    return text.part.digest if isinstance(text, Copy) else _REMOVED
