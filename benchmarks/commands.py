"""Three commands, as multiples of the time that importing LangGraph and its saver takes in the same run.

python -m benchmarks.commands [--runs 5]
"""

import argparse
import sys
from statistics import median

from benchmarks.workload import AS_OF, BAA, QUESTION, SOLICITATION, bench, timed

IMPORT = [sys.executable, "-c", "import langgraph.graph, langgraph.checkpoint.postgres.aio"]
# Each has a database of its own, which a first, untimed run fills with the regulation text that it reads.
COMMANDS = {
    "`check`, a business associate agreement": ("check", BAA),
    "`check`, a Navy solicitation": ("check", SOLICITATION, "--scope", "48 CFR 52"),
    "`ask`": ("ask", QUESTION),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = range(parser.parse_args().runs)
    print("| Command | Seconds | The import | Ratio | Ratio of CPU time | Peak |\n|---|--:|--:|--:|--:|--:|")
    with bench() as rig:
        for label, arguments in COMMANDS.items():
            rig.new_database()
            rig.time(*arguments, "--as-of", AS_OF)
            # The corpus lacks parts that the solicitation cites, and asking for them would time the retries.
            offline = ["--offline"] if SOLICITATION in arguments else []
            pairs = [(rig.time(*arguments, "--as-of", AS_OF, *offline), timed(IMPORT, rig.environment())) for _ in runs]
            seconds, unit = (median(each.seconds for each in side) for side in zip(*pairs, strict=True))
            cpu = median(ours.cpu_seconds / theirs.cpu_seconds for ours, theirs in pairs)
            cells = f"{seconds:.2f} | {unit:.2f} | {seconds / unit:.2f} | {cpu:.2f} | {pairs[0][0].peak_mb:.0f} MB"
            print(f"| {label} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
