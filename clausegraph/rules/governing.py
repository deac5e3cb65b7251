"""Which packs and which paragraphs may govern a clause."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.regulation import Hit
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.rules.anchors import Unanchored, part_of, provision
from clausegraph.rules.field import Field
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Pack

SEARCHED = 10
FOLLOWED = 2  # how many of the best hits have their cross-references followed


def fields(index: Index, setting: Setting, packs: Mapping[str, Pack]) -> list[Field]:
    """One for each pack that applies or may, and for each whose part the user put in scope and no such pack reads."""
    used = [pack for pack in packs.values() if pack.name in (*setting.packs, *setting.undecided)]
    parts = set(map(part_of, setting.scope))
    bare = parts - {part_of(part) for pack in used for part in pack.parts}
    spare = [pack for pack in packs.values() if pack.name not in setting.declined]
    found = [Field.of(index, pack, True) for pack in used if not parts.isdisjoint(map(part_of, pack.parts))]
    if setting.scope_is_named or setting.is_list:
        found += [Field.of(index, pack, False) for pack in spare if not bare.isdisjoint(map(part_of, pack.parts))]
    return found


def needed_parts(clause: Clause, index: Index, setting: Setting, packs: Mapping[str, Pack]) -> set[str]:
    """The only text that a clause waits for."""
    cited = (each.citation for each in clause.citations if each.citation.names_a_part)
    return {*map(part_of, needed_scope(clause, index, setting, packs)), *(each.part_name for each in cited)}


def needed_scope(clause: Clause, index: Index, setting: Setting, packs: Mapping[str, Pack]) -> tuple[str, ...]:
    """The scope that a clause's verdict rests on. All of it, unless a pack's norms or questions settle the matter."""
    own = {
        part_of(part)
        for field in fields(index, setting, packs)
        if any(not line.is_read or line.norms for line in field.lines(clause))
        for part in field.reading.pack.parts[:1]
    }
    return tuple(place for place in setting.scope if not own or part_of(place) in own)


def find_governing(
    clause: Clause, index: Index, setting: Setting, library: Library, packs: Mapping[str, Pack]
) -> tuple[Hit, ...]:
    """What the clause cites, what a pack's norms name, the best of a search, then one hop along cross-references."""
    hits = [*_cited(clause, library), *_from_packs(clause, fields(index, setting, packs), library)]
    hits += library.search(search_words(clause, index), needed_scope(clause, index, setting, packs), SEARCHED)
    hits += [hop for hit in hits[:FOLLOWED] for hop in _referenced(hit, library)]
    places: dict[tuple[str, int, int | None], Hit] = {}
    for hit in hits:
        places.setdefault((hit.part, hit.section, hit.paragraph), hit)
    return tuple(places.values())


def search_words(clause: Clause, index: Index) -> str:
    """The clause in its own words and in the regulations': "PHI" spelled out, a party named by its role."""
    synonyms = lexicon().synonyms
    texts = (clause.lead_in, *(sentence.text for sentence in index.sentences(clause)))
    concepts = sorted(synonyms.keys() & {term for text in texts for term in terms(text, index.names)})
    short_forms = [form for concept in concepts if " " in concept for form in synonyms[concept] if len(form) <= 4]
    return " ".join([clause.heading or "", clause.lead_in, clause.text, *concepts, *short_forms])


def _cited(clause: Clause, library: Library) -> Iterator[Hit]:
    for mention in clause.citations:
        if mention.selected is not False and (hit := library.lookup(mention.citation).hit):
            yield hit


def _from_packs(clause: Clause, active: list[Field], library: Library) -> Iterator[Hit]:
    for line in (line for field in active for line in field.lines(clause)):
        for norm in line.norms or [norm for norm, _ in line.subjects[:2] if not line.is_read]:
            with suppress(Unanchored):
                yield provision(library, norm.citation, norm.anchor).hit


def _referenced(hit: Hit, library: Library) -> Iterator[Hit]:
    # Only within the same part: nobody waits on a hop, and a result must not depend on what happens to be loaded.
    for cited in library.references(hit)[:3] if hit.paragraph is not None else ():
        if cited.part_name == hit.part and (found := library.lookup(cited).hit):
            yield found.model_copy(update={"via": "reference"})
