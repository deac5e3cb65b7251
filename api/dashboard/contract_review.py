"""One page for reviewing a contract. Its script asks for the selection, and for what a decision changed."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from api.callers import Caller, Wired
from api.dashboard.decisions import DecisionForm, Position
from api.dashboard.marked_contract import MarkedContract
from api.dashboard.pages import page
from clausegraph.errors import BadInput
from clausegraph.reports import outline
from clausegraph.store import items, listings, reviews
from graph.report import load_report

router = APIRouter(include_in_schema=False)

_PAGE = "/dashboard/analyses/{analysis_id}/review"


@router.get(_PAGE)
async def contract(analysis_id: str, request: Request, services: Wired) -> Response:
    summary = await listings.summary(services.pool, analysis_id)
    if summary.standings["running"]:
        return page(request, "progress", summary=summary)
    report = await load_report(services.pool, analysis_id)
    shown = {"report": report, "outline": outline, "most": reviews.MAX_ITEMS}
    return await asyncio.to_thread(lambda: page(request, "contract", **shown, marked=MarkedContract(report.items)))


@router.get(f"{_PAGE}/selection")
async def selection(
    analysis_id: str,
    request: Request,
    services: Wired,
    position: Annotated[list[Position], Query(max_length=reviews.MAX_ITEMS)],
) -> Response:
    chosen = [await items.get(services.pool, analysis_id, _at(each)) for each in sorted(set(position))]
    return page(request, "contract/selection", chosen=chosen)


@router.post(_PAGE)
async def decide(
    analysis_id: str, form: Annotated[DecisionForm, Form()], request: Request, services: Wired, user: Caller
) -> Response:
    if not len(form.position) == len(form.version) == len(form.result_hash):
        raise BadInput("The form is incomplete. Reload the page.", "position")
    seen = list(map(reviews.Seen, map(_at, form.position), form.version, form.result_hash))
    choice = form.choice()
    decided, refused = await reviews.act_on_each(services.pool, analysis_id, seen, choice, user.actor)
    everything = await items.of_analysis(services.pool, analysis_id)
    sent = [item for item in everything if item.position in form.position]
    return page(
        request,
        "contract/changed",
        marked=MarkedContract(everything),
        sent=sent,
        action=choice.action,
        decided=decided,
        refused=[(item, refused[_at(item.position)]) for item in sent if _at(item.position) in refused],
    )


def _at(position: int) -> str:
    return f"@{position + 1}"
