"""Check the model's claim in code. A result can only become stricter here than the claim would have it."""

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.claim import Consultation
from clausegraph.domain.plan import Requirement
from clausegraph.domain.regulation import Absence
from clausegraph.domain.result import Finding, Result
from clausegraph.guards import judgement
from clausegraph.guards.flags import flags
from nodes.context import Context
from nodes.memory import clauses_of
from nodes.state import State, Update


async def verify(state: State, context: Context) -> Update:
    if "claim" in state:
        return await _judge(state, context)
    if isinstance(context.subject(state), Requirement):
        result = await context.recall(state["result"], Result)
        if found := await _flagged(state, context, result):
            return {"result": context.conclude(result.adding(*found)), "note": "rests on flagged wording"}
    return {"note": "no claim to check"}


async def _judge(state: State, context: Context) -> Update:
    rules = await context.recall(state["result"], Result)
    consultation = await context.recall(state["claim"], Consultation)
    errors = judgement.errors(consultation, rules)
    failed = sorted({error.code for error in errors})
    step = {"key": str(consultation.attempt), "consultation": state["claim"]}
    context.log("check", state, **step, failed=failed)
    if errors and not state.get("errors"):
        return {"errors": context.keep(tuple(errors)), "note": f"failed {', '.join(failed)}; asking again"}
    unread = await context.shelf.consult(lambda library: _unread(context.setting.scope, library))
    key = context.conclude(judgement.judge(consultation, rules, context.services.settings.sign_off, unread))
    result, claim = await context.recall(key, Result), consultation.claim
    if claim and claim.verdict != result.verdict:
        why = sorted({doubt.code for doubt in result.doubts})
        context.log("override", state, **step, claimed=claim.verdict, verdict=result.verdict, why=why)
    return {"result": key, "errors": "", "note": f"failed {', '.join(failed)}" if failed else "passed"}


async def _flagged(state: State, context: Context, result: Result) -> list[Finding]:
    """Hidden words must not meet a required term."""
    clauses = await clauses_of(state, context, result) if result.verdict not in ("missing", "not_applicable") else []
    return [flag.model_copy(update={"clause_id": clause.id}) for clause in clauses for flag in flags(clause)]


def _unread(scope: tuple[str, ...], library: Library) -> list[str]:
    parts = dict.fromkeys(parse_citation(citation).part_name for citation in scope)
    return [part for part in parts if isinstance(text := library.part(part), Absence) and text.reason != "not_found"]
