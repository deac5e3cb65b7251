"""Reviewing a whole contract on one page, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.api.rig import assert_accessible, review_path, ruling, sign_in
from tests.support.lighthouse import BOILERPLATE, FINE, GARBLED, LATE, lamp

pytestmark = pytest.mark.xdist_group("service")

LOGBOOK = "Contractor shall keep a logbook."
DOUBTFUL = [GARBLED, lamp("four (8)"), lamp("three (7)"), lamp("two (6)")]


def opened(page, site, *clauses, **fields):
    text = "\n\n".join(f"{number}. {clause}" for number, clause in enumerate(clauses, 1))
    report = site.upload("keeper.txt", text, **fields)
    page.goto(f"/dashboard/analyses/{report['analysis_id']}/review")
    return report


def showing(page, title):
    expect(page.locator("#selection:has(#decision) .grounds h2")).to_have_text(title)


def decisions(site, report):
    now = site.finished(report["analysis_id"])
    return [item["decisions"][-1] if item["decisions"] else None for item in now["clauses"] + now["requirements"]]


def test_a_contract_is_decided_by_keyboard_and_its_redline_fetched_with_no_page_load(page, site):
    report = opened(page, site, *DOUBTFUL, FINE, BOILERPLATE)
    loads = []
    page.on("domcontentloaded", loads.append)
    showing(page, "Clause 1")
    expect(page.locator("#tally")).to_contain_text(re.compile(r"4 of 6 sentences to read.*Proved by code 1", re.DOTALL))
    expect(page.locator("#tally")).to_contain_text("The redline leaves out 4 open points")
    expect(page.locator("#item-0 mark.in_review")).to_contain_text("five (9)")
    expect(page.locator("#selection .evidence").first).to_contain_text("35 CFR 10.2")
    page.keyboard.type("aEither figure is in time.")
    page.keyboard.press("Control+Enter")
    showing(page, "Clause 2")
    page.keyboard.press("Shift+Enter")
    showing(page, "Clause 3")
    page.get_by_role("button", name="Approve as before").dblclick(delay=150)
    showing(page, "Clause 4")
    page.keyboard.type("rThey are careless.")
    expect(page.get_by_label("Replacement wording")).to_have_value(re.compile(r"two \(6\)"))
    page.get_by_label("Replacement wording").fill("within two (2) calendar days")
    page.get_by_label("Comment for the other side").fill("The figures disagree.")
    assert_accessible(page)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Nothing is left for you to decide")).to_be_visible()
    expect(page.locator("#tally")).to_contain_text("0 of 6 sentences to read")
    expect(page.locator("#item-3 ins")).to_have_text("within two (2) calendar days")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the redline").click()
    assert download.value.suggested_filename.endswith(".docx") and not loads
    assert [(d["action"], d["reason"], d["replacement"], d["comment"]) for d in decisions(site, report)[:4]] == [
        *[("approve", "Either figure is in time.", "", "")] * 3,
        ("reject", "They are careless.", "within two (2) calendar days", "The figures disagree."),
    ]


def test_a_selection_shows_its_words_takes_one_reason_and_names_what_went_stale(page, site):
    report = opened(page, site, *DOUBTFUL)
    page.get_by_role("button", name="Select all left to read").click()
    showing(page, "4 selected")
    page.get_by_label("Select Clause 4").uncheck()
    showing(page, "3 selected")
    expect(page.locator(".chosen blockquote")).to_contain_text(["five (9)", "four (8)", "three (7)"])
    stale = report["clauses"][1]
    site.client("reviewer").post(f"{review_path(stale)}/decide", json=ruling(stale, "escalated")).raise_for_status()
    page.keyboard.type("aAll in time.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#outcome")).to_contain_text(re.compile(r"Approved: 2 items.\s*Not recorded: Clause 2\."))
    showing(page, "Clause 2")
    expect(page.locator("[name=reason]")).to_have_value("All in time.")
    assert [d and d["action"] for d in decisions(site, report)] == ["approve", "escalate", "approve", None]


def test_keys_gather_a_selection_and_what_was_typed_waits_for_its_item(page, site):
    opened(page, site, *DOUBTFUL)
    showing(page, "Clause 1")
    page.keyboard.type("rHalf a thought")
    page.keyboard.press("Escape")
    for key, title in (("j", "Clause 2"), ("x", "Clause 3"), ("x", "Clause 4"), ("s", "2 selected"), ("k", "Clause 1")):
        page.keyboard.press(key)
        showing(page, title)
    expect(page.locator("[name=reason]")).to_have_value("Half a thought")


def test_approving_as_before_never_overturns_what_a_colleague_decided_meanwhile(page, site):
    report = opened(page, site, *DOUBTFUL)
    showing(page, "Clause 1")
    theirs = report["clauses"][1]
    site.client("reviewer").post(f"{review_path(theirs)}/decide", json=ruling(theirs, "rejected")).raise_for_status()
    page.keyboard.type("aIn time.")
    page.keyboard.press("Control+Enter")
    showing(page, "Clause 2")
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("j")
    showing(page, "Clause 3")
    assert [d and d["action"] for d in decisions(site, report)] == ["approve", "reject", None, None]


def test_a_term_and_its_clause_lead_to_each_other(page, site):
    opened(page, site, FINE, LOGBOOK, pack="lighthouse", fact="staffed=yes")
    page.locator(".checklist").get_by_role("link", name="A logbook is kept").click()
    expect(page.locator(".paper mark.current")).to_contain_text("keep a logbook")
    expect(page.locator("#selection .evidence").first).to_contain_text("35 CFR 10.3")
    page.locator(".related").get_by_role("link", name="Clause 2").click()
    expect(page.locator(".checklist .near")).to_contain_text("A logbook is kept")


def test_a_proved_fault_is_given_wording_and_an_admin_alone_corrects_it(page, site):
    report = opened(page, site, LATE)
    showing(page, "Clause 1")
    for keys, said in (("rToo late.", "Rejected"), ("aWaived by letter.", "Approved")):
        page.keyboard.type(keys)
        page.keyboard.press("Control+Enter")
        expect(page.locator("#item-0 .badge")).to_have_text(said)
        site.finished(report["analysis_id"])
        page.locator("#item-0 p").first.click()
        expect(page.get_by_text("Correct the decision")).to_be_visible()
    page.context.clear_cookies()
    path = page.url
    sign_in(page, site.tokens["reviewer"])
    page.goto(path)
    expect(page.locator("#selection .events b")).to_have_text(["Reopened", "Rejected", "Approved"])
    expect(page.locator("#decision")).to_have_count(0)


def test_the_api_decides_several_but_never_an_absence_among_them(site):
    report = site.upload("a.txt", f"1. {GARBLED}\n\n2. {LATE}", pack="lighthouse", fact="staffed=yes")
    (absent,) = report["requirements"]
    named = [*report["clauses"], absent]
    seen = [{"id": i["id"], "expected_version": i["version"], "result_hash": i["result_hash"]} for i in named]
    body = {"target_state": "rejected", "reason": "No.", "comment": "Please mend this.", "items": seen}
    answer = site.client("reviewer").post(f"/reviews/{report['analysis_id']}/decide", json=body)
    assert answer.status_code == 409 and list(answer.json()["refused"]) == [absent["id"]]
    assert [item["decisions"][-1]["comment"] for item in answer.json()["decided"]] == ["Please mend this."] * 2
    alone = site.admin.post(f"{review_path(absent)}/decide", json=ruling(absent, "rejected") | {"replacement": LOGBOOK})
    assert alone.json()["decisions"][-1]["replacement"] == LOGBOOK
