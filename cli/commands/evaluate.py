"""Scoring the product on labelled clauses."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from cli.output import as_of_option, format_option, say, say_json, say_rows
from cli.session import finish, local_actor, with_services

_FIGURES = ("false_clearances", "false_alarms", "settled", "settled_rightly")


@click.command("eval")
@click.argument("cases", type=click.Path(path_type=Path))
@as_of_option("For cases that give no date.")
@click.option("--pack", "packs", multiple=True, metavar="NAME", help="Apply this pack, called for or not.")
@click.option("--scope", multiple=True, metavar="CITATION", help="Search here, in place of the labels' parts.")
@click.option("--offline", is_flag=True, help="Use only the mirror.")
@click.option("--keep", is_flag=True, help="Keep the analyses, to read their reports.")
@format_option
def evaluate(cases: Path, keep: bool, form: str, **given: Any) -> int:
    """Score the product on your own labelled clauses.

    CASES has one JSON object a line, with text and verdict, and optionally id, heading, governing and as_of.
    Exits 0, or 3 if some cases could not be checked.
    """
    from clausegraph.contracts.read import load_file
    from clausegraph.domain.plan import Options
    from clausegraph.evaluation import read_cases, scorecard
    from graph.evaluate import evaluate

    labelled = read_cases(load_file(cases))
    options, actor = Options(**given), local_actor()
    done = with_services(
        lambda services: evaluate(services, labelled, cases.name, options, actor, partial(finish, services), keep)
    )
    card = scorecard(done.outcomes) | {"analyses": done.analyses, "notices": list(dict.fromkeys(done.notices))}
    (say_json if form == "json" else _show)(card)
    return 3 if card["blocked"] or card["notices"] else 0


def _show(card: dict[str, Any]) -> None:
    for notice in card["notices"]:
        say(notice)
    if card["blocked"]:
        say(f"{card['blocked']} cases were blocked, and count as unsettled. `clausegraph tickets list` says why.")
    figures = [{"figure": name.replace("_", " "), "result": _spoken(card[name])} for name in _FIGURES]
    confusion = [{"label": label, **got} for label, got in card["confusion"].items()]
    retrieval = [
        {"retrieval": name, **{depth: _spoken(share) for depth, share in found.items()}}
        for name, found in card["retrieval"].items()
    ]
    errors = [miss for miss in card["misses"] if miss["error"]]
    for table in filter(None, (figures, confusion, retrieval, errors)):
        say_rows(table, "text", list(table[0]), "")
        say("")
    if card["analyses"]:
        say(f"Kept as {', '.join(card['analyses'])}.")


def _spoken(figure: dict[str, Any]) -> str:
    return (
        "no such cases" if figure["share"] is None else f"{figure['count']} of {figure['of']} ({figure['share']:.1%})"
    )


commands = [evaluate]
