"""Runs every reference check on a clause's citations."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from clausegraph.cfr.library import Library, Lookup
from clausegraph.domain.citation import Mention
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.regulation import Copy
from clausegraph.domain.result import Evidence, Finding
from clausegraph.rules.references.definitions import borrowed_at, definition_problem
from clausegraph.rules.references.editions import edition_of, is_clause
from clausegraph.rules.references.existence import absent_part, dead_end
from clausegraph.rules.references.far_clauses import deviation_problem, edition_problems, remark_problem
from clausegraph.rules.references.problems import Problem, place_in
from clausegraph.rules.references.set_aside import set_aside
from clausegraph.rules.references.site import Site, sites_in
from clausegraph.rules.references.subjects import subject_problem, subpart_problem
from clausegraph.rules.references.titles import words

_OF_A_VERSION = ("far.superseded", "far.later_date", "reference.reserved", "reference.removed")


@dataclass(frozen=True)
class References:
    findings: tuple[Finding, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    sound: tuple[Mention, ...] = ()  # those that were looked up, and drew no fault or doubt


def check_references(clause: Clause, setting: Setting, library: Library) -> References:
    if not clause.citations:
        return References()
    checked = [(site, problems_at(site, setting, library)) for site in sites_in(clause, setting.glossary)]
    problems = [problem for _, found in checked for problem in found]
    evidence = [
        *(each for problem in sorted(problems, key=lambda each: each.kind != "fault") for each in problem.evidence),
        *(each for site, found in checked if not found for each in _edition_evidence(site, library)),
    ]
    return References(
        findings=tuple(
            problem.finding(str(site.citation), site.clause.text, *site.span)
            for site, found in checked
            for problem in found
        ),
        evidence=tuple(dict.fromkeys(evidence)),
        sound=tuple(mention for mention, each in zip(clause.citations, checked, strict=True) if _is_sound(*each)),
    )


def problems_at(site: Site, setting: Setting, library: Library) -> tuple[Problem, ...]:
    if site.mention.selected is False or site.citation.is_chapter:
        return ()
    softened = (_softened(problem, site, setting, library) for problem in _problems(site, setting, library))
    return (*softened, *set_aside(site))


def _problems(site: Site, setting: Setting, library: Library) -> Iterator[Problem]:
    if site.citation.is_uncodified:
        message = f"{site.citation} was not checked: its supplement is published by the agency, outside the CFR."
        yield Problem("reference.unchecked", "note", message)
        return
    lookup = library.lookup(site.citation)
    if deviation := deviation_problem(site, place_in(lookup)):
        yield deviation
    elif lookup.absence:
        yield absent_part(site.citation, lookup.absence, library)
    elif lookup.copy:
        yield from _against_text(site, lookup, lookup.copy, setting, library)


def _against_text(site: Site, lookup: Lookup, copy: Copy, setting: Setting, library: Library) -> Iterator[Problem]:
    cited = place_in(lookup)
    far = is_clause(site.citation)
    # The paragraphs of another version, or of another clause, cannot be judged by this one's.
    if far and cited and not cited.section.reserved and (problems := list(edition_problems(site, cited.whole))):
        yield from problems
        return
    problem = None
    if lookup.status != "found":
        problem = dead_end(site, lookup, copy, setting.scope, library)
    elif cited is None:
        problem = subpart_problem(site, copy) if site.citation.subpart else None
    elif borrowed_at(site):
        problem = definition_problem(site, cited, setting.scope, library)
    elif not (far and (site.title or site.date)):
        problem = subject_problem(site, cited, library)
    elif site.date or setting.prime_versions:  # elsewhere, a title may only have run on into its sentence
        problem = remark_problem(site, cited)
    if problem:
        yield problem


def _softened(problem: Problem, site: Site, setting: Setting, library: Library) -> Problem:
    """Only what was surely read, surely chosen and the drafter's own is called a fault."""
    if problem.kind == "note" or problem.code in ("reference.unchecked", "far.deviation"):
        return problem
    if problem.code in _OF_A_VERSION and site.versions and set(site.versions) <= set(setting.prime_versions):
        message = f"{site.citation} is cited in the prime contract's version, which is not the one now printed."
        return Problem("far.primes_version", "note", message, problem.evidence)
    if problem.code.startswith("reference.") and (source := _copied_from(site, setting, library)):
        return replace(problem, kind="note", message=f"{problem.message} The clause copies this pointer from {source}.")
    if problem.kind == "fault" and site.mention.selected is None:
        return replace(problem, kind="doubt", message=f"{problem.message} Its box could not be read.")
    if problem.kind == "fault" and site.clause.doubts:
        return replace(problem, kind="doubt", message=f"{problem.message} The clause may have been misread.")
    return problem


def _copied_from(site: Site, setting: Setting, library: Library) -> str | None:
    """The paragraph in force that has the same pointer among the same words. A regulation's own can be wrong."""
    said = words(site.clause.text[max(site.mention.start - 120, 0) : site.mention.end + 80])[1:-1]
    number = site.citation.section
    if len(said) < 12 or not number:
        return None
    scopes = setting.scope, [site.citation.part_name]  # apart, since each new scope needs an index of its own
    for hit in (hit for scope in scopes for hit in library.search(f"{site.before} {site.after}", scope, 3)):
        paragraph = library.paragraph(hit)
        if paragraph and number in paragraph.text:
            theirs = set(words(paragraph.text))
            same_path = all(f"({level})" in paragraph.text for level in site.citation.paragraph)
            if same_path and sum(word in theirs for word in said) >= 0.9 * len(said):
                return paragraph.citation
    return None


def _is_sound(site: Site, problems: tuple[Problem, ...]) -> bool:
    is_looked_up = site.mention.selected is not False and site.citation.names_a_part
    return is_looked_up and all(problem.kind == "note" for problem in problems)


def _edition_evidence(site: Site, library: Library) -> Iterator[Evidence]:
    is_taken = site.mention.selected is not False and is_clause(site.citation)
    if is_taken and (cited := place_in(library.lookup(site.citation))):
        date = edition_of(cited).date
        yield date.place.evidence(date.quote) if date else cited.whole.evidence(cited.heading)
