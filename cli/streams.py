"""Standard output and error that neither cut a report short nor end in a traceback."""

import io
import signal
import sys
from typing import TYPE_CHECKING, TextIO

from clausegraph.errors import Unavailable

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def guard_streams() -> None:
    """Always buffered: under PYTHONUNBUFFERED, a write to a pipe that a signal cuts short is left unfinished."""
    if sys.stdout:
        sys.stdout = _reopened(sys.stdout, is_vital=True)
    if sys.stderr:
        sys.stderr = _reopened(sys.stderr, is_vital=False)


def _reopened(stream: TextIO, is_vital: bool) -> TextIO:
    raw = _Stream(stream.fileno(), "w", closefd=False)
    raw.is_vital = is_vital
    return io.TextIOWrapper(io.BufferedWriter(raw), stream.encoding, stream.errors, line_buffering=True)


class _Stream(io.FileIO):
    """Drops what cannot be written. A vital one's failure ends the command, with a status that no outcome has."""

    is_vital: bool

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not self.is_vital:
                return memoryview(data).nbytes
            self.is_vital = False  # the rest of the buffer is dropped on the way out
            if isinstance(error, BrokenPipeError):
                sys.exit(128 + signal.SIGPIPE)
            raise Unavailable(f"Cannot write the output: {error.strerror}. Send it elsewhere.") from None
