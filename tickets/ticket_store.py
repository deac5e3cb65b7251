"""Opening tickets and reading them."""

import secrets
from datetime import date

from clausegraph.domain.ticket import Ticket, TicketKind, WaitingThread
from clausegraph.errors import NotFound
from clausegraph.store.database import Connection, Pool, row, rows

LATEST = "latest"


async def join(
    pool: Pool,
    analysis_id: str | None,
    kind: TicketKind,
    subject: str,
    cause: str,
    *,
    as_of: date | None = None,
    attempts: int = 1,
    self_retrying: bool = False,
) -> str:
    """The id of the one open ticket for this outage. Ops read `cause`, so it must hold no contract wording."""
    (ticket,) = await rows(
        pool,
        "tickets.join",
        id=f"t{secrets.token_hex(4)}",
        analysis_id=analysis_id,
        kind=kind,
        subject=subject,
        requested=as_of.isoformat() if as_of else LATEST,
        cause=cause,
        attempts=attempts,
        self_retrying=self_retrying,
    )
    return str(ticket["id"])


async def latest_joined(pool: Pool, analysis_id: str, kind: TicketKind, subject: str) -> Ticket | None:
    found = await row(pool, "tickets.latest_joined", analysis_id=analysis_id, kind=kind, subject=subject)
    return Ticket(**found) if found else None


async def listing(
    database: Pool | Connection,
    *,
    status: str | None = None,
    analysis_id: str | None = None,
    ticket_id: str | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> list[Ticket]:
    """Open tickets first, oldest first."""
    found = await rows(
        database, "tickets.select", id=ticket_id, status=status, analysis_id=analysis_id, limit=limit, offset=offset
    )
    return [Ticket(**entry) for entry in found]


async def get(pool: Pool, ticket_id: str) -> Ticket:
    found = await listing(pool, ticket_id=ticket_id) if ticket_id.isalnum() else []
    if not found:
        raise NotFound(f"There is no ticket {ticket_id!r}. `clausegraph tickets list` shows them.")
    return found[0]


async def waiting(pool: Pool, ticket_id: str, limit: int | None = None) -> list[WaitingThread]:
    return [WaitingThread(**entry) for entry in await rows(pool, "tickets.waiting", id=ticket_id, limit=limit)]


async def analyses_of(database: Pool | Connection, ticket_id: str) -> list[str]:
    return [entry["analysis_id"] for entry in await rows(database, "tickets.analyses", id=ticket_id)]
