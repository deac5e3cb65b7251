"""Workers that run until told to stop: in this process, or in processes of their own beside a server."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic import SecretStr

from api.logs import start_logging
from api.telemetry import NodeTimes, tracing
from clausegraph.errors import BadInput, ClausegraphError
from clausegraph.settings import Settings
from graph.drain import run, until_one_ends
from graph.services import open_services
from runtime.services import Services

logger = logging.getLogger(__name__)

GRACE = 30  # seconds that work in hand gets after a signal
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


async def work_until_stopped(services: Services, heartbeat: Path | None = None, *, small_only: bool = False) -> None:
    """On SIGTERM or Ctrl-C, take no new job and finish those in hand."""
    stop = asyncio.Event()
    for number in STOP_SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    from graph.worker import work  # slow to import, so only after a signal has become harmless

    gc.freeze()
    with tracing("clausegraph-worker") as tracer:
        times = NodeTimes(services.pool, tracer)
        services.on_node = times.observe
        logger.info("The worker has started, with the packs %s.", ", ".join(services.packs))
        on_beat = partial(_touch, heartbeat) if heartbeat else None
        working = work(services, grace=GRACE, small_only=small_only, on_beat=on_beat)
        try:
            await until_one_ends(working, times.keep_saving(), stop.wait())
        finally:
            await times.save()
    logger.info("The worker has stopped.")


def _touch(path: Path) -> None:
    try:
        path.touch()
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Choose another --heartbeat.") from None


def worker_processes(services: Services, count: int, log_level: str) -> list[Coroutine[None, None, None]]:
    """Checking is CPU-bound, and would starve requests if it shared their event loop.

    For the same reason one more process takes only small work, however long a large contract holds the others.
    """
    settings = services.settings.model_copy(update={"database_url": SecretStr(services.conninfo)})
    kinds = [*[False] * count, True] if count else []
    return [_supervise(settings, log_level, small_only) for small_only in kinds]


async def _supervise(settings: Settings, log_level: str, small_only: bool) -> None:
    spawn = multiprocessing.get_context("spawn")
    while True:
        child = spawn.Process(target=_child, args=(settings, log_level, small_only), daemon=True)
        child.start()
        try:
            while child.is_alive():
                await asyncio.sleep(1)
        finally:
            child.terminate()
            await asyncio.to_thread(child.join, GRACE + 5)
            child.kill()
        logger.error("A worker ended with status %s; starting another.", child.exitcode)


def _child(settings: Settings, log_level: str, small_only: bool) -> None:
    async def main() -> None:
        if parent := multiprocessing.parent_process():
            asyncio.get_running_loop().add_reader(parent.sentinel, os._exit, 0)
        async with open_services(settings) as services:
            await work_until_stopped(services, small_only=small_only)

    start_logging(log_level)
    with suppress(KeyboardInterrupt):
        try:
            run(main())
        except ClausegraphError as error:
            logger.error("%s", error)
        except Exception:  # a bare traceback could quote a contract
            logger.exception("The worker failed.")
