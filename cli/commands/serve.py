"""The service and who may use it, a worker, the MCP server, and the way into Studio."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

import click

from api.logs import start_logging
from clausegraph.errors import NotFound, Unavailable
from cli.commands import root
from cli.output import format_option, say, say_rows
from cli.session import Services, local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.store.users import Role


_log_level = click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning"]),
    default="info",
    show_default=True,
    help="How much to log.",
)


@root.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option(
    "--workers",
    type=click.IntRange(0),
    default=1,
    show_default=True,
    help="Worker processes to start, besides one for small work. 0 starts neither.",
)
@_log_level
def serve(host: str, port: int, workers: int, log_level: str) -> None:
    """Run the API, the dashboard, MCP over HTTP and a worker."""
    from api import server

    async def run(services: Services) -> None:
        address = server.address_of(listener)
        greeting = f"Clausegraph is at {address}/dashboard\n{await _how_to_sign_in(services)}"
        await server.serve(services, listener, workers, log_level, lambda: say(greeting))

    start_logging(log_level)
    with server.listen(host, port) as listener:
        with_services(run)


async def _how_to_sign_in(services: Services) -> str:
    from clausegraph.store import users

    # Anything but a terminal may be a log, which is no place for a token.
    if sys.stdout.isatty() and not await users.listing(services.pool):
        token = await users.add(services.pool, "admin", "admin", local_actor().name)
        return f"Sign in as admin with this token. It is shown only now:\n\n    {token}\n"
    return "Sign in with a token. `clausegraph users add NAME --role admin` makes one."


@root.command()
@click.option("--heartbeat", type=click.Path(path_type=Path), help="A file to touch every few seconds while healthy.")
@click.option("--small", is_flag=True, help="Take only small work, so that it never waits behind a large contract.")
@_log_level
def worker(heartbeat: Path | None, small: bool, log_level: str) -> None:
    """Run queued threads until stopped. SIGTERM lets the jobs in hand finish."""
    from api.workers import work_until_stopped

    start_logging(log_level)
    with_services(lambda services: work_until_stopped(services, heartbeat, small_only=small))


@root.command()
def mcp() -> None:
    """Serve the MCP tools over standard input and output."""
    from api.mcp_server import serve_stdio

    start_logging("warning")
    with_services(lambda services: serve_stdio(services, local_actor().name))


@root.command()
@click.argument("thread", type=click.UUID)
@click.option("--url", default="http://127.0.0.1:2024", show_default=True, help="Where `langgraph dev` listens.")
def studio(thread: UUID, url: str) -> None:
    """Make a real thread known to a running Studio server, and print the link that opens it."""
    import httpx

    from clausegraph.store.database import rows

    if not with_services(lambda services: rows(services.pool, "items.checkpoints", thread_id=str(thread))):
        raise NotFound(
            f"There is no thread {thread}. `clausegraph history ANALYSIS CLAUSE --format json` gives its id."
        )
    known = {"thread_id": str(thread), "metadata": {"graph_id": "clausegraph"}, "if_exists": "do_nothing"}
    try:
        httpx.post(f"{url.rstrip('/')}/threads", json=known, trust_env=False).raise_for_status()
    except (httpx.HTTPError, httpx.InvalidURL):
        raise Unavailable(f"No Studio server answers at {url}. Start `langgraph dev`, or give its --url.") from None
    say(f"https://smith.langchain.com/studio/thread/{thread}?baseUrl={url}")


@root.group("users")
def manage_users() -> None:
    """Make and revoke tokens for the service."""


@manage_users.command()
@click.argument("name")
@click.option(
    "--role",
    required=True,
    type=click.Choice(["viewer", "analyst", "reviewer", "ops", "admin"]),
    help="A viewer reads; an analyst also submits; a reviewer also decides; ops resolve tickets; an admin does all.",
)
def add(name: str, role: "Role") -> None:
    """Add a user and print the token. It cannot be shown again."""
    from clausegraph.store import users

    say(with_services(lambda services: users.add(services.pool, name, role, local_actor().name)))


@manage_users.command("list")
@format_option
def list_users(form: str) -> None:
    """List users."""
    from clausegraph.store import users

    found = with_services(lambda services: users.listing(services.pool))
    say_rows(found, form, ["name", "role", "created_at", "revoked_at"], "No users yet.")


@manage_users.command()
@click.argument("name")
def revoke(name: str) -> None:
    """End a user's token and browser sessions at once."""
    from clausegraph.store import users

    with_services(lambda services: users.revoke(services.pool, name, local_actor().name))
    say(f"Revoked {name}.")
