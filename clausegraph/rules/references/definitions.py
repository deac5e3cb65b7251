"""Whether a term is defined where the clause says that it is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clausegraph.cfr.library import Library, derived
from clausegraph.domain.base import by_key
from clausegraph.domain.regulation import Copy, Part, Section
from clausegraph.language.lexicon import terms
from clausegraph.rules.references.problems import Place, Problem
from clausegraph.rules.references.site import Site

Term = tuple[str, ...]

_DEFINES = re.compile(r"\b(?:means?|meanings?|refers? to|is defined|stands for)\b")
_BORROWS = re.compile(  # as that term is defined in | has the meaning given to it at
    r"\b(?:(?:(?:that|such|the|this)\s+terms?\s+(?:is|are)\s+)?defined|meanings?|definitions?)\b"
    r"(?P<between>[^;]{0,90}?)\b(?:in|at|under|by|of)\s+(?:the\s+[\w\s]{0,40}?(?:at|in|,)\s*)?$",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"[\"“]([^\"“”]{2,60}?)[,.]?[\"”]")
_PREFACE = re.compile(r"\b(?:[Aa]s used|[Ff]or (?:the )?purposes?|terms?|[Ww]ith respect)\b")
_LONGEST_TERM = 6


class Borrowed(NamedTuple):
    """The term whose definition a clause borrows."""

    names: dict[Term, str]  # each way to read it, likeliest first, with its words
    quoted: bool
    context: str  # where else the term may stand


def borrowed_at(site: Site) -> Borrowed | None:
    link = _BORROWS.search(site.before)
    if link is None:
        return None
    lead = site.before[: link.start()]
    quoted = _QUOTED.findall(link["between"]) or [
        found[1] for found in _QUOTED.finditer(lead) if len(terms(lead[found.end() :])) < 3
    ]
    if names := {terms(name): name for name in reversed(quoted) if terms(name)}:
        return Borrowed(names, quoted=True, context=link["between"])
    named = re.match(r"\s*of\s+(.+)", link["between"])  # the definition of a business associate in
    spoken = re.findall(r"[\w-]+", named[1] if named else re.sub(r"\W*\b(?:as|is|are)\W*$", "", lead))[-_LONGEST_TERM:]
    endings = [" ".join(spoken[start:]) for start in range(len(spoken))]
    return Borrowed({terms(ending): ending for ending in endings if terms(ending)}, False, lead + link["between"])


def definition_problem(site: Site, cited: Place, scope: tuple[str, ...], library: Library) -> Problem | None:
    borrowed = borrowed_at(site)
    if borrowed is None or site.is_listed or site.bounds_a_range or _explains(cited, borrowed):
        return None
    if found := find_definition(site, borrowed, scope, library):
        name, place = found
        message = f'{cited.section.citation} does not define "{name}"; {place.citation} does.'
        evidence = (place.evidence(), cited.evidence())
        return Problem("reference.moved", "fault", message, evidence, site.renumbered(place))
    if borrowed.quoted and _is_glossary(cited.section):
        message = f'No definition of "{next(iter(borrowed.names.values()))}" was found in {cited.section.citation}.'
        return Problem("reference.subject", "doubt", message, (cited.evidence(),))
    return None


def find_definition(
    site: Site, borrowed: Borrowed, scope: tuple[str, ...], library: Library
) -> tuple[str, Place] | None:
    """The term and its definition, in the cited part or in another of the same title that is in scope."""
    kindred = (" ".join(name.split()[:3]).split(".")[0] for name in scope if name.startswith(f"{site.citation.title} "))
    copies = [library.part(name) for name in dict.fromkeys([site.citation.part_name, *kindred])]
    for term, name in borrowed.names.items():
        for copy in copies:
            if isinstance(copy, Copy) and (places := _defined(copy.part).get(term)):
                return name, Place(copy, *places[0])
    return None


def defined_in(copy: Copy, name: str) -> Place | None:
    places = _defined(copy.part).get(terms(re.sub(r"\(.*?\)", "", name)))
    return Place(copy, *places[0]) if places else None


def _explains(cited: Place, borrowed: Borrowed) -> bool:
    """A list of definitions must hold a term that the sentence names. Any other section need only use the term."""
    section = cited.section
    if _is_glossary(section):
        said = [*borrowed.names, terms(borrowed.context)]
        own = [term for term, places in _defined(cited.copy.part).items() if cited.number in dict(places)]
        return any(_holds(words, term) for term in own for words in said) or any(
            _holds(term, name) and len(term) - len(name) < 2 for term in own for name in borrowed.names if len(name) > 1
        )
    text = terms(" ".join([section.heading, *(paragraph.text for paragraph in section.paragraphs)]))
    return not borrowed.names or any(_holds(text, name) for name in borrowed.names)


def _holds(words: Term, term: Term) -> bool:
    return any(words[start : start + len(term)] == term for start in range(len(words)))


def _is_glossary(section: Section) -> bool:
    return section.heading.lower().startswith("definitions") and sum(bool(p.heading) for p in section.paragraphs) > 1


def _defined(part: Part) -> dict[Term, list[tuple[int, int]]]:
    def index() -> dict[Term, list[tuple[int, int]]]:
        # A part's own list of definitions comes before a definition made for one section.
        sections = sorted(enumerate(part.sections), key=lambda entry: not _is_glossary(entry[1]))
        named = ((terms(name), (number, index)) for number, section in sections for index, name in _names(section))
        return by_key((term, place) for term, place in named if term)

    return derived(("defined terms", part.digest), index)


def _names(section: Section) -> Iterator[tuple[int, str]]:
    listed = _is_glossary(section)
    for index, paragraph in enumerate(section.paragraphs):
        verb = _DEFINES.search(paragraph.text, 0, 160)
        if verb and (paragraph.heading or (listed and verb.start() < 60)):
            names = re.sub(r"^(?:\(\w+\)\s*)+", "", paragraph.text[: verb.start()]).split(". ")[-1]
            yield from ((index, name) for name in re.split(r",|\bor\b|[()]", names) if not _PREFACE.search(name))
        if paragraph.heading and (listed or verb):
            yield index, paragraph.heading
