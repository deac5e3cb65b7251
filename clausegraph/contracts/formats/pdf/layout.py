"""A page's words into lines, in reading order: column after column, and a table row by row."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from statistics import median

from clausegraph.contracts.document import Block, Builder, Span
from clausegraph.contracts.formats.pdf.geometry import Box, Drawings, Frame, Word
from clausegraph.contracts.lines import Line, paragraphs
from clausegraph.contracts.markers import BOX_MARK, BULLET_MARK, find_marker
from clausegraph.contracts.tables import row_blocks
from clausegraph.contracts.wording import has_verb

_POINTS_A_CHARACTER = 6
_CELL_GAP = 1.9  # in ems: wider than any space of justified text
_MARGIN = 0.13  # of a page's height, where running heads stand
_GUTTER = 36  # points at the top and bottom, into which a cut-off table's rules may run
_FOOTNOTE = re.compile(r"\d{1,2}|[*†‡]+")


@dataclass(slots=True)
class _Row:
    words: list[Word]
    base: float
    size: float
    cells: list[list[Word]] = field(default_factory=list)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right


class Layout:
    def __init__(self, frame: Frame, drawings: Drawings, page: int) -> None:
        self._frame, self._page = frame, page
        self._across = _merged(drawings.across)
        self._down = drawings.down
        self._count = 0

    def lines(self, words: list[Word], sideways: list[Word]) -> list[Line]:
        rows = _without_line_numbers(_rows(words))
        if not rows and not sideways:
            return []
        rows, notes, foot = self._footnotes(rows)
        lines = list(self._body(rows))
        extras = list(paragraphs(list(self._prose(notes)))) + ([self._block(sideways)] if sideways else [])
        for block in extras:
            block.kind = "note"
        return lines + [Line(block, height=1) for block in extras] + list(self._prose(foot))

    def _body(self, rows: list[_Row]) -> Iterator[Line]:
        for band, group in groupby(rows, self._band):
            members = list(group)
            yield from self._ruled_row(members, band) if band else self._columns(members)

    def _band(self, row: _Row) -> tuple[float, ...]:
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

    def _ruled_row(self, rows: list[_Row], band: tuple[float, ...]) -> Iterator[Line]:
        cells: dict[int, list[Word]] = {}
        for row in rows:
            for word in row.words:
                cells.setdefault(bisect_left(band, word.left + 2, 1), []).append(word)
        if len(cells) == 1:
            yield from self._columns(rows)
        else:
            yield from self._table_row([cells[at] for at in sorted(cells)], rows[0])

    def _table_row(self, cells: list[list[Word]], first: _Row) -> Iterator[Line]:
        texts = [list(paragraphs([self._line(row, full=True) for row in _rows(cell)])) for cell in cells]
        for block in row_blocks([[block for block in cell if block.text] for cell in texts]):
            yield Line(block, gap=True, edge=self._at_edge(first), height=round(first.base))

    def _columns(self, rows: list[_Row]) -> Iterator[Line]:
        if not (found := _find_columns(rows)):
            yield from self._prose(rows)
            return
        start, end, x = found
        words = [word for row in rows[start:end] for word in row.words]
        yield from self._columns(rows[:start])
        yield from self._columns(_rows([word for word in words if word.left < x]))
        for at, line in enumerate(self._columns(_rows([word for word in words if word.left >= x]))):
            line.turn |= at == 0
            yield line
        yield from self._columns(rows[end:])

    def _prose(self, rows: list[_Row]) -> Iterator[Line]:
        if not rows:
            return
        rights = sorted(row.right for row in rows)
        margin = rights[-1 - len(rights) // 10]
        if len(rows) < 8 and rights[-1] - min(row.left for row in rows) < 0.3 * self._frame.width:
            margin = self._frame.width
        steps = sorted(step for above, row in pairwise(rows) if (step := (row.base - above.base) / row.size) > 0.9)
        leading = steps[len(steps) // 4] if len(steps) > 3 else 1.25
        for row in rows:
            row.cells = _cells(row)
        at = 0
        while at < len(rows):
            row, start = rows[at], at
            at += 1
            if len(row.cells) > 1 and not _is_justified(row, margin):
                while at < len(rows) and _absorb(row, rows[at], rows[at - 1]):
                    at += 1
                yield from self._table_row(row.cells, row)
                continue
            following = rows[at].words[0] if at < len(rows) else None
            room = following.right - following.left + 2 * row.size if following else 6 * row.size
            line = self._line(row, full=row.right + room > margin)
            line.gap = not start or row.base - rows[start - 1].base > (leading + 0.3) * row.size
            if line.block.text:
                yield line

    def _line(self, row: _Row, full: bool) -> Line:
        block = self._block(row.words)
        block.indent = row.left / _POINTS_A_CHARACTER
        return Line(block, full=full, edge=self._at_edge(row), height=round(row.base))

    def _at_edge(self, row: _Row) -> bool:
        return not _MARGIN < row.base / self._frame.height < 1 - _MARGIN

    def _block(self, words: list[Word]) -> Block:
        self._count += 1
        builder = Builder()
        for (bold, hidden, doubt), alike in groupby(words, lambda word: (word.bold, word.hidden, word.doubt)):
            text = "".join([word.text if word.attached else f" {word.text}" for word in alike])
            builder.write(text, Span(0, 0, self._count, "", 0, self._page, hidden, doubt), bold)
        return builder.block()

    def _footnotes(self, rows: list[_Row]) -> tuple[list[_Row], list[_Row], list[_Row]]:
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


def _rows(words: list[Word]) -> list[_Row]:
    rows: list[_Row] = []
    for word in sorted(words, key=lambda word: word.base):
        row = rows[-1] if rows else None
        if row and word.base - row.base <= 0.48 * min(max(row.size, word.size), 1.7 * min(row.size, word.size)):
            row.words.append(word)
            if word.size > 1.15 * row.size and len(row.words) < 4:  # the line so far was only its raised marks
                row.base, row.size = word.base, word.size
        else:
            rows.append(_Row([word], word.base, word.size))
    for row in rows:
        row.words.sort(key=lambda word: word.left)
        middle = sorted(row.words, key=lambda word: word.size)[len(row.words) // 2]
        row.base, row.size = middle.base, middle.size
        if any(b.left < a.right - 0.5 * a.size for a, b in pairwise(row.words)):
            row.words = _disentangled(row.words)
    return rows


def _disentangled(words: list[Word]) -> list[Word]:
    """Words printed over one another: a copy that fakes bold is dropped, and hidden words go after the seen."""
    kept = words[:1]
    for word in words[1:]:
        if word.text != kept[-1].text or word.left - kept[-1].left > 0.2 * word.size:
            kept.append(word)
    return sorted(kept, key=lambda word: word.hidden)


def _without_line_numbers(rows: list[_Row]) -> list[_Row]:
    """Drop a column of numbers that counts the lines, as against one that numbers clauses or table rows."""
    numbered = [row for row in rows if len(row.words[0].text) < 6 and row.words[0].text.isdecimal()]
    if len(numbered) < 3:
        return rows
    edge = median(row.words[0].right for row in numbered) + 8
    numbered = [row for row in numbered if row.words[0].right <= edge]
    counts = [int(row.words[0].text) for row in numbered]
    steps = Counter(b - a for a, b in pairwise(counts))
    step, times = steps.most_common(1)[0] if steps else (0, 0)
    if step not in (1, 5) or times < 0.8 * (len(counts) - 1):
        return rows
    chosen = set(map(id, numbered))
    inside = [row for row in rows if numbered[0].base <= row.base <= numbered[-1].base]
    others = [row.words[id(row) in chosen :] for row in inside]
    if any(words and words[0].left < edge - 6 for words in others):
        return rows
    mid_sentence = sum(len(row.words) == 1 or row.words[1].text[:1].islower() for row in numbered)
    if mid_sentence < len(numbered) / 5 or (step == 1 and len(numbered) < 0.45 * len(inside)):
        return rows
    return _rows([word for row in rows for word in row.words[id(row) in chosen :]])


def _cells(row: _Row) -> list[list[Word]]:
    """The row's words, parted at wide gaps; but a number, bullet or box stays with the words after it."""
    cells = [[row.words[0]]]
    for before, word in pairwise(row.words):
        if word.left - before.right > _CELL_GAP * row.size and not _is_only_a_mark(cells[-1]):
            cells.append([])
        cells[-1].append(word)
    return cells


def _is_only_a_mark(words: list[Word]) -> bool:
    text = " ".join(word.text for word in words[:4])
    marker, box = find_marker(text), BOX_MARK.match(f"{text} (")
    if marker and marker.end == len(text):
        return True
    return bool(box and box.end() >= len(text)) or (len(text) == 1 and bool(BULLET_MARK.match(f"{text} x")))


def _is_justified(row: _Row, margin: float) -> bool:
    """Whether the wide gaps are those of a sentence: after a run-in heading, around a blank, or stretched to fit."""
    text = " ".join(word.text for word in row.words)
    if re.search(r"\d\d\.2\d\d-\d", text):
        return len(row.cells) == 2 and len(row.cells[0]) == 1
    if find_marker(text) and len(row.cells) == 2 and not row.cells[1][0].text.isdigit():
        return True
    return row.right > margin - 8 * row.size and (
        all(cell[0].text[:1].islower() for cell in row.cells[1:]) or (has_verb(text) and len(row.words) > 8)
    )


def _absorb(row: _Row, below: _Row, above: _Row) -> bool:
    """Add a line to a table row without rules, if it only carries on cells other than the first."""
    if below.base - above.base > 1.45 * row.size or below.left < row.cells[1][0].left - 3:
        return False
    lefts = [cell[0].left - 3 for cell in row.cells]
    if not all(any(abs(cell[0].left - 3 - left) < 2 * row.size for left in lefts) for cell in below.cells):
        return False
    for cell in below.cells:
        row.cells[bisect_left(lefts, cell[0].left) - 1] += cell
    return True


def _find_columns(rows: list[_Row]) -> tuple[int, int, float] | None:
    """A run of rows with running prose on both sides of a gutter: its start, its end and the gutter's place."""
    if len(rows) < 3:
        return None
    left, right = min(row.left for row in rows), max(row.right for row in rows)
    starts: Counter[int] = Counter()
    for row in rows:
        after_gaps = (word for before, word in pairwise(row.words) if word.left - before.right > 0.8 * row.size)
        starts.update(round(word.left) for word in (row.words[0], *after_gaps))
    likely = [x for x, count in starts.items() if count >= 2 and left + 0.22 * (right - left) < x < right - 60]
    for x in sorted(sorted(likely, key=lambda x: -starts[x])[:6]):
        start = 0
        for clear, group in groupby(rows, lambda row: not any(w.left < x - 1 and w.right > x - 6 for w in row.words)):  # noqa: B023
            run = list(group)
            first, last = _trimmed(run)
            sides = [[[w for w in row.words if (w.left < x - 1) == side] for row in run[first:last]] for side in (1, 0)]
            if clear and all(_is_prose([line for line in side if line]) for side in sides):
                return start + first, start + last, x - 1
            start += len(run)
    return None


def _trimmed(run: list[_Row]) -> tuple[int, int]:
    """Without a running head or foot, which stands well clear of the columns."""
    gaps = [at for at in range(1, len(run)) if run[at].base - run[at - 1].base > 2.6 * run[at].size]
    return max((at for at in gaps if at <= 2), default=0), min(
        (at for at in gaps if at >= len(run) - 2), default=len(run)
    )


def _is_prose(lines: list[list[Word]]) -> bool:
    if len(lines) < 3:
        return False
    width = max(line[-1].right for line in lines) - min(line[0].left for line in lines)
    filled = [len(line) >= 3 and line[-1].right - line[0].left > 0.7 * width for line in lines]
    carried = sum(full and line[0].text[:1].islower() for full, line in zip(filled, lines[1:], strict=False))
    return sum(filled) >= 0.45 * len(lines) and carried >= len(lines) / 5 and width > 100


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
