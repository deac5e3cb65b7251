"""A whole contract with each item's words marked in place, and its sentences counted by where they stand."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clausegraph.domain.contract import Clause
from clausegraph.domain.report import Item
from clausegraph.domain.result import CLEARANCES
from clausegraph.domain.review import IN_REVIEW
from clausegraph.language.sentences import sentence_spans
from clausegraph.reports.rewording import places

# Where two items mark the same words, the earlier of these shows.
STANDINGS = {
    "in_review": "Left to you",
    "proposed": "A model proposes",
    "to_fix": "To fix",
    "not_checked": "Not checked",
    "approved": "Approved",
    "by_model": "Cleared by a model",
    "conforms": "Proved by code",
    "not_governed": "No finding",
}
_ORDER = list(STANDINGS)


class Mark(NamedTuple):
    start: int
    end: int
    standing: str
    position: int  # of the item that makes it


class Piece(NamedTuple):
    text: str
    standing: str
    positions: list[int]


def standing(item: Item) -> str:
    result = item.result
    if item.status in IN_REVIEW:
        return "proposed" if result and result.claim else "in_review"
    if item.needs_fixing:
        return "to_fix"
    if item.status == "approved":
        return "approved"
    if item.waits or not result or result.verdict not in CLEARANCES:
        return "not_checked"
    if result.basis == "model":
        return "by_model"
    return "not_governed" if result.verdict == "not_applicable" else "conforms"


class MarkedContract:
    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self._texts = {item.id: item.subject.text for item in items if isinstance(item.subject, Clause)}
        self._positions = {item.id: item.position for item in items}
        self._marks: dict[str, list[Mark]] = defaultdict(list)
        for item in items:
            for clause_id, (start, end) in self._spans(item):
                self._marks[clause_id].append(Mark(start, end, standing(item), item.position))

    def pieces(self, clause: Item) -> Iterator[Piece]:
        text, marks = self._texts[clause.id], self._marks[clause.id]
        for start, end in pairwise(sorted({0, len(text), *(edge for mark in marks for edge in mark[:2])})):
            over = _over(marks, start, end)
            yield Piece(text[start:end], _foremost(over), sorted({mark.position for mark in over}))

    def sentences(self) -> Counter[str]:
        return Counter(
            _foremost(_over(self._marks[clause_id], *span))
            for clause_id, text in self._texts.items()
            for span in sentence_spans(text)
        )

    def clauses_of(self, term: Item) -> list[int]:
        """The positions of the clauses that meet or contradict a term, or come nearest."""
        named = [*(each.clause_id for each in term.result.findings), *term.result.clause_ids] if term.result else []
        return [self._positions[name] for name in dict.fromkeys(named) if name and name in self._texts]

    def _spans(self, item: Item) -> list[tuple[str, tuple[int, int]]]:
        """The words at issue, or those that prove a term. A clause that names none of its words stands whole."""
        result = item.result
        findings = (result.objections or [f for f in result.findings if f.code == "term.met"]) if result else ()
        quoted = ((finding.clause_id or item.id, finding.clause_words) for finding in findings)
        spans = [(name, span) for name, words in quoted for span in places(words, self._texts.get(name, ""))[:1]]
        is_whole = not spans and item.id in self._texts and standing(item) != "not_governed"
        return [(item.id, (0, len(self._texts[item.id])))] if is_whole else spans


def _over(marks: Sequence[Mark], start: int, end: int) -> list[Mark]:
    return [mark for mark in marks if mark.start < end and start < mark.end]


def _foremost(marks: Sequence[Mark]) -> str:
    return min((mark.standing for mark in marks), key=_ORDER.index, default="not_governed")
