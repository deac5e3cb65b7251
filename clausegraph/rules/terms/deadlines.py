"""A promise that comes later than the regulation allows does not supply the term."""

from clausegraph.cfr.library import Library
from clausegraph.domain.result import Evidence
from clausegraph.language.quantities import compare
from clausegraph.language.statements import Quantity
from clausegraph.rules.packs.schema import Deadline, Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.force import opposed
from clausegraph.rules.terms.regulation import figure, provision
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.take_backs import TakeBack


def late(document: Document, term: Term, deadline: Deadline, library: Library) -> tuple[list[TakeBack], list[Evidence]]:
    periods = [
        (saying, quantity)
        for saying in document.sayings(*deadline.of)
        if saying.passage.operative and not opposed(document.side(saying), document.side_of(term.binds))
        for quantity in _periods(saying)
    ]
    if not periods:
        return [], []
    source = provision(library, deadline.citation, deadline.anchor)
    limit = figure(source, "time")
    allowed = f"{source.evidence.citation} allows {limit.text}"
    found: dict[int, TakeBack] = {}
    for saying, period in periods:
        ways, event = compare(period, limit), period.event
        if period.conflict is not None:
            found.setdefault(
                saying.index, TakeBack(saying, f"gives two figures for one period (“{period.text}”)", False)
            )
        elif 1 in ways:
            found[saying.index] = TakeBack(
                saying,
                f"gives the time as “{period.text}”, where {allowed}",
                sure=ways == {1} and period.sense != "interval",
            )
        elif event and any(document.within(saying, start, event.start, event.end) for start in deadline.late_start):
            found[saying.index] = TakeBack(saying, f"starts the clock late (“{event.text}”), where {allowed}", True)
    return list(found.values()), [source.evidence] if found else []


def _periods(saying: Saying) -> list[Quantity]:
    """Periods within which to act, as "the six years before the request" is not."""
    statement = saying.statement
    periods = [each for each in statement.quantities if each.dimension == "time" and not each.before]
    stated = [
        each
        for each in periods
        if each.sense == "deadline" or (each.event and (statement.passive or statement.modality == "states"))
    ]
    return stated or [each for each in periods if each.sense == "interval"]
