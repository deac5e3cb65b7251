"""`clausegraph clauses`: how a file was read."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cli.commands import root
from cli.output import format_option, say, say_json

if TYPE_CHECKING:
    from clausegraph.domain.contract import Clause, Contract


@root.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@format_option
def clauses(files: tuple[Path, ...], form: str) -> None:
    """Show how a contract is read: its parties, clauses and citations. Needs no database or network."""
    from clausegraph.contracts.read import load_file, read_contract

    contract = read_contract([load_file(path) for path in files])
    if form == "json":
        say_json(_contract_json(contract))
    else:
        say("\n\n".join(["\n".join(_summary(contract)), *("\n".join(_clause(each)) for each in contract.clauses)]))


def _summary(contract: "Contract") -> Iterator[str]:
    count = len(contract.clauses)
    yield f"{contract.title or contract.name}: {count:,} clause{'' if count == 1 else 's'}"
    if contract.dated:
        yield f"Dated: {contract.dated}"
    for party in contract.glossary.parties:
        yield f"Party: {' / '.join(party.names)}{f' ({party.role})' if party.role else ''}"
    if contract.absent_exhibits:
        yield f"Referred to but not supplied: {', '.join(contract.absent_exhibits)}"
    for page in contract.unread_pages:
        yield f"Not read: {page.file} page {page.page}. {page.reason}"
    for notice in contract.notices:
        yield f"Note: {notice}"


def _clause(clause: "Clause") -> Iterator[str]:
    notes = [clause.kind != "term" and clause.kind, clause.exhibit, clause.page and f"page {clause.page}"]
    about = ", ".join(note for note in notes if isinstance(note, str))
    yield " ".join(filter(None, [f"[{clause.id}]", clause.heading, about and f"({about})"]))
    if clause.kind != "heading" or not clause.heading:
        yield from (f"  {line}" for line in clause.text.split("\n"))
    if clause.citations:
        cited = (f"{each.citation}{' (unticked)' if each.selected is False else ''}" for each in clause.citations)
        yield f"  Cites: {'; '.join(dict.fromkeys(cited))}"
    yield from (f"  Hidden: {words}" for words in clause.hidden)
    yield from (f"  Doubt: {doubt}" for doubt in clause.doubts)


def _contract_json(contract: "Contract") -> dict[str, Any]:
    return contract.model_dump(mode="json", exclude={"clauses", "glossary", "is_list"}) | {
        "parties": [party.model_dump(mode="json") for party in contract.glossary.parties],
        "defined_terms": list(contract.glossary.definitions),
        "clauses": list(map(_clause_json, contract.clauses)),
    }


def _clause_json(clause: "Clause") -> dict[str, Any]:
    said = {"date", "selected", "title", "alternate", "alternate_date", "deviation"}
    citations = [{"citation": str(each.citation)} | each.model_dump(include=said) for each in clause.citations]
    return clause.model_dump(mode="json", exclude={"anchors", "citations"}) | {"citations": citations}
