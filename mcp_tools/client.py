"""How the graph gets regulation text: through the MCP tools, with the mirror as a cache in front of them."""

import asyncio
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from contextvars import Context
from datetime import date
from typing import TYPE_CHECKING, Any

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.regulation import EARLIEST, Absence, Copy
from clausegraph.errors import Unavailable
from clausegraph.settings import Settings
from clausegraph.store import mirror
from clausegraph.store.database import Pool

if TYPE_CHECKING:  # the MCP libraries take a second to import, which commands that fetch no text are spared
    import httpx
    from langchain_core.tools import BaseTool

    from clausegraph.store.mirror_source import Source


class Regulations(AbstractAsyncContextManager["Regulations"]):
    def __init__(self, pool: Pool, settings: Settings, transport: "httpx.AsyncBaseTransport | None" = None) -> None:
        self._pool, self._settings, self._transport, self._stack = pool, settings, transport, AsyncExitStack()
        self._source: Source | None = None
        self._tools: dict[str, BaseTool] = {}
        self._starting = asyncio.Lock()
        self._in_flight: dict[tuple[str, date | None, bool], asyncio.Task[Copy | Absence]] = {}

    async def __aexit__(self, *_: object) -> None:
        async with self._stack:
            tasks = list(self._in_flight.values())
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def part(self, name: str, as_of: date | None, offline: bool = False, fresh: bool = False) -> Copy | Absence:
        """Identical calls in flight are merged. An absence is never remembered, so a retry really asks again.

        `fresh` asks the eCFR for its latest date now, however lately it was confirmed. A date past that one gets the
        latest text, under its own date.
        """
        if fresh and not (offline or as_of):
            latest = await (await self.source()).latest_now(name)
            if isinstance(latest, Absence):
                return latest
            as_of = latest
        key = name, as_of, offline
        if key not in self._in_flight:
            # In a context of its own, or LangChain would tie the shared call to the first caller's run.
            self._in_flight[key] = asyncio.create_task(self._retrieve(*key), context=Context())
            self._in_flight[key].add_done_callback(lambda _: self._in_flight.pop(key))
        text = await asyncio.shield(self._in_flight[key])
        if isinstance(text, Absence) and text.reason == "out_of_range" and as_of and as_of >= EARLIEST:
            newest = await self.part(name, None)
            return newest if isinstance(newest, Absence) or newest.as_of < as_of else text
        return text

    async def earlier(self, name: str, before: date, offline: bool = False) -> tuple[Copy, ...]:
        """A few earlier versions, newest first. Best effort: it stops at the first that cannot be had."""
        if offline:
            days = await (await self.source()).earlier_dates(name, before, offline)
        else:
            history = await self._call("get_version_history", name, before)
            days = [date.fromisoformat(day) for day in history["earlier_dates"]]
        copies: dict[str, Copy] = {}
        for day in days:
            copy = await self.part(name, day, offline)
            if isinstance(copy, Absence):
                break
            copies.setdefault(copy.part.digest, copy)
        return tuple(copies.values())

    async def look_up(self, citation: str, as_of: date | None) -> dict[str, Any]:
        """A citation that a model asks for, from the mirror alone. Its mistakes come back with the status `refused`."""
        from mcp_tools.lookups import LookupTools
        from mcp_tools.server import server_of
        from mcp_tools.session import call, connected

        async with connected(server_of(LookupTools(self._pool, as_of))) as tools:
            try:
                return await call(tools["lookup_citation"], citation=citation)
            except Unavailable as error:
                return {"status": "refused", "detail": str(error), "passages": []}

    async def source(self) -> "Source":
        from clausegraph.store.mirror_source import open_source

        if self._source is None:
            opening = open_source(self._pool, self._settings, self._transport)
            self._source = await self._stack.enter_async_context(opening)
        return self._source

    async def _retrieve(self, name: str, as_of: date | None, offline: bool) -> Copy | Absence:
        if offline:
            return await mirror.held(self._pool, name, as_of)
        if copy := await (await self.source()).mirrored(name, as_of):
            return copy
        # The tool brings the text into the mirror and gives its digest, which spares passing the whole part as JSON.
        answer = await self._call("retrieve_part", name, as_of, page_size=1)
        if answer["status"] == "ok":
            return Copy(part=await mirror.load(self._pool, answer["digest"]), as_of=answer["as_of"])
        return Absence(part=name, reason=answer["status"], detail=answer["detail"], attempts=answer["attempts"] or 1)

    async def _call(self, tool: str, name: str, day: date | None, **arguments: object) -> dict[str, Any]:
        from mcp_tools.server import server_of
        from mcp_tools.session import call, connected
        from mcp_tools.texts import TextTools

        async with self._starting:
            if not self._tools:
                server = server_of(TextTools(await self.source()))
                self._tools = await self._stack.enter_async_context(connected(server))
        cited = parse_citation(name)
        return await call(
            self._tools[tool], title=str(cited.title), part=cited.part, date=day and str(day), **arguments
        )
