"""A fictional regulation, clauses that its rules leave open, and a short way to run them with a model."""

from contextlib import asynccontextmanager
from datetime import date

from clausegraph.contracts.read import clause_list
from clausegraph.domain.contract import Clause, Contract
from clausegraph.domain.plan import Options
from clausegraph.domain.review import Actor
from clausegraph.settings import Settings
from clausegraph.store import items, mirror
from graph.drain import drain
from graph.intake import prepare, submit
from graph.services import open_services
from tests.support import deciding
from tests.support.library import copies_of, part_xml

PART = "35 CFR 20"
AS_OF = date(2026, 1, 1)
ADMIN = Actor(name="admin", admin=True)

DEADLINE = "An operator shall report a fuel spill to the harbor office within 10 calendar days after discovery."
SECTIONS = {
    "20.1 Spill reports.": [f"(a) {DEADLINE}", "(b) The report must name the vessel and the amount of fuel lost."],
    "20.2 Passenger lists.": ["An operator shall keep each passenger list for at least 3 years after the crossing."],
    "20.3 Infirmary.": ["An operator shall encrypt protected health information."],
    "20.4 Bookings.": ["An operator shall use MFA."],
    "20.5 Flags.": ["A pennant flown astern must be blue, with a white anchor."],
}
DOCKS = {"21.1 Spills at a dock.": ["An operator shall report a fuel spill at a dock within 20 calendar days."]}

# The rules cannot tell how long after discovery a vessel docks.
OPEN = "Operator shall report a fuel spill to the harbor office within eight (8) calendar days after the vessel docks."
SETTLED = "Operator shall report a fuel spill to the harbor office within ninety (90) calendar days after discovery."

PACK = """
name: ferries
title: Ferry charters
parts: [35 CFR 20]
parties: {operator: Operator, owner: Owner}
field: {instrument: ferry charter}
facts:
  abroad: {question: "Does the ferry sail abroad?"}
required:
  - id: lists
    title: Passenger lists are kept
    citation: 35 CFR 20.2
    anchor: keep each passenger list
    ask: Must the operator keep each passenger list?
    who: operator
    must: keep
    what: each passenger list
    about: passenger
"""
KEPT = "Operator shall keep each passenger list."


def charter(*texts, **last):
    """A whole contract. `last` are further fields of its last clause."""
    clauses = [Clause(id=str(n), number=str(n), text=text) for n, text in enumerate(texts, 1)]
    return Contract(name="charter", title="Ferry Charter", clauses=(*clauses[:-1], clauses[-1].model_copy(update=last)))


async def stock(pool, sections=SECTIONS, as_of=AS_OF, part="20"):
    for copy in copies_of(part_xml(part, sections), as_of):
        await mirror.save(pool, copy, "import")


@asynccontextmanager
async def running(server=None, **settings):
    """Services on the test's database, with this server's model if one is given."""
    model = {"model": "scripted", "model_url": server.url} if server else {}
    async with open_services(Settings(**model | settings)) as services:
        await stock(services.pool)
        yield services


async def check(services, *clauses, **options):
    """The items of a new analysis, once all have finished or paused."""
    rows = [{"text": clause} if isinstance(clause, str) else clause for clause in clauses]
    contract = clause_list([{"id": f"c{n}", **row} for n, row in enumerate(rows)], "clauses")
    return await check_contract(services, contract, **options)


async def check_contract(services, contract, **options):
    chosen = Options(**{"scope": (PART,), "as_of": AS_OF, "offline": True, **options})
    analysis = await submit(services, prepare(contract, chosen, "analyst", services.packs), "analyst")
    return await finished(services, analysis)


async def finished(services, analysis):
    await drain(services, [analysis])
    return await items.of_analysis(services.pool, analysis)


async def decide(services, item, action, reason="Read against the regulation."):
    await deciding.act(services.pool, item.analysis_id, item.id, action, ADMIN, reason)
    return (await finished(services, item.analysis_id))[item.position]


def codes(item):
    return {finding.code for finding in item.result.findings}
