"""The mirror and the eCFR client, through the MCP client that the graph uses."""

import asyncio
import gzip
import json
import threading
import time
from datetime import date
from functools import partial

import psycopg
import pytest
from tenacity import AsyncRetrying

from clausegraph.cfr.ecfr import ATTEMPTS, IN_FLIGHT, Pacer
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.errors import BadInput
from clausegraph.settings import Settings
from clausegraph.store import mirror
from clausegraph.store.database import open_pool
from mcp_tools.client import Regulations
from tests.support.ecfr import FAULTS, fake_ecfr
from tests.support.library import LATEST, part_xml

pytestmark = pytest.mark.anyio

PART = "35 CFR 10"


def edition(days):
    return part_xml("10", {"10.1 Notice.": [f"(a) Give notice within {days} days."]})


def words(copy):
    return copy.part.sections[0].paragraphs[0].text


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses between attempts, which are noted and not sat through."""
    noted = []

    async def note(seconds):
        noted.append(seconds)

    monkeypatch.setattr("clausegraph.cfr.ecfr._PACE", 0)
    monkeypatch.setattr("clausegraph.cfr.ecfr.AsyncRetrying", partial(AsyncRetrying, sleep=note))
    return noted


@pytest.fixture
def ecfr():
    with fake_ecfr() as server:
        yield server.add(edition(60), "2018-01-01").add(edition(30), "2024-10-01")


@pytest.fixture
async def client(pool, ecfr):
    async with Regulations(pool, Settings(ecfr_url=ecfr.url)) as client:
        yield client


async def test_with_no_date_the_text_is_the_ecfrs_latest_and_a_second_call_asks_nothing(client, ecfr):
    first = await client.part(PART, None)
    asked = len(ecfr.requests)
    assert (first.as_of, words(first)) == (LATEST, "(a) Give notice within 30 days.")
    assert await client.part(PART, None) == await client.part(PART, LATEST) == first
    assert len(ecfr.requests) == asked == 2
    assert all(h["User-Agent"].startswith("clausegraph/") and h["Accept-Encoding"] == "gzip" for h in ecfr.headers)


async def test_the_version_history_extends_a_copy_but_never_across_a_change(client, ecfr):
    await client.part(PART, None)
    assert "30 days" in words(await client.part(PART, date(2024, 10, 1)))
    assert len(ecfr.text_requests) == 1
    assert "60 days" in words(await client.part(PART, date(2024, 9, 30)))
    assert "60 days" in words(await client.part(PART, date(2019, 1, 1)))
    assert len(ecfr.text_requests) == 2


async def test_the_five_answers_are_told_apart(client):
    late = await (await client.source()).part(PART, date(2030, 1, 1))
    assert late.reason == "out_of_range" and str(LATEST) in late.detail
    assert (await client.part(PART, date(2016, 1, 1))).reason == "out_of_range"
    assert (await client.part("35 CFR 99", None)).reason == "not_found"
    assert (await client.part("35 CFR 10", None, offline=True)).reason == "unavailable"


@pytest.mark.parametrize("where", ["titles", "full"])
@pytest.mark.parametrize("fault", FAULTS)
async def test_every_fault_is_an_outage_that_is_not_remembered(pool, ecfr, fault, where):
    ecfr.fault, ecfr.fault_on = fault, where
    async with Regulations(pool, Settings(ecfr_url=ecfr.url, ecfr_timeout=1.5 if fault == "hang" else 60)) as client:
        outage = await client.part(PART, None)
        assert outage.reason == "unavailable"
        assert 1 <= outage.attempts == sum(where in path for path in ecfr.requests) <= ATTEMPTS
        assert await mirror.listing(pool) == []
        ecfr.fault = None
        assert isinstance(await client.part(PART, None), Copy)


async def test_a_part_that_the_ecfr_denies_is_absent_only_if_its_history_agrees(client, ecfr, monkeypatch):
    ecfr.add(part_xml("10", {}), "2026-01-01")
    monkeypatch.setattr(ecfr, "_on", lambda *_: None)
    assert (await client.part(PART, date(2025, 1, 1))).reason == "unavailable"
    removed = await client.part(PART, None)
    assert (removed.reason, "removed on 2026-01-01" in removed.detail) == ("not_found", True)


async def test_a_passing_fault_is_retried(client, ecfr):
    ecfr.fault, ecfr.fault_on, ecfr.faults_left = "504", "full", 1
    assert isinstance(await client.part(PART, None), Copy)


@pytest.mark.parametrize(("fault", "expected"), [("429", [2, 4, 8]), ("504", [2, 4, 8]), ("503", []), ("botwall", [])])
async def test_a_busy_service_gets_longer_and_longer_pauses_and_a_closed_one_none(
    client, ecfr, pauses, fault, expected
):
    ecfr.fault = fault
    assert (await client.part(PART, None)).attempts == len(ecfr.requests) == len(expected) + 1
    assert pauses == expected


async def test_all_processes_share_one_limit_of_requests_in_flight(database, ecfr, monkeypatch):
    answer, in_flight, seen = ecfr.answer, set(), []

    def linger(path, query):
        in_flight.add(threading.get_ident())
        seen.append(len(in_flight))
        time.sleep(0.2)
        in_flight.remove(threading.get_ident())
        return answer(path, query)

    async def fetch(part):
        async with open_pool(database) as pool, Regulations(pool, Settings(ecfr_url=ecfr.url)) as client:
            return await (await client.source()).part(f"35 CFR {part}", None)

    for part in range(20, 26):
        ecfr.add(part_xml(str(part), {f"{part}.1 Keys.": ["Lock up."]}))
    monkeypatch.setattr(ecfr, "answer", linger)
    assert all(isinstance(text, Copy) for text in await asyncio.gather(*map(fetch, range(20, 26))))
    assert max(seen) <= IN_FLIGHT


async def test_a_frozen_process_loses_its_turn(pool):
    with pytest.raises(psycopg.OperationalError):
        async with mirror.holding(pool, "turn", lease=0.1), mirror.holding(pool, "turn"):
            pass


async def test_the_ecfrs_own_text_displaces_an_import_which_answers_only_in_an_outage(client, ecfr, pool, tmp_path):
    (tmp_path / "misdated.xml").write_text(edition(60))
    await mirror.import_paths(pool, [tmp_path], LATEST)
    ecfr.fault = "botwall"
    assert "60 days" in words(await client.part(PART, LATEST))
    ecfr.fault = None
    assert "30 days" in words(await client.part(PART, None))
    assert "30 days" in words(await client.part(PART, None, offline=True))


async def test_parts_that_queue_behind_a_silent_server_give_up_together(pool, ecfr):
    ecfr.fault, ecfr.fault_on = "hang", "full"
    async with Regulations(pool, Settings(ecfr_url=ecfr.url, ecfr_timeout=1.5)) as client:
        answers = await asyncio.gather(*(client.part(f"35 CFR {number}", None) for number in range(10, 18)))
    assert [(answer.part, answer.reason) for answer in answers] == [
        (f"35 CFR {n}", "unavailable") for n in range(10, 18)
    ]
    assert len(ecfr.text_requests) == 2


async def test_a_copy_confirmed_within_a_day_outlasts_an_outage_and_an_older_one_does_not(client, ecfr, pool):
    await client.part(PART, None)
    ecfr.fault = "503"
    async with pool.connection() as connection:
        await connection.execute("UPDATE regulation_titles SET checked_at = now() - interval '2 days'")
        assert isinstance(await client.part(PART, None), Copy)
        assert isinstance(await client.part(PART, None, fresh=True), Absence)
        await connection.execute("UPDATE regulation_copies SET latest_at = now() - interval '2 days'")
    assert isinstance(await client.part(PART, None), Absence)


async def test_fresh_notices_a_new_date_and_fetches_text_only_if_it_changed(client, ecfr):
    await client.part(PART, None)
    ecfr.latest = "2026-09-01"
    assert (await client.part(PART, None, fresh=True)).as_of == date(2026, 9, 1)
    assert len(ecfr.text_requests) == 1
    ecfr.add(edition(15), "2026-10-01").latest = "2026-10-02"
    assert "15 days" in words(await client.part(PART, None, fresh=True))


async def test_two_processes_fetch_a_part_once(database, ecfr):
    async def fetch():
        async with open_pool(database) as pool, Regulations(pool, Settings(ecfr_url=ecfr.url)) as client:
            return await asyncio.gather(*(client.part(PART, None) for _ in range(5)))

    answers = await asyncio.gather(fetch(), fetch(), fetch())
    assert len({copy.part.digest for copies in answers for copy in copies}) == len(ecfr.text_requests) == 1


async def test_earlier_versions_come_from_the_history_and_in_an_outage_from_the_mirror(client, ecfr):
    (earlier,) = await client.earlier(PART, LATEST)
    assert (earlier.as_of, words(earlier)) == (date(2024, 9, 30), "(a) Give notice within 60 days.")
    assert await client.earlier(PART, date(2020, 1, 1)) == ()
    assert await client.earlier(PART, LATEST, offline=True) == (earlier,)
    ecfr.fault = "503"
    assert await client.earlier(PART, date(2026, 12, 1)) == (earlier,)
    assert await client.earlier("35 CFR 11", LATEST) == ()


async def test_earlier_versions_are_few(client, ecfr):
    for month in range(1, 10):
        ecfr.add(edition(month), f"2025-0{month}-01")
    assert len(await client.earlier(PART, LATEST)) == 4


async def test_requests_are_spaced_out():
    pacer, start = Pacer(0.03), time.monotonic()
    await asyncio.gather(*(pacer.wait() for _ in range(5)))
    assert time.monotonic() - start >= 0.11


async def test_a_request_cancelled_while_it_waits_its_turn_does_not_hold_up_the_next():
    pacer = Pacer(0.05)
    await pacer.wait()
    waiting = asyncio.create_task(pacer.wait())
    await asyncio.sleep(0)
    waiting.cancel()
    await asyncio.wait_for(pacer.wait(), 5)
    assert waiting.cancelled()


async def test_an_imported_copy_answers_for_its_own_date_and_offline_for_later_ones(client, ecfr, pool, tmp_path):
    (tmp_path / "part-10@2020-05-05.xml.gz").write_bytes(gzip.compress(edition(45).encode()))
    await mirror.import_paths(pool, [tmp_path], None)
    assert "45 days" in words(await client.part(PART, date(2020, 5, 5), offline=True))
    assert (await client.part(PART, date(2021, 1, 1), offline=True)).as_of == date(2020, 5, 5)
    assert isinstance(await client.part(PART, date(2019, 1, 1), offline=True), Absence)
    assert ecfr.requests == []
    assert "60 days" in words(await client.part(PART, date(2020, 5, 6)))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b@2020-01-01.xml", edition(1)[:-9], "cut short"),
        ("b@2020-01-01.xml", "", "cut short"),
        ("b@2020-01-01.xml", "<DIV8><P>One section</P></DIV8>", "no whole CFR part"),
        ("b@2020-01-01.xml", '<DIV5 N="1"/>', "which CFR title"),
        ("b@2020-01-01.xml.gz", "not zipped", "cannot be read"),
        ("b@2999-01-01.xml", edition(1), "future"),
        ("b.xml", edition(1), "--as-of"),
    ],
)
async def test_one_bad_file_stops_an_import_before_anything_is_stored(pool, tmp_path, name, content, cause):
    (tmp_path / "a@2020-01-01.xml").write_text(edition(5))
    (tmp_path / name).write_text(content)
    with pytest.raises(BadInput, match=cause):
        await mirror.import_paths(pool, [tmp_path], None)
    assert await mirror.listing(pool) == []


def test_the_mirror_commands_add_import_list_and_remove(database, ecfr, clausegraph, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", ecfr.url)
    bulk = tmp_path / "ECFR-bulk.xml"
    bulk.write_text(
        '<DLPSTEXTCLASS><AMDDATE>Sept. 7, 2022\n</AMDDATE><DIV1 N="1" NODE="35:1"><DIV5 N="20" NODE="35:1.0.1">'
        '<HEAD>PART 20 - LOCKS</HEAD><DIV8 N="§ 20.1"><HEAD>§ 20.1 Keys.</HEAD></DIV8></DIV5></DIV1></DLPSTEXTCLASS>'
    )
    added = clausegraph("mirror", "add", "35 C.F.R. § 10.1(a)", "35 CFR 99")
    assert (added.returncode, "35 CFR 10 as of" in added.stdout, "no 35 CFR 99" in added.stderr) == (2, True, True)
    assert clausegraph("mirror", "import", bulk).returncode == 0
    listed = json.loads(clausegraph("mirror", "list", "--format", "json").stdout)
    assert [(c["part"], c["last_day"]) for c in listed] == [(PART, "2026-08-17"), ("35 CFR 20", "2022-09-07")]
    assert clausegraph("mirror", "remove", PART, "--imported").returncode == 2
    assert clausegraph("mirror", "remove", "35 CFR 20.1").stdout == "Removed 1 copy of 35 CFR 20.\n"
    assert [c["part"] for c in json.loads(clausegraph("mirror", "list", "--format", "json").stdout)] == [PART]
