"""Which copy of each part an analysis reads."""

from psycopg.types.json import Jsonb

from clausegraph.domain.regulation import Absence, Copy
from clausegraph.domain.report import Source
from clausegraph.domain.ticket import Remedy
from clausegraph.store import events, mirror
from clausegraph.store.database import Connection, Pool, row, rows


async def pinned(pool: Pool, analysis_id: str, part: str) -> Copy | Absence | None:
    found = await row(pool, "sources.of_analysis", analysis_id=analysis_id, part=part)
    if not found:
        return None
    if found["absence"]:
        return Absence.model_validate(found["absence"])
    return Copy(part=await mirror.load(pool, found["digest"]), as_of=found["as_of"])


async def pin(
    database: Pool | Connection, analysis_id: str, text: Copy | Absence, remedy: Remedy | None = None
) -> bool:
    """Fix the analysis's copy, unless it has one."""
    values: dict[str, object] = {"remedy": remedy, "as_of": None, "digest": None}
    if isinstance(text, Copy):
        values |= {"part": text.part.name, "as_of": text.as_of, "digest": text.part.digest}
        absence = None
    else:
        values |= {"part": text.part}
        absence = Jsonb(text.model_dump())
    entries = Jsonb([events.event("source", None, key=None, **values)])
    return bool(await row(database, "sources.pin", analysis_id=analysis_id, absence=absence, entries=entries, **values))


async def of_analysis(database: Pool | Connection, analysis_id: str) -> list[Source]:
    read = await rows(database, "sources.of_analysis", analysis_id=analysis_id, part=None)
    return [Source(**{**found, "absence": found["absence"] and found["absence"]["detail"]}) for found in read]
