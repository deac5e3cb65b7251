"""Let a verified result finish, and hold any other for a person."""

from langgraph.types import interrupt

from clausegraph.domain.result import Result
from nodes.context import Context
from nodes.state import Pause, State, Update


async def review(state: State, context: Context) -> Update:
    result = await context.recall(state["result"], Result)
    if result.settled and "reopened_from" not in state:
        return {"status": "verified", "note": "verified"}
    # The decision is read from the database, where only a reviewer can have put it.
    while (status := context.threads[state["position"]].status) not in ("approved", "rejected"):
        interrupt(Pause(status="needs_review", result=state["result"]))
    return {"status": status, "note": status}
