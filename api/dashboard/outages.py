"""Tickets, for ops. These pages are given no contract wording."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response, UploadFile

from api import actions
from api.callers import Caller, Wired
from api.dashboard.pages import go, page
from api.models import Blanks, Day, TicketFilter
from api.problems import status_of
from clausegraph.domain.ticket import Remedy
from clausegraph.errors import BadInput, Unavailable
from clausegraph.reports.outline import REMEDIES
from clausegraph.store import listings
from tickets import book

router = APIRouter(include_in_schema=False)

_THREADS = 15


class RemedyForm(Blanks):
    remedy: Remedy = "retry"
    file: UploadFile | None = None
    as_of: Day | None = None


@router.get("/dashboard/tickets")
async def tickets(request: Request, services: Wired, chosen: Annotated[TicketFilter, Query()]) -> Response:
    found = await book.listing(services.pool, **chosen.model_dump())
    total = await listings.ticket_count(services.pool, chosen.status)
    return page(request, "tickets", found=found, total=total, chosen=chosen, remedies=REMEDIES)


@router.get("/dashboard/tickets/{ticket_id}")
async def ticket(ticket_id: str, request: Request, services: Wired) -> Response:
    return await _ticket(request, services, ticket_id, RemedyForm())


@router.post("/dashboard/tickets/{ticket_id}")
async def resolve(
    ticket_id: str, form: Annotated[RemedyForm, Form()], request: Request, services: Wired, user: Caller
) -> Response:
    xml = await form.file.read() if form.file and form.remedy == "import" else None
    try:
        await actions.resolve_ticket(services, ticket_id, form.remedy, user.name, xml, form.as_of)
    except (BadInput, Unavailable) as error:
        return await _ticket(request, services, ticket_id, form, error)
    return go("/dashboard/tickets", done="resolved")


async def _ticket(
    request: Request, services: Wired, ticket_id: str, form: RemedyForm, error: BadInput | Unavailable | None = None
) -> Response:
    found = await book.get(services.pool, ticket_id)
    threads = await book.waiting(services.pool, ticket_id, _THREADS) if found.status == "open" else []
    return page(
        request,
        "ticket",
        status_of(error) if error else 200,
        ticket=found,
        threads=threads,
        positions=await listings.positions(services.pool, threads),
        remedies=REMEDIES,
        form=form,
        error=error,
    )
