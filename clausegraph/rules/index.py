"""A contract's sentences, lead-ins, definitions and cross-references, each worked out once."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from clausegraph.contracts.definitions import DEFINITION
from clausegraph.contracts.prose import has_verb
from clausegraph.domain.citation import Citation, section_of
from clausegraph.domain.contract import Clause, Contract
from clausegraph.language.lexicon import Names, names_of
from clausegraph.language.sentences import Span, sentence_spans
from clausegraph.language.words import SKIPPED, Keys, Mark, Word, words
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.site import sites_in

T = TypeVar("T")

_LABEL = r"(?:\d+[A-Z]?\b|[A-Z]\b|[IVX]{2,5}\b|\(\w{1,4}\))(?:[.-]\d+[A-Z]?|\.[a-z]\b|\ ?\(\w{1,4}\))*"
_REFERENCE = re.compile(  # Sections 4.1 and 4.2 | paragraph (b) | Exhibit A
    rf"""\b(?=[SsPpAaCcEe])(?P<kind>(?i:(?:sub)?section|(?:sub)?paragraph|article|clause|part(?=\ [IVX]+\b)
                     |(?P<annex>exhibit|attachment|schedule|appendix)))s?
         \ (?!\d{{3}})(?P<labels>{_LABEL}(?:(?:,|,?\ and|,?\ or|\ to|\ through|\ ?[–-])\ ?{_LABEL})*)""",
    re.VERBOSE,
)
_OF_A_DOCUMENT = re.compile(r" of (?!this\b)")
_OF_THIS_CONTRACT = re.compile(
    r" of (?:\S+ ){0,4}"
    r"(?i:agreement|(?:sub)?contract|subaward|order|addendum|baa|exhibit|schedule|attachment|appendix|annex|rider|terms)"
)
_ANNEX, _NUMBERED = frozenset({"<section>"}), frozenset({"<section>", "<numbered>"})
_QUOTED = r"[\"“]([A-Za-z][\w’'&/-]*(?: [\w’'&/-]+){0,5})[,.]?[\"”]"
_NAMING = re.compile(  # (the "Agreement") | (each, a "Party", and together the "Parties")
    rf"""\((?:(?:the|this|an?|each|or|and|here\w+|collectively|together|individually|referred\ to|as|called),?\ )*
         (?:{_QUOTED.replace(" ", r"[ ]")}(?:,?\ (?:the|this|an?|or|and|collectively|together|as)\b)*,?\ ?)+\)""",
    re.VERBOSE,
)
_FOR_HERE = re.compile(
    r"(?:(?:As used|In|For(?: the)? purposes of) (?:in )?(?:this \w+(?: \w+)?|here\w*),? (?:the term )?(?=[\"“]))?"
)
_PLAINLY_DEFINED = re.compile(
    rf"(?:(?:An?|The|The term) )?{_QUOTED}(?: or {_QUOTED})?"
    r"(?: (?:is|are)(?: defined)?\b|(?= .*\b(?:mean|meaning|include|exclude)s?\b))"
)
_NEXT_DEFINITION = re.compile(  # in a sentence that lists several
    rf"(?:[:;,](?: and)?| and)(?: \(\w{{1,4}}\))? "
    rf"(?={_QUOTED}(?: (?:and|or) {_QUOTED})? (?:shall )?(?:means?|refers?|ha(?:s|ve) the)\b)"
)
_WORDS_OF_AGREEMENT = re.compile(
    r"\b(?:(?:parties|they|and \w+(?: \w+)?)(?: \w+){0,2} (?:agree|covenant)(?: as follows)?"
    r"|[Aa]greement\b.*as follows|parties\b.*as follows)[:.]$",
    re.I,
)
_LABELLED = re.compile(r"((?:[A-Z][\w-]* ?){1,5}): (?=[a-z])")
_ROW_OF_A_PERIOD = re.compile(r"\|? ?((?:[A-Z]\w+ ){1,4}(?:Period|Window|Deadline))(?: ?\||:) ")
_MAY_DEFINE = re.compile(r"[\"“]|mean|refer|defin|glossary|(?:period|window|deadline) ?[|:]")
_ROW_CELL = re.compile(r"[^|\s][^|]*?(?=\s*(?:\||$))")


@dataclass(frozen=True, eq=False)
class Sentence:
    clause: Clause
    start: int
    end: int
    lead: tuple["Sentence", ...] = ()  # the words that it continues
    borrowed: str | None = None  # its text, where that is a heading or a lead-in with no place in the clause

    @property
    def label(self) -> "Sentence | None":
        """The heading, where the sentence may be only its value: "Award date. June 1, 2026"."""
        is_label = self.clause.heading and not (self.start or has_verb(self.text))
        return Sentence(self.clause, 0, 0, borrowed=self.clause.heading) if is_label else None

    @property
    def text(self) -> str:
        return self.clause.text[self.start : self.end] if self.borrowed is None else self.borrowed


@dataclass(frozen=True, eq=False)
class Definition:
    names: tuple[str, ...]
    sentence: Sentence
    meaning: Span  # in the clause's text
    in_passing: bool = False  # a name in brackets, after the words that it stands for


class Index:
    def __init__(self, contract: Contract, prime: Contract | None = None) -> None:
        self.contract = contract
        self.prime = Index(prime) if prime else None
        self._sentences: dict[str, tuple[Sentence, ...]] = {}
        self._marks: dict[str, list[Mark]] = {}
        self._derived: dict[Hashable, Any] = {}

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that follows from this contract alone, such as its reading under one pack."""
        if key not in self._derived:
            self._derived[key] = make()
        value: T = self._derived[key]
        return value

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for clause in self.contract.clauses if clause.kind != "contents"]

    @cached_property
    def names(self) -> Names:
        return names_of(self.contract.glossary)

    @cached_property
    def cited(self) -> set[str]:
        """The sections that it cites."""
        return {section_of(each.citation) for clause in self.clauses for each in clause.citations}

    def sentences(self, clause: Clause) -> tuple[Sentence, ...]:
        if clause.id not in self._sentences:
            spans = (part for span in sentence_spans(clause.text) for part in _by_definition(clause.text, *span))
            found = list(_with_columns([Sentence(clause, *span) for span in spans]))
            if found and (lead := self._lead(clause)):
                found[0] = replace(found[0], lead=lead)
            self._sentences[clause.id] = tuple(found)
        return self._sentences[clause.id]

    def items_under(self, sentence: Sentence) -> list[Sentence]:
        """The sentences that continue a lead-in."""
        if sentence is not self.sentences(sentence.clause)[-1]:
            return []
        found = []
        for clause in self.contract.clauses[self._positions[sentence.clause.id] + 1 :][:200]:
            first = self.sentences(clause)[:1]
            if not first or sentence not in first[0].lead:
                break
            found.append(first[0])
        return found

    def heads_nothing(self, clause: Clause) -> bool:
        """Whether it is numbered, and the next clause is not beneath it."""
        following = self.contract.clauses[self._positions.get(clause.id, 0) + 1 :][:1]
        return bool(clause.number) and all(each.number and clause.heading not in each.parents for each in following)

    def words(self, sentence: Sentence, marks: Iterable[Mark] = ()) -> list[Word]:
        """Its own words. `marks` are placed within its text."""
        text, start = sentence.text, sentence.start
        own = [] if sentence.borrowed is not None else self._clause_marks(sentence.clause)
        placed = [
            Mark(a - start, min(b, sentence.end) - start, keys) for a, b, keys in own if start <= a < sentence.end
        ]
        return words(text, [*placed, *marks_in(text), *marks], start, sentence)

    def named_by(self, sentence: Sentence, part: str = "") -> set[str]:
        """The ids of the clauses that a sentence, or a part of it, names by number."""
        found: set[str] = set()
        for reference in (each for each in _REFERENCE.finditer(part or sentence.text) if not each["annex"]):
            for first, last in re.findall(rf"({_LABEL})(?:(?: to | through | ?– ?)({_LABEL}))?", reference["labels"]):
                ends = [*self._numbered.get(_levels(first), ()), *self._numbered.get(_levels(last), ())]
                if _OF_A_DOCUMENT.match(reference.string, reference.end()):
                    ends = ends if _OF_THIS_CONTRACT.match(reference.string, reference.end()) else []
                else:  # each exhibit has its own numbers
                    ends = [at for at in ends if _in_one_part(self.contract.clauses[at], sentence.clause)] or ends
                if first[0] == "(" and ends and not last:  # "paragraph (b)" is the nearest that is so labelled
                    ends = [min(ends, key=lambda place: abs(place - self._positions[sentence.clause.id]))]
                places = range(min(ends), max(ends) + 1) if last and ends else ends
                found.update(self.contract.clauses[place].id for place in places)
        return found

    def exhibits_named_by(self, sentence: Sentence, part: str = "") -> set[str]:
        return {f"{each['kind'].capitalize()} {each['labels']}" for each in _REFERENCE.finditer(part or sentence.text)}

    @cached_property
    def definitions(self) -> dict[str, list[Definition]]:
        found = defaultdict(list)
        for clause in self.clauses:
            may_define = _MAY_DEFINE.search(" ".join([clause.text, *clause.parents]).lower())
            for sentence in self.sentences(clause) if may_define else ():
                for definition in _definitions_in(sentence):
                    for name in definition.names:
                        found[name].append(definition)
        return dict(found)

    @cached_property
    def defining(self) -> dict[Sentence, Definition]:
        """The sentences that do nothing but define."""
        return {each.sentence: each for found in self.definitions.values() for each in found if not each.in_passing}

    def terms_in(self, sentence: Sentence, span: Span | None = None) -> list[re.Match[str]]:
        """Where it uses a defined term. `span` is within the clause."""
        start, end = (edge - sentence.start for edge in span) if span else (0, len(sentence.text))
        return list(self.defined_terms.finditer(sentence.text, start, end)) if self.definitions else []

    @cached_property
    def defined_terms(self) -> re.Pattern[str]:
        return re.compile(rf"\b({any_of(self.definitions)})s?\b")

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {clause.id: position for position, clause in enumerate(self.contract.clauses)}

    @cached_property
    def _numbered(self) -> dict[tuple[str, ...], list[int]]:
        """For each number, the places of its clause and of all beneath it."""
        found = defaultdict(list)
        for position, clause in enumerate(self.contract.clauses):
            levels = _levels(clause.number or "")
            for depth in range(1, len(levels) + 1):
                found[levels[:depth]].append(position)
        return found

    def _lead(self, clause: Clause) -> tuple[Sentence, ...]:
        # A whole sentence that only points ahead, as with "below", is judged where it stands.
        if not clause.lead_in or (clause.lead_in.endswith(".") and not clause.text[:1].islower()):
            return ()
        if opens_the_terms(clause.lead_in) and not clause.text[:1].islower():
            return ()
        position = self._positions.get(clause.id, 0)
        for above in self.contract.clauses[max(position - 200, 0) : position][::-1]:
            if above.lead_in == clause.lead_in or not clause.lead_in.endswith(above.text[-20:]):
                continue
            if (last := self.sentences(above)[-1:]) and clause.lead_in.endswith(last[0].text):
                return (*last[0].lead, last[0]) if above.lead_in else last
        return (Sentence(clause, 0, 0, borrowed=clause.lead_in),)

    def _clause_marks(self, clause: Clause) -> list[Mark]:
        if not clause.citations:
            return []
        if clause.id not in self._marks:
            sites = [site for site in sites_in(clause, self.contract.glossary) if not site.in_heading]
            self._marks[clause.id] = [
                Mark(*(site.span if is_clause(site.citation) else (site.mention.start, site.mention.end)), keys)
                for site in sites
                for keys in [_citation_keys(site.citation)]
            ]
        return self._marks[clause.id]


def marks_in(text: str) -> Iterator[Mark]:
    """Its references to other paragraphs, and the names that it gives in brackets."""
    yield from (Mark(*found.span(), _ANNEX if found["annex"] else _NUMBERED) for found in _REFERENCE.finditer(text))
    yield from (Mark(*found.span(), SKIPPED) for found in _NAMING.finditer(text))


def opens_the_terms(text: str) -> bool:
    """Whether it is the words of agreement, or a title, which the terms follow and none continues."""
    is_title = text.count(" ") > 3 and not re.search(r"\b(?!(?:and|of|for|the|to)\b)[a-z]{2}", text)
    return (is_title and not text.isupper()) or bool(_WORDS_OF_AGREEMENT.search(text[-160:]))


def any_of(names: Iterable[str]) -> str:
    """A pattern for some names, the longest first."""
    return "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True)) or "(?!)"


def _citation_keys(cited: Citation) -> Keys:
    """45 CFR 164.410(b) answers to §164, §164.410 and §164.410.b; Subpart C of that part to §164.c.

    Only the whole part answers to §whole.164, and only the whole section to §whole.164.410.
    """
    place = cited.section or ".".join(filter(None, [cited.part, cited.subpart or cited.appendix]))
    places = [cited.part, place, *([f"{place}.{cited.paragraph[0]}"] if cited.paragraph else [])]
    places += [] if cited.paragraph else [f"whole.{place}"]
    return frozenset({"<clause>" if is_clause(cited) else "<citation>", "<word>", *(f"§{p.lower()}" for p in places)})


def _in_one_part(one: Clause, other: Clause) -> bool:
    return (one.file, one.exhibit) == (other.file, other.exhibit)


def _levels(number: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z]+|\d+", re.sub("section|article|part", "", number.lower())))


def _by_definition(text: str, start: int, end: int) -> Iterator[Span]:
    for gap in _NEXT_DEFINITION.finditer(text, start, end):
        if not text[: gap.start()].endswith(('"', "”")) or gap[0] != " and ":  # not: "A" and "B" mean
            yield start, gap.start()
            start = gap.end()
    yield start, end


def _definitions_in(sentence: Sentence) -> Iterator[Definition]:
    text, start = sentence.text, sentence.start
    opening = _FOR_HERE.match(text)
    at = opening.end() if opening else 0
    if found := DEFINITION.match(text, at) or _PLAINLY_DEFINED.match(text, at):
        names = tuple(name.removeprefix("The ") for name in found.groups() if name)
        yield Definition(names, sentence, (start + found.end(), sentence.end))
    elif label := _defined_by_label(sentence):
        yield Definition((label[0],), sentence, (start + label[1], sentence.end))
    for naming in _NAMING.finditer(text):
        yield Definition(tuple(re.findall(_QUOTED, naming[0])), sentence, (start, start + naming.start()), True)


def _defined_by_label(sentence: Sentence) -> tuple[str, int] | None:
    """A name and where its meaning starts, for "Name: meaning" in a list of definitions or on a cover page."""
    clause = sentence.clause
    if found := _ROW_OF_A_PERIOD.match(sentence.text):
        return found[1], found.end()
    if sentence.start or not re.search("(?i)defin|glossary", " ".join(clause.parents)):
        return None
    if found := _LABELLED.match(sentence.text):
        return found[1], found.end()
    is_name = clause.heading and clause.heading.istitle() and sentence.text[0].islower()
    return (clause.heading, 0) if clause.heading and is_name else None


def _with_columns(rows: list[Sentence]) -> Iterator[Sentence]:
    """Under a row of column heads, each cell of a table is a sentence that continues its head."""
    heads: list[Sentence] = []
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        cells = _cells(row)
        if heads and len(cells) == len(heads):
            yield from (replace(cell, lead=(head,)) for head, cell in zip(heads, cells, strict=True))
            continue
        under = _cells(below) if below else []
        is_head = len(cells) == len(under) > 1 and not re.search(r"\d", row.text) and re.search(r"\d", under[0].text)
        heads = cells if is_head else []
        if not heads:
            yield row


def _cells(row: Sentence) -> list[Sentence]:
    found = _ROW_CELL.finditer(row.text) if "|" in row.text else ()
    return [Sentence(row.clause, row.start + cell.start(), row.start + cell.end()) for cell in found]
