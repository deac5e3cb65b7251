"""Verifying and exporting the audit log. Both read one snapshot, so workers need not stop."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from psycopg.rows import DictRow

from clausegraph.domain.base import canonical
from clausegraph.domain.review import TRANSITIONS
from clausegraph.errors import NotFound
from clausegraph.store import wording
from clausegraph.store.chain import FORMAT, Audit, Broken, Entry, Verifier
from clausegraph.store.database import Connection, Pool, row, rows, transaction

_PAGE = 2_000
# The keys under which an event gives the address of stored wording.
_ADDRESSES = ("record", "value", "reason", "replacement", "comment", "result", "result_hash", "call", "consultation")


async def verify(pool: Pool, kept_head: str | None = None) -> Audit:
    """Check every chain, and that the wording and the finished items are still what the chains say."""
    verifier = Verifier(kept_head)
    async with transaction(pool) as connection:
        await rows(connection, "audit.snapshot")
        try:
            for chain in await rows(connection, "audit.chains", chain=None):
                await _verify_chain(connection, chain, verifier)
            return verifier.finish()
        except Broken as broken:
            return Audit(intact=False, problem=str(broken))


async def export(pool: Pool, write: Callable[[bytes], object], analysis_id: str | None = None) -> str:
    """Write the log, or one analysis's chain, as JSON lines. Return the head to keep elsewhere."""
    for unsealed in await rows(pool, "audit.unsealed"):
        await rows(pool, "audit.seal", chain=unsealed["id"])
    async with transaction(pool) as connection:
        await rows(connection, "audit.snapshot")
        storable = analysis_id is None or analysis_id.isalnum()
        chains = await rows(connection, "audit.chains", chain=analysis_id) if storable else []
        if not chains:
            raise NotFound(f"There is no analysis {analysis_id!r}. `clausegraph analyses` lists them.")
        write(_line({"format": FORMAT, "head": chains[0]["head"]}))
        for chain in chains:
            async for page in _pages(connection, chain["id"]):
                write(b"".join(_line({name: found[name] for name in Entry._fields}) for found in page))
        return str(chains[0]["head"])


async def _verify_chain(connection: Connection, chain: DictRow, verifier: Verifier) -> None:
    bodies = []
    async with aclosing(_pages(connection, chain["id"])) as pages:
        async for page in pages:
            for found in page:
                body = verifier.add(Entry(*(found[name] for name in Entry._fields)))
                if (body["kind"], body.get("position")) != (found["kind"], found["position"]):
                    raise Broken(f"Entry {found['seq']} of chain {chain['id']} is filed under another kind or item.")
                bodies.append(body)
    seq, head = verifier.tips.get(chain["id"], (0, ""))
    if seq < chain["seq"]:
        raise Broken(f"Entry {seq + 1} of chain {chain['id']} is missing: the chain had {chain['seq']}.")
    if (seq, head) != (chain["seq"], chain["head"]):
        raise Broken(f"Entry {seq} of chain {chain['id']} is not the chain's recorded head.")
    if analysis := await row(connection, "audit.salt", analysis_id=chain["id"]):
        await _verify_wording(connection, chain["id"], analysis["salt"], bodies)
        await _verify_items(connection, chain["id"], bodies)
    elif bodies and bodies[0]["kind"] == "request" and not any(body["kind"] == "purge" for body in bodies):
        raise Broken(f"Analysis {chain['id']} is gone, and its chain records no purge.")


async def _verify_wording(connection: Connection, analysis_id: str, salt: bytes, bodies: list[dict[str, Any]]) -> None:
    held, after = set(), ""
    while page := await rows(connection, "audit.wording", analysis_id=analysis_id, after=after, limit=_PAGE):
        for found in page:
            if wording.address(salt, found["body"])[0] != found["hash"]:
                raise Broken(f"The wording {found['hash']} of analysis {analysis_id} does not match its hash.")
            held.add(after := found["hash"])
    for seq, body in enumerate(bodies, 1):
        if any(body.get(key) and body[key] not in held for key in _ADDRESSES):
            raise Broken(f"Entry {seq} of chain {analysis_id} points to wording that is gone.")


async def _verify_items(connection: Connection, analysis_id: str, bodies: list[dict[str, Any]]) -> None:
    logged = {}
    for body in bodies:
        if body["kind"] == "decision":
            logged[body["position"]] = TRANSITIONS[body["action"]][1], body["result"]
        elif body["kind"] == "outcome":
            logged[body["position"]] = body["status"], body.get("result_hash")
    for item in await rows(connection, "audit.finished", analysis_id=analysis_id):
        if logged.get(item["position"]) != (item["status"], item["result_hash"]):
            raise Broken(f"{item['id']} of analysis {analysis_id} is {item['status']}, but not by its audit entries.")


async def _pages(connection: Connection, chain: str) -> AsyncGenerator[list[DictRow], None]:
    after = -(2**31)
    while page := await rows(connection, "audit.entries", chain=chain, after=after, limit=_PAGE):
        yield page
        after = page[-1]["seq"]


def _line(fields: dict[str, object]) -> bytes:
    return f"{canonical(fields)}\n".encode()
