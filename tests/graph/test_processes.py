"""Reading in a forked process. Each case runs in a fresh interpreter, since pytest's own may have threads."""

import subprocess
import sys

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

PRELUDE = """
import os, time
from clausegraph.errors import BadInput, TooLarge
from graph.processes import read_during
def refuse(): raise TooLarge("Too long.", "file")
def linger(): print(os.getpid(), flush=True); time.sleep(600)
try: print(read_during({}, int))
except BadInput as error: print(error.code, error.field, error)
"""


@pytest.mark.parametrize(
    ("read", "printed"),
    [
        ("lambda parent=os.getpid(): os.getppid() == parent", "True"),
        ("refuse", "too_large file Too long."),
        ("lambda: os.kill(os.getpid(), 9)", "bad_input file Reading the files stopped the reader."),
    ],
)
def test_the_readers_answer_refusal_or_death_reaches_the_command(read, printed):
    done = subprocess.run([sys.executable, "-c", PRELUDE.format(read)], capture_output=True, text=True, timeout=60)
    assert done.stdout.startswith(printed) and not done.stderr


def test_the_reader_ends_when_the_command_is_killed():
    with subprocess.Popen([sys.executable, "-c", PRELUDE.format("linger")], stdout=subprocess.PIPE) as command:
        reader = psutil.Process(int(command.stdout.readline()))
        assert reader.ppid() == command.pid
        command.kill()
        assert command.communicate(timeout=60)[0] == b""  # the pipe closes only once the reader has gone too
