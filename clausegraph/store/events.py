"""The hash-chained log. An event holds salted hashes of wording, never the wording."""

import json
from datetime import UTC, datetime
from typing import Any, TypedDict

from psycopg.types.json import Jsonb

from clausegraph.domain.base import canonical
from clausegraph.store.database import Connection, Pool, rows

ROOT = "root"


class Event(TypedDict):
    kind: str
    position: int | None
    key: str | None
    body: str


def event(kind: str, position: int | None = None, *, key: str | None = None, **data: object) -> Event:
    """An entry about an analysis, or the item at `position`. Of entries with one `key`, a chain keeps the first."""
    body = {"kind": kind, "position": position, "at": datetime.now(UTC).isoformat(), **data}
    return Event(kind=kind, position=position, key=key, body=canonical(body))


async def lock(connection: Connection, *chains: str) -> None:
    """Begin a change to these analyses: nobody else changes them until the transaction ends."""
    await rows(connection, "events.lock", chains=list(chains))


async def append(database: Pool | Connection, chain: str, *entries: Event) -> None:
    await rows(database, "events.append", chain=chain, entries=Jsonb(entries))


async def of_item(database: Pool | Connection, analysis_id: str, position: int) -> list[dict[str, Any]]:
    found = await rows(database, "events.of_item", analysis_id=analysis_id, position=position)
    return [{"id": entry["seq"], "hash": entry["hash"], **json.loads(entry["body"])} for entry in found]
