"""A citation that exists, but names another subject than the clause takes it for."""

from typing import NamedTuple

from clausegraph.cfr.library import Library, beneath
from clausegraph.domain.regulation import Copy
from clausegraph.language.lexicon import terms
from clausegraph.rules.references.history import former_places, successor
from clausegraph.rules.references.problems import Place, Problem
from clausegraph.rules.references.site import Site
from clausegraph.rules.references.subjects import Fit, said_at, subjects_of
from clausegraph.rules.references.titles import likeness, titled, words

# The cited text's score as a share of its best rival's. docs/references.md gives the error rates that these yield.
_WRONG, _DOUBTFUL = 0.4, 0.5
_NAMES_ITS_HEADING = 0.5
_FEWEST_WORDS = 2


class Contest(NamedTuple):
    said: frozenset[str]
    cited: Fit
    rival: Fit

    @property
    def share(self) -> float:
        return self.cited.score / self.rival.score


def subject_problem(site: Site, cited: Place, library: Library) -> Problem | None:
    if site.caption and _captions(site.caption, cited):
        return None
    if site.caption and (place := titled(cited.copy, site.caption)) and place.number != cited.number:
        message = f'{cited.section.citation} is "{cited.heading}"; "{place.heading}" is {place.citation}.'
        return _moved(site, cited, place, message, certain=not site.citation.paragraph)
    contest = contest_at(site, cited)
    if contest is None or contest.share >= _DOUBTFUL:
        return None
    return _renumbered(site, cited, contest, library) or _mismatched(site, cited, contest)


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
    if not own or len(named) != 1 or not (said - set(words(named[0][1]))).isdisjoint(words(own)):
        return None
    subpart, heading, place = named[0]
    if set(words(own)) <= said:
        return None
    message = f'{site.citation} is "{own}"; "{heading}" is subpart {subpart}.'
    return Problem("reference.moved", "fault", message, (place.evidence(),))


def contest_at(site: Site, cited: Place) -> Contest | None:
    """The cited text against the place that suits the sentence best: in another section, or elsewhere in its own."""
    said = said_at(site)
    heading = frozenset(terms(cited.heading))
    if len(said) < _FEWEST_WORDS or (cited.paragraph is None and heading <= said):
        return None
    subjects = subjects_of(cited.copy)
    others = {str(mention.citation).split("(")[0] for mention in site.clause.citations}
    own = subjects.fit(said, cited)
    rivals = [subjects.best_elsewhere(said, cited.copy, others)]
    rivals = [rival for rival in rivals if rival and rival.heading_share >= _NAMES_ITS_HEADING > own.heading_share]
    if cited.paragraph is not None:
        rivals.append(subjects.fit(said, cited._replace(paragraph=None)))
    best = max((rival for rival in rivals if rival and rival.score), key=lambda rival: rival.score, default=None)
    return best and Contest(said, own, best)


def _captions(caption: str, cited: Place) -> bool:
    """Whether the words describe the cited section, its subpart or one of the cited paragraphs."""
    section = cited.section
    headings = [section.heading, *(p.heading for p in beneath(section, cited.paragraph)), section.subpart_heading]
    return any(likeness(caption, heading) in ("same", "shortened", "extended") for heading in filter(None, headings))


def _renumbered(site: Site, cited: Place, contest: Contest, library: Library) -> Problem | None:
    """The dated texts settle it: the number once led to what the sentence is about."""
    for former in former_places(site.citation, library):
        place = successor(former, cited.copy)
        if place and place.citation != cited.citation:
            suits = subjects_of(cited.copy).fit(contest.said, place).score * _DOUBTFUL > contest.cited.score
            if suits:
                message = f"What {site.citation} said on {former.copy.as_of} is now at {place.citation}."
                return _moved(site, cited, place, message, certain=True)
    return None


def _mismatched(site: Site, cited: Place, contest: Contest) -> Problem:
    place = contest.rival.place
    if place.number == cited.number:
        message = f"{site.citation} is about something else; the clause's words match {place.citation}."
    else:
        message = (
            f'{cited.section.citation} is "{cited.heading}"; the clause\'s words match '
            f'{place.section.citation}, "{place.heading}".'
        )
    if contest.share < _WRONG:
        return _moved(site, cited, place, message, certain=False)
    message = f"The citation may be to the wrong place. {message}"
    return Problem("reference.subject", "doubt", message, (cited.evidence(), place.evidence()))


def _moved(site: Site, cited: Place, place: Place, message: str, certain: bool) -> Problem:
    rewrite = site.renumbered(place) if certain else None
    return Problem("reference.moved", "fault", message, (place.evidence(), cited.evidence()), rewrite, place)
