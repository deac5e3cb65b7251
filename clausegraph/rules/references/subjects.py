"""How well a section or paragraph accounts for the words around a citation.

Rare words count most, and a word in a heading counts double. A section also scores for words that it uses more often
than the rest of its part does, so one that mentions a subject in passing loses to the one that is about it.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from clausegraph.cfr.library import derived
from clausegraph.domain.regulation import Copy, Part, Section
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.site import Site

Said = frozenset[str]

_RIVALS = 12
_SMOOTHING = 100  # words; without it a one-line section would be "about" everything in it
# Words that tie a sentence to a citation, and say nothing of its subject.
_LINKING = (
    "comply, require, accordance, provision, rule, regulation, forth, term, mean, satisfy, obligation, federal, "
    "deviation, solicitation"
)
# A sentence says what a citation is for only if it hangs the citation on such words, or lets it speak.
_HANGS_FROM = re.compile(
    r"(?:\b(?:under|to|with|by|per|in|of|at|as|see|from|notwithstanding|despite|satisf\w+|meets?)\b|[,(—–])"
    r"\W*(?:the\W+)?(?-i:[A-Z][A-Za-z]+\W+){0,5}$",
    re.IGNORECASE,
)
_SPEAKS = re.compile(r"\s*(?:requires|provides|prescribes|directs|governs|mandates|says|sets)\b")
# After these, a citation names something other than the sentence's own subject.
_ASIDE = re.compile(
    r"\b(?:except\w*|subject\s+to|addition\s+to|other\s+than|unless|limiting|instead|lieu|also)\b[^,;]{0,50}$"
    r"|\b(?:clause|provision)\s+at\s+$",
    re.IGNORECASE,
)
# Words about what is done to a cited clause, which say nothing of that clause's subject.
_EDITS = re.compile(
    r"\b(?:is|are|be) (?:hereby )?(?:changed|modified|amended|revised|replaced|substituted|deleted|waived)\b",
    re.IGNORECASE,
)
_OF_CLAUSES = re.compile(r"\b(?:clauses|provisions|flow-?downs?)\b", re.IGNORECASE)


class Fit(NamedTuple):
    place: Place  # the best paragraph
    passage: float  # that paragraph's score
    density: float  # the whole section's
    heading: Said  # the words that the sentence shares with the section's heading
    heading_share: float

    @property
    def score(self) -> float:
        return self.passage + self.density


@dataclass(frozen=True)
class _Passage:
    headings: Said  # its own run-in heading, and those above it
    words: Said  # with those of the lead-ins above it

    @property
    def focus(self) -> float:
        """A long paragraph holds more of any sentence's words by chance."""
        return 1 / (1 + len(self.words) / 150)


@dataclass(frozen=True)
class _Topic:
    heading: Said
    counts: Counter[str]
    length: int
    passages: tuple[_Passage, ...]


class Subjects:
    """What each section and paragraph of a part is about."""

    def __init__(self, part: Part) -> None:
        own = [[terms(p.text) if p.kind != "note" else () for p in section.paragraphs] for section in part.sections]
        self._topics = [_topic(section, words) for section, words in zip(part.sections, own, strict=True)]
        paragraphs = [words for section in own for words in section]
        self._counts = Counter(term for words in paragraphs for term in words)
        self._length = self._counts.total() + 1
        holders = Counter(term for words in paragraphs for term in set(words))
        self._weights = {term: math.log(1 + len(paragraphs) / (count + 1)) for term, count in holders.items()}

    def weight(self, words: Said) -> float:
        """A word that the part never uses can speak for no place in it, and weighs nothing."""
        return math.fsum(self._weights.get(word, 0.0) for word in words)

    def fit(self, said: Said, place: Place) -> Fit:
        """The fit of the best paragraph at or beneath a place."""
        topic, paragraphs = self._topics[place.number], place.section.paragraphs
        path = () if place.paragraph is None else paragraphs[place.paragraph].path
        scores = {
            index: self.weight(said & passage.words) * passage.focus + self.weight(said & passage.headings)
            for index, passage in enumerate(topic.passages)
            if paragraphs[index].path[: len(path)] == path
        }
        best = max(scores, key=scores.__getitem__, default=None)
        shared = said & topic.heading
        share = self.weight(shared) / (self.weight(shared | (topic.heading - lexicon().roles)) or 1)
        passage = 0.0 if best is None else scores[best]
        return Fit(place._replace(paragraph=best), passage, self._density(said, topic), shared, share)

    def rivals(self, said: Said, copy: Copy, besides: Said = frozenset()) -> list[Fit]:
        """The sections whose heading shares a word with the sentence, other than `besides`; best first."""
        own = said - besides
        shared = {n: self.weight(own & t.heading) for n, t in enumerate(self._topics) if not own.isdisjoint(t.heading)}
        likeliest = sorted(shared, key=shared.__getitem__, reverse=True)[:_RIVALS]
        return sorted((self.fit(said, Place(copy, number)) for number in likeliest), key=lambda fit: -fit.score)

    def best_passage(self, said: Said, copy: Copy) -> Fit | None:
        """The best paragraph of all, whatever its section is called."""
        shared = [self.weight(frozenset(word for word in said if word in topic.counts)) for topic in self._topics]
        likeliest = sorted(range(len(shared)), key=lambda number: -shared[number])[:_RIVALS]
        return max((self.fit(said, Place(copy, n)) for n in likeliest), key=lambda fit: fit.score, default=None)

    def _density(self, said: Said, topic: _Topic) -> float:
        scale = self._length / (topic.length + _SMOOTHING) / 2
        return math.fsum(
            math.log1p(scale * (topic.counts[word] + 3 * (word in topic.heading)) / (self._counts[word] + 1))
            for word in said
        )


def subjects_of(copy: Copy) -> Subjects:
    return derived(("subjects", copy.part.digest), lambda: Subjects(copy.part))


def headed_by(words: tuple[str, ...], copy: Copy) -> list[tuple[Place, tuple[str, ...]]]:
    """The sections whose whole heading, of two words or more, stands among the words."""

    def index() -> dict[tuple[str, ...], list[int]]:
        headings: dict[tuple[str, ...], list[int]] = {}
        for number, section in enumerate(copy.part.sections):
            headings.setdefault(heading_terms(section.heading), []).append(number)
        return headings

    headings = derived(("headings", copy.part.digest), index)
    runs = (words[start : start + size] for start in range(len(words) - 1) for size in range(2, 7))
    return [(Place(copy, headings[run][0]), run) for run in runs if len(headings.get(run, ())) == 1]


def is_aside(site: Site) -> bool:
    """Whether the sentence names the citation without saying what it is for."""
    hangs = site.is_listed or _HANGS_FROM.search(site.before) or _SPEAKS.match(site.after)
    return not hangs or site.bounds_a_range or bool(_ASIDE.search(site.before))


def said_at(site: Site) -> Said:
    """The words that say what the citation is for: none, where it is one of a list or an aside."""
    if site.is_listed or is_aside(site):
        return frozenset()
    if is_clause(site.citation) and _EDITS.search(f"{site.before} {site.after}"):
        return frozenset()
    heading = site.clause.heading if len(site.clause.citations) == 1 else None
    heading = None if heading and _OF_CLAUSES.search(heading) else heading
    return frozenset((*site.terms, *terms(heading or "", site.glossary))) - linking_words()


def heading_terms(heading: str) -> tuple[str, ...]:
    # In a sentence, "option to" and "right to" grant a permission; in a heading they name its subject.
    return terms(heading.replace(" to ", ", "))


@cache
def linking_words() -> Said:
    return frozenset(terms(_LINKING))


def _topic(section: Section, own: list[tuple[str, ...]]) -> _Topic:
    heading = frozenset(() if section.reserved else heading_terms(section.heading)) - linking_words()
    passages: list[_Passage] = []
    for paragraph, words in zip(section.paragraphs, own, strict=True):
        above = _Passage(heading, heading) if paragraph.parent is None else passages[paragraph.parent]
        passages.append(_Passage(above.headings.union(terms(paragraph.heading or "")), above.words.union(words)))
    counts = Counter(word for words in own for word in words)
    return _Topic(heading, counts, counts.total(), tuple(passages))
