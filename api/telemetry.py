"""What is told of requests and nodes: timings, log lines and spans. They carry ids and no wording.

Spans are sent only if an endpoint is set. Without CLAUSEGRAPH_TRACES, `clausegraph.environment` removes it.
"""

import asyncio
import logging
import os
import time
import uuid
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from opentelemetry import trace
from psycopg.types.json import Jsonb

from clausegraph.store.database import Pool, rows
from runtime.services import Place

logger = logging.getLogger(__name__)

BOUNDS = (0.0005, 0.002, 0.01, 0.05, 0.25, 1.0, 5.0, 30.0, 120.0, float("inf"))  # seconds
_EVERY = 2  # seconds between saves


class NodeTimes:
    """Timings go to Postgres, so that one /metrics covers workers that nothing could scrape."""

    def __init__(self, pool: Pool, tracer: trace.Tracer | None) -> None:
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


@contextmanager
def tracing(service: str) -> Iterator[trace.Tracer | None]:
    """The provider is our own and not the global one, which libraries would add their less careful spans to."""
    if not (os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")):
        yield None
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider(resource=Resource.create({"service.name": os.environ.get("OTEL_SERVICE_NAME", service)}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(), max_queue_size=16_384))
    try:
        yield provider.get_tracer("clausegraph")
    finally:
        provider.shutdown()


def record_span(
    tracer: trace.Tracer, name: str, seconds: float, attributes: Mapping[str, Any], thread_id: str | None = None
) -> None:
    """A span that has just ended. A thread's id is its trace's id, so one trace holds it across pauses and workers."""
    context = None
    if thread_id:
        number = uuid.UUID(thread_id).int
        parent = trace.SpanContext(number, number >> 64, True, trace.TraceFlags(trace.TraceFlags.SAMPLED))
        context = trace.set_span_in_context(trace.NonRecordingSpan(parent))
    kind = trace.SpanKind.INTERNAL if thread_id else trace.SpanKind.SERVER
    ended = time.time_ns()
    tracer.start_span(name, context, kind, attributes, start_time=ended - int(seconds * 1e9)).end(ended)
