"""A contract read with one pack's concepts and parties. It is built once for each process, not for each term."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

from clausegraph.domain.citation import Citation
from clausegraph.domain.contract import Contract
from clausegraph.language.statements import Modality, Statement
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.phrases import Concordance, Search, Span, tokens
from clausegraph.rules.terms.parties import Parties, Side
from clausegraph.rules.terms.passages import Passage, Text

_KEPT = 4  # contracts, for a worker that alternates between analyses
_DEFINITION_ENDS = re.compile(r"\b(?:exclud\w+|but not|(?:does|do|shall|will) not include)\b")
_NEGATED = re.compile(r"\b(?:not|never|no longer|\w+n['’]t)\s+(?:\w+ly\s+)?$", re.IGNORECASE)
_FILLER = re.compile(
    r"(?:\s+(?:also|hereby|always|does|do|not|never|no longer|\w+ly|\w+n['’]t|to))*\s*$", re.IGNORECASE
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|^\s*,.*,")
_JOINED = re.compile(r"(?:\b(?:and|or|nor)|[,:)])\s*(?:\w+ly\s+|to\s+|then\s+)?$")


@dataclass(frozen=True, slots=True)
class Saying:
    """One place where a pattern's first phrase stands."""

    index: int  # of the passage
    passage: Passage
    statement: Statement
    span: Span | None  # in the clause's text; None in the lead-in
    pattern: str

    @property
    def before(self) -> str:
        """The statement's words up to the phrase."""
        return self.passage.clause.text[self.statement.whole.start : self.span[0]] if self.span else ""

    @property
    def modality(self) -> Modality:
        denied = self.statement.modality == "states" and _NEGATED.search(self.before)
        return "must_not" if denied else self.statement.modality

    @property
    def aside(self) -> bool:
        """Whether the phrase is only part of a condition or an exception: "if Vendor reports a breach, ..."."""
        if self.span is None:
            return not self.statement.inherited
        verb = self.statement.object.start
        return any(
            each.phrase.start < self.span[0] < each.phrase.end
            and (each.phrase.end <= verb or not _JOINED.search(self.before) or each.kind == "absence")
            for each in self.statement.qualified("condition", "restriction", "exception", "override", "absence")
        )

    @property
    def leads(self) -> bool:
        """Whether the phrase is the statement's own verb, as "report" is not in "may use it to report"."""
        if self.span is None:
            return True
        if self.statement.modality == "states":
            return not self.aside
        between = self.passage.clause.text[self.statement.object.start : self.span[0]]
        words = _ASIDE.sub(" ", between).split()
        near = len(words) <= 2 or (len(words) <= 14 and _JOINED.search(between) is not None)
        return self.span[1] > self.statement.object.start and near and not self.aside


class Document:
    def __init__(self, text: Text, pack: Pack) -> None:
        self.text, self.pack, self.contract = text, pack, text.contract
        self.search = Search(text.concordance, _with_defined_terms(pack, text.contract))
        self._texts: dict[tuple[str, ...], set[int]] = {}
        self.parties = Parties(text.contract.glossary, pack)
        self.parties.elect(self._promisers())

    def sayings(self, *patterns: str) -> Iterator[Saying]:
        for pattern in patterns:
            for index, spans in self.search.matches(pattern).items():
                passage = self.text.passages[index]
                for span in spans if passage.statements else ():
                    yield Saying(index, passage, passage.statement_at(span), passage.in_clause(span), pattern)

    def texts(self, patterns: tuple[str, ...]) -> set[int]:
        """The passages that match any of the patterns."""
        if patterns not in self._texts:
            self._texts[patterns] = self.search.texts(*patterns)
        return self._texts[patterns]

    def speaker(self, saying: Saying) -> str | None:
        if saying.statement.modality != "states":
            return self.parties.speaker(saying.passage, saying.statement)
        # With no modal verb, the party stands just before the action ("Vendor reports"), or heads the list.
        before = _FILLER.sub("", saying.before[-120:])
        if any(map(str.isalpha, re.sub(r"\(\w+\)", "", before))):
            return self.parties.ending(before)
        clause = saying.passage.clause
        return next(filter(None, map(self.parties.named, (clause.lead_in, *reversed(clause.parents)))), None)

    def side(self, saying: Saying) -> Side:
        return self.parties.side(self.speaker(saying))

    def side_of(self, role: str | None) -> Side:
        return "second" if role and role != next(iter(self.pack.parties)) else "first"

    def holds(self, saying: Saying, pattern: str) -> bool:
        """Whether the saying's own statement, and not just its passage, has every phrase of a pattern."""
        return all(
            any(
                saying.passage.statement_at(span) is saying.statement or not saying.passage.in_clause(span)
                for span in spans
            )
            for spans in self.search.spans(pattern, saying.index)
        )

    def within(self, saying: Saying, phrase: str, start: int, end: int) -> bool:
        """Whether a phrase starts in a stretch of the saying's clause."""
        places = map(saying.passage.in_clause, self.search.spans(phrase, saying.index)[0])
        return any(place and start <= place[0] < end for place in places)

    def released(self, saying: Saying) -> bool:
        """Whether its statement frees someone from something."""
        whole = saying.statement.whole
        if saying.statement.modality == "need_not":
            return True
        end = min(
            (each.phrase.start for each in saying.statement.conditions if each.phrase.start > whole.start),
            default=whole.end,
        )
        fronted = max(
            (each.phrase.end for each in saying.statement.conditions if each.phrase.start <= whole.start),
            default=whole.start,
        )
        return self.within(saying, "<release>", fronted, end)

    def cites(self, citation: Citation) -> bool:
        """Whether any clause cites the same section."""
        return (citation.section, citation.appendix) in self._sections

    @cached_property
    def _sections(self) -> set[tuple[str | None, str | None]]:
        cited = (mention.citation for clause in self.contract.clauses for mention in clause.citations)
        return {(citation.section, citation.appendix) for citation in cited}

    @cached_property
    def exhibit_mentions(self) -> dict[str, set[int]]:
        """The passages that name each exhibit which was not supplied."""
        found: dict[str, set[int]] = {name: set() for name in self.contract.absent_exhibits}
        for name, mentions in found.items():
            named = re.compile(r"\s+".join(map(re.escape, name.split()[:2])) + r"(?!\w)", re.IGNORECASE)
            mentions.update(index for index, passage in enumerate(self.text.passages) if named.search(passage.text))
        return found

    def _promisers(self) -> Iterator[str | None]:
        for term in self.pack.terms:
            ways = [
                way
                for element in term.elements
                for way in element.met_by
                if self.side_of(way.by or term.binds) == "first"
            ]
            found = self.sayings(*(pattern for way in ways for pattern in way.must + way.must_not))
            yield from {self.speaker(saying) for saying in found if saying.passage.operative and saying.leads}


def _with_defined_terms(pack: Pack, contract: Contract) -> dict[str, tuple[str, ...]]:
    """The pack's concepts, with the contract's own names for them: "Reportable Event" for a breach."""
    parties = {name for party in contract.glossary.parties for name in party.names}
    defined = [(term, meaning) for term, meaning in contract.glossary.definitions.items() if term not in parties]
    search = Search(Concordance(_DEFINITION_ENDS.split(meaning)[0][:700] for _, meaning in defined), pack.concepts)
    concepts = dict(pack.concepts)
    for concept in pack.definable:
        names = [defined[index][0] for index in sorted(search.texts(f"<{concept}>"))]
        concepts[concept] += tuple(
            filter(None, (" ".join(name[t.start : t.end].lower() for t in tokens(name)) for name in names))
        )
    return concepts


_recent: list[tuple[Text, dict[str, Document]]] = []
_lock = Lock()


def document_for(contract: Contract, pack: Pack) -> Document:
    with _lock:
        entry = next((each for each in _recent if each[0].contract is contract or each[0].contract == contract), None)
        if entry is None:
            entry = Text(contract), {}
            _recent[:] = [entry, *_recent[: _KEPT - 1]]
        text, documents = entry
        if pack.version not in documents:
            documents[pack.version] = Document(text, pack)
        return documents[pack.version]
