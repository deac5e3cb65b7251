"""Choose a format and render a report in it. A format's library is loaded only when it is used."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from clausegraph.errors import BadInput

if TYPE_CHECKING:
    from clausegraph.domain.contract import SourceFile
    from clausegraph.domain.report import Report


class Format(NamedTuple):
    suffix: str
    media_type: str
    binary: bool = False


_OFFICE = "application/vnd.openxmlformats-officedocument"

FORMATS = {
    "text": Format(".txt", "text/plain; charset=utf-8"),
    "json": Format(".json", "application/json"),
    "html": Format(".html", "text/html; charset=utf-8"),
    "xlsx": Format(".xlsx", f"{_OFFICE}.spreadsheetml.sheet", binary=True),
    "docx": Format(".docx", f"{_OFFICE}.wordprocessingml.document", binary=True),
    "issues": Format(".txt", "text/plain; charset=utf-8"),
    "zip": Format(".zip", "application/zip", binary=True),
}
TO_SEND = ("docx", "issues", "zip")  # these are for the other side


def format_of(path: PurePath) -> str | None:
    """The format that a file's ending names."""
    return next((name for name, form in FORMATS.items() if form.suffix == path.suffix.lower()), None)


def render(report: "Report", form: str, files: Sequence["SourceFile"] = (), internal: bool = False) -> bytes:
    """`files` are the contract's own, which the redline marks up. An `internal` redline holds our own notes too."""
    match form:
        case "text":
            from clausegraph.reports.text import report_text

            return report_text(report).encode()
        case "json":
            from clausegraph.reports.schema import report_bytes

            return report_bytes(report)
        case "html":
            from clausegraph.reports.html import report_html

            return report_html(report).encode()
        case "xlsx":
            from clausegraph.reports.excel import report_excel

            return report_excel(report)
        case "docx" | "zip":
            from clausegraph.reports.word.report import Redline

            redline = Redline(report, files, internal)
            return redline.zipped() if form == "zip" else redline.of_file(redline.names[0], alone=True)
        case "issues":
            from clausegraph.reports.issues import report_issues

            return report_issues(report).encode()
    raise BadInput(f"There is no report format {form!r}. Choose from {', '.join(FORMATS)}.", "format")
