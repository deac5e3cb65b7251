"""What the contract's page makes of results."""

import pytest

from api.dashboard.decisions import suggested
from api.dashboard.marked_contract import MarkedContract
from clausegraph.domain.claim import Claim
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item
from clausegraph.domain.result import Edit, Finding, Result

TEXT = "Keep the lamp lit. Report within 90 days. Paint the tower."
CLAUSE = Clause(id="1", text=TEXT)
TERM = Requirement(id="lamp", citation="35 CFR 10.2", title="Lamp", pack="lighthouse", parts=())


def item(subject, status, verdict, *findings, **more):
    result = Result(verdict=verdict, findings=findings, **more)
    place = {"analysis_id": "a", "id": subject.id, "position": int(subject is TERM), "thread_id": "t", "version": 1}
    return Item(**place, subject=subject, status=status, result=result)


def finding(kind, words="", code="x", **more):
    return Finding(code=code, message="Why?", kind=kind, clause_words=words, **more)


def claim(verdict):
    return Claim(verdict=verdict, rationale="So.", confidence=1, evidence_ids=("C1",))


@pytest.mark.parametrize(
    ("clause", "counts"),
    [
        (item(CLAUSE, "needs_review", "undetermined", finding("doubt", "90 days")), "conforms in_review not_governed"),
        (item(CLAUSE, "needs_review", "undetermined", finding("doubt", "Keep")), "in_review not_governed not_governed"),
        (item(CLAUSE, "needs_review", "undetermined", finding("doubt", "elsewhere")), "in_review " * 3),
        (item(CLAUSE, "needs_review", "compliant", finding("doubt"), claim=claim("compliant")), "proposed " * 3),
        (item(CLAUSE, "verified", "compliant", basis="model"), "by_model " * 3),
        (item(CLAUSE, "verified", "not_checked"), "not_checked " * 3),
        (item(CLAUSE, "verified", "not_applicable"), "conforms not_governed not_governed"),
    ],
)
def test_only_what_code_proved_counts_as_proved(clause, counts):
    proof = finding("note", "Keep the lamp lit", "term.met", clause_id="1")
    marked = MarkedContract([clause, item(TERM, "verified", "met", proof)])
    assert sorted(marked.sentences().elements()) == counts.split()
    assert "".join(piece.text for piece in marked.pieces(clause)) == TEXT


@pytest.mark.parametrize(
    ("subject", "found", "replacement"),
    [
        (CLAUSE, finding("fault", "within 90 days", edit=Edit(old="90", new="10"), comment="Late."), "within 10 days"),
        (CLAUSE, finding("doubt", "within 90 days", comment="Late."), "within 90 days"),
        (TERM, finding("fault", draft="Keep a log.", comment="Late."), "Keep a log."),
    ],
)
def test_a_rejection_starts_from_the_findings_wording(subject, found, replacement):
    paused = item(subject, "needs_review", "undetermined", finding("note", "Paint"), found)
    assert suggested(paused) == {"replacement": replacement, "comment": "Late."}


def test_a_clause_with_several_findings_is_reworded_whole_from_all_their_fixes():
    late = finding("fault", "within 90 days", edit=Edit(old="90", new="10"))
    paused = item(CLAUSE, "needs_review", "undetermined", finding("doubt", "Keep the lamp lit."), late)
    assert suggested(paused)["replacement"] == TEXT.replace("90", "10")


@pytest.mark.parametrize(("quoted", "reworded"), [("tower", TEXT), ("Paint the tower.", "Paint the tower.")])
def test_a_scrap_that_was_not_read_is_reworded_with_its_clause(quoted, reworded):
    assert (
        item(CLAUSE, "needs_review", "undetermined", finding("doubt", quoted, "unread.subject")).words_at_issue
        == reworded
    )


def test_a_term_may_be_absent_unless_the_contract_is_quoted_and_nobody_calls_it_missing():
    quoted = finding("doubt", "Keep the lamp lit", clause_id="1")
    assert item(TERM, "needs_review", "undetermined", finding("doubt"), clause_ids=("1",)).may_be_absent
    assert item(TERM, "needs_review", "undetermined", quoted, claim=claim("missing")).may_be_absent
    assert not item(TERM, "needs_review", "undetermined", quoted).may_be_absent
