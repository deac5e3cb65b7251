"""Outage tickets."""

from pathlib import Path
from typing import Any

import click

from clausegraph.errors import BadInput, Unavailable
from cli.commands import root
from cli.output import as_of_option, format_option, say, say_json, say_rows
from cli.session import Services, finish, in_session, local_actor, with_services


@root.group()
def tickets() -> None:
    """See and resolve outages."""


@tickets.command("list")
@format_option
def list_tickets(form: str) -> None:
    """List tickets, open ones first."""
    from tickets import ticket_store

    found = [ticket.model_dump() for ticket in with_services(lambda services: ticket_store.listing(services.pool))]
    say_rows(found, form, ["id", "status", "subject", "requested", "waiting", "remedy", "cause"], "No tickets.")


@tickets.command()
@click.argument("ticket")
@format_option
@in_session
async def show(services: Services, ticket: str, form: str) -> None:
    """Show a ticket's cause and attempts, and each waiting thread's last good checkpoint."""
    from tickets import ticket_store

    details = (await ticket_store.get(services.pool, ticket)).model_dump()
    threads = [thread.model_dump() for thread in await ticket_store.waiting(services.pool, ticket)]
    if form == "json":
        return say_json({**details, "threads": threads})
    say("".join(f"{name.replace('_', ' '):12}{value}\n" for name, value in details.items() if value is not None))
    return say_rows(threads, form, ["analysis_id", "thread_id", "checkpoint_id"], "No thread waits on it.")


@tickets.command()
@click.argument("ticket", required=False)
@click.option("--all", "every", is_flag=True, help="Every open ticket that the remedy works for.")
@click.option(
    "--remedy",
    type=click.Choice(["retry", "import", "older", "skip"]),
    default="retry",
    show_default=True,
    help="Try again, import the part from --file, accept the mirror's older copy, or go on without it.",
)
@click.option("--file", "paths", multiple=True, type=click.Path(path_type=Path), help="XML to import.")
@as_of_option("The date of the imported text.")
@in_session
async def resolve(services: Services, ticket: str | None, every: bool, **given: Any) -> None:
    """Resolve a ticket, or all, and run the threads that waited. Exits 2 if the remedy failed for any."""
    from tickets import remedies, ticket_store

    if bool(ticket) == every:
        raise BadInput("Name one ticket, or give --all. `clausegraph tickets list` shows them.")

    pool, fetch, actor = services.pool, services.regulations.part, local_actor().name
    if ticket:
        done = remedies.Outcomes(resolved=[await remedies.resolve(pool, fetch, ticket, actor=actor, **given)])
    else:
        done = await remedies.resolve_all(pool, fetch, actor=actor, **given)
    waited = sorted({analysis for each in done.resolved for analysis in await ticket_store.analyses_of(pool, each.id)})
    await finish(services, waited)
    for each in done.resolved:
        say(f"Ticket {each.id} is resolved ({each.remedy}).")
    for analysis_id in waited:
        for still in await ticket_store.listing(pool, status="open", analysis_id=analysis_id):
            say(f"Analysis {analysis_id} still waits on ticket {still.id} ({still.subject}).")
        say(f"`clausegraph report {analysis_id}` shows the result.")
    if done.failed:
        say("\n".join(done.failed.values()))
        raise Unavailable(f"The remedy failed for {', '.join(done.failed)}. See `clausegraph tickets list`.")
    if not done.resolved:
        say("No ticket is open.")
