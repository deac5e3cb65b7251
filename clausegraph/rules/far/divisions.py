"""The FAR clauses that stand in each section, exhibit or item of a subcontract."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement

from clausegraph.domain.contract import Clause
from clausegraph.rules.far.wording import CLAUSE
from clausegraph.rules.references.site import Site

_EXHIBITS = ("exhibit", "attachment", "appendix", "schedule", "annex", "group", "table")
_ITEMS = ("item", "entry", "row", "line", "clause")
_NUMBER = r"\d+(?:\.\d+)*(?:\(\w{1,3}\)|\b)|\(\w{1,3}\)|(?-i:[A-Z])(?:[.-]\d+)*\b"
DIVISION = re.compile(
    rf"\b(?P<kind>(?:sub)?(?:section|paragraph)|article|part|condition|{'|'.join(_EXHIBITS + _ITEMS)})s? "
    r"(?P<first>(?:\d+(?-i:[A-Z])?|(?-i:[A-Z]{1,7})\b)(?:(?:\.|(?<=[A-Z])-)\d+|\.(?-i:[A-Z])\b)*(?:\(\w{1,3}\))*|\(\w{1,3}\)(?!\()|(?:\(\w{1,3}\)){2,3})"
    rf"(?P<rest>(?:(?: through | to |[-–]|,? and |, )(?:{_NUMBER}))*)"
    r"|\b(?P<code>(?-i:[A-Z]{1,4})-\d{1,3})\b"
    r"|\b(?:under|headed|(?:en)?titled|heading) [\"“](?P<heading>[^\"”]{3,60}?)[.,]?[\"”]",
    re.IGNORECASE,
)
_NEXT = re.compile(rf"(?:(?P<range> through | to |[-–])|,? and |, )(?P<label>{_NUMBER})", re.IGNORECASE)
_OF_ANOTHER_PAPER = re.compile(
    r" (?:of|in) (?:the )?(?:Seller['’]s|prime contract|proposal|quot|bid|statement of|SOW|spec|RF[PQ]|Executive)", re.I
)
_LABEL = re.compile(r"(?:^|[\n:;,]|\band) ?(\(\w{1,3}\)|\w{1,2}(?=[.)]| \|))[.)]? (?:\| )?[^\n;:()]*$")
_OF_A_CLAUSE = re.compile(rf" of (?:{CLAUSE}|(?:the|that|this) clause)")
_CODE = re.compile(r"\b([A-Z]{1,4}-\d{1,3})[\s.|:]+$")  # "GC-7 FAR 52.222-50"
_WITHIN = (" of ", " in ", " to ", " on ")


class Divisions:
    def __init__(self, clauses: Sequence[Clause], sites: Sequence[Sequence[Site]]) -> None:
        self._held: dict[str, set[str]] = defaultdict(set)  # by "5(b)", "exhibit a" or a heading
        self._listed: dict[str, set[str]] = defaultdict(set)  # by a label that other lists may use too: "(b)"
        self._labelled: set[str] = set()
        self._count = sum(map(len, sites))
        self._in_body = {_number(clause) for clause in clauses if not clause.exhibit}
        for clause, own in zip(clauses, sites, strict=True):
            for site in own:
                self._add(clause, site)

    def held(self, text: str) -> set[str]:
        """The clauses in the divisions that a text names. "Item 2 of Exhibit A" is only what both hold."""
        named = list(DIVISION.finditer(text))
        held: set[str] = set()
        inner: set[str] | None = None
        for found, following in zip(named, [*named[1:], None], strict=False):
            joint = text[found.end() : following.start()].lower() if following else ""
            own = self._of(found, is_inside=joint in _WITHIN or inner is not None)
            if inner is not None and not self._labelled.isdisjoint(own):  # else its items cannot be told apart
                own &= inner
            is_outer = joint in (", ", " ") and following and (following["kind"] or "").lower() in _ITEMS
            inner = own if joint in _WITHIN or is_outer else None
            held |= own if inner is None else set()
        return held

    def names_unknown_item(self, text: str) -> bool:
        """Whether the text speaks of an item that could be found nowhere in the subcontract."""
        items = (
            found
            for found in DIVISION.finditer(re.sub(r"(?i)\bline items?", "", text))
            if (found["kind"] or "").lower() in ("item", "entry")
        )
        ours = (found for found in items if not re.match(" (?:of|in) ", found.string[found.end() :]))
        named = (label for found in ours for label in labels(found))
        # A number past the end of every list is a line of the order.
        return any(
            label not in self._in_body and not (label.isdecimal() and int(label) > self._count) for label in named
        )

    def with_marks(self, text: str) -> str:
        """The text with a mark for each division that holds clauses."""
        text = DIVISION.sub(lambda found: CLAUSE if self._of(found, is_inside=True) else found[0], text)
        return re.sub(f"{CLAUSE}(?:,| of| in| to| on)? {CLAUSE}", CLAUSE, text)

    def _of(self, found: re.Match[str], is_inside: bool) -> set[str]:
        held: set[str] = set()
        for key in () if _OF_ANOTHER_PAPER.match(found.string, found.end()) else labels(found):
            held |= self._held.get(key, set())
            # Alone, "paragraph (b)" is a FAR clause's own, and "Section 4" is the body's.
            is_path = key.count("(") > 1 and not _OF_A_CLAUSE.match(found.string, found.end())
            is_item = is_inside or is_path or (found["kind"] or "").lower() in _ITEMS
            if is_item or not (key in self._in_body or key[0] == "("):
                held |= self._listed.get(key) or self._listed.get(f"({key})" if is_item else "", set())
        return held

    def _add(self, clause: Clause, site: Site) -> None:
        number, cited = _number(clause), site.citation.section or ""
        label = None if site.in_heading else _LABEL.search(clause.text[max(site.span[0] - 200, 0) : site.span[0]])
        label = _CODE.search(clause.text, max(site.span[0] - 20, 0), site.span[0]) or label
        own = label[1].lower() if label else ""
        for level in re.finditer(r"\(?\w+\)?", number + own if own.startswith("(") else number):
            whole = (number + own)[: level.end()]
            (self._listed if clause.exhibit or whole[0] == "(" else self._held)[whole].add(cited)
        # People leave out the outer levels: "item F" and "202.F" for II.202.F, "(a)(3)" for 5(a)(3).
        levels = list(re.finditer(r"\(\w+\)|\w+", number + own * own.startswith("(")))
        for first, last in combinations_with_replacement(levels[1:], 2):
            inner = first.string[first.start() : last.end()]
            # The 3 of 8.3 is "item 3", and never "Section 3".
            self._listed[f"({inner})" if inner.isdecimal() and levels[0][0].isdecimal() else inner].add(cited)
        if own:
            self._listed[own].add(cited)
        if own or (number and clause.exhibit) or re.search(r"[.(]\w", number):
            self._labelled.add(cited)
        titles = [clause.exhibit or "", clause.heading or "", *clause.parents]
        for key in (key for found in DIVISION.finditer(" ".join(titles)) for key in labels(found)):
            self._held[key].add(cited)
        for title in (*titles, clause.text.partition(". ")[0]):
            self._held[title.lower()].add(cited)


def _number(clause: Clause) -> str:
    return re.sub(r"^[a-z]+ ", "", (clause.number or "").lower())


def labels(found: re.Match[str]) -> list[str]:
    """The divisions that "Sections 4(a), (c) and 5 through 7" names."""
    if name := found["heading"] or found["code"]:
        return [name.lower()]
    kind, named = found["kind"].lower(), [found["first"].lower()]
    for each in _NEXT.finditer(found["rest"]):
        stem, label = named[-1].rpartition("(")[0], each["label"].lower()
        label = stem + label if label.startswith("(") else label
        named += _between(named[-1], label) if each["range"] else []
        named.append(label)
    return [f"{kind} {label}" for label in named] if kind in _EXHIBITS else named


def _between(first: str, last: str) -> list[str]:
    start, end = (re.fullmatch(r"(.*?)(\d{1,3}|[a-z])(\)?)", label) for label in (first, last))
    if not (start and end) or start[2].isdecimal() != end[2].isdecimal():
        return []
    if start[2].isdecimal():
        return [f"{start[1]}{step}{start[3]}" for step in range(int(start[2]) + 1, int(end[2]))]
    return [f"{start[1]}{chr(step)}{start[3]}" for step in range(ord(start[2]) + 1, ord(end[2]))]
