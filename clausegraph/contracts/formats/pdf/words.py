"""The words in a page's text layer, with their place and look."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from ctypes import addressof, c_double, c_int, c_uint, c_ushort, create_string_buffer
from itertools import groupby
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausegraph.contracts.document import clean
from clausegraph.contracts.formats.pdf.geometry import Box, Drawings, Frame, Word
from clausegraph.contracts.formats.symbols import SYMBOL_FONT, symbol
from clausegraph.contracts.ligatures import with_ligatures

_WORD = re.compile(r"[^\s\x02]+\x02?|\x02")  # PDFium gives a hyphen at a line's end as U+0002
_BLURRED = re.compile(r"[\x00\ud800-\uffff]")
_BOLD = re.compile(r"bold|black|heavy|demi", re.I)
_SMALLEST_LEGIBLE = 2.5
CROSSED = "a line crosses some of these words, so they may be struck out"
OLD_OCR = "the page is a scan, and these words come from the OCR that was saved with it"


class _Look(NamedTuple):
    font: str
    size: float
    turns: int | None  # None for a slant, as of a watermark
    bold: bool
    white: bool
    unpainted: bool
    symbolic: bool


def _characters(textpage: pdfium.PdfTextPage) -> str:
    """One for each index. Fetched all at once, PDFium leaves some out and blurs others, which are then asked for."""

    def character(index: int) -> str:
        code = raw.FPDFText_GetUnicode(textpage.raw, index)
        return chr(code) if 0 < code < 0x110000 else "\ufffd"

    count = textpage.count_chars()
    units = (c_ushort * (2 * count + 1))()
    if raw.FPDFText_GetText(textpage.raw, 0, count, units) != count + 1:
        return "".join(map(character, range(count)))
    return _BLURRED.sub(lambda found: character(found.start()), "".join(map(chr, units[:count])))


def _is_border(rule: Box, drawings: Drawings) -> bool:
    return any(
        wall.top - 2 <= rule.top <= wall.bottom + 2 and min(abs(wall.left - rule.left), abs(wall.left - rule.right)) < 2
        for wall in drawings.down
    )


class TextLayer:
    def __init__(self, page: pdfium.PdfPage, textpage: pdfium.PdfTextPage) -> None:
        self._handle, self._text = textpage.raw, _characters(textpage)
        self._looks: dict[int, _Look] = {}
        self._rectangle = raw.FS_RECTF()
        self._x, self._y = c_double(), c_double()
        self._spans = [span for found in _WORD.finditer(self._text) for span in self._pieces(*found.span())]
        turns = Counter(look.turns for _, _, look in self._spans if look.turns is not None)
        self.frame = Frame(page.get_bbox(), turns.most_common(1)[0][0] if turns else page.get_rotation() // 90)
        self.struck = self.mended = False

    def _pieces(self, start: int, end: int) -> Iterator[tuple[int, int, _Look]]:
        """PDFium runs two strings together when the gap is narrow, or when the second is drawn behind the first."""
        look = self._look(start)
        if end - start > 1 and self._look(end - 1) is not look:
            before, after, previous = raw.FS_RECTF(), raw.FS_RECTF(), look
            for index in range(start + 1, end):
                if (current := self._look(index)) is not previous and current.turns == 0:
                    raw.FPDFText_GetLooseCharBox(self._handle, index - 1, before)
                    raw.FPDFText_GetLooseCharBox(self._handle, index, after)
                    spaced = (
                        after.left - before.right > 0.07 * look.size and self._text[index - 1 : index + 1].isalpha()
                    )
                    moved = after.right < before.left or abs(after.bottom - before.bottom) > 0.8 * look.size
                    if (spaced and index - start > 1) or moved or current.unpainted != look.unpainted:
                        yield start, index, look
                        start, look = index, current
                previous = current
        yield start, end, look

    @property
    def is_garbled(self) -> bool:
        """Whether the fonts fail to say which letters they draw."""
        letters = len(self._text) - self._text.count(" ")
        unknown = len(re.findall(r"[\x01\x03-\x08\x0e-\x1f\ufffd\ue000-\uefff]", self._text))
        samples = range(0, len(self._text), 16)
        unmapped = 16 * sum(raw.FPDFText_HasUnicodeMapError(self._handle, index) == 1 for index in samples)
        english = re.search(r"(?i)\b(?:the|and|of|to|shall)\b", self._text)
        return letters > 40 and (unknown > letters / 8 or (unmapped > letters / 2 and not english))

    def words(self, drawings: Drawings, strikes: list[Box]) -> tuple[list[Word], list[Word]]:
        """The upright words, and those that run up or down the page."""
        rules = sorted(drawings.across + strikes, key=lambda rule: rule.top + rule.bottom)
        heights = [(rule.top + rule.bottom) / 2 for rule in rules]
        placed, sideways = [], []
        covered: dict[Box, float] = defaultdict(float)
        for start, end, look in self._spans:
            if look.turns is None and look.size > 20:
                continue
            word = self._word(start, end, look)
            if look.turns != self.frame.turns:
                sideways.append(word)
                continue
            low, high = word.base - 0.5 * look.size, word.base - 0.14 * look.size
            level = rules[bisect_left(heights, low) : bisect_right(heights, high)]
            crossing = [rule for rule in level if rule.left < word.right - 1 and rule.right > word.left + 1]
            for rule in crossing:
                covered[rule] += word.right - word.left + look.size
            placed.append((word, start, end, look, crossing))
        upright = []
        for word, start, end, look, crossing in placed:
            # A line that runs far beyond the words may be a table's rule, drawn in the wrong place.
            sure = [rule for rule in crossing if covered[rule] > 0.7 * rule.width and not _is_border(rule, drawings)]
            word.doubt = CROSSED if crossing and not sure and any(map(str.isalnum, word.text)) else ""
            for piece in self._unstruck(start, end, look, sure) if sure else self._apart(word, start, end, look):
                self._judge(piece, look, drawings)
                upright.append(piece)
        return [word for word in upright if word.text], sideways

    def _word(self, start: int, end: int, look: _Look) -> Word:
        text = self._text[start:end]
        if look.symbolic or not text.isascii() or not text.isprintable():
            text = clean("".join(self._shown(index) for index in range(start, end)))
        if not (text.isascii() and text.isalpha()) and (whole := with_ligatures(text)) != text:
            text, self.mended = whole, True
        raw.FPDFText_GetCharOrigin(self._handle, start, self._x, self._y)
        left, base = self.frame.point(self._x.value, self._y.value)
        return Word(text, left, max(left, *self._sides(end - 1)), base, look.size, look.bold)

    def _shown(self, index: int) -> str:
        character = self._text[index]
        if character in "\x02\xad\ufffe":
            return "-" if self._text[index + 1 : index + 2].isspace() or character != "\xad" else ""
        if "\ud800" <= character <= "\udbff":
            return self._text[index : index + 2].encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if character < " " and self._text[max(index - 1, 0) : index + 2].replace(character, "").isalpha():
            return "\ufffd"  # a ligature that the font gives no letters for
        return symbol(character, self._look(index).font)

    def _sides(self, index: int) -> tuple[float, float]:
        """A character's left and right, in either order."""
        edges, point = self._rectangle, self.frame.point
        raw.FPDFText_GetLooseCharBox(self._handle, index, edges)
        return point(edges.left, edges.bottom)[0], point(edges.right, edges.top)[0]

    def _apart(self, word: Word, start: int, end: int, look: _Look) -> list[Word]:
        """Part a word from a raised footnote number, which would otherwise change a figure."""
        stop = cut = start + len(self._text[start:end].rstrip(".,;:)"))
        while cut - 1 > start and self._text[cut - 1].isdigit() and self._look(cut - 1).size < 0.8 * look.size:
            cut -= 1
        if cut == stop:
            return [word]
        body, mark = self._word(start, cut, look), f"[{self._text[cut:stop]}]{self._text[stop:end]}"
        return [body, Word(mark, body.right, word.right, word.base, look.size)]

    def _unstruck(self, start: int, end: int, look: _Look, rules: list[Box]) -> list[Word]:
        def is_struck(index: int) -> bool:
            middle = sum(self._sides(index)) / 2
            return any(rule.left <= middle <= rule.right for rule in rules)

        pieces: list[Word] = []
        for struck, group in groupby(range(start, end), is_struck):
            indexes = list(group)
            word = self._word(indexes[0], indexes[-1] + 1, look)
            if struck and any(map(str.isalnum, word.text)):
                self.struck = True
                word.text = "\0"  # it keeps its place in the line
            word.attached = bool(pieces)
            pieces.append(word)
        return pieces

    def _judge(self, word: Word, look: _Look, drawings: Drawings) -> None:
        x, y = word.centre
        if look.unpainted and any(picture.holds(x, y) for picture in drawings.pictures):
            word.doubt = OLD_OCR
        elif look.white and not look.unpainted:
            word.hidden = not any(area.holds(x, y) for area in drawings.shades + drawings.pictures)
        else:
            on_page = -5 < x < self.frame.width + 5 and -5 < y < self.frame.height + 5
            word.hidden = look.unpainted or look.size < _SMALLEST_LEGIBLE or not on_page

    def _look(self, index: int) -> _Look:
        owner = raw.FPDFText_GetTextObject(self._handle, index)
        key = addressof(owner.contents) if owner else 0
        if (look := self._looks.get(key)) is None:
            look = self._looks[key] = self._read_look(index, owner)
        return look

    def _read_look(self, index: int, owner: object) -> _Look:
        name, matrix = create_string_buffer(128), raw.FS_MATRIX()
        raw.FPDFText_GetFontInfo(self._handle, index, name, len(name), c_int())
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        colour = red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
        raw.FPDFText_GetFillColor(self._handle, index, *colour)
        mode = raw.FPDFTextObj_GetTextRenderMode(owner) if owner else raw.FPDF_TEXTRENDERMODE_FILL
        font = name.value.decode("latin-1")
        size = raw.FPDFText_GetFontSize(self._handle, index)
        turns = math.atan2(matrix.b, matrix.a) / (math.pi / 2) + (2 if size < 0 else 0)
        size = abs(size) * math.hypot(matrix.c, matrix.d)
        if size < _SMALLEST_LEGIBLE:  # a bitmap font states no true size
            raw.FPDFText_GetLooseCharBox(self._handle, index, self._rectangle)
            size = max(size, abs(self._rectangle.top - self._rectangle.bottom), 0.1)
        return _Look(
            font=font,
            size=size,
            turns=round(turns) % 4 if math.isfinite(turns) and abs(turns - round(turns)) < 0.12 else None,
            bold=bool(_BOLD.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
            white=min(red.value, green.value, blue.value) >= 248 and mode == raw.FPDF_TEXTRENDERMODE_FILL,
            unpainted=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or alpha.value == 0,
            symbolic=bool(SYMBOL_FONT.search(font)),
        )
