import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cli.commands.demo import SAMPLES
from tests.support.lighthouse import BOILERPLATE, FINE, GARBLED, LATE, PART, write_list


@pytest.fixture
def contract(tmp_path):
    return lambda *texts: write_list(tmp_path / "list.jsonl", [{"id": f"c{n}", "text": t} for n, t in enumerate(texts)])


def test_the_demo_shows_an_outage_a_decision_and_a_conflict_apart_from_the_users_data(
    clausegraph, monkeypatch, tmp_path
):
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", "postgresql://127.0.0.1:1/mine")
    done = clausegraph("demo")
    assert (done.returncode, done.stderr) == (0, "")
    for shown in ("open", "rejected", "no later than 10 calendar days"):
        assert shown in " ".join(done.stdout.split())
    assert not list(tmp_path.iterdir())


def test_commands_that_the_mirror_can_answer_do_not_import_mcp(clausegraph, database, ecfr, contract, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    check = ("check", contract(FINE), "--scope", PART)
    runs = [clausegraph(*check), clausegraph(*check), clausegraph("ask", "lamp failure")]
    assert [(run.returncode, " mcp.types\n" in run.stderr) for run in runs] == [(0, True), (0, False), (0, False)]


def test_a_pause_is_decided_from_a_new_process(clausegraph, database, ecfr, contract):
    done = clausegraph("check", contract(FINE, GARBLED), "--scope", PART, "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["complete"], report["as_of"]) == (3, False, ecfr.latest)
    (waiting,) = json.loads(clausegraph("review", "list", "--format", "json").stdout)
    item = (report["analysis_id"], waiting["id"])
    assert waiting["result_hash"] in clausegraph("review", "show", *item).stdout

    decision = ("review", "approve", *item, "--reason", "Either is in time.", "--expect")
    assert clausegraph(*decision, "stale").returncode == 2
    assert clausegraph(*decision, waiting["result_hash"]).returncode == 0
    assert json.loads(clausegraph("history", *item, "--format", "json").stdout)[-1]["note"] == "approved"
    (listed,) = json.loads(clausegraph("analyses", "--format", "json").stdout)
    assert (listed["id"], listed["complete"]) == (report["analysis_id"], True)


@pytest.mark.parametrize(
    ("text", "scope", "status", "shown"),
    [(FINE, True, 0, PART), (LATE, True, 1, "10 calendar days"), (BOILERPLATE, False, 3, "nothing was checked")],
)
def test_the_exit_code_tells_the_outcome(clausegraph, database, ecfr, contract, text, scope, status, shown):
    done = clausegraph("check", contract(text), *(["--scope", PART] if scope else []))
    assert done.returncode == status
    assert shown.lower() in " ".join(done.stdout.lower().split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.md"], "absent.md"),
        (["empty.txt"], "empty"),
        (["binary.txt"], "binary.txt"),
        (["good.md", "--as-of", "01/02/2024"], "--as-of"),
        (["good.md", "--as-of", "2999-01-01"], "future"),
        (["good.md", "--as-of", "2015-01-01"], "starts at 2017"),
        (["good.md", "--scope", "chapter eleven"], "chapter eleven"),
        (["good.md", "--pack", "nope"], "nope"),
        (["good.md", "--fact", "value"], "KEY=VALUE"),
        (["good.md", "-o", "good.md"], "overwritten"),
        (["good.md", "-o", "absent/report.html"], "folder"),
    ],
)
def test_bad_input_gets_one_line_and_stores_nothing(clausegraph, tmp_path, arguments, cause):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 8)
    (tmp_path / "good.md").write_bytes((SAMPLES / "contract.md").read_bytes())
    done = clausegraph("check", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert not (tmp_path / "data home").exists()


@pytest.mark.parametrize("url", ["postgresql://user:secret@127.0.0.1:1/none", "secret nonsense"])
def test_an_unusable_database_fails_at_once_with_no_fallback(clausegraph, monkeypatch, tmp_path, url):
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", url)
    done = clausegraph("analyses")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "CLAUSEGRAPH_DATABASE_URL" in done.stderr and "secret" not in done.stderr
    assert not (tmp_path / "data home").exists()


def test_output_is_whole_although_the_process_is_stopped_in_mid_write(contract, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    command = [Path(sys.executable).with_name("clausegraph"), "clauses", contract(*[FINE] * 2000), "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        start = process.stdout.read(1)
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        process.send_signal(signal.SIGCONT)
        assert len(json.loads(start + process.stdout.read())["clauses"]) == 2000


@pytest.mark.parametrize("arguments", [("clauses", SAMPLES / "contract.md"), ("audit", "export"), ()])
def test_output_that_cannot_be_written_has_a_status_of_its_own(database, arguments):
    def ending(output):
        command = [Path(sys.executable).with_name("clausegraph"), *arguments]
        done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
        return done.returncode, done.stderr

    reader, writer = os.pipe()
    os.close(reader)
    full = "clausegraph: Cannot write the output: No space left on device. Send it elsewhere.\n"
    with os.fdopen(writer, "w") as pipe, Path("/dev/full").open("w") as disk:
        assert (ending(pipe), ending(disk)) == ((141, ""), (2, full))
