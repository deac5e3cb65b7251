"""How the items of other analyses ended. The database indexes each one as it finishes."""

from clausegraph.guards.precedents import Outcome
from clausegraph.store.database import Pool, rows

NO_TOPIC = "none"  # of a clause that no paragraph was found for
FOR_EACH_TOPIC = 100  # decisions first, then verified results; of each, the newest


async def topics(pool: Pool, analysis_id: str) -> frozenset[str]:
    return frozenset(found["topic"] for found in await rows(pool, "memory.topics", analysis_id=analysis_id))


async def outcomes(pool: Pool, analysis_id: str, topic: str) -> list[Outcome]:
    """Newest first."""
    found = await rows(pool, "memory.outcomes", analysis_id=analysis_id, topic=topic, limit=FOR_EACH_TOPIC)
    return [Outcome(**entry) for entry in found]
