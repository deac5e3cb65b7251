"""Scoring the product on labelled clauses, and the configured model on known faults."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clausegraph.errors import BadInput
from cli.commands import root
from cli.output import as_of_option, format_option, say, say_json, say_rows
from cli.session import finish, local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.settings import Settings
    from graph.exam import Score


_FIGURES = ("false_clearances", "false_alarms", "settled", "settled_rightly")
_EXAM = Path(__file__).parents[1] / "samples" / "exam"


@root.command("eval")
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
    from clausegraph.evaluation import read_cases
    from graph.evaluate import evaluate

    labelled = read_cases(load_file(cases))
    options, actor = Options(**given), local_actor()
    card = with_services(
        lambda services: evaluate(services, labelled, cases.name, options, actor, partial(finish, services), keep)
    )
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
    return "no such cases" if figure["share"] is None else "{count} of {of} ({share:.1%})".format(**figure)


@root.group()
def model() -> None:
    """The model that CLAUSEGRAPH_MODEL names."""


@model.command()
def test() -> int:
    """Examine the model on three short fictional contracts with known faults. Nothing of yours is sent or kept.

    A model that fails is examined again with one question a call. Exits 0 if it is fit, and 1 if not.
    """
    from clausegraph.settings import load_settings

    settings = load_settings()
    if not settings.model:
        raise BadInput("No model is set. Set CLAUSEGRAPH_MODEL and CLAUSEGRAPH_MODEL_URL.")
    for most in dict.fromkeys([settings.model_questions, 1]):
        say(f"{settings.model}, with CLAUSEGRAPH_MODEL_QUESTIONS={most}")
        score = _examine(settings.model_copy(update={"model_questions": most}))
        lines = {
            "Faults caught": f"{score.caught} of {score.faults}",
            "Faults called fine": f"{score.passed} of {score.faults}",
            "False alarms": f"{score.false_alarms} of {score.sound} sound clauses",
            "Failed their checks": f"{score.failed} of {score.answers} first answers",
            "Cost": f"{score.calls} calls, {score.input_tokens:,} tokens in and {score.output_tokens:,} out, "
            f"{score.seconds:.0f} s, for {score.contracts} of the contracts",
            "Stopped early": score.stopped,
        }
        say("\n".join(f"  {name:<21}{value}" for name, value in lines.items() if value))
        if score.is_fit:
            how = "as it is set" if most == settings.model_questions else "with CLAUSEGRAPH_MODEL_QUESTIONS=1"
            say(f"Fit, {how}. The test is short, so keep the default sign-off.")
            return 0
    say("Not fit. Use a more capable model, or none.")
    return 1


def _examine(settings: "Settings") -> "Score":
    """In a database of its own, and with no sign-off, so that the model's own verdicts count."""
    from clausegraph.store.embedded import scratch_home
    from graph.exam import examine

    with scratch_home() as home:
        own = {"home": home, "packs": _EXAM / "packs", "sign_off": "none"}
        unset = dict.fromkeys(["database_url", "sign_off_risk", "embeddings_model"])
        return with_services(lambda services: examine(services, _EXAM), settings.model_copy(update=own | unset))
