"""Checking many contracts at once."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import click

from clausegraph.reports.render import QUOTING, GridForm, render_grid
from cli.commands import root
from cli.commands.analyses import check_options, chosen_format, options_from, report_options
from cli.files import Target, deliver
from cli.session import Services, finish, local_actor, with_services


@root.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path))
@check_options
@report_options(get_args(GridForm))
def portfolio(
    paths: Sequence[Path], prime: Path | None, form: str | None, output: Path | None, force: bool, **given: Any
) -> int:
    """Check each file in these folders, zip files or paths as its own contract, and show them in one grid.

    Run again, it checks only what changed. Exits 2 if a file was unreadable, and otherwise as `check`
    would for the worst contract: 1, then 3, then 0.
    """
    from clausegraph.contracts.folders import grouped, in_paths
    from clausegraph.contracts.read import load_file, read_contract
    from clausegraph.reports.grid.model import Grid
    from graph.portfolio import Run, load_grid

    target, primes = Target(output, force) if output else None, [load_file(prime)] if prime else []
    form = chosen_format(form, target, primes, get_args(GridForm))
    left_out = {path.resolve() for path in (output, prime, *given["playbooks"]) if path}
    groups = grouped(file for file in in_paths(paths) if not (file.path and file.path.resolve() in left_out))
    options, above = options_from(**given), read_contract(primes) if primes else None

    async def check(services: Services) -> Grid:
        run, hidden = Run(services, options, local_actor().name, above), not sys.stderr.isatty()
        with click.progressbar(groups, label="Reading ", show_pos=True, file=sys.stderr, hidden=hidden) as bar:
            submitted = await run.submit(bar)
        unchanged = sum(not member.error for member in submitted.members) - run.queued
        click.echo(f"{run.queued:,} to check, {unchanged:,} unchanged.", err=True)
        await finish(services, submitted.analyses)
        return await load_grid(services.pool, submitted, form in QUOTING)

    grid = with_services(check)
    deliver(render_grid(grid, form), target, f". {grid.headline}")
    return grid.exit_code
