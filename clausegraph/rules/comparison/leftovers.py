"""What no check accounted for. A clause is cleared only if none of it could bear on the provision."""

import re
from collections.abc import Iterator
from dataclasses import replace

from clausegraph.domain.result import Finding
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import weight
from clausegraph.language.wording import marks, signal
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.leeway import omits
from clausegraph.rules.comparison.limits import is_threshold
from clausegraph.rules.comparison.stances import excuse

_CALENDAR = re.compile(
    r"\b(?:annual(?:ly)?|yearly|quarterly|monthly|(?:year|quarter|month)[- ]end|"
    r"end of (?:the|each|that) (?:\w+ )?(?:year|quarter|month|term|project))\b",
    re.IGNORECASE,
)
_AT_ONCE = re.compile(
    r"\b(?:contemporaneous|immediate|prompt)ly\b|without (?:unreasonable |undue )?delay", re.IGNORECASE
)


def loosens(statement: Statement) -> bool:
    """Whether it is the kind of statement that could take something away."""
    hedged = statement.qualified("exception", "restriction", "discretion", "effort")
    return statement.modality in ("may", "need_not") or statement.proviso or bool(hedged) or _undoes(statement)


def _undoes(statement: Statement) -> bool:
    """As do "the logs are overwritten", "there is no limit" and "its sole remedy is a credit"."""
    if statement.modality != "must_not" and signal("defeats").within(statement.core.terms):
        return True
    denies = any(signal("bounds").within(marks(each.phrase)) for each in statement.qualified("absence"))
    return statement.modality == "states" and (
        denies or bool(statement.qualified("limiter", "exception", "restriction"))
    )


def judge_leftovers(case: Case) -> None:
    if not case.pairs:
        return
    judged = [pair for pair in case.pairs if case.is_judged(pair.statement)] or case.pairs[:1]
    governed = {pair.statement.whole.start: pair for pair in reversed(judged)}
    shared = (pair.statement.core.terms & (pair.provision.terms | pair.provision.context) for pair in judged)
    topic = frozenset[str]().union(*shared) - case.neutral
    limited = frozenset(limit.dimension for limit, _ in case.compared.values())
    nearest = judged[0]
    for statement in case.reading.statements:
        nearest = governed.get(statement.whole.start, nearest)
        pair = replace(nearest, statement=statement)
        if case.is_judged(statement):
            for figure in statement.quantities:
                _judge_stray_figure(case, pair, figure)
            _judge_calendar(case, pair)
        elif _bears(case, statement, nearest.statement, topic) and _could_cut(case, pair, limited):
            _judge_unread(case, pair, nearest.statement)


def _bears(case: Case, statement: Statement, governed: Statement, topic: frozenset[str]) -> bool:
    """A statement is beside the point only if it has a subject of its own, and nothing ties it to the governed one."""
    if statement.is_bare:
        return False
    tied = statement.proviso or statement.refers_back or statement.cites or statement.whole.terms & topic
    sweeping = statement.modality == "need_not" or (statement.modality in ("states", "must") and _undoes(statement))
    sweeping |= bool(statement.qualified("override")) or (case.setting.is_list and loosens(statement))
    attached = statement.sentence == governed.sentence and statement.modality != "must"
    redefines = signal("redefines").within(frozenset(statement.actions))
    return bool(tied) or sweeping or attached or redefines or weight(statement.whole.terms - case.neutral) < 1.5


def _could_cut(case: Case, pair: Pair, limited: frozenset[str]) -> bool:
    """`limited` holds the dimensions of the limits that the clause's figures have kept."""
    statement = pair.statement
    if loosens(statement) or any(omits(case, pair, absence) for absence in statement.qualified("absence")):
        return True
    if limited and signal("redefines").within(marks(statement.core) - pair.provision.terms):
        return True
    harmful = signal("harms").within(frozenset(statement.actions))
    refuses = statement.modality == "must_not" and not harmful and (case.setting.is_list or not statement.object.terms)
    figures = any(figure.dimension in limited for figure in statement.quantities)
    return refuses or (statement.modality != "must" and (figures or bool(statement.qualified("override"))))


def _judge_unread(case: Case, pair: Pair, governed: Statement) -> None:
    statement, cited = pair.statement, pair.provision.citation
    found, words = excuse(case, pair), quoted(statement.whole)
    confined = pair.by_pack or statement.qualifiers or statement.quantities or case.compared
    if found == "foreign" and statement.proviso and _takes_back(case, statement, governed):
        case.fault(pair, "exception.added", f"The clause adds an exception that {cited} lacks: {words}.")
    elif found != "allowed" or not confined:
        case.doubt(pair, "open.statement", f"{words} may cut down what {cited} requires.")


def _takes_back(case: Case, proviso: Statement, governed: Statement) -> bool:
    """Whether a proviso burdens the right just given, or relaxes the very duty just stated."""
    if proviso.modality == "must":
        return governed.modality == "may" and proviso.subject.terms == governed.subject.terms
    shared = proviso.core.terms & governed.core.terms - case.neutral
    related = proviso.refers_back or not shared.isdisjoint(proviso.actions) or weight(shared) >= 1
    return related and proviso.modality in ("may", "need_not")


def _judge_stray_figure(case: Case, pair: Pair, figure: Quantity) -> None:
    """A line drawn in a duty that the regulation leaves whole, or a period where it says "immediately"."""
    statement, provision, words = pair.statement, pair.provision, quoted(figure)
    echoed = any((figure.value, figure.unit) == (each.value, each.unit) for each in provision.quantities)
    if figure.start in case.compared or echoed:
        return
    at_once = "promptly" in provision.terms - statement.whole.terms and not provision.quantities
    if figure.conflict is not None:
        case.doubt(pair, "figure.conflict", f"{words} gives two different figures.")
    elif figure.attributed:
        case.doubt(pair, "open.figure", f"{words} is given as the regulation's, and {provision.citation} lacks it.")
    elif figure.dimension != "time" and is_threshold(figure, statement) and statement.modality != "may":
        case.doubt(pair, "open.figure", f"{provision.citation} was not found to draw a line at {words}.")
    elif _undercuts(case, statement, figure):
        case.doubt(pair, "open.figure", f"{words} may cut down what {provision.citation} provides.")
    elif figure.dimension == "time" and "destroy" in statement.whole.terms and _wants_kept(case, pair):
        case.doubt(pair, "open.figure", f"{words} may be sooner than {provision.citation} allows.")
    elif figure.dimension == "time" and figure.event and figure.unit != "hour" and at_once:
        case.doubt(pair, "open.figure", f"{provision.citation} allows no delay, and the clause allows {words}.")


def _judge_calendar(case: Case, pair: Pair) -> None:
    """A time with no figure, such as "at year end", where the provision wants the thing done at once."""
    statement, quote = pair.statement, pair.provision.quote
    when = _CALENDAR.search(statement.whole.text)
    periods = (each for each in statement.quantities if each.dimension == "time" and each.sense != "interval")
    timed = any(periods) or _AT_ONCE.search(statement.whole.text)
    if when and not timed and _AT_ONCE.search(quote) and not _CALENDAR.search(quote):
        case.doubt(pair, "open.figure", f"{pair.provision.citation} allows no delay, and the clause says “{when[0]}”.")


def _undercuts(case: Case, statement: Statement, figure: Quantity) -> bool:
    """A period after which something ceases, or a second rate or sum beside one that conformed."""
    if figure.dimension == "time":
        return (
            "terminate" not in statement.actions
            and figure.sense == "duration"
            and signal("ceases").within(figure.near - (figure.event.terms if figure.event else set()))
        )
    rival = any(each.start in case.compared and each.dimension == figure.dimension for each in statement.quantities)
    return rival and bool(statement.qualified("limiter", "override", "exception"))


def _wants_kept(case: Case, pair: Pair) -> bool:
    paragraph = case.section_of(pair.provision).around(pair.provision, reach=0)
    return any("retain" in each.statement.actions for each in paragraph)


def unplaced_departure(case: Case, cited: str) -> Iterator[Finding]:
    """A clause that names a regulation while waiving or overriding something, where no provision could be paired."""
    for statement in case.reading.statements:
        departs = statement.modality == "need_not" or statement.proviso or statement.qualified("override", "exception")
        # In a list, a clause that does more than promise to comply has something that was not checked.
        complies = signal("complies").within(marks(statement.whole)) and not (
            loosens(statement) or statement.quantities
        )
        unchecked = case.setting.is_list and not case.judged and not complies
        if (
            (departs or (unchecked and weight(statement.whole.terms - case.neutral) >= 2))
            and not case.is_judged(statement)
            and (statement.cites or not case.judged)
        ):
            words = statement.whole.text
            message = f"{quoted(words)} may depart from {cited}, which the clause cites."
            yield Finding(code="open.statement", message=message, kind="doubt", citation=cited, clause_words=words)
            return
