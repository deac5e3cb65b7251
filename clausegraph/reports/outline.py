"""What a report says about the analysis as a whole, and in what order, whatever the format."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from clausegraph.domain.base import by_key
from clausegraph.domain.report import Item, Report, Source
from clausegraph.domain.review import IN_REVIEW
from clausegraph.domain.ticket import Remedy, Ticket
from clausegraph.reports import details, wording
from clausegraph.reports.details import Line, fact_text, finding_lines, noteworthy
from clausegraph.reports.wording import STATUSES, VERDICTS, command, count, name_of

REMEDIES: dict[Remedy, str] = {
    "retry": "retrying",
    "import": "importing the part from a file",
    "older": "accepting an older copy",
    "skip": "going on without it",
}


class Entry(NamedTuple):
    title: str
    lines: list[Line]
    standing: str = ""


class Chapter(NamedTuple):
    key: str
    title: str
    entries: list[Entry]


def headline(report: Report) -> str:
    """What is lacking comes first, so that no count reads as the whole answer."""
    to_fix = Counter(item.is_position for item in report.items if item.needs_fixing)
    said = [f"{to_fix[False]:,} to fix"] if to_fix[False] else []
    said += [f"{to_fix[True]:,} off playbook"] if to_fix[True] else []
    if report.complete:
        return ", ".join(said) or "Nothing to fix in what was checked"
    waiting = sum(item.waits for item in report.items)
    said += [f"{waiting:,} waiting"] if waiting else []
    if report.checked_nothing:
        positions = any(item.is_position for item in report.requirements)
        return ", ".join(["No regulation was checked" if positions else "Nothing was checked", *said])
    lacks = [
        (len(report.unread_pages), "page", "unread"),
        (len(report.absent_exhibits), "exhibit", "not supplied"),
        (len(report.skipped), "part", "not read"),
        (sum(item.unchecked for item in report.items), "clause", "not checked"),
    ]
    said += [f"{count(number, noun)} {state}" for number, noun, state in lacks if number]
    return ", ".join(filter(None, ["Incomplete", *said]))


def warnings(report: Report) -> list[str]:
    """What a reader must know before any result."""
    said = []
    if report.superseded_by:
        said.append(f"This analysis is superseded by analysis {report.superseded_by}.")
    if not report.scope and not report.sources:
        said.append(
            "The contract cites no part of the CFR and no rule pack applies, so this says nothing about compliance. "
            'Check it again with a scope, such as "45 CFR 164" (--scope), or a pack, such as hipaa-baa (--pack).'
        )
    elif report.checked_nothing:
        said.append("None of the regulation text in scope has been read, so this says nothing about compliance.")
    elif report.skipped:
        said.append(f"The check went on without {', '.join(report.skipped)}. A clause may conflict with that text.")
    if report.absent_exhibits:
        said.append(f"Not supplied, and may hold regulated terms: {', '.join(report.absent_exhibits)}.")
    for pack in (pack for pack in report.packs if pack.unreviewed):
        said.append(f"The pack {pack.name} is an unreviewed draft. It may lack terms, or misread them.")
    return [*said, *report.warnings]


def byline(report: Report) -> str:
    dated = f"regulations as of {report.as_of}" if report.as_of else "no regulation date"
    if report.as_of and any(source.as_of and source.as_of < report.as_of for source in report.sources):
        dated += " (some of the text read is older)"
    follows = f", follows analysis {report.previous}" if report.previous else ""
    return f"Analysis {report.analysis_id} of {wording.moment(report.created_at)}, {dated}{follows}"


def chapters(report: Report) -> list[Chapter]:
    """What to fix, then what waits and how to move it on, then what is only worth knowing."""
    waiting, brief = report.waiting, partial(details.brief, reworded=report.reworded)
    fine = [item for item in report.items if not (item.needs_fixing or item.waits or item.is_position)]
    positions = [item for item in report.requirements if item.is_position and not item.waits]
    in_review = [_entry(item, [*brief(item), *review_steps(item)]) for item in waiting if item.status in IN_REVIEW]
    found = [
        Chapter("fix", "To fix", [_entry(item, brief(item)) for item in report.to_fix if not item.is_position]),
        Chapter("playbook", "Playbook (house positions, not the law)", [_entry(i, brief(i)) for i in positions]),
        Chapter("waiting", "Waiting", [*holdups(report, waiting), *in_review]),
        Chapter("preferences", "House preferences (not violations)", _preferences(report.items)),
        Chapter("approved", "Approved by a reviewer", [_entry(i, brief(i)) for i in fine if i.status == "approved"]),
        Chapter("notes", "Notes", _notes([item for item in fine if item.status == "verified"])),
    ]
    return [chapter for chapter in found if chapter.entries]


def holdups(report: Report, waiting: Sequence[Item]) -> Iterator[Entry]:
    """What many items wait on together: tickets, questions and unfinished work."""
    statuses = Counter(item.status for item in waiting)
    tickets = [ticket for ticket in report.tickets if ticket.status == "open"]
    if statuses["blocked"]:
        steps = [line for ticket in tickets for line in _ticket_steps(ticket)] or [_run(command("resume"))]
        steps += [Line("command", "Or, for all", command("tickets resolve --all"))] if tickets[1:] else []
        yield Entry(count(statuses["blocked"], "item"), steps, STATUSES["blocked"])
    for question in report.questions:
        asking = sum(i.result.question.fact == question.fact for i in waiting if i.result and i.result.question)
        choices = [Line("plain", "Answers", ", ".join(question.choices))] if question.choices else []
        offered = f"{question.earlier}. Confirm it, or give another."
        earlier = [_plain("Earlier answer", offered)] if question.earlier else []
        answer = _run(command("answer", report.analysis_id, f"{question.fact}={question.earlier or 'VALUE'}"))
        steps = [_plain("Question", question.question), *choices, *earlier, answer]
        yield Entry(count(asking, "item"), steps, STATUSES["needs_fact"])
    if statuses["running"]:
        yield Entry(count(statuses["running"], "item"), [_run(command("resume"))], STATUSES["running"])


def checked(report: Report) -> Iterator[Line]:
    yield _plain("Date", str(report.as_of or "none"))
    yield _plain("Scope", "; ".join(report.scope) or "empty")
    yield _plain("Packs", "; ".join(f"{pack.name} {pack.version} ({pack.why})" for pack in report.packs) or "none")
    yield from (_plain("Text read", _source_text(source)) for source in report.sources if source.digest)
    yield from (_plain("Fact", fact_text(fact)) for fact in report.facts)
    unread = {VERDICTS["not_applicable"]: VERDICTS["not_checked"]} if report.skipped else {}  # as 0.1.0 stored them
    yield from _tally("Clauses", (unread.get(outcome, outcome) for outcome in map(_outcome, report.clauses)))
    yield from _tally("Required terms", (_outcome(item) for item in report.requirements if not item.is_position))
    yield from _tally("Positions", (_outcome(item) for item in report.requirements if item.is_position))
    yield from _tally("FAR clauses", (row.standing for row in report.far_table))
    for ticket in report.tickets:
        if ticket.remedy and ticket.status == "resolved":
            by = f" ({ticket.resolved_by})" if ticket.resolved_by else ""
            yield _plain("Ticket", f"{ticket.id}, on {ticket.subject}, was resolved by {REMEDIES[ticket.remedy]}{by}")


def not_checked(report: Report) -> Iterator[Line]:
    yield from (_plain("Text not read", _source_text(source)) for source in report.sources if not source.digest)
    yield from gaps(report)


def gaps(report: Report) -> Iterator[Line]:
    for (file, reason), pages in groupby(report.unread_pages, lambda page: (page.file, page.reason)):
        yield _plain("Pages not read", f"{file}, page {', '.join(str(page.page) for page in pages)}: {reason}")
    if waiting := Counter(STATUSES[item.status] for item in report.items if item.waits):
        yield _plain("Still waiting", "; ".join(f"{status}: {number:,}" for status, number in waiting.most_common()))
    if report.is_list:
        yield _plain("Required terms", "a clause list is not a whole contract, so missing terms were not looked for")
    elif all(item.is_position for item in report.requirements):
        yield _plain("Required terms", "no pack names any for this contract, so missing terms were not looked for")
    yield from (_plain("Notice", notice) for notice in report.notices)
    yield _plain("Out of scope", "every other part of the CFR, statutes, state law and case law")


def _source_text(source: Source) -> str:
    remedy = f" (a ticket was resolved by {REMEDIES[source.remedy]})" if source.remedy else ""
    if source.digest:
        when = f" on {source.imported_on}" if source.imported_on else ""
        imported = f", imported from a file{when}" if source.imported else ""
        return f"{source.part}, as of {source.as_of}{imported}{remedy}"
    return f"{source.part}: {source.absence or 'not fetched yet'}{remedy}"


def _outcome(item: Item) -> str:
    return wording.verdict_of(item) if item.status == "verified" else STATUSES[item.status]


def _tally(label: str, outcomes: Iterable[str]) -> Iterator[Line]:
    if tally := Counter(outcomes):
        yield _plain(label, f"{tally.total():,} in all")
        yield from (_plain("", f"{outcome}: {number:,}") for outcome, number in tally.most_common())


def _entry(item: Item, lines: list[Line]) -> Entry:
    place = f" ({place})" if (place := wording.place_of(item)) else ""
    risk = f"; risk {item.result.risk} of 10" if item.result and item.result.risk else ""
    return Entry(f"{name_of(item)}{place}", lines, f"{wording.standing_of(item)}{risk}")


def review_steps(item: Item, options: str = "") -> list[Line]:
    return [
        Line("command", label, command(f"review {verb}", item.analysis_id, item.id, options=f'{options}--reason "…"'))
        for label, verb in (("If it may stand", "approve"), ("If it must change", "reject"))
    ]


def _preferences(items: Sequence[Item]) -> list[Entry]:
    return [
        Entry(name_of(item), finding_lines(findings, item.result))
        for item in items
        if not item.is_position
        if item.result and (findings := [finding for finding in item.result.findings if finding.kind == "preference"])
    ]


def _notes(items: Sequence[Item]) -> list[Entry]:
    """Each note once, however many items it is on."""
    noted = by_key((each.message, name_of(item)) for item in items for each in noteworthy(item) if each.kind == "note")
    return [
        Entry(names[0] + (f", and {len(names) - 1:,} more" if names[1:] else ""), [Line("finding", "Note", message)])
        for message, names in noted.items()
    ]


def _ticket_steps(ticket: Ticket) -> list[Line]:
    cause = f"{ticket.id}, on {ticket.subject} ({ticket.requested}): {ticket.cause}"
    return [_plain("Ticket", cause), _run(command("tickets resolve", ticket.id))]


def _plain(label: str, text: str) -> Line:
    return Line("plain", label, text)


def _run(text: str) -> Line:
    return Line("command", "Run", text)
