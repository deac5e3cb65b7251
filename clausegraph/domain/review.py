"""Where an item stands, and what people decided about it."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from clausegraph.domain.base import Frozen

Status = Literal[
    "running", "blocked", "needs_fact", "verified", "needs_review", "under_review", "escalated", "approved", "rejected"
]
Action = Literal["claim", "release", "approve", "reject", "escalate", "reopen"]

FINISHED: frozenset[Status] = frozenset({"verified", "approved", "rejected"})
DECIDED: frozenset[Status] = frozenset({"approved", "rejected"})
IN_REVIEW: frozenset[Status] = frozenset({"needs_review", "under_review", "escalated"})

# Each action, the statuses that it starts from, and the one that it leads to.
TRANSITIONS: dict[Action, tuple[frozenset[Status], Status]] = {
    "claim": (frozenset({"needs_review"}), "under_review"),
    "release": (frozenset({"under_review"}), "needs_review"),
    "escalate": (frozenset({"needs_review", "under_review"}), "escalated"),
    "approve": (IN_REVIEW, "approved"),
    "reject": (IN_REVIEW, "rejected"),
    "reopen": (frozenset({"verified"}), "needs_review"),
}


class Actor(Frozen):
    name: str
    admin: bool = False


class Decision(Frozen):
    action: Action
    author: str
    reason: str
    form: str | None = Field(None, description="The accepted form that it was inherited from")
    at: datetime
    version: int  # of the item that its author saw
    result_hash: str
    carried_from: str | None = Field(None, description="The analysis in which it was first made")
    replacement: str = Field("", description="Of a rejection: new wording for the words at issue, or the missing term")
    comment: str = Field("", description="Of a rejection: for the other side, who never see the reason")


def open_actions(status: Status, claimed_by: str | None, actor: Actor) -> tuple[Action, ...]:
    """What `actor` may do with an item now."""
    theirs = status != "escalated" and (status != "under_review" or claimed_by == actor.name)
    if not (theirs or actor.admin):
        return ()
    return tuple(action for action, (starts, _) in TRANSITIONS.items() if status in starts)


def corrections(status: Status, actor: Actor) -> tuple[Action, ...]:
    """How `actor` may decide an item that has finished. A verified one is reopened on the way."""
    return ("approve", "reject") if status == "verified" or (status in DECIDED and actor.admin) else ()
