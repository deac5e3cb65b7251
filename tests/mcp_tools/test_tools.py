"""The MCP tools, as an outside client sees them."""

import logging
from datetime import date

import pytest

from clausegraph.errors import Unavailable
from clausegraph.settings import Settings
from mcp_tools.client import Regulations
from mcp_tools.server import regulation_server
from mcp_tools.session import call, connected
from tests.support.ecfr import fake_ecfr
from tests.support.library import part_xml

pytestmark = pytest.mark.anyio

CALLS = {
    "search_regulations": {"query": "notice"},
    "search_by_keyword": {"keywords": ["give notice"], "title": "35"},
    "retrieve_section": {"title": "35", "section": "10.410"},
    "retrieve_part": {"title": "35", "part": "10"},
    "retrieve_title": {"title": "35"},
    "get_title_structure": {"title": "35", "part": "10"},
    "get_version_history": {"title": "35", "part": "10", "section": "10.410"},
    "list_agencies": {"name": "bureau"},
    "lookup_citation": {"citation": "35 CFR 10.410(a)", "date": "2020-01-01"},
    "compare_versions": {"citation": "35 CFR 10.410", "earlier": "2020-01-01"},
}


def edition(days):
    notice = [f"(a) Give notice within {days} days.", "(b) Keep a copy."]
    return part_xml("10", {"10.41 Fees.": ["A fee is due."], "10.410 Notice.": notice, "10.5 [Reserved]": []})


@pytest.fixture
def ecfr():
    with fake_ecfr(edition(60)) as server:
        yield server.add(edition(30), "2024-10-01")


@pytest.fixture
async def client(pool, ecfr):
    async with Regulations(pool, Settings(ecfr_url=ecfr.url)) as client:
        yield client


@pytest.fixture
async def tools(client):
    async with connected(regulation_server(await client.source())) as tools:
        yield tools


async def test_each_of_the_ten_tools_answers(tools):
    assert set(tools) == set(CALLS)
    got = {name: await call(tools[name], **arguments) for name, arguments in CALLS.items()}
    assert {answer["status"] for answer in got.values()} == {"ok"}
    assert [match["citation"] for match in got["search_regulations"]["matches"]] == ["35 CFR 10.410"]
    assert got["search_by_keyword"]["matches"][0]["excerpt"] == "give notice"
    assert got["retrieve_section"]["text"] == "(a) Give notice within 30 days.\n(b) Keep a copy."
    assert got["retrieve_part"]["text"].startswith("35 CFR 10.41 Fees.\nA fee is due.")
    assert [d["type"] for d in got["retrieve_title"]["divisions"]] == ["title", "part"]
    assert [d["identifier"] for d in got["get_title_structure"]["divisions"]] == ["10", "10.41", "10.410", "10.5"]
    assert [v["amended"] for v in got["get_version_history"]["versions"]] == ["2024-10-01", "2017-01-01"]
    assert [a["parent"] for a in got["list_agencies"]["agencies"]] == ["Department of Fiction"]
    assert got["lookup_citation"]["text"] == "(a) Give notice within 60 days."
    assert "-(a) Give notice within 60 days.\n+(a) Give notice within 30 days." in got["compare_versions"]["diff"]


async def test_in_an_outage_every_tool_says_unavailable(tools, ecfr):
    ecfr.fault = "503"
    assert {(await call(tools[name], **arguments))["status"] for name, arguments in CALLS.items()} == {"unavailable"}


async def test_a_section_sent_as_a_json_number_is_refused(tools, ecfr):
    with pytest.raises(Unavailable, match="valid string"):
        await call(tools["retrieve_section"], title="35", section=10.410)
    assert ecfr.requests == []


async def test_reserved_missing_and_too_late_are_different_answers(tools):
    async def look(citation, **more):
        answer = await call(tools["lookup_citation"], citation=citation, **more)
        return answer["status"], answer["reserved"]

    assert await look("35 CFR 10.5") == ("ok", True)
    assert await look("35 CFR 10.6") == ("not_found", False)
    assert await look("35 CFR 10.41", date="2031-01-01") == ("out_of_range", False)


async def test_the_pages_of_a_long_answer_make_up_the_whole(tools):
    whole = await call(tools["retrieve_part"], title="35", part="10")
    pages = [await call(tools["retrieve_part"], title="35", part="10", page_size=50, page=n) for n in (1, 2, 3)]
    assert ("".join(page["text"] for page in pages), pages[0]["pages"]) == (whole["text"], 3)


async def test_a_models_look_ups_read_the_mirror_on_the_analysiss_date_and_never_the_ecfr(client, ecfr):
    day = date(2020, 1, 1)
    await client.part("35 CFR 10", day)
    await client.part("35 CFR 10", None)
    ecfr.requests.clear()
    cited = await client.look_up("35 CFR 10.410", day)
    assert cited["passages"][0]["quote"] == "(a) Give notice within 60 days."
    assert (await client.look_up("35 CFR 11.1", day))["status"] == "unavailable"
    assert (await client.look_up("the rule", day))["status"] == "refused"
    assert ecfr.requests == []


async def test_building_a_server_leaves_logging_alone(client, monkeypatch):
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    regulation_server(await client.source())
    assert (logging.getLogger().handlers, logging.getLogger().level) == ([], logging.WARNING)
