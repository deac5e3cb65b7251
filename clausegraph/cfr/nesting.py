"""Settles how a section's paragraphs nest, from the whole sequence of their designators.

The XML is flat, and (i), (v) and (x) are letters as well as numerals. Every way of placing each designator has a
cost; the cheapest reading of the whole sequence wins, so a later "(ii)" or "(j)" decides an earlier "(i)".
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from roman import toRoman

Style = Literal["a", "1", "i", "A", "I", "term"]


class Marker(NamedTuple):
    """A designator, or with no label, a defined term that restarts the numbering beneath it."""

    label: str
    through: str | None = None  # the far end of "(b)-(d) [Reserved]"
    italic: bool = False
    run_in: bool = False  # follows another in the same printed paragraph, so it must be that one's child
    announced: bool = False  # the text before it ends as a lead-in does


class Level(NamedTuple):
    style: Style
    ordinal: int
    italic: bool


Stack = tuple[Level, ...]

_NUMERALS = {toRoman(number).lower(): number for number in range(1, 100)}
_USUAL_CHILD: dict[Style | None, str] = {None: "a", "a": "1", "1": "i", "i": "A", "A": "1", "I": "A", "term": "1ia"}
_BEAM, _MAX_DEPTH = 8, 9

# What each departure from the drafting handbook costs.
_UNPLACED = 7.0
_LATE_START = 4.0
_GAP = 3.0
_ODD_STYLE = 1.5
_ONLY_CHILD = 0.8
_TYPEFACE = 0.5
_IGNORED_LEAD_IN = 0.3


@lru_cache(maxsize=4096)
def readings(label: str) -> dict[Style, int]:
    """Each style that a designator can be read in, with its place in that style's order."""
    if label.isdecimal():
        return {"1": int(label)}
    found: dict[Style, int] = {}
    lower = label.lower()
    if len(set(lower)) == 1 and len(label) <= 3:
        found["a" if label == lower else "A"] = 26 * (len(label) - 1) + ord(lower[0]) - ord("a") + 1
    if lower in _NUMERALS:
        found["i" if label == lower else "I"] = _NUMERALS[lower]
    return found


def depths(markers: Sequence[Marker]) -> list[int | None]:
    """Each marker's depth, from 1; None for one that fits nowhere."""
    beam: dict[Stack, tuple[float, tuple[int | None, ...]]] = {(): (0.0, ())}
    for marker in markers:
        reached: dict[Stack, tuple[float, tuple[int | None, ...]]] = {}
        for stack, (spent, chosen) in beam.items():
            for after, cost, depth in _moves(stack, marker):
                if after not in reached or spent + cost < reached[after][0]:
                    reached[after] = spent + cost, (*chosen, depth)
        ranked = sorted(reached.items(), key=lambda entry: entry[1][0])[:_BEAM]
        beam = {stack: best for stack, best in ranked if best[0] < ranked[0][1][0] + _UNPLACED - 1}
    _, (_, cheapest) = min(beam.items(), key=lambda entry: entry[1][0] + _closing(entry[0]))
    return list(cheapest)


def _moves(stack: Stack, marker: Marker) -> Iterator[tuple[Stack, float, int | None]]:
    if not marker.label:
        above = next((stack[:depth] for depth, level in enumerate(stack) if level.style == "term"), stack)
        yield (*above, Level("term", 0, False)), _closing(stack[len(above) :]), len(above) + 1
        if above != stack and len(stack) < _MAX_DEPTH:  # a later list of definitions, deeper down
            yield (*stack, Level("term", 0, False)), _ODD_STYLE, len(stack) + 1
        return
    for style, ordinal in readings(marker.label).items():
        last = readings(marker.through).get(style, ordinal) if marker.through else ordinal
        level = Level(style, last, marker.italic)
        if len(stack) < _MAX_DEPTH:
            yield (*stack, level), _opening(stack, level) + (_LATE_START if ordinal > 1 else 0), len(stack) + 1
        for depth in range(0 if marker.run_in else len(stack), 0, -1):
            sibling = stack[depth - 1]
            if sibling.style == style and (step := ordinal - sibling.ordinal) >= 0:
                cost = 0 if step == 1 else _LATE_START if step == 0 else _GAP + min(step, 20) / 10
                cost += _TYPEFACE * (sibling.italic != marker.italic) + _IGNORED_LEAD_IN * marker.announced
                yield (*stack[: depth - 1], level), cost + _closing(stack[depth:]), depth
    yield stack, _UNPLACED, None


def _opening(stack: Stack, level: Level) -> float:
    usual = _USUAL_CHILD[stack[-1].style if stack else None]
    return 0 if level.style in usual else _ODD_STYLE


def _closing(levels: Stack) -> float:
    return _ONLY_CHILD * sum(level.ordinal == 1 for level in levels)
