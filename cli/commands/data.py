"""The user's data: saving it, moving it and erasing it."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from clausegraph.errors import BadInput
from cli.commands import root
from cli.files import Target, force_option
from cli.output import say, say_json
from cli.session import local_actor, with_services

_FILE = click.Path(path_type=Path, dir_okay=False)


@root.command()
@click.argument("file", type=_FILE)
@force_option
def backup(file: Path, force: bool) -> None:
    """Save everything to a new file, paused threads included. The file holds contract wording."""
    from clausegraph.store.backup import back_up

    with Target(file, force).open(private=True) as stream, _database() as (conninfo, migrate):
        migrate(None)
        manifest = back_up(conninfo, stream)
    say(f"Saved {manifest.contents} to {file}.")


@root.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Load a backup into an empty database, private or external."""
    from clausegraph.store.backup import restore

    try:
        stream = file.open("rb")
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}. Give a file that `clausegraph backup` wrote.") from None
    with stream, _database() as (conninfo, migrate):
        manifest = restore(conninfo, stream, migrate)
    say(f"Restored {manifest.contents}. `clausegraph resume` finishes any work that was under way.")


@root.command()
@click.argument("analysis")
@click.option("--drafts", is_flag=True, help="Also erase every earlier and later draft linked to it.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask first. Only a terminal is ever asked.")
def purge(analysis: str, drafts: bool, yes: bool) -> None:
    """Erase a contract's wording for good, with the re-checks that `watch` made of it. The audit chain stays."""
    from clausegraph.store import purge

    if not yes and sys.stdin.isatty():
        doomed = with_services(lambda services: purge.reach(services.pool, analysis, drafts)).erased
        if not click.confirm(f"Erase {', '.join(doomed)} for good?", err=True):
            say("Nothing was erased.")
            return

    done = with_services(lambda services: purge.purge(services.pool, analysis, local_actor(), drafts))
    say(f"Erased {', '.join(done.erased)}. Earlier backups and reports that were handed out still hold the wording.")
    if done.spared:
        say(
            f"Other drafts of this contract are still stored: {', '.join(done.spared)}. Purge them too if they must go."
        )


@root.command()
def schema() -> None:
    """Print the JSON Schema of the JSON report."""
    from clausegraph.reports.schema import report_schema

    say_json(report_schema())


@root.command()
def migrate() -> None:
    """Bring the database up to date. Every other command does so too."""
    with _database() as (_, migrate):
        applied = migrate(None)
    say(f"Applied {', '.join(applied)}." if applied else "The database is up to date.")


@contextmanager
def _database() -> Iterator[tuple[str, Callable[[Collection[str] | None], list[str]]]]:
    """The database as it is, and a way to apply some of its pending migrations, or all."""
    from checkpoints import set_up_saver
    from clausegraph.settings import load_settings
    from clausegraph.store.database import server
    from clausegraph.store.migrate import migrate

    with server(load_settings()) as conninfo:
        yield conninfo, partial(migrate, conninfo, set_up_saver)
