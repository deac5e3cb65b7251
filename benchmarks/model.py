"""What the model's nodes cost: python -m benchmarks.model

With a model that takes a second to answer, 200 open clauses should take at most 1.5 times what the
concurrency limit allows. With no model, the four nodes should cost next to nothing.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from clausegraph.store import analyses
from clausegraph.store.writer import Writer
from nodes.context import Context, Thread
from nodes.llm import llm
from nodes.memory import memory
from nodes.retrieve import retrieve
from nodes.sanitize import sanitize
from nodes.verify import verify
from tests.support.ferry import OPEN, SETTLED, check, running
from tests.support.model import model_server, quoting

CLAUSES = 200
PADDING = " The parties will share the cost of any notice, and each will keep a copy of it with its own files." * 4


async def with_a_slow_model(**where):
    with model_server(quoting("non_compliant"), delay=1) as server:
        async with running(server, **where) as services:
            started, cpu = time.monotonic(), time.process_time()
            found = await check(services, *({"heading": f"Item {n}", "text": OPEN} for n in range(CLAUSES)))
            seconds, cpu = time.monotonic() - started, time.process_time() - cpu
    ideal = CLAUSES / services.settings.model_concurrency
    print(
        f"{CLAUSES} open clauses, {len(server.chats)} calls, at most {server.most_in_flight} in flight, "
        f"{sum(item.status == 'verified' for item in found)} verified: {seconds:.1f} s, "
        f"{seconds / ideal:.2f} times the limit's {ideal:.0f} s (target 1.5). "
        f"The first call came after {server.log[0]['at'] - started:.1f} s; CPU {cpu:.1f} s"
    )
    return seconds <= 1.5 * ideal


async def with_no_model(**where):
    """The nodes are called directly, on a database that has a history for the clauses' section."""
    async with running(**where) as services:
        found = await check(services, *[SETTLED + PADDING] * 100)
        analysis = await analyses.get(services.pool, found[0].analysis_id)
        threads = {i.position: Thread(i.thread_id, i.position, i.subject, i.status, True, None, None) for i in found}
        setting = await analyses.setting(services.pool, analysis)
        context = Context(services, analysis, setting, threads, Writer(services.pool))
        states = [{"position": item.position, "result": context.keep(item.result)} for item in found]
        states = [state | await retrieve(state, context) for state in states] * 20
        started = time.process_time()
        for state in states:
            for node in (sanitize, memory, llm, verify):
                await node(state, context)
        each = (time.process_time() - started) / len(states) * 1000
    print(f"No model, a settled clause of {len(SETTLED + PADDING)} characters: {each:.3f} ms of CPU in the four nodes")


async def main():
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o711)
        where = {"home": Path(home), "database_url": None, "ecfr_url": "http://127.0.0.1:1"}
        within_target = await with_a_slow_model(**where)
        await with_no_model(**where, model=None)
    return 0 if within_target else 1


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
