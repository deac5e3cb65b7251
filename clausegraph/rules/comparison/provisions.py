"""A section of the CFR, read into statements once and kept."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from clausegraph.cfr.library import derived
from clausegraph.domain.regulation import Hit, Paragraph, Part
from clausegraph.language.lexicon import terms
from clausegraph.language.reader import governing, read
from clausegraph.language.statements import Qualifier, Quantity, Reading, Statement
from clausegraph.language.weights import weight

_OPENS_LIST = re.compile(r"[:—–-]\s*$")
_CLAUSAL = ("condition", "restriction", "exception")


@dataclass(frozen=True, slots=True, eq=False)
class Provision:
    """One statement of a regulation, with what it inherits from the paragraphs around it."""

    hit: Hit
    citation: str
    statement: Statement
    quote: str  # its whole sentence
    context: frozenset[str]  # the terms of headings and lead-ins
    quantities: tuple[Quantity, ...]
    qualifiers: tuple[Qualifier, ...]
    listed: frozenset[str]  # the terms of the list that it opens
    is_condition: bool  # it is an item in a list of conditions or exceptions
    leeway: frozenset[str]  # the terms of its conditions and exceptions; all of them, if it is itself one
    size: float

    @property
    def terms(self) -> frozenset[str]:
        return self.statement.whole.terms


class Provisions:
    """Those of one section."""

    def __init__(self, part: Part, number: int) -> None:
        self.section = part.sections[number]
        self.all = tuple(_read_section(part, number))
        self.terms = frozenset[str]().union(*(provision.terms | provision.context for provision in self.all))
        self.pairs = frozenset[str]().union(*(provision.statement.whole.pairs for provision in self.all))
        self.holding: dict[str, list[Provision]] = defaultdict(list)
        for provision in self.all:
            for term in provision.terms:
                self.holding[term].append(provision)

    def around(self, provision: Provision, reach: int = 12) -> Iterator[Provision]:
        place = provision.hit.paragraph or 0
        return (other for other in self.all if abs((other.hit.paragraph or 0) - place) <= reach)


def provisions(part: Part, section: int) -> Provisions:
    return derived(("provisions", part.digest, section), lambda: Provisions(part, section))


@dataclass(frozen=True, slots=True)
class _Inheritance:
    """What a paragraph hands down to those beneath it."""

    context: frozenset[str]
    lead: Statement | None = None
    quantities: tuple[Quantity, ...] = ()
    qualifiers: tuple[Qualifier, ...] = ()
    conditions: bool = False


def _read_section(part: Part, number: int) -> Iterator[Provision]:
    section = part.sections[number]
    top = _Inheritance(frozenset(terms(section.heading)))
    handed: dict[int | None, _Inheritance] = {}
    readings: list[tuple[int, Reading, _Inheritance]] = []
    beneath: dict[int | None, set[str]] = defaultdict(set)
    for index, paragraph in enumerate(section.paragraphs):
        if paragraph.kind == "note" or paragraph.alternate or paragraph.text.startswith("As prescribed "):
            continue
        given = handed.get(paragraph.parent, top)
        own = replace(given, context=given.context | frozenset(terms(paragraph.heading or "")))
        reading = read("" if paragraph.kind == "heading" else _without_heading(paragraph), lead_in=given.lead)
        handed[index] = _hand_down(paragraph, reading, own)
        if paragraph.parent is None and not paragraph.path and _OPENS_LIST.search(paragraph.text):
            top = handed[index]  # an unnumbered opening governs the numbered paragraphs
        beneath[paragraph.parent] |= reading.whole.terms
        readings.append((index, reading, own))
    for index, reading, own in readings:
        hit = Hit(part=part.name, section=number, paragraph=index, via="search")
        yield from _provisions(hit, section.paragraphs[index], reading, own, frozenset(beneath[index]))


def _without_heading(paragraph: Paragraph) -> str:
    """The text with a run-in heading blanked, so that offsets hold. A defined term is its sentence's subject."""
    text, heading = paragraph.text, paragraph.heading or ""
    start = text.find(heading, 0, len(heading) + 24) if heading else -1
    end = start + len(heading)
    closes = heading.endswith((".", ":", "—")) or re.match(r"\s*(?:[.:—(]|$)", text[end:])
    return " " * end + text[end:] if start >= 0 and closes else text


def _hand_down(paragraph: Paragraph, reading: Reading, own: _Inheritance) -> _Inheritance:
    if not reading.statements or not reading.whole.terms:
        return own
    last = reading.statements[-1]
    context = own.context | last.core.terms
    if not _OPENS_LIST.search(paragraph.text):
        return _Inheritance(context, own.lead if last.inherited else None, conditions=own.conditions)
    closing = [each for each in last.qualifiers if each.kind in _CLAUSAL and each.phrase.end >= last.whole.end - 2]
    if (
        last.open_qualifier
        or any("follow" in each.phrase.terms for each in closing)
        or (own.conditions and last.modality == "states")
    ):
        return _Inheritance(context, conditions=True)
    return _Inheritance(context, governing(reading), last.quantities, (*own.qualifiers, *last.qualifiers))


def _provisions(
    hit: Hit, paragraph: Paragraph, reading: Reading, given: _Inheritance, beneath: frozenset[str]
) -> Iterator[Provision]:
    sentences = defaultdict(list)
    for statement in reading.statements:
        sentences[statement.sentence].append(statement)
    for statement in reading.statements:
        siblings = sentences[statement.sentence]
        inherits = statement.inherited
        opens_list = statement is reading.statements[-1] and bool(_OPENS_LIST.search(paragraph.text))
        qualifiers = statement.qualifiers + (given.qualifiers if inherits else ())
        leeway = [each.phrase.terms for each in qualifiers if each.kind != "override"]
        leeway += [statement.whole.terms] if given.conditions or statement.modality in ("may", "need_not") else []
        if statement.whole.terms or statement.quantities:
            yield Provision(
                hit,
                paragraph.citation,
                statement,
                paragraph.text[siblings[0].whole.start : siblings[-1].whole.end],
                given.context.union(*(each.core.terms for each in siblings[:8])) - statement.whole.terms,
                statement.quantities + (given.quantities if inherits and not statement.quantities else ()),
                qualifiers,
                beneath if opens_list else frozenset(),
                given.conditions,
                frozenset[str]().union(*leeway),
                weight(statement.whole.terms),
            )
