"""The one place where the product is wired together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from checkpoints import set_up_saver
from clausegraph.environment import isolate
from clausegraph.settings import Settings
from clausegraph.store.database import open_pool, server
from clausegraph.store.migrate import migrate
from mcp_tools.client import Regulations
from runtime.services import Services

if TYPE_CHECKING:
    import httpx


@asynccontextmanager
async def open_services(
    settings: Settings, transport: "httpx.AsyncBaseTransport | None" = None
) -> AsyncIterator[Services]:
    """Start or reach Postgres and bring it up to date. `transport` stands in for the network to the eCFR."""
    isolate(settings)
    with server(settings) as conninfo:
        migrate(conninfo, set_up_saver)
        async with open_pool(conninfo) as pool, Regulations(pool, settings, transport) as client:
            yield Services(settings, conninfo, pool, client)
