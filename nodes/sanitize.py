"""Flag text that is hidden or addresses a model, and mask what may not leave."""

import asyncio
from functools import partial

from clausegraph.domain.contract import Clause
from clausegraph.guards.flags import flags
from clausegraph.guards.redaction import Redactor
from nodes.context import Context
from nodes.state import State, Update


async def sanitize(state: State, context: Context) -> Update:
    subject = context.subject(state)
    if not (isinstance(subject, Clause) and (found := flags(subject))):
        return {"note": "nothing to flag"}
    return {"flags": context.keep(found), "note": f"flagged {', '.join(finding.code for finding in found)}"}


async def redactor(context: Context) -> Redactor:
    """The analysis's masks. Text is masked as it leaves, so a clause that goes nowhere costs nothing."""
    return await context.services.recent((context.analysis.id, "redactor"), partial(_redactor, context))


async def _redactor(context: Context) -> Redactor:
    masks = Redactor(context.analysis.salt)
    clauses = (await context.contract()).clauses
    await asyncio.to_thread(masks.learn, [f"{clause.heading or ''}\n{clause.text}" for clause in clauses])
    return masks
