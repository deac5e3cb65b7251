"""Examining a model on contracts whose faults are known. They go through the whole graph, like any other."""

import asyncio
import time
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml

from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import Clause, SourceFile
from clausegraph.domain.plan import Options
from clausegraph.domain.report import Report
from clausegraph.errors import Unavailable
from clausegraph.store import mirror
from graph.drain import drain, until_one_ends
from graph.intake import prepare, submit
from graph.report import load_report
from runtime.services import Services

_OPTIONS = Options(as_of=date(2026, 1, 1), scope=("35 CFR 11",), offline=True)
_AUTHOR = "model test"


@dataclass
class Score:
    contracts: int = 0
    faults: int = 0
    caught: int = 0
    passed: int = 0  # faulty clauses that it called fine
    sound: int = 0
    false_alarms: int = 0
    answers: int = 0
    failed: int = 0  # first answers that failed their checks
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0
    stopped: str = ""  # why its answers alone make it unfit

    @property
    def is_fit(self) -> bool:
        """It may leave one fault to a person, but may pass none."""
        return self.faults - self.caught <= 1 and not (self.passed or self.false_alarms or self.stopped)

    def count_answer(self, failed: bool, gap: str, is_retry: bool) -> None:
        self.answers += not (is_retry or gap)
        self.failed += failed and not is_retry
        mostly = "Most of its answers could not be read, or failed their checks."
        self.stopped = self.stopped or gap or (mostly if self.failed > max(1, self.answers / 2) else "")


async def examine(services: Services, folder: Path) -> Score:
    """Stops once the model is shown to be unfit. The services must have the folder's pack."""
    await mirror.import_paths(services.pool, [folder / "regulation.xml"], _OPTIONS.as_of)
    exam, score, started = yaml.safe_load((folder / "contracts.yaml").read_text("utf-8")), Score(), time.monotonic()
    services.on_answer = score.count_answer
    for case in exam["contracts"]:
        clauses = exam["sound"] | case.get("faulty", {}) | case["harmless"]
        text = "\n\n".join([exam["title"].upper(), *(f"{number}. {words}" for number, words in clauses.items())])
        contract = read_contract([SourceFile(name="exam.txt", content=text.encode())])
        analysis_id = await submit(services, prepare(contract, _OPTIONS, _AUTHOR, services.packs), _AUTHOR)
        await until_one_ends(drain(services, [analysis_id]), _stopped(score))
        report = await load_report(services.pool, analysis_id)
        if report.tickets:
            raise Unavailable(report.tickets[0].cause)
        _add(score, report, {str(number) for number in case.get("faulty", {})})
        if not score.is_fit:
            break
    score.seconds = time.monotonic() - started
    return score


async def _stopped(score: Score) -> None:
    """No call is waited for once the matter is settled: a small model on a slow machine takes minutes over each."""
    while not score.stopped:
        await asyncio.sleep(0.2)


def _add(score: Score, report: Report, faulty: set[str]) -> None:
    score.contracts += 1
    for item in report.clauses:
        if isinstance(item.subject, Clause) and item.subject.number:
            accused = any(each.code == "model.flagged" for each in (item.result.findings if item.result else ()))
            if item.subject.number in faulty:
                score.faults += 1
                score.caught += accused
                score.passed += item.status == "verified" and not item.needs_fixing
            else:
                score.sound += 1
                score.false_alarms += accused
    if usage := report.model:
        score.calls += usage.calls
        score.input_tokens += usage.input_tokens
        score.output_tokens += usage.output_tokens
