"""The tools behind `ask` and a model's look-ups. They see the mirror alone, on one date."""

import asyncio
from datetime import date

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, evidence_in, lookup_in
from clausegraph.domain.regulation import Absence
from clausegraph.domain.result import Evidence
from clausegraph.store import mirror
from clausegraph.store.database import Pool
from mcp_tools.answers import Answer, Cited, Page, Query, paged

_MATCHES, _PARAGRAPHS = 6, 20


class Passages(Answer):
    passages: list[Evidence] = []


class LookupTools:
    """It has no eCFR client, so nothing that a model writes can leave the machine through it."""

    def __init__(self, pool: Pool, as_of: date | None) -> None:
        self._pool, self._as_of = pool, as_of

    async def lookup_citation(self, citation: Cited, page: Page = 1) -> Passages:
        """The words of a cited paragraph, section or appendix."""
        cited = parse_citation(citation)
        copy = await mirror.held(self._pool, cited.part_name, self._as_of)
        if isinstance(copy, Absence):
            return Passages.lacking(copy)
        found = lookup_in(copy, cited)
        if found.status in ("no_section", "no_paragraph"):
            return Passages(status="not_found", as_of=copy.as_of, detail=f"There is no {cited} on {copy.as_of}.")
        if not (found.hit and found.section):
            return Passages(as_of=copy.as_of, detail=f"{cited} is too long to give. Cite one section, or search it.")
        passages = [
            evidence_in(copy, found.hit.model_copy(update={"paragraph": index}), paragraph.text)
            for index, paragraph in enumerate(found.section.paragraphs)
            if paragraph.kind != "note" and any(paragraph is wanted for wanted in found.paragraphs)
        ] or [evidence_in(copy, found.hit)]
        return Passages(as_of=copy.as_of, detail=found.doubt, **paged("passages", passages, page, _PARAGRAPHS))

    async def search_regulations(self, query: Query) -> Passages:
        """Search the mirror for paragraphs on a subject."""
        parts = sorted({copy["part"] for copy in await mirror.listing(self._pool)})
        library = Library(self._as_of, [await mirror.held(self._pool, name, self._as_of) for name in parts])
        hits = await asyncio.to_thread(library.search, query, parts, _MATCHES)
        return Passages(passages=[library.evidence(hit) for hit in hits])
