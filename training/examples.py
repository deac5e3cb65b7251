"""The labelled sentences of a pack, read as a contract's sentences are."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from clausegraph.rules.packs import Pack
from clausegraph.rules.terms.features import NAMES

FOLDER = Path(__file__).parent
UNRELATED = "unrelated"  # the label of a sentence that is on no term's subject, and the name of their file
_ONE_DUTY = re.compile(
    r"Vendor (?:shall|will|must|agrees to) (?!not|never|neither)(?!.*\b(?:shall|will|must|not|no)\b)"
)
_ONE_RIGHT = re.compile(r"[^;]*\bCustomer may (?!.*\bVendor may\b)")
_HEDGES = (
    "may",
    "will try to",
    "intends to",
    "is encouraged to",
    "will use reasonable efforts to",
    "will consider whether to",
)


class Example(NamedTuple):
    text: str
    labels: frozenset[str]


def examples_of(pack: Pack) -> list[Example]:
    rows = (line.split(" | ", 1) for line in _lines(pack.name))
    own = [Example(text, frozenset(labels.split()) - {"0"}) for labels, text in rows]
    return [*own, *spoiled(own), *(Example(text, frozenset({UNRELATED})) for text in _lines(UNRELATED))]


def _lines(name: str) -> list[str]:
    return (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()


def spoiled(examples: Sequence[Example]) -> Iterator[Example]:
    """Promises that have all the right words but supply nothing, being put on the wrong party or hedged."""
    promises = (each.text for each in examples if any(label.startswith("+") for label in each.labels))
    for number, text in enumerate(promises):
        duty = _ONE_DUTY.match(text)
        if duty and number % 2:
            yield Example(f"Vendor {_HEDGES[number // 2 % len(_HEDGES)]} {text[duty.end() :]}", frozenset())
        elif duty or _ONE_RIGHT.match(text):
            yield Example(re.sub("|".join(NAMES), lambda name: NAMES[name[0] == NAMES[0]], text), frozenset())
