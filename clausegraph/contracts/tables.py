"""Table rows into blocks."""

from dataclasses import replace

from clausegraph.contracts.document import Block, join
from clausegraph.contracts.markers import is_only_a_marker

_PROSE = 400


def row_blocks(cells: list[list[Block]]) -> list[Block]:
    """A row of data is one line. A row that only lays out paragraphs gives those paragraphs."""
    cells = [cell for cell in cells if cell]
    if len(cells) <= 1:
        return cells[0] if cells else []
    first = cells[0][0]
    if len(cells) == 2 and len(cells[0]) == 1 and is_only_a_marker(first.text):
        opening = join([replace(first, bold=len(first.text)), cells[1][0]])
        return [opening, *cells[1][1:]]
    if any(_is_prose(cell) for cell in cells):
        return [block for cell in cells for block in cell]
    return [replace(join([join(cell) for cell in cells], " | "), kind="row", rank=0, listed=False)]


def _is_prose(cell: list[Block]) -> bool:
    is_long = sum(len(block.text) for block in cell) > _PROSE
    return len(cell) > 1 and (is_long or any(block.kind == "row" for block in cell))
