"""Words that a font's ligatures broke, found and restored by dictionary."""

import gzip
import json
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product
from typing import cast

_LIGATURES = ("ti", "fi", "tt", "ff", "fl", "ft", "tf", "tti", "ffi", "ffl")
# Letters that English never borrows, and marks for a character that is unknown.
_STRAY = r"\u012b\u012e\u0138\u0147\u014c\u0180-\u02af\ue000-\uefff\ufffd"
_ASCII = r"0-9!#$%&()*+<=>?@^_`{|}~\[\]\\"  # what other fonts give for one
_GLYPH = re.compile(rf"[{_STRAY}]|(?<=[A-Za-z][a-z])[{_ASCII}](?=[a-z]++(?![)\]]))")  # but not "form(s)"
_HAS_STRAY = re.compile(rf"[a-z][{_STRAY}]|[{_STRAY}][a-z]")
_GLYPHED_WORD = re.compile(rf"(?<![\w{_STRAY}])[A-Za-z]*+(?:(?:{_GLYPH.pattern})[a-z]*+){{1,3}}(?![\w{_STRAY}])")
_PARTED_WORD = re.compile(r"(?<![\w’'-])(?=([A-Za-z][a-z]+) ([a-z]{2,})\b)")
_SHORTEST = 4


@cache
def _counts() -> dict[str, int]:
    """Straight from pyspellchecker's data. Its own loader takes twice as long, to prepare for corrections."""
    packed = files("spellchecker").joinpath("resources/en.json.gz").read_bytes()
    return cast(dict[str, int], json.loads(gzip.decompress(packed)))


def is_english(word: str) -> bool:
    return word.lower() in _counts()


def with_ligatures(text: str) -> str:
    """With "noƟfy" and "no=fy" as "notify". Only a word that the dictionary then has is changed."""
    return _GLYPHED_WORD.sub(lambda word: _restored(_GLYPH.split(word[0])) or word[0], text)


def broken_words(text: str) -> Iterator[str]:
    """Words in which a ligature is still a stray glyph, or has left only a gap: "informa on"."""
    yield from (
        word for word in _GLYPHED_WORD.findall(text) if _HAS_STRAY.search(word) and with_ligatures(word) != word
    )
    for first, second in _PARTED_WORD.findall(text):
        if not (is_english(first) and is_english(second)) and _restored([first, second]):
            yield f"{first} {second}"


def _restored(pieces: list[str]) -> str | None:
    """The commonest word that has a ligature between each two pieces."""
    choices = product(_LIGATURES, repeat=len(pieces) - 1)
    words = ("".join(map(str.__add__, pieces, (*choice, ""))) for choice in choices)
    known = [word for word in words if len(word) >= _SHORTEST and is_english(word)]
    return max(known, key=lambda word: _counts()[word.lower()], default=None)
