"""The grid as a workbook, in which each cell links to its quotes."""

from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports.grid.model import MARKS, Cell, Grid, Row
from clausegraph.reports.sheets import CELL_CHARACTERS, Book, Rows, Styled, Value
from clausegraph.reports.wording import STATUSES, command, shorten

_ROW_LOOKS = {2: "fix", 1: "fix", 3: "waiting", 0: "neutral"}
# Each column of quotes, with the kinds of line that it takes.
_QUOTES = {
    "Finding": ("finding", "plain"),
    "Contract's words": ("contract",),
    "Regulation's words (evidence)": ("evidence",),
    "Fix": ("fix",),
    "Model's claim (not evidence)": ("claim",),
    "Reviewer's decision": ("decision",),
}


def render(grid: Grid) -> bytes:
    book = Book()
    terms = {f"{number}. {term.title}": 16 for number, term in enumerate(grid.terms, 1)}
    lead = {"Contract": 40, "Result": 30, "To fix": 8, "Waiting": 8}
    book.add("Grid", {**lead, **terms, "Notes": 80, "Analysis": 16}, _grid(grid))
    totals = {word.capitalize(): 10 for _, word in MARKS.values()}
    book.add("Totals", {"Term": 70, "Citation": 32, "Pack": 18, **totals}, _totals(grid))
    quotes = {"Contract": 30, "Item": 36, "Standing": 22, **dict.fromkeys(_QUOTES, 55), "To review it": 45}
    book.add("Quotes", quotes, (_quoted(row, cell) for row in grid.rows for cell in _cells(row)))
    book.add("About", {"Portfolio": 16, grid.id or "": 110}, _about(grid), filters=False)
    return book.saved()


def _cells(row: Row) -> list[Cell]:
    """In the order of their rows under Quotes."""
    return [*row.cells.values(), *row.clauses]


def _grid(grid: Grid) -> Rows:
    first = 2
    for row in grid.rows:
        links = {cell.position: f"internal:Quotes!A{number}" for number, cell in enumerate(_cells(row), first)}
        first += len(links)
        cells = [
            Styled(_word(cell), _look(cell), links[cell.position]) if (cell := row.cells.get(term)) else None
            for term in grid.terms
        ]
        lead: list[Value] = [row.member.name, Styled(row.member.error or row.headline, _ROW_LOOKS[row.exit_code])]
        counts = [None, None] if row.member.error else [row.to_fix, row.waiting]
        yield [*lead, *counts, *cells, "\n".join(row.notes), row.member.analysis_id]


def _word(cell: Cell) -> str:
    return cell.standing if cell.status == "verified" else STATUSES[cell.status]


def _look(cell: Cell) -> str:
    return "neutral" if cell.mark == "approved" else cell.mark


def _totals(grid: Grid) -> Rows:
    for number, (term, totals) in enumerate(grid.terms.items(), 1):
        yield [f"{number}. {term.title}", term.citation, term.pack, *(totals[mark] for mark in MARKS)]


def _quoted(row: Row, cell: Cell) -> list[Value]:
    review = command("review show", row.member.analysis_id or "", cell.id)
    quotes = (_column(cell, kinds) for kinds in _QUOTES.values())
    return [_fitted(row.member.name), _fitted(cell.name), Styled(cell.standing, _look(cell)), *quotes, _fitted(review)]


def _column(cell: Cell, kinds: tuple[str, ...]) -> Value:
    lines = [line for line in cell.lines if line.kind in kinds]
    text = _fitted("\n".join(f"{line.text} ({line.source})" if line.source else line.text for line in lines))
    return Styled(text, kinds[0] if kinds[0] in ("evidence", "claim") else "plain") if lines else None


def _fitted(text: str) -> str:
    """A longer text would go on in a second row, and the links count on one."""
    return text if len(text) <= CELL_CHARACTERS else shorten(text, CELL_CHARACTERS - 10)


def _about(grid: Grid) -> Rows:
    yield ["Result", Styled(grid.headline, "strong")]
    yield ["The grid", "A cell links to its quotes. An empty cell's term was not looked for in that contract."]
    for question, asking in grid.questions:
        yield ["Question", f"{question.question} ({question.fact}): {', '.join(row.member.name for row in asking)}"]
    yield ["Please note", DISCLAIMER]
