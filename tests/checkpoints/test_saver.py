import asyncio

import pytest
from langgraph.checkpoint.conformance import checkpointer_test, validate

from checkpoints.saver import GatheringSaver
from clausegraph.store.writer import Superseded, Writer
from tests.support.lighthouse import FINE, query, submitted

pytestmark = pytest.mark.anyio


async def test_the_saver_passes_langgraphs_conformance_suite(pool):
    @checkpointer_test(name="GatheringSaver")
    async def saver():
        yield GatheringSaver(pool)

    report = await validate(saver)
    assert report.passed_all_base(), report.to_dict()
    assert sum(result.tests_passed for result in report.results.values()) > 40


async def test_concurrent_writes_share_a_commit(services):
    analysis = await submitted(services, FINE)
    writer = Writer(services.pool, analysis)

    async def write(number):
        writer.add("wording", (f"key{number}", "words"))
        await writer.commit()

    await asyncio.gather(*map(write, range(50)))
    stored = "SELECT count(*), count(DISTINCT xmin::text) AS commits FROM wording WHERE hash LIKE 'key%'"
    assert await query(services.pool, stored) == [(50, 1)]


async def test_a_job_that_was_taken_away_writes_nothing_more(services):
    analysis = await submitted(services, FINE)
    ((job,),) = await query(services.pool, "DELETE FROM procrastinate_jobs RETURNING id")
    writer = Writer(services.pool, analysis, job)
    writer.add("wording", ("late", "words"))
    with pytest.raises(Superseded):
        await writer.commit()
    assert await query(services.pool, "SELECT hash FROM wording WHERE hash = 'late'") == []
