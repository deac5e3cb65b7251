"""Where words stand in a text, and the smallest changes, in whole words, that turn one wording into another."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

_WORD = re.compile(r"\S+?(?=[.,;:]*(?:\s|$))|[.,;:]")
_PLAIN = str.maketrans("‘’“”", "''\"\"")
_ISLAND = 2  # words; so few between two changes are easier to read as part of one


class Change(NamedTuple):
    start: int
    end: int
    new: str


def places(words: str, text: str) -> list[tuple[int, int]]:
    """Where `words` stand as whole words, however they are spaced: "90" is not in "190" or "90,000"."""
    if not words.strip():
        return []
    before = r"(?<!\w)(?<!\d[.,])" if words[0].isalnum() else ""
    after = r"(?!\w|[.,]\d)" if words[-1].isalnum() else ""
    pattern = before + r"\s+".join(map(re.escape, words.split())) + after
    return [match.span() for match in re.finditer(pattern, text)]


def changes(text: str, start: int, end: int, new: str) -> Iterator[Change]:
    """Put `new` in place of `text[start:end]`. The spaces and stops around it stay in order."""
    before, after = text[:start], text[end:]
    if not new and before.rstrip().endswith(",") and after.startswith(","):
        before, after = before.rstrip(" ,"), after[1:]
    elif not new and not after[:1].strip(".,;:)\n"):
        before = before.rstrip(" ,;")
    elif new.endswith(tuple(".,;:")) and after[:1] == new[-1]:
        new = new[:-1]
    yield from _between(text, before + new + after)


def in_context(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Each change as it reads before and after, between the words that stand next to it."""
    for start, end, words in _between(old, new):
        before, after = "".join(re.findall(r"\S+\s*", old[:start])[-2:]), "".join(re.findall(r"\s*\S+", old[end:])[:2])
        yield before + old[start:end] + after, before + words + after


def _between(old: str, new: str) -> Iterator[Change]:
    olds, news = (list(_WORD.finditer(text)) for text in (old, new))
    old_keys, new_keys = ([word[0].translate(_PLAIN) for word in words] for words in (olds, news))
    kept = SequenceMatcher(None, old_keys, new_keys, autojunk=len(olds) > 2000).get_matching_blocks()
    old_at = new_at = 0
    for a, b, size in kept:
        at_an_edge = (a, b) == (0, 0) or (a + size, b + size) == (len(olds), len(news))
        if size <= _ISLAND and not at_an_edge:
            continue
        old_end, new_end = (olds[a].start(), news[b].start()) if size else (len(old), len(new))
        gone, come = old[old_at:old_end], new[new_at:new_end]
        if gone.split() != come.split():
            lead = len(gone) - len(gone.lstrip()) if come[:1].isspace() else 0
            gone, come = gone[lead:], come.lstrip() if lead else come
            if gone[-1:].isspace() and come[-1:].isspace():
                gone, come = gone.rstrip(), come.rstrip()
            yield Change(old_at + lead, old_at + lead + len(gone), come)
        old_at, new_at = (olds[a + size - 1].end(), news[b + size - 1].end()) if size else (len(old), len(new))
