"""Scanned pages, read by Tesseract where it is installed."""

import io
import os
import re
import shutil
import subprocess
from statistics import median
from typing import TYPE_CHECKING

import pypdfium2 as pdfium

from clausegraph.cfr.boxes import UNREADABLE_BOX
from clausegraph.contracts.formats.pdf.geometry import Frame, Word

if TYPE_CHECKING:
    from PIL.Image import Image

DOUBT = "the page is a scan, read by OCR"
ILLEGIBLE = "It is a picture in which OCR found no legible text. Supply a clearer copy."
_DOTS_A_POINT = 300 / 72
_LONGEST_SIDE = 5000
_SECONDS_A_PAGE = 120
_LEAST_CONFIDENCE = 65
# What OCR makes of a check box before a FAR clause says nothing about whether it is ticked.
_MISREAD_BOX = re.compile(r"(?!FAR |\(?\w{1,4}[.)] )\S{1,4} (?:\(\w+\) ?)*(?:D?FARS? )?\d?52\.2\d\d")
_BLANK = 0.0005


class Unreadable(Exception):
    """Says why, and what to do."""


def is_installed() -> bool:
    return shutil.which("tesseract") is not None


def photograph(page: pdfium.PdfPage) -> tuple["Image", float] | None:
    """The page as a picture that no longer needs PDFium, and its dots a point; None if it is blank."""
    scale = min(_DOTS_A_POINT, _LONGEST_SIDE / max(*page.get_size(), 1))
    picture = page.render(scale=scale, grayscale=True).to_pil().copy()
    return None if sum(picture.histogram()[:200]) < _BLANK * picture.width * picture.height else (picture, scale)


def recognise(image: "Image", scale: float) -> tuple[list[Word], Frame]:
    for turn in (0, 270, 90, 180):  # a page may have been fed in on its side
        file = io.BytesIO()
        turned = image.rotate(turn, expand=True)
        turned.save(file, "PPM")
        if words := _words(_tesseract(file.getvalue(), scale), scale):
            return words, Frame((0, 0, turned.width / scale, turned.height / scale), 0)
    raise Unreadable(ILLEGIBLE)


def _tesseract(picture: bytes, scale: float) -> str:
    command = ["tesseract", "stdin", "stdout", "--dpi", str(round(72 * scale)), "-c", "tessedit_create_tsv=1"]
    # Its own threads only slow it down, and pages are read side by side.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            command, input=picture, capture_output=True, timeout=_SECONDS_A_PAGE, check=True, env=environment
        )
    except (subprocess.SubprocessError, OSError):
        raise Unreadable("It is a scan, and Tesseract failed on it. Supply a copy with text.") from None
    return done.stdout.decode(errors="replace")


def _words(table: str, scale: float) -> list[Word]:
    """Tesseract's words, each on its line's base; none if they are mostly guesses or do not run across the page."""
    lines: dict[tuple[str, ...], list[tuple[str, float, float, float, float]]] = {}
    confidences = []
    for row in table.splitlines()[1:]:
        cells = row.split("\t")
        if len(cells) == 12 and cells[11].strip():
            left, top, width, height = (int(cell) / scale for cell in cells[6:10])
            lines.setdefault(tuple(cells[2:5]), []).append((cells[11].strip(), left, width, top + height, height))
            confidences.append(float(cells[10]) if width > height or len(cells[11]) < 4 else 0)
    if not confidences or median(confidences) < _LEAST_CONFIDENCE:
        return []
    words = []
    for line in lines.values():
        if len(line) > 1 and _MISREAD_BOX.match(" ".join(word[0] for word in line)):
            line[0] = (UNREADABLE_BOX, *line[0][1:])
        base, size = median(word[3] for word in line), 1.25 * median(word[4] for word in line)
        words += [Word(text, left, left + width, base, size, doubt=DOUBT) for text, left, width, _, _ in line]
    return words
