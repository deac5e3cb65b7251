"""Words added to a promise that make it less than the regulation's. What a pack cannot explain forbids `met`."""

import re
from collections.abc import Iterator, Sequence

from clausegraph.language.statements import Quantity
from clausegraph.rules.packs.phrases import Span
from clausegraph.rules.packs.schema import Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.force import Support, excused, opposed
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.take_backs import TakeBack

_MODIFIER = re.compile(
    r"\b(?:all|any|each|every|its|the|an?)\s+(?:(?:of )?(?:the|its) )?(?!the |its )([a-z][a-z-]+(?: [a-z][a-z-]+)?) $"
)
_RESTRICTS = re.compile(
    r"\s+(?:that|which|who|whose|[a-z]+(?:ed|ing)|kept|held|with|in|on|outside|within the)\b[^,;.]{0,90}"
)
_BARE_NUMBER = re.compile(r"\b(?:over|above|beyond|than|least|exceed\w*|excess of) (?:\w+ \()?(\d[\d,]*)")
_LOOKS_BACK = re.compile(r"\b(?:prior|preceding|previous|last|past|recent)\b")
_SUBJECT_TO = re.compile(r"(?<!is )(?<!be )(?<!are )\bsubject to\b[^,;.]{0,80}")


def narrowers(document: Document, term: Term, found: Sequence[Support], figures: set[float]) -> Iterator[TakeBack]:
    """For one element. `figures` are the regulation's own, which a promise may repeat."""
    wanted = document.side_of(term.binds)
    spoken = [
        each for each in found if each.saying.passage.operative and not opposed(document.side(each.saying), wanted)
    ]
    firm = [each.saying for each in spoken if each.strength == "firm" and each.force != "gives"]
    if term.may_qualify or not firm:
        return
    # Control in the bound party's hands undoes a promise made elsewhere; a mere gap is filled by a fuller promise.
    for each in spoken:
        if each.code != "open.term_wording" and (words := _veto(document, term, each.saying)):
            yield TakeBack(each.saying, f"leaves it to the party that is bound (“{words}”)", sure=False)
    limits = [next(_limits(document, term, saying, figures), None) for saying in firm]
    if all(limits):
        yield TakeBack(firm[0], f"limits it in a way that the regulation does not (“{limits[0]}”)", sure=False)


def _veto(document: Document, term: Term, saying: Saying) -> str | None:
    passage = saying.passage
    for span in document.search.spans("<strings attached>", saying.index)[0]:
        words = passage.text[slice(*span)]
        own_choice = document.side_of(term.binds) == "second" and words.endswith(" fit")
        if passage.bears_on(span, saying.statement) and not (own_choice or excused(document, term, saying)):
            return words
    return None


def _limits(document: Document, term: Term, saying: Saying, figures: set[float]) -> Iterator[str]:
    statement, text = saying.statement, saying.passage.clause.text
    yield from _modifiers(document, term, saying)
    if document.side_of(term.binds) == "second":  # a right may come with periods and sums, but not with a tally
        yield from (
            each.text for each in statement.quantities if each.dimension in ("count", "times") and _bounds(each, text)
        )
        return
    if excused(document, term, saying):
        return
    start, end = statement.whole.start, statement.whole.end
    yield from (each.text for each in statement.quantities if _bounds(each, text) and each.value not in figures)
    for found in _BARE_NUMBER.finditer(text, start, end):
        measured = any(each.start <= found.start(1) < each.end for each in statement.quantities)
        if not measured and float(found[1].replace(",", "")) not in figures:
            yield found[0]
    if statement.modality != "must":
        return
    stretches = [
        (each.phrase.start, each.phrase.end)
        for each in statement.qualified("condition", "limiter")
        if each.marker != "upon" or each.phrase.start < saying.start
    ]
    operands = [
        saying.passage.in_clause(span)
        for spans in (document.search.spans(saying.pattern, saying.index)[1:] if saying.pattern else ())
        for span in spans
    ]
    for first, last in (*stretches, *(found.span() for found in _SUBJECT_TO.finditer(text, start, end))):
        if not (
            any(place and first <= place[0] < last for place in (saying.span, *operands))
            or document.within(saying, "<usual condition>", first, last)
        ):
            yield text[first:last]


def _bounds(quantity: Quantity, text: str) -> bool:
    """Whether a figure bounds what is owed. One that says when it is due is judged as a deadline."""
    if quantity.dimension != "time":
        return quantity.dimension != "count" or quantity.comparator != "exactly"
    looks_back = quantity.before or _LOOKS_BACK.search(text, max(quantity.start - 20, 0), quantity.start)
    return bool(looks_back) or (quantity.unit == "hour" and quantity.comparator in ("over", "at_least"))


def _modifiers(document: Document, term: Term, saying: Saying) -> Iterator[str]:
    """Words that cut down a thing which the term covers in full: "all paper records", "incidents that cause harm"."""
    passage, whole = saying.passage, saying.statement.whole
    if term.whole and not document.within(saying, "<other media>", passage.start, passage.end):
        spans = document.search.spans("<one medium>", saying.index)[0]
        yield from (passage.text[slice(*span)] for span in spans if passage.bears_on(span, saying.statement))
    for phrase in term.whole:
        places = [passage.in_clause(span) for span in document.search.spans(phrase, saying.index)[0]]
        own = [each for each in places if each and whole.start <= each[0] < whole.end]
        cuts = [_cut(document, saying, _widest(place, own)) for place in own[:1]]
        yield from filter(None, cuts)


def _widest(place: Span, others: Sequence[Span]) -> Span:
    return place[0], max(end for start, end in others if start == place[0])


def _cut(document: Document, saying: Saying, place: Span) -> str | None:
    text, (start, end) = saying.passage.clause.text, place
    before = _MODIFIER.search(text, max(start - 60, 0), start)
    if (
        before
        and not before.start(1) <= saying.start < start
        and not document.within(saying, "<usual modifier>", *before.span(1))
    ):
        return text[before.start() : end]
    after = _RESTRICTS.match(text, end)
    if (
        after
        and not after.start() <= saying.start < after.start() + 20
        and not document.within(saying, "<usual restriction>", end, min(after.end(), end + 30))
    ):
        return text[start : after.end()]
    return None
