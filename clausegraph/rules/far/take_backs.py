"""Which flow-downs a subcontract's unread sentences could take back. These only ever add a question."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, takewhile

from clausegraph.cfr.citations import find_citations
from clausegraph.cfr.library import Library
from clausegraph.domain.citation import section_of
from clausegraph.domain.contract import Clause
from clausegraph.language.lexicon import terms
from clausegraph.language.sentences import sentences
from clausegraph.language.weights import weight
from clausegraph.language.words import Word, words
from clausegraph.rules.far.obligations import LISTING_CLAUSES
from clausegraph.rules.far.pack import NEARER, POINTERS, phrasebook
from clausegraph.rules.far.presence import Inventory, Naming, is_explained
from clausegraph.rules.field import is_operative
from clausegraph.rules.reading import Line
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.titles import words as stems
from clausegraph.rules.stances import only_adds
from clausegraph.rules.texts import letters

_BY_TITLE = re.compile(r"\b[Tt]he ((?:(?!(?:the|this|following) )[\w'’-]+,? ){1,12})clause\b")  # the Changes clause
_A_CAPTION = 30  # letters
_OF_A_TITLE = 0.5, 1.0  # on a clause's subject: this share of its title's weight, and at least this much


@dataclass
class Remark:
    """A sentence that the pack does not wholly explain."""

    line: Line
    terms: frozenset[str]
    subjects: set[str]  # the numbers of the clauses whose subjects the pack finds in it
    reach: set[str]  # the citations of the clauses that it points to, or stands under


class TakeBacks:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory, self._index, self._reading = inventory, inventory.index, inventory.field.reading
        self._pointers, self._all = phrasebook(), set(inventory.named)
        self._heads = {clause.id: _heads_of(clause) for clause in self._index.clauses}

    @classmethod
    def of(cls, inventory: Inventory) -> "TakeBacks":
        return inventory.index.once("take-backs", lambda: cls(inventory))

    def standing_in_for(self, place: Place) -> list[Line]:
        """Sentences that may supply a clause without its number: on its subject, or taking in all the prime's."""
        return [*(each.line for each in islice(self._on_subject(place), 2)), *self._blankets[:1]]

    def against(self, place: Place | None, taken: Sequence[Naming], library: Library) -> list[Line]:
        """The sentences that point to a clause, are on its subject, or stand as its text and are not the FAR's."""
        cited = {naming.citation for naming in taken}
        # More of the same duty is no take-back.
        on_subject = {each.line for each in self._on_subject(place) if each.line.subjects or not only_adds(each.line)}
        return [
            each.line
            for each in self._remarks
            if (each.reach & cited or each.line in on_subject)
            or any(self._may_name(title, place) for title in _BY_TITLE.findall(each.line.sentence.text))
            if not _is_printed(each.line, self._heads[each.line.sentence.clause.id], library)
        ]

    def left_out(self, place: Place) -> list[str]:
        """Where the subcontract prints a clause's text, the paragraphs that it lacks."""
        under = (clause for clause in self._index.clauses if place.citation in self._heads[clause.id])
        text = letters("".join(f"{clause.heading or ''}{clause.text}" for clause in under))
        own = [each for each in place.section.paragraphs if each.path and each.kind == "text" and not each.alternate]
        said = [(each.citation, bare) for each in own for bare in map(letters, sentences(each.text)) if bare]
        is_given = any(bare in text and len(bare) > _A_CAPTION for _, bare in said)
        return list(dict.fromkeys(cited for cited, bare in said if is_given and bare not in text))

    def _on_subject(self, place: Place | None) -> Iterator[Remark]:
        """Those with a clause's subject, or much of its title, in them. A listing clause has no subject."""
        if place and place.citation not in LISTING_CLAUSES:
            title, number = frozenset(terms(place.heading)), place.citation.split()[2]
            least = max(_OF_A_TITLE[0] * weight(title), _OF_A_TITLE[1])
            found = (each for each in self._remarks if number in each.subjects or weight(title & each.terms) >= least)
            yield from (each for each in found if "<clause>" not in each.line.names)

    def _may_name(self, title: str, place: Place | None) -> bool:
        """It may, unless it is plainly the subject or the title of another: of the FAR's, or of the subcontract's."""
        said, subjects = set(stems(title)), self._subjects(words(title))
        if place is None or place.citation.split()[2] in subjects or not said.isdisjoint(stems(place.heading)):
            return True
        headings = chain((s.heading for s in place.copy.part.sections), (c.heading or "" for c in self._index.clauses))
        return not (subjects or (title[0].isupper() and any(said <= set(stems(each)) for each in headings)))

    def _subjects(self, said: Sequence[Word]) -> set[str]:
        return {name for name in self._pointers.names_in(said) if name[0].isdecimal()}

    @cached_property
    def _blankets(self) -> list[Line]:
        lines = (line for line in self._reading.every_line if line.sentence.clause.kind != "heading")
        return [line for line in lines if "all the prime's clauses" in line.names and "<clause>" not in line.names]

    @cached_property
    def _remarks(self) -> list[Remark]:
        found = []
        for line in filter(self._may_take_back, self._reading.every_line):
            norms = (*line.norms, *(norm for norm, _ in line.subjects))
            subjects = self._subjects(line.words) | {section_of(norm.citation).split()[2] for norm in norms}
            said = frozenset(terms(f"{line.sentence.clause.heading or ''} {line.sentence.text}"))
            heads = self._heads[line.sentence.clause.id]
            # A section that it names may point on in turn: "Section 4 is deleted", where that takes in Exhibit B.
            onward = (each for clause in self._named_by(line) for each in self._reading.lines(clause))
            reach = self._reaches[line].union(*(self._reaches[each] for each in onward if is_explained(each)))
            found.append(Remark(line, said, subjects, self._all if _strikes_a_range(line) else reach | heads))
        return found

    def _may_take_back(self, line: Line) -> bool:
        is_term = line.sentence.clause.kind == "term" and not self._inventory.only_heads(line.words)
        return (not is_explained(line) or _strikes_a_range(line)) and (is_operative(line) or is_term)

    @cached_property
    def _reaches(self) -> dict[Line, set[str]]:
        """What each sentence points to. One with no pointer of its own goes on from the sentence before."""
        found: dict[Line, set[str]] = {}
        for line in self._reading.every_line:
            named = self._named_by(line)
            own = self._pointed_to(line, bool(named))
            if own is None and "the flow-downs" in line.context and "<clause>" not in line.names:
                own = found[line.before] if line.before else self._all
            found[line] = self._listed_in(named).union(own or ())
        return found

    def _pointed_to(self, line: Line, is_placed: bool) -> set[str] | None:
        """All of them, unless each of its pointers says which."""
        own = line.own
        spans = [(at, end, name) for at, ends in enumerate(self._pointers.chart(own)) for end, n in ends for name in n]
        nearer = [span for span in spans if span[2] in NEARER and (is_placed or span[2] != "the clauses of a section")]
        titled = {line.sentence.start + each.end() for each in _BY_TITLE.finditer(line.sentence.text)}
        vague = {
            name
            for start, end, name in spans
            if name in POINTERS and not any(first <= start and end <= last for first, last, _ in nearer)
            if not (name == "a clause" and own[start].end in titled)
        }
        # The word "clause" beside a number is that clause. In one more duty of a party, it is no take-back.
        is_idle = "<clause>" in line.names or (only_adds(line) and line.party)
        if vague.difference(["a clause", "a paragraph"] if is_idle else ["a paragraph"] if is_placed else []):
            return self._all
        kinds = {name for _, _, name in nearer}
        dfars = {cited for cited in self._all if "the DFARS clauses" in kinds and cited.startswith("48 CFR 252.")}
        return (self._ahead(line.sentence.clause) if "the clauses ahead" in kinds else dfars) if kinds else None

    def _ahead(self, clause: Clause) -> set[str]:
        """The list that follows, up to the next such lead-in. If none follows at once, it may mean any."""
        later = self._index.clauses[self._index.clauses.index(clause) + 1 :]
        run = [clause, *takewhile(lambda each: not any(map(self._leads_in, self._reading.lines(each))), later)]
        return self._listed_in(run) if self._listed_in(run[:2]) else self._all

    def _leads_in(self, line: Line) -> bool:
        return "the clauses ahead" in self._pointers.names_in(line.own)

    def _named_by(self, line: Line) -> list[Clause]:
        """The exhibits and whole sections that it, or its heading, names. Which item it means is not guessed at."""
        said = filter(None, [line.sentence, line.sentence.label])
        sections = {self._sections.get(each) for sentence in said for each in self._index.named_by(sentence)}
        exhibits = self._index.exhibits_named_by(line.sentence)
        clauses = self._index.clauses if sections or exhibits else ()
        return [each for each in clauses if self._sections[each.id] in sections or each.exhibit in exhibits]

    @cached_property
    def _sections(self) -> dict[str, tuple[str | None, str]]:
        """The exhibit and the first level of the number that each clause stands under."""
        found, level = {}, ""
        for clause in self._index.clauses:
            level = re.split("[.(]", clause.number.lstrip("("))[0] if clause.number else level
            found[clause.id] = clause.exhibit, level
        return found

    def _listed_in(self, clauses: Iterable[Clause]) -> set[str]:
        return self._all & {f"48 CFR {each.citation.section}" for clause in clauses for each in clause.citations}


def _strikes_a_range(line: Line) -> bool:
    is_struck = "strikes out" in line.names or not is_explained(line)
    return is_struck and any(each.range_end for each in line.sentence.clause.citations if is_clause(each.citation))


def _heads_of(clause: Clause) -> set[str]:
    """The clauses that the headings above it name, and so give in full."""
    headings = " | ".join([*clause.parents, clause.heading or ""])
    return {f"48 CFR {each.citation.section}" for each in find_citations(headings, 48) if is_clause(each.citation)}


def _is_printed(line: Line, heads: set[str], library: Library) -> bool:
    """Whether it is a whole sentence of a clause that it stands under."""
    paragraphs = (each for cited in heads for each in library.lookup(cited).paragraphs)
    return letters(line.sentence.text) in (letters(text) for each in paragraphs for text in sentences(each.text))
