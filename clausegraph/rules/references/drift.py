"""A citation that exists, but names another subject than the clause takes it for."""

from typing import NamedTuple

from clausegraph.cfr.library import Library, beneath
from clausegraph.domain.regulation import Copy
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.rules.references.definitions import holds
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.history import former_places, successor
from clausegraph.rules.references.problems import Place, Problem
from clausegraph.rules.references.site import Site
from clausegraph.rules.references.subjects import (
    Said,
    headed_by,
    heading_terms,
    is_aside,
    linking_words,
    said_at,
    subjects_of,
)
from clausegraph.rules.references.titles import likeness, titled, words

# The cited text's score as a share of its best rival's. docs/references.md gives the error rates that these yield.
_WRONG, _DOUBTFUL, _WORTH_A_LOOK_BACK = 0.35, 0.5, 0.7
_NAMES_ITS_HEADING, _NAMES_IT_IN_FULL = 0.35, 0.9
_FEWEST_WORDS = 2
_NEAR = 6  # sections; renumbering and slips of the pen stay close


class Contest(NamedTuple):
    rival: Place
    share: float
    decisive: bool  # the lead is wide, and nothing in the sentence speaks for the cited text
    doubtful_below: float = _DOUBTFUL


def subject_problem(site: Site, cited: Place, library: Library) -> Problem | None:
    if site.caption and _captions(site.caption, cited):
        return None
    if place := _named_instead(site, cited):
        message = f'{cited.section.citation} is "{cited.heading}"; "{place.heading}" is {place.citation}.'
        return _moved(site, cited, place, message, certain=not site.citation.paragraph)
    # Parties are named in every sentence, whatever it is about.
    said = said_at(site) - lexicon().roles
    if len(said) < _FEWEST_WORDS or (cited.paragraph is None and said.issuperset(heading_terms(cited.heading))):
        return None
    contests = [
        found
        for found in (
            _among_paragraphs(said, cited),
            _among_sections(said, site, cited) or _by_wording(said, site, cited),
        )
        if found
    ]
    if not contests:
        return None
    lost = next((contest for contest in contests if contest.share < contest.doubtful_below), None)
    return _renumbered(said, site, cited, library) or (lost and _mismatched(site, cited, lost))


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
    if (
        not own
        or said.issuperset(words(own))
        or len(named) != 1
        or not (said - set(words(named[0][1]))).isdisjoint(words(own))
    ):
        return None
    subpart, heading, place = named[0]
    message = f'{site.citation} is "{own}"; "{heading}" is subpart {subpart}.'
    return Problem("reference.moved", "fault", message, (place.evidence(),))


def _named_instead(site: Site, cited: Place) -> Place | None:
    """Another section whose heading the clause gives: as a caption, or word for word in its sentence."""
    if site.caption and (place := titled(cited.copy, site.caption)) and place.number != cited.number:
        return place
    if is_aside(site) or is_clause(site.citation):
        return None
    for place, heading in headed_by(site.shared_terms, cited.copy):
        own = set(heading_terms(cited.heading)) - set(heading) - linking_words()
        # A list has several subjects, so only a slip or a shift of a few numbers can be told from it.
        is_near = abs(place.number - cited.number) <= (2 if site.is_listed else _NEAR)
        if is_near and own and own.isdisjoint(site.shared_terms) and place.section.citation not in _cited_by(site):
            text = terms(" ".join(paragraph.text for paragraph in cited.section.paragraphs))
            if not holds(text, heading) and not any(_cites(p.text, cited) for p in place.section.paragraphs):
                return place
    return None


def _cited_by(site: Site) -> set[str]:
    return {str(mention.citation).split("(")[0] for mention in site.clause.citations}


def _cites(text: str, cited: Place) -> bool:
    return cited.section.citation.split(" ", 2)[2] in text


def _by_wording(said: Said, site: Site, cited: Place) -> Contest | None:
    """The sentence restates a paragraph of a section whose heading says little, and the cited one hardly touches it."""
    subjects = subjects_of(cited.copy)
    own = subjects.fit(said, cited._replace(paragraph=None))
    if own.heading or own.passage > subjects.weight(said) / 3 or is_clause(site.citation):
        return None
    rival = subjects.best_passage(said, cited.copy)
    if rival is None or rival.passage < subjects.weight(said) / 2 or len(said) < 3:
        return None
    if rival.place.section.citation in _cited_by(site) or _points_to(rival.place, cited):
        return None
    return Contest(rival.place, own.score / rival.score, decisive=False, doubtful_below=_WRONG)


def _among_sections(said: Said, site: Site, cited: Place) -> Contest | None:
    subjects = subjects_of(cited.copy)
    own = subjects.fit(said, cited._replace(paragraph=None))
    also_cited = _cited_by(site)
    for rival in subjects.rivals(said, cited.copy, besides=own.heading):
        other = rival.place.section.citation
        if rival.heading_share < _NAMES_ITS_HEADING or other in also_cited:
            continue
        share = own.score / rival.score
        is_subsection = other.startswith(f"{cited.section.citation}-")
        if share >= _WORTH_A_LOOK_BACK or is_subsection or _points_to(rival.place, cited):
            return None
        wrong = _DOUBTFUL if rival.heading_share > _NAMES_IT_IN_FULL and len(rival.heading) > 1 else _WRONG
        # The titles of FAR clauses overlap so much that one shared word is enough to speak for the cited one.
        unsupported = not own.heading if is_clause(site.citation) else own.heading <= rival.heading
        return Contest(rival.place._replace(paragraph=None), share, unsupported and share < wrong)
    return None


def _among_paragraphs(said: Said, cited: Place) -> Contest | None:
    if cited.paragraph is None:
        return None
    subjects = subjects_of(cited.copy)
    own, rival = subjects.fit(said, cited), subjects.fit(said, cited._replace(paragraph=None))
    # The section's heading is above every paragraph, so it speaks for none of them.
    common = 2 * subjects.weight(own.heading)
    ours, theirs = own.passage - common, rival.passage - common
    if theirs < subjects.weight(said) / 4 or ours >= theirs * _WORTH_A_LOOK_BACK or _points_to(rival.place, cited):
        return None
    paths = [cited.section.paragraphs[place.paragraph or 0].path for place in (cited, rival.place)]
    shared = said.intersection(terms(cited.section.paragraphs[rival.place.paragraph or 0].text)) - own.heading
    if len(shared) < 3 or not paths[1]:
        return None
    # Paragraphs of one section are kindred, so only one that shares no word with the sentence is called wrong.
    decisive = paths[0][:1] != paths[1][:1] and ours < 0.01
    return Contest(rival.place, ours / theirs, decisive, doubtful_below=_WRONG)


def _points_to(rival: Place, cited: Place) -> bool:
    """Whether the rival's own words cite the same place, as they do where the clause restates them."""
    pointer = cited.citation.split(" ", 2)[2] if rival.number == cited.number else cited.section.citation.split()[2]
    return rival.paragraph is not None and pointer in rival.section.paragraphs[rival.paragraph].text


def _captions(caption: str, cited: Place) -> bool:
    """Whether the words describe the cited section, its subpart or one of the cited paragraphs."""
    section = cited.section
    headings = [section.heading, *(p.heading for p in beneath(section, cited.paragraph)), section.subpart_heading]
    return any(likeness(caption, heading) in ("same", "shortened", "extended") for heading in filter(None, headings))


def _renumbered(said: Said, site: Site, cited: Place, library: Library) -> Problem | None:
    """The dated texts settle it: the number once led to what the sentence is about."""
    subjects = subjects_of(cited.copy)
    for former in former_places(site.citation, library):
        place = successor(former, cited.copy)
        if place and subjects.fit(said, cited).passage < subjects.fit(said, place).passage * _WORTH_A_LOOK_BACK:
            message = f"What {site.citation} said on {former.copy.as_of} is now at {place.citation}."
            return _moved(site, cited, place, message, certain=True)
    return None


def _mismatched(site: Site, cited: Place, contest: Contest) -> Problem:
    place = contest.rival
    if place.number == cited.number:
        message = f"{site.citation} is about something else; the clause's words match {place.citation}."
    else:
        message = (
            f'{cited.section.citation} is "{cited.heading}"; the clause\'s words match '
            f'{place.section.citation}, "{place.heading}".'
        )
    if contest.decisive:
        return _moved(site, cited, place, message, certain=False)
    message = f"The citation may be to the wrong place. {message}"
    return Problem("reference.subject", "doubt", message, (cited.evidence(), place.evidence()))


def _moved(site: Site, cited: Place, place: Place, message: str, certain: bool) -> Problem:
    rewrite = site.renumbered(place) if certain else None
    return Problem("reference.moved", "fault", message, (place.evidence(), cited.evidence()), rewrite, place)
