"""The embeddings endpoint, and fusing its ranking of paragraphs with BM25's."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence

import httpx
import numpy as np
from numpy.typing import NDArray

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.cfr.search import within
from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Copy, Hit, Part
from clausegraph.errors import Unavailable
from clausegraph.guards.redaction import Redactor
from clausegraph.settings import Settings
from clausegraph.store.database import Pool, row, rows

Vectors = NDArray[np.float32]
Places = list[tuple[int, int]]  # each vector's section and paragraph


NEAREST = 10
_BATCH = 32  # texts in one request, which is the most that some servers take
_LONGEST = 1_500  # characters of a text: about the 512 tokens that small models read
_DAMPING = 60  # of reciprocal rank fusion, at its usual value


class Embeddings:
    """Every method raises `Unavailable` if the endpoint fails. A part is embedded once for good."""

    def __init__(self, settings: Settings, pool: Pool) -> None:
        self._settings, self._pool = settings, pool
        self._url = f"{(settings.embeddings_url or settings.model_url or '').rstrip('/')}/embeddings"
        self._parts: dict[tuple[str, int], tuple[Places, Vectors]] = {}
        self._embedding = asyncio.Lock()

    async def nearest(
        self, clauses: Sequence[Clause], scope: Iterable[str], library: Library, masks: Redactor
    ) -> list[list[Hit]]:
        """For each clause, the paragraphs in scope that lie nearest to its masked text. The scope must be loaded."""
        citations = [parse_citation(citation) for citation in scope]
        texts = [library.part(name) for name in sorted({citation.part_name for citation in citations})]
        parts = [text.part for text in texts if isinstance(text, Copy)]
        if not (clauses and parts):
            return [[] for _ in clauses]
        queries = await self._embed([masks.mask(f"{c.heading or ''}\n{c.lead_in}\n{c.text}") for c in clauses])
        places, scores = [], []
        for part in parts:
            embedded, vectors = await self._part(part, queries.shape[1])
            own = [citation for citation in citations if citation.part_name == part.name]
            inside = [any(within(section, citation) for citation in own) for section in part.sections]
            chosen = [index for index, (section, _) in enumerate(embedded) if inside[section]]
            places += [(part.name, *embedded[index]) for index in chosen]
            scores.append((queries @ vectors.T)[:, chosen])
        best = np.argsort(-np.hstack(scores), kind="stable")[:, :NEAREST].tolist()
        return [
            [Hit(part=p, section=s, paragraph=n, via="search") for p, s, n in map(places.__getitem__, r)] for r in best
        ]

    async def _part(self, part: Part, size: int) -> tuple[Places, Vectors]:
        async with self._embedding:
            if (key := (part.digest, size)) not in self._parts:
                passages = {
                    (number, index): f"{section.heading} {paragraph.text}"
                    for number, section in enumerate(part.sections)
                    for index, paragraph in enumerate(section.paragraphs)
                    if paragraph.kind in ("text", "table")
                }
                self._parts[key] = list(passages), await self._stored(part.digest, list(passages.values()), size)
            return self._parts[key]

    async def _stored(self, digest: str, texts: Sequence[str], size: int) -> Vectors:
        # The size is in the key because a server can put another model behind the same name.
        key = {"model": f"{self._settings.embeddings_model}/{size}", "digest": digest}
        if found := await row(self._pool, "embeddings.load", **key):
            return np.frombuffer(found["vectors"], "<f4").reshape(-1, size)
        vectors = await self._embed(texts) if texts else np.empty((0, size), np.float32)
        if vectors.shape[1] != size:
            raise Unavailable("The embeddings endpoint gave vectors of different sizes.")
        await rows(self._pool, "embeddings.save", **key, vectors=vectors.astype("<f4").tobytes())
        return vectors

    async def _embed(self, texts: Sequence[str]) -> Vectors:
        """No message here repeats the server's, which may echo the contract or the key."""
        key = self._settings.model_key
        headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        found: list[list[float]] = []
        try:
            async with httpx.AsyncClient(headers=headers, timeout=self._settings.model_timeout) as client:
                for start in range(0, len(texts), _BATCH):
                    batch = [text.strip()[:_LONGEST] or "-" for text in texts[start : start + _BATCH]]
                    answer = await client.post(
                        self._url, json={"model": self._settings.embeddings_model, "input": batch}
                    )
                    data = answer.raise_for_status().json()["data"]
                    by_index = {entry.get("index", 0): entry["embedding"] for entry in data}  # Gemini omits a 0
                    found += [by_index[index] for index in range(len(batch))]
            vectors = np.asarray_chkfinite(found, np.float32).reshape(len(texts), -1)
        except httpx.HTTPStatusError as error:
            raise Unavailable(f"The embeddings endpoint answered {error.response.status_code}.") from None
        except httpx.HTTPError as error:
            raise Unavailable(f"The embeddings endpoint cannot be reached ({type(error).__name__}).") from None
        except (ValueError, TypeError, LookupError, AttributeError):
            raise Unavailable("The embeddings endpoint's answer is not in OpenAI's format.") from None
        unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return unit


def fuse(hits: Sequence[Hit], nearest: Sequence[Hit]) -> tuple[Hit, ...]:
    """Re-rank what search found, by reciprocal rank. Cited and pack paragraphs stay first, and nothing is dropped."""
    scores: Counter[tuple[str, int, int | None]] = Counter()
    for ranking in ([hit for hit in hits if hit.via == "search"], nearest):
        for rank, hit in enumerate(ranking, 1):
            scores[_place(hit)] += 1_000_000 // (_DAMPING + rank)
    merged = {_place(hit): hit for hit in hits}
    for hit in nearest:
        if _place(hit) not in merged or merged[_place(hit)].via == "reference":
            merged[_place(hit)] = hit
    first = [hit for hit in merged.values() if hit.via in ("cited", "pack")]
    rest = [hit for hit in merged.values() if hit.via not in ("cited", "pack")]
    return (*first, *sorted(rest, key=lambda hit: -scores[_place(hit)]))


def _place(hit: Hit) -> tuple[str, int, int | None]:
    return hit.part, hit.section, hit.paragraph
