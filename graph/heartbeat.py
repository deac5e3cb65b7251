"""A worker's claim on its jobs, its heartbeat and the reaper: in a thread, since a rule may hold the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future

import psycopg

from clausegraph.store.database import statement

_PAUSE = 0.5  # seconds between sweeps


class Heartbeat:
    """The claim is a lock on this thread's connection: when that ends, the claim does."""

    def __init__(self, conninfo: str, silence: float, on_beat: Callable[[], None] | None) -> None:
        self._conninfo = conninfo
        self._silence = silence
        self._on_beat = on_beat
        self._released = threading.Event()
        self._registered: Future[int] = Future()
        self._ended: Future[None] = Future()
        for future in (self._registered, self._ended):
            future.set_running_or_notify_cancel()  # whoever stops waiting for one cannot then cancel it

    async def register(self) -> int:
        """Start, and return the worker's id."""
        threading.Thread(target=self._run, name="heartbeat", daemon=True).start()
        return await asyncio.wrap_future(self._registered)

    async def ended(self) -> None:
        """Return once the claim is released, or raise what ended it."""
        await asyncio.wrap_future(self._ended)

    def release(self) -> None:
        self._released.set()

    def _run(self) -> None:
        try:
            with psycopg.connect(self._conninfo, autocommit=True) as connection:
                ((worker_id, _),) = connection.execute(statement("jobs.register"), {})
                self._registered.set_result(worker_id)
                while not self._released.is_set():
                    for name in ("jobs.beat", "jobs.reap", "jobs.dispatch"):
                        connection.execute(statement(name), {"worker_id": worker_id, "silence": self._silence})
                    if self._on_beat:
                        self._on_beat()
                    self._released.wait(min(_PAUSE, self._silence / 6))
        except Exception as error:
            (self._ended if self._registered.done() else self._registered).set_exception(error)
        else:
            self._ended.set_result(None)
