"""A sentence beside the regulation's own, where no pack says what that means.

It is cleared only if it repeats the regulation, and accused only if it repeats it but for one figure or its force.
Sharing words with the regulation earns it a question, and no more.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice
from typing import Literal

from clausegraph.cfr.library import Library
from clausegraph.domain.regulation import Hit
from clausegraph.domain.result import Evidence, Finding
from clausegraph.language.lexicon import lexicon, split, terms
from clausegraph.language.weights import weight
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.limits import direction_of, standing
from clausegraph.rules.packs.grammar import Force
from clausegraph.rules.quotes import finding_on, quoted, shortened, spoken
from clausegraph.rules.texts import Rule, Text, letters, rules_at, text_of

_NEARLY = 0.75  # the share of a sentence's words that a near repeat has from the regulation, in order
_CLOSELY = 0.85  # and that one with another party or act has
_FEWEST = 6  # words, below which any two sentences are alike
_PLAINLY = 0.6  # on a subject: this share of a sentence's weight is the paragraph's
_WEIGHTY = 2.6  # and weighs this much
_MOSTLY = 0.7  # or this share, in common words too, if the contract itself cites the paragraph's section
_VALUES = frozenset(
    f"<{kind}>"
    for kind in "name number identifier date contact citation clause period dollars percent count".split()  # noqa: SIM905
)
_RELATIONS = frozenset({"to", "of", "as", "with", "for", "in", "on", "at", "from", "through"})  # not interchangeable
_REVERSED: set[tuple[Force | None, Force | None]] = {("must", "need not"), ("must", "must not"), ("must not", "may")}


@dataclass(frozen=True)
class Comparison:
    findings: tuple[Finding, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    is_read: bool = False


def compare(
    sentence: Sentence, index: Index, hits: Sequence[Hit], library: Library, ask: Literal["cited", "alike", None]
) -> Comparison | None:
    """None if no paragraph bears on it. `ask` says when it is worth a question, short of a near repeat."""
    ours = text_of(sentence, index)
    if ours.force is None and not any(word.quantity for word in ours.words) and ask != "cited":
        return None
    rules = [rule for hit in hits for rule in rules_at(hit, library)]
    if pair := _nearest(sentence, index, rules, library):
        if (found := pair.comparison()).is_read:
            return found
        # The search may have led to another paragraph of the section that it repeats.
        nearest = _nearest(sentence, index, [pair.rule, *rules_at(pair.rule.hit, library, True)], library) or pair
        return _verbatim(sentence, hits, library) or nearest.comparison()
    if not (ask and (rules := [rule for rule in rules if rule.binds])):
        return None
    said = frozenset(terms(sentence.text, index.names)) - lexicon().roles
    rule = max(rules, key=lambda rule: weight(said & rule.terms))
    shared = weight(said & rule.terms)
    # A figure or a freedom needs fewer words to do harm.
    could_cut = ours.force not in (None, "must", "must not") or any(word.quantity for word in ours.words)
    # Most of one text is in the other, so that neither padding nor brevity hides a subject.
    most = _PLAINLY * min(weight(said), weight(rule.terms))
    is_on_it = shared >= (max(most * 2 / 3, _WEIGHTY / 2) if could_cut else max(most, _WEIGHTY))
    is_invoked = shared >= max(_MOSTLY * weight(said), 1) and library.section(rule.hit).citation in index.cited
    if not (ask == "cited" or is_on_it or is_invoked):
        return None
    evidence = library.evidence(rule.hit, rule.sentence)
    message = f"Is {shortened(sentence.text)} in keeping with {evidence.citation}?"
    doubt = finding_on("unread.subject", "doubt", message, sentence.text, evidence)
    return _verbatim(sentence, hits, library) or Comparison((doubt,), (evidence,))


def _nearest(sentence: Sentence, index: Index, rules: Sequence[Rule], library: Library) -> "_Pair | None":
    ours = text_of(sentence, index)
    own = {word.text for word in ours.words}
    # To read a rule is slow, so only the likeliest are read.
    likely = sorted((rule for rule in rules if len(own & rule.spellings) > 3), key=lambda r: -len(own & r.spellings))
    pairs = (_Pair(sentence, ours, rule, library, index) for rule in islice((r for r in likely if r.binds), 3))
    return min((pair for pair in pairs if pair.is_near), key=lambda pair: pair.distance, default=None)


def _verbatim(sentence: Sentence, hits: Sequence[Hit], library: Library) -> Comparison | None:
    """It stands letter for letter in a section, under all its lead-ins, though the search led to another paragraph."""
    said = "".join(letters(each.text) for each in (*sentence.lead, sentence))
    rule = next((rule for hit in hits for rule in rules_at(hit, library, True) if rule.letters == said), None)
    return Comparison((), (library.evidence(rule.hit, rule.sentence),), True) if rule else None


@dataclass
class _Pair:
    sentence: Sentence
    ours: Text
    rule: Rule
    library: Library
    index: Index

    @cached_property
    def _matcher(self) -> "SequenceMatcher[str]":
        return SequenceMatcher(None, self.ours.keys, self.rule.text.keys, autojunk=False)

    @cached_property
    def matched(self) -> dict[int, int]:
        return {a + step: b + step for a, b, size in self._matcher.get_matching_blocks() for step in range(size)}

    @cached_property
    def _gaps(self) -> list[tuple[range, range]]:
        differing = ((range(a, b), range(c, d)) for how, a, b, c, d in self._matcher.get_opcodes() if how != "equal")
        return [(a, b) for a, b in differing if self.ours.spelt(a) != self.rule.text.spelt(b) and not self._fills(a, b)]

    @cached_property
    def unread(self) -> list[int]:
        ends = ((ours[-1], theirs[-1]) for ours, theirs in self._gaps if ours and theirs)
        swapped = {a for a, b in ends if {self.ours.words[a].text, self.rule.text.words[b].text} <= _RELATIONS}
        added = (at for ours, _ in self._gaps for at in ours if at in swapped or at not in self.ours.harmless)
        return [at for at in added if not (self.rule.blanks and self.ours.keys[at] == "<blank>")]

    @cached_property
    def left_out(self) -> list[int]:
        """The rule's words that it lacks. Where it sets one sentence out as a list, the other items may hold them."""
        head = self.sentence.lead[-1] if self.sentence.lead else self.sentence
        items = tuple(self.index.items_under(self.sentence) or self.index.items_under(head)) if self._absent else ()
        if not items:
            return self._absent
        whole = replace(self, ours=text_of(items[0].lead[-1], self.index, items))
        return [at for at in self._absent if at in whole._absent]

    @cached_property
    def _absent(self) -> list[int]:
        lacking = (at for ours, theirs in self._gaps for at in self._not_within(ours, theirs))
        return [at for at in lacking if at not in self.rule.optional]

    def _not_within(self, ours: range, theirs: range) -> list[int]:
        """A figure takes in the words around it, a clause's number its title, and a party's name its kind."""
        following = self.ours.spelt(range(len(self.ours.words))[ours.stop :][:1])
        is_named = following.title() in self.index.definitions or (ours.stop, self.ours.opening) == (0, 1)
        is_kind = is_named and len(theirs) == 1 and not ours and "<word>" in self.rule.text.words[theirs[0]].keys
        if is_kind and self.rule.text.force not in ("may", "need not"):  # without it, a freedom would be wider
            return []
        own = self.ours.words[max(ours.start - 1, 0) : ours.stop]
        texts = [word.text for word in own if "<clause>" in word.keys]
        texts += [f"{word.text} {word.quantity.unit}" for word in own[bool(ours.start) :] if word.quantity]
        held = {lexicon().stem(token.word) for text in texts for token in split(text)}
        return [at for at in theirs if self.rule.text.keys[at] not in held]

    def _fills(self, ours: range, theirs: range) -> bool:
        """Whether a blank has only values in it, and no bound such as "at least" that the form lacks."""
        given = [self.ours.words[at] for at in ours if at not in self.ours.harmless]
        if self.rule.blanks.isdisjoint(theirs) or not given or any(_VALUES.isdisjoint(word.keys) for word in given):
            return False
        bounds = {each for word in given if word.quantity for each in word.text.split()}
        is_as_printed = bounds <= {self.rule.text.words[at].text for at in theirs}
        return is_as_printed and self.rule.optional.issuperset(self._not_within(ours, theirs))

    @property
    def distance(self) -> tuple[bool, int, bool, int]:
        return not self._is_exact, len(self.unread), self.ours.force != self.rule.text.force, len(self.left_out)

    @property
    def _is_exact(self) -> bool:
        """The same party and act, which is the only footing for a fault."""
        ours, theirs = self.ours, self.rule.text
        return ours.core == theirs.core and self.matched.get(ours.opening) == theirs.opening

    @property
    def is_near(self) -> bool:
        """Most words of the shorter sentence are the other's. With another party or act, most words of both."""
        if self.ours.core != self.rule.text.core and self._matcher.quick_ratio() < _PLAINLY:
            return False
        lacking = {at for gap in self._gaps for at in self._not_within(*gap)} - self.rule.blanks
        share, pick = (_NEARLY, min) if self._is_exact else (_CLOSELY, max)
        size = len(self.matched) + pick(len(self.unread), len(lacking))
        return len(self.matched) >= max(_FEWEST, share * size)

    def comparison(self) -> Comparison:
        evidence = self.library.evidence(self.rule.hit, self.rule.sentence)
        findings = (*self._figures(evidence), *self._force(evidence)) or tuple(self._differences(evidence))
        return Comparison(findings, (evidence,), not findings)

    def _figures(self, evidence: Evidence) -> Iterator[Finding]:
        is_sure = self._is_exact and self.ours.force == self.rule.text.force and len(self.unread) < 3
        for at, there in self.matched.items():
            word, limit = self.ours.words[at], self.rule.text.words[there].quantity
            if not (word.quantity and limit):
                continue
            own, said = word.quantity, f"{evidence.citation} says {shortened(limit.text)}"
            direction, place = direction_of(limit), quoted([word], self.sentence)
            same = (own.value, own.unit, own.comparator) == (limit.value, limit.unit, limit.comparator)
            how = "same" if same else standing(own, limit, direction) if direction else "unclear"
            if own.conflict is not None:
                message = f"{shortened(own.text)} gives two figures. Which is meant?"
                yield finding_on("unread.figure", "doubt", message, place, evidence)
            elif how == "looser" and is_sure:
                message = f"{shortened(own.text)} is looser than the regulation allows: {said}."
                yield finding_on("figure.looser", "fault", message, place, evidence)
            elif how in ("looser", "unclear"):
                message = f"Is {spoken([word])} within the rule? {said}."
                yield finding_on("figure.unclear", "doubt", message, place, evidence)

    def _force(self, evidence: Evidence) -> Iterator[Finding]:
        forces, text, cited = (self.rule.text.force, self.ours.force), self.sentence.text, evidence.citation
        if forces in _REVERSED and self._is_exact and not (self.unread or self.left_out):
            yield finding_on("duty.waived", "fault", f"{shortened(text)} says the opposite of {cited}.", text, evidence)
        elif forces[0] != forces[1]:
            message = f"Is {shortened(text)} as binding as {cited}?"
            yield finding_on("unread.narrowing", "doubt", message, text, evidence)

    def _differences(self, evidence: Evidence) -> Iterator[Finding]:
        added, cited = [self.ours.words[at] for at in self.unread], evidence.citation
        if added and all(self.rule.blanks.intersection(gap) for ours, gap in self._gaps if {*ours} & {*self.unread}):
            is_open = all("<blank>" in word.keys for word in added)
            ask = "is not filled in. What should it say?" if is_open else "fills a blank. Is that what is meant?"
            message = f"In {cited}, {spoken(added)} {ask}"
            yield finding_on("unread.blank", "doubt", message, quoted(added, self.sentence), evidence)
        elif added:
            beside = f"in place of {self._omission}" if self.left_out else f"in {shortened(self.sentence.text)}"
            message = f"Does {spoken(added)}{f', {beside},' if len(added) < 3 else ''} depart from {cited}?"
            yield finding_on("unread.narrowing", "doubt", message, quoted(added, self.sentence), evidence)
        elif self.left_out:
            message = f"It repeats {cited} without {self._omission}. Does that loosen it?"
            yield finding_on("unread.narrowing", "doubt", message, self.sentence.text, evidence)

    @property
    def _omission(self) -> str:
        words, whole = self.rule.text.words, self.rule.whole
        runs = ([words[at] for at in gap if at in self.left_out] for _, gap in self._gaps)
        return shortened(" … ".join(whole[run[0].start : run[-1].end] for run in runs if run))
