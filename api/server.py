"""Running the service on a socket until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Callable

import psycopg
import uvicorn

from api.telemetry import tracing
from api.workers import GRACE, STOP_SIGNALS, worker_processes
from clausegraph.errors import BadInput
from graph.drain import in_background
from runtime.services import Services
from tickets import remedies

logger = logging.getLogger(__name__)

_LOOK_EVERY = 2  # seconds between looks at the open tickets; each has its own, longer, back-off


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --port or --host.") from None


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


async def serve(
    services: Services, listener: socket.socket, workers: int, log_level: str, on_ready: Callable[[], None]
) -> None:
    """On SIGTERM or Ctrl-C, finish the requests in hand, and then let the workers finish their jobs."""
    signalled = []
    for number in STOP_SIGNALS:  # uvicorn raises its signal again on the way out, which would skip the workers' turn
        signal.signal(number, lambda number, _: signalled.append(number))
    async with in_background(*worker_processes(services, workers, log_level), _retry_tickets(services)):
        from api.app import create_app

        with tracing("clausegraph-api") as tracer:
            config = uvicorn.Config(
                await create_app(services, tracer),
                log_config=None,
                access_log=False,  # it would log query strings, which hold what people search for
                server_header=False,
                ws="none",
                timeout_keep_alive=75,  # longer than clients and proxies keep a connection, so that they close it first
                timeout_graceful_shutdown=GRACE,
            )
            gc.freeze()
            if not signalled:
                on_ready()
                await uvicorn.Server(config).serve([listener])


async def _retry_tickets(services: Services) -> None:
    """Close the tickets of an outage once it is over, with nobody's help."""
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        try:
            for ticket in (await remedies.retry_due(services.pool, services.regulations.part)).resolved:
                logger.info("The eCFR answers for %s again, so ticket %s is resolved.", ticket.subject, ticket.id)
        except psycopg.OperationalError as error:
            logger.warning("The database failed (%s); trying again.", type(error).__name__)
        except Exception:  # one bad round must not end all later ones
            logger.exception("Retrying the tickets failed.")
