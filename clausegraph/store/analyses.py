"""Storing a new analysis, and reading one back."""

import secrets
import uuid
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from psycopg.types.json import Jsonb

from clausegraph.domain.base import Frozen
from clausegraph.domain.contract import Clause, Contract, SourceFile
from clausegraph.domain.plan import Caveats, Options, Plan, Setting
from clausegraph.domain.result import Fact
from clausegraph.errors import Conflict, NotFound
from clausegraph.store import events, wording
from clausegraph.store.database import Connection, Pool, row, rows, transaction

_LARGE = 1000  # items enough to mislead the planner until the table is analysed


class Record(Frozen):
    """What was submitted. The clauses are stored apart, one to an item."""

    contract: Contract
    prime: Contract | None = None
    options: Options
    plan: Plan
    files: tuple[tuple[str, str], ...] = ()  # each one's name, and the hash of its content
    caveats: Caveats = Caveats()


@dataclass(frozen=True)
class Analysis:
    id: str
    created_at: datetime
    salt: bytes
    previous: str | None
    record: Record


@dataclass(frozen=True)
class Submission:
    contract: Contract
    options: Options
    plan: Plan
    facts: Sequence[Fact] = ()
    prime: Contract | None = None
    files: Sequence[SourceFile] = ()
    caveats: Caveats = field(default_factory=Caveats)


async def create(
    pool: Pool,
    submission: Submission,
    author: str,
    idempotency_key: str | None = None,
    prepare: Callable[[Connection, str, bytes], Awaitable[None]] | None = None,
) -> str:
    """Store the analysis and queue its threads, all or nothing. A key used before gives that analysis instead.

    `prepare` is given the connection, the new id and its salt before any thread is queued.
    """
    analysis_id, salt = secrets.token_hex(6), secrets.token_bytes(32)
    bodies: dict[str, bytes] = {}

    def keep(value: object) -> str:
        key, body = wording.address(salt, value)
        bodies[key] = body
        return key

    contract = submission.contract
    record = Record(
        contract=contract.model_copy(update={"clauses": ()}),
        prime=submission.prime,
        options=submission.options,
        plan=submission.plan,
        files=tuple((file.name, keep(file.content)) for file in submission.files),
        caveats=submission.caveats,
    )
    subjects = [("clause", c.id, keep(c)) for c in contract.clauses]
    subjects += [("requirement", r.id, keep(r)) for r in submission.plan.requirements]
    record_hash = keep(record)
    async with transaction(pool) as connection:
        if (previous := submission.options.previous) and not await row(connection, "analyses.hold", id=previous):
            raise NotFound(f"Analysis {previous} has just been purged. Check the contract again without it.")
        created = await row(
            connection,
            "analyses.create",
            id=analysis_id,
            author=author,
            salt=salt,
            name_hash=keep(contract.name.encode()),
            record_hash=record_hash,
            as_of=submission.options.as_of,
            unread_pages=len(contract.unread_pages),
            absent_exhibits=len(submission.caveats.absent_exhibits),
            previous=submission.options.previous,
            another_contract=submission.caveats.another_contract,
            key=idempotency_key,
            request_hash=_request_hash(salt, submission) if idempotency_key else "",
        )
        if not created:
            return await _repeated(connection, submission, author, idempotency_key)
        await wording.save_new(connection, analysis_id, bodies)
        items = [(*subject, str(uuid.uuid4())) for subject in subjects]
        await rows(connection, "analyses.add_items", id=analysis_id, items=Jsonb(items))
        request = events.event("request", actor=author, record=record_hash, items=len(items), previous=previous)
        stated = await save_facts(connection, analysis_id, salt, submission.facts)
        await events.append(connection, analysis_id, request, *stated)
        if prepare:
            await prepare(connection, analysis_id, salt)
        await rows(connection, "jobs.dispatch")
    if len(items) >= _LARGE:
        await rows(pool, "analyses.analyze")
    return analysis_id


def _request_hash(salt: bytes, submission: Submission) -> str:
    return wording.address(salt, (submission.contract, submission.prime, submission.options))[0]


async def _repeated(connection: Connection, submission: Submission, author: str, key: str | None) -> str:
    (first,) = await rows(connection, "analyses.by_key", author=author, key=key)
    if first["request_hash"] != _request_hash(first["salt"], submission):
        raise Conflict("This Idempotency-Key was already used with other content. Send a new key.")
    return str(first["id"])


async def get(database: Pool | Connection, analysis_id: str) -> Analysis:
    found = await row(database, "analyses.get", id=analysis_id) if analysis_id.isalnum() else None
    if not found:
        raise NotFound(f"There is no analysis {analysis_id!r}. `clausegraph analyses` lists them.")
    return Analysis(**{**found, "record": Record.model_validate_json(found["record"])})


async def contract(database: Pool | Connection, analysis: Analysis) -> Contract:
    """The contract with its clauses."""
    found = await rows(database, "analyses.clauses", id=analysis.id)
    if not found:
        await get(database, analysis.id)  # raises if it has been purged since it was read
    clauses = tuple(Clause.model_validate_json(entry["body"]) for entry in found)
    return analysis.record.contract.model_copy(update={"clauses": clauses})


async def source_files(database: Pool | Connection, analysis: Analysis) -> list[SourceFile]:
    bodies = await wording.load(database, analysis.id, (key for _, key in analysis.record.files))
    return [SourceFile(name=name, content=bodies[key]) for name, key in analysis.record.files]


async def successor(database: Pool | Connection, analysis_id: str) -> str | None:
    """The later draft or re-check that takes this analysis's place."""
    found = await row(database, "analyses.successor", id=analysis_id)
    return str(found["successor"]) if found else None


async def facts(database: Pool | Connection, analysis: Analysis) -> dict[str, Fact]:
    """What is known of the contract. A stated fact outranks one read from it."""
    stated = [Fact.model_validate_json(r["body"]) for r in await rows(database, "analyses.facts", id=analysis.id)]
    return {fact.key: fact for fact in (*analysis.record.plan.facts, *stated)}


async def setting(database: Pool | Connection, analysis: Analysis) -> Setting:
    record = analysis.record
    return Setting.of(record.contract, record.options, record.plan, await facts(database, analysis))


async def save_facts(connection: Connection, analysis_id: str, salt: bytes, new: Iterable[Fact]) -> list[events.Event]:
    """Store the facts, and return the events for the caller to log."""
    logged = []
    for fact in new:
        key = await wording.save(connection, analysis_id, salt, fact)
        await rows(connection, "analyses.add_fact", id=analysis_id, key=fact.key, hash=key)
        logged.append(events.event("fact", actor=fact.source, fact=fact.key, value=key))
    return logged


async def answer(pool: Pool, analysis: Analysis, answers: Sequence[Fact]) -> None:
    """Store the answers and queue the threads that waited for them. The same answer twice changes nothing."""
    async with transaction(pool) as connection:
        await events.lock(connection, analysis.id)
        known = await facts(connection, analysis)
        for fact in answers:
            if fact.key in known and known[fact.key].value != fact.value:
                raise Conflict(
                    f"{fact.key} is already {known[fact.key].value} in this analysis, and results rest on it. "
                    f"Check the contract again with --fact {fact.key}={fact.value}."
                )
        new = [fact for fact in answers if fact.key not in known]
        await events.append(connection, analysis.id, *await save_facts(connection, analysis.id, analysis.salt, new))
        await rows(connection, "jobs.wake", analysis_id=analysis.id)
