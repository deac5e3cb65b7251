"""What a reviewer is asked, and in what order."""

import pytest

from tests.rules.agreements import BAA, BAA_OPENING, PURCHASE, baa, numbered, stand_in
from tests.support.judging import judged, standing

SUPPLY = 'SUPPLY AGREEMENT\n\nThis Agreement is between Elm Hospital ("Hospital") and Oak LLC ("Contractor").'
SOLICITATION = [
    "The Contracting Officer may order changes in writing.",
    "The Government will inspect the work, and the Contracting Officer will accept it.",
    "The Government shall pay on the Contracting Officer's approval.",
    "The Government may award a contract without discussions.",
    "Contractor shall follow 2 CFR Part 200 for any subaward under a federal award.",
    "This contract is funded by a federal grant.",
]


def everything(found):
    return [*found.clauses().values(), *found.terms().values()]


def test_a_pause_is_one_question_with_the_words_at_issue_marked():
    found = judged(baa().replace("destroy all PHI", "destroy all PHI from the Denver office"), stand_in())
    for result in (found.clause("12"), found.term("return-or-destroy")):
        (doubt,) = result.doubts
        assert "Denver office" in doubt.clause_words and "Vendor" not in doubt.clause_words
        assert doubt.message.endswith("Denver office” narrow the duty to return or destroy the information?")


def test_a_sale_is_accused():
    found = judged(baa("Vendor shall auction PHI to the highest bidder."), stand_in())
    assert standing(found.clause("14")) == "non_compliant"


def test_no_line_is_said_twice():
    twice = ["Vendor may sell PHI.", "Vendor shall report gross Security Incidents.", "Vendor may juggle the charts."]
    text = numbered(BAA_OPENING, [*BAA[:4], *(f"{each} {each}" for each in twice)])
    raised = [[each.message for each in result.findings] for result in everything(judged(text, stand_in()))]
    assert sum(map(bool, raised)) > 10
    assert [lines for lines in raised if len(lines) != len(set(lines))] == []


def test_risk_puts_a_conflict_before_a_permission_a_narrowing_and_a_stray_sentence():
    gravest_first = [
        "Vendor may sell PHI.",
        "Vendor may lend PHI to its friends.",
        "Vendor shall report to Clinic every Security Incident in Denver.",
        "Vendor shall water the ferns.",
        "Vendor shall not sell PHI.",
    ]
    found = judged(baa(*gravest_first), stand_in())
    risks = [found.clause(text).risk for text in gravest_first]
    assert risks == sorted(set(risks), reverse=True)


@pytest.mark.parametrize(
    ("sign", "pack"),
    [
        ("Contractor shall follow 2 CFR Part 200.", "federal-grants"),
        ("Hospital may pay with federal funds.", "federal-grants"),
        ("Contractor shall follow 45 CFR Part 164.", "hipaa-baa"),
        ("Hospital will send patient records to Contractor.|Contractor shall scan the patient records.", "hipaa-baa"),
    ],
)
def test_partial_signs_ask_one_question_and_its_answer_decides(sign, pack):
    text, fact = numbered(SUPPLY, [*PURCHASE, *sign.split("|")]), f"pack.{pack}"
    found = judged(text, stand_in())
    assert (found.plan.packs, [use.name for use in found.plan.undecided]) == ((), [pack])
    assert {result.question.fact for result in everything(found) if result.question} == {fact}
    assert {result.question.fact for result in found.terms().values()} == {fact}
    assert "missing" in map(standing, judged(text, stand_in(), **{fact: "yes"}).terms().values())
    assert judged(text, stand_in(), **{fact: "no"}).terms() == {}


def test_the_grants_pack_never_applies_to_the_governments_own_contract():
    def packs(clauses):
        plan = judged(numbered("CONTRACT", clauses), stand_in()).plan
        return [use.name for use in (*plan.packs, *plan.undecided)]

    assert packs(SOLICITATION[-2:]) == ["federal-grants"]
    assert packs(SOLICITATION) == []


def test_a_party_called_subcontractor_does_not_put_a_sentence_on_the_subject_of_subcontractors():
    text = baa("Vendor shall give written assurances of its solvency.").replace("Vendor", "Subcontractor")
    found = judged(text, stand_in())
    (doubt,) = found.clause("14").doubts
    assert doubt.code == "unread.sentence"
    assert standing(found.term("subcontractors")) == "met"


def test_a_note_to_the_drafter_is_one_question_however_many_sentences_it_has():
    note = "[Drafting note: this part allows both activities. Delete it to allow neither. Select all those that apply.]"
    (doubt,) = judged(baa(note), stand_in()).clause("14").doubts
    assert "speaks to the drafter" in doubt.message


def test_a_question_does_not_stop_a_few_words_short_of_the_whole_sentence():
    sentence = (
        "Vendor will not disclose information related to a Security Incident except as required by applicable law"
    )
    (doubt,) = judged(baa(f"{sentence}."), stand_in()).clause("14").doubts
    assert sentence in doubt.message
