"""The grid for a terminal."""

from collections.abc import Iterator, Sequence

from clausegraph.domain.base import by_key
from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports.details import Line
from clausegraph.reports.grid.model import MARKS, Grid, Row, Term
from clausegraph.reports.outline import Entry
from clausegraph.reports.text import entry_rows
from clausegraph.reports.wording import command, count, printable

_BAND = 24  # columns that fit a terminal
_NAME = 36  # characters


def render(grid: Grid) -> bytes:
    lines = [grid.headline, *([f"Portfolio {grid.id}"] if grid.id else []), "", *_contracts(grid.rows)]
    numbered = list(enumerate(grid.terms, 1))
    for start in range(0, len(numbered), _BAND):
        lines += ["", *_band(grid.rows, numbered[start : start + _BAND])]
    if grid.terms:
        legend = "   ".join(" ".join(mark) for mark in MARKS.values())
        lines += ["", f"{legend}   blank: not looked for", "", *_totals(grid)]
    lines += [line for entry in (*_questions(grid), *_notes(grid.rows)) for line in entry_rows(entry)]
    lines += ["", "`clausegraph report ANALYSIS` gives a contract's quotes, and how to review it.", DISCLAIMER]
    return "".join(f"{printable(line).rstrip()}\n" for line in lines).encode()


def _contracts(rows: Sequence[Row]) -> Iterator[str]:
    width = max((len(row.headline) for row in rows), default=0)
    yield f"{'ANALYSIS':<14}{'RESULT':<{width}}  CONTRACT"
    yield from (f"{row.member.analysis_id or '-':<14}{row.headline:<{width}}  {row.member.name}" for row in rows)


def _band(rows: Sequence[Row], terms: Sequence[tuple[int, Term]]) -> Iterator[str]:
    names, step = min(_NAME, max(len(row.member.name) for row in rows)), max(3, len(str(terms[-1][0])) + 1)
    yield "TERM".ljust(names) + "".join(f"{number:>{step}}" for number, _ in terms)
    for row in rows:
        signs = [MARKS[cell.mark][0] if (cell := row.cells.get(term)) else "" for _, term in terms]
        if any(signs):
            name = row.member.name
            name = name if len(name) <= names else f"{name[: names // 2]}…{name[names // 2 + 1 - names :]}"
            yield name.ljust(names) + "".join(sign.rjust(step) for sign in signs)


def _totals(grid: Grid) -> Iterator[str]:
    yield "TERM" + "".join(f"{sign:>6}" for sign, _ in MARKS.values())
    for number, (term, totals) in enumerate(grid.terms.items(), 1):
        source = term.citation or "playbook"
        yield f"{number:>4}{''.join(f'{totals[mark]:>6}' for mark in MARKS)}  {term.title} ({source})"


def _questions(grid: Grid) -> Iterator[Entry]:
    for question, asking in grid.questions:
        lines = [
            Line("plain", "Asked by", ", ".join(row.member.name for row in asking)),
            *([Line("plain", "Answers", ", ".join(question.choices))] if question.choices else []),
            Line("command", "For all", command("answer", grid.id or "", f"{question.fact}=VALUE")),
        ]
        yield Entry(question.question, lines)


def _notes(rows: Sequence[Row]) -> Iterator[Entry]:
    """Each note once, however many contracts it is on."""
    noted = by_key((note, row.member.name) for row in rows for note in row.notes)
    yield from (Entry(note, [Line("plain", count(len(on), "contract"), ", ".join(on))]) for note, on in noted.items())
