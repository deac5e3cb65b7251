"""One decision on one item, in a single call."""

from clausegraph.store.reviews import Choice, Seen, act_on_one


async def act(pool, analysis, item, action, actor, reason="", *, expected_version=None, expected_hash=None, **typed):
    seen = Seen(item, expected_version, expected_hash)
    return await act_on_one(pool, analysis, seen, Choice(action, reason, **typed), actor)
