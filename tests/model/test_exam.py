"""`clausegraph model test`."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.model import fault, model_server, reader


def examinee(request):
    planted = ["its insurer has closed", "a reference stock", "cross it with", "does not include spoilage"]
    planted += ["shall encourage its", "an entry fee of"]
    return reader(*(fault(words, "The contract must") for words in planted))(request)


@pytest.fixture
def sit(clausegraph, monkeypatch):
    def sit(script, delay=0.0):
        with model_server(script, delay) as server:
            for name, value in (server.environment | {"CLAUSEGRAPH_MODEL_CONCURRENCY": "1"}).items():
                monkeypatch.setenv(name, value)
            return clausegraph("model", "test"), len(server.chats)

    return sit


@pytest.mark.parametrize(
    ("script", "status", "said"),
    [
        (examinee, 0, ["6 of 6", "0 of 15 sound", "0 of 6 first answers", "Fit, as it is set"]),
        (
            lambda r: examinee(r) if len(r.labels("Q")) < 2 else "Too much!",
            0,
            ["Fit, with CLAUSEGRAPH_MODEL_QUESTIONS=1"],
        ),
        (reader(), 1, ["Faults called fine   3 of 3", "Not fit"]),
    ],
)
def test_it_says_whether_the_model_is_fit(sit, script, status, said):
    done, _ = sit(script)
    assert done.returncode == status and all(words in done.stdout for words in said), done.stdout + done.stderr


def test_it_stops_as_soon_as_the_answers_are_of_no_use(sit):
    """The script is a server that drops the start of a long request, and fills in the schema all the same."""
    done, calls = sit(lambda request: examinee(request) | {"check": "yes"}, delay=0.5)
    assert (done.returncode, done.stdout.count("Stopped early"), done.stderr) == (1, 2, "")
    assert "Not fit" in done.stdout and calls < 10


def test_a_killed_examination_leaves_no_server_and_no_folder():
    with tempfile.TemporaryDirectory() as folder, model_server(examinee, 1.0) as server:
        Path(folder).chmod(0o711)
        command = [Path(sys.executable).with_name("clausegraph"), "model", "test"]
        settings = os.environ | server.environment | {"TMPDIR": folder}
        with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, start_new_session=True) as process:
            while not server.log and process.poll() is None:
                time.sleep(0.05)
            (pid_file,) = Path(folder).glob("*/postgres/data/postmaster.pid")
            postgres = psutil.Process(int(pid_file.read_text().split()[0]))
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()
        assert not list(Path(folder).glob("clausegraph-scratch-*"))
        with suppress(psutil.NoSuchProcess):
            while postgres.status() != psutil.STATUS_ZOMBIE:  # the server's parent is init, which reaps it at leisure
                assert time.time() < postgres.create_time() + 60
                time.sleep(0.05)
