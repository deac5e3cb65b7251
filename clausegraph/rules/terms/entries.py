"""A contract read as a form: each label with its value, however it is laid out, and each sentence of the prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from clausegraph.contracts.wording import has_verb, is_finished, is_title
from clausegraph.domain.contract import Clause, Contract
from clausegraph.rules.terms.values import BLANK, CONTACT, DATE, NAME

_LONGEST = 1500  # characters of one entry that are read, which keeps the work on an endless sentence linear
_LONGEST_LABEL = 170  # characters
_OPENING = 30  # entries, among which a letter's greeting stands
_LABEL_WORDS = 14  # of a line that may be only a label
_CAPTION_WORDS = 7  # of such a line that is not written as a title
_FIELD = re.compile(
    rf"""(?: [^:?|]{{1,{_LONGEST_LABEL}}}?
              (?: :(?!\d|//) | \?(?=.) :? | \ \|(?=\ |$) | \ ?(?:\.\ ?){{2,}} | \ ?…+ | \ \.(?=\ ) )
          | [^:?|,.$\d]{{3,70}}? \ (?:[–—=-]|(?:shall\ )?means?)(?=\ ) ) [\ |]*""",
    re.VERBOSE,
)
_NEXT_FIELD = re.compile(
    r"(?:(?<=[\d%_;])|(?<=TBD)|(?<=N/A)|(?<=No\.)|(?<=\d[A-Z])|(?<=\d[A-Z]{2})) "
    r"(?=[A-Z][^:;|$%\d]{1,60}:)(?![^:]{0,16}(?i:end|through|to|phone|tel|mail|title)\b[^:]{0,6}:)"
)
_STOP = re.compile(r"(?<![.\s])(?<!\b[A-Z])(?<!\bno)[.!][\"”)]? (?=[A-Z\"“(\d])")
_NEXT_STATEMENT = re.compile(
    r"; |, of (?=which \$)|, (?:and|but|while) (?=(?:the|it|its|our|we|your?|this|that|no|an?) )"
)
_ROW_NUMBER = re.compile(r"(?:2 CFR |§ ?)?(?:200\.332)?(?:\(\w{1,4}\))+|(?:\d\d?|[a-zA-Z]|[ivx]{1,5})[.)]?|#|No\.")
_GENERIC_HEAD = re.compile(
    r"(?i)|(?:required |data |award )?(?:item|field|element|detail|value|entry|response|information|description|note"
    r"|comment|requirement|answer|data|period|role|ref|source)s?\.?"
)
_PARTY_HEAD = re.compile(
    r"(?i)(?:pass-?through|sub-?recipient|sub-?grantee|sub-?awardee|grant(?:ee|or)|prime|pte|recipient)"
    r"(?: entity| recipient| information)?(?: \([^()]*\))?"
)
_EMPTY_BOX = r"[☐□◻❏❑○]|\[[ _]*\]|\( +\)|_{2,}(?= ?(?i:yes|no)\b)"
_TICKED_BOX = re.compile(r"[☒☑⊠✓✔✗✘●]|\[ ?[xX✓✔] ?\]|\( ?[xX] ?\)(?= [A-Z]|$)|_+[xX]_+")
_UNTICKED_OPTION = re.compile(rf"(?:{_EMPTY_BOX})[^☒|]*")
_TRAILING_BOXES = re.compile(rf"(?:{_EMPTY_BOX}|☒)\W*$")
_UNTICKED_BEFORE = re.compile(rf"[^☒|:?]*(?:{_EMPTY_BOX})")
_BOXED = re.compile(rf"\W*?(?:{_EMPTY_BOX}|{_TICKED_BOX.pattern})")
_STARTS = re.compile(r"(?i)\b(?:start|begin|commenc|from\b|effective|open|first day)")
_ENDS = re.compile(r"(?i)\b(?:end(?:s|ing)?\b|expir|through|until|to:|terminat|last day|complet)")
_REACHED = re.compile(
    r"(?i)\W*(?:(?:tele)?phone|tel\b|e-?mail|(?:mailing )?address|title|name:"
    r"|(?:official['’]s )?contact(?: info\w*| details)?:"
    r"|s?he\b|her\b|his\b|[^:]{0,40}\b(?:reach|contact|call|write to)(?:ed (?:at|by|on)| (?:her|him|me|them))\b)"
)
_INTRODUCED = re.compile(
    rf"(?P<name>{NAME})(?: ?\([^()\"“]{{1,60}}\))?"
    rf"(?:,? (?:an?|located|with|whose|having|acting) [^()\"“;_\[]{{0,160}}?)?,? "
    r"\((?:[a-z ,]{0,40})[\"“]?(?P<role>[A-Za-z][\w -]{1,30}?)[,.]?(?:[\"”][^()]{0,40})?\)"
)
_JOINS_PARTIES = re.compile(r"(?i:between|among) |(?<=, and )|(?<=\. and )")
_WHOLE_NAME = re.compile(rf"(?:(?i:the) )?{NAME}")
_ORGANIZATION = re.compile(
    r"\b(?:Inc|LLC|Corporation|University|College|Institute|Center|Foundation|Association|County|City|Town|Council"
    r"|Coalition|Alliance|Network|Partners(?:hip)?|Society|Trust|District|Hospital|Clinic|Library|Services|Tribe)\b"
)
_NOT_AN_ISSUER = re.compile(
    r"(?i)\b(?:agreement|contract|sub-?award|award|grant|memorandum|notice|form|terms|state of)\b"
)


@dataclass(frozen=True, slots=True)
class Entry:
    clause: int  # its place in the contract
    start: int  # in the clause's text
    end: int
    label: str  # empty in prose
    value: str
    implied: bool = False  # the label is a heading, or the name by which the contract calls someone
    heading: bool = False
    adrift: bool = False  # its row lacks a cell, so the value may belong to another column

    @property
    def text(self) -> str:
        return self.label + self.value


def entries(contract: Contract) -> list[Entry]:
    lines = [
        line
        for number, clause in enumerate(contract.clauses)
        if clause.kind != "contents"
        for line in _clause_entries(number, clause)
    ]
    found = [replace(each, value=_chosen(each.value)) for each in _continued(lines)]
    parties = (party for each in found for party in _introduced(each))
    return [*_under_headings(found), *parties, *_letterhead(found), *_addressees(found)]


def _clause_entries(number: int, clause: Clause) -> Iterator[Entry]:
    if clause.heading and clause.heading != clause.text:
        yield Entry(number, 0, 0, "", clause.heading, heading=True)
    lines = (Entry(number, start, end, "", clause.text[start:end]) for start, end in _lines(clause))
    for is_table, group in groupby(lines, lambda line: " |" in line.value or "| " in line.value):
        if is_table:
            yield from _table(list(group))
        else:
            pieces = (piece for line in group for piece in _pieces(line))
            yield from (_led_in(each, clause) for each in pieces)


def _led_in(entry: Entry, clause: Clause) -> Entry:
    """An item that goes on from its list's first words is read with them: "The award: (a) was made on ..."."""
    lead = clause.lead_in or "".join(clause.parents[-1:])
    if entry.start == 0 and lead and not entry.label and entry.value[:1].islower():
        return replace(entry, value=f"{lead[-_LONGEST_LABEL:].rstrip(': ')} {entry.value}")
    return replace(entry, heading=clause.kind == "heading")


def _lines(clause: Clause) -> Iterator[tuple[int, int]]:
    """Its lines, parting again those of a form that were so long that they were taken for wrapped prose."""
    text = clause.text
    breaks = {found.end() for found in re.finditer("\n", text)}
    starts = [0]
    for start, end in pairwise(sorted({0, len(text), *breaks, *(anchor.start for anchor in clause.anchors)})):
        field = text[start].isupper() and _FIELD.match(text, start, end) and _FIELD.match(text, starts[-1], start)
        if start and (start in breaks or (field and "|" not in text[starts[-1] : start])):
            starts.append(start)
    for start, end in pairwise([*starts, len(text)]):
        yield start, start + len(text[start:end].rstrip())


def _cut(whole: Entry, joints: Iterator[re.Match[str]]) -> Iterator[Entry]:
    edges = [0, *(edge for joint in joints for edge in joint.span()), len(whole.value)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        yield replace(whole, start=whole.start + start, end=whole.start + end, value=whole.value[start:end])


def _pieces(line: Entry) -> Iterator[Entry]:
    stops = (stop for stop in _STOP.finditer(line.value) if is_finished(line.value[: stop.end() - 1][-16:]))
    for sentence in _cut(line, stops):
        is_field = _FIELD.match(sentence.value)
        joints = (_NEXT_FIELD if is_field else _NEXT_STATEMENT).finditer(
            sentence.value, is_field.end() if is_field else 0
        )
        yield from map(_labelled, _cut(sentence, joints))


def _labelled(entry: Entry) -> Entry:
    text = entry.value[:_LONGEST]
    label = found[0] if (found := _FIELD.match(text)) else ""
    return replace(entry, label=label, value=text[len(label) :])


def _table(rows: Sequence[Entry]) -> Iterator[Entry]:
    """A value belongs to the label on its left, to the one that heads its column, or to both."""
    header: list[str] = []
    headed = False  # whether the row above is the header
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        cells, under = _cells(row), _cells(below) if below else []
        if len(under) == len(cells) + 1 and _are_parties(cells):
            cells = ["", *cells]  # an empty corner is lost in reading
        if below and len(cells) > max(len(under), 2) and not any(map(_is_value, cells)):
            yield from (replace(below, label=f"{head}: ", adrift=True) for head in cells)
        if headed := not headed and _heads(cells, under):
            header = cells
            continue
        fits = len(cells) == len(header) and not any(map(_GENERIC_HEAD.fullmatch, header[1:]))
        for text in (fits and _by_column(header, cells)) or _by_row(cells):
            yield _labelled(replace(row, value=text))


def _by_column(header: Sequence[str], cells: Sequence[str]) -> list[str]:
    if _GENERIC_HEAD.fullmatch(header[0]):
        pairs = zip(header[1:], cells[1:], strict=True)
        is_period = any(_ENDS.search(f"{head}:") or head.lower() == "to" for head in header[2:])
        return [] if is_period else [f"{head} {cells[0].rstrip(':')}: {cell}" for head, cell in pairs]
    pairs = zip(header, cells, strict=True)
    return [f"{head} {cell}" if ":" in cell else f"{head}: {cell}" for head, cell in pairs]


def _by_row(cells: Sequence[str]) -> list[str]:
    if sum(":" in cell[:-1] for cell in cells) > 1:
        return list(cells)
    if len(cells) % 2 == 0 and not any(map(_is_value, cells[::2])):
        return [f"{_as_label(label)}{value}" for label, value in zip(cells[::2], cells[1::2], strict=True)]
    return [_as_label(cells[0]) + " | ".join(cells[1:])]


def _as_label(cell: str) -> str:
    return re.sub(r"[:?]|\.{2,}", "", cell)[:_LONGEST_LABEL] + ": "


def _cells(row: Entry) -> list[str]:
    cells = [cell.strip() for cell in row.value[:_LONGEST].split("|")]
    return cells[1:] if len(cells) > 2 and _ROW_NUMBER.fullmatch(cells[0]) else cells


def _is_value(cell: str) -> bool:
    bare = re.sub(r"\([^()]*\)|\b200\.\d+", "", cell)
    return bool(re.search(r"\d{3}|[$%]", bare) or DATE.search(bare) or BLANK.match(cell))


def _are_parties(cells: Sequence[str]) -> bool:
    return sum(bool(_PARTY_HEAD.fullmatch(cell)) for cell in cells) > 1


def _heads(cells: Sequence[str], below: Sequence[str]) -> bool:
    if len(cells) != len(below) or any(_is_value(cell) or ":" in cell for cell in cells) or not all(cells[1:]):
        return False
    return len(cells) % 2 == 1 or any(map(_is_value, below[::2])) or _are_parties(cells)


def _chosen(text: str) -> str:
    """The text without the options whose boxes are empty. If none is ticked, a blank is left."""
    text = _TICKED_BOX.sub("☒", text)
    boxes_follow = _TRAILING_BOXES.search(text) and not _BOXED.match(text)
    kept = (_UNTICKED_BEFORE if boxes_follow else _UNTICKED_OPTION).sub(" ", text)
    return text if kept == text else kept.strip() if "☒" in kept else f"{kept.strip()} ___".strip()


def _continued(lines: Sequence[Entry]) -> Iterator[Entry]:
    """Joins what a form spreads over several lines: a label and its value, two dates, a person and an address."""
    held: Entry | None = None
    for line in lines:
        if held and len(held.text) < _LONGEST and not line.heading and _continues(held, line):
            end = line.end if line.clause == held.clause else held.end
            gap = " " if held.value or not held.label.endswith(" ") else ""
            joined = replace(held, end=end, value=f"{held.value}{gap}{line.text}", heading=False)
            held = joined if held.label else _labelled(joined)
            if held.start == held.end:  # a clause's heading has no place in its text
                held = replace(held, clause=line.clause, start=line.start, end=line.end)
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _continues(held: Entry, line: Entry) -> bool:
    if _BOXED.match(line.text):
        return bool(held.label or held.value.endswith("?")) and (not held.value or bool(_BOXED.search(held.text)))
    if held.label and not held.value:
        return (not line.label and held.clause == line.clause) or _opens_period(line)
    if _opens_period(held):
        return len(DATE.findall(line.text)) == 1 and bool(_ENDS.search(line.text)) and _same_period(held, line)
    reaches = _REACHED.match(line.text) or (not line.label and not has_verb(line.text) and CONTACT.search(line.text))
    return bool(reaches) and held.clause == line.clause and not CONTACT.search(held.text)


def _opens_period(entry: Entry) -> bool:
    return len(DATE.findall(entry.text)) == 1 and bool(_STARTS.search(entry.text))


def _same_period(first: Entry, second: Entry) -> bool:
    """The end of the budget period does not end the period of performance."""
    budget = ["budget" in each.text.lower() for each in (first, second)]
    return budget[0] == budget[1] or (budget[0] and not re.search(r"(?i)perform|project", second.text))


def _under_headings(found: Sequence[Entry]) -> Iterator[Entry]:
    """Each entry; and once more, as its value, one that follows a heading or a line that is only a label."""
    for before, entry in zip([None, *found], found, strict=False):
        yield entry
        answers = " " in entry.text and _ORGANIZATION.search(entry.text) if entry.heading else not entry.label
        if before and _is_caption(before) and (answers or _STARTS.match(entry.label)):
            label = before.text.rstrip(" .:")
            yield replace(entry, label=f"{label}: ", value=entry.text, implied=True)


def _is_caption(entry: Entry) -> bool:
    if entry.heading or (entry.label and not entry.value):
        return True
    words = len(entry.text.split())
    if entry.label or words > _LABEL_WORDS or re.search(r"\d{3}|[$%]|__|^\[", entry.text):
        return False
    return entry.text.endswith("?") or (not has_verb(entry.text) and (words <= _CAPTION_WORDS or is_title(entry.text)))


def _introduced(entry: Entry) -> Iterator[Entry]:
    """'Elm Works, Inc., a nonprofit (the "Center")' says what a line "Center: Elm Works, Inc." would."""
    for found in _INTRODUCED.finditer(entry.text) if "(" in entry.text else ():
        name = _JOINS_PARTIES.split(found["name"])[-1]
        if " " in name:
            yield replace(entry, label=f"{found['role']}: ", value=name, implied=True, heading=False)


def _addressees(found: Sequence[Entry]) -> Iterator[Entry]:
    """The organization that a memorandum is addressed to, or that stands above a letter's greeting."""
    greeting = next((at for at, each in enumerate(found[:_OPENING]) if each.text.startswith("Dear ")), 0)
    dated = next((at for at, each in enumerate(found[:greeting]) if DATE.fullmatch(each.text)), greeting)
    for entry in (*found[dated:greeting], *(each for each in found[:_OPENING] if each.label.lower() == "to: ")):
        if (name := _WHOLE_NAME.match(entry.value)) and _ORGANIZATION.search(name[0]):
            yield replace(entry, label="Issued to: ", value=name[0], implied=True)


def _letterhead(found: Sequence[Entry]) -> Iterator[Entry]:
    """A name that stands alone at the top says who issues the document."""
    for entry in found[:1]:
        if _WHOLE_NAME.fullmatch(entry.text) and not _NOT_AN_ISSUER.search(entry.text):
            yield replace(entry, label="Issued by: ", value=entry.text, implied=True)
