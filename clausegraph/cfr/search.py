"""BM25 search over the paragraphs of the parts in scope."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import bm25s
import numpy as np
import Stemmer
from bm25s.stopwords import STOPWORDS_EN
from numpy.typing import NDArray

from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Hit, Part, Section

_HEADING_WEIGHT, _CONTEXT_WEIGHT = 3, 0.3
_WORD = re.compile(r"[a-z]{2,}")
_STOPWORDS = frozenset({*STOPWORDS_EN, "shall", "must", "may", "any", "its", "which", "from", "under", "agrees"})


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
        paragraphs: list[list[str]] = []
        sections: list[list[str]] = []
        section_of: list[int] = []
        for part, citations in scope:
            for number, section in enumerate(part.sections):
                if any(within(section, citation) for citation in citations):
                    sections.append(terms(section.heading) * _HEADING_WEIGHT)
                    for index, headings, words in _passages(section):
                        self._places.append((part.name, number, index))
                        paragraphs.append([*headings, *words, *_pairs(words)])
                        sections[-1] += words
                        section_of.append(len(sections) - 1)
        self._section_of = np.array(section_of)
        self._paragraphs, self._sections = bm25s.BM25(k1=1.2), bm25s.BM25()
        if paragraphs:
            self._paragraphs.index(paragraphs, show_progress=False)
            self._sections.index(sections, show_progress=False)

    def search(self, text: str, limit: int) -> list[Hit]:
        words = terms(text)
        if not (words and self._places):
            return []
        own = _scores(self._paragraphs, words)
        context = _scores(self._paragraphs, _pairs(words)) + _scores(self._sections, words)[self._section_of]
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


def _scores(index: bm25s.BM25, words: list[str]) -> NDArray[np.float32]:
    scores: NDArray[np.float32] = index.get_scores_from_ids(index.get_tokens_ids(list(dict.fromkeys(words))))
    return scores


def _pairs(words: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(words)]


def _passages(section: Section) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each paragraph that is law, with the words of the headings above it, and its own."""
    top = terms(section.heading)
    beneath: list[list[str]] = []
    for index, paragraph in enumerate(section.paragraphs):
        headings = top if paragraph.parent is None else beneath[paragraph.parent]
        beneath.append(headings + terms(paragraph.heading) if paragraph.heading else headings)
        if paragraph.kind in ("text", "table") and (words := terms(paragraph.text)):
            yield index, headings, words
