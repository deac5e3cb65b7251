"""A contract's names for its parties, and which of a pack's two sides each party is on."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import permutations
from typing import Literal

from clausegraph.domain.contract import Party
from clausegraph.rules.packs import Pack
from clausegraph.rules.terms.definitions import meaning
from clausegraph.rules.terms.passages import Text

Side = Literal["first", "second", "both", "unknown"]
Speakers = Iterable[str | None]

BOTH = "each party"
_PRONOUNS = {"we": "we", "us": "we", "i": "we", "you": "you"}
_POSSESSIVES = {"our": "we", "your": "you"}
_BOTH = ("party", "parties", "both parties", "each party", "either party", "neither party", "either of us")
PROPER_NAME = re.compile(r"(?:[Tt]he )?((?:[A-Z][\w&.-]*\s?){1,6})")
_PREPOSITIONS = frozenset(["of", "by", "to", "from", "for", "with", "on", "at", "under", "between", "against"])
_ALSO_CALLED = re.compile(r"[\"“](?:the )?([A-Z][\w ]{1,40}?),?[\"”],? (?:or )?[\"“]([Ww]e|[Yy]ou)\b")
_PROMISES_OF_A_SIDE = 3  # fewer may be duties put on the wrong party
_NOT_A_PARTY = re.compile(r"Agreement|Contract\b|Addendum|Act\b|Rule|Information|Order|Exhibit|Schedule")


class Parties:
    """A contract's names for its parties. `elect` settles those that either side might bear."""

    def __init__(self, text: Text, pack: Pack) -> None:
        glossary = text.contract.glossary
        self._sides = [[name.lower() for name in (role, *names)] for role, names in pack.parties.items()] + [[], []]
        self._keys = {name: name for name in self._sides[0] + self._sides[1]} | _PRONOUNS | dict.fromkeys(_BOTH, BOTH)
        self._roles: dict[str, set[str]] = {}
        self._written: dict[str, str] = {}
        # Who a bare "we" is, `elect` settles by what it promises.
        named = (each for each in glossary.parties if not _PRONOUNS.keys() >= set(map(str.lower, each.names)))
        for party in (*_undeclared(text), *named):
            key = party.names[0].lower()
            self._keys |= {name.lower(): key for name in party.names}
            self._keys |= {other: key for other, same in _PRONOUNS.items() if self._keys[same] == key}
            self._roles[key] = {party.role} if party.role else set()
            self._written[key] = min(party.names, key=len)
        opening = " ".join(clause.text[:1000] for clause in text.contract.clauses[:5])
        for name, pronoun in _ALSO_CALLED.findall(opening):
            key = self._keys.get(name.lower(), name.lower())
            self._keys |= {name.lower(): key} | {
                other: key for other, same in _PRONOUNS.items() if same == pronoun.lower()
            }
        # "Client Information" does not name the client.
        rests = {term.partition(" ")[2] for term in glossary.definitions if term.lower() not in self._keys} - {""}
        longer = rf"(?! (?-i:{_any_of(rests)})\b)"
        self._name = re.compile(
            rf"(?:the\s+)?(?<!\w)({_any_of(self._keys)})(?![\w-]|['’](?!ll|re|ve)){longer}", re.IGNORECASE
        )
        for term, definition in glossary.definitions.items():
            alias = self._name.match(meaning(definition))
            if (
                alias
                and alias[1].lower() not in _PRONOUNS
                and term.lower() in self._keys
                and self._keys[term.lower()] not in self._roles
            ):
                self._keys[term.lower()] = self._key(alias)
        self._first: str | None = None
        self._second_speaks = False
        self._acting: set[str] = set()
        self.side: Callable[[str | None], Side] = self._side
        self._possibilities: dict[str, set[int]] = {}

    def _key(self, match: re.Match[str]) -> str:
        return self._keys.get(" ".join(match[1].lower().split()), match[1].lower())

    @property
    def addressed(self) -> str | None:
        """Whom a command such as "Keep no copies" speaks to."""
        return self._keys["you"] if self._keys["you"] in self._acting else None

    def exactly(self, words: str) -> str | None:
        """The party that some words name, and nothing besides."""
        found = self._name.fullmatch(words)
        return self._key(found) if found else None

    def ending(self, words: str) -> str | None:
        """The party whose name ends some words, unless a preposition governs it."""
        words = words[-80:].rstrip(" |:,-–—\t\n")
        for found in self._name.finditer(words):
            before = words[: found.start()].lower().split()[-1:]
            if (
                found.end() == len(words)
                and _PREPOSITIONS.isdisjoint(before)
                and before not in (["any"], ["each"], ["no"])
            ):
                return self._key(found)
        return None

    def named(self, words: str) -> str | None:
        """The first party that some words name."""
        found = self._name.search(words)
        return self._key(found) if found else None

    def all_named(self, words: str) -> set[str]:
        return set(map(self._key, self._name.finditer(words)))

    def actor(self, words: str) -> str | None:
        """The first party that some words name, unless a preposition governs it."""
        for found in self._name.finditer(words):
            if _PREPOSITIONS.isdisjoint(words[: found.start()].lower().split()[-1:]):
                return self._key(found)
        return None

    def opening(self, words: str) -> str | None:
        """The party whose name opens some words."""
        found = self._name.match(words)
        return self._key(found) if found else None

    def agent(self, words: str) -> str | None:
        """The party after the first "by": "use of the data by Vendor"."""
        return self.opening(words.partition(" by ")[2])

    def elect(self, promisers: Speakers, entitled: Speakers, subjects: Speakers) -> None:
        """Of the parties that could be on the first side, it is the one that makes most of the pack's promises."""
        votes = Counter(key for key in promisers if key and key != BOTH)
        rights, speakers = Counter(entitled), Counter(filter(None, subjects))
        eligible = [key for key in dict.fromkeys((*votes, *self._roles)) if 0 in self._possible(key)]
        # A public body is usually on the second side, but not if it makes the promises and nobody has a better claim.
        unclaimed = len(self._roles) > 1 and all(self._possible(key) != {0} for key in eligible)
        for key, count in votes.most_common(1) if unclaimed else ():
            if key in self._roles and key not in eligible and (count >= _PROMISES_OF_A_SIDE or not eligible):
                eligible, self._possibilities[key] = [key], {0}
        self._first = max(
            eligible,
            key=lambda key: (
                votes[key] - rights[key] + (key in self._sides[0]),
                self._possible(key) == {0},
                self._rank(key) is None,
                key,
            ),
            default=None,
        )
        unknown = self._first and self._known_as(self._first).isdisjoint(self._sides[0])
        if self._first and unknown and not votes[self._first] and rights[self._first]:
            self._possibilities[self._first], self._first = {1}, None  # the only party that was found has only rights
        self._settle_pronouns(votes, eligible)
        self._acting = {key for key, count in speakers.items() if count > 1 or len(self._possible(key)) == 1}
        self._second_speaks = any(self._possible(key) == {1} for key in speakers)
        self.side = cache(self._side)

    def _settle_pronouns(self, votes: Counter[str], eligible: list[str]) -> None:
        """A contract may drift between a party's name and "we" without saying that they are one."""
        for key in eligible:
            outvoted = key in _PRONOUNS and votes[key] < max(votes[self._keys["we"]], votes[self._keys["you"]])
            if key not in self._roles and votes[key] >= _PROMISES_OF_A_SIDE and not outvoted:
                self._possibilities[key] = {0}
        if self._first in _PRONOUNS and len(self._roles) == 2:
            one, other = sorted(self._roles, key=lambda key: (0 in self._possible(key), votes[key]))
            if votes[other] > votes[one] or self._possible(one) == {1} != self._possible(other):
                self._possibilities |= {one: {1}, other: {0}}
        for one, other in permutations({self._keys["we"], self._keys["you"]}, 2):
            if (one == self._first or self._possible(one) == {0}) and self._possible(other) == {0, 1}:
                self._possibilities[other] = {1}

    def _known_as(self, key: str) -> set[str]:
        return self._roles.get(key, set()) | {name for name, same in self._keys.items() if same == key}

    def _possible(self, key: str) -> set[int]:
        """The sides that a party may be on. Its role counts first; its names settle what that leaves open."""
        if key not in self._possibilities:
            sides = {0, 1}
            for known in (self._roles.get(key, set()), self._known_as(key) - self._roles.get(key, set())):
                sides = {side for side in sides if not known.isdisjoint(self._sides[side])} or sides
            self._possibilities[key] = sides
        return self._possibilities[key]

    def _rank(self, key: str) -> int | None:
        return next((rank for rank, name in enumerate(self._sides[1]) if name in self._known_as(key)), None)

    def _side(self, key: str | None) -> Side:
        if key is None or key == BOTH:
            return "both" if key else "unknown"
        possible = self._possible(key)
        if key == self._first or possible == {0}:
            return "first"
        if possible == {1}:
            return "second"
        if self._first is None:
            return "first" if self._sides[0][:1] == [key] else "unknown"
        rank, first_rank = self._rank(key), self._rank(self._first)
        if rank is not None and first_rank is not None and key in self._roles and rank < first_rank:
            return "second"  # it stands higher in the chain of contracts
        counterpart = key in self._roles or key in _PRONOUNS or rank is not None or not self._roles
        one_of_two = key in self._roles and len(self._roles.keys() - {self._first}) == 1
        return "second" if one_of_two or (counterpart and not self._second_speaks) else "unknown"

    def mentions(self, words: str) -> Iterator[tuple[tuple[int, int], Side]]:
        """Where some words name either side. A name in lower case, such as "any vendor", is someone else."""
        sides, spelled = self._own_names
        for found in spelled.finditer(words):
            name = " ".join(found[0].lower().split())
            if name in sides and (not found[0].islower() or name in _PRONOUNS or name in _POSSESSIVES or " " in name):
                yield found.span(), sides[name]

    @cached_property
    def _own_names(self) -> tuple[dict[str, Side], re.Pattern[str]]:
        own = {self._first, *self._roles, *self._acting, *(side[0] for side in self._sides if side)}
        own |= {self._keys[each] for each in ("we", "you") if self._possible(self._keys[each]) != {0, 1}}
        keys = {name: key for name, key in self._keys.items() if key in own}
        keys |= {key: key for key in self._acting - self._keys.keys()}
        keys |= {word: keys[of] for word, of in _POSSESSIVES.items() if of in keys}
        sides: dict[str, Side] = {
            name: side for name, key in keys.items() if (side := self.side(key)) in ("first", "second")
        }
        return sides, re.compile(rf"(?<![\w(])(?:{_any_of(sides)})(?![\w-])", re.IGNORECASE)

    def names(self, side: Side | None) -> list[str]:
        return [name for name, key in self._keys.items() if side in (None, self.side(key))]

    def fill(self, draft: str) -> str:
        """Put the contract's own names for the two sides in place of {party} and {other}."""
        for place, side, usual in (("{party}", "first", self._sides[0]), ("{other}", "second", self._sides[1])):
            keys = [key for key in (self._first, *self._roles) if key and self.side(key) == side]
            names = [self._written.get(key) or key.title() for key in keys if key not in _PRONOUNS]
            draft = draft.replace(place, names[0] if names else "".join(usual[1:2]).title())
        return draft


def _any_of(names: Iterable[str]) -> str:
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in longest_first) or "(?!)"


def _undeclared(text: Text) -> list[Party]:
    """Names that act like parties, though the opening words did not plainly introduce them as such."""
    glossary = text.contract.glossary
    declared = {name for party in glossary.parties for name in party.names}
    statements = (each for passage in text.passages if passage.operative for each in passage.statements)
    acting = (each.subject.text for each in statements if each.modality in ("must", "may") and not each.passive)
    counts = Counter(found[1].strip() for found in map(PROPER_NAME.fullmatch, acting) if found)
    short_names = {term for term, words in glossary.definitions.items() if PROPER_NAME.fullmatch(words)}
    return [
        Party(names=(name,))
        for name in sorted(counts)
        if name in short_names and name not in declared and _NOT_A_PARTY.search(glossary.definitions[name]) is None
    ]
