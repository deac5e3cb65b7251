"""The dashboard in real Chromium."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.api.rig import CONTRACT, assert_accessible, in_its_queue, review_path, ruling, screen_path, sign_in
from tests.flowdown.support import PRIME
from tests.rules.fiction import FAR
from tests.support.library import part_xml
from tests.support.lighthouse import AS_OF, FINE, GARBLED, LATE, PART, lamp

MARKUP = "\"'></textarea></title><img id=planted src=x onerror=alert(1)>{{7*7}}"

pytestmark = pytest.mark.xdist_group("service")


def test_from_a_prime_to_an_answer_and_its_attachment(page, site):
    site.ecfr.add(FAR, title=48)
    page.keyboard.press("7")
    prime = {"name": "<img id=planted src=x>.txt", "mimeType": "text/plain", "buffer": PRIME.encode()}
    page.get_by_label("Prime contract").set_input_files(prime)
    assert_accessible(page)
    page.get_by_role("button", name="List its flow-downs").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("1 required, 2 conditional, 1 not required")
    for typed, shown in (("lots", "not a clear answer"), ("$50,000", "2 required, 1 conditional")):
        page.get_by_label("total value").fill(typed)
        page.get_by_role("button", name="Update the list").click()
        expect(page.get_by_role("main")).to_contain_text(shown)
    page.get_by_text("Required under 52.203-7(b)").click()
    expect(page.get_by_text("valued at or above $40,000")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Word attachment").click()
    assert download.value.suggested_filename == "flow-downs.docx"


def test_from_many_files_to_a_grid_an_answer_for_some_and_a_cell(page):
    page.keyboard.press("6")
    files = {"upper.md": CONTRACT, "lower.md": CONTRACT, "<img id=planted src=x>.pdf": "not a PDF"}
    page.locator("[name=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    )
    page.get_by_label("Regulations as of").fill(str(AS_OF))
    page.get_by_text("Packs, scope and flow-downs").click()
    page.get_by_label("Lighthouse maintenance").check()
    assert_accessible(page)
    page.get_by_role("button", name="Check them").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("3 contracts: 1 unreadable, 2 to fix")
    expect(page.get_by_role("row", name="<img id=planted src=x>.pdf")).to_contain_text("is not a PDF")
    page.get_by_text("Asked by 2 contracts").click()
    page.get_by_role("checkbox", name="lower.md").uncheck()
    page.get_by_role("radio", name="Yes").check()
    page.get_by_role("button", name="Answer").click()
    expect(page.get_by_text("Asked by 1 contract.")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("row", name="upper.md").get_by_role("link", name="missing").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("A logbook is kept")


def test_from_an_upload_to_a_decision_by_keyboard_and_a_resolved_ticket(page, site):
    page.keyboard.press("u")
    contract = f"{CONTRACT}\n5. **Spare lamps.** {GARBLED}\n"
    page.locator("[name=file]").set_input_files(
        {"name": "keeper.md", "mimeType": "text/plain", "buffer": contract.encode()}
    )
    page.get_by_label("Regulations as of").fill(str(AS_OF))
    page.get_by_text("Packs, scope and flow-downs").click()
    page.get_by_label("Lighthouse maintenance").check()
    page.locator("[name=scope]").fill(f"{PART}; 35 CFR 70")
    assert_accessible(page)
    site.ecfr.fault_on, site.ecfr.fault = "part=70", "504"
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_text("Waiting on 35 CFR 70")).to_be_visible()
    analysis = page.url

    site.ecfr.add(part_xml("70", {"70.1 Paint.": ["A tower must be white."]})).fault = None
    page.get_by_role("link", name="Open ticket").click()
    assert_accessible(page)
    page.get_by_role("button", name="Resolve").click()
    expect(page.get_by_role("status")).to_contain_text("The ticket is resolved")

    page.goto(analysis)
    page.get_by_label("Yes").check()
    assert_accessible(page)
    page.get_by_role("button", name="Answer").click()
    expect(page.locator(".headline")).to_have_text("Incomplete, 2 to fix, 2 waiting")

    page.get_by_role("link", name="Open the first").click()
    expect(page.locator(".clause mark strong").first).to_contain_text(re.compile(r"\(\d+\)"))
    expect(page.locator(".evidence").first).to_contain_text("35 CFR 10.")
    assert_accessible(page)
    for key, reason in (("r", "Words and figures disagree."), ("a", "Agreed by letter.")):
        with page.expect_navigation():
            page.keyboard.press(key)
            page.keyboard.type(reason)
            page.keyboard.press("Control+Enter")
    expect(page.locator(".headline")).to_have_text("3 to fix")
    report = site.finished(analysis.rpartition("/")[2])
    reasons = {item["status"]: item["decisions"][0]["reason"] for item in report["clauses"] if item["decisions"]}
    assert reasons == {"rejected": "Words and figures disagree.", "approved": "Agreed by letter."}
    assert report["complete"]

    page.get_by_text("Download").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Excel").click()
    assert download.value.suggested_filename.endswith(".xlsx")


def test_progress_is_live(page, site):
    (item,) = site.evaluate(LATE)["clauses"]
    hold = "UPDATE items SET status = %s WHERE analysis_id = %s"
    site.sql(hold, "running", item["analysis_id"])
    page.goto(f"/dashboard/analyses/{item['analysis_id']}")
    expect(page.get_by_role("status")).to_have_text("0 of 1 clauses and terms")
    assert_accessible(page)
    site.sql(hold, "verified", item["analysis_id"])
    expect(page.locator(".headline")).to_have_text("1 to fix")


def test_a_refused_upload_says_why_and_keeps_the_form(page):
    page.goto("/dashboard/new")
    page.locator("[name=file]").set_input_files({"name": "empty.md", "mimeType": "text/plain", "buffer": b""})
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_role("alert")).to_contain_text("Cannot read empty.md")
    expect(page.locator("[name=file]")).to_have_value(re.compile("empty.md"))
    assert "422" in page.faults.pop()


def test_a_stale_form_keeps_what_was_typed_and_shows_what_changed(page, site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    page.goto(screen_path(item))
    site.client("reviewer").post(f"{review_path(item)}/decide", json=ruling(item, "escalated", "Counsel must see it."))
    page.keyboard.press("a")
    page.keyboard.type(MARKUP)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Escalated by the-reviewer.*Counsel must see it"))
    expect(page.get_by_label("Reason")).to_have_value(MARKUP)
    expect(page.locator("[name=action]")).to_have_count(2)  # it cannot be escalated again
    assert "409" in page.faults.pop()
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    assert site.admin.get(review_path(item)).json()["status"] == "approved"


def test_lists_answer_to_keys(page, site):
    analysis_id = site.evaluate(GARBLED, GARBLED)["analysis_id"]
    page.goto(f"/dashboard/queue?analysis_id={analysis_id}")
    for key in ("j", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_have_text("Clause 2")
    page.wait_for_load_state()
    page.keyboard.press("c")
    expect(page.locator(".heading .badge")).to_have_text("Under review")
    page.keyboard.press("n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Clause 1")


def test_every_page_keeps_markup_as_text_is_accessible_and_fits_a_phone(page, site):
    name = f"{MARKUP.replace('/', '')}.txt".replace('"', "")
    text = f"1. {GARBLED} See {MARKUP}\n\n2. {LATE} See {MARKUP}\n\n3. {GARBLED}\n\n4. FAR 52.204-21 {MARKUP} applies."
    first = site.upload(name, text.partition("\n\n4.")[0], pack="lighthouse")
    item = first["clauses"][0]
    site.admin.post(f"{review_path(item)}/decide", json=ruling(item, "rejected", MARKUP)).raise_for_status()
    second = site.upload(name, text.replace("ninety (90)", "six (6)"), previous=first["analysis_id"])
    (listed,) = site.evaluate({"id": MARKUP, "title": MARKUP, "text": GARBLED})["clauses"]
    one, two = (f"/dashboard/analyses/{report['analysis_id']}" for report in (first, second))
    with_markup = ["/dashboard", "/dashboard/analyses", f"/dashboard/queue?analysis_id={listed['analysis_id']}", one]
    with_markup += [f"{one}?view={view}" for view in ("terms", "clauses", "scope")]
    with_markup += [f"{one}/review", f"{one}?view=decisions", f"/dashboard/analyses/{listed['analysis_id']}/review"]
    with_markup += [two, f"{two}?view=far", f"{two}?view=changes", f"{two}/purge"]
    with_markup += [f"/dashboard/new?previous={first['analysis_id']}", f"{screen_path(listed)}/timeline"]
    with_markup += map(screen_path, [item, listed, first["requirements"][0]])
    without = [
        "/dashboard/tickets",
        f"/dashboard/tickets/{second['tickets'][0]['id']}",
        "/dashboard/amendments",
        "/sign-in",
    ]
    for number, path in enumerate([*with_markup, *without]):
        page.emulate_media(color_scheme=["light", "dark"][number % 2])
        page.set_viewport_size({"width": 1280, "height": 800})
        assert page.goto(path).ok
        assert not page.locator("#planted").count(), path
        assert ("onerror=alert(1)>{{7*7}}" in page.inner_text("main")) == (path in with_markup), path
        assert_accessible(page)
        page.set_viewport_size({"width": 360, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


def test_an_amendment_is_found_shown_and_the_contract_erased(page, site):
    def edition(days):
        return part_xml(
            "71", {"71.1 Oil.": [f"A contractor must report an oil leak within {days} calendar days after discovery."]}
        )

    site.ecfr.add(edition(30))
    clause = "Contractor shall report an oil leak within twenty (20) calendar days after discovery."
    analysis_id = site.evaluate({"title": "Oil leaks", "text": clause}, scope=["35 CFR 71"], offline=False)[
        "analysis_id"
    ]
    site.ecfr.add(edition(10), since=AS_OF + timedelta(days=30))
    page.goto("/dashboard/amendments")
    page.get_by_role("button", name="Ask the eCFR now").dblclick()
    expect(page.get_by_role("row", name="Oil leaks")).to_contain_text(
        re.compile(r"Amended: 35 CFR 71.1\s*(New|Waiting): 1")
    )
    expect(page.get_by_text("The eCFR was last asked under a minute ago")).to_be_visible()
    page.get_by_role("link", name="Oil leaks").click()
    expect(page.locator(".is-evidence mark")).to_have_text(["30", "10"])
    page.goto(f"/dashboard/analyses/{analysis_id}")
    page.get_by_role("link", name="Erase").click()
    page.get_by_label("to confirm").fill(analysis_id)
    page.get_by_role("button", name="Erase for good").click()
    expect(page.get_by_role("status")).to_have_text("The contract was erased.")
    assert site.admin.get("/analyses?name=Oil leaks").json()["total"] == 0


def test_the_api_docs_work_offline(page):
    page.goto("/api/docs")
    expect(page.get_by_text("/evaluate-bulk")).to_be_visible()
    assert_accessible(page)


def test_the_api_docs_examples_can_be_sent_as_they_stand(page):
    page.goto("/api/docs")
    for operation, status in (("evaluate_clause", "200"), ("evaluate_bulk", "200"), ("submit_contract", "202")):
        block = page.locator(f".opblock[id*={operation}]")
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Try it out").click()
        if operation == "submit_contract":
            if not block.locator("[data-property-name=file] [type=file]").count():
                block.locator("[data-property-name=file] .json-schema-form-item-add").click()
            contract = {"name": "keeper.md", "mimeType": "text/plain", "buffer": CONTRACT.encode()}
            block.locator("[data-property-name=file] [type=file]").set_input_files(contract)
        block.get_by_role("button", name="Execute").click()
        expect(block.locator(".live-responses-table tbody .response-col_status")).to_have_text(status)


def last_decision(site, item):
    return site.admin.get(review_path(item)).json()["decisions"][-1]


@pytest.mark.parametrize("stray_click", [False, True])
def test_a_reason_typed_after_clicking_reject_is_never_taken_for_shortcuts(page, site, stray_click):
    (item,) = site.evaluate(GARBLED)["clauses"]
    page.goto(in_its_queue(item))
    page.get_by_text("It must change").click()
    if stray_click:
        page.get_by_role("heading", level=1).click()
    page.keyboard.type("a bad figure" if stray_click else "Fails the limit")
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    decision = last_decision(site, item)
    assert (decision["action"], decision["reason"]) == ("reject", "bad figure" if stray_click else "Fails the limit")


def test_words_typed_with_nothing_chosen_choose_nothing(page, site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    page.goto(in_its_queue(item))
    page.keyboard.type("Fails the limit")
    expect(page.locator("[name=action]:checked")).to_have_count(0)


def test_the_queue_keeps_its_place_and_filters_through_a_neighbour_and_the_timeline(page, site):
    analysis_id = site.evaluate(GARBLED, FINE, GARBLED, lamp("ninety (9)"))["analysis_id"]
    site.sql("UPDATE items SET risk = 5 + position WHERE analysis_id = %s", analysis_id)
    page.goto("/dashboard/queue?status=needs_review&limit=1")
    page.get_by_label("Contract").select_option(analysis_id)
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("[data-row]")).to_have_text(["Clause 1", "Clause 3", "Clause 4"])
    page.get_by_role("link", name="Clause 3").click()
    page.get_by_role("link", name="Clause 2").click()
    page.get_by_role("link", name="timeline").click()
    page.get_by_role("link", name="Back to the item").click()
    page.get_by_role("link", name="Back to 2 of 3").click()
    page.get_by_role("link", name="Next in the queue").click()
    page.get_by_role("link", name="3 of 3 in the queue").click()
    expect(page.get_by_label("Contract")).to_have_value(analysis_id)
    expect(page.get_by_label("Status")).to_have_value("needs_review")
    expect(page.locator(":target")).to_have_text("Clause 4")


def test_a_reason_of_several_lines_survives_a_claim_and_a_conflict_and_is_published_by_neither(page, site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    page.goto(in_its_queue(item))
    page.get_by_label("Approve").check()
    page.get_by_label("Reason").fill("First line.\nSecond line.")
    page.get_by_role("button", name="Claim it").click()
    expect(page.locator(".heading .badge")).to_have_text("Under review")
    assert last_decision(site, item)["reason"] == ""
    claimed = site.admin.get(review_path(item)).json()
    site.admin.post(f"{review_path(item)}/decide", json=ruling(claimed, "needs_review")).raise_for_status()
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_role("alert")).to_contain_text("changed after you opened it")
    assert "409" in page.faults.pop()
    with page.expect_navigation():
        page.get_by_role("button", name="Record").click()
    assert last_decision(site, item)["reason"] == "First line.\nSecond line."


def test_a_stopped_save_and_an_expired_sign_in_say_so_and_lose_nothing(page, site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    page.goto(in_its_queue(item))
    page.keyboard.type("rGarbled.")
    page.route("**/items/**", lambda route: route.abort(), times=1)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("not saved. The server did not answer")
    page.context.clear_cookies()
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("not saved. Your sign-in has expired")
    sign_in(page.context.new_page(), site.tokens["admin"])
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    assert last_decision(site, item)["reason"] == "Garbled."
    assert all("Failed to load resource" in fault for fault in page.faults)
    page.faults.clear()


def test_back_never_shows_an_earlier_notice_over_an_item(page, site):
    first, _, _ = site.evaluate(GARBLED, GARBLED, GARBLED)["clauses"]
    page.goto(in_its_queue(first))
    for keys in ("aFine.", "rGarbled."):
        with page.expect_navigation():
            page.keyboard.type(keys)
            page.keyboard.press("Control+Enter")
    page.go_back()
    expect(page.locator(".heading .badge")).to_have_text("Rejected")
    expect(page.locator(".notice")).to_have_count(0)


def test_a_running_items_screen_moves_on_by_itself(page, site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    hold = "UPDATE items SET status = %s WHERE analysis_id = %s"
    site.sql(hold, "running", item["analysis_id"])
    page.goto(f"{screen_path(item)}?done=reopen")
    expect(page.locator(".heading .badge")).to_have_text("Running")
    site.sql(hold, "needs_review", item["analysis_id"])
    expect(page.get_by_label("Approve")).to_be_visible()


def test_a_fact_that_a_page_mentions_has_a_field_on_the_upload_form(page, site):
    earlier = site.upload("a.md", CONTRACT, pack="lighthouse")["analysis_id"]
    page.goto(f"/dashboard/new?previous={earlier}#fact.staffed")
    page.get_by_label("Does a keeper live").select_option("no")
    page.locator("[name=file]").set_input_files({"name": "a.md", "mimeType": "text/plain", "buffer": CONTRACT.encode()})
    page.get_by_role("button", name="Check it").click()
    page.wait_for_url("/dashboard/analyses/*")
    assert [(f["key"], f["value"]) for f in site.finished(page.url.rpartition("/")[2])["facts"]] == [("staffed", "no")]
