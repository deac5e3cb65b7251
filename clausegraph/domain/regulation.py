"""Regulation text: parts, sections and paragraphs, and the dates that they answer for."""

from datetime import date
from typing import Literal

from clausegraph.domain.base import Frozen

EARLIEST = date(2017, 1, 1)  # the eCFR holds no text from before


class Paragraph(Frozen):
    citation: str  # the section's own where nesting could not be settled
    text: str
    path: tuple[str, ...] = ()
    heading: str | None = None  # the run-in heading or defined term; also in `text`
    parent: int | None = None  # index in the section's paragraphs
    kind: Literal["text", "heading", "table", "note"] = "text"
    alternate: str | None = None  # the FAR Alternate that it belongs to


class Section(Frozen):
    """A section or an appendix."""

    citation: str
    heading: str
    paragraphs: tuple[Paragraph, ...] = ()
    subpart: str | None = None
    subpart_heading: str | None = None
    reserved: bool = False
    settled: bool = True  # False where some designator could not be given a place of its own


class Part(Frozen):
    name: str  # "45 CFR 164"
    heading: str
    sections: tuple[Section, ...]
    digest: str  # of the normalised text
    notes: tuple[str, ...] = ()  # what stands outside any section: authority, source, editorial notes


class Copy(Frozen):
    """A part's text, with a date on which it is known to have been in force."""

    part: Part
    as_of: date


class Absence(Frozen):
    """Why there is no text. Only `not_found` says anything about the law."""

    part: str
    reason: Literal["unavailable", "out_of_range", "not_found", "skipped"]
    detail: str
    attempts: int = 1


class Hit(Frozen):
    """A paragraph that retrieval offers for a clause, by its place in the analysis's copy of the part."""

    part: str
    section: int
    paragraph: int | None
    via: Literal["cited", "search", "pack", "reference", "lookup"]
    score: float = 0.0


class Version(Frozen):
    """One change to one section, from the eCFR's version history."""

    identifier: str
    name: str
    amended: date
    issued: date
    removed: bool = False

    def falls_within(self, after: date, through: date) -> bool:
        """The eCFR dates a change twice. If either date leaves room for doubt, it counts."""
        return max(self.amended, self.issued) > after and min(self.amended, self.issued) <= through
