"""Positions, from the file to the redline."""

from pathlib import Path

import pytest

from clausegraph.analysis.plan import make_plan
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options, Setting
from clausegraph.errors import BadInput
from clausegraph.playbooks.norms import read_playbooks
from clausegraph.playbooks.outcomes import restated
from clausegraph.playbooks.positions import Inquiry
from clausegraph.rules.index import Index
from clausegraph.rules.packs import load_packs
from clausegraph.rules.sides import Sides
from tests.support.judging import contract_of, standing

EXAMPLE = (Path(__file__).parents[2] / "docs" / "examples" / "playbook.yaml").read_text()
OPENING = 'SERVICES AGREEMENT\n\nThis Agreement is between Alder Clinic ("Customer") and Birch Data LLC ("Vendor").'
REPORT = "Vendor shall report any breach to Customer"


def read(text=EXAMPLE):
    return read_playbooks([SourceFile(name="ours.yaml", content=text.encode())])


def position(name, *clauses, packs=(), playbook=EXAMPLE):
    contract = contract_of("\n\n".join([OPENING, *(f"{n}. {text}" for n, text in enumerate(clauses, 1))]))
    options = Options(playbooks=read(playbook), packs=packs)
    plan = make_plan(contract, options)
    (requirement,) = (each for each in plan.requirements if each.id == f"example.{name}")
    inquiry = Inquiry(requirement, Index(contract), Setting.of(contract, options, plan, {}), load_packs(None))
    return restated(inquiry.result(), inquiry)


@pytest.mark.parametrize(
    ("expected", "clauses"),
    [
        ("preferred", [f"{REPORT} within five (5) days after discovery."]),
        ("preferred", ["Vendor shall notify Customer of a breach within 72 hours after discovery."]),
        ("off_playbook", ["Vendor shall give written notice of any breach within 45 days."]),
        ("fallback", [f"{REPORT} within 10 days after discovery."]),
        ("fallback", [f"{REPORT} within 5 business days after discovery."]),
        ("off_playbook", [f"{REPORT} within thirty (30) days after discovery."]),
        ("preferred", ['"Notice Period" means 3 days.', f"{REPORT} within the Notice Period."]),
        ("off_playbook", ['"Notice Period" means 45 days.', f"{REPORT} within the Notice Period."]),
        ("paused", [f"{REPORT} within 5 days after discovery.", f"{REPORT} within 40 days after discovery."]),
        ("absent", ["Fees are due within 30 days."]),
        ("paused", [f"{REPORT} within 3 days after its investigation ends."]),
        ("paused", [f"{REPORT} within 3 days after discovery, unless it is busy."]),
        ("paused", [f"{REPORT} within 3 days after discovery. That period is only a target."]),
        ("paused", [f"{REPORT} within 3 days after discovery.", "Section 1 does not apply in August."]),
        ("paused", [f"{REPORT} within 3 days after discovery.", "Vendor need not report a breach that is small."]),
        ("paused", ['"Breach" means a vast theft.', "Vendor shall report any Breach within 3 days."]),
        ("paused", ['"Notice Period" means 3 days after Vendor so elects.', f"{REPORT} within the Notice Period."]),
        ("paused", ["Vendor shall use reasonable efforts to report any breach within 3 days."]),
        ("paused", ["Vendor may report any breach within 3 days."]),
        ("paused", ["Vendor shall not report any breach within 3 days."]),
        ("paused", ["Customer shall report any breach to Vendor within 3 days."]),
        ("paused", ["Vendor shall report any breach no sooner than 3 days after discovery."]),
        ("paused", ["Vendor shall cure any breach within 30 days after Customer reports it."]),
        ("paused", ["Vendor shall cure any breach within 30 days and report it."]),
        ("absent", ["Vendor shall report any breach promptly."]),
        ("absent", [f"{REPORT}.", "Either party may terminate for a breach within 30 days after notice of it."]),
        ("paused", [f"Vendor shall act on what follows within 3 days. {REPORT}."]),
        ("paused", [f"{REPORT} within the Agreed Window."]),
        ("paused", [f"{REPORT}.", "Anything that Section 1 requires is due within 3 days."]),
        ("paused", [f"{REPORT}. Vendor shall report its fees within 30 days."]),
        ("paused", ["Customer shall be told of any breach within 3 days."]),
    ],
)
def test_a_limit_is_judged_only_on_a_sentence_that_was_read(expected, clauses):
    result = position("breach-notice", *clauses)
    assert standing(result) == expected
    assert not any(finding.kind == "fault" or finding.citation for finding in result.findings)


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("preferred", "Vendor must tell Customer of any breach of unsecured PHI within 3 days after discovering it."),
        ("off_playbook", "Vendor must tell Customer of any breach of unsecured PHI within 20 days after discovery."),
        ("fallback", f"{REPORT}. Vendor will make such report no later than 9 days after discovery."),
        ("paused", f"{REPORT}. Vendor shall report any Security Incident within 3 days after discovery."),
        ("paused", "Vendor must tell Customer of any breach of unsecured PHI within 3 days after a request."),
        (
            "paused",
            "Vendor must tell Customer of any breach of unsecured PHI within 3 days after discovery, if it can.",
        ),
    ],
)
def test_a_pack_of_the_law_lends_its_words_to_a_limit(expected, text):
    assert standing(position("breach-notice", text, packs=["hipaa-baa"])) == expected


def test_a_figure_that_is_for_something_else_is_offered_no_change():
    assert position("breach-notice", "Vendor shall cure any breach within 30 days and report it.").at_issue.edit is None


@pytest.mark.parametrize(("amount", "expected"), [("$5,000,000", "preferred"), ("$500,000", "off_playbook")])
def test_a_least_amount_is_a_limit_too(amount, expected):
    text = f"Vendor shall carry cyber liability insurance of at least {amount}."
    assert standing(position("cyber-insurance", text)) == expected


def test_a_defined_period_is_replaced_where_it_is_used():
    result = position("breach-notice", '"Notice Period" means 45 days.', f"{REPORT} within the Notice Period.")
    assert (result.at_issue.edit.old, result.at_issue.edit.new) == ("within the Notice Period", "within 5 days")


def test_the_wording_that_is_proposed_is_preferred_once_it_is_accepted():
    draft = position("no-training-on-our-data", "Fees are due.").at_issue.draft
    assert draft == "Vendor shall not use the data of Customer to train any machine learning model."
    assert standing(position("no-training-on-our-data", draft)) == "preferred"
    assert standing(position("no-training-on-our-data", draft, "Vendor may train on usage logs.")) == "paused"


def test_wording_for_a_subcontractor_names_the_business_associate_and_not_the_covered_entity():
    opening = 'This agreement is between Alder Inc. ("Business Associate") and Birch LLC ("Subcontractor").'
    duties = "Subcontractor shall guard the PHI of Covered Entity. " * 3
    sides = Sides(Index(contract_of(f"{opening}\n\n1. {duties}")), load_packs(None)["hipaa-baa"])
    assert sides.filled("{party} shall tell {other}.") == "Subcontractor shall tell Business Associate."


def test_a_rejection_replaces_a_sentence_only_if_it_alone_is_on_the_subject():
    own, other = "Each party shall bear its own costs.", "Travel expenses need approval."
    assert position("costs-of-a-breach", own).at_issue.clause_words == own
    assert position("costs-of-a-breach", own, other).at_issue.clause_words == ""
    assert position("costs-of-a-breach", "These words have their usual meaning: Cost, Fee.").at_issue.clause_words == ""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("ask: Must the vendor tell", "asks: Must the vendor tell", "ours.yaml:8: asks: unknown key; did you mean"),
        ("at_most: 5 days", "at_most: soon", "ours.yaml:12: at_most: give one period"),
        ("fallback: 10 days", "fallback: 2 days", "ours.yaml:14: fallback: give one figure in it, looser than 5 days"),
        ("    must: report or notify or notice\n", "", "a limit needs `must` and `about`"),
        ("about: breach", "about: the", "has nothing to look for"),
        ("{us} within", "{customer} within", "{customer} stands for nobody"),
        ("title: Cyber insurance", "title: Breach Notice", "a title of its own"),
        ("name: example", "name: " + "[" * 50_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_refused_with_its_place(old, new, said):
    with pytest.raises(BadInput) as refused:
        read(EXAMPLE.replace(old, new))
    assert said in str(refused.value)


PAYMENT = """
name: example
them: [Vendor]
us: [Customer]
positions:
  - title: Payment
    ask: Do we have at least 45 days to pay?
    preferred: "{us} shall pay each invoice within 45 days after receipt."
    about: invoice
    who: us
    must: pay
    at_least: 45 days
    fallback: 30 days
"""


@pytest.mark.parametrize(("days", "expected"), [(15, "off_playbook"), (30, "fallback"), (60, "preferred")])
def test_a_deadline_of_our_own_is_better_the_longer_it_is(days, expected):
    clause = f"Customer shall pay each invoice within {days} days after receipt."
    assert standing(position("payment", clause, playbook=PAYMENT)) == expected
