"""The attachment for a subcontract. Its sentences are the FAR pack's, so that `check` reads every one of them."""

from io import BytesIO

from docx.document import Document
from docx.shared import Inches, Pt

from clausegraph.domain.base import by_key
from clausegraph.domain.far import FlowDown, FlowDowns
from clausegraph.reports.flowdown import labels
from clausegraph.reports.word.fresh import blank_document
from clausegraph.reports.wording import printable
from clausegraph.rules.far.pack import far_pack

_TERMS = {
    "Incorporation": ("it incorporates", "its versions", "its omissions", "its lower tiers"),
    "Parties": ("its parties", "its exceptions", "its notices"),
}


def render(found: FlowDowns) -> bytes:
    document, phrases = blank_document({"Normal": 10.5, "Heading 1": 16, "Heading 2": 12}), far_pack().phrases
    document.add_heading(phrases["its title"], 1)
    for number, (heading, names) in enumerate(_TERMS.items(), 1):
        document.add_heading(f"{number}. {heading}", 2)
        document.add_paragraph(" ".join(f"{phrases[name]}." for name in names))
    number = len(_TERMS) + 1
    if required := found.flowing("required"):
        document.add_heading(f"{number}. Required clauses", 2)
        _add_list(document, f"{phrases['its required clauses']}:", required)
        number += 1
    by_condition = by_key((clause.condition, clause) for clause in found.flowing("conditional"))
    if groups := sorted(by_condition.items(), key=lambda group: (-len(group[1]), group[0])):
        document.add_heading(f"{number}. Conditional clauses", 2)
    for place, (condition, clauses) in enumerate(groups, 1):
        before, after = phrases["before a condition"], phrases["after a condition"]
        _add_list(document, f"{number}.{place} {before} ", clauses, condition, f", {after}:")
    document.save(file := BytesIO())
    return file.getvalue()


def _add_list(document: Document, opening: str, clauses: list[FlowDown], condition: str = "", end: str = "") -> None:
    lead_in = document.add_paragraph(opening)
    lead_in.add_run(condition).bold = True
    lead_in.add_run(end)
    layout = lead_in.paragraph_format
    layout.keep_with_next, layout.space_before, layout.space_after = True, Pt(8), Pt(4)
    for clause in clauses:
        layout = document.add_paragraph(printable(labels.entry(clause))).paragraph_format
        layout.left_indent, layout.first_line_indent, layout.space_after = Inches(0.7), Inches(-0.35), Pt(2)
