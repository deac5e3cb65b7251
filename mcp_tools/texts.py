"""The tools that give regulation text, all of it read through the mirror."""

import difflib
from collections.abc import Iterable
from datetime import date as Date
from typing import Annotated

from pydantic import Field

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.ecfr import Refusal
from clausegraph.cfr.library import evidence_in, lookup_in
from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Absence, Copy, Paragraph, Version
from clausegraph.store.mirror_source import Source
from mcp_tools.answers import PAGE_CHARACTERS, Answer, Cited, Day, Page, PartNumber, Title, paged

SectionNumber = Annotated[
    str, Field(description='As a string, never a number: "164.410", "164.410(b)" or "52.204-21"', max_length=80)
]
Offline = Annotated[bool, Field(description="Use the mirror alone")]


class Text(Answer):
    citation: str | None = None
    heading: str | None = None
    reserved: bool = False
    text: str = ""
    url: str | None = None
    digest: str | None = Field(None, description="Of the whole part's text")


class History(Answer):
    versions: list[Version] = []
    earlier_dates: list[Date] = Field([], description="A few dates on which the part read differently")


class Comparison(Answer):
    earlier_as_of: Date | None = None
    changed: bool | None = None
    diff: str = Field("", description="A unified diff, a paragraph to a line")


class TextTools:
    def __init__(self, source: Source) -> None:
        self._source = source

    async def lookup_citation(self, citation: Cited, date: Day = None, page: Page = 1) -> Text:
        """The words of a citation on a date: a paragraph, section, appendix, subpart or part."""
        cited = parse_citation(citation)
        return cited_text(await self._source.part(cited.part_name, date), cited, page)

    async def retrieve_section(self, title: Title, section: SectionNumber, date: Day = None, page: Page = 1) -> Text:
        """The text of one section on a date."""
        return await self.lookup_citation(f"{title} CFR {section}", date, page)

    async def retrieve_part(
        self,
        title: Title,
        part: PartNumber,
        date: Day = None,
        page: Page = 1,
        page_size: Annotated[int, Field(ge=1, description="Characters")] = PAGE_CHARACTERS,
        offline: Offline = False,
    ) -> Text:
        """The text of a whole part on a date, a page at a time."""
        name = _part_name(title, part)
        copy = await self._source.part(name, date, offline)
        return cited_text(copy, parse_citation(name), page, page_size)

    async def compare_versions(self, citation: Cited, earlier: Date, later: Day = None, page: Page = 1) -> Comparison:
        """How the text of a citation differs between two dates."""
        cited = parse_citation(citation)
        copies = [await self._source.part(cited.part_name, day) for day in (earlier, later)]
        for copy in copies:
            if isinstance(copy, Absence) and copy.reason != "not_found":
                return Comparison.lacking(copy)
        old, new = (_lines(copy, cited) if isinstance(copy, Copy) else [] for copy in copies)
        if not (old or new):
            return Comparison(status="not_found", detail=f"There is no {cited} on either date.")
        as_of = copies[1].as_of if isinstance(copies[1], Copy) else later
        diff = "\n".join(difflib.unified_diff(old, new, str(earlier), str(as_of or "latest"), lineterm="", n=1))
        return Comparison(as_of=as_of, earlier_as_of=earlier, changed=old != new, **paged("diff", diff, page))

    async def get_version_history(
        self,
        title: Title,
        part: PartNumber,
        section: SectionNumber | None = None,
        date: Day = None,
        page: Page = 1,
        offline: Offline = False,
    ) -> History:
        """When a part's sections changed, newest first, up to a date."""
        name = _part_name(title, part)
        try:
            versions = [] if offline else await self._source.history(name, date)
        except Refusal as refusal:
            held = await self._source.earlier_dates(name, date, offline=True)
            return History.lacking(refusal.absence(name)).model_copy(update={"earlier_dates": held})
        wanted = [v for v in reversed(versions) if section in (None, v.identifier) and v.amended <= (date or Date.max)]
        return History(
            earlier_dates=await self._source.earlier_dates(name, date, offline), **paged("versions", wanted, page)
        )


def cited_text(copy: Copy | Absence, cited: Citation, page: int, page_size: int = PAGE_CHARACTERS) -> Text:
    if isinstance(copy, Absence):
        return Text.lacking(copy)
    found = lookup_in(copy, cited)
    if found.status in ("no_section", "no_paragraph"):
        return Text(status="not_found", as_of=copy.as_of, detail=f"There is no {cited} on {copy.as_of}.")
    return Text(
        citation=str(cited),
        heading=(found.section or copy.part).heading,
        detail=found.doubt,
        reserved=found.status == "reserved",
        as_of=copy.as_of,
        url=evidence_in(copy, found.hit).url if found.hit else None,
        digest=copy.part.digest,
        **paged("text", "\n".join(_lines(copy, cited)), page, page_size),
    )


def _lines(copy: Copy, cited: Citation) -> list[str]:
    found = lookup_in(copy, cited)
    if found.status in ("no_section", "no_paragraph"):
        return []
    if found.section:
        return _printed(found.paragraphs) or [found.section.heading]
    sections = [section for section in copy.part.sections if cited.subpart in (None, section.subpart)]
    return [line for s in sections for line in (f"{s.citation} {s.heading}", *_printed(s.paragraphs))]


def _printed(paragraphs: Iterable[Paragraph]) -> list[str]:
    return [f"[Note] {paragraph.text}" if paragraph.kind == "note" else paragraph.text for paragraph in paragraphs]


def _part_name(title: str | int, part: str) -> str:
    return parse_citation(f"{title} CFR {part}").part_name
