"""The mirror: regulation text by digest, and the spans of dates that each text answers for."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path
from typing import Any, Literal, NamedTuple

from clausegraph.cfr.memo import Memo
from clausegraph.domain.regulation import Copy, Part
from clausegraph.errors import NotFound
from clausegraph.store.database import Connection, Pool, row, rows, transaction

Origin = Literal["ecfr", "import"]

_parts = Memo(128)


class Span(NamedTuple):
    obtained_for: date
    source: Origin
    digest: str
    first_day: date
    last_day: date
    fresh: bool  # confirmed as the eCFR's latest within the last day


async def load(database: Pool | Connection, digest: str) -> Part:
    part: Part | None = _parts.get(digest)
    if part:
        return part
    stored = await row(database, "mirror.body", digest=digest)
    if stored is None:
        raise NotFound(f"The mirror holds no text with the digest {digest[:12]}. See `clausegraph mirror list`.")
    return _parts(digest, lambda: Part.model_validate_json(stored["body"]))


async def save(database: Pool | Connection, copy: Copy, source: Origin) -> None:
    part = copy.part
    text = {
        "heading": part.heading,
        "sections": len(part.sections),
        "body": part.model_dump_json(exclude_defaults=True),
    }
    await rows(database, "mirror.add_text", digest=part.digest, part=part.name, **text)
    await rows(database, "mirror.add_copy", digest=part.digest, part=part.name, day=copy.as_of, source=source)


async def spans(database: Pool | Connection, name: str) -> list[Span]:
    """Newest first."""
    return [Span(**found) for found in await rows(database, "mirror.spans", part=name)]


async def covering(database: Pool | Connection, name: str, day: date) -> Copy | None:
    """The copy that is known good for the day. The eCFR's own outranks an imported one."""
    good = [span for span in await spans(database, name) if span.first_day <= day <= span.last_day]
    best = min(good, key=lambda span: span.source != "ecfr", default=None)
    return Copy(part=await load(database, best.digest), as_of=day) if best else None


async def newest(database: Pool | Connection, name: str, at_or_before: date | None) -> Copy | None:
    """The newest copy, dated with the last day up to the one asked for on which it is known good."""
    limit = at_or_before or date.max
    days = [min(span.last_day, limit) for span in await spans(database, name) if span.first_day <= limit]
    return await covering(database, name, max(days)) if days else None


async def listing(pool: Pool) -> list[dict[str, Any]]:
    return await rows(pool, "mirror.listing")


async def import_paths(pool: Pool, paths: Sequence[Path], as_of: date | None) -> list[Copy]:
    """Store the parts in XML files and folders of them: all, or on any error none."""
    from clausegraph.cfr.files import read_copies  # spares every other command the XML parser

    copies = await asyncio.to_thread(read_copies, paths, as_of)
    async with transaction(pool) as connection:
        for copy in sorted(copies, key=lambda copy: (copy.part.name, copy.as_of)):  # one order, so no deadlock
            await save(connection, copy, "import")
    return copies


@asynccontextmanager
async def fetching(pool: Pool, name: str) -> AsyncIterator[Connection]:
    """Be the only process that fetches this part. The lock dies with its connection, so a crash leaves none."""
    async with pool.connection() as connection:
        try:
            await rows(connection, "mirror.lock", part=name)
            yield connection
            await rows(connection, "mirror.unlock", part=name)
        except BaseException:
            await connection.close()
            raise
