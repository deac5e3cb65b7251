"""Runs labelled clauses through the real graph, and through each retrieval strategy."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from clausegraph.contracts.read import clause_list
from clausegraph.domain.base import by_key
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Options
from clausegraph.domain.regulation import Hit
from clausegraph.domain.review import Actor
from clausegraph.errors import Unavailable
from clausegraph.evaluation import (
    DEFAULT_STRATEGY,
    Case,
    Outcome,
    needs_search,
    scope_of,
    scorecard,
    sections,
    strategies,
)
from clausegraph.guards.redaction import Redactor
from clausegraph.rules.index import Index
from clausegraph.store import analyses, items
from clausegraph.store.purge import purge
from graph.intake import prepare, submit
from runtime.embeddings import Embeddings, fuse
from runtime.loader import RegulationLoader
from runtime.services import Services

Found = dict[str, list[Sequence[Hit]]]  # for each strategy, the hits of each clause


async def evaluate(
    services: Services,
    cases: Sequence[Case],
    name: str,
    options: Options,
    actor: Actor,
    finish: Callable[[list[str]], Awaitable[None]],
    keep: bool = False,
) -> dict[str, Any]:
    """The scorecard. Each date has an analysis, erased afterwards so that test cases never reach the review queue."""
    by_date = by_key((case.as_of or options.as_of, case) for case in cases)
    submissions = [
        prepare(
            clause_list([{"text": case.text, "heading": case.heading or ""} for case in group], name),
            options.model_copy(update={"as_of": as_of, "scope": options.scope or scope_of(group)}),
            actor.name,
            services.packs,
        )
        for as_of, group in by_date.items()
    ]
    ids, outcomes, notices = list[str](), list[Outcome](), list[str]()
    try:
        for submission in submissions:
            ids.append(await submit(services, submission, actor.name))
        await finish(ids)
        for analysis_id, group in zip(ids, by_date.values(), strict=True):
            outcomes += await _outcomes(services, analysis_id, group, notices)
    finally:
        for analysis_id in () if keep else ids:
            await purge(services.pool, analysis_id, actor)
    return scorecard(outcomes) | {"analyses": ids if keep else [], "notices": list(dict.fromkeys(notices))}


async def _outcomes(services: Services, analysis_id: str, cases: Sequence[Case], notices: list[str]) -> list[Outcome]:
    analysis = await analyses.get(services.pool, analysis_id)
    setting = await analyses.setting(services.pool, analysis)
    if not setting.scope:
        notices.append("Some cases were checked against nothing. Give them `governing`, or name a --scope or --pack.")
    checked = await items.of_analysis(services.pool, analysis_id)
    searched = {
        item.id: item.subject
        for case, item in zip(cases, checked, strict=True)
        if isinstance(item.subject, Clause) and item.status != "blocked" and needs_search(case, item.subject)
    }
    loader, clauses = RegulationLoader(services, analysis), list(searched.values())
    index = Index(await analyses.contract(services.pool, analysis))
    found: Found = {
        name: [await loader.consult(partial(strategy, clause, setting)) for clause in clauses]
        for name, strategy in strategies(index, services.packs).items()
    }
    if services.settings.embeddings_model and clauses:
        embeddings = Embeddings(services.settings, services.pool)
        try:
            nearest = await embeddings.nearest(clauses, setting.scope, loader.library, Redactor())
            found |= {"embeddings": [*nearest], "hybrid": list(map(fuse, found[DEFAULT_STRATEGY], nearest))}
        except Unavailable as error:
            notices.append(f"Hybrid search was not scored. {error}")
    rankings = {
        item_id: {
            name: sections(loader.library.section(hit).citation for hit in hits[n]) for name, hits in found.items()
        }
        for n, item_id in enumerate(searched)
    }
    return [Outcome(case, item, rankings.get(item.id, {})) for case, item in zip(cases, checked, strict=True)]
