"""The lines, boxes and pictures on a page."""

from collections.abc import Callable, Iterator
from ctypes import c_float, c_int, c_uint
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausegraph.contracts.formats.pdf.geometry import Box, Drawings, Frame

_THIN = 2.2
_DEEPEST_FORM = 15
_MOST_SEGMENTS = 2000


def find_drawings(page: pdfium.PdfPage, frame: Frame) -> Drawings:
    drawings = Drawings()
    objects = _objects(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, None, 0)
    edges = left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    for thing, kind, matrix in objects:
        if not raw.FPDFPageObj_GetBounds(thing, *edges):
            continue
        bounds = (left.value, bottom.value, right.value, top.value)
        box = frame.box(*(matrix.on_rect(*bounds) if matrix else bounds))
        if kind == raw.FPDF_PAGEOBJ_PATH:
            _add_path(drawings, thing, box, matrix, frame)
        elif kind == raw.FPDF_PAGEOBJ_SHADING:
            drawings.shades.append(box)
        elif _is_square(box):
            drawings.squares.append(box)
        else:
            (drawings.across if box.height <= _THIN else drawings.pictures).append(box)
    return drawings


def _objects(
    parent: Any, count: Callable[..., int], get: Callable[..., Any], matrix: pdfium.PdfMatrix | None, depth: int
) -> Iterator[tuple[Any, int, pdfium.PdfMatrix | None]]:
    for index in range(count(parent)):
        thing = get(parent, index)
        kind = raw.FPDFPageObj_GetType(thing)
        if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            inner = _matrix(thing, matrix)
            yield from _objects(thing, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, inner, depth + 1)
        elif kind != raw.FPDF_PAGEOBJ_TEXT:
            yield thing, kind, matrix


def _matrix(thing: Any, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, own)
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _add_path(drawings: Drawings, path: Any, box: Box, outer: pdfium.PdfMatrix | None, frame: Frame) -> None:
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    filled = bool(fill.value) and _is_inked(raw.FPDFPageObj_GetFillColor, path)
    stroked = bool(stroke.value) and _is_inked(raw.FPDFPageObj_GetStrokeColor, path)
    segments = raw.FPDFPath_CountSegments(path)
    if not (filled or stroked):
        return
    if not stroked and segments <= 5 and min(box.width, box.height) <= _THIN:
        _add_line(drawings, box)
    elif _is_square(box) and (stroked or segments > 5) and 4 <= segments <= 12:
        drawings.squares.append(box)
    elif filled and segments > 12 and box.height < 20 and box.height > _THIN:
        drawings.curves += segments // 12
    else:
        if filled and min(box.width, box.height) > _THIN:
            drawings.shades.append(box)
        if (stroked or segments > 5) and segments <= _MOST_SEGMENTS:
            for line in _straight_lines(path, segments, _matrix(path, outer), frame):
                _add_line(drawings, line)


def _add_line(drawings: Drawings, box: Box) -> None:
    if box.height <= _THIN and box.width > 2.5:
        drawings.across.append(box)
    elif box.width <= _THIN and box.height > 4:
        drawings.down.append(box)


def _straight_lines(path: Any, segments: int, matrix: pdfium.PdfMatrix, frame: Frame) -> Iterator[Box]:
    x, y = c_float(), c_float()
    last = None
    for index in range(segments):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        if last and raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
            yield frame.box(*last, *point)
        last = point


def _is_square(box: Box) -> bool:
    return 5.5 <= box.width <= 16 and abs(box.width - box.height) <= 1.5


def _is_inked(get_colour: Callable[..., int], path: Any) -> bool:
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    if not get_colour(path, red, green, blue, alpha):
        return True
    return alpha.value > 0 and min(red.value, green.value, blue.value) < 245
