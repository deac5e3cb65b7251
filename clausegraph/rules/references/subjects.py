"""A citation that exists, but names another subject than the sentence cites it for."""

import re

from clausegraph.cfr.library import Library, beneath, derived
from clausegraph.domain.citation import section_of
from clausegraph.domain.regulation import Copy
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.history import former_places, successor
from clausegraph.rules.references.problems import Place, Problem, sections_of
from clausegraph.rules.references.site import Site
from clausegraph.rules.references.titles import likeness, titled, words

Said = frozenset[str]

_NEAR = 3  # sections; a renumbering or a slip of the pen stays close
_RESTATED = 0.6  # the share of a sentence's words that a paragraph has
_QUOTED = 0.8  # the share of a paragraph's words that a sentence has
_FEWEST_WORDS = 4
# Words that tie a sentence to a citation, and say nothing of its subject.
_LINKING = (
    "accordance applicable comply compliance federal forth general obligation provided pursuant regulation require "
    "requirement rule section set standard term agreement all any be each is are it its may must no not shall such "
    "that this which will your"
)
# A sentence says what a citation is for only if it hangs the citation on such words, or lets it speak.
_HANGS_FROM = re.compile(
    r"(?:\b(?:under|to|with|by|per|in|of|at|as|from|satisf\w+|meets?)\b|[,(—–])"
    r"\W*(?:the\W+)?(?-i:[A-Z][A-Za-z]+\W+){0,5}$",
    re.IGNORECASE,
)
_SPEAKS = re.compile(r"\s*(?:requires|provides|prescribes|directs|governs|mandates|says|sets)\b")
# "as required by", unlike "under", says that the sentence's own words stand there.
_ATTRIBUTES = re.compile(
    r"(?i)\bas (?:required|provided|prescribed|mandated|specified|stated|set forth) (?:by|in|at|under)\b"
)
# After these, a citation names something other than the sentence's own subject.
_ASIDE = re.compile(
    r"\b(?:except\w*|subject\s+to|addition\s+to|other\s+than|unless|limiting|instead|lieu|also)\b[^,;]{0,50}$"
    r"|\(see\b[^()]*$",
    re.IGNORECASE,
)


def subject_problem(site: Site, cited: Place, library: Library) -> Problem | None:
    """Only a heading or the dated texts name a successor. Likeness of wording would accuse sound citations."""
    if site.caption and _captions(site.caption, cited):
        return None
    if site.caption and (place := titled(cited.copy, site.caption)) and place.number != cited.number:
        return _moved(site, cited, place, _headings(cited, place), certain=not site.citation.paragraph)
    if is_clause(site.citation) or not (said := said_at(site)):
        return None
    named, quoted = _named_instead(said, site, cited), _quoted_instead(said, cited)
    # Earlier texts are fetched only for a citation that looks wrong.
    strays = not _touches(said, cited) and _restated(said, cited.whole)
    if (named or quoted or strays) and (renumbered := _renumbered(said, site, cited, library)):
        return renumbered
    if named and named.section.citation not in {section_of(each.citation) for each in site.clause.citations}:
        return _moved(site, cited, named, _headings(cited, named), certain=False)
    if quoted and (_ATTRIBUTES.search(site.before) or _SPEAKS.match(site.after)):
        message = f"What the sentence attributes to {site.citation} is at {quoted.citation}."
        return _moved(site, cited, quoted, message, certain=False)
    if quoted:
        message = f"The sentence repeats {quoted.citation}. Is {site.citation} the paragraph that is meant?"
        return Problem("reference.subject", "doubt", message, (cited.evidence(), quoted.evidence()))
    return None


def subpart_problem(site: Site, copy: Copy) -> Problem | None:
    """A subpart that is given another subpart's heading."""
    headings = {s.subpart: (s.subpart_heading, n) for n, s in reversed(list(enumerate(copy.part.sections)))}
    said = set(words(site.caption or ("" if site.is_listed else " ".join(site.before.split()[-7:]))))
    own, _ = headings.pop(site.citation.subpart, (None, 0))
    named = [
        (subpart, heading, Place(copy, number))
        for subpart, (heading, number) in headings.items()
        if heading and len(words(heading)) > 1 and said.issuperset(words(heading))
    ]
    if not own or len(named) != 1 or said.issuperset(words(own)):
        return None
    subpart, heading, place = named[0]
    if said.difference(words(heading)).intersection(words(own)):
        return None
    message = f'{site.citation} is "{own}"; "{heading}" is subpart {subpart}.'
    return Problem("reference.moved", "fault", message, (place.evidence(),))


def _captions(caption: str, cited: Place) -> bool:
    """Whether the words describe the cited section, its subpart or one of the cited paragraphs."""
    section = cited.section
    headings = [section.heading, *(p.heading for p in beneath(section, cited.paragraph)), section.subpart_heading]
    return any(likeness(caption, heading) in ("same", "shortened", "extended") for heading in filter(None, headings))


def _headings(cited: Place, place: Place) -> str:
    return f'{cited.section.citation} is "{cited.heading}"; "{place.heading}" is {place.citation}.'


def _renumbered(said: Said, site: Site, cited: Place, library: Library) -> Problem | None:
    """The dated texts settle it: the number once led to what the sentence is about."""
    for former in former_places(site.citation, library):
        place = successor(former, cited.copy)
        if place and _shared(said, place) > 2 * _shared(said, cited):
            message = f"What {site.citation} said on {former.copy.as_of} is now at {place.citation}."
            return _moved(site, cited, place, message, certain=True)
    return None


def _moved(site: Site, cited: Place, place: Place, message: str, certain: bool) -> Problem:
    rewrite = site.renumbered(place) if certain else None
    return Problem("reference.moved", "fault", message, (place.evidence(), cited.evidence()), rewrite)


def said_at(site: Site) -> Said:
    """The words that say what the citation is for: none, where it is one of a list or an aside."""
    hangs = _HANGS_FROM.search(site.before) or _SPEAKS.match(site.after)
    if not hangs or site.is_listed or site.bounds_a_range or _ASIDE.search(site.before):
        return frozenset()
    heading = site.clause.heading if len(site.clause.citations) == 1 else None
    parties = " ".join(name for party in site.glossary.parties for name in party.names)
    return _subject(f"{heading or ''} {site.before} {site.after}") - _subject(parties)


def _named_instead(said: Said, site: Site, cited: Place) -> Place | None:
    """The one other section whose heading names what the citation is for, where the cited one does not."""
    if not cited.section.paragraphs:
        return None
    place = _neighbour(said, cited) or _heading_before(said, site, cited)
    return None if place is None or _cites(place, cited) else place


def _heading_before(said: Said, site: Site, cited: Place) -> Place | None:
    """The words that the citation hangs from open a heading: "an accounting of disclosures under"."""
    last = _in_order(site.before.rpartition(",")[2])[-2:]
    own = [cited.heading, *(paragraph.heading or "" for paragraph in cited.section.paragraphs)]
    if len(last) < 2 or _subject(cited.heading).intersection(last) or any(set(last) <= _subject(h) for h in own):
        return None
    named = [place for place in sections_of(cited.copy) if _in_order(place.heading)[:2] == last]
    if len(named) != 1 or named[0].section.subpart != cited.section.subpart:
        return None
    return named[0] if _shared(said, named[0]) >= _shared(said, cited.whole) else None


def _neighbour(said: Said, cited: Place) -> Place | None:
    if said & _subject(cited.heading) or _touches(said, cited.whole):
        return None
    near = sections_of(cited.copy)[max(cited.number - _NEAR, 0) : cited.number + _NEAR + 1]
    place = named_in(said, near)
    if place is None or _cites(cited.whole, place) or said & _subject(place.heading) <= _words_at(cited.whole):
        return None
    return place


def _quoted_instead(said: Said, cited: Place) -> Place | None:
    """The one other paragraph of the section that the sentence repeats nearly whole."""
    if cited.paragraph is None:
        return None
    own, paragraphs = _words_at(cited), cited.section.paragraphs
    quoted = [
        cited.at(index)
        for index, passage in enumerate(_passages(cited.whole))
        if len((passage & said) - own) >= _FEWEST_WORDS
        and len(passage & said) >= _QUOTED * len(passage)
        and paragraphs[index].path[:1] not in ((), paragraphs[cited.paragraph].path[:1])
    ]
    return quoted[0] if len(quoted) == 1 and not (_touches(said, cited) or _cites(quoted[0], cited)) else None


def _restated(said: Said, place: Place) -> bool:
    """Whether one paragraph there has most of the sentence's words."""
    return len(said) >= _FEWEST_WORDS and any(len(said & each) >= _RESTATED * len(said) for each in _passages(place))


def _shared(said: Said, place: Place) -> int:
    """How many of the sentence's words the text there has, with its section's heading."""
    return len(said & _words_at(place))


def _touches(said: Said, place: Place) -> bool:
    return 2 * _shared(said, place) >= len(said)


def named_in(said: Said, places: list[Place]) -> Place | None:
    """A heading names a subject if the sentence has all of it, or has some of it and restates the text beneath."""
    headed = [(place, heading) for place in places if said & (heading := _subject(place.heading))]
    named = [place for place, heading in headed if (len(heading) > 1 and heading <= said) or _restated(said, place)]
    return named[0] if len(named) == 1 else None


def _cites(place: Place, other: Place) -> bool:
    number = other.section.citation.split(" ", 2)[2]
    return any(number in paragraph.text for paragraph in beneath(place.section, place.paragraph))


def _words_at(place: Place) -> Said:
    return _subject(place.heading).union(*_passages(place))


def _passages(place: Place) -> list[Said]:
    key = ("passages", place.copy.part.digest, place.number, place.paragraph)
    return derived(key, lambda: [_subject(each.text) for each in beneath(place.section, place.paragraph)])


def _subject(text: str) -> Said:
    return frozenset(_in_order(text))


def _in_order(text: str) -> list[str]:
    linking = words(_LINKING)
    return [word for word in words(text) if not word.isdigit() and word not in linking]
