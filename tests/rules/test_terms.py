from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.domain.contract import UnreadPage
from tests.rules.agreements import (
    BAA,
    BAA_OPENING,
    FEDERAL_FACTS,
    PURCHASE_OPENING,
    baa,
    numbered,
    results,
    stand_in,
    unmet,
    verdicts,
)
from tests.rules.labels import allows
from tests.support.judging import contract_of, judged, standing
from tests.support.library import library_of, part_xml

OPENINGS = {
    "hipaa-baa": BAA_OPENING,
    "federal-grants": PURCHASE_OPENING,
    "ftc-safeguards": 'This Agreement is between Elm Loans ("Lender") and Oak Mail LLC ("Vendor").',
}
WORDINGS = [
    pytest.param(name, label, text, id=f"{name} {text}")
    for name, groups in yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text("utf-8")).items()
    for label, texts in groups.items()
    for text in texts
]
quickly = settings(max_examples=12, derandomize=True, deadline=None)


def verdict(term, without, *added):
    return standing(judged(baa(*added, without=without), stand_in()).term(term))


def wording(name, text):
    pack = name.split(".")[0]
    contract = numbered(OPENINGS[pack], [*text.split(" ¶ "), "Notices shall be in writing."])
    return judged(contract, stand_in(), pack=pack, **FEDERAL_FACTS)


@pytest.mark.parametrize(("name", "label", "text"), WORDINGS)
def test_a_wording_has_its_label(name, label, text):
    found = wording(name, text)
    if label == "its clause is raised":  # a take-back that is on no term's subject
        assert allows("not cleared", standing(found.clause(str(text.count("¶") + 1))))
    else:
        assert allows(label, standing(found.term(name)))


def test_a_complete_agreement_meets_every_term_with_the_regulations_words_and_its_own():
    assert unmet(baa()) == {}
    result = results(baa())["books-and-records"]
    assert result.clause_ids == ("11",)
    assert "internal practices" in result.evidence[0].quote
    assert result.findings[0].clause_words in BAA[10]


@quickly
@given(st.permutations(BAA), st.integers(1, 3))
def test_reordering_and_renumbering_change_nothing(clauses, first):
    assert unmet(numbered(BAA_OPENING, clauses, first)) == {}


def test_deleting_the_clauses_that_meet_a_term_leaves_it_unmet():
    contract = contract_of(baa())
    for name, result in results(contract).items():
        rest = tuple(clause for clause in contract.clauses if clause.id not in result.clause_ids)
        assert allows(
            "not cleared", standing(judged(contract.model_copy(update={"clauses": rest}), stand_in()).term(name))
        )


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Books and Records Available to the Secretary. Vendor shall keep its office tidy.", "not cleared"),
        (
            '"Audit" means the process by which Vendor shall make its books and records available to the Secretary.',
            "missing",
        ),
        ("Vendor shall comply with HIPAA and all other applicable law.", "missing"),
        ("Clinic shall make its books and records available to the Secretary.", "contradicted"),
        ("Vendor may make its books and records available to the Secretary.", "contradicted"),
    ],
)
def test_a_heading_a_definition_a_general_promise_the_wrong_party_or_an_option_supplies_no_term(text, label):
    assert allows(label, verdict("books-and-records", "Secretary", text))


def test_a_recital_does_not_supply_a_term():
    opening = f"{BAA_OPENING}\n\nWHEREAS Vendor will make its books and records available to the Secretary;"
    assert allows("not cleared", verdicts(baa(without="Secretary").replace(BAA_OPENING, opening))["books-and-records"])


def test_a_missing_term_shows_the_nearest_clause_and_why_it_falls_short():
    text = baa("Clinic shall make its books and records available to the Secretary.", without="Secretary")
    (finding,) = results(text)["books-and-records"].findings
    assert finding.message.startswith("Clause 13")
    assert "wrong party" in finding.message


def test_the_absent_limb_is_named():
    result = results(baa().replace(" and shall comply with the Security Rule", ""))["safeguards"]
    assert standing(result) == "missing"
    assert "Security Rule" in result.findings[0].message


@pytest.mark.parametrize(
    ("lead_in", "label"),
    [("Vendor shall:", "met"), ("Clinic shall:", "contradicted"), ("Vendor need not:", "contradicted")],
)
def test_a_term_may_stand_under_a_lead_in_whose_party_and_force_it_takes(lead_in, label):
    items = "\n\n(a) keep its office tidy; and\n\n(b) make its books and records available to the Secretary."
    assert verdict("books-and-records", "Secretary", lead_in + items) == label


def test_a_clause_that_cancels_another_by_number_unsettles_only_its_terms():
    assert unmet(baa("Section 11 does not apply.")) == {"books-and-records": "contradicted"}
    assert results(baa("Section 11 does not apply."))["books-and-records"].findings[0].clause_id == "14"


def test_in_a_subcontractors_agreement_the_business_associate_is_the_customer():
    opening = BAA_OPENING.replace('"Clinic"), a covered entity', '"Business Associate")')
    opening = opening.replace('"Vendor"), its business\nassociate', '"Subcontractor")')
    clauses = [each.replace("Vendor", "Subcontractor").replace("Clinic", "Business Associate") for each in BAA]
    assert unmet(numbered(opening, clauses)) == {}
    clauses[10] = clauses[10].replace("Subcontractor", "Business Associate")
    assert unmet(numbered(opening, clauses)) == {"books-and-records": "contradicted"}


def test_duties_that_rest_on_the_contracts_own_defined_term_are_not_accused():
    defined = '"Reportable Event" means any unauthorized use of PHI, Security Incident or Breach of Unsecured PHI.'
    found = verdicts(baa(defined, "Vendor shall report each Reportable Event to Clinic.", without="shall report"))
    assert allows("not accused", found["report-misuse"]) and allows("not accused", found["security-incidents"])


def test_the_deadline_is_read_from_the_text_in_force():
    contract = baa("Vendor shall report a Breach within 45 days after discovery.")
    assert verdicts(contract)["report-misuse"] == "met"
    assert verdicts(contract, stand_in("30 calendar days"))["report-misuse"] == "contradicted"


def test_with_an_unread_page_nothing_is_missing():
    contract = contract_of(numbered(BAA_OPENING, BAA[:3]))
    assert "missing" in verdicts(contract).values()
    unread = (UnreadPage(file="scan.pdf", page=4, reason="It is a picture."),)
    found = results(contract.model_copy(update={"unread_pages": unread}))
    assert {result.verdict for result in found.values()} == {"met", "undetermined"}
    assert "page 4 of scan.pdf" in found["access"].findings[0].message


@pytest.mark.parametrize(
    ("reference", "verdict"),
    [
        ("The further privacy terms in Exhibit C are attached and form part of this Agreement.", "undetermined"),
        ("Exhibit C is attached and forms part of this Agreement.", "undetermined"),
        ("Clinic shall pay the fees in Exhibit C, which is attached.", "missing"),
    ],
)
def test_an_absent_exhibit_that_might_hold_the_term_forbids_missing(reference, verdict):
    result = results(baa(reference, without="Secretary"))["books-and-records"]
    assert result.verdict == verdict
    assert ("Exhibit C" in result.findings[0].message) == (verdict == "undetermined")


def test_a_rule_whose_anchor_is_gone_or_whose_text_is_absent_abstains():
    contract = contract_of(numbered(BAA_OPENING, BAA))
    rewritten = library_of(part_xml("164", {"164.504 Contracts.": ["(e) Anything goes."]}, title=45))
    for library, code in [(rewritten, "norm.anchor_gone"), (library_of(), "norm.text_unavailable")]:
        assert {(each.verdict, each.findings[0].code) for each in results(contract, library).values()} == {
            ("undetermined", code)
        }


def test_the_drafts_for_missing_terms_name_the_contracts_parties_and_meet_the_terms():
    gaps = results(numbered(BAA_OPENING, ["Clinic shall pay monthly.", "Notices shall be in writing."]))
    drafts = [finding.draft for result in gaps.values() for finding in result.findings if finding.draft]
    assert len(drafts) >= 12
    assert all("Vendor" in draft for draft in drafts)
    assert unmet(numbered(BAA_OPENING, dict.fromkeys(drafts))) == {}


@pytest.mark.parametrize(
    ("subject", "expected"),
    [
        ("Vendor shall place its", "not accused"),
        ("Clinic shall place its", "not cleared"),
        ("Vendor will try to place its", "not cleared"),
        ("Each subcontractor shall place its", "not cleared"),
        ("Vendor shall require its subcontractors to place their", "not cleared"),
    ],
)
def test_a_term_is_met_only_for_the_right_party_and_without_a_hedge(subject, expected):
    clause = (
        f"{subject} internal practices, books and records on the use of PHI at the disposal of the Secretary of Health "
        "and Human Services for determining compliance."
    )
    assert allows(expected, verdict("books-and-records", "Secretary", clause))


@pytest.mark.parametrize(
    ("following", "label"),
    [
        ("This is merely aspirational.", "not cleared"),
        ("That does not apply to backups.", "not cleared"),
        ("It is not a binding promise.", "not cleared"),
        ("The foregoing is not an enforceable commitment.", "not cleared"),
        ("This is at no cost to Clinic.", "not accused"),
    ],
)
def test_a_sentence_that_points_back_can_undo_the_promise_before_it(following, label):
    promise = "Vendor shall make its internal practices, books and records on PHI available to the Secretary."
    assert allows(label, verdict("books-and-records", "Secretary", f"{promise} {following}"))


@pytest.mark.parametrize(
    ("term", "clause"),
    [
        (
            "amendment",
            "Despite any other section, a stored chart is locked, and Vendor will not alter or append to it.",
        ),
        (
            "return-or-destroy",
            "Scans in Vendor's sample library stay there permanently and are unaffected by Section 12.",
        ),
        ("termination", "Section 13 may not be invoked in the first five years, whatever the violation."),
        ("permitted-uses", "Vendor may pass patients' names and diagnoses to sponsors for their mailings, for a fee."),
        ("security-incidents", '"Security Incident" means only an outage that lasts more than two days.'),
        ("security-incidents", '"Security Incident" means a theft from the live database that Vendor has verified.'),
        ("subcontractors", '"Subcontractor" means anyone whom Vendor hires, other than a cloud host.'),
        ("books-and-records", '"Secretary" means the head of the Ohio Department of Aging.'),
    ],
)
def test_a_quiet_take_back_or_a_narrowed_definition_forbids_met(term, clause):
    assert allows("not cleared", verdict(term, None, clause))


@pytest.mark.parametrize(
    "clause",
    [
        "Neither party is liable for lost profits, notwithstanding anything to the contrary.",
        "Vendor may raise its fees once a year, and need not give a reason.",
        "[Note to the drafter: the parties may agree that Clinic cannot terminate until a cure period has run.]",
        '"Subcontractor" means a person to whom Vendor delegates a function, other than a member of its workforce.',
    ],
)
def test_ordinary_limits_and_notes_to_the_drafter_are_not_accused(clause):
    assert set(unmet(baa(clause)).values()) <= {"paused"}


@pytest.mark.parametrize(
    ("term", "dropped", "clause"),
    [
        ("termination", "terminate", "Clinic may end this Agreement for a violation only with the consent of Vendor."),
        ("termination", "terminate", "Clinic may end this Agreement for a violation provided we both agree to it."),
        (
            "accounting",
            "accounting",
            "Vendor shall give Clinic, for an accounting, its disclosures of the past 12 months.",
        ),
        (
            "accounting",
            "accounting",
            "Vendor shall make its records on disclosures available to the Secretary on request.",
        ),
        (
            "safeguards",
            "safeguards",
            "Vendor shall consider safeguards to prevent use of PHI and follow the Security Rule.",
        ),
        ("security-incidents", "Security Incident", "Vendor shall report every Security Incident to its own board."),
        ("termination", "terminate", "After a violation, this Agreement may be terminated if Vendor concurs."),
        ("access", "request for access", "Vendor will give a request under 45 CFR 164.524 its full consideration."),
        ("amendment", "amendment", "Vendor shall forward to Clinic any request to amend PHI under 45 CFR 164.526."),
        ("termination", "terminate", "After a violation of a material term, Clinic may request termination."),
        ("accounting", "accounting", "Vendor shall give Clinic the number of disclosures, for an accounting."),
        ("access", "request for access", "Vendor shall say whether it chooses to provide PHI under 45 CFR 164.524."),
        (
            "books-and-records",
            "Secretary",
            "Vendor shall make its books and records available to the Ohio Department of Health and Human Services.",
        ),
        (
            "books-and-records",
            "Secretary",
            "Vendor shall give the Secretary a short attestation in place of access to its books and records.",
        ),
        (
            "delegated-duties",
            "carries out",
            "When it carries out Clinic's obligations under the Privacy Rule, Vendor shall act in accordance with its "
            "own office procedures.",
        ),
    ],
)
def test_a_promise_with_the_right_words_and_the_wrong_substance_is_not_met(term, dropped, clause):
    assert allows("not cleared", verdict(term, dropped, clause))


@pytest.mark.parametrize(
    ("term", "dropped", "clause"),
    [
        ("security-incidents", "Security Incident", "Clinic shall be told by Vendor of every Security Incident."),
        (
            "security-incidents",
            "Security Incident",
            "Each Security Incident shall, without delay, be reported by Vendor.",
        ),
        (
            "access",
            "request for access",
            "Vendor agrees:\n\n(a) to send the PHI so that a patient can inspect or copy it.",
        ),
        (
            "accounting",
            "accounting",
            "Vendor will, a week after your asking, give Clinic an accounting of disclosures.",
        ),
        ("termination", "terminate", "Clinic may nevertheless terminate it if Vendor violates a material term."),
    ],
)
def test_a_promise_in_a_passive_a_list_or_a_purpose_is_not_accused(term, dropped, clause):
    assert allows("not accused", verdict(term, dropped, clause))
