"""The regulation text that this installation holds, and questions about it."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from clausegraph.errors import Unavailable
from cli.commands import root
from cli.output import as_of_option, format_option, say, say_json, say_rows
from cli.session import Services, in_session, local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.domain.regulation import Copy
    from graph.ask import Reply


@root.group()
def mirror() -> None:
    """Fetch, import, list and remove regulation text."""


@mirror.command()
@click.argument("citations", metavar="CITATION...", nargs=-1, required=True)
@as_of_option("The date of the text. Default: the eCFR's latest.")
@in_session
async def add(services: Services, citations: tuple[str, ...], as_of: date | None) -> None:
    """Fetch the parts that hold these citations from the eCFR, for later use offline."""
    from clausegraph.cfr.citations import parse_citation
    from clausegraph.domain.regulation import Absence

    failures = []
    for name in dict.fromkeys(parse_citation(citation).part_name for citation in citations):
        text = await services.regulations.part(name, as_of)
        if isinstance(text, Absence):
            failures.append(f"{text.part} was not added. {text.detail}")
        else:
            _announce(text)
    if failures:
        raise Unavailable(f"{' '.join(failures)} Check the citation and date, try later, or use `mirror import`.")


@mirror.command("import")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@as_of_option("The date of the text. Default: the one in the file's name or, in a whole title, its last amendment.")
def import_(paths: tuple[Path, ...], as_of: date | None) -> None:
    """Import govinfo bulk files or XML from the eCFR API: .xml, .xml.gz, or folders of them."""
    from clausegraph.store.mirror import import_paths

    for copy in with_services(lambda services: import_paths(services.pool, paths, as_of)):
        _announce(copy)


@mirror.command()
@click.argument("citation")
@click.option("--imported", is_flag=True, help="Only the copies that were imported from files.")
def remove(citation: str, imported: bool) -> None:
    """Remove the copies of the part that holds this citation. Stored analyses keep the text that they read."""
    from clausegraph.cfr.citations import parse_citation
    from clausegraph.store.mirror import remove

    name = parse_citation(citation).part_name
    removed = with_services(lambda services: remove(services.pool, name, imported))
    say(f"Removed {removed} {'copy' if removed == 1 else 'copies'} of {name}.")


@mirror.command("list")
@format_option
def list_(form: str) -> None:
    """List the copies, with the dates that each is known good for."""
    from clausegraph.store.mirror import listing

    copies = with_services(lambda services: listing(services.pool))
    columns = ["part", "first_day", "last_day", "source", "sections", "heading"]
    say_rows(copies, form, columns, "The mirror is empty. `clausegraph mirror add CITATION` fetches a part.")


def _announce(copy: "Copy") -> None:
    say(f"{copy.part.name} as of {copy.as_of}: {len(copy.part.sections)} sections")


@root.command()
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
