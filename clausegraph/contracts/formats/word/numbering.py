"""Automatic numbers, counted as Word counts them."""

import re
from dataclasses import dataclass, replace

from lxml import etree

from clausegraph.cfr.boxes import TICKED, UNTICKED
from clausegraph.contracts.document import BULLET
from clausegraph.contracts.formats.symbols import symbol
from clausegraph.contracts.formats.word.runs import W, is_on, number, value
from clausegraph.contracts.formats.word.styles import Properties, Styles, properties
from clausegraph.contracts.markers import counted, spelled

_LEVELS = 9
_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


@dataclass(frozen=True)
class _Level:
    pattern: str
    form: str
    start: int
    restart_after: int | None  # the deepest level, from 1, that restarts this one; 0 for none
    legal: bool
    style: str | None
    font: str
    indent: str | None


@dataclass
class _List:
    counter: str  # lists made from one definition share their count
    levels: dict[int, _Level]
    restarts: set[int]  # levels that start afresh when this list first uses them


class Numbering:
    def __init__(self, root: etree._Element, styles: Styles) -> None:
        self._styles = styles
        self._lists: dict[str, _List] = {}
        self._counts: dict[str, dict[int, int]] = {}
        definitions = {each.get(W + "abstractNumId", ""): each for each in root.iterchildren(W + "abstractNum")}
        linked = {value(each, "styleLink"): key for key, each in definitions.items()}
        defined = {key: _levels(each) for key, each in definitions.items()}
        for instance in root.iterchildren(W + "num"):
            key = value(instance, "abstractNumId") or ""
            if link := value(definitions.get(key), "numStyleLink"):
                key = linked.get(link, key)
            levels, restarts = dict(defined.get(key, {})), set()
            for override in instance.iterchildren(W + "lvlOverride"):
                depth = _depth(override.get(W + "ilvl"))
                levels |= _levels(override)
                if (start := number(override, "startOverride")) is not None and depth in levels:
                    levels[depth] = replace(levels[depth], start=start)
                    restarts.add(depth)
            self._lists[instance.get(W + "numId", "")] = _List(key, levels, restarts)

    def next(self, settings: Properties, own: Properties, style: str) -> tuple[str, int, str | None]:
        """Count a paragraph, and give its label, its depth and its list's indent."""
        numbered = self._lists.get(settings.get("numId", "0"))
        if not numbered:
            return "", 0, None
        depth = _depth(settings.get("ilvl"))
        if "ilvl" not in own:
            by_style = {level.style: at for at, level in numbered.levels.items()}
            depth = next((by_style[each] for each in self._styles.lineage(style) if each in by_style), depth)
        if not (level := numbered.levels.get(depth)):
            return "", 0, None
        counts = self._count(numbered, depth)
        if level.form == "bullet":
            shown = symbol(level.pattern[0], level.font) if level.pattern.strip() else ""
            return shown if shown in (TICKED, UNTICKED, "") else BULLET, depth, level.indent

        def spell(found: re.Match[str]) -> str:
            other = numbered.levels.get(int(found[1]) - 1, level)
            form = "decimal" if level.legal and other.form != "decimalZero" else other.form
            return _written(counts.get(int(found[1]) - 1, other.start), form)

        return re.sub(r"%([1-9])", spell, level.pattern), depth, level.indent

    def _count(self, numbered: _List, depth: int) -> dict[int, int]:
        counts = self._counts.setdefault(numbered.counter, {})
        if depth in numbered.restarts:
            numbered.restarts.remove(depth)
            counts.pop(depth, None)
        for at, level in numbered.levels.items():
            if at < depth:
                counts.setdefault(at, level.start)
            elif at == depth:
                counts[at] = counts.get(at, level.start - 1) + 1
            elif level.restart_after is None or depth < level.restart_after:
                counts.pop(at, None)
        return counts


def _depth(text: str | None) -> int:
    return int(text) if text in tuple(map(str, range(_LEVELS))) else 0


def _levels(parent: etree._Element) -> dict[int, _Level]:
    levels = {}
    for level in parent.iterchildren(W + "lvl"):
        fonts, form = level.find(f"{W}rPr/{W}rFonts"), next(level.iter(W + "numFmt"), None)
        levels[_depth(level.get(W + "ilvl"))] = _Level(
            pattern=(value(level, "lvlText") or "")[:100],
            form="decimal" if form is None else form.get(W + "val", ""),
            start=number(level, "start") or 0,
            restart_after=number(level, "lvlRestart"),
            legal=is_on(value(level, "isLgl")),
            style=value(level, "pStyle"),
            font="" if fonts is None else fonts.get(W + "ascii", ""),
            indent=properties(level.find(W + "pPr")).get("ind"),
        )
    return levels


def _written(count: int, form: str) -> str:
    if form == "none":
        return ""
    if form == "cardinalText":
        return spelled(count).capitalize()
    return f"{count:02}" if form == "decimalZero" else counted(count, _STYLES.get(form, "1"))
