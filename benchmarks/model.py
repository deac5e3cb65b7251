"""What a model costs: python -m benchmarks.model [CONTRACT...]

For each contract, the calls and tokens of a reading of its first quarter, its first half and the whole, with regulation
text from the test corpus. With no model, the four nodes should cost next to nothing.
"""

import asyncio
import sys
import time
from pathlib import Path

from benchmarks.workload import bench
from clausegraph.contracts.read import load_file, read_contract
from clausegraph.domain.plan import Options
from clausegraph.store import analyses
from clausegraph.store.writer import Writer
from graph.drain import drain
from graph.intake import prepare, submit
from nodes.llm import llm
from nodes.memory import memory
from nodes.retrieve import retrieve
from nodes.sanitize import sanitize
from nodes.verify import verify
from runtime.context import Context, Thread
from tests.support.ferry import SETTLED, check, running
from tests.support.model import model_server, reader
from tickets import remedies, ticket_store

PADDING = " The parties will share the cost of any notice, and each will keep a copy of it with its own files." * 4


async def reading(path, **where):
    """A scripted model that finds all fine, so the count is of first requests. Text that is lacking is skipped."""
    contract = read_contract([load_file(path)])
    with model_server(reader()) as server:
        async with running(server, **where) as services:
            for share in (4, 2, 1):
                server.log.clear()
                clauses = contract.clauses[: len(contract.clauses) // share]
                submission = prepare(contract.model_copy(update={"clauses": clauses}), Options(), "b", services.packs)
                analysis = await submit(services, submission, "b")
                await drain(services, [analysis])
                while tickets := await ticket_store.listing(services.pool, status="open"):
                    await remedies.resolve(services.pool, services.regulations.part, tickets[0].id, "skip", "b")
                    await drain(services, [analysis])
                sent = sum(len(m["content"]) for request in server.chats for m in request.body["messages"])
                words = sum(len(clause.text.split()) for clause in clauses)
                print(f"1/{share} of {path.name}: {words:,} words, {len(server.chats)} calls, {sent // 4:,} tokens in")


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
    with bench() as rig:
        where = {**rig.settings, "database_url": rig.new_database()}
        for name in sys.argv[1:]:
            await reading(Path(name), **where)
        await with_no_model(**where, model=None)


if __name__ == "__main__":
    asyncio.run(main())
