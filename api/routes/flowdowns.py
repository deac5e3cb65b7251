"""What a prime contract flows down to a subcontract."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Form, Query, Response, UploadFile
from pydantic import Field

from api import actions
from api.callers import Caller, Wired
from api.models import Blanks, Day, Word
from api.routes import api_router
from clausegraph.domain.far import ClauseList, FlowDowns
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput
from clausegraph.reports.render import FORMATS, FlowDownForm, render_flow_downs
from graph.flowdown import list_flow_downs, read_prime
from graph.intake import read_pairs
from graph.processes import in_subprocess

router = api_router("Flow-downs")


class PrimeUpload(Blanks, extra="forbid"):
    file: list[UploadFile] = Field([], description="The prime contract. Several files are one contract")
    fact: list[Word] = Field([], description="About the subcontract, each as KEY=VALUE")
    as_of: Day | None = None
    offline: bool = False

    async def clauses(self) -> ClauseList:
        if not (files := await actions.sources_of(*self.file)):
            raise BadInput("No file was sent. Choose the prime contract.", "file")
        return await in_subprocess(partial(read_prime, files))


@router.post("/flowdowns", response_model=FlowDowns)
async def post_flow_downs(
    upload: Annotated[PrimeUpload, Form(media_type="multipart/form-data")],
    services: Wired,
    user: Caller,
    form: Annotated[FlowDownForm, Query(alias="format")] = "json",
) -> Response:
    """Each of the prime's clauses as required, conditional or not required. Nothing is stored."""
    options = Options(as_of=upload.as_of, facts=read_pairs(upload.fact), offline=upload.offline)
    return await download(await list_flow_downs(services, await upload.clauses(), options, user.name), form)


async def download(found: FlowDowns, form: FlowDownForm) -> Response:
    saved = {"Content-Disposition": f"attachment; filename=flow-downs{FORMATS[form].suffix}"}
    content = await asyncio.to_thread(render_flow_downs, found, form)
    return Response(content, 200, None if form == "json" else saved, FORMATS[form].media_type)
