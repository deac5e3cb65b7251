"""The review queue, and the house's own forms, which are decided once."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

import click

from clausegraph.errors import ClausegraphError
from cli.commands import root
from cli.output import format_option, say, say_json, say_rows
from cli.session import Services, finish, in_session, local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.domain.review import Action


@root.group()
def review() -> None:
    """Decide what could not be verified."""


@review.command("list")
@click.option("--analysis", metavar="ANALYSIS", help="Only this analysis.")
@format_option
@in_session
async def list_queue(services: Services, analysis: str | None, form: str) -> None:
    """List what waits for a reviewer: the riskiest first, then the oldest."""
    from clausegraph.store import analyses, listings

    if analysis:
        await analyses.get(services.pool, analysis)
    queued, _ = await listings.queue(services.pool, analysis_id=analysis)
    found = [
        {
            **item.model_dump(include={"analysis_id", "id", "status", "version", "result_hash", "claimed_by", "since"}),
            "verdict": item.result.verdict,
            "risk": item.result.risk,
            "why": next((doubt.message for doubt in item.result.doubts), "Reopened by a reviewer."),
        }
        for item, _ in queued
        if item.result
    ]
    say_rows(found, form, ["analysis_id", "id", "status", "risk", "why"], "Nothing waits for review.")


@review.command()
@click.argument("analysis")
@click.argument("clause")
@format_option
def show(analysis: str, clause: str, form: str) -> None:
    """Show an item beside the regulation, with why it paused."""
    from clausegraph.reports.schema import item_json
    from clausegraph.reports.text import item_text
    from clausegraph.store import items

    item = with_services(lambda services: items.get(services.pool, analysis, clause))
    say_json(item_json(item)) if form == "json" else say(item_text(item))


_REJECTION = [
    click.Option(["--replace", "replacement"], help="New wording for the words at issue, or the missing term."),
    click.Option(["--comment"], help="For the other side, who never see the reason."),
]
_CORRECT = click.Option(["--correct"], is_flag=True, help="Decide an item that is already verified or decided.")


def _add_action(action: "Action", summary: str, *options: click.Option, needs_reason: bool = True) -> None:
    @review.command(action, help=summary)
    @click.argument("analysis")
    @click.argument("ids", metavar="ITEM...", nargs=-1, required=True)
    @click.option("--reason", required=needs_reason, help="Why. It is stored with the decision.")
    @click.option(
        "--expect",
        metavar="HASH",
        multiple=True,
        help="Refuse unless the result is the one that `review show` printed. Give one for each item, in order.",
    )
    @in_session
    async def act(services: Services, analysis: str, ids: Sequence[str], expect: Sequence[str], **given: Any) -> None:
        from clausegraph.store import items, reviews

        if expect and len(expect) != len(ids):
            raise click.UsageError("Give --expect once for each item, or not at all.")
        seen = [reviews.Seen(item_id, None, result_hash) for item_id, result_hash in zip_longest(ids, expect)]
        choice = reviews.Choice(action, **{name: value for name, value in given.items() if value})
        decided, refused = await reviews.act_on_each(services.pool, analysis, seen, choice, local_actor())
        await finish(services, [analysis])
        for item in [await items.get(services.pool, analysis, each.id) for each in decided]:
            words = f" “{' '.join(item.words_at_issue.split())}”" if ids[1:] and item.words_at_issue else ""
            say(f"{item.id} is now {item.status}.{words}")
        if refused:
            raise ClausegraphError(" ".join(map(str, refused.values())))

    act.params.extend(options)


_add_action("claim", "Take an item, so that others leave it to you.", needs_reason=False)
_add_action("release", "Put a claimed item back in the queue.", needs_reason=False)
_add_action("approve", "Decide that each item may stand.", _CORRECT)
_add_action("reject", "Decide that each item must change.", *_REJECTION, _CORRECT)
_add_action("escalate", "Leave the item for an admin to decide.")
_add_action("reopen", "Send a verified item to review.")


@root.group("forms")
def manage_forms() -> None:
    """Let later contracts inherit the decisions made on a form."""


@manage_forms.command()
@click.argument("analysis")
def accept(analysis: str) -> None:
    """Make a fully decided analysis an accepted form."""
    from clausegraph.reports.wording import count
    from clausegraph.store import forms

    form = with_services(lambda services: forms.accept(services.pool, analysis, local_actor()))
    say(f"{form.name} is an accepted form. Later contracts can inherit its {count(form.decisions, 'decision')}.")


@manage_forms.command("list")
@format_option
def list_forms(form: str) -> None:
    """List the accepted forms, newest first."""
    from clausegraph.store import forms

    found = with_services(lambda services: forms.listing(services.pool))
    columns = ["id", "decisions", "accepted_by", "accepted_at", "name"]
    say_rows([each.model_dump() for each in found], form, columns, "No accepted forms.")


@manage_forms.command()
@click.argument("analysis")
def withdraw(analysis: str) -> None:
    """Stop contracts inheriting from a form."""
    from clausegraph.store import forms

    heirs = with_services(lambda services: forms.withdraw(services.pool, analysis, local_actor())).inherited_by
    kept = f" These analyses keep what they inherited: {', '.join(heirs)}." if heirs else ""
    say(f"Withdrew the form {analysis}.{kept}")
