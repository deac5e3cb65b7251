"""Scoring the product against a user's own labelled clauses."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.citation import section_of
from clausegraph.domain.contract import Clause, SourceFile
from clausegraph.domain.plan import Setting
from clausegraph.domain.regulation import Hit
from clausegraph.domain.report import Item
from clausegraph.domain.result import CLEARANCES, FAULTS
from clausegraph.errors import BadInput
from clausegraph.rules.governing import find_governing, search_words
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.schema import Cited, Some

Label = Literal["compliant", "non_compliant", "needs_update", "not_applicable"]
Strategy = Callable[[Clause, Setting, Library], Sequence[Hit]]

LABELS: tuple[str, ...] = get_args(Label)
PAUSED, BLOCKED = "paused", "blocked"
DEFAULT_STRATEGY = "default"
_DEPTH = 10  # paragraphs that a plain search offers, as many as the default takes


class Case(BaseModel):
    """One line of a cases file. Other keys are the user's own."""

    model_config = ConfigDict(frozen=True, extra="ignore", coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str
    text: str = Field(pattern=r"\w")
    verdict: Label
    heading: str | None = None
    governing: Annotated[Some[Cited], BeforeValidator(lambda given: given or ())] = ()
    as_of: date | None = None


@dataclass(frozen=True)
class Outcome:
    case: Case
    item: Item
    rankings: Mapping[str, Sequence[str]]  # for each retrieval strategy, its sections in order

    @property
    def got(self) -> str:
        if self.item.status == "verified" and self.item.result:
            return self.item.result.verdict
        return BLOCKED if self.item.status in ("blocked", "running") else PAUSED

    @property
    def error(self) -> str | None:
        """A pause is no error; neither is a fault that was called by the other fault's name."""
        if self.case.verdict in FAULTS and self.got in CLEARANCES:
            return "false clearance"
        return "false alarm" if self.case.verdict in CLEARANCES and self.got in FAULTS else None


def read_cases(file: SourceFile) -> list[Case]:
    try:
        lines = file.content.decode(json.detect_encoding(file.content)).split("\n")
    except UnicodeDecodeError:
        raise BadInput(f"{file.name} is not UTF-8 text. Save it as UTF-8 JSON Lines.", "file") from None
    cases: dict[str, Case] = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            case = _case(line, number, f"{file.name}, line {number}")
            if cases.setdefault(case.id, case) is not case:
                raise BadInput(f"{file.name}, line {number}: the id {case.id} is used twice. Give each case its own.")
    if not cases:
        raise BadInput(f"{file.name} holds no cases. Put one JSON object on each line, with text and verdict.")
    return list(cases.values())


def _case(line: str, number: int, where: str) -> Case:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadInput(f"{where} is not a JSON object. Put one on each line, with text and verdict.")
    try:
        return Case.model_validate({"id": f"line-{number}"} | fields)
    except ValidationError as error:
        first = error.errors()[0]
        why = "It should hold the clause's words" if first["type"] == "string_pattern_mismatch" else first["msg"]
        raise BadInput(
            f"{where}: {first['loc'][0]} is not valid. {why.removeprefix('Value error, ').rstrip('.')}."
        ) from None


def scope_of(cases: Iterable[Case]) -> tuple[str, ...]:
    """Every part that governs some case, so that each clause is searched among the others' parts too."""
    return tuple(sorted({parse_citation(citation).part_name for case in cases for citation in case.governing}))


def strategies(index: Index, packs: Mapping[str, Pack]) -> dict[str, Strategy]:
    return {
        "keywords": lambda clause, setting, library: library.search(clause.text, setting.scope, _DEPTH),
        "keywords and context": lambda clause, setting, library: library.search(
            search_words(clause, index), setting.scope, _DEPTH
        ),
        DEFAULT_STRATEGY: lambda clause, setting, library: find_governing(clause, index, setting, library, packs),
    }


def needs_search(case: Case, clause: Clause) -> bool:
    """Only a clause that does not cite its own rule shows anything about search."""
    cited = {section_of(str(mention.citation)) for mention in clause.citations}
    return bool(case.governing) and cited.isdisjoint(map(section_of, case.governing))


def sections(citations: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(section_of, citations)))


def scorecard(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    faulty = [outcome for outcome in outcomes if outcome.case.verdict in FAULTS]
    fine = [outcome for outcome in outcomes if outcome.case.verdict in CLEARANCES]
    pairs = Counter[tuple[str, str]]((outcome.case.verdict, outcome.got) for outcome in outcomes)
    names = dict.fromkeys(name for outcome in outcomes for name in outcome.rankings)
    return {
        "cases": len(outcomes),
        "false_clearances": _share(outcome.error is not None for outcome in faulty),
        "false_alarms": _share(outcome.error is not None for outcome in fine),
        "settled": _share(outcome.got in LABELS for outcome in outcomes),
        "settled_rightly": _share(outcome.got == outcome.case.verdict for outcome in outcomes),
        "blocked": sum(outcome.got == BLOCKED for outcome in outcomes),
        "confusion": {label: {got: pairs[label, got] for got in (*LABELS, PAUSED, BLOCKED)} for label in LABELS},
        "retrieval": {
            name: {"first": _found(outcomes, name, 1), "top_five": _found(outcomes, name, 5)} for name in names
        },
        "misses": [_miss(outcome) for outcome in outcomes if outcome.got != outcome.case.verdict],
    }


def _found(outcomes: Sequence[Outcome], strategy: str, depth: int) -> dict[str, Any]:
    return _share(
        not set(outcome.rankings[strategy][:depth]).isdisjoint(sections(outcome.case.governing))
        for outcome in outcomes
        if strategy in outcome.rankings
    )


def _miss(outcome: Outcome) -> dict[str, Any]:
    findings = outcome.item.result.findings if outcome.item.result else ()
    return {
        "id": outcome.case.id,
        "label": outcome.case.verdict,
        "got": outcome.got,
        "error": outcome.error,
        "why": next((finding.message for finding in findings if finding.kind in ("fault", "doubt")), None),
    }


def _share(counted: Iterable[bool]) -> dict[str, Any]:
    flags = list(counted)
    return {"count": sum(flags), "of": len(flags), "share": round(sum(flags) / len(flags), 4) if flags else None}
