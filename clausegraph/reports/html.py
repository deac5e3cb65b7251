"""The report as one HTML file, with no script and nothing to fetch."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from clausegraph.domain.report import DISCLAIMER, Report
from clausegraph.reports import outline, wording


def render(report: Report) -> bytes:
    words = {"outline": outline, "wording": wording, "disclaimer": DISCLAIMER}
    return wording.printable(templates().get_template("report.html").render(report=report, **words)).encode()


@cache
def templates(package: str = "clausegraph.reports", folder: str = ".") -> Environment:
    loader = PackageLoader(package, folder)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
