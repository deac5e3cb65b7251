"""Running heads, feet and page numbers: what is printed on a page but is no part of the text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from clausegraph.cfr.boxes import BOX_MARK
from clausegraph.contracts.document import join
from clausegraph.contracts.exhibits import EXHIBIT
from clausegraph.contracts.lines import Line
from clausegraph.contracts.markers import find_marker
from clausegraph.contracts.prose import has_verb, is_title, may_be_a_term

_DEPTH = 6
_OPENING = 10
_NUMBER = re.compile(r"\d{1,9}")
_FOLIO = r"(?:[A-Z]{1,2} ?[-–] ?)?(?:\d{1,4}|(?=[ivx])x{0,2}(?:ix|iv|v?i{0,3}))"
_PAGE_NUMBER = re.compile(rf"(?:[-–—] ?)?(?:(?i:page|pg\.?) ?)?{_FOLIO}(?: ?(?:(?i:of)|/) ?\d{{1,4}})?(?: ?[-–—])?")
_OWN_NUMBER = re.compile(r"(?i)page \d+|(?<=\. )\d+$")
_PAGE_OF = re.compile(r"\bpage \d+ of \d+$|^page \d+ of \d+\b|\| page \d+$", re.I)


def without_running_heads(pages: Sequence[list[Line]]) -> list[Line]:
    """The lines of all pages, with the first of each page marked as a turn; then each legend that may be a term."""
    repeated = _repeated(pages)
    repeated |= _in_like_places(pages, repeated)
    kept: list[Line] = []
    legends: list[Line] = []
    seen: set[str] = set()
    for page in pages:
        top = _peel(page, repeated, len(pages), downwards=True)
        bottom = len(page) - _peel(page[top:][::-1], repeated, len(pages), downwards=False)
        if top < bottom:
            page[top].turn = True
        kept += page[top:bottom]
        for dropped in (page[:top], page[bottom:]):
            if any(may_be_a_term(line.block.text) and _key(line) not in seen for line in dropped):
                seen.update(map(_key, dropped))
                legends.append(Line(replace(join(line.block for line in dropped), kind="legend")))
    return kept + legends


def _in_like_places(pages: Sequence[list[Line]], repeated: set[int]) -> set[int]:
    """A foot changes from one part of a document to the next, but keeps its place or its first words."""
    margins = [line for page in pages for line in page if line.edge and line.height > 1]
    known = [line for line in margins if id(line) in repeated]
    usual = [
        height for height, count in Counter(line.height for line in known).items() if count >= max(3, len(pages) / 2)
    ]
    openings = {_key(line)[:_OPENING] for line in known if len(_key(line)) >= _OPENING}
    return {
        id(line)
        for line in margins
        if (any(abs(line.height - height) <= 1 for height in usual) or _key(line)[:_OPENING] in openings)
        and _is_plain(line)
    }


def _key(line: Line) -> str:
    return _NUMBER.sub("#", line.block.text).replace(" ", "").replace("|", "")


def _is_plain(line: Line) -> bool:
    """Whether a line states nothing, cites nothing and opens nothing."""
    text = line.block.text
    opens = find_marker(text) or EXHIBIT.match(text) or BOX_MARK.match(text) or re.search(r"\d\.\d{3}|C\.?F\.?R", text)
    prose = has_verb(text) or text[0].islower() or len(re.findall(r" [a-z]{3}", text)) > 2 or text.endswith((":", "."))
    return len(text) < 150 and not (opens or (prose and text[0] != "©") or line.block.hides(len(text)))


def _peel(lines: Sequence[Line], repeated: set[int], last_page: int, downwards: bool) -> int:
    """How many lines, from the edge inwards, are a running head or foot."""
    numbered = False
    count = passed = 0
    for at, line in enumerate(lines[:_DEPTH]):
        text = line.block.text
        number = line.edge and not numbered and at == passed and bool(_PAGE_NUMBER.fullmatch(text))
        # Where its place on the page is unknown, a lone figure may be a deadline or a price.
        number = number and not (text.isdecimal() and not line.height and int(text) > last_page)
        numbered |= number
        if number or id(line) in repeated or (line.edge and _PAGE_OF.search(text) and not has_verb(text)):
            # Blank space parts them from the text, though in a text file a title may touch it.
            apart = at + 1 < len(lines) and (lines[at + 1] if downwards else line).gap
            titled = passed == count and not line.height and is_title(text)
            if apart or number or titled or _PAGE_OF.search(text):
                count = at + 1
            passed = at + 1
        elif not (line.edge and line.height and _is_plain(line)):
            break
    return count


def _repeated(pages: Sequence[list[Line]]) -> set[int]:
    places: dict[str, list[tuple[int, Line]]] = defaultdict(list)
    for number, page in enumerate(pages):
        for line in page if len(page) <= 2 * _DEPTH else page[:_DEPTH] + page[-_DEPTH:]:
            if len(line.block.text) < 400 and not BOX_MARK.match(line.block.text):
                places[_key(line)].append((number, line))
    # What also stands in the middle of pages is text that happens to repeat.
    inner = Counter(_key(line) for page in pages for line in page[_DEPTH:-_DEPTH] if len(line.block.text) < 400)
    candidates = (alike for key, alike in places.items() if len(alike) > 1 + 2 * inner[key] or len(key) < 5)
    return {id(line) for alike in candidates for line in _running(alike, len(pages))}


def _running(alike: list[tuple[int, Line]], page_count: int) -> Iterator[Line]:
    """Those of the like lines that recur from page to page, unchanged but for the page number."""
    recurring: dict[int, Line] = {}
    for (page, line), (later, other) in pairwise(alike):
        if 0 < later - page <= 3 and _same(line, other, later - page):
            recurring |= {id(line): line, id(other): other}
    text = alike[0][1].block.text
    heights = [line.height for line in recurring.values() if line.edge]
    placed = len(heights) == len(recurring) > 0 and min(heights) > 0 and max(heights) - min(heights) <= 6
    counts_pages = len({line.block.text for line in recurring.values()}) > 1
    if has_verb(text):
        needed = 2 if placed and len(recurring) == page_count else max(3, page_count // 5)
    elif placed or (page_count <= 3 and heights):
        needed = 2
    else:
        needed = 3 if counts_pages else max(3, page_count // 8)
    if len(recurring) < needed or (find_marker(text) and not re.search(r"(?i)page|\|", text)):
        return
    if opening := EXHIBIT.match(text):
        # The first may be the only thing that says where the exhibit starts.
        seen: set[str] = set()
        for _, line in alike:
            name = (EXHIBIT.match(line.block.text) or opening)[0]
            if name in seen or re.search(r"(?i)page \d|[-–] ?\d+$", line.block.text):
                yield line
            seen.add(name)
    elif 2 * len(recurring) > len(alike):
        yield from (line for _, line in alike)
    else:
        yield from recurring.values()


def _same(line: Line, other: Line, pages_apart: int) -> bool:
    if has_verb(line.block.text):
        return _OWN_NUMBER.sub("", line.block.text) == _OWN_NUMBER.sub("", other.block.text)
    numbers = zip(_NUMBER.findall(line.block.text), _NUMBER.findall(other.block.text), strict=False)
    return all(int(b) - int(a) in (0, pages_apart) for a, b in numbers)
