"""Must, may and must not: a statement's stance against a provision's, once both are known to speak of one act."""

from collections.abc import Iterator
from dataclasses import replace

from clausegraph.language.statements import Statement
from clausegraph.language.wording import marks, signal
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.leeway import Standing, is_allowed, omits, standing
from clausegraph.rules.comparison.limits import is_threshold
from clausegraph.rules.comparison.qualifiers import judge_qualifiers


def judge_duty(case: Case, pair: Pair) -> None:
    """The provision requires the act."""
    statement, cited = pair.statement, pair.provision.citation
    if statement.modality in ("must", "states") or bounds_a_figure(statement):
        judge_qualifiers(case, pair)
    elif statement.modality == "may" and not statement.qualified("discretion"):
        if excuse(case, pair) != "allowed":
            case.doubt(pair, "open.duty", f"The clause says “may” of something that {cited} requires.")
        case.rely(pair)
    elif statement.modality == "may":
        _unless_excused(case, pair, "duty.optional", f"The clause makes optional what {cited} requires.")
    elif statement.modality == "need_not":
        _unless_excused(case, pair, "duty.waived", f"The clause waives what {cited} requires.")
    else:
        _unless_excused(case, pair, "duty.refused", f"The clause rules out what {cited} requires.")


def judge_prohibition(case: Case, pair: Pair) -> None:
    """The provision forbids the act."""
    if pair.statement.modality == "must_not":
        judge_qualifiers(case, pair)
    else:
        verb = "calls for" if pair.statement.modality == "must" else "permits"
        _unless_excused(case, pair, "act.forbidden", f"The clause {verb} what {pair.provision.citation} forbids.")


def judge_permission(case: Case, pair: Pair) -> None:
    """The provision allows the act, perhaps on conditions."""
    case.rely(pair)
    for absence in pair.statement.qualified("absence"):
        if omits(case, pair, absence):
            message = f"The clause says {quoted(absence.phrase)}, which {pair.provision.citation} makes a condition."
            case.fault(pair, "condition.dropped", message)
    for override in pair.statement.qualified("override"):
        words, cited = override.phrase, pair.provision.citation
        if pair.statement.sets_aside(override) or omits(case, pair, override):
            case.fault(pair, "condition.dropped", f"{quoted(words)} sets aside what {cited} requires.")
        else:
            case.doubt(pair, "open.permission", f"{quoted(words)} may go beyond what {cited} allows.")


def bounds_a_figure(statement: Statement) -> bool:
    """Whether it is a limit and no refusal, as "shall not take more than ten days" is."""
    return statement.modality == "must_not" and any(
        figure.comparator in ("over", "under") and not is_threshold(figure, statement)
        for figure in statement.quantities
    )


def _unless_excused(case: Case, pair: Pair, code: str, message: str) -> None:
    found = excuse(case, pair)
    if found == "foreign":
        case.fault(pair, code, message)
    elif found == "unclear":
        case.doubt(pair, "open.exception", f"{message.removesuffix('.')}, unless its own exceptions cover this case.")
    case.rely(pair)


def excuse(case: Case, pair: Pair) -> Standing:
    """Whether a departure from the provision is confined to a case that the regulation itself excepts."""
    statement = pair.statement
    if _under_the_threshold(case, pair):
        return "allowed"
    absences = () if statement.modality == "must_not" else statement.qualified("absence")
    if any(omits(case, pair, each) or is_allowed(pair, marks(each.phrase)) for each in absences):
        return "foreign"
    found = set(_grounds(case, pair))
    if statement.qualified("override") or _denied(case, pair):
        return "unclear" if "allowed" in found else "foreign"
    return "allowed" if "allowed" in found else "unclear" if "unclear" in found else "foreign"


def _grounds(case: Case, pair: Pair) -> Iterator[Standing]:
    """The standing of each thing that confines the statement."""
    statement = pair.statement
    confining = [*statement.qualified("restriction", "exception")]
    confining += statement.qualified("absence") if statement.modality == "must_not" else ()
    yield from (standing(case, pair, each.phrase) for each in confining)
    conditions = statement.qualified("condition", "limiter") if pair.by_pack else statement.qualified("condition")
    for condition in conditions:
        found, own = marks(condition.phrase), standing(case, pair, condition.phrase)
        # A condition that the provision also has says when it applies. Under a pack, only what it `allows` excuses.
        named = not pair.by_pack or is_allowed(pair, found) or signal("yields").within(found)
        harmless = is_allowed(replace(pair, allows=pair.conditions), found)
        yield own if named or (own == "foreign" and not harmless) else "unclear"
    if is_allowed(pair, marks(statement.core)) and "nor" not in statement.core.text.split():
        yield standing(case, pair, statement.whole)
    elif statement.modality == "need_not" and not (pair.by_pack or confining or conditions):
        yield "foreign" if standing(case, pair, statement.whole) == "foreign" else "unclear"


def _under_the_threshold(case: Case, pair: Pair) -> bool:
    """Whether it only exempts the cases that a threshold, already compared, leaves out."""
    statement, section = pair.statement, pair.provision.hit.section
    thresholds = {
        start
        for start, (limit, source) in case.compared.items()
        if limit.dimension in ("money", "count") and (pair.by_pack or source.hit.section == section)
    }
    if own := [figure for figure in statement.quantities if figure.dimension in ("money", "count")]:
        return all(figure.start in thresholds and figure.comparator != "exactly" for figure in own)
    words = statement.whole.text.lower().split()
    return bool(thresholds) and (
        signal("remainder").within(marks(statement.whole)) or not {"less", "below"}.isdisjoint(words)
    )


def _denied(case: Case, pair: Pair) -> bool:
    """Whether another statement takes away what the exception rests on: "No authorization will be sought"."""
    return any(
        is_allowed(pair, marks(other.core if other.modality == "need_not" else other.subject))
        for other in case.reading.statements[:40]
        if other is not pair.statement and other.modality in ("need_not", "must_not")
    )
