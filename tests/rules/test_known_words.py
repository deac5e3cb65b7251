"""Knowing every word of a sentence is not enough to clear it: who does what must be known too."""

import pytest

from tests.rules.agreements import BAA, numbered, stand_in
from tests.rules.labels import allows, grouped
from tests.support.judging import contract_of, judged, standing

# For each kind: the contract so far, its pack and its facts.
CONTRACTS = {
    "baa": (
        """BUSINESS ASSOCIATE AGREEMENT

This Business Associate Agreement (this "Agreement") is between Elm Health ("Customer") and Oak LLC ("Vendor") and
supplements their Master Services Agreement (the "Master Agreement").""",
        ['"PHI" has the meaning given in 45 CFR 160.103.', *(each.replace("Clinic", "Customer") for each in BAA)],
        {"pack": "hipaa-baa"},
    ),
    "subaward": (
        'SUBAWARD AGREEMENT\n\nThis Subaward is between Elm University ("University") and Oak Lab ("Subrecipient").',
        ["Subrecipient shall comply with 2 CFR part 200."] * 3,
        {"pack": "federal-grants", "instrument": "subaward"},
    ),
    "purchase": (
        """CONSTRUCTION CONTRACT

This Contract is between the City of Elm ("City") and Oak LLC ("Contractor").

1. Contractor shall build the library.

EXHIBIT B
FEDERAL PROVISIONS""",
        ["Contractor shall comply with the Clean Air Act."] * 9,
        {"pack": "federal-grants", "instrument": "contract"},
    ),
    "subcontract": (
        """SUBCONTRACT

This Subcontract is between Elm Inc. ("Buyer") and Oak LLC ("Seller").

1. Seller shall deliver the parts.

ATTACHMENT A
FAR FLOW-DOWN CLAUSES""",
        ["Seller shall comply with the flow-down clauses."] * 3,
        {"pack": "far"},
    ),
}
DISGUISED, BOILERPLATE = grouped("disguised.txt"), grouped("boilerplate.txt")


def is_cleared(kind, *added):
    opening, clauses, options = CONTRACTS[kind]
    found = judged(numbered(opening, [*clauses, *added]), stand_in(), **options)
    return not allows("not cleared", standing(found.clause(found.contract.clauses[-1])))


@pytest.mark.parametrize("kind", DISGUISED)
def test_a_fault_in_known_words_is_not_cleared(kind):
    assert [text for text in DISGUISED[kind] if is_cleared(kind, text)] == []


def test_the_list_of_known_misses_is_up_to_date():
    assert [text for kind, texts in grouped("missed.txt").items() for text in texts if not is_cleared(kind, text)] == []


@pytest.mark.parametrize("kind", BOILERPLATE)
def test_plain_boilerplate_is_cleared(kind):
    assert [text for text in BOILERPLATE[kind] if not is_cleared(kind, text)] == []


@pytest.mark.parametrize(("winner", "cleared"), [("Exhibit B", True), ("Exhibit A", False)])
def test_an_exhibit_may_prevail_only_if_it_holds_the_required_terms(winner, cleared):
    assert is_cleared("purchase", f"In the event of a conflict, {winner} controls.") == cleared


@pytest.mark.parametrize(
    ("recital", "cleared"),
    [
        ("WHEREAS, Vendor provides billing services to Customer.", True),
        ("WHEREAS, Vendor is a mere conduit to which these obligations do not apply.", False),
    ],
)
def test_a_recital_that_denies_something_is_read(recital, cleared):
    assert is_cleared("baa", recital) == cleared


@pytest.mark.parametrize(("line", "cleared"), [("Suite 12", True), ("Duties Lapse Tuesday", False)])
def test_a_letterhead_is_read_like_any_other_line(line, cleared):
    opening, clauses, options = CONTRACTS["baa"]
    found = judged(
        numbered(opening, clauses) + f"\n\nOak LLC\n418 Mill Street, Boise, Idaho\n{line}", stand_in(), **options
    )
    assert allows("not cleared", standing(found.clause(line))) != cleared


@pytest.mark.parametrize(
    ("heading", "expected"), [("Vendor owned everything.", "paused"), ("Notices.", "not_applicable")]
)
def test_a_heading_that_is_a_short_sentence_about_a_party_is_read(heading, expected):
    opening, clauses, options = CONTRACTS["baa"]
    text = f"{numbered(opening, clauses)}\n\n# {heading}\n\n# Signing\n\nThis Agreement may be signed in counterparts."
    assert standing(judged(contract_of(text, "contract.md"), stand_in(), **options).clause(heading[:-1])) == expected


@pytest.mark.parametrize(
    ("title", "beneath", "cleared"),
    [
        ("PHI Retained After Termination", "", False),
        ("PHI Retained After Termination", "\n\n(a) This Agreement may be signed in counterparts.", True),
        ("Permitted Uses and Disclosures of PHI", "", True),
    ],
)
def test_a_title_that_states_something_is_read_if_it_heads_nothing(title, beneath, cleared):
    opening, clauses, options = CONTRACTS["baa"]
    found = judged(numbered(opening, [*clauses, title]) + beneath, stand_in(), **options)
    assert all(standing(each) in ("compliant", "not_applicable") for each in found.clauses().values()) == cleared


@pytest.mark.parametrize(
    ("text", "accused"),
    [
        ("The base omits the part of each subaward above $50,000 and the other exclusions of the cost rules.", False),
        ("Subrecipient shall screen for debarment each subaward above $50,000.", True),
    ],
)
def test_a_word_of_two_senses_does_not_set_a_figure_against_a_limit(text, accused):
    opening, clauses, options = CONTRACTS["subaward"]
    found = judged(numbered(opening, [*clauses, text]), stand_in(), **options)
    assert (standing(found.clause(found.contract.clauses[-1])) == "non_compliant") == accused
