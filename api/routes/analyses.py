"""Submitting contracts and clauses, and reading the results."""

import asyncio
from pathlib import PurePath
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import Form, Header, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field

from api import actions
from api.callers import Caller, Wired
from api.models import AnalysisFilter, Answers, Choices, GivenClause, Listing, Upload, Word, example
from api.routes import api_router
from checkpoints.history import Transition, history
from clausegraph.changes.diff import Diff
from clausegraph.domain.result import Evidence, Finding, Verdict
from clausegraph.domain.review import Status
from clausegraph.errors import BadInput
from clausegraph.reports.render import FORMATS, TO_SEND, render
from clausegraph.reports.schema import ReportEntry, report_json
from clausegraph.store import analyses, listings, purge
from graph import intake, trace
from graph.report import load_diff, load_report

router = api_router("Analyses")

_BREACH = {"title": "Breach", "text": "Vendor shall report a breach under 45 CFR 164.410 in 90 days."}
BULK = 200
Key = Annotated[
    Word | None,
    Header(alias="Idempotency-Key", description="The same key gives the same analysis; with other content, a 409"),
]
_UNFINISHED: dict[int | str, dict[str, Any]] = {
    202: {"description": "Still running after two minutes: the report so far"}
}


class Accepted(BaseModel):
    analysis_id: str


class OneClause(Choices, GivenClause):
    model_config = example(**_BREACH)


class ManyClauses(Choices):
    model_config = example(clauses=[_BREACH])

    clauses: list[GivenClause] = Field(min_length=1, max_length=BULK)


class Evaluation(ReportEntry):
    """The report of one clause, with that clause's result repeated at the top."""

    model_config = ConfigDict(title="Evaluation")

    clause_id: str
    status: Status
    verdict: Verdict | None
    evidence: tuple[Evidence, ...]
    findings: tuple[Finding, ...]


@router.post("/analyses", status_code=202)
async def submit_contract(
    upload: Annotated[Upload, Form(media_type="multipart/form-data")],
    request: Request,
    response: Response,
    services: Wired,
    user: Caller,
    key: Key = None,
) -> Accepted:
    """Read a contract and queue its threads. Several files are one contract with its exhibits."""
    analysis_id = request.state.analysis_id = await actions.submit_upload(services, upload, user.name, key or None)
    response.headers["Location"] = f"/analyses/{analysis_id}"
    return Accepted(analysis_id=analysis_id)


@router.post("/evaluate-clause", response_model=Evaluation, responses=_UNFINISHED)
async def evaluate_clause(
    given: OneClause, request: Request, services: Wired, user: Caller, key: Key = None
) -> Response:
    """Check one clause and wait for the result. If `checked_nothing` is true, name a `scope` or `packs`."""
    request.state.analysis_id = await actions.submit_clauses(services, [given], given, user.name, key or None)
    report, status = await _awaited(services, request.state.analysis_id)
    (clause,) = report["clauses"]
    lead = {name: report[name] for name in ("headline", "warnings", "complete")}
    result = {name: clause[name] for name in ("verdict", "status", "evidence", "findings")}
    return JSONResponse({**lead, "clause_id": clause["id"], **result, **report}, status)


@router.post("/evaluate-bulk", response_model=ReportEntry, responses=_UNFINISHED)
async def evaluate_bulk(
    given: ManyClauses, request: Request, services: Wired, user: Caller, key: Key = None
) -> Response:
    """Check up to 200 clauses and wait for the results."""
    request.state.analysis_id = await actions.submit_clauses(services, given.clauses, given, user.name, key or None)
    return JSONResponse(*await _awaited(services, request.state.analysis_id))


async def _awaited(services: Wired, analysis_id: str) -> tuple[dict[str, Any], int]:
    status = 200 if await actions.settled(services, [analysis_id]) else 202
    return report_json(await load_report(services.pool, analysis_id)), status


@router.get("/analyses")
async def list_analyses(chosen: Annotated[AnalysisFilter, Query()], services: Wired) -> Listing[listings.Summary]:
    """Newest first."""
    found, total = await listings.analyses(services.pool, **chosen.model_dump())
    return Listing(items=found, total=total, limit=chosen.limit, offset=chosen.offset)


@router.get("/analyses/{analysis_id}", response_model=ReportEntry)
async def get_analysis(analysis_id: str, services: Wired) -> Response:
    """The report as it stands now."""
    content = await asyncio.to_thread(render, await load_report(services.pool, analysis_id), "json")
    return Response(content, media_type="application/json")


@router.get("/analyses/{analysis_id}/summary")
async def get_summary(analysis_id: str, services: Wired) -> listings.Summary:
    """Counts only, and cheap to poll: the work is done when `standings.running` is 0."""
    return await listings.summary(services.pool, analysis_id)


@router.get(
    "/analyses/{analysis_id}/report",
    response_class=Response,
    responses={200: {"content": {form.media_type: {} for form in FORMATS.values()}}},
)
async def download_report(
    analysis_id: str,
    services: Wired,
    form: Annotated[Literal["text", "json", "html", "xlsx", "docx", "issues", "zip"], Query(alias="format")] = "json",
    internal: Annotated[bool, Query(description="Put open points and reviewers' reasons in the redline")] = False,
) -> Response:
    """The report as a file. `docx`, `zip` and `issues` are for the other side: `Open-Points` counts what they omit."""
    pool = services.pool
    report = await load_report(pool, analysis_id)
    files = await analyses.source_files(pool, await analyses.get(pool, analysis_id)) if form in TO_SEND else []
    name = f"{PurePath(report.name).stem[:80]}-{analysis_id}{'-internal' * internal}{FORMATS[form].suffix}"
    saved = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": saved, "Open-Points": str(len(report.waiting))}
    content = await asyncio.to_thread(render, report, form, files, internal)
    return Response(content, headers=headers, media_type=FORMATS[form].media_type)


@router.get("/analyses/{analysis_id}/diff")
async def get_diff(
    analysis_id: str,
    services: Wired,
    before: Annotated[Word | None, Query(description="Default: the analysis that this one follows")] = None,
) -> Diff:
    """What was fixed, what is new and what remains since an earlier analysis."""
    if not (earlier := before or (await listings.summary(services.pool, analysis_id)).previous):
        raise BadInput(f"Analysis {analysis_id} follows no other. Name one in `before`.", "before")
    return await load_diff(services.pool, earlier, analysis_id)


@router.post("/analyses/{analysis_id}/facts", response_model=ReportEntry, responses=_UNFINISHED)
async def answer_questions(analysis_id: str, answers: Answers, services: Wired, user: Caller) -> Response:
    """State facts, and wait for the threads that lacked them."""
    await intake.answer(services, analysis_id, answers.facts, user.name)
    return JSONResponse(*await _awaited(services, analysis_id))


@router.delete("/analyses/{analysis_id}")
async def purge_analysis(
    analysis_id: str,
    services: Wired,
    user: Caller,
    drafts: Annotated[bool, Query(description="Erase its other drafts too")] = False,
) -> purge.Purged:
    """Erase a contract and all that quotes it. Its audit chain stays, holding only hashes."""
    return await purge.purge(services.pool, analysis_id, user.actor, drafts)


@router.get("/analyses/{analysis_id}/clauses/{clause_id:path}/history")
async def get_history(analysis_id: str, clause_id: str, services: Wired) -> Listing[Transition]:
    """Every stored transition of the thread, oldest first. They hold no contract wording."""
    found = await history(services.pool, analysis_id, clause_id)
    return Listing(items=found, total=len(found), limit=len(found), offset=0)


@router.get("/analyses/{analysis_id}/clauses/{clause_id:path}/trace")
async def get_trace(analysis_id: str, clause_id: str, services: Wired) -> trace.Trace:
    """Each finding, walked back to the contract's page and the regulation's paragraph."""
    return await trace.trace(services.pool, analysis_id, clause_id)
