"""A contract as it was read."""

from datetime import date
from typing import Literal

from clausegraph.domain.base import Frozen
from clausegraph.domain.citation import Mention

ClauseKind = Literal["term", "preamble", "recital", "definition", "heading", "contents", "signature"]


class SourceFile(Frozen):
    name: str
    content: bytes


class Anchor(Frozen):
    """Ties `clause.text[start:end]` to one block of its file.

    In a Word file, `block` counts every `w:p` of `part` in document order; elsewhere it is a line or row.
    """

    start: int
    end: int
    block: int
    part: str = ""
    offset: int = 0  # in a Word file, where these words begin in the paragraph's own text


class Clause(Frozen):
    id: str  # unique in its contract
    text: str  # without the number and heading; a clause that is only a heading repeats it here
    number: str | None = None
    heading: str | None = None
    lead_in: str = ""  # the words of enclosing clauses that govern this one
    parents: tuple[str, ...] = ()  # headings of enclosing clauses, outermost first
    kind: ClauseKind = "term"
    file: str = ""
    exhibit: str | None = None
    page: int | None = None
    anchors: tuple[Anchor, ...] = ()
    citations: tuple[Mention, ...] = ()  # one that stands in the heading has start == end == 0
    hidden: tuple[str, ...] = ()  # words in `text` that a reader of the file does not see
    doubts: tuple[str, ...] = ()  # why the words may have been misread, such as OCR


class Party(Frozen):
    names: tuple[str, ...]  # every name that the contract uses for it
    role: str | None = None  # in the regulations' words: "business associate", "subrecipient"
    other_roles: tuple[str, ...] = ()  # a business associate may also be the contractor under a grant


class UnreadPage(Frozen):
    file: str
    page: int
    reason: str


class Glossary(Frozen):
    """The contract's own vocabulary, which every clause is read with."""

    parties: tuple[Party, ...] = ()
    definitions: dict[str, str] = {}


class Contract(Frozen):
    name: str
    clauses: tuple[Clause, ...]
    title: str | None = None
    glossary: Glossary = Glossary()
    is_list: bool = False  # a clause list is not a whole contract, so nothing can be missing from it
    dated: date | None = None
    unread_pages: tuple[UnreadPage, ...] = ()
    absent_exhibits: tuple[str, ...] = ()  # referred to, but not supplied
    notices: tuple[str, ...] = ()
