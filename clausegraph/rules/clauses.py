"""The verdict on one clause, with no model: is each of its sentences in the field accounted for?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from clausegraph.cfr.library import Library
from clausegraph.contracts.clauses import UNTICKED
from clausegraph.domain.citation import section_of
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.regulation import Absence, Hit
from clausegraph.domain.result import CLEARANCES, Evidence, Finding, Result
from clausegraph.rules import verdict
from clausegraph.rules.accusers import charges
from clausegraph.rules.anchors import part_of
from clausegraph.rules.facts import asking, whether
from clausegraph.rules.field import BINDS_NOBODY, Field
from clausegraph.rules.governing import fields
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.packs import Pack
from clausegraph.rules.questions import question
from clausegraph.rules.quotes import finding_on, shortened
from clausegraph.rules.reading import Line
from clausegraph.rules.references.check import References, check_references
from clausegraph.rules.repeats import Comparison, compare
from clausegraph.rules.texts import only_points

SECTIONS_SHOWN = 5
_COMPARED = 4  # of the search's hits
_UNDERMINE_A_FAULT = ("text.doubtful", "unread.figure")


def check_clause(
    clause: Clause, hits: Sequence[Hit], index: Index, setting: Setting, library: Library, packs: Mapping[str, Pack]
) -> Result:
    active, references = fields(index, setting, packs), check_references(clause, setting, library)
    reader = _Reader(clause, hits, index, setting, library, active, references)
    lines: dict[Sentence, list[Line]] = {}
    for line in (line for each in active for line in each.lines(clause)):
        lines.setdefault(line.sentence, []).append(line)
    for sentence in index.sentences(clause):
        if sentence in lines:
            if pack := reader.through_packs(lines[sentence]):
                return asking(whether(pack), pack)
        elif clause.kind not in BINDS_NOBODY:
            reader.beside_the_text(sentence)
    return reader.result()


@dataclass
class _Reader:
    clause: Clause
    hits: Sequence[Hit]
    index: Index
    setting: Setting
    library: Library
    active: list[Field]
    references: References
    findings: list[Finding] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)
    accounts: list[verdict.Accounted] = field(default_factory=list)
    governed: bool = False
    repeated: Evidence | None = None

    def through_packs(self, lines: list[Line]) -> Pack | None:
        """Read a sentence of the field. Return a pack that would raise it, if nobody has yet said that it applies."""
        charged = [(line, charges(line, self.library)) for line in lines]
        found = [finding for _, each in charged for _, finding in each.findings]
        best = min(lines, key=lambda line: (not line.is_read, not line.norms, len(line.account.unread)))
        if (found or not best.is_read) and all(line.reading.pack.name in self.setting.undecided for line in lines):
            return best.reading.pack
        self.findings += found
        self.evidence += [evidence for _, each in charged for evidence in each.evidence]
        repeated = None if best.is_read or found or best.shaky else self._compare(best.sentence, None)
        if repeated and (repeated.is_read or any(finding.kind == "fault" for finding in repeated.findings)):
            self._add(repeated)
            return None
        self.accounts.append(best)
        self.governed |= bool(best.norms) or self._cites(best.sentence)
        if not best.is_read and not any(finding.kind != "preference" for finding in found):
            self.findings.append(question(best))
        return None

    def beside_the_text(self, sentence: Sentence) -> None:
        """Read a sentence that is in no pack's field."""
        if self._cites(sentence) and only_points(sentence, self.index):
            self._add(Comparison(is_read=True))
        elif comparison := self._compare(sentence, self._when_to_ask()):
            self._add(comparison)
            self.repeated = next(iter(comparison.evidence), None) if comparison.is_read else None
        elif self.repeated and self._when_to_ask():  # what follows a repeat of the regulation may cut it down
            message = f"Does {shortened(sentence.text)} take anything away from {self.repeated.citation}?"
            self.findings.append(finding_on("unread.sentence", "doubt", message, sentence.text, self.repeated))

    def result(self) -> Result:
        doubts = self.clause.doubts if self.accounts or self.index.contract.unread_pages else ()
        if any(finding.code == "unread.blank" for finding in self.findings):  # it asks about the box already
            doubts = tuple(why for why in doubts if why != UNTICKED)
        misread = (
            Finding(code="text.doubtful", kind="doubt", message=f"Were its words misread? {why}") for why in doubts
        )
        own = [*self.findings, *misread]
        # If it must change anyway, its open points need not wait.
        if any(finding.kind == "fault" for finding in (*own, *self.references.findings)):
            own = [finding if finding.code in _UNDERMINE_A_FAULT else _as_note(finding) for finding in own]
        findings = [*own, *self.references.findings]
        skipped = [finding for finding in findings if self._is_of_skipped_text(finding)]
        findings = [_as_note(finding) if finding in skipped else finding for finding in findings]
        found = verdict.of_clause(findings, self.accounts, self.governed)
        if found in CLEARANCES and (skipped or (found == "not_applicable" and self._scope_is_unread())):
            return Result(verdict="not_checked", findings=verdict.ordered(findings))
        evidence = () if found == "not_applicable" else tuple(self._evidence(found == "undetermined"))
        return Result(verdict=found, evidence=evidence, findings=verdict.ordered(findings))

    def _add(self, comparison: Comparison) -> None:
        self.findings += comparison.findings
        self.evidence += comparison.evidence
        self.accounts.append(comparison)
        self.governed = True

    def _compare(self, sentence: Sentence, ask: Literal["cited", "alike"] | None) -> Comparison | None:
        cited = [hit for hit in self.hits if hit.via == "cited"]
        found = [hit for hit in self.hits if hit.via == "search"][:_COMPARED]
        if cited and ask == "cited" and (comparison := compare(sentence, self.index, cited, self.library, ask)):
            return comparison
        # A part that has a pack is checked through that pack, unless the user asked for the part itself.
        packed = (
            set() if self.setting.scope_is_named else {part_of(p) for f in self.active for p in f.reading.pack.parts}
        )
        unpacked = [hit for hit in found if hit.part not in packed]
        alike = ask and unpacked and compare(sentence, self.index, unpacked, self.library, "alike")
        return alike or compare(sentence, self.index, [*cited, *found], self.library, None)

    def _when_to_ask(self) -> Literal["cited", "alike"] | None:
        """The Government's own contract applies its regulations at every turn, and only a departure is news."""
        return None if any(each.is_narrow for each in self.active) else "cited"

    def _cites(self, sentence: Sentence) -> bool:
        return any(sentence.start <= mention.start < sentence.end for mention in self.references.sound)

    def _is_of_skipped_text(self, finding: Finding) -> bool:
        """A reviewer has no more of that text than the rules had, so this is no question for one."""
        if finding.code not in ("reference.unchecked", "norm.text_unavailable") or not finding.citation:
            return False
        absence = self.library.lookup(finding.citation).absence
        return absence is not None and absence.reason == "skipped"

    def _scope_is_unread(self) -> bool:
        """Whether a part in scope could not be read, or the scope holds no text at all."""
        texts = [self.library.part(part) for part in dict.fromkeys(map(part_of, self.setting.scope))]
        lacking = any(isinstance(text, Absence) and text.reason != "not_found" for text in texts)
        return lacking or not any(
            self.library.lookup(p).status in ("found", "no_paragraph") for p in self.setting.scope
        )

    def _evidence(self, is_open: bool) -> Iterator[Evidence]:
        """The words behind the findings, then what else was relied on, then the nearest other text."""
        raised = {finding.citation for finding in self.findings if finding.kind == "fault"}
        own = sorted(self.evidence, key=lambda each: each.citation not in raised)[:8]
        stale = not raised and any(finding.kind == "fault" for finding in self.references.findings)
        evidence = [*self.references.evidence, *own] if stale else [*own, *self.references.evidence]
        sections = {section_of(each.citation) for each in evidence}
        best = max((hit.score for hit in self.hits), default=0)
        # Where a pack has read a contract's clause, it has named what bears on it. A search would add only noise.
        is_placed = not self.index.contract.is_list and any(isinstance(each, Line) for each in self.accounts)
        for hit in (hit for hit in self.hits if not (is_placed and hit.via == "search")):
            section = self.library.section(hit).citation
            rival = hit.via == "search" and hit.score >= 0.7 * best and (stale or not self.clause.citations)
            if (
                (hit.via in ("cited", "pack") or rival or is_open)
                and section not in sections
                and len(sections) < SECTIONS_SHOWN
            ):
                sections.add(section)
                evidence.append(self.library.evidence(hit))
        yield from {(each.citation, each.quote): each for each in evidence}.values()


def _as_note(finding: Finding) -> Finding:
    return finding.model_copy(update={"kind": "note"}) if finding.kind == "doubt" else finding
