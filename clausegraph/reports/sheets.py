"""Writing a table to a worksheet, such that text stays text and none is lost."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from clausegraph.reports.wording import printable

# Excel allows 32,767 UTF-16 units in a cell. A character may take two, and an escape may nearly double its text.
CELL_CHARACTERS = 16_000
SHEET_LINKS = 65_000  # Excel calls a sheet with more than 65,530 damaged
ROW_POINTS = 409  # the tallest row
_LEGAL_PAPER = 5

_CELL = {"font_name": "Arial", "font_size": 10, "text_wrap": True, "valign": "top", "align": "left"}
_RULES = {"bottom": 1, "right": 1, "bottom_color": "#D5D9E0", "right_color": "#D5D9E0"}
_LOOKS: dict[str, dict[str, object]] = {
    "plain": {},
    "header": {"bold": True, "color": "#FFFFFF", "bg_color": "#1C2430"},
    "strong": {"bold": True},
    "link": {"color": "#1D4F91", "underline": 1},
    "evidence": {"bg_color": "#F1F5FB"},
    "claim": {"italic": True, "color": "#6B3FA0"},
    "fix": {"bold": True, "color": "#A4262C", "bg_color": "#FDECEC"},
    "waiting": {"color": "#855400", "bg_color": "#FFF6E0"},
    "good": {"color": "#1E6B3A"},
    "neutral": {"color": "#525C6B"},
}


class Styled(NamedTuple):
    text: str
    look: str
    url: str = ""


Value = str | int | Styled | None
Rows = Iterable[Sequence[Value]]


class Book:
    def __init__(self) -> None:
        self._file = BytesIO()
        self._book = Workbook(self._file, {"in_memory": True})  # so that no contract passes through a temporary file
        self._book.set_properties({"author": "Clausegraph"})
        self._formats = {
            (look, quoted): self._book.add_format(_CELL | _RULES | style | {"quote_prefix": quoted})
            for look, style in _LOOKS.items()
            for quoted in (False, True)
        }

    def add(self, title: str, columns: Mapping[str, int], rows: Rows, filters: bool = True) -> None:
        """`columns` maps each heading to the most width that its column may take."""
        lines = [
            [Styled(heading, "header") for heading in columns],
            *(line for row in rows for line in _continued(row)),
        ]
        texts = [[_text(value) for value in line] for line in lines]
        widths = [_width(column, most) for column, most in zip(zip(*texts, strict=True), columns.values(), strict=True)]
        sheet = self._book.add_worksheet(title)
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width)
        sheet.freeze_panes(1, int(filters))
        if filters:
            sheet.autofilter(0, 0, len(lines) - 1, len(columns) - 1)
        _set_up_page(sheet)
        for row, (line, text) in enumerate(zip(lines, texts, strict=True)):
            sheet.set_row(row, _height(text, widths))
            for column, value in enumerate(line):
                self._write(sheet, row, column, value)

    def saved(self) -> bytes:
        self._book.close()
        return self._file.getvalue()

    def _write(self, sheet: Worksheet, row: int, column: int, value: Value) -> None:
        text, look, url = value if isinstance(value, Styled) else (value, "plain", "")
        # Quoted, it stays text after someone edits the cell.
        style = self._formats[look, str(text).lstrip().startswith(("=", "+", "-", "@"))]
        if url.startswith(("https://", "internal:")) and sheet.hlink_count < SHEET_LINKS:
            sheet.write_url(row, column, url, style)
        if text and isinstance(text, str):
            sheet.write_string(row, column, printable(text), style)
        else:
            sheet.write(row, column, text, style)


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


def _set_up_page(sheet: Worksheet) -> None:
    sheet.repeat_rows(0)
    sheet.set_landscape()
    sheet.set_paper(_LEGAL_PAPER)
    sheet.fit_to_pages(1, 0)
    sheet.set_margins(left=0.3, right=0.3, top=0.5, bottom=0.6)
    sheet.set_footer("&C&A, page &P of &N")


def _continued(row: Sequence[Value]) -> Iterator[Sequence[Value]]:
    """A row with too long a text goes on in further rows. They repeat its other cells, so filters keep them."""
    texts = [_text(value) for value in row]
    for index in range(-(-max(map(len, texts)) // CELL_CHARACTERS) or 1):
        yield [_piece(value, text, index) for value, text in zip(row, texts, strict=True)]


def _piece(value: Value, text: str, index: int) -> Value:
    if len(text) <= CELL_CHARACTERS:
        return value
    start, end = index * CELL_CHARACTERS, (index + 1) * CELL_CHARACTERS
    piece = text[start:end] + ("\n[continued in the next row]" if end < len(text) else "")
    return value._replace(text=piece) if isinstance(value, Styled) else piece
