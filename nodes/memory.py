"""Recall earlier outcomes on like clauses, as labelled advice.

The node notes which of the retrieved sections have a history. That history is read only if the
rules then leave the item open, since nobody would see it otherwise.
"""

from functools import partial

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import lookup_in
from clausegraph.domain.citation import section_of
from clausegraph.domain.claim import Precedent
from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Copy, Hit
from clausegraph.domain.result import Result
from clausegraph.guards.precedents import MOST, Outcome, consolidate, sift
from clausegraph.store import memory as store
from clausegraph.store import mirror
from nodes.state import State, Update
from runtime.context import Context
from runtime.services import Once


async def memory(state: State, context: Context) -> Update:
    known = await context.once("topics", partial(store.topics, context.services.pool, context.analysis.id))
    topics = [topic for topic in await _topics(state, context) if topic in known] if known else []
    if not topics:
        return {"note": "nothing to recall"}
    return {"topics": "\n".join(topics), "note": f"found a history for {len(topics)} of its topics"}


async def history(state: State, context: Context, result: Result) -> tuple[Precedent, ...]:
    """The precedents for an open item. Why each outcome was kept or passed over goes in the audit chain."""
    if "topics" not in state:
        return ()
    text = " ".join(clause.text for clause in await clauses_of(state, context, result))
    sifted = sift(text, [outcome for topic in state["topics"].split("\n") for outcome in await _read(context, topic)])
    like = sorted(sifted.pop("like", []), key=lambda outcome: outcome.on, reverse=True)
    groups = consolidate(text, like, {outcome for outcome in like if await _is_stale(outcome, context)})
    for rank, (precedent, outcomes) in enumerate(groups):
        why = "outranked" if rank >= MOST else "kept, stale" if precedent.stale else "kept"
        sifted.setdefault(why, []).extend(outcomes)
    reasons = {why: [f"{outcome.analysis_id}:{outcome.position}" for outcome in group] for why, group in sifted.items()}
    context.log("memory", state, key="recalled", outcomes=reasons)
    return tuple(precedent for precedent, _ in groups[:MOST])


async def clauses_of(state: State, context: Context, result: Result) -> list[Clause]:
    """The contract's words that a result is about: the clause itself, or those nearest to a required term."""
    subject = context.subject(state)
    if isinstance(subject, Clause):
        return [subject]
    return [clause for clause in (await context.contract()).clauses if clause.id in result.clause_ids]


async def _topics(state: State, context: Context) -> list[str]:
    subject = context.subject(state)
    if not isinstance(subject, Clause):
        return [subject.id]
    hits = await context.recall(state["hits"], tuple[Hit, ...]) if "hits" in state else ()
    sections = await context.loader.consult(lambda library: [library.section(hit).citation for hit in hits])
    return list(dict.fromkeys([*map(section_of, sections), store.NO_TOPIC]))


async def _read(context: Context, topic: str) -> list[Outcome]:
    """Each topic is read once for all the jobs of an analysis."""

    async def cache() -> Once:
        return Once()

    once = await context.services.recent((context.analysis.id, "memory"), cache)
    return await once(topic, partial(store.outcomes, context.services.pool, context.analysis.id, topic))


async def _is_stale(outcome: Outcome, context: Context) -> bool:
    """Whether the section that it rested on reads differently in this analysis."""
    if not (outcome.citation and outcome.digest):
        return False
    citation = parse_citation(outcome.citation)
    now = await context.loader.consult(lambda library: library.lookup(citation))
    if not now.copy or now.copy.part.digest == outcome.digest:
        return not now.copy
    then = Copy(part=await mirror.load(context.services.pool, outcome.digest), as_of=outcome.on)
    return lookup_in(then, citation).section != now.section
