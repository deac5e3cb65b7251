"""Plain text: wrapped or not, with or without pages."""

import re
from collections.abc import Iterator
from itertools import pairwise

from clausegraph.contracts import limits
from clausegraph.contracts.definitions import DEFINITION
from clausegraph.contracts.document import Block, Document, Span, clean, decode, tidy
from clausegraph.contracts.formats.text_pages import loosen_running_heads, page_feet
from clausegraph.contracts.lines import Line, paragraphs
from clausegraph.contracts.markers import find_marker
from clausegraph.contracts.prose import awaits_more, is_finished, is_title
from clausegraph.contracts.running_heads import without_running_heads

_NEWLINE = re.compile(r"\r*\n|[\r\x0b\x85\u2028\u2029]")
_EDGAR_PAGE = re.compile(r"^\s*<PAGE>[ \d]*$", re.I)
_RULE = re.compile(r"\s*(?:(?:[-=] ?){4,}\s*|(?:</?(?:TABLE|CAPTION|S|C|FN|TEXT|DOCUMENT)>\s*)+)")
_WIDE_GAP = re.compile(r"(?<=\S)\s{3,}(?=\S)")
_BLANK_LINES_AT_A_TURN = 4
_WIDEST_WRAP = 200


def read(content: bytes) -> Document:
    return Document(blocks_of(checked_text(content)))


def checked_text(content: bytes) -> str:
    limits.require(max(content.count(b"\n"), content.count(b"\r")), limits.LINES, "lines")
    return _NEWLINE.sub("\n", clean(decode(content).replace("\x0b", "\n")))


def require_modest_paragraphs(text: str) -> None:
    limits.require(len(re.findall(r"[^\n]\n[ \t]*\n", text)), limits.PARAGRAPHS, "paragraphs")
    limits.require(max(map(len, text.split("\n"))), limits.CLAUSE_CHARACTERS, "characters in one paragraph")


def blocks_of(text: str, first_line: int = 1) -> list[Block]:
    require_modest_paragraphs(text)
    rows = [row.expandtabs().rstrip(" ") for row in text.split("\n")]
    paged = "\f" in text or any(map(_EDGAR_PAGE.match, rows))
    width = _wrap_width(rows)
    pages: list[list[Line]] = [[]]
    blanks = 0
    feet = set() if paged else page_feet(rows)
    for at, row in enumerate(rows):
        if at in feet:
            blanks = _BLANK_LINES_AT_A_TURN
            continue
        for piece_number, piece in enumerate(_EDGAR_PAGE.sub("\f", row).split("\f")):
            # Text taken from a PDF often marks the turn of a page with nothing but blank lines.
            if piece_number or (not paged and blanks >= _BLANK_LINES_AT_A_TURN and piece.strip()):
                pages.append([])
            if not piece.strip() or (len(piece) < 400 and _RULE.fullmatch(piece)):
                blanks += 1
                continue
            page = len(pages) if paged else None
            for part in _run_together(piece) if len(piece) > _WIDEST_WRAP else [piece]:
                words, indent = tidy(part), len(part) - len(part.lstrip())
                block = Block(words, [Span(0, len(words), first_line + at, page=page)], indent=indent)
                full = len(part) >= 0.8 * width if width else len(part) > 80 and not is_finished(block.text)
                pages[-1].append(Line(block, full=full, gap=blanks > 0))
                blanks = int(part is not piece)
    if paged:
        limits.require(len(pages) - 1, limits.PAGES, "pages")
    if len(pages) == 1:
        return list(paragraphs(pages[0]))
    loosen_running_heads(pages)
    return list(paragraphs(without_running_heads(pages)))


def _wrap_width(rows: list[str]) -> int:
    """The column at which the text was wrapped, or 0 if a line is a paragraph."""
    broken = [
        (len(row), below.lstrip()[0].islower())
        for row, below in pairwise(rows)
        if len(row) > 30
        and below.strip()
        and not is_finished(row)
        and (not is_title(row) or below.lstrip()[0].islower())
    ]
    lengths = sorted([length for length, mid_sentence in broken if mid_sentence] or [length for length, _ in broken])
    width = lengths[len(lengths) // 2] if lengths else 0
    overlong = sum(len(row) > 1.5 * width for row in rows)
    return width if width <= _WIDEST_WRAP and overlong <= len(lengths) else 0


def _run_together(row: str) -> Iterator[str]:
    """Cut a long line where only a wide gap shows that a new paragraph began."""
    start = 0
    for gap in _WIDE_GAP.finditer(row):
        before, after = row[max(start, gap.start() - 20) : gap.start()], " ".join(row[gap.end() :][:160].split())
        marker = find_marker(after)
        if marker and marker.shape != "bare":
            opens = not awaits_more(before) and (is_finished(before) or not after[marker.end :][:1].islower())
        else:
            opens = is_finished(before) and bool(DEFINITION.match(after))
        if opens:
            yield row[start : gap.start()]
            start = gap.end()
    yield row[start:] if start else row
