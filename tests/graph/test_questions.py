import asyncio

import pytest

from checkpoints.history import history
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options
from clausegraph.errors import Conflict
from graph.drain import drain
from graph.intake import answer, prepare, submit
from graph.report import load_report
from tests.releases.store import PACKS
from tests.support.lighthouse import AS_OF, FINE, query

pytestmark = pytest.mark.anyio


async def asking(services):
    services.settings = services.settings.model_copy(update={"packs": PACKS})
    contract = read_contract([SourceFile(name="contract.txt", content=f"1. {FINE}".encode())])
    options = Options(as_of=AS_OF, offline=True, packs=("lighthouses",))
    analysis = await submit(services, prepare(contract, options, "analyst", services.packs), "analyst")
    await drain(services)
    return analysis


async def test_an_answer_sent_twice_at_once_is_stored_once_and_wakes_only_who_waited(stocked):
    analysis = await asking(stocked)
    assert [question.fact for question in (await load_report(stocked.pool, analysis)).questions] == ["staffed"]
    before = await history(stocked.pool, analysis, "1")
    await asyncio.gather(*(answer(stocked, analysis, {"staffed": "no"}, "analyst") for _ in range(2)))
    await asyncio.gather(drain(stocked), drain(stocked))
    report = await load_report(stocked.pool, analysis)
    assert (report.complete, report.requirements[0].result.verdict) == (True, "not_applicable")
    assert await history(stocked.pool, analysis, "1") == before
    assert await query(stocked.pool, "SELECT count(*) FROM events WHERE kind = 'fact'") == [(1,)]


async def test_a_fact_that_results_rest_on_cannot_be_changed(stocked):
    analysis = await asking(stocked)
    await answer(stocked, analysis, {"staffed": "no"}, "analyst")
    with pytest.raises(Conflict, match="already no"):
        await answer(stocked, analysis, {"staffed": "yes"}, "analyst")
