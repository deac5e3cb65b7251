"""A new Word document that holds the clauses, for a contract that did not come as one."""

from io import BytesIO

import docx
from docx.shared import Inches, Pt

from clausegraph.domain.contract import Anchor, Clause
from clausegraph.domain.report import Report
from clausegraph.reports.word.package import Package
from clausegraph.reports.wording import printable


def fresh_document(report: Report) -> tuple[Package, dict[str, tuple[Anchor, ...]]]:
    """The document, and where each clause stands in it."""
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size, normal.paragraph_format.space_after = "Calibri", Pt(11), Pt(6)
    section = document.sections[0]
    section.left_margin = section.right_margin = Inches(1)
    end = document.add_paragraph()  # inserting before it takes constant time; appending does not
    end.insert_paragraph_before(printable(report.name), "Heading 1")
    anchors: dict[str, tuple[Anchor, ...]] = {}
    block = 1
    for clause in (item.subject for item in report.clauses if isinstance(item.subject, Clause)):
        if label := _label(clause, report.is_list):
            caption = end.insert_paragraph_before()
            caption.add_run(printable(" ".join(label.split()))).bold = True
            caption.paragraph_format.keep_with_next = True
            block += 1
        placed, start = [], 0
        for line in clause.text.splitlines(keepends=True):
            if line.strip():
                end.insert_paragraph_before().add_run(printable(line.strip())).bold = clause.kind == "heading" or None
                placed.append(Anchor(start=start, end=start + len(line), block=block))
                block += 1
            start += len(line)
        anchors[clause.id] = tuple(placed)
    document.save(file := BytesIO())
    return Package(file.getvalue()), anchors


def _label(clause: Clause, is_list: bool) -> str:
    """The number and heading, where the clause's own text does not open with them."""
    return " ".join(filter(None, [clause.number or clause.id, clause.heading])) if is_list else ""
