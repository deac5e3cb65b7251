"""Running queued work from a command, until none of it is left."""

import asyncio
import gc
import os
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import ExitStack, asynccontextmanager
from typing import Any, TypeVar

import psycopg
import uvloop
from pydantic import SecretStr

from clausegraph.settings import Settings
from clausegraph.store.database import rows
from graph.processes import child_process
from graph.services import open_services
from runtime.services import Services

T = TypeVar("T")
Progress = Callable[[int], None]  # told how many items are still owed

_WORTH_A_PROCESS = 400  # items; fewer are done before another process has started
_GRACE = 0.5  # seconds that jobs in hand get after Ctrl-C
_PATIENCE = 20  # seconds of database failures with no progress


def run(main: Coroutine[Any, Any, T]) -> T:
    outcome: list[T] = []

    async def keep() -> None:
        # Not the task's result, because asyncio takes the repr of that on its way out, and a report's is huge.
        outcome.append(await main)

    # Threads make many short-lived objects, which the default keeps rescanning. Only a full pass frees a finished job.
    gc.set_threshold(50_000, 8, 2)
    gc.freeze()  # what starting up made stays to the end
    uvloop.run(keep())
    return outcome[0]


async def owed(services: Services, analyses: Sequence[str] | None) -> int:
    (found,) = await rows(services.pool, "jobs.owed", analyses=analyses and list(analyses))
    return int(found["count"])


async def wait_for(services: Services, analyses: Sequence[str] | None, progress: Progress | None = None) -> None:
    """Return once every thread of these analyses, or of all, has finished or paused. Some worker must be running."""
    while left := await owed(services, analyses):
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError  # on Python 3.11, the wait for a pooled connection can swallow it
        if progress:
            progress(left)
        await asyncio.sleep(0.25 if left > _WORTH_A_PROCESS else 0.02)


async def drain(services: Services, analyses: Sequence[str] | None = None, progress: Progress | None = None) -> None:
    """Run workers, one a core if the work is large, until `wait_for` returns."""
    if not (left := await owed(services, analyses)):
        return
    extra = min((services.settings.workers or os.cpu_count() or 1) - 1, left // _WORTH_A_PROCESS)
    # A second job computes while the first commits. But with one each, workers on one analysis finish together.
    at_once = 4 if not analyses else 1 if extra and len(analyses) == 1 else 2
    settings = services.settings.model_copy(update={"database_url": SecretStr(services.conninfo)})
    from graph.worker import work  # slow to import, and many commands find nothing to run

    gc.freeze()
    with ExitStack() as helpers:
        for _ in range(0 if settings.model else extra):
            helpers.enter_context(child_process(_help, settings, analyses, at_once, gc.get_threshold()))
        patience = _Patience(progress)
        working = work(services, analyses, at_once=at_once, grace=_GRACE, on_failure=patience.failed)
        await until_one_ends(working, patience.wait(services, analyses))


class _Patience:
    """Rides out a database restart, and gives up on a database that stays down or full."""

    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._left = 0
        self._failing_since: float | None = None
        self._failure: Exception | None = None

    def failed(self, error: Exception) -> None:
        self._failing_since = self._failing_since or time.monotonic()
        if time.monotonic() - self._failing_since > _PATIENCE:
            self._failure = error

    async def wait(self, services: Services, analyses: Sequence[str] | None) -> None:
        while not self._failure:
            try:
                return await wait_for(services, analyses, self._seen)
            except psycopg.OperationalError as error:
                self.failed(error)
                await asyncio.sleep(0.2)
        raise psycopg.OperationalError(f"{self._failure.__cause__ or self._failure}")

    def _seen(self, left: int) -> None:
        if left != self._left:
            self._left, self._failing_since, self._failure = left, None, None
        if self._failure:
            raise psycopg.OperationalError(str(self._failure))
        if self._progress:
            self._progress(left)


def _help(settings: Settings, analyses: Sequence[str] | None, at_once: int, thresholds: Sequence[int]) -> None:
    """A further worker. It may be killed: all that it did is committed, and the reaper frees whatever it held."""
    from graph.worker import work

    async def main() -> None:
        gc.set_threshold(*thresholds)
        async with open_services(settings) as services:
            await work(services, analyses, at_once=at_once, grace=_GRACE)

    run(main())


@asynccontextmanager
async def in_background(*jobs: Coroutine[Any, Any, object]) -> AsyncIterator[list[asyncio.Task[object]]]:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield tasks
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def until_one_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    """Then cancel the others, and raise what it raised."""
    async with in_background(*jobs) as tasks:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
