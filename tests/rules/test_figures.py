"""Figures as people write them, against a limit of 60 days and a threshold of $10,000."""

import pytest

from tests.rules.agreements import FEDERAL_FACTS, PURCHASE, PURCHASE_OPENING, baa, numbered, stand_in
from tests.support.judging import judged, standing

PERIODS = [
    ("ten (10) days", "compliant"),
    ("30 calender days", "compliant"),
    ("1 mo.", "compliant"),
    ("90 calender days", "non_compliant"),
    ("3 mos.", "non_compliant"),
    ("sixty business days", "non_compliant"),
    ("two months", "paused"),
    ("thirty (90) days", "paused"),
    ("___ days", "paused"),
    ("9O days", "paused"),
    ("a fortnight or six", "paused"),
]
AMOUNTS = ["$2.5M", "USD 2,500,000", "two and a half million dollars"]
AUDIT = "A Subrecipient that spends {} or more in Federal awards in a fiscal year shall obtain a single audit."


@pytest.mark.parametrize(("period", "verdict"), PERIODS)
def test_a_period(period, verdict):
    found = judged(baa(f"Vendor shall report a Breach within {period} after discovery."), stand_in())
    assert standing(found.clause("14")) == verdict
    assert standing(found.term("report-misuse")) == {"compliant": "met", "non_compliant": "contradicted"}.get(
        verdict, verdict
    )


@pytest.mark.parametrize(("period", "verdict"), PERIODS)
def test_a_period_through_a_defined_term(period, verdict):
    clauses = (
        f'"Notice Window" means {period} after discovery.',
        "Vendor shall report a Breach within the Notice Window.",
    )
    assert standing(judged(baa(*clauses), stand_in()).clause("15")) == verdict


@pytest.mark.parametrize(
    ("definitions", "period", "label"),
    [
        (['"Days" means calendar days.'], "55 Days", "compliant"),
        (['"Days" means business days.'], "55 Days", "non_compliant"),
        (['"Day" means a business day.'], "55 days", "non_compliant"),
        (['"Day" means a business day.'], "55 calendar days", "compliant"),
        (['"Working Day" means Monday through Friday.'], "ten Working Days", "compliant"),
        (['"Notice Window" means 120 days.', '"Notice Window" means 5 days.'], "the Notice Window", "paused"),
    ],
)
def test_a_period_is_counted_as_the_contract_defines_it(definitions, period, label):
    found = judged(baa(*definitions, f"Vendor shall report a Breach within {period} after discovery."), stand_in())
    assert standing(found.clause(found.contract.clauses[-1])) == label


@pytest.mark.parametrize("defined", [False, True], ids=["stated", "defined"])
@pytest.mark.parametrize("amount", AMOUNTS)
def test_an_amount(amount, defined):
    clauses = [f'"Audit Level" means {amount}.', AUDIT.format("the Audit Level")] if defined else [AUDIT.format(amount)]
    result = judged(numbered(PURCHASE_OPENING, clauses), stand_in(), **FEDERAL_FACTS).clause("single audit")
    assert (standing(result), result.findings[0].code) == ("non_compliant", "figure.looser")
    assert amount in result.findings[0].message


@pytest.mark.parametrize("amount", AMOUNTS)
def test_a_contracts_value(amount):
    found = judged(numbered(PURCHASE_OPENING, [*PURCHASE, f"The total contract value is {amount}."]), stand_in())
    assert found.setting.facts["value"].value == "2500000"
