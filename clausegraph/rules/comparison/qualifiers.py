"""Exceptions, conditions and hedges: whether the regulation has them too."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from clausegraph.language.lexicon import terms
from clausegraph.language.statements import Phrase, Qualifier, Statement
from clausegraph.language.weights import rare, weight
from clausegraph.language.wording import any_of, marks, signal
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.provisions import provisions

Standing = Literal["allowed", "unclear", "foreign"]

_ALTERNATIVES = re.compile(r"\bor\b", re.IGNORECASE)
_DENIED = re.compile(r"\b(?:not?|without)\b([^,;.]{0,70})")
_SUBSTITUTES = ("instead of", "in lieu of", "rather than", "in place of")


def judge_qualifiers(case: Case, pair: Pair) -> None:
    """For a statement that keeps a duty or a prohibition: does anything attached to it cut it down?"""
    case.rely(pair)
    binds = pair.by_pack or pair.provision.statement.modality in ("must", "must_not")
    pair = replace(pair, allows=pair.allows + pair.conditions, sure=pair.sure and binds)
    statement, cited = pair.statement, pair.provision.citation
    for qualifier in statement.qualifiers:
        words = quoted(qualifier.phrase)
        if _spent(case, statement, qualifier) or (qualifier is statement.open_qualifier and case.opens_list(statement)):
            continue
        if qualifier.kind in ("discretion", "effort"):
            _judge_hedge(case, pair, qualifier)
        elif _excepts(statement, qualifier):
            found = standing(case, pair, qualifier.phrase)
            defers = qualifier.phrase.terms - case.neutral - statement.core.terms <= signal("defers").singles
            if found == "foreign" and not defers:
                case.fault(pair, "exception.added", f"The clause adds an exception that {cited} lacks: {words}.")
            elif found != "allowed":
                case.doubt(pair, "open.exception", f"{words} may go further than the exceptions of {cited}.")
        elif _narrows(case, pair, qualifier):
            case.doubt(pair, "open.condition", f"{words} may narrow what {cited} requires.")
        elif qualifier.kind == "absence" and omits(case, pair, qualifier):
            case.fault(pair, "duty.waived", f"The clause says {words}, which {cited} requires.")
    narrowers = signal("narrows").singles & statement.core.terms - pair.provision.context
    if narrowers:
        narrowers = narrowers.difference(
            *(each.terms for each in case.section_of(pair.provision).around(pair.provision, 1))
        )
    if narrowers and statement.modality == "must" and not is_allowed(pair, marks(statement.core)):
        case.doubt(pair, "open.condition", f"The clause may cover only some of the cases that {cited} covers.")
    for phrase in statement.unread:
        case.doubt(pair, "figure.unread", f"No number could be read for {quoted(phrase)}, to set against {cited}.")


def _spent(case: Case, statement: Statement, qualifier: Qualifier) -> bool:
    """Whether it only carries a figure that has been compared already."""
    phrase = qualifier.phrase
    inside = [figure for figure in statement.quantities if phrase.start <= figure.start < phrase.end]
    limits = [case.compared.get(figure.start) for figure in inside]
    return bool(inside) and all(limits) and len(_ALTERNATIVES.findall(phrase.text.replace("or more", ""))) == 0


def _excepts(statement: Statement, qualifier: Qualifier) -> bool:
    if statement.modality == "must_not":
        return qualifier.kind in ("exception", "restriction") or qualifier.marker in ("without", "absent")
    lasts = qualifier.marker == "until" and statement.modality != "need_not"
    return qualifier.kind in ("exception", "restriction") and not lasts


def _judge_hedge(case: Case, pair: Pair, hedge: Qualifier) -> None:
    nearby = case.section_of(pair.provision).around(pair.provision, reach=1)
    if any(qualifier.kind == hedge.kind for provision in nearby for qualifier in provision.qualifiers):
        return
    message = f"{quoted(hedge.phrase)} softens what {pair.provision.citation} requires outright."
    if "pract" in hedge.marker or "possible" in hedge.marker or pair.statement.modality != "must":
        case.doubt(pair, "open.duty", message)
    else:
        case.fault(pair, "duty.optional", message)


def _narrows(case: Case, pair: Pair, qualifier: Qualifier) -> bool:
    statement, provision, phrase = pair.statement, pair.provision, qualifier.phrase
    if is_allowed(pair, marks(phrase)):
        return False
    if qualifier.kind == "limiter":
        restricts = provision.statement.modality != "must" or any(q.kind == "limiter" for q in provision.qualifiers)
        return not restricts or standing(case, pair, phrase) == "foreign" and statement.modality == "must_not"
    if qualifier.kind == "condition":
        figures = any(
            phrase.start <= each.start < phrase.end and each.comparator != "exactly" for each in statement.quantities
        )
        own = marks(phrase) - provision.terms - provision.context - {"request"}
        said = phrase.terms - case.neutral - statement.core.terms
        foreign = weight(said - case.section_of(provision).terms)
        strange = (
            foreign > weight(said) / 2 and foreign >= (1.2 if pair.by_pack else 0.3) and statement.modality == "must"
        )
        return (figures or strange or signal("judgment").within(own)) and standing(case, pair, phrase) != "allowed"
    if qualifier.kind == "override":
        return any(phrase.start <= cite.start < phrase.end for cite in statement.cites)
    return qualifier.marker in _SUBSTITUTES or qualifier.marker == "until" and "retain" not in statement.whole.terms


def omits(case: Case, pair: Pair, absence: Qualifier) -> bool:
    """Whether "without X" names something that the provision calls for."""
    provision, statement = pair.provision, pair.statement
    if statement.modality == "must_not" or provision.statement.modality in ("need_not", "states"):
        return False
    if absence.marker == "not" and statement.modality != "states":  # "in a way that does not delay the work"
        return False
    if (
        absence.phrase.end <= statement.object.start
        and statement.modality != "states"
        and absence.phrase.start > statement.whole.start
    ):
        return False  # "a recipient without a negotiated rate"
    if is_allowed(pair, marks(absence.phrase)):
        return True
    demanded = provision.terms | provision.listed
    if provision.statement.modality == "must_not":
        demanded = frozenset[str]().union(*provision.leeway)
    else:
        demanded = demanded.difference(terms(" , ".join(_DENIED.findall(provision.quote))))
    missing = absence.phrase.terms - statement.core.terms - (case.neutral - demanded) - signal("light").singles
    return weight(missing & demanded) >= max(0.1, 0.4 * weight(missing))


def is_allowed(pair: Pair, found: frozenset[str]) -> bool:
    return any(any_of(words).within(found) for words in pair.allows)


def standing(case: Case, pair: Pair, phrase: Phrase) -> Standing:
    """Whether an exception is one that the regulation makes. Each alternative in it must be."""
    statement, provision = pair.statement, pair.provision
    found = marks(phrase)
    said = phrase.terms - case.neutral - (statement.core.terms if phrase is not statement.whole else frozenset())
    if is_allowed(pair, found) or signal("yields").within(found):
        return "unclear" if stray_alternative(case, pair, phrase, _ALTERNATIVES) else "allowed"
    if not said and (statement.modality == "must_not" or statement.cites):  # "except as this Agreement permits"
        cites = any(phrase.start <= cite.start < phrase.end for cite in statement.cites)
        return "allowed" if cites or any(q.kind == "exception" for q in provision.qualifiers) else "unclear"
    best = 0.0
    for leeway, least in _leeway(case, pair):
        covered = weight(phrase.terms & leeway - signal("light").singles - statement.core.terms)
        share = covered / (covered + weight(said - leeway - provision.terms)) if covered else 0
        best = max(best, share if covered >= least else min(share * covered / least, 0.5))
    if best >= 0.65:
        return "unclear" if stray_alternative(case, pair, phrase, _ALTERNATIVES) else "allowed"
    return "foreign" if best <= 0.3 and said else "unclear"


def _leeway(case: Case, pair: Pair) -> Iterator[tuple[frozenset[str], float]]:
    """The exceptions and conditions of the provision, of its neighbours, and of what it points to.

    Each comes with the weight of shared words that it takes to show that a clause means it.
    """
    provision = pair.provision
    own = list(provision.leeway)
    yield provision.listed.union(*own) if own else frozenset(), 0.1
    for neighbour in case.section_of(provision).around(provision):
        if neighbour is not provision:
            yield neighbour.listed.union(*neighbour.leeway), 1.2
    for cited in case.library.references(provision.hit)[:4] if own else ():
        if cited.part_name == provision.hit.part and (hit := case.library.lookup(cited).hit):
            for other in provisions(case.library.copy(hit).part, hit.section).all[:40]:
                yield other.terms, 1.5


def stray_alternative(case: Case, pair: Pair, phrase: Phrase, joints: re.Pattern[str]) -> str | None:
    """A member of a list that neither the regulation nor the pack knows: "if infeasible or too costly"."""
    known = case.section_of(pair.provision).terms | case.neutral
    pieces = joints.split(phrase.text if phrase is not pair.statement.object else _unqualified(pair.statement))
    for piece in pieces if len(pieces) > 1 else ():
        found = terms(piece, case.setting.glossary)
        said = frozenset(found)
        spelled = said | {f"{first}+{second}" for first, second in zip(found, found[1:], strict=False)}
        foreign = said - known
        if foreign and not is_allowed(pair, spelled) and not signal("yields").within(spelled):
            if weight(foreign) > weight(said & known - case.neutral) and (rare(foreign) or len(foreign) > 1):
                return piece
    return None


def _unqualified(statement: Statement) -> str:
    """The object, up to its first condition."""
    deed = statement.object
    starts = [each.phrase.start for each in statement.conditions if each.phrase.start > deed.start + 20]
    return deed.text[: min(starts, default=deed.end) - deed.start]
