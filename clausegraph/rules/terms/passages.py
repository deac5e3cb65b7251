"""A contract cut into passages: sentences, or the items of a list, each under the words that lead in to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from clausegraph.domain.contract import Clause, Contract, Glossary
from clausegraph.language.reader import read, read_clause
from clausegraph.language.statements import Phrase, Statement
from clausegraph.rules.packs.phrases import Concordance, Span

_LINE_END = re.compile(r"(?<![.:;,])\n")
_ABOVE_TABLE = re.compile(
    r"(\b(?:following|as follows|below|table)\b[^.\n]{0,120})[.:](\n[^\n|]{0,25}(?: \| [^\n|]{0,25})+)(?=\n)"
)
_SUBORDINATES = re.compile(r"\b(?:that|when|which|who|as|what)\b")
_NOUN_OPENS = re.compile(r"(?i)(?:the|any|all|an?|no|each|this|nothing|if|where|when)\b|\w+ of\b")
_VERB_OPENS = re.compile(r"To [a-z]|[a-z]+ (?:its|the|any|all|each|every|to)\b")
_LONGEST_SUBJECT = 6
_ITEM_OPENS = re.compile(r"\(\w{1,4}\)\s+(not\b|neither\b|never\b)?")
_BLANK = re.compile(r"[ :|]*_{3,}")
_LIST_OPENS = re.compile(r":|\s\((?:a|i|1)\)\s")


@dataclass(frozen=True, slots=True)
class Passage:
    clause: Clause
    start: int  # in the clause's text
    end: int
    lead: str
    statements: tuple[Statement, ...]
    is_heading: bool = False  # the clause's heading with its first words, which may be a label and its value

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
        return not self.is_heading and self.clause.kind in ("term", "preamble", "signature")

    def in_clause(self, span: Span) -> Span | None:
        """Where a span of `text` stands in the clause's text. None if it starts in the lead-in."""
        shift = self.start - len(self.lead)
        return (span[0] + shift, span[1] + shift) if span[0] >= len(self.lead) else None

    def statement_at(self, span: Span) -> Statement:
        place = self.in_clause(span)
        earlier = [each for each in self.statements if place and each.whole.start <= place[0]]
        if (
            len(earlier) > 1
            and place
            and place[0] < earlier[-1].subject.end
            and len(earlier[-1].subject.text.split()) > 3
            and not earlier[-1].passive
            and earlier[-1].modality != "need_not"
        ):
            return earlier[-2]  # so long a subject is more likely the tail of the statement before
        return earlier[-1] if earlier else self.statements[0]

    def bears_on(self, span: Span, statement: Statement) -> bool:
        """Whether some words belong with a statement, as those of a separate duty joined by "and" do not."""
        other = self.statement_at(span)
        separate = other is not statement and not (
            other.proviso or statement.proviso or other.inherited or other.modality == "states"
        )
        return not separate or self.in_clause(span) is None

    def same_sentence(self, other: "Passage") -> bool:
        both = self.clause is other.clause and not other.is_heading
        return both and self.statements[0].sentence == other.statements[0].sentence


class Text:
    """Every passage of a contract, with the index that all terms search."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self.passages: list[Passage] = []
        self.clause_numbers: list[int] = []
        for number, clause in enumerate(contract.clauses):
            if clause.kind != "contents":
                found = list(_passages(clause, contract.glossary))
                self.passages += found
                self.clause_numbers += [number] * len(found)
        self.concordance = Concordance((passage.text for passage in self.passages), self.clause_numbers)

    def beside(self, index: int, step: int) -> Iterator[int]:
        """The passages that follow one in its clause, or with a step of -1 those before it."""
        place = index + step
        while 0 <= place < len(self.passages) and self.clause_numbers[place] == self.clause_numbers[index]:
            yield place
            place += step


def _passages(clause: Clause, glossary: Glossary) -> Iterator[Passage]:
    # The rows of a table and the lines of a form have no full stops, so their ends are shown to the reader.
    ruled = _LINE_END.sub(";", _ABOVE_TABLE.sub(_leading_in, clause.text) if " | " in clause.text else clause.text)
    reading = read_clause(clause.model_copy(update={"text": ruled}) if ruled != clause.text else clause, glossary)
    statements = [_under(reading.lead_in, each) for each in reading.statements[:1]] + list(reading.statements[1:])
    for number in range(1, len(statements)):
        previous, item = statements[number - 1 : number + 1]
        listed = (
            previous.inherited
            and previous.sentence == item.sentence
            and ";" in ruled[previous.whole.end : item.whole.start]
        )
        statements[number] = _under(previous if listed else None, _next_item(previous, item))
    runs = list(_runs(clause.text, statements or [_wordless(clause.text)]))
    if heading := " ".join(filter(None, (*clause.parents[-1:], clause.heading))):
        yield Passage(clause, 0, runs[0][-1].whole.end, f"{heading} ", runs[0], is_heading=True)
    start, outer, inner = 0, f"{clause.lead_in} " if clause.lead_in else "", ""
    for number, run in enumerate(runs):
        first, end = run[0], run[-1].whole.end
        end = blank.end() if (blank := _BLANK.match(clause.text, end)) else end
        if number and first.sentence != runs[number - 1][0].sentence:
            inner = ""
        governed = first.inherited or first.sentence == runs[0][0].sentence
        yield Passage(clause, start, end, (outer if governed else "") + (inner if first.inherited else ""), run)
        if not (inner and first.inherited) and (opening := _LIST_OPENS.search(clause.text, start, end + 1)):
            inner = clause.text[start : opening.start()] + " "
        start = end + (clause.text[end : end + 1] in (".", ";", "?"))


def _leading_in(above: re.Match[str]) -> str:
    """The sentence above a table leads into its rows, past the names of its columns."""
    return above[1] + " " * (len(above[2]) - 1) + " :"


def _wordless(text: str) -> Statement:
    """For a text in which the reader finds nothing to weigh, such as "Section 4 does not apply" or a blank."""
    nothing = Phrase(0, 0, "", frozenset(), frozenset())
    return replace(read("blank").statements[0], whole=replace(nothing, end=len(text), text=text), object=nothing)


def _is_long(subject: Phrase) -> bool:
    return len(subject.text.split()) > _LONGEST_SUBJECT


def _under(lead: Statement | None, item: Statement) -> Statement:
    """A list item keeps its lead-in's force where its only modal verb is deep in a subordinate clause."""
    if lead is None or item.inherited or not _is_long(item.subject):
        return item
    words = item.whole.text
    buried = _SUBORDINATES.search(words, 0, item.subject.end + 20 - item.whole.start) or _VERB_OPENS.match(words)
    if not buried or _NOUN_OPENS.match(words):
        return item
    return replace(item, modality=lead.modality, subject=lead.subject, object=item.whole, passive=False, inherited=True)


def _next_item(previous: Statement, item: Statement) -> Statement:
    """In "Vendor will (1) pack; (2) ship", the second item has the first one's subject and force."""
    marked = _ITEM_OPENS.match(item.whole.text)
    if not marked or item.modality != "states" or previous.sentence != item.sentence or previous.modality == "states":
        return item
    listed = previous.inherited or _ITEM_OPENS.match(previous.object.text)
    kept = "must" if (opens := _ITEM_OPENS.match(previous.whole.text)) and opens[1] else previous.modality
    modality = "must_not" if marked[1] else kept
    qualifiers = tuple(each for each in item.qualifiers if not (marked[1] and each.kind == "absence"))
    return (
        replace(item, modality=modality, subject=previous.subject, inherited=True, qualifiers=qualifiers)
        if listed
        else item
    )


def _runs(text: str, statements: Sequence[Statement]) -> Iterator[tuple[Statement, ...]]:
    """Statements that belong together: a sentence, cut at line ends and at semicolons that part whole statements."""
    run: list[Statement] = []
    for statement in statements:
        joint = text[run[-1].whole.end : statement.whole.start] if run else ""
        stands_alone = not statement.proviso and (
            statement.modality != "states" or not run or run[0].modality == "states"
        )
        if run and ("\n" in joint or (";" in joint and stands_alone) or statement.sentence != run[-1].sentence):
            yield tuple(run)
            run = []
        run.append(statement)
    if run:
        yield tuple(run)
