"""Faults that are named although some words are unread, each beside lawful wording of the same shape."""

import pytest

from tests.rules.agreements import baa, stand_in, unmet
from tests.rules.labels import allows
from tests.support.judging import judged, standing

REPORT = "Vendor shall report to Clinic {} Security Incident of which it becomes aware{}."
BOOKS = "{}Vendor shall make its internal practices, books and records available to the Secretary{}."
RETURN = "On termination Vendor shall return or destroy all PHI{} and keep no copies."


def term(name, dropped, *clauses):
    return standing(judged(baa(*clauses, without=dropped), stand_in()).term(name))


@pytest.mark.parametrize(
    ("name", "dropped", "clause", "label"),
    [
        ("security-incidents", "Security Incident", REPORT.format("any deliberate", ""), "contradicted"),
        ("security-incidents", "Security Incident", REPORT.format("any", ", but only on weekdays"), "contradicted"),
        ("security-incidents", "Security Incident", REPORT.format("any", ", except pings and the like"), "paused"),
        ("security-incidents", "Security Incident", REPORT.format("any", ", unless a statute forbids"), "paused"),
        ("books-and-records", "Secretary", BOOKS.format("If Vendor's board approves, ", ""), "contradicted"),
        ("books-and-records", "Secretary", BOOKS.format("", " once Clinic has prepaid its costs"), "contradicted"),
        ("books-and-records", "Secretary", BOOKS.format("", ", except what is privileged"), "paused"),
        ("return-or-destroy", "return or destroy", RETURN.format(" other than its tapes"), "contradicted"),
        ("return-or-destroy", "return or destroy", RETURN.format(", unless Clinic directs a delay,"), "paused"),
    ],
)
def test_a_limit_on_the_only_promise_is_a_fault_unless_the_law_may_allow_it(name, dropped, clause, label):
    assert term(name, dropped, clause) == label


def test_a_limit_on_a_further_promise_accuses_nothing():
    further = "Vendor shall also notify Clinic by telephone of any major Security Incident."
    assert all(allows("not accused", verdict) for verdict in unmet(baa(further)).values())


@pytest.mark.parametrize(
    ("clause", "label"),
    [
        ("Vendor may hand patient lists to advertisers and keep the proceeds.", "non_compliant"),
        ("PHI may be used to train Vendor's own models.", "non_compliant"),
        ("Vendor may de-identify PHI. It may then use it to improve its products.", "paused"),
        ("With a patient's written authorization Vendor may give that patient's PHI to advertisers.", "paused"),
        ("Vendor may license its software, exclusive of PHI, to anyone.", "paused"),
        ("Couriers who open the boxes of PHI are not Subcontractors.", "paused"),
        ("Typists who see PHI are not Subcontractors.", "non_compliant"),
        ("A Breach is deemed discovered when Vendor's insurer accepts the claim.", "non_compliant"),
    ],
)
def test_what_the_law_forbids_is_named_unless_its_exception_is_in_sight(clause, label):
    assert standing(judged(baa(clause), stand_in()).clause("14")) == label


@pytest.mark.parametrize(
    ("name", "dropped", "clause"),
    [
        (
            "security-rule",
            "Security Rule",
            "Vendor shall ensure that its agents sign a contract and agree to comply with the Security Rule.",
        ),
        (
            "books-and-records",
            "Secretary",
            "Agents of Vendor shall make their books and records available to the Secretary.",
        ),
        (
            "books-and-records",
            "Secretary",
            "Clinic or Vendor shall make its books and records available to the Secretary.",
        ),
        ("security-incidents", "Security Incident", "Any Security Incident shall be reported to Vendor."),
        ("security-incidents", "Security Incident", "Any Security Incident shall be reported by Clinic."),
        ("access", "request for access", "Vendor shall send Clinic any request for access to PHI."),
        ("return-or-destroy", "return or destroy", RETURN.format("").replace("termination", "termination for cause")),
        ("return-or-destroy", "return or destroy", RETURN.format(" that it transmits")),
        ("return-or-destroy", "return or destroy", RETURN.format(", and complete the work within two years,")),
    ],
)
def test_known_words_do_not_prove_a_term_that_they_do_not_give(name, dropped, clause):
    assert allows("not cleared", term(name, dropped, clause))


def test_a_passive_promise_is_a_promise():
    assert (
        term("security-incidents", "Security Incident", "Any Security Incident shall be reported to Clinic.") == "met"
    )
