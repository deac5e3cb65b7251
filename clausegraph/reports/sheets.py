"""Writing a table to a worksheet, such that text stays text and none is lost."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter

from clausegraph.reports.wording import printable

# Excel allows 32,767 UTF-16 units in a cell. A character may take two, and an escape may nearly double its text.
CELL_CHARACTERS = 16_000
SHEET_LINKS = 65_000  # Excel calls a sheet with more than 65,530 damaged
_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # Excel would read _x0041_ as "A"

_LOOKS: dict[str, tuple[dict[str, Any], str | None]] = {
    "plain": ({}, None),
    "header": ({"bold": True, "color": "FFFFFF"}, "1C2430"),
    "strong": ({"bold": True}, None),
    "link": ({"color": "1D4F91", "underline": "single"}, None),
    "evidence": ({}, "F1F5FB"),
    "claim": ({"italic": True, "color": "6B3FA0"}, None),
    "fix": ({"bold": True, "color": "A4262C"}, "FDECEC"),
    "waiting": ({"color": "855400"}, "FFF6E0"),
    "good": ({"color": "1E6B3A"}, None),
    "neutral": ({"color": "525C6B"}, None),
}


class Styled(NamedTuple):
    text: str
    look: str
    url: str = ""


Value = str | int | Styled | None


class Sheet:
    """`columns` maps each heading to its width."""

    def __init__(self, book: Workbook, title: str, columns: Mapping[str, int], filters: bool = True) -> None:
        self._sheet = sheet = book.create_sheet(title)
        self._columns, self._filters, self._links = columns, filters, 0
        self._styles = {look: self._style(*style) for look, style in _LOOKS.items()}
        for number, width in enumerate(columns.values(), 1):
            sheet.column_dimensions[get_column_letter(number)].width = width
        sheet.freeze_panes = "B2" if filters else "A2"
        sheet.print_title_rows = "1:1"
        sheet.page_setup.orientation = "landscape"
        sheet.page_setup.fitToHeight = 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        sheet.page_margins.left = sheet.page_margins.right = 0.4

    def fill(self, rows: Iterable[Sequence[Value]]) -> None:
        self._sheet.append([self._cell(Styled(heading, "header")) for heading in self._columns])
        last = 1
        for row in rows:
            for line in _continued(row):
                self._sheet.append([self._cell(value) for value in line])
                last += 1
        if self._filters:
            self._sheet.auto_filter.ref = f"A1:{get_column_letter(len(self._columns))}{last}"

    def _style(self, font: dict[str, Any], background: str | None) -> Any:
        """Looking a style up is most of openpyxl's time, so it is done once for each look."""
        cell = WriteOnlyCell(self._sheet)
        cell.font = Font(name="Calibri", size=10, **font)
        cell.alignment = Alignment(wrap_text=True, vertical="top", horizontal="left")
        cell.border = Border(bottom=Side("thin", color="D5D9E0"))
        if background:
            cell.fill = PatternFill("solid", fgColor=background)
        return cell._style  # type: ignore[attr-defined]

    def _cell(self, value: Value) -> Cell:
        text, look, url = value if isinstance(value, Styled) else (value, "plain", "")
        cell = WriteOnlyCell(self._sheet)
        cell._style = copy(self._styles[look])  # type: ignore[attr-defined]
        if isinstance(text, int):
            cell.value = text
        elif text:
            cell.value = _ESCAPE.sub("_x005F_", printable(text))
            cell.data_type = "s"
            if text.lstrip().startswith(("=", "+", "-", "@")):
                cell.quotePrefix = True  # so that it stays text after someone edits the cell
        if url.startswith("https://") and self._links < SHEET_LINKS:
            cell.hyperlink = url
            self._links += 1
        return cell


def _continued(row: Sequence[Value]) -> Iterator[Sequence[Value]]:
    """A row with too long a text goes on in further rows. They repeat its other cells, so filters keep them."""
    texts = [value.text if isinstance(value, Styled) else value if isinstance(value, str) else "" for value in row]
    total = -(-max(map(len, texts)) // CELL_CHARACTERS)
    if total <= 1:
        yield row
        return
    for index in range(total):
        yield [_piece(value, text, index) for value, text in zip(row, texts, strict=True)]


def _piece(value: Value, text: str, index: int) -> Value:
    if len(text) <= CELL_CHARACTERS:
        return value
    start, end = index * CELL_CHARACTERS, (index + 1) * CELL_CHARACTERS
    piece = text[start:end] + ("\n[continued in the next row]" if end < len(text) else "")
    return value._replace(text=piece) if isinstance(value, Styled) else piece
