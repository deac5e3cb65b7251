"""What a claim does to a result. Nothing here makes a result looser than the claim, or the claim than the rules."""

from collections.abc import Iterator, Sequence

from clausegraph.domain.claim import Consultation
from clausegraph.domain.result import CLEARANCES, FAULTS, Evidence, Finding, Result
from clausegraph.guards import checks
from clausegraph.guards.checks import Case
from clausegraph.guards.wording import locate

LEAST_CONFIDENCE = 0.7


def errors(consultation: Consultation, rules: Result) -> list[Finding]:
    """One doubt for each check that the answer fails."""
    if consultation.claim is None:
        return [_doubt("malformed", consultation.malformed)]
    case = Case(consultation.claim, consultation.passages, rules)
    return [_doubt(check, message) for check, message in checks.failures(case, checks.CHECKS)]


def judge(consultation: Consultation, rules: Result, sign_off: str, unread_parts: Sequence[str] = ()) -> Result:
    """The result with the claim beside it. The verdict becomes the claim's only if nothing stands in the way."""
    claim = consultation.claim
    result = rules.model_copy(update={"claim": claim})
    if (failed := errors(consultation, rules)) or claim is None:
        return result.adding(*failed)
    case = Case(claim, consultation.passages, rules)
    evidence = tuple(dict.fromkeys((*_evidence(case), *rules.evidence)))
    result = result.model_copy(update={"evidence": evidence}).adding(*_reservations(case, unread_parts))
    if case.abstains or any(map(checks.binds, result.doubts)):
        return result
    findings = [_fault(case)] if claim.verdict in FAULTS else []
    if sign_off == "all" or (sign_off == "clearances" and claim.verdict in CLEARANCES):
        findings.append(_doubt("sign_off", "This verdict is a model's, and needs a person's sign-off."))
    # Whoever signs off must still see what the rules were unsure of.
    findings += [f.model_copy(update={"kind": "note"}) if f.kind == "doubt" else f for f in rules.findings]
    changes: dict[str, object] = {"verdict": claim.verdict, "basis": "model", "findings": tuple(findings)}
    if rules.clause_ids:
        changes["clause_ids"] = tuple(passage.place for passage in case.cited if not passage.is_regulation)
    return result.model_copy(update=changes)


def _reservations(case: Case, unread_parts: Sequence[str]) -> Iterator[Finding]:
    """Reasons to pause that a second attempt could not mend."""
    claim = case.claim
    if claim.confidence < LEAST_CONFIDENCE and not case.abstains:
        yield _doubt("low_confidence", f"The model's confidence is only {claim.confidence:.2f}.")
    if claim.verdict == "missing":
        yield _doubt("absence", "The model read only the nearest clauses, so it cannot show that the term is absent.")
    if claim.verdict == "not_applicable" and unread_parts:
        yield _doubt("absence", f"The model did not read {', '.join(unread_parts)}, which may apply.")


def _evidence(case: Case) -> Iterator[Evidence]:
    """The quotes in the regulation's own spelling: code attaches these, not the model."""
    for quote, passage in case.quoted:
        if passage.as_of and (words := locate(quote.text, passage.text)):
            place = passage.model_dump(include={"as_of", "url", "part", "digest"})
            yield Evidence(citation=passage.place, quote=words, **place)


def _fault(case: Case) -> Finding:
    # The message goes to the other party, so it is fixed wording. The rationale stays in the claim.
    regulation = next(_evidence(case), None)
    quote, passage = next((pair for pair in case.quoted if not pair[1].is_regulation), (None, None))
    problem = "out of date" if case.claim.verdict == "needs_update" else "at odds with the regulation"
    return Finding(
        code="model.flagged",
        kind="fault",
        message=f"A model reads this wording as {problem}; its quotes were checked, its reasoning was not.",
        citation=regulation.citation if regulation else None,
        regulation_words=regulation.quote if regulation else "",
        clause_id=passage.place if passage and case.rules and case.rules.clause_ids else None,
        clause_words=(quote and passage and locate(quote.text, passage.text)) or "",
    )


def _doubt(code: str, message: str) -> Finding:
    return Finding(code=f"model.{code}", kind="doubt", message=message)
