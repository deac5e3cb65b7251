"""The `clausegraph` command: gathers the subcommands, guards their output and turns errors into exit codes."""

import gc
import io
import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import TYPE_CHECKING

import click

from clausegraph.errors import ClausegraphError, Unavailable
from cli import commands

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def build() -> click.Group:
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        import_module(module.name)
    return commands.root


def main() -> None:
    gc.set_threshold(1_000_000)  # starting up makes many objects and next to no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin on the workers' cores
    _guard_streams()
    try:
        sys.exit(_run())
    except click.ClickException as error:
        _fail(f"{error.format_message()} See --help.", 2)
    except ClausegraphError as error:
        _fail(str(error), 2)
    except click.Abort:
        _fail("Interrupted. Nothing is lost: `clausegraph resume` finishes the work.", 130)
    finally:
        gc.freeze()  # or Python would spend up to seconds freeing objects one by one on its way out


def _run() -> int | None:
    try:
        status: int | None = build().main(prog_name="clausegraph", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    return status


def _fail(message: str, status: int) -> None:
    click.echo(f"clausegraph: {' '.join(message.split())}", err=True)
    sys.exit(status)


def _guard_streams() -> None:
    """Always buffered: under PYTHONUNBUFFERED, a write to a pipe that a signal cuts short is left unfinished."""
    for name in ("stdout", "stderr"):
        if old := getattr(sys, name):
            raw = _Stream(old.fileno(), "w", closefd=False)
            raw.is_vital = name == "stdout"
            setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(raw), old.encoding, old.errors, line_buffering=True))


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
