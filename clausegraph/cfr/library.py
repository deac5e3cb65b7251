"""The regulation text of one analysis: pure, synchronous, and the only way that rules read the law."""

import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, TypeVar
from urllib.parse import quote as url_quote

from clausegraph.cfr.citations import find_citations, parse_citation
from clausegraph.cfr.memo import Memo
from clausegraph.cfr.nesting import readings
from clausegraph.domain.base import by_key
from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Absence, Copy, Hit, Paragraph, Part, Section
from clausegraph.domain.result import Evidence

T = TypeVar("T")
Status = Literal["found", "reserved", "no_paragraph", "no_section", "absent"]

derived = Memo(20_000)  # for anything small that rules work out from a text; the key must hold its digest
_indexes = Memo(24)

_RANGE = re.compile(r"(\d+\w*\.\d+(?:-\d+)?) ?(?:-+|—|through) ?(\d+\w*\.\d+(?:-\d+)?)")
_NO_ITEM = re.compile(  # paragraphs (b)(1) and (2) | two (2)
    r"\b(?:sub)?(?:paragraph|section|division)s? (?:\(\w+\))+(?:,? (?:and |or |through )?(?:\(\w+\))+)*"
    r"|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|(?:twen|thir|for|fif|six|nine)ty) \(\d+\)",
    re.IGNORECASE,
)


class NotLoaded(Exception):
    """A rule needs text that has not been fetched. The graph fetches it and calls the rule again."""

    def __init__(self, part: str, earlier: bool = False) -> None:
        super().__init__(part, earlier)
        self.part = part
        self.earlier = earlier


@dataclass(frozen=True)
class Lookup:
    """What a citation points to. A whole part or subpart that exists is `found` with no section."""

    status: Status
    citation: Citation
    copy: Copy | None = None
    absence: Absence | None = None
    section: Section | None = None
    hit: Hit | None = None  # the cited paragraph; failing that, its nearest ancestor or the section
    paragraphs: tuple[Paragraph, ...] = ()  # the cited paragraph and all beneath it, or the whole section
    doubt: str | None = None  # why the text shown may not be exactly what was cited


class Library:
    def __init__(self, as_of: date | None = None, texts: Iterable[Copy | Absence] = ()) -> None:
        self.as_of = as_of
        self._parts: dict[str, Copy | Absence] = {}
        self._earlier: dict[str, tuple[Copy, ...]] = {}
        for text in texts:
            self.add(text)

    def add(self, text: Copy | Absence) -> None:
        self._parts[text.part.name if isinstance(text, Copy) else text.part] = text

    def add_earlier(self, part: str, copies: Iterable[Copy]) -> None:
        self._earlier[part] = tuple(sorted(copies, key=lambda copy: copy.as_of, reverse=True))

    async def consult(
        self,
        rule: Callable[["Library"], T],
        fetch: Callable[[str], Awaitable[Copy | Absence]],
        fetch_earlier: Callable[[str], Awaitable[Iterable[Copy]]],
    ) -> T:
        """Run a rule, fetching each text that it turns to. A part that arrives meanwhile is not replaced."""
        while True:
            try:
                return rule(self)
            except NotLoaded as wanted:
                if wanted.earlier:
                    self.add_earlier(wanted.part, await fetch_earlier(wanted.part))
                else:
                    self._parts.setdefault(wanted.part, await fetch(wanted.part))

    def has(self, part: str) -> bool:
        return part in self._parts

    def part(self, name: str) -> Copy | Absence:
        if name not in self._parts:
            raise NotLoaded(name)
        return self._parts[name]

    def earlier(self, name: str) -> tuple[Copy, ...]:
        """Earlier versions of a part, newest first."""
        if name not in self._earlier:
            raise NotLoaded(name, earlier=True)
        return self._earlier[name]

    def lookup(self, citation: Citation | str) -> Lookup:
        cited = _citation(citation)
        if not cited.names_a_part:
            outside = Absence(part=cited.part_name, reason="not_found", detail="It is not a part of the CFR.")
            return Lookup("absent", cited, absence=outside)
        text = self.part(cited.part_name)
        return lookup_in(text, cited) if isinstance(text, Copy) else Lookup("absent", cited, absence=text)

    def search(self, text: str, scope: Iterable[Citation | str], limit: int = 10) -> list[Hit]:
        """The best paragraphs within the scope's parts, subparts and sections. An absent part gives none."""
        from clausegraph.cfr.search import Index  # numpy is slow to import, and many commands never search

        by_part = by_key((cited.part_name, cited) for cited in map(_citation, scope))
        held = [(copy.part, by_part[name]) for name in sorted(by_part) if isinstance(copy := self.part(name), Copy)]
        key = tuple((part.digest, frozenset(citations)) for part, citations in held)
        return _indexes(key, lambda: Index(held)).search(text, limit)

    def copy(self, hit: Hit) -> Copy:
        text = self.part(hit.part)
        if isinstance(text, Absence):
            raise LookupError(f"{hit.part} has no text: {text.detail}")
        return text

    def section(self, hit: Hit) -> Section:
        return self.copy(hit).part.sections[hit.section]

    def paragraph(self, hit: Hit) -> Paragraph | None:
        return None if hit.paragraph is None else self.section(hit).paragraphs[hit.paragraph]

    def evidence(self, hit: Hit, quote: str | None = None) -> Evidence:
        return evidence_in(self.copy(hit), hit, quote)

    def references(self, hit: Hit) -> tuple[Citation, ...]:
        """What the hit's own words cite: one hop along the cross-references."""
        copy = self.copy(hit)

        def cited() -> tuple[Citation, ...]:
            words = " ".join(p.text for p in beneath(self.section(hit), hit.paragraph) if p.kind != "note")
            return tuple(dict.fromkeys(m.citation for m in find_citations(words, parse_citation(hit.part).title)))

        return derived(("references", copy.part.digest, hit.section, hit.paragraph), cited)


def beneath(section: Section, index: int | None) -> tuple[Paragraph, ...]:
    """A paragraph with all that is nested under it; with no index, the whole section."""
    if index is None:
        return section.paragraphs
    family = {index}
    for later in range(index + 1, len(section.paragraphs)):
        parent = section.paragraphs[later].parent
        if parent in family:
            family.add(later)
        elif parent is not None or section.paragraphs[later].path:
            break
    return tuple(section.paragraphs[member] for member in sorted(family))


def ancestors(section: Section, index: int) -> tuple[Paragraph, ...]:
    """The paragraphs whose lead-ins govern this one, outermost first."""
    parent = section.paragraphs[index].parent
    return () if parent is None else (*ancestors(section, parent), section.paragraphs[parent])


def lookup_in(copy: Copy, citation: Citation) -> Lookup:
    """Look a citation up in one copy, such as an earlier version."""
    part = copy.part
    if not (citation.section or citation.appendix):
        return Lookup(_division_status(part, citation.subpart), citation, copy)
    numbers, path = _sections(part, citation)
    if not numbers:
        return Lookup("no_section", citation, copy)
    lookups = [_paragraph(copy, citation, number, path) for number in numbers]
    best = next((lookup for lookup in lookups if lookup.status == "found"), lookups[0])
    if len(numbers) > 1:
        return replace(best, doubt=f"{len(numbers)} sections are printed with this number.")
    return best


def evidence_in(copy: Copy, hit: Hit, quote: str | None = None) -> Evidence:
    """With no quote given, the paragraph's words; for a bare heading or lead-in, with what follows it."""
    section = copy.part.sections[hit.section]
    citation = section.citation if hit.paragraph is None else section.paragraphs[hit.paragraph].citation
    return Evidence(
        citation=citation,
        quote=quote or _opening_words(section, hit.paragraph),
        as_of=copy.as_of,
        url=link(copy.part.name, section.citation, citation, copy.as_of),
        part=copy.part.name,
        digest=copy.part.digest,
    )


def link(part: str, section: str, paragraph: str, as_of: date) -> str:
    """The eCFR's reader page for the text on that date."""
    title, _, number = part.split(" ", 2)
    base = f"https://www.ecfr.gov/on/{as_of}/title-{title}"
    name = section.split(" ", 2)[2]
    if appendix := re.fullmatch(rf"{re.escape(number)} (?:(Subpart \S+) )?(.+)", name):
        full_name = f"{appendix[2]} to {appendix[1] + ' of ' if appendix[1] else ''}Part {number}"
        return f"{base}/part-{number}/appendix-{url_quote(full_name)}"
    anchor = f"#p-{paragraph.split(' ', 2)[2]}" if paragraph != section else ""
    return f"{base}/section-{url_quote(name, safe='()')}{anchor}"


def _opening_words(section: Section, index: int | None) -> str:
    words = ""
    for paragraph in beneath(section, index):
        if paragraph.kind == "note" and index is None:
            continue
        words = f"{words} {paragraph.text}".lstrip()
        is_heading = len(paragraph.text) < len(paragraph.heading or "") + 16
        if len(words) > 600 or (index is not None and words.endswith(".") and not is_heading):
            break
    return words or section.heading


def _citation(citation: Citation | str) -> Citation:
    return parse_citation(citation) if isinstance(citation, str) else citation


def _division_status(part: Part, subpart: str | None) -> Status:
    if subpart is None:
        return "reserved" if not part.sections and "[reserved]" in part.heading.lower() else "found"
    if any(section.subpart == subpart for section in part.sections):
        return "found"
    for note in part.notes:
        if reserved := re.match(r"Subparts? ([\w.]+?)(?: ?[-–] ?([\w.]+))?\W*\[Reserved", note, re.IGNORECASE):
            first, last = _order(reserved[1]), _order(reserved[2] or reserved[1])
            if len(subpart) == len(reserved[1]) and first <= _order(subpart) <= last:
                return "reserved"
    return "no_section"


def _order(number: str) -> list[str]:
    return [piece.zfill(6) for piece in re.findall(r"\d+|[A-Za-z]+", number)]


def _sections(part: Part, citation: Citation) -> tuple[Sequence[int], tuple[str, ...]]:
    """The sections that answer to a citation, and the designators left over."""
    numbers = derived(("sections", part.digest), lambda: _by_citation(part))
    path = citation.paragraph
    for kept in range(len(path), -1, -1):  # parentheses can belong to a section's number: 48.4061(a)
        if found := numbers.get(str(citation.model_copy(update={"paragraph": path[:kept]}))):
            return found, path[kept:]
    if citation.appendix:  # people leave out the subpart that an appendix hangs from, or name one that it lacks
        ending = f" Appendix {citation.appendix}"
        return [number for name, found in numbers.items() if name.endswith(ending) for number in found], path
    wanted = _order(citation.section or "")
    return [
        number
        for name, found in numbers.items()
        if (ends := _RANGE.search(name)) and _order(ends[1]) <= wanted <= _order(ends[2])
        for number in found
    ], path


def _by_citation(part: Part) -> dict[str, list[int]]:
    return by_key((section.citation, number) for number, section in enumerate(part.sections))


def _paragraph(copy: Copy, citation: Citation, number: int, path: tuple[str, ...]) -> Lookup:
    section = copy.part.sections[number]
    places = derived(("paths", copy.part.digest, number), lambda: _by_path(section))
    nearest = next((path[:depth] for depth in range(len(path), 0, -1) if path[:depth] in places), ())
    index = places.get(nearest)
    paragraphs = beneath(section, index)
    hit = Hit(part=copy.part.name, section=number, paragraph=index, via="cited")
    found = Lookup("found", citation, copy, None, section, hit, paragraphs)
    if section.reserved or (index is not None and len(paragraphs) == 1 and _is_reserved(paragraphs[0])):
        return replace(found, status="reserved")
    if nearest == path:
        return found
    missing = path[len(nearest)]
    for index, paragraph in enumerate(section.paragraphs):
        if paragraph.path[:-1] == nearest and _reserves(paragraph, missing):
            hit = hit.model_copy(update={"paragraph": index})
            return replace(found, status="reserved", hit=hit, paragraphs=(paragraph,))
    # Only designators that are nowhere to be seen are missing. They may run on within a sentence, restart under a
    # defined term or belong to an Alternate.
    unplaced = [p for p in (*paragraphs, *(p for p in section.paragraphs if p.alternate)) if p.kind != "note"]
    if all(any(_shows(paragraph, label, nearest) for paragraph in unplaced) for label in path[len(nearest) :]):
        return replace(found, doubt=f"({missing}) is not a paragraph of its own, so the enclosing text is shown.")
    return replace(found, status="no_paragraph")


def _by_path(section: Section) -> dict[tuple[str, ...], int]:
    paths = [(p.path, index) for index, p in enumerate(section.paragraphs) if p.path and not p.alternate]
    return dict(reversed(paths))


def _is_reserved(paragraph: Paragraph) -> bool:
    return len(paragraph.text) < 40 and "reserved]" in paragraph.text.lower()


def _reserves(paragraph: Paragraph, label: str) -> bool:
    """Whether "(b)-(d) [Reserved]" covers the label."""
    ends = re.findall(r"\((\w+)\)", paragraph.text) if _is_reserved(paragraph) else []
    if len(ends) != 2:
        return False
    first, last = readings(ends[0]), readings(ends[1])
    return any(first[s] <= n <= last[s] for s, n in readings(label).items() if s in first and s in last)


def _shows(paragraph: Paragraph, label: str, enclosing: tuple[str, ...]) -> bool:
    """Whether the label opens an item of a list that runs on within the paragraph."""
    opens = paragraph.alternate or paragraph.path == enclosing
    before = r"(?:^|[\s:;,.—–-])(?:\(\w+\))*" if opens else r"[:;.]\s(?:and |or )?"
    return bool(re.search(rf"{before}\({re.escape(label)}\)", _NO_ITEM.sub(" ", paragraph.text)))
