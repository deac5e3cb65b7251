"""Every route against every role, and what keeps a cookie from being borrowed."""

import re

import httpx
import pytest
from fastapi import APIRouter

from api import access
from api.app import create_app
from clausegraph.store import users
from tests.api.rig import ROLES, review_path, ruling, screen_path
from tests.support.lighthouse import GARBLED

pytestmark = pytest.mark.xdist_group("service")

# Written out again from the manual, so that a slip in the product's own table shows.
READERS = "viewer analyst reviewer admin"
WHO = {
    "anybody": "GET / | GET /health | GET /health/ready | GET /sign-in | POST /sign-in | GET /static/base.css",
    f"{READERS} ops": """GET /metrics | GET /api/docs | GET /openapi.json | GET /api/assets/swagger-ui.css
        | GET /analyses/A/clauses/C/history | GET /dashboard | GET /dashboard/analyses/A/items/0/timeline
        | GET /mcp | POST /mcp | DELETE /mcp | POST /sign-out""",
    READERS: """GET /analyses | GET /analyses/A | GET /analyses/A/summary | GET /analyses/A/report
        | GET /analyses/A/diff | GET /analyses/A/clauses/C/trace | GET /reviews | GET /reviews/A/C
        | GET /dashboard/analyses | GET /dashboard/analyses/A | GET /dashboard/analyses/A/items/0
        | GET /portfolios/A | GET /dashboard/portfolios | GET /dashboard/portfolios/A
        | GET /dashboard/analyses/A/review | GET /dashboard/analyses/A/review/selection
        | GET /dashboard/queue | GET /dashboard/amendments | GET /forms""",
    "analyst reviewer admin": """POST /analyses | POST /analyses/A/facts | POST /evaluate-clause | POST /evaluate-bulk
        | POST /flowdowns | GET /dashboard/flowdowns | POST /dashboard/flowdowns
        | POST /portfolios | POST /portfolios/A/facts | POST /dashboard/portfolios | POST /dashboard/portfolios/A/facts
        | GET /dashboard/new | POST /dashboard/new | POST /dashboard/analyses/A/facts | POST /dashboard/amendments""",
    "reviewer admin": """POST /reviews/A/C/decide | POST /dashboard/analyses/A/items/0 | POST /reviews/A/decide
        | POST /dashboard/analyses/A/review""",
    "ops admin": """GET /tickets | GET /tickets/T | POST /tickets/T/resolve | GET /dashboard/tickets
        | GET /dashboard/tickets/T | POST /dashboard/tickets/T | POST /tickets/resolve | POST /dashboard/tickets""",
    "admin": """DELETE /analyses/A | GET /dashboard/analyses/A/purge | POST /dashboard/analyses/A/purge
        | POST /forms/A | DELETE /forms/A""",
}
CASES = [(*route.split(), roles) for roles, routes in WHO.items() for route in routes.split("|")]


@pytest.fixture(scope="module")
def clients(site):
    return {role: site.client(role) for role in ROLES} | {None: site.client(), "wrong": site.client(token="cg_wrong")}


@pytest.mark.parametrize(("method", "path", "roles"), CASES)
def test_a_route_admits_its_roles_and_no_other(clients, method, path, roles):
    for role, client in clients.items():
        response = client.request(method, path)
        refusal = response.json().get("error") if response.headers.get("content-type") == "application/json" else None
        if roles == "anybody" or role in roles.split():
            assert refusal not in ("unauthenticated", "forbidden", "internal", "wrong_method"), role
            assert "nothing at this address" not in response.text
        else:
            assert (response.status_code, refusal) == (
                (403, "forbidden") if role in ROLES else (401, "unauthenticated")
            )


@pytest.mark.anyio
async def test_the_cases_above_and_the_table_of_roles_cover_exactly_the_routes(services):
    routes = (await create_app(services)).routes
    actual = {
        f"{method} {route.path_format.removesuffix('/{path}')}"
        for route in routes
        for method in getattr(route, "methods", {"GET"}) - {"HEAD"}
    }
    assert actual == access.PUBLIC | {action for action in access.ROLES if not action.startswith("tool ")}
    tried = {re.sub(r"/([ACT0]\b|[\w-]+\.css)", "", f"{method} {path}") for method, path, _ in CASES}
    assert tried == {re.sub(r"/\{\w+\}", "", action) for action in actual}
    assert len(CASES) == len(actual)


@pytest.mark.anyio
async def test_a_new_route_is_closed_even_to_an_admin(services):
    app, router = await create_app(services), APIRouter()
    app.get("/added")(lambda: "open")
    router.get("/included")(lambda: "open")
    app.include_router(router)
    headers = {"Authorization": f"Bearer {await users.add(services.pool, 'root', 'admin', 'test')}"}
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as client:
        for path in ("/added", "/included"):
            assert (await client.get(path, headers=headers)).status_code == 403
            assert (await client.get(path)).status_code == 401


def test_the_author_of_a_decision_is_the_holder_of_the_token(site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    posing = ruling(item) | {"author": "someone", "reviewer": "someone", "actor": "someone"}
    decided = site.client("reviewer").post(f"{review_path(item)}/decide", json=posing).json()
    assert [decision["author"] for decision in decided["decisions"]] == ["the-reviewer"]


def test_ops_see_no_wording_in_tickets_errors_or_history(site):
    secret = "Zanzibar"
    report, ticket = site.blocked({"text": f"{secret} shall keep the lamp lit.", "title": secret, "id": secret}, 61)
    (item,) = report["clauses"]
    paths = ["/tickets", f"/tickets/{ticket}", "/dashboard/tickets", f"/dashboard/tickets/{ticket}", "/metrics"]
    paths += [f"/analyses/{item['analysis_id']}/clauses/@1/history", f"{screen_path(item)}/timeline"]
    ops = site.browser("ops")
    seen = [ops.get(path).raise_for_status().text for path in paths]
    seen += [ops.get(path).text for path in (review_path(item | {"id": "@1"}), screen_path(item))]
    seen.append(site.client("ops").post(f"/tickets/{ticket}/resolve", json={"remedy": "older"}).text)
    assert item["thread_id"] in seen[1]
    assert secret not in "".join(seen) + site.log.read_text()


def test_a_token_is_stored_hashed_and_revoking_it_ends_its_sessions(site):
    added = site.run("users", "add", "pat", "--role", "viewer")
    (token,) = added.stdout.split()
    api, browser = site.client(token=token), site.browser(None, token)
    stored = str(
        site.sql("SELECT * FROM users") + site.sql("SELECT * FROM sessions") + site.sql("SELECT * FROM events")
    )
    assert token not in stored and browser.cookies["clausegraph_session"] not in stored
    assert api.get("/analyses").is_success and browser.get("/analyses").is_success
    assert site.run("users", "add", "pat", "--role", "admin").returncode == 2
    assert site.run("users", "revoke", "pat").returncode == 0
    (new_token,) = site.run("users", "add", "pat", "--role", "admin").stdout.split()
    assert api.get("/analyses").status_code == browser.get("/analyses").status_code == 401
    assert site.client(token=new_token).get("/tickets").is_success
    assert '"id": "pat"' in site.run("users", "list", "--format", "json").stdout


@pytest.mark.anyio
@pytest.mark.parametrize("name", ["local:root", "", " pat", "a\nb", "x" * 65])
async def test_a_name_cannot_pass_for_another_author(pool, name):
    with pytest.raises(users.BadInput):
        await users.add(pool, name, "admin", "test")


def test_the_cookie_is_guarded_and_signing_in_leads_only_to_this_site(site):
    for target, landing in [("//elsewhere.example", "/dashboard"), ("/dashboard/queue?x=1", "/dashboard/queue?x=1")]:
        response = site.client().post("/sign-in", data={"token": site.tokens["viewer"], "next": target})
        assert response.headers["location"] == landing
    assert "HttpOnly" in response.headers["set-cookie"] and "SameSite=lax" in response.headers["set-cookie"]
    behind_tls = site.client().post(
        "/sign-in", data={"token": site.tokens["viewer"]}, headers={"X-Forwarded-Proto": "https"}
    )
    assert "Secure" in behind_tls.headers["set-cookie"]
    assert "set-cookie" not in site.client().post("/sign-in", data={"token": "cg_wrong"}).headers
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_session_ends_on_signing_out_and_on_expiry(site):
    first, second = site.browser("analyst"), site.browser("analyst")
    copied = dict(first.cookies)
    first.post("/sign-out", data={"csrf": first.csrf})
    first.cookies.update(copied)
    assert first.get("/dashboard/queue").headers["location"] == "/sign-in?next=%2Fdashboard%2Fqueue"
    assert second.get("/analyses").is_success
    site.sql("UPDATE sessions SET expires_at = now()")
    assert second.get("/analyses").status_code == 401


def test_a_cookie_changes_nothing_without_its_csrf_token_or_from_another_site(site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    browser, other = site.browser("reviewer"), site.browser("reviewer")
    form = {"action": "approve", "reason": "Fine.", "version": item["version"], "result_hash": item["result_hash"]}
    signed = {"csrf": browser.csrf, **form}
    refused = [
        browser.post(screen_path(item), data=form),
        browser.post(screen_path(item), data={"csrf": other.csrf, **form}),
        browser.post(screen_path(item), data=signed, headers={"Sec-Fetch-Site": "same-site"}),
        browser.post(screen_path(item), data=signed, headers={"Origin": "https://elsewhere.example"}),
        browser.post(f"{review_path(item)}/decide", json=ruling(item)),
        browser.post("/sign-in", data={"token": site.tokens["admin"]}, headers={"Sec-Fetch-Site": "cross-site"}),
    ]
    assert [response.status_code for response in refused] == [403] * 6
    by_header = {"X-CSRF-Token": browser.csrf}
    assert browser.post(f"{review_path(item)}/decide", json=ruling(item), headers=by_header).status_code == 200


def test_no_other_origin_is_let_in_by_default(site):
    assert (
        "access-control-allow-origin"
        not in site.admin.get("/analyses", headers={"Origin": "https://a.example"}).headers
    )
