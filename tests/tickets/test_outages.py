import asyncio
import json
from datetime import date, timedelta

import pytest

from checkpoints.history import history
from clausegraph.errors import BadInput, Unavailable
from clausegraph.reports.render import render
from clausegraph.store import listings, mirror
from graph.drain import drain
from graph.report import load_report
from tests.support.library import part_xml
from tests.support.lighthouse import AS_OF, BOILERPLATE, FINE, GARBLED, LATE, PART, REGULATION, checked, query
from tickets import remedies, ticket_store

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("ecfr")]


async def resolve(services, remedy="retry", **options):
    (ticket,) = await ticket_store.listing(services.pool)
    await remedies.resolve(services.pool, services.regulations.part, ticket.id, remedy, "ops", **options)
    await drain(services)


async def standing(services, analysis):
    report = await load_report(services.pool, analysis)
    return [(item.status, item.result and item.result.verdict) for item in report.clauses]


async def test_analyses_share_one_ticket_and_a_failed_retry_leaves_it_open(ecfr, services):
    ecfr.fault = "botwall"
    first = await checked(services, LATE, BOILERPLATE, offline=False)
    second = await checked(services, FINE, offline=False)
    assert await standing(services, first) == [("blocked", None)] * 2
    (ticket,) = await ticket_store.listing(services.pool)
    assert (ticket.subject, ticket.requested, ticket.waiting) == (PART, str(AS_OF), 3)
    last_good = (await history(services.pool, second, "c0"))[-2]
    assert last_good.node == "sanitize"
    assert last_good.id in [thread.checkpoint_id for thread in await ticket_store.waiting(services.pool, ticket.id)]

    with pytest.raises(Unavailable, match="stays open"):
        await resolve(services)
    assert (await ticket_store.get(services.pool, ticket.id)).attempts > ticket.attempts

    ecfr.fault = None
    await resolve(services)
    assert await standing(services, first) == [("verified", "non_compliant"), ("verified", "not_applicable")]
    assert await standing(services, second) == [("verified", "compliant")]
    assert [step.node for step in await history(services.pool, second, "c0")].count("sanitize") == 1


async def test_a_retry_delivered_twice_leaves_the_next_pause_waiting(ecfr, services):
    ecfr.fault = "botwall"
    analysis = await checked(services, GARBLED, offline=False)
    ecfr.fault = None
    await asyncio.gather(resolve(services), resolve(services))
    await resolve(services)
    assert await standing(services, analysis) == [("needs_review", "undetermined")]


async def test_importing_the_part_resolves_a_ticket(services):
    analysis = await checked(services, LATE)
    with pytest.raises(BadInput, match="needs an XML file"):
        await resolve(services, "import")
    await resolve(services, "import", paths=[REGULATION], as_of=AS_OF)
    report = await load_report(services.pool, analysis)
    assert (report.sources[0].remedy, report.clauses[0].result.verdict) == ("import", "non_compliant")


async def test_an_older_copy_answers_only_once_ops_accept_it_and_shows_its_date(ecfr, services):
    old = date(2020, 1, 1)
    ecfr.fault = "botwall"
    await mirror.import_paths(services.pool, [REGULATION], old)
    analysis = await checked(services, LATE, offline=False)
    assert await standing(services, analysis) == [("blocked", None)]
    await resolve(services, "older")
    report = await load_report(services.pool, analysis)
    assert report.clauses[0].result.evidence[0].as_of == old
    assert "older copy" in render(report, "text").decode()


async def test_going_on_without_the_only_part_is_no_clean_bill(services):
    analysis = await checked(services, LATE, f"Under {PART}.2(a), {LATE}")
    await resolve(services, "skip")
    report = await load_report(services.pool, analysis)
    assert report.checked_nothing and report.sources[0].remedy == "skip"
    assert "not governed" not in render(report, "text").decode()
    assert await standing(services, analysis) == [("verified", "not_checked")] * 2


async def test_after_a_skip_the_analysis_is_incomplete_everywhere_and_nothing_joins_the_queue(stocked, clausegraph):
    texts = (FINE, BOILERPLATE, "Contractor shall comply with 35 CFR 20.1.")
    analysis = await checked(stocked, *texts, scope=(PART, "35 CFR 20"))
    await resolve(stocked, "skip")
    verdicts = ["compliant", "not_checked", "not_checked"]
    assert await standing(stocked, analysis) == [("verified", verdict) for verdict in verdicts]
    assert clausegraph("report", analysis).stdout.startswith("Incomplete, 1 part not read, 2 clauses not checked")
    (listed,) = json.loads(clausegraph("analyses", "--format", "json").stdout)
    assert not listed["complete"] and listed["standings"]["not_checked"] == 2
    assert (await listings.analyses(stocked.pool, 1, state="complete"))[1] == 0


async def test_with_every_clause_blocked_the_headline_gives_no_comfort(services, clausegraph):
    analysis = await checked(services, LATE, FINE)
    assert clausegraph("report", analysis).stdout.startswith("Nothing was checked, 2 waiting")


async def test_a_date_beyond_the_latest_gets_the_latest_and_says_so(ecfr, services):
    analysis = await checked(services, LATE, as_of=date.today(), offline=False)
    assert await standing(services, analysis) == [("verified", "non_compliant")]
    (warning,) = (await load_report(services.pool, analysis)).warnings
    assert f"its latest, of {ecfr.latest}" in warning


async def test_a_refused_import_stores_nothing(services, clausegraph):
    await checked(services, LATE, scope=("35 CFR 20",))
    (ticket,) = await ticket_store.listing(services.pool)
    done = clausegraph("tickets", "resolve", ticket.id, "--remedy", "import", "--file", REGULATION, "--as-of", AS_OF)
    assert done.returncode == 2 and "holds no copy of 35 CFR 20" in done.stderr
    assert await mirror.listing(services.pool) == []


async def test_a_report_says_which_text_was_imported_even_once_the_copy_is_removed(stocked):
    imported, fetched = await checked(stocked, LATE), await checked(stocked, LATE, offline=False)
    ((today,),) = await query(stocked.pool, "SELECT current_date")
    await mirror.remove(stocked.pool, PART)
    texts = [render(await load_report(stocked.pool, each), "text").decode() for each in (imported, fetched)]
    assert f"imported from a file on {today}" in texts[0] and "imported" not in texts[1]


async def test_one_command_resolves_every_ticket_that_it_can(ecfr, services, clausegraph):
    ecfr.add(part_xml("20", {"20.1 Paint.": ["A keeper shall paint the tower."]})).fault = "botwall"
    analysis = await checked(services, LATE, scope=(PART, "35 CFR 20"), offline=False)
    ecfr.fault_on = "part=20"
    assert clausegraph("tickets", "resolve", "--all").returncode == 2
    assert [ticket.subject for ticket in await ticket_store.listing(services.pool, status="open")] == ["35 CFR 20"]
    ecfr.fault = None
    assert clausegraph("tickets", "resolve", "--all").returncode == 0
    assert await standing(services, analysis) == [("verified", "non_compliant")]


async def test_retries_by_a_server_back_off_and_leave_an_offline_checks_ticket_alone(ecfr, services):
    ecfr.fault = "botwall"
    await checked(services, LATE, offline=False)
    await checked(services, LATE, scope=("35 CFR 20",))
    assert await remedies.retry_due(services.pool, services.regulations.part) == remedies.Outcomes()
    earlier = "opened_at = opened_at - interval '5 minutes', retry_at = retry_at - interval '5 minutes'"
    await query(services.pool, f"UPDATE tickets SET {earlier}")
    tried = await remedies.retry_due(services.pool, services.regulations.part)
    (ticket,) = [await ticket_store.get(services.pool, each) for each in tried.failed]
    assert ticket.subject == PART and ticket.retry_at - ticket.opened_at >= timedelta(minutes=10)


async def test_only_the_clause_that_cites_an_unavailable_part_waits_for_it(stocked):
    analysis = await checked(stocked, LATE, "Contractor shall comply with 35 CFR 99.1.")
    assert await standing(stocked, analysis) == [("verified", "non_compliant"), ("blocked", None)]


async def test_the_ecfr_is_sent_no_wording_and_asked_for_text_once(ecfr, services):
    for _ in range(2):
        await checked(services, LATE, FINE, offline=False)
    assert len(ecfr.text_requests) == 1
    assert not [request for request in ecfr.requests if "lamp" in request.lower()]


async def test_a_scope_that_names_no_text_is_no_clean_bill(stocked):
    report = await load_report(stocked.pool, await checked(stocked, LATE, scope=(f"{PART}.99",)))
    assert report.checked_nothing and f"{PART}.99" in report.warnings[0]
    assert report.clauses[0].result.verdict == "not_checked"
