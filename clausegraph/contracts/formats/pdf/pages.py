"""The walk through a PDF's pages."""

import os
import threading
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausegraph.contracts import limits
from clausegraph.contracts.document import STRUCK_NOTICE, Document
from clausegraph.contracts.formats.pdf import ocr
from clausegraph.contracts.formats.pdf.drawings import find_drawings
from clausegraph.contracts.formats.pdf.forms import drawn_boxes, find_annotations, with_fields
from clausegraph.contracts.formats.pdf.geometry import Drawings, Frame, Word
from clausegraph.contracts.formats.pdf.layout import Layout
from clausegraph.contracts.formats.pdf.words import OLD_OCR, TextLayer
from clausegraph.contracts.lines import Line, paragraphs
from clausegraph.contracts.running_heads import without_running_heads
from clausegraph.errors import BadInput

_PDFIUM = threading.Lock()  # it must never run in two threads at once
_WORKERS = min(os.cpu_count() or 1, 8)  # for OCR
_CHARACTERS_A_PAGE = 200_000
_SCANNED_SHARE = 0.3
_NOTABLE_SHARE = 0.08
_WORDS_ON_A_STAMP = 60
_OUTLINED_LETTERS = 200
_DAMAGED = "it is a damaged or incomplete PDF. Download it again, or ask for a new copy."
_PICTURES = "Pictures on {pages} were not read."
_NO_TESSERACT = "It is a scan. Install Tesseract to have it read, or supply a copy with text."


def read(content: bytes) -> Document:
    with _PDFIUM:
        pdf = _open(content)
    try:
        with ThreadPoolExecutor(_WORKERS) as pool:
            return _Reader(pdf, pool).document()
    finally:
        with _PDFIUM:
            pdf.close()


def _open(content: bytes) -> pdfium.PdfDocument:
    # PDFium would open what there is of a file that was cut short, and show the rest as blank pages.
    if b" obj" in content[content.rfind(b"%%EOF") + 1 :]:
        raise BadInput(_DAMAGED)
    try:
        return pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise BadInput("it is encrypted. Open it with its password, and save a copy without one.") from None
        raise BadInput(_DAMAGED) from None


class _Reader:
    def __init__(self, pdf: pdfium.PdfDocument, pool: ThreadPoolExecutor) -> None:
        self._pdf, self._pool = pdf, pool
        self._pages: dict[int, list[Line]] = {}
        self._scans: deque[tuple[int, Future[tuple[list[Word], Frame]]]] = deque()
        self._unread: dict[int, str] = {}
        self._notices: dict[str, list[int]] = {}
        self._characters = 0

    def document(self) -> Document:
        with _PDFIUM:
            count = self._prepare()
        for number in range(1, count + 1):
            self._collect(_WORKERS)
            self._read_page(number)
        self._collect(0)
        pages = [self._pages.get(number, []) for number in range(1, max(self._pages, default=0) + 1)]
        notices = [notice.format(pages=_listed(numbers)) for notice, numbers in self._notices.items()]
        return Document(list(paragraphs(without_running_heads(pages))), notices, self._unread)

    def _prepare(self) -> int:
        limits.require(len(self._pdf), limits.PAGES, "pages")
        if self._pdf.get_formtype() == raw.FORMTYPE_XFA_FULL and len(self._pdf) == 1:
            raise BadInput("it is an XFA form, whose text only Adobe Reader can show. Print it to PDF from there.")
        if self._pdf.get_formtype() != raw.FORMTYPE_NONE:
            # As init_forms() does, without its warning that XFA scripts are not run.
            settings = raw.FPDF_FORMFILLINFO(version=2)
            self._pdf.formenv = pdfium.PdfFormEnv(raw.FPDFDOC_InitFormFillEnvironment(self._pdf, settings), settings)
        if self._pdf.count_attachments():
            self._notices["It has files attached, which were not read. Save them and give them with it."] = []
        return len(self._pdf)

    def _read_page(self, number: int) -> None:
        try:
            with _PDFIUM, closing(self._pdf[number - 1]) as page, closing(page.get_textpage()) as textpage:
                self._characters += textpage.count_chars()
                limits.require(textpage.count_chars(), _CHARACTERS_A_PAGE, "characters on one page")
                limits.require(self._characters, limits.CHARACTERS, "characters")
                self._read(page, TextLayer(page, textpage), number)
        except pdfium.PdfiumError:
            self._unread[number] = "It is damaged. Ask for a new copy."

    def _read(self, page: pdfium.PdfPage, layer: TextLayer, number: int) -> None:
        frame = layer.frame
        drawings = find_drawings(page, frame)
        annotations = find_annotations(page, self._pdf.formenv, frame)
        garbled = layer.is_garbled
        words, sideways = ([], []) if garbled else layer.words(drawings, annotations.strikes)
        pictured = _unread_share(drawings, words, frame)
        outlined = drawings.curves > (max(_OUTLINED_LETTERS, 5 * len(words)) if words else 10)
        if garbled or outlined or pictured > _SCANNED_SHARE:
            self._scan(page, number)
        elif not words and not raw.FPDF_DocumentHasValidCrossReferenceTable(self._pdf.raw):
            self._unread[number] = "It is blank, in a file that is damaged. Ask for a new copy."
        elif pictured > _NOTABLE_SHARE:
            self._note(_PICTURES, number)
        if any(word.doubt == OLD_OCR for word in words):
            self._note("The text of {pages} comes from OCR that was saved with the scan, and may be wrong.", number)
        if layer.struck:
            self._note(STRUCK_NOTICE, number)
        if layer.mended:
            self._note('The font on {pages} breaks ligatures such as "ti". They were restored by dictionary.', number)
        if annotations.comments:
            self._note("Comments and proposed insertions on {pages} were not read as part of the contract.", number)
        words = with_fields(words, annotations.fields)
        words = with_fields(words, drawn_boxes(page, frame, drawings.squares, words))
        self._pages[number] = Layout(frame, drawings, number).lines(words, sideways)

    def _scan(self, page: pdfium.PdfPage, number: int) -> None:
        if not (photograph := ocr.photograph(page)):
            return
        if ocr.is_installed():
            self._scans.append((number, self._pool.submit(ocr.recognise, *photograph)))
        else:
            self._unread[number] = _NO_TESSERACT

    def _collect(self, keep_waiting: int) -> None:
        """Take in scans until few are waiting, so that their pictures do not pile up in memory."""
        while len(self._scans) > keep_waiting:
            number, scan = self._scans.popleft()
            try:
                words, frame = scan.result()
            except ocr.Unreadable as reason:
                self._unread[number] = str(reason)
                continue
            typed = sum(len(line.block.text.split()) for line in self._pages[number])
            if len(words) > 1.1 * typed + 3:
                self._pages[number] = Layout(frame, Drawings(), number).lines(words, [])
                self._note("OCR read {pages}, so words and figures there may be wrong.", number)
            elif typed <= _WORDS_ON_A_STAMP:
                self._unread[number] = ocr.ILLEGIBLE
            else:
                self._note(_PICTURES, number)

    def _note(self, notice: str, number: int) -> None:
        self._notices.setdefault(notice, []).append(number)


def _unread_share(drawings: Drawings, words: list[Word], frame: Frame) -> float:
    """How much of the page is pictures that no text accounts for. A background has the page's text on it."""
    pictures = sorted(drawings.pictures, key=lambda picture: -picture.width * picture.height)[:200]
    area = sum(picture.width * picture.height for picture in pictures) / max(frame.width * frame.height, 1)
    if area <= _NOTABLE_SHARE:
        return 1 if area > 0.01 and not words else 0
    covering = [word for word in words if any(picture.holds(*word.centre) for picture in pictures)]
    lines = {round(word.base): word.size for word in covering}
    written_over = sum(lines.values()) > 0.15 * min(area, 1) * frame.height
    has_old_ocr = any(word.doubt == OLD_OCR for word in covering)
    if has_old_ocr or (written_over and len(covering) > _WORDS_ON_A_STAMP * min(area, 1)):
        return 0
    is_all_there_is = not words or (len(words) <= _WORDS_ON_A_STAMP and area > 2 * _NOTABLE_SHARE)
    return 1 if is_all_there_is else area


def _listed(numbers: list[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda it: it[1] - it[0]))
    spans = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"page{'s' if len(numbers) > 1 else ''} {spans}"
