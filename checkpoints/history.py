"""A thread's transitions, read from its checkpoints. They hold no contract wording."""

from datetime import datetime

from clausegraph.domain.base import Frozen
from clausegraph.store import items
from clausegraph.store.database import Pool, rows


class Transition(Frozen):
    id: str  # of the checkpoint
    thread_id: str
    at: datetime
    node: str
    note: str
    paused: bool = False


async def history(pool: Pool, analysis_id: str, item_id: str) -> list[Transition]:
    """Every transition of the item, oldest first, through the thread that it was reopened from."""
    item = await items.get(pool, analysis_id, item_id)
    (threads,) = await rows(pool, "items.threads", analysis_id=analysis_id, position=item.position)
    transitions = []
    for thread_id in filter(None, (threads["reopened_from"], threads["thread_id"])):
        running = "start"
        for step in await rows(pool, "items.checkpoints", thread_id=thread_id):
            values = step["values"]
            place = {"id": step["id"], "thread_id": thread_id, "at": step["at"]}
            transitions.append(Transition(**place, node=running, note=values.get("note", "")))
            running = next((name.removeprefix("branch:to:") for name in values if name.startswith("branch:to:")), "")
            if step["interrupted"]:
                transitions.append(Transition(**place, node=running, note="paused", paused=True))
    return transitions
