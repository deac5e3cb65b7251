"""Resolving a ticket: retry, import the part, accept an older copy, or go on without it."""

import asyncio
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from clausegraph.domain.base import Frozen
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.domain.ticket import Remedy, Ticket
from clausegraph.errors import BadInput, Conflict, Unavailable
from clausegraph.store import events, mirror, sources
from clausegraph.store.database import Pool, row, rows, transaction
from tickets import ticket_store

Files = Sequence[Path | SourceFile]

SERVER = "local:serve"  # who resolved a ticket that a server retried by itself


class Fetch(Protocol):
    async def __call__(self, name: str, as_of: date | None, /, *, fresh: bool) -> Copy | Absence: ...


class Outcomes(Frozen):
    resolved: list[Ticket] = []
    failed: dict[str, str] = {}  # why the remedy was not applied, by ticket


async def resolve(
    pool: Pool, fetch: Fetch, ticket_id: str, remedy: Remedy, actor: str, paths: Files = (), as_of: date | None = None
) -> Ticket:
    """Apply the remedy and queue the waiting threads. If it fails, the ticket stays open and nothing is imported."""
    return await _apply(pool, fetch, ticket_id, remedy, actor, await _imports(remedy, paths, as_of))


async def resolve_all(
    pool: Pool, fetch: Fetch, remedy: Remedy, actor: str, paths: Files = (), as_of: date | None = None
) -> Outcomes:
    """Apply the remedy to every open ticket that it works for."""
    imports = await _imports(remedy, paths, as_of)
    ids = [ticket.id for ticket in await ticket_store.listing(pool, status="open")]
    return await _apply_to_each(pool, fetch, ids, remedy, actor, imports)


async def retry_due(pool: Pool, fetch: Fetch) -> Outcomes:
    """Try again the tickets whose back-off has run out."""
    ids = [entry["id"] for entry in await rows(pool, "tickets.take_due")]
    return await _apply_to_each(pool, fetch, ids, "retry", SERVER, ())


async def _imports(remedy: Remedy, paths: Files, as_of: date | None) -> list[Copy]:
    if paths and remedy != "import":
        raise BadInput("A file goes only with the remedy 'import'.", "remedy")
    if remedy == "import" and not paths:
        raise BadInput("The remedy 'import' needs an XML file that holds the part.", "file")
    return await mirror.read_files(paths, as_of) if paths else []


async def _apply_to_each(
    pool: Pool, fetch: Fetch, ids: Sequence[str], remedy: Remedy, actor: str, imports: Sequence[Copy]
) -> Outcomes:
    """All at once, so that a service which is still down is waited for once."""
    tries = (_apply(pool, fetch, ticket_id, remedy, actor, imports) for ticket_id in ids)
    outcomes = Outcomes()
    for ticket_id, outcome in zip(ids, await asyncio.gather(*tries, return_exceptions=True), strict=True):
        if isinstance(outcome, Ticket):
            outcomes.resolved.append(outcome)
        elif isinstance(outcome, BadInput | Conflict | Unavailable):
            outcomes.failed[ticket_id] = str(outcome)
        else:
            raise outcome
    return outcomes


async def _apply(
    pool: Pool, fetch: Fetch, ticket_id: str, remedy: Remedy, actor: str, imports: Sequence[Copy]
) -> Ticket:
    ticket = await ticket_store.get(pool, ticket_id)
    if ticket.kind != "regulation" and remedy not in ("retry", "skip"):
        raise BadInput(f"Ticket {ticket.id} is not about regulation text. Use 'retry' or 'skip'.", "remedy")
    closed = False
    if ticket.status == "open":
        text = await _text(pool, fetch, ticket, remedy, imports) if ticket.kind == "regulation" else None
        closed = await _close(pool, ticket, remedy, actor, text, imports)
        ticket = await ticket_store.get(pool, ticket_id)
    # One's own request may be delivered twice. A second import could hold other text, so it is never a repeat.
    if closed or ((ticket.remedy, ticket.resolved_by) == (remedy, actor) and not imports):
        return ticket
    if ticket.remedy is None:
        raise Conflict(f"Ticket {ticket.id} was closed when what waited on it was purged. It needs no remedy.")
    raise Conflict(
        f"Ticket {ticket.id} was already resolved by {ticket.resolved_by}, with the remedy '{ticket.remedy}'. "
        "Yours was not applied. To use other text, check the contract again."
    )


async def _close(
    pool: Pool, ticket: Ticket, remedy: Remedy, actor: str, text: Copy | Absence | None, imports: Sequence[Copy]
) -> bool:
    async with transaction(pool) as connection:
        if not await row(connection, "tickets.close", id=ticket.id, remedy=remedy, actor=actor):
            return False
        if imports and isinstance(text, Copy):
            await mirror.save_imports(connection, imports)
            text = await mirror.covering(connection, ticket.subject, text.as_of)  # the eCFR's own, if that has come
        waiting = await ticket_store.analyses_of(connection, ticket.id)
        await events.lock(connection, *waiting)
        resolved = events.event("ticket", ticket=ticket.id, subject=ticket.subject, remedy=remedy, actor=actor)
        for analysis_id in waiting:
            if text:
                await sources.pin(connection, analysis_id, text, remedy)
            await events.append(connection, analysis_id, resolved)
            await rows(connection, "jobs.wake", analysis_id=analysis_id)
    return True


async def _text(pool: Pool, fetch: Fetch, ticket: Ticket, remedy: Remedy, imports: Sequence[Copy]) -> Copy | Absence:
    part = ticket.subject
    as_of = None if ticket.requested == ticket_store.LATEST else date.fromisoformat(ticket.requested)
    match remedy:
        case "skip":
            return Absence(part=part, reason="skipped", detail=f"ticket {ticket.id} was resolved without it")
        case "retry":
            text = await fetch(part, as_of, fresh=True)  # yesterday's "latest" does not show that the outage is over
            if isinstance(text, Absence) and text.reason != "not_found":
                await rows(pool, "tickets.failed", id=ticket.id, cause=text.detail, attempts=text.attempts)
                raise Unavailable(
                    f"Ticket {ticket.id} stays open: {text.detail.rstrip('.')}. "
                    "Try again later, or use the remedy 'older', 'import' or 'skip'."
                )
            return text
        case "import":
            if usable := [copy for copy in imports if copy.part.name == part and copy.as_of <= (as_of or date.max)]:
                return max(usable, key=lambda copy: copy.as_of)
            raise BadInput(f"The file holds no copy of {part} for {ticket.requested}. Import one that does.", "file")
        case "older":
            if older := await mirror.newest(pool, part, as_of):
                return older
            raise BadInput(f"The mirror has no older copy of {part}. Use another remedy.", "remedy")
