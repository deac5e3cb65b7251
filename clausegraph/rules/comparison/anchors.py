"""Finds a pack rule's anchor in the text in force, which is where its figure comes from."""

import re
from typing import NamedTuple

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, derived
from clausegraph.language.statements import Quantity
from clausegraph.rules.comparison.provisions import Provision, Provisions, provisions
from clausegraph.rules.packs.rulebook import Limit, Rule


class Anchored(NamedTuple):
    provision: Provision
    figure: Quantity | None = None  # for a limit


def anchor(rule: Rule, library: Library) -> Anchored | None:
    """The provision that holds a rule's anchor in the text in force, and for a limit its figure."""
    cited = parse_citation(rule.citation)
    found = library.lookup(cited)
    if found.copy is None or found.hit is None:
        return None
    part, section = found.copy.part, found.hit.section
    key = ("anchor", part.digest, rule.citation, rule.anchor, isinstance(rule, Limit))
    return derived(key, lambda: _find_anchor(rule, provisions(part, section)))


def _find_anchor(rule: Rule, section: Provisions) -> Anchored | None:
    # Paragraphs move within their section from one edition to the next, so the cited one is only tried first.
    ordered = sorted(section.all, key=lambda provision: not provision.citation.startswith(rule.citation))
    for phrase in rule.anchor:
        pattern = re.compile(r"\W+".join(map(re.escape, re.findall(r"\w+", phrase))), re.IGNORECASE)
        for provision in ordered:
            text = section.section.paragraphs[provision.hit.paragraph or 0].text
            whole = provision.statement.whole
            if not any(whole.start < found.end() and found.start() < whole.end for found in pattern.finditer(text)):
                continue
            if not isinstance(rule, Limit):
                return Anchored(provision)
            start, end = next(found.span() for found in pattern.finditer(text) if found.end() > whole.start)
            if own := provision.statement.quantities:
                return Anchored(provision, min(own, key=lambda figure: _distance(figure, start, end)))
    return None


def _distance(figure: Quantity, start: int, end: int) -> int:
    """The figure that directly follows an anchor comes first, then one within it, then the nearest."""
    return -1 if 0 <= figure.start - end <= 2 else max(figure.start - end, start - figure.end, 0)
