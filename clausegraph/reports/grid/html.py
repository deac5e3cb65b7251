"""The grid as one HTML file, with no script and nothing to fetch. The dashboard shows the same table."""

from jinja2 import Template

from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports import wording
from clausegraph.reports.grid.model import MARKS, Grid
from clausegraph.reports.html import templates


def render(grid: Grid) -> bytes:
    def anchor(analysis_id: str, position: int | None = None) -> str:
        return f"#a{analysis_id}" if position is None else f"#a{analysis_id}-{position}"

    page = template("page").render(grid=grid, anchor=anchor, disclaimer=DISCLAIMER)
    return wording.printable(page).encode()


def template(name: str) -> Template:
    return templates().get_template(f"grid/{name}.html", globals={"wording": wording, "marks": MARKS})
