"""How much a term says about a clause's subject: "agreement" nothing, "debarment" a great deal."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files


@cache
def _weights() -> dict[str, float]:
    lines = files(__package__).joinpath("commonness.txt").read_text("utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {term.replace("_", " "): int(grade) / 10 for grade, *listed in rows for term in listed}


def weight(terms: Iterable[str]) -> float:
    """Each term counts from 0.1, if every commercial contract uses it, to 1."""
    weights = _weights()
    # Rounded, because a set's order differs from run to run and floating-point sums depend on it.
    return round(sum([weights.get(term, 1.0) for term in terms]), 1)
