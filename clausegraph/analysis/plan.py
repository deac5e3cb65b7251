"""What an analysis will check: its packs and why, its scope, its required terms and the facts that it can read."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Options, PackUse, Plan, Requirement
from clausegraph.domain.result import Fact
from clausegraph.errors import blaming
from clausegraph.playbooks.norms import requirements_of
from clausegraph.rules.anchors import part_of
from clausegraph.rules.facts import ASSUMED, parse_fact, read_fact, whether
from clausegraph.rules.far.flow_downs import flow_down_requirements
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Norm, Pack, load_packs, packs_named
from clausegraph.rules.references.far_table import far_notices, versions_in
from clausegraph.rules.signs import Signs


def make_plan(
    contract: Contract, options: Options, prime: Contract | None = None, packs: Mapping[str, Pack] | None = None
) -> Plan:
    packs, index = packs or load_packs(None), Index(contract, prime)
    stated = {fact.key: fact for fact in (parse_fact(*typed, "", packs) for typed in options.facts.items())}
    asked = {pack.name for pack in packs_named(options.packs, packs)}
    uses = [use for pack in packs.values() if (use := _use(pack, index, pack.name in asked, stated))]
    chosen = [packs[use.name] for use, _ in uses]
    read = {} if contract.is_list else _read_facts(index, chosen, stated)
    terms = [] if contract.is_list else [(pack, norm) for pack in chosen for norm in pack.required]
    terms = [(pack, norm) for pack, norm in terms if not _for_another_kind(norm, pack, read | stated)]
    needed = {condition.fact for _, norm in terms for condition in norm.only_if}
    flow_downs = flow_down_requirements(index) if prime and not contract.is_list else ()
    positions = requirements_of(options.playbooks, packs)
    requirements = (*(requirement_for(norm, pack) for pack, norm in terms), *flow_downs, *positions)
    scope = _scope(index, options, chosen)
    return Plan(
        scope=scope,
        packs=tuple(use for use, sure in uses if sure),
        undecided=tuple(use for use, sure in uses if not sure),
        requirements=requirements,
        facts=tuple(fact for fact in read.values() if fact.source != ASSUMED or fact.key in needed),
        prime_versions=versions_in(prime) if prime else (),
        notices=(
            *far_notices(contract, options.as_of),
            *_list_notice(contract, chosen, prime),
            *_scope_notices(scope, requirements, chosen, {use.name for use, sure in uses if not sure}),
        ),
    )


def requirement_for(norm: Norm, pack: Pack) -> Requirement:
    parts = (part_of(norm.citation),)
    return Requirement(
        id=f"{pack.name}.{norm.id}", citation=norm.citation, title=norm.title, pack=pack.name, parts=parts
    )


def _use(pack: Pack, index: Index, asked: bool, stated: Mapping[str, Fact]) -> tuple[PackUse, bool] | None:
    """Why a pack may apply, and whether that is sure."""
    answer = stated[whether(pack)].value if whether(pack) in stated else None
    signs, use = Signs.of(index, pack), partial(PackUse, name=pack.name, version=pack.version)
    if asked or answer == "yes":
        return use(why="It was asked for.", unreviewed=pack.unreviewed), True
    if answer == "no" or signs.first(pack.never_applies):
        return None
    shown, partly = signs.first(pack.applies), signs.first(pack.may_apply)
    if found := shown or partly:
        # A list gets no required terms, so there is little to ask about: its rows are read as if the pack applied.
        return use(why=found.why, unreviewed=pack.unreviewed), bool(shown) or index.contract.is_list
    return None


def _scope(index: Index, options: Options, chosen: list[Pack]) -> tuple[str, ...]:
    """The packs' parts, and what the contract cites outside them, each at the grain that it is cited."""
    if options.scope:
        with blaming("scope"):
            return tuple(dict.fromkeys(str(parse_citation(typed)) for typed in options.scope))
    mentions = (mention for clause in index.clauses for mention in clause.citations if mention.selected is not False)
    cited = [mention.citation for mention in mentions if mention.citation.names_a_part]
    places = [part for pack in chosen for part in pack.parts]
    places += [str(citation.model_copy(update={"paragraph": ()})) for citation in dict.fromkeys(cited)]
    return tuple(dict.fromkeys(place for place in places if place == part_of(place) or part_of(place) not in places))


def _read_facts(index: Index, chosen: list[Pack], stated: Mapping[str, Fact]) -> dict[str, Fact]:
    facts: dict[str, Fact] = {}
    for pack in chosen:
        for key in pack.facts:
            if key not in stated and key not in facts and (fact := read_fact(key, pack, Signs.of(index, pack))):
                facts[key] = fact
    return facts


def _for_another_kind(norm: Norm, pack: Pack, facts: Mapping[str, Fact]) -> bool:
    """A purchase does not list the twenty terms of a subaward as not applicable; it leaves them out."""
    return any(
        pack.facts[when.fact].kind == "choice" and when.fact in facts and facts[when.fact].value != when.equals
        for when in norm.only_if
    )


def _list_notice(contract: Contract, chosen: list[Pack], prime: Contract | None) -> Iterator[str]:
    if contract.is_list and (prime or any(pack.required for pack in chosen)):
        yield "A clause list is not a whole contract, so required terms and flow-downs were not checked."


def _scope_notices(
    scope: Sequence[str], terms: Sequence[Requirement], chosen: list[Pack], undecided: set[str]
) -> Iterator[str]:
    parts = dict.fromkeys(map(part_of, scope))
    if outside := sorted({part for each in terms for part in each.parts} - parts.keys()):
        yield f"Required terms were also checked against {', '.join(outside)}, which is outside the scope for clauses."
    names = {pack.name: f"{pack.name} pack{', if that applies' * (pack.name in undecided)}" for pack in chosen}
    packed = {part_of(part): names[pack.name] for pack in chosen for part in pack.parts}
    by_pack = {name: [part for part in parts if packed.get(part) == name] for name in packed.values()}
    depths = [f"{' and '.join(own)} through the {name}" for name, own in by_pack.items() if own]
    if plain := [part for part in parts if part not in packed]:
        depths.append(f"{', '.join(plain)} for references and like wording only, with no search for missing terms")
    if depths:
        yield f"How deeply it was checked: {'; '.join(depths)}."
