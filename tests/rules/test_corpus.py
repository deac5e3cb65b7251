"""Required terms against the real regulations."""

import pytest

from clausegraph.analysis.plan import make_plan
from clausegraph.contracts.read import load_file, read_contract
from clausegraph.domain.plan import Options
from tests.rules.agreements import BAA, BAA_OPENING, PURCHASE, PURCHASE_OPENING, SUBAWARD, numbered, results, verdicts
from tests.rules.labels import allows
from tests.support.judging import contract_of, standing
from tests.support.library import shared_library
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared


def purchase():
    return contract_of(numbered(PURCHASE_OPENING, PURCHASE))


def test_with_no_value_a_purchase_asks_one_question_and_the_other_terms_go_on():
    found = results(purchase(), shared_library())
    waiting = {name: result.question.fact for name, result in found.items() if result.question}
    assert waiting == dict.fromkeys(
        ["remedies", "termination", "clean-air-and-water", "debarment", "lobbying"], "value"
    )
    assert all(result.settled for name, result in found.items() if name not in waiting)


def test_nothing_is_asked_about_a_term_that_is_there_anyway():
    contract = contract_of(
        numbered(PURCHASE_OPENING, [*PURCHASE, "Contractor certifies that it is not debarred or suspended."])
    )
    assert verdicts(contract, shared_library())["debarment"] == "met"


@pytest.mark.parametrize(
    ("term", "threshold", "at_threshold"),
    [
        ("remedies", 350_000, "not_applicable"),
        ("termination", 10_000, "not_applicable"),
        ("davis-bacon", 2_000, "not_applicable"),
        ("work-hours", 100_000, "not_applicable"),
        ("clean-air-and-water", 150_000, "not_applicable"),
        ("debarment", 25_000, "missing"),
        ("lobbying", 100_000, "not_applicable"),
    ],
)
def test_values_under_at_and_over_each_threshold(term, threshold, at_threshold):
    facts = {"construction": "yes", "davis_bacon": "yes", "laborers": "yes"}
    values = (f"{threshold - 1}.99", str(threshold), f"{threshold}.01")
    found = [verdicts(purchase(), shared_library(), value=value, **facts)[term] for value in values]
    assert found == ["not_applicable", at_threshold, "missing"]


@pytest.mark.parametrize(("as_of", "paragraph"), [("2024-01-01", "a"), ("2026-07-29", "b")])
def test_a_subawards_items_are_numbered_as_on_the_date(as_of, paragraph):
    found = results(contract_of(SUBAWARD), shared_library(as_of))
    assert len(found) == 20
    assert {standing(result) for result in found.values()} <= {"met", "paused"}
    assert found["award-number"].citation == f"2 CFR 200.332({paragraph})(1)(iii)"


@pytest.mark.parametrize(
    ("value", "term"),
    [
        ("K7LMN2PQ4RS8", "unique-entity-identifier"),
        ("25AB0123X", "award-number"),
        ("March 3, 2025", "award-date"),
        ("07/01/2025 - 06/30/2026", "budget-period"),
        ("$80,000", "amount-obligated"),
        ("$120,000", "total-obligated"),
        ("$240,000", "total-committed"),
    ],
)
def test_a_blank_in_a_subawards_table_is_not_filled_from_the_next_row(value, term):
    found = verdicts(contract_of(SUBAWARD.replace(value, "TBD")), shared_library())
    assert allows("not cleared", found.pop(term))
    assert set(found.values()) <= {"met", "paused"}


@pytest.mark.parametrize(
    ("reference", "verdict"),
    [
        ("The term required by 45 CFR 164.504(e)(2)(ii)(I) is incorporated by reference.", "not accused"),
        ("Vendor shall comply with 45 CFR 164.504(e)(2)(ii)(A) through (J).", "not accused"),
        ("The terms required by 45 CFR 164.504(e) are incorporated by reference.", "paused"),
        ("Vendor shall comply with 45 CFR Part 164.", "missing"),
    ],
)
def test_only_a_specific_reference_may_take_a_term_in(reference, verdict):
    clauses = [*(clause for clause in BAA if "Secretary" not in clause), reference]
    assert allows(verdict, verdicts(numbered(BAA_OPENING, clauses), shared_library())["books-and-records"])


def test_ordinary_commercial_contracts_get_no_required_term():
    paths = sorted((SHARED / "contracts/cuad-negative").glob("*.txt"))
    assert paths
    assert [
        path.name for path in paths if make_plan(read_contract([load_file(path)]), Options(), None).requirements
    ] == []


@pytest.mark.parametrize(("hours", "verdict"), [(40, "not accused"), (50, "not cleared")])
def test_a_promise_may_repeat_only_the_regulations_own_figures(hours, verdict):
    clause = (
        f"Contractor shall obey the Contract Work Hours and Safety Standards Act, and pay extra for hours over {hours}."
    )
    contract = contract_of(numbered(PURCHASE_OPENING, [*PURCHASE, clause]))
    assert allows(verdict, verdicts(contract, shared_library(), value="1M", laborers="yes")["work-hours"])


def test_a_clause_that_is_itself_at_fault_does_not_meet_the_term():
    clause = (
        "Vendor shall make its books and records available to the Secretary unless its state's law gives a privilege."
    )
    clauses = [*(each for each in BAA if "Secretary" not in each), clause]
    result = results(contract_of(numbered(BAA_OPENING, clauses)), shared_library())["books-and-records"]
    assert allows("not cleared", standing(result))
