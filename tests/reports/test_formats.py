import json
from datetime import timedelta, timezone
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import jsonschema
import pytest
from lxml import html
from openpyxl import load_workbook

from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item, Report
from clausegraph.domain.result import Finding, Result
from clausegraph.errors import BadInput
from clausegraph.reports import schema
from clausegraph.reports.outline import headline
from clausegraph.reports.render import render
from clausegraph.reports.text import item_text
from clausegraph.reports.wording import command
from tests.reports import revisions
from tests.reports.samples import LIMIT, NOON, busy_report, clause, decision, fault, item, report, requirement, result

PUBLISHED = Path(__file__).parents[2] / "docs" / "report.schema.json"
FOR_PEOPLE = ["text", "html", "xlsx", "docx"]


def cells(content):
    return [cell for sheet in load_workbook(BytesIO(content)) for row in sheet.iter_rows() for cell in row]


def shown(analysis, form):
    """The words that a reader of the format sees."""
    content = render(analysis, form, internal=True)
    if form == "html":
        text = html.fromstring(content).body.text_content()
    elif form == "xlsx":
        text = " ".join(str(cell.value) for cell in cells(content) if cell.value)
    elif form == "docx":
        parts = (revisions.part(content, name) for name in (revisions.MAIN, "word/comments.xml"))
        text = " ".join(line for part in parts for line in revisions.paragraphs(part))
    else:
        text = content.decode()
    return " ".join(text.split())


@pytest.mark.parametrize("form", [*FOR_PEOPLE, "json"])
def test_every_format_states_the_date_scope_packs_gaps_and_that_it_is_not_advice(form):
    text = shown(busy_report(), form)
    for expected in ("2026-08-17", "35 CFR 10", "keepers", "35 CFR 20", "it is a picture", "not legal advice", LIMIT):
        assert expected in text
    assert "needs_review" in text if form == "json" else "waits for review" in text


@pytest.mark.parametrize("form", FOR_PEOPLE)
def test_an_empty_scope_never_reads_as_a_clean_bill(form):
    empty = report(item(clause("1"), Result(verdict="not_applicable")), scope=(), sources=())
    text = shown(empty, form)
    assert "Nothing was checked" in text and "--scope" in text and "Nothing to fix" not in text
    assert form != "text" or text.startswith("Nothing was checked")


@pytest.mark.parametrize("form", ["text", "html", "xlsx"])
def test_what_nothing_governs_is_never_called_compliant(form):
    text = shown(report(item(clause("1"), Result(verdict="not_applicable"))), form)
    assert "not governed" in text and "compliant" not in text


@pytest.mark.parametrize("form", ["text", "html", "xlsx"])
def test_evidence_a_claim_and_a_decision_are_labelled_apart(form):
    text = shown(busy_report(), form)
    assert all(label in text for label in ("Regulation", "Model's claim", "not evidence", "Approved by local:counsel"))


def test_the_headline_owns_up_to_every_gap():
    assert headline(busy_report()) == "Incomplete, 3 to fix, 4 waiting, 1 page unread, 1 part not read"
    assert headline(report(item(clause("1"), None, "running"))) == "Incomplete, 1 waiting"


def test_the_text_goes_from_what_to_fix_to_what_waits_to_what_was_checked():
    text = render(busy_report(), "text").decode()
    order = [
        "TO FIX",
        "Replace “90” with “30”",
        "WAITING",
        "clausegraph tickets resolve T1",
        "clausegraph answer a1 tanks=VALUE",
        "clausegraph resume",
        "clausegraph review approve a1 4 --reason",
        "HOUSE PREFERENCES",
        "We prefer notice",
        "\nCHECKED",
        "accepting an older copy",
        "NOT CHECKED",
    ]
    assert sorted(order, key=text.index) == order


def test_a_note_is_given_once_and_a_met_term_needs_none():
    note, met = (Finding(code=code, kind="note", message=f"About {code}.") for code in ("reference", "term.met"))
    items = [item(clause(number), result("compliant", note)) for number in "123"]
    text = shown(report(*items, item(requirement(), result("met", met))), "text")
    assert text.count("About reference.") == 1 and "Clause 1, and 2 more" in text and "term.met" not in text


def test_one_item_is_shown_in_full_with_a_command_bound_to_its_result():
    text = item_text(busy_report().clauses[3])
    for expected in ("report a fire promptly", LIMIT, "Prompt means soon", "advice only", "approve a1 4 --expect f00d"):
        assert expected in text


@pytest.mark.parametrize(
    ("item_id", "expected"),
    [("$(rm x)", "a1 '$(rm x)' --reason R"), ("-rf", "--reason R -- a1 -rf"), ("7.2", "a1 7.2 --reason R")],
)
def test_a_printed_command_is_safe_to_paste(item_id, expected):
    assert command("review approve", "a1", item_id, options="--reason R") == f"clausegraph review approve {expected}"


HOSTILE = [
    "<r><t>a run</t></r>",
    '=HYPERLINK("http://127.0.0.1/","x")',
    "+1+1",
    "@SUM(A1)",
    "#N/A",
    "<script>alert(1)</script> &amp; <b>bold</b>",
    "</w:t></w:r> ]]> {{ 7 * 7 }}",
]


def hostile_report(text):
    outcome = result("non_compliant", fault(text, None, message=text))
    return report(item(clause("1", text, heading=text), outcome, "rejected", decisions=(decision("reject", text),)))


@pytest.mark.parametrize("text", HOSTILE)
def test_a_formula_or_markup_stays_text_in_every_format(text):
    analysis = hostile_report(text).model_copy(update={"name": text})
    assert all(text in shown(analysis, form) for form in FOR_PEOPLE)
    assert json.loads(render(analysis, "json"))["clauses"][0]["text"] == text
    assert not html.fromstring(render(analysis, "html")).xpath("//script | //b")
    assert {cell.data_type for cell in cells(render(analysis, "xlsx")) if cell.value == text} == {"s"}


@pytest.mark.parametrize("form", FOR_PEOPLE)
def test_control_characters_neither_break_a_file_nor_steer_a_terminal(form):
    text = shown(hostile_report("pay\x1b[2J\x00\x07 \u202eday\ufffe"), form)
    assert "pay" in text and not set(text) & set("\x1b\x00\x07\u202e\ufffe")


def test_a_clause_cannot_pose_as_a_heading_of_the_text_report():
    assert render(hostile_report("Fine.\n\nCHECKED\n"), "text").decode().count("\nCHECKED\n") == 1


def test_the_page_is_one_file_that_loads_nothing():
    page = html.fromstring(render(busy_report(), "html"))
    assert not page.xpath("//*[@src] | //link | //script")
    assert {url.split("/")[2] for url in page.xpath("//@href")} == {"www.ecfr.gov"}


def test_the_matrix_has_filters_frozen_headers_links_and_flow_downs():
    book = load_workbook(BytesIO(render(busy_report(), "xlsx")))
    assert book.sheetnames == ["Summary", "Findings", "Clauses", "Required terms", "FAR clauses", "Decisions"]
    for sheet in book.worksheets[1:]:
        assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("B2", sheet.dimensions)
    assert any("ecfr.gov" in cell.hyperlink.target for cell in book["Findings"][2] if cell.hyperlink)
    far = dict(zip(*book["FAR clauses"].values, strict=True))
    assert (far["Citation"], far["Standing"], far["Flow-down"]) == ("48 CFR 52.299-1", "superseded", "met")


def test_text_too_long_for_a_cell_goes_on_in_the_next_rows():
    text = "".join(f"word{number} 𝔘 " for number in range(8000))
    sheet = load_workbook(BytesIO(render(report(item(clause("1", text), result("compliant"))), "xlsx")))["Clauses"]
    pieces = [row[3] for row in list(sheet.values)[1:]]
    assert "".join(piece.removesuffix("\n[continued in the next row]") for piece in pieces) == text
    assert max(len(piece.encode("utf-16-le")) // 2 for piece in pieces) <= 32_767


def test_text_that_looks_like_an_excel_escape_is_escaped():
    with ZipFile(BytesIO(render(hostile_report("part_x0041_"), "xlsx"))) as book:
        stored = b"".join(map(book.read, book.namelist()))
    assert b"part_x005F_x0041_" in stored and b"part_x0041_" not in stored


def test_the_json_is_canonical_whatever_the_time_zone():
    analysis = busy_report()
    content = render(analysis, "json")
    elsewhere = analysis.model_copy(update={"created_at": NOON.astimezone(timezone(timedelta(hours=-5)))})
    assert (
        content == render(elsewhere, "json") == render(Report.model_validate_json(analysis.model_dump_json()), "json")
    )
    again = json.dumps(json.loads(content), sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    assert content.decode() == f"{again}\n"


def test_the_published_schema_is_current_and_describes_the_report():
    published = json.loads(PUBLISHED.read_text())
    assert published == schema.report_schema(), "run: clausegraph schema > docs/report.schema.json"
    jsonschema.validate(json.loads(render(busy_report(), "json")), published)


def test_the_json_leaves_out_nothing_but_internals():
    held = {name for model in (Report, Item, Result, Clause, Requirement) for name in model.model_fields}
    entries = (schema.ReportEntry, schema.ClauseEntry, schema.RequirementEntry)
    assert held - {name for entry in entries for name in entry.model_fields} == {"subject", "result", "anchors"}


def test_an_unknown_format_is_refused():
    with pytest.raises(BadInput, match="Choose from"):
        render(busy_report(), "pdf")


@pytest.mark.parametrize("form", ["text", "html", "xlsx"])
def test_a_reviewers_wording_takes_the_place_of_the_rules_fix(form):
    rejection = decision("reject").model_copy(update={"replacement": "within 10 days"})
    rejected = item(clause("1"), result("non_compliant", fault()), "rejected", decisions=(rejection,))
    spoiled = item(requirement(), result("contradicted", fault(clause_id="1")))
    other = item(clause("2"), result("non_compliant", fault(new="20")))
    text = shown(report(rejected, other, spoiled), form)
    assert "Replace “within 90 days” with “within 10 days”" in text and "with “30”" not in text and "with “20”" in text
    assert "within 10 days" in item_text(rejected) and "with “30”" not in item_text(rejected)
