"""Erasing a contract. Its audit chain stays, holding only hashes whose salt is gone."""

from psycopg.errors import DeadlockDetected, LockNotAvailable
from pydantic import Field
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_random

from clausegraph.domain.base import Frozen
from clausegraph.domain.review import Actor
from clausegraph.errors import Conflict
from clausegraph.store import analyses, events
from clausegraph.store.database import Connection, Pool, rows, transaction


class Purged(Frozen):
    erased: tuple[str, ...]
    spared: tuple[str, ...] = Field(description="Other drafts of the contract, which hold much the same words")


async def reach(database: Pool | Connection, analysis_id: str, drafts: bool = False) -> Purged:
    """What a purge would erase. The copies that `watch` made always go with their original."""
    await analyses.get(database, analysis_id)
    linked = await rows(database, "purge.linked", id=analysis_id)
    erased = tuple(entry["id"] for entry in linked if drafts or entry["is_copy"])
    return Purged(erased=erased, spared=tuple(entry["id"] for entry in linked if entry["id"] not in erased))


async def purge(pool: Pool, analysis_id: str, actor: Actor, drafts: bool = False) -> Purged:
    if not actor.admin:
        raise Conflict("Only an admin may purge an analysis.")
    try:
        found = await _erase(pool, analysis_id, actor, drafts)
    except LockNotAvailable:
        raise Conflict(f"Analysis {analysis_id} is in use, and nothing was erased. Try again shortly.") from None
    await rows(pool, "purge.vacuum")
    return found


async def is_erased(pool: Pool, analysis_id: str) -> bool:
    return analysis_id.isalnum() and bool(await rows(pool, "purge.is_erased", id=analysis_id))


# A worker locks its job and then the chain. This needs them the other way round, so it gives way and tries again.
@retry(
    retry=retry_if_exception_type((LockNotAvailable, DeadlockDetected)),
    wait=wait_random(0, 0.2),
    stop=stop_after_delay(30),
    reraise=True,
)
async def _erase(pool: Pool, analysis_id: str, actor: Actor, drafts: bool) -> Purged:
    found = await reach(pool, analysis_id, drafts)
    ids = list(found.erased)
    async with transaction(pool) as connection:
        await rows(connection, "purge.yield_first")
        await events.lock(connection, *ids)
        # With these rows locked, `watch` cannot link a new copy to them; it may just have done so.
        await rows(connection, "purge.hold", ids=ids)
        if await reach(connection, analysis_id, drafts) != found:
            raise LockNotAvailable
        await rows(connection, "purge.jobs", ids=ids)
        await rows(connection, "purge.checkpoints", ids=ids)
        await rows(connection, "purge.relink", ids=ids)
        held = await rows(connection, "purge.hold_tickets", ids=ids)  # so that no analysis joins one as it is closed
        for erased in await rows(connection, "purge.analyses", ids=ids):
            await events.append(connection, erased["id"], events.event("purge", actor=actor.name))
        await rows(connection, "purge.tickets", joined=[t["id"] for t in held if t["joined"]], actor=actor.name)
    return found
