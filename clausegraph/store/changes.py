"""What comparing two analyses needs from the database, and what `watch` leaves in it."""

from collections.abc import Callable, Mapping, Sequence

from psycopg.types.json import Jsonb

from clausegraph.changes.amendments import Amendments
from clausegraph.changes.comparison import Comparison, final_decision
from clausegraph.changes.draft import Draft
from clausegraph.domain.report import Item
from clausegraph.domain.review import Decision
from clausegraph.store import analyses, events, sources, wording
from clausegraph.store.database import Connection, Pool, rows


async def comparison(pool: Pool, before: str, after: str, kind: Callable[..., Comparison] = Comparison) -> Comparison:
    old, new = await analyses.get(pool, before), await analyses.get(pool, after)
    old_prime, new_prime = (each.record.prime and Draft(each.record.prime).whole for each in (old, new))
    return kind(await analyses.contract(pool, old), await analyses.contract(pool, new), old_prime == new_prime)


async def amendments(pool: Pool, before: str, after: str) -> Amendments:
    old, new = [{s.part: s.digest for s in await sources.of_analysis(pool, each)} for each in (before, after)]
    return Amendments(
        {
            part: (await sources.pinned(pool, before, part), await sources.pinned(pool, after, part))
            for part in old | new
            if old.get(part) != new.get(part)
        }
    )


def carried_fields(decision: Decision, keep: Callable[[bytes], str], result_hash: str) -> dict[str, object]:
    """The body of the event that records a decision made in an earlier analysis."""
    made = {"action": decision.action, "actor": decision.author, "carried_from": decision.carried_from}
    made |= {"form": decision.form} if decision.form else {}
    typed = {"reason": decision.reason, "replacement": decision.replacement, "comment": decision.comment}
    return {
        **made,
        **{name: keep(words.encode()) for name, words in typed.items() if words},
        "version": 0,
        "result": result_hash,
    }


async def keep(connection: Connection, analysis_id: str, salt: bytes, finished: Mapping[int, Item]) -> None:
    """Finish items of a new analysis, by position, with the results and decisions of earlier ones. No thread runs."""
    bodies: dict[str, str] = {}

    def save(value: object) -> str:
        key, body = wording.address(salt, value)
        bodies[key] = body.decode()
        return key

    kept, logged = [], []
    for position, item in finished.items():
        assert item.result is not None
        outcome = {"status": item.status, "result_hash": save(item.result), "verdict": item.result.verdict}
        kept.append({**outcome, "position": position, "risk": item.result.risk})
        if decision := final_decision(item):
            fields = carried_fields(decision, save, outcome["result_hash"])
            logged.append(events.event("decision", position, key=None, **fields))
        logged.append(events.event("outcome", position, key=None, kept_from=item.analysis_id, **outcome))
    await rows(connection, "changes.keep_wording", analysis_id=analysis_id, bodies=Jsonb(bodies))
    await rows(connection, "changes.keep_items", analysis_id=analysis_id, kept=Jsonb(kept))
    await events.append(connection, analysis_id, *logged)


async def mark_reported(pool: Pool, analysis_ids: Sequence[str]) -> None:
    await rows(pool, "changes.reported", analyses=list(analysis_ids))
