"""The compliance matrix, for an auditor."""

from clausegraph.cfr.library import link
from clausegraph.domain.citation import section_of
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import DISCLAIMER, Item, Report
from clausegraph.domain.result import Finding, Result
from clausegraph.reports import details, outline, wording
from clausegraph.reports.details import Line
from clausegraph.reports.sheets import Book, Rows, Styled, Value

_STANDING = {"Automated result": 18, "Status": 16}
_EVIDENCE = {"Citation": 24, "Regulation's words (evidence)": 60, "Text as of": 12}
_OPINIONS = {"Model's claim (not evidence)": 30, "Reviewer's decision": 30}


def render(report: Report) -> bytes:
    book = Book()
    book.add("Summary", {"Compliance matrix": 24, "": 120}, _summary(report), filters=False)
    findings = {"Item": 24, **_STANDING, "Risk": 7, "Kind": 12, "Finding": 45, "Contract's words": 40, **_EVIDENCE}
    book.add("Findings", {**findings, "Fix": 30, **_OPINIONS}, _findings(report))
    clauses = {"Clause": 12, "Heading": 22, "Place": 16, "Text": 80, **_STANDING, **_EVIDENCE, **_OPINIONS, "Id": 12}
    book.add("Clauses", clauses, _clauses(report))
    terms = {"Term": 40, "Pack": 14, **_STANDING, "Clauses": 14, "Findings": 45, **_EVIDENCE, **_OPINIONS, "Id": 24}
    book.add("Required terms", terms, _terms(report))
    far = {"Citation": 22, "Title": 45, "Alternate": 11, "Date cited": 12, "Date in force": 14, "Standing": 14}
    book.add("FAR clauses", {**far, "In clause": 11, "Note": 45, "Flow-down": 22, "Why": 50}, _far(report))
    decisions = {"Item": 30, "Action": 12, "By": 20, "When": 22, "Reason": 60, "Automated result": 22}
    book.add("Decisions", {**decisions, "Carried over from": 20, "Result hash": 34}, _decisions(report))
    return book.saved()


def _summary(report: Report) -> Rows:
    yield ["Contract", Styled(report.name, "strong")]
    yield ["Result", Styled(" ".join([f"{outline.headline(report)}.", *outline.warnings(report)]), "strong")]
    yield ["Analysis", outline.byline(report)]
    yield ["Please note", DISCLAIMER]
    holdups = [line for entry in outline.holdups(report, report.waiting) for line in entry.lines]
    blocks = {"Waiting": holdups, "Checked": [*outline.checked(report)], "Not checked": [*outline.not_checked(report)]}
    for title, lines in blocks.items():
        if lines:
            yield [Styled(title, "header"), Styled("", "header")]
        yield from ([line.label, line.text] for line in lines)


def _findings(report: Report) -> Rows:
    reworded = report.reworded
    for item in report.by_urgency:
        result = item.result or Result(verdict="undetermined")
        lead: list[Value] = [wording.name_of(item), *_standing(item), result.risk]
        for finding in (findings := details.noteworthy(item)):
            yield [*lead, *_finding(details.as_decided(finding, item, reworded), result), *_opinions(item)]
        if not findings and (item.needs_fixing or item.waits):
            question = result.question.question if result.question else None
            yield [*lead, None, question, None, *_evidence(_first_evidence(item)), None, *_opinions(item)]


def _finding(finding: Finding, result: Result) -> list[Value]:
    evidence = details.regulation_line(finding, result) or Line("evidence", "", "", finding.citation or "")
    fix = details.fix_line(finding)
    kind = "house preference" if finding.kind == "preference" else finding.kind
    return [kind, finding.message, finding.clause_words, *_evidence(evidence), fix and f"{fix.label}: {fix.text}"]


def _clauses(report: Report) -> Rows:
    for item in report.clauses:
        if isinstance(clause := item.subject, Clause):
            place = ", ".join(filter(None, [clause.file, wording.place_of(item)]))
            wording_: list[Value] = [clause.number or clause.id, clause.heading, place, clause.text]
            yield [*wording_, *_standing(item), *_evidence(_first_evidence(item)), *_opinions(item), item.id]


def _terms(report: Report) -> Rows:
    numbers = wording.clause_numbers(report)
    for item in report.requirements:
        if isinstance(term := item.subject, Requirement):
            evidence = _first_evidence(item) or Line("evidence", "", "", wording.citation_of(item))
            found = [wording.clauses_of(item, numbers), _messages(item)]
            yield [term.title, term.pack, *_standing(item), *found, *_evidence(evidence), *_opinions(item), item.id]


def _far(report: Report) -> Rows:
    """The contract's own FAR clauses, then those that only its prime contract has."""
    numbers = wording.clause_numbers(report)
    flow_downs = {
        item.subject.citation: item
        for item in report.requirements
        if isinstance(item.subject, Requirement) and item.subject.flow_down
    }
    for row in report.far_table:
        edition = [row.title_in_force or row.title, row.alternate, row.date_cited, row.date_in_force]
        found = [row.standing, numbers.get(row.clause_id), row.note]
        yield [_link(row.citation, report), *edition, *found, *_flow_down(flow_downs.get(row.citation))]
    listed = {row.citation for row in report.far_table}
    for citation, item in flow_downs.items():
        if citation not in listed and isinstance(item.subject, Requirement):
            lead = [_link(citation, report), item.subject.title, None, None, None, "not listed", None, None]
            yield [*lead, *_flow_down(item)]


def _link(citation: str, report: Report) -> Value:
    section = section_of(citation)
    part = section.partition(".")[0]
    as_of = next((source.as_of for source in report.sources if source.part == part), None)
    return Styled(citation, "link", link(part, section, citation, as_of)) if as_of and section != part else citation


def _flow_down(item: Item | None) -> list[Value]:
    return [Styled(wording.standing_of(item), wording.tone_of(item)), _messages(item)] if item else [None, None]


def _decisions(report: Report) -> Rows:
    for item in report.items:
        for decision in item.decisions:
            who = [wording.ACTIONS[decision.action], decision.author, wording.moment(decision.at), decision.reason]
            yield [wording.name_of(item), *who, wording.verdict_of(item), decision.carried_from, decision.result_hash]


def _standing(item: Item) -> list[Value]:
    tone = wording.tone_of(item)
    final = item.status == "verified"
    verdict, status = wording.verdict_of(item), wording.STATUSES[item.status]
    return [Styled(verdict, tone if final else "plain"), Styled(status, "plain" if final else tone)]


def _first_evidence(item: Item) -> Line | None:
    return details.evidence_line(item.result.evidence[0]) if item.result and item.result.evidence else None


def _evidence(line: Line | None) -> list[Value]:
    if line is None:
        return [None, None, None]
    citation, _, as_of = line.source.partition(details.AS_OF)
    return [Styled(citation, "link" if line.url else "plain", line.url), Styled(line.text, "evidence"), as_of]


def _opinions(item: Item) -> list[Value]:
    claim = details.claim_line(item.result) if item.result else None
    decided = "\n".join(line.text for line in details.decision_lines(item))
    return [claim and Styled(f"{claim.text} ({claim.source})", "claim"), decided]


def _messages(item: Item) -> str:
    return "\n".join(dict.fromkeys(finding.message for finding in item.result.findings)) if item.result else ""
