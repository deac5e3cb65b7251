"""Whether an exception in a clause is one that the regulation itself makes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from clausegraph.language.lexicon import terms
from clausegraph.language.statements import Phrase, Qualifier
from clausegraph.language.weights import rare, weight
from clausegraph.language.wording import any_of, marks, signal
from clausegraph.rules.comparison.case import Case, Pair
from clausegraph.rules.comparison.provisions import provisions

Standing = Literal["allowed", "unclear", "foreign"]

ALTERNATIVES = re.compile(r"\bor\b(?!\s+(?:more|less|fewer|greater)\b)", re.IGNORECASE)
_PURPOSES = re.compile(r",|\band\b|\bor\b", re.IGNORECASE)
_DENIED = re.compile(r"\b(?:not?|without)\b([^,;.]{0,70})")


def is_allowed(pair: Pair, found: frozenset[str]) -> bool:
    """Whether a pack names this among the regulation's own exceptions."""
    return any(any_of(words).within(found) for words in pair.allows)


def standing(case: Case, pair: Pair, phrase: Phrase) -> Standing:
    statement, found = pair.statement, marks(phrase)
    said = phrase.terms - case.neutral - (frozenset() if phrase is statement.whole else statement.core.terms)
    known = is_allowed(pair, found) or signal("yields").within(found)
    if (
        not known
        and not said
        and phrase is not statement.whole
        and (statement.modality in ("must", "must_not") or statement.cites)
    ):
        excepts = any(each.kind == "exception" for each in pair.provision.qualifiers)  # "except as permitted"
        excepts = excepts and (statement.modality == "must_not" or phrase.text.lower().startswith("other than as"))
        return "allowed" if excepts or any(map(phrase.holds, statement.cites)) else "unclear"
    share = 1.0 if known else _share(case, pair, phrase, said)
    if share >= 0.65:
        return "unclear" if _stray(case, pair, ALTERNATIVES.split(phrase.text)) else "allowed"
    return "foreign" if share <= 0.3 and said else "unclear"


def _share(case: Case, pair: Pair, phrase: Phrase, said: frozenset[str]) -> float:
    """How much of an exception the likeliest of the regulation's own accounts for."""
    best = 0.0
    telling = phrase.terms - signal("light").singles - pair.statement.core.terms
    for leeway, least in _leeway(case, pair):
        if covered := weight(telling & leeway):
            share = covered / (covered + weight(said - leeway - pair.provision.terms))
            best = max(best, share if covered >= least else min(share * covered / least, 0.5))
    return best


def _leeway(case: Case, pair: Pair) -> Iterator[tuple[frozenset[str], float]]:
    """The exceptions and conditions of the provision, of its neighbours, and of what it points to.

    Each comes with the weight of shared words that it takes to show that a clause means it.
    """
    provision = pair.provision
    if provision.leeway:
        yield provision.leeway | provision.listed, 0.1
    if provision.statement.modality == "must_not":  # "not to anyone who has not registered"
        yield frozenset(terms(" , ".join(_DENIED.findall(provision.statement.object.text)))), 0.5
    for neighbour in case.section_of(provision).around(provision):
        if neighbour is not provision and neighbour.leeway:
            yield neighbour.leeway | neighbour.listed, 1.2
    for cited in case.library.references(provision.hit)[:4] if provision.leeway else ():
        if cited.part_name == provision.hit.part and (hit := case.library.lookup(cited).hit):
            for other in provisions(case.library.copy(hit).part, hit.section).all[:40]:
                yield other.terms, 1.5


def stray_purpose(case: Case, pair: Pair) -> str | None:
    """In "may use it for A, B and C", a member that neither the regulation nor the pack knows."""
    deed = pair.statement.object
    conditions = [each.phrase.start for each in pair.statement.conditions if each.phrase.start > deed.start + 20]
    return _stray(case, pair, _PURPOSES.split(deed.text[: min(conditions, default=deed.end) - deed.start]))


def _stray(case: Case, pair: Pair, members: list[str]) -> str | None:
    known = case.section_of(pair.provision).terms | case.neutral
    for member in members if len(members) > 1 else ():
        spoken = terms(member, case.setting.glossary)
        said = frozenset(spoken)
        found, foreign = said.union(map("+".join, pairwise(spoken))), said - known
        telling = bool(rare(foreign)) or len(foreign) > 1
        mostly = weight(foreign) > weight(said & known - case.neutral)
        if telling and mostly and not is_allowed(pair, found) and not signal("yields").within(found):
            return member
    return None


def omits(case: Case, pair: Pair, absence: Qualifier) -> bool:
    """Whether "without X" names something that the provision calls for."""
    provision, statement, phrase = pair.provision, pair.statement, absence.phrase
    if statement.modality == "must_not" or provision.statement.modality in ("need_not", "states"):
        return False
    # "a recipient without a rate" and "in a way that does not delay the work" only describe.
    in_subject = statement.whole.start < phrase.start and phrase.end <= statement.object.start
    if statement.modality != "states" and (in_subject or absence.marker == "not"):
        return False
    if is_allowed(pair, marks(phrase)):
        return True
    denied = frozenset(terms(" , ".join(_DENIED.findall(provision.quote))))
    if provision.statement.modality == "must_not":
        demanded = provision.leeway
    elif denied.isdisjoint(phrase.terms - statement.core.terms - case.neutral):
        demanded = provision.terms | provision.listed
    else:
        return False  # the provision does without it too
    missing = phrase.terms - statement.core.terms - (case.neutral - demanded) - signal("light").singles
    return weight(missing & demanded) >= max(0.1, 0.4 * weight(missing))
