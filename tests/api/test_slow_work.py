"""However long a rule holds a worker, its work is not taken away, and small work does not wait for it."""

import json
import sys
from pathlib import Path

import pytest

from tests.api.rig import OFFLINE, open_site, until
from tests.support.lighthouse import FINE


@pytest.fixture
def gate(tmp_path):
    (gate := tmp_path / "gate").touch()
    return gate


@pytest.fixture
def site(database, tmp_path, gate):
    with open_site(tmp_path, database) as site:
        site.command = [sys.executable, Path(__file__).with_name("stalling.py")]
        site.environment["STALL_GATE"] = str(gate)
        site.stock()
        try:
            yield site
        finally:
            gate.unlink(missing_ok=True)


def stalled(site, gate):
    """Submits one clause of 100 kB, and returns its analysis once a worker is held by it."""
    row = json.dumps({"id": "slow", "text": "word " * 21_000})
    analysis = site.admin.post("/analyses", files={"file": ("a.jsonl", row)}, data=OFFLINE).json()["analysis_id"]
    until(gate.with_suffix(".reached").exists)
    return analysis


def test_a_held_worker_keeps_its_heartbeat_and_its_job(site, gate, tmp_path):
    site.environment["CLAUSEGRAPH_WORKER_TIMEOUT"] = "3"
    site.start("worker", "--heartbeat", heartbeat := tmp_path / "heartbeat")
    site.serve("serve", "--port", "0", "--workers", "0")
    analysis = stalled(site, gate)
    heartbeat.unlink(missing_ok=True)
    ((job, worker, since),) = site.sql("SELECT id, worker_id, now() FROM procrastinate_jobs")
    site.start("worker")  # a rival, whose reaper is free
    beating = "SELECT id FROM procrastinate_workers WHERE last_heartbeat > %s + interval '6 s' ORDER BY id"
    until(lambda: len(site.sql(beating, since)) == 2)
    assert site.sql("SELECT id, worker_id FROM procrastinate_jobs") == [(job, worker)]
    assert heartbeat.exists()
    gate.unlink()
    assert site.finished(analysis)["clauses"][0]["status"] != "running"


def test_serve_answers_a_small_request_while_a_large_one_holds_its_worker(site, gate):
    site.serve()
    large = stalled(site, gate)
    assert site.evaluate(FINE)["clauses"][0]["verdict"] == "compliant"
    assert site.sql("SELECT analysis_id FROM items WHERE due") == [(large,)]
    gate.unlink()
    assert site.finished(large)["clauses"][0]["status"] != "running"


def test_a_worker_takes_small_work_first_and_no_large_work_beside_it(site):
    site.serve("serve", "--port", "0", "--workers", "0")
    ids = [
        site.admin.post("/analyses", files={"file": ("a.csv", f"text\n{text}")}, data=OFFLINE).json()["analysis_id"]
        for text in ("word " * 21_000, FINE)
    ]
    site.sql("""
        CREATE TABLE taken (number serial, analysis_id text, others bigint);
        CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO taken (analysis_id, others) SELECT NEW.queue_name, count(*) - 1 FROM procrastinate_jobs
            WHERE status = 'doing';
            RETURN NULL;
        END $$;
        CREATE TRIGGER note AFTER UPDATE OF status ON procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION note()""")
    assert site.run("resume").returncode == 0
    assert site.sql("SELECT analysis_id, others FROM taken ORDER BY number") == [(ids[1], 0), (ids[0], 0)]
