"""Turns a section's flat blocks of text into a tree of citable paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from clausegraph.cfr.nesting import Marker, depths, readings
from clausegraph.domain.regulation import Paragraph

Kind = Literal["text", "heading", "table", "note"]

# Italics mark run-in headings, defined terms and the deepest designators, so a block keeps them as two characters
# that XML cannot contain.
ITALIC, ROMAN = "\x01", "\x02"


class Block(NamedTuple):
    text: str
    kind: Kind = "text"
    quoted: bool = False  # a form or clause set out within the section, numbered in its own way


class _Piece(NamedTuple):
    text: str
    kind: Kind = "text"
    marker: Marker | None = None
    heading: str | None = None


_LABEL = r"\d{1,3}|[a-z]{1,8}|[A-Z]{1,5}"
_DESIGNATOR = re.compile(
    rf"""(?:(?:_+|\[\s*\]|[☐□])\s*)?                                  # a box to tick
        (?P<open>{ITALIC}?\({ITALIC}?)\s?(?P<label>{_LABEL})\s?{ROMAN}?\){ROMAN}?
        (?:\s?(?:[-–—]|through|and)\s?\((?P<through>{_LABEL})\)(?=\W*Reserved))?\s*""",
    re.VERBOSE,
)
_RUN_IN = re.compile(rf"{ITALIC}?(?P<heading>[^{ITALIC}{ROMAN}]+){ROMAN}[\s.:,—–-]*")
_PLAIN_RUN_IN = re.compile(
    rf"(?P<heading>[A-Z][^.:;(){ITALIC}]{{2,90}})(?:\.\s*|\s?[—–]\s?)(?={ITALIC}?\(\W?[1iA]\W?\)\s?[A-Z({ITALIC}])"
)
_TERM = re.compile(
    rf"""(?:(?:The\ term|An?)\ )?
        (?:{ITALIC}(?P<italic>[^{ROMAN}]+){ROMAN} | [“"](?P<quoted>[^”"]+)[”"]
          | (?P<plain>[A-Z][^.:;,{ITALIC}]{{1,70}}?)(?=\ means\b))[\s.:,—–-]*""",
    re.VERBOSE,
)
_ALTERNATE = re.compile(rf"{ITALIC}?(?:Alternate|ALTERNATE) ([IVX]+)\b[\s.{ROMAN}]*(?:[(\[]|As prescribed|$)")
_PRESCRIPTION = re.compile(r"\W*Basic\W+As prescribed")
_END_OF_CLAUSE = re.compile(r"\W*End of (?:clause|provision)\W*$", re.IGNORECASE)
_LEAD_IN_ENDS = (":", "—", "–", "-")


def unmarked(text: str) -> str:
    return " ".join(text.replace(ITALIC, "").replace(ROMAN, "").split())


def build(citation: str, blocks: Sequence[Block], is_clause: bool) -> tuple[tuple[Paragraph, ...], bool]:
    """A section's paragraphs, and whether every designator found a place of its own."""
    paragraphs: list[Paragraph] = []
    settled = True
    for alternate, run in _versions(blocks) if is_clause else [(None, list(blocks))]:
        pieces = [piece for block in run for piece in _split(block, is_clause)]
        places = _places(pieces)
        uses = Counter(place.path for place in places if place.own)
        offset = len(paragraphs)
        for piece, place in zip(pieces, places, strict=True):
            path = place.path
            while path and any(uses[path[:depth]] > 1 for depth in range(1, len(path) + 1)):
                path = path[:-1]
            if alternate is None and piece.marker and piece.marker.label:
                settled &= place.own and path == place.path
            paragraphs.append(
                Paragraph(
                    # An Alternate reuses the clause's letters, so they would cite the wrong words.
                    citation=citation + ("" if alternate else "".join(f"({label})" for label in path)),
                    text=piece.text,
                    path=path,
                    heading=piece.heading,
                    parent=None if place.parent is None else place.parent + offset,
                    kind=piece.kind,
                    alternate=alternate,
                )
            )
    return tuple(paragraphs), settled


def _versions(blocks: Sequence[Block]) -> Iterator[tuple[str | None, list[Block]]]:
    """A FAR clause's basic text, then each Alternate."""
    names: list[str | None] = []
    name = None
    for block in blocks:
        if opening := _ALTERNATE.match(block.text):
            name = opening[1]
        names.append(None if block.kind == "note" and block is blocks[-1] else name)
    for name, run in groupby(zip(names, blocks, strict=True), key=lambda pair: pair[0]):
        yield name, [block for _, block in run]


def _split(block: Block, is_clause: bool) -> Iterator[_Piece]:
    """One printed paragraph can open several levels: "(e)(1) Standard. (i) The contract ..."."""
    text = block.text
    if block.kind != "text" or (block.quoted and not is_clause):
        yield _Piece("\n".join(map(unmarked, text.split("\n"))), block.kind)
        return
    if is_clause and _END_OF_CLAUSE.match(text):
        yield _Piece(unmarked(text), "heading")
        return
    start, marker, heading = 0, None, None
    opening = _designator(text, 0)
    if not (opening or _ALTERNATE.match(text) or _PRESCRIPTION.match(text)) and (term := _TERM.match(text)):
        marker, heading = Marker(""), term[term.lastgroup or 0]
        opening = _designator(text, term.end(), first=True)
    while opening:
        if marker:
            yield _Piece(unmarked(text[start : opening.start()]), "text", marker, _tidy(heading))
        start, position = opening.start(), opening.end()
        marker = Marker(opening["label"], opening["through"], ITALIC in opening["open"], run_in=marker is not None)
        in_italics = text.startswith(ITALIC, position) or opening[0].count(ITALIC) > opening[0].count(ROMAN)
        heading, opening = None, _designator(text, position)
        if not opening and (run_in := (_RUN_IN if in_italics else _PLAIN_RUN_IN).match(text, position)):
            heading, opening = run_in["heading"], _designator(text, run_in.end(), first=True)
    yield _Piece(unmarked(text[start:]), "text", marker, _tidy(heading))


def _designator(text: str, position: int, first: bool = False) -> re.Match[str] | None:
    found = _DESIGNATOR.match(text, position)
    ordinals = readings(found["label"]).values() if found else ()
    return found if ordinals and (not first or 1 in ordinals) else None


def _tidy(heading: str | None) -> str | None:
    return unmarked(heading).strip(" .:,—–-") or None if heading else None


class _Place(NamedTuple):
    path: tuple[str, ...] = ()
    parent: int | None = None
    own: bool = False  # the path ends in this piece's own designator
    in_term: bool = False


def _places(pieces: Sequence[_Piece]) -> list[_Place]:
    parents, labels = _tree(pieces)
    terms = Counter(parent for parent, label in zip(parents, labels, strict=True) if label == "")
    places: list[_Place] = []
    for parent, label in zip(parents, labels, strict=True):
        base = _Place() if parent is None else places[parent]
        if label and not base.in_term:
            places.append(_Place((*base.path, label), parent, own=True))
        else:  # numbering restarts under each of several terms, so there it cites nothing
            places.append(_Place(base.path, parent, in_term=base.in_term or (label == "" and terms[parent] > 1)))
    return places


def _tree(pieces: Sequence[_Piece]) -> tuple[list[int | None], list[str | None]]:
    """Each piece's parent and label. A defined term's label is empty; plain text has none."""
    markers = {
        index: piece.marker._replace(announced=index > 0 and pieces[index - 1].text.endswith(_LEAD_IN_ENDS))
        for index, piece in enumerate(pieces)
        if piece.marker
    }
    depth_of = dict(zip(markers, depths(list(markers.values())), strict=True))
    parents: list[int | None] = []
    labels: list[str | None] = []
    open_: list[int] = []
    for index, piece in enumerate(pieces):
        depth = depth_of.get(index)
        above = open_[: depth - 1] if depth else open_
        if piece.kind in ("heading", "note") or (piece.marker and not depth):
            above = []
        parents.append(above[-1] if above else None)
        labels.append(markers[index].label if depth else None)
        if depth:
            open_ = [*above, index]
    return parents, labels
