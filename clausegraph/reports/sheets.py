"""Writing a table to a worksheet, such that text stays text and none is lost."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from io import BytesIO
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.page import PageMargins

from clausegraph.reports.wording import printable

# Excel allows 32,767 UTF-16 units in a cell. A character may take two, and an escape may nearly double its text.
CELL_CHARACTERS = 16_000
SHEET_LINKS = 65_000  # Excel calls a sheet with more than 65,530 damaged
ROW_POINTS = 409  # the tallest row
_LEGAL_PAPER = 5
_RULE = Side("thin", color="D5D9E0")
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


def saved(book: Workbook) -> bytes:
    book.properties.creator = "Clausegraph"
    book.save(file := BytesIO())
    return file.getvalue()


def add_sheet(
    book: Workbook, title: str, columns: Mapping[str, int], rows: Iterable[Sequence[Value]], filters: bool = True
) -> None:
    """`columns` maps each heading to the most width that its column may take."""
    lines = [[Styled(heading, "header") for heading in columns], *(line for row in rows for line in _continued(row))]
    texts = [[_text(value) for value in line] for line in lines]
    widths = [_width(column, most) for column, most in zip(zip(*texts, strict=True), columns.values(), strict=True)]
    sheet = book.create_sheet(title)
    for number, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "B2" if filters else "A2"
    if filters:
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(lines)}"
    _set_up_page(sheet)
    cells = _Cells(sheet)
    for number, (line, text) in enumerate(zip(lines, texts, strict=True), 1):
        sheet.row_dimensions[number].height = _height(text, widths)
        sheet.append([cells.make(value) for value in line])


def _text(value: Value) -> str:
    return value.text if isinstance(value, Styled) else "" if value is None else str(value)


def _width(column: Sequence[str], most: int) -> int:
    heading = max(map(len, column[0].split()), default=0) + 5  # with room for the filter's button
    return max(heading, min(most, max(map(len, column[1:]), default=0) + 4))


def _height(texts: Sequence[str], widths: Sequence[int]) -> float:
    """Not every program fits a row to its wrapped text on opening."""
    lines = max(
        sum(-(-len(line) // (width - 3)) or 1 for line in text.split("\n"))
        for text, width in zip(texts, widths, strict=True)
    )
    return min(5 + 12.5 * lines, ROW_POINTS)


def _set_up_page(sheet: Any) -> None:
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.paperSize = _LEGAL_PAPER
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_margins = PageMargins(left=0.3, right=0.3, top=0.5, bottom=0.6, footer=0.3)
    sheet.oddFooter.center.text = "&A, page &P of &N"


class _Cells:
    def __init__(self, sheet: Any) -> None:
        self._sheet, self._links = sheet, 0
        self._styles = {look: self._style(*style) for look, style in _LOOKS.items()}

    def _style(self, font: dict[str, Any], background: str | None) -> Any:
        """Looking a style up is most of openpyxl's time, so it is done once for each look."""
        cell = WriteOnlyCell(self._sheet)
        cell.font = Font(name="Arial", size=10, **font)
        cell.alignment = Alignment(wrap_text=True, vertical="top", horizontal="left")
        cell.border = Border(bottom=_RULE, right=_RULE)
        if background:
            cell.fill = PatternFill("solid", fgColor=background)
        return cell._style  # type: ignore[attr-defined]

    def make(self, value: Value) -> Cell:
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
        if url.startswith(("https://", "#")) and self._links < SHEET_LINKS:
            cell.hyperlink = Hyperlink(ref="", location=url[1:]) if url.startswith("#") else url
            self._links += 1
        return cell


def _continued(row: Sequence[Value]) -> Iterator[Sequence[Value]]:
    """A row with too long a text goes on in further rows. They repeat its other cells, so filters keep them."""
    texts = [_text(value) for value in row]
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
