"""Whether a contract gives a particular, such as an award's number: its label, with a value of the right kind."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from clausegraph.rules.packs.phrases import Concordance, Span
from clausegraph.rules.packs.schema import Element, Particular, ValueKind
from clausegraph.rules.terms.definitions import as_phrase
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.entries import Entry, entries
from clausegraph.rules.terms.force import Support
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.values import BLANK, DATE, SHAPES, values

_MOST_LABELS = 6  # of one pattern in one entry
_BEFORE_A_ROLE = 2  # words of a label that asks for a name; "Total committed to Grantee" asks for none
_LOOK_BACK = 3  # entries, for the sum that "that amount" means
_NEARBY = 3  # entries below a label, among which its value may have strayed
_OPENS_WITH_A_DATE = re.compile(r"(?i)\W*(?:whereas,? )?on (?:or about )?")
_ASIDE = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"\w[\w'’.,&-]*")
_NEXT_LABEL = re.compile(r"(?:[A-Z][\w-]* ){1,4}(?:No\.|Number|Date|ID):")
_NONE = re.compile(r"(?i)\W*(?:n/?a|none|not applicable)\W*")
_TIME = re.compile(r"(?i)\b(?:periods?|term|dates|year)\b")
_LINKS = re.compile(r"(?i)\b(?:is|are|the|named|called|means)\b")
_POINTER = re.compile(
    r"(?i)\b(?:exhibit|attachment|appendix|schedule|annex|section|article|paragraph|block|box|item|part) \(?\w{1,4}\b"
    r"|\b(?:above|below|cover (?:sheet|page)|face (?:sheet|page)|attached)\b"
)
_SAME = re.compile(
    r"(?i)\b(?:same|identical|coincid\w+|co-?terminous|co-?extensive|concurrent\w*|equals?|matches"
    r"|(?:those|these) dates|(?:whole|entire|full) (?:of (?:the|that) )?(?:project |performance )?(?:term|period)"
    r"|(?:that|this|which|it)(?: (?:amount|sum|figure|period|term))? (?:is|are|also|represents|constitutes|serves)"
    r"|(?:that|this) (?:amount|sum|figure))\b"
)
_ALSO = re.compile(r"(?i)\b(?:also|both|likewise|as well|serves? as|constitut\w+|and (?:is|represents) the)\b")
_DENIED = re.compile(r"(?i)\b(?:not|no|never|nothing|neither|\w+n['’]t)\b(?! (?:to )?exceed| more than|\.| other)")

State = Literal["given", "unclear", "blank"]


class Reading(NamedTuple):
    entry: int
    state: State
    rank: int = 0  # which of the element's ways of giving it
    value: str = ""


def particulars(document: Document, element: Element) -> list[Support]:
    return _form(document).supports(element) if element.given_as else []


@lru_cache(maxsize=8)
def _form(document: Document) -> "_Form":
    return _Form(document)


class _Form:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.entries = entries(document.contract)
        texts, clauses = (each.text for each in self.entries), [each.clause for each in self.entries]
        self.search = document.search.over(Concordance(texts, clauses))
        # Only the contract's own names: an undeclared "Department" is as likely the federal one, and "us" is "U.S.".
        own = {"we", "i", *(name.lower() for party in document.contract.glossary.parties for name in party.names)}
        names = (as_phrase(name) for name in document.parties.names("second") if name in own)
        self.search.redefine({"other party": tuple(filter(None, names))})
        self._read: dict[Element, list[Reading]] = {}

    def supports(self, element: Element) -> list[Support]:
        readings = self.readings(element)
        given, unclear, blank = ([each for each in readings if each.state == s] for s in ("given", "unclear", "blank"))
        if given and (empty := [each for each in blank if self._outweighs(each, given)]):
            return [self._support(empty[0], "leaves it blank, although other words may give it")]
        if given and (rival := self._rival(element, given)):
            return [self._support(rival, "gives a different name from the one given before")]
        if given:
            # The plainest place alone, so that striking out a clause which repeats it in passing takes nothing away.
            found = [self._support(each) for each in sorted(given, key=lambda each: each.rank)]
            return [each for each in found if each.strength == "firm"][:1] or found
        why = f"is on the subject, but it could not be confirmed that it {element.name}"
        strayed = (near for each in blank for near in self._below(each.entry, element.given_as[each.rank].value))
        doubtful = unclear or list(strayed if blank else self._possible(element))
        return [self._support(each, why) for each in doubtful] + [
            self._support(each, "leaves it blank")._replace(strength="short") for each in blank
        ]

    def readings(self, element: Element) -> list[Reading]:
        """The best that each entry does for an element."""
        if element not in self._read:
            best: dict[int, Reading] = {}
            for rank, way in enumerate(element.given_as):
                for index, label in self._labels(way) if way.sure else ():
                    found = self._reading(index, label, way.value)
                    if found and rank and not self._stands_alone(found, way):
                        continue
                    if found and (index not in best or (found.state == "given" != best[index].state)):
                        best[index] = found._replace(rank=rank)
            self._read[element] = [best[index] for index in sorted(best)]
        return self._read[element]

    def _stands_alone(self, found: Reading, way: Particular) -> bool:
        """Only the plainest label is surely the form's place for it, or clear enough to borrow a period."""
        borrowed = way.value == "period" and not found.value
        return self.entries[found.entry].adrift or (found.state == "given" and not borrowed)

    def _labels(self, way: Particular) -> Iterator[tuple[int, Span]]:
        vetoed = self.search.texts(*way.unless)
        for pattern in way.label:
            for index, spans in self.search.matches(pattern).items():
                longest = dict(spans)
                yield from ((index, span) for span in list(longest.items())[:_MOST_LABELS] if index not in vetoed)

    def _reading(self, index: int, label: Span, kind: ValueKind | None) -> Reading | None:
        entry = self.entries[index]
        if entry.adrift:
            return Reading(index, "unclear") if label[0] < len(entry.label) else None
        if kind is None:
            return Reading(index, "given")
        heads = label[0] < len(entry.label)
        if value := _value(entry, label, kind):
            return Reading(index, "given", value=entry.text[slice(*value)])
        if _pointed(entry):
            return Reading(index, "given") if self._shares(index, kind) else Reading(index, "unclear")
        if self._shares(index, kind):
            return Reading(index, "given")
        if not heads or (kind == "name" and _words(entry.label[label[1] :])):
            return None
        if entry.implied:
            return Reading(index, "blank") if BLANK.match(entry.value) else None
        if _is_blank(entry.value, kind):
            return None if self._answered_below(index) else Reading(index, "blank")
        rest = DATE.sub("", entry.value, count=1) if kind == "period" else entry.value  # one date is no period
        return Reading(index, "unclear") if SHAPES[kind].has_digits and re.search(r"\d", rest) else None

    def _answered_below(self, index: int) -> bool:
        """Whether a label with nothing after it only leads in to what follows."""
        following = self.entries[index + 1 : index + 3]
        return not self.entries[index].value and any(each.implied for each in following)

    def _shares(self, index: int, kind: ValueKind) -> bool:
        """As in "that sum is also the total", or "the budget period is the same"."""
        entry = self.entries[index]
        if not SHAPES[kind].shared or BLANK.search(entry.text) or _DENIED.search(entry.text):
            return False
        if any(values(kind, entry.text)):
            return bool(_ALSO.search(entry.text))
        if not _SAME.search(entry.text):
            return False
        if kind == "period":
            return self._has_period and _TIME.search(entry.text) is not None
        return any(any(values(kind, each.text)) for each in self.entries[max(index - _LOOK_BACK, 0) : index])

    @cached_property
    def _has_period(self) -> bool:
        return any(any(values("period", entry.text)) for entry in self.entries)

    def _outweighs(self, blank: Reading, given: Sequence[Reading]) -> bool:
        """The form's own place for it counts for more than looser words, or another's line with the same label."""
        label = self.entries[blank.entry].label
        return all(blank.rank < each.rank or self.entries[each.entry].label == label for each in given)

    def _rival(self, element: Element, given: Sequence[Reading]) -> Reading | None:
        named = [each for each in given if element.given_as[each.rank].single and not self.entries[each.entry].implied]
        words = [set(re.findall(r"\w+", each.value.lower())) for each in named]
        return next(
            (each for each, own in zip(named, words, strict=True) if not (own <= words[0] or own >= words[0])), None
        )

    def _possible(self, element: Element) -> Iterator[Reading]:
        """Entries that may give it in other words: near a related word, with a value that nothing accounts for."""
        for way in element.given_as:
            for index in dict(self._labels(way)) if not way.sure else ():
                if way.value is None or self._is_spare(index, way.value):
                    yield Reading(index, "unclear")
                yield from self._below(index, way.value)

    def _below(self, index: int, kind: ValueKind | None) -> Iterator[Reading]:
        """A line with no value may have it a little further down, in a row of cells or with no label of its own."""
        above = self.entries[index]
        if not kind or not SHAPES[kind].has_digits or any(values(kind, above.text)) or BLANK.search(above.text):
            return
        for at, entry in enumerate(self.entries[index + 1 : index + 1 + _NEARBY], index + 1):
            bare = "|" in entry.value or (not entry.label and _words(SHAPES[kind].pattern.sub("", entry.value)) < 4)
            if bare and self._is_spare(at, kind):
                yield Reading(at, "unclear")

    def _is_spare(self, index: int, kind: ValueKind) -> bool:
        """Whether an entry holds a value of a kind that no particular claims, or that is said to serve twice."""
        text = self.entries[index].text
        found = {text[slice(*span)] for span in values(kind, text)}
        return bool(found - self._claimed[self._place(index)] or (found and _ALSO.search(text)))

    @cached_property
    def _claimed(self) -> dict[tuple[int, int], set[str]]:
        claimed = defaultdict(set)
        for element in (element for term in self.document.pack.terms for element in term.elements):
            given = sorted((each for each in self.readings(element) if each.value), key=lambda each: each.rank)
            for reading in given:  # a loose label claims no second value once a plainer one has given the particular
                if reading.rank == given[0].rank or reading.value == given[0].value:
                    claimed[self._place(reading.entry)].add(reading.value)
        return claimed

    def _place(self, index: int) -> tuple[int, int]:
        return self.entries[index].clause, self.entries[index].start

    @cached_property
    def _passages(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for index, number in enumerate(self.document.text.clause_numbers):
            found[number].append(index)
        return found

    def _support(self, reading: Reading, doubt: str = "") -> Support:
        entry, passages = self.entries[reading.entry], self.document.text.passages
        own = self._passages[entry.clause]
        index = next(
            (each for each in own if not passages[each].is_heading and passages[each].end > entry.start), own[-1]
        )
        passage = replace(passages[index], start=entry.start, end=entry.end or passages[index].end)
        saying = Saying(index, passage, passage.statements[0], (passage.start, passage.end), "")
        if doubt:
            return Support(saying, "unsure", doubt, "open.term_wording", "gives")
        if passage.clause.doubts:
            return Support(
                saying, "unsure", f"may have been misread ({passage.clause.doubts[0]})", "term.misread", "gives"
            )
        return Support(saying, "firm", force="gives")


def _value(entry: Entry, label: Span, kind: ValueKind) -> Span | None:
    """The value that belongs to a label: the first after it, unless a blank comes first; or else the last before it."""
    text, shape = entry.text, SHAPES[kind]
    heads = label[0] < len(entry.label)
    start = label[1] if shape.has_digits or kind == "listing title" or not heads else len(entry.label)
    if heads and kind == "name" and (_words(text[label[1] : start]) or _words(text[: label[0]]) > _BEFORE_A_ROLE):
        return None
    if kind == "description" and entry.implied and label[0] < len(entry.label) < label[1]:
        return None  # a heading's last word and the text's first are no phrase
    found = [(start + first, start + last) for first, last in values(kind, text[start:])]
    blank = BLANK.search(text, len(entry.label) if heads else label[1])
    if found and not (blank and blank.start() < found[0][0]):
        between = text[max(start, len(entry.label)) : found[0][0]]
        in_next_field = kind in ("identifier", "date", "dollars") and ":" in between
        points = kind == "description" and _POINTER.search(text, start) and len(text[start:].split()) < 12
        if kind == "name" and not heads and not _names_someone(text, label, found[0]):
            return None
        if _words(between) <= shape.after + 2 * (heads and kind == "answer") and not (in_next_field or points):
            return found[0]
    earlier = [span for span in values(kind, text) if span[0] < start]
    if not earlier or blank or heads:
        return None
    dates_it = kind == "date" and _OPENS_WITH_A_DATE.fullmatch(text, 0, earlier[-1][0])
    return earlier[-1] if dates_it or _words(text[earlier[-1][1] : label[0]]) <= shape.before else None


def _is_blank(value: str, kind: ValueKind) -> bool:
    declined = kind not in ("percent", "answer") and _NONE.fullmatch(value)
    return bool(declined or BLANK.search(value) or _NEXT_LABEL.match(value) or not _WORD.search(value))


def _names_someone(text: str, label: Span, name: Span) -> bool:
    """In prose, "the Subrecipient is Oak Works" and "to Oak Works" do; "the Subrecipient's Director" does not."""
    linked = _LINKS.search(text, label[1], name[0]) or text[slice(*label)].split()[-1].islower()
    return bool(linked) and " " in text[slice(*name)] and not text[: label[1]].endswith(("'s", "’s"))


def _pointed(entry: Entry) -> bool:
    """Whether a form sends the reader to another part of the contract for the value."""
    return bool(entry.label and not entry.implied and _POINTER.search(entry.value) and not BLANK.search(entry.value))


def _words(text: str) -> int:
    return len(_WORD.findall(_LINKS.sub("", _ASIDE.sub("", text).rpartition(")")[2].partition("(")[0])))
