"""The review queue and its decisions."""

from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import JSONResponse

from api.callers import Caller, Wired
from api.labels import why_paused
from api.models import Listing, QueueEntry, QueueFilter, ReviewedClause, ReviewedRequirement, Ruled, Ruling, Rulings
from api.routes import api_router
from clausegraph.domain.report import Item
from clausegraph.domain.review import TRANSITIONS, Action, Status
from clausegraph.errors import Conflict
from clausegraph.reports.schema import item_json
from clausegraph.reports.wording import name_of
from clausegraph.store import events, items, listings, reviews

router = api_router("Reviews")


@router.get("/reviews")
async def list_queue(chosen: Annotated[QueueFilter, Query()], services: Wired) -> Listing[QueueEntry]:
    """What waits for a reviewer: the riskiest first, then the oldest."""
    found, total = await listings.queue(services.pool, **chosen.model_dump())
    return Listing(items=[_entry(*queued) for queued in found], total=total, limit=chosen.limit, offset=chosen.offset)


@router.get("/reviews/{analysis_id}/{clause_id:path}", response_model=ReviewedClause | ReviewedRequirement)
async def get_item(analysis_id: str, clause_id: str, services: Wired) -> Response:
    """One clause or requirement, with the `version` and `result_hash` that a decision must name."""
    return await _with_events(services, await items.get(services.pool, analysis_id, clause_id))


@router.post("/reviews/{analysis_id}/{clause_id:path}/decide", response_model=ReviewedClause | ReviewedRequirement)
async def decide(analysis_id: str, clause_id: str, ruling: Ruling, services: Wired, user: Caller) -> Response:
    """Record a decision, or answer 409 if the item is no longer as its author saw it."""
    item = await items.get(services.pool, analysis_id, clause_id)
    action = _action(ruling.target_state, item.status)
    seen = reviews.Seen(clause_id, ruling.expected_version, ruling.result_hash)
    choice = reviews.Choice(action, ruling.reason, ruling.replacement, ruling.comment, ruling.correct)
    return await _with_events(services, await reviews.act_on_one(services.pool, analysis_id, seen, choice, user.actor))


@router.post("/reviews/{analysis_id}/decide", response_model=Ruled, responses={409: {"model": Ruled}})
async def decide_each(analysis_id: str, rulings: Rulings, services: Wired, user: Caller) -> Response:
    """Record a decision on each item. If one is stale, or may be absent, the rest stand and the answer is 409."""
    seen = [reviews.Seen(each.id, each.expected_version, each.result_hash) for each in rulings.items]
    choice = reviews.Choice(_action(rulings.target_state, "needs_review"), rulings.reason, comment=rulings.comment)
    decided, refused = await reviews.act_on_each(services.pool, analysis_id, seen, choice, user.actor)
    details = [{"field": item_id, "message": str(error)} for item_id, error in refused.items()]
    problem = {"error": Conflict.code, "message": " ".join(map(str, refused.values())), "details": details}
    told = {"decided": list(map(item_json, decided)), "refused": {name: str(why) for name, why in refused.items()}}
    return JSONResponse(told | problem, 409) if refused else JSONResponse(told)


def _action(target: str, status: Status) -> Action:
    """Where no action starts from the item's status, any of them earns the right refusal."""
    leading = [action for action, (_, end) in TRANSITIONS.items() if end == target]
    return next((action for action in leading if status in TRANSITIONS[action][0]), leading[0])


async def _with_events(services: Wired, item: Item) -> Response:
    logged = await events.of_item(services.pool, item.analysis_id, item.position)
    return JSONResponse(item_json(item) | {"events": logged})


def _entry(item: Item, contract: str) -> QueueEntry:
    return QueueEntry(
        **{name: getattr(item, name) for name in QueueEntry.model_fields.keys() & Item.model_fields.keys()},
        clause_id=item.id,
        contract=contract,
        name=name_of(item),
        verdict=item.result.verdict if item.result else None,
        risk=item.result.risk if item.result else 0,
        why=why_paused(item),
    )
