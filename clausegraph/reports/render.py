"""Choose a format and render a report, grid or flow-down list in it. Its library is loaded only when it is used."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING, Literal, NamedTuple

from clausegraph.errors import BadInput

if TYPE_CHECKING:
    from clausegraph.domain.contract import SourceFile
    from clausegraph.domain.far import FlowDowns
    from clausegraph.domain.report import Report
    from clausegraph.reports.grid.model import Grid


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
_MODULES = {"json": "schema", "xlsx": "excel"}  # any other format's module has its name
TO_SEND = ("docx", "issues", "zip")  # these are for the other side
GridForm = Literal["text", "json", "html", "xlsx"]
FlowDownForm = Literal["text", "json", "xlsx", "docx"]
QUOTING = ("html", "xlsx")  # the formats of a grid that show each cell's quotes


def format_of(path: PurePath) -> str | None:
    """The format that a file's ending names."""
    return next((name for name, form in FORMATS.items() if form.suffix == path.suffix.lower()), None)


def render(report: "Report", form: str, files: Sequence["SourceFile"] = (), internal: bool = False) -> bytes:
    """`files` are the contract's own, which the redline marks up. An `internal` redline holds our own notes too."""
    if form not in FORMATS:
        raise BadInput(f"There is no report format {form!r}. Choose from {', '.join(FORMATS)}.", "format")
    if form in ("docx", "zip"):
        from clausegraph.reports.word.report import Redline

        redline = Redline(report, files, internal)
        return redline.zipped() if form == "zip" else redline.of_file(redline.names[0], alone=True)
    return _rendered(_MODULES.get(form, form), report)


def render_grid(grid: "Grid", form: str) -> bytes:
    return _rendered(f"grid.{form}", grid)


def render_flow_downs(found: "FlowDowns", form: str) -> bytes:
    return f"{found.model_dump_json(indent=2)}\n".encode() if form == "json" else _rendered(f"flowdown.{form}", found)


def _rendered(module: str, subject: object) -> bytes:
    return bytes(import_module(f"{__package__}.{module}").render(subject))
