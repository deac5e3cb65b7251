"""What a process holds for as long as it runs."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from cachetools import LRUCache

from clausegraph.settings import Settings
from clausegraph.store.database import Pool

if TYPE_CHECKING:
    from clausegraph.rules.packs import Pack
    from mcp_tools.client import Regulations

T = TypeVar("T")


class Place(TypedDict):
    """Which thread a state belongs to."""

    analysis: str
    position: int  # of the clause or requirement


class Once:
    """Makes each value once, however many tasks ask at the same moment. A failure is not kept."""

    def __init__(self, size: int | None = None) -> None:
        self._made: MutableMapping[Any, asyncio.Future[Any]] = LRUCache(size) if size else {}

    async def __call__(self, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        future: asyncio.Future[T] | None = self._made.get(key)
        if future is None or (future.done() and (future.cancelled() or future.exception())):
            future = self._made[key] = asyncio.ensure_future(make())
        return await asyncio.shield(future)


class Recent(Once):
    """What the jobs of one analysis share. Each key is a tuple that starts with the analysis's id."""

    def __init__(self) -> None:
        super().__init__(64)
        self._in_hand: list[str] = []

    @contextmanager
    def job_of(self, analysis_id: str) -> Iterator[None]:
        """When it ends, let go of every analysis that has no job in hand, but for its own: that may have more."""
        self._in_hand.append(analysis_id)
        try:
            yield
        finally:
            for key in [key for key in self._made if key[0] not in self._in_hand]:
                del self._made[key]
            self._in_hand.remove(analysis_id)


@dataclass
class Services:
    settings: Settings
    conninfo: str = field(repr=False)
    pool: Pool
    regulations: "Regulations"
    recent: Recent = field(default_factory=Recent)
    lasting: Once = field(default_factory=Once)  # clients and limits, such as the model's
    on_node: Callable[[str, Place, float], None] | None = None  # told each node's name, thread and seconds
    on_reading: Callable[[int, int], None] | None = None  # told the calls and tokens of a reading, before any is sent
    on_answer: Callable[[bool, str, bool], None] | None = None  # told if one failed, its gap, and if it was a retry

    @cached_property
    def packs(self) -> "Mapping[str, Pack]":
        from clausegraph.rules.packs import load_packs

        return load_packs(self.settings.packs)
