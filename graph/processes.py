"""Reading files in a process of its own: it is CPU-bound, and a PDF library may crash on a damaged file."""

from collections.abc import Callable
from typing import TypeVar

import anyio
from anyio import to_process

from clausegraph.errors import BadInput

T = TypeVar("T")

_MINUTES = 30  # long enough to OCR a few hundred pages


async def in_subprocess(read: Callable[[], T]) -> T:
    try:
        with anyio.fail_after(_MINUTES * 60):
            return await to_process.run_sync(read, cancellable=True)
    except TimeoutError:
        raise BadInput(
            f"The files were not read in {_MINUTES} minutes. Split them and check each part.", "file"
        ) from None
    except anyio.BrokenWorkerProcess:
        raise BadInput("Reading the files stopped the reader. Save them afresh and try again.", "file") from None
