"""A pack made ready for reading: each way of saying each norm, and one phrasebook that finds all their words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from clausegraph.language.lexicon import terms
from clausegraph.language.phrases import Phrasebook
from clausegraph.language.weights import weight
from clausegraph.rules.packs.schema import Limb, Norm, Pack, Shared, Sign, Slots

Force = Literal["must", "must not", "may", "need not", "tries"]
Side = Literal["bound", "other", "both"]

FORCES: tuple[Force, ...] = ("must", "must not", "may", "need not", "tries")
SUBJECTS = ("<party>", "both parties", "neither party", "it")


@dataclass(frozen=True, eq=False)
class Wording:
    """One way of saying a limb of a norm, or something harmless."""

    slots: Slots
    acts: dict[Force | None, str]  # under None, a statement that needs no party or force
    side: Side | None
    additions: frozenset[str]
    norm: Norm | None = None
    limb: Limb | None = None
    alone: bool = False
    is_shared: bool = False  # it is the shared vocabulary's, which knows nothing of the pack's subject

    @cached_property
    def figure(self) -> str | None:
        return self.slots.at_most or self.slots.at_least

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset({*self.slots.what, *self.slots.when, *filter(None, [self.figure])})

    @cached_property
    def act_names(self) -> frozenset[str]:
        return frozenset(self.acts.values())

    @cached_property
    def others(self) -> frozenset[str]:
        """All that it accounts for, its act aside."""
        return self.needs | self.additions

    @cached_property
    def names(self) -> frozenset[str]:
        return self.others | self.act_names


@dataclass
class Grammar:
    pack: Pack
    shared: Shared
    wordings: list[Wording] = field(init=False)
    definitions: dict[str, Wording] = field(init=False)
    common: frozenset[str] = field(init=False)
    never: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        pack, shared = self.pack, self.shared
        self.common = frozenset({*shared.may_add, *pack.may_add})
        self.never = frozenset({*shared.never, *pack.never})
        self.wordings = [
            self._wording(way, limb, norm=norm, limb=limb, alone=is_a_form(limb))
            for norm in pack.norms
            for limb in norm.limbs
            for way in (limb, *limb.otherwise)
        ]
        for source in (pack,) if pack.field.only_subjects else (pack, shared):  # such a pack may forbid boilerplate
            self.wordings += [
                replace(self._wording(each, each, alone=each in source.boilerplate), is_shared=source is shared)
                for each in (*source.harmless, *source.boilerplate)
            ]
        self.wordings = [each for each in self.wordings if each.acts or each.figure]
        self.definitions = {
            name: Wording(Slots(), {None: name}, None, frozenset({*additions, "a borrowed meaning"}))
            for name, additions in (
                dict(pack.defined) | {n: a for n, a in shared.defined.items() if n not in pack.defined}
            ).items()
        }

    @cached_property
    def book(self) -> Phrasebook:
        reach, limbs = self.pack.field, [limb for norm in self.pack.norms for limb in norm.limbs]
        wanted = [
            *(FORCES + SUBJECTS + self.shared.asked),
            *self.common,
            *(name for each in (*self.wordings, *self.definitions.values()) for name in each.names),
            *(name for each in self.wordings for name in each.slots.regarding),
            *(name for limb in limbs for name in (*about(limb), limb.only_with, limb.gives and left_blank(limb))),
            *(name for limb in limbs for name in limb.never),
            *(name for norm in self.pack.norms for name in norm.excepting),
            *self.never,
            reach.thing,
            reach.also,
        ]
        return self._book(wanted)

    @cached_property
    def sign_book(self) -> Phrasebook:
        """Apart from the rest, since every contract is searched for every pack's signs."""
        pack, facts = self.pack, self.pack.facts.values()
        read = (sign for fact in facts for signs in fact.read.values() for sign in signs)
        signs: list[Sign] = [*pack.applies, *pack.may_apply, *pack.never_applies, *pack.field.not_in, *read]
        return self._book(
            [
                *(name for sign in signs for name in (sign.title, sign.states, *sign.says, *sign.lacks)),
                *(name for fact in facts for name in (fact.stated_as, fact.unless)),
                pack.field.instrument,
            ]
        )

    @cached_property
    def has_particulars(self) -> bool:
        return any(wording.slots.gives for wording in self.wordings)

    @cached_property
    def acts(self) -> frozenset[str]:
        return frozenset(name for wording in self.wordings for name in wording.act_names)

    @cached_property
    def by_trigger(self) -> dict[str, list[Wording]]:
        """The wordings that are worth trying on a sentence that holds a phrase."""
        found: dict[str, list[Wording]] = {}
        for wording in self.wordings:
            for name in wording.act_names or wording.needs:
                found.setdefault(name, []).append(wording)
        return found

    @cached_property
    def subjects(self) -> list[tuple[Norm, Limb, frozenset[str]]]:
        """Each limb, with the phrases that a sentence on its subject holds."""
        return [(norm, limb, names) for norm in self.pack.norms for limb in norm.limbs if (names := about(limb))]

    @cached_property
    def forbidding(self) -> list[Norm]:
        """The rules that have no act or figure to limit, so that their `never` is of any sentence."""
        limited = {each.norm.id for each in self.wordings if each.norm and (each.side or each.figure)}
        return [norm for norm in self.pack.rules if norm.never and norm.id not in limited]

    @cached_property
    def own_words(self) -> dict[str, frozenset[str]]:
        """For each required term, the words of its wording that few of the others have."""
        said = {norm.id: frozenset(terms(_all_wording(norm))) for norm in self.pack.required}
        counts = Counter(word for words in said.values() for word in words)
        return {id_: frozenset(w for w in words if counts[w] <= 3 and weight([w]) > 0.2) for id_, words in said.items()}

    @cached_property
    def additions(self) -> frozenset[str]:
        """The phrases that are harmless beside some norm or in a definition."""
        beside = [each for each in self.wordings if each.norm or not each.alone]
        return self.common.union(*(each.additions for each in (*beside, *self.definitions.values())))

    @cached_property
    def spoken_of(self) -> frozenset[str]:
        """The phrases that are of use beyond a definition."""
        named = (part for name in self.pack.phrases for part in self.book.parts(name) - {name})
        return frozenset([*self.shared.defined, *named]).union(*(each.names for each in self.wordings))

    @cached_property
    def regulated(self) -> frozenset[str]:
        """The phrases that name the regulated thing."""
        return frozenset(part for name in self.book.parts("the regulated thing") for part in self.book.parts(name))

    def things_in(self, wording: Wording) -> frozenset[str]:
        """What a contract may define, of all that a wording's slots are built from."""
        return frozenset(self.pack.defined).intersection(
            part for name in wording.needs for part in self.book.parts(name)
        )

    def _book(self, wanted: Iterable[str | None]) -> Phrasebook:
        return Phrasebook(self.shared.phrases | self.pack.phrases, list(dict.fromkeys(filter(None, wanted))))

    def _wording(
        self, way: Slots, whole: Slots, norm: Norm | None = None, limb: Limb | None = None, alone: bool = False
    ) -> Wording:
        who = way.who or whole.who or (norm.who if norm and not way.gives else None)
        side: Side | None = (
            None if who is None else "bound" if who in ("<bound>", *list(self.pack.parties)[:1]) else "other"
        )
        additions = {*way.may_add, *whole.may_add, *(["this instrument"] if alone else ())}
        additions |= set() if way.must_not else {"a manner"}  # "shall not disclose it in writing" forbids less
        # More examples, or a reason, can only widen a duty. They could widen a permission too, so it gets none.
        additions |= {"examples", "a reason"} if way.must and not (way.may or way.must_not) else set()
        return Wording(way, dict(_acts(way)), side, frozenset(additions), norm, limb, alone)


def left_blank(way: Slots) -> str:
    return f"<{way.gives}> [<a label's end>] <blank>"


def _acts(way: Slots) -> Iterator[tuple[Force | None, str]]:
    given = way.gives and f"<{way.gives}> [<a label's end>] <{way.value}>"
    acts: dict[Force | None, str | None] = {"must": way.must, "must not": way.must_not, "may": way.may}
    return ((force, act) for force, act in (acts | {None: way.says or given}).items() if act)


def is_a_form(limb: Limb) -> bool:
    """A particular is read apart from any duty, so that the names and words of a form cannot qualify one."""
    return bool(limb.gives) or "the rest of a form" in limb.may_add


def _all_wording(norm: Norm) -> str:
    return " ".join([norm.title, *norm.anchor, norm.draft or "", *(limb.ask for limb in norm.limbs)])


def about(limb: Limb) -> frozenset[str]:
    """The phrases that a sentence on a limb's subject holds."""
    act = limb.must or limb.must_not or limb.may or limb.says or limb.gives
    return frozenset(limb.about or filter(None, [act, *limb.what, *limb.when, *limb.regarding]))
