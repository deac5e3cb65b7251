"""The whole workflow. Each clause and each required term is one thread of it."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph

from nodes.llm import llm
from nodes.memory import memory
from nodes.retrieve import retrieve
from nodes.review import review
from nodes.rules import rules
from nodes.sanitize import sanitize
from nodes.state import State, Update
from nodes.verify import verify
from runtime.context import Context

Node = Callable[[State, Context], Awaitable[Update]]


def build(bind: Callable[[Node], Any]) -> StateGraph[State]:
    """`bind` gives a node its context, and returns what LangGraph calls with the state alone."""
    graph = StateGraph(State)
    graph.add_sequence([(node.__name__, bind(node)) for node in (sanitize, retrieve, memory, rules, llm, verify)])
    graph.add_node("review", bind(review))
    graph.add_conditional_edges(START, _entry)
    graph.add_conditional_edges("verify", _after_verify)
    graph.add_edge("review", END)
    return graph


async def _entry(state: State) -> Literal["sanitize", "review"]:
    return "review" if "reopened_from" in state else "sanitize"


async def _after_verify(state: State) -> Literal["llm", "review"]:
    return "llm" if state.get("errors") else "review"
