"""The model's reading of a whole contract, which all the threads of an analysis share."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from psycopg.errors import ForeignKeyViolation

from clausegraph.analysis.requirements import check_requirement
from clausegraph.domain.base import by_key, canonical, sha256
from clausegraph.domain.claim import Turn
from clausegraph.errors import NotFound, Unavailable
from clausegraph.model.answers import Answer, read_answer
from clausegraph.model.passages import date_of, listing, with_regulations
from clausegraph.model.questions import questions
from clausegraph.model.requests import Planner, Request, prompt
from clausegraph.model.windows import windows
from clausegraph.rules.anchors import part_of
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.facts import ASSUMED
from clausegraph.rules.governing import find_governing, needed_parts
from clausegraph.store import analyses
from clausegraph.store.model_calls import Call, Origin
from clausegraph.store.writer import Superseded
from runtime.context import Context, redactor
from runtime.model.client import call, for_a_prompt, provenance
from tickets import ticket_store

_POLL = 0.5  # seconds between looks at a request that another job holds
_UNREADABLE = "The model twice gave an answer that could not be read. It may be too small for this work."


class Blocked(Exception):
    def __init__(self, *tickets: str) -> None:
        self.tickets = list(tickets)


async def requests_on(context: Context, topics: Iterable[str]) -> list[Request]:
    """The reading is the same in every job, so it waits for all the text that any part of it rests on."""
    if tickets := await context.once("model's text", partial(_require, context)):
        raise Blocked(*tickets)
    facts = canonical({key: fact.value for key, fact in context.setting.facts.items()})
    shared = partial(context.services.recent, (context.analysis.id, "reading", facts), partial(_plan, context))
    by_topic = await context.once("reading", shared)
    return list(dict.fromkeys(request for topic in topics for request in by_topic.get(topic, ())))


async def answer(context: Context, request: Request, attempt: int) -> Answer:
    found = await context.once((request, attempt), partial(_answer, context, request, attempt))
    if isinstance(found, Blocked):
        raise Blocked(*found.tickets)
    return found


async def _require(context: Context) -> list[str]:
    index, setting, packs = await context.index(), context.setting, context.services.packs
    parts = {part for requirement in context.analysis.record.plan.requirements for part in requirement.parts}
    parts |= {part for clause in index.clauses for part in needed_parts(clause, index, setting, packs)}
    return await context.loader.require({*parts, *map(part_of, setting.scope)})


async def _plan(context: Context) -> dict[str, list[Request]]:
    """For each clause, norm and open sentence, the requests that bear on it.

    The rules are run here again, since the threads that hold their results are spread over many jobs.
    """
    services, setting, record = context.services, context.setting, context.analysis.record
    index, masks = await context.index(), await redactor(context)
    packs, consult = services.packs, context.loader.consult
    # Facts that come later would change every request, and the whole contract would be paid for again.
    given = {*record.options.facts, *(fact.key for fact in record.plan.facts)}
    at_intake = setting.model_copy(update={"facts": {key: fact for key, fact in setting.facts.items() if key in given}})
    planner = Planner(
        index,
        await consult(partial(questions, record.plan.requirements, index, at_intake, packs)),
        {key: fact.value for key, fact in at_intake.facts.items() if fact.source != ASSUMED},
        masks,
        context.analysis.salt,
        context.loader.library,
        await consult(partial(date_of, setting.scope)),
        services.settings.model_questions,
    )
    for clause in index.clauses:
        for text in (clause.heading or "", clause.text):
            masks.mask(text)  # so that a value is masked everywhere, and not only after it is first seen
        hits = planner.hits[clause.id] = await consult(partial(find_governing, clause, index, setting, packs=packs))
        planner.ask_about(clause, await consult(partial(check_clause, clause, hits, index, setting, packs=packs)))
        await asyncio.sleep(0)
    for term in record.plan.requirements:
        planner.ask_about(term, await consult(partial(check_requirement, term, index, setting, packs=packs)))
        await asyncio.sleep(0)
    requests = [each for window in windows(index, services.settings.model_window) for each in planner.requests(window)]
    if services.on_reading and requests:
        services.on_reading(len(requests), sum(request.tokens for request in requests))
    return by_key((topic, request) for request in requests for topic in request.topics)


async def _answer(context: Context, request: Request, attempt: int) -> Answer | Blocked:
    """An outage is returned, so that the job's other threads do not each find it out."""
    try:
        first, text = await _ask(context, request)
        if first.look_up and (fuller := await _with_look_ups(context, request, first.look_up)):
            again, again_text = await _ask(context, fuller, is_extra=True)
            if not (again.gap or again.malformed):
                request, first, text = fuller, again, again_text
        if attempt == 1 or not first.errors:
            return first
        retry = request.adding(rejected=text, errors=request.masks.mask("\n".join(first.errors)))
        second, _ = await _ask(context, retry, is_extra=not first.malformed, is_retry=True)
        return first.mended_by(second)
    except Blocked as blocked:
        return blocked
    except ForeignKeyViolation:  # purged meanwhile
        raise Superseded from None


async def _with_look_ups(context: Context, request: Request, citations: Sequence[str]) -> Request | None:
    setting, library, passages = context.setting, context.loader.library, list(request.passages)
    on = await context.loader.consult(partial(date_of, setting.scope))
    for citation in citations:
        found = await context.services.regulations.look_up(citation, setting.as_of)
        passages = with_regulations(passages, for_a_prompt(found).passages, library, on, looked_up=True)
    fuller = request.adding(regulations=listing(passage for passage in passages if passage.is_regulation))
    return replace(fuller, passages=tuple(passages)) if len(passages) > len(request.passages) else None


async def _ask(
    context: Context, request: Request, is_extra: bool = False, is_retry: bool = False
) -> tuple[Answer, str]:
    """The answer and its text. An extra request follows one that was answered, so without it nothing goes unread."""
    services, masks = context.services, request.masks

    def read(turn: Turn) -> Answer:
        text, made = masks.adopt(turn.text, turn.masked), provenance(services, request.task, turn)
        found = Answer(gap=turn.gap) if turn.gap else read_answer(text, request, made)
        return replace(found, gap=_UNREADABLE) if is_retry and found.malformed else found

    if context.writer.job_id is None:  # a trial stores nothing
        turn = await call(services, request.task, request.material)
        return read(turn), turn.text
    unmasked = [prompt(request.task), {name: masks.unmask(text) for name, text in request.material.items()}]
    stored = Call(services.pool, context.analysis, services.settings.model or "", unmasked, context.writer.job_id)
    while not (found := await stored.find()).turn:
        if found.is_held or (spent := await stored.hold(request.tokens)) is None:
            await asyncio.sleep(_POLL)
            continue
        try:
            turn, origin = await _obtain(context, request, stored, spent)
        except Exception:
            await stored.release()
            raise
        turn = turn.model_copy(update={"masked": turn.masked or masks.values_in(turn.text)})
        given = read(turn)
        await stored.save(turn, origin, "" if is_extra else given.gap, sha256(prompt(request.task)))
        if services.on_answer and not is_extra:
            services.on_answer(bool(given.errors), given.gap, is_retry)
    return read(found.turn), masks.adopt(found.turn.text, found.turn.masked)


async def _obtain(context: Context, request: Request, stored: Call, spent: int) -> tuple[Turn, Origin]:
    services, budget = context.services, context.services.settings.model_budget
    if earlier := await _in_last_draft(stored):
        return earlier, "reused"
    pool, analysis_id = services.pool, context.analysis.id
    joined = partial(ticket_store.latest_joined, pool, analysis_id, "model", stored.model)
    ticket = await context.once("model ticket", joined)
    if ticket and ticket.status == "open":
        raise Blocked(ticket.id)
    if ticket and ticket.remedy == "skip":
        return Turn(gap=f"Ticket {ticket.id} was resolved by going on without the model."), "withheld"
    if spent > budget:
        return Turn(gap=f"The budget of {budget:,} tokens was reached. Raise CLAUSEGRAPH_MODEL_BUDGET."), "withheld"
    try:
        return await call(services, request.task, request.material), "sent"
    except Unavailable as outage:
        join = partial(ticket_store.join, pool, analysis_id, "model", stored.model, str(outage))
        raise Blocked(await context.once("model outage", join)) from None


async def _in_last_draft(stored: Call) -> Turn | None:
    try:
        previous = stored.analysis.previous and await analyses.get(stored.pool, stored.analysis.previous)
    except NotFound:  # purged meanwhile
        return None
    found = await replace(stored, analysis=previous).find() if previous else None
    return found.turn if found and found.turn and not (found.gap or found.turn.gap) else None
