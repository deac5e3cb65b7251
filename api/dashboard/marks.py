"""Splitting text into plain and marked pieces, for a template to escape."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby

from clausegraph.reports.rewording import places

Piece = tuple[str, bool]


def marked(text: str, phrases: Iterable[str]) -> list[Piece]:
    """Mark where each phrase first stands. Phrases may overlap."""
    inside = [False] * len(text)
    for start, end in (span for phrase in phrases for span in places(phrase, text)[:1]):
        inside[start:end] = [True] * (end - start)
    runs = groupby(zip(text, inside, strict=True), lambda pair: pair[1])
    return [("".join(letter for letter, _ in run), is_marked) for is_marked, run in runs]


def quotations(messages: Iterable[str]) -> list[str]:
    """The words that findings' messages put in quotation marks: the very point within a marked sentence."""
    return [words for message in messages for words in re.findall("“([^”…]+)", message)]


def unshared(text: str, other: str) -> Iterator[Piece]:
    """Mark the words of `text` that `other` lacks."""
    words = re.findall(r"\S+\s*", text)
    for change, start, end, *_ in SequenceMatcher(None, text.split(), other.split(), autojunk=False).get_opcodes():
        if start < end:
            yield "".join(words[start:end]), change != "equal"
