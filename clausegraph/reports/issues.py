"""The redline's points as a short numbered list, to paste into an e-mail."""

from clausegraph.domain.report import Report
from clausegraph.reports.details import AS_OF
from clausegraph.reports.points import Point, points, reservation
from clausegraph.reports.wording import count, printable, shorten


def render(report: Report) -> bytes:
    found = points(report)
    several = len({getattr(item.subject, "file", "") for item in report.clauses}) > 1
    entries = [f"{number}. " + "\n   ".join(_entry(point, several)) for number, point in enumerate(found, 1)]
    opening = f"We have {count(len(found), 'point') if found else 'no points'} on {report.name}."
    return printable("\n\n".join([opening, *entries, reservation(report)]) + "\n").encode()


def _entry(point: Point, with_file: bool) -> list[str]:
    place, asked = "New term", point.request
    if clause := point.clause:
        number = f"Clause {clause.number}" if clause.number else ""
        names = [clause.file if with_file else "", clause.exhibit, number, clause.heading]
        place = ", ".join(filter(None, names)) or f"The paragraph that begins “{shorten(clause.text, 50)}”"
        asked = asked or f"On “{shorten(point.words, 200)}”"
    said = " ".join(
        f"{line.label}: {line.text}" if line.label else line.text for line in point.lines if line.kind != "evidence"
    )
    cited = dict.fromkeys(line.source.partition(AS_OF)[0] for line in point.lines if line.kind == "evidence")
    sources = "; ".join(citation for citation in cited if citation not in said)
    return [" ".join(line.split()) for line in (place, f"{said} See {sources}." if sources else said, asked) if line]
