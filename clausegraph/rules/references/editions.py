"""The title and date that a FAR, DFARS or supplement clause bears, and those of its Alternates."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from clausegraph.cfr.clause_lists import DATE, month_of
from clausegraph.cfr.grammar import MONTH_NUMBERS
from clausegraph.cfr.library import derived
from clausegraph.domain.citation import Citation
from clausegraph.rules.references.problems import Place

_DATED = re.compile(rf"[(\[]\s*(?P<date>{DATE.pattern})\s*[)\]]", re.IGNORECASE)  # (SEPT 2016) [December 2024]
_DEVIATES = re.compile(r"\s*[(\[][^()\[\]]*\bdeviation\b[^()\[\]]*[)\]]", re.IGNORECASE)  # (Deviation FAR 52.232-25)
_BOOKS = {"52": "FAR", "252": "DFARS"}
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
    deviates: bool  # a supplement's clause that is printed as a deviation from the FAR


def is_clause(citation: Citation) -> bool:
    return citation.title == 48 and citation.part.endswith("52") and "-" in (citation.section or "")


def has_deviation_number(citation: Citation) -> bool:
    return citation.title == 48 and bool(_DEVIATION_NUMBER.fullmatch(citation.section or ""))


def short_name(citation: str) -> str:
    """ "48 CFR 52.204-21" as clause lists write it."""
    number = citation.split()[2]
    return f"{_BOOKS.get(number.partition('.')[0], '48 CFR')} {number}"


def spoken(month: str) -> str:
    """ "2021-11" as clause lists write it."""
    return f"{list(MONTH_NUMBERS)[int(month[5:]) - 1].title()} {month[:4]}"


def edition_of(place: Place) -> Edition:
    key = ("edition", place.copy.part.digest, place.copy.as_of, place.number)
    return derived(key, lambda: _read(place))


def _read(place: Place) -> Edition:
    titles, date = [place.heading], None
    alternates: dict[str, Dated | None] = {}
    in_body, deviates = False, bool(_DEVIATES.search(place.heading))
    for index, paragraph in enumerate(place.section.paragraphs):
        found = _DATED.search(paragraph.text, 0, 400) if paragraph.kind != "note" else None
        dated = found and Dated(month_of(found), found["date"], place.at(index), paragraph.text[: found.end()])
        closes = found is not None and len(_DEVIATES.sub("", paragraph.text[found.end() :])) < 3
        if paragraph.alternate:
            if len(paragraph.text) < 30 and "reserved" in paragraph.text.lower() and not paragraph.text.startswith("("):
                continue
            opens = found is not None and found.start() < 20  # Alternate I (JUL 2014). As prescribed
            if alternates.setdefault(paragraph.alternate, None) is None and (opens or (closes and not paragraph.path)):
                alternates[paragraph.alternate] = dated
        elif found and closes and date is None and not (in_body and paragraph.kind != "heading"):
            titles.append(paragraph.text[: found.start()].strip())
            date, deviates = dated, deviates or bool(_DEVIATES.search(paragraph.text))
        in_body = in_body or index > 4
    return Edition(tuple(titles), date, alternates, deviates)
