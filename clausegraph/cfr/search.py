"""BM25 search over the paragraphs of the parts in scope."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, pairwise

import numpy as np
import Stemmer
from numpy.typing import NDArray

from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Hit, Part, Section

_HEADING_WEIGHT, _CONTEXT_WEIGHT = 3, 0.3
_WORD = re.compile(r"[a-z]{2,}")
_STOPWORDS = frozenset(
    "an and are as at be but by for if in into is it no not of on or such that the their then there "  # noqa: SIM905
    "these they this to was will with shall must may any its which from under agrees".split()
)


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    return str(Stemmer.Stemmer("english").stemWord(word))  # a stemmer cannot be shared between threads


def terms(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text.lower()) if word not in _STOPWORDS]


def within(section: Section, scope: Citation) -> bool:
    if scope.section or scope.appendix:
        return section.citation == str(scope.model_copy(update={"paragraph": ()}))
    return scope.subpart in (None, section.subpart)


class Index:
    """One index for a whole scope, so that scores from different parts can be compared.

    A paragraph is ranked by its own words under its headings, by the pairs of words that it shares with the query,
    and by how well its whole section fits.
    """

    def __init__(self, scope: Sequence[tuple[Part, Sequence[Citation]]]) -> None:
        self._places: list[tuple[str, int, int]] = []
        paragraphs: list[list[Hashable]] = []
        sections: list[list[str]] = []
        section_of: list[int] = []
        for part, citations in scope:
            for number, section in enumerate(part.sections):
                if any(within(section, citation) for citation in citations):
                    sections.append(terms(section.heading) * _HEADING_WEIGHT)
                    for index, headings, words in _passages(section):
                        self._places.append((part.name, number, index))
                        paragraphs.append([*headings, *words, *pairwise(words)])
                        sections[-1] += words
                        section_of.append(len(sections) - 1)
        self._section_of = np.array(section_of)
        self._paragraphs, self._sections = _Bm25(paragraphs, k1=1.2), _Bm25(sections, k1=1.5)

    def search(self, text: str, limit: int) -> list[Hit]:
        words = terms(text)
        if not (words and self._places):
            return []
        own = self._paragraphs.scores(words)
        context = self._paragraphs.scores(pairwise(words)) + self._sections.scores(words)[self._section_of]
        matching = np.flatnonzero(own)
        scores = (own + _CONTEXT_WEIGHT * context)[matching]
        if len(scores) > limit > 0:  # sorting every match would take longer than scoring it
            leading = scores >= np.partition(scores, -limit)[-limit]
            matching, scores = matching[leading], scores[leading]
        best = np.argsort(-scores, kind="stable")[:limit]
        return [self._hit(*found) for found in zip(matching[best].tolist(), scores[best].tolist(), strict=True)]

    def _hit(self, place: int, score: float) -> Hit:
        part, section, paragraph = self._places[place]
        return Hit(part=part, section=section, paragraph=paragraph, via="search", score=round(score, 3))


class _Bm25:
    """Lucene's BM25, as the bm25s package has it. Every command builds an index, and that package takes far longer."""

    def __init__(self, texts: Sequence[Sequence[Hashable]], k1: float, b: float = 0.75) -> None:
        self._size = size = len(texts)
        self._numbers: dict[Hashable, int] = defaultdict(count().__next__)
        lengths = np.fromiter(map(len, texts), np.int64)
        said = np.fromiter(map(self._numbers.__getitem__, chain.from_iterable(texts)), np.int64)
        # One entry for each term in each text that has it, sorted by term.
        entries, times = np.unique(said * size + np.repeat(np.arange(size), lengths), return_counts=True)
        term, self._texts = np.divmod(entries, size)
        spread = np.bincount(term)
        rarity = np.log1p((size - spread + 0.5) / (spread + 0.5))
        self._weights = rarity[term] * times / (times + k1 * (1 - b + b * lengths[self._texts] * size / len(said)))
        self._starts: list[int] = [0, *spread.cumsum().tolist()]
        self._postings = lru_cache(maxsize=20_000)(self._postings_of)

    def _postings_of(self, word: Hashable) -> tuple[NDArray[np.int64], NDArray[np.float64]] | None:
        """The texts that have a word, and its weight in each."""
        if (term := self._numbers.get(word)) is None:
            return None
        span = slice(self._starts[term], self._starts[term + 1])
        return self._texts[span], self._weights[span]

    def scores(self, words: Iterable[Hashable]) -> NDArray[np.float64]:
        postings = [*filter(None, map(self._postings, dict.fromkeys(words)))] or [(self._texts[:0], self._weights[:0])]
        texts, weights = map(np.concatenate, zip(*postings, strict=True))
        return np.bincount(texts, weights, self._size).astype(np.float64, copy=False)


def _passages(section: Section) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each paragraph that is law, with the words of the headings above it, and its own."""
    top = terms(section.heading)
    beneath: list[list[str]] = []
    for index, paragraph in enumerate(section.paragraphs):
        headings = top if paragraph.parent is None else beneath[paragraph.parent]
        beneath.append(headings + terms(paragraph.heading) if paragraph.heading else headings)
        if paragraph.kind in ("text", "table") and (words := terms(paragraph.text)):
            yield index, headings, words
