"""Flag text that is hidden or addresses a model. Masking waits until text leaves: see `redactor`."""

from clausegraph.domain.contract import Clause
from clausegraph.guards.flags import flags
from nodes.state import State, Update
from runtime.context import Context


async def sanitize(state: State, context: Context) -> Update:
    subject = context.subject(state)
    if not (isinstance(subject, Clause) and (found := flags(subject))):
        return {"note": "nothing to flag"}
    return {"flags": context.keep(found), "note": f"flagged {', '.join(finding.code for finding in found)}"}
