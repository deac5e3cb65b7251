"""Clauses under the demo's fictional regulation, and short ways to run them."""

import json
import random
from datetime import date

from clausegraph.contracts.read import clause_list
from clausegraph.domain.plan import Options
from clausegraph.domain.review import Actor
from clausegraph.store import mirror
from cli.commands.demo import SAMPLES
from graph.drain import drain
from graph.intake import prepare, submit

REGULATION = SAMPLES / "regulation.xml"
PART = "35 CFR 10"
AS_OF = date(2026, 1, 1)
OFFLINE = ("--scope", PART, "--as-of", str(AS_OF), "--offline")
ADMIN = Actor(name="admin", admin=True)


def lamp(period):
    duty = "Contractor shall report a lamp failure to the harbor authority"
    return f"{duty} within {period} calendar days after discovery of the failure."


FINE, LATE, GARBLED = lamp("five (5)"), lamp("ninety (90)"), lamp("five (9)")
BOILERPLATE = "This Agreement may be signed in counterparts."


def mixed(count, seed=0):
    """Distinct clauses, of which about one in twenty pauses."""
    draw = random.Random(seed)
    kinds = draw.choices([FINE, LATE, BOILERPLATE, GARBLED], [8, 4, 7, 1], k=count)
    return [{"id": f"c{n}", "heading": f"Station {n}", "text": text} for n, text in enumerate(kinds)]


def write_list(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


async def stock_mirror(pool):
    await mirror.import_paths(pool, [REGULATION], AS_OF)


async def submitted(services, *texts, key=None, **options):
    contract = clause_list([{"id": f"c{n}", "text": text} for n, text in enumerate(texts)], "clauses")
    chosen = Options(**{"scope": (PART,), "as_of": AS_OF, "offline": True, **options})
    return await submit(services, prepare(contract, chosen, "analyst", services.packs), "analyst", key)


async def checked(services, *texts, **options):
    analysis = await submitted(services, *texts, **options)
    await drain(services, [analysis])
    return analysis


async def query(pool, statement, *values):
    async with pool.connection() as connection:
        cursor = await connection.execute(statement, values or None)
        return [tuple(row.values()) for row in await cursor.fetchall()] if cursor.description else None
