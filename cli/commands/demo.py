"""A tour of the product on fiction, in a database of its own that is removed afterwards."""

from datetime import date
from pathlib import Path
from typing import NoReturn

import click

from cli.commands import root
from cli.output import say, say_rows
from cli.session import Services, finish, local_actor, with_services

SAMPLES = Path(__file__).parents[1] / "samples"
_DATE = date(2026, 1, 1)


@root.command()
def demo() -> None:
    """See an outage, a conflict and a review on a sample contract. Needs no network or key."""
    import httpx

    from clausegraph.settings import Settings
    from clausegraph.store.embedded import scratch_home

    def unplugged(request: httpx.Request) -> NoReturn:
        raise httpx.ConnectError("the demo has no network")

    with scratch_home() as home:
        # Built without the environment, so that the user's database and model play no part.
        with_services(_tour, Settings.model_construct(home=home), httpx.MockTransport(unplugged))


async def _tour(services: Services) -> None:
    from checkpoints.history import history
    from clausegraph.contracts.read import load_file, read_contract
    from clausegraph.domain.plan import Options
    from clausegraph.reports.render import render
    from clausegraph.reports.text import item_text
    from clausegraph.store import listings, reviews
    from graph.intake import prepare, submit
    from graph.report import load_report
    from tickets import remedies, ticket_store

    pool, actor = services.pool, local_actor()
    say("The contract and the regulation are fiction: title 35 of the CFR is reserved. Nothing is kept afterwards.")

    _step("1. An outage. The contract cites 35 CFR 10, and the eCFR cannot be reached.")
    contract = read_contract([load_file(SAMPLES / "contract.md")])
    submission = prepare(contract, Options(as_of=_DATE), actor.name, services.packs)
    analysis = await submit(services, submission, actor.name)
    await finish(services, [analysis])
    (ticket,) = await ticket_store.listing(pool)
    say_rows([ticket.model_dump()], "text", ["id", "status", "subject", "waiting", "cause"], "")

    _step("2. The ticket is resolved by importing the part, and the threads go on. One clause needs a person.")
    paths = [SAMPLES / "regulation.xml"]
    await remedies.resolve(pool, services.regulations.part, ticket.id, "import", actor.name, paths, _DATE)
    await finish(services, [analysis])
    [(paused, _)], _ = await listings.queue(pool)
    say(item_text(paused))

    _step("3. A reviewer rejects it, and its thread finishes. Every transition is in Postgres.")
    reason = "The words and the figure disagree. Write twenty (20)."
    await reviews.act_on_one(pool, analysis, reviews.Seen(paused.id), reviews.Choice("reject", reason), actor)
    await finish(services, [analysis])
    say_rows([step.model_dump() for step in await history(pool, analysis, paused.id)], "text", ["node", "note"], "")

    _step("4. The report.")
    say(render(await load_report(pool, analysis), "text").decode())
    say("Next: clausegraph check YOUR-CONTRACT.docx")


def _step(title: str) -> None:
    click.secho(f"\n{title}\n", bold=True)
