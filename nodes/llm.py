"""Ask the model about what the rules left open."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NoReturn

from langgraph.types import interrupt

from clausegraph.domain.claim import Consultation, Passage
from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Hit
from clausegraph.domain.result import Finding, Result
from clausegraph.domain.ticket import TicketKind
from clausegraph.guards import dossier
from clausegraph.guards.flags import addresses_model, flags
from clausegraph.store import wording
from clausegraph.store.database import Pool
from nodes.consultation import Conversation
from nodes.context import Context
from nodes.memory import History, clauses_of, history
from nodes.sanitize import redactor
from nodes.state import Pause, State, Update
from nodes.turns import Declined, Outage
from tickets import book


async def llm(state: State, context: Context) -> Update:
    result = await context.recall(state["result"], Result)
    if result.settled:
        return {"note": "settled by the rules"}
    recalled = await history(state, context, result)
    if recalled.groups:
        result = result.model_copy(update={"precedents": recalled.precedents})
    update: Update = {"note": "no model is set"}
    if context.services.settings.model and result.verdict != "undetermined":
        update = {"note": "the rules gave a verdict"}
    elif context.services.settings.model:
        try:
            update = await _ask(state, context, result, recalled)
        except Declined as declined:
            result = result.adding(Finding(code="model.not_asked", kind="note", message=str(declined)))
            update = {"note": "went on without the model"}
    elif not recalled.groups:
        return update
    return {**update, "result": context.keep(result)}


async def _ask(state: State, context: Context, result: Result, recalled: History) -> Update:
    """Raises `Declined` if the item must go to a person without the model's help."""
    clauses = await clauses_of(state, context, result)
    briefing = {"setting": _setting(state, context, clauses)}
    _check_fit(clauses, briefing["setting"])
    briefing["doubts"] = "\n".join(dict.fromkeys(f"{doubt.code} {doubt.citation or ''}" for doubt in result.doubts))
    briefing["history"] = recalled.for_model()
    if state.get("errors"):
        briefing["errors"] = "\n".join(e.message for e in await context.recall(state["errors"], tuple[Finding, ...]))
    await _heed_ticket(context)
    on = await context.shelf.consult(partial(dossier.date_of, context.setting.scope))
    passages = await _passages(state, context, result, clauses, on)
    try:
        consultation = await Conversation(state, context, await redactor(context), passages, on).run(briefing)
    except Outage as outage:
        _wait(await context.once("model outage", partial(book.join, *_about(context), str(outage))))
    return {"claim": context.keep(consultation), "note": f"asked the model (attempt {consultation.attempt})"}


async def _heed_ticket(context: Context) -> None:
    ticket = await context.once("model ticket", partial(book.latest_joined, *_about(context)))
    if ticket and ticket.status == "open":
        _wait(ticket.id)
    if ticket and ticket.remedy == "skip":
        raise Declined(f"The model was not asked: ticket {ticket.id} was resolved by going on without it.")


def _about(context: Context) -> tuple[Pool, str, TicketKind, str]:
    return context.services.pool, context.analysis.id, "model", context.services.settings.model or ""


def _wait(ticket_id: str) -> NoReturn:
    """The node runs again from its top once the ticket is resolved. The loop uses up the resumes of earlier waits."""
    while True:
        interrupt(Pause(status="blocked", tickets=[ticket_id]))


def _check_fit(clauses: Sequence[Clause], setting: str) -> None:
    if not clauses:
        raise Declined("The model was not asked: no clause comes near this term.")
    if any(map(flags, clauses)) or any(addresses_model(line.partition(": ")[2]) for line in setting.splitlines()):
        raise Declined("The model was not asked: the wording is hidden or speaks to a model.")
    # Cut short, a clause could lose the very exception that spoils it.
    if sum(len(clause.lead_in + clause.text) for clause in clauses) > dossier.FOR_CONTRACT:
        raise Declined(f"The model was not asked: the wording is longer than {dossier.FOR_CONTRACT:,} characters.")


def _setting(state: State, context: Context, clauses: Sequence[Clause]) -> str:
    subject, setting = context.subject(state), context.setting
    lines = [] if isinstance(subject, Clause) else [f"The required term: {subject.title} ({subject.citation})"]
    for number, clause in enumerate(clauses, 1):
        around = {"is headed": clause.heading, "continues the lead-in": clause.lead_in}
        lines += [f"C{number} {how}: {' '.join(words.split())}" for how, words in around.items() if words]
    said = " ".join(f"{clause.lead_in} {clause.text}" for clause in clauses).casefold()
    for party in setting.glossary.parties:
        lines += [f"The {party.role} is called: {n}" for n in party.names if party.role and n.casefold() in said]
    lines += [f"Stated {fact.key}: {fact.value}" for fact in setting.facts.values()]
    return "\n".join(lines)


async def _passages(
    state: State, context: Context, result: Result, clauses: Sequence[Clause], on: date | None
) -> list[Passage]:
    if "claim" in state:
        return list((await context.recall(state["claim"], Consultation)).passages)
    hits = await context.recall(state["hits"], tuple[Hit, ...]) if "hits" in state else ()
    found = await context.shelf.consult(partial(dossier.paragraphs, result.evidence, hits))
    shown = dossier.contract_passages((wording.address(context.analysis.salt, clause)[0], clause) for clause in clauses)
    return dossier.with_regulations(shown, found, context.shelf.library, on)
