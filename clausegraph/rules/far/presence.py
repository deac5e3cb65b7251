"""Which FAR clauses a contract takes in or shuts out."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from clausegraph.domain.contract import Clause
from clausegraph.domain.far import Listed
from clausegraph.language.words import Word
from clausegraph.rules.far.pack import far_pack, phrasebook
from clausegraph.rules.field import Field
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.reading import Line
from clausegraph.rules.references.far_table import clause_sites
from clausegraph.rules.references.site import Site
from clausegraph.rules.statements import side_of

Stance = Literal["takes_in", "mentions", "shuts_out", "unclear"]


class Naming(NamedTuple):
    citation: str  # "48 CFR 52.204-21"
    site: Site
    stance: Stance
    line: Line  # the sentence that names it; where that is unclear, the one with the unread words

    @property
    def is_read(self) -> bool:
        return self.stance == "takes_in"


class Inventory:
    """A subcontract has a clause only if the words that take it in were all read. A prime has any that it may."""

    def __init__(self, index: Index) -> None:
        self.index, self.field = index, Field.of(index, far_pack(), True)
        self.named: dict[str, list[Naming]] = {}  # ticked, or with no box
        self.unticked: set[str] = set()
        for clause, site in clause_sites(index.clauses, index.contract.glossary):
            citation = f"48 CFR {site.citation.section}"
            if site.mention.selected is False:
                self.unticked.add(citation)
            elif lines := self.field.reading.lines(clause):
                self.named.setdefault(citation, []).append(self._naming(citation, site, lines))

    @classmethod
    def of(cls, index: Index) -> "Inventory":
        return index.once("inventory", lambda: cls(index))

    def having(self, citation: str, *wanted: Stance) -> list[Naming]:
        return [naming for naming in self.named.get(citation, ()) if naming.stance in wanted]

    @cached_property
    def listed(self) -> tuple[Listed, ...]:
        """The clauses that are, or may be, part of the contract."""
        found = (
            Listed(
                citation=citation,
                title=site.title and site.title.text,
                date=site.date,
                standing=stance,
                **site.mention.model_dump(include={"alternate", "alternate_date", "deviation"}),
            )
            for namings in self.named.values()
            for citation, site, stance, _ in namings
            if stance != "shuts_out"
        )
        return tuple(dict.fromkeys(found))

    def only_heads(self, said: Iterable[Word]) -> bool:
        return all("a word of a heading" in phrasebook().names_in([word]) for word in said)

    def _naming(self, citation: str, site: Site, lines: list[Line]) -> Naming:
        line = next((each for each in lines if site.in_heading or site.mention.start < each.sentence.end), lines[-1])
        headings = Sentence(site.clause, 0, 0, borrowed=". ".join(_headings(site.clause)))
        above = self.field.reading.names_in(site.clause, headings.text)  # "Clauses that do not apply"
        if self.index.prime is None:
            stance = self._of_a_prime(site, line, above)
        else:
            # An entry in a list is governed by what leads into the list, and by any remark that follows it.
            around = [
                each for each in lines if each is line or "<clause>" not in each.names or ":" in each.sentence.text
            ]
            around = [] if site.in_heading else around  # `TakeBacks` reads a clause that is given in full
            unread = [each for each in around if each.shaky or not is_explained(each)]
            # With no lead-in, a heading says what the entries are for, and so must be read: "Orders above $900,000".
            is_bare = not any(each.account.proved for each in lines) and not line.sentence.lead
            is_sorted = is_bare and not self.only_heads(self.index.words(headings))
            stance = "unclear" if unread or is_sorted or above & {"strikes out", "a negation"} else _as_read(site, line)
            line = unread[0] if unread and line not in unread else line
        return Naming(citation, site, "unclear" if site.mention.selected is None else stance, line)

    def _of_a_prime(self, site: Site, line: Line, above: frozenset[str]) -> Stance:
        if "strikes out" in line.names | above:
            return "unclear" if site.citation.paragraph or not line.is_read else "shuts_out"
        # A provision that speaks of solicitations which have some clause does not say that this one has it.
        says_so = "takes in" in line.context and "of solicitations" not in phrasebook().names_in(line.words)
        is_entry = site.date or site.in_heading or line.is_read or says_so
        return "takes_in" if is_entry and not site.citation.paragraph else "mentions"


def is_explained(line: Line) -> bool:
    """Whether it was all read, and not as loose boilerplate: that is harmless only on other subjects."""
    account, pack = line.account, line.reading.pack
    if definition := line.reading.index.defining.get(line.sentence):
        binds_another = "Contractor" in definition.names and "bound" not in map(side_of, account.words)
        return not account.unread and not (binds_another and "the flow-downs" in line.context)
    return not account.unread and all(
        (
            fit.wording.norm
            or fit.wording.slots in (*pack.harmless, *pack.boilerplate)
            or not (fit.wording.alone or fit.wording.slots.must_not)
        )
        and (not fit.wording.slots.says or fit.statement.force in (None, "must"))
        for fit in account.proved
    )


def _headings(clause: Clause) -> list[str]:
    is_its_own = clause.citations[0].end == 0 or clause.kind == "heading"
    return [*clause.parents[-1:], *([] if is_its_own else [clause.heading or ""])]


def _as_read(site: Site, line: Line) -> Stance:
    if any(fit.act and "are struck out" in fit.act.names for fit in line.account.proved):
        return "unclear" if site.citation.paragraph else "shuts_out"
    sides = {side_of(word) for word in line.words} - {None}
    if sides == {"other"} or any(each.side == "other" for each in line.account.statements):
        return "unclear"  # it may bind the buyer alone
    return "mentions" if site.citation.paragraph and "the flow-downs" not in line.names else "takes_in"
