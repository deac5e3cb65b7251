"""The verdict on one clause, with no model."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.regulation import Absence, Hit, Section
from clausegraph.domain.result import Evidence, Finding, Result, Verdict
from clausegraph.language.lexicon import terms
from clausegraph.language.weights import rare, uncommon
from clausegraph.rules.comparison.alignment import Source
from clausegraph.rules.comparison.by_pack import apply_packs
from clausegraph.rules.comparison.by_wording import apply_wording
from clausegraph.rules.comparison.case import Case, quoted
from clausegraph.rules.comparison.leftovers import judge_leftovers, loosens
from clausegraph.rules.comparison.provisions import provisions
from clausegraph.rules.comparison.topics import active_packs, in_field
from clausegraph.rules.packs import Pack, load_packs
from clausegraph.rules.references import References, check_references

RULES_VERSION = "1"
SECTIONS_SEARCHED, SECTIONS_CITED = 4, 12  # how many are read for one clause
# Where a pack speaks for a part, shared words count for less: in its field every clause has them.
IN_FIELD, OUT_OF_FIELD = 0.6, 1.0
# The text of a FAR clause binds only a contract that includes it, so without a citation it takes a near quotation.
NOT_INCLUDED = 2.5
SECTIONS_SHOWN = 5


def check_clause(
    clause: Clause, hits: Sequence[Hit], setting: Setting, library: Library, packs: Mapping[str, Pack] | None = None
) -> Result:
    references = check_references(clause, setting, library)
    case = Case(clause, setting, library)
    active = active_packs(case, load_packs(None) if packs is None else packs)
    if not references.only_incorporates and clause.kind not in ("heading", "contents", "signature", "recital"):
        apply_packs(case, active)
        apply_wording(case, _sources(case, hits, references, active))
        judge_leftovers(case)
        case.findings += _unplaced_departure(case, references)
    governed = bool(case.judged or references.sound)
    findings = _weighed([*case.findings, *_gaps(case, governed)], references.findings)
    verdict = _verdict(findings, case, governed)
    return Result(
        verdict=verdict,
        evidence=() if verdict == "not_applicable" else _evidence(case, hits, references, verdict),
        findings=findings,
        versions={"rules": RULES_VERSION} | {pack.name: pack.version for pack in active},
    )


def _sources(case: Case, hits: Sequence[Hit], references: References, packs: Sequence[Pack]) -> list[Source]:
    """The sections worth reading closely: those cited, and the best few that a search found."""
    cited: dict[tuple[str, int], list[str]] = {}
    for hit, citation in _citations(case, references):
        cited.setdefault((hit.part, hit.section), []).append(citation)
    handicaps = {
        parse_citation(part).part_name: IN_FIELD if in_field(case, pack) else OUT_OF_FIELD
        for pack in packs
        if pack.rules
        for part in pack.parts
    }
    sources: dict[tuple[str, int], Source] = {}
    searched = 0
    for hit in (*references.moved, *hits):
        place, handicap = (hit.part, hit.section), handicaps.get(hit.part, 0.0)
        if place in sources or len(sources) == SECTIONS_CITED:
            continue
        if place not in cited:
            if _is_a_form(case.library.section(hit)):
                handicap = max(
                    handicap,
                    OUT_OF_FIELD
                    if any(map(loosens, case.reading.statements)) and case.setting.is_list
                    else NOT_INCLUDED,
                )
            unlikely = handicap >= OUT_OF_FIELD and not _shares_rare_words(case, hit)
            if hit.via not in ("search", "pack") or searched == SECTIONS_SEARCHED or unlikely:
                continue
            searched += 1
        section = provisions(case.library.copy(hit).part, hit.section)
        sources[place] = Source(section, tuple(cited.get(place, ())), _is_a_form(section.section), handicap)
    return list(sources.values())


def _is_a_form(section: Section) -> bool:
    return bool(section.paragraphs) and section.paragraphs[0].text.startswith(("As prescribed", "Insert "))


def _shares_rare_words(case: Case, hit: Hit) -> bool:
    """A cheap test that spares reading a section for every piece of boilerplate."""
    paragraph = case.library.paragraph(hit)
    return paragraph is not None and len(case.marks & _rare_marks(paragraph.text)) >= 3


@lru_cache(maxsize=8192)
def _rare_marks(text: str) -> frozenset[str]:
    found = terms(text)
    return rare(found) | uncommon(map("+".join, pairwise(found)))


def _citations(case: Case, references: References) -> Iterator[tuple[Hit, str]]:
    for mention in references.sound:
        if hit := case.library.lookup(mention.citation).hit:
            yield hit, str(mention.citation)
    for hit in references.moved:
        yield hit, case.library.section(hit).citation


def _unplaced_departure(case: Case, references: References) -> Iterator[Finding]:
    """A clause that names a regulation while waiving or overriding something, where no provision could be paired."""
    for statement in case.reading.statements if references.sound else ():
        departs = (
            statement.modality == "need_not"
            or statement.qualified("override", "exception")
            or (statement.proviso and loosens(statement))
        )
        if departs and statement.whole.start not in case.judged and (statement.cites or not case.pairs):
            cited = str(references.sound[0].citation)
            message = f"{quoted(statement.whole)} may depart from {cited}, which the clause cites."
            yield Finding(
                code="open.statement",
                message=message,
                kind="doubt",
                citation=cited,
                clause_words=statement.whole.text,
            )
            return


def _gaps(case: Case, governed: bool) -> Iterator[Finding]:
    """Reasons why even a clean reading proves nothing."""
    if governed:
        for doubt in case.clause.doubts:
            yield Finding(
                code="text.doubtful", message=f"The clause's words may have been misread: {doubt}", kind="doubt"
            )
        return
    for scope in case.setting.scope:
        text = case.library.part(parse_citation(scope).part_name)
        if isinstance(text, Absence) and text.reason not in ("skipped", "not_found"):
            message = f"{text.part} is in scope but its text is not at hand, so it may govern this clause."
            yield Finding(code="scope.unread", message=message, kind="doubt", citation=text.part)


def _weighed(own: Sequence[Finding], of_references: Sequence[Finding]) -> tuple[Finding, ...]:
    """Faults first. Once a conflict is proven the clause must change anyway, so lesser doubts become notes."""
    if any(finding.kind == "fault" for finding in (*own, *of_references)):
        own = [
            f.model_copy(update={"kind": "note"})
            if f.kind == "doubt" and f.code not in ("text.doubtful", "figure.conflict")
            else f
            for f in own
        ]
    order = ("fault", "doubt", "preference", "note")
    return tuple(sorted([*own, *of_references], key=lambda finding: order.index(finding.kind)))


def _verdict(findings: Sequence[Finding], case: Case, governed: bool) -> Verdict:
    if any(finding.kind == "fault" and finding.code != "figure.misquoted" for finding in case.findings):
        return "non_compliant"
    if any(finding.kind == "fault" for finding in findings):
        return "needs_update"
    if any(finding.kind == "doubt" for finding in findings):
        return "undetermined"
    return "compliant" if governed else "not_applicable"


def _evidence(case: Case, hits: Sequence[Hit], references: References, verdict: Verdict) -> tuple[Evidence, ...]:
    """The words behind the findings, then what else was relied on, then for a reviewer the nearest other text."""
    raised = {finding.regulation_words for finding in case.findings if finding.kind == "fault"} or {
        finding.regulation_words for finding in case.findings
    }
    relied = sorted(dict.fromkeys(pair.provision for pair in case.pairs), key=lambda each: each.quote not in raised)
    own = [case.library.evidence(provision.hit, provision.quote) for provision in relied[:8]]
    evidence = (
        [*references.evidence, *own]
        if verdict == "needs_update" and references.findings
        else [*own, *references.evidence]
    )
    sections = {each.citation.split("(")[0] for each in evidence}
    top = max((hit.score for hit in hits), default=0)
    for hit in hits:
        section = case.library.section(hit).citation
        rival = hit.via == "search" and not case.clause.citations and hit.score >= 0.7 * top
        wanted = hit.via in ("cited", "pack") or rival or verdict == "undetermined"
        if wanted and section not in sections and len(sections) < SECTIONS_SHOWN:
            sections.add(section)
            evidence.append(case.library.evidence(hit))
    return tuple({(each.citation, each.quote): each for each in evidence}.values())
