"""Phrases to look for, matched by meaning: through stems and the vocabulary, never letter for letter."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from clausegraph.language.lexicon import lexicon, terms
from clausegraph.language.statements import Phrase


@dataclass(frozen=True, slots=True)
class AnyOf:
    """Alternative phrases. One of several words matches where its terms stand side by side."""

    singles: frozenset[str]
    runs: tuple[frozenset[str], ...]

    def within(self, marks: frozenset[str]) -> bool:
        return not self.singles.isdisjoint(marks) or any(run <= marks for run in self.runs)


@lru_cache(maxsize=8192)
def any_of(alternatives: str) -> AnyOf:
    """Compile alternatives that are separated by commas: "notify, make known"."""
    spelled = [terms(alternative) for alternative in alternatives.split(",")]
    singles = frozenset(found[0] for found in spelled if len(found) == 1)
    return AnyOf(singles, tuple(frozenset(map("+".join, pairwise(found))) for found in spelled if len(found) > 1))


def marks(*phrases: Phrase) -> frozenset[str]:
    """All that `AnyOf.within` looks at in some phrases."""
    return frozenset[str]().union(*(phrase.terms for phrase in phrases), *(phrase.pairs for phrase in phrases))


def all_within(groups: Iterable[str], found: frozenset[str]) -> bool:
    return all(any_of(group).within(found) for group in groups)


def signal(name: str) -> AnyOf:
    """One of the vocabulary's classes of telling words."""
    return any_of(lexicon().signals[name])
