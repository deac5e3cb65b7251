"""Pairs statements with provisions by a pack's rules."""

from collections.abc import Iterator, Sequence

from clausegraph.domain.result import Finding
from clausegraph.language.quantities import compare
from clausegraph.language.reader import read
from clausegraph.language.statements import Statement
from clausegraph.language.wording import all_within, marks
from clausegraph.rules.comparison.anchors import anchor
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.limits import comparable
from clausegraph.rules.comparison.pack_acts import apply_duty, apply_forbidden, apply_permitted, judge_same_object
from clausegraph.rules.comparison.pack_limits import apply_limit, judge_around_limit, judge_same_clock
from clausegraph.rules.comparison.topics import matching_rules, nearest, on_topic, statements_on
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.rulebook import Duty, Forbidden, Limit, Preference, Rule


def apply_packs(case: Case, packs: Sequence[Pack]) -> None:
    limited: list[Pair] = []
    permitted: set[int] = set()
    for pack in packs:
        for rule, pair in _pairs(case, pack):
            statement, start = pair.statement, pair.statement.whole.start
            if isinstance(rule, Limit):
                limited += [pair] if apply_limit(case, pair, rule) else []
            elif isinstance(rule, Forbidden):
                apply_forbidden(case, pair, rule)
            elif start in permitted:
                continue
            elif isinstance(rule, Duty):
                apply_duty(case, pair, rule)
            elif statement.modality != "must_not" and not _waives_something_else(statement, rule):
                permitted.add(start)
                apply_permitted(case, pair, rule)
        judge_same_clock(case, pack)
        judge_same_object(case, pack)
        case.findings += [finding for each in pack.preferences for finding in _preferred(case, pack, each)]
    # Only now is it known which exceptions do no more than carry a figure that conforms.
    for pair in limited:
        judge_around_limit(case, pair)


def _waives_something_else(statement: Statement, rule: Rule) -> bool:
    """A permitted act that is only mentioned on the way must not clear the waiver around it."""
    return statement.modality == "need_not" and not all_within(rule.says[:1], marks(statement.core, statement.subject))


def _pairs(case: Case, pack: Pack) -> Iterator[tuple[Rule, Pair]]:
    for rule, sure in matching_rules(case, pack):
        for statement in statements_on(case, rule):
            if anchored := anchor(rule, case.library):
                yield rule, Pair(statement, anchored.provision, sure, True, rule.allows, rule.conditions)
            elif statement.quantities or not isinstance(rule, Limit):
                case.findings.append(_abstention(case, pack, rule, statement))
                break


def _abstention(case: Case, pack: Pack, rule: Rule, statement: Statement) -> Finding:
    absence = case.library.lookup(rule.citation).absence
    why = "its text is not at hand" if absence else f"{quoted(rule.anchor[0])} is not in the text in force"
    return Finding(
        code="rule.abstained",
        message=f"The {pack.name} rule “{rule.title}” could not be applied under {rule.citation}: {why}.",
        kind="doubt",
        citation=rule.citation,
        clause_words=statement.whole.text,
    )


def _preferred(case: Case, pack: Pack, preference: Preference) -> Iterator[Finding]:
    if all_within(preference.says, case.marks) and on_topic(case, preference):
        against = next((each for each in statements_on(case, preference) if _goes_against(each, preference)), None)
        if against:
            message = f"House preference ({pack.name}), not a legal requirement: {preference.advice}"
            yield Finding(code="house.preference", message=message, kind="preference", clause_words=against.whole.text)


def _goes_against(statement: Statement, preference: Preference) -> bool:
    if not (preference.at_most or preference.at_least):
        return statement.modality != "must_not"
    for text, way in ((preference.at_most, 1), (preference.at_least, -1)):
        if text:
            wanted = read(text).statements[0].quantities[0]
            figures = nearest([each for each in statement.quantities if comparable(each, wanted)], preference)
            if any(way in compare(figure, wanted) for figure in figures):
                return True
    return False
