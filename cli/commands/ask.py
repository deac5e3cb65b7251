"""Questions about the regulations."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

import click

from cli.output import as_of_option, format_option, say, say_json
from cli.session import local_actor, with_services

if TYPE_CHECKING:
    from graph.ask import Reply


@click.command()
@click.argument("question", nargs=-1, required=True)
@as_of_option("Default: the mirror's newest text.")
@format_option
def ask(question: tuple[str, ...], as_of: date | None, form: str) -> None:
    """Answer a question from the mirror. With no model, or an answer that fails its checks, show the sources."""
    from graph.ask import ask

    reply = with_services(lambda services: ask(services, " ".join(question), as_of, local_actor().name))
    say_json(reply.model_dump(mode="json")) if form == "json" else say("\n".join(_lines(reply)))


def _lines(reply: "Reply") -> Iterator[str]:
    from clausegraph.domain.report import DISCLAIMER

    if answer := reply.answer:
        yield f"Answer, written by {answer.model}. Its quotes were checked; its reasoning was not.\n"
        yield answer.rationale
        yield from (f"  [{quote.source}] “{' '.join(quote.text.split())}”" for quote in answer.quotes)
    else:
        yield reply.notice
    for source in reply.sources:
        yield f"\n[{source.label}] {source.place}, as of {source.as_of}\n{source.text}\n{source.url}"
        if source.lapsed:
            yield f"This text may not be in force: {source.lapsed}."
        if reply.as_of and source.as_of != reply.as_of:
            yield f"The mirror has no copy known to hold on {reply.as_of}; the text may have changed by then."
    if reply.sources:
        yield f"\n{DISCLAIMER}"


commands = [ask]
