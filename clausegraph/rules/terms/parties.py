"""Who a statement binds, and which of a pack's two sides that party is on."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from clausegraph.domain.contract import Glossary
from clausegraph.language.statements import Statement
from clausegraph.rules.packs import Pack
from clausegraph.rules.terms.passages import Passage

Side = Literal["first", "second", "both", "unknown"]

BOTH = "each party"
_PRONOUNS = {"we": "we", "us": "we", "i": "we", "you": "you"}
_BOTH = (
    "party",
    "parties",
    "both parties",
    "each party",
    "either party",
    "neither party",
    "either of us",
    "each of us",
)
_REFERS_BACK = frozenset({"", "it", "they", "he", "she"})
_PROPER_NAME = re.compile(r"(?:[Tt]he )?((?:[A-Z][\w&.-]*\s?){1,4})")
_PREPOSITIONS = frozenset(["of", "by", "to", "from", "for", "with", "on", "at", "under", "between", "against"])
_MEANS = re.compile(r"\b(?:means?|refers? to)\s+")
_AGENT = re.compile(r"\w+\s+(?:(?:or|and|and/or) \w+\s+|\w+ly\s+|available\s+|in writing\s+|to [\w ]{2,30}?\s+)*by\s+")


class Parties:
    """A contract's names for its parties. `elect` settles those that either side might bear."""

    def __init__(self, glossary: Glossary, pack: Pack) -> None:
        self._sides = [[name.lower() for name in (role, *names)] for role, names in pack.parties.items()] + [[], []]
        self._keys = {name: name for name in self._sides[0] + self._sides[1]} | _PRONOUNS | dict.fromkeys(_BOTH, BOTH)
        self._roles: dict[str, set[str]] = {}
        self._written: dict[str, str] = {}
        for party in filter(lambda party: party.names, glossary.parties):
            key = party.names[0].lower()
            self._keys |= {name.lower(): key for name in party.names}
            self._keys |= {other: key for other, same in _PRONOUNS.items() if self._keys[same] == key}
            self._roles[key] = {party.role} if party.role else set()
            self._written[key] = min(party.names, key=len)
        names = "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in sorted(self._keys, key=len, reverse=True))
        self._name = re.compile(rf"(?:the\s+)?(?<!\w)({names})(?![\w'’-])", re.IGNORECASE)
        for term, meaning in glossary.definitions.items():
            alias = self._name.match(_MEANS.split(meaning, 1)[-1])
            if alias and term.lower() in self._keys and self._keys[term.lower()] not in self._roles:
                self._keys[term.lower()] = self._key(alias)
        self._first: str | None = None
        self._second_speaks = False

    def _key(self, match: re.Match[str]) -> str:
        return self._keys.get(" ".join(match[1].lower().split()), match[1].lower())

    def speaker(self, passage: Passage, statement: Statement) -> str | None:
        """The party that acts, or None where the subject is a thing or a stranger."""
        if statement.passive and (agent := _AGENT.match(statement.object.text)):
            found = self._name.match(statement.object.text, agent.end())
            return self._key(found) if found else None
        subject = " ".join(statement.subject.text.split())
        if subject.lower() in _REFERS_BACK:
            before = f"{passage.clause.lead_in} {passage.clause.text[: statement.whole.start]}"
            return self.named(before[-len(passage.text) - 200 :]) if subject else None
        return self._subject(subject) or (None if statement.passive else _stranger(subject))

    def _subject(self, words: str) -> str | None:
        for part in (words, words.rsplit(",", 1)[-1].strip()):
            if found := self._name.match(re.sub(r"(?i)^(?:neither|then|and|also|further)\s+(?!party)", "", part)):
                return self._key(found)
        return self.ending(words)

    def ending(self, words: str) -> str | None:
        """The party whose name ends some words, unless a preposition governs it."""
        words = words[-80:].rstrip(" |:,-–—\t\n")
        for found in self._name.finditer(words):
            before = words[: found.start()].lower().split()[-1:]
            if found.end() == len(words) and _PREPOSITIONS.isdisjoint(before) and before not in (["any"], ["each"]):
                return self._key(found)
        return None

    def named(self, words: str) -> str | None:
        """The first party that some words name."""
        found = self._name.search(words)
        return self._key(found) if found else None

    def elect(self, speakers: Iterable[str | None]) -> None:
        """Of the parties that could be on the first side, it is the one that makes most of the pack's promises."""
        votes = Counter(speaker for speaker in speakers if speaker not in (None, BOTH))
        self._second_speaks = any(self._possible(key) == {1} for key in (*self._roles, *votes) if key)
        eligible = [key for key in dict.fromkeys((*votes, *self._roles)) if key and 0 in self._possible(key)]
        self._first = max(eligible, key=lambda key: (votes[key], self._possible(key) == {0}, key), default=None)

    def _possible(self, key: str) -> set[int]:
        names = {name for name, same in self._keys.items() if same == key}
        for known in (self._roles.get(key, set()), names):
            if sides := {side for side in (0, 1) if not known.isdisjoint(self._sides[side])}:
                return sides
        return {0, 1}

    def side(self, key: str | None) -> Side:
        if key is None or key == BOTH:
            return "both" if key else "unknown"
        possible = self._possible(key)
        if key == self._first or possible == {0}:
            return "first"
        if possible == {1}:
            return "second"
        if self._first is None or self._second_speaks:
            return "unknown"
        return "second" if key in self._roles or key in _PRONOUNS or key in self._sides[1] else "unknown"

    def fill(self, draft: str) -> str:
        """Put the contract's own names for the two sides in place of {party} and {other}."""
        for place, side, usual in (("{party}", "first", self._sides[0]), ("{other}", "second", self._sides[1])):
            keys = [key for key in (self._first, *self._roles) if key and self.side(key) == side]
            names = [self._written.get(key) or key.title() for key in keys if key not in _PRONOUNS]
            draft = draft.replace(place, names[0] if names else "".join(usual[1:2]).title())
        return draft


def _stranger(subject: str) -> str | None:
    """A proper name that the contract never defined."""
    found = _PROPER_NAME.fullmatch(subject)
    return (
        found[1].strip().lower() if found and not subject.startswith(("This", "These", "Such", "All", "Any")) else None
    )
