"""Which sections are read closely for a clause, and how much their shared words count."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.regulation import Hit, Section
from clausegraph.language.lexicon import terms
from clausegraph.language.weights import rare, uncommon
from clausegraph.rules.comparison.alignment import Source
from clausegraph.rules.comparison.case import Case
from clausegraph.rules.comparison.leftovers import loosens
from clausegraph.rules.comparison.provisions import provisions
from clausegraph.rules.comparison.topics import in_field
from clausegraph.rules.packs import Pack
from clausegraph.rules.references import References

MAX_SEARCHED, MAX_SECTIONS = 4, 12
# Handicaps on a section's relevance. In a pack's field every clause has the part's words, and outside it they may
# be chance. A FAR clause's text binds only a contract that includes it, so uncited it takes a near quotation.
IN_FIELD, OUT_OF_FIELD, NOT_INCLUDED = 0.6, 1.0, 2.5
# Someone chose each clause of a list for checking, so one that loosens something is looked at more closely.
PICKED = 0.5


def sources_for(case: Case, hits: Sequence[Hit], references: References, packs: Sequence[Pack]) -> list[Source]:
    """Those cited, and the best few that a search found."""
    cited = _cited(case, references)
    handicaps = {
        parse_citation(part).part_name: IN_FIELD if in_field(case, pack) else OUT_OF_FIELD
        for pack in packs
        if pack.rules
        for part in pack.parts
    }
    picked = case.setting.is_list and any(map(loosens, case.reading.statements))
    sources: dict[tuple[str, int], Source] = {}
    for hit in (*references.moved, *hits):
        place = hit.part, hit.section
        room = MAX_SECTIONS if place in cited else MAX_SEARCHED + len(cited) * (len(cited) < MAX_SECTIONS)
        if place in sources or len(sources) >= room or not (place in cited or hit.via in ("search", "pack")):
            continue
        form = _is_a_form(case.library.section(hit))
        handicap = NOT_INCLUDED if form and place not in cited else handicaps.get(hit.part, 0.0)
        if place in cited or handicap < OUT_OF_FIELD or _rare_words_shared(case, hit) >= 3 - picked:
            section = provisions(case.library.copy(hit).part, hit.section)
            handicap = min(handicap, PICKED) if picked and handicap >= OUT_OF_FIELD else handicap
            sources[place] = Source(section, tuple(cited.get(place, ())), form, handicap)
    return list(sources.values())


def _cited(case: Case, references: References) -> dict[tuple[str, int], list[str]]:
    cited = defaultdict(list)
    for mention in references.sound:
        if hit := case.library.lookup(mention.citation).hit:
            cited[hit.part, hit.section].append(str(mention.citation))
    for hit in references.moved:
        cited[hit.part, hit.section].append(case.library.section(hit).citation)
    return dict(cited)


def _is_a_form(section: Section) -> bool:
    return bool(section.paragraphs) and section.paragraphs[0].text.startswith(("As prescribed", "Insert "))


def _rare_words_shared(case: Case, hit: Hit) -> int:
    """A cheap test that spares reading a section for every piece of boilerplate."""
    paragraph = case.library.paragraph(hit)
    return len(case.marks & rare_marks(paragraph.text)) if paragraph else 0


@lru_cache(maxsize=8192)
def rare_marks(text: str) -> frozenset[str]:
    found = terms(text)
    return rare(found) | uncommon(map("+".join, pairwise(found)))
