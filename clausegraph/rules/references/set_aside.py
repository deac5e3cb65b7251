"""A citation that is listed under a heading which may take it out of the contract: "Clauses that do not apply"."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from clausegraph.contracts.markers import FAR_NUMBER
from clausegraph.contracts.prose import has_verb
from clausegraph.language.phrases import Phrasebook
from clausegraph.language.words import Mark, words
from clausegraph.rules.packs.loader import shared_vocabulary
from clausegraph.rules.references.problems import Problem
from clausegraph.rules.references.site import Site

_OF_THE_ENTRIES = re.compile(r"(?i)\b(?:clauses?|provisions?|rules?|regulations?|appl(?:y|icable))\b")


def set_aside(site: Site) -> Iterator[Problem]:
    """A line with no verb has only its headings to say what it is listed for. A FAR clause's title is not one."""
    clause, at = site.clause, site.mention.start
    line = clause.text[max(at - 400, 0) : at].rpartition("\n")[2] + clause.text[at : at + 400].partition("\n")[0]
    if has_verb(clause.lead_in) or has_verb(line):
        return
    for heading in filter(None, (*clause.parents, clause.heading)):
        if not FAR_NUMBER.search(heading) and _denies(heading):
            message = f'{site.citation} is listed under "{heading}". Is it part of the contract?'
            yield Problem("reference.set_aside", "doubt", message)


@lru_cache(maxsize=1024)
def _denies(heading: str) -> bool:
    """Whether it negates something of its entries, or has a word that strikes one out: "it is deleted"."""
    said, it_is = words(heading), words("it is", [Mark(0, 2, frozenset({"<clause>"}))])
    if _OF_THE_ENTRIES.search(heading) and "a negation" in _denials().names_in(said):
        return True
    return any("strikes out" in _denials().names_in([*it_is, word]) for word in said)


@cache
def _denials() -> Phrasebook:
    return Phrasebook(shared_vocabulary().phrases, ["a negation", "strikes out"])
