"""The FAR clauses that stand in each section, exhibit or item of a subcontract."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from clausegraph.domain.contract import Clause
from clausegraph.rules.far.wording import CLAUSE
from clausegraph.rules.references.site import Site

_EXHIBITS = ("exhibit", "attachment", "appendix", "schedule", "annex")
_ITEMS = ("item", "entry", "row", "line", "clause")
DIVISION = re.compile(
    rf"\b(?P<kind>(?:sub)?(?:section|paragraph)|article|part|condition|{'|'.join(_EXHIBITS + _ITEMS)})s? "
    r"(?P<first>(?:\d+|(?-i:[A-Z]{1,7})\b)(?:(?:\.|(?<=[A-Z])-)\d+)*(?:\(\w{1,3}\))?|\(\w{1,3}\)(?!\())"
    r"(?:(?P<joint> through | to |[-–]|,? and |, )(?P<last>\d+(?:\.\d+)*\b|\(\w{1,3}\)))?"
    r"|\b(?:under|headed|(?:en)?titled|heading) [\"“](?P<heading>[^\"”]{3,60}?)[.,]?[\"”]",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(?:^|[\n:;,]|\band) ?(\(\w{1,3}\)|\w{1,2}(?=[.)]| \|))[.)]? (?:\| )?[^\n;:()]*$")
_WITHIN = (" of ", " in ", " to ", " on ")


class Divisions:
    def __init__(self, clauses: Sequence[Clause], sites: Sequence[Sequence[Site]]) -> None:
        self._held: dict[str, set[str]] = defaultdict(set)  # by "5(b)", "exhibit a" or a heading
        self._listed: dict[str, set[str]] = defaultdict(set)  # by a label that other lists may use too: "(b)"
        self._labelled: set[str] = set()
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

    def with_marks(self, text: str) -> str:
        """The text with a mark for each division that holds clauses."""
        text = DIVISION.sub(lambda found: CLAUSE if self._of(found, is_inside=True) else found[0], text)
        return re.sub(f"{CLAUSE}(?:,| of| in| to| on)? {CLAUSE}", CLAUSE, text)

    def _of(self, found: re.Match[str], is_inside: bool) -> set[str]:
        held: set[str] = set()
        for key in _keys(found):
            held |= self._held.get(key, set())
            # Alone, "paragraph (b)" is a FAR clause's own, and "Section 4" is the body's.
            if is_inside or (found["kind"] or "").lower() in _ITEMS or not (key in self._in_body or key[0] == "("):
                held |= self._listed.get(key, set())
        return held

    def _add(self, clause: Clause, site: Site) -> None:
        number, cited = _number(clause), site.citation.section or ""
        label = None if site.in_heading else _LABEL.search(clause.text[max(site.span[0] - 200, 0) : site.span[0]])
        own = label[1].lower() if label else ""
        for level in re.finditer(r"\(?\w+\)?", number + own if own.startswith("(") else number):
            whole = (number + own)[: level.end()]
            (self._listed if clause.exhibit or whole[0] == "(" else self._held)[whole].add(cited)
            if level[0].startswith("("):
                self._listed[level[0]].add(cited)
        if own:
            self._listed[own].add(cited)
        if own or (number and clause.exhibit) or re.search(r"[.(]\w", number):
            self._labelled.add(cited)
        titles = [clause.exhibit or "", clause.heading or "", *clause.parents]
        for key in (key for found in DIVISION.finditer(" ".join(titles)) for key in _keys(found)):
            self._held[key].add(cited)
        for title in (*titles, clause.text.partition(". ")[0]):
            self._held[title.lower()].add(cited)


def _number(clause: Clause) -> str:
    return re.sub(r"^[a-z]+ ", "", (clause.number or "").lower())


def _keys(found: re.Match[str]) -> Iterator[str]:
    if found["heading"]:
        yield found["heading"].lower()
        return
    kind, first, last = found["kind"].lower(), found["first"].lower(), (found["last"] or "").lower()
    is_range = "and" not in (found["joint"] or "and") and found["joint"] != ", "
    if kind in _EXHIBITS:
        yield f"{kind} {first}"
    elif is_range and (first + last).isdecimal():
        yield from map(str, range(int(first), min(int(last), int(first) + 200) + 1))
    else:
        yield from filter(None, (first, first.rpartition("(")[0] + last if last.startswith("(") else last))
