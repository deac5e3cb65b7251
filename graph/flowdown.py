"""Listing what a prime contract flows down. No thread runs, and nothing of the prime is stored."""

import asyncio
from collections.abc import Sequence

from clausegraph.cfr.library import Library, NotLoaded
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.far import ClauseList, FlowDowns
from clausegraph.domain.plan import Options
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.errors import Unavailable
from clausegraph.rules.far.matrix import clause_list, flow_downs
from clausegraph.rules.far.pack import PACK
from graph.intake import check_date, stated
from runtime.services import Services

_FAR, _DFARS = "48 CFR 52", "48 CFR 252"


def read_prime(files: Sequence[SourceFile]) -> ClauseList:
    return clause_list(read_contract(files))


async def list_flow_downs(services: Services, prime: ClauseList, options: Options, author: str) -> FlowDowns:
    check_date(options)
    facts = {fact.key: fact for fact in stated(options.facts, author, {PACK: services.packs[PACK]})}
    library, notices = Library(options.as_of), list(prime.notices)

    async def fetch(part: str) -> None:
        text = await services.regulations.part(part, options.as_of, options.offline)
        # Without another part a few clauses stay conditional. Without these there is no list worth having.
        if isinstance(text, Absence) and part in (_FAR, _DFARS):
            raise Unavailable(f"{part} could not be read, so no list was made. {text.detail}")
        if isinstance(text, Absence) and text.reason != "not_found":
            notices.append(f"{part} could not be read, so what depends on it is conditional. {text.detail}")
        library.add(text)

    await fetch(_FAR)
    day = options.as_of or next(text.as_of for text in [library.part(_FAR)] if isinstance(text, Copy))
    while True:
        try:
            found = await asyncio.to_thread(flow_downs, prime, facts, day, library)
        except NotLoaded as wanted:
            await fetch(wanted.part)
        else:
            return found.model_copy(update={"notices": tuple(notices)})
