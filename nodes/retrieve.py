"""Get the text that the subject needs, and find the paragraphs that may govern a clause."""

from functools import partial

from langgraph.types import interrupt

from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.regulation import Hit
from clausegraph.errors import Unavailable
from clausegraph.rules.governing import find_governing, needed_parts
from nodes.state import Pause, State, Update
from runtime.context import Context, redactor
from runtime.embeddings import Embeddings, fuse


async def retrieve(state: State, context: Context) -> Update:
    subject, setting, packs = context.subject(state), context.setting, context.services.packs
    index = await context.index()
    parts = subject.parts if isinstance(subject, Requirement) else needed_parts(subject, index, setting, packs)
    while tickets := await context.loader.require(parts):
        interrupt(Pause(status="blocked", tickets=tickets))
    if isinstance(subject, Requirement):
        return {"note": f"read {', '.join(parts) or 'no regulation'}"}
    hits = await context.loader.consult(partial(find_governing, subject, index, setting, packs=packs))
    how = ""
    if context.services.settings.embeddings_model:
        hits, how = await _rerank(state, context, hits)
    if not hits:
        return {"note": "found no paragraph"}
    return {"hits": context.keep(hits), "note": f"found {len(hits)} paragraphs {how}".strip()}


async def _rerank(state: State, context: Context, hits: tuple[Hit, ...]) -> tuple[tuple[Hit, ...], str]:
    """The hits, and how they were ranked. If the endpoint fails, BM25's order stands and the audit chain says why."""
    nearest = await context.once("nearest", partial(_nearest, context))
    if isinstance(nearest, str):
        context.log("search", state, key="fallback", method="bm25", why=nearest)
        return hits, f"by BM25 alone. {nearest}"
    return fuse(hits, nearest[state["position"]]), "by hybrid search"


async def _nearest(context: Context) -> dict[int, list[Hit]] | str:
    """For all the clauses of the job at once; or why the endpoint gave nothing."""
    services = context.services

    async def client() -> Embeddings:
        return Embeddings(services.settings, services.pool)

    embeddings = await services.lasting("embeddings", client)
    clauses = {position: t.subject for position, t in context.threads.items() if isinstance(t.subject, Clause)}
    scope, library = context.setting.scope, context.loader.library
    try:
        found = await embeddings.nearest(list(clauses.values()), scope, library, await redactor(context))
    except Unavailable as error:
        return str(error)
    return dict(zip(clauses, found, strict=True))
