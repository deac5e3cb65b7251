"""Comparing two stored analyses."""

from clausegraph.changes.diff import Diff, compare
from clausegraph.store import changes
from clausegraph.store.database import Pool
from graph.report import load_report


async def load_diff(pool: Pool, before: str, after: str) -> Diff:
    old, new = await load_report(pool, before), await load_report(pool, after)
    return compare(
        old, new, await changes.comparison(pool, before, after), await changes.amendments(pool, before, after)
    )
