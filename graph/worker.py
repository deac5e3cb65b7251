"""The procrastinate worker, with its heartbeat and a restart after any database failure."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence

import psycopg
from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager

from clausegraph.store.database import Pool, row, rows
from clausegraph.store.writer import Superseded
from graph.drain import until_one_ends
from graph.heartbeat import Heartbeat
from graph.job import run_job
from runtime.services import Services

logger = logging.getLogger(__name__)

_PAUSE = 0.5  # seconds before work that failed is tried again
_SMALL = -5  # the lowest priority of small work, which is under 100 kB; see dispatch()
# A key is violated by a worker that was frozen for so long that another struck it off.
_FAILURES = (psycopg.OperationalError, psycopg.errors.ForeignKeyViolation, ConnectorException)


async def work(
    services: Services,
    analyses: Sequence[str] | None = None,
    *,
    grace: float = 30,
    at_once: int = 4,
    small_only: bool = False,
    on_beat: Callable[[], None] | None = None,
    on_failure: Callable[[Exception], None] | None = None,
) -> None:
    """Run the jobs of these analyses, or of all, until cancelled. Jobs in hand then get `grace` seconds."""
    _ = services.packs  # a bad pack is refused here, with its file and line; in a job it would only be a crash ticket

    def failed(error: Exception) -> None:
        logger.warning("The database failed (%s); trying again.", type(error).__name__)
        if on_failure:
            on_failure(error)

    while True:
        heartbeat = Heartbeat(services.conninfo, services.settings.worker_timeout, on_beat)
        try:
            await _session(services, heartbeat, analyses, at_once, small_only, grace, failed)
        except _FAILURES as error:
            failed(error)
        finally:
            heartbeat.release()
        task = asyncio.current_task()
        if task and task.cancelling():  # a failure on the way out must not undo the cancellation
            raise asyncio.CancelledError
        await asyncio.sleep(_PAUSE)


async def _session(
    services: Services,
    heartbeat: Heartbeat,
    analyses: Sequence[str] | None,
    at_once: int,
    small_only: bool,
    grace: float,
    failed: Callable[[Exception], None],
) -> None:
    async def run_threads(context: JobContext, analysis_id: str) -> None:
        try:
            with services.recent.job_of(analysis_id):
                await run_job(services, analysis_id, context.job.id or 0)
        except Superseded:
            logger.info("Another worker took the job over.", extra={"analysis_id": analysis_id})
        except psycopg.OperationalError as error:
            failed(error)
            await asyncio.sleep(_PAUSE)

    app = App(connector=PsycopgConnector())
    app.job_manager = _Manager(app, services.pool, heartbeat, small_only)
    app.task(name="run_threads", pass_context=True)(run_threads)
    async with app.open_async(services.pool):
        worker = app.run_worker_async(
            queues=analyses,  # type: ignore[arg-type]  # None means every queue
            concurrency=8 if services.settings.model else at_once,  # a model leaves time for more jobs
            fetch_job_polling_interval=1,
            stalled_worker_timeout=services.settings.worker_timeout * 10,
            shutdown_graceful_timeout=grace,
            install_signal_handlers=False,
        )
        await until_one_ends(heartbeat.ended(), worker)


class _Manager(JobManager):
    def __init__(self, app: App, pool: Pool, heartbeat: Heartbeat, small_only: bool) -> None:
        super().__init__(app.connector)
        self._pool = pool
        self._heartbeat = heartbeat
        self._small_only = small_only

    async def register_worker(self) -> int:
        return await self._heartbeat.register()

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:
        wanted = {"queues": list(queues) if queues else None, "small": _SMALL, "small_only": self._small_only}
        taken = await row(self._pool, "jobs.take", worker_id=worker_id, **wanted)
        return Job.from_row(taken) if taken else None

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        """A job is never run twice. Whatever it left undone is dispatched as a new one."""
        try:
            await rows(self._pool, "jobs.finish", job_id=job.id)
        except psycopg.OperationalError:
            self._heartbeat.release()
