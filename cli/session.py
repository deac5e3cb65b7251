"""What commands that use the database share."""

import gc
import getpass
import logging
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import click

if TYPE_CHECKING:
    import runtime.services
    from clausegraph.domain.review import Actor
    from clausegraph.settings import Settings

T = TypeVar("T")
Services: TypeAlias = "runtime.services.Services"  # named, and not imported, until a command runs


def with_services(
    main: Callable[[Services], Awaitable[T]], settings: "Settings | None" = None, transport: Any = None
) -> T:
    from clausegraph.settings import load_settings
    from graph.drain import run
    from graph.services import open_services

    async def session() -> T:
        async with open_services(settings or load_settings(), transport) as services:
            return await main(services)

    # A failure reaches the user as one line, or as a ticket; the libraries' own accounts of it are noise here.
    logging.getLogger().addHandler(logging.NullHandler())
    return run(session())


def in_session(command: Callable[..., Awaitable[T]]) -> Callable[..., T]:
    """For a command that needs the database from its first line. It is given the services, and then its options."""
    return wraps(command)(lambda **given: with_services(lambda services: command(services, **given)))


def local_actor() -> "Actor":
    """Whoever runs a command has the database itself, and so acts as an admin."""
    from clausegraph.domain.review import Actor

    try:
        login = getpass.getuser()
    except (KeyError, OSError):  # a container's user often has no name
        login = str(os.getuid())
    return Actor(name=f"local:{login}", admin=True)


async def finish(services: Services, analyses: Sequence[str] | None) -> None:
    """Run what is queued for these analyses, or for all, with a progress bar on a terminal."""
    from graph.drain import drain, owed

    def announce(calls: int, tokens: int) -> None:
        settings = services.settings
        click.echo(
            f"{settings.model} is to read the whole contract, masked: about {round(tokens, -2):,} input tokens in "
            f"{calls:,} call{'s' * (calls != 1)}, before any retry or reuse. The budget is {settings.model_budget:,}.",
            err=True,
        )

    if analyses and len(analyses) == 1:
        gc.set_threshold(2_500_000, 4)  # nearly all that one analysis keeps is needed to the end, so rescan it seldom
    services.on_reading = announce
    total = await owed(services, analyses)
    hidden = total < 2 or not sys.stderr.isatty()
    with click.progressbar(length=total, label="Checking", show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        await drain(services, analyses, lambda left: bar.update(max(total - left - bar.pos, 0)))
        bar.update(total - bar.pos)
