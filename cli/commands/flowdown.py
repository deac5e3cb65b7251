"""What a prime contract flows down to a subcontract."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import click

from clausegraph.reports.render import FlowDownForm, render_flow_downs
from cli.commands import root
from cli.commands.analyses import chosen_format, options_from, report_options
from cli.files import Target, deliver
from cli.output import as_of_option
from cli.session import local_actor, with_services


@root.command()
@click.argument("files", nargs=-1, required=True, metavar="PRIME...", type=click.Path(path_type=Path))
@click.option("--fact", "facts", multiple=True, metavar="KEY=VALUE", help="A fact about the subcontract.")
@as_of_option("YYYY-MM-DD.  [default: the latest]")
@click.option("--offline", is_flag=True, help="Use only the mirror.")
@report_options(get_args(FlowDownForm))
def flowdown(files: Sequence[Path], form: str | None, output: Path | None, force: bool, **given: Any) -> None:
    """List the clauses that a prime contract requires in a subcontract. Several files are one prime.

    The Word file is an attachment for the subcontract, and the Excel file a matrix of all the prime's clauses.
    """
    from clausegraph.contracts.read import load_file
    from clausegraph.reports.flowdown.labels import headline
    from graph.flowdown import list_flow_downs, read_prime

    sources, target = [load_file(path) for path in files], Target(output, force) if output else None
    form = chosen_format(form, target, sources, get_args(FlowDownForm))
    options, prime = options_from(**given), read_prime(sources)
    found = with_services(lambda services: list_flow_downs(services, prime, options, local_actor().name))
    deliver(render_flow_downs(found, form), target, f": {headline(found)}")
    for notice in found.notices if form == "docx" else ():  # the attachment goes to the supplier, and has none
        click.echo(notice, err=True)
