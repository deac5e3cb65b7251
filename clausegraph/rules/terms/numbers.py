"""Clause numbers, as a clause bears them and as other clauses refer to them."""

import re
from collections.abc import Iterator

from clausegraph.rules.terms.passages import Passage

Number = tuple[str, ...]

_PLACE = r"(?:[A-Z]?-?\d+|[IVX]+|[A-Z]\b|[(\[]\w{1,3}[)\]])(?:[-./]\w{1,3}\b|\s?\(\w{1,4}\))*"
REFERENCE = re.compile(
    r"(?:\b(?i:sections?|paragraphs?|clauses?|articles?|subsections?|items?|parts?)|§+)\s*"
    rf"({_PLACE}(?:(?:,|,? and|,? or)\s+{_PLACE})*)(?!\w)"
)
_LABEL = re.compile(rf"\s*({_PLACE})\W*\s")
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV")


def named_by(reference: re.Match[str]) -> set[Number]:
    return set(map(_levels, re.split(r",|\band\b|\bor\b", reference[1]))) - {()}


def numbers_of(passage: Passage) -> Iterator[Number]:
    """What a passage may be cited by: its clause's number, or a label of an unusual form that was left in its line."""
    clause = passage.clause
    if clause.number:
        yield _levels(clause.number)
    for line in (clause.text[clause.text.rfind("\n", 0, passage.start + 1) + 1 :], clause.heading or ""):
        if (label := _LABEL.match(line)) and any(map(str.isdigit, label[1])):
            yield _levels(label[1])


def _levels(number: str) -> Number:
    """Article III holds Section 3.01, so numerals at the first level are compared by value."""
    levels = re.findall(r"[A-Za-z]+|\d+", re.sub("(?i)section|article", "", number))
    if levels and levels[0] in _ROMAN:
        levels[0] = str(_ROMAN.index(levels[0]) + 1)
    return tuple(level.lower().lstrip("0") or "0" for level in levels)
