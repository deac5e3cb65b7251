"""Recall earlier decisions on like clauses."""

from nodes.context import Context
from nodes.state import State, Update


async def memory(state: State, context: Context) -> Update:
    return {"note": "nothing to recall"}
