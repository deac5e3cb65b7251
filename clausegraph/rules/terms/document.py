"""A contract read with one pack's concepts and parties. It is built once for each process, not for each term."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property, partial
from threading import Lock

from clausegraph.domain.citation import Citation
from clausegraph.domain.contract import Contract
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.phrases import Concordance, Search, Span
from clausegraph.rules.terms.definitions import as_phrase, with_defined_terms
from clausegraph.rules.terms.numbers import REFERENCE
from clausegraph.rules.terms.parties import Parties, Side
from clausegraph.rules.terms.passages import Text
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.speakers import speaker
from clausegraph.rules.terms.voice import agent_words, is_passive, only_receives

_KEPT = 4  # contracts, for a worker that alternates between analyses
_REACH = 250  # characters over which one phrase is taken to bear on another
_BESIDE = 60  # characters on either side of an exhibit's name that describe it
_FACING: dict[Side, Side] = {"first": "second", "second": "first"}
_ARTICLE = re.compile(r"(?i)(?:the|an?|this|each|all)\b")
_FROM_DOING = re.compile(r"\bneed not\b|\b(?:required|obliged|obligated|obligation|duty|have|expected) to\b")
_MOST_SAYINGS = 12  # of one phrase in one passage; it keeps the work on an endless sentence linear
_FILLER = re.compile(
    r"(?:['’]ll|\s+(?:also|hereby|always|has|have|does|do|not|never|no longer|\w+ly|\w+n['’]t|to))*\s*$"
)
_ONE_OF_MANY = re.compile(r"\b(?:any|each|every|an?|its|no|all)\s+$", re.IGNORECASE)


class Document:
    def __init__(self, text: Text, pack: Pack) -> None:
        self.text, self.pack, self.contract = text, pack, text.contract
        self.parties = Parties(text, pack)
        self._searched = [passage.text for passage in text.passages]
        self._party_names = {name for party in text.contract.glossary.parties for name in party.names}
        concepts = with_defined_terms(pack, text.contract.glossary)
        own = {one for name in pack.definable for one in concepts[name] if one not in pack.concepts[name]}
        self._one_word_names = {
            name.lower().removesuffix("s")
            for name in text.contract.glossary.definitions
            if name.istitle() and " " not in name and name.lower() in own
        }
        self.search = self._search(concepts | dict.fromkeys(("party", "other party"), self._names()))
        self._texts: dict[tuple[str, ...], set[int]] = {}
        self.parties.elect(self._promisers("first"), self._promisers("second"), self._subjects())
        self.search.redefine({"party": self._names("first"), "other party": self._names("second")})

    def _search(self, concepts: dict[str, tuple[str, ...]]) -> Search:
        roles = {name for names in self.pack.parties.values() for name in names}
        things = [name for name in concepts if name in self.pack.outsiders or roles.isdisjoint(concepts[name])]
        tests = {name: partial(self._meant, name) for name in things if name not in ("party", "other party")}
        return Search(self.text.concordance, concepts, tests)

    def _names(self, side: Side | None = None) -> tuple[str, ...]:
        return tuple(filter(None, map(as_phrase, self.parties.names(side))))

    def _meant(self, concept: str, index: int, span: Span) -> bool:
        """A party's name means the party: "Administrator" is not administration, nor "Subcontractor" just any.

        And a defined name is that thing only as it was defined: "the List", but not "a list".
        """
        text = self._searched[index]
        word = text[slice(*span)].removesuffix("'s").removesuffix("’s")
        if word.islower() and concept in self.pack.definable and word.removesuffix("s") in self._one_word_names:
            return False
        return word not in self._party_names or _ONE_OF_MANY.search(text[max(span[0] - 8, 0) : span[0]]) is not None

    def sayings(self, *patterns: str, headings: bool = False, among: set[int] | None = None) -> Iterator[Saying]:
        for pattern in patterns:
            for index, spans in self.search.matches(pattern, vetoes=False).items():
                if among is not None and index not in among:
                    continue
                passage = self.text.passages[index]
                vetoes = self.search.vetoes(pattern, index)[:_MOST_SAYINGS]
                for span in spans[:_MOST_SAYINGS] if headings or not passage.is_heading else ():
                    statement = passage.statement_at(span)
                    if not any(passage.bears_on(veto, statement) for veto in vetoes):
                        yield Saying(index, passage, statement, passage.in_clause(span), pattern)

    def texts(self, patterns: tuple[str, ...]) -> set[int]:
        """The passages that match any of the patterns."""
        if patterns not in self._texts:
            self._texts[patterns] = self.search.texts(*patterns)
        return self._texts[patterns]

    def speaker(self, saying: Saying) -> str | None:
        statement = saying.statement
        if statement.modality == "states" and not is_passive(statement):
            # With no modal verb, the party may stand just before the action: "... and Vendor reports it".
            before = _FILLER.sub("", saying.before)
            if party := self.parties.ending(before):
                return party
            last = before.split()[-1:]
            if last and last[0].isalpha() and last[0].islower() and last[0] not in ("and", "it"):
                listed = statement.sentence == 0 and saying.passage.lead and not _ARTICLE.match(saying.passage.words)
                if not listed:
                    return self.parties.agent(statement.whole.text)  # "a finance company subject to" names no party
        return speaker(self.parties, saying.passage, statement)

    def side(self, saying: Saying) -> Side:
        side, statement = self.parties.side(self.speaker(saying)), saying.statement
        if only_receives(statement) and not self.parties.opening(agent_words(statement) or ""):
            return _FACING.get(side, side)
        return side

    def side_of(self, role: str | None) -> Side:
        return "second" if role and role != next(iter(self.pack.parties)) else "first"

    def holds(self, saying: Saying, pattern: str) -> bool:
        """Whether every phrase of a pattern is in the saying's own statement or its lead-in, and close by."""
        passage = saying.passage

        def close(span: Span) -> bool:
            place, subject = passage.in_clause(span), saying.statement.subject
            if not place or subject.start <= place[0] < subject.end:
                return True
            borrows = (
                subject.text.lower() in ("", "it", "they") and saying.statement.passive and place[0] < saying.start
            )
            return (borrows or passage.statement_at(span) is saying.statement) and abs(place[0] - saying.start) < _REACH

        return all(any(map(close, spans)) for spans in self.search.spans(pattern, saying.index))

    def scattered(self, saying: Saying) -> bool:
        """Whether some phrase of the saying's pattern stands only in a separate duty."""
        if not saying.pattern:
            return False
        subject = saying.statement.subject

        def belongs(span: Span) -> bool:
            place = saying.passage.in_clause(span)
            if place and any(
                each.phrase.start <= place[0] < each.phrase.end for each in saying.passage.statements[0].conditions
            ):
                return True
            return saying.passage.bears_on(span, saying.statement) or bool(
                place and subject.start <= place[0] < subject.end
            )

        return not all(any(map(belongs, spans)) for spans in self.search.spans(saying.pattern, saying.index))

    def within(self, saying: Saying, phrase: str, start: int, end: int) -> bool:
        """Whether a phrase starts in a stretch of the saying's clause."""
        places = map(saying.passage.in_clause, self.search.spans(phrase, saying.index)[0])
        return any(place and start <= place[0] < end for place in places)

    def released(self, saying: Saying) -> bool:
        """Whether its statement frees someone from something."""
        whole = saying.statement.whole
        if saying.statement.modality == "need_not":
            return True
        conditions = [each.phrase for each in saying.statement.conditions]
        start = max((each.end for each in conditions if each.start <= whole.start), default=whole.start)
        end = min((each.start for each in conditions if each.start > whole.start), default=whole.end)
        return self.within(saying, "<release>", max(start, saying.start - _REACH), min(end, saying.start + _REACH))

    @cached_property
    def waivers(self) -> list[Saying]:
        """Every statement that frees someone other than the second side from something."""
        found = (
            Saying(index, passage, each, (each.object.start, each.object.start), "")
            for index, passage in enumerate(self.text.passages)
            for each in passage.statements
            if passage.operative
            and each.modality == "need_not"
            and not each.inherited
            and _FROM_DOING.search(each.whole.text)
        )
        return [saying for saying in found if self.side(saying) != "second"]

    @cached_property
    def commonplace(self) -> frozenset[str]:
        """Words so common in this contract that sharing one shows nothing."""
        passages = [passage for passage in self.text.passages if passage.operative]
        counts = Counter(term for passage in passages for term in passage.statements[0].whole.terms)
        return frozenset(term for term, count in counts.items() if count > max(4, len(passages) / 10))

    @cached_property
    def cross_references(self) -> list[tuple[Saying, re.Match[str]]]:
        """Each place where a passage names a clause by its number."""
        found = []
        for index, passage in enumerate(self.text.passages):
            for reference in (
                () if passage.is_heading else REFERENCE.finditer(passage.clause.text, passage.start, passage.end)
            ):
                at = reference.start() - passage.start + len(passage.lead)
                found.append((Saying(index, passage, passage.statement_at((at, at)), reference.span(), ""), reference))
        return found

    def citing(self, citation: Citation) -> set[int]:
        """The passages of the clauses that cite the same section."""
        return self._citing.get((citation.section, citation.appendix), set())

    @cached_property
    def _citing(self) -> dict[tuple[str | None, str | None], set[int]]:
        found = defaultdict(set)
        for index, passage in enumerate(self.text.passages):
            for mention in passage.clause.citations:
                found[mention.citation.section, mention.citation.appendix].add(index)
        return found

    @cached_property
    def exhibit_mentions(self) -> tuple[list[str], Search]:
        """Each mention of an exhibit that was not supplied: its name, and the words around it."""
        names, surroundings = [], []
        for name in self.contract.absent_exhibits:
            named = re.compile(r"\s+".join(map(re.escape, name.split()[:2])) + r"(?!\w)", re.IGNORECASE)
            for passage in filter(lambda each: not each.is_heading, self.text.passages):
                for found in named.finditer(text := passage.text):
                    names.append(name)
                    surroundings.append(text[max(found.start() - _BESIDE, 0) : found.end() + _BESIDE])
        return names, Search(Concordance(surroundings), self.pack.concepts)

    def _promisers(self, side: Side) -> Iterator[str | None]:
        """For each term, whoever says what that side should."""
        for term in self.pack.terms:
            ways = [way for each in term.elements for way in each.met_by if self.side_of(way.by or term.binds) == side]
            found = self.sayings(*(pattern for way in ways for pattern in way.must + way.must_not + way.may))
            yield from {self.speaker(saying) for saying in found if saying.passage.operative and not saying.aside}

    def _subjects(self) -> Iterator[str | None]:
        for passage in filter(lambda passage: passage.operative, self.text.passages):
            yield from (
                speaker(self.parties, passage, each) for each in passage.statements if each.modality != "states"
            )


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
