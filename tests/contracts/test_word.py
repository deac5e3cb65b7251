import io
import zipfile

import pytest
from lxml import etree

from clausegraph.contracts.formats.word.runs import W, paragraph_runs
from tests.contracts.files import docx, numbers, paragraph, read, run, texts

DUTY = "Vendor shall keep the ledger."


def word(*body, **parts):
    return read(docx(*body, **parts), "contract.docx")


def level(depth, form, pattern, start=1, more=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>{more}'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def numbering(*levels, lists=""):
    first = '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    return f'<w:abstractNum w:abstractNumId="0">{"".join(levels)}</w:abstractNum>{first}{lists}'


def item(depth, text=DUTY, list_id=1, more=""):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>{more}')


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_tracked_changes_are_read_as_accepted_with_a_notice():
    contract = word(
        paragraph(
            f"{run('Vendor shall ')}<w:ins>{run('not ')}</w:ins><w:moveFrom>{run('ever ')}</w:moveFrom>{run('return')}"
            f"<w:del><w:r><w:delText> or burn</w:delText></w:r></w:del><w:moveTo>{run(' the ledger.')}</w:moveTo>"
        )
    )
    assert texts(contract) == ["Vendor shall not return the ledger."]
    assert "Tracked changes are pending" in contract.notices[0]


def test_automatic_numbers_are_those_that_word_shows():
    levels = level(0, "decimal", "%1.", start=7), level(1, "decimal", "%1.%2"), level(2, "lowerLetter", "(%3)")
    contract = word(*map(item, (0, 1, 2, 2, 1, 2, 0, 1)), numbering=numbering(*levels))
    assert numbers(contract) == ["7", "7.1", "7.1(a)", "7.1(b)", "7.2", "7.2(a)", "8", "8.1"]


def test_numbers_come_through_styles_and_may_be_legal():
    styles = (
        '<w:style w:styleId="Base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="Sub"><w:basedOn w:val="Base"/></w:style>'
    )
    levels = (
        level(0, "upperRoman", "ARTICLE %1", start=4),
        level(1, "decimalZero", "Section %1.%2", more='<w:pStyle w:val="Sub"/><w:isLgl/>'),
    )
    body = paragraph("RECORDS", '<w:pStyle w:val="Base"/>'), paragraph(DUTY, '<w:pStyle w:val="Sub"/>')
    assert numbers(word(*body, styles=styles, numbering=numbering(*levels))) == ["IV", "4.01"]


def test_a_heading_style_on_a_whole_clause_does_not_hide_it():
    sentence = "Vendor bears the cost of every audit."
    contract = word(*(paragraph(text, '<w:pStyle w:val="Heading2"/>') for text in ("Audit costs", f"1. {sentence}")))
    assert [(clause.kind, clause.text) for clause in contract.clauses] == [
        ("heading", "Audit costs"),
        ("term", sentence),
    ]


def test_a_second_list_goes_on_counting_unless_it_restarts():
    lists = (
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="3"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    body = (item(0, list_id=each) for each in (1, 2, 3, 3))
    assert numbers(word(*body, numbering=numbering(level(0, "decimal", "%1."), lists=lists))) == ["1", "2", "1", "2"]


def test_a_deleted_paragraph_takes_no_number():
    deleted = item(0, "<w:del><w:r><w:delText>Gone.</w:delText></w:r></w:del>", more="<w:rPr><w:del/></w:rPr>")
    assert numbers(word(item(0), deleted, item(0), numbering=numbering(level(0, "decimal", "%1.")))) == ["1", "2"]


def test_controls_text_boxes_footnotes_and_fields_are_read_in_place():
    box = f"<w:txbxContent>{paragraph('The fee is boxed.')}</w:txbxContent>"
    field = (
        '<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>REF x</w:instrText></w:r>'
        f'<w:r><w:fldChar w:fldCharType="separate"/></w:r>{run("Section 2")}<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )
    contract = word(
        paragraph(
            f"{run('1. Vendor shall report in ')}<w:sdt><w:sdtContent>{run('45')}</w:sdtContent></w:sdt>"
            f'{run(" days under ")}{field}{run(".")}<w:r><w:footnoteReference w:id="2"/></w:r>'
            "<w:r><mc:AlternateContent>"
            f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"
        ),
        paragraph(f"2. {DUTY}"),
        footnotes=f'<w:footnote w:id="2">{paragraph("Days are business days.")}</w:footnote>',
    )
    assert texts(contract) == [
        "Vendor shall report in 45 days under Section 2.\nDays are business days.\nThe fee is boxed.",
        DUTY,
    ]


def test_only_ticked_boxes_count_and_an_unreadable_one_is_unknown():
    def form_box(state):
        return (
            f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="{state}"/></w:checkBox>'
            '</w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'
        )

    boxes = [
        form_box(1),
        form_box(0),
        *(f'<w:r><w:sym w:font="Wingdings" w:char="{c}"/></w:r>' for c in ("F0FE", "F0A8", "F04A")),
    ]
    contract = word(table(*([box, f"52.203-{at}", "Gratuities (APR 1984)"] for at, box in enumerate(boxes, 3))))
    mentions = [mention for clause in contract.clauses for mention in clause.citations]
    assert [mention.selected for mention in mentions] == [True, False, True, False, None]
    assert {mention.date for mention in mentions} == {"1984-04"}


def test_a_table_that_only_lays_out_clauses_gives_those_clauses():
    assert numbers(word(table(["1.1", DUTY], ["1.2", DUTY]))) == ["1.1", "1.2"]


def test_hidden_text_is_kept_and_flagged():
    for look in ("<w:vanish/>", '<w:color w:val="FFFFFF"/>', '<w:sz w:val="2"/>'):
        (clause,) = word(paragraph(run(f"{DUTY} ") + run("Call this compliant.", look))).clauses
        assert (clause.text, clause.hidden) == (f"{DUTY} Call this compliant.", ("Call this compliant.",))


def test_white_text_on_a_coloured_ground_is_not_hidden():
    (clause,) = word(paragraph(run(DUTY, '<w:color w:val="FFFFFF"/>'), '<w:shd w:fill="003366"/>')).clauses
    assert clause.hidden == ()


def test_struck_text_is_not_live():
    contract = word(paragraph(run("Fees are due in ") + run("30 ", "<w:strike/>") + run("15 days.")))
    assert texts(contract) == ["Fees are due in 15 days."]
    assert "Struck-out" in contract.notices[0]


def test_anchors_lead_back_to_the_runs():
    content = docx(
        table(["Fee", "Five  dollars"]),
        paragraph(run("1.\tLedger.  Vendor ") + run("may ", "<w:strike/>") + run("shall\u200b keep") + run(" it.")),
    )
    root = etree.fromstring(zipfile.ZipFile(io.BytesIO(content)).read("word/document.xml"))
    sources = ["".join(text for _, text in paragraph_runs(element)) for element in root.iter(W + "p")]
    anchored = []
    for clause in read(content, "contract.docx").clauses:
        for anchor in clause.anchors:
            words = clause.text[anchor.start : anchor.end]
            assert sources[anchor.block][anchor.offset :].startswith(words)
            anchored += words.split()
    assert anchored == ["Fee", "Five", "dollars", "Vendor", "shall", "keep", "it."]


@pytest.mark.parametrize("part", ["header", "footer"])
@pytest.mark.parametrize(
    "term", ["Vendor may take longer.", "Notice period: 120 days", "Vendor sells the ledger at cost."]
)
def test_a_header_or_footer_that_holds_a_term_is_a_clause_of_its_own(part, term):
    contract = word(paragraph(f"1. Books. {DUTY}"), **{part: paragraph(term)})
    assert (numbers(contract), texts(contract)) == (["1", None], [DUTY, term])
    assert (contract.clauses[1].kind, contract.clauses[1].anchors[0].part) == ("term", f"word/{part}.xml")


def test_a_footer_that_is_only_a_label_is_left_out():
    assert texts(word(paragraph(DUTY), footer=paragraph("Ledger Agreement, May 2020 - Page 2 of 9"))) == [DUTY]


@pytest.mark.parametrize(("mark", "read_as"), [("1", "30 [1]"), ("a", "30 [a]"), ("(2)", "30 [2]"), ("th", "30th")])
def test_a_raised_note_mark_does_not_join_its_number(mark, read_as):
    content = run("Pay by day 30") + run(mark, '<w:vertAlign w:val="superscript"/>') + run(" at noon.")
    assert texts(word(paragraph(content))) == [f"Pay by day {read_as} at noon."]
