"""What undoes a term: a release from it, a ban on it, wording that the pack knows, or a cancelled clause."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from clausegraph.rules.packs.schema import Conflict, Element, Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.support import Support, excused, explained, opposed, spoken

_PLACE = r"(?:(?:[A-Z]-)?\d+|[IVX]+|[A-Z](?=[.(])|\([a-z]\))(?:\.\w{1,3}|\s?\(\w{1,4}\))*"
_REFERENCE = re.compile(
    r"(?:\b(?i:sections?|paragraphs?|clauses?|articles?|subsections?|items?)|§+)\s*"
    rf"({_PLACE}(?:(?:,|,? and|,? or)\s+{_PLACE})*)(?!\w)"
)
_NEAR_VERB = 18  # words
_MAY_RELEASE = "releases a party from something that may be part of it"
_GRANTED = re.compile(r"\bgrants?\b(?!.*\b(?:no|not)\b).*\b(?:right|licen[sc]e|permission) to[\w ,]*$")
_LEVEL = re.compile(r"[a-z]+|\d+")


class TakeBack(NamedTuple):
    saying: Saying
    why: str  # completes "Clause 4 ..."
    sure: bool


def take_backs(document: Document, term: Term, firm: Sequence[Support]) -> list[TakeBack]:
    """One for each passage, the sure ones first. `firm` is what would otherwise meet the term."""
    found = [
        *(each for conflict in term.contradicted_by for each in _conflicts(document, term, conflict)),
        *(each for element in term.elements for each in _releases(document, term, element, firm)),
        *_cancellations(document, firm),
        *_suspects(document, term, firm),
        *_afterthoughts(document, term, firm),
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
        elif _GRANTED.search(saying.before) and saying.modality in ("states", "must", "may"):
            yield TakeBack(saying, conflict.because, conflict.sure)
            continue
        else:
            grants = saying.modality == "may" or (
                saying.leads
                and saying.modality in ("must", "states")
                and (saying.modality == "must" or document.speaker(saying))
            )
            fits = bool(grants) and not saying.aside and not document.released(saying)
        if fits and (force in ("says", "gives") or not opposed(document.side(saying), wanted)):
            yield TakeBack(saying, conflict.because, conflict.sure)


def _releases(document: Document, term: Term, element: Element, firm: Sequence[Support]) -> Iterator[TakeBack]:
    wanted = document.side_of(term.binds)
    names = [*element.duty, *(one for way in element.met_by for one in (way.must if wanted == "first" else way.may))]
    bans = [pattern for way in element.met_by for pattern in way.must_not]
    supplying = {each.saying.index for each in firm} if bans or any(way.says for way in element.met_by) else set()
    for saying in document.sayings(*names, *bans, *element.about):
        side = document.side(saying)
        named = saying.pattern not in element.about and document.holds(saying, saying.pattern)
        if document.released(saying):
            if opposed(side, wanted) and (wanted == "first" or saying.modality == "need_not"):
                continue
            if named or (saying.pattern in element.about and _is_central(saying)):
                sure = (
                    named
                    and _is_central(saying)
                    and not (saying.aside and saying.start < saying.statement.object.start)
                )
                yield TakeBack(saying, "releases the party from it" if sure else _MAY_RELEASE, sure)
        elif named and saying.pattern in names and saying.index not in supplying and _is_refused(saying):
            thing = side == "unknown" and saying.statement.passive and _plain_subject(saying)
            if thing or side in (wanted, "both"):
                yield TakeBack(saying, "rules it out", sure=True)


def _plain_subject(saying: Saying) -> bool:
    """Whether the subject is a thing, and not a whole row of a form."""
    return not any(mark in saying.statement.subject.text for mark in "|[:")


def _is_central(saying: Saying) -> bool:
    """Whether the phrase is what its statement is about: its subject, or among the first words after its verb."""
    verb = saying.statement.object.start
    distance = len(saying.passage.clause.text[min(verb, saying.start) : max(verb, saying.start)].split())
    return distance <= _NEAR_VERB or (saying.statement.modality == "states" and distance <= 2 * _NEAR_VERB)


def _is_refused(saying: Saying) -> bool:
    statement = saying.statement
    subject = statement.passive and saying.start < statement.subject.end
    return saying.modality == "must_not" and (saying.leads or subject) and not (saying.aside or _only_until(saying))


def _only_until(saying: Saying) -> bool:
    """A ban with a way through ("shall not share it unless ...") sets a condition; it refuses nothing."""
    return any(
        each.kind in ("exception", "restriction") or each.marker == "without" for each in saying.statement.qualifiers
    )


def _cancellations(document: Document, firm: Sequence[Support]) -> Iterator[TakeBack]:
    """Passages that set aside, by its number, a clause that meets the term."""
    numbers = {_levels(each.saying.passage.clause.number) for each in firm} - {()}
    own = {each.saying.index for each in firm}
    for saying in document.sayings("section/paragraph/clause/article/subsection/item/<number>") if numbers else ():
        whole = saying.statement.whole
        overridden = document.within(saying, "<override>", saying.start - 40, saying.start)
        is_subject = saying.start < saying.statement.subject.end or saying.start - whole.start < 20
        if saying.index in own or not (overridden or is_subject or document.released(saying)):
            continue
        if not _adverse(document, saying) or (saying.aside and not overridden):
            continue
        for reference in _REFERENCE.finditer(saying.passage.clause.text, whole.start, whole.end):
            for named in map(_levels, re.split(r",|\band\b|\bor\b", reference[1])):
                encloses = any(number[: len(named)] == named for number in numbers)
                overlaps = any(named[: len(number)] == number or named[-len(number) :] == number for number in numbers)
                if named and (overlaps or (encloses and is_subject)):
                    sure = named in numbers and document.released(saying)
                    yield TakeBack(saying, f"{'sets' if sure else 'may set'} aside {reference[0]}", sure)


def _levels(number: str | None) -> tuple[str, ...]:
    return tuple(_LEVEL.findall(re.sub("section|article", "", (number or "").lower())))


def _adverse(document: Document, saying: Saying) -> bool:
    """Whether a statement loosens something, whatever that is."""
    statement = saying.statement
    whole, side = statement.whole, document.side(saying)
    if document.released(saying):
        return side != "second" or statement.modality != "need_not"
    if statement.modality == "may" and side != "second":
        evades = document.within(saying, "<evade>", statement.object.start, statement.object.start + 20)
        overrides = document.within(saying, "<override>", saying.passage.start, whole.end)
        return evades or overrides or bool(statement.qualified("absence", "override", "discretion"))
    return document.within(saying, "<narrowing>", whole.start, whole.end)


def _suspects(document: Document, term: Term, firm: Sequence[Support]) -> Iterator[TakeBack]:
    """Loosening on the term's subject, in words that the pack does not know."""
    if document.side_of(term.binds) == "second":
        return
    own, known = {each.saying.index for each in firm}, explained(document)
    topics = [pattern for element in term.elements for pattern in element.about + element.hints]
    for saying in document.sayings(*topics, *term.subject):
        stray = saying.index not in known and saying.pattern in term.subject and saying.passage.operative
        if (
            saying.index not in own
            and _is_central(saying)
            and (_adverse(document, saying) or (stray and _lenient(document, saying)))
        ):
            yield TakeBack(saying, "loosens something that may be part of it", sure=False)


def _lenient(document: Document, saying: Saying) -> bool:
    """Milder signs, which count in a sentence whose purpose is unknown: a permission, an "only", a "will not"."""
    statement = saying.statement
    if document.side(saying) == "second":
        return False
    limited = any(each.phrase.start < statement.subject.end for each in statement.qualified("limiter"))
    return limited or (statement.modality == "may" and not saying.aside) or _is_refused(saying)


def _afterthoughts(document: Document, term: Term, firm: Sequence[Support]) -> Iterator[TakeBack]:
    """Loosening right after the promise, which need not repeat its words: "This does not apply to backups"."""
    passages = document.text.passages
    others = [element for other in document.pack.terms if other is not term for element in other.elements]
    elsewhere = document.texts(tuple(pattern for each in others for pattern in each.about + each.duty + each.hints))
    for support in firm if document.side_of(term.binds) == "first" else ():
        index, promise = support.saying.index, support.saying.statement
        for place in (index, *islice(document.text.beside(index, 1), 1)):
            for statement in passages[place].statements:
                start, subject = statement.whole.start, statement.subject
                saying = Saying(place, passages[place], statement, (start, start), "")
                if start <= promise.whole.start or not _adverse(document, saying):
                    continue
                refers = subject.text.lower() in ("this", "that") or document.within(
                    saying, "<this duty>", subject.start, subject.end
                )
                follows = statement.proviso or passages[place].same_sentence(support.saying.passage)
                if refers or (follows and (place == index or place not in elsewhere)):
                    yield TakeBack(saying, "follows the promise with a way out", sure=False)
