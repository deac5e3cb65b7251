"""Accepting an analysis as the house's form, and withdrawing it."""

from datetime import datetime

from clausegraph.domain.base import Frozen
from clausegraph.domain.review import Actor
from clausegraph.errors import Conflict, NotFound
from clausegraph.store import analyses, events, items
from clausegraph.store.database import Connection, Pool, row, rows, transaction


class AcceptedForm(Frozen):
    id: str  # the analysis's
    name: str
    decisions: int
    accepted_by: str
    accepted_at: datetime


class Withdrawn(Frozen):
    id: str
    inherited_by: list[str]  # these analyses keep what they inherited


async def accept(pool: Pool, analysis_id: str, actor: Actor) -> AcceptedForm:
    """Accepting a form again changes nothing."""
    async with transaction(pool) as connection:
        await _begin(connection, analysis_id, actor)
        everything = await items.of_analysis(connection, analysis_id)
        if waiting := [item.id for item in everything if item.waits]:
            named = ", ".join(waiting[:5]) + (f" and {len(waiting) - 5:,} more" if waiting[5:] else "")
            raise Conflict(f"Analysis {analysis_id} is not fully decided. Still waiting: {named}.")
        if all(item.status == "verified" for item in everything):
            raise Conflict(f"Nobody decided anything in analysis {analysis_id}, so there is nothing to inherit.")
        if await row(connection, "forms.accept", id=analysis_id, actor=actor.name):
            await events.append(connection, analysis_id, events.event("form", action="accept", actor=actor.name))
        return next(form for form in await listing(connection) if form.id == analysis_id)


async def withdraw(pool: Pool, analysis_id: str, actor: Actor) -> Withdrawn:
    async with transaction(pool) as connection:
        analysis = await _begin(connection, analysis_id, actor)
        if not await row(connection, "forms.withdraw", id=analysis_id):
            raise NotFound(f"Analysis {analysis_id} is not an accepted form.")
        await events.append(connection, analysis_id, events.event("form", action="withdraw", actor=actor.name))
    heirs = await rows(pool, "forms.heirs", id=analysis_id, since=analysis.created_at)
    return Withdrawn(id=analysis_id, inherited_by=[heir["id"] for heir in heirs])


async def listing(database: Pool | Connection) -> list[AcceptedForm]:
    """The last accepted first."""
    return [AcceptedForm(**entry) for entry in await rows(database, "forms.listing")]


async def offered(pool: Pool, analysis: analyses.Analysis) -> dict[str, int]:
    """The forms that an analysis may inherit from, in order, each with a number that changes when its decisions do."""
    found = await rows(pool, "forms.offered", submitted=analysis.created_at)
    return {entry["id"]: entry["revision"] for entry in found}


async def _begin(connection: Connection, analysis_id: str, actor: Actor) -> analyses.Analysis:
    if not actor.admin:
        raise Conflict("Only an admin may accept or withdraw a form.")
    await analyses.get(connection, analysis_id)
    await events.lock(connection, analysis_id)
    return await analyses.get(connection, analysis_id)  # it may have been purged while the lock was awaited
