"""Who a statement binds, and which of a pack's two sides that party is on."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from clausegraph.domain.contract import Clause, Party
from clausegraph.language.statements import Statement
from clausegraph.rules.packs import Pack
from clausegraph.rules.terms.definitions import meaning
from clausegraph.rules.terms.passages import Passage, Text

Side = Literal["first", "second", "both", "unknown"]

BOTH = "each party"
_PRONOUNS = {"we": "we", "us": "we", "i": "we", "you": "you"}
_BOTH = ("party", "parties", "both parties", "each party", "either party", "neither party", "either of us")
_REFERS_BACK = frozenset({"", "and", "it", "they", "he", "she"})
_PROPER_NAME = re.compile(r"(?:[Tt]he )?((?:[A-Z][\w&.-]*\s?){1,6})")
_PREPOSITIONS = frozenset(["of", "by", "to", "from", "for", "with", "on", "at", "under", "between", "against"])
_ALSO_CALLED = re.compile(r"[\"“]([A-Z][\w ]{1,40}?),?[\"”],? (?:or )?[\"“](we|you)\b")
_NOT_A_PARTY = re.compile(r"Agreement|Contract\b|Addendum|Act\b|Rule|Information|Order|Exhibit|Schedule")
_ENDS_LEAD_IN = re.compile(r"(?:\s+(?:agrees?|that|it|to|as|follows))*\W*$")
_LATE_BE = re.compile(r"[\w ]{1,20} be ")
_AGENT = re.compile(
    r"(?:[\w ]{1,20} be )?\w+\s+"
    r"(?:(?:or|and|and/or) \w+\s+|\w+ly\s+|available\s+|in writing\s+|to [\w ]{2,30}?\s+)*by\s+"
)


class Parties:
    """A contract's names for its parties. `elect` settles those that either side might bear."""

    def __init__(self, text: Text, pack: Pack) -> None:
        glossary = text.contract.glossary
        self._sides = [[name.lower() for name in (role, *names)] for role, names in pack.parties.items()] + [[], []]
        self._keys = {name: name for name in self._sides[0] + self._sides[1]} | _PRONOUNS | dict.fromkeys(_BOTH, BOTH)
        self._roles: dict[str, set[str]] = {}
        self._written: dict[str, str] = {}
        for party in (*_undeclared(text), *(each for each in glossary.parties if each.names)):
            key = party.names[0].lower()
            self._keys |= {name.lower(): key for name in party.names}
            self._keys |= {other: key for other, same in _PRONOUNS.items() if self._keys[same] == key}
            self._roles[key] = {party.role} if party.role else set()
            self._written[key] = min(party.names, key=len)
        opening = " ".join(clause.text[:1000] for clause in text.contract.clauses[:5])
        for name, pronoun in _ALSO_CALLED.findall(opening):
            key = self._keys.get(name.lower(), name.lower())
            self._keys |= {name.lower(): key} | {other: key for other, same in _PRONOUNS.items() if same == pronoun}
        names = "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in sorted(self._keys, key=len, reverse=True))
        self._name = re.compile(rf"(?:the\s+)?(?<!\w)({names})(?![\w'’-])", re.IGNORECASE)
        for term, definition in glossary.definitions.items():
            alias = self._name.match(meaning(definition))
            if alias and term.lower() in self._keys and self._keys[term.lower()] not in self._roles:
                self._keys[term.lower()] = self._key(alias)
        self._first: str | None = None
        self._second_speaks = False
        self._possibilities: dict[str, set[int]] = {}

    def _key(self, match: re.Match[str]) -> str:
        return self._keys.get(" ".join(match[1].lower().split()), match[1].lower())

    def speaker(self, passage: Passage, statement: Statement) -> str | None:
        """The party that acts, or None where the subject is a thing or a stranger."""
        if (statement.passive or _LATE_BE.match(statement.object.text)) and (
            agent := _AGENT.match(statement.object.text)
        ):
            found = self._name.match(statement.object.text, agent.end())
            return self._key(found) if found else None
        subject = re.sub(r"(?i)^.{0,40} (?=(?:it|they)$)", "", " ".join(statement.subject.text.split()))
        if subject.lower() in _REFERS_BACK:
            clause, end = passage.clause, statement.object.start
            sentences = clause.text[max(end - 1000, 0) : end].split(". ") if subject else []
            return next(filter(None, map(self._actor, reversed(sentences))), None) or self.heading(clause)
        entitled = self._name.match(statement.object.text) if statement.modality == "may" else None
        if entitled and statement.object.text.startswith(" to ", entitled.end()):
            return self._key(entitled)  # "a breach entitles Owner to ..."
        return self._subject(subject) or (None if statement.passive else _stranger(subject.split(",")[0]))

    def _subject(self, words: str) -> str | None:
        for part in (words, words.rsplit(",", 1)[-1].strip()):
            if found := self._name.match(re.sub(r"(?i)^(?:neither|then|and|also|further|that)\s+(?!party)", "", part)):
                return self._key(found)
        return self.ending(words)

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

    def _actor(self, words: str) -> str | None:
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

    def heading(self, clause: Clause) -> str | None:
        """The party that a list is about: the one that its lead-in ends with, or that its heading names."""
        named = map(self.named, (clause.lead_in, *reversed(clause.parents)))
        return self.ending(_ENDS_LEAD_IN.sub("", clause.lead_in[-200:])) or next(filter(None, named), None)

    def elect(self, promisers: Iterable[str | None], subjects: Iterable[str | None]) -> None:
        """Of the parties that could be on the first side, it is the one that makes most of the pack's promises."""
        votes = Counter(key for key in promisers if key and key != BOTH)
        eligible = [key for key in dict.fromkeys((*votes, *self._roles)) if 0 in self._possible(key)]
        self._first = max(eligible, key=lambda key: (votes[key], self._possible(key) == {0}, key), default=None)
        self._second_speaks = any(key and self._possible(key) == {1} for key in subjects)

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

    def side(self, key: str | None) -> Side:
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
        return "second" if counterpart and not self._second_speaks else "unknown"

    def names(self, side: Side | None) -> list[str]:
        return [name for name, key in self._keys.items() if side in (None, self.side(key))]

    def fill(self, draft: str) -> str:
        """Put the contract's own names for the two sides in place of {party} and {other}."""
        for place, side, usual in (("{party}", "first", self._sides[0]), ("{other}", "second", self._sides[1])):
            keys = [key for key in (self._first, *self._roles) if key and self.side(key) == side]
            names = [self._written.get(key) or key.title() for key in keys if key not in _PRONOUNS]
            draft = draft.replace(place, names[0] if names else "".join(usual[1:2]).title())
        return draft


def _undeclared(text: Text) -> list[Party]:
    """Names that act like parties, though the opening words did not plainly introduce them as such."""
    glossary = text.contract.glossary
    declared = {name for party in glossary.parties for name in party.names}
    statements = (each for passage in text.passages if passage.operative for each in passage.statements)
    acting = (each.subject.text for each in statements if each.modality in ("must", "may") and not each.passive)
    counts = Counter(found[1].strip() for found in map(_PROPER_NAME.fullmatch, acting) if found)
    short_names = {term for term, words in glossary.definitions.items() if _PROPER_NAME.fullmatch(words)}
    return [
        Party(names=(name,))
        for name in sorted(counts)
        if name in short_names and name not in declared and _NOT_A_PARTY.search(glossary.definitions[name]) is None
    ]


def _stranger(subject: str) -> str | None:
    """A proper name that the contract never defined."""
    found = _PROPER_NAME.fullmatch(subject)
    return (
        found[1].strip().lower() if found and not subject.startswith(("This", "These", "Such", "All", "Any")) else None
    )
