"""The review queue."""

from typing import TYPE_CHECKING

import click

from cli.output import format_option, say, say_json, say_rows
from cli.session import finish, local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.domain.report import Item
    from clausegraph.domain.review import Action
    from nodes.services import Services


@click.group()
def review() -> None:
    """Decide what could not be verified."""


@review.command("list")
@click.option("--analysis", metavar="ANALYSIS", help="Only this analysis.")
@format_option
def list_queue(analysis: str | None, form: str) -> None:
    """List what waits for a reviewer: the riskiest first, then the oldest."""
    from clausegraph.store import analyses, items

    async def run(services: "Services") -> list["Item"]:
        if analysis:
            await analyses.get(services.pool, analysis)
        return await items.queue(services.pool, analysis)

    found = [
        {
            **item.model_dump(include={"analysis_id", "id", "status", "version", "result_hash", "claimed_by", "since"}),
            "verdict": item.result.verdict,
            "risk": item.result.risk,
            "why": next((doubt.message for doubt in item.result.doubts), "Reopened by a reviewer."),
        }
        for item in with_services(run)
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


def _add_action(action: "Action", summary: str, needs_reason: bool = True) -> None:
    @review.command(action, help=summary)
    @click.argument("analysis")
    @click.argument("clause")
    @click.option("--reason", required=needs_reason, help="Why. It is stored with the decision.")
    @click.option("--expect", metavar="HASH", help="Refuse unless the result is the one that `review show` printed.")
    def command(analysis: str, clause: str, reason: str | None, expect: str | None) -> None:
        from clausegraph.store import items, reviews

        async def run(services: "Services") -> "Item":
            await reviews.act(
                services.pool, analysis, clause, action, local_actor(), reason or "", expected_hash=expect
            )
            await finish(services, [analysis])
            return await items.get(services.pool, analysis, clause)

        item = with_services(run)
        say(f"{item.id} is now {item.status}.")


_add_action("claim", "Take an item, so that others leave it to you.", needs_reason=False)
_add_action("release", "Put a claimed item back in the queue.", needs_reason=False)
_add_action("approve", "Decide that the item may stand.")
_add_action("reject", "Decide that the item must change.")
_add_action("escalate", "Leave the item for an admin to decide.")
_add_action("reopen", "Send a verified item to review.")

commands = [review]
