"""A page's words into lines, in reading order: column after column, and a table row by row."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from clausegraph.contracts.document import Block, Builder, Span
from clausegraph.contracts.formats.pdf.columns import find_columns
from clausegraph.contracts.formats.pdf.geometry import Box, Drawings, Frame, Word
from clausegraph.contracts.formats.pdf.rows import Row, absorb, is_justified, rows_of, with_cells, without_line_numbers
from clausegraph.contracts.lines import Line, paragraphs
from clausegraph.contracts.tables import row_blocks
from clausegraph.domain.base import by_key

_POINTS_A_CHARACTER = 6
_MARGIN = 0.13  # of a page's height, where running heads stand
_GUTTER = 36  # points at the top and bottom, into which a cut-off table's rules may run
_FOOTNOTE = re.compile(r"\d{1,2}|[*†‡]+")


class Layout:
    def __init__(self, frame: Frame, drawings: Drawings, page: int) -> None:
        self._frame, self._page = frame, page
        self._across = _merged(drawings.across)
        self._down = drawings.down
        self._count = 0

    def lines(self, words: list[Word], sideways: list[Word]) -> list[Line]:
        rows = without_line_numbers(rows_of(words))
        rows, notes, foot = self._footnotes(rows)
        lines: list[Line] = []
        for band, group in groupby(rows, self._band):
            banded = list(group)
            lines += self._ruled_row(banded, band) if band else self._columns(banded)
        extras = list(paragraphs(list(self._prose(notes)))) + ([self._block(sideways)] if sideways else [])
        return lines + [Line(replace(block, kind="note"), height=1) for block in extras] + list(self._prose(foot))

    def _band(self, row: Row) -> tuple[float, ...]:
        """For a line inside a ruled table: the top of its row, then the edges between its cells."""
        y = row.base - 0.3 * row.size
        if not _GUTTER < y < self._frame.height - _GUTTER:
            return ()
        walls = sorted({round(wall.left / 3) * 3 for wall in self._down if wall.top <= y <= wall.bottom})
        over = [rule for rule in self._across if rule.left <= row.right and rule.right >= row.left] if walls else []
        width = walls[-1] - walls[0] if len(walls) > 1 else 100
        over = [rule for rule in over if rule.width >= 0.6 * width]
        tops = [rule.top for rule in over if rule.top < y]
        if not tops or len(tops) == len(over) or (len(walls) == 2 and walls[0] < row.left and row.right < walls[1]):
            return ()
        return (round(max(tops)), *walls)

    def _ruled_row(self, rows: list[Row], band: tuple[float, ...]) -> Iterator[Line]:
        cells = by_key((bisect_left(band, word.left + 2, 1), word) for row in rows for word in row.words)
        if len(cells) == 1:
            yield from self._columns(rows)
        else:
            yield from self._table_row([cells[at] for at in sorted(cells)], rows[0])

    def _table_row(self, cells: list[list[Word]], first: Row) -> Iterator[Line]:
        texts = [list(paragraphs([self._line(row, full=True) for row in rows_of(cell)])) for cell in cells]
        for block in row_blocks([[block for block in cell if block.text] for cell in texts]):
            yield Line(block, gap=True, edge=self._at_edge(first), height=round(first.base))

    def _columns(self, rows: list[Row]) -> Iterator[Line]:
        if not (found := find_columns(rows)):
            yield from self._prose(rows)
            return
        start, end, x = found
        words = [word for row in rows[start:end] for word in row.words]
        yield from self._columns(rows[:start])
        yield from self._columns(rows_of([word for word in words if word.left < x]))
        for at, line in enumerate(self._columns(rows_of([word for word in words if word.left >= x]))):
            line.turn |= at == 0
            yield line
        yield from self._columns(rows[end:])

    def _prose(self, rows: list[Row]) -> Iterator[Line]:
        if not rows:
            return
        rights = sorted(row.right for row in rows)
        margin = rights[-1 - len(rights) // 10]
        if len(rows) < 8 and rights[-1] - min(row.left for row in rows) < 0.3 * self._frame.width:
            margin = self._frame.width
        steps = sorted(step for above, row in pairwise(rows) if (step := (row.base - above.base) / row.size) > 0.9)
        leading = steps[len(steps) // 4] if len(steps) > 3 else 1.25
        rows = with_cells(rows)
        at = 0
        while at < len(rows):
            row, start = rows[at], at
            at += 1
            if len(row.cells) > 1 and not is_justified(row, margin):
                while at < len(rows) and absorb(row, rows[at], rows[at - 1]):
                    at += 1
                yield from self._table_row(row.cells, row)
                continue
            following = rows[at].words[0] if at < len(rows) else None
            room = following.right - following.left + 2 * row.size if following else 6 * row.size
            line = self._line(row, full=row.right + room > margin)
            line.gap = not start or row.base - rows[start - 1].base > (leading + 0.3) * row.size
            if line.block.text:
                yield line

    def _line(self, row: Row, full: bool) -> Line:
        block = self._block(row.words)
        block.indent = row.left / _POINTS_A_CHARACTER
        return Line(block, full=full, edge=self._at_edge(row), height=round(row.base))

    def _at_edge(self, row: Row) -> bool:
        return not _MARGIN < row.base / self._frame.height < 1 - _MARGIN

    def _block(self, words: list[Word]) -> Block:
        self._count += 1
        builder = Builder()
        for (bold, hidden, doubt), alike in groupby(words, lambda word: (word.bold, word.hidden, word.doubt)):
            text = "".join([word.text if word.attached else f" {word.text}" for word in alike])
            builder.write(text, Span(0, 0, self._count, "", 0, self._page, hidden, doubt), bold)
        return builder.block()

    def _footnotes(self, rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
        """The body, the small print that a raised number opens at its foot, and the running foot below that."""
        usual = median(row.size for row in rows) if rows else 0
        for at, row in enumerate(rows):
            first = row.words[0]
            raised = len(row.words) > 2 and first.size < 0.85 * row.size and _FOOTNOTE.fullmatch(first.text)
            if raised and row.base > 0.6 * self._frame.height and row.size < 0.95 * usual:
                end = at + 1
                while end < len(rows) and rows[end].base - rows[end - 1].base < 1.7 * row.size >= 1.6 * rows[end].size:
                    end += 1
                if len(rows) - end <= 4:
                    return rows[:at], rows[at:end], rows[end:]
        return rows, [], []


def _merged(rules: list[Box]) -> list[Box]:
    """Rules that are drawn cell by cell, joined end to end."""
    merged: list[Box] = []
    for rule in sorted(rules, key=lambda rule: (round(rule.top), rule.left)):
        last = merged[-1] if merged else None
        if last and round(last.top) == round(rule.top) and rule.left <= last.right + 3:
            merged[-1] = last._replace(right=max(last.right, rule.right))
        else:
            merged.append(rule)
    return merged
