"""For a statement that keeps a duty or a prohibition: whether anything attached to it cuts it down."""

import re
from dataclasses import replace

from clausegraph.language.statements import Qualifier, Statement
from clausegraph.language.weights import weight
from clausegraph.language.wording import any_of, marks, signal
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.leeway import ALTERNATIVES, is_allowed, omits, standing

_AND_NOT = re.compile(
    r"(?:,|\band)\s+(?:not\b(?!\s+(?:later|more|less|to\s+exceed|limited|use|disclose|be))|no\s+other)"
)
_SUBSTITUTES = ("instead of", "in lieu of", "rather than", "in place of")


def judge_qualifiers(case: Case, pair: Pair) -> None:
    case.rely(pair)
    binds = pair.by_pack or pair.provision.statement.modality in ("must", "must_not")
    pair = replace(pair, allows=pair.allows + pair.conditions, sure=pair.sure and binds)
    statement, cited = pair.statement, pair.provision.citation
    for qualifier in statement.qualifiers:
        if not _accounted_for(case, statement, qualifier):
            _judge(case, pair, qualifier)
    if statement.modality != "must_not" and _undoes(case, pair):
        case.doubt(pair, "open.wording", f"{quoted(statement.whole)} may undo what {cited} requires.")
    if statement.modality == "must" and _selects(case, pair):
        case.doubt(pair, "open.condition", f"The clause may cover only some of the cases that {cited} covers.")
    for phrase in statement.unread:
        case.doubt(pair, "figure.unread", f"No number could be read for {quoted(phrase)}, to set against {cited}.")


def _judge(case: Case, pair: Pair, qualifier: Qualifier) -> None:
    words, cited = quoted(qualifier.phrase), pair.provision.citation
    if qualifier.kind in ("discretion", "effort"):
        _judge_hedge(case, pair, qualifier)
    elif qualifier.kind == "override" and pair.statement.sets_aside(qualifier) and not case.compared:
        case.fault(pair, "condition.dropped", f"{words} sets aside what {cited} requires.")
    elif _excepts(pair.statement, qualifier):
        found = standing(case, pair, qualifier.phrase)
        defers = qualifier.phrase.terms - case.neutral - pair.statement.core.terms <= signal("defers").singles
        # Words that the section uses elsewhere, or a sprawling phrase, may have been misjudged.
        said = qualifier.phrase.terms - case.neutral - pair.statement.core.terms
        familiar = not pair.by_pack and weight(said - case.section_of(pair.provision).terms) < 0.3 * weight(said)
        points_elsewhere = qualifier.phrase.text.lower().split()[len(qualifier.marker.split()) :][:1] == ["as"]
        paraphrased = not pair.by_pack and any(each.kind == "exception" for each in pair.provision.qualifiers)
        # "No one may enter until it has signed" is how a duty to get the signature is often put.
        paraphrased |= qualifier.marker == "until" and pair.provision.statement.modality == "must"
        if found == "foreign" and not (paraphrased or defers or familiar or points_elsewhere or len(said) > 16):
            case.fault(pair, "exception.added", f"The clause adds an exception that {cited} lacks: {words}.")
        elif found != "allowed":
            case.doubt(pair, "open.exception", f"{words} may go further than the exceptions of {cited}.")
    elif _narrows(case, pair, qualifier):
        case.doubt(pair, "open.condition", f"{words} may narrow what {cited} requires.")
    elif qualifier.kind == "absence" and pair.statement.modality != "may" and omits(case, pair, qualifier):
        case.fault(pair, "duty.waived", f"The clause says {words}, which {cited} requires.")


def _accounted_for(case: Case, statement: Statement, qualifier: Qualifier) -> bool:
    """Whether it only carries a figure that has been compared, or opens a list that is judged item by item."""
    inside = [figure for figure in statement.quantities if qualifier.phrase.holds(figure)]
    if inside and all(figure.start in case.compared for figure in inside):
        return not ALTERNATIVES.search(qualifier.phrase.text)
    return qualifier is statement.open_qualifier and case.opens_list(statement)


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
    mild = "pract" in hedge.marker or "possible" in hedge.marker or (hedge.kind == "effort" and not pair.by_pack)
    if mild or pair.statement.modality != "must":
        case.doubt(pair, "open.duty", message)
    else:
        case.fault(pair, "duty.optional", message)


def _narrows(case: Case, pair: Pair, qualifier: Qualifier) -> bool:
    statement, provision, phrase = pair.statement, pair.provision, qualifier.phrase
    if qualifier.kind == "condition":
        return _condition_narrows(case, pair, qualifier)
    if qualifier.kind != "override" and is_allowed(pair, marks(phrase)):
        return False
    if qualifier.kind == "limiter":
        if statement.modality == "must_not":
            return standing(case, pair, phrase) == "foreign"
        return provision.statement.modality == "must" and not any(q.kind == "limiter" for q in provision.qualifiers)
    if qualifier.kind == "override":
        # "even if" strengthens a prohibition; on anything else it may set a condition aside.
        mirrored = statement.modality == "must_not" or any(each.kind == "override" for each in provision.qualifiers)
        return any(map(phrase.holds, statement.cites)) or not (mirrored or qualifier.marker in ("although", "though"))
    return qualifier.marker in _SUBSTITUTES or (qualifier.marker == "until" and "retain" not in statement.whole.terms)


def _condition_narrows(case: Case, pair: Pair, condition: Qualifier) -> bool:
    """Most conditions only say when a duty arises. A figure, a party's say-so or a strange subject narrows it."""
    statement, provision, phrase = pair.statement, pair.provision, condition.phrase
    own = phrase.terms - provision.terms - provision.context
    if is_allowed(pair, marks(phrase)):  # "if feasible and if paid" is only half allowed
        rest = own.difference(*(any_of(words).singles for words in pair.allows))
        return "and" in phrase.text.split() and signal("judgment").within(rest)
    said = phrase.terms - case.neutral - statement.core.terms
    foreign = weight(said - case.section_of(provision).terms)
    strange = statement.modality == "must" and foreign > weight(said) / 2 and foreign >= (1.2 if pair.by_pack else 0.3)
    figures = any(phrase.holds(each) and each.comparator != "exactly" for each in statement.quantities)
    return (figures or strange or signal("judgment").within(own)) and standing(case, pair, phrase) != "allowed"


def _undoes(case: Case, pair: Pair) -> bool:
    """Whether it undoes something without a "not", or denies a party's part: "Lessor, and not Carrier, shall"."""
    statement, section = pair.statement, case.section_of(pair.provision)
    own = marks(statement.core) - section.terms - section.pairs
    unshared = statement.core.terms - pair.provision.terms
    excludes = not unshared.isdisjoint(
        ("exclud", "left") if statement.modality == "states" else {"exclud", "left"}.intersection(statement.actions)
    )
    needs_consent = "subject" in unshared and "approve" in unshared
    return excludes or needs_consent or signal("defeats").within(own) or bool(_AND_NOT.search(statement.whole.text))


def _selects(case: Case, pair: Pair) -> bool:
    """Whether it keeps to the worse cases: "any material spill"."""
    narrowers = signal("narrows").singles & pair.statement.core.terms - pair.provision.context
    if signal("narrows").within(pair.statement.core.pairs):
        return True
    if not narrowers or is_allowed(pair, marks(pair.statement.core)):
        return False
    nearby = case.section_of(pair.provision).around(pair.provision, reach=2)
    return bool(narrowers.difference(*(each.terms for each in nearby)))
