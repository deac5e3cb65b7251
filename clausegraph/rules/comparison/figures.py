"""A clause's figure against the regulation's: its size, its boundary, and when its clock starts."""

from datetime import date

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import lookup_in
from clausegraph.domain.result import Edit
from clausegraph.language.lexicon import terms
from clausegraph.language.quantities import compare
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import weight
from clausegraph.language.wording import any_of, marks, signal
from clausegraph.rules.comparison.case import Case, Pair, quoted
from clausegraph.rules.comparison.limits import Direction, comparable, is_threshold, looser
from clausegraph.rules.comparison.provisions import provisions
from clausegraph.rules.packs.rulebook import Limit

_SIGN = {"larger": 1, "smaller": -1}
_OPPOSITES = {"whichever is later": "whichever is earlier", "whichever is earlier": "whichever is later"}


def judge_figure(case: Case, pair: Pair, ours: Quantity, theirs: Quantity, rule: Limit | None = None) -> None:
    case.rely(pair)
    case.compared[ours.start] = theirs, pair.provision
    cited = pair.provision.citation
    direction = (rule and rule.looser) or looser(theirs, pair.provision.statement)
    ways = compare(ours, theirs)
    if ours.conflict is not None:
        case.doubt(pair, "figure.conflict", f"{quoted(ours)} gives two figures; {cited} says {quoted(theirs)}.")
    elif 0 not in ways and _misquotes(case, pair, ours, theirs):
        return
    elif direction is None and ways != {0}:
        case.doubt(pair, "open.figure", f"The clause says {quoted(ours)} where {cited} says {quoted(theirs)}.")
    elif direction and ways == {_SIGN[direction]}:
        message = f"The clause's {quoted(ours)} is looser than the {quoted(theirs)} of {cited}."
        case.fault(pair, "figure.looser", message, _edit(pair.statement, ours, theirs))
    elif direction and _SIGN[direction] in ways and not _near_enough(ours, theirs, ways):
        message = f"Depending on the calendar, {quoted(ours)} can be looser than the {quoted(theirs)} of {cited}."
        case.doubt(pair, "figure.calendar", message)
    elif direction:
        _judge_bound(case, pair, ours, theirs, direction, ways)
        if theirs.dimension == "time":
            _judge_clock(case, pair, ours, theirs, direction, rule)


def exceeds(ours: Quantity, theirs: Quantity, statement: Statement) -> bool:
    """Whether `ours` can be on the lenient side of a regulation's figure."""
    direction, ways = looser(theirs, statement), compare(ours, theirs)
    return _SIGN[direction] in ways if direction else ways != {0}


def _near_enough(ours: Quantity, theirs: Quantity, ways: frozenset[int]) -> bool:
    """365 days is a year in all but leap years, which no drafter means to exploit."""
    return 0 in ways and "year" in (ours.unit, theirs.unit) and "business day" not in (ours.unit, theirs.unit)


def _misquotes(case: Case, pair: Pair, ours: Quantity, theirs: Quantity) -> bool:
    """Report a figure that poses as the regulation's own. One that it used to give needs only its name."""
    if not (ours.attributed or theirs.dimension in ("money", "percent")):
        return False
    held = _last_held(case, pair, ours, theirs)
    draws_a_line = is_threshold(theirs, pair.provision.statement) or ours.comparator != "exactly"
    named = pair.by_pack and not exceeds(ours, theirs, pair.provision.statement)  # "the de minimis rate of"
    cites = any(statement.cites for statement in case.reading.statements)
    if not (ours.attributed or (held and (named or (cites and draws_a_line)))):
        if held and not exceeds(ours, theirs, pair.provision.statement):
            message = (
                f"{quoted(ours)} was the figure of {pair.provision.citation} on {held}, and it is now {quoted(theirs)}"
            )
            case.doubt(pair, "open.figure", f"{message}: the clause may be out of date, or stricter by choice.")
        return False
    history = f"; {quoted(ours)} was its figure on {held}" if held else ""
    message = f"The clause gives {quoted(ours)} as the figure of {pair.provision.citation}, which says {quoted(theirs)}"
    case.fault(pair, "figure.misquoted", f"{message}{history}.", _edit(pair.statement, ours, theirs))
    return True


def _last_held(case: Case, pair: Pair, ours: Quantity, theirs: Quantity) -> date | None:
    section = parse_citation(case.library.section(pair.provision.hit).citation)
    for copy in case.library.earlier(pair.provision.hit.part):
        hit = lookup_in(copy, section).hit
        for old in provisions(copy.part, hit.section).all if hit else ():
            shared = weight(old.terms & pair.provision.terms)
            same = any(comparable(each, theirs) and compare(each, ours) == {0} for each in old.quantities)
            if same and shared >= 0.5 * min(old.size, pair.provision.size):
                return copy.as_of
    return None


def _edit(statement: Statement, ours: Quantity, theirs: Quantity) -> Edit | None:
    fits = theirs.sense != "interval" and "-" not in theirs.text and not ours.lead.endswith("net")
    plain = ours.text[0].isalnum() or ours.text[0] == "$"
    same_boundary = ours.dimension == "time" or _boundary(ours) in (0, _boundary(theirs))
    once = statement.whole.text.count(ours.text) == 1
    return Edit(old=ours.text, new=theirs.text) if fits and plain and once and same_boundary else None


def _boundary(figure: Quantity) -> int:
    """Which side of the figure the line falls: "$500 or more" and "under $500" draw it just below."""
    return {"at_least": -1, "under": -1, "over": 1, "at_most": 1}.get(figure.comparator, 0)


def _judge_bound(
    case: Case, pair: Pair, ours: Quantity, theirs: Quantity, direction: Direction, ways: frozenset[int]
) -> None:
    """The size conforms; the comparator may still undo it."""
    cited, words = pair.provision.citation, quoted(f"{ours.lead} {ours.text}")
    if is_threshold(theirs, pair.provision.statement):
        if ways == {0} and _boundary(ours) - _boundary(theirs) == 2 * _SIGN[direction]:
            message = f"The clause leaves out a case of exactly {quoted(ours)}, which {cited} covers."
            case.fault(pair, "figure.boundary", message)
        return
    bounds = ours.comparator != "exactly" and not is_threshold(ours, pair.statement)
    if bounds and pair.statement.modality != "need_not" and looser(ours, pair.statement) not in (direction, None):
        case.doubt(pair, "open.figure", f"{words} sets no limit on the side that {cited} limits.")


def _judge_clock(
    case: Case, pair: Pair, ours: Quantity, theirs: Quantity, direction: Direction, rule: Limit | None
) -> None:
    cited, provision = pair.provision.citation, pair.provision
    for choice, opposite in _OPPOSITES.items():
        lenient = (opposite == "whichever is later") == (direction == "larger")
        if lenient and choice in provision.terms and opposite in pair.statement.whole.terms:
            case.fault(pair, "clock.differs", f"The clause takes {opposite}, where {cited} takes {choice}.")
            return
    unshared = pair.statement.whole.terms - provision.terms
    restarts = ours.event is None and signal("starts").within(unshared & pair.statement.core.terms)
    if (
        restarts
        and theirs.event
        and direction == "larger"
        and signal("late start").within(unshared - provision.context)
    ):
        case.fault(
            pair,
            "clock.differs",
            f"The clause starts its period later than {cited}, which counts from {quoted(theirs.event)}.",
        )
    elif restarts and theirs.event:
        case.doubt(
            pair, "open.clock", f"The clause says when its period starts; {cited} counts from {quoted(theirs.event)}."
        )
    if ours.event is None or ours.sense == "interval" or (theirs.event is None and not (rule and rule.starts)):
        return
    start, upper = marks(ours.event), direction == "larger"
    starts = any_of(rule.starts if rule and rule.starts else "")
    right = starts.within(start)
    wrong = any_of(rule.starts_wrong if rule and rule.starts_wrong else "").within(start)
    wrong |= upper and signal("late start").within(start - provision.terms - provision.context - starts.singles)
    # "confirms the breach that it discovered" names both events, and the first is the one that counts.
    leads = starts.within(frozenset(terms(ours.event.text, case.setting.glossary)[:2]) | ours.event.pairs)
    own = quoted(theirs.event or provision.quote)
    difference = f"The clause's period runs from {quoted(ours.event)}, but {cited} counts from {own}"
    if wrong and not (leads if upper else right):
        case.fault(pair, "clock.differs", f"{difference}.")
    elif (wrong and upper) or not (right or _same_event(case, pair, ours, theirs)):
        case.doubt(pair, "open.clock", f"{difference}: whether that is the same day needs a reader.")


def _same_event(case: Case, pair: Pair, ours: Quantity, theirs: Quantity) -> bool:
    assert ours.event
    provision = pair.provision
    said = ours.event.terms - (case.neutral - provision.terms) - signal("light").singles
    foreign = said - provision.terms - provision.context
    shared = said & theirs.event.terms if theirs.event else frozenset()
    return not said or (bool(shared) and weight(foreign) <= 2 * weight(said - foreign) + 0.5)
