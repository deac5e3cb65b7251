"""Writing a file that the user named, without losing one that is there."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import file_digest, sha256
from pathlib import Path
from typing import BinaryIO

import click

from clausegraph.errors import BadInput

force_option = click.option("--force", is_flag=True, help="Replace the file, whatever it holds.")


@dataclass(frozen=True)
class Target:
    path: Path
    force: bool = False

    def check(self) -> None:
        """Refuse a place that cannot be written, or where something would be lost. Call it before long work."""
        with self._explained():
            if self.path.is_dir() or not self.path.parent.is_dir():
                raise BadInput(f"Cannot write to {self.path}. Name a file in a folder that exists.")
            if self.path.exists() and self.path.stat().st_size and not self.force and not self._is_as_written():
                raise BadInput(
                    f"{self.path} already exists, and only an unchanged report from this installation is overwritten "
                    "unasked. Choose another name, or add --force."
                )

    def write(self, content: bytes) -> None:
        """Write what can be made again. A later command may replace it, for as long as nobody changes it."""
        with self.open() as stream:
            stream.write(content)
        with suppress(OSError):  # without a receipt, replacing the file takes --force
            receipt = self._receipt()
            receipt.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            receipt.write_bytes(sha256(content).digest())

    @contextmanager
    def open(self, *, private: bool = False) -> Iterator[BinaryIO]:
        """The file gets its name only once it is whole. Only its owner can read a private one."""
        self.check()
        with self._explained():
            final = self.path.resolve()
            if self.path.exists() and not final.is_file():  # a pipe or a device
                with self.path.open("wb") as stream:
                    yield stream
                return
            with tempfile.TemporaryDirectory(dir=final.parent, prefix=".clausegraph-") as folder:
                unfinished = Path(folder, "unfinished")
                unfinished.touch(0o600 if private else 0o666)
                with unfinished.open("wb") as stream:
                    yield stream
                    stream.flush()
                    os.fsync(stream)
                self.check()
                if final.exists() and not private:
                    shutil.copymode(final, unfinished)
                unfinished.replace(final)

    def _is_as_written(self) -> bool:
        with suppress(OSError), self.path.open("rb") as stream:
            return self._receipt().read_bytes() == file_digest(stream, "sha256").digest()
        return False

    def _receipt(self) -> Path:
        """Holds the hash of what was last written to this path, and is named by the path's hash."""
        from clausegraph.settings import load_settings

        return load_settings().home.expanduser() / "written" / sha256(bytes(self.path.resolve())).hexdigest()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadInput(f"Cannot write {self.path}: {error.strerror}. Choose another place.") from None


def deliver(content: bytes, target: Target | None, note: str) -> None:
    """To standard output; or to the file, saying so. `note` follows the file's name."""
    if target:
        target.write(content)
        click.echo(f"Wrote {target.path}{note}.", err=True)
    else:
        click.echo(content, nl=False)
