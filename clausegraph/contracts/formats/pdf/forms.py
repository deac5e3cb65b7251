"""What lies on top of a page's text: form fields, typed-on text, strike-out marks and drawn check boxes."""

from collections.abc import Callable, Iterator
from ctypes import POINTER, cast, create_string_buffer
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausegraph.cfr.boxes import EMPTY, TICKED, UNREADABLE_BOX, UNTICKED
from clausegraph.contracts.document import tidy
from clausegraph.contracts.formats.pdf.geometry import Box, Frame, Word

_TICKABLE = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_FIELD_SIZE = 10
_SCALE = 4


@dataclass
class Annotations:
    fields: list[tuple[Box, Word]] = field(default_factory=list)
    strikes: list[Box] = field(default_factory=list)
    comments: bool = False


def find_annotations(page: pdfium.PdfPage, form: Any, frame: Frame) -> Annotations:
    found = Annotations()
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        note = raw.FPDFPage_GetAnnot(page.raw, index)
        kind, edges = raw.FPDFAnnot_GetSubtype(note), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(note, edges)
        box = frame.box(edges.left, edges.bottom, edges.right, edges.top)
        hidden = bool(raw.FPDFAnnot_GetFlags(note) & raw.FPDF_ANNOT_FLAG_HIDDEN)
        if kind == raw.FPDF_ANNOT_STRIKEOUT:
            found.strikes += [] if hidden else list(_struck_lines(note, frame)) or [box]
        elif kind in (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT):
            text = _value(note, form) if kind == raw.FPDF_ANNOT_WIDGET else _entry(note, b"Contents")
            if text and not hidden:
                base = box.bottom - 0.2 * box.height if box.height < 2 * _FIELD_SIZE else box.top + _FIELD_SIZE
                found.fields.append((box, Word(text, box.left, box.right, base, _FIELD_SIZE)))
        if kind in (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_CARET, raw.FPDF_ANNOT_STRIKEOUT):
            found.comments |= bool(_entry(note, b"Contents"))
        raw.FPDFPage_CloseAnnot(note)
    return found


def _struck_lines(note: Any, frame: Frame) -> Iterator[Box]:
    corners = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
        raw.FPDFAnnot_GetAttachmentPoints(note, index, corners)
        xs, ys = (corners.x1, corners.x2, corners.x3, corners.x4), (corners.y1, corners.y2, corners.y3, corners.y4)
        yield frame.box(min(xs), min(ys), max(xs), max(ys))


def _value(note: Any, form: Any) -> str:
    kind = raw.FPDFAnnot_GetFormFieldType(form, note) if form else -1
    state = _entry(note, b"AS")
    if kind in _TICKABLE or (kind < 0 and state):
        return TICKED if (state != "Off" if state else raw.FPDFAnnot_IsChecked(form, note)) else UNTICKED
    if kind in _TYPED:
        return _wide_text(lambda *buffer: raw.FPDFAnnot_GetFormFieldValue(form, note, *buffer))
    return _entry(note, b"V") if kind < 0 else ""


def _entry(note: Any, key: bytes) -> str:
    return _wide_text(lambda *buffer: raw.FPDFAnnot_GetStringValue(note, key, *buffer))


def _wide_text(fill: Callable[..., int]) -> str:
    buffer = create_string_buffer(fill(None, 0))
    fill(cast(buffer, POINTER(raw.FPDF_WCHAR)), len(buffer))
    return tidy(buffer.raw.decode("utf-16-le", "ignore"))


def with_fields(words: list[Word], fields: list[tuple[Box, Word]]) -> list[Word]:
    """Put each value in the line of the words beside it, in place of the blank or box that it covers."""
    for box, value in fields:
        level = [word for word in words if abs(word.base - value.base) < 0.7 * _FIELD_SIZE]
        if level:
            value.base = min(level, key=lambda word: min(abs(word.right - box.left), abs(word.left - box.right))).base
        covered = [word for word in level if box.holds(*word.centre)]
        if " ".join(word.text for word in covered) != value.text:
            blanks = {id(word) for word in covered if not word.text.strip(f"_[]{EMPTY}{TICKED}")}
            words = [word for word in words if id(word) not in blanks] if blanks else words
            words.append(value)
    return words


def drawn_boxes(page: pdfium.PdfPage, frame: Frame, squares: list[Box], words: list[Word]) -> list[tuple[Box, Word]]:
    """Squares that stand just before a word, each judged by the ink inside it."""
    boxes: list[tuple[Box, Word]] = []
    picture = None
    for square in sorted(squares, key=lambda square: -square.width)[:500]:
        x, y = (square.left + square.right) / 2, (square.top + square.bottom) / 2
        level = [word for word in words if abs(word.centre[1] - y) < 0.6 * word.size]
        if any(box.holds(x, y) for box, _ in boxes) or not any(-2 < word.left - square.right < 90 for word in level):
            continue
        inside = [word for word in level if word.left < square.right - 2 and word.right > square.left + 2]
        if any(len(word.text) > 1 or word.text in (TICKED, UNTICKED) for word in inside):
            continue
        if picture is None:
            rotation = (90 * frame.turns - page.get_rotation()) % 360
            scale = min(_SCALE, 4000 / max(frame.width, frame.height))
            picture = page.render(scale=scale, rotation=rotation, grayscale=True).to_numpy()
        top, left, side = (round(each * scale) for each in (square.top, square.left, square.width))
        whole = picture[max(top, 0) : top + side, max(left, 0) : left + side] < 150
        middle = whole[side * 3 // 10 : side * 7 // 10, side * 3 // 10 : side * 7 // 10]
        if whole.size and middle.size and whole.any() and middle.mean() < 0.95:
            mark = TICKED if middle.mean() > 0.1 else UNREADABLE_BOX if middle.any() else UNTICKED
            for word in inside:
                word.text = "_"
            boxes.append((square, Word(mark, square.left, square.right, level[0].base, level[0].size)))
    return boxes
