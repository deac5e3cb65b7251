"""Let a verified result finish, and hold any other for a person, unless one has already decided it."""

from functools import partial

from langgraph.types import interrupt

from clausegraph.changes.comparison import Comparison, final_decision
from clausegraph.changes.forms import FormComparison
from clausegraph.domain.report import Item
from clausegraph.domain.result import Result
from clausegraph.domain.review import TRANSITIONS, Decision
from clausegraph.errors import NotFound
from clausegraph.store import changes, forms, items
from nodes.state import Pause, State, Update
from runtime.context import Context


async def review(state: State, context: Context) -> Update:
    result = await context.recall(state["result"], Result)
    thread = context.threads[state["position"]]
    is_new = thread.status == "running" and "reopened_from" not in state
    if is_new and (decision := await _earlier_decision(state, context, result)):
        fields = changes.carried_fields(decision, context.keep, state["result"])
        context.log("decision", state, key="carried", **fields)
        return {"status": TRANSITIONS[decision.action][1], "note": f"carried over from {decision.carried_from}"}
    if result.settled and "reopened_from" not in state:
        return {"status": "verified", "note": "verified"}
    # The decision is read from the database, where only a reviewer can have put it.
    while thread.status not in ("approved", "rejected"):
        interrupt(Pause(status="needs_review", result=state["result"]))
    return {"status": thread.status, "note": thread.status}


async def _earlier_decision(state: State, context: Context, result: Result) -> Decision | None:
    """The last draft's, or else that of the newest accepted form that has one."""
    analysis, subject, pool = context.analysis, context.subject(state), context.services.pool
    earlier = [(analysis.previous, 0, Comparison)] if analysis.previous else []
    offered = await context.once("forms", partial(forms.offered, pool, analysis))
    for source, revision, kind in [*earlier, *((form, revision, FormComparison) for form, revision in offered.items())]:
        load = partial(_decided, context, source, kind)
        pair, decided = await context.services.recent((analysis.id, source, revision), load)
        if not pair or not (old := decided.get(pair.forerunner(subject) or "")):
            continue
        if decision := pair.carried(old, subject, result, await changes.amendments(pool, source, analysis.id)):
            return decision
    return None


async def _decided(context: Context, source: str, kind: type[Comparison]) -> tuple[Comparison | None, dict[str, Item]]:
    pool = context.services.pool
    decided = {item.id: item for item in await items.of_analysis(pool, source) if final_decision(item)}
    if kind is Comparison:  # what the last draft had from a form is taken from the form again, if it still stands
        decided = {key: item for key, item in decided.items() if not item.decisions[-1].form}
    compare = kind if kind is Comparison else partial(FormComparison, decided=decided)
    try:
        return await changes.comparison(pool, source, context.analysis.id, compare) if decided else None, decided
    except NotFound:  # purged meanwhile
        return None, {}
