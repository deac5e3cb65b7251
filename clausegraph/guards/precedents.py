"""Choosing which earlier outcomes are like a clause, and consolidating them. They advise; they decide nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import pairwise

from clausegraph.contracts.likeness import words_in
from clausegraph.domain.base import by_key
from clausegraph.domain.claim import Precedent
from clausegraph.domain.result import FAULTS
from clausegraph.guards.figures import values

LIKENESS = 0.5  # the share of their words and word pairs that two texts must have in common
MOST = 3  # precedents for one item
NAMED = 3  # items that a precedent points to


@dataclass(frozen=True)
class Outcome:
    """How an item of another analysis ended."""

    analysis_id: str
    position: int
    item_id: str
    outcome: str  # "approved", "rejected", or a verified verdict
    on: date
    text: str
    citation: str | None  # of the text that it rested on
    digest: str | None

    @property
    def decided(self) -> bool:
        return self.outcome in ("approved", "rejected")


@lru_cache(maxsize=2048)  # each analysis recalls much the same outcomes as the last, under several topics
def shingles(text: str) -> frozenset[str]:
    words = words_in(text)
    return frozenset([*words, *map(" ".join, pairwise(words))])


def sift(text: str, outcomes: Iterable[Outcome]) -> dict[str, list[Outcome]]:
    """The outcomes by why they are kept ("like") or passed over."""
    own, sifted = shingles(text), defaultdict(list)
    for outcome in outcomes:
        theirs = shingles(outcome.text)
        like = own and len(own & theirs) >= LIKENESS * len(own | theirs)
        sifted["like" if like else "unlike"].append(outcome)
    return sifted


def consolidate(text: str, like: Sequence[Outcome], stale: set[Outcome]) -> list[tuple[Precedent, list[Outcome]]]:
    """One precedent for each group that can be compared, best first, with its outcomes, newest first."""
    # Approving 30 days and rejecting 90 is no dissent, so the figures keep groups apart.
    groups = by_key(((not outcome.decided, outcome in stale, values(outcome.text)), outcome) for outcome in like)
    own = values(text)
    ranked = sorted(groups.items(), key=lambda group: (group[0][0], group[0][2] != own, group[0][1], -len(group[1])))
    return [(_precedent(group, figures == own, is_stale), group) for (_, is_stale, figures), group in ranked]


def _precedent(group: Sequence[Outcome], same_figures: bool, stale: bool) -> Precedent:
    tally = Counter(outcome.outcome for outcome in group)
    # A tie goes to the stricter side.
    leading = max(tally, key=lambda name: (tally[name], name == "rejected" or name in FAULTS))
    agreeing = [outcome for outcome in group if outcome.outcome == leading]
    last = agreeing[0]
    how = "Decided by a reviewer" if last.decided else "Verified without a person"
    return Precedent(
        outcome=leading,
        summary=f"{how} on like wording{'' if same_figures else ' with other figures'}, "
        f"last on {last.on} (analysis {last.analysis_id}, {last.item_id}).",
        count=len(agreeing),
        dissent=len(group) - len(agreeing),
        stale=stale,
        items=tuple((outcome.analysis_id, outcome.item_id) for outcome in group[:NAMED]),
    )
