"""Storing which contracts were checked together."""

from collections.abc import Sequence
from dataclasses import dataclass

from psycopg.types.json import Jsonb

from clausegraph.domain.base import canonical, sha256
from clausegraph.domain.report import Member
from clausegraph.errors import NotFound
from clausegraph.store.database import Pool, rows

PREFIX = "p"  # no analysis's id starts so


@dataclass(frozen=True)
class Portfolio:
    id: str | None  # None if no file could be read, and so nothing was stored
    members: Sequence[Member]

    @property
    def analyses(self) -> list[str]:
        return list(dict.fromkeys(member.analysis_id for member in self.members if member.analysis_id))


async def create(pool: Pool, members: Sequence[Member], author: str) -> Portfolio:
    """The id follows from the members, so a run in which nothing changed stores nothing."""
    if not any(member.analysis_id for member in members):
        return Portfolio(None, members)
    listed = [member.model_dump() for member in members]
    portfolio_id = PREFIX + sha256(canonical(listed))[:12]
    await rows(pool, "portfolios.create", id=portfolio_id, author=author, members=Jsonb(listed))
    return Portfolio(portfolio_id, members)


async def get(pool: Pool, portfolio_id: str) -> Portfolio:
    found = await rows(pool, "portfolios.members", id=portfolio_id) if portfolio_id.isalnum() else []
    if not found:
        raise NotFound(f"There is no portfolio {portfolio_id!r}. `clausegraph portfolio` prints its id.")
    return Portfolio(portfolio_id, [Member(**entry) for entry in found])


async def running(pool: Pool, portfolio: Portfolio) -> int:
    """How many of its analyses still have threads to run."""
    (found,) = await rows(pool, "portfolios.running", analyses=portfolio.analyses)
    return int(found["count"])
