"""What a contract shows of itself: the signs by which a pack applies or a fact is read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from clausegraph.domain.contract import Clause
from clausegraph.language.words import Word, words
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.packs import Pack, grammar_of
from clausegraph.rules.packs.schema import Sign

_TITLE_WORDS = 16  # an opening line that is no longer than this is taken for a title
_TITLE_LINES = 6
_ROWS = 500  # of a list, which are enough to show what it is about


class Shown(NamedTuple):
    why: str
    clause_id: str | None
    words: str | None


class Place(NamedTuple):
    sentence: Sentence
    found: list[Word]
    whole: bool  # the phrase is all of the sentence


class Signs:
    def __init__(self, index: Index, pack: Pack) -> None:
        self.index = index
        self._book = grammar_of(pack).sign_book
        self._in_titles: dict[str, frozenset[str]] = {}
        self._places: dict[str, list[Place]] = defaultdict(list)
        self._unread = index.clauses[: _ROWS if index.contract.is_list else None][::-1]

    @classmethod
    def of(cls, index: Index, pack: Pack) -> "Signs":
        return index.once(("signs", pack.version), lambda: cls(index, pack))

    def first(self, signs: Iterable[Sign]) -> Shown | None:
        return next(filter(None, map(self._shown, signs)), None)

    def in_title(self, phrase: str, title: str) -> bool:
        if title not in self._in_titles:
            self._in_titles[title] = self._book.names_in(words(title))
        return phrase in self._in_titles[title]

    def places(self, phrase: str, enough: int | None = None) -> list[Place]:
        """Where a phrase of the pack's signs stands. The search may stop once `enough` clauses have it."""
        found = self._places[phrase]
        while self._unread and (enough is None or _clauses_in(found) < enough):
            for sentence in self.index.sentences(self._unread[-1]):
                own = self.index.once(("plain words", sentence), partial(self.index.words, sentence))
                for start, ends in enumerate(self._book.chart(own)):
                    for end, names in ends:
                        for name in names:
                            self._places[name].append(Place(sentence, own[start:end], end - start == len(own)))
            self._unread.pop()
        return found

    def _shown(self, sign: Sign) -> Shown | None:
        if (sign.has_prime and not self.index.prime) or any(self.places(phrase, 1) for phrase in sign.lacks):
            return None
        sources: list[tuple[str | None, str | None]] = []
        if sign.title:
            sources = [
                (clause.id if clause else None, text)
                for clause, text in titles(self.index)
                if self.in_title(sign.title, text)
            ]
            if not sources:
                return None
        wanted = [(self.places(phrase, least), least) for phrase, least in sign.says.items()]
        wanted += [([place for place in self.places(sign.states) if place.whole], 1)] if sign.states else []
        for places, least in wanted:
            if _clauses_in(places) < least:
                return None
            sources += [(at.clause.id, at.clause.text[found[0].start : found[-1].end]) for at, found, _ in places[:1]]
        return Shown(sign.why, *(sources[0] if sources else (None, None)))


def titles(index: Index) -> list[tuple[Clause | None, str]]:
    """The contract's title and those of its exhibits. A clause's heading does not say what the contract is."""
    return index.once("titles", lambda: [] if index.contract.is_list else list(_titles(index)))


def _titles(index: Index) -> Iterator[tuple[Clause | None, str]]:
    yield None, index.contract.title or ""
    exhibit, line = None, 0
    for clause in index.clauses:
        line = line + 1 if (clause.file, clause.exhibit) == exhibit else 0
        exhibit = clause.file, clause.exhibit
        opens = line < _TITLE_LINES and clause.kind in ("heading", "preamble")
        if clause.number is None and (opens or (clause.exhibit and line < _TITLE_LINES and clause.heading)):
            lines = [clause.heading or "", *clause.text.splitlines()[: _TITLE_LINES * opens]]
            yield from ((clause, text) for text in lines if 0 < len(text.split()) <= _TITLE_WORDS and text[-1] != ".")


def _clauses_in(places: Iterable[Place]) -> int:
    return len({place.sentence.clause.id for place in places})
