"""Clause lists: CSV, Excel and JSON Lines, each into rows with `text`, `id` and `heading`."""

import csv
import io
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from clausegraph.contracts import limits
from clausegraph.contracts.document import decode, raised, tidy
from clausegraph.errors import BadInput

Row = dict[str, str]

_COLUMNS = {
    "text": ("text", "clause text", "clause", "wording"),
    "id": ("id", "clause id"),
    "heading": ("heading", "clause heading", "title"),
}
_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_NO_HEADER = 'it has no column named "text". Name the column of clauses "text"; "id" and "heading" are optional.'


def read_csv(content: bytes) -> list[Row]:
    text = decode(content)
    csv.field_size_limit(max(csv.field_size_limit(), limits.CHARACTERS))
    top = [line[:10_000] for line in islice(io.StringIO(text, newline=None), _ROWS_ABOVE_HEADER)]
    for skipped, line in enumerate(top):
        headers = {separator: next(csv.reader([line], delimiter=separator), []) for separator in _SEPARATORS}
        separator = max(_SEPARATORS, key=lambda separator: len(_columns(headers[separator])))
        if "text" in _columns(headers[separator]):
            rows = _csv_rows(text, skipped, separator)
            return _table(_columns(next(rows)), rows)
    raise BadInput(_NO_HEADER)


def _csv_rows(text: str, skipped: int, separator: str) -> Iterator[list[str]]:
    """A quote that opens a cell and never closes would swallow every row after it, and so one more is put last."""
    lines = chain(islice(io.StringIO(text, newline=None), skipped, None), ["\n", "end"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    cells = next(reader)
    width, start, end = len(cells), 1, reader.line_num
    for following in reader:
        is_wide = any(map(str.strip, cells[width:]))
        if is_wide and width > 1:
            raise BadInput(
                f"line {end + skipped} has more cells than the header. "
                f"Put double quotes around text that holds {separator!r}."
            )
        yield [f"{separator} ".join(cells)] if is_wide else cells
        cells, start, end = following, end + 1, reader.line_num
    if cells != ["end"]:
        raise BadInput(f"a double quote in the row at line {start + skipped} is never closed. Close it.")


def read_xlsx(content: bytes) -> list[Row]:
    from openpyxl import load_workbook

    from clausegraph.contracts.formats.package import Package

    tables: list[list[Row]] = []
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that do not bear on the cells' text
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False, rich_text=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                cells = ([_cell(_live(cell), cell.number_format) for cell in row] for row in sheet.iter_rows())
                for columns in map(_columns, islice(cells, _ROWS_ABOVE_HEADER)):
                    if "text" in columns:
                        tables.append(_table(columns, cells))
                        break
    except (KeyError, ValueError, TypeError, IndexError, SyntaxError, OSError, *Package.DAMAGE):
        raise BadInput("it is a damaged workbook. Open it in Excel and save it again.") from None
    if not tables:
        raise BadInput(_NO_HEADER)
    return list(chain(*tables))


def _live(cell: Any) -> object:
    """A cell's value without what is struck out. A run with a font of its own overrides the cell's."""
    if isinstance(cell.value, list):
        runs = ((str(run), getattr(run, "font", cell.font)) for run in cell.value)
        return "".join(
            raised(text) if font.vertAlign == "superscript" else text for text, font in runs if not font.strike
        )
    return None if cell.value is None or cell.font.strike else cell.value


def _cell(value: object, number_format: str | None) -> str:
    """A cell as Excel shows it, so that clause 7.10 is not 7.1."""
    if isinstance(value, int | float) and (shown := re.fullmatch(r"(0+)(?:\.(0+))?", number_format or "")):
        return f"{value:0{len(shown[0])}.{len(shown[2] or '')}f}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else re.sub(r"_x00([01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value))


def read_jsonl(content: bytes) -> list[Row]:
    text = decode(content)
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
    rows: list[Row] = []
    start = re.compile(r"[^\s,\x1a\ufeff]")
    position = 0
    while found := start.search(text, position):
        try:
            value, position = decoder.raw_decode(text, found.start())
            rows += map(_record, value if isinstance(value, list) else [value])
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, found.start()) + 1
            fault = "is not valid JSON" if isinstance(error, json.JSONDecodeError | RecursionError) else error
            raise BadInput(f'line {line} {fault}. Write each line as {{"id": "1", "text": "..."}}.') from None
        limits.require(len(rows), limits.CLAUSES, "clauses")
    return rows


def _record(value: object) -> Row:
    if not isinstance(value, dict) or "text" not in (columns := _columns(list(value))):
        raise ValueError('has no "text"')
    cells = list(value.values())
    row = {name: "" if cells[at] is None else cells[at] for name, at in columns.items()}
    if not all(isinstance(cell, str) for cell in row.values()):
        raise ValueError('has a "text", "id" or "heading" that is not a string')
    return row


def _columns(header: Sequence[str]) -> dict[str, int]:
    names = [tidy(name).lower().replace("_", " ").strip(" :*") for name in header]
    found = {column: alias for column, aliases in _COLUMNS.items() for alias in reversed(aliases) if alias in names}
    if found.get("text") == "clause":  # beside other columns, "clause" is as likely to be the number
        found = found if sum(map(bool, names)) == len(found) > 1 else {}
    if "text" in found and names.count(found["text"]) > 1:
        raise BadInput(f'it has two columns named "{found["text"]}". Rename or remove one.')
    return {column: names.index(alias) for column, alias in found.items()}


def _table(columns: dict[str, int], table: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for count, cells in enumerate(table):
        row = {name: cells[at] for name, at in columns.items() if at < len(cells)}
        repeats_header = len(row.get("text", "")) < 20 and "text" in _columns([row.get("text", "")])
        if any(map(str.strip, row.values())) and not repeats_header:
            rows.append(row)
        limits.require(len(rows), limits.CLAUSES, "clauses")
        limits.require(count, 2 * limits.LINES, "rows")
    return rows
