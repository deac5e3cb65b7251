"""Tickets, for ops. These pages are given no contract wording."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response, UploadFile

from api import actions
from api.callers import Caller, Wired
from api.dashboard.pages import go, page
from api.models import Blanks, Day, TicketFilter
from api.problems import status_of
from clausegraph.domain.ticket import Remedy
from clausegraph.errors import BadInput, ClausegraphError, Conflict, Unavailable
from clausegraph.reports.outline import REMEDIES
from clausegraph.store import listings
from tickets import remedies, ticket_store

router = APIRouter(include_in_schema=False)

_THREADS = 15


class RemedyForm(Blanks):
    remedy: Remedy = "retry"
    file: UploadFile | None = None
    as_of: Day | None = None


@router.get("/dashboard/tickets")
async def tickets(request: Request, services: Wired, chosen: Annotated[TicketFilter, Query()]) -> Response:
    return await _tickets(request, services, chosen, None)


@router.post("/dashboard/tickets")
async def retry_all(request: Request, services: Wired, user: Caller) -> Response:
    tried = await remedies.resolve_all(services.pool, services.regulations.part, "retry", user.name)
    return await _tickets(request, services, TicketFilter(), tried)


@router.get("/dashboard/tickets/{ticket_id}")
async def ticket(ticket_id: str, request: Request, services: Wired) -> Response:
    return await _ticket(request, services, ticket_id, RemedyForm())


@router.post("/dashboard/tickets/{ticket_id}")
async def resolve(
    ticket_id: str, form: Annotated[RemedyForm, Form()], request: Request, services: Wired, user: Caller
) -> Response:
    files = await actions.sources_of(form.file) if form.file and form.file.size and form.remedy == "import" else []
    fetch = services.regulations.part
    try:
        await remedies.resolve(services.pool, fetch, ticket_id, form.remedy, user.name, files, form.as_of)
    except (BadInput, Conflict, Unavailable) as error:
        return await _ticket(request, services, ticket_id, form, error)
    return go("/dashboard/tickets", done="resolved")


async def _tickets(
    request: Request, services: Wired, chosen: TicketFilter, tried: remedies.Outcomes | None
) -> Response:
    return page(
        request,
        "tickets",
        found=await ticket_store.listing(services.pool, **chosen.model_dump()),
        total=await listings.ticket_count(services.pool, chosen.status),
        open=await listings.ticket_count(services.pool, "open"),
        chosen=chosen,
        remedies=REMEDIES,
        tried=tried,
    )


async def _ticket(
    request: Request, services: Wired, ticket_id: str, form: RemedyForm, error: ClausegraphError | None = None
) -> Response:
    found = await ticket_store.get(services.pool, ticket_id)
    threads = await ticket_store.waiting(services.pool, ticket_id, _THREADS) if found.status == "open" else []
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
