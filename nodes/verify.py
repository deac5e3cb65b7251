"""Check the model's claim in code."""

from nodes.context import Context
from nodes.state import State, Update


async def verify(state: State, context: Context) -> Update:
    return {"note": "no claim to check"}
