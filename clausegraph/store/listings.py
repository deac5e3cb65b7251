"""Filtered pages of analyses and of the review queue, with their totals."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple, get_args
from unicodedata import normalize

from psycopg.rows import DictRow

from clausegraph.domain.base import Frozen
from clausegraph.domain.report import Item
from clausegraph.domain.review import Actor
from clausegraph.domain.ticket import WaitingThread
from clausegraph.errors import NotFound
from clausegraph.store import items
from clausegraph.store.database import Pool, rows

Standing = Literal[
    "to_fix", "in_review", "needs_fact", "blocked", "running", "not_checked", "approved", "conforms", "not_governed"
]
State = Literal["running", "waiting", "to_fix", "complete"]
QueueStatus = Literal["needs_review", "under_review", "escalated"]

_WAITING: tuple[Standing, ...] = ("in_review", "needs_fact", "blocked", "running")


class Summary(Frozen):
    """An analysis in a listing."""

    id: str
    analysis_id: str
    name: str
    created_at: datetime
    created_by: str
    as_of: date | None
    previous: str | None
    superseded_by: str | None
    items: int
    standings: dict[Standing, int]
    to_fix: int
    waiting: int
    unread_pages: int
    unread_parts: int  # of the regulations
    complete: bool
    checked_nothing: bool  # so far, it has read no regulation text


class Place(NamedTuple):
    number: int | None  # None if the item is not in the queue
    total: int
    following: tuple[str, int] | None  # the analysis and position of the next that its reviewer may decide


async def analyses(
    pool: Pool,
    limit: int | None,
    offset: int = 0,
    *,
    analysis_id: str | None = None,
    name: str | None = None,
    author: str | None = None,
    since: date | None = None,
    state: State | None = None,
    rechecks: bool = False,
) -> tuple[list[Summary], int]:
    """Newest first. `rechecks` keeps only those that `watch` made."""
    filters = {"id": analysis_id, "name": name, "author": author, "since": since, "state": state, "rechecks": rechecks}
    sought = normalize("NFC", name or "").lower()
    letters = "".join(letter for letter in set(sought) if len(letter.upper()) == 1)
    folding = {"sought": sought, "small": letters, "capital": letters.upper()}
    found, total = await _page(pool, "listings.analyses", limit=limit, offset=offset, **filters, **folding)
    return [_summary(entry) for entry in found], total


async def summary(pool: Pool, analysis_id: str) -> Summary:
    found, _ = await analyses(pool, 1, analysis_id=analysis_id) if analysis_id.isalnum() else ([], 0)
    if not found:
        raise NotFound(f"There is no analysis {analysis_id!r}. It may have been purged.")
    return found[0]


async def queue(
    pool: Pool,
    limit: int | None = None,
    offset: int = 0,
    *,
    analysis_id: str | None = None,
    status: QueueStatus | None = None,
    claimed_by: str | None = None,
    min_risk: int = 0,
    in_order: bool = False,
) -> tuple[list[tuple[Item, str]], int]:
    """Items with their contracts' names, by risk and then age, or `in_order`. Superseded ones come only if named."""
    filters = {"analysis_id": analysis_id, "status": status, "claimed_by": claimed_by, "min_risk": min_risk}
    found, total = await _page(pool, "listings.queue", limit=limit, offset=offset, in_order=in_order, **filters)
    return [(items.read_item(entry, (), {}), entry["contract"]) for entry in found], total


async def place_in_queue(pool: Pool, item: Item, actor: Actor, **filters: object) -> Place:
    """`filters` are those of `queue`. The queue of one analysis is taken in the contract's order."""
    own = {"own": item.analysis_id, "position": item.position, "since": item.since}
    risk = item.result.risk if item.result else 0
    (found,) = await rows(
        pool, "listings.place_in_queue", **own, **filters, risk=risk, actor=actor.name, admin=actor.admin
    )
    following = (found["analysis_id"], found["position"]) if found["analysis_id"] else None
    return Place(found["number"], found["total"], following)


async def contracts_in_queue(pool: Pool, chosen: str | None) -> list[tuple[str, str, int]]:
    """The id, name and number of waiting items of the newest analyses in the queue, and of the chosen one."""
    found = await rows(pool, "listings.contracts_in_queue", chosen=chosen)
    return [(entry["id"], entry["name"], entry["items"]) for entry in found]


async def ticket_count(pool: Pool, status: str | None) -> int:
    return int((await rows(pool, "listings.ticket_count", status=status))[0]["total"])


async def positions(pool: Pool, threads: Sequence[WaitingThread]) -> dict[str, int]:
    """Where each of these blocked threads stands in its analysis."""
    wanted = {"analyses": list({each.analysis_id for each in threads}), "threads": [each.thread_id for each in threads]}
    return {entry["thread_id"]: entry["position"] for entry in await rows(pool, "listings.thread_places", **wanted)}


async def standings(pool: Pool) -> Counter[Standing]:
    """The items that are not running, by where they stand. Those of superseded analyses do not count."""
    return Counter({entry["standing"]: entry["items"] for entry in await rows(pool, "listings.standings")})


async def queue_shape(pool: Pool, bounds: Sequence[datetime]) -> tuple[Counter[int], Counter[int]]:
    """Its items by risk, and by how many of `bounds`, which are moments, oldest first, had passed when they paused."""
    by_risk, by_age = Counter[int](), Counter[int]()
    for entry in await rows(pool, "listings.queue_shape", bounds=list(bounds)):
        by_risk[entry["risk"]] += entry["items"]
        by_age[entry["age"]] += entry["items"]
    return by_risk, by_age


async def _page(pool: Pool, statement: str, **values: object) -> tuple[list[DictRow], int]:
    """Each row repeats the total; an empty page is one row with nothing else."""
    found = await rows(pool, statement, **values)
    return [entry for entry in found if entry["id"] is not None], found[0]["total"]


def _summary(entry: DictRow) -> Summary:
    counts = dict.fromkeys(get_args(Standing), 0) | entry["standings"]
    counts["running"] = entry["items"] - sum(counts.values())
    waiting = sum(counts[standing] for standing in _WAITING)
    return Summary(
        **{name: entry[name] for name in Summary.model_fields.keys() & entry.keys() - {"standings"}},
        analysis_id=entry["id"],
        standings=counts,
        to_fix=counts["to_fix"],
        waiting=waiting,
        checked_nothing=not entry["read"],
    )
