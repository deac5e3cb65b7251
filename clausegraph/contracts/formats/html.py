"""HTML as a browser shows it. No script is run, and nothing that it links to is fetched."""

import re
from typing import NamedTuple

from lxml import etree

from clausegraph.cfr.boxes import TICKED, UNTICKED
from clausegraph.contracts import limits
from clausegraph.contracts.document import BULLET, STRUCK_NOTICE, Block, Builder, Document, Span, join, numbered, raised
from clausegraph.contracts.formats import chrome
from clausegraph.contracts.formats import text as plain
from clausegraph.contracts.formats.css import StyleSheet
from clausegraph.contracts.lines import Line, paragraphs
from clausegraph.contracts.markers import counted, find_marker
from clausegraph.contracts.tables import row_blocks
from clausegraph.errors import BadInput, TooLarge

_UNSHOWN = frozenset({"title", "script", "style", "template", "svg", "iframe", "datalist"})
_HEADINGS = {f"h{rank}": rank for rank in range(1, 7)}
_BLOCKS = frozenset(_HEADINGS) | frozenset(
    re.findall(
        r"\w+",
        """address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure
        footer form header hr legend li main nav ol p section summary table td th ul""",
    )
)
_LIST_STYLES = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I", "decimal": "1"}
_UNSEEN_LENGTH = re.compile(r"(?:0*\.?0+[a-z%]*|[01](?:\.\d+)?p[xt])")
_WHITE = frozenset({"white", "#fff", "#ffffff", "rgb(255,255,255)"})
_INDENT = 4
_DAMAGED = "its HTML is damaged or nested too deeply to read whole. Print it to PDF and check that."


def read(content: bytes) -> Document:
    return read_markup(plain.checked_text(content))


def read_markup(markup: str) -> Document:
    limits.require(markup.count("<"), limits.ELEMENTS, "tags")
    limits.require(len(re.findall(r"(?i)<(?:p|li|div|td)\b", markup)), limits.PARAGRAPHS, "paragraphs")
    # A browser shows what follows a closing tag; the parser would stop there.
    markup = re.sub(r"(?i)</(?:body|html)\s*>", "", markup)
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.encode() + b"<p>", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise BadInput(_DAMAGED)
    try:
        page = _Page(StyleSheet("".join(sheet.text or "" for sheet in root.iter("style"))))
        page.visit(root, _Look(), 0)
    except RecursionError:  # brackets within brackets, in its CSS
        raise BadInput(_DAMAGED) from None
    page.end_paragraph()
    return Document(page.blocks, sorted(page.notices))


class _Look(NamedTuple):
    """What an element inherits."""

    hidden: bool = False
    bold: bool = False
    shaded: bool = False
    raised: bool = False
    rank: int = 0
    depth: int = 0
    line: int = 0


class _Page:
    def __init__(self, sheet: StyleSheet) -> None:
        self.blocks: list[Block] = []
        self.notices: set[str] = set()
        self._sheet = sheet
        self._lines: list[Line] = []
        self._line = Builder()
        self._label = ""
        self._look = _Look()
        self._counts: dict[etree._Element | None, int] = {}

    def visit(self, element: etree._Element, look: _Look, nesting: int) -> None:
        if nesting > limits.NESTING:
            raise TooLarge(f"it is nested more than {limits.NESTING} levels deep, which is the limit. Print it to PDF.")
        tag, style = str(element.tag), self._sheet.style(element)
        if tag in _UNSHOWN or (tag == "button" and chrome.is_icon(element)):
            return
        if tag in ("del", "s", "strike") or "line-through" in style.get("text-decoration", ""):
            self.notices.add(STRUCK_NOTICE)
            return
        look = _look(element, style, look)
        if tag == "br":
            self._end_line(soft="data-soft" in element.attrib)
        elif tag == "tr":
            self._row(element, look, nesting)
        elif tag == "pre":
            self._preformatted(element, look, nesting)
        elif tag in ("input", "select"):
            self._write(_value(element), look)
        elif tag in _BLOCKS:
            self._block(element, style, look, nesting)
        else:
            self._children(element, look, nesting)

    def end_paragraph(self) -> None:
        self._end_line(soft=False)
        if self._lines:
            self.blocks += [join(line.block for line in self._lines)] if self._look.rank else paragraphs(self._lines)
            self._lines = []

    def _block(self, element: etree._Element, style: dict[str, str], look: _Look, nesting: int) -> None:
        self.end_paragraph()
        start = len(self.blocks)
        if element.tag == "li":
            self._label = self._item_label(element, style)
        self._children(element, look, nesting)
        self.end_paragraph()
        if element.tag == "li" and self._label == BULLET:  # it held only a picture
            self._label = ""
        if chrome.is_chrome(element):
            count = len(self.blocks)
            self.blocks[start:] = chrome.without_labels(self.blocks[start:], element)
            self.notices.update([chrome.NOTICE] if len(self.blocks) < count else [])

    def _children(self, element: etree._Element, look: _Look, nesting: int) -> None:
        self._write(element.text, look)
        for child in element:
            self.visit(child, look, nesting + 1)
            self._write(child.tail, look)

    def _write(self, text: str | None, look: _Look) -> None:
        if text:
            if not self._line.length:
                self._look = look
            self._line.write(
                raised(text) if look.raised else text, Span(0, 0, look.line, hidden=look.hidden), look.bold
            )

    def _end_line(self, soft: bool) -> None:
        if not self._line.length:
            if self._lines:
                self._lines[-1].full = False
            return
        block, self._line = self._line.block(), Builder()
        label, self._label = self._label, ""
        own = find_marker(block.text)
        if label and not (own and own.shape != "bare" and (label == BULLET or own.path)):
            block = numbered(label, block)
        block.rank, block.indent = self._look.rank, self._look.depth * _INDENT
        self._lines.append(Line(block, full=soft and len(block.text) > 45))

    def _row(self, row: etree._Element, look: _Look, nesting: int) -> None:
        self.end_paragraph()
        outer, cells = self.blocks, []
        for cell in row:
            self.blocks = []
            self.visit(cell, look, nesting + 1)
            self._write(cell.tail, look)
            self.end_paragraph()
            cells.append(self.blocks)
        self.blocks = outer
        self.blocks += row_blocks(cells)

    def _preformatted(self, element: etree._Element, look: _Look, nesting: int) -> None:
        """Its line ends count. With no markup inside, it is read as a text file is."""
        self.end_paragraph()
        if not look.hidden and all(child.tag == "code" for child in element.iterdescendants()):
            self.blocks += plain.blocks_of("".join(element.itertext()), look.line)
            return
        for index, text in enumerate([element.text, *(child.tail for child in element)]):
            if index:
                self.visit(element[index - 1], look, nesting + 1)
            first, *others = (text or "").split("\n")
            self._write(first, look)
            for other in others:
                self._end_line(soft=True)
                self._write(other, look)
        self.end_paragraph()

    def _item_label(self, item: etree._Element, style: dict[str, str]) -> str:
        owner = item.getparent()
        if owner is None or owner.tag != "ol":
            return BULLET
        count = _integer(item.get("value")) or self._counts.get(owner, (_integer(owner.get("start")) or 1) - 1) + 1
        self._counts[owner] = count
        rules = self._sheet.style(owner) | style
        named = f"{rules.get('list-style-type', '')} {rules.get('list-style', '')}".replace("latin", "alpha")
        kind = next((kind for name, kind in _LIST_STYLES.items() if name in named), item.get("type", owner.get("type")))
        return f"{counted(count, kind or '1')}."


def _look(element: etree._Element, style: dict[str, str], outer: _Look) -> _Look:
    tag = element.tag
    shaded = outer.shaded or "bgcolor" in element.attrib or _is_shaded(style)
    hidden = (
        "hidden" in element.attrib
        or style.get("display") == "none"
        or style.get("visibility") == "hidden"
        or style.get("opacity") in ("0", "0.0")
        or bool(_UNSEEN_LENGTH.fullmatch(style.get("font-size", "")))
        or any(re.match(r"-\d{4}", style.get(side, "")) for side in ("left", "top", "text-indent"))
        or (not shaded and style.get("color", element.get("color", "")).lower() in _WHITE)
    )
    bold = tag in ("b", "strong", "u") or style.get("font-weight") in ("bold", "600", "700")
    own_line = element.sourceline if tag in _BLOCKS or tag == "pre" else None
    return _Look(
        hidden=outer.hidden or hidden,
        bold=outer.bold or bold or "underline" in style.get("text-decoration", ""),
        shaded=shaded,
        raised=outer.raised or tag == "sup" or style.get("vertical-align") == "super",
        rank=_HEADINGS.get(str(tag), outer.rank),
        depth=outer.depth + (tag in ("ol", "ul", "blockquote")),
        line=_integer(element.get("data-line")) or own_line or outer.line,
    )


def _is_shaded(style: dict[str, str]) -> bool:
    return style.get("background-color", style.get("background", "white")) not in {*_WHITE, "none", "transparent"}


def _value(field: etree._Element) -> str:
    if field.tag == "select":
        chosen = field.xpath("(.//option[@selected] | .//option[not(..//option[@selected])])[1]")
        return "".join(chosen[0].itertext()) if chosen else ""
    kind = field.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return f" {TICKED if 'checked' in field.attrib else UNTICKED} "
    return "" if kind in ("hidden", "submit", "button", "password", "reset") else field.get("value", "")


def _integer(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 8 else None
