"""The report as one HTML file, with no script and nothing to fetch."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from clausegraph.domain.report import DISCLAIMER, Report
from clausegraph.reports import outline, wording


def report_html(report: Report) -> str:
    return wording.printable(_template().render(report=report, outline=outline, wording=wording, disclaimer=DISCLAIMER))


@cache
def _template() -> Template:
    loader = PackageLoader(__package__, ".")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return pages.get_template("report.html")
