"""Whether the title that a contract gives is a section's own, however it was shortened or mistyped."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Literal

from clausegraph.cfr.library import derived
from clausegraph.domain.regulation import Copy
from clausegraph.language.lexicon import lexicon
from clausegraph.rules.references.problems import Place

Likeness = Literal["same", "shortened", "extended", "altered", "unrelated"]

_WORD = re.compile(r"[a-z]{2,}|\d+")
_LETTERS = re.compile(r"[a-z]+")
_ASIDE = re.compile(r"\([^()]*\)?")
_EMPTY = re.compile("an|and|a[st]|by|for|from|in|o[fnr]|the|to|under|with|basic|clause|provision|alt(ernate)?|d?fars?")


@lru_cache(maxsize=8192)
def words(title: str) -> tuple[str, ...]:
    stem = lexicon().stem
    return tuple(stem(word) for word in _WORD.findall(title.lower().replace(".", "")) if not _EMPTY.fullmatch(word))


def likeness(given: str, official: str) -> Likeness:
    given = _respaced(given, official)
    ours, theirs = words(given), words(official)
    if "".join(ours) == "".join(theirs):
        return "same"
    ours = words(_ASIDE.sub(" ", given)) or ours
    known = "".join("k" if _known(ours, index, theirs) else "-" for index in range(len(ours)))
    essential = words(_ASIDE.sub(" ", official))
    whole = all(_known(essential, index, ours) for index in range(len(essential)))
    if "-" not in known:
        return "same" if whole else "shortened"
    if whole and "-" not in known.strip("-"):
        return "extended"
    return "altered" if 2 * known.count("-") <= len(known) else "unrelated"


def strays(given: str, official: str) -> set[str]:
    """The stems of a title that are not plainly the official one's."""
    ours, theirs = words(_respaced(given, official)), words(official)
    if "".join(ours) in "".join(theirs) and len(ours) > 1:
        return set()
    return {word for index, word in enumerate(ours) if not _spelt(ours, index, theirs)}


def _respaced(given: str, official: str) -> str:
    """With the spaces put back where a PDF ran the official title's words together."""
    own = _LETTERS.findall(official.lower())
    runs = {"".join(own[first:last]): own[first:last] for first, last in combinations(range(len(own) + 1), 2)}
    return _LETTERS.sub(lambda word: " ".join(runs.get(word[0], [word[0]])), given.lower())


def _known(ours: Sequence[str], index: int, theirs: Sequence[str]) -> bool:
    """Whether a word is one of theirs, or may be a piece of them."""
    word = ours[index]
    whole = "".join(theirs if len(word) > 2 else (other[0] for other in theirs if not other.isdigit()))
    return word in whole or _spelt(ours, index, theirs)


def _spelt(ours: Sequence[str], index: int, theirs: Sequence[str]) -> bool:
    """Whether a word is one of theirs: as it is, split, run together, cut short, as initials or with a slip."""
    word = ours[index]
    if word in theirs or word.isdigit():
        return word in theirs
    neighbours = ("".join(ours[max(index - 1, 0) : index + 1]), "".join(ours[index : index + 2]))
    return (
        (len(word) > 2 and word in "".join(other[0] for other in theirs))
        or (len(word) > 3 and any(other.startswith(word) for other in theirs))
        or any(word.startswith(first) and word.endswith(second) for first, second in pairwise(theirs))
        or any(joined in theirs for joined in neighbours)
        or any(word[0] == other[0] and _misspells(word, other) for other in theirs)
    )


def _misspells(word: str, other: str) -> bool:
    short, long = sorted((word, other), key=len)
    contracted = len(short) == 4 and short[:3] == long[:3] and short.endswith("t")  # Govt
    return contracted or SequenceMatcher(None, word, other).ratio() >= 0.82


def titled(copy: Copy, title: str, at_least: float = 0.7) -> Place | None:
    """The one section of a part that bears this title, or very nearly."""
    headings = derived(("titles", copy.part.digest), lambda: [frozenset(words(s.heading)) for s in copy.part.sections])
    number = closest(frozenset(words(title)), headings, at_least)
    return None if number is None else Place(copy, number)


def closest(wanted: frozenset[str], candidates: Iterable[frozenset[str]], at_least: float) -> int | None:
    """Which one has the greatest share of words in common, if that is enough and no other has as much."""
    shares = [len(wanted & each) / max(len(wanted | each), 1) for each in candidates]
    best = max(shares, default=0.0)
    return shares.index(best) if best >= at_least and shares.count(best) == 1 else None
