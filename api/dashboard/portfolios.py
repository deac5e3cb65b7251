"""Many contracts at once: uploading them, reading the grid, and answering a question for several."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from pydantic import Field

from api import actions
from api.callers import Caller, Wired
from api.dashboard.pages import go, item_path, page
from api.models import ManyFiles, Paging, Word
from clausegraph.contracts import limits
from clausegraph.errors import BadInput
from clausegraph.reports.grid.html import template
from clausegraph.store import portfolios
from clausegraph.store.database import rows
from graph import portfolio

router = APIRouter(include_in_schema=False)


class View(Paging):
    limit: int = Field(200, ge=1, le=1000)
    partial: bool = False  # show the results so far, although threads are running


class UploadForm(ManyFiles):
    csrf: str = ""
    key: str = ""  # the upload script sets it; unchanged files are never checked twice anyway


@router.get("/dashboard/portfolios")
async def listing(request: Request, services: Wired, chosen: Annotated[Paging, Query()]) -> Response:
    found = await rows(services.pool, "portfolios.listing", **chosen.model_dump())
    return page(request, "portfolios", found=found, chosen=chosen, packs=services.packs, limits=limits)


@router.post("/dashboard/portfolios")
async def upload(form: Annotated[UploadForm, Form()], services: Wired, user: Caller) -> Response:
    return go(f"/dashboard/portfolios/{await actions.submit_files(services, form, user.name)}")


@router.get("/dashboard/portfolios/{portfolio_id}")
async def show(portfolio_id: str, request: Request, services: Wired, chosen: Annotated[View, Query()]) -> Response:
    found = await portfolios.get(services.pool, portfolio_id)
    if (running := await portfolios.running(services.pool, found)) and not chosen.partial:
        response = page(request, "portfolio_progress", total=len(found.analyses), running=running)
        response.headers["Refresh"] = "2"
        return response
    grid = await portfolio.load_grid(services.pool, found)
    return page(request, "portfolio", grid=grid, chosen=chosen, shared=template("table"), link=_link)


@router.post("/dashboard/portfolios/{portfolio_id}/facts")
async def answer(
    portfolio_id: str,
    services: Wired,
    user: Caller,
    fact: Annotated[Word, Form()],
    value: Annotated[Word, Form()] = "",
    analysis: Annotated[list[Word], Form()] = [],  # noqa: B006
) -> Response:
    if not analysis:
        raise BadInput("Tick at least one contract that the answer is for.", "analysis")
    answered = await portfolio.answer(services, portfolio_id, {fact: value}, user.name, analysis)
    await actions.settled(services, answered, actions.MOMENT)
    return go(f"/dashboard/portfolios/{portfolio_id}", done="answered")


def _link(analysis_id: str, position: int | None = None) -> str:
    return f"/dashboard/analyses/{analysis_id}" if position is None else f"{item_path(analysis_id, position)}?within=1"
