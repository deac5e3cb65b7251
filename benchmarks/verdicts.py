"""What finding the governing text and checking a clause cost, beside the graph's own overhead, and how that grows.

python -m benchmarks.verdicts
"""

import json
import time
from collections.abc import Callable, Sequence
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph

from clausegraph.cfr.library import Library
from clausegraph.contracts.read import clause_list, load_file, read_contract
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.governing import find_governing
from tests.support.library import shared_library
from tests.support.shared import SHARED

SETTING = Setting(scope=("45 CFR 164",))


def best_ms(work: Callable[[int], object], count: int) -> float:
    """CPU time for one of `count` things: the best of three rounds, after one that fills the regulation's caches."""
    times = []
    for attempt in range(4):
        start = time.process_time()
        work(attempt)
        times.append(time.process_time() - start)
    return min(times[1:]) / count * 1000


def checking(clauses: Sequence[Clause], library: Library) -> float:
    # Trailing spaces make each round's text new, so that no reading of a clause is reused.
    rounds = [[each.model_copy(update={"text": each.text + " " * n}) for each in clauses] for n in range(4)]

    def work(attempt: int) -> None:
        for clause in rounds[attempt]:
            check_clause(clause, find_governing(clause, SETTING, library), SETTING, library)

    return best_ms(work, len(clauses))


class State(TypedDict):
    step: int


def empty_graph(saver: InMemorySaver | None) -> float:
    """Seven nodes that do nothing. The product's graph also writes every step to Postgres, and so costs more."""
    builder = StateGraph(State).add_sequence([(f"node{n}", lambda state: {"step": 1}) for n in range(7)])
    graph = builder.add_edge(START, "node0").compile(saver)

    def work(attempt: int) -> None:
        for thread in range(200):
            graph.invoke({"step": 0}, {"configurable": {"thread_id": f"{attempt}.{thread}"}})

    return best_ms(work, 200)


def main() -> None:
    library = shared_library()
    rows = [json.loads(line) for line in (SHARED / "labelled/clauses.jsonl").read_text().splitlines()]
    governed = clause_list([{"text": row["text"]} for row in rows if row["regime"] == "hipaa"], "governed").clauses
    bare, saving = empty_graph(None), empty_graph(InMemorySaver())
    print(f"empty graph: {bare:.2f} ms with no saver, {saving:.2f} ms with one in memory")
    for folder in ("cuad-negative", "baa"):
        paths = sorted((SHARED / "contracts" / folder).iterdir())
        clauses = [clause for path in paths for clause in read_contract([load_file(path)]).clauses]
        print(f"{folder}, {len(clauses)} clauses: {checking(clauses, library):.2f} ms")
    print(f"governed, {len(governed)} clauses: {checking(governed, library):.2f} ms")
    for copies in (1, 4, 16):
        text = " ".join([clause.text for clause in governed[:20] if not clause.citations] * copies)
        cost = checking([Clause(id="long", text=text)], library)
        print(f"one clause of {len(text):,} characters: {cost:.1f} ms, {cost / len(text) * 1e6:.0f} µs per thousand")


if __name__ == "__main__":
    main()
