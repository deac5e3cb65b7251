"""Check the model's claims in code, and weigh them against what the rules found."""

from clausegraph.domain.claim import Consultation
from clausegraph.domain.plan import Requirement
from clausegraph.domain.result import Finding, Result
from clausegraph.guards.flags import flags
from clausegraph.model import judgement
from clausegraph.playbooks.outcomes import restated
from clausegraph.playbooks.positions import Inquiry
from nodes.llm import matter_of
from nodes.memory import clauses_of
from nodes.state import State, Update
from runtime.context import Context


async def verify(state: State, context: Context) -> Update:
    rules = result = await context.recall(state["result"], Result)
    update = Update(note="no claim to check")
    if "claim" in state:
        consultation = await context.recall(state["claim"], Consultation)
        errors = judgement.errors(consultation.remarks)
        failed = sorted({error.code for error in errors} | ({"model.malformed"} if consultation.malformed else set()))
        step = {"key": str(consultation.attempt), "consultation": state["claim"]}
        if consultation.remarks or failed:
            context.log("check", state, **step, failed=failed)
        note = f"failed {', '.join(failed)}" if failed else "passed"
        if (errors or consultation.flawed) and not state.get("errors"):
            return {"errors": context.keep(tuple(errors)), "note": f"{note}; the model is to mend its answer"}
        matter = await matter_of(state, context, rules)
        result = judgement.judge(matter, consultation, context.services.settings.sign_off)
        if errors and consultation.claim:
            claimed = consultation.claim.verdict
            context.log("override", state, **step, claimed=claimed, verdict=result.verdict, why=failed)
        update = Update(errors="", note=note)
    subject = context.subject(state)
    if isinstance(subject, Requirement) and (found := await _flagged(state, context, result)):
        result, update["note"] = result.adding(*found), "rests on flagged wording"
    if isinstance(subject, Requirement) and subject.position_hash:
        result = restated(result, Inquiry(subject, await context.index(), context.setting, context.services.packs))
    return update if result is rules else {**update, "result": context.conclude(result)}


async def _flagged(state: State, context: Context, result: Result) -> list[Finding]:
    """Hidden words must not meet a required term."""
    clauses = await clauses_of(state, context, result) if result.verdict not in ("missing", "not_applicable") else []
    return [flag.model_copy(update={"clause_id": clause.id}) for clause in clauses for flag in flags(clause)]
