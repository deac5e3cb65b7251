"""The title and date that a FAR, DFARS or supplement clause bears, and those of its Alternates."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from clausegraph.cfr.library import derived
from clausegraph.domain.citation import Citation
from clausegraph.rules.references.problems import Place

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_DATE = rf"(?<![a-z])(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?[\s,'’-]*(?P<year>(?:19|20)?\d\d)(?!\d)"
DATE = re.compile(_DATE, re.IGNORECASE)  # SEPT 2016; Mar 09
_DATED = re.compile(rf"\(\s*(?P<date>{_DATE})\s*\)", re.IGNORECASE)
_CLAUSE_NUMBER = re.compile(r"\d{0,2}52\.\d{3}-\d+")
# The overhaul numbers its own FAR clauses from -90, and DoD its class deviations from -7900.
_DEVIATION_NUMBER = re.compile(r"52\.2\d\d-9\d|252\.2\d\d-79\d\d")


class Dated(NamedTuple):
    month: str  # "2021-11"
    printed: str  # "NOV 2021"
    place: Place
    quote: str


@dataclass(frozen=True)
class Edition:
    titles: tuple[str, ...]  # the section's heading first; the clause's own may differ a little
    date: Dated | None
    alternates: dict[str, Dated | None]


def is_clause(citation: Citation) -> bool:
    return citation.title == 48 and bool(_CLAUSE_NUMBER.fullmatch(citation.section or ""))


def has_deviation_number(citation: Citation) -> bool:
    return citation.title == 48 and bool(_DEVIATION_NUMBER.fullmatch(citation.section or ""))


def month_of(date: re.Match[str]) -> str:
    year = date["year"]
    century = "" if len(year) == 4 else "19" if year >= "60" else "20"
    return f"{century}{year}-{_MONTHS.index(date['month'].lower()) + 1:02}"


def spoken(month: str) -> str:
    """ "2021-11" as clause lists write it."""
    return f"{_MONTHS[int(month[5:]) - 1].title()} {month[:4]}"


def edition_of(place: Place) -> Edition:
    key = ("edition", place.copy.part.digest, place.copy.as_of, place.number)
    return derived(key, lambda: _read(place))


def _read(place: Place) -> Edition:
    titles, date = [place.heading], None
    alternates: dict[str, Dated | None] = {}
    in_body = False
    for index, paragraph in enumerate(place.section.paragraphs):
        found = _DATED.search(paragraph.text, 0, 400) if paragraph.kind != "note" else None
        dated = found and Dated(
            month_of(found), found["date"], place._replace(paragraph=index), paragraph.text[: found.end()]
        )
        closes = found is not None and len(paragraph.text) - found.end() < 3
        if paragraph.alternate:
            opens = found is not None and found.start() < 20  # Alternate I (JUL 2014). As prescribed
            if alternates.setdefault(paragraph.alternate, None) is None and (opens or (closes and not paragraph.path)):
                alternates[paragraph.alternate] = dated
        elif found and closes and date is None and not (in_body and paragraph.kind != "heading"):
            titles.append(paragraph.text[: found.start()].strip())
            date = dated
        in_body = in_body or index > 4
    return Edition(tuple(titles), date, alternates)
