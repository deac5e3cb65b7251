"""The matrix: a row for every clause of the prime."""

from clausegraph.domain.far import FlowDown, FlowDowns
from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports.flowdown import labels
from clausegraph.reports.sheets import Book, Rows, Styled, Value

_LOOKS = {"required": "strong", "conditional": "waiting", "no": "neutral"}
_COLUMNS = {
    "Clause": 22,
    "Title": 40,
    "Alternate": 16,
    "Prime's date": 12,
    "Flows down": 14,
    "Condition": 40,
    "Why": 45,
    "Paragraph": 26,
    "Regulation's words (evidence)": 70,
}


def render(found: FlowDowns) -> bytes:
    book = Book()
    book.add("Matrix", _COLUMNS, (_row(clause) for flow in labels.FLOWS for clause in found.flowing(flow)))
    book.add("About", {"Flow-downs": 18, labels.headline(found): 110}, _about(found), filters=False)
    return book.saved()


def _row(clause: FlowDown) -> list[Value]:
    flow = Styled(labels.FLOWS[clause.flow], _LOOKS[clause.flow])
    row: list[Value] = [labels.number(clause), clause.title, labels.alternates(clause), labels.date(clause), flow]
    row += [clause.condition and f"If {clause.condition}", clause.why]
    if not clause.evidence:
        return [*row, None, None]
    first = clause.evidence[0]
    return [*row, Styled(first.citation, "link", first.url), Styled(first.quote, "evidence")]


def _about(found: FlowDowns) -> Rows:
    yield ["Prime contract", found.prime]
    yield ["Regulations as of", str(found.as_of)]
    yield ["Facts", labels.facts(found)]
    yield from (["Warning", notice] for notice in found.notices)
    yield from (["Question", f"{each.question} ({each.fact})"] for each in found.questions)
    yield ["Please note", DISCLAIMER]
