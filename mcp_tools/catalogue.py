"""The tools that find one's way around the CFR. They ask the eCFR itself, and give no text to quote."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from clausegraph.cfr.ecfr import Refusal
from clausegraph.errors import BadInput
from clausegraph.store.mirror_source import Source
from mcp_tools.answers import Answer, Day, Page, PartNumber, Query, Title, paged

_SEARCH, _AGENCIES = "/api/search/v1/results", "/api/admin/v1/agencies.json"
_SEARCH_PAGE = 20


class Match(BaseModel):
    citation: str
    heading: str
    excerpt: str


class Matches(Answer):
    matches: list[Match] = []


class Division(BaseModel):
    type: str
    identifier: str | None
    label: str
    depth: int
    reserved: bool


class Outline(Answer):
    divisions: list[Division] = []


class Agency(BaseModel):
    name: str
    short_name: str | None
    slug: str
    parent: str | None
    references: list[str]


class Agencies(Answer):
    agencies: list[Agency] = []


class CatalogueTools:
    def __init__(self, source: Source) -> None:
        self._source, self._ecfr = source, source.ecfr

    async def search_regulations(
        self, query: Query, title: Title | None = None, part: PartNumber | None = None, date: Day = None, page: Page = 1
    ) -> Matches:
        """Search the eCFR for sections on a subject. The query is sent to the eCFR. Quote from `lookup_citation`."""
        if part and not title:
            raise BadInput("A part is ambiguous without its title. Give `title` too.")
        hierarchy = {"hierarchy[title]": title and _title(title), "hierarchy[part]": part}
        # With no date the eCFR searches superseded text too.
        asked = {"query": query, "date": date or "current", "page": page, "per_page": _SEARCH_PAGE, **hierarchy}
        try:
            found, pages = await self._ecfr.json(_SEARCH, {k: str(v) for k, v in asked.items() if v}, _matches)
        except Refusal as refusal:
            return Matches.lacking(refusal.absence(""))
        return Matches(matches=found, as_of=date, page=page, pages=max(1, pages))

    async def search_by_keyword(
        self,
        keywords: Annotated[list[Query], Field(min_length=1, max_length=10, description="Words or exact phrases")],
        title: Title | None = None,
        part: PartNumber | None = None,
        date: Day = None,
        page: Page = 1,
    ) -> Matches:
        """Search the eCFR for sections that use given words or phrases. They are sent to the eCFR."""
        phrases = " ".join(f'"{keyword.replace(chr(34), " ")}"' for keyword in keywords)
        return await self.search_regulations(phrases, title, part, date, page)

    async def retrieve_title(self, title: Title, date: Day = None, page: Page = 1) -> Outline:
        """A title's chapters and parts. A title is too long to give whole: read it with `retrieve_part`."""
        return await self._outline(title, date, None, page, ("title", "subtitle", "chapter", "subchapter", "part"))

    async def get_title_structure(
        self, title: Title, part: PartNumber | None = None, date: Day = None, page: Page = 1
    ) -> Outline:
        """The outline of a title, or of one part of it, down to its sections."""
        return await self._outline(title, date, part, page)

    async def list_agencies(
        self, name: Annotated[str, Field(description="Only those whose name holds this")] = "", page: Page = 1
    ) -> Agencies:
        """Federal agencies, with the CFR chapters that each one writes."""
        try:
            agencies = await self._ecfr.json(_AGENCIES, {}, lambda body: list(_agencies(body["agencies"])), quick=True)
        except Refusal as refusal:
            return Agencies.lacking(refusal.absence(""))
        wanted = [agency for agency in agencies if name.lower() in f"{agency.name} {agency.short_name or ''}".lower()]
        return Agencies(**paged("agencies", wanted, page))

    async def _outline(
        self, title: Title, date: Day, part: str | None, page: int, types: Sequence[str] = ()
    ) -> Outline:
        number = _title(title)
        try:
            day = await self._source.day(number, date)
            path = f"/api/versioner/v1/structure/{day}/title-{number}.json"
            divisions = await self._ecfr.json(path, {}, lambda root: list(_divisions(root, 0, part)))
        except Refusal as refusal:
            return Outline.lacking(refusal.absence(""))
        if not divisions:
            return Outline(status="not_found", as_of=day, detail=f"Title {number} has no part {part} on {day}.")
        return Outline(as_of=day, **paged("divisions", [d for d in divisions if not types or d.type in types], page))


def _title(title: str | int) -> int:
    if not re.fullmatch(r"[1-9]|[1-4]\d|50", str(title)):
        raise BadInput('A CFR title is a number from 1 to 50, such as "45".')
    return int(title)


def _plain(markup: str | None) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup or "")).split())


def _matches(body: Any) -> tuple[list[Match], int]:
    """The eCFR's hits are versions of sections, so one section can come several times."""
    matches: dict[str, Match] = {}
    for hit in body["results"]:
        place, headings = hit["hierarchy"], hit["headings"]
        appendix = re.sub(r" to .*", "", place.get("appendix") or "")
        citation = f"{place['title']} CFR {place.get('section') or place['part'] or ''} {appendix}".strip()
        heading = _plain(headings.get("section") or headings.get("appendix"))
        if not hit.get("removed"):
            matches.setdefault(
                citation, Match(citation=citation, heading=heading, excerpt=_plain(hit["full_text_excerpt"]))
            )
    return list(matches.values()), body["meta"]["total_pages"]


def _divisions(node: Any, depth: int, part: str | None) -> Iterator[Division]:
    if node["type"] == "part" and node["identifier"] == part:
        part = None
    if part is None:
        label, reserved = _plain(node["label"]), bool(node.get("reserved"))
        yield Division(type=node["type"], identifier=node["identifier"], label=label, depth=depth, reserved=reserved)
    for child in node.get("children", ()):
        yield from _divisions(child, depth + (part is None), part)


def _agencies(nodes: Any, parent: str | None = None) -> Iterator[Agency]:
    for node in nodes:
        references = [", ".join(f"{level} {name}" for level, name in cited.items()) for cited in node["cfr_references"]]
        yield Agency(
            name=node["name"], short_name=node["short_name"], slug=node["slug"], parent=parent, references=references
        )
        yield from _agencies(node.get("children", ()), node["name"])
