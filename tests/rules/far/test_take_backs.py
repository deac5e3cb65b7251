from pathlib import Path

import pytest
import yaml

from tests.rules.far.subcontracts import results, taking_in, verdicts
from tests.rules.fiction import contract, library
from tests.rules.labels import allows
from tests.support.judging import judged, standing
from tests.support.library import shared_library
from tests.support.shared import needs_shared

WORDINGS = yaml.safe_load(Path(__file__).with_name("subcontracts.yaml").read_text("utf-8"))
LIST = (
    "Flow-downs. The following clauses are incorporated by reference: FAR 52.203-7; FAR 52.203-13; FAR 52.204-25; "
    "FAR 52.215-2; FAR 52.222-50; DFARS 252.204-7012."
)
PARTIES = 'SUBCONTRACT\n\nThis Order is between Apex Corp ("Buyer") and Tinker LLC ("Seller").'
BELL = "Clauses. FAR 52.203-3 and FAR 52.203-4 are incorporated."


def subcontract_saying(text):
    return contract(*(part.replace("¦", "|") for part in text.replace("LIST", LIST).split("|")), title=PARTIES)


@needs_shared
@pytest.mark.parametrize("row", [*WORDINGS["taken_back"], *WORDINGS["kept"]], ids=lambda row: f"{row[0]} {row[2]}")
def test_a_flow_down_is_met_only_if_imposed_and_left_whole(row):
    number, expected, text, *stated = row
    subcontract = subcontract_saying(text)
    # A clause that is taken back is a fault only where it must flow down.
    large = (
        {"value": "8000000"} if number in ("52.203-7", "52.215-2") and expected not in ("met", "not accused") else {}
    )
    facts = {"commercial": "no", **large, **(stated[0] if stated else {})}
    prime = taking_in(number, "52.222-11") if number == "52.222-9" else taking_in(number)
    assert allows(expected, verdicts(prime, subcontract, shared_library("2026-03-13"), **facts)[number])


@pytest.mark.parametrize(
    ("text", "bell", "rope"),
    [
        ("The Harbour Bell Care clause is deleted.", "not cleared", "met"),
        ("The clauses in Section 1 are for reference only.", "not cleared", "not cleared"),
        ("The FAR clauses apply only when Buyer says so.", "not cleared", "not cleared"),
        ("Under FAR 52.203-3, Seller need not oil the clapper.", "not cleared", "met"),
        ('In the FAR clauses, "Contractor" means Seller.', "met", "met"),
    ],
)
def test_a_later_clause_takes_back_only_what_it_names(text, bell, rope):
    found = verdicts(taking_in("52.203-3", "52.203-4"), contract(BELL, text))
    assert allows(bell, found["52.203-3"]) and allows(rope, found["52.203-4"]), found


def test_the_finding_quotes_the_words_that_take_it_back():
    subcontract = contract(BELL, "Extras. Seller shall wave. The Harbour Bell Care clause is deleted.")
    result = results(taking_in("52.203-3"), subcontract)["52.203-3"]
    (finding,) = result.findings
    assert finding.clause_id == "2"
    assert "Harbour Bell Care clause is deleted" in finding.clause_words


def test_taking_back_a_clause_that_need_not_flow_down_is_no_fault():
    subcontract = contract("FAR 52.203-7 applies.", "The Fog Signals clause is deleted.")
    for facts, expected in (({"value": "10"}, "not_applicable"), ({"value": "50000"}, "not cleared"), ({}, "value")):
        assert allows(expected, verdicts(taking_in("52.203-7"), subcontract, **facts)["52.203-7"])


def test_a_list_that_is_taken_back_brings_nothing_in():
    subcontract = contract("FAR 52.212-5 applies.", "The Harbour Bell Care clause is deleted.")
    assert allows("not cleared", verdicts(taking_in("52.203-3"), subcontract)["52.203-3"])


def test_a_clause_given_in_full_is_met_only_in_its_own_words_and_whole():
    held = library()
    printed = "\n\n".join(each.text for each in held.lookup("48 CFR 52.203-4").paragraphs if each.path)
    cut_short = printed.rpartition(" in all")[0] + "."
    for text, expected in ((printed, "met"), (cut_short, "paused"), (printed.partition("\n\n")[2], "paused")):
        subcontract = contract(f"FAR 52.203-4 Rope and Tackle Standards (NOV 2021)\n\n{text}")
        assert verdicts(taking_in("52.203-4"), subcontract, held)["52.203-4"] == expected


def test_a_list_of_clauses_does_not_draw_commercial_terms_into_the_field():
    entries = ["FAR 52.203-3 Harbour Bell Care", "FAR 52.203-4 Bell Ropes"]
    subcontract = contract(
        "Seller shall deliver forty bilge pumps.", "These clauses are incorporated:", *entries, title=PARTIES
    )
    assert standing(judged(subcontract, library(), taking_in("52.203-3")).clause("1")) == "not_applicable"
