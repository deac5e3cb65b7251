"""What can be wrong with one citation, and how that becomes a finding."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from clausegraph.cfr.library import Lookup, evidence_in
from clausegraph.domain.regulation import Copy, Hit, Section
from clausegraph.domain.result import Edit, Evidence, Finding


class Place(NamedTuple):
    """A section, or a paragraph of it, in one copy of a part."""

    copy: Copy
    number: int
    paragraph: int | None = None

    @property
    def section(self) -> Section:
        return self.copy.part.sections[self.number]

    @property
    def citation(self) -> str:
        return self.section.citation if self.paragraph is None else self.section.paragraphs[self.paragraph].citation

    @property
    def heading(self) -> str:
        return self.section.heading.rstrip(". ")

    @property
    def whole(self) -> "Place":
        """Its section."""
        return Place(self.copy, self.number)

    def at(self, paragraph: int) -> "Place":
        return Place(self.copy, self.number, paragraph)

    def evidence(self, quote: str | None = None) -> Evidence:
        hit = Hit(part=self.copy.part.name, section=self.number, paragraph=self.paragraph, via="lookup")
        return evidence_in(self.copy, hit, quote)


def sections_of(copy: Copy) -> list[Place]:
    return [Place(copy, number) for number in range(len(copy.part.sections))]


def place_in(lookup: Lookup) -> Place | None:
    """The cited paragraph; failing that, its nearest ancestor or its section."""
    return Place(lookup.copy, lookup.hit.section, lookup.hit.paragraph) if lookup.copy and lookup.hit else None


def found_in(lookup: Lookup) -> Place | None:
    return place_in(lookup) if lookup.status == "found" else None


class Rewrite(NamedTuple):
    """`clause.text[start:end]` should read `new`."""

    start: int
    end: int
    new: str


@dataclass(frozen=True)
class Problem:
    code: str
    kind: Literal["fault", "doubt", "note"]
    message: str
    evidence: tuple[Evidence, ...] = ()  # the first one's words go into the finding
    rewrite: Rewrite | None = None

    def finding(self, citation: str, text: str, start: int, end: int) -> Finding:
        if self.rewrite:
            start, end = min(start, self.rewrite.start), max(end, self.rewrite.end)
        start, end = _unique(text, start, end)
        return Finding(
            code=self.code,
            kind=self.kind,
            message=self.message,
            citation=citation,
            clause_words=text[start:end],
            regulation_words=self.evidence[0].quote if self.evidence else "",
            edit=_edit(text, start, end, self.rewrite) if self.rewrite and self.kind == "fault" else None,
        )


def _unique(text: str, start: int, end: int) -> tuple[int, int]:
    """Widen a span by whole words until a redline can find it in only one place."""
    for _ in range(20):
        if text.count(text[start:end]) < 2:
            break
        following = text.find(" ", end + 1)
        start, end = text.rfind(" ", 0, max(start - 1, 0)) + 1, len(text) if following < 0 else following
    return start, end


def _edit(text: str, start: int, end: int, rewrite: Rewrite) -> Edit:
    old = text[rewrite.start : rewrite.end]
    if text.count(old, start, end) == 1:
        return Edit(old=old, new=rewrite.new)
    return Edit(old=text[start:end], new=text[start : rewrite.start] + rewrite.new + text[rewrite.end : end])
