"""The mirror: regulation text by digest, and the spans of dates that each text answers for."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path
from typing import Any, Literal, NamedTuple

from clausegraph.cfr.memo import Memo
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.regulation import Absence, Copy, Part
from clausegraph.errors import NotFound, Unavailable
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
    """Newest first. An import is left out once the eCFR's own text answers for its date."""
    return [Span(**found) for found in await rows(database, "mirror.spans", part=name)]


async def covering(database: Pool | Connection, name: str, day: date, imports: bool = True) -> Copy | None:
    """The copy that is known good for the day."""
    for span in await spans(database, name):
        if span.first_day <= day <= span.last_day and (imports or span.source == "ecfr"):
            return Copy(part=await load(database, span.digest), as_of=day)
    return None


async def newest(database: Pool | Connection, name: str, at_or_before: date | None) -> Copy | None:
    """The newest copy, dated with the last day up to the one asked for on which it is known good."""
    limit = at_or_before or date.max
    days = [min(span.last_day, limit) for span in await spans(database, name) if span.first_day <= limit]
    return await covering(database, name, max(days)) if days else None


async def held(pool: Pool, name: str, as_of: date | None) -> Copy | Absence:
    """The mirror's answer alone."""
    when = f" from {as_of} or before" if as_of else ""
    detail = f"The mirror holds no copy of {name}{when}. Add one with `clausegraph mirror add` or `mirror import`."
    return await newest(pool, name, as_of) or Absence(part=name, reason="unavailable", detail=detail)


async def listing(pool: Pool) -> list[dict[str, Any]]:
    return await rows(pool, "mirror.listing")


async def read_files(files: Sequence[Path | SourceFile], as_of: date | None) -> list[Copy]:
    from clausegraph.cfr.files import read_copies  # spares every other command the XML parser

    return await asyncio.to_thread(read_copies, files, as_of)


async def save_imports(connection: Connection, copies: Sequence[Copy]) -> None:
    for copy in sorted(copies, key=lambda copy: (copy.part.name, copy.as_of)):  # one order, so no deadlock
        await save(connection, copy, "import")


async def import_paths(pool: Pool, paths: Sequence[Path], as_of: date | None) -> list[Copy]:
    """Store the parts in XML files and folders of them: all, or on any error none."""
    copies = await read_files(paths, as_of)
    async with transaction(pool) as connection:
        await save_imports(connection, copies)
    return copies


async def remove(pool: Pool, name: str, only_imports: bool = False) -> int:
    """Stop a part's copies from answering, and say how many there were. Analyses keep the text that they read."""
    if removed := await rows(pool, "mirror.remove", part=name, only_imports=only_imports):
        return len(removed)
    which = "imported copy" if only_imports else "copy"
    raise NotFound(f"The mirror holds no {which} of {name}. See `clausegraph mirror list`.")


@asynccontextmanager
async def holding(pool: Pool, *names: str, lease: float = 0) -> AsyncIterator[Connection]:
    """Hold the first of these locks to come free in any process.

    It dies with its connection, so a crash leaves none. With a `lease`, a frozen holder loses it after those seconds.
    """
    async with pool.connection() as connection:
        try:
            while not await row(connection, "mirror.lock", names=list(names), lease=f"{lease}s"):
                await asyncio.sleep(0.05)
            yield connection
            await rows(connection, "mirror.unlock")
        except Unavailable:  # the eCFR failed, and the connection is sound
            await rows(connection, "mirror.unlock")
            raise
        except BaseException:
            await connection.close()
            raise
