"""Which provision a statement is about, judged by the telling words that they share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from heapq import nlargest
from math import log

from clausegraph.language.statements import Statement
from clausegraph.language.weights import uncommon, weight, weight_of
from clausegraph.language.wording import signal
from clausegraph.rules.comparison.case import Case
from clausegraph.rules.comparison.provisions import Provision, Provisions

RIVAL = 0.8  # a provision that scores this share of the best is as plausible as the best
REMOTE, MAY_GOVERN, GOVERNS = -0.5, 0.0, 0.5  # on the scale of `relevance`
_SHORTLIST = 8


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    """A section that may govern the clause."""

    provisions: Provisions
    cited: tuple[str, ...] = ()  # the clause's citations of it
    form: bool = False  # a contract clause, which binds only a contract that includes it
    handicap: float = 0.0  # taken off its relevance where a pack speaks for its part


@dataclass(frozen=True, slots=True)
class Match:
    provision: Provision
    source: Source
    score: float  # for ranking
    evidence: float  # the weight of all that the clause shares with the provision and its context
    coverage: float  # the share of the statement that the provision accounts for
    same_act: bool


class Strength(IntEnum):
    NONE = 0
    FAINT = 1  # enough to pause what looks like a departure
    LIKELY = 2  # enough to clear what conforms, and to pause what does not
    SURE = 3  # enough to accuse


@dataclass(frozen=True, slots=True)
class Study:
    """One statement, with the provisions that it may be about, best first."""

    case: Case
    statement: Statement
    found: Sequence[Match]
    standing: Mapping[Source, float]  # the relevance of each section to the whole clause

    def strength(self, match: Match) -> Strength:
        standing = GOVERNS if match.source.cited else self.standing[match.source]
        if standing < GOVERNS:
            return Strength.FAINT if standing >= MAY_GOVERN and match.score >= 1.4 else Strength.NONE
        needed = 0.6 if not match.same_act else 0.25 if match.source.cited else 0.5 if match.source.handicap else 0.3
        if match.score >= 1.9 and match.coverage >= needed and self.may_accuse(match.source):
            return Strength.SURE
        return Strength.LIKELY if match.score >= 1.4 else Strength.FAINT

    def may_accuse(self, source: Source) -> bool:
        # In a whole contract many paragraphs share a part's words and little else, so an accusation takes more.
        bar = GOVERNS if self.case.setting.is_list else GOVERNS + 1
        cites_another = any(other.cited for other in self.standing)
        return bool(source.cited) or (self.standing[source] >= bar + cites_another and not source.form)


def matches(case: Case, statement: Statement, sources: Sequence[Source]) -> list[Match]:
    """The likeliest provisions, best first."""
    rough: dict[tuple[int, Provision], float] = defaultdict(float)
    for term in sorted(statement.whole.terms):
        worth = weight_of(term)
        for number, source in enumerate(sources):
            for provision in source.provisions.holding.get(term, ()):
                rough[number, provision] += worth
    figures = {figure.dimension for figure in statement.quantities}
    shortlist = nlargest(_SHORTLIST, rough, key=lambda key: rough[key] / _bulk(key[1]))
    limits = [key for key in rough if any(each.dimension in figures for each in key[1].quantities)] if figures else []
    shortlist += nlargest(_SHORTLIST, limits, key=lambda key: rough[key] / _bulk(key[1]))
    found = [_match(case, statement, provision, sources[number]) for number, provision in dict.fromkeys(shortlist)]
    # Sharing only the party's name, or only what other sentences say, is no match.
    said = statement.whole.terms - (statement.subject.terms if statement.actions and not statement.passive else set())
    said -= signal("light").singles
    found = [each for each in found if each.same_act or said & (each.provision.terms | each.provision.context)]
    return sorted(found, key=lambda match: -match.score)


def relevance(case: Case, match: Match) -> float:
    """How strongly a match shows that its section governs the clause. Commercial boilerplate seldom reaches 0.

    Long clauses and long sections share words by chance, so both are discounted. The coefficients are those of a
    logistic regression that told model-labelled governed clauses from those of ordinary contracts, rounded.
    """
    section = match.source.provisions
    phrases = min(len(uncommon(case.marks & section.pairs)), 4)
    size = 0.95 * log(1 + len(case.terms - signal("light").singles)) + 0.13 * log(1 + len(section.terms))
    return match.score + 0.4 * match.evidence + 0.28 * phrases - size + 0.3


def _bulk(provision: Provision) -> float:
    """A long sentence shares words with anything."""
    return 1 + provision.size / 25


def _match(case: Case, statement: Statement, provision: Provision, source: Source) -> Match:
    theirs, ours = provision.statement, statement.whole.terms
    around = provision.context | provision.listed
    pairs = len(statement.whole.pairs & theirs.whole.pairs)
    direct = weight(ours & provision.terms) + 0.6 * weight(ours & around - provision.terms) + 0.4 * pairs
    shared = case.terms & (provision.terms | provision.context)
    acts = (set(statement.actions) & theirs.core.terms) | (set(theirs.actions) & statement.core.terms)
    same_act = bool(acts - signal("light").singles) or bool(set(statement.actions[:1]) & set(theirs.actions[:1]))
    score = (direct + 0.4 * weight(shared - ours) + 0.7 * same_act) / _bulk(provision)
    if source.cited:
        exact = any("(" in cited and provision.citation.startswith(cited) for cited in source.cited)
        score *= 1.6 if exact else 1.25
    said = statement.core.terms - (case.neutral - provision.terms)
    coverage = weight(said & (provision.terms | around)) / (weight(said) or 1)
    return Match(provision, source, round(score, 3), weight(shared), coverage, same_act)
