"""A row of the FAR clause table."""

from typing import Literal

from clausegraph.domain.base import Frozen

Standing = Literal[
    "current",
    "superseded",
    "misdated",  # cited with a date later than that of the text in force
    "reserved",
    "removed",
    "unknown",  # no such clause or Alternate, and no earlier text that had it
    "mistitled",
    "deviation",  # agency text outside the eCFR
    "unticked",  # not part of the contract
    "unchecked",  # its text could not be had
]


class FarRow(Frozen):
    citation: str
    clause_id: str
    standing: Standing
    title: str | None = None
    title_in_force: str | None = None
    date_cited: str | None = None
    date_in_force: str | None = None
    alternate: str | None = None
    alternate_date: str | None = None
    selected: bool | None = None
    note: str = ""
