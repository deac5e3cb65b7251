"""A citation that leads nowhere: why, and where its rule went."""

from typing import NamedTuple

from clausegraph.cfr.library import Library, Lookup, lookup_in
from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Absence, Copy
from clausegraph.rules.references.definitions import borrowed_at, find_definition
from clausegraph.rules.references.editions import edition_of, is_clause
from clausegraph.rules.references.history import former_places, successor
from clausegraph.rules.references.problems import Place, Problem, Rewrite, place_in, sections_of
from clausegraph.rules.references.site import Site
from clausegraph.rules.references.subjects import named_in, said_at
from clausegraph.rules.references.titles import titled


class _Lead(NamedTuple):
    place: Place
    words: str
    certain: bool  # shown by the texts, not inferred from the clause's wording


def absent_part(citation: Citation, absence: Absence, library: Library) -> Problem:
    if absence.reason != "not_found":
        why = {
            "unavailable": "could not be fetched",
            "out_of_range": "is not held by the eCFR for that date",
            "skipped": "was left out of this analysis",
        }[absence.reason]
        return Problem("reference.unchecked", "doubt", f"{citation} was not checked: {absence.part} {why}.")
    when = f"on {library.as_of}" if library.as_of else "in the current CFR"
    if earlier := library.earlier(absence.part):
        message = f"{absence.part} has been removed: it was there on {earlier[0].as_of}, and is not {when}."
        return Problem("reference.removed", "fault", message)
    return Problem("reference.unknown", "fault", f"There is no {absence.part} {when}.")


def dead_end(site: Site, lookup: Lookup, copy: Copy, scope: tuple[str, ...], library: Library) -> Problem:
    """For a section, subpart or paragraph that is reserved or is not there."""
    cited = place_in(lookup)
    former = next(former_places(site.citation, library), None)
    code, message = _what_happened(site.citation, lookup, copy, former, library)
    evidence = (cited.evidence(),) if cited else ()
    if site.bounds_a_range and _range_holds_text(site, library):
        return Problem(code, "note", f"{message}; it only bounds a range.", evidence)
    if lookup.status == "no_paragraph" and cited and not cited.section.settled and not former:
        message = f"{site.citation} was not found, but that section's numbering could not be read in full."
        return Problem("reference.no_paragraph", "doubt", message, evidence)
    lead = _lead(site, copy, cited if lookup.status == "no_paragraph" else None, former, scope, library)
    if lead is None:
        return Problem(code, "fault", f"{message}.", evidence)
    rewrite = _rewrite(site, lead.place) if lead.certain else None
    return Problem(code, "fault", f"{message}; {lead.words}.", (lead.place.evidence(), *evidence), rewrite)


def _what_happened(
    citation: Citation, lookup: Lookup, copy: Copy, former: Place | None, library: Library
) -> tuple[str, str]:
    if lookup.status == "reserved":
        return "reference.reserved", f"{citation} is reserved on {copy.as_of}"
    if former:
        return "reference.removed", f"{citation} was there on {former.copy.as_of}, and is gone by {copy.as_of}"
    if lookup.section:
        path = "".join(f"({level})" for level in citation.paragraph)
        return "reference.no_paragraph", f"{lookup.section.citation} has no paragraph {path} on {copy.as_of}"
    earlier = library.earlier(citation.part_name)
    if had := next((old for old in earlier if lookup_in(old, citation).status in ("found", "no_paragraph")), None):
        return "reference.removed", f"{citation} is gone by {copy.as_of}; it was there on {had.as_of}"
    ever = f", nor in the earlier texts read, back to {earlier[-1].as_of}" if earlier else ""
    return "reference.unknown", f"There is no {citation} on {copy.as_of}{ever}"


def _lead(
    site: Site, copy: Copy, section: Place | None, former: Place | None, scope: tuple[str, ...], library: Library
) -> _Lead | None:
    """Where the rule is now. `section` is the cited one, if only the paragraph is missing."""
    if former and (place := successor(former, copy)):
        return _Lead(place, f"its text is now at {place.citation}", certain=True)
    title = site.title.text if site.title and is_clause(site.citation) else site.caption
    if title and not section and (place := titled(copy, title)):
        return _Lead(place, f'"{place.heading}" is {place.citation}', certain=not site.citation.paragraph)
    borrowed = borrowed_at(site)
    if borrowed and not site.is_listed and (found := find_definition(site, borrowed, scope, library)):
        return _Lead(found[1], f'"{found[0]}" is defined in {found[1].citation}', certain=True)
    place = None if section or is_clause(site.citation) else named_in(said_at(site), sections_of(copy))
    return place and _Lead(place, f'"{place.heading}" is {place.citation}', certain=False)


def _rewrite(site: Site, place: Place) -> Rewrite | None:
    """The new number; for a FAR clause that is cited with a date, the new date too."""
    number = site.renumbered(place)
    if number is None or not site.date:
        return number
    old, new = site.date_span(site.date), edition_of(place).date
    if old is None or new is None or old[0] < number.end:
        return None
    return Rewrite(number.start, old[1], number.new + site.clause.text[number.end : old[0]] + new.printed)


def _range_holds_text(site: Site, library: Library) -> bool:
    mentions = site.clause.citations
    other = site.index - 1 if site.mention.range_end else site.index + 1
    if other == len(mentions) or not (site.mention.range_end or mentions[other].range_end):
        return True  # "et seq."
    return library.lookup(mentions[other].citation).status == "found"
