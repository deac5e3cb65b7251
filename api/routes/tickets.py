"""Outage tickets. Nothing here holds contract wording."""

from typing import Annotated

from fastapi import Query

from api.callers import Caller, Wired
from api.models import Listing, Resolution, TicketDetail, TicketFilter
from api.routes import api_router
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.ticket import Ticket
from clausegraph.store import listings
from tickets import remedies, ticket_store

router = api_router("Tickets")


@router.get("/tickets")
async def list_tickets(chosen: Annotated[TicketFilter, Query()], services: Wired) -> Listing[Ticket]:
    """Open tickets first, oldest first."""
    found = await ticket_store.listing(services.pool, **chosen.model_dump())
    total = await listings.ticket_count(services.pool, chosen.status)
    return Listing(items=found, total=total, limit=chosen.limit, offset=chosen.offset)


@router.get("/tickets/{ticket_id}")
async def get_ticket(ticket_id: str, services: Wired) -> TicketDetail:
    """A ticket, with the last good checkpoint of each waiting thread."""
    ticket = await ticket_store.get(services.pool, ticket_id)
    return TicketDetail(**dict(ticket), threads=await ticket_store.waiting(services.pool, ticket_id, 100))


@router.post("/tickets/{ticket_id}/resolve")
async def resolve_ticket(ticket_id: str, services: Wired, user: Caller, given: Resolution | None = None) -> Ticket:
    """Apply a remedy and queue the waiting threads. If it fails, the ticket stays open; if someone was first, 409."""
    given = given or Resolution()
    fetch = services.regulations.part
    return await remedies.resolve(services.pool, fetch, ticket_id, given.remedy, user.name, _files(given), given.as_of)


@router.post("/tickets/resolve")
async def resolve_all_tickets(services: Wired, user: Caller, given: Resolution | None = None) -> remedies.Outcomes:
    """Apply a remedy to every open ticket that it works for."""
    given = given or Resolution()
    fetch = services.regulations.part
    return await remedies.resolve_all(services.pool, fetch, given.remedy, user.name, _files(given), given.as_of)


def _files(given: Resolution) -> list[SourceFile]:
    return [SourceFile(name="xml", content=given.xml.encode())] if given.xml else []
