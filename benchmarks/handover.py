"""How each rendering grows with the contract, and what a quiet `watch` costs as analyses pile up.

python -m benchmarks.handover reports [--sizes 200 2000]
python -m benchmarks.handover watch [--analyses 1000]
"""

import argparse
import asyncio
import time
from collections.abc import Sequence
from datetime import date
from io import BytesIO

import docx
import psycopg

from benchmarks.workload import bench, clauses
from clausegraph.contracts.read import clause_list, read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options
from clausegraph.domain.report import Report
from clausegraph.reports.render import FORMATS, render
from clausegraph.settings import Settings
from graph.drain import drain
from graph.intake import prepare, submit
from graph.services import open_services
from tests.reports import samples
from tests.support.ecfr import fake_ecfr
from tests.support.lighthouse import FINE, PART, REGULATION


def sample(count: int) -> tuple[Report, SourceFile]:
    """A Word contract in which every fourth clause has a finding with a fix."""
    document = docx.Document()
    end = document.add_paragraph()
    for number, row in enumerate(clauses(count)):
        end.insert_paragraph_before(f"{number // 20 + 1}.{number % 20 + 1} Under Order {number}: {row['text']}")
    document.save(stream := BytesIO())
    file = SourceFile(name="contract.docx", content=stream.getvalue())
    faulty = samples.result("non_compliant", samples.fault("Under Order", "Order", "Task"))
    read = read_contract([file]).clauses
    items = [samples.item(each, samples.result("compliant") if at % 4 else faulty) for at, each in enumerate(read)]
    return samples.report(*items), file


def cpu_seconds(report: Report, form: str, files: Sequence[SourceFile]) -> float:
    def once() -> float:
        started = time.process_time()
        render(report, form, files)
        return time.process_time() - started

    return min(once() for _ in range(3))


def reports(sizes: Sequence[int]) -> None:
    made = [sample(size) for size in sizes]
    print("CPU ms at", *(len(report.clauses) for report, _ in made), "clauses; growth in time over growth in size")
    for form, own in (*((form, False) for form in FORMATS), ("docx", True)):
        times = [cpu_seconds(report, form, [file] if own else []) for report, file in made]
        growth = times[-1] / times[0] / (sizes[-1] / sizes[0])
        print(
            f"{form + (' (own file)' if own else ''):16}", *(f"{1000 * each:8.0f}" for each in times), f"{growth:6.2f}"
        )


async def store(settings: Settings, count: int) -> None:
    async with open_services(settings) as services:
        submission = prepare(clause_list([{"text": FINE}], "one"), Options(scope=(PART,)), "bench", services.packs)
        for _ in range(count):
            await submit(services, submission, "bench")
        await drain(services)


def watch(most: int) -> None:
    with bench() as rig, fake_ecfr(REGULATION.read_bytes(), latest="2026-01-01") as ecfr:
        rig.settings["ecfr_url"] = ecfr.url
        settings = Settings(database_url=rig.new_database(mirrored=False), ecfr_url=ecfr.url, workers=1)
        stored = 0
        for month, count in enumerate((10, most), 2):
            asyncio.run(store(settings, count - stored))
            stored, ecfr.latest, ecfr.requests = count, str(date(2026, month, 1)), []
            timing = rig.time("watch")
            with psycopg.connect(rig.conninfo) as connection:
                ((threads,),) = connection.execute("SELECT count(DISTINCT thread_id) FROM checkpoints")
            print(f"{count} analyses: {len(ecfr.requests)} requests, {threads - count} threads, {timing.seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["reports", "watch"])
    parser.add_argument("--sizes", type=int, nargs="+", default=[200, 2000])
    parser.add_argument("--analyses", type=int, default=1000)
    options = parser.parse_args()
    reports(options.sizes) if options.what == "reports" else watch(options.analyses)


if __name__ == "__main__":
    main()
