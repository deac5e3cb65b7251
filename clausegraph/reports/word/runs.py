"""Finding a clause's words among a paragraph's runs, and cutting the runs so that those words stand alone."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from copy import deepcopy
from difflib import SequenceMatcher
from typing import NamedTuple

from lxml import etree

from clausegraph.domain.contract import Anchor
from clausegraph.guards.verbatim import plain
from clausegraph.reports.word.package import Element

_SYMBOLS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "drawing", "pict", "object", "AlternateContent"}
_UNSEEN = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_TOKEN = re.compile(rf"\w[\w\u0300-\u036f{_UNSEEN}]*|[^\s{_UNSEEN}]")


class Word(NamedTuple):
    """A word or a mark of a clause, and where it stands in a paragraph's text."""

    start: int
    end: int
    paragraph: Element
    left: int
    right: int


def name_of(element: Element) -> str:
    return etree.QName(element).localname if isinstance(element.tag, str) else ""


def text_of(paragraph: Element) -> str:
    return "".join(text for _, text in _nodes(paragraph))


def typed(run: Element) -> str:
    return "".join("\t" if name_of(node) == "tab" else text for node, text in _nodes(run))


def look_of(run: Element) -> str:
    return repr([(each.tag, each.items()) for each in run.iterfind("{*}rPr/*")])


def is_blank(block: Element) -> bool:
    """Whether it is a paragraph that shows nothing, and breaks no page."""
    shown = block.iter("{*}drawing", "{*}pict", "{*}object", "{*}br", "{*}sectPr", "{*}sym", "{*}footnoteReference")
    return name_of(block) == "p" and not text_of(block).strip() and next(shown, None) is None


def in_order(elements: list[Element]) -> list[Element]:
    return sorted(elements, key=lambda each: [parent_of(e).index(e) for e in (each, *each.iterancestors())[-2::-1]])


def with_fields(paragraph: Element, struck: list[Element]) -> list[Element]:
    """The runs, and the code of each field that shows only them: left behind, it would print its number again."""
    found = list(struck)
    fields: list[list[Element]] = []
    for run in paragraph.iter("{*}r"):
        kinds = [value for mark in run.iterfind("{*}fldChar") for value in mark.values()]
        fields += [[]] if "begin" in kinds else []
        for field in fields:
            field.append(run)
        shown = [each for each in fields[-1] if text_of(each)] if "end" in kinds and fields else []
        if shown and set(shown) <= set(struck):
            found += [each for each in fields[-1] if name_of(parent_of(each)) not in _NOT_SHOWN]
        del fields[len(fields) - ("end" in kinds) :]
    return in_order(list(dict.fromkeys(found))) if len(found) > len(struck) else struck


def tokens(text: str) -> list[str]:
    return list(map(plain, _TOKEN.findall(text)))


def align(text: str, anchor: Anchor, paragraph: Element) -> Iterator[Word]:
    """Pair the anchored words with the paragraph that they were read from.

    The words themselves are compared, because the reader also turns symbols into text and leaves out struck words.
    """
    written = text_of(paragraph)
    ours = [match.span() for match in _TOKEN.finditer(text, anchor.start, anchor.end)]
    theirs = [match.span() for match in _TOKEN.finditer(written)]
    expected = bisect_left(theirs, (anchor.offset, 0))
    for first, second, size in _matches(tokens(text[anchor.start : anchor.end]), tokens(written), expected):
        for read, stored in zip(ours[first : first + size], theirs[second : second + size], strict=True):
            yield Word(*read, paragraph, *stored)


def runs_between(paragraph: Element, left: int, right: int) -> list[Element]:
    """Runs that hold exactly this stretch of the paragraph's text and nothing else."""
    _cut(paragraph, left)
    _cut(paragraph, right)
    runs, offset = [], 0
    for node, text in list(_nodes(paragraph)):
        if text and left <= offset < right:
            runs.append(_isolate(node))
        offset += len(text)
    return runs


def set_text(node: Element, text: str) -> None:
    node.text = text
    node.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def _cut(paragraph: Element, offset: int) -> None:
    """End a run at `offset`. The paragraph's text and formatting stay as they are."""
    for node, text in _nodes(paragraph):
        if 0 < offset < len(text):
            rest = deepcopy(node)
            set_text(node, text[:offset])
            set_text(rest, text[offset:])
            node.addnext(rest)
            return
        offset -= len(text)


def _matches(ours: list[str], theirs: list[str], expected: int) -> list[tuple[int, int, int]]:
    for start in sorted(range(len(theirs) - len(ours) + 1), key=lambda start: abs(start - expected)):
        if theirs[start : start + 1] == ours[:1] and theirs[start : start + len(ours)] == ours:
            return [(0, start, len(ours))]
    return list(SequenceMatcher(None, ours, theirs, autojunk=len(theirs) > 2000).get_matching_blocks())


def _nodes(element: Element) -> Iterator[tuple[Element, str]]:
    for child in element:
        name = name_of(child)
        if name == "t":
            yield child, child.text or ""
        elif name in _SYMBOLS:
            yield child, _SYMBOLS[name]
        elif name and name not in _NOT_SHOWN:
            yield from _nodes(child)


def _isolate(node: Element) -> Element:
    """Give a node a run of its own. Its neighbours move, so a run that was isolated before stays what it was."""
    run = parent_of(node)
    properties = [child for child in run if name_of(child) == "rPr"]
    before = [sibling for sibling in node.itersiblings(preceding=True) if sibling not in properties][::-1]
    for siblings, place in ((before, run.addprevious), (list(node.itersiblings()), run.addnext)):
        if siblings:
            twin = run.makeelement(run.tag, dict(run.attrib))
            place(twin)
            twin.extend([*map(deepcopy, properties), *siblings])
    return run
