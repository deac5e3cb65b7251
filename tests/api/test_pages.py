"""What the pages say, where no browser is needed to see it."""

import re
from urllib.parse import quote

import httpx
import psycopg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from api import access
from api.app import create_app
from api.dashboard.marks import marked, unshared
from api.labels import for_page
from clausegraph.store import users
from clausegraph.store.database import statement
from tests.api.rig import CONTRACT, OFFLINE, in_its_queue, review_path, ruling, screen_path
from tests.support import ferry
from tests.support.lighthouse import BOILERPLATE, FINE, GARBLED, LATE
from tests.support.model import model_server, reader

pytestmark = pytest.mark.xdist_group("service")


def offered(browser, item):
    return set(re.findall(r'name="(?:action|step)" value="(\w+)"', browser.get(screen_path(item)).text))


def test_only_valid_transitions_are_offered(site):
    paused, verified = site.evaluate(GARBLED, FINE)["clauses"]
    viewer, reviewer, admin = map(site.browser, ("viewer", "reviewer", "admin"))
    assert offered(reviewer, paused) == {"approve", "reject", "escalate", "claim"}
    assert (offered(viewer, paused), offered(reviewer, verified)) == (set(), {"reject", "reopen"})
    site.admin.post(f"{review_path(paused)}/decide", json=ruling(paused, "under_review"))
    assert (offered(reviewer, paused), offered(admin, paused)) == (set(), {"approve", "reject", "escalate", "release"})


def test_a_lead_in_is_shown_once(site):
    text = "1. Duties. Contractor agrees to:\n\n(a) keep the lamp lit; and\n\n(b) paint the tower.\n"
    browser = site.browser("viewer")
    led = [clause for clause in site.upload("a.txt", text)["clauses"] if clause["lead_in"]]
    assert [browser.get(screen_path(clause)).text.count("Contractor agrees to:") for clause in led] == [1, 1]


def test_the_next_item_is_never_one_that_another_has_claimed(site):
    first, claimed, last = site.evaluate(GARBLED, GARBLED, GARBLED)["clauses"]
    site.admin.post(f"{review_path(claimed)}/decide", json=ruling(claimed, "under_review"))
    browser = site.browser("reviewer")
    form = {"csrf": browser.csrf, "action": "reject", "reason": "Garbled."}
    response = browser.post(in_its_queue(first), data=form | {name: first[name] for name in ("version", "result_hash")})
    assert response.headers["location"].startswith(f"{screen_path(last)}?")


def test_memory_and_a_stated_fact_are_labelled_apart_from_evidence(site):
    (earlier,) = site.evaluate(GARBLED)["clauses"]
    site.admin.post(f"{review_path(earlier)}/decide", json=ruling(earlier, "rejected"))
    site.finished(earlier["analysis_id"])
    (later,) = site.evaluate(GARBLED)["clauses"]
    (term,) = site.upload("a.md", CONTRACT, pack="lighthouse", fact="staffed=yes")["requirements"]
    browser = site.browser("viewer")
    assert "Memory, advice only" in browser.get(screen_path(later)).text
    assert re.search(r"Stated fact.*staffed = yes.*by the-admin", browser.get(screen_path(term)).text, re.DOTALL)


@pytest.mark.anyio
@pytest.mark.parametrize("view", ["items/0", "review/selection?position=0"])
async def test_a_claim_is_labelled_as_a_models_and_stays_out_of_the_evidence(database, view):
    with model_server(reader()) as server:
        async with ferry.running(server) as services:
            (item,) = await ferry.check(services, ferry.OPEN)
            headers = {"Authorization": f"Bearer {await users.add(services.pool, 'pat', 'viewer', 'test')}"}
            transport = httpx.ASGITransport(await create_app(services))
            async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1", headers=headers) as client:
                page = html.fromstring((await client.get(f"/dashboard/analyses/{item.analysis_id}/{view}")).text)
    (claim,) = (block.text_content() for block in page.find_class("claim"))
    assert "claim, not evidence" in claim and item.result.claim.rationale in claim
    evidence = "".join(block.text_content() for block in page.find_class("evidence"))
    assert "10 calendar days" in evidence and item.result.claim.rationale not in evidence


def test_the_forms_work_with_no_script_and_a_bad_answer_is_kept(site):
    browser = site.browser("analyst")
    fields = {"csrf": browser.csrf, "key": "once", "pack": "lighthouse", "fact": "", **OFFLINE}
    files = {"file": ("a.md", CONTRACT), "prime": ("", b"")}
    (path,) = {browser.post("/dashboard/new", data=fields, files=files).headers["location"] for _ in range(2)}
    site.finished(path.rpartition("/")[2])
    refused = browser.post(f"{path}/facts", data={"csrf": browser.csrf, "fact.staffed": "no", "fact.value": "lots"})
    assert refused.status_code == 422 and "not a clear answer" in refused.text
    assert 'value="no" checked' in refused.text


def test_the_history_does_not_call_a_partly_checked_contract_clean(site):
    report = site.evaluate(FINE, scope=[*OFFLINE["scope"], "35 CFR 65"])
    site.admin.post(f"/tickets/{report['tickets'][0]['id']}/resolve", json={"remedy": "skip"}).raise_for_status()
    for item in site.finished(report["analysis_id"])["clauses"]:
        site.admin.post(f"{review_path(item)}/decide", json=ruling(item))
    page = site.browser("viewer").get("/dashboard/analyses", params={"name": report["analysis_id"]}).text
    assert "1 part not read" in page and "Nothing found" not in page


def test_a_purge_needs_its_confirmation(site):
    analysis_id, browser = site.evaluate(FINE)["analysis_id"], site.browser("admin")
    assert browser.post(f"/dashboard/analyses/{analysis_id}/purge", data={"csrf": browser.csrf}).status_code == 422
    assert site.admin.get(f"/analyses/{analysis_id}").is_success


def test_a_nul_in_a_pages_address_or_form_is_never_a_server_error(site):
    junk = "\0"  # which Postgres refuses
    (item,) = site.evaluate(GARBLED)["clauses"]
    real = {"analysis_id": item["analysis_id"], "position": 0, "ticket_id": site.blocked(FINE, 66)[1]}
    real |= site.admin.post("/portfolios", files={"file": ("nul.md", CONTRACT)}, data=OFFLINE).json()
    names = "name author since state view limit offset analysis_id claimed_by min_risk status previous at next done"
    names += " key file prime as_of scope action step reason version result_hash remedy confirm fact.value fact.x token"
    names += " words tone position replacement comment correct"
    browser = site.browser("admin")
    for method, path in (
        action.split() for action in access.ROLES if " /dashboard" in action and "amend" not in action
    ):
        sent = [
            browser.build_request(method, path.format(**real | {name: quote(junk)}), data={"csrf": browser.csrf})
            for name in real
        ]
        for name in names.split():
            fields = {"csrf": browser.csrf, "position": 0, "version": 1, "action": "claim", name: junk}
            given = {"params": {name: junk}} if method == "GET" else {"data": fields}
            sent.append(browser.build_request(method, path.format(**real), **given))
        assert all(browser.send(request).status_code != 500 for request in sent), site.logged()[-4:]


def test_overlapping_and_respaced_phrases_are_marked():
    assert marked("within ten\n(10) days of it", ["ten (10)", "(10) days", "", "absent"]) == [
        ("within ", False),
        ("ten\n(10) days", True),
        (" of it", False),
    ]


words = st.text("ab (\n", max_size=20)


@settings(derandomize=True)
@given(words, words)
def test_marking_loses_no_word(text, other):
    assert "".join(piece for piece, _ in marked(text, [other])) == text
    assert "".join(piece for piece, _ in unshared(text, other)) == text.lstrip()


def text_of(browser, path, **query):
    response = browser.get(path, params=query or None).raise_for_status()
    return " ".join(html.fromstring(response.text).get_element_by_id("main").text_content().split())


def test_the_changes_tab_shows_a_deleted_clause_and_counts_what_happened(site):
    first = site.upload("a.txt", f"1. {GARBLED}\n\n2. {BOILERPLATE}\n\n3. {LATE}\n\n4. Keep the tower white.")
    site.admin.post(f"{review_path(first['clauses'][0])}/decide", json=ruling(first["clauses"][0]))
    second = site.upload("a.txt", f"1. {GARBLED}\n\n2. {BOILERPLATE}\n\n3. {FINE}", previous=first["analysis_id"])
    said = text_of(site.browser("viewer"), f"/dashboard/analyses/{second['analysis_id']}", view="changes")
    assert "Old clause Keep the tower white." in said
    assert "1 fixed 0 new 0 still to fix 0 waiting 1 decisions carried over" in said


def test_approvals_have_a_tab_and_an_admin_is_told_of_escalations(site):
    approved, escalated = site.evaluate(GARBLED, GARBLED)["clauses"]
    for item, target in ((approved, "approved"), (escalated, "escalated")):
        site.client("reviewer").post(f"{review_path(item)}/decide", json=ruling(item, target, f"So {target}."))
    site.finished(approved["analysis_id"])
    said = text_of(site.browser("viewer"), f"/dashboard/analyses/{approved['analysis_id']}", view="decisions")
    assert re.search(r"Approved by the-reviewer .*? So approved\.", said)
    told = [bool(re.search("waits? for an admin", text_of(site.browser(r), "/dashboard"))) for r in ("admin", "viewer")]
    assert told == [True, False]


def test_pages_give_no_command_line_advice(site):
    browser = site.browser("admin")
    unscoped = site.evaluate(BOILERPLATE, scope=[])["analysis_id"]
    blocked = site.blocked(FINE, 67)[0]["analysis_id"]
    answered = site.upload("a.md", CONTRACT, pack="lighthouse", fact="staffed=yes")["analysis_id"]
    pages = [browser.get(f"/dashboard/analyses/{each}") for each in (unscoped, f"{unscoped}/review", blocked)]
    pages.append(browser.get("/dashboard/new?previous=gone"))
    pages.append(
        browser.post(f"/dashboard/analyses/{answered}/facts", data={"csrf": browser.csrf, "fact.staffed": "no"})
    )
    assert "Check it again with a scope" in pages[0].text and "with staffed = no" in pages[-1].text
    assert [re.findall(r"--[a-z]+|`clausegraph", page.text) for page in pages] == [[]] * 5
    assert "--" not in for_page("To check it against that date, add --as-of 2024-01-31. Thresholds differ.")


def test_a_form_sent_after_the_sign_in_expired_says_so_and_leads_back(site):
    headers = {"Accept": "text/html", "Referer": f"{site.url}/dashboard/analyses/a/items/0?min_risk=4"}
    page = site.client().post("/dashboard/analyses/a/items/0", headers=headers, follow_redirects=True).text
    assert "was not recorded" in page and 'value="/dashboard/analyses/a/items/0?min_risk=4"' in page


@pytest.mark.parametrize("sought", ["école", "ÉCOLE", "e\N{COMBINING ACUTE ACCENT}cole"])
def test_search_finds_accented_capitals(site, sought):
    analysis_id = site.evaluate({"title": "ÉCOLE du Phare", "text": FINE})["analysis_id"]
    assert analysis_id in text_of(site.browser("viewer"), "/dashboard/analyses", name=sought)


def test_the_terms_and_clauses_can_be_filtered(site):
    path = f"/dashboard/analyses/{site.upload('a.md', CONTRACT, pack='lighthouse', fact='staffed=yes')['analysis_id']}"
    browser = site.browser("viewer")
    filters = [{"words": "LOGBOOK 10.3"}, {"tone": "fix"}, {"words": "paint"}, {"tone": "good"}]
    found = ["A logbook is kept" in text_of(browser, path, view="terms", **each) for each in filters]
    assert found == [True, True, False, False]
    assert re.findall(r"Clause \d", text_of(browser, path, view="clauses", words="fog")) == ["Clause 3"]


def test_a_timeline_names_its_ticket(site):
    report, ticket = site.blocked(FINE, 68)
    assert f"on ticket {ticket}" in text_of(site.browser("ops"), f"{screen_path(report['clauses'][0])}/timeline")


def test_asking_the_ecfr_while_it_is_being_asked_is_no_error(site):
    browser = site.browser("analyst")
    with psycopg.connect(site.conninfo) as watching:
        watching.execute(statement("changes.lock"))
        page = browser.post("/dashboard/amendments", data={"csrf": browser.csrf}, follow_redirects=True)
    assert page.status_code == 200 and "already being asked" in page.text
