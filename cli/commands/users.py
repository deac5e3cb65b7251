"""Who may use the service."""

from typing import TYPE_CHECKING

import click

from cli.output import format_option, say, say_rows
from cli.session import local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.store.users import Role


@click.group("users")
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


commands = [manage_users]
