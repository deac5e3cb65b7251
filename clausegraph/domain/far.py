"""A row of the FAR clause table."""

from typing import Literal

from clausegraph.domain.base import Frozen

Standing = Literal["current", "superseded", "reserved", "removed", "mistitled", "deviation", "unchecked"]


class FarRow(Frozen):
    citation: str
    clause_id: str
    standing: Standing
    title: str | None = None
    title_in_force: str | None = None
    date_cited: str | None = None
    date_in_force: str | None = None
    alternate: str | None = None
    selected: bool | None = None
    note: str = ""
