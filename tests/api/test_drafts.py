"""A new draft: what it takes over, what it takes the place of, and what counts as fixed."""

import json
import re

import pytest

from tests.api.rig import OFFLINE
from tests.support.lighthouse import AS_OF, FINE, GARBLED, LATE, PART

MAIN = f"1. {FINE}\n\n2. The duties in Exhibit A are part of this Agreement.\n\n3. Notices go by post."
EXHIBIT = f"EXHIBIT A\n\n1. {LATE}"
PRIME = "The following clause is incorporated by reference: FAR 52.299-1, Lamp Care (JAN 2020)."
DATED = ("--as-of", AS_OF, "--offline")


@pytest.fixture
def check(site, tmp_path):
    def run(files, *options):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        done = site.run("check", *(tmp_path / name for name in files), *DATED, *options, "--format", "json")
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    return run


def outcomes(site, report):
    changes = site.admin.get(f"/analyses/{report['analysis_id']}/diff").json()["changes"]
    return {change["outcome"] for change in changes} - {"changed"}


def files_of(report):
    return list(dict.fromkeys(clause["file"] for clause in report["clauses"]))


def flow_downs(report):
    return [term["id"] for term in report["requirements"] if term["flow_down"]]


def test_a_draft_inherits_and_says_so_unless_told_to_drop(site, check, tmp_path):
    (tmp_path / "prime.txt").write_text(PRIME)
    options = ("--scope", PART, "--pack", "lighthouse", "--prime", tmp_path / "prime.txt")
    first = check({"main.txt": MAIN, "a.txt": EXHIBIT}, *options)
    previous = ("--previous", first["analysis_id"])

    second = check({"main-2.txt": MAIN}, *previous)
    assert (files_of(second), second["scope"], second["packs"]) == (["main-2.txt", "a.txt"], [PART], first["packs"])
    assert flow_downs(second) == flow_downs(first) != []
    assert f"prime contract prime.txt; exhibits a.txt; scope {PART}; packs lighthouse." in second["warnings"][-1]

    bare = check({"main-2.txt": MAIN}, *previous, "--drop", "prime", "--drop", "exhibits", "--drop", "packs")
    assert (files_of(bare), flow_downs(bare), bare["packs"], bare["scope"]) == (["main-2.txt"], [], [], [PART])
    assert outcomes(site, bare) == {"unconfirmed"}


def test_a_newer_exhibit_replaces_the_old_one_under_any_name(site, check):
    first = check({"main.txt": MAIN, "a.txt": EXHIBIT}, "--scope", PART)
    second = check({"main.txt": MAIN, "a-v2.txt": EXHIBIT.replace(LATE, FINE)}, "--previous", first["analysis_id"])
    assert (files_of(second), outcomes(site, second)) == (["main.txt", "a-v2.txt"], {"fixed"})


def test_the_page_shows_what_carries_over_and_an_earlier_answer_waits_to_be_confirmed(site):
    files = [("file", ("main.txt", MAIN)), ("file", ("a.txt", EXHIBIT))]
    first = site.admin.post("/analyses", files=files, data=OFFLINE | {"pack": "lighthouse", "fact": "staffed=no"})
    first = site.finished(first.json()["analysis_id"])
    assert first["requirements"][0]["verdict"] == "not_applicable"

    analyst = site.browser("analyst")
    form = analyst.get(f"/dashboard/new?previous={first['analysis_id']}").text
    assert "It keeps the exhibits (a.txt)" in form and "staffed=no" not in form
    fields = {"csrf": analyst.csrf, **OFFLINE, "previous": first["analysis_id"], "drop": ["scope", "packs"]}
    sent = analyst.post("/dashboard/new", data=fields | {"pack": "lighthouse"}, files={"file": ("main.txt", MAIN)})
    second = site.finished(sent.headers["location"].rpartition("/")[2])
    assert files_of(second) == ["main.txt", "a.txt"] and second["requirements"][0]["status"] == "needs_fact"
    assert re.search(r'name="fact.staffed" value="no" checked', analyst.get(sent.headers["location"]).text)

    third = site.upload("main.txt", MAIN, previous=second["analysis_id"])["analysis_id"]
    assert f"clausegraph answer {third} staffed=no" in site.run("report", third).stdout


def test_only_the_latest_draft_is_in_the_queue_and_the_totals(site):
    def totals():
        paused = re.search(r'reason="in_review"} (\d+)', site.admin.get("/metrics").text)[1]
        queues = [site.admin.get(f"/reviews?limit=1000&status={status}").json() for status in ("", "needs_review")]
        listed = json.loads(site.run("review", "list", "--format", "json").stdout)
        to_fix = site.admin.get("/analyses?state=to_fix").json()["total"]
        return int(paused), len(listed), to_fix, [(queue["total"], len(queue["items"])) for queue in queues]

    text = f"1. {LATE}\n\n2. {GARBLED}"
    first = site.upload("one.txt", text)["analysis_id"]
    before = totals()
    second = site.upload("two.txt", text, previous=first)["analysis_id"]
    assert totals() == before
    assert site.admin.get(f"/analyses/{first}/summary").json()["superseded_by"] == second
    viewer = site.browser("viewer")
    for page in (f"/dashboard/analyses/{first}", f"/dashboard/analyses/{first}/items/1"):
        assert f'href="/dashboard/analyses/{second}"' in viewer.get(page).text


def between(vendor, *terms):
    opening = f'This Agreement is between Harbor Board Inc. ("Authority") and {vendor} ("Contractor").'
    return "\n\n".join([opening, *(f"{number}. {term}" for number, term in enumerate(terms, 1))])


@pytest.mark.parametrize("other", [between("Tern Works LLC", FINE), "1. Tenant shall water the lawn each week."])
def test_another_contract_is_said_to_be_one_and_neither_fixes_nor_supersedes(site, other):
    first = site.upload("one.txt", between("Gull Lamps LLC", LATE))["analysis_id"]
    second = site.upload("two.txt", other, previous=first)
    assert "looks like another contract" in second["warnings"][0] and outcomes(site, second) == {"unconfirmed"}
    assert site.admin.get(f"/analyses/{first}").json()["superseded_by"] is None
