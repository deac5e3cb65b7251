"""Each of a prime contract's clauses as required in a subcontract, conditional or not required."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Contract
from clausegraph.domain.far import ClauseList, Flow, FlowDown, FlowDowns
from clausegraph.domain.result import Fact
from clausegraph.errors import BadInput
from clausegraph.rules.facts import question_for
from clausegraph.rules.far.answers import NO, Answer, Condition, all_of, any_of, given
from clausegraph.rules.far.flow_downs import why_unread
from clausegraph.rules.far.obligations import Prime, place_of
from clausegraph.rules.far.pack import far_pack
from clausegraph.rules.far.presence import Inventory
from clausegraph.rules.in_force import describe, notes_for
from clausegraph.rules.index import Index
from clausegraph.rules.references.problems import Place

_FLOWS: dict[bool | None, Flow] = {True: "required", None: "conditional", False: "no"}
# Conditions of our own, by their names in the pack.
_IN_PRIME, _IN_FORCE, _ITS_VERSION = (given(None, f"it is {how}") for how in ("in the prime", "in force", "unread"))


def clause_list(prime: Contract) -> ClauseList:
    if not (clauses := Inventory.of(Index(prime)).listed):
        raise BadInput(f"No FAR or DFARS clause was found in {prime.name}. Give the file with its clause list.", "file")
    notices = [
        f"Page {page.page} of {page.file} was not read, and may list more clauses." for page in prime.unread_pages
    ]
    if prime.absent_exhibits:
        notices.append(f"Not supplied, so not searched for clauses: {', '.join(prime.absent_exhibits)}.")
    return ClauseList(name=prime.name, clauses=clauses, notices=tuple(notices))


def flow_downs(listing: ClauseList, stated: Mapping[str, Fact], as_of: date, library: Library) -> FlowDowns:
    prime = Prime.of(listing.clauses, stated, library)
    cited = {*prime.named, *(each for roster in prime.rosters for each in prime.brought_by(roster))}
    judged = [_judged(each, prime, as_of) for each in sorted(cited, key=_order)]
    asked = Counter(fact for _, answer in judged for fact in answer.lacking)
    return FlowDowns(
        prime=listing.name,
        as_of=as_of,
        facts=tuple(prime.known.values()),
        clauses=tuple(row for row, _ in judged if row.in_prime or row.flow != "no"),
        questions=tuple(question_for(fact, far_pack()) for fact, _ in asked.most_common()),
        notices=listing.notices,
    )


def _judged(citation: str, prime: Prime, as_of: date) -> tuple[FlowDown, Answer]:
    named, month = prime.named.get(citation, []), prime.date(citation)
    deviates, place = prime.deviates(citation), place_of(citation, prime.library)
    if place and not deviates:
        answer = _demand(place, prime)
        why = _why(place, answer, prime)
        if answer.holds is not False and (notes := notes_for(citation, as_of)):
            answer, why = all_of([answer, _IN_FORCE]), f"{why} {describe(citation, notes)}"
        why = f"{why} {prime.other_version(place)}".rstrip()
    else:
        answer, why = _ITS_VERSION, f"Read the prime's own version of it: {why_unread(citation, prime.library)}."
    alternates = {each.alternate: each.alternate_date for each in named if each.alternate}
    row = FlowDown(
        citation=citation,
        title=place.heading if place and not deviates else next((each.title for each in named if each.title), ""),
        date=month,
        alternates=alternates | {e.alternate: e.alternate_date for e in named if e.alternate and e.alternate_date},
        deviation=deviates,
        in_prime=bool(named),
        speaks_of_subcontracts=not place or deviates or bool(prime.basis(place)),
        flow=_FLOWS[answer.holds],
        condition=_condition(answer),
        why=why,
        evidence=answer.evidence or ((*prime.basis(place), place.evidence(place.heading))[:1] if place else ()),
    )
    return row, answer


def _demand(place: Place, prime: Prime) -> Answer:
    bringing = [roster for roster in prime.rosters if place.citation in prime.brought_by(roster)]
    if prime.surely_has(place.citation) or any(roster.defers for roster in bringing):
        return prime.demand(place)
    by_list = prime.by_kind(prime.demands(place, True), NO) if bringing else NO
    return any_of([by_list, all_of([prime.demand(place), _IN_PRIME])]) if place.citation in prime.named else by_list


def _why(place: Place, answer: Answer, prime: Prime) -> str:
    if not prime.basis(place):
        return "Nothing in it calls for it in subcontracts."
    clauses = (each.citation.split()[2] for each in answer.evidence if "-" in each.citation and "52." in each.citation)
    source = " and ".join(dict.fromkeys(clauses))
    used = (f"{key}={prime.facts[key]}" for key in sorted(answer.used) if key in prime.facts)
    grounds = f", given {listed}" if (listed := ", ".join(used)) else ""
    if answer.holds is not None:
        return f"{'Required' if answer.holds else 'Not required'} under {source}{grounds}."
    quoted = (" ".join(words.split()) for words in answer.unread if words not in far_pack().phrases)
    unread = "".join(f" Its own condition: “{words}”." for words in quoted)
    return f"Required if {_condition(answer)} ({source}{grounds}).{unread}"


def _condition(answer: Answer) -> str:
    ways = [list(dict.fromkeys(map(_worded, way))) for way in answer.ways]
    shared = [words for words in next(iter(ways), ()) if all(words in way for way in ways)]
    others = dict.fromkeys(" and ".join(words for words in way if words not in shared) for way in ways)
    return " and ".join([*shared, *([f"either {', or '.join(others)}"] if others and all(others) else [])])


def _worded(condition: Condition) -> str:
    phrases = far_pack().phrases
    if condition.fact is None:
        return phrases.get(condition.words, phrases["a person must judge"])
    if condition.words:
        return f"{phrases[f'{condition.fact} is']}{'' if condition.wanted else ' not'} {condition.words}"
    return phrases[f"{condition.fact} is {'yes' if condition.wanted else 'no'}"]


def _order(citation: str) -> list[tuple[int, str]]:
    return [(len(level), level) for level in citation.replace("-", ".").split(".")]
