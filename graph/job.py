"""One job: take each of its threads as far as it can go, and record where it stopped."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import psycopg
from langchain_core.runnables import RunnableConfig
from langgraph.types import Command

from checkpoints.saver import GatheringSaver
from clausegraph.domain.result import Finding, Result
from clausegraph.store import events
from clausegraph.store.database import rows
from clausegraph.store.writer import Superseded, Writer
from graph.build import Node, build
from nodes.state import State, Update
from runtime.context import Context, Thread
from runtime.services import Services
from tickets import ticket_store

logger = logging.getLogger(__name__)

ATTEMPTS = 3
# Not the thread's fault: the job ends, and a later one goes on from the last checkpoint.
_TRANSIENT = (psycopg.OperationalError, Superseded)


async def run_job(services: Services, analysis_id: str, job_id: int) -> None:
    found = await rows(services.pool, "jobs.items", job_id=job_id)
    if not found:
        return
    writer = Writer(services.pool, analysis_id, job_id)
    try:
        job = _Job(await Context.load(services, analysis_id, found, writer))
        outcomes = await asyncio.gather(*map(job.run, job.context.threads.values()), return_exceptions=True)
        if failure := next(filter(None, outcomes), None):
            raise failure
    except _TRANSIENT:
        raise
    except Exception as error:
        # Left alone, a job that cannot even load or commit would be queued again for ever.
        writer = Writer(services.pool, analysis_id, job_id)
        ticket = await _crash_ticket(services, analysis_id, error)
        for entry in found:
            writer.add("stops", {"position": entry["position"], "status": "blocked", "tickets": [ticket]})
        await writer.commit()


class _Job:
    def __init__(self, context: Context) -> None:
        self.context = context
        unstarted = (thread.id for thread in context.threads.values() if not thread.started)
        saver = GatheringSaver(context.services.pool, context.writer, unstarted)
        self._graph = build(self._bind).compile(checkpointer=saver)

    def _bind(self, node: Node) -> Callable[[State], Awaitable[Update]]:
        observe = self.context.services.on_node

        async def run(state: State) -> Update:
            started = time.perf_counter()
            try:
                return await node(state, self.context)
            finally:
                if observe:
                    observe(node.__name__, state, time.perf_counter() - started)

        return run

    async def run(self, thread: Thread) -> None:
        config: RunnableConfig = {"configurable": {"thread_id": thread.id}}
        for attempt in range(1, ATTEMPTS + 1):
            try:
                stop = await self._advance(thread, config)
                break
            except _TRANSIENT:
                raise
            except Exception as error:
                if self.context.writer.failure:
                    raise
                if attempt == ATTEMPTS:
                    stop = await self._give_up(thread, config, error)
        await self._record(thread, stop)

    async def _advance(self, thread: Thread, config: RunnableConfig) -> dict[str, Any]:
        """Start, continue or resume the thread, as its checkpoints call for. Return its pause or its final state."""
        given: State | Command[Any] | None = None
        if not await self._graph.checkpointer.aget_tuple(config):  # type: ignore[union-attr]
            given = State(analysis=self.context.analysis.id, position=thread.position)
            if thread.reopened_from and thread.result_hash:
                given.update({"reopened_from": thread.reopened_from, "result": thread.result_hash})
        elif pauses := (await self._graph.aget_state(config)).interrupts:
            given = Command(resume={pause.id: True for pause in pauses})
        end = await self._graph.ainvoke(given, config, durability="sync", version="v2")
        return dict(end.interrupts[0].value if end.interrupts else end.value)

    async def _give_up(self, thread: Thread, config: RunnableConfig, error: Exception) -> dict[str, Any]:
        """Wait on a ticket, unless ops already chose to go on: then a reviewer gets the item."""
        services, analysis_id = self.context.services, self.context.analysis.id
        earlier = await ticket_store.latest_joined(services.pool, analysis_id, "crash", _signature(error))
        if not earlier or earlier.remedy != "skip":
            return {"status": "blocked", "tickets": [await _crash_ticket(services, analysis_id, error, thread.id)]}
        doubt = Finding(code="check.failed", kind="doubt", message=f"The check failed on this item ({earlier.id}).")
        result = self.context.keep(Result(verdict="undetermined", basis=None, findings=(doubt,)))
        update = Update(result=result, errors="", note="skipped after a crash")
        await self._graph.aupdate_state(config, update, as_node="verify")
        return await self._advance(thread, config)

    async def _record(self, thread: Thread, stop: dict[str, Any]) -> None:
        entry = {name: stop.get(name) for name in ("status", "tickets", "fact")}
        if key := stop.get("result"):
            result = await self.context.recall(key, Result)
            entry |= {"result_hash": key, "verdict": result.verdict, "risk": result.risk}
        told: dict[str, Any] = {name: value for name, value in entry.items() if value is not None}
        writer = self.context.writer
        writer.add("events", events.event("outcome", thread.position, thread=thread.id, **told))
        writer.add("stops", {"position": thread.position, **told})
        await writer.commit()


async def _crash_ticket(services: Services, analysis_id: str, error: Exception, thread_id: str | None = None) -> str:
    signature = _signature(error)
    logger.error("A check failed: %s", signature, extra={"analysis_id": analysis_id, "thread_id": thread_id})
    cause = f"A check failed with {signature}. This is a fault in Clausegraph or in a pack."
    return await ticket_store.join(services.pool, analysis_id, "crash", signature, cause, attempts=ATTEMPTS)


def _signature(error: Exception) -> str:
    """The error's type and place. Its message may quote the contract, and ops must not read that."""
    frames = traceback.extract_tb(error.__traceback__)
    place = next((frame for frame in reversed(frames) if frame.filename.startswith(_OURS)), frames[-1])
    return f"{type(error).__name__} in {place.name} ({Path(place.filename).name}:{place.lineno})"


_OURS = tuple(f"{Path(__file__).parents[1] / package}/" for package in ("clausegraph", "nodes", "mcp_tools"))
