"""Whether a subcontract lays each clause that it names on the subcontractor."""

import re
from collections.abc import Iterator, Sequence

from clausegraph.domain.contract import Clause
from clausegraph.language.lexicon import terms
from clausegraph.rules.far.customs import CLAUSE, Sides
from clausegraph.rules.far.remarks import marked
from clausegraph.rules.far.take_backs import FOR_SHOW
from clausegraph.rules.references.incorporation import (
    TAKES_IN,
    Stance,
    framing_of,
    surroundings,
)
from clausegraph.rules.references.site import Site

_NOTE = re.compile(r"[(\[].*[)\]]")
_STRUCK_OUT = re.compile(r"\W*(?:reserved|n/?a|deleted|omitted|waived|not (?:used|applicable))\W*", re.IGNORECASE)
_SEQUEL = 300  # characters after a citation in which the seller may yet be bound


def impositions(clause: Clause, sites: Sequence[Site], sides: Sides) -> Iterator[Stance]:
    """A stance for each citation. Conditions, limits and deletions in its sentence are weighed later, as remarks."""
    lead_in = sides.without_customs(clause.lead_in)
    framing = framing_of(clause.model_copy(update={"lead_in": lead_in}), sites)
    if FOR_SHOW.search(" ".join([*clause.parents[-1:], clause.heading or ""])):
        framing = "shuts_out"
    text = marked(clause.text, sites).replace(CLAUSE, " ")
    for site in sites:
        lead, before, after = ("", "", clause.text[:200]) if site.in_heading else surroundings(text, site)
        said = f"{lead_in} {lead} {before} {after}"
        is_bare = not terms(_NOTE.sub(" ", f"{before} {after}"))
        is_entry = site.in_heading or is_bare or (site.date and not sides.names_a_party(before))
        if site.title and _STRUCK_OUT.fullmatch(site.title.text):
            yield "shuts_out"
        elif framing != "takes_in":
            yield "unclear" if site.citation.paragraph else framing
        elif not site.in_heading and sides.binds_buyer(said) and not sides.binds_seller(said):
            sequel = text[site.span[1] : site.span[1] + _SEQUEL]
            yield "mentions" if sides.names_seller(f"{said} {sequel}") else "binds_another"
        elif (site.citation.paragraph and "clauses" not in before) or sides.binds_lower_tiers(before):
            yield "mentions"
        else:
            yield "takes_in" if is_entry or TAKES_IN.search(said) or sides.binds_seller(said) else "mentions"
