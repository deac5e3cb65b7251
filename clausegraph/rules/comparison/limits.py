"""What a regulation's figure is for, and so which way is looser."""

from typing import Literal

from clausegraph.language.statements import Quantity, Statement

Direction = Literal["larger", "smaller"]

_UPWARD = ("at_least", "over")


def is_threshold(figure: Quantity, statement: Statement) -> bool:
    """Whether it decides when a rule applies ("contracts over $25,000"), not what the rule demands."""
    if figure.comparator == "exactly" or figure.unit == "times" or figure.sense in ("deadline", "interval"):
        return False
    if figure.dimension == "time" and (figure.event or not figure.conditional):
        return figure.comparator == "over" and statement.modality != "must_not" and figure.event is None
    if figure.conditional or figure.start < statement.object.start:
        return True
    if figure.comparator in ("over", "under"):
        # "shall not exceed 10 percent" is a cap; "shall not accept a gift over $50" is one too.
        return statement.modality != "must_not"
    return not figure.lead or "exceed" in figure.lead.replace("not exceed", "").replace("to exceed", "")


def looser(figure: Quantity, statement: Statement) -> Direction | None:
    """The way in which a contract's figure would be more lenient than this one. None if that cannot be told."""
    upward = figure.comparator in _UPWARD
    if is_threshold(figure, statement):
        if (
            statement.modality == "states" and not figure.conditional
        ):  # a definition, whose effect depends on where it is used
            return None
        in_exception = any(q.phrase.start <= figure.start < q.phrase.end for q in statement.exceptions)
        binds = statement.modality in ("must", "must_not", "states")
        return "larger" if upward == (binds != in_exception) else "smaller"
    if figure.sense == "interval":
        return "larger"
    if figure.sense == "deadline":
        return "smaller" if figure.before and figure.lead != "within" else "larger"
    if figure.comparator == "exactly":
        return _of_a_plain_figure(figure, statement)
    denied = statement.modality == "must_not" and figure.comparator in ("over", "under")
    return "smaller" if upward != denied else "larger"


def _of_a_plain_figure(figure: Quantity, statement: Statement) -> Direction | None:
    if figure.dimension != "time":
        return "larger" if statement.modality == "may" else None
    lasts = figure.lead.startswith(("for", "during", "through")) or (figure.conditional and figure.event is not None)
    if figure.before or (lasts and statement.modality == "must") or statement.actions[:1] == ("retain",):
        return "smaller"
    due = statement.modality == "must" and "due" in statement.whole.text
    return "larger" if due else None


def comparable(ours: Quantity, theirs: Quantity) -> bool:
    """Whether two figures are of a kind: "every six months" is no answer to "within 30 days"."""
    if ours.dimension != theirs.dimension or ours.describes:
        return False
    if (ours.sense == "interval") != (theirs.sense == "interval"):
        return False
    return ours.before == theirs.before or not (ours.event and theirs.event)


def can_answer(ours: Quantity, statement: Statement, theirs: Quantity, provision: Statement) -> bool:
    """Whether a clause's figure does the job of a regulation's. A time to act in is no answer to a time to last for."""
    if not comparable(ours, theirs):
        return False
    if ours.dimension != "time" and ours.comparator == "exactly" and is_threshold(theirs, provision):
        # "this $640,000 contract" states a value, and draws no line.
        return ours.attributed or not statement.whole.terms.isdisjoint(("threshold", "mean"))
    acts = statement.whole.terms | provision.whole.terms
    if ours.dimension != "time" or statement.modality != "must" or {"retain", "destroy"} <= acts or "delay" in acts:
        return True
    return not ((_due(ours) and _lasts(theirs)) or (_lasts(ours) and _due(theirs) and not theirs.before))


def _due(figure: Quantity) -> bool:
    return figure.sense == "deadline" and not figure.before


def _lasts(figure: Quantity) -> bool:
    return figure.sense == "duration" and (
        (figure.conditional and figure.comparator == "exactly" and figure.event is not None)
        or figure.lead.startswith(("for", "during"))
        or (figure.before and figure.comparator == "exactly")
    )
