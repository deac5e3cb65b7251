import json

import pytest

from clausegraph.errors import Conflict
from clausegraph.store import listings
from clausegraph.store.audit import verify
from clausegraph.store.database import rows
from clausegraph.store.purge import purge
from graph.drain import drain
from graph.report import load_report
from graph.watch import load_recheck, recheck_ids, watch
from tests.support import deciding
from tests.support.ecfr import fake_ecfr
from tests.support.lighthouse import ADMIN, BOILERPLATE, FINE, GARBLED, REGULATION, checked, query
from tickets import ticket_store

pytestmark = pytest.mark.anyio

ORIGINAL = REGULATION.read_text().partition("?>")[2]
SHORTER = ORIGINAL.replace("no later than 10 calendar days", "no later than 3 calendar days")
RECORDS = "Contractor shall retain inspection records for five (5) years after the date of the inspection."
FOG = "Contractor shall repair a damaged fog signal within twenty (20) calendar days after discovery of the damage."
BUOY = "Contractor shall repaint a faded channel buoy within 90 calendar days after receipt of a complaint."
BUOY_RULE = """<DIV8 N="10.5" TYPE="SECTION"><HEAD>§ 10.5 Repainting channel buoys.</HEAD><P>A contractor must
repaint a faded channel buoy within 20 calendar days after receipt of a complaint.</P></DIV8></DIV5>"""


@pytest.fixture(autouse=True)
def ecfr(monkeypatch, _own_settings):
    with fake_ecfr(ORIGINAL, latest="2026-01-01") as ecfr:
        monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", ecfr.url)
        yield ecfr


def amend(ecfr, xml, day="2026-06-01"):
    ecfr.add(xml, since=day).latest = day


async def check(services, *texts, **options):
    return await checked(services, *texts, as_of=None, offline=False, **options)


async def watched(services):
    found = await watch(services, "cron")
    await drain(services)
    return found


async def threads(pool):
    return (await query(pool, "SELECT count(DISTINCT thread_id) FROM checkpoints"))[0][0]


async def test_only_what_rests_on_amended_text_is_checked_again_and_only_once(services, ecfr):
    pool = services.pool
    first = await check(services, FINE, RECORDS, FOG, BOILERPLATE)
    for action in ("reopen", "approve"):
        await deciding.act(pool, first, "c2", action, ADMIN, "It is in time.")
        await drain(services)
    before = await load_report(pool, first)
    amend(ecfr, SHORTER)

    (second,) = (await watched(services)).started

    (change,) = (await load_recheck(pool, second)).changes
    assert (change.id, change.outcome, change.causes) == ("c0", "new", ("regulation",))
    (amendment,) = change.amendments
    assert amendment.citation == "35 CFR 10.2(a)" and "10 calendar" in amendment.old and "3 calendar" in amendment.new
    report = await load_report(pool, second)
    assert (report.previous, str(report.as_of), report.complete) == (first, "2026-06-01", True)
    assert report.clauses[2].decisions[0].carried_from == first
    assert await threads(pool) == 4 + 1 + 1  # the first check, the reopening, the affected clause
    assert await load_report(pool, first) == before.model_copy(update={"superseded_by": second})
    assert not (await watched(services)).started
    assert (await verify(pool)).intact

    await deciding.act(pool, second, "c1", "reopen", ADMIN, "A kept result can still be questioned.")
    await drain(services)
    assert (await load_report(pool, second)).clauses[1].status == "needs_review"


async def test_a_recheck_takes_its_analysis_out_of_the_queue_and_the_totals(services, ecfr):
    await check(services, FINE, GARBLED)
    amend(ecfr, SHORTER)
    (second,) = (await watched(services)).started
    assert [item.analysis_id for item, _ in (await listings.queue(services.pool))[0]] == [second]
    assert +await listings.standings(services.pool) == {"to_fix": 1, "in_review": 1}


async def test_a_new_section_reaches_a_clause_that_nothing_governed(services, ecfr):
    first = await check(services, FINE, BUOY)
    assert (await load_report(services.pool, first)).clauses[1].result.verdict == "not_applicable"
    amend(ecfr, ORIGINAL.replace("</DIV5>", BUOY_RULE))
    (second,) = (await watched(services)).started
    (change,) = (await load_recheck(services.pool, second)).changes
    assert (change.id, change.amendments[0].citation, change.amendments[0].old) == ("c1", "35 CFR 10.5", "")


async def test_a_harmless_amendment_starts_nothing_and_hides_no_later_one(services, ecfr):
    await check(services, RECORDS)
    amend(ecfr, SHORTER)
    assert not (await watched(services)).started and await threads(services.pool) == 1
    amend(ecfr, SHORTER.replace("at least 4 years", "at least 7 years"), "2026-07-01")
    assert len((await watched(services)).started) == 1


async def test_only_a_contracts_last_draft_is_watched(services, ecfr):
    first = await check(services, FINE)
    amend(ecfr, SHORTER)
    await watched(services)
    draft = await check(services, FINE, BOILERPLATE, previous=first)
    amend(ecfr, ORIGINAL, "2026-07-01")
    (started,) = (await watched(services)).started
    assert (await load_recheck(services.pool, started)).previous == draft


async def test_requests_depend_on_the_parts_and_not_on_the_analyses(services, ecfr):
    asked = []
    for day in ("2026-02-01", "2026-03-01"):
        for _ in range(1 + 4 * len(asked)):
            await check(services, FINE)
        ecfr.latest, ecfr.requests = day, []
        assert not (await watched(services)).started and not ecfr.text_requests
        asked.append(len(ecfr.requests))
    assert asked[0] == asked[1] > 0


async def test_an_outage_is_a_ticket_and_the_next_round_catches_up(services, ecfr):
    await check(services, FINE)
    amend(ecfr, SHORTER)
    ecfr.fault = "botwall"
    (obstacle,) = (await watched(services)).obstacles
    assert [ticket.id for ticket in await ticket_store.listing(services.pool, status="open")] == [obstacle.ticket]
    ecfr.fault = None
    assert len((await watched(services)).started) == 1
    assert not await ticket_store.listing(services.pool, status="open")


async def test_trying_a_watchs_ticket_again_fails_while_the_ecfr_is_down(services, ecfr, clausegraph):
    await check(services, FINE)
    ecfr.fault = "botwall"
    (obstacle,) = (await watched(services)).obstacles
    done = clausegraph("tickets", "resolve", obstacle.ticket)
    assert done.returncode == 2 and "stays open" in done.stderr


async def test_two_rounds_never_run_at_once(services):
    async with services.pool.connection() as other:
        await rows(other, "changes.lock")
        with pytest.raises(Conflict):
            await watch(services, "cron")


async def test_purging_a_contract_takes_its_rechecks_along(services, ecfr):
    first = await check(services, FINE)
    amend(ecfr, SHORTER)
    (second,) = (await watched(services)).started
    assert set((await purge(services.pool, second, ADMIN)).erased) == {first, second}
    assert await query(services.pool, "SELECT count(*) FROM wording") == [(0,)]


async def test_the_command_reports_what_an_interrupted_run_left_and_then_keeps_quiet(services, ecfr, clausegraph):
    await check(services, FINE)
    amend(ecfr, SHORTER)
    await watch(services, "cron")
    done = clausegraph("watch", "--format", "json")
    (entry,) = json.loads(done.stdout)
    assert (done.returncode, entry["clause_id"], entry["citation"]) == (1, "c0", "35 CFR 10.2(a)")
    again = clausegraph("watch", "--quiet")
    assert (again.returncode, again.stdout, again.stderr) == (0, "", "")
    assert await recheck_ids(services.pool, reported_too=True) == [entry["analysis_id"]]
