"""The `clausegraph` command: gathers the subcommands and turns errors into exit codes."""

import gc
import os
import pkgutil
import sys
from importlib import import_module

import click

from clausegraph.errors import ClausegraphError
from cli import commands
from cli.streams import guard_streams


def build() -> click.Group:
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        import_module(module.name)
    return commands.root


def main() -> None:
    gc.set_threshold(1_000_000)  # starting up makes many objects and next to no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin on the workers' cores
    guard_streams()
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
    finally:
        gc.freeze()  # or Python would spend up to seconds freeing objects one by one on its way out


def _fail(message: str, status: int) -> None:
    click.echo(f"clausegraph: {' '.join(message.split())}", err=True)
    sys.exit(status)
