"""The passages that speak to each element of a term: those that match its patterns, and those like its examples."""

from collections.abc import Iterator
from functools import lru_cache

from clausegraph.rules.packs.schema import Element, Term, Wording
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.force import FORCES, HEDGED, Force, Support, has_force, judge
from clausegraph.rules.terms.likeness import alike, at_verbs, carrier
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.voice import is_passive

# The likeness at which a passage pauses a term, and at which it can meet it.
_POSSIBLE, _EVIDENT = 0.15, 0.8
_RIVAL = 0.7  # how much a likeness to the take-backs counts against a likeness to the promises


def supports(document: Document, term: Term, element: Element) -> list[Support]:
    """The best that each passage does for an element, in the contract's order."""
    return _supports(document)[term.id, element.name]


def explained(document: Document) -> set[int]:
    """Passages whose purpose is known, because they speak to some term of the pack."""
    return {each.saying.index for found in _supports(document).values() for each in found if each.strength != "unsure"}


def promises(document: Document) -> set[int]:
    """Passages that meet some term of the pack."""
    elements = ((term, each) for term in document.pack.terms for each in term.elements if each.if_absent != "note")
    return {each.saying.index for pair in elements for each in supports(document, *pair) if each.strength == "firm"}


@lru_cache(maxsize=8)
def _supports(document: Document) -> dict[tuple[str, str], list[Support]]:
    return {(term.id, each.name): _best(document, term, each) for term in document.pack.terms for each in term.elements}


def _best(document: Document, term: Term, element: Element) -> list[Support]:
    likeness = _likeness(document, term, element)
    found: list[Support | None] = []

    def evident(saying: Saying) -> bool:
        whole = saying.statement.whole
        return likeness.get(saying.index, 0) >= _EVIDENT and not (
            document.within(saying, "<loosening>/<narrowing>", whole.start, whole.end)
            or _about_a_stranger(document, element, saying)
        )

    for way in element.met_by:
        wanted = document.side_of(way.by or term.binds)
        for force, saying in spoken(document, way):
            if force == "gives" or has_force(saying, force):
                found.append(judge(document, term, saying, force, wanted, evident(saying)))
    matched = {each.saying.index for each in found if each}
    for saying in (carrier(document, element.like, index) for index in likeness.keys() - matched if element.like):
        plain = evident(saying) and (not element.confirmed_by or saying.index in document.texts(element.confirmed_by))
        for force, way in _ways(document, element, saying):
            judged = judge(document, term, saying, force, document.side_of(way.by or term.binds), plain)
            doubted = judged and judged.strength == "firm" and not plain
            found.append(unconfirmed(saying, element) if doubted else judged)
    best: dict[int, Support] = {}
    refused = document.texts(element.never)
    for each in sorted(filter(None, found), key=_weakness):
        # Where grammar and likeness flatly disagree, a person decides.
        disputed = each.strength == "short" and each.code != HEDGED and likeness.get(each.saying.index, 0) >= _EVIDENT
        if disputed and each.saying.passage.operative:
            each = each._replace(strength="unsure", code="open.term_qualified")
        if each.strength == "firm" and each.saying.index in refused:
            each = unconfirmed(each.saying, element)
        best.setdefault(each.saying.index, each)
    return [best[index] for index in sorted(best)]


def _likeness(document: Document, term: Term, element: Element) -> dict[int, float]:
    """Of each passage that has the words which the element needs, and is not as much like taking the term back."""
    undoing = alike(document, term.undone_like, _POSSIBLE)
    return {
        index: likeness
        for index, likeness in alike(document, element.like, _POSSIBLE).items()
        if not element.needs or index in document.texts(element.needs)
        if likeness > undoing.get(index, 0) * _RIVAL or all(each.is_plain_duty for each in at_verbs(document, index))
    }


def _weakness(support: Support) -> int:
    return ("firm", "unsure", "short").index(support.strength)


def _ways(document: Document, element: Element, saying: Saying) -> list[tuple[Force, Wording]]:
    """The forces by which to judge a statement that no pattern matched."""
    modality = saying.statement.modality
    own: Force = "may" if modality == "may" else "must_not" if modality == "must_not" else "must"
    if ways := [(own, way) for way in element.met_by if getattr(way, own)]:
        return list(ways)
    if own == "may":  # a stranger's right, such as the Secretary's to inspect, is the party's duty
        own = "must" if document.speaker(saying) or is_passive(saying.statement) else "says"
    elif own == "must_not":
        return [("says", way) for way in element.met_by if way.says]
    return [("says" if way.says and own == "must" and modality != "may" else own, way) for way in element.met_by]


def _about_a_stranger(document: Document, element: Element, saying: Saying) -> bool:
    """Whether the duty is given, or is to be handed on, to an outsider in whom the element has no interest."""
    subject, verb = saying.statement.subject, saying.statement.object.start
    named = " ".join(pattern.split(" BUT NOT ")[0] for pattern in element.about + element.hints)
    return any(
        document.within(saying, f"require/ensure/cause/bind/obligate ... {stranger}", verb, verb + 12)
        or (not document.speaker(saying) and document.within(saying, stranger, subject.start, subject.start + 25))
        for stranger in map("<{}>".format, document.pack.outsiders)
        if stranger not in named
    )


def unconfirmed(saying: Saying, element: Element) -> Support:
    why = f"is on the subject, but it could not be confirmed that it {element.name}"
    return Support(saying, "unsure", why, "open.term_wording")


def spoken(document: Document, way: Wording) -> Iterator[tuple[Force, Saying]]:
    return (
        (force, saying)
        for force in FORCES
        for saying in document.sayings(*getattr(way, force), headings=force == "gives")
    )
