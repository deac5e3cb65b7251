"""One contract: uploading it, reading its analysis, answering its questions and erasing it."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from pydantic import Field, model_validator

from api import actions
from api.callers import Caller, Wired
from api.dashboard.pages import go, page
from api.models import Paging, Upload, Word
from api.problems import status_of
from clausegraph.changes.diff import OUTCOMES
from clausegraph.changes.text import CAUSES, change_lines
from clausegraph.domain.report import Item
from clausegraph.errors import BadInput, Conflict
from clausegraph.reports import outline
from clausegraph.reports.wording import citation_of, name_of, tone_of
from clausegraph.rules.facts import question_for
from clausegraph.store import listings, purge
from clausegraph.store.listings import Summary
from graph import intake
from graph.report import load_diff, load_report
from graph.watch import load_recheck

router = APIRouter(include_in_schema=False)


class View(Paging):
    view: Literal["summary", "terms", "far", "clauses", "decisions", "changes", "scope"] = "summary"
    limit: int = Field(50, ge=1, le=1000)
    partial: bool = False  # show the results so far, although threads are running
    words: Word = ""
    tone: Literal["fix", "waiting", "good", "neutral"] | None = None

    def among(self, items: Sequence[Item]) -> list[Item]:
        def text_of(item: Item) -> str:
            return f"{name_of(item)} {citation_of(item)} {getattr(item.subject, 'text', '')}".casefold()

        toned = (item for item in items if self.tone in (None, tone_of(item)))
        return [item for item in toned if all(word in text_of(item) for word in self.words.casefold().split())]


class UploadForm(Upload):
    csrf: str = ""
    key: str = ""  # so that a form sent twice makes one analysis

    @model_validator(mode="before")
    @classmethod
    def _gather_facts(cls, given: dict[str, Any]) -> dict[str, Any]:
        others = {name: value for name, value in given.items() if not name.startswith("fact.")}
        return others | {"fact": [*given.get("fact", []), *map("=".join, _facts_in(given).items())]}


def _facts_in(form: Mapping[str, object]) -> dict[str, str]:
    typed = {name.removeprefix("fact."): str(value) for name, value in form.items() if name.startswith("fact.")}
    return {fact: value for fact, value in typed.items() if value.strip()}


@router.get("/dashboard/new")
async def upload_form(request: Request, services: Wired, previous: str = "") -> Response:
    earlier = await intake.last_draft(services.pool, previous) if previous else None
    options = earlier.options if earlier else None
    questions = {fact: question_for(fact, pack) for pack in services.packs.values() for fact in pack.facts}
    shown = {"packs": services.packs, "questions": questions.values(), "earlier": earlier, "options": options}
    return page(request, "upload", **shown, key=secrets.token_hex(16))


@router.post("/dashboard/new")
async def upload(form: Annotated[UploadForm, Form()], request: Request, services: Wired, user: Caller) -> Response:
    key = form.key if form.key.isalnum() and len(form.key) <= 64 else None
    analysis_id = request.state.analysis_id = await actions.submit_upload(services, form, user.name, key)
    return go(f"/dashboard/analyses/{analysis_id}")


@router.get("/dashboard/analyses/{analysis_id}")
async def analysis(analysis_id: str, request: Request, services: Wired, chosen: Annotated[View, Query()]) -> Response:
    summary = await listings.summary(services.pool, analysis_id)
    if summary.standings["running"] and not chosen.partial:
        return page(request, "progress", summary=summary)
    return await _analysis(request, services, summary, chosen)


@router.post("/dashboard/analyses/{analysis_id}/facts")
async def answer(analysis_id: str, request: Request, services: Wired, user: Caller) -> Response:
    typed = _facts_in(await request.form())
    try:
        if not typed:
            raise BadInput("Answer at least one question.")
        await intake.answer(services, analysis_id, typed, user.name)
    except (BadInput, Conflict) as error:
        summary = await listings.summary(services.pool, analysis_id)
        return await _analysis(request, services, summary, View(), typed, error)
    await actions.settled(services, [analysis_id], actions.MOMENT)
    return go(f"/dashboard/analyses/{analysis_id}", done="answered")


@router.get("/dashboard/analyses/{analysis_id}/purge")
async def purge_form(analysis_id: str, request: Request, services: Wired) -> Response:
    summary = await listings.summary(services.pool, analysis_id)
    return page(request, "purge", summary=summary, reach=await purge.reach(services.pool, analysis_id))


@router.post("/dashboard/analyses/{analysis_id}/purge")
async def erase(
    analysis_id: str,
    services: Wired,
    user: Caller,
    confirm: Annotated[str, Form()] = "",
    drafts: Annotated[bool, Form()] = False,
) -> Response:
    if confirm.strip() != analysis_id:
        raise BadInput("Nothing was erased. Type the analysis's id to confirm.", "confirm")
    await purge.purge(services.pool, analysis_id, user.actor, drafts)
    return go("/dashboard/analyses", done="purged")


async def _analysis(
    request: Request,
    services: Wired,
    summary: Summary,
    chosen: View,
    typed: Mapping[str, str] | None = None,
    error: BadInput | Conflict | None = None,
) -> Response:
    return page(
        request,
        "analysis",
        status_of(error) if error else 200,
        summary=summary,
        report=await load_report(services.pool, summary.id),
        outline=outline,
        chosen=chosen,
        typed=typed or {},
        error=error,
        **(await _changes(services, summary) if chosen.view == "changes" else {}),
    )


async def _changes(services: Wired, summary: Summary) -> dict[str, Any]:
    recheck = await load_recheck(services.pool, summary.id)
    diff = await load_diff(services.pool, summary.previous, summary.id) if summary.previous and not recheck else None
    found = recheck or diff
    return {
        "changes": sorted(found.changes, key=lambda change: list(OUTCOMES).index(change.outcome)) if found else [],
        "causes": [CAUSES[cause] for cause in (diff.causes if diff else ("regulation",))],
        "outcomes": OUTCOMES,
        "change_lines": change_lines,
    }
