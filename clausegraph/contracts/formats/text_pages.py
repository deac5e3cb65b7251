"""The traces of pages in plain text: feet that count them, and heads that ran into a line."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile

from clausegraph.contracts.exhibits import EXHIBIT
from clausegraph.contracts.lines import Line
from clausegraph.contracts.markers import find_marker
from clausegraph.contracts.prose import has_verb, is_title

_NUMBER = re.compile(r"\d{1,9}")
_PLAINLY_A_PAGE = re.compile(r"(?i)- ?\d{1,3} ?-|page \d{1,4}(?: of \d{1,4})?")
_PAGE_OF = re.compile(r"^Page \d+ of \d+ | Page \d+ of \d+$")
_SHORTEST_PAGE = 700  # characters
_SHORTEST_HEAD = 15


def page_feet(rows: Sequence[str]) -> set[int]:
    """The rows that stand alone and count the pages: a number that goes up by one, a page's length apart."""
    feet: set[int] = set()
    alike: dict[str, list[tuple[int, list[int]]]] = defaultdict(list)
    for at, row in enumerate(rows):
        if len(row) < 150 and _NUMBER.search(row) and not (at and rows[at - 1].strip()):
            text = " ".join(row.split())
            if _PLAINLY_A_PAGE.fullmatch(text):
                feet.add(at)
            elif _could_be_a_foot(text) and not "".join(rows[at + 1 : at + 2]).strip():
                alike[_NUMBER.sub("#", text)].append((at, [int(number) for number in _NUMBER.findall(text)]))
    offsets = list(accumulate(map(len, rows)))
    for series in alike.values():
        steps = [
            (at, later)
            for (at, numbers), (later, others) in pairwise(series)
            if offsets[later] - offsets[at] > _SHORTEST_PAGE
            and sorted(abs(b - a) for a, b in zip(numbers, others, strict=True))[-2:] in ([1], [0, 1])
        ]
        mid_sentence = any("".join(rows[at + 2 : at + 4]).lstrip()[:1].islower() for step in steps for at in step)
        # Headings are numbered in this way too, but never stand in the middle of a sentence.
        if len(steps) >= 2 and mid_sentence:
            feet.update(at for step in steps for at in step)
    return feet


def _could_be_a_foot(text: str) -> bool:
    return not (find_marker(text) or EXHIBIT.match(text) or has_verb(text))


def loosen_running_heads(pages: Sequence[list[Line]]) -> None:
    """Give a line of its own to a head or page number that has run into a page's first or last line."""
    written = [page for page in pages if page]
    for page in written:
        for at in (len(page) - 1, 0):
            if found := _PAGE_OF.search(page[at].block.text):
                _part(page, at, found.start() or found.end())
    openings = Counter(page[0].block.text[:_SHORTEST_HEAD] for page in written)
    for opening, count in openings.items():
        if count >= max(5, 0.6 * len(written)):
            headed = [page for page in written if page[0].block.text.startswith(opening)]
            columns = zip(*(page[0].block.text.split(" ", 30) for page in headed), strict=False)
            head = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
            for page in headed if len(head) >= _SHORTEST_HEAD and is_title(head) else ():
                _part(page, 0, len(head))


def _part(page: list[Line], at: int, cut: int) -> None:
    line = page[at]
    if cut < len(line.block.text):
        page[at : at + 1] = (
            replace(line, block=line.block.cut(0, cut)),
            replace(line, block=line.block.cut(cut), gap=True),
        )
