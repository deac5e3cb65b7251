"""What reviewers do to an item. The result itself never changes."""

from collections.abc import Sequence
from typing import NamedTuple

from clausegraph.domain.report import Item
from clausegraph.domain.review import DECIDED, TRANSITIONS, Action, Actor, corrections, open_actions
from clausegraph.errors import BadInput, ClausegraphError, Conflict, NotFound
from clausegraph.store import analyses, events, items, wording
from clausegraph.store.analyses import Analysis
from clausegraph.store.database import Connection, Pool, rows, transaction

MAX_REASON = 10_000
MAX_ITEMS = 200
_FINAL = "Only an admin's correction changes a decision."
_WAYS_ON = {"verified": "Reopen it first.", "approved": _FINAL, "rejected": _FINAL, "escalated": "An admin decides it."}


class Seen(NamedTuple):
    """An item as its reviewer saw it. What is None binds to the item as it is now."""

    id: str
    version: int | None = None
    result_hash: str | None = None


class Choice(NamedTuple):
    action: Action
    reason: str = ""
    replacement: str = ""
    comment: str = ""
    correct: bool = False  # the item has finished, and this is to take the place of its outcome


Outcomes = tuple[list[Item], dict[str, ClausegraphError]]  # the decided, and the refused by the id that was given


async def act_on_one(pool: Pool, analysis_id: str, seen: Seen, choice: Choice, actor: Actor) -> Item:
    decided, refused = await act_on_each(pool, analysis_id, [seen], choice, actor)
    if refused:
        raise refused[seen.id]
    return decided[0]


async def act_on_each(pool: Pool, analysis_id: str, seen: Sequence[Seen], choice: Choice, actor: Actor) -> Outcomes:
    """Log a decision for each item and queue its thread, in one transaction. One that is refused stops no other."""
    choice = _validated(choice, len(seen))
    analysis = await analyses.get(pool, analysis_id)
    decided, refused = list[Item](), dict[str, ClausegraphError]()
    async with transaction(pool) as connection:
        await events.lock(connection, analysis_id)
        for each in seen:
            try:
                item = await items.get(connection, analysis_id, each.id)
                _check(item, each, choice, actor, alone=len(seen) == 1)
                if item.status == "verified" and choice.action != "reopen":
                    item = await _record(connection, analysis, item, Choice("reopen", choice.reason), actor)
                decided.append(await _record(connection, analysis, item, choice, actor))
            except (Conflict, NotFound) as error:
                refused[each.id] = error
        await rows(connection, "jobs.dispatch")
    return decided, refused


def _validated(choice: Choice, count: int) -> Choice:
    typed = {name: getattr(choice, name).replace("\r\n", "\n").strip() for name in ("reason", "replacement", "comment")}
    if choice.action not in ("claim", "release") and not typed["reason"]:
        raise BadInput(f"To {choice.action} an item, give a reason.", "reason")
    for name, words in typed.items():
        if len(words) > MAX_REASON:
            raise BadInput(f"The {name} is longer than {MAX_REASON:,} characters. Shorten it.", name)
        if words and name != "reason" and choice.action != "reject":
            raise BadInput(f"Only a rejection takes a {name}.", name)
    if count > MAX_ITEMS:
        raise BadInput(f"One decision covers at most {MAX_ITEMS} items.", "items")
    if count > 1 and (typed["replacement"] or choice.correct):
        raise BadInput("Replacement wording, or a correction, is for one item at a time.", "items")
    return choice._replace(**typed)


def _check(item: Item, seen: Seen, choice: Choice, actor: Actor, alone: bool) -> None:
    if seen.version not in (None, item.version) or seen.result_hash not in (None, item.result_hash):
        raise Conflict(f"{item.id} is no longer as you saw it: it is {_standing(item)}. Look at it again.")
    allowed = open_actions(item.status, item.claimed_by, actor)
    # To reject a fault that code proved corrects nothing: it only says how to mend it.
    if choice.correct or (choice.action == "reject" and item.status == "verified" and item.needs_fixing):
        allowed += corrections(item.status, actor)
    if choice.action not in allowed:
        way_on = _WAYS_ON.get(item.status, "")
        raise Conflict(f"You cannot {choice.action} {item.id}: it is {_standing(item)}. {way_on}".strip())
    if not alone and item.may_be_absent and TRANSITIONS[choice.action][1] in DECIDED:
        raise Conflict(f"{item.id} may be absent from the contract, so it has no words to show. Decide it by itself.")


async def _record(connection: Connection, analysis: Analysis, item: Item, choice: Choice, actor: Actor) -> Item:
    await _move(connection, item, choice.action, actor)
    unchanged = choice.replacement.split() == item.words_at_issue.split()
    typed = {"reason": choice.reason, "replacement": "" if unchanged else choice.replacement, "comment": choice.comment}
    addresses = {
        name: await wording.save(connection, analysis.id, analysis.salt, words.encode(errors="replace"))
        for name, words in typed.items()
        if words or name == "reason"
    }
    made = {"action": choice.action, "actor": actor.name, "version": item.version, "result": item.result_hash}
    await events.append(connection, analysis.id, events.event("decision", item.position, key=None, **made, **addresses))
    return await items.get(connection, analysis.id, item.id)


async def _move(connection: Connection, item: Item, action: Action, actor: Actor) -> None:
    place, status = {"analysis_id": item.analysis_id, "position": item.position}, TRANSITIONS[action][1]
    if action == "reopen":
        await rows(connection, "items.reopen", **place)
    elif item.status not in DECIDED:
        claimed_by = None if action in ("release", "escalate") else actor.name
        await rows(connection, "items.move", **place, status=status, claimed_by=claimed_by, due=status in DECIDED)
    elif not await rows(connection, "items.correct", **place, status=status, claimed_by=actor.name):
        raise Conflict(f"The last decision on {item.id} is still being applied. Try again in a moment.")


def _standing(item: Item) -> str:
    by = f" ({item.claimed_by})" if item.claimed_by else ""
    return f"{item.status}{by}, at version {item.version}"
