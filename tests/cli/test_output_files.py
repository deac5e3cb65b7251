"""What `-o` may replace."""

import json
import resource

import pytest

from cli.commands.demo import SAMPLES

pytestmark = pytest.mark.usefixtures("database", "ecfr")

CONTRACT = (SAMPLES / "contract.md").read_text()


@pytest.fixture
def analysis(clausegraph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("in.txt", "prime.txt", "other.txt"):
        (tmp_path / name).write_text(f"{CONTRACT}\n\nThis is {name}.")
    return json.loads(clausegraph("check", "in.txt", "--prime", "prime.txt", "--format", "json").stdout)["analysis_id"]


def test_no_contract_is_replaced_without_force(clausegraph, analysis, tmp_path):
    (tmp_path / "in.txt").write_text(f"{CONTRACT}\n\nEdited since.")
    (tmp_path / "link.txt").symlink_to("other.txt")
    before = {path: path.read_bytes() for path in tmp_path.glob("*.txt")}
    attempts = [("report", analysis, "-o", path.name) for path in before]
    commands = [("check", "in.txt", "-o"), ("report", analysis, "-o"), ("audit", "export", "-o"), ("backup",)]
    for attempt in (*attempts, *((*command, "other.txt") for command in commands)):
        done = clausegraph(*attempt)
        assert (done.returncode, "--force" in done.stderr) == (2, True), attempt
    assert {path: path.read_bytes() for path in before} == before

    for command in commands:
        (tmp_path / "other.txt").write_text(CONTRACT)
        assert clausegraph(*command, "other.txt", "--force").returncode != 2
        assert (tmp_path / "other.txt").read_bytes() != CONTRACT.encode()


def test_a_report_is_replaced_until_someone_changes_copies_or_checks_it(clausegraph, analysis, tmp_path):
    def written(name):
        return clausegraph("report", analysis, "-o", name).returncode == 0

    report = tmp_path / "report.txt"
    report.touch(0o600)
    assert written("report.txt") and written(report)
    assert report.stat().st_mode & 0o777 == 0o600
    assert "the contract itself" in clausegraph("check", report, "-o", report).stderr
    (tmp_path / "copy.txt").write_bytes(report.read_bytes())
    report.write_text(f"{report.read_text()}My notes.")
    assert not written("copy.txt") and not written(report)


def test_a_write_that_fails_leaves_the_old_report_whole(clausegraph, analysis, tmp_path):
    command = ("report", analysis, "-o", "report.html")
    clausegraph(*command)
    before = set(tmp_path.iterdir()), (tmp_path / "report.html").read_bytes()
    done = clausegraph(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert (set(tmp_path.iterdir()), (tmp_path / "report.html").read_bytes()) == before


def test_a_pipe_is_written_to(clausegraph, analysis):
    done = clausegraph("report", analysis, "--format", "json", "-o", "/dev/stdout")
    assert json.loads(done.stdout)["analysis_id"] == analysis


@pytest.mark.parametrize(
    ("command", "name", "offered"),
    [("portfolio", "out.docx", ".txt, .json, .html or .xlsx"), ("flowdown", "out.html", ".txt, .json, .xlsx or .docx")],
)
def test_an_ending_that_a_command_cannot_write_is_refused_with_those_it_can(
    clausegraph, tmp_path, command, name, offered
):
    done = clausegraph(command, SAMPLES / "contract.md", "-o", tmp_path / name)
    assert (done.returncode, f"Use {offered}." in done.stderr) == (2, True), done.stderr
