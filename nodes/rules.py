"""Run the general checks and the rule packs. No model is involved."""

from functools import partial

from langgraph.types import interrupt

from clausegraph.analysis.requirements import check_requirement
from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Hit
from clausegraph.domain.result import Finding, Result
from clausegraph.playbooks.outcomes import displaced
from clausegraph.rules.clauses import check_clause
from nodes.state import Pause, State, Update
from runtime.context import Context


async def rules(state: State, context: Context) -> Update:
    result = displaced(await _check(state, context), context.setting.playbooks)
    if "flags" in state:
        result = result.adding(*await context.recall(state["flags"], tuple[Finding, ...]))
    key = context.conclude(result)
    # The answer arrives with a new job, which runs this node again from the top.
    while result.question and result.question.fact not in context.setting.facts:
        interrupt(Pause(status="needs_fact", fact=result.question.fact, result=key))
    is_position = getattr(context.subject(state), "position_hash", "")  # `verify` gives it its verdict's name
    return {"result": key, "note": "compared with the playbook" if is_position else result.verdict}


async def _check(state: State, context: Context) -> Result:
    subject, setting, packs = context.subject(state), context.setting, context.services.packs
    index = await context.index()
    if isinstance(subject, Clause):
        hits = await context.recall(state["hits"], tuple[Hit, ...]) if "hits" in state else ()
        return await context.loader.consult(partial(check_clause, subject, hits, index, setting, packs=packs))
    return await context.loader.consult(partial(check_requirement, subject, index, setting, packs=packs))
