"""Reads eCFR and govinfo XML into parts, keeping every word once and in order."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import IO

from lxml import etree

from clausegraph.cfr.paragraphs import ITALIC, ROMAN, Block, Kind, build, unmarked
from clausegraph.domain.base import sha256
from clausegraph.domain.regulation import Part, Section
from clausegraph.errors import BadInput

Element = etree._Element

_GROUPS = {"DIV5", "DIV6", "DIV7"}
_NOTES = {"APPRO", "AUTH", "CITA", "CROSSREF", "EDNOTE", "EFFDNOT", "FTNT", "NOTE", "SECAUTH", "SOURCE", "XREF"}
_INLINE = {"AC", "B", "E", "FR", "FTREF", "I", "SU", "a", "b", "em", "i", "span", "strong", "sub", "sup"}
_ROWS, _CELLS = ("TR", "ROW", "CAPTION"), ("TD", "TH", "ENT")
_CLAUSE_NUMBER = re.compile(r"\d*52\.\d")
_APPENDIX = re.compile(r"Appendix (?P<name>\S+) to (?:Subpart (?P<subpart>\S+) of )?Part \S+|Appendix (?P<bare>\S+)")
_RESERVED = re.compile(r"\[\s*(?:removed and )?reserved\s*\]\W*$|^reserved\W*$", re.IGNORECASE)
_TITLE_IN_METADATA = re.compile(r"title-(\d+)|(\d+) CFR")
_DASH = re.compile(r" ?[-—–]+ ?")


def parse_parts(xml: bytes, title: int | None = None) -> list[Part]:
    return list(read_parts(BytesIO(xml), title))


def read_parts(source: IO[bytes], title: int | None = None) -> Iterator[Part]:
    """The parts in a file of any size. `title` serves where the file does not name its own."""
    pending: Part | None = None
    events = etree.iterparse(
        source, tag="DIV5", resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        for _, element in events:
            part = _part(element, _title(element) or title)
            element.clear()
            if pending and pending.name == part.name:  # a long part comes as one element for each printed volume
                part = _sealed(part.name, pending.heading, pending.sections + part.sections, pending.notes + part.notes)
            elif pending:
                yield pending
            pending = part
    except etree.XMLSyntaxError as error:
        raise BadInput(f"The regulation XML is cut short or damaged ({error.msg}). Download it again.") from None
    if pending:
        yield pending


def _title(part: Element) -> int | None:
    if node := re.match(r"(\d+):", part.get("NODE", "")):  # in govinfo's files, DIV1's number is the volume
        return int(node[1])
    if named := _TITLE_IN_METADATA.search(part.get("hierarchy_metadata", "")):
        return int(named[1] or named[2])
    return next((int(n) for whole in part.iterancestors("DIV1") if (n := whole.get("N", "")).isdecimal()), None)


def _part(element: Element, title: int | None) -> Part:
    if title is None:
        raise BadInput(
            "The XML does not say which CFR title it belongs to. Put `title-N` in the file's name or folder."
        )
    number = _number(element)
    found = list(_contents(element, title, number, None))
    sections = tuple(item for item in found if isinstance(item, Section))
    notes = tuple(item for item in found if isinstance(item, str))
    return _sealed(f"{title} CFR {number}", _heading(element), sections, notes)


def _sealed(name: str, heading: str, sections: tuple[Section, ...], notes: tuple[str, ...]) -> Part:
    lines = [name, heading, *notes]
    for section in sections:
        lines += [section.citation, section.subpart or "", section.heading]
        lines += [f"{paragraph.citation} {paragraph.text}" for paragraph in section.paragraphs]
    digest = sha256(_DASH.sub("-", "\n".join(lines)))  # the same text is served with different dashes
    return Part(name=name, heading=heading, sections=sections, notes=notes, digest=digest)


def _contents(group: Element, title: int, part: str, subpart: Element | None) -> Iterator[Section | str]:
    for child in group:
        if child.tag in ("DIV8", "DIV9"):
            yield _section(child, title, part, subpart)
        elif child.tag in _GROUPS:
            if child.tag == "DIV7" or child.find(".//DIV8") is None:
                yield _words(child.find("HEAD"))
            yield from _contents(child, title, part, child if child.tag == "DIV6" else subpart)
        elif child.tag != "HEAD" and (words := _words(child)):
            yield words


def _section(element: Element, title: int, part: str, subpart: Element | None) -> Section:
    number = _number(element)
    citation = f"{title} CFR {number if element.tag == 'DIV8' else f'{part} {_appendix(number)}'}"
    blocks = list(_blocks(element, quoted=False, skip=element.find("HEAD")))
    paragraphs, settled = build(citation, blocks, is_clause=title == 48 and bool(_CLAUSE_NUMBER.match(number)))
    heading = _heading(element)
    body = " ".join(block.text for block in blocks[:3] if block.kind != "note")
    return Section(
        citation=citation,
        heading=heading,
        paragraphs=paragraphs,
        subpart=None if subpart is None else _number(subpart),
        subpart_heading=None if subpart is None else _heading(subpart),
        reserved=bool(_RESERVED.search(heading) or _RESERVED.match(body)),
        settled=settled,
    )


def _appendix(name: str) -> str:
    """ "Appendix II to Part 200" as it is cited after its part: "Appendix II"."""
    if not (known := _APPENDIX.fullmatch(name)):
        return re.sub(r" to Part \S+$", "", name)
    subpart = f"Subpart {known['subpart']} " if known["subpart"] else ""
    return f"{subpart}Appendix {known['name'] or known['bare']}"


def _number(element: Element) -> str:
    number = " ".join(element.get("N", "").replace("§", "").replace("–", "-").split())
    if element.tag == "DIV9":  # govinfo gives only "Appendix A" here, and the rest of the name in the heading
        in_full = re.match(
            rf"{re.escape(number)} to (?:Subpart \w+ of )?Part \w+(?:-\d+)?", _words(element.find("HEAD"))
        )
        return in_full[0] if in_full else number
    return number


def _heading(element: Element) -> str:
    """The heading without the number that opens it."""
    words = _words(element.find("HEAD"))
    if element.tag == "DIV8":
        return words.lstrip("§ ").removeprefix(_number(element)).strip()
    label = rf"(?:(?:sub)?parts? )?{re.escape(_number(element))}\s*[-—–]*\s*"
    return re.sub(f"^{label}", "", words, flags=re.IGNORECASE)


def _blocks(container: Element, quoted: bool, skip: Element | None = None) -> Iterator[Block]:
    """Any element that is not known to be inline is a block, so no unknown tag can hide its words."""
    run = container.text or ""
    for child in container:
        if child.tag in _INLINE:
            run += _marked(child)
        elif child is not skip:
            yield from _text(run, container, quoted)
            run = ""
            if child.tag in _NOTES:
                yield from [Block(words, "note")] if (words := _words(child)) else []
            elif child.tag in ("TABLE", "GPOTABLE"):
                yield from [Block(rows, "table")] if (rows := "\n".join(_rows(child))) else []
            else:
                yield from _blocks(child, quoted or child.tag in ("EXTRACT", "EXAMPLE"))
        run += child.tail or ""
    yield from _text(run, container, quoted)


def _text(run: str, container: Element, quoted: bool) -> Iterator[Block]:
    if run.strip(f" \n\t{ITALIC}{ROMAN}") and (words := " ".join(run.split())):
        kind: Kind = "heading" if str(container.tag).startswith(("HD", "HED", "HEAD")) else "text"
        yield Block(words.replace(f"{ROMAN} {ITALIC}", " ").replace(ROMAN + ITALIC, ""), kind, quoted)


def _rows(element: Element) -> Iterator[str]:
    for child in element:
        if child.tag in _ROWS and any(cell.tag in _CELLS for cell in child):
            yield " | ".join(_words(cell) for cell in child)
        elif child.find(".//TR") is not None:
            yield from _rows(child)
        elif words := _words(child):
            yield words


def _marked(element: Element) -> str:
    inner = (element.text or "") + "".join(_marked(child) + (child.tail or "") for child in element)
    if element.tag in ("I", "i", "em") or (element.tag == "E" and element.get("T") == "03"):
        return ITALIC + inner.replace(ITALIC, "").replace(ROMAN, "") + ROMAN
    if element.tag in ("SU", "FR", "sup"):  # or a footnote mark would change the figure before it
        return f" {inner}"
    return inner if element.tag in _INLINE else f" {inner} "


def _words(element: Element | None) -> str:
    return "" if element is None else unmarked(_marked(element))
