"""Pairing the clauses of two drafts, through renumbering, moves and edits."""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import pairwise

from clausegraph.changes.draft import Draft
from clausegraph.contracts.likeness import words_in
from clausegraph.domain.base import by_key

_LIKENESS = 0.4  # the share of word pairs that an edited clause must keep
_COMMON = 30  # clauses; a word pair in more says nothing about which one is meant
_CANDIDATES = 5


def match_clauses(before: Draft, after: Draft) -> dict[str, str]:
    """For each clause of `after` that has one, the id of its forerunner in `before`."""
    pairs: dict[int, int] = {}
    _pair_equal(before, after, pairs, lambda draft, at: (draft.words[at], draft.surroundings[at]))
    _pair_equal(before, after, pairs, lambda draft, at: draft.words[at])
    _pair_alike(before, after, pairs)
    _pair_equal(before, after, pairs, lambda draft, at: draft.clauses[at].heading and draft.surroundings[at])
    _pair_in_place(before, after, pairs)
    return {after.clauses[new].id: before.clauses[old].id for new, old in pairs.items()}


def _unpaired(before: Draft, after: Draft, pairs: dict[int, int]) -> tuple[list[int], list[int]]:
    taken = set(pairs.values())
    olds = [old for old in range(len(before.clauses)) if old not in taken]
    return olds, [new for new in range(len(after.clauses)) if new not in pairs]


def _pair_equal(before: Draft, after: Draft, pairs: dict[int, int], key: Callable[[Draft, int], Hashable]) -> None:
    """Identical clauses pair off in order."""
    olds, news = _unpaired(before, after, pairs)
    waiting = by_key((key(before, old), old) for old in reversed(olds))
    for new in news:
        if (wanted := key(after, new)) and waiting.get(wanted):
            pairs[new] = waiting[wanted].pop()


def _pair_alike(before: Draft, after: Draft, pairs: dict[int, int]) -> None:
    olds, news = _unpaired(before, after, pairs)
    old_pairs = {old: _word_pairs(before.words[old]) for old in olds}
    holders = by_key((word_pair, old) for old, word_pairs in old_pairs.items() for word_pair in word_pairs)
    scored = []
    for new in news:
        own = _word_pairs(after.words[new])
        held = (holders[each] for each in sorted(own) if each in holders)
        shared = Counter(old for each in held if len(each) <= _COMMON for old in each)
        for old, _ in shared.most_common(_CANDIDATES):
            scored.append((-2 * len(own & old_pairs[old]) / (len(own) + len(old_pairs[old])), new, old))
    taken = set()
    for score, new, old in sorted(scored):
        if -score >= _LIKENESS and new not in pairs and old not in taken:
            pairs[new] = old
            taken.add(old)


def _pair_in_place(before: Draft, after: Draft, pairs: dict[int, int]) -> None:
    """A clause rewritten beyond recognition is known by its two neighbours."""
    olds, news = _unpaired(before, after, pairs)
    free = set(olds)
    edges = {-1: -1, len(after.clauses): len(before.clauses)} | pairs
    for new in news:
        old = edges.get(new - 1, -2) + 1
        if old in free and edges.get(new + 1) == old + 1:
            pairs[new] = old
            free.remove(old)


def _word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(["", *words_in(text), ""]))
