"""Ask the model about what the rules left open."""

from nodes.context import Context
from nodes.state import State, Update


async def llm(state: State, context: Context) -> Update:
    return {"note": "no model is set"}
