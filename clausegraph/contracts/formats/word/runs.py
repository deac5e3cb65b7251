"""A paragraph's live text, run by run. Anchors count in this text."""

from collections.abc import Iterator

from lxml import etree

from clausegraph.cfr.boxes import TICKED, UNTICKED
from clausegraph.contracts.formats.symbols import SYMBOL_FONT, symbol

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
REMOVED = frozenset({W + "del", W + "moveFrom"})

_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_OFF = ("0", "false", "off", "none")


def value(parent: etree._Element | None, name: str) -> str | None:
    """The `w:val` of a child; "" if it has none, and None if there is no such child."""
    child = None if parent is None else parent.find(W + name)
    return None if child is None else child.get(W + "val", "")


def number(parent: etree._Element | None, name: str) -> int | None:
    text = value(parent, name)
    return int(text) if text and text.isdecimal() and len(text) < 10 else None


def is_on(setting: str | None) -> bool:
    return setting is not None and setting not in _OFF


def children(element: etree._Element) -> Iterator[etree._Element]:
    """The live children. Word stores a text box twice, for new programs and for old; only the first counts."""
    for child in element[:1] if element.tag == ALTERNATIVES else element:
        if child.tag not in REMOVED and isinstance(child.tag, str):
            yield child


def paragraph_runs(paragraph: etree._Element) -> Iterator[tuple[etree._Element, str]]:
    """Each with its text, in order, without deleted runs, field codes or the paragraphs of text boxes."""
    fields: list[bool] = []  # for each open field, whether its code is still running
    for element in _run_elements(paragraph):
        font = _font(element)
        text = ""
        for child in element:
            if child.tag in (W + "t", MATH + "t"):
                text += "" if any(fields) else _shown(child.text or "", font)
            elif child.tag == W + "fldChar":
                kind = child.get(W + "fldCharType")
                fields = [*fields, True] if kind == "begin" else fields[:-1] + [False] * (kind == "separate")
                text += _form_field(child.find(W + "ffData"))
            elif child.tag == W + "sym":
                text += _symbol(child)
            else:
                text += _CHARACTERS.get(str(child.tag), "")
        yield element, text


def _run_elements(element: etree._Element) -> Iterator[etree._Element]:
    for child in children(element):
        if child.tag in (W + "r", MATH + "r"):
            yield child
        elif child.tag not in (W + "pPr", W + "sdtPr", W + "p"):
            yield from _run_elements(child)


def _font(run: etree._Element) -> str:
    fonts = run.find(f"{W}rPr/{W}rFonts")
    return "" if fonts is None else fonts.get(W + "ascii") or fonts.get(W + "hAnsi", "")


def _shown(text: str, font: str) -> str:
    if SYMBOL_FONT.search(font) or (text and max(text) >= "\uf000"):
        return "".join(symbol(character, font) for character in text)
    return text


def _symbol(element: etree._Element) -> str:
    try:
        code = int(element.get(W + "char", ""), 16)
        return symbol(chr(code | 0xF000 if code < 0x100 else code), element.get(W + "font", ""))
    except (ValueError, OverflowError):
        return ""


def _form_field(data: etree._Element | None) -> str:
    if data is None:
        return ""
    if (box := data.find(W + "checkBox")) is not None:
        state = value(box, "checked")
        return TICKED if is_on(value(box, "default") if state is None else state) else UNTICKED
    if (choices := data.find(W + "ddList")) is not None:
        entries = [entry.get(W + "val", "") for entry in choices.iter(W + "listEntry")]
        chosen = number(choices, "result")
        return "".join(entries[(number(choices, "default") or 0) if chosen is None else chosen :][:1])
    return ""
