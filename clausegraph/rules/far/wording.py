"""The phrases of `wording.yaml`, looked for in a subcontract's sentences."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from clausegraph.rules.packs.phrases import Concordance, Search, Span

CLAUSE = "¤"  # stands for a clause's number, title and date
PREVAILS = re.compile(
    r"\b(?:prevails?|wins?|governs?|takes? (?:precedence|priority)|overrides?|controls?(?= over|\W*$))\b", re.I
)
_BLANK = "___"  # the same, as the search language can see it
_TURN = re.compile(
    r"[;|]|\b(?:but|except|unless|however|provided|although)\b|, (?:and|which|so)\b|$"
    rf"|\band (?:{_BLANK}|Seller) (?:is|does|shall|need|may)\b",
    re.IGNORECASE,
)


class Subject(NamedTuple):
    about: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    spares: dict[str, str] | None = None

    @property
    def patterns(self) -> tuple[str, ...]:
        return (*self.about, *self.bans, *self.against, *self.near)


@cache
def _wording() -> Any:
    return yaml.load(files(__package__).joinpath("wording.yaml").read_text("utf-8"), yaml.CBaseLoader)


@cache
def subjects() -> dict[str, Subject]:
    return {number: Subject(**subject) for number, subject in _wording()["subjects"].items()}


def search(texts: Iterable[str]) -> Search:
    return Search(Concordance(text.replace(CLAUSE, _BLANK) for text in texts), _wording()["concepts"])


@lru_cache(maxsize=256)
def _search_one(text: str) -> Search:
    return search([text])


def found(text: str, patterns: Iterable[str]) -> list[Span]:
    return sorted(span for pattern in patterns for span in _search_one(text).matches(pattern).get(0, ()))


@lru_cache(maxsize=8192)
def says(text: str, kind: str) -> list[Span]:
    """Where the text has wording of one kind."""
    return found(text, _wording()[kind])


def without(text: str, *kinds: str) -> str:
    """The text without its wording of some kinds. An aside goes with the rest of its part of the sentence."""
    text = text.replace(CLAUSE, _BLANK)
    rest = text
    for kind in kinds:
        spans = says(text, kind)
        if kind == "asides":
            shortest = dict(reversed(spans)).items()
            spans = [(start, turn.start()) for start, end in shortest if (turn := _TURN.search(text, end))]
        for start, end in spans:
            rest = rest[:start] + " " * (end - start) + rest[end:]
    return " ".join(rest.replace(_BLANK, CLAUSE).split())


def without_customs(text: str) -> str:
    """The text without the phrases that leave a clause's duties alone."""
    return without(text, "harmless", "asides")
