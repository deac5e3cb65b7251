"""A new Word document that holds the clauses, for a contract that did not come as one."""

import re
from collections.abc import Mapping, Sequence
from io import BytesIO

import docx
from docx.document import Document
from docx.shared import Inches, Pt, RGBColor

from clausegraph.domain.contract import Anchor, Clause
from clausegraph.reports.word.package import Package
from clausegraph.reports.wording import printable


def blank_document(sizes: Mapping[str, float]) -> Document:
    """`sizes` gives the points of each style's type."""
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    for name, size in sizes.items():
        font = document.styles[name].font
        font.name, font.size, font.color.rgb = "Calibri", Pt(size), RGBColor(0, 0, 0)
    document.sections[0].left_margin = document.sections[0].right_margin = Inches(1)
    return document


def fresh_document(
    name: str, clauses: Sequence[Clause], is_list: bool
) -> tuple[Package, dict[str, tuple[Anchor, ...]]]:
    """The document, and where each clause stands in it."""
    document = blank_document({"Normal": 11})
    document.styles["Normal"].paragraph_format.space_after = Pt(6)
    end = document.add_paragraph()  # inserting before it takes constant time; appending does not
    end.insert_paragraph_before(printable(name), "Heading 1")
    anchors: dict[str, tuple[Anchor, ...]] = {}
    block = 1
    for clause in clauses:
        number = clause.number or (clause.id if is_list else "")
        heading = "" if clause.kind == "heading" else clause.heading or ""
        placed: list[Anchor] = []
        for line in re.finditer("[^\n]+", clause.text):
            paragraph = end.insert_paragraph_before()
            label = "" if placed else _label(number, heading)
            if label:
                paragraph.add_run(label).bold = True
            words = paragraph.add_run(printable(line[0]))
            if clause.kind == "heading":
                words.bold = paragraph.paragraph_format.keep_with_next = True
            if depth := len(re.findall("[.(]", clause.number or "")):
                paragraph.paragraph_format.left_indent = Inches(0.3 * min(depth, 4))
            placed.append(Anchor(start=line.start(), end=line.end(), block=block, offset=len(label)))
            block += 1
        anchors[clause.id] = tuple(placed)
    document.save(file := BytesIO())
    return Package(file.getvalue()), anchors


def _label(number: str, heading: str) -> str:
    number = re.sub(r".+(?=\(\w+\)$)", "", number)  # 3(b) is printed as (b)
    number = f"{number}." if number.isalnum() else number
    heading = f"{heading}." if heading[-1:].isalnum() else heading
    return printable("".join(f"{part} " for part in (number, heading) if part))
