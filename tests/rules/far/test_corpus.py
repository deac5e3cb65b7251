"""On the real regulation text and real contracts."""

import pytest

from clausegraph.contracts.read import load_file, read_contract
from tests.rules.far.subcontracts import results, taking_in, verdicts
from tests.rules.fiction import contract
from tests.support.library import shared_library
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared


@pytest.mark.parametrize(
    ("number", "facts", "expected"),
    [
        ("52.203-19", {}, "missing"),
        ("52.203-13", {"value": "7500000"}, "not_applicable"),
        ("52.203-13", {"value": "7500001"}, "performance_days"),
        ("52.203-13", {"value": "7500001", "performance_days": "120"}, "not_applicable"),
        ("52.203-13", {"value": "7500001", "performance_days": "121"}, "missing"),
        ("52.203-6", {"commercial": "yes"}, "not_applicable"),
        ("52.203-6", {"commercial": "no", "value": "350001"}, "missing"),
        ("52.222-35", {"commercial": "no", "value": "199999"}, "not_applicable"),
        ("52.222-35", {"commercial": "no", "value": "200000"}, "missing"),
        ("52.226-8", {"commercial": "no", "value": "5000"}, "paused"),
        ("52.204-21", {"commercial": "yes", "cots": "yes"}, "not_applicable"),
        ("52.204-21", {"commercial": "yes", "cots": "no"}, "missing"),
        ("52.215-12", {"commercial": "no"}, "value"),
        ("52.232-33", {}, "not_applicable"),
        ("252.204-7018", {}, "missing"),
    ],
)
def test_real_conditions_are_read_from_the_text(number, facts, expected):
    assert verdicts(taking_in("52.244-6", number), held=shared_library("2026-03-13"), **facts)[number] == expected


def test_the_dod_limit_is_read_as_it_stood_on_the_date():
    prime, subcontract = taking_in("252.244-7000"), taking_in("252.243-7001")
    for as_of, expected in (("2024-01-01", "not_applicable"), ("2026-03-13", "contradicted")):
        assert verdicts(prime, subcontract, held=shared_library(as_of), commercial="yes")["252.243-7001"] == expected


@pytest.mark.parametrize(
    ("number", "says", "facts", "expected"),
    [
        ("52.222-40", "Seller shall mow the lawn.", {}, "missing"),
        ("52.222-40", "Seller shall mow the lawn.", {"value": "10000"}, "not_applicable"),
        ("52.222-40", "Seller shall mow the lawn.", {"work_in_us": "no"}, "not_applicable"),
        ("52.222-40", "Seller will perform the work outside the United States.", {}, "work_in_us"),
        ("52.222-40", "Seller will perform the work abroad.", {"value": "10"}, "not_applicable"),
        ("52.222-40", "Seller will perform the work abroad.|FAR 52.222-40 applies.", {}, "met"),
        ("52.222-54", "Seller shall mow the lawn.", {}, "missing"),
        ("52.222-54", "Seller shall ship ten mowers, FOB Dayton.", {}, "services"),
        ("52.222-54", "Seller shall ship ten mowers.", {"cots": "yes"}, "services"),
        ("52.222-54", "Seller shall ship ten mowers.", {"services": "no"}, "not_applicable"),
        ("52.232-40", "Seller is a large business.", {}, "small_business"),
        ("52.209-6", "Seller shall mow the lawn.", {}, "missing"),
        ("52.209-6", "Seller shall mow the lawn.", {"prime_commercial": "yes"}, "not_applicable"),
        ("52.222-8", "Seller shall lay the bricks.", {}, "missing"),
    ],
)
def test_a_circumstance_is_assumed_unless_in_doubt_and_asked_only_if_it_matters(number, says, facts, expected):
    stated = {"commercial": "no", "value": "90000"} | facts
    prime, held = taking_in(number, "52.222-11"), shared_library("2026-03-13")
    assert verdicts(prime, contract(*says.split("|")), held, **stated)[number] == expected


def test_an_assumption_is_shown_with_the_way_to_change_it():
    result = results(taking_in("52.222-40"), held=shared_library("2026-03-13"), value="90000")["52.222-40"]
    assert {fact.key: fact.source for fact in result.facts} == {"value": "tester", "work_in_us": "assumed"}
    assert "state the fact work_in_us" in result.findings[-1].message


def test_a_real_solicitation_does_not_contradict_its_own_clauses_and_its_tables_meet_them():
    navy = read_contract([load_file(next(SHARED.glob("contracts/*/navy-n6945025r0003.pdf")))])
    tables = navy.model_copy(update={"clauses": tuple(each for each in navy.clauses if each.id in ("I", "I_2"))})
    held, facts = shared_library("2026-03-13"), {"commercial": "no", "value": "900000", "cots": "no"}
    assert "contradicted" not in verdicts(navy, navy, held, **facts).values()
    found = verdicts(navy, tables, held, **facts)
    assert [found[number] for number in ("52.203-7", "52.204-25", "52.222-41", "52.222-50")] == ["met"] * 4
