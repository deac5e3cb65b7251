"""Accuracy and speed of reading citations and regulation text, and of search.

uv run --with eyecite python -m benchmarks.regulations
"""

import json
import time
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from itertools import groupby

from clausegraph.cfr.citations import find_citations, parse_citation
from clausegraph.cfr.paragraphs import Block, build
from clausegraph.cfr.search import Index
from tests.support.library import shared_library
from tests.support.shared import SHARED


def labelled(name: str) -> list[dict]:
    return [json.loads(line) for line in (SHARED / "labelled" / name).read_text(encoding="utf-8").splitlines()]


def seconds(work: Callable[[], object]) -> float:
    """The best of three, in CPU time."""

    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(3))


def paragraph_ids() -> dict[str, bool]:
    """Whether each labelled paragraph gets its publisher's id, from the stored text alone."""
    agreed = {}
    for path in sorted((SHARED / "labelled/paragraph-depth").glob("*.jsonl")):
        for section, group in groupby(labelled(f"paragraph-depth/{path.name}"), key=lambda row: row["section"]):
            rows = list(group)
            blocks = [Block(f"{row.get('marker') or ''} {row['text']}".strip()) for row in rows]
            paragraphs = iter(build(section, blocks, is_clause=False)[0])
            for number, (row, block) in enumerate(zip(rows, blocks, strict=True)):
                first = next(paragraphs)
                left = len("".join(block.text.split())) - len("".join(first.text.split()))
                while left > 0:  # the row was split into several paragraphs
                    left -= len("".join(next(paragraphs).text.split()))
                # The CFPB gives an unnumbered paragraph a label of its own making, which cites nothing.
                levels = (row.get("label") or "").split("-")[2 : None if row.get("marker") else -1]
                wanted = row.get("id") or section + "".join(f"({level})" for level in levels)
                agreed[f"{wanted} (row {number}) got {first.citation}: {block.text[:50]}"] = first.citation == wanted
    return agreed


def unitedstates_cases() -> dict[str, bool]:
    agreed = {}
    for row in labelled("unitedstates-citation.jsonl"):
        wanted = row["expected"]["cfr"]
        found = [
            (str(c.title), c.part, c.section, list(c.paragraph))
            for c in (m.citation for m in find_citations(row["text"]))
        ]
        agreed[row["text"]] = found[:1] == [
            (wanted["title"], wanted["part"], wanted["section"], wanted["subsections"] or [])
        ]
    return agreed


def search_ranks() -> list[tuple[int, int]]:
    """For each labelled clause that cites nothing, the rank of its governing section, and of its paragraph."""
    rows = [row for row in labelled("clauses.jsonl") if row["governing"]]
    scopes: dict[str, set[str]] = {}
    for row in rows:
        scopes.setdefault(row["regime"], set()).add(parse_citation(row["governing"][0]).part_name)
    ranks = []
    for row in (row for row in rows if not row["cites"]):
        library = shared_library(row["as_of"])
        hits = library.search(f"{row['heading'] or ''} {row['text']}", sorted(scopes[row["regime"]]), 50)
        sections = dict.fromkeys(library.section(hit).citation for hit in hits)
        cited = [library.evidence(hit).citation + "(" for hit in hits]
        wanted = tuple(f"{citation}(" for citation in row["governing"])
        ranks.append(
            (
                _rank(any(w.startswith(f"{s}(") for w in wanted) for s in sections),
                _rank(c.startswith(wanted) for c in cited),
            )
        )
    return ranks


def _rank(right: Iterable[bool]) -> int:
    return next((rank for rank, is_right in enumerate(right, 1) if is_right), 999)


def citation_speed() -> None:
    texts = [row["text"] for name in ("citations.jsonl", "clauses.jsonl") for row in labelled(name)]
    size = sum(map(len, texts)) / 1000
    ours = seconds(lambda: [find_citations(text) for text in texts])
    print(f"citations: {size / ours:,.0f} thousand characters a second on {len(texts)} snippets and clauses")
    if find_spec("eyecite"):
        from eyecite import get_citations

        print(f"  {seconds(lambda: [get_citations(text) for text in texts]) / ours:.1f} times eyecite's speed")
    one, ten = (seconds(lambda n=n: find_citations("\n".join(texts * n))) for n in (1, 10))
    print(f"  ten times the text in one piece takes {ten / one:.1f} times as long")


def search_speed() -> None:
    library = shared_library()
    texts = [row["text"] for row in labelled("clauses.jsonl")]
    for name in ("45 CFR 164", "48 CFR 52"):
        scope = [(library.part(name).part, [parse_citation(name)])]
        building = seconds(lambda scope=scope: Index(scope))
        library.search("", [name])
        each = seconds(lambda name=name: [library.search(text, [name], 10) for text in texts]) / len(texts)
        print(f"search in {name}: index {building * 1000:.0f} ms, query {each * 1000:.2f} ms")


def main() -> None:
    for name, agreed in (("paragraph ids", paragraph_ids()), ("unitedstates/citation cases", unitedstates_cases())):
        print(f"{name}: {sum(agreed.values())}/{len(agreed)}")
    sections, paragraphs = zip(*search_ranks(), strict=True)
    for name, ranks, top in (("section", sections, 5), ("paragraph", paragraphs, 10)):
        first, near = sum(rank == 1 for rank in ranks), sum(rank <= top for rank in ranks)
        print(f"governing {name}: first {first}/{len(ranks)}, in the top {top} {near}/{len(ranks)}")
    citation_speed()
    search_speed()


if __name__ == "__main__":
    main()
