"""Pairs statements with provisions by their wording alone: the checks that hold for any part of the CFR."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from clausegraph.language.quantities import compare
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import weight
from clausegraph.language.wording import signal
from clausegraph.rules.comparison.alignment import Match, Source, matches
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.figures import exceeds, judge_figure
from clausegraph.rules.comparison.leftovers import loosens
from clausegraph.rules.comparison.limits import is_threshold, of_one_kind
from clausegraph.rules.comparison.qualifiers import judge_qualifiers, omits
from clausegraph.rules.comparison.stances import bounds_a_figure, judge_duty, judge_permission, judge_prohibition

Strength = Literal[0, 1, 2, 3]
NONE, FAINT, LIKELY, SURE = 0, 1, 2, 3
_RIVAL = 0.8  # a provision that scores this share of the best is as plausible as the best


def strength(match: Match) -> int:
    """How far shared words show that the provision governs. A citation vouches for the subject; a pack speaks first."""
    if match.source.cited:
        if match.score >= 2.2 and (match.same_act or match.coverage >= 0.6):
            return SURE
        return LIKELY if match.score >= 1.5 else FAINT
    bar = 1.5 if match.source.packed else 1.0
    if match.telling < 2 or match.evidence < 2.6 * bar:
        return NONE
    if (
        match.score >= 3.0 * bar
        and match.telling >= 3
        and match.coverage >= 0.35
        and (match.same_act or match.coverage >= 0.6)
    ):
        return SURE
    if match.score >= 2.4 * bar and match.coverage >= 0.3:
        return LIKELY
    return FAINT if match.score >= 1.8 * bar else NONE


def apply_wording(case: Case, sources: Sequence[Source]) -> None:
    for statement in case.reading.statements:
        judged = statement.whole.start in case.judged
        figures = [
            figure for figure in statement.quantities if figure.start not in case.compared and not figure.describes
        ]
        if judged and not figures:
            continue
        found = matches(case, statement, sources)
        if not found or strength(found[0]) == NONE:
            continue
        restated = next((match for match in found[:3] if _restates(statement, match)), None)
        limits = [
            match
            for figure in figures
            if (match := _figure(case, statement, figure, [restated] if restated else found, judged))
        ]
        if restated:
            case.rely(Pair(statement, restated.provision, sure=True))
        elif not judged:
            _stance(case, statement, found, limits)


def _restates(statement: Statement, match: Match) -> bool:
    """Whether it repeats the provision all but word for word."""
    theirs = match.provision.statement
    kinds = sorted(qualifier.kind for qualifier in statement.qualifiers)
    if statement.modality != theirs.modality or kinds != sorted(qualifier.kind for qualifier in theirs.qualifiers):
        return False
    return (
        len(statement.whole.terms) > 3
        and weight(statement.whole.terms ^ theirs.whole.terms) <= 0.1 * match.provision.size
    )


def _figure(case: Case, statement: Statement, ours: Quantity, found: Sequence[Match], judged: bool) -> Match | None:
    """Compare a figure with its counterpart. If plausible counterparts disagree about it, nothing is proven."""
    options = sorted(
        (
            (match.score + _affinity(statement, ours, match, theirs), match, theirs)
            for match in found
            if match.score >= 0.5 * found[0].score and strength(match) > NONE
            for theirs in match.provision.quantities
            if _counterparts(statement, ours, match, theirs)
        ),
        key=lambda option: -option[0],
    )
    if not options:
        return None
    best, match, theirs = options[0]
    outcome = exceeds(ours, theirs, match.provision.statement)
    if judged and (strength(match) < SURE or not outcome):
        return None
    if not outcome and (strength(match) < LIKELY or match.score < 0.7 * found[0].score):
        return None
    rival = next(
        (o for o in options[1:] if o[0] >= _RIVAL * best and exceeds(ours, o[2], o[1].provision.statement) != outcome),
        None,
    )
    pair = Pair(
        statement, match.provision, strength(match) == SURE and match.score >= 0.7 * found[0].score and not judged
    )
    if rival and (outcome or (compare(ours, theirs) != {0} and rival[0] >= 0.9 * best)):
        case.compared[ours.start] = theirs
        either = (
            f"{quoted(theirs)} in {match.provision.citation} or {quoted(rival[2])} in {rival[1].provision.citation}"
        )
        case.doubt(pair, "match.ambiguous", f"The limit on {quoted(ours)} may be {either}.")
    else:
        judge_figure(case, pair, ours, theirs)
    return match


def _counterparts(statement: Statement, ours: Quantity, match: Match, theirs: Quantity) -> bool:
    if not of_one_kind(ours, statement, theirs, match.provision.statement) or theirs.describes:
        return False
    if ours.dimension == "count":
        return ours.counted in theirs.near or theirs.counted in ours.near
    if ours.dimension != "time" and is_threshold(theirs, match.provision.statement):
        return ours.comparator != "exactly" or ours.attributed or "threshold" in statement.whole.terms
    return True


def _affinity(statement: Statement, ours: Quantity, match: Match, theirs: Quantity) -> float:
    """What the two figures' own surroundings share, and whether the sentences' other figures agree."""
    events = weight(ours.event.terms & theirs.event.terms) if ours.event and theirs.event else 0
    near = (
        weight(term for term in ours.near & theirs.near if "+" not in term)
        if len(statement.quantities) > 1 or len(match.provision.quantities) > 1
        else 0
    )
    others = sum(
        (mine.unit, mine.value, mine.comparator in ("over", "at_least"))
        == (other.unit, other.value, other.comparator in ("over", "at_least"))
        for mine in statement.quantities[:8]
        for other in match.provision.quantities
        if mine is not ours and other is not theirs
    )
    return 0.5 * events + 0.5 * near + 1.0 * others + 0.4 * (ours.sense == theirs.sense)


def _stance(case: Case, statement: Statement, found: Sequence[Match], limits: Sequence[Match]) -> None:
    best = limits[0] if limits else found[0]
    level = strength(best)
    rivals = [match for match in found if match.score >= _RIVAL * best.score]
    agreeing = next((match for match in rivals if _agrees(case, statement, match)), None)
    opposed = [match for match in rivals if _opposes(case, statement, match)]
    pair = Pair(statement, best.provision, level == SURE)
    if level == FAINT and not limits:
        if loosens(statement) or opposed:
            case.doubt(pair, "match.unsure", f"This may depart from {best.provision.citation}, if that governs it.")
        elif best.source.cited:
            case.pairs.append(pair)
    elif opposed and not (agreeing and agreeing.score > opposed[0].score * 1.1 and agreeing.same_act):
        match = opposed[0]
        sure = strength(match) == SURE and not (agreeing and agreeing.same_act)
        judge = judge_prohibition if match.provision.statement.modality == "must_not" else judge_duty
        judge(case, Pair(statement, match.provision, sure))
    else:
        _agreeing(
            case,
            replace(pair, provision=(best if limits else agreeing or best).provision),
            agreeing or best,
            bool(limits),
        )


def _binds(match: Match) -> bool:
    return match.provision.statement.modality in ("must", "must_not")


def _agrees(case: Case, statement: Statement, match: Match) -> bool:
    ours, theirs = statement.modality, match.provision.statement.modality
    if ours == "may":
        grants = theirs == "must" and signal("grants").within(match.provision.statement.core.terms)
        return theirs in ("may", "need_not") or grants
    if ours == "need_not":
        return theirs == "need_not"
    return ours == theirs or (ours in ("must", "states") and theirs in ("must", "may", "states"))


def _opposes(case: Case, statement: Statement, match: Match) -> bool:
    provision = match.provision.statement
    ours, theirs = statement.modality, provision.modality
    if (
        not _binds(match)
        or _agrees(case, statement, match)
        or bounds_a_figure(case, statement)
        or bounds_a_figure(case, provision)
    ):
        return False
    if ours == "need_not":
        return theirs == "must" and (match.same_act or match.coverage >= 0.5)
    verbs = set(statement.actions) & set(provision.actions)
    if theirs == "must_not":
        return bool(verbs) or (ours == "may" and match.same_act)
    conditional = ours == "must_not" and bool(statement.qualified("absence", "exception", "restriction"))
    return ours in ("may", "must_not") and bool(verbs) and not (conditional and not _first_verb(statement, provision))


def _first_verb(ours: Statement, theirs: Statement) -> bool:
    return bool(ours.actions) and ours.actions[:1] == theirs.actions[:1]


def _agreeing(case: Case, pair: Pair, match: Match, limited: bool) -> None:
    """No provision plainly opposes the statement. It is cleared only if nothing in it could be a departure."""
    statement, cited = pair.statement, pair.provision.citation
    if statement.modality in ("may", "need_not"):
        judge_permission(case, pair)
        if not limited and not (_agrees(case, statement, match) and match.coverage >= 0.6):
            case.doubt(pair, "permission.unclear", f"Whether {cited} allows this needs a reader.")
    elif statement.modality == "states" and loosens(statement):
        if not any(omits(case, pair, absence) for absence in statement.qualified("absence")):
            case.doubt(pair, "statement.unread", f"This may qualify what {cited} requires.")
        judge_qualifiers(case, pair)
    else:
        judge_qualifiers(case, pair)
