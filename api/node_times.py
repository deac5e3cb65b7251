"""What a worker tells of each node that it runs: a timing, a log line and a span."""

import asyncio
import logging
from bisect import bisect_left
from collections import Counter, defaultdict
from contextlib import suppress

import psycopg
from opentelemetry.trace import Tracer
from psycopg.types.json import Jsonb

from api.traces import record_span
from clausegraph.store.database import Pool, rows
from runtime.services import Place

logger = logging.getLogger(__name__)

BOUNDS = (0.0005, 0.002, 0.01, 0.05, 0.25, 1.0, 5.0, 30.0, 120.0, float("inf"))  # seconds
_EVERY = 2  # seconds between saves


class NodeTimes:
    """Timings go to Postgres, so that one /metrics covers workers that nothing could scrape."""

    def __init__(self, pool: Pool, tracer: Tracer | None) -> None:
        from langgraph.config import get_config  # slow to import, and only a worker needs it

        self._config = get_config
        self._pool = pool
        self._tracer = tracer
        self._runs: Counter[tuple[str, float]] = Counter()
        self._seconds: defaultdict[tuple[str, float], float] = defaultdict(float)

    def observe(self, node: str, state: Place, seconds: float) -> None:
        bucket = node, BOUNDS[bisect_left(BOUNDS, seconds)]
        self._runs[bucket] += 1
        self._seconds[bucket] += seconds
        ids = {"analysis_id": state["analysis"], "thread_id": self._config()["configurable"]["thread_id"]}
        logger.debug("A node ran.", extra={**ids, "node": node, "ms": round(seconds * 1000, 2)})
        if self._tracer:
            record_span(self._tracer, node, seconds, ids, ids["thread_id"])

    async def keep_saving(self) -> None:
        while True:
            await asyncio.sleep(_EVERY)
            await self.save()

    async def save(self) -> None:
        times = [
            {"node": node, "bound": str(bound), "runs": runs, "seconds": self._seconds[node, bound]}
            for (node, bound), runs in self._runs.items()
        ]
        self._runs.clear()
        self._seconds.clear()
        if times:
            with suppress(psycopg.OperationalError, TimeoutError):  # a few timings are not worth waiting for
                async with asyncio.timeout(_EVERY):
                    await rows(self._pool, "metrics.add_node_times", times=Jsonb(times))
