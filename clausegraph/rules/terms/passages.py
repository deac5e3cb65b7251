"""A contract cut into passages: sentences, or the items of a list, each under the words that lead in to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clausegraph.domain.contract import Clause, Contract
from clausegraph.language.reader import read_clause
from clausegraph.language.statements import Statement
from clausegraph.rules.packs.phrases import Concordance, Span

_LIST_OPENS = re.compile(r":|\s\((?:a|i|1)\)\s")


@dataclass(frozen=True, slots=True)
class Passage:
    clause: Clause
    start: int  # in the clause's text
    end: int
    lead: str
    statements: tuple[Statement, ...]  # none for a heading

    @property
    def words(self) -> str:
        return self.clause.text[self.start : self.end].strip(" \n\t;,")

    @property
    def text(self) -> str:
        """What is searched."""
        return self.lead + self.clause.text[self.start : self.end]

    @property
    def operative(self) -> bool:
        """Whether it can bind anyone, as a heading, a recital or a definition cannot."""
        return bool(self.statements) and self.clause.kind in ("term", "preamble", "signature")

    def in_clause(self, span: Span) -> Span | None:
        """Where a span of `text` stands in the clause's text. None if it starts in the lead-in."""
        shift = self.start - len(self.lead)
        return (span[0] + shift, span[1] + shift) if span[0] >= len(self.lead) else None

    def statement_at(self, span: Span) -> Statement:
        place = self.in_clause(span)
        earlier = [each for each in self.statements if place and each.whole.start <= place[0]]
        return earlier[-1] if earlier else self.statements[0]

    def same_sentence(self, other: "Passage") -> bool:
        both = self.clause is other.clause and bool(self.statements and other.statements)
        return both and self.statements[0].sentence == other.statements[0].sentence


class Text:
    """Every passage of a contract, with the index that all terms search."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self.passages: list[Passage] = []
        self.clause_numbers: list[int] = []
        for number, clause in enumerate(contract.clauses):
            if clause.kind != "contents":
                found = list(_passages(clause, read_clause(clause, contract.glossary).statements))
                self.passages += found
                self.clause_numbers += [number] * len(found)
        self.concordance = Concordance((passage.text for passage in self.passages), self.clause_numbers)

    def beside(self, index: int, step: int) -> Iterator[int]:
        """The passages that follow one in its clause, or with a step of -1 those before it."""
        place = index + step
        while 0 <= place < len(self.passages) and self.clause_numbers[place] == self.clause_numbers[index]:
            yield place
            place += step


def _passages(clause: Clause, statements: Sequence[Statement]) -> Iterator[Passage]:
    if heading := clause.heading or " ".join(clause.parents[-1:]):
        yield Passage(clause, 0, 0, heading, ())
    runs = list(_runs(clause.text, statements))
    start, outer = 0, f"{clause.lead_in} " if clause.lead_in else ""
    inner = ""
    for number, run in enumerate(runs):
        end = run[-1].whole.end
        if number and run[0].sentence != runs[number - 1][0].sentence:
            inner = ""
        governed = run[0].inherited or run[0].sentence == statements[0].sentence
        yield Passage(clause, start, end, (outer if governed else "") + (inner if run[0].inherited else ""), run)
        if (not inner or not run[0].inherited) and (opening := _LIST_OPENS.search(clause.text, start, end + 1)):
            inner = clause.text[start : opening.start()] + " "
        start = end + (clause.text[end : end + 1] in (".", ";"))


def _runs(text: str, statements: Sequence[Statement]) -> Iterator[tuple[Statement, ...]]:
    """Statements that belong together: one sentence, cut at each semicolon that does not open a proviso."""
    run: list[Statement] = []
    for statement in statements:
        cut = run and ";" in text[run[-1].whole.end : statement.whole.start] and not statement.proviso
        if run and (cut or statement.sentence != run[-1].sentence):
            yield tuple(run)
            run = []
        run.append(statement)
    if run:
        yield tuple(run)
