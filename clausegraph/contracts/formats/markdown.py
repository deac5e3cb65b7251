"""Markdown, by way of the HTML that it stands for."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from clausegraph.contracts import limits
from clausegraph.contracts.document import Document
from clausegraph.contracts.formats import html
from clausegraph.contracts.formats.text import checked_text, require_modest_paragraphs
from clausegraph.errors import TooLarge

_TAG = re.compile(
    r"<(?:!--|/?(?:a|abbr|b|big|blockquote|body|br|caption|center|code|col|colgroup|dd|del|details|div|dl|dt|em|font|h\d"
    r"|head|hr|html|i|img|input|ins|li|mark|ol|p|pre|s|script|section|small|span|strike|strong|style|sub|summary|sup"
    r"|table|tbody|td|tfoot|th|thead|tr|u|ul)(?:\s*/?>|\s+[\w-]+\s*=|\s+(?:hidden|checked|open)\b))",
    re.I,
)
_ANGLE = re.compile(r"(?<!\\)<(?=/?[A-Za-z])(?!\w+:|[\w.+-]+@)")
_TICK = re.compile(r"(?<![\w\\])_+ ?[xX]{1,2} ?_+(?!\w)")
_EMBEDDED = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[A-Z][A-Za-z]{2})", re.M)
_FOOTNOTE = re.compile(r"^\[(?=\^)", re.M)


def read(content: bytes) -> Document:
    text = _EMBEDDED.sub("data:,", checked_text(content))
    require_modest_paragraphs(text)
    # "<Vendor name>" is a blank to fill in, "_X_" a ticked box and "[^1]:" a footnote. Markdown would swallow each.
    text = _ANGLE.sub(lambda found: "<" if _TAG.match(text, found.start()) else "&lt;", text)
    text = _FOOTNOTE.sub(r"\\[", _TICK.sub(lambda found: found[0].replace("_", r"\_"), text))
    text = _TIGHT_HEADING.sub(r"\1 ", text)
    # Indented text in a contract is a sub-clause, never code.
    parser = MarkdownIt("commonmark", {"maxNesting": limits.NESTING}).enable(["table", "strikethrough"]).disable("code")
    parser.add_render_rule("softbreak", lambda *_: "<br data-soft>")
    tokens = parser.parse(text)
    _keep_surplus_cells(tokens, text.split("\n"))
    _mark(tokens)
    return html.read_markup(parser.renderer.render(tokens, parser.options, {}))


def _mark(tokens: Sequence[Token]) -> None:
    """Put each block's line, and each item's number as it was typed, where the HTML reader finds them."""
    typed: dict[int, str] = {}
    for token in tokens:
        if token.level >= limits.NESTING - 1:
            raise TooLarge(f"it is nested more than {limits.NESTING // 2} levels deep, which is the limit. Flatten it.")
        if token.map and token.nesting == 1:
            token.attrSet("data-line", token.map[0] + 1)
        if token.type == "ordered_list_open":
            typed.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info:
            # A list typed as "1. 1. 1." asks to be counted.
            if typed.get(token.level) != token.info:
                token.attrSet("value", token.info)
            typed[token.level] = token.info


def _keep_surplus_cells(tokens: Sequence[Token], rows: Sequence[str]) -> None:
    """Markdown drops the cells that a row has beyond its table's header."""
    cells: list[Token] = []
    line = 0
    for token in tokens:
        if token.type == "tr_open" and token.map:
            cells, line = [], token.map[0]
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and cells:
            surplus = re.split(r"(?<!\\)\|", rows[line].lstrip("> \t").strip().removeprefix("|"))[len(cells) :]
            extra = Token("html_inline", "", 0, content=escape(" ".join(["", *surplus])))
            cells[-1].children = [*(cells[-1].children or ()), extra]
