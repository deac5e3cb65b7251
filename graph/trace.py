"""Walking a result back to the contract's page and the regulation's paragraph, and showing who wrote what."""

from collections.abc import Sequence
from typing import Any, Literal

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import lookup_in
from clausegraph.domain.base import Frozen
from clausegraph.domain.claim import Claim, Consultation, Passage, Precedent
from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Copy
from clausegraph.domain.report import Item
from clausegraph.domain.result import Evidence, Fact, Finding, Result
from clausegraph.domain.review import Decision, Status
from clausegraph.guards.verbatim import locate
from clausegraph.model.passages import evidence_id
from clausegraph.store import analyses, events, items, mirror, wording
from clausegraph.store.database import Pool


class TracedClause(Frozen):
    hash: str
    id: str
    number: str | None
    file: str
    file_hash: str | None
    page: int | None
    text: str


class TracedEvidence(Evidence):
    hash: str
    in_mirror: bool  # the quote was found again, just now, in the copy with this digest


class TracedFinding(Finding):
    hash: str
    author: Literal["rules", "model"]
    clauses: tuple[str, ...]  # this and the next two are hashes of what it came from
    evidence: tuple[str, ...]
    claim: str | None


class TracedAttempt(Frozen):
    """One answer of the model. Only `claim` was written by it."""

    hash: str
    claim: Claim | None
    passages: tuple[Passage, ...]  # those that it quoted or looked up
    failed: tuple[str, ...]


class TracedDecision(Decision):
    hash: str  # of its audit entry


class Trace(Frozen):
    analysis_id: str
    id: str
    status: Status
    verdict: str | None
    basis: str | None
    result_hash: str | None
    versions: dict[str, str]
    clauses: tuple[TracedClause, ...]
    evidence: tuple[TracedEvidence, ...]
    facts: tuple[Fact, ...]
    findings: tuple[TracedFinding, ...]
    attempts: tuple[TracedAttempt, ...]
    precedents: tuple[Precedent, ...]
    decisions: tuple[TracedDecision, ...]
    events: tuple[dict[str, Any], ...]


async def trace(pool: Pool, analysis_id: str, item_id: str) -> Trace:
    item = await items.get(pool, analysis_id, item_id)
    analysis = await analyses.get(pool, analysis_id)
    result = item.result or Result(verdict="undetermined", basis=None)
    logged = await events.of_item(pool, analysis_id, item.position)
    clauses = await _clauses(pool, analysis, item, result)
    evidence = [await _evidence(pool, quoted) for quoted in result.evidence]
    attempts = await _attempts(pool, analysis_id, logged)
    decided = [entry["hash"] for entry in logged if entry["kind"] == "decision"]
    return Trace(
        analysis_id=analysis_id,
        id=item.id,
        status=item.status,
        verdict=result.verdict if item.result else None,
        basis=result.basis,
        result_hash=item.result_hash,
        versions=result.versions,
        clauses=tuple(clauses),
        evidence=tuple(evidence),
        facts=result.facts,
        findings=tuple(_finding(finding, analysis.salt, clauses, evidence, attempts) for finding in result.findings),
        attempts=tuple(attempts),
        precedents=result.precedents,
        decisions=tuple(TracedDecision(**dict(d), hash=key) for d, key in zip(item.decisions, decided, strict=False)),
        events=tuple(logged),
    )


async def _clauses(pool: Pool, analysis: analyses.Analysis, item: Item, result: Result) -> list[TracedClause]:
    if isinstance(item.subject, Clause):
        clauses = [item.subject]
    else:
        named = {*result.clause_ids, *(finding.clause_id for finding in result.findings)}
        clauses = [clause for clause in (await analyses.contract(pool, analysis)).clauses if clause.id in named]
    files = dict(analysis.record.files)
    return [
        TracedClause(
            hash=wording.address(analysis.salt, clause)[0],
            file_hash=files.get(clause.file),
            **clause.model_dump(include={"id", "number", "file", "page", "text"}),
        )
        for clause in clauses
    ]


async def _evidence(pool: Pool, evidence: Evidence) -> TracedEvidence:
    copy = Copy(part=await mirror.load(pool, evidence.digest), as_of=evidence.as_of)
    section = lookup_in(copy, parse_citation(evidence.citation)).section
    text = " ".join([section.heading, *(paragraph.text for paragraph in section.paragraphs)]) if section else ""
    found = evidence.quote in text or locate(evidence.quote, text) is not None
    return TracedEvidence(**dict(evidence), hash=evidence_id(evidence), in_mirror=found)


async def _attempts(pool: Pool, analysis_id: str, logged: Sequence[dict[str, Any]]) -> list[TracedAttempt]:
    checks = [(entry["consultation"], entry["failed"]) for entry in logged if entry["kind"] == "check"]
    bodies = await wording.load(pool, analysis_id, (key for key, _ in checks))
    attempts = []
    for key, failed in checks:
        made = Consultation.model_validate_json(bodies[key])
        cited = made.claim.evidence_ids if made.claim else ()
        passages = tuple(passage for passage in made.passages if passage.id in cited or passage.looked_up)
        attempts.append(TracedAttempt(hash=key, claim=made.claim, passages=passages, failed=failed))
    return attempts


def _finding(
    finding: Finding,
    salt: bytes,
    clauses: Sequence[TracedClause],
    evidence: Sequence[TracedEvidence],
    attempts: Sequence[TracedAttempt],
) -> TracedFinding:
    words = finding.regulation_words
    behind = [found for found in evidence if words and (words in found.quote or found.quote in words)]
    behind = behind or [found for found in evidence if finding.citation and _under(found.citation, finding.citation)]
    return TracedFinding(
        **dict(finding),
        hash=wording.address(salt, finding)[0],
        author="model" if finding.code in ("model.flagged", "model.suspected") else "rules",
        clauses=tuple(clause.hash for clause in clauses if finding.clause_id in (None, clause.id)),
        evidence=tuple(found.hash for found in behind),
        claim=attempts[-1].hash if attempts and finding.code.startswith("model.") else None,
    )


def _under(first: str, second: str) -> bool:
    """Whether one citation is the other, or a paragraph of it."""
    shorter, longer = sorted((first, second), key=len)
    return f"{longer}(".startswith(f"{shorter}(")
