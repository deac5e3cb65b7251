"""The procrastinate worker, with the reaper that it needs and a restart after any database failure."""

import asyncio
import logging
from collections.abc import Callable, Sequence

import psycopg
from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from psycopg.rows import dict_row

from clausegraph.store.database import Connection, Pool, rows
from clausegraph.store.writer import Superseded
from graph.job import run_job
from nodes.services import Services

logger = logging.getLogger(__name__)

_PAUSE = 0.5  # seconds between sweeps, and before work that failed is tried again
_FAILURES = (psycopg.OperationalError, ConnectorException)


async def work(
    services: Services,
    analyses: Sequence[str] | None = None,
    *,
    grace: float = 30,
    on_failure: Callable[[Exception], None] | None = None,
) -> None:
    """Run the jobs of these analyses, or of all, until cancelled. Jobs in hand then get `grace` seconds."""

    def failed(error: Exception) -> None:
        logger.warning("The database failed (%s); trying again.", type(error).__name__)
        if on_failure:
            on_failure(error)

    while True:
        try:
            await _session(services, analyses, grace, failed)
        except _FAILURES as error:
            failed(error)
        task = asyncio.current_task()
        if task and task.cancelling():  # a failure on the way out must not undo the cancellation
            raise asyncio.CancelledError
        await asyncio.sleep(_PAUSE)


async def _session(
    services: Services, analyses: Sequence[str] | None, grace: float, failed: Callable[[Exception], None]
) -> None:
    async def run_threads(context: JobContext, analysis_id: str) -> None:
        try:
            await run_job(services, analysis_id, context.job.id or 0)
        except Superseded:
            logger.info("Another worker took the job over.", extra={"analysis_id": analysis_id})
        except psycopg.OperationalError as error:
            failed(error)
            await asyncio.sleep(_PAUSE)

    silence = services.settings.worker_timeout
    async with await Connection.connect(services.conninfo, autocommit=True, row_factory=dict_row) as keeper:
        app = App(connector=PsycopgConnector())
        app.job_manager = _Manager(app, services.pool, keeper)
        app.task(name="run_threads", pass_context=True)(run_threads)
        async with app.open_async(services.pool):
            worker = app.run_worker_async(
                queues=analyses,  # type: ignore[arg-type]  # None means every queue
                # A second job computes while the first commits. A model leaves time for more.
                concurrency=8 if services.settings.model else 2 if analyses else 4,
                fetch_job_polling_interval=1,
                update_heartbeat_interval=silence / 6,
                stalled_worker_timeout=silence * 10,
                shutdown_graceful_timeout=grace,
                install_signal_handlers=False,
            )
            tasks = [asyncio.create_task(_sweep(keeper, silence)), asyncio.create_task(worker)]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)


async def _sweep(keeper: Connection, silence: float) -> None:
    while True:
        await rows(keeper, "jobs.reap", silence=silence)
        await rows(keeper, "jobs.dispatch")
        await asyncio.sleep(_PAUSE)


class _Manager(JobManager):
    """Ties a worker's claim on its jobs to one connection, the keeper: when that ends, the claim does."""

    def __init__(self, app: App, pool: Pool, keeper: Connection) -> None:
        super().__init__(app.connector)
        self._pool = pool
        self._keeper = keeper

    async def register_worker(self) -> int:
        worker_id = await super().register_worker()
        await rows(self._keeper, "jobs.hold_worker", worker_id=worker_id)
        return worker_id

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        """A job is never run twice. Whatever it left undone is dispatched as a new one."""
        try:
            await rows(self._pool, "jobs.finish", job_id=job.id)
        except psycopg.OperationalError:
            await self._keeper.close()
