"""New drafts and new rules."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from cli.commands import root
from cli.output import format_option, say, say_json
from cli.session import Services, finish, in_session, local_actor, with_services

if TYPE_CHECKING:
    from graph.watch import Recheck, Round


@root.command()
@click.argument("before")
@click.argument("after")
@format_option
def diff(before: str, after: str, form: str) -> None:
    """Show what was fixed, what is new and what remains between two analyses, and why."""
    from clausegraph.changes.text import diff_text
    from graph.report import load_diff

    found = with_services(lambda services: load_diff(services.pool, before, after))
    say_json(found.model_dump(mode="json")) if form == "json" else say(diff_text(found))


@root.command()
@click.option("--all", "everything", is_flag=True, help="Also list what earlier runs have reported.")
@click.option("-q", "--quiet", is_flag=True, help="Print nothing when there is no news, for cron.")
@format_option
@in_session
async def watch(services: Services, everything: bool, quiet: bool, form: str) -> int:
    """Ask the eCFR what was amended, and check again what rests on it.

    Exits 1 if an affected item needs fixing, 3 if one waits or something could not be watched, and otherwise 0.
    """
    from clausegraph.store.changes import mark_reported
    from graph.watch import load_recheck, recheck_ids, watch

    round_ = await watch(services, local_actor().name)
    ids = await recheck_ids(services.pool, reported_too=everything)
    await finish(services, ids)
    rechecks = [recheck for each in ids if (recheck := await load_recheck(services.pool, each))]
    if rechecks or round_.obstacles or not quiet:
        say_json(list(_entries(round_, rechecks))) if form == "json" else say("\n".join(_rows(round_, rechecks)))
    await mark_reported(services.pool, ids)  # only now, so that an interrupted run is reported by the next
    outcomes = {change.outcome for recheck in rechecks for change in recheck.changes}
    return 1 if outcomes & {"new", "remains"} else 3 if round_.obstacles or "waiting" in outcomes else 0


def _entries(round_: "Round", rechecks: Sequence["Recheck"]) -> Iterator[dict[str, Any]]:
    for obstacle in round_.obstacles:
        yield {"id": obstacle.ticket or obstacle.subject, "outcome": "not_watched", **obstacle.model_dump()}
    for recheck in rechecks:
        analysis = recheck.model_dump(mode="json", exclude={"changes"})
        for change in recheck.changes:
            first = (
                change.amendments[0].model_dump() if change.amendments else dict.fromkeys(("citation", "old", "new"))
            )
            identity = {"id": f"{recheck.analysis_id}/{change.id}", "clause_id": change.id}
            yield {**identity, **analysis, **first, **change.model_dump(mode="json", exclude={"id"})}


def _rows(round_: "Round", rechecks: Sequence["Recheck"]) -> Iterator[str]:
    from clausegraph.changes.text import change_rows
    from clausegraph.reports.wording import count

    for obstacle in round_.obstacles:
        remedy = f" Ticket {obstacle.ticket} is open; run `clausegraph watch` again later." if obstacle.ticket else ""
        yield f"Could not watch {obstacle.subject}: {obstacle.cause.rstrip('.')}.{remedy}"
    for recheck in rechecks:
        yield f"{recheck.name}: amendments up to {recheck.as_of} bear on {count(len(recheck.changes), 'item')}"
        yield f"Analysis {recheck.analysis_id} follows {recheck.previous}: clausegraph report {recheck.analysis_id}"
        yield from change_rows(recheck.changes)
        yield ""
    if not round_.parts:
        yield "There is nothing to watch: no stored analysis has read any regulation text."
    elif not rechecks and not round_.obstacles:
        yield f"No new amendment bears on any contract. Asked the eCFR about {count(len(round_.parts), 'part')}."
