"""Examining a model on contracts whose faults are known. They go through the whole graph, like any other."""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import yaml

from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import Clause, SourceFile
from clausegraph.domain.plan import Options
from clausegraph.domain.report import Report
from clausegraph.errors import Unavailable
from clausegraph.store import events, mirror, model_calls
from graph.drain import drain
from graph.intake import prepare, submit
from graph.report import load_report
from runtime.services import Services

_OPTIONS = Options(as_of=date(2026, 1, 1), scope=("35 CFR 11",), offline=True)
_AUTHOR = "model test"


@dataclass
class Marks:
    contracts: int = 0
    faults: int = 0
    caught: int = 0
    passed: int = 0  # faulty clauses that it called fine
    sound: int = 0
    false_alarms: int = 0
    claims: int = 0
    failed: int = 0  # first claims that failed their checks
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0
    gaps: set[str] = field(default_factory=set)

    @property
    def is_fit(self) -> bool:
        """It may leave one fault to a person, but may pass none."""
        return self.faults - self.caught <= 1 and not (self.passed or self.false_alarms or self.gaps)


async def examine(services: Services, folder: Path) -> Marks:
    """Stops once the model is shown to be unfit. The services must have the folder's pack."""
    await mirror.import_paths(services.pool, [folder / "regulation.xml"], _OPTIONS.as_of)
    paper, marks, started = yaml.safe_load((folder / "contracts.yaml").read_text("utf-8")), Marks(), time.monotonic()
    for case in paper["contracts"]:
        clauses = paper["sound"] | case.get("faulty", {}) | case["harmless"]
        text = "\n\n".join([paper["title"].upper(), *(f"{number}. {words}" for number, words in clauses.items())])
        contract = read_contract([SourceFile(name="exam.txt", content=text.encode())])
        analysis_id = await submit(services, prepare(contract, _OPTIONS, _AUTHOR, services.packs), _AUTHOR)
        await _run(services, analysis_id)
        report = await load_report(services.pool, analysis_id)
        if report.tickets:
            raise Unavailable(report.tickets[0].cause)
        _mark(marks, report, {str(number) for number in case.get("faulty", {})})
        for item in report.items:
            logged = await events.of_item(services.pool, analysis_id, item.position)
            if first := next((entry for entry in logged if entry["kind"] == "check"), None):
                marks.claims += 1
                marks.failed += bool(first["failed"])
        if not marks.is_fit:
            break
    marks.seconds = time.monotonic() - started
    return marks


async def _run(services: Services, analysis_id: str) -> None:
    """One call with no answer settles the matter, and a small model on a slow machine may take minutes over each."""
    work = asyncio.create_task(drain(services, [analysis_id]))
    while not (await asyncio.wait([work], timeout=1))[0]:
        if (usage := await model_calls.usage(services.pool, analysis_id)) and usage.gaps:
            work.cancel()
            await asyncio.wait([work])
            return
    work.result()


def _mark(marks: Marks, report: Report, faulty: set[str]) -> None:
    marks.contracts += 1
    for item in report.clauses:
        if isinstance(item.subject, Clause) and item.subject.number:
            accused = item.result is not None and any(
                finding.code == "model.flagged" for finding in item.result.findings
            )
            if item.subject.number in faulty:
                marks.faults += 1
                marks.caught += accused
                marks.passed += item.status == "verified" and not item.needs_fixing
            else:
                marks.sound += 1
                marks.false_alarms += accused
    if usage := report.model:
        marks.calls += usage.calls
        marks.input_tokens += usage.input_tokens
        marks.output_tokens += usage.output_tokens
        marks.gaps.update(usage.gaps)
