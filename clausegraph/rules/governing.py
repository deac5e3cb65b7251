"""Finds the paragraphs that may govern a clause."""

from collections.abc import Iterator, Mapping

from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.regulation import Hit
from clausegraph.language.lexicon import lexicon
from clausegraph.rules.comparison.anchors import anchor
from clausegraph.rules.comparison.case import Case
from clausegraph.rules.comparison.topics import active_packs, matching_rules
from clausegraph.rules.packs import Pack, load_packs

SEARCHED = 10
FOLLOWED = 2  # how many of the best hits have their cross-references followed


def find_governing(
    clause: Clause, setting: Setting, library: Library, packs: Mapping[str, Pack] | None = None
) -> tuple[Hit, ...]:
    """What the clause cites, what a pack's rules name, the best of a search, then one hop along cross-references."""
    case = Case(clause, setting, library)
    hits = [*_cited(case), *_from_packs(case, load_packs(None) if packs is None else packs)]
    hits += library.search(search_words(clause, setting), setting.scope, SEARCHED)
    hits += [hop for hit in hits[:FOLLOWED] for hop in _referenced(hit, library)]
    places: dict[tuple[str, int, int | None], Hit] = {}
    for hit in hits:
        places.setdefault((hit.part, hit.section, hit.paragraph), hit)
    return tuple(places.values())


def search_words(clause: Clause, setting: Setting) -> str:
    """The clause in its own words and in the regulations': "PHI" spelled out, a party named by its role."""
    case, known = Case(clause, setting, Library()), lexicon()
    concepts = sorted(case.terms & known.synonyms.keys())
    short_forms = [form for concept in concepts if " " in concept for form in known.synonyms[concept] if len(form) <= 4]
    return " ".join([clause.heading or "", clause.lead_in, clause.text, *concepts, *short_forms])


def _cited(case: Case) -> Iterator[Hit]:
    for mention in case.clause.citations:
        if mention.selected is not False and (hit := case.library.lookup(mention.citation).hit):
            yield hit


def _from_packs(case: Case, packs: Mapping[str, Pack]) -> Iterator[Hit]:
    for pack in active_packs(case, packs):
        for rule, _ in matching_rules(case, pack):
            if anchored := anchor(rule, case.library):
                yield anchored.provision.hit.model_copy(update={"via": "pack"})


def _referenced(hit: Hit, library: Library) -> Iterator[Hit]:
    # Only within the same part: nobody waits on a hop, and a result must not depend on what happens to be loaded.
    for cited in library.references(hit)[:3] if hit.paragraph is not None else ():
        if cited.part_name == hit.part and (found := library.lookup(cited).hit):
            yield found.model_copy(update={"via": "reference"})
