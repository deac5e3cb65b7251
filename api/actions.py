"""What the API, the dashboard and MCP all do, between their own input and the functions that the commands call."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import PureWindowsPath

from fastapi import UploadFile

from api.models import Checks, Choices, GivenClause, Upload
from api.reading import blaming, read_upload
from clausegraph.cfr.citations import parse_citation
from clausegraph.contracts.read import clause_list
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput
from clausegraph.pairs import read_pairs
from clausegraph.playbooks.norms import read_playbooks
from clausegraph.reports.wording import count, printable
from clausegraph.store.analyses import Submission
from graph.drain import wait_for
from graph.intake import last_draft, prepare, submit
from graph.processes import in_subprocess
from runtime.services import Services

WAIT = 120  # seconds that a caller is kept waiting for threads
MOMENT = 3  # seconds that a page waits for a few threads, before it shows them as running


async def submit_upload(services: Services, upload: Upload, author: str, key: str | None = None) -> str:
    files = [await source_of(file) for file in (*upload.file, *upload.exhibit) if file.filename or file.size]
    if not files:
        raise BadInput("No file was sent. Choose the contract to check.", "file")
    with blaming("previous"):
        last = await last_draft(services.pool, upload.previous, upload.drop) if upload.previous else None
    prime, options = await prime_of(upload), await options_of(upload, upload.previous)
    read = partial(read_upload, files, prime, options, author, services.settings.packs, last, upload.together)
    return await submit(services, await in_subprocess(read), author, key)


async def prime_of(form: Checks) -> SourceFile | None:
    return await source_of(form.prime) if form.prime and (form.prime.filename or form.prime.size) else None


async def options_of(form: Checks, previous: str | None = None) -> Options:
    playbooks = [await source_of(file) for file in form.playbook if file.filename or file.size]
    return Options(
        as_of=form.as_of,
        packs=tuple(form.pack),
        scope=_scope(form.scope),
        facts=read_pairs(form.fact),
        offline=form.offline,
        previous=previous,
        playbooks=await asyncio.to_thread(read_playbooks, playbooks),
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
    read = partial(read_upload, [file], None, options_from(choices), author, services.settings.packs)
    return await submit(services, await in_subprocess(read), author)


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
    read = {"scope": _scope(choices.scope), "playbooks": read_playbooks(playbooks)}
    return Options(**choices.model_dump(include=set(Choices.model_fields)) | read)


def _scope(citations: Sequence[str]) -> tuple[str, ...]:
    with blaming("scope"):
        return tuple(str(parse_citation(citation)) for citation in citations)


async def source_of(file: UploadFile) -> SourceFile:
    name = PureWindowsPath(file.filename or "").name[-255:] or "contract"  # this path splits at either slash
    return SourceFile(name=printable(name), content=await file.read())
