"""Who wins, where the rules and a model have both read the contract. docs/model.md has the table."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from clausegraph.domain.claim import Claim, Consultation, Remark
from clausegraph.domain.result import CLEARANCES, Edit, Evidence, Finding, Result, Verdict
from clausegraph.guards.checks import SourcedClaim, failures_of
from clausegraph.guards.verbatim import bare, locate, plain
from clausegraph.model.questions import OF_PRESENCE, fallback_of, is_for_a_model
from clausegraph.playbooks.positions import FALLBACK
from clausegraph.rules.quotes import shortened

LEAST_CONFIDENCE = 0.7
_FINE = ("conforms", "unregulated")


@dataclass(frozen=True)
class Matter:
    """What one thread has at stake in a reading."""

    rules: Result
    id: str
    is_term: bool
    waits: Mapping[Finding, Sequence[str]]  # the sentences that each of the rules' findings turns on
    governed: bool = False  # the rules found a norm in the clause
    unproved: Collection[str] = ()  # norms that the facts do not show to bind this contract
    text_is_lacking: bool = False  # some regulation in scope was not read

    def takes(self, remark: Remark) -> bool:
        if remark.kind == "span":
            return any(remark.span in spans for spans in self.waits.values())
        if self.is_term:
            return self.id in remark.questions or fallback_of(self.id) in remark.questions
        return remark.kind == "fault" and remark.clause_id == self.id


def errors(remarks: Iterable[Remark]) -> list[Finding]:
    """One doubt for each check that a remark fails."""
    failed = (failure for remark in remarks for failure in failures_of(remark))
    return [_doubt(check, f"The model's claim failed a check. {why}") for check, why in dict.fromkeys(failed)]


def claim_of(remarks: Sequence[Remark]) -> Claim | None:
    """The first remark's claim, joined with all that say the same."""
    said = [remark.claim for remark in remarks if remark.claim.verdict != "silent"]
    alike = [claim for claim in said if claim.verdict == said[0].verdict]
    joined = {
        "rationale": " ".join(dict.fromkeys(claim.rationale for claim in alike)),
        "quotes": tuple(quote for claim in alike for quote in claim.quotes),
        "evidence_ids": tuple(dict.fromkeys(each for claim in alike for each in claim.evidence_ids)),
        "confidence": min((claim.confidence for claim in alike), default=0),
    }
    return said[0].model_copy(update=joined) if said else None


def judge(matter: Matter, consultation: Consultation, sign_off: str) -> Result:
    def on(question: str, other: str) -> Result:
        own = (each for each in consultation.remarks if question in each.questions or other not in each.questions)
        answers = consultation.model_copy(update={"remarks": tuple(own)})
        return _Judge(replace(matter, id=question), answers, sign_off).result()

    fallback = fallback_of(matter.id)
    result = on(matter.id, fallback)
    # A contract that fails a playbook's preferred position may yet give its fallback.
    has_fallback = any(fallback in remark.questions for remark in consultation.remarks)
    if has_fallback and result.basis == "model" and result.verdict == "contradicted":
        lesser = on(fallback, matter.id)
        note = Finding(code=FALLBACK, kind="note", message="The model reads it as short of the preferred position.")
        result = result if lesser.verdict == "contradicted" else lesser.adding(note)
    gaps = (Finding(code="model.not_read", kind="note", message=gap) for gap in consultation.gaps)
    return result.adding(*gaps)


@dataclass
class _Judge:
    matter: Matter
    consultation: Consultation
    sign_off: str

    def result(self) -> Result:
        rules, faults = self.matter.rules, [f for f in self.matter.rules.findings if f.kind == "fault"]
        if self._accusations:
            return self._accused(bool(faults))
        if faults and not self._reservations and all(map(self._answers, faults)):
            disputed = (f.model_copy(update={"kind": "doubt"}) if f in faults else f for f in rules.findings)
            doubt = _doubt("disagrees", "The rules found this fault, and the model reads the contract as sound.")
            return self._with("undetermined", [*disputed, doubt], self._fine)
        if faults:
            findings = (*self._left, *map(_as_note, errors(self.consultation.remarks)))
            return rules.model_copy(update={"findings": findings, "claim": claim_of(self._sound)})
        answered = [doubt for doubt in rules.doubts if self._answers(doubt)]
        if self._reservations or len(answered) < len(rules.doubts):
            verdict = "undetermined" if self._reservations else rules.verdict
            failing = [remark for remark in self.consultation.remarks if failures_of(remark)]
            return self._with(verdict, [*self._left, *self._reservations], [*failing, *self._sound])
        return self._cleared() if answered else rules.model_copy(update={"claim": claim_of(self._fine)})

    @cached_property
    def _left(self) -> list[Finding]:
        """Of the rules' findings. A question that the model answered is done with, unless a person is to sign off."""
        findings = self.matter.rules.findings
        return [f for f in findings if f.kind == "fault" or self.sign_off != "none" or not self._answers(f)]

    @cached_property
    def _sound(self) -> list[Remark]:
        """The remarks that pass their checks, the gravest first."""
        passed = (remark for remark in self.consultation.remarks if not failures_of(remark))
        return sorted(passed, key=lambda remark: (remark.kind != "fault", remark.claim.verdict in ("met", *_FINE)))

    @cached_property
    def _fine(self) -> list[Remark]:
        return [remark for remark in self._sound if remark.claim.verdict in ("met", *_FINE) and _is_sure(remark)]

    @cached_property
    def _faults(self) -> list[Remark]:
        """One for each place. A clause offends only a regulation; a term may also be a house position."""
        found: list[Remark] = []
        for remark in sorted(self._sound, key=lambda remark: not _is_sure(remark)):
            counts = remark.kind == "fault" and (self.matter.is_term or any(_evidence([remark])))
            if counts and not any(_overlap(remark, other) for other in found):
                found.append(remark)
        return found

    @cached_property
    def _accusations(self) -> list[Remark]:
        def binds(remark: Remark) -> bool:
            norms = [self.matter.id] if self.matter.is_term else remark.questions
            return not norms or any(norm not in self.matter.unproved for norm in norms)

        return [remark for remark in self._faults if _is_sure(remark) and binds(remark)]

    @cached_property
    def _is_met(self) -> bool:
        return any(remark.kind == "term" for remark in self._fine)

    @cached_property
    def _reservations(self) -> list[Finding]:
        """Why a person must look, whatever the rules made of it."""
        found = [
            *errors(self.consultation.remarks),
            *(self._finding(remark, "model.suspected", "doubt") for remark in self._faults),
        ]
        said = {remark.claim.verdict for remark in self._sound if remark.kind == "term"}
        if said == {"missing"} and not self.consultation.gaps:
            found.append(_doubt("absence", "The model finds no such term, but no quote can prove an absence."))
        elif said - {"missing"} and not (self._is_met or self._faults):
            found.append(_doubt("unsure", "The model could not tell whether the contract has this term."))
        return found

    def _answers(self, finding: Finding) -> bool:
        """Whether the model has read as fine all that one of the rules' findings turns on. Silence answers nothing."""
        if not is_for_a_model(finding) or self.consultation.gaps or (self.matter.is_term and not self._is_met):
            return False
        if finding.code in OF_PRESENCE or finding.code.endswith(".missing"):
            return True
        # A sentence that is faulty under other norms has been weighed against this term too, and is raised itself.
        blamed = self._sound if self.matter.is_term and finding.kind == "doubt" else ()
        settled = {remark.span for remark in (*self._fine, *(r for r in blamed if r.claim.verdict == "faulty"))}
        return bool(self.matter.waits[finding]) and settled.issuperset(self.matter.waits[finding])

    def _accused(self, by_rules_too: bool) -> Result:
        rules = self.matter.rules
        found = [self._finding(remark, "model.flagged", "fault") for remark in self._accusations]
        if by_rules_too:
            mended = [finding.clause_words for finding in rules.findings if finding.edit]
            found = [finding for finding in found if not any(words in finding.clause_words for words in mended)]
            return self._with(rules.verdict, [*self._left, *found], self._accusations)
        # It must change anyway, so the points that a model may answer need not wait.
        left = [f for f in self._left if not (is_for_a_model(f) or f.code == "term.met")]
        left += [] if self.matter.is_term else [_as_note(f) for f in self._left if is_for_a_model(f)]
        verdict: Verdict = "contradicted" if self.matter.is_term else "non_compliant"
        return self._decided(verdict, [*found, *left], self._accusations)

    def _cleared(self) -> Result:
        matter = self.matter
        governed = matter.governed or any(remark.claim.verdict == "conforms" for remark in self._fine)
        verdict: Verdict = "met" if matter.is_term else "compliant" if governed else "not_applicable"
        unchecked = not governed or any(finding.code == "reference.unchecked" for finding in matter.rules.findings)
        if unchecked and matter.text_is_lacking and not matter.is_term:
            verdict = "not_checked"
        # Whoever signs off must still see what the rules were unsure of.
        return self._decided(verdict, [_as_note(finding) for finding in matter.rules.findings], self._fine)

    def _decided(self, verdict: Verdict, findings: list[Finding], remarks: Sequence[Remark]) -> Result:
        lenient = verdict in CLEARANCES or verdict == "not_checked"
        if self.sign_off == "all" or (self.sign_off == "clearances" and lenient):
            findings.append(_doubt("sign_off", "This verdict is a model's, and needs a person's sign-off."))
        result = self._with(verdict, findings, remarks)
        claim = result.claim and result.claim.model_copy(update={"verdict": verdict})
        return result.model_copy(update={"basis": "model", "claim": claim})

    def _with(self, verdict: Verdict, findings: Sequence[Finding], remarks: Sequence[Remark]) -> Result:
        rules, sound = self.matter.rules, [remark for remark in remarks if remark in self._sound]
        quoted = [p.place for r in sound for p in SourcedClaim(r.claim, r.passages).cited if not p.is_regulation]
        changes = {
            "verdict": verdict,
            "findings": tuple(findings),
            "evidence": tuple(dict.fromkeys((*_evidence(sound), *rules.evidence))),
            "clause_ids": tuple(dict.fromkeys((*quoted, *rules.clause_ids))) if self.matter.is_term else (),
            "claim": claim_of(remarks),
        }
        return rules.model_copy(update=changes)

    def _finding(self, fault: Remark, code: str, kind: str) -> Finding:
        regulation, words = next(_evidence([fault]), None), _words(fault)
        ask = f" Is {shortened(words)} a fault?" if kind == "doubt" else ""
        found = {
            "message": f"{fault.claim.rationale}{ask}",
            "citation": regulation and regulation.citation,
            "regulation_words": regulation.quote if regulation else "",
            "clause_id": fault.clause_id if self.matter.is_term else None,
            "edit": None if fault.mend is None else _smallest_edit(words, fault.claim.quotes[0].text, fault.mend),
        }
        return Finding.model_validate({"code": code, "kind": kind, "clause_words": words, **found})


def _smallest_edit(words: str, quote: str, mend: str) -> Edit | None:
    """Without the words at either end that stay, so long as what is left stands only once in the fault's words."""
    old, new = words.split(" "), (mend if bare(quote) == quote.strip() else bare(mend)).split()
    for end in (0, -1):
        while len(old) > 1 and new and bare(old[end]) == bare(new[end]) and plain(old[end])[-1:] == new[end][-1:]:
            rest = old[1:] if end == 0 else old[:-1]
            if len(new) == 1 or words.count(" ".join(rest)) > 1:
                break
            old = rest
            del new[end]
    return Edit(old=" ".join(old), new=" ".join(new)) if old != new else None


def _evidence(remarks: Iterable[Remark]) -> Iterator[Evidence]:
    """The quotes in the regulation's own spelling: code attaches these, not the model."""
    for quote, passage in (pair for remark in remarks for pair in SourcedClaim(remark.claim, remark.passages).quoted):
        if passage.as_of and (words := locate(quote.text, passage.text)):
            place = passage.model_dump(include={"as_of", "url", "part", "digest"})
            yield Evidence(citation=passage.place, quote=words, **place)


def _words(fault: Remark) -> str:
    """The offending words in the contract's own spelling."""
    quote, passage = SourcedClaim(fault.claim, fault.passages).quoted[0]
    return locate(quote.text, passage.text) or ""


def _overlap(fault: Remark, other: Remark) -> bool:
    if fault.clause_id != other.clause_id:
        return False
    text = SourcedClaim(fault.claim, fault.passages).cited[0].text
    ours, theirs = ((text.find(words), text.find(words) + len(words)) for words in map(_words, (fault, other)))
    return theirs[0] >= 0 and ours[0] < theirs[1] and theirs[0] < ours[1]


def _is_sure(remark: Remark) -> bool:
    return remark.claim.confidence >= LEAST_CONFIDENCE


def _as_note(finding: Finding) -> Finding:
    return finding.model_copy(update={"kind": "note"}) if finding.kind == "doubt" else finding


def _doubt(code: str, message: str) -> Finding:
    return Finding(code=f"model.{code}", kind="doubt", message=message)
