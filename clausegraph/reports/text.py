"""The report for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from clausegraph.domain.report import DISCLAIMER, Item, Report
from clausegraph.domain.review import IN_REVIEW
from clausegraph.reports import outline
from clausegraph.reports.details import Line, in_full
from clausegraph.reports.wording import name_of, place_of, printable, standing_of

WIDTH = 110
_LABEL = 19


def render(report: Report) -> bytes:
    rows = [wrap(f"{outline.headline(report)}: {report.name}"), wrap(outline.byline(report))]
    for warning in outline.warnings(report):
        rows += ["", wrap(warning)]
    for chapter in outline.chapters(report):
        rows += ["", chapter.title.upper()]
        for entry in chapter.entries:
            rows += entry_rows(entry)
    rows += ["", "CHECKED", *_rows(outline.checked(report))]
    rows += ["", "NOT CHECKED", *_rows(outline.not_checked(report))]
    return "\n".join([*rows, "", DISCLAIMER, ""]).encode()


def item_text(item: Item) -> str:
    """One item in full, with the commands that decide exactly this result."""
    lines = [
        Line("plain", "Item", ", ".join(filter(None, [f"{item.id} of analysis {item.analysis_id}", place_of(item)]))),
        Line("plain", "Standing", standing_of(item)),
        *in_full(item),
        *([Line("contract", "Words at issue", item.words_at_issue)] if item.words_at_issue else []),
        Line("plain", "Version", str(item.version)),
        Line("command", "Result hash", item.result_hash or "none"),
    ]
    if item.status in IN_REVIEW:
        lines += outline.review_steps(item, f"--expect {item.result_hash} ")
    return "\n".join([wrap(name_of(item)), *_rows(lines)])


def entry_rows(entry: outline.Entry) -> list[str]:
    title = f"{entry.title}: {entry.standing}" if entry.standing else entry.title
    return ["", wrap(title, "* ", "  "), *_rows(entry.lines)]


def _rows(lines: Iterable[Line]) -> Iterator[str]:
    margin = " " * (2 + _LABEL)
    for line in lines:
        label = f"  {line.label and line.label + ':':<{_LABEL}}"
        if line.kind == "command":
            yield label + printable(line.text).replace("\n", " ")
        else:
            yield wrap(f"“{line.text}”" if line.kind in ("contract", "evidence") else line.text, label, margin)
        yield from (wrap(extra, margin, margin) for extra in (line.source, line.url) if extra)


def wrap(text: str, first: str = "", rest: str = "  ") -> str:
    """Line breaks in a user's text are dropped, so that it cannot pose as a heading of the report."""
    words = printable(" ".join(text.split()))
    if len(first) + len(words) <= WIDTH:
        return first + words
    return textwrap.fill(
        words, WIDTH, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )
