"""Breaks real processes and a real Postgres, and compares what is left with an undisturbed run.

The defaults are the short run. `FAULT_CLAUSES=3000 FAULT_KILLS=100 pytest tests/faults` is the long one.
"""

import os
import random
import signal
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from tests.faults.rig import rig as make_rig

CLAUSES = int(os.environ.get("FAULT_CLAUSES", 300))
KILLS = int(os.environ.get("FAULT_KILLS", 4))
SEED = int(os.environ.get("FAULT_SEED", 1))
DYING = [sys.executable, Path(__file__).with_name("dying.py")]

pytestmark = pytest.mark.xdist_group("faults")


@pytest.fixture(scope="module")
def calm_rig():
    with tempfile.TemporaryDirectory() as folder, make_rig(Path(folder), CLAUSES, SEED) as made:
        assert {entry[1] for entry in made.calm} == {"verified", "needs_review"}
        yield made


@pytest.fixture
def rig(calm_rig):
    calm_rig.reset()
    return calm_rig


def queue_the_contract(rig):
    assert rig.run("before-job", 1, *rig.check, command=DYING, workers=1).returncode == -signal.SIGKILL


def finish_and_compare(rig, expected):
    assert rig.run("resume").returncode == 0
    assert rig.digest() == expected


def test_kills_of_the_command_the_worker_and_the_server_at_random_moments(rig):
    draw, kills = random.Random(SEED), 0
    while kills < KILLS:
        rig.reset()
        command = rig.check
        while kills < KILLS and (command is rig.check or rig.count("items WHERE due")):
            process = rig.start(*command)
            rig.until_progress(process)
            time.sleep(draw.uniform(0, CLAUSES / 3000))
            kills += process.poll() is None and rig.count("items WHERE due") > 0
            rig.kill(process)
            command = draw.choice([("resume",), ("worker",), ("serve", "--port", "0")])
            rig.until(lambda: rig.count("pg_stat_activity WHERE datname = 'trial' AND state = 'active'") == 1)
        finish_and_compare(rig, rig.calm)


def test_kills_on_each_side_of_every_checkpoint(rig):
    queue_the_contract(rig)
    # Each process dies at one of its first commits, so the threads creep forward a step at a time.
    for point in ["after-commit", "before-commit"] * max(2, min(KILLS, 10)):
        fatal = 1 if point == "after-commit" else 2
        assert rig.run(point, fatal, "resume", command=DYING, workers=1).returncode == -signal.SIGKILL
    finish_and_compare(rig, rig.calm)


def test_kills_between_a_decision_its_job_and_its_resume(rig):
    rig.run(*rig.check)
    for point in ["after-decision", "before-job", "after-commit", "after-job"]:
        analysis, clause = rig.paused()[0]
        decision = ("review", "reject", analysis, clause, "--reason", "garbled")
        assert rig.run(point, 1, *decision, command=DYING).returncode == -signal.SIGKILL
    assert rig.run(*decision).returncode == 2
    rig.decide_all()
    finish_and_compare(rig, rig.calm_decided)


def test_a_postgres_crash_in_mid_run(rig):
    process = rig.start(*rig.check)
    rig.until_progress(process)
    # Losing one backend this way makes the server drop every connection and recover from its log.
    ((backend,),) = rig.sql("SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'")
    psutil.Process(backend).kill()
    assert process.wait(600) == 1
    assert rig.digest() == rig.calm


def test_a_full_disk_that_is_cleared(rig):
    rig.sql("""
        CREATE SEQUENCE writes;
        CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF nextval('writes') BETWEEN 5 AND 10 THEN RAISE disk_full; END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER full_disk BEFORE INSERT ON checkpoint_writes EXECUTE FUNCTION full_disk()""")
    assert rig.run(*rig.check).returncode == 1
    assert rig.sql("SELECT last_value > 10 FROM writes") == [(True,)]
    assert rig.digest() == rig.calm


def test_a_frozen_worker_is_taken_over_and_its_late_writes_are_refused(rig):
    queue_the_contract(rig)
    frozen = rig.start("resume", workers=1)
    rig.until_progress(frozen)
    frozen.send_signal(signal.SIGSTOP)
    assert rig.count("procrastinate_jobs WHERE status = 'doing'")
    assert rig.run("resume", worker_timeout=3).returncode == 0
    frozen.send_signal(signal.SIGCONT)
    assert frozen.wait(60) == 0
    assert rig.digest() == rig.calm


def test_every_job_delivered_twice_to_workers_racing_each_other(rig):
    queue_the_contract(rig)
    rig.sql("""
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, args)
        SELECT queue_name, task_name, priority, args FROM procrastinate_jobs""")
    assert [process.wait(600) for process in [rig.start("resume"), rig.start("resume")]] == [0, 0]
    assert rig.digest() == rig.calm


def test_ctrl_c_loses_nothing_and_names_resume(rig):
    # A shell starts background jobs with SIGINT ignored, and children would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = rig.start(*rig.check)
    signal.signal(signal.SIGINT, inherited)
    rig.until_progress(process)
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 130
    assert "`clausegraph resume`" in (rig.folder / "output.log").read_text().splitlines()[-1]
    finish_and_compare(rig, rig.calm)
