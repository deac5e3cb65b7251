"""Telling columns of prose from the columns of a table."""

from collections import Counter
from functools import partial
from itertools import groupby, pairwise

from clausegraph.contracts.formats.pdf.geometry import Word
from clausegraph.contracts.formats.pdf.rows import Row


def find_columns(rows: list[Row]) -> tuple[int, int, float] | None:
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
        for clear, group in groupby(rows, partial(_leaves_clear, x)):
            run = list(group)
            first, last = _trimmed(run)
            sides = [[[w for w in row.words if (w.left < x - 1) == side] for row in run[first:last]] for side in (1, 0)]
            if clear and all(_is_prose([line for line in side if line]) for side in sides):
                return start + first, start + last, x - 1
            start += len(run)
    return None


def _leaves_clear(x: float, row: Row) -> bool:
    return not any(word.left < x - 1 and word.right > x - 6 for word in row.words)


def _trimmed(run: list[Row]) -> tuple[int, int]:
    """Without a running head or foot, which stands well clear of the columns."""
    gaps = [at for at in range(1, len(run)) if run[at].base - run[at - 1].base > 2.6 * run[at].size]
    first = max((at for at in gaps if at <= 2), default=0)
    return first, min((at for at in gaps if at >= len(run) - 2), default=len(run))


def _is_prose(lines: list[list[Word]]) -> bool:
    if len(lines) < 3:
        return False
    width = max(line[-1].right for line in lines) - min(line[0].left for line in lines)
    filled = [len(line) >= 3 and line[-1].right - line[0].left > 0.7 * width for line in lines]
    carried = sum(full and line[0].text[:1].islower() for full, line in zip(filled, lines[1:], strict=False))
    return sum(filled) >= 0.45 * len(lines) and carried >= len(lines) / 5 and width > 100
