"""Finding out whether the configured model is worth using."""

import logging
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import click

from clausegraph.errors import BadInput
from cli.output import say

if TYPE_CHECKING:
    from clausegraph.settings import Settings
    from graph.exam import Score

_EXAM = Path(__file__).parents[1] / "samples" / "exam"


@click.group()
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
    logging.getLogger().addHandler(logging.NullHandler())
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
    from graph.drain import run
    from graph.exam import examine
    from graph.services import open_services

    async def main(home: Path) -> "Score":
        own = {"home": home, "packs": _EXAM / "packs", "sign_off": "none"}
        unset = dict.fromkeys(["database_url", "sign_off_risk", "embeddings_model"])
        async with open_services(settings.model_copy(update=own | unset)) as services:
            return await examine(services, _EXAM)

    with tempfile.TemporaryDirectory(prefix="clausegraph-exam-") as home:
        Path(home).chmod(0o711)  # as root, the server may have to run as another user
        return run(main(Path(home)))


commands = [model]
