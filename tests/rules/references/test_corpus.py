"""On the real regulation text and real contracts."""

import json

import pytest

from clausegraph.contracts.read import load_file, read_contract
from clausegraph.domain.plan import Setting
from clausegraph.rules.references.far_table import far_table
from tests.rules.fiction import check
from tests.support.library import shared_library
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared


def labelled(name):
    return [json.loads(line) for line in (SHARED / "labelled" / name).read_text("utf-8").splitlines()]


def test_every_labelled_reference_is_raised_and_no_other_clause_is():
    wrong = []
    for row in labelled("clauses.jsonl"):
        references = check(row["text"], shared_library(row["as_of"]), row["heading"], scope=("45 CFR 160",))
        kinds = {finding.kind for finding in references.findings if finding.code != "reference.unchecked"}
        stale = row["kind"] in ("reference", "clause_date") and row["verdict"] == "needs_update"
        if kinds != ({"fault"} if stale else set()):
            wrong.append(row["id"])
    assert wrong == []


def test_the_navy_solicitations_clause_table_agrees_with_the_document():
    listed = next(row for row in labelled("far_inventory.jsonl") if "navy" in row["file"])
    contract = read_contract([load_file(SHARED / "contracts" / listed["file"])])
    rows = far_table(contract, Setting(), shared_library("2026-03-13"))
    dated = {(row.citation, row.date_cited) for row in rows if row.selected}
    assert {
        (each["citation"], each["date"]) for each in listed["clauses"] if each["selected"] and each["date"]
    } <= dated
    raised = {(row.citation.split()[2], row.standing) for row in rows if row.standing not in ("current", "unticked")}
    superseded = ["52.204-8", "52.215-1", "52.222-50", "52.244-6", "252.204-7007", "252.215-7016", "252.225-7003"]
    assert raised == {(number, "superseded") for number in superseded} | {("252.205-7000", "misdated")}


@pytest.mark.parametrize("heading", ["Changes to clauses", "Modifications", ""])
def test_words_about_changing_a_clause_are_not_taken_for_its_subject(heading):
    text = 'In DFARS 252.204-7012, "72 hours" is changed to "30 days".'
    assert check(text, shared_library("2026-03-13"), heading).findings == ()
