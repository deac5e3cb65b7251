"""Text to tokens, and to the terms by which two texts are alike."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import Any, Generic, TypeVar

import Stemmer
import yaml

from clausegraph.domain.contract import Glossary
from clausegraph.language.units import Comparator, Quantity

T = TypeVar("T")

# One character for one, so that offsets in the folded text are offsets in the original.
_FOLD = str.maketrans("‘’“”‐‑–İ", "''\"\"---i")
_LEVELS = r"(?:\([a-z0-9]{1,4}\))*"
_SECTION = rf"\d+(?:\.\d+[a-z]?)?(?:-\d+)?{_LEVELS}"
_LAW = rf"\d+[a-z]?\b(?!\s*(?:u\.?\s?s|c\.?\s?f)){_LEVELS}"  # a section of a statute, and not the next one's title
_PIECE = re.compile(
    rf"""(?=\S)(?:(?!(?:far|dfars)\s|cannot\b)[a-z]++(?=[ ,;])  # most words, before the slow alternatives
       |(?P<cite>\d{{1,2}}\s*c\.?\s?f\.?\s?r\b\.?(?:\s*(?:§+|parts?|sections?))?(?:\s*{_SECTION})?  # 45 CFR 164.410
               |(?:far|dfars)\s+(?:clause\s+|subpart\s+|part\s+)?{_SECTION}
               |§+\s*{_SECTION}
               |\d{{2,4}}\.\d{{3}}(?:-\d+)?{_LEVELS}(?!\s*%))                                       # 52.204-21
       |(?P<label>\d+\s*u\.?\s?s\.?\s?c\b\.?(?:\s*§*\s*{_LAW}(?:(?:-|,\s|\sand\s){_LAW})*)?            # 31 U.S.C. 3903
               |\d+(?:[/-]\d+){{2}}|\d+(?:\.\d+)*(?:\([a-z]{{1,4}}\)){_LEVELS}|\d+(?:\.\d+){{2,}})  # a date; 7.2(a)
       |(?P<item>\((?:[a-z]|[ivx]{{2,4}})\){_LEVELS})                                               # (b)
       |(?P<word>(?:[a-z]\.){{2,}}|(?:inc|corp|co|ltd|sec|seq|approx|dept|vs)\.|no\.(?=\s*\d)|sam\.gov|f&a|2fa
               |can(?=not\b|'t)|[a-z]+(?=n't)|(?<=can)'t|n't|'(?:ll|re|ve)\b|[^\W\d_]+)
       |(?P<number>\d+/\d+|\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d+(?:\.\d+)?|[½¼])
       |(?P<mark>[,;:()$%—]|[.?!](?=["')]*(?:\s|$))))""",
    re.VERBOSE,
)
_CONTRACTED = {"n't": "not", "'t": "not", "'ll": "will", "'re": "are", "'ve": "have", "wo": "will", "sha": "shall"}
_CHOICE = re.compile(r"\(([^()]*)\)")


@dataclass(slots=True)
class Token:
    kind: str  # "word", "number", "quantity", "cite", "label", "item", "known", or a punctuation mark
    word: str
    start: int
    end: int
    quantity: Quantity | None = None


class Phrases(Generic[T]):
    """Finds the longest known phrase at a place in a list of words."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]]) -> None:
        self.root: dict[str | None, Any] = {}
        for words, meaning in entries:
            node = self.root
            for word in words:
                node = node.setdefault(word, {})
            node[None] = meaning

    def at(self, words: Sequence[str], index: int, step: int = 1) -> tuple[int, T] | None:
        """The phrase's length and meaning."""
        node, length, found = self.root, 0, None
        while 0 <= index < len(words) and (following := node.get(words[index])) is not None:
            node, index, length = following, index + step, length + 1
            if None in node:
                found = length, node[None]
        return found


@lru_cache(maxsize=1_000)  # each pack, the search and the comparison with the regulation read the same sentence
def split(text: str, start: int = 0, end: int | None = None) -> Sequence[Token]:
    """Words, numbers, citations and punctuation, none of them interpreted yet."""
    tokens = []
    for piece in _PIECE.finditer(text[start:end].translate(_FOLD).lower()):
        word, kind, (first, last) = piece[0], piece.lastgroup or "word", piece.span()
        if word in _CONTRACTED and ("'" in word or text.startswith(("n't", "n’t"), start + last)):
            word = _CONTRACTED[word]
        tokens.append(Token(word if kind == "mark" else kind, word, start + first, start + last))
    return tokens


def _spellings(pattern: str) -> Iterator[list[str]]:
    parts = _CHOICE.split(pattern)
    for chosen in product(*(part.split("|") if index % 2 else [part] for index, part in enumerate(parts))):
        yield [token.word for token in split(" ".join(chosen))]


def _table(groups: Mapping[T, Sequence[str]]) -> Iterator[tuple[list[str], T]]:
    return ((words, key) for key, patterns in groups.items() for pattern in patterns for words in _spellings(pattern))


def _data(name: str) -> Any:
    # BaseLoader keeps "no" and "on" as words, where other loaders would make booleans of them.
    return yaml.load(files(__package__).joinpath(name).read_text("utf-8"), yaml.CBaseLoader)


class Lexicon:
    def __init__(self) -> None:
        grammar, vocabulary = _data("grammar.yaml"), _data("vocabulary.yaml")
        self.stop = frozenset(grammar["stop"].split())
        self._unstemmed, self._irregular = frozenset(grammar["unstemmed"]), grammar["irregular"]
        self.stem = lru_cache(maxsize=100_000)(self._stem)
        self.alike: dict[str, list[str]] = {}
        for word, others in grammar["alike"].items():
            for other in others.split():
                self.alike.setdefault(self.stem(other), []).append(self.stem(word))
        self.comparators: Phrases[Comparator] = Phrases((w[::-1], c) for w, c in _table(grammar["comparators"]))
        self.trailing: Phrases[Comparator] = Phrases(_table(grammar["trailing_comparators"]))
        self.roles, self.things = frozenset(vocabulary["roles"]), frozenset(vocabulary["things"])
        self.synonyms: dict[str, list[str]] = {
            concept: [concept, *others] for group in vocabulary.values() for concept, others in group.items()
        }
        self.concepts: Phrases[str] = Phrases(
            ([self.stem(word) for word in words], concept) for words, concept in _table(self.synonyms)
        )

    def _stem(self, word: str) -> str:
        word = self._irregular.get(word, word)
        # A stemmer holds state, so threads cannot share one; the cache makes a new one rare.
        return word if word in self._unstemmed else str(Stemmer.Stemmer("english", 0).stemWord(word))


@cache
def lexicon() -> Lexicon:
    return Lexicon()


Names = Phrases[tuple[str, ...]]  # a contract's own names for things, each with the terms that it stands for


def terms(text: str, names: Names | None = None) -> tuple[str, ...]:
    """What a text is about: in order, the concept or else the stem of each word that has a subject."""
    known, pieces = lexicon(), split(text)
    words = [piece.word for piece in pieces]
    stems = [known.stem(piece.word) if piece.kind == "word" else "" for piece in pieces]
    found: list[str] = []
    index = 0
    while index < len(pieces):
        name = names.at(words, index) if names and text[pieces[index].start].isupper() else None
        concept = known.concepts.at(stems, index) if stems[index] in known.concepts.root else None
        if name and (not concept or name[0] >= concept[0]):
            length, said = name
        elif concept:
            length, said = concept[0], (concept[1],)
        else:
            length, said = 1, (stems[index],) if stems[index] and words[index] not in known.stop else ()
        found += said
        index += length
    return tuple(found)


def names_of(glossary: Glossary) -> Names:
    return Phrases(([token.word for token in split(name)], meaning) for name, meaning in _meanings(glossary))


def _meanings(glossary: Glossary) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A party's name stands for its role and nothing else; a defined term, also for the thing that it is defined as."""
    known = lexicon()
    for term, definition in glossary.definitions.items():
        own = terms(term)
        thing = next((found for found in terms(definition[:160])[:8] if found in known.things), None)
        if thing and known.things.isdisjoint(own) and known.roles.isdisjoint(own):
            yield term, (thing,)
    for party in glossary.parties:
        for name in party.names:
            spoken = terms(name)
            yield name, terms(party.role) if party.role else spoken if known.roles.issuperset(spoken) else ()
