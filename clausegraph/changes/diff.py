"""What was fixed, what is new and what remains between two analyses."""

from collections.abc import Iterator
from typing import Literal

from clausegraph.changes.amendments import Amendment, Amendments, rests_on
from clausegraph.changes.comparison import Cause, Comparison, facts_differ
from clausegraph.domain.base import Frozen
from clausegraph.domain.contract import Clause
from clausegraph.domain.report import Item, Report
from clausegraph.domain.result import FAULTS, Verdict
from clausegraph.domain.review import Status
from clausegraph.reports.wording import name_of, standing_of

Outcome = Literal["new", "remains", "waiting", "unconfirmed", "fixed", "approved", "changed"]

OUTCOMES: dict[Outcome, str] = {
    "new": "New",
    "remains": "Remains",
    "waiting": "Waiting",
    "unconfirmed": "No longer flagged, but not shown to be fixed",
    "fixed": "Fixed",
    "approved": "Approved by a reviewer",
    "changed": "Changed, with nothing to fix",
}


class Side(Frozen):
    """An item as one of the two analyses has it."""

    id: str
    name: str
    text: str | None  # a clause's
    verdict: Verdict | None
    status: Status
    standing: str
    findings: tuple[str, ...]


class Change(Frozen):
    id: str  # the item's in the later analysis, or in the earlier if it is gone
    outcome: Outcome
    causes: tuple[Cause, ...]
    before: Side | None
    after: Side | None
    reworded: bool = False  # the clause's own words, numbers aside
    amendments: tuple[Amendment, ...] = ()


class Diff(Frozen):
    before: str
    after: str
    causes: tuple[Cause, ...]  # what differs between the two as wholes
    changes: tuple[Change, ...]


def compare(before: Report, after: Report, drafts: Comparison, amendments: Amendments) -> Diff:
    pairs = [pair for pair in _pairs(before, after, drafts) if _matters(*pair, drafts, amendments)]
    changes = [change_of(*pair, before, after, drafts, amendments) for pair in pairs]
    order = list(OUTCOMES)
    wholes: dict[Cause, bool] = {
        "contract": drafts.before.whole != drafts.after.whole or not drafts.same_prime,
        "regulation": bool(amendments),
        "facts": facts_differ(before.facts, after.facts),
        "scope": _reach(before) != _reach(after),
        "playbook": _positions(before) != _positions(after),
        "rules": bool((old := _versions(before)) and (new := _versions(after)) and old != new),
    }
    return Diff(
        before=before.analysis_id,
        after=after.analysis_id,
        causes=tuple(cause for cause, differs in wholes.items() if differs),
        changes=tuple(sorted(changes, key=lambda change: order.index(change.outcome))),
    )


def _side(item: Item) -> Side:
    findings = item.result.findings if item.result else ()
    return Side(
        id=item.id,
        name=name_of(item),
        text=item.subject.text if isinstance(item.subject, Clause) else None,
        verdict=item.result.verdict if item.result else None,
        status=item.status,
        standing=standing_of(item),
        findings=tuple(finding.message for finding in findings if finding.kind in ("fault", "doubt")),
    )


def _pairs(before: Report, after: Report, drafts: Comparison) -> Iterator[tuple[Item | None, Item | None]]:
    earlier = {item.id: item for item in before.items}
    for item in after.items:
        yield earlier.pop(drafts.forerunner(item.subject) or "", None), item
    yield from ((item, None) for item in earlier.values())


def _matters(old: Item | None, new: Item | None, drafts: Comparison, amendments: Amendments) -> bool:
    is_open = any(item.needs_fixing or item.waits for item in (old, new) if item)
    return is_open or _reworded(old, new, drafts) or bool(_amended(old, new, amendments))


def change_of(
    old: Item | None, new: Item | None, before: Report, after: Report, drafts: Comparison, amendments: Amendments
) -> Change:
    present = [item for item in (old, new) if item]
    is_clause = isinstance(present[0].subject, Clause)
    causes: list[Cause]
    if old and new:
        causes = drafts.causes(old, new.subject, new.result, amendments)
    else:
        causes = ["contract"] if is_clause or _reach(before) == _reach(after) else ["scope"]
    unchecked = new and new.result and new.result.verdict in ("not_applicable", "not_checked")
    if unchecked and not _reach(before) <= _reach(after):
        causes = list(dict.fromkeys([*causes, "scope"]))
    return Change(
        id=present[-1].id,
        outcome=_outcome(old, new, causes, after, drafts),
        causes=tuple(causes),
        before=old and _side(old),
        after=new and _side(new),
        reworded=_reworded(old, new, drafts),
        amendments=_amended(old, new, amendments),
    )


def _positions(report: Report) -> list[object]:
    return [item.subject for item in report.requirements if item.is_position]


def _outcome(old: Item | None, new: Item | None, causes: list[Cause], after: Report, drafts: Comparison) -> Outcome:
    faulty = old is not None and (old.needs_fixing or (old.waits and bool(old.result and old.result.verdict in FAULTS)))
    if new and new.needs_fixing:
        return "remains" if faulty else "new"
    if new and new.waits:
        return "waiting"
    if new and new.status == "approved":
        return "approved"
    if old is None or not faulty:
        return "changed"
    return "fixed" if _is_mended(old, new, causes, after, drafts) else "unconfirmed"


def _is_mended(old: Item, new: Item | None, causes: list[Cause], after: Report, drafts: Comparison) -> bool:
    """A fault also vanishes when less is looked at, or when it is excused, and that mends nothing."""
    if (after.checked_nothing and not old.is_position) or {"scope", "playbook"} & {*causes}:
        return False
    if drafts.is_another_contract or (old.is_position and not new):
        return False
    if "contract" not in causes and (old.status == "rejected" or "regulation" not in causes):
        return False
    if new and new.result:
        repealed = new.result.verdict == "not_applicable" and causes == ["regulation"]
        return repealed or new.result.verdict in ("compliant", "met", "preferred", "fallback")
    clause = old.subject  # struck out, if the pages around it are still there
    return isinstance(clause, Clause) and not after.unread_pages and (clause.file, clause.exhibit) in drafts.surviving


def _reworded(old: Item | None, new: Item | None, drafts: Comparison) -> bool:
    earlier, later = (
        draft.words[draft.positions[item.id]] if item and isinstance(item.subject, Clause) else None
        for draft, item in ((drafts.before, old), (drafts.after, new))
    )
    return earlier != later


def _amended(old: Item | None, new: Item | None, amendments: Amendments) -> tuple[Amendment, ...]:
    return amendments.touching(cited for item in (new, old) if item for cited in rests_on(item.subject, item.result))


def _reach(report: Report) -> set[str]:
    unread = {source.part for source in report.sources if not source.digest}
    return {*report.scope, *(pack.name for pack in report.packs)} - unread


def _versions(report: Report) -> set[tuple[str, str]]:
    return {version for item in report.items if item.result for version in item.result.versions.items()}
