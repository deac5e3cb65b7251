"""The walk through a Word file's paragraphs, tables, text boxes and notes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree

from clausegraph.contracts import limits
from clausegraph.contracts.document import STRUCK_NOTICE, Block, Builder, Document, Span, join, numbered, raised, tidy
from clausegraph.contracts.formats.package import Package
from clausegraph.contracts.formats.word.numbering import Numbering
from clausegraph.contracts.formats.word.runs import REMOVED, W, children, is_on, paragraph_runs, value
from clausegraph.contracts.formats.word.styles import Properties, Styles, is_colour, properties
from clausegraph.contracts.lines import Line, paragraphs
from clausegraph.contracts.prose import may_be_a_term
from clausegraph.contracts.tables import row_blocks

_CHANGES = (*REMOVED, W + "ins", W + "moveTo")
_NOTES = {W + "footnoteReference": "footnotes", W + "endnoteReference": "endnotes"}
_EXTENT = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}extent"
_PICTURE = "{http://schemas.openxmlformats.org/drawingml/2006/main}blip"
_PAGE_SIZED = (5 * 914_400, 7 * 914_400)  # five inches by seven
_TWIPS_A_CHARACTER = 120
_UNREADABLE_HALF_POINTS = ("0", "1", "2", "3", "4")


def read(content: bytes) -> Document:
    return _Reader(Package(content)).document()


class _Part:
    def __init__(self, package: Package, name: str) -> None:
        self.name, self.root = name, package.xml(name)
        limits.require(sum(1 for _ in self.root.iter(W + "p")), limits.PARAGRAPHS, "paragraphs")
        self.positions = {paragraph: at for at, paragraph in enumerate(self.root.iter(W + "p"))}
        self.notes = {note.get(W + "id"): note for note in self.root}


class _Reader:
    def __init__(self, package: Package) -> None:
        main = dict(package.related().values())["officeDocument"]
        related = package.related(main).values()
        names = dict(related)
        wanted = {kind: names[kind] for kind in _NOTES.values() if kind in names}
        self._parts = {kind: _Part(package, name) for kind, name in {"main": main, **wanted}.items()}
        self._margins = [_Part(package, name) for kind, name in related if kind in ("header", "footer")]
        styles, numbering = (
            package.xml(names[kind]) if kind in names else etree.Element(kind) for kind in ("styles", "numbering")
        )
        self._styles = Styles(styles)
        self._numbering = Numbering(numbering, self._styles)
        # Word notes where each page began when it last laid the file out. Other programs do not.
        self._paged = self._has(W + "lastRenderedPageBreak")
        self._page = 1
        self._struck = False
        self._unread: dict[int, str] = {}

    def document(self) -> Document:
        main = self._parts["main"]
        blocks = self._blocks(main.root, main)
        unread = dict(self._unread)  # a letterhead that fills the page is no scan
        blocks += self._legends()
        notices = [STRUCK_NOTICE] if self._struck else []
        if self._has(*_CHANGES):
            notices.append("Tracked changes are pending. The text was read as if all of them were accepted.")
        if self._has(W + "commentReference"):
            notices.append("It has comments, which were not read as part of the contract.")
        return Document(blocks, notices, unread)

    def _legends(self) -> list[Block]:
        """Each header and footer that may hold a term, once."""
        self._paged = False
        margins = (join(blocks, "\n") for part in self._margins if (blocks := self._blocks(part.root, part)))
        return list({each.text: replace(each, kind="legend") for each in margins if may_be_a_term(each.text)}.values())

    def _has(self, *tags: str) -> bool:
        parts = (*self._parts.values(), *self._margins)
        return any(next(part.root.iter(*tags), None) is not None for part in parts)

    def _blocks(self, container: etree._Element, part: _Part) -> list[Block]:
        blocks: list[Block] = []
        merged: list[etree._Element] = []
        for element in _contents(container, W + "p", W + "tbl", W + "altChunk"):
            if element.tag == W + "p":
                merged.append(element)
                if _is_removed(element.find(f"{W}pPr/{W}rPr")):
                    continue  # its paragraph mark is deleted, so it runs on into the next
            blocks += self._paragraph(merged, part)
            merged = []
            if element.tag == W + "tbl":
                blocks += self._table(element, part)
            elif element.tag == W + "altChunk":
                self._unread[self._page] = "It holds an embedded file. Open the contract in Word and save it again."
        return blocks + self._paragraph(merged, part)

    def _table(self, table: etree._Element, part: _Part) -> Iterator[Block]:
        for row in _contents(table, W + "tr"):
            if not _is_removed(row.find(W + "trPr")):
                first = last = self._page
                cells = []
                for cell in _contents(row, W + "tc"):
                    self._page = first  # each cell of a row notes the same turn of the page
                    cells.append(self._blocks(cell, part))
                    last = max(last, self._page)
                self._page = last
                yield from row_blocks(cells)

    def _paragraph(self, elements: list[etree._Element], part: _Part) -> list[Block]:
        if not elements:
            return []
        own = properties(elements[-1].find(W + "pPr"))
        style = own.get("pStyle", self._styles.default)
        settings = self._styles.of(style, "pPr") | own
        lines, extras = self._lines(elements, part, style, settings)
        if not lines and ("sectPr" in own or _is_removed(elements[-1].find(f"{W}pPr/{W}rPr"))):
            return extras
        label, depth, list_indent = self._numbering.next(settings, own, style)
        name = self._styles.name(style)
        if lines and (label := tidy(label)):
            lines[0] = numbered(label, lines[0])
        rank = _rank(name, settings)
        is_heading = rank and len(lines) > 1 and len(lines[1].text) < 100
        blocks = [join(lines)] if is_heading else list(paragraphs([Line(line) for line in lines]))
        indent = own.get("ind") or list_indent or settings.get("ind", "")
        for block in blocks:
            block.indent = int(indent) / _TWIPS_A_CHARACTER if re.fullmatch(r"-?\d{1,6}", indent) else 4 * depth
            block.rank, rank = rank, 0
            if re.fullmatch(r"toc ?(?:\d|heading)|contents \d|table of figures", name):
                block.kind = "contents"
        return blocks + extras

    def _lines(
        self, elements: list[etree._Element], part: _Part, style: str, settings: Properties
    ) -> tuple[list[Block], list[Block]]:
        """A paragraph's text between its line breaks; and its text boxes and notes."""
        builders = [Builder()]
        extras: list[Block] = []
        for element in elements:
            offset = 0
            for run, text in paragraph_runs(element):
                own = properties(run.find(W + "rPr"))
                look = self._styles.of(style, "rPr") | self._styles.of(own.get("rStyle", ""), "rPr") | own
                if is_on(look.get("strike")) or is_on(look.get("dstrike")):
                    self._struck |= bool(text.strip())
                    builders[-1].write(" " * (text != text.strip()))
                    offset += len(text)
                    continue
                extras += self._attached(run, part)
                hidden = bool(text) and self._is_hidden(look, settings, element)
                page = self._page if self._paged else None
                for at, piece in enumerate(text.split("\n")):
                    builders += [Builder()] * bool(at)
                    origin = Span(0, 0, part.positions[element], part.name, offset, page, hidden)
                    shown = raised(piece) if look.get("vertAlign") == "superscript" else piece
                    builders[-1].write(
                        shown, origin if shown == piece else None, is_on(look.get("b")) or is_on(look.get("u"))
                    )
                    offset += len(piece) + 1
                offset -= 1
        return [builder.block() for builder in builders if builder.length], extras

    def _attached(self, run: etree._Element, part: _Part) -> Iterator[Block]:
        for child in children(run):
            if child.tag == W + "lastRenderedPageBreak":
                self._page += 1
            elif child.tag in _NOTES and (notes := self._parts.get(_NOTES[str(child.tag)])):
                note = notes.notes.pop(child.get(W + "id"), None)
                for block in [] if note is None or part is not self._parts["main"] else self._blocks(note, notes):
                    block.kind = "note"
                    yield block
            elif child.tag != W + "rPr" and len(child):
                for box in _contents(child, W + "txbxContent"):
                    yield from self._blocks(box, part)
                if _is_page_sized_picture(child):
                    self._unread[self._page] = "It is a picture. Save the file as a PDF, which is read by OCR."

    def _is_hidden(self, look: Properties, settings: Properties, paragraph: etree._Element) -> bool:
        if is_on(look.get("vanish")) or look.get("sz") in _UNREADABLE_HALF_POINTS:
            return True
        if not re.fullmatch(r"(?i)(?:f[a-f]){3}", look.get("color", "")):
            return False
        if is_colour(look.get("shd")) or is_colour(look.get("highlight")) or is_colour(settings.get("shd")):
            return False
        return not any(
            outer.tag == W + "txbxContent"
            or is_colour(properties(outer.find(W + "tcPr")).get("shd"))
            or self._styles.shades(value(outer.find(W + "tblPr"), "tblStyle") or "")
            for outer in paragraph.iterancestors(W + "tc", W + "tbl", W + "txbxContent")
        )


def _contents(container: etree._Element, *tags: str) -> Iterator[etree._Element]:
    """The nearest elements with these tags, through content controls and other wrappers."""
    for child in children(container):
        if child.tag in tags:
            yield child
        else:
            yield from _contents(child, *tags)


def _is_removed(settings: etree._Element | None) -> bool:
    return settings is not None and any(child.tag in REMOVED for child in settings)


def _is_page_sized_picture(drawing: etree._Element) -> bool:
    extent = next(drawing.iter(_EXTENT), None)
    if extent is None or next(drawing.iter(_PICTURE), None) is None or extent.getparent().get("behindDoc") == "1":  # type: ignore[union-attr]
        return False
    sizes = (extent.get("cx", ""), extent.get("cy", ""))
    return all(size.isdecimal() and int(size[:12]) >= least for size, least in zip(sizes, _PAGE_SIZED, strict=True))


def _rank(style_name: str, settings: Properties) -> int:
    if level := re.fullmatch(r"heading ?([1-9])", style_name):
        return int(level[1])
    outline = settings.get("outlineLvl", "9")
    return int(outline) + 1 if outline in tuple("012345678") else 0
