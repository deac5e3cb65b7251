"""Reading clauses and requirements with their results and decisions."""

import json
from collections.abc import Sequence

from psycopg.rows import DictRow

from clausegraph.domain.base import by_key
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item
from clausegraph.domain.result import Result
from clausegraph.domain.review import Decision
from clausegraph.errors import NotFound
from clausegraph.store import analyses
from clausegraph.store.database import Connection, Pool, row, rows


async def of_analysis(
    database: Pool | Connection, analysis_id: str, first: int = 0, last: int = 2**31 - 1
) -> list[Item]:
    """The items from position `first` to `last`: clauses in the contract's order, then requirements."""
    span = {"analysis_id": analysis_id, "first": first, "last": last}
    found = await rows(database, "items.span", **span)
    decided = await rows(database, "items.decisions", **span)
    decisions = by_key((entry["position"], _decision(entry)) for entry in decided)
    results: dict[str, Result] = {}
    return [read_item(entry, decisions.get(entry["position"], ()), results) for entry in found]


async def get(database: Pool | Connection, analysis_id: str, item_id: str) -> Item:
    storable = "\0" not in analysis_id + item_id
    found = await row(database, "items.position", analysis_id=analysis_id, id=item_id) if storable else None
    if not found:
        await analyses.get(database, analysis_id)
        raise NotFound(
            f"Analysis {analysis_id} has no clause or requirement {item_id!r}. "
            f"`clausegraph report {analysis_id}` shows their ids."
        )
    (item,) = await of_analysis(database, analysis_id, found["position"], found["position"])
    return item


def read_subject(kind: str, body: bytes) -> Clause | Requirement:
    return Clause.model_validate_json(body) if kind == "clause" else Requirement.model_validate_json(body)


def read_item(entry: DictRow, decisions: Sequence[Decision], results: dict[str, Result]) -> Item:
    """`results` holds those already read, by hash: boilerplate shares one, and so do clauses cleared alike."""
    if entry["result"] and entry["result_hash"] not in results:
        results[entry["result_hash"]] = Result.model_validate_json(entry["result"])
    return Item(
        **{name: entry[name] for name in Item.model_fields.keys() - {"subject", "result", "decisions"}},
        subject=read_subject(entry["kind"], entry["subject"]),
        result=results.get(entry["result_hash"]),
        decisions=tuple(decisions),
    )


def _decision(entry: DictRow) -> Decision:
    body = json.loads(entry["body"])
    return Decision(
        action=body["action"],
        author=body["actor"],
        reason=entry["reason"].decode(),
        form=body.get("form"),
        at=body["at"],
        version=body["version"],
        result_hash=body["result"],
        carried_from=body.get("carried_from"),
        replacement=(entry["replacement"] or b"").decode(),
        comment=(entry["comment"] or b"").decode(),
    )
