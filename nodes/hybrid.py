"""Re-ranking a clause's paragraphs with embeddings, for all the clauses of a job at once."""

from functools import partial

from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Hit
from clausegraph.errors import Unavailable
from clausegraph.hybrid import Embeddings, fuse
from nodes.context import Context
from nodes.sanitize import redactor
from nodes.state import State


async def rerank(state: State, context: Context, hits: tuple[Hit, ...]) -> tuple[tuple[Hit, ...], str]:
    """The hits, and how they were ranked. If the endpoint fails, BM25's order stands and the audit chain says why."""
    nearest = await context.once("nearest", partial(_nearest, context))
    if isinstance(nearest, str):
        context.log("search", state, key="fallback", method="bm25", why=nearest)
        return hits, f"by BM25 alone. {nearest}"
    return fuse(hits, nearest[state["position"]]), "by hybrid search"


async def _nearest(context: Context) -> dict[int, list[Hit]] | str:
    services = context.services

    async def client() -> Embeddings:
        return Embeddings(services.settings, services.pool)

    embeddings = await services.lasting("embeddings", client)
    clauses = {position: t.subject for position, t in context.threads.items() if isinstance(t.subject, Clause)}
    scope, library = context.setting.scope, context.shelf.library
    try:
        found = await embeddings.nearest(list(clauses.values()), scope, library, await redactor(context))
    except Unavailable as error:
        return str(error)
    return dict(zip(clauses, found, strict=True))
