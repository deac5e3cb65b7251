"""A subcontract's clauses, cut into sentences, list entries and the notes beside them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from clausegraph.domain.contract import Clause
from clausegraph.language.lexicon import interpret, split
from clausegraph.language.reader import read
from clausegraph.language.statements import Quantity
from clausegraph.rules.far.sides import Sides
from clausegraph.rules.far.wording import CLAUSE, says
from clausegraph.rules.references.incorporation import AUTHORITY
from clausegraph.rules.references.site import Site
from clausegraph.rules.references.titles import words

_END = re.compile(
    rf"(?<![A-Z])(?<!\bNo)(?<!\bInc)[.][\"”’)]*\s+(?=[A-Z\"“({CLAUSE}])|(?<=[A-Z]{{3}})\.\s+|;\s|\n"
    rf"|:\s+(?={CLAUSE}|\(\w+\)|(?:[A-Z][\w’'-]*,? |[a-z]{{1,4}} )+{CLAUSE})|(?<={CLAUSE})\s+(?={CLAUSE}|Note\b)"
    rf"|,\s+(?=(?:but|while|whereas) {CLAUSE})|(?<=[a-z]),\s+(?=and {CLAUSE}\s+(?:is|does)\b)"
)
_VERB_NEXT = re.compile(r"[\s,]*(?:is|are|was|were|has|had|may|will|would|shall|does|\w+(?:ed|ies))\b")
_NOTE = re.compile(  # brackets after a citation, or after a title that was not read as one
    rf"{CLAUSE}[\s,.]*(?:(?:[A-Z][\w’'-]*|of|and|for|to|on|in|with|the),? ){{0,20}}"
    rf"(?P<note>(?:[(\[](?:[^(){CLAUSE}\]]|\(\w+\)){{4,300}}[)\]]\s*)+)"
)


@dataclass(frozen=True)
class Remark:
    clause: Clause
    quote: str  # verbatim from the clause
    text: str  # with `CLAUSE` for each citation, and the parties called Buyer and Seller
    exact: bool = True  # it surely means the whole of the clause that it is filed under
    overrides: bool = False  # it applies "notwithstanding" a list of clauses
    passing: bool = False  # it may speak of something else, so only words that limit or alter count
    pointed: bool = False  # it singles the clause out, and is not about a whole list
    is_note: bool = False  # it stands beside the clause's entry in a list
    as_title: bool = False  # it stands where the title would, and may be no more than that
    by_subject: bool = False  # it does not name the clause, but speaks of what the clause demands or forbids
    follows_subject: bool = False  # it may do so: it points back to a sentence or heading that does
    subjects: frozenset[str] = frozenset()  # the numbers of the clauses whose subjects it speaks of
    lead: str = ""  # the words that lead into its list

    def is_about_another_than(self, number: str) -> bool:
        """Whether a sentence that could mean many clauses shows by its subject that it means another."""
        return (
            bool(self.subjects)
            and number not in self.subjects
            and not self.pointed
            and (self.passing or not (CLAUSE in self.text or says(self.text, "cancels")))
        )


class TakeBack(NamedTuple):
    remark: Remark
    plain: bool
    how: str  # completes "the subcontract ..."


@dataclass
class Sentence:
    remark: Remark
    sites: tuple[Site, ...]
    opens_line: bool = False


def sentences_of(clause: Clause, sites: Sequence[Site], sides: Sides) -> Iterator[Sentence]:
    placed = {_own_span(site)[0]: site for site in sites if not site.in_heading}
    text = marked(clause.text, sites)
    notes = {found.start(): found.span("note") for found in _NOTE.finditer(text)}
    bare = _NOTE.sub(lambda found: found[0].removesuffix(found["note"]).ljust(len(found[0])), text)
    lead = sides.renamed(clause.lead_in).rpartition(". ")[2]
    for start, end in pairwise([0, *(found.end() for found in _END.finditer(bare)), len(text)]):
        own = [at for at in range(start, end) if at in placed] if placed else []
        said = sides.renamed(bare[start:end])
        remark = Remark(clause, clause.text[start:end].strip(), said, lead=lead)
        lead = said.partition(":")[0] if ":" in said else lead
        yield Sentence(remark, tuple(placed[at] for at in own), "\n" in bare[len(bare[:start].rstrip()) : start])
        for at in (at for at in own if at in notes):
            span = slice(*notes[at])
            note = Remark(clause, clause.text[span].strip(), sides.renamed(text[span]), is_note=True)
            yield Sentence(note, (placed[at],))


def _own_span(site: Site) -> tuple[int, int]:
    """A citation that opens a row does not begin with the "clause" or "U.S." that ends the row above."""
    return max(site.span[0], site.clause.text.rfind("\n", site.span[0], site.mention.end) + 1), site.span[1]


def marked(text: str, sites: Sequence[Site]) -> str:
    """The text with a mark for each citation and no statutory authorities; all else keeps its place."""
    characters = list(text)
    for start, end in (_own_span(site) for site in sites if not site.in_heading):
        characters[start:end] = CLAUSE.ljust(end - start)
    return AUTHORITY.sub(lambda found: found[0] if CLAUSE in found[0] else " " * len(found[0]), "".join(characters))


@lru_cache(maxsize=1024)
def kinds_in(text: str) -> frozenset[str]:
    return frozenset(token.kind for token in interpret(text, split(text)))


def figures_in(text: str) -> list[Quantity]:
    return [figure for each in read(text).statements for figure in each.quantities if figure.dimension != "count"]


def is_entry(text: str) -> bool:
    """Whether it is a line of a list: nothing but a title before the citation, and no verb directly after."""
    before, cited, after = text.partition(CLAUSE)
    is_title = not words(" ".join(re.findall(r"(?<![\w(’'-])[a-z]+", before))) and not re.search("Seller|Buyer", before)
    return bool(cited) and is_title and not _VERB_NEXT.match(after)
