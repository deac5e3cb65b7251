"""What the API takes and gives, beyond the report's own schema."""

import re
from datetime import date, datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from fastapi import UploadFile
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from clausegraph.contracts import limits
from clausegraph.domain.plan import Inherited
from clausegraph.domain.result import Verdict
from clausegraph.domain.review import Status
from clausegraph.domain.ticket import Remedy, Ticket, WaitingThread
from clausegraph.reports.schema import ClauseEntry, RequirementEntry
from clausegraph.store.listings import QueueStatus, State
from clausegraph.store.reviews import MAX_ITEMS, MAX_REASON

T = TypeVar("T")


def _written_date(value: object) -> object:
    """Left alone, pydantic would read a number as a timestamp, and 2024 as a day in 1970."""
    if not (isinstance(value, date) or (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value))):
        raise ValueError("write the date as YYYY-MM-DD")
    return value


def _typed(value: object) -> object:
    """A fact as a person would type it, where JSON gave a number or a boolean."""
    return str(value) if isinstance(value, int | float) else value


def example(**body: Any) -> ConfigDict:
    """What the API's page offers to send. Left alone, it fills every optional field with "string"."""
    return ConfigDict(json_schema_extra={"examples": [body]})


Day = Annotated[date, BeforeValidator(_written_date)]
Word = Annotated[str, Field(max_length=300, pattern=r"^[^\x00]*$")]  # Postgres refuses NUL
Facts = dict[Word, Annotated[Word, BeforeValidator(_typed)]]
Events = Annotated[list[dict[str, Any]], Field(description="Its entries in the audit chain, oldest first")]


class _Closed(BaseModel):
    """A misspelt option would otherwise be ignored, and the contract checked against something else."""

    model_config = ConfigDict(extra="forbid")


class Blanks(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, given: Any) -> Any:
        """A browser sends every field of a form, filled in or not."""
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value not in ("", [""])}


class Paging(Blanks):
    limit: int = Field(25, ge=1, le=1000)
    offset: int = Field(0, ge=0, lt=2**31)


class AnalysisFilter(Paging):
    name: Word | None = Field(None, description="Part of the contract's name, or an analysis's id")
    state: State | None = None
    author: Word | None = None
    since: Day | None = None


class QueueFilter(Paging):
    analysis_id: Word | None = None
    status: QueueStatus | None = None
    claimed_by: Word | None = None
    min_risk: int = Field(0, ge=0, le=10)


class TicketFilter(Paging):
    status: Literal["open", "resolved"] | None = None


class Listing(BaseModel, Generic[T]):
    items: list[T]
    total: int
    limit: int
    offset: int


class Checks(_Closed, Blanks):
    """What a form says besides its contracts."""

    as_of: Day | None = Field(None, description="Default: the eCFR's latest date", examples=[""])
    pack: list[Word] = Field([], description="Packs to apply, called for or not")
    scope: list[Word] = Field([], description="Citations to search, in place of what the contract cites")
    fact: list[Word] = Field([], description="Each as KEY=VALUE")
    prime: UploadFile | None = Field(None, description="The prime contract, to check flow-downs against", examples=[""])
    playbook: list[UploadFile] = Field([], description="YAML files of house positions")
    offline: bool = Field(False, description="Use only the mirror")

    @field_validator("pack", "scope", "fact")
    @classmethod
    def _split(cls, given: list[str]) -> list[str]:
        return [piece.strip() for entry in given for piece in entry.split(";") if piece.strip()]


class Upload(Checks):
    file: list[UploadFile] = Field(max_length=100, description="The agreement first, then its exhibits")
    exhibit: list[UploadFile] = Field([], max_length=100, description="More exhibits, to follow those of `file`")
    previous: Word | None = Field(
        None,
        description="The last draft's analysis: its decisions, prime, exhibits, scope, packs and playbooks carry over",
        examples=[""],
    )
    drop: list[Inherited] = Field([], description="What not to take over from `previous`")
    together: bool = Field(False, description="The files are one contract, even if they look like separate ones")


class ManyFiles(Checks):
    file: list[UploadFile] = Field(max_length=limits.UPLOADED_FILES, description="Contracts, or zip files of them")


class Choices(_Closed):
    as_of: Day | None = Field(None, description="Default: the eCFR's latest date")
    packs: list[Word] = Field([], max_length=50, description="Packs to apply, called for or not")
    scope: list[Word] = Field([], max_length=50, description="Citations to search, in place of what the text cites")
    facts: Facts = {}
    playbooks: list[str] = Field([], description="Each one's YAML text. They need a whole contract")
    offline: bool = Field(False, description="Use only the mirror")


class GivenClause(_Closed):
    text: str = Field(pattern=r"\S")
    title: Annotated[str, Field(max_length=1000)] | None = Field(None, description="The clause's heading")
    id: Word | None = None


class Answers(_Closed):
    """Facts by name. The `facts` wrapper may be left out."""

    facts: Facts = Field(min_length=1, examples=[{"value": "500000"}])

    @model_validator(mode="before")
    @classmethod
    def _wrap(cls, given: Any) -> Any:
        return {"facts": given} if isinstance(given, dict) and "facts" not in given else given


class _Reasoned(BaseModel):
    reason: str = Field("", max_length=MAX_REASON, description="Needed unless the item is claimed or released")
    comment: str = Field("", max_length=MAX_REASON, description="Of a rejection: for the other side")


class Ruling(_Reasoned):
    """Its author is whoever signed in. Any other field is ignored."""

    model_config = example(target_state="approved", reason="It is in time.", expected_version=1, result_hash="…")

    target_state: Literal["under_review", "needs_review", "escalated", "approved", "rejected"] = Field(
        description="under_review claims the item; needs_review releases it, or reopens a verified one"
    )
    expected_version: int
    result_hash: Word
    replacement: str = Field(
        "", max_length=MAX_REASON, description="Of a rejection: new wording for the words at issue, or the missing term"
    )
    correct: bool = Field(False, description="Decide a verified item or, as an admin, one that is already decided")


class SeenItem(BaseModel):
    id: Word
    expected_version: int
    result_hash: Word


class Rulings(_Reasoned):
    """One reason for several items, each as its author saw it."""

    model_config = example(
        target_state="approved", reason="Harmless.", items=[{"id": "7.2", "expected_version": 1, "result_hash": "…"}]
    )

    target_state: Literal["escalated", "approved", "rejected"]
    items: list[SeenItem] = Field(min_length=1, max_length=MAX_ITEMS)


class Ruled(BaseModel):
    decided: list[ClauseEntry | RequirementEntry]
    refused: dict[str, str] = Field(description="Why, by the id that was given. Nothing was recorded for these")


class QueueEntry(BaseModel):
    analysis_id: str
    id: str
    clause_id: str = Field(description="The same as id; a requirement's id serves wherever a clause's does")
    contract: str
    name: str
    status: Status
    since: datetime | None
    claimed_by: str | None
    version: int
    result_hash: str | None
    verdict: Verdict | None
    risk: int
    why: str


class ReviewedClause(ClauseEntry):
    events: Events


class ReviewedRequirement(RequirementEntry):
    events: Events


class Resolution(_Closed):
    model_config = example(remedy="retry")

    remedy: Remedy = "retry"
    xml: Annotated[str, Field(min_length=1)] | None = Field(None, description="For import: the part's XML")
    as_of: Day | None = Field(None, description="For import: the date of that text")


class TicketDetail(Ticket):
    threads: list[WaitingThread] = Field(description="The first hundred that wait")
