"""Formatting, as a paragraph or run inherits it from styles."""

from lxml import etree

from clausegraph.contracts.formats.word.runs import W, value

Properties = dict[str, str]

_BY_ATTRIBUTE = {"shd": ("fill",), "ind": ("left", "start")}


def properties(element: etree._Element | None) -> Properties:
    """A `w:pPr` or `w:rPr` as names and values."""
    found: Properties = {}
    for child in () if element is None else element.iterchildren(W + "*"):
        name = str(child.tag)[len(W) :]
        if name == "numPr":
            found |= properties(child)
        elif name in _BY_ATTRIBUTE:
            if setting := next(filter(None, (child.get(W + key) for key in _BY_ATTRIBUTE[name])), None):
                found[name] = setting
        else:
            found[name] = child.get(W + "val", "")
    return found


class Styles:
    def __init__(self, root: etree._Element) -> None:
        styles = root.findall(W + "style")
        self._styles = {style.get(W + "styleId", ""): style for style in styles}
        self._resolved: dict[tuple[str, str], Properties] = {}
        defaults = (
            style for style in styles if (style.get(W + "type"), style.get(W + "default")) == ("paragraph", "1")
        )
        self.default = next((style.get(W + "styleId", "") for style in defaults), "")

    def name(self, style_id: str) -> str:
        return (value(self._styles.get(style_id), "name") or style_id).lower()

    def lineage(self, style_id: str) -> list[str]:
        """The style, then those that it is based on."""
        lineage: list[str] = []
        while style_id in self._styles and style_id not in lineage and len(lineage) < 50:
            lineage.append(style_id)
            style_id = value(self._styles[style_id], "basedOn") or ""
        return lineage

    def of(self, style_id: str, kind: str) -> Properties:
        """What a style sets under `kind`: "pPr", "rPr" or "tcPr"."""
        if (style_id, kind) not in self._resolved:
            merged: Properties = {}
            for ancestor in reversed(self.lineage(style_id)):
                merged |= properties(self._styles[ancestor].find(W + kind))
            self._resolved[style_id, kind] = merged
        return self._resolved[style_id, kind]

    def shades(self, style_id: str) -> bool:
        """Whether a table style colours any of its cells."""
        fills = (
            shade.get(W + "fill") for each in self.lineage(style_id) for shade in self._styles[each].iter(W + "shd")
        )
        return any(map(is_colour, fills))


def is_colour(fill: str | None) -> bool:
    return bool(fill) and str(fill).lower() not in ("auto", "ffffff", "none", "white")
