import asyncio

import pytest

from graph.drain import wait_for
from tests.support.lighthouse import FINE, query, stock_mirror, submitted


@pytest.mark.anyio
async def test_waiting_can_be_cancelled_at_any_moment_while_the_pool_is_busy(services):
    await stock_mirror(services.pool)
    analysis, finished = await submitted(services, FINE), asyncio.Event()

    async def crowd():
        while not finished.is_set():
            await query(services.pool, "SELECT 1")

    crowding = asyncio.gather(*(crowd() for _ in range(services.pool.max_size + 2)))
    try:
        for moment in range(600):
            waiter = asyncio.create_task(wait_for(services, [analysis]))
            for _ in range(moment % 60):
                await asyncio.sleep(0)
            waiter.cancel()
            await asyncio.wait([waiter], timeout=10)
            assert waiter.cancelled()
    finally:
        finished.set()
        await crowding
