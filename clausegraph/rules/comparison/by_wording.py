"""Pairs statements with provisions by their wording alone: the checks that hold for any part of the CFR."""

from collections.abc import Sequence

from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import rare, weight
from clausegraph.language.wording import signal
from clausegraph.rules.comparison.alignment import REMOTE, RIVAL, Match, Source, Strength, Study, matches, relevance
from clausegraph.rules.comparison.case import Case, Pair
from clausegraph.rules.comparison.conformity import doubt_about
from clausegraph.rules.comparison.counterparts import judge_unplaced, place_figure
from clausegraph.rules.comparison.figures import exceeds
from clausegraph.rules.comparison.leftovers import loosens
from clausegraph.rules.comparison.limits import can_answer
from clausegraph.rules.comparison.qualifiers import judge_qualifiers
from clausegraph.rules.comparison.stances import bounds_a_figure, judge_duty, judge_permission, judge_prohibition


def apply_wording(case: Case, sources: Sequence[Source]) -> None:
    spoken = [each for each in case.reading.statements if not each.is_bare]
    open_ones = [each for each in spoken if not case.is_judged(each) or _figures(case, each)]
    found = [matches(case, statement, sources) for statement in open_ones] if sources else []
    standing: dict[Source, float] = {}
    for match in (match for each in found for match in each):
        own = relevance(case, match) - match.source.handicap
        standing[match.source] = max(own, standing.get(match.source, own))
    for statement, candidates in zip(open_ones, found, strict=False):
        study = Study(case, statement, candidates, standing)
        if kept := [match for match in candidates if study.strength(match)]:
            _judge(Study(case, statement, kept, standing))
        elif candidates and not case.is_judged(statement):
            _judge_remote(study)


def _judge_remote(study: Study) -> None:
    """Too few words are shared to go on, unless the statement also has the very shape of a departure."""
    case, statement, best = study.case, study.statement, study.found[0]
    if (
        study.standing[best.source] < REMOTE
        or case.opens_list(statement)
        or not (best.same_act or best.coverage >= 0.5)
    ):
        return
    theirs = best.provision.statement
    lacks = any(weight(each.phrase.terms & set(theirs.actions)) for each in statement.qualified("absence"))
    imposes = (
        statement.modality == "must" and theirs.modality == "need_not" and statement.actions[:1] == theirs.actions[:1]
    )
    breaks = any(
        can_answer(ours, statement, limit, theirs) and ours.dimension == "time" and exceeds(ours, limit, theirs)
        for ours in statement.quantities
        for limit in best.provision.quantities
    )
    if lacks or imposes or (best.same_act and best.coverage >= 0.5 and (breaks or _opposes(case, statement, best))):
        message = f"This may depart from {best.provision.citation}, if that governs it."
        case.doubt(Pair(statement, best.provision, sure=False), "open.match", message)


def _figures(case: Case, statement: Statement) -> list[Quantity]:
    return [figure for figure in statement.quantities if figure.start not in case.compared and not figure.describes]


def _judge(study: Study) -> None:
    case, statement = study.case, study.statement
    by_pack = case.is_judged(statement)
    restated = next((match for match in study.found[:3] if _restates(statement, match)), None)
    among = [restated] if restated else study.found
    limits = [match for figure in _figures(case, statement) if (match := place_figure(study, figure, among, by_pack))]
    if restated:
        case.rely(Pair(statement, restated.provision, sure=True))
    elif not by_pack:
        _stance(study, limits[0] if limits else None)
        for figure in _figures(case, statement):
            judge_unplaced(study, figure)


def _restates(statement: Statement, match: Match) -> bool:
    """Whether it repeats the provision all but word for word."""
    theirs = match.provision.statement
    kinds = sorted(qualifier.kind for qualifier in statement.qualifiers)
    if statement.modality != theirs.modality or kinds != sorted(qualifier.kind for qualifier in theirs.qualifiers):
        return False
    different = weight(statement.whole.terms ^ theirs.whole.terms)
    return len(statement.whole.terms) > 3 and different <= 0.1 * match.provision.size


def _stance(study: Study, limit: Match | None) -> None:
    case, statement = study.case, study.statement
    best = limit or study.found[0]
    rivals = [match for match in study.found if match.score >= RIVAL * best.score]
    agreeing = next((match for match in rivals if _agrees(statement, match)), None)
    opposed = next((match for match in rivals if _opposes(case, statement, match)), None)
    contested = bool(agreeing and set(agreeing.provision.statement.actions[:2]) & set(statement.actions))
    if opposed and not (
        agreeing and contested and statement.modality != "may" and agreeing.score > opposed.score * 1.1
    ):
        judge = judge_prohibition if opposed.provision.statement.modality == "must_not" else judge_duty
        judge(case, Pair(statement, opposed.provision, study.strength(opposed) == Strength.SURE and not contested))
        return
    match = limit or agreeing or best
    remark = statement.modality == "states" and not (limit or loosens(statement) or match.source.cited)
    if remark and match.source.handicap and not case.setting.is_list:
        return  # "The subaward amount is $400,000" uses the part's words, and neither keeps nor breaks anything
    pair = Pair(statement, match.provision, study.strength(match) == Strength.SURE)
    doubt = doubt_about(study, match, agrees=_agrees(statement, match), limited=limit is not None)
    if doubt and study.strength(match) == Strength.FAINT and not limit:
        if match.score >= 1.4 and (loosens(statement) or (statement.quantities and not match.source.handicap)):
            case.doubt(pair, "open.match", f"This may depart from {match.provision.citation}, if that governs it.")
        return
    (judge_permission if statement.modality in ("may", "need_not") else judge_qualifiers)(case, pair)
    if doubt and not case.opens_list(statement):
        case.doubt(Pair(statement, doubt.provision, sure=False), doubt.code, doubt.message)


def _agrees(statement: Statement, match: Match) -> bool:
    ours, theirs = statement.modality, match.provision.statement.modality
    if ours == "may":
        grants = theirs == "must" and signal("grants").within(match.provision.statement.core.terms)
        return theirs in ("may", "need_not") or grants
    return ours == theirs or (ours in ("must", "states") and theirs in ("must", "may", "states"))


def _opposes(case: Case, statement: Statement, match: Match) -> bool:
    provision = match.provision.statement
    ours, theirs = statement.modality, provision.modality
    if theirs not in ("must", "must_not") or _agrees(statement, match):
        return False
    if bounds_a_figure(statement) or bounds_a_figure(provision):
        return False
    if ours == "need_not":
        shared = statement.core.terms & provision.core.terms - case.neutral
        return (
            theirs == "must" and (match.same_act or match.coverage >= 0.5) and (len(shared) > 1 or bool(rare(shared)))
        )
    verbs = set(statement.actions) & set(provision.actions)
    if theirs == "must_not" and not provision.actions:  # "The costs of X are unallowable"
        return ours != "states" and weight(provision.subject.terms & statement.core.terms - case.neutral) >= 0.9
    if theirs == "must_not" and match.provision.listed:  # "may not do so for any of these purposes:"
        return bool(verbs) and bool(rare(statement.core.terms & match.provision.listed - provision.whole.terms))
    if theirs == "must_not":
        return bool(verbs) or (ours == "may" and not statement.opening.terms.isdisjoint(provision.actions))
    if ours == "must_not" and signal("harms").within(frozenset(verbs)):
        return False
    # "shall not issue a key without checking" keeps a duty to check.
    conditional = ours == "must_not" and bool(statement.qualified("absence", "exception", "restriction"))
    leading = statement.actions[:1] == provision.actions[:1]
    return ours in ("may", "must_not") and bool(verbs) and (leading or not conditional)
