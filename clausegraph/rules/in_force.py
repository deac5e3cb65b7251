"""Text that is printed but not in force: a finding that rests on it goes to a person, with the dated note."""

from datetime import date
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

from clausegraph.domain.base import Frozen
from clausegraph.domain.result import FAULTS, Finding, Result

CODE = "not_in_force"


class Note(Frozen):
    citations: tuple[str, ...]
    since: date
    status: str
    source: str
    basis: Literal["reported", "unconfirmed"]
    words: tuple[str, ...] = ()

    def covers(self, citation: str) -> bool:
        return any(citation == own or citation.startswith((f"{own}(", f"{own}.", f"{own} ")) for own in self.citations)


class _List(Frozen):
    reviewed: str
    entries: tuple[Note, ...]


@cache
def _listed() -> _List:
    return _List(**yaml.safe_load(files("clausegraph.rules").joinpath("not_in_force.yaml").read_text("utf-8")))


def notes_for(citation: str, as_of: date | None, quoted: str = "") -> tuple[Note, ...]:
    """The notes on a citation. `quoted` is its text, for notes that concern only one wording of it."""
    return tuple(
        note
        for note in _listed().entries
        if note.covers(citation)
        and (as_of is None or note.since <= as_of)
        and (not note.words or any(word in quoted for word in note.words))
    )


def describe(citation: str, notes: tuple[Note, ...]) -> str:
    said = "; ".join(
        f"{note.status} ({note.source}{', unconfirmed' if note.basis == 'unconfirmed' else ''})" for note in notes
    )
    return f"{citation} is printed but may not be in force, as known in {_listed().reviewed}: {said}."


def with_notes(result: Result, as_of: date | None) -> Result:
    """Turn each fault that rests on such text into a doubt. Where none does, the note is only shown."""
    if any(finding.code == CODE for finding in result.findings):
        return result
    lead = result.citation or (result.evidence[0].citation if result.evidence else None)
    faults = [finding for finding in result.findings if finding.kind == "fault"]
    grounds = [fault.citation or lead for fault in faults] or [lead]
    noted = {cited: notes for cited in grounds if cited and (notes := notes_for(cited, as_of, _quoted(result, cited)))}
    if not noted:
        return result
    accuses = bool(faults) or result.verdict in FAULTS
    findings = [
        _suspended(finding) if finding.kind == "fault" and (finding.citation or lead) in noted else finding
        for finding in result.findings
    ]
    findings += [
        Finding(code=CODE, kind="doubt" if accuses else "note", citation=cited, message=describe(cited, notes))
        for cited, notes in noted.items()
    ]
    stands = not accuses or any(finding.kind == "fault" for finding in findings)
    return result.model_copy(
        update={"findings": tuple(findings), "verdict": result.verdict if stands else "undetermined"}
    )


def _quoted(result: Result, citation: str) -> str:
    words = [finding.regulation_words for finding in result.findings if finding.citation == citation]
    return " ".join(words + [evidence.quote for evidence in result.evidence if evidence.citation == citation])


def _suspended(fault: Finding) -> Finding:
    # With no edit or draft, a redline cannot demand what the law may no longer ask.
    return fault.model_copy(update={"kind": "doubt", "edit": None, "draft": None})
