"""Printed lines into paragraphs, for the formats that have only lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clausegraph.cfr.boxes import BOX_MARK
from clausegraph.contracts.definitions import DEFINITION
from clausegraph.contracts.document import Block, Builder
from clausegraph.contracts.exhibits import EXHIBIT
from clausegraph.contracts.markers import BULLET_MARK, FAR_DATE, FAR_ENTRY, FAR_NUMBER, NOTE, find_marker
from clausegraph.contracts.prose import awaits_more, is_finished, is_title

_BROKEN_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*-$")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_HYPHENATED = frozenset({"non", "self", "third", "pass", "flow", "anti", "cross", "co", "well"}) | frozenset(
    {"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
)


@dataclass(slots=True)
class Line:
    block: Block
    full: bool = False  # the next word would not have fitted on it
    gap: bool = False  # blank space stands above it
    turn: bool = False  # it opens a page or a column
    edge: bool = True  # it is where a running head could be
    height: int = 0  # how far down the page, where that is known


def paragraphs(lines: Sequence[Line]) -> Iterator[Block]:
    spellings = _spellings(lines) if any(line.block.text.endswith("-") for line in lines[:-1]) else set()
    gathered: list[Line] = []
    notes: list[Block] = []
    for line in lines:
        if line.block.kind == "note":  # it waits for the end of the paragraph that it interrupts
            notes.append(line.block)
            continue
        if gathered and not _continues(gathered[-1], line, opening=len(gathered) == 1):
            yield _unwrap([each.block for each in gathered], spellings)
            yield from notes
            gathered, notes = [], []
        gathered.append(line)
    if gathered:
        yield _unwrap([each.block for each in gathered], spellings)
    yield from notes


def _continues(above: Line, line: Line, opening: bool) -> bool:
    before, text = above.block.text, line.block.text
    if above.block.kind != "paragraph" or line.block.kind != "paragraph" or line.block.listed:
        return False
    is_dash = text[0] in "–—-" and above.full and not is_finished(before) and not line.gap
    if BOX_MARK.match(text) or (BULLET_MARK.match(text) and not is_dash):
        return False
    finished, marker = is_finished(before), find_marker(text)
    close = above.full and (line.turn or not line.gap)
    if marker and (marker.shape != "bare" or is_title(text[marker.end :])):
        rest = text[marker.end :]
        return close and not finished and (awaits_more(before) or (rest[:1].islower() and not marker.opens_list))
    if EXHIBIT.match(text) or FAR_ENTRY.match(text) or _follows_far_entry(before, text):
        return close and awaits_more(before)
    if opening and (lone := find_marker(before)) and lone.end == len(before):
        return lone.shape in ("dotted", "bracketed", "closed", "stopped")
    if text[0].islower():
        return not finished or not line.gap
    undated = opening and not line.gap and FAR_ENTRY.match(before) and not FAR_DATE.search(before)
    if (FAR_DATE.match(text) and not finished) or (undated and FAR_DATE.search(text)):
        return True
    return _is_wrapped(above, line, opening)


def _is_wrapped(above: Line, line: Line, opening: bool) -> bool:
    """For a line that starts with a capital and no mark, where only the layout tells."""
    before, text, finished = above.block.text, line.block.text, is_finished(above.block.text)
    if line.gap and not line.turn:
        return above.full and awaits_more(before)
    if line.turn and (finished or (is_title(text) and not awaits_more(before))):
        return False
    if finished and (DEFINITION.match(text) or (line.block.indent > above.block.indent + 2 and not opening)):
        return False
    if opening and above.block.bold >= len(before) and not line.block.bold and is_title(before):
        return False
    return above.full or awaits_more(before)


def _follows_far_entry(before: str, text: str) -> bool:
    """Whether a line is a note on the entry above, or the next entry of a list that puts its titles first."""
    if not FAR_NUMBER.search(before):
        return False
    entries = (
        each.endswith(")") and FAR_DATE.search(each[-20:]) and FAR_NUMBER.search(each) for each in (before, text)
    )
    return bool(NOTE.match(text)) or (text[0].isupper() and all(entries))


def _spellings(lines: Sequence[Line]) -> set[str]:
    """The document's own words, which tell a hyphen that belongs from one that only breaks a line."""
    return {word.strip('.,;:()"“”') for line in lines for word in line.block.text.lower().split()}


def _unwrap(blocks: list[Block], spellings: set[str]) -> Block:
    if len(blocks) == 1:
        return blocks[0]
    builder = Builder()
    separator = ""
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        text = block.text
        broken = following and len(text) > 1 and text[-1] in "-‐" and text[-2] != " "
        if following and broken and _breaks_a_word(text, following.text, spellings):
            block = block.cut(0, len(text) - 1)
        builder.add(block, separator)
        separator = "" if following and broken and not re.match(r"(?:and|or) ", following.text) else " "
    return builder.block(like=blocks[0])


def _breaks_a_word(before: str, after: str, spellings: set[str]) -> bool:
    head, tail = _BROKEN_WORD.search(before[-40:]), _FIRST_WORD.match(after)
    if not head or not tail or tail[0] in ("and", "or"):
        return False
    left, right = head[0][:-1].lower(), tail[0].lower()
    if left + right in spellings:
        return True
    if f"{left}-{right}" in spellings or left in _HYPHENATED or "-" in left or not tail[0].islower():
        return False
    return left not in spellings or len(left) <= 3
