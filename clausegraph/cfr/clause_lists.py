"""Reads what a FAR clause list says beside each number."""

from collections.abc import Sequence

from clausegraph.cfr.members import Member
from clausegraph.domain.citation import Mention


def with_listing(text: str, members: Sequence[Member]) -> tuple[Mention, ...]:
    return tuple(Mention(**member._asdict(), selected=True) for member in members)
