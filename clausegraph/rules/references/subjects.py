"""Whether a citation leads to the subject that its sentence is about.

A sentence is weighed against the cited text and against the rest of the part. Rare words count most, and a word in a
heading counts double. Only a clear lead for another place raises anything.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from clausegraph.cfr.library import derived
from clausegraph.domain.regulation import Copy, Part, Section
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.site import Site

_IN_HEADING, _IN_PASSAGE, _IN_SECTION = 2.0, 1.0, 0.4
# Words that tie a sentence to a citation, and say nothing of its subject.
_LINKING = (
    "comply require requirement accordance agreement provision rule regulation set forth term mean satisfy keeping"
)
# After these, a citation names something other than the sentence's own subject.
_ASIDE = re.compile(
    r"\b(?:except\w*|notwithstanding|subject\s+to|addition\s+to|other\s+than|unless|despite|regardless|limiting"
    r"|instead|lieu|see|also)\b[^,;]{0,50}$",
    re.IGNORECASE,
)


class Fit(NamedTuple):
    score: float
    place: Place
    heading_share: float  # how much of the section's heading the sentence repeats


@dataclass(frozen=True)
class _Passage:
    headings: frozenset[str]  # its own run-in heading, and those above it
    words: frozenset[str]  # with those of the lead-ins above it


@dataclass(frozen=True)
class _Topic:
    heading: frozenset[str]
    words: frozenset[str]
    passages: tuple[_Passage, ...]


class Subjects:
    """What each section and paragraph of a part is about."""

    def __init__(self, part: Part) -> None:
        own = [[frozenset(terms(p.text) if p.kind != "note" else ()) for p in s.paragraphs] for s in part.sections]
        self._topics = [_topic(section, words) for section, words in zip(part.sections, own, strict=True)]
        counts = Counter(term for section in own for words in section for term in words)
        total = sum(map(len, own)) + 1
        self._weights = {term: math.log(1 + total / (count + 1)) for term, count in counts.items()}
        self._rarest = math.log(1 + total)
        self._holders: dict[str, list[int]] = {}
        for number, topic in enumerate(self._topics):
            for term in topic.heading:
                self._holders.setdefault(term, []).append(number)

    def weight(self, words: frozenset[str]) -> float:
        return sum(self._weights.get(word, self._rarest) for word in words)

    def fit(self, said: frozenset[str], place: Place) -> Fit:
        """How well the best paragraph at or beneath a place accounts for the words."""
        topic, paragraphs = self._topics[place.number], place.section.paragraphs
        path = () if place.paragraph is None else paragraphs[place.paragraph].path
        within = [i for i, paragraph in enumerate(paragraphs) if paragraph.path[: len(path)] == path]
        around = said & (frozenset[str]().union(*(topic.passages[i].words for i in within)) if path else topic.words)
        scores = {i: self._score(said, topic, topic.passages[i], around) for i in within}
        best = max(scores, key=scores.__getitem__, default=None)
        share = self.weight(said & topic.heading) / (self.weight(topic.heading) or 1)
        return Fit(0.0 if best is None else scores[best], place._replace(paragraph=best), share)

    def best_elsewhere(self, said: frozenset[str], copy: Copy, besides: set[str]) -> Fit | None:
        """The best of the sections whose heading shares a word with the sentence."""
        numbers = {number for term in said for number in self._holders.get(term, ())}
        ranked = sorted(numbers, key=lambda number: (-self.weight(said & self._topics[number].heading), number))
        places = [Place(copy, number) for number in ranked[:12]]
        fits = [self.fit(said, place) for place in places if place.section.citation not in besides]
        return max(fits, key=lambda fit: fit.score * (1 + fit.heading_share), default=None)

    def _score(self, said: frozenset[str], topic: _Topic, passage: _Passage, around: frozenset[str]) -> float:
        headed = said & (topic.heading | passage.headings)
        inside = (said & passage.words) - headed
        rest = around - headed - inside
        return _IN_HEADING * self.weight(headed) + _IN_PASSAGE * self.weight(inside) + _IN_SECTION * self.weight(rest)


def subjects_of(copy: Copy) -> Subjects:
    return derived(("subjects", copy.part.digest), lambda: Subjects(copy.part))


def said_at(site: Site) -> frozenset[str]:
    """The words that say what the citation is for: none, where it is one of a list or an aside."""
    if site.is_listed or site.bounds_a_range or _ASIDE.search(site.before):
        return frozenset()
    return frozenset(site.terms) - lexicon().roles - frozenset(terms(_LINKING))


def _topic(section: Section, own: list[frozenset[str]]) -> _Topic:
    passages: list[_Passage] = []
    for paragraph, words in zip(section.paragraphs, own, strict=True):
        above = _Passage(frozenset(), frozenset()) if paragraph.parent is None else passages[paragraph.parent]
        passages.append(_Passage(above.headings.union(terms(paragraph.heading or "")), above.words | words))
    heading = frozenset(() if section.reserved else terms(section.heading)) - lexicon().roles
    return _Topic(heading - frozenset(terms(_LINKING)), frozenset[str]().union(*own), tuple(passages))
