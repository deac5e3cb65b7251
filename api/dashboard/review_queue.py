"""The review queue, an item's own screen and its thread's timeline."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, Request, Response

from api import access, actions
from api.callers import Caller, Wired
from api.dashboard.decisions import DecisionForm, Position
from api.dashboard.pages import NOTICES, go, item_path, page
from api.models import QueueFilter
from api.problems import status_of
from checkpoints.history import history
from clausegraph.domain.contract import Clause
from clausegraph.domain.report import Item
from clausegraph.domain.review import DECIDED
from clausegraph.errors import BadInput, Conflict, NotFound
from clausegraph.store import events, items, listings, reviews

router = APIRouter(include_in_schema=False)

_ITEM = "/dashboard/analyses/{analysis_id}/items/{position}"
_NEAREST = 6  # clauses shown for a required term


class InQueue(QueueFilter):
    """The queue's filters, which every link from an item keeps."""

    at: Position | None = None  # the item of the queue that the reviewer left, to look at this one


@dataclass
class Visit:
    """A reviewer at one item."""

    analysis_id: str
    position: Position
    request: Request
    services: Wired
    user: Caller
    chosen: Annotated[InQueue, Query()]


@router.get("/dashboard/queue")
async def queue(request: Request, services: Wired, chosen: Annotated[QueueFilter, Query()]) -> Response:
    found, total = await listings.queue(services.pool, **chosen.model_dump(), in_order=bool(chosen.analysis_id))
    contracts = await listings.contracts_in_queue(services.pool, chosen.analysis_id)
    return page(request, "queue", found=found, total=total, chosen=chosen, contracts=contracts)


@router.get(_ITEM)
async def review(visit: Annotated[Visit, Depends()]) -> Response:
    return await _screen(visit)


@router.post(_ITEM)
async def decide(visit: Annotated[Visit, Depends()], form: Annotated[DecisionForm, Form()]) -> Response:
    services, analysis_id, position, chosen = visit.services, visit.analysis_id, visit.position, visit.chosen
    item, _ = await _find(services, analysis_id, position)
    seen = reviews.Seen(item.id, form.version[0], form.result_hash[0])
    try:
        choice = form.choice()
        await reviews.act_on_one(services.pool, analysis_id, seen, choice, visit.user.actor)
    except (BadInput, Conflict) as error:
        return await _screen(visit, form, error)
    if form.step:  # what was typed stays in the form
        return await _screen(visit, form)
    kept = chosen.model_dump(exclude_defaults=True) | {"done": choice.action}
    if choice.action == "reopen":
        await actions.settled(services, [analysis_id], actions.MOMENT)
    if not item.waits or chosen.at not in (None, position):
        return go(item_path(analysis_id, position), **kept)
    if following := (await _place(visit, item)).following:
        return go(item_path(*following), **kept | {"at": None})
    if chosen.analysis_id:
        return go(f"/dashboard/analyses/{analysis_id}", done=choice.action)
    return go("/dashboard/queue", **kept | {"at": None, "offset": None})


@router.get(f"{_ITEM}/timeline")
async def timeline(analysis_id: str, position: Position, request: Request, services: Wired, user: Caller) -> Response:
    """Ops may see this page, so its template is given no wording. A row's id is wording too."""
    item, _ = await _find(services, analysis_id, position)
    return page(
        request,
        "timeline",
        name=item.id if access.may(user, f"GET {_ITEM}") else f"@{position + 1}",
        place=item.model_dump(include={"analysis_id", "position", "thread_id", "status"}),
        steps=await history(services.pool, analysis_id, item.id),
        events=await events.of_item(services.pool, analysis_id, position),
    )


async def _find(services: Wired, analysis_id: str, position: int) -> tuple[Item, dict[int, Item]]:
    """The item, and the clauses on either side of it by their distance."""
    span = position - 1, position + 1
    found = await items.of_analysis(services.pool, analysis_id, *span) if analysis_id.isalnum() else []
    near = {item.position - position: item for item in found}
    if 0 not in near:
        raise NotFound("There is no such item. Its contract may have been purged.")
    return near.pop(0), {distance: item for distance, item in near.items() if isinstance(item.subject, Clause)}


async def _place(visit: Visit, item: Item) -> listings.Place:
    filters = visit.chosen.model_dump(exclude={"limit", "offset", "at"})
    return await listings.place_in_queue(visit.services.pool, item, visit.user.actor, **filters)


def _notice(request: Request, item: Item, form: DecisionForm | None) -> str | None:
    """After a decision, the address names it and shows the next item, which may since have had another."""
    done = form.step if form else request.query_params.get("done")
    if not item.waits and done != "reopen":
        return f"{item.status.capitalize()}." if done and item.status in DECIDED else None
    return NOTICES.get(done or "")


async def _screen(visit: Visit, form: DecisionForm | None = None, error: BadInput | Conflict | None = None) -> Response:
    pool, analysis_id, chosen = visit.services.pool, visit.analysis_id, visit.chosen
    item, neighbours = await _find(visit.services, analysis_id, visit.position)
    result = item.result
    named = [*result.clause_ids, *(finding.clause_id for finding in result.findings)] if result else []
    nearest = [] if isinstance(item.subject, Clause) else list(dict.fromkeys(filter(None, named)))
    origin = item if chosen.at is None else (await _find(visit.services, analysis_id, chosen.at))[0]
    return page(
        visit.request,
        "review",
        status_of(error) if error else 200,
        item=item,
        summary=await listings.summary(pool, analysis_id),
        neighbours=neighbours,
        nearest=[await items.get(pool, analysis_id, clause_id) for clause_id in nearest[:_NEAREST]],
        unshown=nearest[_NEAREST:],
        steps=await history(pool, analysis_id, item.id),
        place=await _place(visit, origin),
        chosen=chosen,
        notice=None if error else _notice(visit.request, item, form),
        form=form,
        error=error,
        stale=isinstance(error, Conflict),
    )
