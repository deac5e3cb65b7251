"""Wording that may take a term back in a way that no pack foresaw. It never accuses; it only pauses."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from clausegraph.rules.packs.schema import Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.force import Support
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.support import explained

_POINTS_BACK = re.compile(r"(?i)(?:this|that|it|these|those) (?:is|are|does|do|shall|will|need|may|\w+s)\b")
_SUBJECT = 25  # characters that stand for the subject of a statement with no modal verb, which the reader leaves whole


def adverse(document: Document, saying: Saying) -> bool:
    """Whether a statement plainly loosens something, whatever that is."""
    statement = saying.statement
    whole, side = statement.whole, document.side(saying)
    if document.released(saying):
        return side != "second" or statement.modality != "need_not" or saying.waives
    if statement.modality == "may" and side != "second":
        evades = document.within(saying, "<evade>", statement.object.start, statement.object.start + 20)
        overrides = document.within(saying, "<override>", saying.passage.start, whole.end)
        return evades or overrides or bool(statement.qualified("absence", "override", "discretion"))
    return document.within(saying, "<narrowing>", whole.start, whole.end)


def limits(document: Document, saying: Saying) -> bool:
    """Whether a statement has the form of a take-back: a release, a liberty, a refusal or a limit."""
    statement, side = saying.statement, document.side(saying)
    if adverse(document, saying) or statement.modality in ("need_not", "must_not"):
        return True
    if statement.modality == "may":
        return side != "second" or bool(statement.qualified("restriction", "exception", "limiter"))
    marked = statement.qualified("restriction", "exception", "override", "absence", "limiter", "discretion", "effort")
    return bool(marked) or document.within(
        saying, "<loosening>/no/not/never", statement.whole.start, statement.whole.end
    )


def suspects(document: Document, term: Term, firm: Sequence[Support]) -> Iterator[Saying]:
    """Sentences on the term's subject. One that serves no term of the pack must be plainly harmless."""
    own, known = {each.saying.index for each in firm}, explained(document)
    topics = [pattern for element in term.elements for pattern in element.about + element.hints]
    subjects = [*term.subject, *(pattern for element in term.elements for pattern in element.duty)]
    binds_first = document.side_of(term.binds) == "first"
    if firm and all(each.force == "gives" for each in firm):
        topics = []  # a particular that is given cannot be loosened
    for saying in document.sayings(*topics, *subjects):
        if saying.index in own or not saying.central:
            continue
        stray = saying.pattern in subjects and saying.index not in known and saying.passage.operative
        if (stray and not _plain(document, saying, binds_first)) or (binds_first and adverse(document, saying)):
            yield saying


def _plain(document: Document, saying: Saying, binds_first: bool) -> bool:
    """Whether a statement only adds a duty, or gives a right to the side that the term protects."""
    statement, side = saying.statement, document.side(saying)
    if saying.modality == "may":
        return side == "second" or saying.aside or not binds_first
    if saying.modality == "must_not":
        if not binds_first:
            return side == "first"
        return side == "second" or (
            side != "unknown" and not (saying.refused or (saying.leads and statement.modality == "states"))
        )
    if side == "second" and binds_first and not saying.waives:
        return True
    whole = statement.whole
    start = max(
        (each.phrase.end for each in statement.conditions if each.phrase.start <= whole.start), default=whole.start
    )
    opens_so = statement.modality == "states" or side == "unknown"
    negative = opens_so and any(
        document.within(saying, "no/only/never", at, at + 4) for at in (start, saying.passage.start)
    )
    return not (negative or document.within(saying, "<loosening>", start, whole.end))


def redefinitions(document: Document, firm: Sequence[Support]) -> Iterator[Saying]:
    """Definitions that cut down a word of the regulation's which the promise uses: '"Incident" means only ...'."""
    own = {each.saying.index for each in firm}
    for concept in document.pack.definable:
        if own.isdisjoint(document.texts((f"<{concept}>",))):
            continue
        for saying in document.sayings(f"<{concept}> (shall/will) means/includes/excludes"):
            statement = saying.statement
            is_defined = saying.passage.clause.text[max(saying.start - 1, 0)] in '"“'
            cut = statement.qualified("limiter", "exception", "restriction") or statement.quantities
            if is_defined and cut and not statement.cites:
                yield saying


def echoes(document: Document, firm: Sequence[Support]) -> Iterator[Saying]:
    """Releases that repeat a promise's own verb and another of its words, whatever a pack calls them."""
    own = {each.saying.index for each in firm}
    promises = (each.saying.statement.object.terms for each in firm if each.force != "gives")
    promised = frozenset[str]().union(*promises) - document.commonplace
    for saying in document.waivers:
        statement = saying.statement
        shared = promised & statement.object.terms
        if saying.index not in own and len(shared) > 1 and not shared.isdisjoint(statement.actions[:1]):
            yield saying


def afterthoughts(document: Document, term: Term, firm: Sequence[Support]) -> Iterator[Saying]:
    """Loosening right after the promise, which need not repeat its words: "This does not apply to backups"."""
    passages = document.text.passages
    others = [element for other in document.pack.terms if other is not term for element in other.elements]
    elsewhere = document.texts(tuple(pattern for each in others for pattern in each.about + each.duty + each.hints))
    promises = [each for each in firm if each.force != "gives"]
    for support in promises if document.side_of(term.binds) == "first" else ():
        index, promise = support.saying.index, support.saying.statement
        for place in (index, *islice(document.text.beside(index, 1), 1)):
            for statement in passages[place].statements:
                start, subject = statement.whole.start, statement.subject
                saying = Saying(place, passages[place], statement, (start, start), "")
                if start <= promise.whole.start or not adverse(document, saying):
                    continue
                pronoun = subject.text.lower() in ("this", "that") or _POINTS_BACK.match(statement.whole.text)
                refers = pronoun or document.within(
                    saying, "<this duty>", start, subject.end if subject.text else start + _SUBJECT
                )
                follows = statement.proviso or passages[place].same_sentence(support.saying.passage)
                if refers or (follows and (place == index or place not in elsewhere)):
                    yield saying
