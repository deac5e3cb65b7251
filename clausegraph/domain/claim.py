"""What a model said, and what memory recalls. Neither is evidence."""

from pydantic import Field

from clausegraph.domain.base import Frozen


class Claim(Frozen):
    verdict: str
    rationale: str
    confidence: float
    evidence_ids: tuple[str, ...] = Field(min_length=1)
    model: str = ""


class Precedent(Frozen):
    outcome: str
    summary: str
    count: int = 1
    dissent: int = 0
    stale: bool = False
