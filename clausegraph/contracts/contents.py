"""Finding a table of contents, whose entries look like clauses and are none."""

import re
from collections.abc import Sequence

from clausegraph.contracts.document import Block
from clausegraph.contracts.markers import EXHIBIT, find_marker
from clausegraph.contracts.wording import has_verb

_TITLE = re.compile(r"(?:table of contents|contents|index)(?: \(?continued\)?)?:?(?: page)?", re.I)
_LEADER = re.compile(r"(?:\.{4}|(?:\. ){4}|…{2})[ |]*(?:\d{1,3}|[ivx]{1,4}|[A-Z]-\d{1,2})(?: |$)")
_PAGED = re.compile(r"[^\W\d][.)]?[ |]+\d{1,3}$")
_LETTERS = re.compile(r"[^\W\d_]+")
_KEY = 24


def mark_contents(blocks: Sequence[Block]) -> None:
    """Entries have dots that lead to a page, or stand under "Contents" and come again as headings."""
    for block in blocks:
        if _LEADER.search(block.text) and not re.search(r"\b(?:shall|must|will)\b|\$", block.text):
            block.kind = "contents"
    at = 0
    while at < len(blocks):
        if len(blocks[at].text) < 40 and _TITLE.fullmatch(blocks[at].text):
            end = _end(blocks, at + 1)
            if end > at + 1:
                for block in blocks[at:end]:
                    block.kind = "contents"
            at = end
        else:
            at += 1
    for before, block, after in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if before.kind == after.kind == "contents" and len(block.text) < 120 and not has_verb(block.text):
            block.kind = "contents"


def _end(blocks: Sequence[Block], start: int) -> int:
    """Where the entries stop: at the last one before a sentence, or before the first entry comes again."""
    window = blocks[start : start + 3000]
    keys = [_key(block.text) for block in window]
    last_seen = {key[:length]: at for at, key in enumerate(keys) for length in range(4, len(key) + 1)}
    end, first = 0, ""
    for at, (block, key) in enumerate(zip(window, keys, strict=True)):
        text = block.text
        paged = block.kind == "contents" or bool(_PAGED.search(text[-12:]))
        if not paged and ((has_verb(text) and len(text) > 100) or (first and key.startswith(first)) or at > end + 12):
            break
        if paged or last_seen.get(key, 0) > at or (end == at and EXHIBIT.match(text)):
            end = at + 1
            first = first or (key if find_marker(text) and len(key) > 3 else "")
    # The body's own first lines may come again too, as a title does.
    while end and window[end - 1].kind != "contents" and _is_bare_number(window[end - 1].text):
        end -= 1
    return start + end


def _is_bare_number(text: str) -> bool:
    marker = find_marker(text)
    return bool(marker and marker.end == len(text))


def _key(text: str) -> str:
    marker = find_marker(text)
    return "".join(_LETTERS.findall(text[marker.end if marker else 0 :][:80])).lower()[:_KEY]
