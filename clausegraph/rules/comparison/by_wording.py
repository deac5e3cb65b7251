"""Pairs statements with provisions by their wording alone: the checks that hold for any part of the CFR."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from clausegraph.language.quantities import compare
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import weight
from clausegraph.language.wording import signal
from clausegraph.rules.comparison.alignment import Match, Source, matches, relevance
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.figures import exceeds, judge_figure
from clausegraph.rules.comparison.leftovers import loosens
from clausegraph.rules.comparison.limits import is_threshold, of_one_kind
from clausegraph.rules.comparison.qualifiers import judge_qualifiers
from clausegraph.rules.comparison.stances import bounds_a_figure, judge_duty, judge_permission, judge_prohibition

_RIVAL = 0.8  # a provision that scores this share of the best is as plausible as the best
_MAY_GOVERN, _GOVERNS = 0.0, 0.6  # on the scale of `relevance`
_PACK_SPEAKS_FIRST = 0.6  # in a pack's field every clause uses the part's words, so they show less


class Strength(IntEnum):
    NONE = 0
    FAINT = 1  # enough to pause what looks like a departure
    LIKELY = 2  # enough to clear what conforms
    SURE = 3  # enough to accuse


@dataclass(frozen=True, slots=True)
class _Study:
    """One statement, with the provisions that it may be about, best first."""

    case: Case
    statement: Statement
    found: Sequence[Match]
    standing: Mapping[Source, float]

    def strength(self, match: Match) -> Strength:
        standing = _GOVERNS if match.source.cited else self.standing[match.source]
        if standing < _GOVERNS:
            return Strength.FAINT if standing >= _MAY_GOVERN and match.score >= 1.5 else Strength.NONE
        if match.score >= 2.2 and (match.same_act or match.coverage >= 0.6):
            return Strength.SURE
        return Strength.LIKELY if match.score >= 1.5 else Strength.FAINT


def apply_wording(case: Case, sources: Sequence[Source]) -> None:
    spoken = [
        each for each in case.reading.statements if each.object.terms or each.quantities or each.modality != "may"
    ]
    open_ones = [each for each in spoken if not case.is_judged(each) or _figures(case, each)]
    found = [matches(case, statement, sources) for statement in open_ones] if sources else []
    standing: dict[Source, float] = {}
    for match in (match for each in found for match in each):
        own = relevance(case, match) - _PACK_SPEAKS_FIRST * match.source.packed
        standing[match.source] = max(own, standing.get(match.source, own))
    for statement, candidates in zip(open_ones, found, strict=False):
        study = _Study(case, statement, candidates, standing)
        if kept := [match for match in candidates if study.strength(match)]:
            _judge(_Study(case, statement, kept, standing))


def _figures(case: Case, statement: Statement) -> list[Quantity]:
    return [figure for figure in statement.quantities if figure.start not in case.compared and not figure.describes]


def _judge(study: _Study) -> None:
    case, statement = study.case, study.statement
    by_pack = case.is_judged(statement)
    restated = next((match for match in study.found[:3] if _restates(statement, match)), None)
    among = [restated] if restated else study.found
    limits = [match for figure in _figures(case, statement) if (match := _figure(study, figure, among, by_pack))]
    if restated:
        case.rely(Pair(statement, restated.provision, sure=True))
    elif not by_pack:
        _stance(study, limits)
        for figure in _figures(case, statement):
            _unplaced_figure(study, figure)


def _restates(statement: Statement, match: Match) -> bool:
    """Whether it repeats the provision all but word for word."""
    theirs = match.provision.statement
    kinds = sorted(qualifier.kind for qualifier in statement.qualifiers)
    if statement.modality != theirs.modality or kinds != sorted(qualifier.kind for qualifier in theirs.qualifiers):
        return False
    different = weight(statement.whole.terms ^ theirs.whole.terms)
    return len(statement.whole.terms) > 3 and different <= 0.1 * match.provision.size


def _figure(study: _Study, ours: Quantity, among: Sequence[Match], by_pack: bool) -> Match | None:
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
    best, match, theirs = options[0]
    lenient, strength = exceeds(ours, theirs, match.provision.statement), study.strength(match)
    close = match.score >= 0.7 * top or best >= top
    if by_pack and not (lenient and close and strength == Strength.SURE):
        return None
    if not lenient and not (close and (strength >= Strength.LIKELY or compare(ours, theirs) == {0})):
        return None
    pair = Pair(statement, match.provision, strength == Strength.SURE and close and not by_pack)
    margin = _RIVAL if lenient else 1.0 if compare(ours, theirs) == {0} else 0.9
    for score, other, limit in options[1:]:
        if score >= margin * best and exceeds(ours, limit, other.provision.statement) != lenient:
            case.compared[ours.start] = theirs, match.provision
            either = f"{quoted(theirs)} in {match.provision.citation} or {quoted(limit)} in {other.provision.citation}"
            case.doubt(pair, "open.match", f"The limit on {quoted(ours)} may be {either}.")
            return match
    judge_figure(case, pair, ours, theirs)
    return match


def _counterparts(statement: Statement, ours: Quantity, match: Match, theirs: Quantity) -> bool:
    if not of_one_kind(ours, statement, theirs, match.provision.statement) or theirs.describes:
        return False
    if ours.dimension == "count":
        return ours.counted == theirs.counted or ours.counted in theirs.near or theirs.counted in ours.near
    if ours.dimension != "time" and is_threshold(theirs, match.provision.statement):
        return ours.comparator != "exactly" or ours.attributed or "threshold" in statement.whole.terms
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


def _unplaced_figure(study: _Study, ours: Quantity) -> None:
    """A figure with no clear counterpart is the parties' own, unless it would break a limit on a like subject."""
    statement, case, best = study.statement, study.case, study.found[0]
    charged = ours.dimension in ("money", "percent") and ours.start > statement.object.start and not ours.conditional
    if "___" in best.provision.quote:  # a blank for the parties to fill in
        return
    if study.strength(best) == Strength.SURE and (charged or statement.modality == "may"):
        message = f"Nothing in {best.provision.citation} was found to measure {quoted(ours)} against."
        case.doubt(Pair(statement, best.provision, sure=False), "open.figure", message)
        return
    for match in study.found:
        akin = match.source is study.found[0].source or match.source.cited
        if not (akin and study.strength(study.found[0]) >= Strength.LIKELY):
            continue
        for theirs in match.provision.quantities:
            if _counterparts(statement, ours, match, theirs) and exceeds(ours, theirs, match.provision.statement):
                if match.same_act or match.score >= 0.4 * study.found[0].score:
                    message = f"{quoted(ours)} is looser than the {quoted(theirs)} of {match.provision.citation}"
                    case.doubt(Pair(statement, match.provision, False), "open.match", f"{message}, if that governs it.")
                    return


def _stance(study: _Study, limits: Sequence[Match]) -> None:
    case, statement = study.case, study.statement
    best = limits[0] if limits else study.found[0]
    rivals = [match for match in study.found if match.score >= _RIVAL * best.score]
    agreeing = next((match for match in rivals if _agrees(statement, match)), None)
    opposed = next((match for match in rivals if _opposes(case, statement, match)), None)
    if study.strength(best) == Strength.FAINT and not limits:
        pair = Pair(statement, best.provision, sure=False)
        if opposed or (loosens(statement) and best.score >= 1.5):
            case.doubt(pair, "open.match", f"This may depart from {best.provision.citation}, if that governs it.")
        elif best.source.cited or best.score >= 1.5:
            case.pairs.append(pair)
    elif opposed and not (agreeing and agreeing.same_act and agreeing.score > opposed.score * 1.1):
        sure = study.strength(opposed) == Strength.SURE and not (agreeing and agreeing.same_act)
        judge = judge_prohibition if opposed.provision.statement.modality == "must_not" else judge_duty
        judge(case, Pair(statement, opposed.provision, sure))
    elif statement.proviso and not limits and best.coverage < 0.6:
        case.pairs.append(Pair(statement, best.provision, sure=False))
    else:
        match = best if limits else agreeing or best
        _agreeing(study, Pair(statement, match.provision, study.strength(match) == Strength.SURE), match, bool(limits))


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
    if bounds_a_figure(case, statement) or bounds_a_figure(case, provision):
        return False
    if ours == "need_not":
        return theirs == "must" and (match.same_act or match.coverage >= 0.5)
    verbs = set(statement.actions) & set(provision.actions)
    if theirs == "must_not":
        return bool(verbs) or (ours == "may" and match.same_act)
    # "shall not issue a key without checking" keeps a duty to check.
    conditional = ours == "must_not" and bool(statement.qualified("absence", "exception", "restriction"))
    leading = statement.actions[:1] == provision.actions[:1]
    return ours in ("may", "must_not") and bool(verbs) and (leading or not conditional)


def _agreeing(study: _Study, pair: Pair, match: Match, limited: bool) -> None:
    """No provision plainly opposes the statement. It is cleared only if nothing in it could be a departure."""
    case, statement, cited = study.case, pair.statement, pair.provision.citation
    if statement.modality in ("may", "need_not"):
        judge_permission(case, pair)
        blank = "___" in match.provision.quote
        if not limited and not (_agrees(statement, match) and match.coverage >= (0.4 if blank else 0.6)):
            case.doubt(pair, "open.permission", f"Whether {cited} allows this needs a reader.")
        return
    judge_qualifiers(case, pair)
    if statement.modality == "states" and loosens(statement) and not limited:
        case.doubt(pair, "open.statement", f"This may qualify what {cited} requires.")
    elif statement.modality == "must_not":
        if not limited and (denied := _denied(study)):
            message = f"This may rule out something that {denied.provision.citation} requires or protects."
            case.doubt(Pair(statement, denied.provision, sure=False), "open.act", message)
    elif not statement.qualified("limiter") and (barred := _excluded(study)):
        message = f"This may do what {barred.provision.citation} rules out."
        case.doubt(Pair(statement, barred.provision, sure=False), "open.act", message)


def _denied(study: _Study) -> Match | None:
    """A provision that wants done, or forbids hindering, what a prohibition forbids."""
    statement, best = study.statement, study.found[0]
    verbs = set(statement.actions[:2]) - signal("light").singles
    for match in study.found[:3]:
        theirs = match.provision.statement
        if match.score < _RIVAL * best.score or (theirs.modality == "must_not" and verbs & set(theirs.actions)):
            return None
        protects = theirs.modality == "must_not" and signal("restrains").within(theirs.core.terms)
        wants = theirs.modality in ("must", "may") and not statement.qualified("absence", "exception", "restriction")
        hinders = signal("restrains").within(statement.core.terms)
        if verbs & theirs.object.terms and (wants or (protects and not hinders)):
            return match
    return None


def _excluded(study: _Study) -> Match | None:
    """A nearby provision whose "without ..." or prohibition names what the statement does."""
    statement, best = study.statement, study.found[0]
    said = statement.core.terms - study.case.neutral
    for match in study.found[:5]:
        theirs = match.provision.statement
        if match.score < 0.6 * best.score or match.source is not best.source:
            continue
        without = frozenset[str]().union(*(each.phrase.terms for each in theirs.qualified("absence")))
        if theirs.modality == "must" and said & without - theirs.core.terms - {"delay"}:
            return match
        forbids = (
            theirs.modality == "must_not" and not theirs.quantities and not theirs.qualified("exception", "absence")
        )
        if (
            forbids
            and weight(said & theirs.object.terms - (frozenset() if best is match else best.provision.terms)) >= 1
        ):
            return match
    return None
