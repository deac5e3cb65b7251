"""Taking in a contract, and the facts that it turns out to need."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Options
from clausegraph.domain.regulation import EARLIEST
from clausegraph.domain.result import Fact
from clausegraph.errors import BadInput
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.packs import Pack
from clausegraph.rules.plan import make_plan
from clausegraph.store import analyses
from clausegraph.store.analyses import Submission
from nodes.services import Services


def prepare(
    contract: Contract,
    options: Options,
    author: str,
    packs: Mapping[str, Pack],
    *,
    prime: Contract | None = None,
    files: Sequence[SourceFile] = (),
) -> Submission:
    """Decide what to check. Bad input is refused here, before anything is stored."""
    _check_date(options)
    facts = _stated(options.facts, author, packs)
    return Submission(contract, options, make_plan(contract, options, prime, packs=packs), facts, prime, files)


async def submit(services: Services, submission: Submission, author: str, idempotency_key: str | None = None) -> str:
    """Store the analysis and queue its threads. Return its id."""
    if (previous := submission.options.previous) is not None:
        earlier = await analyses.contract(services.pool, await analyses.get(services.pool, previous))
        if {c.text for c in earlier.clauses}.isdisjoint(c.text for c in submission.contract.clauses):
            notice = f"No clause stands unchanged from analysis {previous}. Make sure that it is this contract's draft."
            plan = submission.plan.model_copy(update={"notices": (notice, *submission.plan.notices)})
            submission = replace(submission, plan=plan)
    return await analyses.create(services.pool, submission, author, idempotency_key)


async def answer(services: Services, analysis_id: str, answers: Mapping[str, str], author: str) -> None:
    analysis = await analyses.get(services.pool, analysis_id)
    await analyses.answer(services.pool, analysis, _stated(answers, author, services.packs))


def _check_date(options: Options) -> None:
    """Refuse a date for which waiting on a ticket could never bring the text."""
    if options.as_of is None:
        return
    if options.as_of > date.today():
        raise BadInput(f"{options.as_of} is in the future. Leave the date out to use the eCFR's latest.", "as_of")
    if options.as_of < EARLIEST and not options.offline:
        remedy = "Give a later date, or import that date's text and check offline"
        raise BadInput(f"The eCFR starts at {EARLIEST}, so it has no text for {options.as_of}. {remedy}.", "as_of")


def _stated(typed: Mapping[str, str], author: str, packs: Mapping[str, Pack]) -> list[Fact]:
    now = {"stated_at": datetime.now(UTC)}
    return [parse_fact(key, value, author, packs).model_copy(update=now) for key, value in typed.items()]
