"""A sentence beside the regulation's own, where no pack says what that means.

It is cleared only if it repeats the regulation, and accused only if it repeats it but for one figure or its force.
Sharing words with the regulation earns it a question, and no more.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property, lru_cache, partial
from typing import Literal

from clausegraph.cfr.library import Library, ancestors, beneath, derived
from clausegraph.domain.base import by_key
from clausegraph.domain.regulation import Hit, Section
from clausegraph.domain.result import Evidence, Finding
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.language.phrases import Phrasebook
from clausegraph.language.sentences import sentences
from clausegraph.language.weights import weight
from clausegraph.language.words import Word, words
from clausegraph.rules.index import Index, Sentence, marks_in
from clausegraph.rules.limits import direction_of, standing
from clausegraph.rules.packs.grammar import FORCES, Force
from clausegraph.rules.packs.loader import shared_vocabulary
from clausegraph.rules.quotes import finding_on, quoted, shortened, spoken

_NEARLY = 0.75  # the share of a sentence's words that a near repeat has from the regulation, in order
_FEWEST = 6  # words, below which any two sentences are alike
_PLAINLY = 0.6, 2.6  # on a subject: this share of a sentence's weight is the paragraph's, and weighs this much
_MOSTLY = 0.7  # or this share, in common words too, if the contract itself cites the paragraph's section
_OF_OFFICIALS = re.compile(
    r"(?i)\b(?:contracting (?:officers?|activit\w+)|agenc(?:y|ies)|government|secretary|head|administrator|director"
    r"|commission(?:er)?|department|officials?|offices?|personnel|planners?)\W+(?:\w+\W+){0,3}$"
)
_NO_LETTERS = re.compile(r"^(?:\((?:\d+|[a-z]|[ivx]+)\)|\W|_)+|(?<!\d)[\W_]|[\W_](?!\d)")  # an opening label too
_REVERSED: set[tuple[Force | None, Force | None]] = {("must", "need not"), ("must", "must not"), ("must not", "may")}


@dataclass(frozen=True, eq=False)
class Text:
    """A sentence of either side, with its force taken out."""

    words: Sequence[Word]
    keys: Sequence[str]
    force: Force | None
    subject: str  # the key before the force
    opening: int  # the place of the word after it
    harmless: frozenset[int]
    weighty: frozenset[int]  # negations and conditions, which may not be left out

    @property
    def act(self) -> Sequence[str]:
        return self.keys[self.opening : self.opening + 1]


@dataclass(frozen=True, eq=False)
class Rule:
    hit: Hit
    sentence: str
    text: Text

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.sentence))

    @cached_property
    def binds(self) -> bool:
        """A definition, or a duty of the Government's own officers, is no norm for a contract."""
        before = " ".join(word.text for word in self.text.words[: self.text.opening])
        return self.text.force is not None and not _OF_OFFICIALS.search(f"{before} ")


@dataclass(frozen=True)
class Comparison:
    findings: tuple[Finding, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    is_read: bool = False
    only_reworded: bool = False  # it differs, but in no force, negation or figure


def compare(
    sentence: Sentence, index: Index, hits: Sequence[Hit], library: Library, ask: Literal["cited", "alike", None]
) -> Comparison | None:
    """None if no paragraph bears on it. `ask` says when it is worth a question, short of a near repeat."""
    ours = _own_text(sentence, index)
    if ours.force is None and not any(word.quantity for word in ours.words) and ask != "cited":
        return None
    rules = [rule for hit in hits for rule in _rules(hit, library) if rule.binds]
    own = set(ours.keys)
    close = sorted(rules, key=lambda rule: -len(own.intersection(rule.text.keys)))[:3]
    pairs = [_Pair(sentence, ours, rule, library) for rule in close]
    if near := [pair for pair in pairs if pair.is_near]:
        found = min(near, key=lambda pair: (len(pair.unread), pair.ours.force != pair.rule.text.force)).comparison()
        return found if found.is_read else _verbatim(sentence, hits, library) or found
    if not (ask and rules):
        return None
    said = frozenset(terms(sentence.text, index.names)) - lexicon().roles
    rule = max(rules, key=lambda rule: weight(said & rule.terms))
    shared = weight(said & rule.terms)
    could_cut = ours.force not in (None, "must", "must not") or any(word.quantity for word in ours.words)
    is_on_it = _is_plainly_on(shared, weight(said), weight(rule.terms), could_cut)
    is_invoked = shared >= max(_MOSTLY * weight(said), 1) and library.section(rule.hit).citation in index.cited
    if ask == "cited" or is_on_it or is_invoked:
        if repeat := _verbatim(sentence, hits, library):
            return repeat
        evidence = library.evidence(rule.hit, rule.sentence)
        message = f"Is {shortened(sentence.text)} in keeping with {evidence.citation}?"
        return Comparison((finding_on("unread.subject", "doubt", message, sentence.text, evidence),), (evidence,))
    return None


def _verbatim(sentence: Sentence, hits: Sequence[Hit], library: Library) -> Comparison | None:
    """It stands letter for letter in a section, under all its lead-ins, though the search led to another paragraph."""
    own, *leads = (_letters(each.text) for each in (sentence, *sentence.lead))
    for hit in hits:
        key, section = ("sentences", library.copy(hit).part.digest, hit.section), library.section(hit)
        for number, place, text in derived(key, partial(_sentences_of, section)).get(own, ()):
            if leads == list(map(_letters, _leads(section, number))) or (place and not leads):
                return Comparison((), (library.evidence(hit.model_copy(update={"paragraph": number}), text),), True)
    return None


def _sentences_of(section: Section) -> dict[str, list[tuple[int, int, str]]]:
    """By its letters: each sentence's paragraph, its place there, and its text."""
    return by_key(
        (_letters(sentence), (number, place, sentence))
        for number, paragraph in enumerate(section.paragraphs)
        for place, sentence in enumerate(sentences(paragraph.text))
    )


def _letters(text: str) -> str:
    return _NO_LETTERS.sub("", text.lower())


def _leads(section: Section, number: int) -> list[str]:
    return [sentences(each.text)[-1] for each in ancestors(section, number) if each.text.endswith((":", "—", "-"))]


@lru_cache(maxsize=1)  # one sentence is compared up to three times in a row
def _own_text(sentence: Sentence, index: Index) -> Text:
    return _text([word for each in (*sentence.lead, sentence) for word in index.words(each)], index)


def _is_plainly_on(shared: float, ours: float, theirs: float, could_cut: bool) -> bool:
    """Most of one text is in the other, so that neither padding nor brevity hides a subject."""
    share, least = _PLAINLY
    # A figure or a freedom needs fewer words to do harm.
    most = share * min(ours, theirs)
    return shared >= (max(most * 2 / 3, least / 2) if could_cut else max(most, least))


@dataclass
class _Pair:
    sentence: Sentence
    ours: Text
    rule: Rule
    library: Library

    @cached_property
    def matched(self) -> dict[int, int]:
        blocks = SequenceMatcher(None, self.ours.keys, self.rule.text.keys, autojunk=False).get_matching_blocks()
        return {a + step: b + step for a, b, size in blocks for step in range(size)}

    @cached_property
    def unread(self) -> list[int]:
        return [at for at in range(len(self.ours.keys)) if at not in self.matched and at not in self.ours.harmless]

    @property
    def is_near(self) -> bool:
        """The same party and act, and most of the same words."""
        ours, theirs = self.ours, self.rule.text
        if (ours.subject, ours.act) != (theirs.subject, theirs.act):
            return False
        shorter = min(len(self.matched) + len(self.unread), len(theirs.keys))
        return self.matched.get(ours.opening) == theirs.opening and len(self.matched) >= max(_FEWEST, _NEARLY * shorter)

    def comparison(self) -> Comparison:
        evidence = self.library.evidence(self.rule.hit, self.rule.sentence)
        findings = [*self._figures(evidence), *self._force(evidence)]
        if findings:
            return Comparison(tuple(findings), (evidence,))
        own = {at for at in self.unread if self.ours.words[at].source is self.sentence}
        is_weighty = own & self.ours.weighty or self._absent & self.rule.text.weighty
        differences = tuple(self._differences(evidence))
        return Comparison(differences, (evidence,), not differences, bool(differences) and not is_weighty)

    def _figures(self, evidence: Evidence) -> Iterator[Finding]:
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
            elif how == "looser" and self.ours.force == self.rule.text.force and len(self.unread) < 3:
                message = f"{shortened(own.text)} is looser than the regulation allows: {said}."
                yield finding_on("figure.looser", "fault", message, place, evidence)
            elif how in ("looser", "unclear"):
                yield finding_on(
                    "figure.unclear", "doubt", f"Is {spoken([word])} within the rule? {said}.", place, evidence
                )

    def _force(self, evidence: Evidence) -> Iterator[Finding]:
        forces, text = (self.rule.text.force, self.ours.force), self.sentence.text
        if forces in _REVERSED and not (self.unread or self._left_out()):
            yield finding_on(
                "duty.waived", "fault", f"{shortened(text)} says the opposite of {evidence.citation}.", text, evidence
            )
        elif forces[0] != forces[1]:
            yield finding_on(
                "unread.narrowing", "doubt", f"Is {shortened(text)} as binding as {evidence.citation}?", text, evidence
            )

    def _differences(self, evidence: Evidence) -> Iterator[Finding]:
        if added := [self.ours.words[at] for at in self.unread]:
            message = f"Does {spoken(added)} depart from {evidence.citation}?"
            yield finding_on("unread.narrowing", "doubt", message, quoted(added, self.sentence), evidence)
        elif self._left_out():
            message = f"It repeats {evidence.citation} without a condition that stands there. Does that loosen it?"
            yield finding_on("unread.narrowing", "doubt", message, self.sentence.text, evidence)

    def _left_out(self) -> bool:
        """A duty may be shortened. A permission may not, and no negation may go."""
        theirs = self.rule.text
        return bool(self._absent if theirs.force in ("may", "need not") else self._absent & theirs.weighty)

    @property
    def _absent(self) -> set[int]:
        return set(range(len(self.rule.text.keys))) - set(self.matched.values()) - self.rule.text.harmless


def _rules(hit: Hit, library: Library) -> list[Rule]:
    section = library.section(hit)
    key = ("rules", library.copy(hit).part.digest, hit.section, hit.paragraph, hit.via == "cited")
    return derived(key, lambda: list(_rules_in(hit, section)))


def _rules_in(hit: Hit, section: Section) -> Iterator[Rule]:
    count = len(beneath(section, hit.paragraph)) if hit.via == "cited" else 1
    first = hit.paragraph or 0
    for number, paragraph in list(enumerate(section.paragraphs))[first : first + min(count, 300)]:
        for place, sentence in enumerate(sentences(paragraph.text) if paragraph.kind == "text" else ()):
            whole = " ".join([*_leads(section, number), sentence]) if place == 0 else sentence
            yield Rule(
                hit.model_copy(update={"paragraph": number}), sentence, _text(words(whole, marks_in(whole)), None)
            )


def _text(found: list[Word], index: Index | None) -> Text:
    chart = _book().chart(found)
    spans = [(start, end, names) for start, ends in enumerate(chart) for end, names in ends]
    forces = [(start, -end, force) for start, end, names in spans for force in FORCES if force in names]
    start, end, force = min(forces, default=(0, 0, None))
    kept = [at for at in range(len(found)) if not start <= at < -end]
    roles = _roles(index) if index else {}
    keys = [_key(found[at], roles) for at in kept]

    def covered(wanted: frozenset[str]) -> frozenset[int]:
        places = {at for start, end, names in spans if names & wanted for at in range(start, end)}
        return frozenset(new for new, at in enumerate(kept) if at in places)

    harmless, weighty = covered(frozenset(shared_vocabulary().may_add)), covered(frozenset({"a negation"}))
    return Text([found[at] for at in kept], keys, force, keys[start - 1] if start else "", start, harmless, weighty)


def _key(word: Word, roles: dict[str, str]) -> str:
    if word.quantity:
        return word.quantity.dimension
    if word.keys & {"<box>", "<blank>"} and not _letters(word.text):  # however a form draws it
        return "<blank>"
    is_pointer = word.keys & {"<citation>", "<clause>", "<section>"}
    return "citation" if is_pointer else lexicon().stem(roles.get(word.text, word.text))


def _roles(index: Index) -> dict[str, str]:
    """A party's one-word name stands for its role."""
    parties = index.contract.glossary.parties
    return index.once("roles", lambda: {n.lower(): p.role.split()[-1] for p in parties if p.role for n in p.names})


@cache
def _book() -> Phrasebook:
    shared = shared_vocabulary()
    return Phrasebook(shared.phrases, [*FORCES, *shared.may_add, "a negation", "a pointer"])


def only_points(sentence: Sentence, index: Index) -> bool:
    """Whether all that it says is to obey what it cites."""
    found = [word for each in (*sentence.lead, sentence) for word in index.words(each)]
    return any(end == len(found) and "a pointer" in names for ends in _book().chart(found)[:1] for end, names in ends)
