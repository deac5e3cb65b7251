"""The `clausegraph` command: gathers the subcommands and turns errors into exit codes."""

import io
import pkgutil
import sys
from importlib import import_module

import click

from clausegraph.errors import ClausegraphError
from cli import commands


def build() -> click.Group:
    @click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
    @click.version_option(package_name="clausegraph")
    def clausegraph() -> None:
        """Check a contract against the U.S. federal regulations in force on a date."""

    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        for command in import_module(module.name).commands:
            clausegraph.add_command(command)
    return clausegraph


def main() -> None:
    _buffer_output()
    try:
        sys.exit(build().main(prog_name="clausegraph", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(f"{error.format_message()} See --help.", 2)
    except ClausegraphError as error:
        _fail(str(error), 2)
    except click.Abort:
        _fail("Interrupted. Nothing is lost: `clausegraph resume` finishes the work.", 130)


def _buffer_output() -> None:
    """Under PYTHONUNBUFFERED a write to a pipe that a signal cuts short is left unfinished, truncating a report."""
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.RawIOBase):
        sys.stdout = open(  # noqa: SIM115
            sys.stdout.fileno(), "w", buffering=1, encoding=sys.stdout.encoding, errors=sys.stdout.errors, closefd=False
        )


def _fail(message: str, status: int) -> None:
    click.echo(f"clausegraph: {' '.join(message.split())}", err=True)
    sys.exit(status)
