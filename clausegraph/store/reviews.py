"""What reviewers do to an item. The result itself never changes."""

from clausegraph.domain.report import Item
from clausegraph.domain.review import TRANSITIONS, Action, Actor, open_actions
from clausegraph.errors import BadInput, Conflict
from clausegraph.store import analyses, events, items, wording
from clausegraph.store.database import Pool, rows, transaction

MAX_REASON = 10_000
_FINAL = "A decision is final. To decide afresh, check the contract again without --previous."
_WAYS_ON = {"verified": "Reopen it first.", "approved": _FINAL, "rejected": _FINAL, "escalated": "An admin decides it."}


async def act(
    pool: Pool,
    analysis_id: str,
    item_id: str,
    action: Action,
    actor: Actor,
    reason: str = "",
    *,
    expected_version: int | None = None,
    expected_hash: str | None = None,
    carried_from: str | None = None,
) -> Item:
    """Log the action and, if the thread must go on, queue it, in one transaction."""
    reason = reason.strip()
    if action not in ("claim", "release") and not reason:
        raise BadInput(f"To {action} an item, give a reason.", "reason")
    if len(reason) > MAX_REASON:
        raise BadInput(f"The reason is longer than {MAX_REASON:,} characters. Shorten it.", "reason")
    analysis = await analyses.get(pool, analysis_id)
    async with transaction(pool) as connection:
        await events.lock(connection, analysis_id)
        item = await items.get(connection, analysis_id, item_id)
        _check(item, action, actor, expected_version, expected_hash)
        place = {"analysis_id": analysis_id, "position": item.position}
        if action == "reopen":
            await rows(connection, "items.reopen", **place)
        else:
            await rows(
                connection,
                "items.move",
                **place,
                status=TRANSITIONS[action][1],
                claimed_by=None if action in ("release", "escalate") else actor.name,
                due=action in ("approve", "reject"),
            )
        decision = events.event(
            "decision",
            item.position,
            action=action,
            actor=actor.name,
            reason=await wording.save(connection, analysis_id, analysis.salt, reason.encode(errors="replace")),
            version=item.version,
            result=item.result_hash,
            carried_from=carried_from,
        )
        await events.append(connection, analysis_id, decision)
        await rows(connection, "jobs.dispatch")
        return await items.get(connection, analysis_id, item_id)


def _check(item: Item, action: Action, actor: Actor, version: int | None, result_hash: str | None) -> None:
    if version not in (None, item.version) or result_hash not in (None, item.result_hash):
        raise Conflict(f"{item.id} is no longer as you saw it: it is {_standing(item)}. Look at it again.")
    if action not in open_actions(item.status, item.claimed_by, actor):
        raise Conflict(
            f"You cannot {action} {item.id}: it is {_standing(item)}. {_WAYS_ON.get(item.status, '')}".strip()
        )


def _standing(item: Item) -> str:
    by = f" ({item.claimed_by})" if item.claimed_by else ""
    return f"{item.status}{by}, at version {item.version}"
