"""Whether a statement that has a term's words also has its force: the right party, bound without a way out."""

import re
from typing import Literal, NamedTuple

from clausegraph.rules.packs.schema import Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.parties import Side
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.voice import is_passive

Force = Literal["must", "must_not", "may", "says", "gives"]
FORCES: tuple[Force, ...] = ("must", "must_not", "may", "says", "gives")
_REFERS_BACK = re.compile(r"\b(?:it|them|such|same|so|that|those|these|this|there\w+|the \w+)\b")
_COPULA = re.compile(r" (?:is|are|has)(?: not)? $")
_NEGATIVE = re.compile(r"\b(?:not|no|none|never|neither|without|only|prohibited)\b")
HEDGED = "term.hedged"
Strength = Literal["firm", "unsure", "short"]


class Support(NamedTuple):
    saying: Saying
    strength: Strength
    why: str = ""  # completes "Clause 4 ..."
    code: str = ""
    force: Force = "says"


def opposed(side: Side, wanted: Side) -> bool:
    return side in ("first", "second") and side != wanted


def judge(document: Document, term: Term, saying: Saying, force: Force, wanted: Side, evident: bool) -> Support | None:
    """If it is `evident`, from the pack's examples, what the passage is for, loose grammar is no ground for doubt."""
    if force == "gives" and saying.statement.modality in ("must_not", "need_not"):
        return None
    if force != "gives":
        if document.released(saying):
            return None
        if short := _falls_short(document, term, saying, force, wanted):
            return Support(saying, "short", short, force=force)
        if hedge := _hedge(document, term, saying, force, wanted):
            return Support(saying, "short", hedge, HEDGED, force)
        if doubt := _unclear(document, term, saying, force, evident) or _qualified(document, term, saying, force):
            return Support(saying, "unsure", doubt, "open.term_qualified", force)
    if doubts := saying.passage.clause.doubts:
        return Support(saying, "unsure", f"may have been misread ({doubts[0]})", "term.misread", force)
    return Support(saying, "firm", force=force)


def has_force(saying: Saying, force: Force) -> bool:
    modality = saying.modality
    if "whether" in saying.before[-30:]:
        return False
    if force == "says":  # under a "shall not", the words say the opposite, unless the pattern asks for the "not"
        return modality != "must_not" or _NEGATIVE.search(saying.pattern.split(" BUT NOT ")[0]) is not None
    if saying.aside or (force == "must" and saying.handed_on):
        return False
    if force == "must":
        return (modality in ("must", "states") and saying.acts) or (modality == "may" and saying.leads)
    if force == "must_not":
        return modality == "must_not"
    return modality == "may" or (modality in ("must", "states") and saying.leads)


def _falls_short(document: Document, term: Term, saying: Saying, force: Force, wanted: Side) -> str | None:
    statement, passage = saying.statement, saying.passage
    place = saying.start
    if not passage.operative or document.within(saying, "<definition>", statement.whole.start, place):
        return f"is only a {'definition' if passage.clause.kind == 'term' else passage.clause.kind}, which binds nobody"
    side = document.side(saying)
    grants = bool(statement.qualified("limiter")) or any(way.may for each in term.elements for way in each.met_by)
    if opposed(side, wanted) and (force != "says" or saying.modality == "must" or is_passive(statement)):
        return "gives this to the other party" if force == "may" else "binds the other party"
    if force == "says" and wanted == "first" and _describes_other_side(document, saying):
        return "speaks only of the other party"
    if (force == "may" and saying.modality == "may") or wanted == "second":
        return None
    if force != "must_not" and saying.modality == "may" and (force == "must" or (side == wanted and not grants)):
        return "permits this but does not require it"
    return None


def _hedge(document: Document, term: Term, saying: Saying, force: Force, wanted: Side) -> str | None:
    statement, passage, place, side = saying.statement, saying.passage, saying.start, document.side(saying)
    verb = statement.object.start
    if saying.modality == "may" and document.within(
        saying, "request/propose/ask/recommend <end>/<party>", verb, verb + 1
    ):
        return "gives only the right to ask"
    right = (force == "may" and saying.modality == "may") or wanted == "second"
    if right or term.may_qualify or excused(document, term, saying):
        return None
    # "... efforts to ensure that subcontractors agree": a statement with no party of its own hangs on the one before.
    governing = [each for each in passage.statements if side == "unknown" and each.whole.start < statement.whole.start]
    for hedge in (hedge for each in (statement, *governing[-1:]) for hedge in each.qualified("effort", "discretion")):
        if hedge.kind == "effort" and statement.modality == "must_not" and hedge.phrase.start > verb:
            continue  # "shall not influence, or try to influence"
        return f"promises it only with a hedge (“{hedge.phrase.text}”)"
    opening = max((each.phrase.end for each in statement.conditions if each.phrase.end <= place), default=0)
    opening = max(opening, passage.clause.text.rfind(",", 0, place))
    if saying.span and document.within(saying, "<hedge>", max(statement.whole.start, opening, place - 30), place + 1):
        return "states an aim, not a duty"
    if statement.modality == "must" and document.within(saying, "<weak verb>", verb, verb + 1):
        return "promises something less than the act itself"
    return None


def _describes_other_side(document: Document, saying: Saying) -> bool:
    """As in "the County certifies that it is not debarred"."""
    parties, passage = document.parties, saying.passage
    if (copula := _COPULA.search(saying.before)) and (subject := parties.ending(saying.before[: copula.start()])):
        return parties.side(subject) == "second"
    if (speaker := parties.ending(saying.before)) and document.within(
        saying, "<certify>", saying.start, saying.start + 1
    ):
        return parties.side(speaker) == "second"
    named = {parties.side(key) for key in parties.all_named(passage.text)}
    return named == {"second"} and document.within(saying, "<certify>", passage.start, passage.end)


def _unclear(document: Document, term: Term, saying: Saying, force: Force, evident: bool) -> str | None:
    statement, speaker = saying.statement, document.speaker(saying)
    # A right that is given to someone named, who is not the party bound, is the other side's: "the Director may".
    granted = force == "may" and document.side_of(term.binds) == "second" and speaker
    passive_duty = is_passive(statement) and statement.modality != "states"
    impersonal = not speaker and (evident or force == "must_not")  # "No subcontractor may ..."
    unclear = document.side(saying) == "unknown" and not (passive_duty or granted or impersonal)
    if force != "says" and document.pack.parties and unclear:
        return "has the words, but it is not clear which party it binds"
    if force == "must" and not _REFERS_BACK.search(statement.whole.text) and document.scattered(saying):
        return "has the words, but in separate promises"
    return None


def _qualified(document: Document, term: Term, saying: Saying, force: Force) -> str | None:
    statement = saying.statement
    if document.side_of(term.binds) == "second":  # a right may have any condition but the other side's leave
        for each in statement.qualified("restriction", "exception", "condition"):
            assent = "<party> (also/so) consents/concurs" if each.kind == "condition" else "<assent of the bound>"
            if document.within(saying, assent, each.phrase.start, each.phrase.end):
                return f"makes it depend on the other party (“{each.phrase.text}”)"
        return None
    if term.may_qualify or excused(document, term, saying):
        return None
    for qualifier in statement.qualified("restriction", "exception") if force == "must" else ():
        denied = saying.passage.clause.text.endswith("not ", 0, qualifier.phrase.start)
        if not denied and not document.within(
            saying, "<lawful exception>", qualifier.phrase.start, qualifier.phrase.end
        ):
            return f"qualifies it (“{qualifier.phrase.text}”)"
    return None


def excused(document: Document, term: Term, saying: Saying) -> bool:
    """Whether its sentence is a carve-out that the regulation allows."""
    harmless = document.texts(term.harmless)
    passages = document.text.passages
    sentence = [saying.index]
    for step in (-1, 1):
        for index in document.text.beside(saying.index, step):
            if not saying.passage.same_sentence(passages[index]) or passages[index].statements[0].inherited:
                break
            sentence.append(index)
    return not harmless.isdisjoint(sentence)
