"""What the API, the dashboard and MCP all do to submit a portfolio."""

import asyncio
from functools import partial

from fastapi import UploadFile
from pydantic import Field

from api import actions
from api.models import Checks
from api.reading import blaming
from clausegraph.contracts import folders, limits
from clausegraph.contracts.folders import Found
from clausegraph.contracts.read import read_contract
from clausegraph.errors import BadInput
from graph import portfolio
from graph.processes import in_subprocess
from runtime.services import Services


class ManyFiles(Checks):
    file: list[UploadFile] = Field(max_length=limits.UPLOADED_FILES, description="Contracts, or zip files of them")


async def submit_files(services: Services, upload: ManyFiles, author: str) -> str:
    sent = [await actions.source_of(file) for file in upload.file if file.filename or file.size]
    found: list[Found] = []
    for file in sent:
        found += await asyncio.to_thread(folders.unzipped, folders.in_hand(file), alone=len(sent) == 1)
        folders.require_few(found)
    prime = await actions.prime_of(upload)
    with blaming("prime"):
        above = await in_subprocess(partial(read_contract, [prime])) if prime else None
    return await submit_found(portfolio.Run(services, await actions.options_of(upload), author, above), found)


async def submit_found(run: portfolio.Run, found: list[Found]) -> str:
    submitted = await run.submit(folders.grouped(found))
    if submitted.id is None:
        raise BadInput(f"None of the files could be read. {submitted.members[0].error}", "file")
    return submitted.id
