"""Runs the command, with a check that holds the event loop while a file exists: `stalling.py ARGUMENT...`."""

import os
import time
from pathlib import Path

from cli.main import main
from graph.job import _Job

GATE = Path(os.environ["STALL_GATE"])
_run = _Job.run


async def stalling(job, thread):
    while thread.subject.id == "slow" and GATE.exists():
        GATE.with_suffix(".reached").touch()
        time.sleep(0.02)
    await _run(job, thread)


_Job.run = stalling  # in worker processes too, which import this file again

if __name__ == "__main__":
    main()
