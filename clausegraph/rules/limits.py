"""Whether a contract's figure is looser than the regulation's."""

from typing import Literal

from clausegraph.domain.result import Edit
from clausegraph.language.units import Quantity, compare

Direction = Literal["at most", "at least"]
Standing = Literal["same", "stricter", "looser", "unclear"]

_UPWARD, _DOWNWARD = ("at_least", "over"), ("at_most", "under")


def standing(ours: Quantity, limit: Quantity, direction: Direction) -> Standing:
    """How a figure stands to one that it may be at most, or must be at least."""
    if ours.conflict is not None:
        return "unclear"
    ways = {way if direction == "at most" else -way for way in compare(ours, limit)}
    if ways == {1}:
        return "looser"
    if 1 in ways or _points_away(ours, direction) or _is_reversed(ours, limit):
        return "unclear"
    if ways == {0} and direction == "at most" and (limit.comparator, ours.comparator) == ("at_least", "over"):
        return "unclear"  # "more than $1,000,000" lets off exactly that amount, and "or more" does not
    return "same" if 0 in ways else "stricter"


def direction_of(limit: Quantity) -> Direction | None:
    """For a figure that no pack explains, where its own words make it plain."""
    if limit.sense == "interval" or (limit.sense == "deadline" and limit.comparator == "at_most"):
        return "at most"
    return "at least" if limit.sense == "duration" and limit.comparator == "at_least" else None


def _points_away(ours: Quantity, direction: Direction) -> bool:
    """ "No sooner than 30 days" keeps no deadline, and "up to six years" no minimum."""
    if direction == "at least":
        return ours.comparator in _DOWNWARD
    return ours.dimension == "time" and ours.sense != "interval" and ours.comparator in _UPWARD


def _is_reversed(ours: Quantity, limit: Quantity) -> bool:
    """ "Under $100,000" for "exceeding $100,000", or "not more than once a week" for "not less"."""
    ways = {ours.comparator, limit.comparator}
    return ours.sense != "deadline" and not (ways.isdisjoint(_UPWARD) or ways.isdisjoint(_DOWNWARD))


def correction(ours: Quantity, limit: Quantity, words: str) -> Edit | None:
    """The regulation's figure in place of ours, where the swap is mechanical."""
    fits = (ours.dimension, ours.sense) == (limit.dimension, limit.sense) and ours.conflict is None
    return Edit(old=ours.text, new=limit.text) if fits and words.count(ours.text) == 1 else None
