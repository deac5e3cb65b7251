"""What undoes a term: a release from it, a ban on it, wording that the pack knows, or a clause that cancels its clause."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from clausegraph.rules.packs.schema import Conflict, Element, Term
from clausegraph.rules.terms.document import Document, Saying
from clausegraph.rules.terms.support import Support, excused, opposed, spoken

_PLACE = r"(?:\d+|[IVX]+|[A-Z](?=[.(])|\([a-z]\))(?:\.\w{1,3}|\s?\(\w{1,4}\))*"
_REFERENCE = re.compile(
    rf"(?:\b(?i:sections?|paragraphs?|clauses?|articles?|subsections?|items?)|§+)\s*({_PLACE}(?:(?:,|,? and|,? or)\s+{_PLACE})*)(?!\w)"
)
_LEVEL = re.compile(r"[a-z]+|\d+")


class TakeBack(NamedTuple):
    saying: Saying
    why: str  # completes "Clause 4 ..."
    sure: bool


def take_backs(document: Document, term: Term, firm: Sequence[Support]) -> list[TakeBack]:
    """One for each passage, the sure ones first. `firm` is what would otherwise meet the term."""
    found = [
        *(each for conflict in term.contradicted_by for each in _conflicts(document, term, conflict)),
        *(each for element in term.elements for each in _releases(document, term, element)),
        *_cancellations(document, firm),
        *_afterthoughts(document, firm),
    ]
    best: dict[int, TakeBack] = {}
    for each in sorted(found, key=lambda each: (not each.sure, each.saying.index)):
        if each.saying.passage.clause.kind not in ("recital", "heading") and not excused(document, term, each.saying):
            best.setdefault(each.saying.index, each)
    return list(best.values())


def _conflicts(document: Document, term: Term, conflict: Conflict) -> Iterator[TakeBack]:
    wanted = document.side_of(conflict.by or term.binds)
    for force, saying in spoken(document, conflict):
        if force in ("says", "gives"):
            fits = force == "gives" or saying.modality != "must_not"
        elif force == "must_not":
            fits = saying.modality in ("must_not", "need_not") and not saying.aside
        else:
            grants = saying.modality in ("may", "must") or (saying.modality == "states" and document.speaker(saying))
            fits = bool(grants) and not saying.aside and not document.released(saying)
        if fits and (force in ("says", "gives") or not opposed(document.side(saying), wanted)):
            yield TakeBack(saying, conflict.because, conflict.sure)


def _releases(document: Document, term: Term, element: Element) -> Iterator[TakeBack]:
    wanted = document.side_of(term.binds)
    actions = [pattern for way in element.met_by for pattern in way.must + way.may]
    names = [pattern for way in element.met_by for pattern in way.says + way.must_not] + list(element.duty)
    for saying in document.sayings(*actions, *names, *element.about):
        refused = saying.modality == "must_not" and saying.pattern in (*actions, *element.duty) and saying.leads
        if not (refused or document.released(saying)) or opposed(document.side(saying), wanted):
            continue
        named = saying.pattern not in element.about and document.holds(saying, saying.pattern)
        if refused and _only_until(saying):
            continue
        if named and (refused or not saying.aside or saying.statement.object.start < (saying.span or (0,))[0]):
            yield TakeBack(saying, "rules it out" if refused else "releases the party from it", sure=True)
        elif not refused or named:
            yield TakeBack(saying, "releases a party from something that may be part of it", sure=False)


def _only_until(saying: Saying) -> bool:
    """A ban with a way through ("shall not share it unless ...") sets a condition; it refuses nothing."""
    return any(
        each.kind in ("exception", "restriction") or each.marker == "without" for each in saying.statement.qualifiers
    )


def _cancellations(document: Document, firm: Sequence[Support]) -> Iterator[TakeBack]:
    """Passages that set aside, by its number, a clause that meets the term."""
    numbers = {tuple(_levels(each.saying.passage.clause.number)) for each in firm}
    own = {each.saying.index for each in firm}
    for saying in document.sayings("section/paragraph/clause/article/subsection/item/<number>") if firm else ():
        clause, whole = saying.passage.clause, saying.statement.whole
        overrides = document.within(saying, "<override>", whole.start - 20, (saying.span or (0,))[0])
        released = document.released(saying)
        if saying.index in own or not (released or (overrides and saying.modality == "may")):
            continue
        for reference in _REFERENCE.finditer(clause.text, whole.start, whole.end):
            for named in map(_levels, re.split(r",|\band\b|\bor\b", reference[1])):
                if named and any(list(number[: len(named)]) == named for number in numbers):
                    exact = tuple(named) in numbers
                    is_subject = reference.start() < saying.statement.object.start or saying.modality == "states"
                    sets_aside = released and not saying.aside and (exact or is_subject)
                    if sets_aside or exact:
                        yield TakeBack(saying, f"sets aside {reference[0]}", sure=sets_aside and exact)


def _levels(number: str | None) -> list[str]:
    return _LEVEL.findall(re.sub("section|article", "", (number or "").lower()))


def _afterthoughts(document: Document, firm: Sequence[Support]) -> Iterator[TakeBack]:
    """A release right after the promise, which need not repeat its words: "This does not apply to backups"."""
    passages = document.text.passages
    for support in firm:
        index, promise = support.saying.index, support.saying.statement
        for place in (index, *islice(document.text.beside(index, 1), 1)):
            for statement in passages[place].statements:
                saying = Saying(place, passages[place], statement, (statement.whole.start, statement.whole.start), "")
                if statement.whole.start <= promise.whole.start or not document.released(saying):
                    continue
                refers = document.within(saying, "<this duty>", statement.whole.start, statement.object.start + 1)
                if place == index or refers or statement.proviso or statement.subject.text.lower() in ("this", "that"):
                    yield TakeBack(saying, "follows the promise with a release", sure=False)
