"""Which FAR clauses a contract takes in, shuts out, or may restate without their number."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from clausegraph.domain.contract import Clause, Contract
from clausegraph.domain.result import Fact
from clausegraph.rules.facts import read_fact
from clausegraph.rules.far.imposition import impositions
from clausegraph.rules.far.lookalikes import Lookalikes
from clausegraph.rules.far.remarks import Remarks
from clausegraph.rules.far.sides import Sides, sides_of
from clausegraph.rules.far.substance import Substance
from clausegraph.rules.far.wording import Subject, subjects
from clausegraph.rules.far.wording import found as found_in
from clausegraph.rules.packs import load_packs
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.incorporation import Stance, stances
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.site import Site, sites_in
from clausegraph.rules.references.titles import words
from clausegraph.rules.signs import Survey

PACK = "far"
_BLANKET = re.compile(  # all mandatory flow-down clauses of the Prime Contract are incorporated
    r"\b(?:all|every|any|each)\b[^.;:]{0,60}?\b(?:clauses?|provisions?|terms|flow-?downs)\b[^.;:]{0,120}?"
    r"\b(?:prime contract|flow|required by (?:law|the FAR))",
    re.IGNORECASE,
)
_TAKES_IN = re.compile(r"incorporat|\bappl(?:y|ies)\b|flow(?:s|ed)? down|\bbound\b", re.IGNORECASE)
_NAMES_ITS_LIST = re.compile(r"following|below|above|listed|identified|exhibit|attachment|appendix", re.IGNORECASE)
_PASSES_ITSELF_ON = re.compile(
    r"\bthis (?:paragraph|section|clause|article)\b[^.]{0,60}\bsubcontracts\b", re.IGNORECASE
)
_RESTATES = 0.4  # the share of a passage's word pairs that are the FAR clause's
_FEWEST_PAIRS = 8


class Naming(NamedTuple):
    site: Site
    stance: Stance


@dataclass
class Inventory:
    contract: Contract
    is_subcontract: bool = False
    named: dict[str, list[Naming]] = field(default_factory=dict)  # by "48 CFR 52.204-21"; ticked or with no box
    unticked: set[str] = field(default_factory=set)

    def having(self, citation: str, *wanted: Stance) -> list[Site]:
        return [naming.site for naming in self.named.get(citation, ()) if naming.stance in wanted]

    def candidates(self) -> list[str]:
        """The clauses that are, or may be, part of the contract."""
        return [citation for citation in self.named if self.having(citation, "takes_in", "unclear", "mentions")]

    @cached_property
    def assumed(self) -> dict[str, Fact]:
        """The answers that the FAR pack assumes, where this contract shows nothing to the contrary."""
        pack, survey = load_packs(None)[PACK], Survey(self.contract, has_prime=True)
        read = (read_fact(key, pack, survey) for key, rule in pack.facts.items() if rule.assume)
        return {fact.key: fact for fact in read if fact}

    @cached_property
    def sides(self) -> Sides:
        return sides_of(self.contract)

    @cached_property
    def remarks(self) -> Remarks:
        return Remarks(self.contract, self.sides)

    @cached_property
    def lookalikes(self) -> Lookalikes:
        return Lookalikes(self.remarks.passages, load_packs(None)[PACK])

    @cached_property
    def substance(self) -> Substance:
        return Substance(self.remarks.passages, self.contract.glossary)

    @cached_property
    def blanket(self) -> Clause | None:
        """A clause that takes in the prime's clauses wholesale, naming none."""
        for clause in self.contract.clauses:
            for sentence in re.split(r"(?<=[.;:])\s", clause.text) if not clause.citations else ():
                if _BLANKET.search(sentence) and _TAKES_IN.search(sentence) and not _NAMES_ITS_LIST.search(sentence):
                    return clause
        return None

    def restating(self, place: Place) -> list[Clause]:
        """The clauses that bear a FAR clause's title or much of its wording, or that pass its subject on."""
        title = set(words(place.heading))
        theirs = {pair for paragraph in place.section.paragraphs for pair in pairwise(words(paragraph.text))}
        holders, sizes = self._pairs
        shared = Counter(index for pair in theirs for index in holders.get(pair, ()))
        found = {i for i, count in shared.items() if count >= max(_FEWEST_PAIRS, _RESTATES * sizes[i])}
        title_pairs = set(pairwise(words(place.heading)))
        titles = Counter(index for pair in title_pairs for index in holders.get(pair, ()))
        found |= {i for i, count in titles.items() if count >= max(2, 0.8 * len(title_pairs))}
        found |= {i for i, heading in self._headings if len(heading & title) >= 0.6 * len(heading | title)}
        subject = subjects().get(place.citation.split()[2], Subject()).patterns
        found |= {i for i, clause in self._passed_on if found_in(clause.text, subject)}
        return [self.contract.clauses[index] for index in sorted(found)]

    @cached_property
    def _passed_on(self) -> list[tuple[int, Clause]]:
        return [(i, clause) for i, clause in enumerate(self.contract.clauses) if _PASSES_ITSELF_ON.search(clause.text)]

    @cached_property
    def _pairs(self) -> tuple[dict[tuple[str, str], list[int]], Counter[int]]:
        holders: dict[tuple[str, str], list[int]] = {}
        sizes: Counter[int] = Counter()
        for index, clause in enumerate(self.contract.clauses):
            # A clause list repeats the words of many titles, and is read by its numbers instead.
            if not any(is_clause(mention.citation) for mention in clause.citations):
                pairs = set(pairwise(words(clause.text)))
                sizes[index] = len(pairs)
                for pair in pairs:
                    holders.setdefault(pair, []).append(index)
        return holders, sizes

    @cached_property
    def _headings(self) -> list[tuple[int, set[str]]]:
        clauses = enumerate(self.contract.clauses)
        return [(i, set(words(clause.heading))) for i, clause in clauses if clause.heading and not clause.citations]


_recent: list[Inventory] = []


def inventory_of(contract: Contract, is_subcontract: bool = False) -> Inventory:
    """Every flow-down of an analysis asks for the same two contracts, which are too large to hash."""
    for known in _recent:
        if known.contract is contract and known.is_subcontract == is_subcontract:
            return known
    inventory = Inventory(contract, is_subcontract)
    for clause in contract.clauses:
        sites = sites_in(clause, contract.glossary)
        if not any(is_clause(site.citation) for site in sites):
            continue
        found = impositions(clause, sites, inventory.sides) if is_subcontract else stances(clause, sites)
        for site, stance in zip(sites, found, strict=True):
            citation = f"48 CFR {site.citation.section}"
            if site.mention.selected is False:
                inventory.unticked.add(citation)
            elif is_clause(site.citation):
                naming = Naming(site, "unclear" if site.mention.selected is None else stance)
                inventory.named.setdefault(citation, []).append(naming)
    _recent[:] = [inventory, *_recent[:3]]
    return inventory
