"""What the accounts of a contract's sentences tell of a position: its wording, its figure, or its absence.

The playbook's few words find the sentences. The packs of the law, which know far more words, help to read them.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Edit, Finding, Result
from clausegraph.language.lexicon import terms
from clausegraph.language.sentences import sentence_spans
from clausegraph.language.weights import weight
from clausegraph.language.words import Word
from clausegraph.playbooks.norms import filled, limits_of, pack_of, position_of
from clausegraph.rules import verdict
from clausegraph.rules.field import is_operative
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.limits import standing
from clausegraph.rules.packs import Pack
from clausegraph.rules.quotes import quoted, shortened, spoken
from clausegraph.rules.reading import Line, Reading
from clausegraph.rules.statements import Fit
from clausegraph.rules.terms import placed, unseen_places

FALLBACK = "playbook.fallback"
_SHOWN = 3  # sentences


class _Proof(NamedTuple):
    line: Line
    is_fallback: bool
    unread: Sequence[Word] = ()

    @property
    def is_read(self) -> bool:
        return not self.unread


class Inquiry:
    def __init__(self, requirement: Requirement, index: Index, setting: Setting, packs: Mapping[str, Pack]) -> None:
        playbook, self.position = position_of(requirement, setting.playbooks)
        self._index, self._reading = index, Reading.of(index, pack_of(playbook))
        self._norm = self._reading.pack.required[playbook.positions.index(self.position)]
        self._laws = [Reading.of(index, packs[name]) for name in setting.packs if name in packs]
        self._limits, self._direction = limits_of(self.position)
        self._side = "bound" if self.position.who == "them" else "other"

    def filled(self, wording: str | None) -> str:
        """In the contract's own names for the two sides."""
        return filled(wording or "", self._reading.sides)

    def result(self) -> Result:
        proofs = self._verbatim()
        duties = [line for line in self._limiting if self._is_duty(line) and all(line is not p.line for p in proofs)]
        proofs += filter(None, map(self._within, duties))
        if proofs:
            findings = [*(finding for proof in proofs for finding in self._giving(proof)), *self._against(proofs)]
        else:
            findings = list(filter(None, map(self._outside, duties))) or list(self._lacking())
        return Result(
            verdict=verdict.of_requirement(findings, [proofs]),
            findings=verdict.ordered(findings),
            clause_ids=tuple(dict.fromkeys(finding.clause_id for finding in findings if finding.clause_id)),
        )

    @cached_property
    def _terms(self) -> list[Line]:
        return [ln for ln in self._reading.every_line if is_operative(ln) and ln.sentence not in self._index.defining]

    def _is_about(self, line: Line, entries: int | None = None) -> bool:
        return (line.context | line.implied).issuperset(self._norm.about[:entries])

    def _figures(self, line: Line) -> list[Word]:
        return [word for word in line.words if word.quantity and word.quantity.dimension == self._limits[0].dimension]

    def _in_law(self, line: Line) -> list[Line]:
        return [it for law in self._laws for it in law.lines(line.sentence.clause) if it.sentence is line.sentence]

    def _words(self, wording: str | None) -> Iterator[list[Word]]:
        """Of each sentence of our own wording."""
        text, clause = self.filled(wording), self._index.contract.clauses[0]
        for start, end in sentence_spans(text):
            part = Sentence(clause, 0, 0, borrowed=text[start:end])
            yield self._index.words(part, self._reading.sides.marks(part.text))

    def _verbatim(self) -> list[_Proof]:
        """Where the contract has every sentence of the preferred wording, or else of the fallback."""
        lines = filter(is_operative, self._reading.every_line)
        said = self._index.once(("spelt", self._reading.pack.version), lambda: {_spelt(it.words): it for it in lines})
        for is_fallback, wording in enumerate((self.position.preferred, self.position.fallback)):
            found = [said.get(_spelt(words)) for words in self._words(wording) if len(words) > 1]
            if found and all(found):
                return [_Proof(line, bool(is_fallback)) for line in found if line]
        return []

    @cached_property
    def _limiting(self) -> list[Line]:
        """The sentences that may set the figure, the likeliest first."""
        ids = {line.sentence.clause.id for line in self._terms if self._limits and self._is_about(line, 1)}
        found = [
            line
            for line in (self._terms if ids else ())
            if line.sentence.clause.id in ids or ids & self._index.named_by(line.sentence)
            if (self._figures(line) or self._is_left_open(line)) and not self._is_on_something_else(line)
        ]
        return sorted(found, key=lambda line: not self._fits(line))

    def _is_left_open(self, line: Line) -> bool:
        """Its figure is a blank, or a term that was not followed: "within the Agreed Window"."""
        is_on_it = line.names.issuperset([self._norm.must, *self._norm.about])
        return is_on_it and any(word.text == "within" or "<blank>" in word.keys for word in line.words)

    def _fits(self, line: Line) -> list[Fit]:
        """Where some party does the act itself. Not so the report in "shall cure it, once it is reported"."""
        account = line.account
        return [
            fit
            for fit in (*account.proved, *account.misfits)
            if fit.wording.norm and fit.wording.norm.id == self._norm.id and fit.act and fit.statement.frame
            if not account.unknown(fit.statement.frame[-1].end, fit.act.start)
        ]

    def _timed_in_law(self, line: Line) -> list[Line]:
        """Where a pack reads a limit on the same act, which it may know as "tell" or "give notice"."""
        return [
            it
            for it in self._in_law(line)
            for acts in [it.reading.names_in(line.sentence.clause, self.position.must or "")]
            if any(fit.wording.figure and fit.act and fit.act.names & acts for fit in it.account.proved)
        ]

    def _is_duty(self, line: Line) -> bool:
        """With the subject only in an earlier sentence, it must do nothing but set the limit: "Notice is due in …"."""
        is_named = line.implied.issuperset(self._norm.about)
        timed = [it for it in self._timed_in_law(line) if is_named or (len(it.norms) == 1 and not it.account.unread)]
        binds = any(each.side == self._side and each.force == "must" for each in line.statements)
        acts = (binds and timed) or (is_named and any(fit.holds for fit in self._fits(line)))
        return bool(acts and self._figures(line) and self._is_about(line))

    def _is_on_something_else(self, line: Line) -> bool:
        """A right to terminate for a breach within 30 days says nothing of when a breach is reported."""
        if self._fits(line) or self._timed_in_law(line) or "is on the receiving end" in line.names:
            return False
        binds = any(each.side in (self._side, "both", None) and each.force != "may" for each in line.statements)
        grants = any(limb.may for it in self._in_law(line) for norm in it.norms for limb in norm.limbs)
        return not binds and (grants or bool(line.statements))

    def _standings(self, line: Line) -> list[set[str]]:
        """Of its figures, against the preferred limit and then against the fallback's."""
        ours = {w.quantity.comparator for words in self._words(self.position.preferred) for w in words if w.quantity}
        figures = [word.quantity for word in self._figures(line) if word.quantity]
        if self._direction == "at least" and "at_most" in ours:  # a deadline that we want long: "pay within 45 days"
            figures = [replace(it, comparator="exactly") if it.comparator == "at_most" else it for it in figures]
        return [{standing(figure, limit, self._direction) for figure in figures} for limit in self._limits]

    def _within(self, line: Line) -> _Proof | None:
        kept = [ways <= {"same", "stricter"} for ways in self._standings(line)]
        if not any(kept):
            return None
        if any(it.is_read for it in self._timed_in_law(line)):
            return _Proof(line, not kept[0])
        ours = (*self._words(self.position.preferred), *self._words(self.position.fallback))
        known = {word.text for words in ours for word in words if "<word>" in word.keys}
        unread = (line.account.words[at] for at in line.account.unread)
        return _Proof(line, not kept[0], [w for w in unread if w.text not in known and "<party>" not in w.keys])

    def _outside(self, line: Line) -> Finding | None:
        word, *others = self._figures(line)
        if others or not word.quantity or self._standings(line)[-1] != {"looser"}:
            return None
        figure = word.quantity.text
        defined = "" if figure in quoted([word], line.sentence) else f" ({spoken([word])})"
        message = f"{shortened(figure)}{defined} is outside the limit: {self._wanted}."
        return _finding("figure.looser", "fault", message, line, self._edit(line))

    @property
    def _wanted(self) -> str:
        return f"{self._direction} {' or, as a fallback, '.join(limit.text for limit in self._limits)}"

    def _edit(self, line: Line) -> Edit | None:
        """A defined period is replaced where it is used, since other clauses may use it too."""
        (word, *others), limit = self._figures(line), self._limits[0].text
        if others or word.source is not line.sentence or not word.quantity or self._standings(line)[0] != {"looser"}:
            return None
        if word.quantity.text in (own := quoted([word], line.sentence)):
            return Edit(old=word.quantity.text, new=limit)
        used = re.search(rf"(?:\bthe )?{re.escape(own)}", line.sentence.text)
        return used and Edit(old=used[0], new=f"within {limit}" if re.match(r"(?i)(within|by) ", own) else limit)

    def _giving(self, proof: _Proof) -> Iterator[Finding]:
        line = proof.line
        if proof.is_fallback:
            yield _finding(FALLBACK, "note", "This gives the fallback, and not the preferred position.", line)
        elif proof.is_read:
            yield _finding("term.met", "note", "This gives the preferred position.", line)
        if proof.unread:
            message = f"The figure is within the limit. Does {spoken(proof.unread)} take anything away?"
            yield _finding("unread.narrowing", "doubt", message, line)
        for doubt in line.sentence.clause.doubts[:1]:
            yield _finding("text.doubtful", "doubt", f"Were its words misread? {doubt}", line)
        for each in (meaning.definition for meaning in line.shaky if not meaning.definition.in_passing):
            if all(law.meanings.of(each).account.unread for law in self._laws):
                defining = next(it for it in self._reading.lines(each.sentence.clause) if it.sentence is each.sentence)
                message = f"Does this meaning of “{each.names[0]}” weaken it?"
                yield _finding("unread.definition", "doubt", message, defining)

    def _against(self, proofs: Sequence[_Proof]) -> list[Finding]:
        """Other figures for it, and unread sentences on its subject, in or naming its clause, or on precedence."""
        proving = [proof.line for proof in proofs]
        ids = {line.sentence.clause.id for line in proving}
        subject = list(filter(None, [*self._norm.about, self._norm.must]))

        def bears(line: Line) -> bool:
            is_on_it = bool(subject) and line.names.issuperset(subject)
            if line in self._limiting or (is_on_it and not self._limits):
                return True
            is_near = not ids.isdisjoint({line.sentence.clause.id, *self._index.named_by(line.sentence)})
            overrides = "precedence" in line.names and not self._laws  # a pack pauses that clause itself
            is_read = (not is_on_it and line.is_read) or any(it.is_read for it in self._in_law(line))
            only_adds = {each.force for each in line.statements} == {"must"} and "a qualifier" not in line.names
            return (is_on_it or is_near or overrides) and not (is_read or only_adds)

        ask = "Does {} take anything away from the position?"
        found = [line for line in self._terms if line not in proving and bears(line)][:_SHOWN]
        return [_finding("unread.subject", "doubt", ask.format(shortened(it.sentence.text)), it) for it in found]

    def _lacking(self) -> Iterator[Finding]:
        """It is absent only if no sentence might give it. Likeness finds sentences to show, and no more."""
        ask, about = self.position.ask, self.position.about
        on_subject = [line for line in self._terms if about and line.names.issuperset(self._norm.about)]
        is_named = not about or any(self._is_about(line, 1) for line in self._terms)
        if self._limiting:
            yield from map(self._unclear, self._limiting[:_SHOWN])
        elif self._limits or not is_named:
            lack = f"No term on {about[0]} sets a figure." if is_named else f"No term speaks of {about[0]}."
            if unseen := next(unseen_places(self._index), None):
                yield Finding(code="term.unseen", kind="doubt", message=f"It was not found. Is it in {unseen}?")
            else:
                yield Finding(code="term.missing", kind="fault", message=f"{lack} {ask}")
        elif len(on_subject) == 1 and not on_subject[0].sentence.lead and any(s.side for s in on_subject[0].statements):
            message = f"{ask} A rejection puts the preferred wording in place of this sentence."
            yield _finding("unread.candidate", "doubt", message, on_subject[0])
        else:
            message = f"{ask} A rejection adds the preferred wording as a new term."
            yield Finding(code="unread.candidate", kind="doubt", message=message)
            for line in self._nearest():
                near = f"{shortened(line.sentence.text)} comes near."
                yield placed(Finding(code="playbook.nearest", kind="note", message=near), line)

    def _unclear(self, line: Line) -> Finding:
        message = f"Does {shortened(line.sentence.text)} keep to the limit: {self._wanted}?"
        return _finding("figure.unclear", "doubt", message, line, self._edit(line) if self._is_duty(line) else None)

    def _nearest(self) -> list[Line]:
        own = frozenset(terms(" ".join([self.position.title, self.position.ask, *self.position.about])))
        own -= {*terms(" ".join([*self._reading.pack.parties, self.filled("{them} {us}")]))}

        def likeness(line: Line) -> tuple[int, float]:
            shared = own.intersection(terms(f"{line.sentence.clause.heading or ''} {line.sentence.text}"))
            return len(line.context.intersection(self._norm.about)), weight(shared)

        return [line for line in sorted(self._terms, key=likeness, reverse=True)[:_SHOWN] if any(likeness(line))]


def _spelt(words: Sequence[Word]) -> tuple[object, ...]:
    return tuple((q.value, q.unit, q.comparator, q.conflict) if (q := word.quantity) else word.text for word in words)


def _finding(code: str, kind: str, message: str, line: Line, edit: Edit | None = None) -> Finding:
    found = {"code": code, "kind": kind, "message": message, "clause_words": line.sentence.text, "edit": edit}
    return placed(Finding.model_validate(found), line)
