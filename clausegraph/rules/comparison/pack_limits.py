"""A pack's limits: which of a statement's figures answers to the one at the anchor."""

from clausegraph.language.quantities import compare
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.wording import marks, signal
from clausegraph.rules.comparison.anchors import anchor
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.figures import exceeds, judge_figure
from clausegraph.rules.comparison.limits import can_answer, comparable
from clausegraph.rules.comparison.qualifiers import judge_qualifiers
from clausegraph.rules.comparison.stances import judge_duty, judge_permission
from clausegraph.rules.comparison.topics import in_field, in_scope, is_central, mentions, nearest, on_topic
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.rulebook import Limit


def apply_limit(case: Case, pair: Pair, rule: Limit) -> bool:
    """Returns whether the statement had a figure to compare."""
    anchored, statement = anchor(rule, case.library), pair.statement
    assert anchored and anchored.figure
    limit = anchored.figure
    figures = [each for each in statement.quantities if can_answer(each, statement, limit, pair.provision.statement)]
    figures = nearest([each for each in figures if rule.beside is None or mentions(rule.beside, each.near)], rule)
    figures = [each for each in figures if each.start not in case.compared]
    for figure in figures:
        judge_figure(case, pair, figure, limit, rule)
    if not figures and is_central(statement, rule) and (difference := _without_a_figure(pair, rule, limit)):
        case.doubt(pair, "open.figure", f"{difference} the {quoted(limit)} of {pair.provision.citation}.")
    return bool(figures)


def _without_a_figure(pair: Pair, rule: Limit, limit: Quantity) -> str | None:
    """Ways to miss a period without naming one: "in its annual report", "until the project ends"."""
    statement = pair.statement
    if limit.sense == "deadline" and [each.sense for each in statement.quantities] == ["interval"]:
        recurring = statement.quantities[0]
        names_the_act = any(mentions(group, frozenset({"quarter"})) for group in rule.says)
        if 1 in compare(recurring, limit) and not names_the_act and len(rule.says) + len(rule.about) > 1:
            return f"{quoted(recurring)} may be too seldom to keep" if _names_subject(statement, rule) else None
    retention = "retain" in pair.provision.statement.actions and {"retain", "record"} <= statement.whole.terms
    if retention and not statement.quantities and statement.modality != "must_not":
        return "This may end sooner than" if signal("ceases").within(marks(statement.whole)) else None
    return None


def _names_subject(statement: Statement, rule: Limit) -> bool:
    return all(mentions(group, marks(statement.whole)) for group in rule.about)


def judge_around_limit(case: Case, pair: Pair) -> None:
    """What else a statement says besides its figure."""
    statement, provision = pair.statement, pair.provision.statement
    periods = [each for each in statement.quantities if each.start in case.compared and each.dimension == "time"]
    required = provision.modality == "must" and bool(periods)
    if statement.modality == "need_not":
        # "need not keep them for more than three years" waives only what was never required.
        if required and not all(
            each.comparator == "over" or each.conditional or "after" in each.lead for each in periods
        ):
            judge_duty(case, pair)
    elif statement.modality == "may":
        # "may destroy after three years" keeps a duty to retain; "may notify within ten days" drops one.
        wanted, converse = ("destroy", "retain") if "destroy" in provision.core.terms else ("retain", "destroy")
        keeps = wanted in provision.core.terms and converse in statement.actions
        (judge_duty if required and not keeps else judge_permission)(case, pair)
    else:
        judge_qualifiers(case, pair)


def judge_same_clock(case: Case, pack: Pack) -> None:
    """A period on a rule's subject, from the rule's own starting event, for an act in words that the rule lacks."""
    statements = [each for each in case.reading.statements if each.quantities and not case.is_judged(each)]
    for rule in pack.limits if statements and not case.compared and in_field(case, pack) else ():
        if rule.starts and rule.about and not rule.beside and on_topic(case, rule) and in_scope(case, pack, rule):
            for statement in statements:
                if not mentions(rule.not_says, marks(statement.whole)):
                    _same_clock(case, statement, rule, rule.starts.split(",")[0])


def _same_clock(case: Case, statement: Statement, rule: Limit, start: str) -> None:
    for figure in statement.quantities:
        anchored = anchor(rule, case.library) if figure.event and mentions(start, marks(figure.event)) else None
        if anchored and anchored.figure and comparable(figure, anchored.figure):
            provision, limit = anchored.provision, anchored.figure
            if exceeds(figure, limit, provision.statement):
                message = f"{quoted(figure)} is looser than the {quoted(limit)} of {provision.citation}."
                case.fault(Pair(statement, provision, sure=False), "figure.looser", message)
