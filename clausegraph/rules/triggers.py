"""Whether a term is required of this contract at all."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from clausegraph.cfr.library import Library
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import Evidence, Fact, Finding
from clausegraph.rules.anchors import Unanchored, provision
from clausegraph.rules.facts import ASSUMED
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.packs.schema import Threshold


@dataclass
class Trigger:
    facts: list[Fact] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # facts that nobody has given
    doubts: list[Finding] = field(default_factory=list)  # thresholds that could not be read
    why_not: str | None = None


def trigger(term: Norm, pack: Pack, setting: Setting, library: Library) -> Trigger:
    found = Trigger()
    for condition in term.only_if:
        fact = setting.facts.get(condition.fact)
        if fact is None:
            found.unknown.append(condition.fact)
            continue
        found.facts.append(fact)
        if condition.over:
            _weigh(found, fact, condition.over, term, library)
        elif fact.value != condition.equals:
            found.why_not = _answered(fact, pack)
        if found.why_not:
            break
    return found


def assumptions(facts: Iterable[Fact], pack: Pack) -> list[str]:
    return [_answered(fact, pack) for fact in facts if fact.source == ASSUMED]


def _answered(fact: Fact, pack: Pack) -> str:
    question = pack.facts[fact.key].question
    if fact.source == ASSUMED:
        return f"the answer to “{question}” was taken to be {fact.value}; state the fact {fact.key} to change that"
    return f"the answer to “{question}” is {fact.value}"


def _weigh(found: Trigger, fact: Fact, threshold: Threshold, term: Norm, library: Library) -> None:
    try:
        source = provision(library, threshold.citation or term.citation, threshold.anchor)
        limit = source.figure("money")
    except Unanchored as gone:
        found.doubts.append(gone.finding)
        return
    found.evidence.append(source.evidence)
    value, inclusive = Decimal(fact.value), limit.comparator == "at_least"
    if value < Decimal(str(limit.value)) or (value == Decimal(str(limit.value)) and not inclusive):
        relation = "is under" if inclusive else "does not exceed"
        found.why_not = (
            f"the contract's {fact.key}, ${value:,}, {relation} the {limit.text} of {source.evidence.citation}"
        )
