"""Closing the tickets of an outage once it is over, with nobody's help."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import psycopg

from runtime.services import Services
from tickets import remedies

logger = logging.getLogger(__name__)

_LOOK_EVERY = 2  # seconds; each ticket has its own, longer, back-off


@asynccontextmanager
async def retrying_tickets(services: Services) -> AsyncIterator[None]:
    task = asyncio.create_task(_keep_retrying(services))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def _keep_retrying(services: Services) -> None:
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        try:
            for ticket in (await remedies.retry_due(services.pool, services.regulations.part)).resolved:
                logger.info("The eCFR answers for %s again, so ticket %s is resolved.", ticket.subject, ticket.id)
        except psycopg.OperationalError as error:
            logger.warning("The database failed (%s); trying again.", type(error).__name__)
        except Exception:  # one bad round must not end all later ones
            logger.exception("Retrying the tickets failed.")
