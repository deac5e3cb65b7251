"""What no check accounted for. A clause is cleared only if none of it could bear on the provision."""

from dataclasses import replace

from clausegraph.language.statements import Statement
from clausegraph.language.weights import weight
from clausegraph.language.wording import marks, signal
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.leeway import omits
from clausegraph.rules.comparison.limits import is_threshold
from clausegraph.rules.comparison.stances import excuse


def loosens(statement: Statement) -> bool:
    """Whether it is the kind of statement that could take something away."""
    if statement.modality in ("may", "need_not") or statement.proviso:
        return True
    if statement.modality != "must_not" and signal("defeats").within(statement.core.terms):
        return True
    denies = any(signal("bounds").within(marks(each.phrase)) for each in statement.qualified("absence"))
    if statement.modality == "states" and (denies or statement.qualified("limiter")):
        return True
    return bool(statement.qualified("exception", "restriction", "discretion", "effort"))


def judge_leftovers(case: Case) -> None:
    if not case.pairs:
        return
    first = case.pairs[0]
    governed = {pair.statement.whole.start: pair for pair in reversed(case.pairs) if case.is_judged(pair.statement)}
    governed = governed or {first.statement.whole.start: first}
    topic = frozenset[str]().union(
        *(pair.statement.core.terms & (pair.provision.terms | pair.provision.context) for pair in governed.values())
    )
    nearest = first
    for statement in case.reading.statements:
        nearest = governed.get(statement.whole.start, nearest)
        pair = replace(nearest, statement=statement)
        if statement.whole.start in case.judged:
            _stray_figures(case, pair)
        elif _bears(case, statement, nearest.statement, topic):
            _unjudged(case, pair, nearest.statement)


def _bears(case: Case, statement: Statement, governed: Statement, topic: frozenset[str]) -> bool:
    if not (statement.object.terms or statement.quantities or statement.qualifiers) and statement.modality == "may":
        return False  # the first half of "may, but need not,"
    if (
        statement.proviso
        or statement.refers_back
        or statement.cites
        or (statement.modality == "states" and loosens(statement))
    ):
        return True
    same_sentence = statement.sentence == governed.sentence
    shared = statement.whole.terms & topic - case.neutral
    return (
        bool(shared)
        or (same_sentence and statement.modality != "must")
        or weight(statement.whole.terms - case.neutral) < 1.5
        or statement.modality == "need_not"
        or signal("redefines").within(frozenset(statement.actions))
    )


def _unjudged(case: Case, pair: Pair, governed: Statement) -> None:
    statement, cited = pair.statement, pair.provision.citation
    limits = {limit.dimension for limit, _ in case.compared.values()}
    redefines = bool(limits) and signal("redefines").within(marks(statement.core) - pair.provision.terms)
    figures = any(figure.dimension in limits for figure in statement.quantities) and statement.modality != "must"
    lacks = any(omits(case, pair, absence) for absence in statement.qualified("absence"))
    refuses = statement.modality == "must_not" and not statement.object.terms and statement.refers_back
    if not (
        loosens(statement)
        or refuses
        or lacks
        or redefines
        or figures
        or statement.qualified("override")
        and statement.modality != "must"
    ):
        return
    found = excuse(case, pair)
    if found == "allowed" and not (pair.by_pack or statement.qualifiers or statement.quantities or case.compared):
        found = "unclear"
    burdens_a_right = (
        governed.modality == "may"
        and statement.modality == "must"
        and statement.subject.terms == governed.subject.terms
    )
    related = (
        statement.refers_back
        or bool(set(statement.actions) & governed.core.terms - case.neutral)
        or weight(statement.core.terms & governed.core.terms - case.neutral) >= 1
    )
    if (
        found == "foreign"
        and statement.proviso
        and (burdens_a_right or (related and statement.modality in ("may", "need_not")))
    ):
        case.fault(
            pair, "exception.added", f"The clause adds an exception that {cited} lacks: {quoted(statement.whole)}."
        )
    elif found != "allowed":
        case.doubt(pair, "open.statement", f"{quoted(statement.whole)} may cut down what {cited} requires.")


def _stray_figures(case: Case, pair: Pair) -> None:
    """A line drawn in a duty that the regulation leaves whole, or a period where it says "immediately"."""
    statement, provision = pair.statement, pair.provision
    for figure in statement.quantities:
        if figure.start in case.compared or any(
            (figure.value, figure.unit) == (each.value, each.unit) for each in provision.quantities
        ):
            continue
        if figure.conflict is not None:
            case.doubt(pair, "figure.conflict", f"{quoted(figure)} gives two different figures.")
        elif figure.dimension != "time" and is_threshold(figure, statement) and statement.modality != "may":
            case.doubt(pair, "open.figure", f"{provision.citation} was not found to draw a line at {quoted(figure)}.")
        elif figure.dimension == "time" and figure.event and "promptly" in provision.terms and not provision.quantities:
            if figure.unit not in ("hour",) and "promptly" not in statement.whole.terms:
                case.doubt(
                    pair,
                    "open.figure",
                    f"{provision.citation} sets no number of days but allows no delay; the clause allows {quoted(figure)}.",
                )
