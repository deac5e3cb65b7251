"""The dates, periods and amounts of a text, in a form that does not depend on how they are written."""

import re
from collections.abc import Hashable, Iterator

from clausegraph.cfr.grammar import MONTH_NUMBERS, MONTHS
from clausegraph.guards.verbatim import plain
from clausegraph.language.lexicon import split
from clausegraph.language.quantities import lift_quantities

_MONTH = rf"(?P<month>{MONTHS}|{MONTHS.upper()})\b\.?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>(?:19|20)\d\d)\b"
_DATES = (
    rf"\b{_YEAR}-(?P<month>\d\d)-{_DAY}",  # 2027-03-14
    rf"\b(?P<month>\d\d?)/{_DAY}/(?P<year>\d\d(?:\d\d)?)\b",  # 3/14/2027
    rf"\b{_MONTH} {_DAY}(?:,? {_YEAR})?",  # March 14, 2027
    rf"\b{_DAY} (?:day )?(?:of )?{_MONTH}(?:,? {_YEAR})?",  # 14 March 2027
    rf"\b{_MONTH},? (?:of )?{_YEAR}",  # March 2027
    rf"\b(?:in|since|of|by|until|from|before|after|through) {_YEAR}(?![.,]\d| (?:[a-z]+s|CFR)\b)",  # since 2013
)


def values(text: str) -> frozenset[Hashable]:
    return frozenset(value for _, value in _figures(text))


def unsupported(statement: str, quotes: list[str]) -> list[str]:
    """The figures of the statement, as written, that stand in none of the quotes."""
    quoted = {value for quote in quotes for value in values(quote)}
    # A quote of a full date also supports a part of it: "March 14", "March 2027" or "2027".
    for _, year, month, day in [value for value in quoted if isinstance(value, tuple) and value[0] == "date"]:
        quoted |= {("date", None, month, day), ("date", year, month, None), ("date", year, None, None)}
    return list(dict.fromkeys(written for written, value in _figures(statement) if value not in quoted))


def _figures(text: str) -> Iterator[tuple[str, Hashable]]:
    text = plain(text)
    for pattern in _DATES:
        for match in re.finditer(pattern, text):
            year, month, day = (match.groupdict().get(name) for name in ("year", "month", "day"))
            number = month and (int(month) if month.isdigit() else MONTH_NUMBERS[month[:3].lower()])
            yield match[0], ("date", year and year[-2:], number, day and int(day))
        text = re.sub(pattern, ";", text)
    for token in lift_quantities(text, split(text)):
        # A bare count is mostly a turn of speech: "the two texts differ".
        if (quantity := token.quantity) and quantity.unit != "count":
            for value in {quantity.value, quantity.conflict} - {None}:
                yield quantity.text, (quantity.unit, value)
