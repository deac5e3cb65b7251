"""What an earlier release stored opens whole, and its paused threads finish."""

import json
from importlib.metadata import version
from pathlib import Path

import psycopg
import pytest

from tests.releases.store import FORM, PACKS, write
from tests.support.lighthouse import OFFLINE

HERE = Path(__file__).parent
PAUSED = ["needs_review", "under_review", "escalated", "blocked", "needs_fact"]


@pytest.fixture
def database(new_database, monkeypatch):
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", empty := new_database(migrated=False))
    return empty


@pytest.fixture
def run(clausegraph, database):
    def run(*arguments, status=0):
        done = clausegraph(*arguments)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout) if "json" in arguments else None

    return run


def statuses(report):
    return [item["status"] for item in report["clauses"] + report["requirements"]]


def restored(run, backup):
    run("restore", backup)
    reports = [run("report", each["id"], "--format", "json") for each in run("analyses", "--format", "json")]
    by_name = {Path(report["name"]).stem: report for report in reports}
    assert statuses(by_name["contract"]) == ["verified", *PAUSED]
    return by_name


def approve_all(run, analysis):
    for item in run("review", "list", "--analysis", analysis, "--format", "json"):
        run("review", "approve", analysis, item["id"], "--reason", "It may stand.")
    return run("report", analysis, "--format", "json")


def assert_finishes(run, before):
    analysis = before["analysis_id"]
    run("answer", analysis, "staffed=yes")
    after = approve_all(run, analysis)
    assert set(statuses(after)) == {"verified", "approved"}
    assert after["headline"].startswith("Incomplete") and [s["imported"] for s in after["sources"]] == [True, False]
    assert [item["result_hash"] for item in after["clauses"][:4]] == [i["result_hash"] for i in before["clauses"][:4]]
    assert run("history", analysis, "2", "--format", "json")[-1]["note"] == "approved"
    assert [ticket["id"] for ticket in run("tickets", "list", "--format", "json")] == [before["tickets"][0]["id"]]
    run("audit", "verify")


def assert_the_reading_is_kept(report):
    assert report["model"]["calls"] > 0
    assert (report["clauses"][0]["verdict"], report["clauses"][0]["basis"]) == ("non_compliant", "model")


def assert_the_portfolio_finishes(run, database, reports):
    with psycopg.connect(database) as connection:
        (portfolio,) = connection.execute("SELECT id FROM portfolios").fetchone()
    run("answer", portfolio, "staffed=no")
    north, south = (approve_all(run, reports[name]["analysis_id"]) for name in ("north", "south"))
    assert [item["verdict"] for item in north["requirements"]] == ["not_applicable", "absent"]
    assert [item["status"] for item in south["requirements"]] == ["verified", "approved"]
    assert north["complete"] and south["complete"]


def assert_the_form_is_inherited(run, folder):
    report = run("check", write(folder / "later.txt", FORM), *OFFLINE, "--format", "json", status=1)
    assert statuses(report) == ["approved", "rejected"]


def test_this_release_has_a_backup():
    assert (HERE / f"{version('clausegraph')}.zip").exists(), "tests/releases/store.py makes one"


@pytest.mark.parametrize("backup", sorted(HERE.glob("*.zip")), ids=lambda path: path.stem)
def test_a_stored_database_opens_and_finishes(backup, run, database, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAUSEGRAPH_PACKS", str(PACKS))
    reports = restored(run, backup)
    if backup.stem != "0.1.0":  # which had none of these
        assert_the_reading_is_kept(reports["model"])
        assert_the_portfolio_finishes(run, database, reports)
        assert_the_form_is_inherited(run, tmp_path)
    run("tickets", "resolve", reports["contract"]["tickets"][0]["id"], "--remedy", "skip")
    assert_finishes(run, reports["contract"])
    assert run("review", "list", "--format", "json") == []


def test_work_waits_for_a_pack_in_the_old_language_to_be_converted_and_none_is_lost(run, clausegraph, monkeypatch):
    monkeypatch.setenv("CLAUSEGRAPH_PACKS", str(HERE / "packs-0.1.0"))
    before = restored(run, HERE / "0.1.0.zip")["contract"]
    for arguments in (
        ("answer", before["analysis_id"], "staffed=no"),
        ("review", "approve", before["analysis_id"], "2", "--reason", "It may stand."),
        ("tickets", "resolve", before["tickets"][0]["id"], "--remedy", "skip"),
        ("worker", "--log-level", "warning"),
    ):
        done = clausegraph(*arguments)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
        assert "lighthouses.yaml:7: terms: " in done.stderr and '"Upgrading packs" in CHANGELOG.md' in done.stderr

    monkeypatch.setenv("CLAUSEGRAPH_PACKS", str(PACKS))
    run("resume")
    assert_finishes(run, before)
