"""What a number used to mean, and where that text stands now."""

from collections.abc import Iterator

from clausegraph.cfr.library import Library, beneath, lookup_in
from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Copy
from clausegraph.rules.references.definitions import defined_in
from clausegraph.rules.references.problems import Place, found_in, sections_of
from clausegraph.rules.references.titles import closest, titled, words

_SAME_TEXT = 0.6  # the share of words that a moved paragraph keeps, through the rewording that comes with a move


def former_places(citation: Citation, library: Library) -> Iterator[Place]:
    """The cited text in each earlier copy that has it, newest first."""
    for copy in library.earlier(citation.part_name):
        lookup = lookup_in(copy, citation)
        if (place := found_in(lookup)) and not lookup.doubt:
            yield place


def successor(former: Place, copy: Copy) -> Place | None:
    """The place in `copy` that carries on an earlier section or paragraph."""
    section = _same_section(former, copy)
    if section is None or former.paragraph is None:
        return section or defined_in(copy, former.heading)
    return _most_alike(former, [section.at(index) for index, p in enumerate(section.section.paragraphs) if p.path])


def _same_section(former: Place, copy: Copy) -> Place | None:
    places = [place for place in sections_of(copy) if not place.section.reserved]
    heading = set(words(former.heading))
    kindred = [place for place in places if 2 * len(heading.intersection(words(place.heading))) >= len(heading)]
    return titled(copy, former.heading) or _most_alike(former.whole, kindred)


def _most_alike(former: Place, candidates: list[Place]) -> Place | None:
    index = closest(_words_at(former), map(_words_at, candidates), _SAME_TEXT)
    return None if index is None else candidates[index]


def _words_at(place: Place) -> frozenset[str]:
    paragraphs = beneath(place.section, place.paragraph)
    return frozenset(word for paragraph in paragraphs if paragraph.kind != "note" for word in words(paragraph.text))
