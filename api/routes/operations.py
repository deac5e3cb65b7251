"""Health, readiness and Prometheus metrics."""

import asyncio
from collections.abc import Iterable
from itertools import accumulate
from types import SimpleNamespace

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString
from psycopg.errors import UndefinedTable
from psycopg.rows import DictRow
from pydantic import BaseModel

from api.callers import Wired
from api.problems import Problem
from api.routes import api_router
from api.telemetry import BOUNDS
from clausegraph.domain.base import by_key
from clausegraph.errors import Unavailable
from clausegraph.store import listings
from clausegraph.store.database import rows
from clausegraph.store.migrate import known_migrations

probes = APIRouter(tags=["Operations"])
router = api_router("Operations")

_PATIENCE = 2  # seconds; a probe gives up soon after
_GAUGES = {
    "due": ("clausegraph_queue_depth", "Threads that a worker has yet to run"),
    "oldest_pause": ("clausegraph_oldest_pause_seconds", "Age of the longest wait for a reviewer, a fact or a ticket"),
    "open_tickets": ("clausegraph_open_tickets", "Open tickets"),
    "workers": ("clausegraph_workers", "Workers that were heard from lately"),
}


class Health(BaseModel):
    status: str = "ok"


@probes.get("/health")
async def health() -> Health:
    """The process is alive."""
    return Health()


@probes.get("/health/ready", responses={503: {"model": Problem}})
async def ready(services: Wired) -> Health:
    """The database answers, and its migrations are exactly this release's."""
    try:
        async with asyncio.timeout(_PATIENCE):
            applied = {entry["name"] for entry in await rows(services.pool, "metrics.migrations")}
    except UndefinedTable:
        applied = set()
    if applied != set(known_migrations()):
        raise Unavailable("The database's migrations are not this release's. Run `clausegraph migrate`, or upgrade.")
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request, services: Wired) -> Response:
    """Prometheus metrics. All but the request times cover every process on the database."""
    pool = services.pool
    (gauges,) = await rows(pool, "metrics.gauges", silence=services.settings.worker_timeout)
    paused = GaugeMetricFamily("clausegraph_paused_threads", "Threads that wait for a person", labels=["reason"])
    standings = await listings.standings(pool)
    for reason in ("in_review", "needs_fact", "blocked"):
        paused.add_metric([reason], standings[reason])
    families = (
        *(GaugeMetricFamily(*described, value=gauges[key]) for key, described in _GAUGES.items()),
        paused,
        _node_histogram(await rows(pool, "metrics.node_times")),
        *request.app.state.durations.collect(),
    )
    content = generate_latest(SimpleNamespace(collect=lambda: families))
    return Response(content, media_type="text/plain; version=0.0.4; charset=utf-8")


def _node_histogram(found: Iterable[DictRow]) -> Metric:
    family = HistogramMetricFamily("clausegraph_node_seconds", "Time in each node of the graph", labels=["node"])
    for node, entries in sorted(by_key((entry["node"], entry) for entry in found).items()):
        runs = {entry["bound"]: entry["runs"] for entry in entries}
        buckets = zip(map(floatToGoString, BOUNDS), accumulate(runs.get(bound, 0) for bound in BOUNDS), strict=True)
        family.add_metric([node], list(buckets), sum(entry["seconds"] for entry in entries))
    return family
