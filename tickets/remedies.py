"""Resolving a ticket: retry, import the part, accept an older copy, or go on without it."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from pathlib import Path

from clausegraph.domain.regulation import Absence, Copy
from clausegraph.domain.ticket import Remedy, Ticket
from clausegraph.errors import BadInput, Unavailable
from clausegraph.store import events, mirror, sources
from clausegraph.store.database import Pool, row, rows, transaction
from tickets import book

Fetch = Callable[[str, date | None, bool], Awaitable[Copy | Absence]]


async def resolve(
    pool: Pool,
    fetch: Fetch,
    ticket_id: str,
    remedy: Remedy,
    actor: str,
    paths: Sequence[Path] = (),
    dated: date | None = None,
) -> Ticket:
    """Apply the remedy and queue the waiting threads. If it fails the ticket stays open; a repeat does nothing."""
    ticket = await book.get(pool, ticket_id)
    if ticket.status == "resolved":
        return ticket
    if paths and remedy != "import":
        raise BadInput("A file goes only with the remedy 'import'.", "remedy")
    if ticket.kind != "regulation" and remedy not in ("retry", "skip"):
        raise BadInput(f"Ticket {ticket.id} is not about regulation text. Use 'retry' or 'skip'.", "remedy")
    text = await _text(pool, fetch, ticket, remedy, paths, dated) if ticket.kind == "regulation" else None
    async with transaction(pool) as connection:
        if await row(connection, "tickets.close", id=ticket.id, remedy=remedy, actor=actor):
            waiting = await book.analyses_of(connection, ticket.id)
            await events.lock(connection, *waiting)
            resolved = events.event("ticket", ticket=ticket.id, subject=ticket.subject, remedy=remedy, actor=actor)
            for analysis_id in waiting:
                if text:
                    await sources.pin(connection, analysis_id, text, remedy)
                await events.append(connection, analysis_id, resolved)
                await rows(connection, "jobs.wake", analysis_id=analysis_id)
    return await book.get(pool, ticket_id)


async def _text(
    pool: Pool, fetch: Fetch, ticket: Ticket, remedy: Remedy, paths: Sequence[Path], dated: date | None
) -> Copy | Absence:
    part = ticket.subject
    as_of = None if ticket.requested == book.LATEST else date.fromisoformat(ticket.requested)
    match remedy:
        case "skip":
            return Absence(part=part, reason="skipped", detail=f"ticket {ticket.id} was resolved without it")
        case "retry":
            text = await fetch(part, as_of, False)
            if isinstance(text, Absence) and text.reason != "not_found":
                await rows(pool, "tickets.failed", id=ticket.id, cause=text.detail, attempts=text.attempts)
                raise Unavailable(
                    f"Ticket {ticket.id} stays open: {text.detail.rstrip('.')}. "
                    "Try again later, or use the remedy 'older', 'import' or 'skip'."
                )
            return text
        case "import":
            if not paths:
                raise BadInput(f"The remedy 'import' needs an XML file that holds {part}.", "file")
            copies = [copy for copy in await mirror.import_paths(pool, paths, dated) if copy.part.name == part]
            if usable := [copy for copy in copies if as_of is None or copy.as_of <= as_of]:
                return max(usable, key=lambda copy: copy.as_of)
            raise BadInput(f"The file holds no copy of {part} for {ticket.requested}. Import one that does.", "file")
        case "older":
            if older := await mirror.newest(pool, part, as_of):
                return older
            raise BadInput(f"The mirror has no older copy of {part}. Use another remedy.", "remedy")
