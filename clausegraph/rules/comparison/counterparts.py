"""Finds, by wording alone, the regulation's figure that a clause's figure answers to."""

from collections.abc import Sequence

from clausegraph.language.quantities import compare
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import weight
from clausegraph.rules.comparison.alignment import Match, Strength, Study
from clausegraph.rules.comparison.case import Pair, quoted
from clausegraph.rules.comparison.figures import exceeds, judge_figure
from clausegraph.rules.comparison.limits import can_answer


def place_figure(study: Study, ours: Quantity, among: Sequence[Match], by_pack: bool) -> Match | None:
    """Compare a figure with its counterpart. If plausible counterparts disagree about it, nothing is proven."""
    case, statement, top = study.case, study.statement, among[0].score
    options = [
        (match.score + _affinity(statement, ours, match, theirs), match, theirs)
        for match in among
        if match.score >= 0.5 * top
        for theirs in match.provision.quantities
        if _counterparts(statement, ours, match, theirs)
    ]
    if not options:
        return None
    options.sort(key=lambda option: -option[0])
    if options[0][1].source.cited:
        options = [option for option in options if option[1].source.cited]
    best, match, theirs = options[0]
    lenient, strength = exceeds(ours, theirs, match.provision.statement), study.strength(match)
    close = match.score >= 0.7 * top or best >= top
    if by_pack and not (lenient and close and strength == Strength.SURE):
        return None
    if not lenient and not (close and (strength >= Strength.LIKELY or compare(ours, theirs) == {0})):
        return None
    # Figures of one kind on one subject leave little doubt, even where the verb is paraphrased.
    akin = (
        strength == Strength.LIKELY
        and match.score >= (1.5 if match.source.cited or case.setting.is_list else 2)
        and match.coverage >= 0.25
    )
    sure = strength == Strength.SURE or (akin and study.may_accuse(match.source) and match.score >= 0.9 * top)
    pair = Pair(statement, match.provision, sure and close and not by_pack)
    margin = 0.88 if lenient else 1.0 if compare(ours, theirs) == {0} else 0.9
    for score, other, limit in options[1:]:
        if (
            score >= margin * best
            and (limit.value, limit.unit) != (theirs.value, theirs.unit)
            and other.same_act >= match.same_act
            and exceeds(ours, limit, other.provision.statement) != lenient
        ):
            case.compared[ours.start] = theirs, match.provision
            either = f"{quoted(theirs)} in {match.provision.citation} or {quoted(limit)} in {other.provision.citation}"
            case.doubt(pair, "open.match", f"The limit on {quoted(ours)} may be {either}.")
            return match
    judge_figure(case, pair, ours, theirs)
    provision = match.provision
    defines = provision.statement.modality == "states" and "is" in provision.quote.lower().split()[:12]
    entitles = defines or provision.statement.modality == "may"
    if entitles and theirs.sense == "deadline" and not theirs.before and compare(ours, theirs) == {-1}:
        message = (
            f"{quoted(ours)} is less than the {quoted(theirs)} of {provision.citation}, which may be someone's right."
        )
        case.doubt(pair, "open.figure", message)
    return match


def _counterparts(statement: Statement, ours: Quantity, match: Match, theirs: Quantity) -> bool:
    if not can_answer(ours, statement, theirs, match.provision.statement) or theirs.describes:
        return False
    if statement.modality == "states" == match.provision.statement.modality and ours.comparator == "exactly":
        return ours.attributed or ours.dimension != "money"  # "The price is $400,000."
    if ours.dimension == "count":
        return ours.counted == theirs.counted or ours.counted in theirs.near or theirs.counted in ours.near
    return True


def _affinity(statement: Statement, ours: Quantity, match: Match, theirs: Quantity) -> float:
    """What the two figures' own surroundings share, and whether the sentences' other figures agree."""
    events = weight(ours.event.terms & theirs.event.terms) if ours.event and theirs.event else 0
    near = weight(term for term in ours.near & theirs.near if "+" not in term)
    lines = {_line(figure) for figure in statement.quantities[:8] if figure is not ours}
    agreed = sum(_line(figure) in lines for figure in match.provision.quantities if figure is not theirs)
    return 0.5 * events + 0.5 * near + agreed + 0.4 * (ours.sense == theirs.sense)


def _line(figure: Quantity) -> tuple[str, float, bool]:
    return figure.unit, figure.value, figure.comparator in ("over", "at_least")


def judge_unplaced(study: Study, ours: Quantity) -> None:
    """A figure with no clear counterpart pauses if its statement is governed, or it would break a limit nearby."""
    statement, case, best = study.statement, study.case, study.found[0]
    # In "On this $640,000 job, Builder shall ...", the figure only sets the scene.
    operative = ours.dimension == "time" or ours.start > statement.object.start or statement.modality == "states"
    if "___" in best.provision.quote:  # a blank for the parties to fill in
        return
    sure_of_it = (
        case.setting.is_list
        or not best.source.handicap
        or best.source.cited
        or (best.coverage >= 0.7 and best.same_act and statement.modality != "states")
    )
    if (
        operative
        and sure_of_it
        and case.is_judged(statement)
        and _line(ours) not in map(_line, best.provision.quantities)
    ):
        message = f"Nothing in {best.provision.citation} was found to measure {quoted(ours)} against."
        case.doubt(Pair(statement, best.provision, sure=False), "open.figure", message)
        return
    for match in study.found:
        akin = match.source is study.found[0].source or match.source.cited
        if not (akin and study.strength(study.found[0]) >= Strength.LIKELY):
            continue
        near = match.same_act or match.score >= 0.4 * best.score
        for theirs in match.provision.quantities if near else ():
            if _counterparts(statement, ours, match, theirs) and exceeds(ours, theirs, match.provision.statement):
                message = f"{quoted(ours)} is looser than the {quoted(theirs)} of {match.provision.citation}."
                case.fault(Pair(statement, match.provision, sure=False), "figure.looser", message)
                return
