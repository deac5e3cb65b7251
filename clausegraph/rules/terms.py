"""The verdict on a required term: does some sentence prove each limb of it, and does none put that in doubt?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from clausegraph.cfr.library import Library
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import Finding, Result
from clausegraph.rules import stances, verdict
from clausegraph.rules.accusers import charges
from clausegraph.rules.anchors import Provision, Unanchored, provision
from clausegraph.rules.candidates import candidates
from clausegraph.rules.facts import asking
from clausegraph.rules.field import Field
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.packs.grammar import about, left_blank
from clausegraph.rules.packs.schema import Limb
from clausegraph.rules.questions import named, question
from clausegraph.rules.quotes import finding_on, shortened
from clausegraph.rules.reading import Line
from clausegraph.rules.shortfalls import cut_down, left_to_choice, set_aside, withheld
from clausegraph.rules.take_backs import TakeBacks
from clausegraph.rules.triggers import assumptions, trigger

_SHOWN = 3  # sentences of one sort that a result explains


def check_term(norm: Norm, pack: Pack, index: Index, setting: Setting, library: Library) -> Result:
    try:
        basis = provision(library, norm.citation, norm.anchor)
    except Unanchored as gone:
        return Result(verdict="undetermined", findings=(gone.finding,))
    needed = trigger(norm, pack, setting, library)
    if needed.why_not:
        note = Finding(code="term.not_required", kind="note", message=f"Not required: {needed.why_not}.")
        result = Result(verdict="not_applicable", findings=(note,))
    else:
        result = _Inquiry(norm, Field.of(index, pack, True), basis, library).result()
    if not (needed.why_not or (result.settled and result.verdict not in ("missing", "contradicted"))):
        if needed.unknown:
            result = asking(needed.unknown[0], pack)
        elif needed.doubts:
            result = Result(verdict="undetermined", findings=tuple(needed.doubts), clause_ids=result.clause_ids)
        else:
            notes = (f"Required because {each}." for each in assumptions(needed.facts, pack))
            result = result.adding(*(Finding(code="term.assumed", kind="note", message=note) for note in notes))
    evidence = tuple(dict.fromkeys([basis.evidence, *result.evidence, *needed.evidence]))
    return result.model_copy(
        update={"citation": basis.evidence.citation, "evidence": evidence, "facts": tuple(needed.facts)}
    )


def placed(finding: Finding, line: Line) -> Finding:
    """A finding on a sentence, as a requirement reports it."""
    clause = line.sentence.clause
    message = f"Clause {clause.number}: {finding.message}" if clause.number else finding.message
    return finding.model_copy(update={"clause_id": clause.id, "message": message})


def unseen_places(index: Index, may_hold: Sequence[str] | None = None) -> Iterator[str]:
    """Where a term that was not found may yet be."""
    contract = index.contract
    yield from (f"page {page.page} of {page.file}, which could not be read" for page in contract.unread_pages)
    yield from (
        f"{name}, which was not supplied" for name in contract.absent_exhibits if may_hold is None or name in may_hold
    )


@dataclass
class _Inquiry:
    norm: Norm
    field: Field
    basis: Provision
    library: Library

    def result(self) -> Result:
        every = self.field.reading.every_line
        limbs = [
            limb
            for limb in self.norm.limbs
            if not limb.only_with or any(limb.only_with in line.names for line in every)
        ]
        proofs = [[line for line in self._proving(limb) if line.is_read] for limb in limbs]
        charged = [(line, charges(line, self.library)) for line in self._bearing]
        findings = [
            placed(finding, line)
            for line, found in charged
            for norm, finding in found.findings
            if self.norm.is_touched_by(norm) and finding.kind != "preference" and finding.code != "figure.misquoted"
        ]
        faulted = any(finding.kind == "fault" for finding in findings)
        for limb, lines in zip(limbs, proofs, strict=True):
            findings += self._supplied(lines[0]) if lines else () if faulted else self._lacking(limb)
        proving = [line for lines in proofs for line in lines]
        against = TakeBacks(self.norm, self.field, proving).lines()
        findings += filter(None, (self._taken_back(line, proving) for line in against))
        findings += map(self._asking, against[:_SHOWN])
        findings += self._also_blank() if proving else ()
        if any(finding.kind == "fault" for finding in findings):
            findings = [finding for finding in findings if finding.kind != "doubt" and finding.code != "term.met"]
        essential = [lines for limb, lines in zip(limbs, proofs, strict=True) if limb.if_absent != "note"]
        ids = [each.clause_id for each in findings if each.clause_id] + [line.sentence.clause.id for line in proving]
        cited = {finding.citation for finding in findings}
        return Result(
            verdict=verdict.of_requirement(findings, essential),
            findings=verdict.ordered(findings),
            clause_ids=tuple(dict.fromkeys(ids)),
            evidence=tuple(each for _, found in charged for each in found.evidence if each.citation in cited),
        )

    @cached_property
    def _bearing(self) -> list[Line]:
        """The sentences of the field that hold all the phrases of this norm, or of one that can undo it."""
        never = {
            name
            for norm in self.field.reading.grammar.forbidding
            if self.norm.is_touched_by(norm)
            for name in norm.never
        }
        return [
            line
            for line in self.field.every_line
            if any(self.norm.is_touched_by(each.norm) for each in line.candidates) or not never.isdisjoint(line.names)
        ]

    def _proving(self, limb: Limb) -> list[Line]:
        return [line for line in self._bearing if any(fit.wording.limb is limb for fit in line.account.proved)]

    def _supplied(self, line: Line) -> Iterator[Finding]:
        yield placed(self._finding("term.met", "note", "This supplies the term.", line.sentence.text), line)
        for doubt in line.sentence.clause.doubts[:1]:
            yield placed(
                self._finding("text.doubtful", "doubt", f"Were its words misread? {doubt}", line.sentence.text), line
            )

    def _also_blank(self) -> Iterator[Finding]:
        """Where a particular is given once and left blank once, the value may be somebody else's."""
        blanks = {left_blank(limb) for limb in self.norm.limbs if limb.gives}
        for line in (line for line in self.field.reading.every_line if blanks and not blanks.isdisjoint(line.names)):
            message = f"{shortened(line.sentence.text)} is not filled in. What should it say?"
            yield placed(self._finding("unread.blank", "doubt", message, line.sentence.text), line)

    def _taken_back(self, line: Line, proving: Sequence[Line]) -> Finding | None:
        """A fault, where a sentence says in so many words that it overrides the term."""
        if not line.names.isdisjoint(self.norm.excepting):
            return None
        if not (fault := set_aside(line, {each.sentence.clause.id for each in proving}, self.norm, self.basis)):
            overrides, denied = "an override" in line.names, [fit.wording.limb for fit in line.account.misfits]
            limbs = [limb for limb in self.norm.limbs if limb in denied or (overrides and about(limb) <= line.names)]
            codes = ("term.withheld", "duty.optional") if overrides else ("term.withheld",)
            fault = next((each for limb in limbs if (each := self._withheld(line, limb)) and each.code in codes), None)
        return fault and placed(fault, line)

    def _lacking(self, limb: Limb) -> list[Finding]:
        """Why a limb is not proved. It is a fault only if no sentence might be it."""
        if limb.if_absent == "note":
            return [
                self._finding("term.limb_absent", "note", f"Nothing was found that answers yes to this: {limb.ask}")
            ]
        nearly = self._proving(limb)
        on_it = [line for line in self.field.every_line if line in nearly or about(limb) <= line.names]
        short = {line: fault for line in on_it if (fault := self._shortfall(line, limb))}
        if unsure := [line for line in nearly if line not in short]:
            return [self._asking(line) for line in unsure[:_SHOWN]]
        able = (line for line in candidates(self.field, self.norm, limb) if line not in short)
        able = (line for line in able if not self._is_the_wrong_partys(line, limb))
        # Beside a sentence that falls short, only one that is plainly on its subject leaves it open.
        if open_ := [line for line in able if not short or (line in on_it and line.account.unread)]:
            return [self._supplies(line, limb) for line in open_[:_SHOWN]]
        if not short and (unseen := list(unseen_places(self.field.reading.index, self._exhibits))):
            return [self._finding("term.unseen", "doubt", f"It was not found. Is it in {unseen[0]}?")]
        if short:
            return [fault if fault.clause_id else placed(fault, line) for line, fault in short.items()][:_SHOWN]
        if limb.if_absent == "pause":
            return [self._finding("term.incomplete", "doubt", f"{limb.ask} No sentence was found that says so.")]
        fault = self._finding("term.missing", "fault", f"Nothing in the contract answers yes to this: {limb.ask}")
        return [fault.model_copy(update={"draft": self._draft})]

    def _is_the_wrong_partys(self, line: Line, limb: Limb) -> bool:
        """Whether it only binds the other party where a duty is wanted, or frees the bound one where a right is."""
        reading = self.field.reading
        is_bound = reading.pack.binds(self.norm, limb)
        is_plain = bool(limb.must and not limb.may) if is_bound else bool(limb.may)
        return is_plain and reading.sides.are_sure and stances.speaks_only_for(line, "other" if is_bound else "bound")

    def _shortfall(self, line: Line, limb: Limb) -> Finding | None:
        if limb.gives and left_blank(limb) in line.names:
            message = f"{named(self.norm).capitalize()} is left blank."
            return self._finding("term.blank.missing", "fault", message, line.sentence.text)
        fits = [fit for fit in line.account.proved if fit.wording.limb is limb]
        cuts = [cut_down(line, fit, self.basis) for fit in fits]
        return cuts[0] if cuts and all(cuts) else self._withheld(line, limb)

    def _withheld(self, line: Line, limb: Limb) -> Finding | None:
        """Only a plain duty, or the other party's right, can be withheld."""
        way = next((each for each in line.reading.grammar.wordings if each.limb is limb and each.side), None)
        is_plain = not (
            limb.must_not
            or (limb.says and not limb.may)
            or (limb.may and self.field.reading.pack.binds(self.norm, limb))
        )
        if not (way and is_plain):
            return None
        fault = withheld(line, way, about(limb), self.basis)
        return (fault and fault.model_copy(update={"draft": self._draft})) or left_to_choice(line, way, self.basis)

    @property
    def _draft(self) -> str | None:
        return self.norm.draft and self.field.reading.sides.filled(self.norm.draft)

    @cached_property
    def _exhibits(self) -> list[str]:
        """The absent exhibits that the contract says hold terms of this kind."""
        reading = self.field.reading
        return [
            name
            for line in reading.every_line
            if "terms kept elsewhere" in line.names
            or line.names >= {reading.pack.field.thing, "takes in"}
            or any(norm is self.norm for norm, _ in line.subjects)
            for name in reading.index.exhibits_named_by(line.sentence)
        ]

    def _asking(self, line: Line) -> Finding:
        asked = question(line, self.norm)
        if asked.code == "unread.term":  # what must be read is the definition
            meaning = line.shaky[0]
            sentence = meaning.definition.sentence
            return placed(asked, line).model_copy(
                update={"clause_id": sentence.clause.id, "clause_words": sentence.text}
            )
        return placed(asked.model_copy(update={"citation": self.basis.evidence.citation}), line)

    def _supplies(self, line: Line, limb: Limb) -> Finding:
        message = f"{limb.ask} See {shortened(line.sentence.text)}."
        return placed(self._finding("unread.candidate", "doubt", message, line.sentence.text), line)

    def _finding(self, code: str, kind: str, message: str, words: str = "") -> Finding:
        return finding_on(code, kind, message, words, self.basis.evidence)
