"""Filling an analysis's library with regulation text, and opening tickets for what cannot be had."""

import asyncio
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TypeVar

from clausegraph.cfr.library import Library
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.store import sources
from clausegraph.store.analyses import Analysis
from runtime.services import Once, Services
from tickets import ticket_store

T = TypeVar("T")


class RegulationLoader:
    def __init__(self, services: Services, analysis: Analysis) -> None:
        self._services = services
        self._id = analysis.id
        self._options = analysis.record.options
        self._once = Once()
        self._settled: set[str] = set()
        self.library = Library(self._options.as_of)

    async def require(self, parts: Iterable[str]) -> list[str]:
        """Load text that a thread cannot do without. Return the tickets that it must wait on."""
        lacking = sorted(set(parts) - self._settled)
        if not lacking:
            return []
        loading = (self._once(part, partial(self._require, part)) for part in lacking)
        return [ticket for ticket in await asyncio.gather(*loading) if ticket]

    async def consult(self, rule: Callable[[Library], T]) -> T:
        """Run a rule, fetching any further text that it turns to. Nobody waits on a ticket for that."""
        return await self.library.consult(rule, self._further, self._earlier)

    async def _require(self, part: str) -> str | None:
        pool = self._services.pool
        ticket = await ticket_store.latest_joined(pool, self._id, "regulation", part)
        if ticket and ticket.status == "open":
            return ticket.id
        text = await self._fetch(part)
        if isinstance(text, Absence) and _is_outage(text):
            join = partial(ticket_store.join, pool, self._id, "regulation", part, text.detail, attempts=text.attempts)
            return await join(as_of=self._options.as_of, self_retrying=not self._options.offline)
        self.library.add(text)
        self._settled.add(part)
        return None

    async def _further(self, part: str) -> Copy | Absence:
        text = await self._services.recent((self._id, "part", part), partial(self._fetch, part))
        return text if isinstance(text, Copy) else await sources.pinned(self._services.pool, self._id, part) or text

    async def _earlier(self, part: str) -> tuple[Copy, ...]:
        current = await self.consult(lambda library: library.part(part))
        before = current.as_of if isinstance(current, Copy) else self._options.as_of or date.today()
        fetch = partial(self._services.regulations.earlier, part, before, self._options.offline)
        return await self._services.recent((self._id, "earlier", part), fetch)

    async def _fetch(self, part: str) -> Copy | Absence:
        pool = self._services.pool
        if pinned := await sources.pinned(pool, self._id, part):
            return pinned
        text = await self._services.regulations.part(part, self._options.as_of, self._options.offline)
        if not (isinstance(text, Absence) and _is_outage(text)) and await sources.pin(pool, self._id, text):
            return text
        return await sources.pinned(pool, self._id, part) or text  # ops or another worker may have been first


def _is_outage(absence: Absence) -> bool:
    return absence.reason in ("unavailable", "out_of_range")
