import asyncio
import json

import pytest

from clausegraph.contracts.read import clause_list, read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options
from clausegraph.domain.review import Actor
from clausegraph.errors import Conflict, NotFound
from clausegraph.store import items
from clausegraph.store.audit import verify
from clausegraph.store.purge import purge
from graph.drain import drain
from graph.intake import prepare, submit
from graph.report import load_report
from tests.support import deciding
from tests.support.lighthouse import ADMIN, AS_OF, FINE, GARBLED, PART, checked, query, stock_mirror, submitted

pytestmark = pytest.mark.anyio

MARKER = "zanzibar"


@pytest.fixture(autouse=True)
async def _stocked(services):
    await stock_mirror(services.pool)


async def holders(pool):
    """The tables, and the planner's statistics, in which the marker stands as text or as bytes."""
    tables = await query(pool, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    search = "SELECT 1 FROM {} t WHERE t::text ~* %s LIMIT 1"
    pattern = f"{MARKER}|{MARKER.encode().hex()}"
    return {name for (name,) in [*tables, ("pg_stats",)] if await query(pool, search.format(name), pattern)}


async def test_no_word_of_a_purged_contract_is_left_and_the_chain_still_verifies(services):
    pool = services.pool
    text = f"1. {GARBLED} This covers the {MARKER} light.\n\n2. North{MARKER} Light. {FINE}"
    files = [SourceFile(name=f"{MARKER}.txt", content=text.encode())]
    options = Options(scope=(PART,), as_of=AS_OF, offline=True)
    doomed = await submit(services, prepare(read_contract(files), options, "me", services.packs, files=files), "me")
    await drain(services)
    await deciding.act(pool, doomed, "1", "approve", ADMIN, f"We trust {MARKER}.")
    await deciding.act(pool, doomed, "2", "reopen", ADMIN, f"We doubt {MARKER}.")
    await drain(services)
    other = await checked(services, f"{GARBLED} This covers the harbor light.")
    untouched = await load_report(pool, other)
    await query(pool, "ANALYZE")
    assert "wording" in await holders(pool)

    await purge(pool, doomed, ADMIN)

    assert await holders(pool) == set()
    assert await query(pool, "SELECT DISTINCT thread_id FROM checkpoints") == [(untouched.clauses[0].thread_id,)]
    ((last,),) = await query(pool, "SELECT body FROM events WHERE chain = %s ORDER BY seq DESC LIMIT 1", doomed)
    assert json.loads(last).items() >= {"kind": "purge", "actor": "admin"}.items()
    assert (await verify(pool)).intact
    assert await load_report(pool, other) == untouched
    with pytest.raises(NotFound):
        await purge(pool, doomed, ADMIN)


async def test_other_drafts_are_named_and_go_only_when_asked(services):
    first = await checked(services, FINE)
    second = await checked(services, FINE, previous=first)
    third = await checked(services, FINE, previous=second)
    purged = await purge(services.pool, third, ADMIN)
    assert (purged.erased, purged.spared) == ((third,), tuple(sorted([first, second])))
    assert set((await purge(services.pool, first, ADMIN, drafts=True)).erased) == {first, second}


async def test_a_rows_id_is_in_no_other_analysis(services):
    pool, options = services.pool, Options(scope=(PART,), as_of=AS_OF, offline=True)
    rows = clause_list([{"id": "first", "text": FINE}, {"id": MARKER, "text": GARBLED}], "list")
    doomed = await submit(services, prepare(rows, options, "me", services.packs), "me")
    await drain(services)
    await deciding.act(pool, doomed, MARKER, "approve", ADMIN, "Either is in time.")
    (later,) = (await load_report(pool, await checked(services, GARBLED))).clauses
    assert (await items.get(pool, *later.result.precedents[0].items[0])).id == MARKER
    await purge(pool, doomed, ADMIN)
    assert await holders(pool) == set()


async def test_drafts_stay_linked_across_those_that_are_erased(services, clausegraph):
    first = await checked(services, FINE)
    second = await checked(services, FINE, previous=first)
    third, rival = [await checked(services, FINE, previous=second) for _ in range(2)]
    clausegraph("purge", second)
    assert (await load_report(services.pool, third)).previous == first
    clausegraph("purge", first)
    assert rival in clausegraph("purge", third, "--drafts").stdout
    assert await query(services.pool, "SELECT id FROM analyses") == []


async def test_a_ticket_closes_with_the_last_analysis_that_waits_on_it(services, clausegraph):
    waiting = [await checked(services, FINE, scope=("35 CFR 99",)) for _ in range(2)]
    for analysis, status in zip(waiting, ["open", "resolved"], strict=True):
        clausegraph("purge", analysis)
        (ticket,) = json.loads(clausegraph("tickets", "list", "--format", "json").stdout)
        assert ticket["status"] == status
    late = clausegraph("tickets", "resolve", ticket["id"])
    assert (late.returncode, late.stdout) == (2, "")
    assert "was purged. It needs no remedy." in late.stderr


async def test_only_an_admin_may_purge(services):
    analysis = await checked(services, FINE)
    with pytest.raises(Conflict):
        await purge(services.pool, analysis, Actor(name="reviewer"))
    assert (await load_report(services.pool, analysis)).complete


async def test_a_running_analysis_leaves_nothing_behind(services):
    pool = services.pool
    analysis = await submitted(services, *[f"{FINE} So does {MARKER} {number}." for number in range(150)])
    working = asyncio.create_task(drain(services))
    while not working.done() and not await query(pool, "SELECT 1 FROM checkpoints LIMIT 1"):
        await asyncio.sleep(0.01)
    await purge(pool, analysis, ADMIN)
    await working
    assert await holders(pool) == set()
    assert not await query(pool, "SELECT 1 FROM checkpoints UNION ALL SELECT 1 FROM tickets")
    assert (await verify(pool)).intact
