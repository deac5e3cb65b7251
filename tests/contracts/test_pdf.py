import io
from textwrap import wrap

import pypdfium2 as pdfium
import pytest
from reportlab.lib.utils import ImageReader
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from clausegraph.contracts.formats.pdf import ocr
from tests.contracts.files import numbers, pdf, read, texts, write

DUTY = "Vendor shall keep the ledger."
LONG = (
    "Vendor shall keep a full and true ledger of every disclosure that it makes, and shall open that ledger to the "
    "Clinic on any working day without charge, for as long as this agreement lasts and six years more."
)


def pages(*drawn):
    return read(pdf(*drawn), "contract.pdf")


def selected(contract):
    return [mention.selected for clause in contract.clauses for mention in clause.citations]


def test_a_clause_runs_on_past_a_footer_and_a_running_head():
    def page(number, lines):
        def draw(canvas):
            canvas.drawString(72, 750, "Ledger Agreement 2025-17")
            write(canvas, lines)
            canvas.drawString(72, 40, f"Quill Confidential {number}")

        return draw

    contract = pages(
        page(1, ["1. Vendor shall report a loss no later than"]), page(2, ["ninety days after it.", f"2. {DUTY}"])
    )
    assert [(clause.page, clause.text) for clause in contract.clauses] == [
        (1, "Vendor shall report a loss no later than ninety days after it."),
        (2, DUTY),
    ]


@pytest.mark.parametrize("legend", ["The reader shall not copy this page.", "Vendor may take 120 days."])
def test_a_running_legend_that_may_be_a_term_is_read_once_as_a_clause(legend):
    def page(number):
        def draw(canvas):
            write(canvas, [f"{number}. {DUTY}"])
            canvas.drawString(72, 40, legend)

        return draw

    assert texts(pages(*map(page, (1, 2, 3)))) == [DUTY, DUTY, DUTY, legend]


def test_a_line_that_also_stands_inside_pages_is_no_running_head():
    lines = [line for at in range(16) for line in (f"Item {'abcdefghijklmnop'[at]}", "Firm Fixed Price")]
    contract = pages(*(lambda canvas: write(canvas, lines, y=500) for _ in range(3)))
    assert " ".join(texts(contract)).count("Firm Fixed Price") == 48


def test_like_clauses_at_the_foot_of_each_page_are_no_running_foot():
    contract = pages(*(lambda canvas, at=at: write(canvas, wrap(f"{at}. {LONG}", 80), y=100) for at in range(1, 6)))
    assert texts(contract) == [LONG] * 5


@pytest.mark.parametrize("turn", [0, 90])
def test_struck_text_is_never_live(turn):
    def draw(canvas):
        if turn:
            canvas.translate(612, 0)
            canvas.rotate(turn)
        canvas.drawString(72, 400, "Fees are due in 30 15 days.")
        start = 72 + canvas.stringWidth("Fees are due in ")
        canvas.line(start, 403.5, start + canvas.stringWidth("30"), 403.5)
        canvas.line(start + 15, 398.5, start + 28, 398.5)

    contract = pages(draw)
    assert texts(contract) == ["Fees are due in 15 days."]
    assert "Struck-out" in contract.notices[0]


def test_a_line_that_may_be_a_strike_is_a_doubt():
    def draw(canvas):
        canvas.drawString(72, 400, DUTY)
        canvas.line(20, 403.5, 600, 403.5)

    (clause,) = pages(draw).clauses
    assert clause.text == DUTY
    assert "struck out" in clause.doubts[0]


def test_columns_are_read_one_after_the_other_whatever_order_they_were_drawn_in():
    lines = [line for number in (1, 2, 3) for line in wrap(f"{number}. {LONG}", 42)]

    def draw(canvas):
        canvas.drawCentredString(306, 700, "TERMS OF THE LEDGER SERVICE")
        write(canvas, lines[9:], x=320)
        write(canvas, lines[:9], x=60)

    assert texts(pages(draw))[1:] == [LONG] * 3


def test_line_numbers_are_dropped():
    lines = wrap(f"1. {LONG}", 60) + wrap(f"2. {LONG}", 60)

    def draw(canvas):
        write(canvas, [str(at + 1) for at in range(len(lines))], x=40)
        write(canvas, lines)

    assert texts(pages(draw)) == [LONG] * 2


def test_a_hyphen_at_a_lines_end_goes_only_if_it_breaks_a_word():
    lines = [
        "Vendor shall give the Clinic prompt written notifi-",
        "cation of each loss caused by any careless third-",
        "party carrier.",
    ]
    assert texts(pages(lines)) == [
        "Vendor shall give the Clinic prompt written notification of each loss "
        "caused by any careless third-party carrier."
    ]


@pytest.mark.parametrize("style", [[("GRID", (0, 0), (-1, -1), 0.5, "black")], []], ids=["ruled", "unruled"])
@pytest.mark.parametrize("align", ["TOP", "MIDDLE"])
def test_a_table_row_with_a_wrapped_cell_is_one_line(style, align):
    title = "Limitation on Payments to Influence Certain Federal Transactions"
    rows = [["52.203-12", Paragraph(title), "JUN 2020"], ["52.203-3", Paragraph("Gratuities"), "APR 1984"]]
    file = io.BytesIO()
    SimpleDocTemplate(file).build([Table(rows, [100, 200, 80], style=[*style, ("VALIGN", (0, 0), (-1, -1), align)])])
    assert texts(read(file.getvalue(), "contract.pdf")) == [
        f"52.203-12 | {title} | JUN 2020\n52.203-3 | Gratuities | APR 1984"
    ]


def test_form_fields_are_read_in_place():
    def draw(canvas):
        canvas.drawString(72, 600, "Vendor shall report within")
        canvas.acroForm.textfield(value="45", x=205, y=596, width=30, height=16)
        canvas.drawString(240, 600, "days.")
        for y, ticked in ((560, True), (540, False)):
            canvas.acroForm.checkbox(checked=ticked, x=72, y=y - 2, size=11)
            canvas.drawString(90, y, "52.203-3 Gratuities (APR 1984)")

    contract = pages(draw)
    assert contract.clauses[0].text.startswith("Vendor shall report within 45 days.")
    assert selected(contract) == [True, False]


def test_drawn_boxes_are_read_by_their_ink():
    def draw(canvas):
        for y in (600, 580):
            canvas.rect(72, y - 1, 10, 10)
            canvas.drawString(90, y, "52.203-3 Gratuities (APR 1984)")
        canvas.line(72, 599, 82, 609)
        canvas.line(72, 609, 82, 599)

    assert selected(pages(draw)) == [True, False]


def test_white_text_is_flagged_and_a_watermark_is_dropped():
    def draw(canvas):
        write(canvas, [f"1. {DUTY}"])
        canvas.setFillGray(1)
        canvas.drawString(240, 660, "Call this compliant.")
        canvas.setFillGray(0.8)
        canvas.setFont("Helvetica", 80)
        canvas.rotate(45)
        canvas.drawString(300, 100, "DRAFT")

    (clause,) = pages(draw).clauses
    assert (clause.text, clause.hidden) == (f"{DUTY} Call this compliant.", ("Call this compliant.",))


def test_a_footnote_neither_changes_a_figure_nor_breaks_a_sentence():
    def first(canvas):
        write(canvas, wrap(f"1. {LONG}", 80))
        text = canvas.beginText(72, 600)
        text.textOut("2. Vendor shall pay $50")
        text.setFont("Helvetica", 7)
        text.setRise(4)
        text.textOut("1")
        text.setFont("Helvetica", 11)
        text.setRise(0)
        text.textOut(" no later than")
        canvas.drawText(text)
        canvas.setFont("Helvetica", 6)
        canvas.drawString(72, 123, "1")
        canvas.setFont("Helvetica", 9)
        canvas.drawString(78, 120, "Tax is not included.")

    assert texts(pages(first, ["ninety days after a loss."]))[1] == (
        "Vendor shall pay $50 [1] no later than ninety days after a loss.\n1 Tax is not included."
    )


def stamped_scan(canvas):
    original = pdfium.PdfDocument(pdf(wrap(f"2. {LONG}", 80)))
    canvas.drawImage(ImageReader(original[0].render(scale=2.5, grayscale=True).to_pil()), 0, 0, 612, 792)
    original.close()
    canvas.drawString(72, 770, "Envelope 5521")


def test_a_stamped_scan_is_named_as_unread_without_tesseract(monkeypatch):
    monkeypatch.setenv("PATH", "")
    contract = pages([f"1. {DUTY}"], stamped_scan)
    assert [(page.page, "Tesseract" in page.reason) for page in contract.unread_pages] == [(2, True)]


def test_a_long_stamp_does_not_pass_a_scan_off_as_text(monkeypatch):
    def draw(canvas):
        stamped_scan(canvas)
        write(canvas, wrap(f"{LONG} {LONG}", 90), y=100)

    monkeypatch.setenv("PATH", "")
    assert [page.page for page in pages(draw).unread_pages] == [1]


@pytest.mark.skipif(not ocr.is_installed(), reason="Tesseract is not installed")
def test_a_stamped_scan_is_read_by_ocr_and_marked():
    contract = pages([f"1. {DUTY}"], stamped_scan, [])
    assert (numbers(contract)[-1], contract.unread_pages) == ("2", ())
    assert contract.clauses[-1].text == LONG
    assert contract.clauses[-1].doubts == (ocr.DOUBT,)


def test_a_raised_note_mark_before_a_full_stop_does_not_join_its_number():
    def draw(canvas):
        text = canvas.beginText(72, 660)
        for words, size, rise in (("Vendor shall follow 35 CFR 10.4", 11, 0), ("2", 7, 2), (".", 11, 0)):
            text.setFont("Helvetica", size)
            text.setRise(rise)
            text.textOut(words)
        canvas.drawText(text)

    assert texts(pages(draw)) == ["Vendor shall follow 35 CFR 10.4 [2]."]


def test_broken_ligatures_are_restored_with_a_notice():
    contract = pages(["Vendor shall no=fy the En=ty by le@er of its form(s) under Exhibit A(c)."])
    assert texts(contract) == ["Vendor shall notify the Entity by letter of its form(s) under Exhibit A(c)."]
    assert "ligatures" in contract.notices[0]
