"""Enough of a page's own CSS to tell what is hidden, struck out or lettered."""

import re
from collections import defaultdict

from lxml import etree

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.S)
_COMPOUND = re.compile(r"([a-z][a-z0-9]*)?(?:([.#])([\w-]+))?")


class StyleSheet:
    """Rules whose selectors are chains of tags, classes and ids. Others, and those for other media, are passed over."""

    def __init__(self, css: str) -> None:
        self._rules: dict[str, list[tuple[tuple[int, int, int], list[str], dict[str, str]]]] = defaultdict(list)
        depth, selectors = 0, ""
        pieces = re.split(r"([{}])", _COMMENT.sub("", css))
        for order, (text, brace) in enumerate(zip(pieces[::2], pieces[1::2], strict=False)):
            if brace == "{" and not depth:
                selectors = text.rpartition(";")[2]
            elif brace == "}" and depth == 1:
                for selector in selectors.split(","):
                    chain = selector.replace(">", " ").split()
                    if chain and all(map(_COMPOUND.fullmatch, chain)):
                        weight = (100 * selector.count("#") + selector.count("."), len(chain), order)
                        self._rules[chain[-1]].append((weight, chain[:-1], _declarations(text)))
            depth = max(depth + (1 if brace == "{" else -1), 0)

    def style(self, element: etree._Element) -> dict[str, str]:
        style: dict[str, str] = {}
        if self._rules:
            rules = [rule for name in _names(element) for rule in self._rules.get(name, ())]
            for _, ancestors, declarations in sorted(rules, key=lambda rule: rule[0]):
                above = element.iterancestors()
                if all(any(name in _names(other) for other in above) for name in reversed(ancestors)):
                    style |= declarations
        return style | _declarations(element.get("style", ""))


def _names(element: etree._Element) -> list[str]:
    marks = [f".{name}" for name in element.get("class", "").split()] + [f"#{element.get('id')}"]
    return [str(element.tag), *marks, *(f"{element.tag!s}{mark}" for mark in marks)]


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in text.lower().replace("!important", "").split(";"))
    return {name.strip().removesuffix("-line"): "".join(value.split()) for name, _, value in pairs if value}
