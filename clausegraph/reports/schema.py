"""The JSON report. These models are its published schema, so keys are added, never renamed."""

import io
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from clausegraph.domain.base import Frozen, canonical
from clausegraph.domain.claim import Claim, Precedent, Usage
from clausegraph.domain.contract import Clause, ClauseKind, UnreadPage
from clausegraph.domain.far import FarRow
from clausegraph.domain.plan import PackUse, Requirement
from clausegraph.domain.report import DISCLAIMER, Item, Report, Source
from clausegraph.domain.result import Evidence, Fact, Finding, Question, Verdict
from clausegraph.domain.review import Decision, Status
from clausegraph.domain.ticket import Ticket
from clausegraph.reports import outline

COMPLETE = "Nothing waits, and every page, regulation in scope and exhibit that may hold regulated terms was read"

_LISTS = ("clauses", "requirements")

# The database answers in the session's time zone, which must not change the report's bytes.
Moment = Annotated[datetime, AfterValidator(lambda moment: moment.astimezone(UTC))]


class _Entry(Frozen):
    model_config = ConfigDict(from_attributes=True, extra="ignore", json_schema_serialization_defaults_required=True)


class CitationEntry(_Entry):
    citation: str
    date: str | None = Field(description="A FAR clause's own date, as 2021-11")
    selected: bool | None = Field(description="False behind an unticked box, null behind an unreadable one")
    title: str | None
    alternate: str | None
    alternate_date: str | None
    deviation: bool
    range_end: bool = Field(description="Closes a range that the previous citation opens")
    start: int = Field(description="Where it stands in the clause's text, in code points")
    end: int


class DecisionEntry(Decision, _Entry):
    """What a person did. It stands beside the automated result and never changes it."""

    at: Moment


class TicketEntry(Ticket, _Entry):
    opened_at: Moment
    resolved_at: Moment | None
    retry_at: Moment | None


class _ItemEntry(_Entry):
    analysis_id: str
    id: str
    position: int
    thread_id: str
    status: Status
    since: Moment | None = Field(description="When its thread last stopped")
    version: int
    result_hash: str | None
    claimed_by: str | None
    needs_fixing: bool = Field(description="A verified fault, or an item that a reviewer rejected")
    decisions: tuple[DecisionEntry, ...]
    verdict: Verdict | None = Field(
        None, description="Null until there is a result. Neither not_applicable nor not_checked is compliant"
    )
    basis: Literal["rules", "model"] | None = None
    evidence: tuple[Evidence, ...] = Field((), description="Regulation text, most relevant first")
    findings: tuple[Finding, ...] = ()
    facts: tuple[Fact, ...] = ()
    question: Question | None = None
    claim: Claim | None = Field(None, description="What a model said; not evidence")
    precedents: tuple[Precedent, ...] = Field((), description="Earlier decisions on like clauses; advice only")
    risk: int = 0
    risk_reasons: tuple[str, ...] = ()
    versions: dict[str, str] = Field({}, description="Of the rules and each pack")


class ClauseEntry(_ItemEntry):
    number: str | None
    heading: str | None
    text: str
    page: int | None
    citations: tuple[CitationEntry, ...]
    kind: ClauseKind
    file: str
    exhibit: str | None
    lead_in: str
    parents: tuple[str, ...]
    hidden: tuple[str, ...] = Field(description="Words in the text that a reader of the file does not see")
    doubts: tuple[str, ...] = Field(description="Why the words may have been misread")


class RequirementEntry(Requirement, _ItemEntry):
    position_hash: str = Field(description="Set on a playbook's position, which is no legal requirement")
    clause_ids: tuple[str, ...] = Field((), description="The clauses that meet or contradict it, or come nearest")


class ReportEntry(_Entry):
    """One analysis of one contract."""

    model_config = ConfigDict(title="Clausegraph report")

    schema_version: Literal[1] = 1
    analysis_id: str
    name: str
    created_at: Moment
    as_of: date | None
    headline: str
    warnings: tuple[str, ...] = Field(description="To be read before any result")
    complete: bool = Field(description=COMPLETE)
    checked_nothing: bool = Field(description="No regulation text was in scope, or none has been read")
    is_list: bool = Field(description="A clause list, which gets no required-terms pass")
    previous: str | None = Field(description="The analysis that this one follows")
    superseded_by: str | None = Field(description="The later draft or re-check that takes its place")
    scope: tuple[str, ...]
    packs: tuple[PackUse, ...]
    sources: tuple[Source, ...]
    facts: tuple[Fact, ...]
    clauses: tuple[ClauseEntry, ...]
    requirements: tuple[RequirementEntry, ...]
    far_table: tuple[FarRow, ...]
    questions: tuple[Question, ...]
    tickets: tuple[TicketEntry, ...]
    unread_pages: tuple[UnreadPage, ...]
    absent_exhibits: tuple[str, ...] = Field(description="Not supplied, and may hold regulated terms")
    model: Usage | None = Field(description="What was asked of a model, if one read the contract")
    notices: tuple[str, ...] = Field(description="The warnings, then lesser remarks")
    disclaimer: str = DISCLAIMER


def report_json(report: Report) -> dict[str, Any]:
    return report_head(report) | {key: [item_json(item) for item in getattr(report, key)] for key in _LISTS}


def render(report: Report) -> bytes:
    """The canonical form of `report_json`, written an item at a time so that a large report is never held thrice."""
    out = io.BytesIO()
    for index, (key, value) in enumerate(sorted(report_head(report).items())):
        out.write(f"{',' if index else '{'}{canonical(key)}:".encode())
        if key in _LISTS:
            out.write(b"[")
            for position, item in enumerate(getattr(report, key)):
                out.write(f"{',' if position else ''}{canonical(item_json(item))}".encode())
            out.write(b"]")
        else:
            out.write(canonical(value).encode())
    out.write(b"}\n")
    return out.getvalue()


def report_head(report: Report) -> dict[str, Any]:
    """All of the report but its items."""
    warnings = outline.warnings(report)
    derived = {
        "headline": outline.headline(report),
        "warnings": warnings,
        "notices": (*warnings, *report.notices),
        "complete": report.complete,
        "checked_nothing": report.checked_nothing,
    }
    return ReportEntry.model_validate(vars(report) | derived | dict.fromkeys(_LISTS, ())).model_dump(mode="json")


def report_schema() -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | ReportEntry.model_json_schema(mode="serialization")


def item_json(item: Item) -> dict[str, Any]:
    subject = item.subject
    fields = vars(subject) | (vars(item.result) if item.result else {}) | vars(item)
    fields["needs_fixing"] = item.needs_fixing
    if isinstance(subject, Clause):
        fields["citations"] = [vars(mention) | {"citation": str(mention.citation)} for mention in subject.citations]
        return ClauseEntry.model_validate(fields).model_dump(mode="json")
    fields["citation"] = fields["citation"] or subject.citation
    return RequirementEntry.model_validate(fields).model_dump(mode="json")
