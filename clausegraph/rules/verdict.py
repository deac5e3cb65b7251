"""The only place where the rules clear anything, and only on accounts that leave nothing unread."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from clausegraph.domain.result import Finding, Verdict

_ORDER = ("fault", "doubt", "preference", "note")
_STALE = ("reference.", "far.", "figure.misquoted")  # faults of a reference, not of substance


class Accounted(Protocol):
    @property
    def is_read(self) -> bool: ...


def of_clause(findings: Sequence[Finding], field: Sequence[Accounted], governed: bool) -> Verdict:
    """`field` holds each of the clause's sentences that had to be accounted for."""
    if faults := [finding for finding in findings if finding.kind == "fault"]:
        return "needs_update" if all(fault.code.startswith(_STALE) for fault in faults) else "non_compliant"
    if _is_open(findings, field):
        return "undetermined"
    return "compliant" if governed and field else "not_applicable"


def of_requirement(findings: Sequence[Finding], limbs: Sequence[Sequence[Accounted]]) -> Verdict:
    """`limbs` holds, for each limb of the requirement, the sentences that prove it."""
    if faults := [finding for finding in findings if finding.kind == "fault"]:
        return "missing" if all(fault.code.endswith(".missing") for fault in faults) else "contradicted"
    if not (limbs and all(limbs)) or _is_open(findings, [proof for proofs in limbs for proof in proofs]):
        return "undetermined"
    return "met"


def ordered(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The gravest first, and no line twice."""
    lines: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda finding: _ORDER.index(finding.kind)):
        lines.setdefault(finding.message, finding)
    return tuple(lines.values())


def _is_open(findings: Sequence[Finding], accounts: Sequence[Accounted]) -> bool:
    return any(finding.kind == "doubt" for finding in findings) or not all(each.is_read for each in accounts)
