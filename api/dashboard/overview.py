"""The first page, the history, and what amendments changed."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from api import access, actions
from api.callers import Caller, Wired
from api.dashboard.pages import go, page
from api.models import AnalysisFilter, Paging
from clausegraph.changes.diff import OUTCOMES
from clausegraph.errors import Conflict
from clausegraph.reports.wording import shorten
from clausegraph.store import listings
from graph import watch

router = APIRouter(include_in_schema=False)

_RISKS = {"High, 7 to 10": range(7, 11), "Medium, 4 to 6": range(4, 7), "Low, 0 to 3": range(4)}
_AGES = ("Over a week", "1 to 7 days", "Under a day")
_AGE_BOUNDS = (timedelta(days=7), timedelta(days=1))


@router.get("/dashboard")
async def overview(request: Request, services: Wired, user: Caller) -> Response:
    if not access.may(user, "GET /dashboard/analyses"):
        return go("/dashboard/tickets")
    pool = services.pool
    recent, total = await listings.analyses(pool, 6)
    by_risk, by_age = await listings.queue_shape(pool, [datetime.now(UTC) - bound for bound in _AGE_BOUNDS])
    return page(
        request,
        "overview",
        recent=recent,
        total=total,
        standings=await listings.standings(pool),
        escalated=(await listings.queue(pool, 1, status="escalated"))[1] if user.actor.admin else 0,
        tickets=await listings.ticket_count(pool, "open"),
        by_risk={label: sum(by_risk[risk] for risk in risks) for label, risks in _RISKS.items()},
        by_age={label: by_age[number] for number, label in enumerate(_AGES)},
    )


@router.get("/dashboard/analyses")
async def history(request: Request, services: Wired, chosen: Annotated[AnalysisFilter, Query()]) -> Response:
    found, total = await listings.analyses(services.pool, **chosen.model_dump())
    return page(request, "history", found=found, total=total, chosen=chosen)


class FewRows(Paging):
    limit: int = Field(10, ge=1, le=50)  # each compares two whole analyses


@router.get("/dashboard/amendments")
async def amendments(request: Request, services: Wired, chosen: Annotated[FewRows, Query()]) -> Response:
    return await _amendments(request, services, chosen, None)


@router.post("/dashboard/amendments")
async def look_for_amendments(request: Request, services: Wired, user: Caller) -> Response:
    try:
        looked = await watch.watch(services, user.name)
    except Conflict:
        return go("/dashboard/amendments", done="watching")
    await actions.settled(services, looked.started, actions.MOMENT)
    return await _amendments(request, services, FewRows(), looked)


async def _amendments(request: Request, services: Wired, chosen: Paging, looked: watch.Round | None) -> Response:
    found, total = await listings.analyses(services.pool, chosen.limit, chosen.offset, rechecks=True)
    rechecks = [await watch.load_recheck(services.pool, each.id) for each in found]
    notes = {each.analysis_id: _amended(each) for each in rechecks if each}
    last = await watch.last_round(services.pool)
    return page(request, "amendments", found=found, total=total, chosen=chosen, looked=looked, notes=notes, last=last)


def _amended(recheck: watch.Recheck) -> list[str]:
    cited = dict.fromkeys(amendment.citation for change in recheck.changes for amendment in change.amendments)
    outcomes = Counter(OUTCOMES[change.outcome] for change in recheck.changes)
    return [
        f"Amended: {shorten(', '.join(cited), 160) or 'text that it rests on'}",
        "; ".join(f"{outcome}: {outcomes[outcome]:,}" for outcome in OUTCOMES.values() if outcomes[outcome]),
    ]
