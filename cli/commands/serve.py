"""Commands that run until they are stopped: the service, a worker and the MCP server."""

import sys
from typing import TYPE_CHECKING

import click

from cli.output import say
from cli.session import local_actor, with_services

if TYPE_CHECKING:
    from nodes.services import Services

_log_level = click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning"]),
    default="info",
    show_default=True,
    help="How much to log.",
)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--workers", type=click.IntRange(0), default=1, show_default=True, help="Worker processes to start.")
@_log_level
def serve(host: str, port: int, workers: int, log_level: str) -> None:
    """Run the API, the dashboard, MCP over HTTP and a worker."""
    from api import server
    from api.logs import start_logging

    async def run(services: "Services") -> None:
        address = server.address_of(listener)
        greeting = f"Clausegraph is at {address}/dashboard\n{await _how_to_sign_in(services)}"
        await server.serve(services, listener, workers, log_level, lambda: say(greeting))

    start_logging(log_level)
    with server.listen(host, port) as listener:
        with_services(run)


async def _how_to_sign_in(services: "Services") -> str:
    from clausegraph.store import users

    # Anything but a terminal may be a log, which is no place for a token.
    if sys.stdout.isatty() and not await users.listing(services.pool):
        token = await users.add(services.pool, "admin", "admin", local_actor().name)
        return f"Sign in as admin with this token. It is shown only now:\n\n    {token}\n"
    return "Sign in with a token. `clausegraph users add NAME --role admin` makes one."


@click.command()
@_log_level
def worker(log_level: str) -> None:
    """Run queued threads until stopped. SIGTERM lets the jobs in hand finish."""
    from api.logs import start_logging
    from api.workers import work_until_stopped

    start_logging(log_level)
    with_services(work_until_stopped)


@click.command()
def mcp() -> None:
    """Serve the MCP tools over standard input and output."""
    from api.logs import start_logging
    from api.mcp_server import serve_stdio

    start_logging("warning")
    with_services(lambda services: serve_stdio(services, local_actor().name))


commands = [serve, worker, mcp]
