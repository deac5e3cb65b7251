"""Changes, for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from clausegraph.changes.amendments import Amendment
from clausegraph.changes.comparison import Cause
from clausegraph.changes.diff import OUTCOMES, Change, Diff
from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports.details import PASSAGE, Line
from clausegraph.reports.outline import Entry
from clausegraph.reports.text import entry_rows
from clausegraph.reports.wording import count, shorten

CAUSES: dict[Cause, str] = {
    "contract": "the contract",
    "regulation": "the regulation",
    "facts": "the facts",
    "scope": "the scope",
    "playbook": "the playbook",
    "rules": "Clausegraph's rules",
}
_SHOWN = 3  # amended paragraphs for each item
_CONTEXT = 12  # words kept on each side of a difference


def diff_text(diff: Diff) -> str:
    tally = Counter(change.outcome for change in diff.changes)
    counts = [f"{tally[outcome]:,} {outcome}" for outcome in ("fixed", "new")] + [f"{tally['remains']:,} remaining"]
    counts += [f"{tally[outcome]:,} {outcome}" for outcome in ("waiting", "unconfirmed") if tally[outcome]]
    same = [cause for cause in CAUSES if cause not in (*diff.causes, "playbook")]  # most checks have none
    rows = [
        f"From analysis {diff.before} to {diff.after}: {', '.join(counts)}",
        f"Changed: {_named(diff.causes)}. Unchanged: {_named(same)}.",
    ]
    for outcome, changes in groupby(diff.changes, lambda change: change.outcome):
        rows += ["", OUTCOMES[outcome].upper(), *change_rows(changes)]
    return "\n".join([*rows, "", DISCLAIMER])


def change_rows(changes: Iterable[Change]) -> Iterator[str]:
    for change in changes:
        shown = change.after or change.before
        yield from entry_rows(Entry(shown.name if shown else change.id, list(change_lines(change))))


def change_lines(change: Change) -> Iterator[Line]:
    before, after = change.before, change.after
    renamed = f" (as {before.name})" if before and after and before.name != after.name else ""
    yield Line("plain", "Before", f"{before.standing}{renamed}" if before else "not there")
    yield Line("plain", "Now", after.standing if after else "not there")
    yield Line("plain", "What changed", _named(change.causes))
    earlier, later = (each.findings if each else () for each in (before, after))
    yield from (Line("finding", "Still found" if found in earlier else "Now found", found) for found in later)
    yield from (Line("finding", "Was found", found) for found in earlier if found not in later)
    if change.reworded:
        old, new = excerpts((before and before.text) or "", (after and after.text) or "")
        yield from (Line("contract", label, text) for label, text in (("Old clause", old), ("New clause", new)) if text)
    for amendment in change.amendments[:_SHOWN]:
        yield from _amendment_lines(amendment)
    if more := len(change.amendments[_SHOWN:]):
        yield Line("plain", "Also amended", f"{count(more, 'more paragraph')}; --format json gives them all")


def excerpts(old: str, new: str) -> tuple[str, str]:
    """Short texts whole; long ones cut down to where they differ."""
    if max(len(old), len(new)) <= PASSAGE or not old or not new:
        return shorten(old, PASSAGE), shorten(new, PASSAGE)
    before, after = old.split(), new.split()
    groups = list(SequenceMatcher(None, before, after).get_grouped_opcodes(_CONTEXT))
    return (
        _excerpt(before, [(group[0][1], group[-1][2]) for group in groups]),
        _excerpt(after, [(group[0][3], group[-1][4]) for group in groups]),
    )


def _excerpt(words: Sequence[str], spans: Sequence[tuple[int, int]]) -> str:
    text = " […] ".join(" ".join(words[start:end]) for start, end in spans)
    opening = "[…] " if spans and spans[0][0] else ""
    return shorten(f"{opening}{text}{' […]' if spans and spans[-1][1] < len(words) else ''}", 2 * PASSAGE)


def _amendment_lines(amendment: Amendment) -> Iterator[Line]:
    yield Line("plain", "Amended", amendment.citation)
    for label, words in zip(("Old words", "New words"), excerpts(amendment.old, amendment.new), strict=True):
        yield Line("evidence", label, words) if words else Line("plain", label, "none")


def _named(causes: Sequence[Cause]) -> str:
    return ", ".join(CAUSES[cause] for cause in causes) or "nothing"
