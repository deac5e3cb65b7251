"""A pack's duties, and its forbidden and permitted acts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from clausegraph.language.lexicon import lexicon, terms
from clausegraph.language.statements import Statement
from clausegraph.language.weights import rare
from clausegraph.language.wording import all_within, any_of, marks, signal
from clausegraph.rules.comparison.anchors import anchor
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.leeway import stray_purpose
from clausegraph.rules.comparison.qualifiers import judge_qualifiers
from clausegraph.rules.comparison.stances import excuse, judge_duty, judge_permission, judge_prohibition
from clausegraph.rules.comparison.topics import in_field, in_scope, is_central, mentions, on_topic, rare_words
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.rulebook import Duty, Forbidden, Rule

_CONFINES = re.compile(r"\b(?:\w+ed|\w+ing|held|kept)\s+(?:in|on|at|during|inside|within)\s+((?:\S+\s*){1,4})")
_CONSENT = "agree, approve, concur"


def apply_duty(case: Case, pair: Pair, rule: Duty) -> None:
    statement, act = pair.statement, rule.says[0]
    absences = [each for each in statement.qualified("absence") if mentions(act, marks(each.phrase))]
    stated = mentions(act, marks(statement.core, statement.subject))
    if _defeats(case, pair, rule):
        message = f"The clause's terms defeat what {pair.provision.citation} requires: {_plainly(rule)}."
        case.fault(pair, "duty.waived", message)
    elif mentions(rule.undone_by, frozenset(statement.actions)):
        if statement.modality == "must_not":
            judge_qualifiers(case, pair)
    elif absences and not stated and statement.modality != "must_not":  # "stored with no encryption"
        others = tuple(each for each in statement.qualifiers if each not in absences)
        judge_duty(case, replace(pair, statement=replace(statement, modality="need_not", qualifiers=others)))
    elif stated:
        _judge_stated(case, pair, rule)


def _defeats(case: Case, pair: Pair, rule: Duty) -> bool:
    statement = pair.statement
    if statement.modality == "must_not":
        return False
    if mentions(rule.defeated_by, _asserted(statement)):
        return excuse(case, pair) != "allowed"
    freely = statement.modality == "may" and not statement.qualified("exception", "restriction", "condition")
    return mentions(rule.undone_by, frozenset(statement.actions)) and (freely or bool(statement.qualified("override")))


def _judge_stated(case: Case, pair: Pair, rule: Duty) -> None:
    statement, central = pair.statement, is_central(pair.statement, rule)
    if rule.right and statement.modality == "must" and _hinders(statement):
        case.fault(
            pair, "duty.refused", f"The clause hinders what {pair.provision.citation} protects: {_plainly(rule)}."
        )
    elif statement.modality == "may" and rule.right:
        judge_qualifiers(case, pair)
        if any(
            mentions(_CONSENT, marks(each.phrase))
            for each in statement.qualified("restriction", "exception", "condition")
        ):
            message = f"The right that {pair.provision.citation} requires may depend on someone's consent."
            case.doubt(pair, "open.condition", message)
    elif statement.modality in ("may", "must_not") and not _does(statement, rule):
        opens_with_it = statement.modality == "must_not" and mentions(rule.says[0], marks(statement.opening))
        if opens_with_it and not case.is_judged(statement):
            message = f"This may rule out something that {pair.provision.citation} requires: {_plainly(rule)}."
            case.doubt(pair, "open.act", message)
    elif _proves_nothing(statement, central):
        case.notice(pair)
    else:
        judge_duty(case, replace(pair, sure=pair.sure and central))
        if central and statement.modality == "must" and _has_residue(case, pair, rule):
            message = (
                f"The clause adds words that may confine what {pair.provision.citation} requires: {_plainly(rule)}."
            )
            case.doubt(pair, "open.condition", message)


def _has_residue(case: Case, pair: Pair, rule: Duty) -> bool:
    """Whether the duty's object is followed by a strange place or time: "safeguards for data in its warehouse"."""
    confined = _CONFINES.search(pair.statement.object.text)
    if confined is None:
        return False
    known = case.section_of(pair.provision).terms | case.neutral
    words = (*rule.says, *rule.about, *rule.allows, *rule.conditions)
    added = frozenset(terms(confined[1])).difference(known, *(any_of(group).singles for group in words))
    return bool(rare(added & pair.statement.core.terms))


def _proves_nothing(statement: Statement, central: bool) -> bool:
    if statement.modality == "states":
        return not statement.qualified("exception", "restriction", "limiter", "discretion")
    return statement.modality == "must" and statement.proviso and not central


def _hinders(statement: Statement) -> bool:
    """As in "shall have its staff sign a pledge that bars them from reporting"."""
    words = statement.object.text.split()
    return "from" in words and signal("restrains").within(statement.object.terms) and not statement.qualified("absence")


def _does(statement: Statement, rule: Rule) -> bool:
    """Whether the rule's act is the statement's very verb, or for "no notice shall be given" its subject."""
    verbs = frozenset(statement.actions)
    phrases = {each for each in statement.object.pairs if each.split("+")[0] in verbs}
    denied = statement.passive and statement.modality == "must_not" and len(statement.object.terms) < 6
    acts = verbs | phrases | (marks(statement.subject) if denied else frozenset())
    return mentions(rule.says[0], acts) or bool(statement.qualified("discretion"))


def apply_forbidden(case: Case, pair: Pair, rule: Forbidden) -> None:
    statement, act = pair.statement, rule.says[0]
    stated = mentions(act, marks(statement.core, statement.subject))
    if rule.unsure and case.is_judged(statement):
        return
    if statement.modality == "must_not":
        if stated:
            judge_qualifiers(case, replace(pair, sure=pair.sure and not rule.unsure and _does(statement, rule)))
    elif not all_within(rule.says, _asserted(statement)):  # "without any fee"
        if statement.modality == "may":
            case.notice(pair)
        else:
            _judge_done_without(case, pair, rule)
    elif statement.modality in ("must", "states") and _in_passing(statement, rule):
        return
    elif rule.unsure or (statement.modality == "states" and not statement.quantities):
        _judge_unclear(case, pair, rule)
    elif statement.modality != "need_not" or mentions(act, marks(statement.core) - marks(statement.object)):
        plain = (
            statement.modality != "must" or len(rule.says) == 1 or _does(statement, rule) or is_central(statement, rule)
        )
        judge_prohibition(case, replace(pair, sure=pair.sure and stated and plain))


def _judge_done_without(case: Case, pair: Pair, rule: Forbidden) -> None:
    """The forbidden thing is only denied or excepted. That conforms, unless the denial has an exception of its own."""
    case.rely(pair)
    # In "shall deny care to anyone who will not sign", the "not" picks out people and denies nothing.
    if _does(pair.statement, rule) and any(each.marker == "not" for each in pair.statement.qualified("absence")):
        case.doubt(pair, "open.act", f"This may be what {pair.provision.citation} forbids: {_plainly(rule)}.")
    for each in pair.statement.qualified("exception", "restriction"):
        if not all_within(rule.says[:1], marks(each.phrase)) or pair.statement.qualified("absence"):
            message = f"{quoted(each.phrase)} may let in what {pair.provision.citation} forbids."
            case.doubt(pair, "open.exception", message)


def _judge_unclear(case: Case, pair: Pair, rule: Forbidden) -> None:
    statement = pair.statement
    doubtful = not rule.unsure or (statement.modality == "may" and _does(statement, rule))
    if doubtful and not case.opens_list(statement) and excuse(case, pair) != "allowed":
        case.doubt(pair, "open.act", f"This may be what {pair.provision.citation} forbids: {_plainly(rule)}.")
    elif doubtful:
        case.rely(pair)


def _in_passing(statement: Statement, rule: Rule) -> bool:
    """Whether the rule's verb only describes something: "return the data that it holds"."""
    verbs = any_of(rule.says[0]).singles & statement.whole.terms
    if not (verbs and verbs <= lexicon().actions - {"pay"}) or mentions(rule.says[0], marks(statement.whole) - verbs):
        return False
    return (
        len(rule.says) > 1 and bool(statement.actions) and not statement.passive and verbs.isdisjoint(statement.actions)
    )


def judge_same_object(case: Case, pack: Pack) -> None:
    """Leave to do something to a forbidden rule's telling object, with a verb that the rule lacks."""
    leave = [each for each in case.reading.statements if each.modality == "may" and not case.is_judged(each)]
    for rule in pack.forbidden if leave and in_field(case, pack) else ():
        objects = rule.says[1:]
        if (
            objects
            and rare_words(case, objects)
            and not _names_the_field(pack, objects)
            and not rule.unsure
            and on_topic(case, rule)
            and in_scope(case, pack, rule)
        ):
            for statement in leave:
                found = _asserted(statement)
                anchored = (
                    all_within(objects, found) and not mentions(rule.not_says, found) and anchor(rule, case.library)
                )
                if anchored:
                    message = f"This may be what {anchored.provision.citation} forbids: {_plainly(rule)}."
                    case.doubt(Pair(statement, anchored.provision, sure=False), "open.act", message)


def _names_the_field(pack: Pack, groups: Sequence[str]) -> bool:
    """Such words are in every clause of the pack's field, and so tell nothing."""
    return any(mentions(pack.subject, any_of(group).singles) for group in groups)


def apply_permitted(case: Case, pair: Pair, rule: Rule) -> None:
    judge_permission(case, pair)
    if pair.statement.modality in ("may", "need_not"):
        stray = stray_purpose(case, replace(pair, allows=(*rule.allows, *rule.says)))
        if stray:
            case.doubt(pair, "open.permission", f"{quoted(stray)} may go beyond what {pair.provision.citation} allows.")


def _asserted(statement: Statement) -> frozenset[str]:
    """What a statement affirms, leaving out what it excepts or does without."""
    denied = marks(*(qualifier.phrase for qualifier in statement.qualified("absence", "exception")))
    return marks(statement.whole) - denied | marks(statement.core, statement.subject)


def _plainly(rule: Rule) -> str:
    return rule.title[0].lower() + rule.title[1:]
