"""Every command, as a user runs it, on a small and a large input; then every route, page and MCP tool.

python -m benchmarks.wide [--large 5000] [--commands-only]
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.workload import AS_OF, BAA, PARTS, QUESTION, SCOPE, SOLICITATION, Bench, Timing, bench, clauses
from tests.support.shared import SHARED

GARBLED = "Business Associate shall report a breach of unsecured PHI within thirty (60) days after its discovery."
BOILERPLATE = "This Agreement may be signed in counterparts."


def commands(rig: Bench, size: str, count: int) -> Iterator[tuple[str, Timing]]:
    def timed(label: str, *arguments: object, **settings: object) -> tuple[str, Timing]:
        return label, rig.time(*(arguments or label.split()), **settings)

    def listed(*arguments: object) -> list[dict]:
        return json.loads(rig.time(*arguments, "--format", "json").output)

    folder = rig.folder / size
    folder.mkdir()
    named = {"paused": GARBLED, "other": GARBLED, "verified": BOILERPLATE}
    rows = [*({"id": name, "text": text} for name, text in named.items()), *clauses(count - len(named), seed=99)]
    contract = folder / "contract.jsonl"
    contract.write_text("".join(json.dumps(row) + "\n" for row in rows))
    real, part = (BAA, "45 CFR 164") if size == "small" else (SOLICITATION, "48 CFR 52")

    yield timed("--help")
    yield timed("demo")
    yield timed("clauses (a real file)", "clauses", real)
    yield timed("check, first use of a data folder", "check", contract, *SCOPE, database_url="", home=folder / "home")
    yield timed("review list, starting Postgres", "review", "list", database_url="", home=folder / "home")
    rig.new_database(mirrored=False)
    yield timed("migrate")
    yield timed("mirror add", "mirror", "add", part, "--as-of", AS_OF)
    imported = "parts/title-16/part-314@2026-08-17.xml.gz" if size == "small" else "bulk/ECFR-title2@2022-12-28.xml.gz"
    yield timed("mirror import", "mirror", "import", SHARED / "ecfr" / imported)
    yield timed("check (a real file)", "check", real, "--as-of", AS_OF, "--scope", part)
    rig.time("mirror", "add", *PARTS, "--as-of", AS_OF)
    yield timed("check", "check", contract, *SCOPE)
    analysis = listed("analyses")[0]["id"]
    item = (analysis, "paused")

    for listing in ("analyses", "review list", "tickets list", "mirror list", "packs list", "packs test", "resume"):
        yield timed(listing)
    for form in ("text", "json", "html", "xlsx", "docx"):
        yield timed(f"report, {form}", "report", analysis, "--format", form)
    for reading in ("review show", "history", "trace"):
        yield timed(reading, *reading.split(), *item)
    for action in ("claim", "release", "escalate", "approve"):
        yield timed(f"review {action}", "review", action, *item, "--reason", "timing")
    yield timed("review reject", "review", "reject", analysis, "other", "--reason", "timing")
    yield timed("review reopen", "review", "reopen", analysis, "verified", "--reason", "timing")
    yield timed("answer", "answer", analysis, "value=500000")
    yield timed("check --previous", "check", contract, *SCOPE, "--previous", analysis)
    yield timed("diff", "diff", analysis, listed("analyses")[0]["id"])
    yield timed("watch")
    yield timed("ask", "ask", QUESTION)

    rig.time("check", contract, "--scope", "16 CFR 999", "--as-of", "2017-06-01", "--offline")
    ticket = next(entry["id"] for entry in listed("tickets", "list") if entry["subject"] == "16 CFR 999")
    yield timed("tickets show", "tickets", "show", ticket)
    yield timed("tickets resolve", "tickets", "resolve", ticket, "--remedy", "skip")

    cases = folder / "cases.jsonl"
    cases.write_text("".join(json.dumps(row | {"verdict": "compliant"}) + "\n" for row in rows))
    yield timed("eval", "eval", cases, *SCOPE)
    yield timed("users add", "users", "add", "timer", "--role", "viewer")
    yield timed("users list")
    yield timed("users revoke", "users", "revoke", "timer")
    yield timed("audit verify")
    yield timed("audit export", "audit", "export", "-o", folder / "audit.jsonl")
    yield timed("backup", "backup", folder / "backup.zip")
    yield timed("purge", "purge", analysis, "--yes")
    rig.new_database(mirrored=False)
    yield timed("restore", "restore", folder / "backup.zip")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", type=int, default=5000)
    parser.add_argument("--commands-only", action="store_true")
    options = parser.parse_args()
    with bench() as rig:
        small, large = dict(commands(rig, "small", 40)), dict(commands(rig, "large", options.large))
    print(f"| Command | 40 clauses | {options.large:,} clauses |\n|---|--:|--:|")
    for label in small:
        cells = (f"{run[label].seconds:.2f} s, {run[label].peak_mb:.0f} MB" for run in (small, large))
        print(f"| {label} | {' | '.join(cells)} |", flush=True)
    if not options.commands_only:
        subprocess.run([sys.executable, "-m", "benchmarks.service"], check=True)


if __name__ == "__main__":
    main()
