"""What the regulation tools take and give. An outage or an absence is data, never a tool error."""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

from clausegraph.domain.regulation import Absence

PAGE_CHARACTERS = 20_000
PAGE_ITEMS = 100

Title = Annotated[str | int, Field(description='CFR title, such as "45"')]
PartNumber = Annotated[str, Field(description='Part number as a string, such as "164"', max_length=20)]
Cited = Annotated[str, Field(description='Such as "45 CFR 164.410(b)" or "FAR 52.204-21"', max_length=200)]
Day = Annotated[datetime.date | None, Field(description="YYYY-MM-DD; by default the eCFR's latest")]
Query = Annotated[str, Field(min_length=1, max_length=1000)]
Page = Annotated[int, Field(ge=1, description="From 1; an answer's `pages` says how many there are")]


class Answer(BaseModel):
    status: Literal["ok", "not_found", "out_of_range", "unavailable"] = "ok"
    detail: str | None = None
    attempts: int | None = None
    as_of: datetime.date | None = None
    page: int = 1
    pages: int = 1

    @classmethod
    def lacking(cls, absence: Absence) -> Self:
        status = "unavailable" if absence.reason == "skipped" else absence.reason
        return cls(status=status, detail=absence.detail, attempts=absence.attempts)


def paged(field: str, whole: Sequence[object], page: int, size: int | None = None) -> dict[str, Any]:
    """One page of a text or a list, as the fields of an answer."""
    size = size or (PAGE_CHARACTERS if isinstance(whole, str) else PAGE_ITEMS)
    return {field: whole[(page - 1) * size : page * size], "page": page, "pages": max(1, -(-len(whole) // size))}
