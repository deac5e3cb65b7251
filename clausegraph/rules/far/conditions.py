"""Whether a flow-down duty reaches this subcontract.

The words that describe the subcontracts are taken apart into tests that must all hold. Words that the pack lacks
are never dropped: they leave the answer open, for a person.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from clausegraph.cfr.citations import find_citations
from clausegraph.cfr.library import Library, beneath
from clausegraph.domain.regulation import Copy
from clausegraph.domain.result import Evidence, Fact
from clausegraph.language.quantities import quantities
from clausegraph.language.units import Comparator, Quantity, compare
from clausegraph.language.words import Word, words
from clausegraph.rules.facts import ASSUMED
from clausegraph.rules.far.answers import NO, YES, Answer, all_of, any_of, given
from clausegraph.rules.far.duties import Duty
from clausegraph.rules.far.pack import TEST, far_pack, phrasebook
from clausegraph.rules.references.definitions import defined_in
from clausegraph.rules.references.problems import Place, found_in

_THRESHOLD = re.compile(
    r"the (?P<term>simplified acquisition threshold|micro-purchase threshold)"
    r"(?:,? (?:as )?(?:defined )?in [^,;]*?(?:2\.101|part 2\b(?: of the Federal Acquisition Regulation)?))?"
    r"|the (?:applicable )?threshold [^,;$]{0,110}?\d+\.\d+(?:-\d+)?(?: ?\(\w{1,4}\))*",
    re.IGNORECASE,
)
_PROVISO = re.compile(r"(?i)\b(?:unless|except|if|when)\b.*?(?=,? the (?:Contractor|Offeror) shall|$)")
_PASSES: dict[Comparator, set[int]] = {"over": {1}, "at_least": {0, 1}, "at_most": {-1, 0}, "under": {-1}}


@dataclass(frozen=True)
class Deal:
    facts: Mapping[str, str]
    library: Library


def with_implied(facts: Mapping[str, Fact]) -> dict[str, Fact]:
    """With what follows from them, which overrides an assumption. Nothing follows from a fact that another belies."""
    pack, firm = far_pack(), {key: fact for key, fact in facts.items() if fact.source != ASSUMED}
    for key, fact in list(firm.items()):
        implied = pack.facts[key].implies.get(fact.value, {}) if key in pack.facts else {}
        if all(firm[other].value == value for other, value in implied.items() if other in firm):
            source = f"{key}={fact.value}"
            firm = {other: Fact(key=other, value=value, source=source) for other, value in implied.items()} | firm
    return dict(facts) | firm


def reaches(duty: Duty, deal: Deal) -> Answer:
    answer = all_of(_tests(duty, deal))
    return replace(answer, evidence=(duty.place.evidence(), *answer.evidence))


def _tests(duty: Duty, deal: Deal) -> Iterator[Answer]:
    whole = " ".join([duty.scope, *duty.items]).strip(" ,;.")
    yield from _piece(duty.setting, deal, duty.setting)
    if not duty.understood or re.search(r"\bexcept if\b", whole):
        yield given(None, whole or duty.place.evidence().quote)
        return
    for proviso in _PROVISO.findall(duty.opening):
        yield all_of([*_piece(proviso, deal, proviso)] or [given(None, proviso)])
    if "does not apply" in duty.sequel:
        yield given(None, duty.sequel)
    items = [re.sub(r"^\(\w+\)\s*|[;,]? (?:and|or)$", "", item) for item in duty.items]
    lead, *excepted = re.split(r",? except (?:when the subcontract|those for)\W*$", duty.scope)
    yield from _piece(lead, deal, whole)
    joiner = duty.items[-2].split()[-1] if len(items) > 1 else None
    if excepted or joiner == "and":
        yield from (each for item in items for each in _piece(f"except {item}" if excepted else item, deal, whole))
    elif items:
        yield any_of(all_of(_piece(item, deal, whole)) for item in items) if joiner == "or" else given(None, whole)


def _piece(text: str, deal: Deal, whole: str) -> Iterator[Answer]:
    """Its tests. One that runs on into unknown words, or a figure that follows some, may be theirs and is left out."""
    figures, evidence = _threshold(named, deal.library) if (named := _THRESHOLD.search(text)) else ([], ())
    parts = list(_parts(words(_THRESHOLD.sub(lambda _: figures[0].text, text, count=1) if figures else text)))
    unknown = [at for at, (name, word) in enumerate(parts) if not (name or _is_a_limit(word))]
    for at, (name, _) in enumerate(parts):
        if name.startswith(TEST) and (at + 1 not in unknown or parts[at + 1][1].parted):
            facts, wanted = name.removeprefix(TEST).split(" is ")
            yield any_of(_fact_is(fact, wanted == "yes", deal) for fact in facts.split(" or "))
    for name, word in parts[: min(unknown, default=None)]:
        if not name and (quantity := word.quantity):
            limits = figures if figures and quantity.unit == "dollar" else [quantity]
            yield replace(_passes(quantity, limits, deal, whole), evidence=evidence)
    if unknown:
        yield given(None, whole)


def _parts(said: list[Word]) -> Iterator[tuple[str, Word]]:
    """The longest phrase at each place, with its first word. A word that opens none has no name."""
    chart, at = phrasebook().chart(said), 0
    while at < len(said):
        known = ((end, name) for end, names in chart[at] for name in names if name.startswith((TEST, "no limit")))
        end, name = max(known, default=(at + 1, ""))
        yield name, said[at]
        at = end


def _is_a_limit(word: Word) -> bool:
    return word.quantity is not None and word.quantity.comparator in _PASSES


def _fact_is(fact: str, wanted: bool, deal: Deal) -> Answer:
    if fact == "cots" and deal.facts.get("commercial") == "no":
        return replace(NO if wanted else YES, used=frozenset({"commercial"}))
    if fact not in deal.facts:
        return given(fact, wanted=wanted)
    return replace(YES if (deal.facts[fact] == "yes") == wanted else NO, used=frozenset({fact}))


def _passes(test: Quantity, limits: list[Quantity], deal: Deal, whole: str) -> Answer:
    if test.dimension not in ("money", "time"):
        return given(None, whole)
    fact, passing = "value" if test.dimension == "money" else "performance_days", _PASSES[test.comparator]
    if fact not in deal.facts:
        above = 1 in passing  # of several figures, the one on which more flows down
        limit = (min if above else max)(limits, key=lambda each: each.value)
        figure = f"${limit.value:,.0f}" if fact == "value" else f"{limit.value:g} {limit.unit}s"
        return given(fact, f"{'at least' if (0 in passing) == above else 'more than'} {figure}", above)
    ours = replace(test, value=float(deal.facts[fact]), unit="dollar" if fact == "value" else "day")
    outcomes = {way in passing for limit in limits for way in compare(ours, limit)}
    if len(outcomes) > 1:
        several = " or ".join(dict.fromkeys(limit.text for limit in limits))
        return given(None, f"{whole} (the threshold is {several}, as the case may be)")
    return replace(YES if outcomes.pop() else NO, used=frozenset({fact}))


def _threshold(named: re.Match[str], library: Library) -> tuple[list[Quantity], tuple[Evidence, ...]]:
    """The figures that a named threshold can be, from the text in force."""
    place = _threshold_place(named, library)
    if place is None:
        return [], ()
    texts = (paragraph.text for paragraph in beneath(place.section, place.paragraph) if paragraph.kind != "note")
    figures = [quantity for text in texts for quantity in quantities(text) if quantity.unit == "dollar"]
    if named["term"]:  # its higher figures are for emergencies, and an unneeded clause is the safer error
        figures = [figure for figure in figures if figure.value <= figures[0].value]
    elif own := [q for q in quantities(beneath(place.section, place.paragraph)[0].text) if q.unit == "dollar"]:
        figures = own
    return figures, (place.evidence(),)


def _threshold_place(named: re.Match[str], library: Library) -> Place | None:
    if named["term"]:
        definitions = library.part("48 CFR 2")
        return defined_in(definitions, named["term"]) if isinstance(definitions, Copy) else None
    cited = find_citations(named[0], 48)
    return found_in(library.lookup(cited[-1].citation)) if cited else None
