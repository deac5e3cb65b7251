"""The entry points that `langgraph.json` names.

Studio runs the product's own nodes on a dry run, whose checkpoints stay in memory. It reads real
threads from Postgres and can write nothing to them, so it can neither decide nor disturb one.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from typing import Any, NotRequired

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.memory import InMemorySaver, PersistentDict
from langgraph.graph import StateGraph
from psycopg.errors import ForeignKeyViolation
from pydantic import BaseModel, Field
from pydantic_core import from_json, to_jsonable_python

from checkpoints.saver import GatheringSaver
from clausegraph.contracts.read import clause_list
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Options
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.errors import Conflict, Unavailable
from clausegraph.settings import load_settings
from clausegraph.store import analyses, items, wording
from clausegraph.store.analyses import Analysis, Record
from clausegraph.store.database import Pool
from clausegraph.store.writer import Writer
from graph.build import Node, build
from graph.intake import prepare
from graph.services import open_services
from nodes.state import State
from runtime.context import Context, Thread
from runtime.loader import RegulationLoader
from runtime.services import Services

_ADDRESSES = ("flags", "hits", "result", "claim", "errors")  # the keys of the state that hold a hash
_READ_ONLY = "Studio only reads a real thread. Decide it in the dashboard, or run its text as a dry run."

# The server runs more than one event loop, and connections belong to the loop that made them.
_services: dict[asyncio.AbstractEventLoop, Services] = {}
_dry_runs: dict[str, Context] = {}
_AUTHOR = "studio"


class DryRun(BaseModel):
    text: str = Field(description="The clause")
    title: str | None = Field(None, description="Its heading")
    as_of: date | None = Field(None, description="Default: the eCFR's latest date")
    scope: list[str] | None = Field(None, description="Such as 45 CFR 164. Default: what the clause cites")
    packs: list[str] | None = Field(None, description="Packs to apply, called for or not")
    offline: bool | None = Field(None, description="Use only the mirror")


async def _dry_run_context(services: Services, given: DryRun) -> Context:
    contract = clause_list([{"heading": given.title or "", "text": given.text}], "dry run")
    options = Options(**given.model_dump(exclude={"text", "title"}, exclude_none=True))
    plan = prepare(contract, options, _AUTHOR, services.packs).plan
    record = Record(contract=contract, options=options, plan=plan)
    analysis = Analysis(f"studio{secrets.token_hex(4)}", datetime.now(UTC), secrets.token_bytes(32), None, record)
    thread = Thread(analysis.id, 0, contract.clauses[0], "running", started=False, reopened_from=None, result_hash=None)
    setting = await analyses.setting(services.pool, analysis)
    context = _Context(services, analysis, setting, {0: thread}, _Discarding(services.pool))
    context.loader = _Loader(services, analysis)
    return context


class _Context(Context):
    async def contract(self) -> Contract:
        return self.analysis.record.contract


class _Discarding(Writer):
    async def commit(self) -> None:
        """What the nodes keep stays in the context's memory."""


class _Loader(RegulationLoader):
    async def _require(self, part: str) -> None:
        """An outage opens no ticket. The rules see that the text is absent, and say so."""
        self.library.add(await self._fetch(part))

    async def _fetch(self, part: str) -> Copy | Absence:
        return await self._services.regulations.part(part, self._options.as_of, self._options.offline)


class Shown(State):
    detail: NotRequired[dict[str, Any]]  # what the hashes stand for


class _Given(Shown):
    """A node is given the fields of the `DryRun` too."""

    text: NotRequired[str]
    title: NotRequired[Any]
    as_of: NotRequired[Any]
    scope: NotRequired[Any]
    packs: NotRequired[Any]
    offline: NotRequired[Any]


def studio_graph() -> StateGraph[Shown, None, DryRun]:
    """The product's graph, with a plain input and a readable state."""
    product = build(_bind)
    graph = StateGraph(Shown, input_schema=DryRun)
    for name, node in product.nodes.items():
        graph.add_node(name, node.runnable, input_schema=_Given)
    for start, end in product.edges:
        graph.add_edge(start, end)
    for start, branches in product.branches.items():
        for branch in branches.values():
            graph.add_conditional_edges(start, branch.path, branch.ends)
    return graph


def _bind(node: Node) -> Callable[[_Given], Awaitable[dict[str, Any]]]:
    async def run(state: _Given) -> dict[str, Any]:
        fresh: dict[str, Any] = {}
        if node.__name__ == "sanitize":
            if "result" in state:
                raise Conflict("This thread has run already. Start a new thread for each clause.")
            context = await _dry_run_context(_services[asyncio.get_running_loop()], DryRun.model_validate(state))
            _dry_runs[context.analysis.id] = context
            fresh = {"analysis": context.analysis.id, "position": 0}
            state = _Given(analysis=context.analysis.id, position=0)
        if state["analysis"] not in _dry_runs:
            raise Conflict(_READ_ONLY)
        context = _dry_runs[state["analysis"]]
        try:
            update: dict[str, Any] = dict(await node(state, context))
        except ForeignKeyViolation:  # the node tried to join a ticket
            raise Unavailable("The model cannot be used now, and a dry run waits on no ticket.") from None
        detail = {key: await context.recall(update[key], object) for key in _ADDRESSES if update.get(key)}
        detail = state.get("detail", {"subject": context.subject(state)}) | detail
        return {**fresh, **update, "detail": to_jsonable_python(detail)}

    return run


@asynccontextmanager
async def checkpointer() -> AsyncIterator["StudioSaver"]:
    # The server pickles its threads, wording and all, every ten seconds and when it stops. No setting prevents it:
    # the CLI drops `disable_persistence` and overwrites the variable, which would not cover the stop anyway.
    PersistentDict.sync = lambda self: None  # type: ignore[method-assign]
    async with open_services(load_settings()) as services:
        _services[asyncio.get_running_loop()] = services
        yield StudioSaver(services.pool)


_memory = InMemorySaver()  # shared by the loops


class StudioSaver(InMemorySaver):
    def __init__(self, pool: Pool) -> None:
        super().__init__()
        self.storage, self.writes, self.blobs = _memory.storage, _memory.writes, _memory.blobs
        self._pool = pool
        self._real = GatheringSaver(pool)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        real = await self._real.aget_tuple(_named(config))
        return await self._spelled_out(real) if real else await super().aget_tuple(config)

    async def alist(self, config: RunnableConfig | None, **limits: Any) -> AsyncIterator[CheckpointTuple]:
        real = [found async for found in self._real.alist(_named(config), **limits)] if config else []
        for found in real:
            yield await self._spelled_out(found)
        async for found in super().alist(config, **limits):
            yield found

    async def aput(self, config: RunnableConfig, *arguments: Any, **named: Any) -> RunnableConfig:
        await self._refuse_real(config)
        return await super().aput(config, *arguments, **named)

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        await self._refuse_real(config)
        await super().aput_writes(config, writes, task_id, task_path)

    async def _refuse_real(self, config: RunnableConfig) -> None:
        if await self._real.aget_tuple({"configurable": {"thread_id": str(config["configurable"]["thread_id"])}}):
            raise Conflict(_READ_ONLY)

    async def _spelled_out(self, found: CheckpointTuple) -> CheckpointTuple:
        state: dict[str, Any] = found.checkpoint["channel_values"]
        if "analysis" in state:
            keys = {key: state[key] for key in _ADDRESSES if state.get(key)}
            bodies = await wording.load(self._pool, state["analysis"], keys.values())
            (item,) = await items.of_analysis(self._pool, state["analysis"], state["position"], state["position"])
            kept = {key: from_json(bodies[address]) for key, address in keys.items()}
            state["detail"] = {"subject": to_jsonable_python(item.subject), **kept}
        return found


def _named(config: RunnableConfig) -> RunnableConfig:
    """The server may give a thread's id as a UUID, where the tables hold text."""
    place = config["configurable"]
    return {"configurable": {**place, "thread_id": str(place["thread_id"])}}
