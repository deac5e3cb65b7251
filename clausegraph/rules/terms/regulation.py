"""Finds a pack's anchors in the text in force, and reads the figures that follow them."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, derived
from clausegraph.domain.regulation import Section
from clausegraph.domain.result import Evidence, Finding
from clausegraph.language.reader import read
from clausegraph.language.statements import Dimension, Quantity


class Provision(NamedTuple):
    evidence: Evidence
    text: str
    anchor_at: int


class Unanchored(Exception):
    """The text that a rule rests on is not at hand, so the rule abstains."""

    def __init__(self, code: str, message: str, citation: str) -> None:
        super().__init__(message)
        self.finding = Finding(code=code, message=message, kind="doubt", citation=citation)


def provision(library: Library, citation: str, anchors: Sequence[str]) -> Provision:
    """The paragraph that holds an anchor: the cited one, or wherever in its section the words stood on the date."""
    cited = parse_citation(citation)
    lookup = library.lookup(cited.model_copy(update={"paragraph": ()}))
    if lookup.absence:
        reason = lookup.absence.detail.rstrip(".")
        raise Unanchored("term.text_unavailable", f"The text of {cited.part_name} is not at hand ({reason}).", citation)
    paragraphs = lookup.section.paragraphs if lookup.section else ()
    words = re.compile("|".join(r"\W+".join(map(re.escape, re.findall(r"\w+", one))) for one in anchors), re.IGNORECASE)
    holders = {
        n: found for n, each in enumerate(paragraphs) if each.kind != "note" and (found := words.search(each.text))
    }
    for same in (
        [n for n in holders if paragraphs[n].path[: len(cited.paragraph)] == cited.paragraph][:1],
        [n for n in holders if paragraphs[n].path[1:] == cited.paragraph[1:]],
        list(holders),
    ):
        if len(same) == 1 and lookup.hit:
            evidence = library.evidence(lookup.hit.model_copy(update={"paragraph": same[0]}))
            return Provision(evidence, paragraphs[same[0]].text, holders[same[0]].start())
    message = f"{citation} does not say “{anchors[0]}” on this date, so the rule that rests on it was not applied."
    raise Unanchored("term.anchor_gone", message, citation)


def figure(found: Provision, dimension: Dimension) -> Quantity:
    """The first amount or period at or after the anchor."""
    reading = derived(("term figures", found.evidence.digest, found.text), lambda: read(found.text))
    for statement in reading.statements:
        for quantity in statement.quantities:
            if quantity.dimension == dimension and quantity.end > found.anchor_at:
                return quantity
    citation = found.evidence.citation
    raise Unanchored("term.anchor_gone", f"{citation} gives no figure for this rule on this date.", citation)


def figures_in(library: Library, citations: Iterable[str]) -> set[float]:
    """Every figure in the sections of these citations."""
    found: set[float] = set()
    for citation in citations:
        lookup = library.lookup(parse_citation(citation).model_copy(update={"paragraph": ()}))
        if lookup.copy and lookup.section:
            key = ("section figures", lookup.copy.part.digest, lookup.section.citation)
            found |= derived(key, partial(_figures, lookup.section))
    return found


def _figures(section: Section) -> set[float]:
    statements = (each for paragraph in section.paragraphs for each in read(paragraph.text).statements)
    return {quantity.value for statement in statements for quantity in statement.quantities}
