"""Words into the rows that they are printed in, and rows into cells."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from clausegraph.cfr.boxes import BOX_MARK
from clausegraph.contracts.formats.pdf.geometry import Word
from clausegraph.contracts.markers import BULLET_MARK, find_marker, is_only_a_marker
from clausegraph.contracts.prose import has_verb

_CELL_GAP = 1.9  # in ems: wider than any space of justified text


@dataclass(slots=True)
class Row:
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


def rows_of(words: list[Word]) -> list[Row]:
    rows: list[Row] = []
    for word in sorted(words, key=lambda word: word.base):
        row = rows[-1] if rows else None
        if row and word.base - row.base <= 0.48 * min(max(row.size, word.size), 1.7 * min(row.size, word.size)):
            row.words.append(word)
            if word.size > 1.15 * row.size and len(row.words) < 4:  # the line so far was only its raised marks
                row.base, row.size = word.base, word.size
        else:
            rows.append(Row([word], word.base, word.size))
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


def without_line_numbers(rows: list[Row]) -> list[Row]:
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
    return rows_of([word for row in rows for word in row.words[id(row) in chosen :]])


def _cells_of(row: Row) -> list[list[Word]]:
    """The row's words, parted at wide gaps; but a number, bullet or box stays with the words after it."""
    cells = [[row.words[0]]]
    for before, word in pairwise(row.words):
        if word.left - before.right > _CELL_GAP * row.size and not _is_only_a_mark(cells[-1]):
            cells.append([])
        cells[-1].append(word)
    return cells


def _is_only_a_mark(words: list[Word]) -> bool:
    text = " ".join(word.text for word in words[:4])
    box = BOX_MARK.match(f"{text} (")
    is_bullet = len(text) == 1 and BULLET_MARK.match(f"{text} x")
    return is_only_a_marker(text) or bool(is_bullet or (box and box.end() >= len(text)))


def is_justified(row: Row, margin: float) -> bool:
    """Whether the wide gaps are those of a sentence: after a run-in heading, around a blank, or stretched to fit."""
    text = " ".join(word.text for word in row.words)
    if re.search(r"\d\d\.2\d\d-\d", text):
        return len(row.cells) == 2 and len(row.cells[0]) == 1 and sum(map(len, row.cells)) == len(row.words)
    if sum(map(len, row.cells)) > len(row.words):
        return False
    if find_marker(text) and len(row.cells) == 2 and not row.cells[1][0].text.isdigit():
        return True
    return row.right > margin - 8 * row.size and (
        all(cell[0].text[:1].islower() for cell in row.cells[1:]) or (has_verb(text) and len(row.words) > 8)
    )


def absorb(row: Row, below: Row, above: Row) -> bool:
    """Add a line to a table row without rules, if it only carries on cells other than the first."""
    if below.base - above.base > 1.45 * row.size or below.left < row.cells[1][0].left - 3:
        return False
    lefts = [cell[0].left - 3 for cell in row.cells]
    if not all(any(abs(cell[0].left - 3 - left) < 2 * row.size for left in lefts) for cell in below.cells):
        return False
    for cell in below.cells:
        row.cells[bisect_left(lefts, cell[0].left) - 1] += cell
    return True


def with_cells(rows: list[Row]) -> list[Row]:
    """In a table without rules whose cells are centred, a wrapped cell starts above its row and ends below it."""
    for row in rows:
        row.cells = _cells_of(row)
    anchors = [at for at, row in enumerate(rows[1:-1], 1) if len(row.cells) > 1]
    staggered = [at for at in anchors if rows[at + 1].base - rows[at - 1].base < 1.5 * rows[at].size]
    taken: set[int] = set()
    for at in dict.fromkeys(staggered + anchors) if staggered else ():
        reach = 0
        while at not in taken and _are_fragments(rows, at, reach + 1, taken):
            reach += 1
            taken |= {at - reach, at + reach}
        if reach:
            cells = [cell for row in rows[at - reach : at + reach + 1] for cell in row.cells]
            rows[at].cells = _stacked(cells)
    return [row for at, row in enumerate(rows) if at not in taken]


def _are_fragments(rows: list[Row], at: int, reach: int, taken: set[int]) -> bool:
    if not reach <= at < len(rows) - reach or taken & {at - reach, at + reach}:
        return False
    above, row, below = rows[at - reach], rows[at], rows[at + reach]
    centred = abs(above.base + below.base - 2 * row.base) < 1.5 and below.base - row.base < 1.3 * reach * row.size
    return centred and min(above.left, below.left) > row.cells[0][-1].right


def _stacked(pieces: list[list[Word]]) -> list[list[Word]]:
    """Pieces of lines into cells: those that stand over one another, from the top down."""
    cells: list[list[list[Word]]] = []
    for piece in sorted(pieces, key=lambda piece: piece[0].left):
        if not cells or piece[0].left > max(other[-1].right for other in cells[-1]):
            cells.append([])
        cells[-1].append(piece)
    return [[word for piece in sorted(cell, key=lambda piece: piece[0].base) for word in piece] for cell in cells]
