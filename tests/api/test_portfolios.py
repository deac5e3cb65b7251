"""A portfolio through the API and MCP."""

import pytest

from clausegraph.contracts.limits import UPLOADED_FILES
from tests.api.rig import CONTRACT, OFFLINE, until
from tests.api.test_mcp import WHERE, call, connect
from tests.contracts.files import zipped

pytestmark = pytest.mark.xdist_group("service")


def test_a_zip_becomes_a_grid_whose_question_is_answered_once(site):
    archive = zipped({"api/north.md": CONTRACT, "api/south.md": CONTRACT, "api/scan.pdf": "not a PDF"})
    sent = {"files": {"file": ("all.zip", archive)}, "data": OFFLINE | {"pack": "lighthouse"}}
    path = site.admin.post("/portfolios", **sent).headers["Location"]
    assert site.admin.post("/portfolios", **sent).headers["Location"] == path
    until(lambda: site.admin.get(path).status_code == 200)
    grid = site.admin.get(path).json()
    assert [row["name"] for row in grid["contracts"]] == ["api/scan.pdf", "api/north.md", "api/south.md"]
    assert [(asked["fact"], len(asked["analyses"])) for asked in grid["questions"]] == [("staffed", 2)]
    answered = site.admin.post(f"{path}/facts", json={"staffed": "no"}).json()
    assert (answered["questions"], answered["terms"][0]["totals"]["not_required"]) == ([], 2)
    assert ".xlsx" in site.admin.get(path, params={"format": "xlsx"}).headers["Content-Disposition"]


@pytest.mark.parametrize(
    ("members", "status"), [({"a.pdf": "no"}, 422), ({f"{n}.md": "a" for n in range(UPLOADED_FILES + 1)}, 413)]
)
def test_an_upload_with_nothing_readable_or_too_much_is_refused(site, members, status):
    assert site.admin.post("/portfolios", files={"file": ("all.zip", zipped(members))}).status_code == status


def test_separate_agreements_are_one_analysis_only_if_the_sender_insists(site):
    files = [("file", (name, CONTRACT)) for name in ("north.md", "south.md")]
    assert "separate agreements" in site.admin.post("/analyses", files=files, data=OFFLINE).json()["message"]
    assert site.admin.post("/analyses", files=files, data=OFFLINE | {"together": True}).status_code == 202


@pytest.mark.anyio
async def test_an_assistant_checks_several_and_only_an_analyst_may_answer(site):
    contracts = [{"name": name, "text": CONTRACT} for name in ("east", "west")]
    given = {"contracts": contracts, "choices": WHERE | {"packs": ["lighthouse"]}}
    async with connect(site, "stdio") as session:
        grid = await call(session, "check_portfolio", given)
    assert [row["requirements"][0]["status"] for row in grid["contracts"]] == ["needs_fact"] * 2
    answer = {"portfolio_id": grid["portfolio_id"], "facts": {"staffed": "no"}}
    async with connect(site, "http", "viewer") as session:
        assert (await session.call_tool("check_portfolio", given)).isError
        assert (await session.call_tool("get_portfolio", answer)).isError
    async with connect(site, "http") as session:
        assert (await call(session, "get_portfolio", answer))["terms"][0]["totals"]["not_required"] == 2
