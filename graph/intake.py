"""Taking in a contract, and the facts that it turns out to need."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Options
from clausegraph.domain.result import Fact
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
    facts = _stated(options.facts, author, packs)
    return Submission(contract, options, make_plan(contract, options, prime, packs=packs), facts, prime, files)


async def submit(services: Services, submission: Submission, author: str, idempotency_key: str | None = None) -> str:
    """Store the analysis and queue its threads. Return its id."""
    if submission.options.previous is not None:
        await analyses.get(services.pool, submission.options.previous)
    return await analyses.create(services.pool, submission, author, idempotency_key)


async def answer(services: Services, analysis_id: str, answers: Mapping[str, str], author: str) -> None:
    analysis = await analyses.get(services.pool, analysis_id)
    await analyses.answer(services.pool, analysis, _stated(answers, author, services.packs))


def _stated(typed: Mapping[str, str], author: str, packs: Mapping[str, Pack]) -> list[Fact]:
    now = {"stated_at": datetime.now(UTC)}
    return [parse_fact(key, value, author, packs).model_copy(update=now) for key, value in typed.items()]
