"""The FAR clause table: one row for each FAR, DFARS or supplement clause that a contract names."""

from collections.abc import Iterable, Iterator
from datetime import date

from clausegraph.cfr.library import Library
from clausegraph.domain.base import by_key
from clausegraph.domain.contract import Clause, Contract, Glossary
from clausegraph.domain.far import FarRow, Standing
from clausegraph.domain.plan import Setting
from clausegraph.rules.in_force import describe, notes_for
from clausegraph.rules.references.check import problems_at
from clausegraph.rules.references.editions import edition_of, is_clause
from clausegraph.rules.references.problems import found_in
from clausegraph.rules.references.site import Site, sites_in

_OVERHAUL_ORDERED = date(2025, 4, 15)
_OVERHAUL = (
    "Under the FAR overhaul (Executive Order 14275) most agencies use deviation text, DoD from 2026-02-01. That text "
    "is outside the eCFR, and renumbers some clauses: 52.204-21 is 52.240-93 there. Clauses were compared with the "
    "eCFR; one that is marked DEVIATION, or has a deviation's number, waits for a person."
)
# The first of these that applies is a row's standing.
_STANDINGS: dict[str, Standing] = {
    "far.deviation": "deviation",
    "reference.unchecked": "unchecked",
    "reference.reserved": "reserved",
    "reference.removed": "removed",
    "reference.unknown": "unknown",
    "far.mistitled": "mistitled",
    "far.superseded": "superseded",
    "far.later_date": "misdated",
    "far.no_alternate": "unknown",
}


def far_table(contract: Contract, setting: Setting, library: Library) -> tuple[FarRow, ...]:
    """A clause has one row for each version and Alternate cited; a mention in passing adds none."""
    cited = (_row(site, setting, library) for _, site in clause_sites(contract.clauses, setting.glossary))
    return tuple(row for rows in by_key((row.citation, row) for row in cited).values() for row in _telling(rows))


def far_notices(contract: Contract, as_of: date | None) -> tuple[str, ...]:
    mentions, notices = [site.mention for site in _ticked(contract)], []
    if as_of is None and contract.dated and any(mention.date for mention in mentions):
        notices.append(
            f"This contract is dated {contract.dated}, but its FAR clauses were checked as for a draft issued today. "
            "A clause is read in the version cited, so an older date is a fault only against the solicitation's date "
            f"(FAR 1.108(d)). To check it against that date, add --as-of {contract.dated}. Thresholds adjusted for "
            "inflation reach existing contracts all the same (FAR 1.109(d))."
        )
    if mentions and (as_of is None or as_of >= _OVERHAUL_ORDERED):
        notices.append(_OVERHAUL)
    return tuple(notices)


def versions_in(contract: Contract) -> tuple[str, ...]:
    return tuple(dict.fromkeys(version for site in _ticked(contract) for version in site.versions))


def clause_sites(clauses: Iterable[Clause], glossary: Glossary) -> Iterator[tuple[Clause, Site]]:
    """Every place where they name a FAR, DFARS or supplement clause."""
    for clause in (clause for clause in clauses if clause.citations):
        yield from ((clause, site) for site in sites_in(clause, glossary) if is_clause(site.citation))


def _ticked(contract: Contract) -> list[Site]:
    sites = clause_sites(contract.clauses, contract.glossary)
    return [site for _, site in sites if site.mention.selected is not False]


def _row(site: Site, setting: Setting, library: Library) -> FarRow:
    mention = site.mention
    whole = site.citation.model_copy(update={"paragraph": ()})
    row = FarRow(
        citation=str(whole),
        clause_id=site.clause.id,
        standing="unticked",
        title=site.title and site.title.text,
        date_cited=site.date,
        alternate=mention.alternate,
        alternate_date=mention.alternate_date,
        selected=mention.selected,
    )
    if mention.selected is False:
        return row.model_copy(update={"note": "Not part of the contract."})
    problems = problems_at(site, setting, library)
    lookup = library.lookup(whole)
    codes = {problem.code for problem in problems}
    if site.citation.paragraph and lookup.status == "found":  # a paragraph's fate is not the clause's
        codes -= {"reference.reserved", "reference.removed"}
    notes = [problem.message for problem in problems]
    if suspended := notes_for(row.citation, setting.as_of):
        notes.append(describe(row.citation, suspended))
    standing = next((standing for code, standing in _STANDINGS.items() if code in codes), "current")
    update: dict[str, object] = {"standing": standing, "note": " ".join(notes)}
    if place := found_in(lookup):
        edition = edition_of(place)
        update |= {"title_in_force": edition.titles[0], "date_in_force": edition.date and edition.date.month}
    return row.model_copy(update=update)


def _telling(rows: list[FarRow]) -> list[FarRow]:
    """Of one clause's rows, the best for each version; one with no date only if it shows something else."""
    kept: list[FarRow] = []
    for row in sorted(rows, key=lambda row: (row.date_cited is None, row.selected is False, row.title is None)):
        if not any(_repeats(row, other) for other in kept):
            kept.append(row)
    return kept


def _repeats(row: FarRow, other: FarRow) -> bool:
    if row.alternate != other.alternate and (row.alternate or row.date_cited):
        return False
    if row.date_cited is None:
        return row.standing in ("current", other.standing)
    same_version = (row.date_cited, row.alternate_date) == (other.date_cited, other.alternate_date)
    return same_version and row.standing == other.standing
