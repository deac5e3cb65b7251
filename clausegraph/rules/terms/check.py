"""The verdict on one required term."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import Evidence, Finding, Result, Verdict
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.facts import question_for
from clausegraph.rules.governing import find_governing
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.schema import Element, Term
from clausegraph.rules.terms import gaps
from clausegraph.rules.terms.deadlines import late
from clausegraph.rules.terms.document import Document, document_for
from clausegraph.rules.terms.force import Support
from clausegraph.rules.terms.narrowers import narrowers
from clausegraph.rules.terms.particulars import particulars
from clausegraph.rules.terms.regulation import Unanchored, figures_in, provision
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.support import supports, unconfirmed
from clausegraph.rules.terms.take_backs import take_backs
from clausegraph.rules.terms.triggers import assumptions, trigger

_SHOWN = 3  # clauses of one sort that a result explains

Kind = Literal["fault", "doubt", "note"]


def check_term(term: Term, pack: Pack, contract: Contract, setting: Setting, library: Library) -> Result:
    try:
        basis = provision(library, term.citation, term.anchor).evidence
    except Unanchored as gone:
        return Result(verdict="undetermined", findings=(gone.finding,))
    needed = trigger(term, pack, setting, library)
    if needed.why_not:
        note = Finding(code="term.not_required", kind="note", message=f"Not required: {needed.why_not}.")
        result = Result(verdict="not_applicable", findings=(note,))
    else:
        result = _Inquiry(document_for(contract, pack), term, basis).result(library)
    if result.verdict == "met":
        result = _against_clause_rules(result, term, basis, pack, contract, setting, library)
    if result.verdict not in ("met", "not_applicable"):
        if needed.unknown:
            question = question_for(needed.unknown[0], pack)
            doubt = Finding(
                code="term.needs_fact", kind="doubt", message=f"This depends on a fact. {question.question}"
            )
            result = Result(verdict="undetermined", findings=(doubt,), question=question)
        elif needed.doubts:
            result = Result(verdict="undetermined", findings=tuple(needed.doubts), clause_ids=result.clause_ids)
        else:
            notes = (f"Required because {each}." for each in assumptions(needed.facts, pack))
            result = result.adding(*(Finding(code="term.assumed", kind="note", message=note) for note in notes))
    evidence = {each.citation: each for each in (*result.evidence, *needed.evidence) if each.citation != basis.citation}
    return result.model_copy(
        update={"citation": basis.citation, "evidence": (basis, *evidence.values()), "facts": tuple(needed.facts)}
    )


def _against_clause_rules(
    result: Result, term: Term, basis: Evidence, pack: Pack, contract: Contract, setting: Setting, library: Library
) -> Result:
    """A clause cannot meet a term while the rules for single clauses fault it under the same paragraph."""
    paragraphs = (basis.citation, *([term.deadline.citation] if term.deadline else []))
    shown = {finding.clause_id for finding in result.findings}
    setting = setting.model_copy(update={"scope": (basis.part,), "packs": (pack.name,), "glossary": contract.glossary})
    packs = {pack.name: pack}
    doubts = [
        fault.model_copy(update={"code": "term.clause_faulted", "kind": "doubt", "clause_id": clause.id, "edit": None})
        for clause in contract.clauses
        if clause.id in shown
        for fault in check_clause(
            clause, find_governing(clause, setting, library, packs), setting, library, packs
        ).findings
        if fault.kind == "fault" and (fault.citation or "").startswith(paragraphs)
    ]
    return result.model_copy(update={"verdict": "undetermined", "findings": tuple(doubts)}) if doubts else result


class _Found(NamedTuple):
    element: Element
    supports: list[Support]

    def of(self, strength: str) -> list[Support]:
        return [each for each in self.supports if each.strength == strength]


class _Inquiry:
    """What one contract says about one term."""

    def __init__(self, document: Document, term: Term, basis: Evidence) -> None:
        self.document, self.term, self.basis = document, term, basis
        taken_in = list(gaps.incorporations(document, basis.citation))
        elements = [each for each in term.elements if not each.only_if or document.texts(each.only_if)]
        self.found = [
            _Found(each, supports(document, term, each) + particulars(document, each) + taken_in) for each in elements
        ]
        essential = (found for found in self.found if found.element.if_absent != "note")
        self.firm = [support for found in essential for support in found.of("firm")]

    def result(self, library: Library) -> Result:
        undone = take_backs(self.document, self.term, self.firm)
        rules = (self.term, self.term.deadline, *(when.over for when in self.term.when))
        sections = [
            rule.citation
            for rule in rules
            if rule and rule.citation and library.has(parse_citation(rule.citation).part_name)
        ]
        figures = figures_in(library, sections) if self.firm else set()
        undone += [
            each for found in self.found for each in narrowers(self.document, self.term, found.supports, figures)
        ]
        doubts: list[Finding] = []
        evidence: list[Evidence] = []
        try:
            if self.term.deadline:
                overdue, evidence = late(self.document, self.term, self.term.deadline, library)
                undone += overdue
        except Unanchored as gone:
            doubts.append(gone.finding)
        # A promise that falls short is not also its own take-back.
        short = {each.saying.index for found in self.found for each in found.of("short") if not found.of("firm")}
        if sure := [each for each in undone if each.sure and not (each.by_likeness and each.saying.index in short)]:
            faults = [self._about(each.saying, "term.contradicted", "fault", each.why) for each in sure]
            return _result("contradicted", faults, [each.saying for each in sure], evidence)
        absent = [found for found in self.found if not found.of("firm")]
        findings = [finding for found in absent for finding in self._absence(found)]
        if any(finding.kind == "fault" for finding in findings):
            return self._missing(findings)
        doubts += [self._about(each.saying, "open.term_taken_back", "doubt", each.why) for each in undone[:_SHOWN]]
        findings += doubts
        if any(finding.kind == "doubt" for finding in findings):
            return _result("undetermined", findings, [each.saying for each in self.firm], evidence)
        sayings = [each.saying for each in self.firm]
        first = {
            found.of("firm")[0].saying.index: found.of("firm")[0].saying for found in self.found if found.of("firm")
        }
        shown = [self._about(saying, "term.met", "note", "supplies this term") for saying in first.values()]
        return _result("met", shown + findings, sayings)

    def _absence(self, found: _Found) -> list[Finding]:
        """Why an element is not met: a fault only if nothing in the contract might be it."""
        element, lack = found.element, f"Nothing in the contract {found.element.name}."
        if element.if_absent == "note":
            return [self._finding("term.element_absent", "note", lack)]
        hinted = (
            unconfirmed(each, element) for each in gaps.open_wording(self.document, self.term, element, found.supports)
        )
        unsure = [self._about(each.saying, each.code, "doubt", each.why) for each in (*found.of("unsure"), *hinted)]
        near = [self._about(each.saying, "term.falls_short", "note", each.why) for each in found.of("short")]
        kind: Kind = "fault" if element.if_absent == "missing" else "doubt"
        code = "term.missing" if kind == "fault" else "open.term_incomplete"
        return (unsure[:_SHOWN] or [self._finding(code, kind, lack)]) + near[:_SHOWN]

    def _missing(self, findings: list[Finding]) -> Result:
        findings = [each for each in findings if each.kind != "doubt"]
        for found in self.found:
            why = f"{found.element.name}, which is only part of this term"
            findings += [self._about(each.saying, "term.falls_short", "note", why) for each in found.of("firm")[:1]]
        if not any(each.clause_id for each in findings):
            why = "is the nearest, but does not bind the right party to it"
            findings += [
                self._about(each, "term.falls_short", "note", why) for each in gaps.nearest(self.document, self.term)
            ]
        unseen = [
            self._finding(code, "doubt", f"It was not found, but may be {where} {_listed(names)}, which {state}.")
            for code, where, names, state in (
                ("term.unread_page", "on", gaps.unread_pages(self.document), "could not be read"),
                ("term.absent_exhibit", "in", gaps.absent_exhibits(self.document, self.term), "was not supplied"),
            )
            if names
        ]
        if unseen:
            return _result("undetermined", unseen + [each for each in findings if each.kind == "note"])
        draft = self.term.draft and self.document.parties.fill(self.term.draft)
        findings.sort(key=lambda each: each.kind != "fault")
        return _result("missing", [findings[0].model_copy(update={"draft": draft}), *findings[1:]])

    def _finding(self, code: str, kind: Kind, message: str) -> Finding:
        return Finding(
            code=code, kind=kind, message=message, citation=self.basis.citation, regulation_words=self.basis.quote
        )

    def _about(self, saying: Saying, code: str, kind: Kind, why: str) -> Finding:
        clause = saying.passage.clause
        name = f"Clause {clause.number}" if clause.number else "This wording"
        finding = self._finding(code, kind, f"{name} {why}.")
        return finding.model_copy(update={"clause_id": clause.id, "clause_words": saying.passage.words})


def _result(
    verdict: Verdict, findings: Sequence[Finding], sayings: Iterable[Saying] = (), evidence: Sequence[Evidence] = ()
) -> Result:
    ids = [each.clause_id for each in findings if each.clause_id] + [each.passage.clause.id for each in sayings]
    return Result(
        verdict=verdict,
        findings=tuple(dict.fromkeys(findings)),
        clause_ids=tuple(dict.fromkeys(ids)),
        evidence=tuple(evidence),
    )


def _listed(names: Sequence[str]) -> str:
    return " or ".join(names[:5]) + (f" or {len(names) - 5} more" if len(names) > 5 else "")
