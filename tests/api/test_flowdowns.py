"""Flow-downs through the API and MCP."""

import pytest

from tests.api.test_mcp import call, connect
from tests.flowdown.support import BARE, PRIME
from tests.rules.fiction import FAR

pytestmark = pytest.mark.xdist_group("service")


@pytest.fixture(autouse=True)
def _far(site):
    site.ecfr.add(FAR, title=48)


def test_a_prime_gives_a_list_or_a_file_and_nothing_is_stored(site):
    before, sent = site.sql("SELECT count(*) FROM wording"), {"files": {"file": ("prime.txt", PRIME)}}
    found = site.admin.post("/flowdowns", data={"fact": "value=10"}, **sent).json()
    assert [clause["flow"] for clause in found["clauses"]] == ["no", "required", "conditional", "no"]
    assert ".docx" in site.admin.post("/flowdowns?format=docx", **sent).headers["Content-Disposition"]
    assert site.sql("SELECT count(*) FROM wording") == before


@pytest.mark.parametrize(("text", "data"), [(BARE, {}), (PRIME, {"fact": "value=lots"}), (PRIME, {"facts": "value=1"})])
def test_bad_input_is_refused(site, text, data):
    assert site.admin.post("/flowdowns", files={"file": ("prime.txt", text)}, data=data).status_code == 422


@pytest.mark.anyio
async def test_an_assistant_gets_the_required_clauses_first(site):
    async with connect(site, "http") as session:
        found = await call(session, "list_flow_downs", {"prime": PRIME, "facts": {"value": 50_000}})
    assert [clause["flow"] for clause in found["clauses"]] == ["required", "required", "conditional", "no"]
    async with connect(site, "http", "viewer") as session:
        assert (await session.call_tool("list_flow_downs", {"prime": PRIME})).isError
