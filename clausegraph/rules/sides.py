"""Which of a contract's parties a pack binds, and which is the other side."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from clausegraph.domain.contract import Party
from clausegraph.language.lexicon import lexicon
from clausegraph.language.words import Mark
from clausegraph.rules.index import Index, any_of
from clausegraph.rules.packs import Pack

_WE, _YOU = ("we", "us", "our"), ("you", "your")
_ACTS = r"(?: (?:shall|will|must|agrees?)\b|['’]ll\b)"
_A_DOCUMENT = re.compile(r"(?:Agreement|Contract|Addendum|Subaward|Exhibit|Schedule|Terms|Part(?:y|ies))$")
_FEW = 2  # duties, which anything might have by chance
_SAMPLE = 200_000  # characters: enough to tell who has the duties


class Sides:
    def __init__(self, index: Index, pack: Pack) -> None:
        self._index = index
        usual = [[role, *names] for role, names in pack.parties.items()] + [[], []]
        self._usual = {"bound": usual[0], "other": usual[1]}
        self._parties = {} if index.contract.is_list else self._declared()
        self._names = self._all_names()
        roles = [names[0] for names in self._usual.values() if names]
        plain = any_of(name for name in self._names if name in (*roles, *_WE, *_YOU))
        # In a list of clauses from many contracts, "Records Vendor" is a vendor.
        before = r"(?:(?!The |An? |If |Each )[A-Z]\w+ ){0,2}" if index.contract.is_list else ""
        self._pattern = re.compile(rf"\b(?:((?i:{plain}))|{before}(?=[A-Z])((?i:{any_of(self._names)})))\b")

    def marks(self, text: str) -> Iterator[Mark]:
        for found in self._pattern.finditer(text):
            name = (found[1] or found[2]).lower()
            if name in self._names and found[0] != "US":
                is_proper = " " in name and not any(name in names for names in self._usual.values())
                kinds = ["<party>", f"<{self._names[name]}>", *(["<name>"] if is_proper else [])]
                yield Mark(*found.span(), frozenset({*kinds, lexicon().stem(name.split()[-1])}))

    @cached_property
    def are_sure(self) -> bool:
        """Whether the contract itself tells the sides apart, so that a duty can be called the wrong party's."""
        party = self._parties.get("bound")
        if not party:
            return not self._parties
        return self._is(party, "bound") or party.names in (_WE, _YOU) or party.role in self._usual["bound"]

    @property
    def bound_as(self) -> str:
        party = self._parties.get("bound")
        return f"{party.role or ''}, {party.names[0]}" if party else ""

    def filled(self, draft: str) -> str:
        """A pack's draft wording, in the contract's own names for the two sides."""
        parties, bound = self._parties, self._parties.get("bound")
        above = [p for p in self._index.contract.glossary.parties if p.role in self._usual["bound"][:1] and p != bound]
        if above and bound and bound.role == "subcontractor":  # it answers to the party just above it
            parties = parties | {"other": above[0]}
        for place, side in (("{party}", "bound"), ("{other}", "other")):
            own = parties[side].names[0] if side in parties else "we"
            usual = next((name for name in self._usual[side] if " or " not in name), "")
            draft = draft.replace(place, usual.title() if own in (*_WE, *_YOU) else own)
        return draft

    def _declared(self) -> dict[str, Party]:
        parties = [party for party in self._index.contract.glossary.parties if party.names[0].lower() not in _WE + _YOU]
        parties += self._undeclared({name for party in parties for name in party.names})
        parties += [Party(names=names) for names in (_WE, _YOU) if self._duties(names) > _FEW]
        role_of = {side: "".join(names[:1]) for side, names in self._usual.items()}
        able = [p for p in parties if p.role != role_of["other"] and (self._is(p, "bound") or not self._is(p, "other"))]
        known = [party for party in able if self._is(party, "bound") or party.role == role_of["bound"]]
        busy = [
            party
            for party in parties
            if party.role in (None, *self._usual["bound"]) and self._duties(party.names) > _FEW
        ]
        busy += [party for party in able if len(parties) <= 2 or self._duties(party.names) > _FEW]
        bound = max(known or busy, key=self._claim, default=None)
        rest = [party for party in parties if party is not bound]
        # To a subcontractor, both the business associate and the covered entity are the other side.
        others = [party for party in rest if self._is(party, "other") or party.role in self._usual["other"]]
        others.sort(key=lambda party: party.role != role_of["other"])
        if bound and bound.names in (_WE, _YOU):
            others.append(Party(names=_YOU if bound.names == _WE else _WE))
        names = [name for party in others or (rest if len(rest) == 1 else []) for name in party.names]
        other = Party(names=tuple(dict.fromkeys(names))) if names else None
        return {side: party for side, party in (("other", other), ("bound", bound)) if party}

    def _claim(self, party: Party) -> tuple[bool, bool, bool, int]:
        """Of parties that have duties, a role that only the bound side has comes first, and then the law's own name."""
        duties, roles = self._duties(party.names), self._usual["bound"]
        return duties > _FEW, party.role in set(roles) - set(self._usual["other"]), party.role in roles[:1], duties

    def _undeclared(self, declared: set[str]) -> list[Party]:
        """Names that the preamble gives in brackets, and that then act or own things as parties do."""
        opening = self._index.clauses[:3]
        names = [
            name
            for name, (first, *_) in self._index.definitions.items()
            if first.in_passing and first.sentence.clause in opening and name not in declared and name.istitle()
        ]
        acts = rf"(?:['’]s\b| (?:may|determines)\b|{_ACTS}(?! (?:not )?be\b))"
        usual = {*self._usual["bound"], *self._usual["other"]}
        return [
            Party(names=(name,))
            for name in names
            if name.lower() in usual or len(re.findall(rf"\b{re.escape(name)}{acts}", self._sample)) > 2
            if not _A_DOCUMENT.search(name)
        ]

    def _all_names(self) -> dict[str, str]:
        """The contract's own names; for a side that it does not declare, those that are usual for that side alone."""
        names: dict[str, str] = {}
        for side, opposite in (("other", "bound"), ("bound", "other")):
            usual = self._usual[side]
            is_default = side == "bound" and self._index.contract.is_list  # its rows declare no parties
            unshared = [name for name in usual[1:] if is_default or name not in self._usual[opposite]]
            unused = [name for name in unshared if name.title() not in self._index.definitions]
            roles = usual[0].split(" or ")[-1:] if usual else []
            names |= dict.fromkeys([*roles, *([] if side in self._parties else unused)], side)
        for side, party in self._parties.items():
            names |= dict.fromkeys((name.lower().rstrip(".") for name in party.names), side)
        return names

    def _is(self, party: Party, side: str) -> bool:
        """By its role, if that is one side's alone; otherwise by its names."""
        roles = [
            role for role in (party.role, *party.other_roles) if sum(role in each for each in self._usual.values()) == 1
        ]
        if party.names[0].lower() in self._usual["bound"] and party.role in self._usual["other"][1:]:
            return side == "bound"  # under the FAR, a "Seller" is somebody's contractor, but not the prime
        return any(each in self._usual[side] for each in roles[:1] or map(str.lower, party.names))

    def _duties(self, names: Sequence[str]) -> int:
        return sum(
            count for words, count in self._actors.items() if words.endswith(tuple(f" {n.lower()}" for n in names))
        )

    @cached_property
    def _sample(self) -> str:
        return " ".join(clause.text for clause in self._index.clauses)[:_SAMPLE]

    @cached_property
    def _actors(self) -> Counter[str]:
        """The words before each "shall"."""
        text = self._sample
        return Counter(
            f" {text[max(found.start() - 40, 0) : found.start()].lower()}" for found in re.finditer(_ACTS, text)
        )
