"""A prime's flow-downs. Nothing is stored: the page carries the prime's clause list from one answer to the next."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import Json

from api.callers import Caller, Wired
from api.dashboard.pages import page
from api.models import Word
from api.routes.flowdowns import PrimeUpload, download
from clausegraph.domain.far import ClauseList
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput
from clausegraph.reports.flowdown import labels
from clausegraph.reports.render import FlowDownForm
from clausegraph.rules.facts import question_for
from clausegraph.rules.far.pack import PACK
from graph.flowdown import list_flow_downs

router = APIRouter(include_in_schema=False)


class Asked(PrimeUpload):
    csrf: str = ""
    prime: Json[ClauseList] | None = None
    key: list[Word] = []  # each fact's name, and beside it its answer or a blank
    value: list[Word] = []
    save: FlowDownForm | None = None


@router.get("/dashboard/flowdowns")
async def start(request: Request) -> Response:
    return page(request, "flowdown_upload")


@router.post("/dashboard/flowdowns")
async def show(form: Annotated[Asked, Form()], request: Request, services: Wired, user: Caller) -> Response:
    prime = form.prime or await form.clauses()
    typed = {key: value for key, value in zip(form.key, form.value, strict=False) if value.strip()}
    options, problem = Options(as_of=form.as_of, offline=form.offline), ""
    try:
        found = await list_flow_downs(services, prime, options.model_copy(update={"facts": typed}), user.name)
    except BadInput as error:
        if error.field not in typed:
            raise
        # A slip in one answer must not cost the others, or the upload.
        found, problem = await list_flow_downs(services, prime, options, user.name), str(error)
    if form.save and not problem:
        return await download(found, form.save)
    pack = services.packs[PACK]
    questions = dict.fromkeys([*(question_for(key, pack) for key in typed if key in pack.facts), *found.questions])
    values = {"found": found, "prime": prime, "form": form, "typed": typed, "questions": questions, "problem": problem}
    return page(request, "flowdown", says=labels, **values)
