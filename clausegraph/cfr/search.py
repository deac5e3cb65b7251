"""BM25 search over the paragraphs of the parts in scope."""

import re
from collections.abc import Sequence
from functools import lru_cache

import bm25s
import numpy as np
import Stemmer
from bm25s.stopwords import STOPWORDS_EN

from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Hit, Part, Section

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
    """One index for a whole scope, so that scores from different parts can be compared."""

    def __init__(self, scope: Sequence[tuple[Part, Sequence[Citation]]]) -> None:
        self._places: list[tuple[str, int, int]] = []
        passages: list[list[str]] = []
        for part, citations in scope:
            for number, section in enumerate(part.sections):
                if any(within(section, citation) for citation in citations):
                    for index, passage in _passages(section).items():
                        self._places.append((part.name, number, index))
                        passages.append(passage)
        self._bm25 = bm25s.BM25()
        if passages:
            self._bm25.index(passages, show_progress=False)

    def search(self, text: str, limit: int) -> list[Hit]:
        query = sorted(set(terms(text)))
        if not (query and self._places):
            return []
        scores = self._bm25.get_scores(query)
        best = np.argsort(-scores, kind="stable")[:limit]
        return [
            Hit(part=part, section=section, paragraph=paragraph, via="search", score=round(float(scores[place]), 3))
            for place in best.tolist()
            if scores[place] > 0
            for part, section, paragraph in [self._places[place]]
        ]


def _passages(section: Section) -> dict[int, list[str]]:
    heading = terms(section.heading)
    return {
        index: heading + words
        for index, paragraph in enumerate(section.paragraphs)
        if paragraph.kind in ("text", "table") and (words := terms(paragraph.text))
    }
