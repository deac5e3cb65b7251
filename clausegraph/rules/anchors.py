"""Finds a norm's anchor in the text in force, which is where its words and its figure come from."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, derived, evidence_in, lookup_in
from clausegraph.domain.regulation import Absence, Copy, Hit
from clausegraph.domain.result import Evidence, Finding
from clausegraph.language.quantities import quantities
from clausegraph.language.sentences import sentence_spans
from clausegraph.language.units import Dimension, Quantity


class Provision(NamedTuple):
    hit: Hit
    evidence: Evidence
    figures: tuple[Quantity, ...]  # of its paragraph, the nearest to the anchor first

    def figure(self, dimension: Dimension) -> Quantity:
        for each in self.figures:
            if each.dimension == dimension:
                return each
        citation = self.evidence.citation
        raise Unanchored("norm.anchor_gone", f"{citation} gives no figure for this rule on this date.", citation)


class Unanchored(Exception):
    """The text that a norm rests on is not at hand, so the norm abstains."""

    def __init__(self, code: str, message: str, citation: str) -> None:
        super().__init__(message)
        self.finding = Finding(code=code, message=message, kind="doubt", citation=citation)


def provision(library: Library, citation: str, anchors: Sequence[str]) -> Provision:
    text = library.part(part_of(citation))
    if isinstance(text, Absence):
        message = f"The text of {text.part} is not at hand ({text.detail.rstrip('.')})."
        raise Unanchored("norm.text_unavailable", message, citation)
    if found := provision_in(text, citation, anchors):
        return found
    message = f"{citation} does not say “{anchors[0]}” on this date, so the rule that rests on it was not applied."
    raise Unanchored("norm.anchor_gone", message, citation)


def provision_in(copy: Copy, citation: str, anchors: Sequence[str]) -> Provision | None:
    key = ("anchor", copy.part.digest, copy.as_of, citation, tuple(anchors))
    return derived(key, lambda: next(filter(None, (_find(copy, citation, anchor) for anchor in anchors)), None))


@lru_cache(maxsize=1_000)
def part_of(citation: str) -> str:
    return parse_citation(citation).part_name


def _find(copy: Copy, citation: str, anchor: str) -> Provision | None:
    """The paragraph that holds an anchor: the cited one, or wherever in its section the words stood on the date."""
    cited = parse_citation(citation)
    lookup = lookup_in(copy, cited.model_copy(update={"paragraph": ()}))
    paragraphs = lookup.section.paragraphs if lookup.section else ()
    words = re.compile(r"\W+".join(map(re.escape, re.findall(r"\w+", anchor))), re.IGNORECASE)
    holders = {n: found for n, p in enumerate(paragraphs) if p.kind != "note" and (found := words.search(p.text))}
    for same in (
        [n for n in holders if paragraphs[n].path[: len(cited.paragraph)] == cited.paragraph][:1],
        [n for n in holders if paragraphs[n].path[1:] == cited.paragraph[1:]],
        list(holders),
    ):
        if len(same) == 1 and lookup.hit:
            hit, span = lookup.hit.model_copy(update={"paragraph": same[0], "via": "pack"}), holders[same[0]].span()
            text = paragraphs[same[0]].text
            opening = max(start for start, _ in sentence_spans(text) if start <= span[0])
            figures = sorted(quantities(text), key=lambda each: (each.start < opening, _distance(each, *span)))
            return Provision(hit, evidence_in(copy, hit), tuple(figures))
    return None


def _distance(figure: Quantity, start: int, end: int) -> int:
    """The figure that directly follows an anchor comes first, then one within it, then the nearest."""
    return -1 if 0 <= figure.start - end <= 2 else max(figure.start - end, start - figure.end, 0)
