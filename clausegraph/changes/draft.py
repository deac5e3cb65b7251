"""A contract with its numbering taken out, so that two drafts can be compared by what they say."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

from clausegraph.domain.base import by_key, canonical, sha256
from clausegraph.domain.contract import Contract

_LEVEL = r"(?:\d{1,3}|[A-Za-z]{1,2}|[ivxlc]{1,7}|[IVXLC]{1,7})"
_DIVISION = r"(?i:(?:sub)?(?:sections?|articles?|clauses?|paragraphs?)|§§?)"
_NUMBER = rf"(?:(?:\d{{1,3}}|[IVXLC]{{1,7}}|[A-Z])(?:\.{_LEVEL})*(?:\({_LEVEL}\))*|(?:\({_LEVEL}\))+)(?!\w|\.\d)"
_RANGE = r" through | to | ?[-–] ?"
# "23. ", "ARTICLE IV - "
_LABEL = re.compile(rf"^(?:{_DIVISION} ?{_NUMBER}[.:]?|{_NUMBER}[.:])(?: [-–—])? ")
# "Sections 4.1, 4.3(a) and 6 through 8", unless they are "of" some other text
_REFERENCE = re.compile(rf"(?<!\w){_DIVISION} ?({_NUMBER}(?:(?:,? (?:and|or) |, |{_RANGE}){_NUMBER})*)")
_LISTED = re.compile(rf"({_RANGE})?(?<![\w.])({_NUMBER})")
_ELSEWHERE = re.compile(r" of (?!th(?:is|ese)\b|the (?:Agreement|Contract|Subcontract|Addendum|BAA)\b)")
_OVERRIDE = re.compile(
    r"notwithstanding|despite|regardless|supersed|overrid|prevail|precedence|waive|in lieu|instead|amend|modif"
    r"|not appl|inapplicable|purposes of|as used in",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("‘’“”‐‑", "''\"\"--")


class Draft:
    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self.clauses = contract.clauses
        self.positions = {clause.id: position for position, clause in enumerate(self.clauses)}
        self._passages: dict[tuple[str, int | None], tuple[str, frozenset[int]]] = {}

    @cached_property
    def words(self) -> list[str]:
        """Each clause's words, without the numbers of the clauses that it refers to."""
        return [self._blanked(_plain(clause.text), position) for position, clause in enumerate(self.clauses)]

    @cached_property
    def surroundings(self) -> list[str]:
        """What each clause is read under: its headings and lead-in. The title often names the draft, so not that."""
        title = _caption(self.contract.title or "")
        return [
            canonical(
                [name for name in map(_caption, (*clause.parents, clause.heading or "")) if name not in (title, "")]
            )
            + self._blanked(_plain(clause.lead_in), position)
            for position, clause in enumerate(self.clauses)
        ]

    @cached_property
    def whole(self) -> str:
        """Changes if any clause does, wherever it stands."""
        contract = self.contract
        return sha256(canonical([sorted(self.words), len(contract.unread_pages), contract.absent_exhibits]))

    def meaning(self, clause_ids: Iterable[str]) -> str:
        """Changes if these clauses do, or any clause or definition that they lean on, however indirectly."""
        own = [self.positions[clause_id] for clause_id in clause_ids if clause_id in self.positions]
        pending = [*own, *(other for position in own for other in self._overriding.get(position, ()))]
        seen: set[int] = set()
        terms: set[str] = set()
        said: list[object] = []
        while pending:
            if (position := pending.pop()) in seen:
                continue
            seen.add(position)
            clause = self.clauses[position]
            text, targets = self._resolved(f"{_plain(clause.text)} {_plain(clause.lead_in)}", position)
            said.append([text, self.surroundings[position], clause.hidden, clause.doubts, position in own])
            pending += targets
            for term in self._terms_in(text, terms):
                definition, targets = self._resolved(self._definitions[term], None)
                said.append([term, definition])
                pending += targets
        return sha256(canonical(sorted(map(canonical, said))))

    @cached_property
    def _definitions(self) -> dict[str, str]:
        glossary = self.contract.glossary
        roles = {name: party.role for party in glossary.parties for name in party.names if party.role}
        defined: defaultdict[str, str] = defaultdict(str)
        in_full = {term: self._in_full(sentence) for term, sentence in glossary.definitions.items()}
        for term, words in sorted([*roles.items(), *in_full.items()]):
            defined[_plain(term).casefold()] += f"{_plain(words)} "
        return dict(defined)

    def _in_full(self, sentence: str) -> str:
        """A defining sentence, with the rest of a paragraph that it opens and the list that it leads into."""
        position = next((position for position, clause in enumerate(self.clauses) if sentence in clause.text), None)
        if position is None:
            return sentence
        before, _, after = self.clauses[position].text.partition(sentence)
        words = sentence + (after.partition("\n")[0] if before[-1:] in ("", "\n") else "")
        listed = takewhile(lambda item: words[-20:] in item.lead_in, self.clauses[position + 1 :])
        return " ".join([words, *(item.text for item in listed)])

    def _terms_in(self, text: str, known: set[str]) -> list[str]:
        """The defined terms not yet known that the text uses, or that their definitions use in turn."""
        found, texts = [], [text]
        while texts:
            folded = texts.pop().casefold()
            for term in self._definitions.keys() - known:
                stem = re.sub("(?:ies|y|s)$", "", term) if len(term) > 4 else term
                if stem in folded and re.search(rf"(?<!\w){re.escape(stem)}(?:ies|y|e?s)?(?!\w)", folded):
                    known.add(term)
                    found.append(term)
                    texts.append(self._definitions[term])
        return found

    @cached_property
    def _overriding(self) -> dict[int, list[int]]:
        """For each clause, the others that say "notwithstanding" it, or the like."""
        saying = ((at, clause.text) for at, clause in enumerate(self.clauses) if _OVERRIDE.search(clause.text))
        return by_key((target, at) for at, text in saying for target in self._resolved(_plain(text), at)[1])

    def _blanked(self, text: str, position: int) -> str:
        return _REFERENCE.sub(lambda match: "§" if any(self._targets(match, position)) else match[0], text)

    def _resolved(self, text: str, position: int | None) -> tuple[str, frozenset[int]]:
        """The text with each cross-reference replaced by a hash of the words that it points to; and those clauses."""
        if (text, position) not in self._passages:
            reached: set[int] = set()

            def resolve(match: re.Match[str]) -> str:
                groups = self._targets(match, position)
                reached.update(*groups)
                pointed = [[self.words[target] for target in group] for group in groups]
                return f"§{sha256(canonical(pointed))[:16]}" if any(groups) else match[0]

            self._passages[text, position] = _REFERENCE.sub(resolve, text), frozenset(reached)
        return self._passages[text, position]

    def _targets(self, reference: re.Match[str], position: int | None) -> list[list[int]]:
        """The clauses behind each number of a reference; nothing unless every number is one of this contract's."""
        if _ELSEWHERE.match(reference.string, reference.end()):
            return []
        groups: list[list[int]] = []
        for joint, number in _LISTED.findall(reference[1]):
            if not (found := self._under(number, position)):
                return []
            groups.append(list(range(groups[-1][-1] + 1, found[-1] + 1)) or found if joint and groups else found)
        return groups

    def _under(self, number: str, position: int | None) -> list[int]:
        """The clause with this number and all beneath it. "(b)" is looked for near the clause that says it."""
        source = None if position is None else self.clauses[position]
        home = _levels(source.number or "") if source and number.startswith("(") else ()
        for depth in range(len(home), -1, -1):
            if found := self._numbered.get(home[:depth] + _levels(number)):
                return [other for other in found if source and self.clauses[other].exhibit == source.exhibit] or found
        return []

    @cached_property
    def _numbered(self) -> dict[tuple[str, ...], list[int]]:
        """For each number, its clause and all beneath it, with the unnumbered terms that follow them."""
        found = defaultdict(list)
        levels: tuple[str, ...] = ()
        for position, clause in enumerate(self.clauses):
            if clause.number or clause.kind not in ("term", "definition"):
                levels = _levels(clause.number or "")
            for depth in range(len(levels)):
                found[levels[: depth + 1]].append(position)
        return found


def _plain(text: str) -> str:
    return " ".join(text.translate(_PLAIN).split())


def _caption(heading: str) -> str:
    """A heading, without a number that was read as part of it."""
    return _LABEL.sub("", _plain(heading))


def _levels(number: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", re.sub(rf"^{_DIVISION} ?", "", number)))
