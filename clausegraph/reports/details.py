"""What is said about one item, as labelled lines. The kind keeps evidence, claims and decisions apart."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from clausegraph.domain.contract import Clause
from clausegraph.domain.report import Item
from clausegraph.domain.result import Evidence, Fact, Finding, Result
from clausegraph.domain.review import Decision
from clausegraph.reports.wording import ACTIONS, moment, shorten

Kind = Literal["finding", "contract", "evidence", "fix", "claim", "advice", "decision", "command", "plain"]

AS_OF = ", as of "
STRIKE = "[delete]"  # as a replacement, since an empty one means that none was given
PASSAGE = 500  # characters
FINDING_LABELS = {"fault": "Finding", "doubt": "Doubt", "preference": "Preference", "note": "Note"}


class Line(NamedTuple):
    kind: Kind
    label: str
    text: str
    source: str = ""
    url: str = ""


def brief(item: Item, reworded: Sequence[Item] = ()) -> list[Line]:
    """Why an item must change or wait, with the words at issue on both sides."""
    result = item.result or Result(verdict="undetermined")
    findings = [finding for finding in result.findings if finding.kind != "preference" or item.is_position]
    lines = finding_lines([as_decided(finding, item, reworded) for finding in findings], result)
    if isinstance(item.subject, Clause) and not any(line.kind == "contract" for line in lines):
        lines.append(Line("contract", "Contract", shorten(item.subject.text, PASSAGE)))
    if result.evidence and not any(line.url for line in lines):
        line = evidence_line(result.evidence[0])
        lines.append(line._replace(text=shorten(line.text, PASSAGE)))
    return [*lines, *_grounds(result), *decision_lines(item)]


def in_full(item: Item) -> list[Line]:
    """Everything that a reviewer needs in order to decide."""
    lines: list[Line] = []
    if isinstance(clause := item.subject, Clause):
        said = [("Lead-in", clause.lead_in), ("Contract", clause.text), *(("Hidden text", it) for it in clause.hidden)]
        lines += [Line("contract", label, words) for label, words in said if words]
    if result := item.result:
        lines += finding_lines([as_decided(finding, item) for finding in result.findings], result)
        lines += [line for line in map(evidence_line, result.evidence) if line not in lines]
        lines += _grounds(result)
        lines += _advice(result)
    return [*lines, *map(decision_line, item.decisions), *_reviewers_wording(item)]


def noteworthy(item: Item) -> list[Finding]:
    """An item's findings, less those that only say why a term is met or not required."""
    if item.result is None:
        return []
    is_excused = item.result.verdict == "not_applicable" and not isinstance(item.subject, Clause)
    return [f for f in item.result.findings if f.kind != "note" or not (is_excused or f.code == "term.met")]


def finding_lines(findings: Sequence[Finding], result: Result) -> list[Line]:
    lines: list[Line] = []
    for finding in findings:
        lines.append(Line("finding", FINDING_LABELS[finding.kind], finding.message))
        source = f"Clause {finding.clause_id}" if finding.clause_id else ""
        quoted = Line("contract", "Contract", finding.clause_words, source) if finding.clause_words else None
        lines += [it for it in (quoted, regulation_line(finding, result), fix_line(finding)) if it and it not in lines]
    return lines


def evidence_line(evidence: Evidence) -> Line:
    return Line("evidence", "Regulation", evidence.quote, f"{evidence.citation}{AS_OF}{evidence.as_of}", evidence.url)


def regulation_line(finding: Finding, result: Result) -> Line | None:
    """The evidence that a finding rests on; a long passage is narrowed to the words that the finding quotes."""
    words = finding.regulation_words
    cited = [evidence for evidence in result.evidence if evidence.citation == finding.citation]
    if not words:
        return evidence_line(cited[0]) if cited else None
    for evidence in (*cited, *result.evidence):
        if words in evidence.quote:
            line = evidence_line(evidence)
            return line if len(evidence.quote) <= PASSAGE else line._replace(text=words)
    # The words may come from an earlier edition, so they borrow no other evidence's date.
    return Line("evidence", "Regulation", words, finding.citation or "")


def fix_line(finding: Finding) -> Line | None:
    if finding.edit:
        return Line("fix", "Fix", f"Replace “{finding.edit.old}” with “{finding.edit.new}”.")
    return Line("fix", "Draft wording", finding.draft) if finding.draft else None


def claim_line(result: Result) -> Line | None:
    if not (claim := result.claim):
        return None
    source = f"{claim.model or 'A model'}, confidence {claim.confidence:.2f}"
    return Line("claim", "Model's claim", f"{claim.verdict}: {claim.rationale}", f"{source}; not evidence")


def decision_line(decision: Decision) -> Line:
    carried = f" in analysis {decision.carried_from}, carried over" if decision.carried_from else ","
    action = f"{ACTIONS[decision.action].capitalize()} by {decision.author}{carried} {moment(decision.at)}"
    return Line("decision", "Decision", f"{action}: {decision.reason}" if decision.reason else action)


def decision_lines(item: Item) -> list[Line]:
    decided = [decision_line(decision) for decision in item.decisions if decision.action not in ("claim", "release")]
    return [*decided, *_reviewers_wording(item)]


def as_decided(finding: Finding, item: Item, reworded: Sequence[Item] = ()) -> Finding:
    """Without its fix, if a reviewer has reworded its words: in its own item, or in another that quotes them."""
    words = finding.edit.old if finding.edit else finding.clause_words
    for other in (each for each in (item, *reworded) if each.replacement):
        at_issue = other.result and other.result.at_issue
        place = (at_issue and at_issue.clause_id) or other.id
        if place == (finding.clause_id or item.id) and words in other.words_at_issue:
            return finding.model_copy(update={"edit": None, "draft": None})
    return finding


def _reviewers_wording(item: Item) -> Iterator[Line]:
    if new := item.replacement:
        old = shorten(item.words_at_issue, PASSAGE)
        asked = f"Delete “{old}”." if new.casefold() == STRIKE else f"Replace “{old}” with “{new}”." if old else new
        yield Line("fix", "Reviewer's fix", asked)


def fact_text(fact: Fact) -> str:
    origin = f"read from clause {fact.source}: “{shorten(fact.quote, 160)}”" if fact.quote else f"from {fact.source}"
    return f"{fact.key} = {fact.value} ({origin})"


def _grounds(result: Result) -> Iterator[Line]:
    yield from (Line("plain", "Fact", fact_text(fact)) for fact in result.facts)
    if claim := claim_line(result):
        yield claim


def _advice(result: Result) -> Iterator[Line]:
    if result.clause_ids:
        yield Line("plain", "Clauses", ", ".join(result.clause_ids))
    if result.question:
        yield Line("plain", "Question", result.question.question)
    for precedent in result.precedents:
        sources = ", ".join(f"{analysis_id} {item_id}" for analysis_id, item_id in precedent.items)
        tally = f"{precedent.count} for, {precedent.dissent} against{sources and f' (see {sources})'}"
        stale = "; the regulation has changed since" if precedent.stale else ""
        yield Line("advice", "Precedent", f"{precedent.outcome}: {precedent.summary}", f"{tally}{stale}; advice only")
    if result.risk:
        yield Line("advice", "Risk", f"{result.risk} of 10. {'; '.join(result.risk_reasons)}".strip())
