"""The one model behind every rendering of a portfolio."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from sys import intern
from typing import Literal, NamedTuple

from clausegraph.domain.base import by_key
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item, Member, Report
from clausegraph.domain.result import Question, Verdict
from clausegraph.domain.review import IN_REVIEW, Status
from clausegraph.reports import details, outline, wording
from clausegraph.reports.details import Line

Mark = Literal["fix", "waiting", "good", "approved", "neutral"]
# Each mark's sign, which is plain enough for any terminal, and its meaning.
MARKS: dict[Mark, tuple[str, str]] = {
    "fix": ("X", "to fix"),
    "waiting": ("?", "waiting"),
    "good": ("+", "met"),
    "approved": ("A", "approved"),
    "neutral": ("-", "not required"),
}
STANDINGS = {2: "unreadable", 1: "to fix", 3: "incomplete", 0: "with nothing to fix"}  # by exit code, worst first


class Term(NamedTuple):
    """A column."""

    id: str
    pack: str
    title: str
    citation: str


class Cell(NamedTuple):
    id: str
    position: int
    name: str
    citation: str
    verdict: Verdict | None
    status: Status
    mark: Mark
    standing: str
    lines: tuple[Line, ...]  # the quotes, if they were asked for


@dataclass(frozen=True)
class Row:
    member: Member
    headline: str
    exit_code: int
    notes: tuple[str, ...]  # to be read before its cells
    to_fix: int = 0
    waiting: int = 0
    complete: bool = False
    cells: Mapping[Term, Cell] = field(default_factory=dict)
    clauses: tuple[Cell, ...] = ()  # with quotes: those that must change or wait for a reviewer
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Grid:
    id: str | None
    rows: list[Row]  # worst first
    terms: dict[Term, Counter[Mark]]  # each with its totals
    questions: list[tuple[Question, list[Row]]]  # each with the rows that ask it

    @property
    def exit_code(self) -> int:
        return self.rows[0].exit_code if self.rows else 3

    @property
    def headline(self) -> str:
        tally = Counter(row.exit_code for row in self.rows)
        said = ", ".join(f"{tally[code]:,} {standing}" for code, standing in STANDINGS.items() if tally[code])
        return f"{wording.count(len(self.rows), 'contract')}: {said}"


def grid_of(portfolio_id: str | None, rows: Iterable[Row]) -> Grid:
    order = list(STANDINGS)
    ranked = sorted(rows, key=lambda row: (order.index(row.exit_code), -row.to_fix, -row.waiting, row.member.name))
    marks = by_key((term, cell.mark) for row in ranked for term, cell in row.cells.items())
    asked = by_key((question.fact, (question, row)) for row in ranked for question in row.questions)
    questions = [(asking[0][0], [row for _, row in asking]) for asking in asked.values()]
    packs: Counter[str] = Counter(pack for row in ranked for pack in {term.pack for term in row.cells})
    by_pack = sorted(marks, key=lambda term: (-packs[term.pack], term.pack))
    return Grid(portfolio_id, ranked, {term: Counter(marks[term]) for term in by_pack}, questions)


def row_of(member: Member, report: Report | None, quotes: bool) -> Row:
    if report is None:
        return Row(member, "Unreadable", 2, (member.error or "",))
    clauses = {item.id: item.subject for item in report.clauses if isinstance(item.subject, Clause)} if quotes else None
    headline, complete = outline.headline(report), report.complete
    if complete and member.unconfirmed:
        headline, complete = f"Incomplete: {headline.lower()}, on text that may be out of date", False
    to_fix = len(report.to_fix)
    return Row(
        member,
        headline,
        exit_code=1 if to_fix else 0 if complete else 3,
        notes=tuple(_notes(member, report)),
        to_fix=to_fix,
        waiting=len(report.waiting),
        complete=complete,
        cells={
            _term(term.id, term.pack, term.title, term.citation): _cell(item, clauses)
            for item in report.requirements
            if isinstance(term := item.subject, Requirement)
        },
        clauses=tuple(
            _cell(i, clauses) for i in report.clauses if quotes and (i.needs_fixing or i.status in IN_REVIEW)
        ),
        questions=report.questions,
    )


_term = cache(Term)  # thousands of rows share each one


def _notes(member: Member, report: Report) -> Iterator[str]:
    if member.exhibits:
        yield f"Read together with {', '.join(member.exhibits)}."
    if member.unconfirmed:
        yield f"Whether {', '.join(member.unconfirmed)} changed after {report.as_of} could not be learnt. Run it again."
    yield from outline.warnings(report)
    if awaited := [ticket.subject for ticket in report.tickets if ticket.status == "open"]:
        yield f"It waits on a ticket for {', '.join(sorted(awaited))}."
    if not report.requirements and not report.checked_nothing:
        yield from (f"{line.label}: {line.text}." for line in outline.gaps(report) if line.label == "Required terms")


def _cell(item: Item, clauses: Mapping[str, Clause] | None) -> Cell:
    return Cell(
        intern(item.id),
        item.position,
        intern(wording.name_of(item)),
        intern(wording.citation_of(item)),
        item.result.verdict if item.result else None,
        item.status,
        "approved" if item.status == "approved" else wording.tone_of(item),
        intern(wording.standing_of(item)),
        () if clauses is None else tuple(_quotes(item, clauses)),
    )


def _quotes(item: Item, clauses: Mapping[str, Clause]) -> Iterator[Line]:
    lines = details.brief(item)
    if item.result and item.result.verdict == "met" and not any(line.kind == "contract" for line in lines):
        meeting = (clauses[each] for each in item.result.clause_ids if each in clauses)
        lines += [Line("contract", "Contract", each.text, f"Clause {each.number or each.id}") for each in meeting]
    if item.result and item.result.question:
        lines.append(Line("plain", "Question", item.result.question.question))
    for line in lines:
        yield line._replace(text=intern(wording.shorten(line.text, 2 * details.PASSAGE)))
