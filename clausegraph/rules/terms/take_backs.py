"""What undoes a term: a release from it, a ban on it, wording that the pack knows, or a cancelled clause."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clausegraph.rules.packs.schema import Conflict, Element, Term
from clausegraph.rules.packs.weights import UNDOES
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.force import Force, Support, excused, opposed
from clausegraph.rules.terms.likeness import alike
from clausegraph.rules.terms.lookalikes import lookalikes, surely_another
from clausegraph.rules.terms.numbers import named_by, numbers_of
from clausegraph.rules.terms.parties import Side
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.support import spoken, supports
from clausegraph.rules.terms.suspicions import adverse, afterthoughts, echoes, redefinitions, suspects

_LIKE_ANY = 0.5  # the likeness to a take-back, of whatever term, at which citing the term's clause pauses it
_NO_EXCUSE = 0.5  # so like a take-back that the words of a lawful carve-out in the same sentence do not clear it
_TAKES = {True: "takes it back", False: "may take it back"}
_MAY_RELEASE = "releases a party from something that may be part of it"
_PART_OF = re.compile(r"(?i)\b(?:report|notice|request|period|deadline)s? (?:\w+ )?(?:under|in|by) $")
_GRANTED = re.compile(r"\bgrants?\b(?!.*\b(?:no|not)\b).*\b(?:right|licen[sc]e|permission) to[\w ,]*$")


class TakeBack(NamedTuple):
    saying: Saying
    why: str  # completes "Clause 4 ..."
    sure: bool
    by_likeness: bool = False


def take_backs(document: Document, term: Term, firm: Sequence[Support]) -> list[TakeBack]:
    """One for each passage, the sure ones first. `firm` is what would otherwise meet the term."""
    accounted = _accounted_for(document, term)
    elsewhere = surely_another(document, term)
    found = [
        *(
            each
            for conflict in (*term.contradicted_by, *document.pack.undermined_by)
            for each in _conflicts(document, term, conflict)
        ),
        *(each for element in term.elements for each in _releases(document, term, element, firm)),
        *_cancellations(document, term, firm, accounted),
        *(TakeBack(each, _TAKES[sure], sure, by_likeness=True) for each, sure in lookalikes(document, term)),
        *(TakeBack(each, "narrows a word that the term turns on", False) for each in redefinitions(document, firm)),
        *(TakeBack(each, "loosens something that may be part of it", False) for each in suspects(document, term, firm)),
        *(TakeBack(each, "follows the promise with a way out", False) for each in afterthoughts(document, term, firm)),
        *(TakeBack(each, _MAY_RELEASE, False) for each in echoes(document, firm) if each.index not in accounted),
    ]
    found = [each for each in found if each.sure or each.saying.index not in elsewhere]
    best: dict[int, TakeBack] = {}
    for each in sorted(found, key=lambda each: (not each.sure, each.saying.index)):
        kind = each.saying.passage.clause.kind
        binding = kind != "recital" and (
            kind != "heading" or each.saying.passage.clause.text.endswith(".") or each.saying.modality != "states"
        )
        if binding and not excused(document, term, each.saying):
            best.setdefault(each.saying.index, each)
        elif binding and each.saying.index in alike(document, term.undone_like, _NO_EXCUSE):
            best.setdefault(each.saying.index, each._replace(sure=False))
    return list(best.values())


def _accounted_for(document: Document, term: Term) -> set[int]:
    """Passages that plainly go against some other term, and so need not be suspected of going against this one."""
    others = [other for other in document.pack.terms if other is not term]
    conflicts = (pattern for other in others for way in other.contradicted_by for pattern in way.may)
    duties = (pattern for other in others for element in other.elements for pattern in element.duty)
    return document.texts((*conflicts, *duties))


def _conflicts(document: Document, term: Term, conflict: Conflict) -> Iterator[TakeBack]:
    wanted = document.side_of(conflict.by or term.binds)
    for force, saying in spoken(document, conflict):
        if _asserts(document, saying, force, wanted):
            yield TakeBack(saying, conflict.because, conflict.sure)


def _asserts(document: Document, saying: Saying, force: Force, wanted: Side) -> bool:
    modality = saying.modality
    if force in ("says", "gives"):
        return force == "gives" or modality != "must_not"
    if force == "may" and _GRANTED.search(saying.before):
        return modality not in ("must_not", "need_not")
    if saying.aside or opposed(document.side(saying), wanted):
        return False
    if force == "must_not":
        return modality in ("must_not", "need_not")
    # What a party shall do, or does, it may do; but the things in a list after "shall report:" are not actions.
    does = (
        saying.leads
        and not saying.statement.inherited
        and (modality == "must" or (modality == "states" and bool(document.speaker(saying))))
    )
    return (does or modality == "may") and not document.released(saying)


def _releases(document: Document, term: Term, element: Element, firm: Sequence[Support]) -> Iterator[TakeBack]:
    wanted = document.side_of(term.binds)
    names = [*element.duty, *(one for way in element.met_by for one in (way.must if wanted == "first" else way.may))]
    bans = [pattern for way in element.met_by for pattern in way.must_not]
    supplying = {each.saying.index for each in firm} if bans or any(way.says for way in element.met_by) else set()
    for saying in document.sayings(*names, *bans, *element.about):
        side = document.side(saying)
        named = saying.pattern not in element.about and document.holds(saying, saying.pattern)
        if document.released(saying):
            if opposed(side, wanted) and not saying.waives and (wanted == "first" or saying.modality == "need_not"):
                continue
            if named or (saying.pattern in element.about and saying.central):
                sure = named and saying.central and not (saying.aside and saying.start < saying.statement.object.start)
                yield TakeBack(saying, "releases the party from it" if sure else _MAY_RELEASE, sure)
        elif named and saying.pattern in names and saying.index not in supplying and saying.refused:
            thing = side == "unknown" and saying.statement.passive and _plain_subject(saying)
            if thing or side in (wanted, "both"):
                yield TakeBack(saying, "rules it out", sure=True)


def _plain_subject(saying: Saying) -> bool:
    """Whether the subject is a thing, and not a whole row of a form."""
    return not any(mark in saying.statement.subject.text for mark in "|[:")


def _denies(saying: Saying) -> bool:
    """Whether it forbids something to someone other than the party bound, as "Section 5 may not be used" does."""
    return saying.modality == "must_not" and (
        saying.statement.passive or saying.statement.subject.text.startswith("neither")
    )


def _cancellations(document: Document, term: Term, firm: Sequence[Support], accounted: set[int]) -> Iterator[TakeBack]:
    """Passages that set aside, by its number, a clause that meets the term."""
    numbers = {number for each in firm for number in numbers_of(each.saying.passage)}
    enclosing = {number[:depth] for number in numbers for depth in range(1, len(number))}
    own = {each.saying.index for each in firm}
    suppliers = [
        [each.saying.passage for each in supports(document, term, element) if each.strength == "firm"]
        for element in term.elements
    ]
    undoing = alike(document, UNDOES if term.undone_like else None, _LIKE_ANY)
    for saying, reference in document.cross_references if numbers else ():
        named = named_by(reference)
        exact = not numbers.isdisjoint(named)
        parts = {part for each in named for cut in range(1, len(each)) for part in (each[:cut], each[cut:])}
        if saying.index in own or not (exact or enclosing & named or numbers & parts):
            continue
        if not adverse(document, saying):
            if exact and not saying.aside and (saying.index in undoing or _denies(saying)):
                yield TakeBack(saying, f"may set aside {reference[0]}", sure=False)
            continue
        overridden = document.within(saying, "<override>", saying.start - 40, saying.start + 60)
        is_subject = saying.start - saying.statement.whole.start < 20
        if saying.index in accounted if overridden else saying.aside:
            continue
        # Another clause may supply the same element, and then only a person can say whether that is enough.
        whole = any(
            all(not named.isdisjoint(numbers_of(each)) for each in passages) for passages in suppliers if passages
        )
        sure = (
            exact and (whole or not any(suppliers)) and document.released(saying) and not _PART_OF.search(saying.before)
        )
        if sure or overridden or is_subject:
            yield TakeBack(saying, f"{'sets' if sure else 'may set'} aside {reference[0]}", sure)
