"""Gathering all that is known of an analysis into its report, and comparing two reports."""

from collections.abc import Sequence
from functools import partial

from clausegraph import caveats
from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, lookup_in
from clausegraph.changes.diff import Diff, compare
from clausegraph.domain.contract import Clause, Contract
from clausegraph.domain.far import FarRow
from clausegraph.domain.plan import Plan, Setting
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.domain.report import Report
from clausegraph.store import analyses, items, mirror, model_calls, sources
from clausegraph.store.changes import amendments, comparison
from clausegraph.store.database import Pool, transaction
from tickets import ticket_store

_FAR_TITLE = 48


async def load_report(pool: Pool, analysis_id: str) -> Report:
    async with transaction(pool) as connection:
        await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")  # workers may be writing
        analysis = await analyses.get(connection, analysis_id)
        everything = await items.of_analysis(connection, analysis_id)
        read = await sources.of_analysis(connection, analysis_id)
        setting = await analyses.setting(connection, analysis)
        successor = await analyses.successor(connection, analysis_id)
        usage = await model_calls.usage(connection, analysis_id)
        tickets = await ticket_store.listing(connection, analysis_id=analysis_id)
    record = analysis.record
    clauses = tuple(item.subject for item in everything if isinstance(item.subject, Clause))
    asked = (item.result.question for item in everything if item.status == "needs_fact" and item.result)
    questions = {question.fact: question for question in asked if question}
    named = record.plan.scope if record.options.scope else ()
    empty = [place for place in named if await _holds_no_text(pool, analysis_id, place)]
    answers = record.caveats.earlier_answers
    return Report(
        analysis_id=analysis.id,
        name=record.contract.name,
        created_at=analysis.created_at,
        as_of=record.options.as_of or max((source.as_of for source in read if source.as_of), default=None),
        scope=tuple(place for place in record.plan.scope if place not in empty),
        packs=tuple(use for use in (*record.plan.packs, *record.plan.undecided) if use.name in setting.packs),
        sources=tuple(read),
        facts=tuple(setting.facts.values()),
        clauses=tuple(everything[: len(clauses)]),
        requirements=tuple(everything[len(clauses) :]),
        far_table=await _far_table(pool, analysis_id, record.contract.model_copy(update={"clauses": clauses}), setting),
        questions=tuple(each.model_copy(update={"earlier": answers.get(fact)}) for fact, each in questions.items()),
        tickets=tuple(tickets),
        unread_pages=record.contract.unread_pages,
        absent_exhibits=record.caveats.absent_exhibits,
        warnings=(
            *(f"{place} was named as scope, but holds no text on that date." for place in empty),
            *caveats.of_dates(read, record.options, analysis.created_at.date()),
            *record.caveats.warnings,
            *(f"The model did not read all of the contract. {gap}" for gap in (usage.gaps if usage else ())),
            *caveats.of_assumptions(everything, record.plan, answers),
        ),
        notices=(
            *record.plan.notices,
            *record.contract.notices,
            *await _unpacked(pool, analysis_id, clauses, record.plan),
            *caveats.of_model(usage, everything),
        ),
        model=usage,
        is_list=record.contract.is_list,
        previous=analysis.previous,
        superseded_by=successor,
    )


async def load_diff(pool: Pool, before: str, after: str) -> Diff:
    reports = await load_report(pool, before), await load_report(pool, after)
    return compare(*reports, await comparison(pool, before, after), await amendments(pool, before, after))


async def _holds_no_text(pool: Pool, analysis_id: str, place: str) -> bool:
    """Whether a place in scope is reserved or not there. A typo must not read as a clean bill."""
    cited = parse_citation(place)
    text = await sources.pinned(pool, analysis_id, cited.part_name)
    if isinstance(text, Copy):
        return lookup_in(text, cited).status in ("no_section", "reserved")
    return text is not None and text.reason == "not_found"


async def _unpacked(pool: Pool, analysis_id: str, clauses: Sequence[Clause], plan: Plan) -> list[str]:
    """A notice for each cited section that prescribes contract terms, if no pack has looked for them."""
    from clausegraph.rules.packs import load_packs
    from clausegraph.rules.packs.prescriptions import prescriptions, uncovered

    cited = (each.citation for clause in clauses for each in clause.citations if each.selected is not False)
    built_in = (norm.citation for pack in load_packs(None).values() for norm in pack.norms)
    places = uncovered(cited, {*built_in, *(each.citation for each in plan.requirements if each.citation)})
    texts = {part: await sources.pinned(pool, analysis_id, part) for part in {place.part_name for place in places}}
    return [
        f"{place} prescribes contract terms, and no pack in use covers it, so missing ones were not looked for. "
        f'To make a pack, run: clausegraph packs draft "{place}"'
        for place in places
        if isinstance(text := texts[place.part_name], Copy) and prescriptions(text, place)
    ]


async def _far_table(pool: Pool, analysis_id: str, contract: Contract, setting: Setting) -> tuple[FarRow, ...]:
    """Read from the copies that the threads read. A report never asks the eCFR."""
    if not any(cited.citation.title == _FAR_TITLE for clause in contract.clauses for cited in clause.citations):
        return ()
    from clausegraph.rules.references.far_table import far_table

    async def pinned(part: str) -> Copy | Absence:
        lacking = Absence(part=part, reason="unavailable", detail="its text has not been retrieved")
        return await sources.pinned(pool, analysis_id, part) or lacking

    library = Library(setting.as_of)
    table = partial(far_table, contract, setting)
    return await library.consult(table, pinned, lambda part: _earlier(pool, library.part(part)))


async def _earlier(pool: Pool, current: Copy | Absence) -> tuple[Copy, ...]:
    if isinstance(current, Absence):
        return ()
    spans = await mirror.spans(pool, current.part.name)
    older = (span for span in spans if span.last_day < current.as_of and span.digest != current.part.digest)
    return tuple([Copy(part=await mirror.load(pool, span.digest), as_of=span.last_day) for span in older])
