"""Enough of a page's own CSS to tell what is hidden, struck out or lettered."""

import re
from collections import defaultdict
from functools import lru_cache

import tinycss2
from lxml import etree

from clausegraph.contracts import limits

_EMBEDDED = re.compile(r";base64,[\w+/=]+")  # a saved page's fonts and pictures
_COMPOUND = re.compile(r"([a-z][a-z0-9]*)?(?:([.#])([\w-]+))?")


class StyleSheet:
    """Rules whose selectors are chains of tags, classes and ids. Others, and those for other media, are passed over.

    A general selector engine would backtrack, and so let a crafted page take for ever.
    """

    def __init__(self, css: str) -> None:
        self._rules: dict[str, list[tuple[tuple[int, int, int], list[str], dict[str, str]]]] = defaultdict(list)
        css = _EMBEDDED.sub("", css)
        limits.require(len(css), limits.STYLE_CHARACTERS, "characters of CSS")
        for order, rule in enumerate(tinycss2.parse_stylesheet(css, skip_comments=True)):
            for selector in tinycss2.serialize(rule.prelude).split(",") if rule.type == "qualified-rule" else ():
                chain = selector.replace(">", " ").split()
                if chain and all(map(_COMPOUND.fullmatch, chain)):
                    weight = (100 * selector.count("#") + selector.count("."), len(chain), order)
                    self._rules[chain[-1]].append((weight, chain[:-1], _declarations(tinycss2.serialize(rule.content))))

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


@lru_cache(maxsize=1024)
def _declarations(text: str) -> dict[str, str]:
    return {
        each.lower_name.removesuffix("-line"): "".join(tinycss2.serialize(each.value).lower().split())
        for each in tinycss2.parse_blocks_contents(text, skip_comments=True)
        if each.type == "declaration"
    }
