"""Sections that stand in one paragraph, because the file lost its line ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from clausegraph.contracts.document import Block
from clausegraph.contracts.markers import Marker, comes_next, find_marker
from clausegraph.contracts.prose import awaits_more, heading_end, is_finished, is_title

_INLINE_NUMBER = re.compile(
    r"(?<= )(?=(?:(?:Section|SECTION) )?\d{1,2}\.[\d.]* [A-Z“\"\[]|ARTICLE (?:\d{1,2}|[IVX]{1,5})\b)"
)


def separated(blocks: Sequence[Block]) -> Iterator[Block]:
    """Cut a paragraph where the next section's number stands inside it."""
    path: tuple[str, ...] = ()
    for block in blocks:
        starts = [0]
        if block.kind == "paragraph":
            path = _steps(find_marker(block.text)) or path
            for found in _INLINE_NUMBER.finditer(block.text):
                at = found.start()
                marker = find_marker(block.text[at : at + 60])
                last = () if block.text.endswith("follows: ", 0, at) and _steps(marker) == ("1",) else path
                is_next = comes_next(last, _steps(marker), slack=2)
                if marker and is_next and _opens_inline(block, starts[-1], at, marker):
                    starts.append(at)
                    path = _steps(marker)
        yield block.cut(0, starts[1]) if starts[1:] else block
        yield from (
            replace(block.cut(*ends), listed=False, rank=0) for ends in pairwise([*starts[1:], len(block.text)])
        )


def _steps(marker: Marker | None) -> tuple[str, ...]:
    if not marker or marker.shape in ("bracketed", "closed"):
        return ()
    by_article = (str(marker.ordinals[0].value),) if marker.shape == "article" and marker.ordinals else ()
    return marker.path or by_article or ((marker.label,) if marker.label.isdigit() else ())


def _opens_inline(block: Block, start: int, at: int, marker: Marker) -> bool:
    before = block.text[max(at - 200, start) : at].rstrip()
    own = find_marker(before)
    if awaits_more(before) or re.search(r"(?i)(?:section|article|paragraph|schedule|exhibit)s?$", before):
        return False
    rest = block.text[at + marker.end : at + 250]
    titled = bool(heading_end(Block(rest))) or bool(re.match(r"[A-Z]{4}", rest))
    if marker.path and not before[-1:].isdigit():
        after_heading = bool(re.search(r"[A-Z]{4}$", before)) or (
            at - start < 200 and is_title(before[own.end if own else 0 :])
        )
        return after_heading or is_finished(before) or (titled and before[-1:] in '])"”*')
    return is_finished(before) and (titled or (marker.shape == "article" and not rest))
