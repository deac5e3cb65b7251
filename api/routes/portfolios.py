"""Many contracts at once: submitting them, reading the grid, and answering a question for all that ask it."""

import asyncio
from typing import Annotated, Any

from fastapi import Form, Query, Response
from pydantic import BaseModel, Field

from api import actions
from api.callers import Caller, Wired
from api.models import Answers, ManyFiles, Word
from api.routes import api_router
from clausegraph.reports.grid.json import GridEntry
from clausegraph.reports.render import FORMATS, QUOTING, GridForm, render_grid
from clausegraph.store import portfolios
from graph import portfolio

router = api_router("Portfolios")

_UNFINISHED: dict[int | str, dict[str, Any]] = {202: {"description": "Still running: the grid so far"}}


class Started(BaseModel):
    portfolio_id: str


class SharedAnswers(Answers):
    analyses: list[Word] | None = Field(None, description="Only for these. Default: every contract that asks")


@router.post("/portfolios", status_code=202)
async def submit_portfolio(
    upload: Annotated[ManyFiles, Form(media_type="multipart/form-data")],
    response: Response,
    services: Wired,
    user: Caller,
) -> Started:
    """Read each file as its own contract, and queue those that are new or changed. Sending it twice does no harm."""
    portfolio_id = await actions.submit_files(services, upload, user.name)
    response.headers["Location"] = f"/portfolios/{portfolio_id}"
    return Started(portfolio_id=portfolio_id)


@router.get("/portfolios/{portfolio_id}", response_model=GridEntry, responses=_UNFINISHED)
async def get_portfolio(
    portfolio_id: str, services: Wired, form: Annotated[GridForm, Query(alias="format")] = "json"
) -> Response:
    """The grid as it stands now. Any format but JSON comes as a file."""
    found = await portfolios.get(services.pool, portfolio_id)
    status = 202 if await portfolios.running(services.pool, found) else 200
    loaded = await portfolio.load_grid(services.pool, found, form in QUOTING)
    saved = {"Content-Disposition": f"attachment; filename=portfolio-{portfolio_id}{FORMATS[form].suffix}"}
    content = await asyncio.to_thread(render_grid, loaded, form)
    return Response(content, status, None if form == "json" else saved, FORMATS[form].media_type)


@router.post("/portfolios/{portfolio_id}/facts", response_model=GridEntry, responses=_UNFINISHED)
async def answer_portfolio(portfolio_id: str, answers: SharedAnswers, services: Wired, user: Caller) -> Response:
    """State facts for the contracts that ask for them, and wait for the threads that lacked them."""
    answered = await portfolio.answer(services, portfolio_id, answers.facts, user.name, answers.analyses)
    await actions.settled(services, answered)
    return await get_portfolio(portfolio_id, services)
