import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.analysis.plan import make_plan
from clausegraph.contracts.read import clause_list
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput
from clausegraph.rules.facts import parse_fact
from tests.rules.agreements import BAA, BAA_OPENING, PURCHASE, PURCHASE_OPENING, SUBAWARD, numbered
from tests.support.judging import contract_of

SUPPLY = 'SUPPLY AGREEMENT\n\nThis Agreement is between Elm Clinic ("Buyer") and Oak Paper LLC ("Supplier").'


def plan_of(opening, clauses, **options):
    return make_plan(contract_of(numbered(opening, clauses)), Options(**options), None)


def read(plan, key):
    return next((fact.value for fact in plan.facts if fact.key == key), None)


@pytest.mark.parametrize(
    ("opening", "clauses", "packs"),
    [
        (BAA_OPENING, BAA, ["hipaa-baa"]),
        (PURCHASE_OPENING, PURCHASE, ["federal-grants"]),
        (SUPPLY, ["Supplier shall comply with FAR 52.204-21."], ["far"]),
        (SUPPLY, ["Supplier shall protect customer information as the Safeguards Rule requires."], ["ftc-safeguards"]),
        (SUPPLY, ["Supplier shall comply with all laws, including HIPAA."], []),
        (SUPPLY, ["If Supplier is to receive PHI, the parties shall sign a business associate agreement."], []),
        (SUPPLY, ["No part of this contract is funded by a federal grant."], []),
    ],
)
def test_a_pack_applies_when_the_contract_calls_for_it_and_says_why(opening, clauses, packs):
    plan = plan_of(opening, clauses)
    assert [use.name for use in plan.packs] == packs
    assert all(use.why and use.version for use in plan.packs)


def test_scope_is_what_is_cited_and_what_the_packs_read_unless_it_is_given():
    clauses = [*BAA, "Vendor shall follow 21 CFR 11.10."]
    assert plan_of(BAA_OPENING, clauses).scope == ("45 CFR 164", "45 CFR 160", "21 CFR 11.10")
    assert plan_of(BAA_OPENING, clauses, scope=("16 C.F.R. Part 314",)).scope == ("16 CFR 314",)
    assert plan_of(SUPPLY, PURCHASE).scope == ()


@pytest.mark.parametrize("options", [{"packs": ("hippa",)}, {"scope": ("privacy",)}, {"facts": {"worth": "5"}}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(BadInput):
        plan_of(SUPPLY, PURCHASE, **options)


def test_a_clause_list_gets_no_required_terms():
    plan = make_plan(clause_list([{"text": text} for text in BAA], "list.csv"), Options(packs=("hipaa-baa",)), None)
    assert (plan.requirements, plan.scope[0]) == ((), "45 CFR 164")
    assert "not a whole contract" in plan.notices[0]


def test_the_kind_of_instrument_chooses_the_terms():
    def sections(plan):
        return {requirement.citation.split("(")[0] for requirement in plan.requirements}

    assert sections(plan_of(PURCHASE_OPENING, PURCHASE)) == {"2 CFR 200 Appendix II"}
    assert sections(plan_of(SUBAWARD, [])) == {"2 CFR 200.332"}
    assert sections(plan_of(PURCHASE_OPENING, PURCHASE, facts={"instrument": "subaward"})) == {"2 CFR 200.332"}
    assert len(sections(plan_of("MEMORANDUM", ["The Center shall serve meals."], packs=("federal-grants",)))) == 2


@pytest.mark.parametrize(
    ("clauses", "value"),
    [
        (["The total contract value is $1,250,000."], "1250000"),
        (["The total contract price shall not exceed $1.25 million."], "1250000"),
        (["The contract price is $9,000 per year."], None),
        (["The contract price is $9,000.", "The total contract value is $90,000."], None),
        (["Contractor's liability shall not exceed $5,000."], None),
    ],
)
def test_the_value_is_read_only_where_the_contract_leaves_no_doubt(clauses, value):
    plan = plan_of(PURCHASE_OPENING, [*PURCHASE, *clauses])
    assert read(plan, "value") == value
    assert all(fact.source == "3" and fact.quote in clauses[0] for fact in plan.facts if fact.key == "value")


def test_a_stated_fact_displaces_the_one_that_would_be_read():
    assert (
        read(plan_of(PURCHASE_OPENING, ["The total contract value is $5,000."], facts={"value": "1M"}), "value") is None
    )


def test_an_assumption_is_dropped_when_the_contract_puts_it_in_doubt():
    assert read(plan_of(PURCHASE_OPENING, PURCHASE), "construction") == "no"
    assert read(plan_of(PURCHASE_OPENING, ["Contractor shall renovate the annex."]), "construction") is None


@pytest.mark.parametrize(
    ("clause", "answer"),
    [
        ("This Subcontract is for commercial products.", "yes"),
        ("This Subcontract is not for commercial products.", "no"),
        ("If this Subcontract is for commercial products, Part B applies.", None),
        ("FAR 52.244-6, Subcontracts for Commercial Products and Commercial Services, applies.", None),
    ],
)
def test_whether_a_subcontract_is_commercial_is_read_from_its_own_words(clause, answer):
    assert read(plan_of(SUPPLY, [clause], packs=("far",)), "commercial") == answer


@pytest.mark.parametrize("typed", ["$1,250,000", "1250000", "1.25M", "1.25 million", "1250k", "USD 1,250,000.00"])
def test_one_amount_may_be_typed_in_many_ways(typed):
    assert parse_fact("value", typed, "me").value == "1250000"


@pytest.mark.parametrize(
    "typed", ["1.250", "1.250.000", "1,25", "1,25M", "12,50,000", "-5", "1-2M", "€900", "lots", "", "1e6"]
)
def test_an_ambiguous_amount_is_refused(typed):
    with pytest.raises(BadInput, match=r"1\.25M"):
        parse_fact("value", typed, "me")


@settings(derandomize=True, max_examples=60)
@given(st.integers(0, 10**13))
def test_dollars_and_cents_survive_any_formatting(cents):
    plain = f"{cents // 100}.{cents % 100:02}"
    assert parse_fact("value", f"${cents // 100:,}.{cents % 100:02}", "me").value == plain.removesuffix(".00")


def test_answers_are_normalised_and_others_refused():
    assert parse_fact(" Commercial", "Y", "me").value == "yes"
    with pytest.raises(BadInput, match="contract or subaward"):
        parse_fact("instrument", "grant", "me")


def test_terms_checked_outside_the_given_scope_are_announced():
    assert "45 CFR 164" in plan_of(BAA_OPENING, BAA, scope=("21 CFR 11",)).notices[0]
    assert not any("outside the scope" in notice for notice in plan_of(BAA_OPENING, BAA).notices)
