"""The title and the date that a contract's opening gives it."""

import re
from collections.abc import Sequence
from datetime import date

from clausegraph.cfr.grammar import MONTH_NUMBERS
from clausegraph.contracts.prose import has_verb, is_title
from clausegraph.domain.contract import Clause

OPENING_CLAUSES = 25
_INSTRUMENT = re.compile(
    r"(?i)\b(?:agreement|contract|addendum|amendment|terms|lease|license|order|subaward|memorandum|provisions"
    r"|request for|solicitation|statement|certification)\b"
)
_MONTH = rf"(?:{'|'.join(MONTH_NUMBERS)})[a-z]{{0,6}}"
_DATED = re.compile(
    r"\b(?:dated|as of|made|entered into|effective(?: date)?|executed|date issued|issue date)\b"
    r"(?:[ :,|\"”)]|\b(?:on|this|the|is|of|as|means|shall be)\b){1,12}"
    rf"(?:(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? ?"
    rf"|(?P<day2>\d\d?)(?:st|nd|rd|th)? (?:day of )?(?P<month2>{_MONTH}),? "
    r"|(?P<month3>\d\d?)/(?P<day3>\d\d?)/)(?P<year>(?:19|20)\d\d)\b"
    r"|\b(?:dated|as of|effective(?: date)?):? (?P<iso>\d{4}-\d\d-\d\d)",
    re.I,
)


def names_an_instrument(line: str) -> bool:
    return bool(_INSTRUMENT.search(line)) and is_title(line, 20)


def find_title(clauses: Sequence[Clause]) -> str | None:
    lines = [
        line
        for clause in clauses[:OPENING_CLAUSES]
        if clause.kind != "contents" and (not clause.number or clause is clauses[0])
        for line in dict.fromkeys([clause.heading or "", *clause.text.split("\n")])
        if 0 < len(line) < 150 and not has_verb(line)
    ]
    title = next(filter(names_an_instrument, lines), clauses[0].heading)
    return title.lstrip("•# ") if title else None


def find_date(clauses: Sequence[Clause]) -> date | None:
    """The date that the opening words give the contract. A date in a recital is usually another document's."""
    for clause in clauses[:OPENING_CLAUSES]:
        own = clause.kind in ("preamble", "heading") or not (clause.number or has_verb(clause.text))
        own = own or bool(re.match(r"(?i)(?:the )?(?:this\b|[\"“]?effective date)", clause.text))
        if own and (found := _DATED.search(clause.text[:1500])):
            month = found["month"] or found["month2"]
            try:
                if found["iso"]:
                    return date.fromisoformat(found["iso"])
                number = MONTH_NUMBERS[month[:3].lower()] if month else int(found["month3"])
                return date(int(found["year"]), number, int(found["day"] or found["day2"] or found["day3"]))
            except ValueError:
                continue
    return None
