"""Where regulation text comes from: the mirror when it is known good for the date, and otherwise the eCFR."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from datetime import date, timedelta
from functools import partial

import httpx
from psycopg.types.json import Jsonb

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.ecfr import ATTEMPTS, IN_FLIGHT, Ecfr, Overload, Refusal
from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import EARLIEST, Absence, Copy, Version
from clausegraph.settings import Settings
from clausegraph.store import mirror
from clausegraph.store.database import Connection, Pool, row, rows

EARLIER_VERSIONS = 4


@asynccontextmanager
async def open_source(
    pool: Pool, settings: Settings, transport: httpx.AsyncBaseTransport | None = None
) -> AsyncIterator["Source"]:
    slots = [f"request {number}" for number in range(IN_FLIGHT)]
    slot = partial(mirror.holding, pool, *slots, lease=settings.ecfr_timeout + 5)
    async with aclosing(Ecfr(settings.ecfr_url, slot, settings.ecfr_timeout, transport)) as ecfr:
        yield Source(pool, ecfr)


class Source:
    def __init__(self, pool: Pool, ecfr: Ecfr) -> None:
        self.pool, self.ecfr = pool, ecfr
        self._slots = asyncio.Semaphore(IN_FLIGHT)  # each fetch holds a connection, which others need too
        self._titles = asyncio.Lock()
        self._titles_failure: Refusal | None = None
        self._overload: Absence | None = None

    async def part(self, name: str, as_of: date | None, offline: bool = False) -> Copy | Absence:
        """The part on a date; with none, on the eCFR's latest. An import answers only where the eCFR does not."""
        if offline:
            return await mirror.held(self.pool, name, as_of)
        if copy := await self.mirrored(name, as_of):
            return copy
        cited, day = parse_citation(name), as_of
        try:
            day = await self.day(cited.title, as_of)
            text = await mirror.covering(self.pool, name, day, imports=False) or await self._obtain(cited, day)
        except Refusal as refusal:
            text = refusal.absence(name)
        if day and isinstance(text, Absence) and text.reason != "not_found":
            text = await mirror.covering(self.pool, name, day) or text
        if as_of:
            return text
        if isinstance(text, Copy):
            await rows(self.pool, "mirror.confirm_latest", part=name, title=cited.title, day=text.as_of)
        elif text.reason == "unavailable":
            for span in await mirror.spans(self.pool, name):
                if span.fresh:
                    return Copy(part=await mirror.load(self.pool, span.digest), as_of=span.last_day)
        return text

    async def mirrored(self, name: str, as_of: date | None) -> Copy | None:
        """The mirror's copy, if it is known good for the date with no request to the eCFR."""
        if as_of:
            return await mirror.covering(self.pool, name, as_of, imports=False)
        title = parse_citation(name).title
        known = await row(self.pool, "mirror.title", title=title)
        if known and known["fresh"] and known["latest"] and (copy := await self.mirrored(name, known["latest"])):
            await rows(self.pool, "mirror.confirm_latest", part=name, title=title, day=copy.as_of)
            return copy
        return None

    async def day(self, title: int, as_of: date | None) -> date:
        """The date to ask the eCFR for. Raises `Refusal` for one that it cannot answer."""
        if as_of and as_of < EARLIEST:  # it would say "no such content", as if the rule had not existed
            raise Refusal(f"The eCFR starts at {EARLIEST}, so it has no text for {as_of}.", "out_of_range")
        latest = await self._latest(title, at_least=as_of)
        if as_of and as_of > latest:
            late = f"{as_of} is past the eCFR's latest date for title {title}, {latest}."
            raise Refusal(f"{late} With no date given, the latest is used.", "out_of_range")
        return as_of or latest

    async def history(self, name: str, through: date | None = None, attempts: int = ATTEMPTS) -> list[Version]:
        """Every recorded change to the part, oldest first, complete up to `through`. Raises `Refusal`."""
        cited = parse_citation(name)
        latest = await self._latest(cited.title, at_least=through)
        return await self._history(self.pool, cited, min(through or latest, latest), attempts)

    async def latest_now(self, name: str) -> date | Absence:
        """The eCFR's latest date for the part's title, asked for afresh."""
        try:
            return await self._latest(parse_citation(name).title, at_least=date.max)
        except Refusal as refusal:
            return refusal.absence(name)

    async def earlier_dates(self, name: str, before: date | None, offline: bool = False) -> list[date]:
        """A few dates, newest first, on which the part read differently: the eves of its last and largest changes."""
        limit = before or date.max
        if not offline:
            with suppress(Refusal):
                changed = Counter(v.amended for v in await self.history(name, before, attempts=1))
                # The oldest date in a history is when the text was first loaded, not a change.
                days = [day for day in sorted(changed)[1:] if EARLIEST < day <= limit]
                chosen = days[-1:] + sorted(days[:-1], key=lambda day: -changed[day])[: EARLIER_VERSIONS - 1]
                return sorted((day - timedelta(days=1) for day in chosen), reverse=True)
        older = [span.last_day for span in await mirror.spans(self.pool, name) if span.last_day < limit]
        return older[:EARLIER_VERSIONS]

    async def _latest(self, title: int, at_least: date | None) -> date:
        failure = self._titles_failure
        async with self._titles:
            known = await row(self.pool, "mirror.title", title=title)
            if not (known and known["latest"] and (known["latest"] >= at_least if at_least else known["fresh"])):
                if self._titles_failure and self._titles_failure is not failure:  # it failed while this call waited
                    raise self._titles_failure
                known = {"latest": (await self._refresh_titles()).get(title)}
        latest: date | None = known["latest"]
        if latest is None:
            raise Refusal(f"Title {title} of the CFR is reserved: it has no text.", "not_found")
        return latest

    async def _refresh_titles(self) -> dict[int, date | None]:
        try:
            days = await self.ecfr.latest_dates()
        except Refusal as refusal:
            # A 404 here means a wrong address, and says nothing about any regulation.
            refusal.reason, self._titles_failure = "unavailable", refusal
            raise
        titles = {title: day and day.isoformat() for title, day in days.items()}
        await rows(self.pool, "mirror.set_titles", titles=Jsonb(titles))
        return days

    async def _history(
        self, database: Pool | Connection, cited: Citation, through: date, attempts: int
    ) -> list[Version]:
        name = cited.part_name
        if stored := await row(database, "mirror.history", part=name, through=through):
            return [Version(**version) for version in stored["versions"]]
        versions = await self.ecfr.versions(cited, attempts)
        if not versions:  # even a part that never changed has a first version, so this cannot vouch for "unchanged"
            raise Refusal(f"The eCFR has no version history for {name}.")
        dumped = Jsonb([version.model_dump(mode="json") for version in versions])
        await rows(database, "mirror.set_history", part=name, through=through, versions=dumped)
        return versions

    async def _obtain(self, cited: Citation, day: date) -> Copy | Absence:
        name, overload = cited.part_name, self._overload
        async with self._slots, mirror.holding(self.pool, name) as connection:
            # Another process may just have fetched it.
            if copy := await mirror.covering(connection, name, day, imports=False):
                return copy
            if self._overload and self._overload is not overload:
                return self._overload.model_copy(update={"part": name})
            try:
                return await self._extended(connection, cited, day) or await self._fetched(connection, cited, day)
            except Refusal as refusal:
                if isinstance(refusal, Overload) and refusal.retry:
                    self._overload = refusal.absence(name)
                return refusal.absence(name)

    async def _extended(self, connection: Connection, cited: Citation, day: date) -> Copy | None:
        """A copy of another date, if the version history shows no change in between."""
        spans = [span for span in await mirror.spans(connection, cited.part_name) if span.source == "ecfr"]
        if not spans:
            return None
        try:
            versions = await self._history(connection, cited, max(day, spans[0].last_day), attempts=1)
        except Refusal:
            return None
        for span in spans:
            if not any(version.falls_within(*sorted((span.obtained_for, day))) for version in versions):
                await rows(connection, "mirror.extend", part=cited.part_name, obtained_for=span.obtained_for, day=day)
                return Copy(part=await mirror.load(connection, span.digest), as_of=day)
        return None

    async def _fetched(self, connection: Connection, cited: Citation, day: date) -> Copy:
        try:
            part = await self.ecfr.part(cited, day)
        except Refusal as refusal:
            if refusal.reason == "not_found":
                raise await self._why_not_found(connection, cited, day) from None
            raise
        await mirror.save(connection, Copy(part=part, as_of=day), "ecfr")
        # The stored text is the one that everyone must count paragraphs in.
        return Copy(part=await mirror.load(connection, part.digest), as_of=day)

    async def _why_not_found(self, connection: Connection, cited: Citation, day: date) -> Refusal:
        """The eCFR has been known to deny a part that exists, so its history gets a say."""
        versions = []
        with suppress(Refusal):
            versions = [v for v in await self._history(connection, cited, day, attempts=1) if v.amended <= day]
        last = {version.identifier: version for version in versions}.values()
        if any(not version.removed and "[reserved]" not in version.name.lower() for version in last):
            return Refusal(f"The eCFR gave no text for {cited.part_name}, although its history lists sections.")
        removal = f" It was removed on {versions[-1].amended}." if versions else ""
        return Refusal(f"The eCFR has no {cited.part_name} on {day}.{removal}", "not_found")
