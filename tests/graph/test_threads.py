"""Each way in which LangGraph, left alone, loses work or does it twice."""

import asyncio

import psycopg
import pytest
from langgraph.types import Command

from checkpoints.history import history
from checkpoints.saver import GatheringSaver
from clausegraph.errors import Conflict
from clausegraph.store import items
from clausegraph.store.database import rows
from clausegraph.store.writer import Writer
from graph.build import build
from graph.drain import drain, wait_for
from graph.report import load_report
from graph.worker import work
from nodes import rules
from runtime.context import Context
from tests.support import deciding
from tests.support.lighthouse import ADMIN, BOILERPLATE, FINE, GARBLED, LATE, checked, query, submitted
from tickets import remedies, ticket_store

pytestmark = pytest.mark.anyio

NODES = ["sanitize", "retrieve", "memory", "rules", "llm", "verify", "review"]


async def standing(services, analysis):
    report = await load_report(services.pool, analysis)
    return [(item.status, item.result and item.result.verdict) for item in report.clauses]


async def nodes_run(services, analysis, clause="c0"):
    return [step.node for step in await history(services.pool, analysis, clause) if not step.paused]


async def test_every_clause_passes_all_seven_nodes(stocked):
    analysis = await checked(stocked, FINE, LATE, BOILERPLATE, FINE)
    verdicts = ["compliant", "non_compliant", "not_applicable", "compliant"]
    assert await standing(stocked, analysis) == [("verified", verdict) for verdict in verdicts]
    for number in range(4):
        assert await nodes_run(stocked, analysis, f"c{number}") == ["start", *NODES]


async def test_each_transition_is_committed_before_the_next_node_ends(stocked, database):
    stored = []
    with psycopg.connect(database, autocommit=True) as outsider:
        stocked.on_node = lambda *_: stored.append(outsider.execute("SELECT count(*) FROM checkpoints").fetchone()[0])
        await checked(stocked, FINE)
    assert stored == [2, 3, 4, 5, 6, 7, 8]


async def test_wording_stands_only_in_its_own_table(stocked):
    analysis = await checked(stocked, f"{GARBLED} Zanzibar applies.")
    await deciding.act(stocked.pool, analysis, "c0", "reject", ADMIN, "Zanzibar is wrong")
    await drain(stocked)
    holding = []
    for (table,) in await query(stocked.pool, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        text = str(await query(stocked.pool, f"SELECT t::text FROM {table} t"))
        if "zanzibar" in text.lower() or b"Zanzibar".hex() in text:
            holding.append(table)
    assert holding == ["wording"]


async def test_events_cannot_be_changed(stocked):
    await checked(stocked, FINE)
    for statement in ("UPDATE events SET body = ''", "DELETE FROM events", "UPDATE wording SET body = ''"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            await query(stocked.pool, statement)


async def test_of_racing_decisions_one_wins_and_the_history_does_not_fork(stocked):
    analysis = await checked(stocked, GARBLED)
    racing = (deciding.act(stocked.pool, analysis, "c0", action, ADMIN, "why") for action in ["approve", "reject"] * 4)
    outcomes = await asyncio.gather(*racing, return_exceptions=True)
    assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 7
    await asyncio.gather(drain(stocked), drain(stocked))
    assert len((await items.get(stocked.pool, analysis, "c0")).decisions) == 1
    assert await nodes_run(stocked, analysis) == ["start", *NODES]


async def test_a_job_delivered_again_neither_restarts_a_thread_nor_answers_its_pause(stocked):
    analysis = await checked(stocked, FINE, GARBLED)
    before = await standing(stocked, analysis)
    await query(stocked.pool, "UPDATE items SET due = true")
    await drain(stocked)
    assert await standing(stocked, analysis) == before == [("verified", "compliant"), ("needs_review", "undetermined")]
    assert await nodes_run(stocked, analysis, "c0") == ["start", *NODES]
    assert await nodes_run(stocked, analysis, "c1") == ["start", *NODES[:-1]]


@pytest.mark.parametrize("value", ["approved", {"status": "approved"}, 7])
async def test_a_stray_resume_decides_nothing_and_spoils_nothing(stocked, value):
    analysis = await checked(stocked, GARBLED)
    await query(stocked.pool, "UPDATE items SET due = true")
    await rows(stocked.pool, "jobs.dispatch")
    ((job, thread),) = await query(stocked.pool, "SELECT job_id, thread_id FROM items")
    found = await rows(stocked.pool, "jobs.items", job_id=job)
    context = await Context.load(stocked, analysis, found, Writer(stocked.pool, analysis))

    def bind(node):
        async def run(state):
            return await node(state, context)

        return run

    graph = build(bind).compile(checkpointer=GatheringSaver(stocked.pool))
    assert "__interrupt__" in await graph.ainvoke(Command(resume=value), {"configurable": {"thread_id": thread}})
    await drain(stocked)
    await deciding.act(stocked.pool, analysis, "c0", "reject", ADMIN, "garbled")
    await drain(stocked)
    assert (await history(stocked.pool, analysis, "c0"))[-1].note == "rejected"


async def test_nul_and_lone_surrogates_are_cleaned_before_the_first_checkpoint(stocked):
    analysis = await checked(stocked, LATE.replace("shall", "sh\0all") + "\ud800")
    assert await standing(stocked, analysis) == [("verified", "non_compliant")]


async def test_dropped_idle_connections_cost_a_decision_nothing(stocked, database):
    analysis = await checked(stocked, GARBLED)
    with psycopg.connect(database) as outsider:
        outsider.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    await deciding.act(stocked.pool, analysis, "c0", "approve", ADMIN, "fine")
    await drain(stocked)
    assert (await history(stocked.pool, analysis, "c0"))[-1].note == "approved"


async def test_an_idle_worker_takes_up_any_analysis(stocked):
    worker = asyncio.create_task(work(stocked))
    analysis = await submitted(stocked, LATE)
    await asyncio.wait_for(wait_for(stocked, [analysis]), 30)
    worker.cancel()
    await asyncio.gather(worker, return_exceptions=True)
    assert await standing(stocked, analysis) == [("verified", "non_compliant")]
    assert await query(stocked.pool, "SELECT count(*) FROM procrastinate_jobs") == [(0,)]


@pytest.mark.parametrize("remedy", ["retry", "skip"])
async def test_a_clause_that_always_crashes_ends_in_a_ticket_and_holds_up_no_other(stocked, monkeypatch, remedy):
    calls, real = [], rules.check_clause

    def crash(clause, *arguments, **options):
        if clause.text == LATE:
            calls.append(clause.id)
            raise ValueError(clause.text)
        return real(clause, *arguments, **options)

    monkeypatch.setattr(rules, "check_clause", crash)
    analysis = await checked(stocked, LATE, FINE)
    assert await standing(stocked, analysis) == [("blocked", None), ("verified", "compliant")]
    (ticket,) = await ticket_store.listing(stocked.pool)
    assert len(calls) == 3 and "ValueError" in ticket.cause and "lamp" not in ticket.model_dump_json()

    if remedy == "retry":
        monkeypatch.setattr(rules, "check_clause", real)
    await remedies.resolve(stocked.pool, stocked.regulations.part, ticket.id, remedy, "ops")
    await drain(stocked)
    expected = {"retry": ("verified", "non_compliant"), "skip": ("needs_review", "undetermined")}
    assert (await standing(stocked, analysis))[0] == expected[remedy]


async def test_an_idempotency_key_gives_the_same_analysis_or_a_conflict(stocked):
    first, second = await asyncio.gather(submitted(stocked, FINE, key="k"), submitted(stocked, FINE, key="k"))
    assert first == second
    with pytest.raises(Conflict):
        await submitted(stocked, LATE, key="k")
    assert await query(stocked.pool, "SELECT count(*) FROM analyses") == [(1,)]
