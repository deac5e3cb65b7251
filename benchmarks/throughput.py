"""`check`, start-up and report included, against an empty stock graph on the same Postgres.

python -m benchmarks.throughput [--clauses 5000] [--runs 3] [--workers N]
"""

import argparse
import json
import statistics
import subprocess
import sys

import psycopg

from benchmarks.workload import SCOPE, Bench, bench
from tests.support.shared import SHARED


def baseline(rig: Bench) -> float:
    command = [sys.executable, SHARED / "tools/stock_baseline.py", rig.new_database(mirrored=False), "800", "32"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["clauses_per_s"]


def stored(rig: Bench) -> int:
    with psycopg.connect(rig.conninfo) as connection:
        return connection.execute("SELECT pg_database_size(current_database())").fetchone()[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clauses", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--workers", default="")
    options = parser.parse_args()
    ratios = []
    with bench() as rig:
        for run in range(options.runs):
            stock = baseline(rig)
            rig.new_database()
            before, contract = stored(rig), rig.clause_list(options.clauses, run)
            timing = rig.time("check", contract, *SCOPE, "--format", "json", workers=options.workers)
            results = json.loads(timing.output)["clauses"]
            settled = sum(clause["status"] == "verified" for clause in results) / len(results)
            rate = len(results) / timing.seconds
            ratios.append(rate / stock)
            print(
                f"stock {stock:.0f}/s, check {rate:.0f}/s, ratio {ratios[-1]:.2f}; {settled:.0%} settled, "
                f"peak {timing.peak_mb:.0f} MB, {(stored(rig) - before) / len(results) / 1000:.1f} kB a clause"
            )
    print(f"median ratio {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
