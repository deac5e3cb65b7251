"""Finding a table of contents, whose entries look like clauses and are none."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from clausegraph.contracts.document import Block
from clausegraph.contracts.exhibits import EXHIBIT
from clausegraph.contracts.markers import find_marker, is_only_a_marker
from clausegraph.contracts.prose import has_verb

_TITLE = re.compile(
    r"(?:table of contents|contents|index)(?: \(?continued\)?)?:?(?:[ |]+(?:section|article|title|page|no\.?))*", re.I
)
_LEADER = re.compile(r"(?:\.{4}|(?:\. ){4}|…{2})[.… |]*")
_PAGE = re.compile(r"(?:\d{1,3}|[ivx]{1,4}|[A-Z]-\d{1,2})(?:$| (?![a-z]{3}|[A-Z][A-Za-z]{2,8}\.?,? \d{4}\b))")
_PAGED = re.compile(r"[^\W\d][.)]?[ |]* \d{1,3}$")
_STATEMENT = re.compile(r"\b(?:shall|must|will|agrees?|means)\b")
_LETTERS = re.compile(r"[^\W\d_]+")
_KEY = 24
_FEWEST_UNTITLED = 5


def mark_contents(blocks: Sequence[Block]) -> None:
    """Entries have dots that lead to a page, or stand under "Contents" and come again as headings."""
    for entries in (_dotted, _paged, _under_a_title, _between_entries):  # each builds on those before it
        for block in entries(blocks):
            block.kind = "contents"


def _dotted(blocks: Sequence[Block]) -> Iterator[Block]:
    return (b for b in blocks if _leads_to_pages(b.text) and not _STATEMENT.search(b.text) and "$" not in b.text)


def _paged(blocks: Sequence[Block]) -> Iterator[Block]:
    for paged, group in groupby(blocks, _is_paged_entry):
        entries = list(group) if paged else []
        pages = [int(entry.text.rpartition(" ")[2]) for entry in entries]
        if len(entries) >= _FEWEST_UNTITLED and pages == sorted(pages):
            key = _key(entries[0].text)
            yield from entries if sum(_key(block.text).startswith(key) for block in blocks) > 1 else ()


def _under_a_title(blocks: Sequence[Block]) -> Iterator[Block]:
    end = 0
    for at, block in enumerate(blocks):
        if at >= end and len(block.text) < 60 and _TITLE.fullmatch(block.text):
            end = _end(blocks, at + 1)
            yield from blocks[at:end] if end > at + 1 else ()


def _between_entries(blocks: Sequence[Block]) -> Iterator[Block]:
    for before, block, after in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if before.kind == after.kind == "contents" and len(block.text) < 120 and not has_verb(block.text):
            yield block


def _leads_to_pages(text: str) -> bool:
    """A cover sheet has rows of dots too, but they lead to values: "1 May 2026", "30 days", "12 Mill Road"."""
    pages = [_PAGE.match(text, leader.end()) for leader in _LEADER.finditer(text)]
    if len(pages) == 1:
        return pages[0] is not None and not text[pages[0].end() :].istitle()
    return 2 * sum(map(bool, pages)) > len(pages)


def _is_paged_entry(block: Block) -> bool:
    text = block.text
    return len(text) < 150 and bool(_PAGED.search(text[-12:]) and find_marker(text)) and not _STATEMENT.search(text)


def _end(blocks: Sequence[Block], start: int) -> int:
    """Where the entries stop: at the last one before a sentence, or before the first entry comes again."""
    window = blocks[start : start + 3000]
    keys = [_key(block.text) for block in window]
    last_seen = {key[:length]: at for at, key in enumerate(keys) for length in range(4, len(key) + 1)}
    end, first = 0, ""
    for at, (block, key) in enumerate(zip(window, keys, strict=True)):
        text = block.text
        paged = block.kind == "contents" or bool(_PAGED.search(text[-12:]))
        if _STATEMENT.search(text) and block.kind != "contents":
            break
        if not paged and (
            len(text) > (100 if has_verb(text) else 300) or (first and key.startswith(first)) or at > end + 12
        ):
            break
        if paged or last_seen.get(key, 0) > at or (end == at and EXHIBIT.match(text)):
            end = at + 1
            first = first or (key if find_marker(text) and len(key) > 3 else "")
    # The body's own first lines may come again too, as a title does.
    while end and window[end - 1].kind != "contents" and is_only_a_marker(window[end - 1].text):
        end -= 1
    return start + end


def _key(text: str) -> str:
    marker = find_marker(text)
    return "".join(_LETTERS.findall(text[marker.end if marker else 0 :][:80])).lower()[:_KEY]
