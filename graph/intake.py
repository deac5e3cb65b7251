"""Taking in a contract, and the facts that it turns out to need."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from clausegraph import caveats
from clausegraph.analysis.plan import make_plan
from clausegraph.changes.inheritance import LastDraft
from clausegraph.contracts.likeness import is_another_contract
from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Inherited, Options
from clausegraph.domain.regulation import EARLIEST
from clausegraph.domain.result import Fact
from clausegraph.errors import BadInput
from clausegraph.playbooks.norms import sides_taken
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.packs import Pack
from clausegraph.store import analyses
from clausegraph.store.analyses import Submission
from clausegraph.store.database import Pool
from runtime.services import Services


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
    if options.playbooks and contract.is_list:
        raise BadInput("A playbook needs a whole contract, and this is a list of clauses. Leave it out.", "playbook")
    check_date(options)
    facts = stated(options.facts, author, packs)
    plan = make_plan(contract, options, prime, packs=packs)
    noticed = caveats.at_intake(contract, prime, plan, packs)
    noticed = noticed.model_copy(update={"warnings": (*noticed.warnings, *sides_taken(options.playbooks, contract))})
    return Submission(contract, options, plan, facts, prime, files, noticed)


async def last_draft(pool: Pool, analysis_id: str, drop: Collection[Inherited] = ()) -> LastDraft:
    analysis = await analyses.get(pool, analysis_id)
    record = analysis.record
    answered = {key: fact.value for key, fact in (await analyses.facts(pool, analysis)).items() if fact.stated_at}
    return LastDraft(
        id=analysis.id,
        contract=await analyses.contract(pool, analysis),
        options=record.options,
        plan=record.plan,
        prime=record.prime,
        exhibits=(await analyses.source_files(pool, analysis))[1:],
        answers=record.caveats.earlier_answers | answered,
        drop=drop,
    )


def follow(given: Submission, last: LastDraft, author: str, packs: Mapping[str, Pack]) -> Submission:
    """The submission as the next draft: with what it inherits, and saying so."""
    from clausegraph.contracts.read import read_contract  # slow to import, and answering a question needs none of it

    exhibits = last.exhibits_for(given.contract)
    files = [*given.files, *exhibits]
    contract = read_contract(files) if exhibits else given.contract
    options, prime = last.options_for(given.options), given.prime or (None if "prime" in last.drop else last.prime)
    draft = prepare(contract, options, author, packs, prime=prime, files=files)
    taken = {
        "prime contract": [prime.name] if prime and not given.prime else [],
        "exhibits": [file.name for file in exhibits],
        "scope": [] if given.options.scope else options.scope,
        "packs": [] if given.options.packs else options.packs,
        "playbooks": [] if given.options.playbooks else [playbook.name for playbook in options.playbooks],
    }
    warnings = []
    if another := is_another_contract(last.contract, given.contract):
        warnings.append(
            f"This looks like another contract than analysis {last.id}: its wording or a party differs. "
            "It does not take that one's place, and nothing counts as fixed."
        )
    if listed := "; ".join(f"{what} {', '.join(names)}" for what, names in taken.items() if names):
        warnings.append(f"Taken over from analysis {last.id}: {listed}.")
    if lapsed := last.lapsed_packs(draft.plan):
        warnings.append(f"The pack {', '.join(lapsed)} applied to the last draft, and was not applied to this one.")
    noticed = {
        "warnings": (*warnings, *draft.caveats.warnings),
        "another_contract": another,
        "earlier_answers": last.answers,
    }
    return replace(draft, caveats=draft.caveats.model_copy(update=noticed))


async def submit(services: Services, submission: Submission, author: str, idempotency_key: str | None = None) -> str:
    """Store the analysis and queue its threads. Return its id."""
    return await analyses.create(services.pool, submission, author, idempotency_key)


async def answer(services: Services, analysis_id: str, answers: Mapping[str, str], author: str) -> None:
    analysis = await analyses.get(services.pool, analysis_id)
    await analyses.answer(services.pool, analysis, stated(answers, author, services.packs))


def check_date(options: Options) -> None:
    """Refuse a date for which waiting on a ticket could never bring the text."""
    if options.as_of is None:
        return
    if options.as_of > date.today():
        raise BadInput(f"{options.as_of} is in the future. Leave the date out to use the eCFR's latest.", "as_of")
    if options.as_of < EARLIEST and not options.offline:
        remedy = "Give a later date, or import that date's text and check offline"
        raise BadInput(f"The eCFR starts at {EARLIEST}, so it has no text for {options.as_of}. {remedy}.", "as_of")


def stated(typed: Mapping[str, str], author: str, packs: Mapping[str, Pack]) -> list[Fact]:
    now = {"stated_at": datetime.now(UTC)}
    return [parse_fact(key, value, author, packs).model_copy(update=now) for key, value in typed.items()]


def read_pairs(facts: Sequence[str]) -> dict[str, str]:
    """Facts as they are typed: KEY=VALUE."""
    pairs: dict[str, str] = {}
    for fact in facts:
        key, equals, value = fact.partition("=")
        if not equals:
            raise BadInput(f"{fact!r} is not a fact. Write it as KEY=VALUE, such as value=500000.", "fact")
        if pairs.setdefault(key.strip().lower(), value) != value:
            raise BadInput(f"The fact {key} is given twice, with different values. Give it once.", "fact")
    return pairs
