"""`check`, start-up and report included, against an empty stock graph on the same Postgres.

python -m benchmarks.throughput [--clauses 5000] [--runs 3] [--workers N] [--texts CLAUSES.jsonl]
"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path

import psycopg

from benchmarks.workload import AS_OF, Bench, bench
from clausegraph.cfr.citations import find_citations
from tests.support.shared import SHARED

SCOPES = {"one pack": ["45 CFR 164"], "two packs": ["45 CFR 164", "2 CFR 200"]}


def baseline(rig: Bench) -> tuple[float, float]:
    """Clauses a second, and milliseconds of CPU a clause."""
    command = [sys.executable, SHARED / "tools/stock_baseline.py", rig.new_database(mirrored=False), "800", "32"]
    found = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return found["clauses_per_s"], found["python_cpu_ms_per_clause"]


def stored(rig: Bench) -> int:
    with psycopg.connect(rig.conninfo) as connection:
        return connection.execute("SELECT pg_database_size(current_database())").fetchone()[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clauses", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--workers", default="")
    parser.add_argument("--texts", type=Path, help="Take the wordings from the `text` of each line of this file")
    options = parser.parse_args()
    texts = [json.loads(line)["text"] for line in options.texts.read_text().splitlines()] if options.texts else []
    # A clause that waited on a ticket would skip most steps, and flatter the rate.
    cited = sorted({each.citation.part_name for text in texts for each in find_citations(text)})
    ratios: dict[str, list[float]] = {name: [] for name in SCOPES}
    with bench() as rig:
        for run in range(options.runs):
            (stock, stock_cpu), contract = baseline(rig), rig.clause_list(options.clauses, run, texts)
            print(f"stock: {stock:.0f}/s; a clause takes {stock_cpu:.1f} ms of CPU")
            for name, parts in SCOPES.items():
                rig.new_database(also=cited)
                before, scope = stored(rig), [f"--scope={part}" for part in parts]
                arguments = (contract, *scope, "--as-of", AS_OF, "--offline", "--format=json")
                timing = rig.time("check", *arguments, workers=options.workers)
                statuses = [clause["status"] for clause in json.loads(timing.output)["clauses"]]
                count = len(statuses)
                ratios[name].append(count / timing.seconds / stock)
                print(
                    f"{name}: {count / timing.seconds:.0f}/s, ratio {ratios[name][-1]:.2f}; "
                    f"{statuses.count('verified') / count:.0%} verified, {statuses.count('blocked')} blocked, "
                    f"peak {timing.peak_mb:.0f} MB; a clause takes {timing.cpu_seconds / count * 1000:.1f} ms of CPU "
                    f"and {(stored(rig) - before) / count / 1000:.1f} kB",
                    flush=True,
                )
    for name, each in ratios.items():
        print(f"{name}: median ratio {statistics.median(each):.2f}")


if __name__ == "__main__":
    main()
