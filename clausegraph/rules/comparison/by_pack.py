"""Pairs statements with provisions by a pack's rules."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, derived
from clausegraph.domain.citation import Citation
from clausegraph.domain.result import Finding
from clausegraph.language.lexicon import lexicon
from clausegraph.language.quantities import compare
from clausegraph.language.reader import read
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.wording import all_within, any_of, marks
from clausegraph.rules.comparison.anchors import anchor
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.figures import judge_figure
from clausegraph.rules.comparison.limits import comparable, is_threshold, of_one_kind
from clausegraph.rules.comparison.provisions import Provision, Provisions, provisions
from clausegraph.rules.comparison.qualifiers import judge_qualifiers, stray_alternative
from clausegraph.rules.comparison.stances import excuse, judge_duty, judge_permission, judge_prohibition
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.rulebook import Duty, Forbidden, Limit, Preference, Rule, Topic

T = TypeVar("T", bound=Topic)

_PURPOSES = re.compile(r",|\band\b|\bor\b", re.IGNORECASE)


def active_packs(case: Case, packs: Mapping[str, Pack]) -> list[Pack]:
    """Those that apply to the contract, or whose part is in scope or cited."""
    parts = _parts(case)
    return [
        pack
        for pack in packs.values()
        if pack.name in case.setting.packs or any(parse_citation(part).part_name in parts for part in parts_of(pack))
    ]


def parts_of(pack: Pack) -> frozenset[str]:
    def collect() -> frozenset[str]:
        return frozenset(parse_citation(cited).part_name for cited in (*pack.parts, *(r.citation for r in pack.rules)))

    return derived(("pack parts", pack.name, pack.version), collect)


def _parts(case: Case) -> set[str]:
    cited = {mention.citation.part_name for mention in case.clause.citations}
    return cited | {parse_citation(scope).part_name for scope in case.setting.scope}


def in_field(case: Case, pack: Pack) -> bool:
    """Whether the clause itself shows that it is the pack's business."""
    cites = any(mention.citation.part_name in parts_of(pack) for mention in case.clause.citations)
    return cites or pack.subject is None or any_of(pack.subject).within(case.marks)


def matching_rules(case: Case, pack: Pack) -> Iterator[tuple[Rule, bool]]:
    """The rules whose words are in the clause, each with whether it is sure to apply."""
    sure = in_field(case, pack)
    assumed = pack.whole_contract and pack.name in case.setting.packs and not case.setting.is_list
    for rule in (*pack.limits, *pack.permitted, *pack.forbidden, *pack.duties):
        if (sure or rule.standalone or (assumed and isinstance(rule, Limit))) and _in_clause(case, rule):
            if pack.name in case.setting.packs or _in_scope(case, parse_citation(rule.citation)):
                yield rule, sure or rule.standalone


def _in_scope(case: Case, cited: Citation) -> bool:
    scope = [*map(parse_citation, case.setting.scope), *(mention.citation for mention in case.clause.citations)]
    return any(each.part_name == cited.part_name and each.section in (None, cited.section) for each in scope)


def _in_clause(case: Case, topic: Topic) -> bool:
    if not (
        all_within(topic.says, case.marks)
        and all_within(topic.about, case.affirmed if isinstance(topic, Limit) else case.marks)
    ):
        return False
    return not (topic.not_about and any_of(topic.not_about).within(case.affirmed))


def _statements(case: Case, topic: Topic) -> Iterator[Statement]:
    for statement in case.reading.statements:
        found = marks(statement.whole, statement.subject, statement.core)
        if all_within(topic.says, found) and not (topic.not_says and any_of(topic.not_says).within(found)):
            yield statement


def apply_pack(case: Case, pack: Pack) -> None:
    permitted: set[int] = set()
    for rule, sure in matching_rules(case, pack):
        for statement in _statements(case, rule):
            anchored = anchor(rule, case.library)
            if anchored is None:
                _abstain(case, pack, rule, statement)
                continue
            pair = Pair(statement, anchored[0], sure, True, rule.allows, rule.conditions)
            if isinstance(rule, Limit) and anchored[1]:
                _limit(case, pair, rule, anchored[1])
            elif isinstance(rule, Forbidden):
                if not (rule.unsure and statement.whole.start in case.judged):
                    _forbidden(case, pair, rule)
            elif isinstance(rule, Duty):
                if statement.whole.start not in permitted:
                    _duty(case, pair, rule)
            elif statement.modality != "must_not" and statement.whole.start not in permitted:
                permitted.add(statement.whole.start)
                _permitted(case, pair, rule)
    for preference in pack.preferences:
        if _in_clause(case, preference):
            case.findings += _preferred(case, pack, preference)


def _abstain(case: Case, pack: Pack, rule: Rule, statement: Statement) -> None:
    if isinstance(rule, Limit) and not statement.quantities:
        return
    absence = case.library.lookup(rule.citation).absence
    why = (
        f"its text is not at hand ({absence.detail})"
        if absence
        else f"{quoted(rule.anchor[0])} is not in the text in force"
    )
    message = f"The {pack.name} rule “{rule.title}” could not be applied under {rule.citation}: {why}."
    finding = Finding(
        code="rule.abstained", message=message, kind="doubt", citation=rule.citation, clause_words=statement.whole.text
    )
    if not any(each.message == message for each in case.findings):
        case.findings.append(finding)


def _nearest(figures: list[Quantity], topic: Topic) -> list[Quantity]:
    """Of several figures, those that stand nearest the rule's words."""
    nearness = [sum(any_of(group).within(figure.near) for group in topic.says) for figure in figures]
    return [figure for figure, near in zip(figures, nearness, strict=True) if near == max(nearness)]


def _limit(case: Case, pair: Pair, rule: Limit, limit: Quantity) -> None:
    statement, threshold = pair.statement, is_threshold(limit, pair.provision.statement)
    figures = [each for each in statement.quantities if of_one_kind(each, statement, limit, pair.provision.statement)]
    if threshold:  # "this $640,000 contract" states a value, and draws no line
        named = "threshold" in statement.whole.terms or "mean" in statement.whole.terms
        figures = [figure for figure in figures if figure.comparator != "exactly" or figure.attributed or named]
    if rule.each:
        figures = [figure for figure in figures if any_of(rule.each).within(figure.near)]
    figures = [figure for figure in _nearest(figures, rule) if figure.start not in case.compared]
    for figure in figures:
        judge_figure(case, pair, figure, limit, rule)
    if figures:
        case.pending.append((pair, rule))


def finish_limits(case: Case) -> None:
    """Once every figure has been compared, judge what else the statements that hold them say."""
    for pair, rule in case.pending:
        statement, required = pair.statement, pair.provision.statement.modality == "must"
        if (
            required
            and statement.modality == "may"
            and any_of(rule.says[0]).singles & set(statement.actions) - _ENDINGS
        ):
            judge_duty(case, pair)
        elif statement.modality == "may":
            judge_permission(case, pair)
        elif statement.modality != "need_not":
            judge_qualifiers(case, pair)


_ENDINGS = frozenset({"destroy"})


def _duty(case: Case, pair: Pair, rule: Duty) -> None:
    statement, act, cited = pair.statement, any_of(rule.says[0]), pair.provision.citation
    absences = [each for each in statement.qualified("absence") if act.within(marks(each.phrase))]
    if rule.defeated_by and statement.modality != "must_not" and any_of(rule.defeated_by).within(_asserted(statement)):
        if excuse(case, pair) != "allowed":
            case.fault(pair, "duty.waived", f"The clause's terms defeat what {cited} requires: {rule.title.lower()}.")
    elif rule.undone_by and any_of(rule.undone_by).within(frozenset(statement.actions)):
        if statement.modality == "must_not":
            judge_qualifiers(case, pair)
        elif (
            statement.qualified("override")
            or statement.modality == "may"
            and not statement.qualified("exception", "restriction", "condition")
        ):
            case.fault(pair, "duty.waived", f"The clause's terms defeat what {cited} requires: {rule.title.lower()}.")
    elif absences and statement.modality != "must_not" and not act.within(marks(statement.core)):
        judge_duty(
            case,
            replace(
                pair,
                statement=replace(
                    statement,
                    modality="need_not",
                    qualifiers=tuple(q for q in statement.qualifiers if q not in absences),
                ),
            ),
        )
    elif not act.within(marks(statement.core, statement.subject)):
        return
    elif statement.modality == "may" and rule.right:
        judge_qualifiers(case, pair)
    elif statement.modality in ("may", "must_not") and not _acts(statement, rule):
        if (
            statement.modality == "must_not"
            and any_of(rule.says[0]).within(marks(statement.opening))
            and not case.is_judged(statement)
        ):
            case.doubt(pair, "open.act", f"This may rule out something that {cited} requires: {rule.title.lower()}.")
    elif statement.modality == "must" and statement.proviso and not _central(statement, rule):
        case.pairs.append(pair)
    elif statement.modality != "states" or statement.qualified("exception", "restriction", "limiter", "discretion"):
        judge_duty(case, replace(pair, sure=pair.sure and _central(statement, rule)))
    else:
        case.pairs.append(pair)


def _in_passing(statement: Statement, rule: Rule) -> bool:
    """Whether the rule's verb only describes something: "return the data that it holds"."""
    act = any_of(rule.says[0])
    verbs = act.singles & statement.whole.terms
    only_verbs = bool(verbs) and verbs <= lexicon().actions and not act.within(marks(statement.whole) - verbs)
    return (
        only_verbs
        and bool(statement.actions)
        and not statement.passive
        and verbs.isdisjoint(statement.actions)
        and len(rule.says) > 1
        and "pay" not in verbs
    )


def _central(statement: Statement, rule: Rule) -> bool:
    """Whether the rule's subject is what the statement is about."""
    return any_of(rule.says[0]).within(marks(statement.opening, statement.subject) | set(statement.actions))


def _acts(statement: Statement, rule: Rule) -> bool:
    """Whether the rule's act is what the statement does, not something that it mentions in passing."""
    act = any_of(rule.says[0])
    opening = frozenset(statement.actions) | {
        pair for pair in statement.object.pairs if pair.split("+")[0] in statement.actions
    }
    return (
        act.within(opening)
        or (
            statement.passive
            and statement.modality == "must_not"
            and act.within(marks(statement.subject))
            and len(statement.object.terms) < 6
        )
        or bool(statement.qualified("discretion"))
    )


def _asserted(statement: Statement) -> frozenset[str]:
    """What a statement affirms, leaving out what it excepts or does without."""
    denied = marks(*(qualifier.phrase for qualifier in statement.qualified("absence", "exception")))
    return marks(statement.whole) - denied | marks(statement.core, statement.subject)


def _forbidden(case: Case, pair: Pair, rule: Forbidden) -> None:
    statement = pair.statement
    if statement.modality == "must_not":
        if any_of(rule.says[0]).within(marks(statement.core, statement.subject)):
            judge_prohibition(case, replace(pair, sure=pair.sure and not rule.unsure and _central(statement, rule)))
    elif not all_within(rule.says, _asserted(statement)):
        case.pairs.append(pair)
    elif statement.modality in ("must", "states") and _in_passing(statement, rule):
        return
    elif rule.unsure or (statement.modality == "states" and not statement.quantities):
        doubtful = statement.modality == "may" and _central(statement, rule) if rule.unsure else True
        if doubtful and not case.opens_list(statement) and excuse(case, pair) != "allowed":
            message = f"Whether {pair.provision.citation} allows this needs a reader: {rule.title.lower()}."
            case.doubt(pair, "open.act", message)
        case.rely(pair)
    elif statement.modality == "need_not":
        if any_of(rule.says[0]).within(marks(statement.core) - marks(statement.object)):  # "waives the right"
            judge_prohibition(case, pair)
    else:
        judge_prohibition(
            case,
            replace(pair, sure=pair.sure and any_of(rule.says[0]).within(marks(statement.core, statement.subject))),
        )


def _permitted(case: Case, pair: Pair, rule: Rule) -> None:
    judge_permission(case, pair)
    pair = replace(pair, allows=(*rule.allows, *rule.says))
    if pair.statement.modality in ("may", "need_not") and (
        stray := stray_alternative(case, pair, pair.statement.object, _PURPOSES)
    ):
        case.doubt(pair, "open.permission", f"{quoted(stray)} may go beyond what {pair.provision.citation} allows.")


def _preferred(case: Case, pack: Pack, preference: Preference) -> Iterator[Finding]:
    bounds = [(text, way) for text, way in ((preference.at_most, 1), (preference.at_least, -1)) if text]
    limits = [(read(text).statements[0].quantities[0], way) for text, way in bounds]
    for statement in _statements(case, preference):
        beyond = any(
            way in compare(figure, limit)
            for limit, way in limits
            for figure in _nearest([each for each in statement.quantities if comparable(each, limit)], preference)
        )
        if beyond or (not limits and statement.modality != "must_not"):
            message = f"House preference ({pack.name}), not a legal requirement: {preference.advice}"
            yield Finding(
                code="house.preference", message=message, kind="preference", clause_words=statement.whole.text
            )
            return
