"""Whether a subcontract lays each clause that it names on the subcontractor."""

import re
from collections.abc import Iterator, Sequence

from clausegraph.domain.contract import Clause
from clausegraph.rules.far.body import releases
from clausegraph.rules.far.sentences import is_entry, marked
from clausegraph.rules.far.sides import Sides
from clausegraph.rules.far.wording import CLAUSE, says, without_customs
from clausegraph.rules.references.incorporation import TAKES_IN, Stance, framing_of, surroundings
from clausegraph.rules.references.site import Site

_MAY_BIND = re.compile(
    r"\bSeller (?:\w+ ){0,2}(?:shall|will|must|agrees?|is (?:prohibited|required))\b"
    r"|\b[Tt]his (?:paragraph|section|article)"
)
_KEY = re.compile(r"\b(?:Note|Code) \w\b[^.]*\.?")
_CAPTION = re.compile(r"^\W*(?:\w+ ){0,3}\w+:\s*(?:FAR)?$")  # "Supply chain: FAR 52.204-23 (DEC 2023)"
_OWN_SENTENCE = re.compile(rf"[A-Z][^:{CLAUSE}]*? [a-z]{{4,}} (?:[^:{CLAUSE}]* )?[a-z]{{4,}} [^:{CLAUSE}]*$")
_IN_SOME_CASES = re.compile(r"\(not (?:applicable|required) (?:to|for) (?!this\b|Seller\b)")
_SEQUEL = 300  # characters after a citation in which the seller may yet be bound


def impositions(clause: Clause, sites: Sequence[Site], sides: Sides) -> Iterator[Stance]:
    """A stance for each citation. Conditions, limits and deletions in its sentence are weighed later, as remarks."""
    # A key to the list's notes speaks only of the entries that bear them.
    lead_in = without_customs(_KEY.sub("", sides.renamed(clause.lead_in)))
    framing = framing_of(clause.model_copy(update={"lead_in": lead_in if releases(lead_in) else ""}), sites)
    framing = "unclear" if _IN_SOME_CASES.search(lead_in) else framing
    if says(" ".join([*clause.parents[-1:], clause.heading or ""]), "for show"):
        framing = "shuts_out"
    text = marked(clause.text, sites)
    head = ""  # the start of a sentence whose citations run on for longer than is looked back
    for site in sites:
        parts = ("", "", f"{CLAUSE} {clause.text[:200]}") if site.in_heading else surroundings(text, site)
        lead, before, after = map(sides.renamed, parts)
        before = _CAPTION.sub("", before) if site.date else before
        runs_on = CLAUSE in before and not re.search(r"[a-z]{4}", before.partition(CLAUSE)[2])
        before = head = head if runs_on and head else before
        own = f"{before} {CLAUSE} {after}"
        # A sentence of its own that follows a list is not governed by the list's lead-in.
        stands_alone = _OWN_SENTENCE.match(before) and not says(own, "enumerates")
        said = own if stands_alone else f"{lead_in} {lead} {own}"
        binds_seller = says(said, "binds seller")
        if framing != "takes_in":
            yield "unclear" if site.citation.paragraph else framing
        elif site.in_heading:
            yield "takes_in"
        elif (site.citation.paragraph and "clauses" not in before) or says(before, "binds others"):
            yield "mentions"
        elif binds_seller or (
            not says(said, "binds buyer")
            and (
                is_entry(own)
                or (site.date and says(own, "enumerates"))
                or TAKES_IN.search(said)
                or re.fullmatch(r"(?:So|As) (?:is|are|does|do)", before)
            )
        ):
            yield "takes_in"
        else:
            sequel = sides.renamed(text[site.span[1] : site.span[1] + _SEQUEL])
            in_passing = says(said, "binds buyer") or says(own, "only tells of")
            yield "binds_another" if in_passing and not _MAY_BIND.search(f"{said} {sequel}") else "mentions"
