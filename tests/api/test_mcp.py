"""The SDK's own client against both transports."""

from contextlib import asynccontextmanager

import httpx
import pytest
from mcp import ClientSession, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult

from tests.api.rig import COMMAND, CONTRACT
from tests.support.lighthouse import AS_OF, LATE, PART

pytestmark = [pytest.mark.anyio, pytest.mark.xdist_group("service")]

WHERE = {"scope": [PART], "as_of": str(AS_OF)}
WHOLE = {"text": CONTRACT, "whole_contract": True, "packs": ["lighthouse"], **WHERE}
PRODUCT_TOOLS = ("evaluate_clause", "get_analysis", "trace_finding", "check_portfolio", "get_portfolio")
REGULATION_CALLS = {
    "search_regulations": ({"query": "lamp failure"}, "35 CFR 10.2"),
    "search_by_keyword": ({"keywords": ["fog signal"]}, "35 CFR 10.4"),
    "retrieve_section": ({"title": "35", "section": "10.3"}, "4 years"),
    "retrieve_part": ({"title": "35", "part": "10"}, "fog signal"),
    "retrieve_title": ({"title": "35"}, "LIGHTHOUSE"),
    "get_title_structure": ({"title": "35", "part": "10"}, "Inspection records"),
    "get_version_history": ({"title": "35", "part": "10"}, "10.2"),
    "list_agencies": ({}, "Department of Fiction"),
    "lookup_citation": ({"citation": "35 CFR 10.2(a)"}, "10 calendar days"),
    "compare_versions": ({"citation": "35 CFR 10.2", "earlier": "2020-01-01"}, "'changed': False"),
}


@asynccontextmanager
async def connect(site, transport, role="analyst", **callbacks):
    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {site.tokens[role]}"}, timeout=180) as web:
        command = StdioServerParameters(command=str(COMMAND), args=["mcp"], env=site.environment)
        with site.log.open("a") as log:
            line = (
                stdio_client(command, log)
                if transport == "stdio"
                else streamable_http_client(f"{site.url}/mcp", http_client=web)
            )
            async with line as (read, write, *_), ClientSession(read, write, **callbacks) as session:
                await session.initialize()
                yield session


async def call(session, tool, arguments):
    result = await session.call_tool(tool, arguments)
    assert not result.isError, result.content
    return result.structuredContent


@pytest.mark.parametrize("transport", ["stdio", "http"])
async def test_every_tool_answers_and_a_missing_fact_is_elicited(site, transport):
    asked, answers = [], iter(["perhaps", "yes"])

    async def answer(_, request):
        asked.append(request)
        return ElicitResult(action="accept", content={"staffed": next(answers)})

    async with connect(site, transport, elicitation_callback=answer) as session:
        tools = (await session.list_tools()).tools
        assert {tool.name for tool in tools} == {*REGULATION_CALLS, *PRODUCT_TOOLS, "list_flow_downs"}
        assert all(tool.outputSchema and tool.description for tool in tools)
        for tool, (arguments, expected) in REGULATION_CALLS.items():
            assert expected in str(await call(session, tool, arguments)), tool

        outcome = await call(session, "evaluate_clause", {"text": LATE, **WHERE})
        (clause,) = outcome["clauses"]
        assert clause["verdict"] == "non_compliant"
        assert await call(session, "get_analysis", {"analysis_id": outcome["analysis_id"]}) == outcome
        trace = await call(session, "trace_finding", {"analysis_id": outcome["analysis_id"], "clause_id": clause["id"]})
        assert trace["evidence"][0]["in_mirror"]

        outcome = await call(session, "evaluate_clause", WHOLE)
    assert (outcome["questions"], outcome["requirements"][0]["verdict"]) == ([], "missing")
    assert asked[0].requestedSchema["properties"]["staffed"]["enum"] == ["yes", "no"]
    assert "not a clear answer" in asked[1].message


async def decline(*_):
    return ElicitResult(action="decline")


@pytest.mark.parametrize("callbacks", [{}, {"elicitation_callback": decline}])
async def test_a_fact_that_cannot_be_elicited_comes_back_as_a_question(site, callbacks):
    async with connect(site, "http", **callbacks) as session:
        outcome = await call(session, "evaluate_clause", WHOLE)
        assert [question["fact"] for question in outcome["questions"]] == ["staffed"]
        outcome = await call(
            session, "get_analysis", {"analysis_id": outcome["analysis_id"], "facts": {"staffed": "no"}}
        )
    assert (outcome["questions"], outcome["requirements"][0]["verdict"]) == ([], "not_applicable")


@pytest.mark.parametrize(("role", "may_read"), [("viewer", True), ("ops", False)])
async def test_tools_keep_to_the_roles(site, role, may_read):
    analysis = {"analysis_id": site.upload("a.md", CONTRACT, pack="lighthouse")["analysis_id"]}
    calls = [
        ("lookup_citation", {"citation": PART}, True),
        ("get_analysis", analysis, may_read),
        ("trace_finding", {**analysis, "clause_id": "1"}, may_read),
        ("get_analysis", {**analysis, "facts": {"staffed": "no"}}, False),
        ("evaluate_clause", {"text": LATE}, False),
    ]
    async with connect(site, "http", role) as session:
        for tool, arguments, allowed in calls:
            result = await session.call_tool(tool, arguments)
            assert (not result.isError, f"Your role is {role}" not in result.content[0].text) == (allowed, allowed)


def test_a_session_serves_only_the_user_who_opened_it(site):
    headers = {"Accept": "application/json, text/event-stream"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    opened = site.admin.post(
        "/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}, headers=headers
    )
    headers["Mcp-Session-Id"], ping = opened.headers["mcp-session-id"], {"jsonrpc": "2.0", "id": 2, "method": "ping"}
    assert site.client("ops").post("/mcp", json=ping, headers=headers).is_client_error
    assert site.admin.post("/mcp", json=ping, headers=headers).is_success


@pytest.mark.parametrize("method", ["POST", "GET", "DELETE"])
def test_a_foreign_origin_is_refused_although_it_has_a_token(site, method):
    def refused(origin):
        return site.admin.request(method, "/mcp", headers={"Origin": origin}).status_code == 403

    assert [refused(origin) for origin in ("https://elsewhere.example", "null", site.url)] == [True, True, False]
