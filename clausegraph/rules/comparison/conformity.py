"""Whether wording alone proves that a statement conforms. Finding no conflict is not proof."""

from collections.abc import Iterator
from typing import NamedTuple

from clausegraph.language.weights import weight
from clausegraph.language.wording import marks, signal
from clausegraph.rules.comparison.alignment import RIVAL, Match, Study
from clausegraph.rules.comparison.case import quoted
from clausegraph.rules.comparison.provisions import Provision


class Doubt(NamedTuple):
    provision: Provision
    code: str
    message: str


def doubt_about(study: Study, match: Match, agrees: bool, limited: bool) -> Doubt | None:
    """For a statement that no provision plainly opposes. `limited` if a figure of it was compared with the match's."""
    modality = study.statement.modality
    if limited:
        return None
    checks = _permission if modality in ("may", "need_not") else _prohibition if modality == "must_not" else _duty
    return next(checks(study, match, agrees), None)


def _restated(study: Study, match: Match, share: float) -> bool:
    """Whether the section's likeliest provisions account for the statement's words."""
    akin = [each.provision for each in study.found if each.source is match.source]
    known = frozenset[str]().union(*(each.terms | each.context | each.listed for each in akin))
    said = study.statement.core.terms
    said -= study.case.neutral - known
    return weight(said & known) >= share * weight(said)


def _unproven(match: Match) -> Doubt:
    cited = match.provision.citation
    return Doubt(match.provision, "open.wording", f"This bears on {cited}, in words too unlike its own to be compared.")


def _duty(study: Study, match: Match, agrees: bool) -> Iterator[Doubt]:
    statement, theirs = study.statement, match.provision.statement
    if not statement.qualified("limiter") and (barred := _excluded(study)):
        yield Doubt(barred, "open.act", f"This may do what {barred.citation} rules out.")
    complies = signal("complies").within(marks(statement.core)) and statement.cites
    same = (
        match.same_act
        or not theirs.actions
        or not statement.actions
        or signal("light").within(frozenset(theirs.actions[:1]))
    )
    share = 0.75 if statement.modality == "states" or not same else 0.5
    verbs = frozenset(statement.actions[:1]) - study.case.section_of(match.provision).terms
    # With no citation to vouch for the subject, a fragment such as a list item or a definition proves nothing.
    agrees &= bool(match.source.cited) or (theirs.modality != "states" and same) or statement.modality == "states"
    aside = statement.modality == "must" and not statement.proviso and any(each.by_pack for each in study.case.pairs)
    if not (complies or aside or (agrees and _restated(study, match, share))) or signal("harms").within(verbs):
        yield _unproven(match)
    elif statement.modality == "states" and statement.qualified("absence", "limiter") and not complies:
        yield Doubt(match.provision, "open.statement", f"This may qualify what {match.provision.citation} requires.")


def _permission(study: Study, match: Match, agrees: bool) -> Iterator[Doubt]:
    statement, provision = study.statement, match.provision
    blank = "___" in provision.quote
    if not (agrees and match.same_act and _restated(study, match, 0.4 if blank else 0.7)):
        yield Doubt(provision, "open.permission", f"Whether {provision.citation} allows this needs a reader.")
    for qualifier in provision.qualifiers:
        terms = qualifier.phrase.terms - provision.statement.subject.terms - signal("light").singles
        binding = qualifier.kind in ("condition", "restriction", "exception", "limiter") and weight(terms) >= 0.5
        if binding and weight(terms & study.case.terms) < 0.4 * weight(terms):
            message = f"{provision.citation} allows this only {quoted(qualifier.phrase)}, which the clause leaves out."
            yield Doubt(provision, "open.permission", message)
    if provision.quantities and not statement.quantities:
        message = f"{provision.citation} allows this only within a limit that the clause leaves out"
        yield Doubt(provision, "open.permission", f"{message}: {quoted(provision.quantities[0])}.")


def _prohibition(study: Study, match: Match, agrees: bool) -> Iterator[Doubt]:
    """Forbidding more is fine, unless what is forbidden is a duty or a right."""
    statement = study.statement
    verbs = set(statement.actions[:2]) - signal("light").singles
    conditional = bool(statement.qualified("absence", "exception", "restriction"))
    for rival in study.found[:3]:
        theirs, cited = rival.provision.statement, rival.provision.citation
        if rival.score < RIVAL * study.found[0].score or (
            theirs.modality == "must_not" and verbs & set(theirs.actions)
        ):
            break
        protects = theirs.modality == "must_not" and signal("restrains").within(theirs.core.terms)
        protects = protects and not signal("restrains").within(statement.core.terms)
        if verbs & theirs.object.terms and (protects or (theirs.modality in ("must", "may") and not conditional)):
            yield Doubt(rival.provision, "open.act", f"This may rule out something that {cited} requires or protects.")
    harmful = signal("harms").within(frozenset(statement.actions))
    if not ((agrees and match.same_act) or harmful or (conditional and _restated(study, match, 0.5))):
        yield _unproven(match)


def _excluded(study: Study) -> Provision | None:
    """A nearby provision whose "without ..." or prohibition names what the statement does."""
    statement, best = study.statement, study.found[0]
    said = statement.core.terms - study.case.neutral
    for match in study.found[:5]:
        theirs = match.provision.statement
        if match.score < 0.6 * best.score or match.source is not best.source:
            continue
        without = frozenset[str]().union(*(each.phrase.terms for each in theirs.qualified("absence")))
        if theirs.modality == "must" and said & without - theirs.core.terms - {"delay"}:
            return match.provision
        if theirs.modality == "must_not" and statement.quantities and "time+limit" in theirs.whole.pairs:
            return match.provision
        outright = theirs.modality == "must_not" and not (theirs.quantities or theirs.qualified("exception", "absence"))
        own = frozenset() if best is match else best.provision.terms
        if outright and not match.provision.listed and weight(said & theirs.object.terms - own) >= 1:
            return match.provision
    return None
