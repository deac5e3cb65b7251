"""Work in other processes: it is CPU-bound, and a PDF library may crash on a damaged file."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from clausegraph.errors import BadInput

T = TypeVar("T")

_MINUTES = 30  # long enough to OCR a few hundred pages
_CRASHED = "Reading the files stopped the reader. Save them afresh and try again."


async def in_subprocess(read: Callable[[], T]) -> T:
    """Read files in one of a pool of processes."""
    import anyio.to_process

    try:
        with anyio.fail_after(_MINUTES * 60):
            return await anyio.to_process.run_sync(read, cancellable=True)
    except TimeoutError:
        raise BadInput(
            f"The files were not read in {_MINUTES} minutes. Split them and check each part.", "file"
        ) from None
    except anyio.BrokenWorkerProcess:
        raise BadInput(_CRASHED, "file") from None


def read_during(read: Callable[[], T], meanwhile: Callable[[], object]) -> T:
    """Read files on another core, where a process is quick to start, while this one does something else."""
    if not _can_fork():
        return read()
    receiver, sender = multiprocessing.Pipe(duplex=False)
    with receiver, child_process(_send, read, sender):
        sender.close()
        meanwhile()
        try:
            outcome: T | Exception = receiver.recv()
        except EOFError:
            raise BadInput(_CRASHED, "file") from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


@contextmanager
def child_process(work: Callable[..., None], *arguments: object) -> Iterator[None]:
    """It is killed on leaving, and ends by itself if this process does."""
    start = multiprocessing.get_context("fork").Process if _can_fork() else multiprocessing.get_context("spawn").Process
    child = start(target=_run_child, args=(work, *arguments), daemon=True)
    # Inherited, so that Ctrl-C is the parent's alone even while the child is still importing.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    child.start()
    signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        child.kill()
        child.join()


def _can_fork() -> bool:
    """A forked process need import nothing again. It is unsafe on macOS, and beside other threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def _run_child(work: Callable[..., None], *arguments: object) -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
    with suppress(Exception):  # a traceback could quote a contract, and the parent learns of the failure anyway
        work(*arguments)


def _send(read: Callable[[], object], sender: Connection) -> None:
    try:
        outcome = read()
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not cross the pipe
        outcome = error
    sender.send(outcome)
