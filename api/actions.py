"""What the API, the dashboard and MCP all do, between their own input and the functions that the commands call."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import PureWindowsPath

from fastapi import UploadFile

from api.models import Checks, Choices, GivenClause, ManyFiles, Upload
from clausegraph.contracts import folders
from clausegraph.contracts.folders import Found
from clausegraph.contracts.read import clause_list, read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput, blaming
from clausegraph.playbooks.norms import read_playbooks
from clausegraph.reports.wording import count, printable
from clausegraph.store.analyses import Submission
from graph import portfolio
from graph.drain import wait_for
from graph.intake import last_draft, prepare, read_pairs, submit
from graph.processes import in_subprocess
from graph.reading import read_submission
from runtime.services import Services

WAIT = 120  # seconds that a caller is kept waiting for threads
MOMENT = 3  # seconds that a page waits for a few threads, before it shows them as running


async def submit_upload(services: Services, upload: Upload, author: str, key: str | None = None) -> str:
    files = await sources_of(*upload.file, *upload.exhibit)
    if not files:
        raise BadInput("No file was sent. Choose the contract to check.", "file")
    with blaming("previous"):
        last = await last_draft(services.pool, upload.previous, upload.drop) if upload.previous else None
    prime, options = next(iter(await sources_of(upload.prime)), None), await options_of(upload, upload.previous)
    read = partial(read_submission, files, options, author, services.settings.packs, prime, last, upload.together)
    return await submit(services, await in_subprocess(read), author, key)


async def options_of(form: Checks, previous: str | None = None) -> Options:
    return Options(
        as_of=form.as_of,
        packs=tuple(form.pack),
        scope=tuple(form.scope),
        facts=read_pairs(form.fact),
        offline=form.offline,
        previous=previous,
        playbooks=await asyncio.to_thread(read_playbooks, await sources_of(*form.playbook)),
    )


async def submit_clauses(
    services: Services, clauses: Sequence[GivenClause], choices: Choices, author: str, key: str | None = None
) -> str:
    rows = [{"id": clause.id or "", "heading": clause.title or "", "text": clause.text} for clause in clauses]
    name = (clauses[0].title if len(clauses) == 1 else None) or count(len(clauses), "clause")

    def read() -> Submission:
        with blaming("text"):
            contract = clause_list(rows, name)
        return prepare(contract, options_from(choices), author, services.packs)

    return await submit(services, await asyncio.to_thread(read), author, key)


async def submit_text(services: Services, text: str, title: str | None, choices: Choices, author: str) -> str:
    """Check typed text as a whole contract, which also looks for the terms that it lacks."""
    file = SourceFile(name=f"{title or 'Contract'}.md", content=text.encode(errors="replace"))
    read = partial(read_submission, [file], options_from(choices), author, services.settings.packs)
    return await submit(services, await in_subprocess(read), author)


async def submit_files(services: Services, upload: ManyFiles, author: str) -> str:
    sent = await sources_of(*upload.file)
    found: list[Found] = []
    for file in sent:
        found += await asyncio.to_thread(folders.unzipped, folders.in_hand(file), alone=len(sent) == 1)
        folders.require_few(found)
    prime = await sources_of(upload.prime)
    with blaming("prime"):
        above = await in_subprocess(partial(read_contract, prime)) if prime else None
    return await submit_found(portfolio.Run(services, await options_of(upload), author, above), found)


async def submit_found(run: portfolio.Run, found: list[Found]) -> str:
    submitted = await run.submit(folders.grouped(found))
    if submitted.id is None:
        raise BadInput(f"None of the files could be read. {submitted.members[0].error}", "file")
    return submitted.id


async def settled(services: Services, ids: Sequence[str], seconds: float = WAIT) -> bool:
    """Wait for the threads to finish or pause, and say whether they did in time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            if ids:
                await wait_for(services, ids)
            return True
    return False


def options_from(choices: Choices) -> Options:
    playbooks = [SourceFile(name="playbook", content=text.encode(errors="replace")) for text in choices.playbooks]
    return Options(**choices.model_dump(include=set(Choices.model_fields)) | {"playbooks": read_playbooks(playbooks)})


async def sources_of(*files: UploadFile | None) -> list[SourceFile]:
    """A browser sends a nameless, empty file for a field that was left blank."""
    return [
        SourceFile(
            name=printable(PureWindowsPath(file.filename or "").name[-255:] or "contract"),  # it splits at either slash
            content=await file.read(),
        )
        for file in files
        if file and (file.filename or file.size)
    ]
