"""A row of the FAR clause table, and the list of what a prime contract flows down."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from clausegraph.domain.base import Frozen
from clausegraph.domain.result import Evidence, Fact, Question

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


Flow = Literal["required", "conditional", "no"]
Month = Annotated[str, Field(pattern=r"^[0-9]{4}-(0[1-9]|1[0-2])$")]


class Listed(Frozen):
    """A clause as a prime contract cites it."""

    citation: str
    date: Month | None = None
    alternate: str | None = None
    alternate_date: Month | None = None
    deviation: bool = False
    title: str | None = None
    standing: Literal["takes_in", "unclear", "mentions"] = "takes_in"


class ClauseList(Frozen):
    """All that flow-downs need of a prime contract."""

    name: str
    clauses: tuple[Listed, ...]
    notices: tuple[str, ...] = ()  # why it may not be whole


class FlowDown(Frozen):
    citation: str
    title: str
    date: str | None = None  # the prime's
    alternates: dict[str, str | None] = {}  # each with the prime's date
    deviation: bool = False
    in_prime: bool = True  # if not, a list in one of the prime's clauses calls for it
    speaks_of_subcontracts: bool = True  # it, or a list that names it
    flow: Flow
    condition: str = ""  # on which a conditional one flows down
    why: str
    evidence: tuple[Evidence, ...] = ()


class FlowDowns(Frozen):
    prime: str
    as_of: date
    facts: tuple[Fact, ...]
    clauses: tuple[FlowDown, ...]
    questions: tuple[Question, ...]
    notices: tuple[str, ...]

    def flowing(self, flow: Flow) -> list[FlowDown]:
        return [clause for clause in self.clauses if clause.flow == flow]
