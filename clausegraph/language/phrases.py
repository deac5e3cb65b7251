"""Phrases, and finding every one of them in a sentence. A phrase matches whole: it has no gaps and no exclusions.

    notify/inform/give-notice     one of these; a hyphen joins words, and a line may break after a slash
    (on request | if asked)       one of these
    [written]                     may be left out
    {create receive (look at)}    one or more of these, in any order, with or without "and" and "or"
    {or: use disclose}            the same, joined by "or" alone; or, after "and:", by "and" alone
    <discovery>                   another phrase, or a kind of word such as <dollars>
    =keep/file                    one of these, in just this form
    §164.410                      a citation
    any_purpose   such_purposes   a word after "any", "all", "each" or "every"; after "such", "said", "these" or "those"

Words match by their stems. Matching is by partial derivatives, with each step remembered, so a sentence costs about
three look-ups a word however many phrases there are.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from clausegraph.language.lexicon import lexicon, split
from clausegraph.language.words import KINDS, SILENT, Keys, Word

Chart = list[list[tuple[int, frozenset[str]]]]  # for each word, where phrases that start there end, and their names

_LONGEST = 90  # words in one match, which keeps an endless sentence linear
_LEXEME = re.compile(r"[()\[\]{}|]|(?:<[^<>]+>|[^\s()\[\]{}|<>])+|[<>]")
_OPEN = frozenset({"<word>", "<name>"})
_JOINERS = {"and:": "and", "or:": "or/nor/and-or"}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class PhraseError(ValueError):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(problem)
        self.name = name


class _Node:
    """A choice between keys and sequences of other nodes. An empty sequence makes it optional."""

    def __init__(self, *options: "Rest", key: str | None = None, names: frozenset[str] = frozenset()) -> None:
        self.options, self.key = list(options), key
        self.names = names  # the phrases that end here
        self._after: dict[str, tuple[Rest, ...]] = {}

    @cached_property
    def optional(self) -> bool:
        return any(all(node.optional for node in option) for option in self.options)

    @cached_property
    def first(self) -> frozenset[str]:
        return frozenset([self.key] if self.key else []).union(*(node.first for node in self.openings))

    @cached_property
    def openings(self) -> dict["_Node", list["Rest"]]:
        """Each node that may match next, with all that may follow it."""
        found: dict[_Node, list[Rest]] = {}
        for option in self.options:
            for index, node in enumerate(option, 1):
                found.setdefault(node, []).append(option[index:])
                if not node.optional:
                    break
        return found

    def after(self, key: str, joined: Callable[[list["Rest"]], "Rest"]) -> tuple["Rest", ...]:
        if (found := self._after.get(key)) is None:
            rests: list[Rest] = [()] if key == self.key else []
            for node, tails in self.openings.items():
                if key in node.first:
                    tail = tails[0] if len(tails) == 1 else joined(tails)
                    rests += [inner + tail for inner in node.after(key, joined)]
            self._after[key] = found = tuple(dict.fromkeys(rests))
        return found


Rest = tuple[_Node, ...]  # what must still be matched


class _State(_Node):
    """All that may still be matched after some words."""

    __slots__ = ("following", "names")  # read for every word

    def __init__(self, rests: Iterable[Rest]) -> None:
        super().__init__(*rests)
        self.names = frozenset[str]().union(*[node.names for node in self.openings])
        self.following: dict[Keys, _State | None] = {}


class Phrasebook:
    """Named phrases. A wanted name that has no entry stands for its own words."""

    def __init__(self, entries: Mapping[str, str], wanted: Sequence[str]) -> None:
        self._entries = entries
        self._nodes: dict[str, _Node] = {}
        self._open: list[str] = []
        self._keys: set[str] = set()
        self._spelled: dict[str, _Node] = {}  # equal words share a node, and so share states
        self._states: dict[frozenset[Rest], _State] = {}
        self._start = _State((self._named(name), _Node(names=frozenset({name}))) for name in wanted)

    def chart(self, words: Sequence[Word]) -> Chart:
        keys = [*(word.keys for word in words), Keys()]  # no phrase goes on past the last
        chart: Chart = []
        for start in range(len(words)):
            state: _State | None = self._start
            found, end = [], start
            while state and end - start <= _LONGEST:
                if state.names and not (words[end - 1].owns and end - start > 1):  # "give Buyer's" is no phrase
                    found.append((end, state.names))
                key, end = keys[end], end + 1
                state = state.following[key] if key in state.following else self._step(state, key)
            chart.append(found)
        return chart

    def knows(self, word: Word) -> bool:
        """Whether any phrase spells the word out."""
        return any(key in self._keys for key in word.keys - _OPEN)

    def parts(self, name: str) -> set[str]:
        """A phrase, and those that it names."""
        return {name, *re.findall(r"<([^<>]+)>", self._text(name))}

    def names_in(self, words: Sequence[Word]) -> frozenset[str]:
        return names_in(self.chart(words))

    def _either(self, rests: list[Rest]) -> tuple[_State]:
        """The choice between some sequences, as one node that equal choices share."""
        if (key := frozenset(rests)) not in self._states:
            self._states[key] = _State(key)
        return (self._states[key],)

    def _step(self, state: _State, keys: Keys) -> _State | None:
        used = keys & self._keys
        if used not in state.following:
            rests = [rest for key in used for rest in state.after(key, self._either)]
            state.following[used] = self._either(rests)[0] if rests else None
        if len(state.following) < 20_000:
            state.following[keys] = state.following[used]
        return state.following[used]

    def _named(self, name: str) -> _Node:
        if name in self._open:
            raise PhraseError(name, f"defined in terms of itself ({' > '.join([*self._open, name])})")
        if name not in self._nodes:
            self._open.append(name)
            lexemes = _LEXEME.findall(self._text(name))[::-1]
            self._nodes[name] = node = self._choice(lexemes, None)
            if node.optional:
                raise PhraseError(name, "it could match no words at all; articles and the like are not matched")
            node.key = self._key(f"<{name}>").key  # a contract's own term for it answers to this
            self._open.pop()
        return self._nodes[name]

    def _text(self, name: str) -> str:
        return " ".join(self._entries.get(name, name).split()).replace("/ ", "/")

    def _choice(self, lexemes: list[str], closer: str | None) -> _Node:
        options: list[list[_Node]] = [[]]
        while (lexeme := lexemes.pop() if lexemes else None) != closer:
            if lexeme is None or lexeme in ")]}<>":
                raise PhraseError(self._open[-1], f"{lexeme or 'a bracket'} has no partner")
            if lexeme == "|":
                options.append([])
            elif lexeme in _CLOSERS:
                options[-1].append(self._group(lexeme, lexemes))
            else:
                if lexeme not in self._spelled:
                    self._spelled[lexeme] = self._alternatives(lexeme)
                options[-1].append(self._spelled[lexeme])
        return _Node(*map(tuple, options))

    def _group(self, opener: str, lexemes: list[str]) -> _Node:
        joins = _JOINERS[lexemes.pop()] if opener == "{" and lexemes and lexemes[-1] in _JOINERS else "and/or/and-or"
        inner = self._choice(lexemes, _CLOSERS[opener])
        if opener == "[":
            inner.options.append(())
        if opener != "{":
            return inner
        item = _Node(*((node,) for option in inner.options for node in option if node.options != [()]))
        if item.optional:
            raise PhraseError(self._open[-1], "nothing in { } may be optional")
        more, joiner = _Node(()), _Node((self._choice([joins], None),), ())
        more.options.append((joiner, item, more))
        return _Node((item, more))

    def _alternatives(self, lexeme: str) -> _Node:
        if lexeme[0] == "=":
            return _Node(*((self._key(f"={word}"),) for word in lexeme[1:].split("/")))
        options = [tuple(self._words(option)) for option in lexeme.split("/")]
        if len(options) == len(options[0]) == 1:
            return options[0][0]
        return _Node(*([option for option in options if option] or [()]))

    def _words(self, text: str) -> Iterator[_Node]:
        for piece in re.findall(r"<[^<>]+>|§[\w.-]+|(?:any|such)_\w+|[^<§]+", text):
            if piece[0] == "<" and piece[1:-1] not in KINDS:
                if piece[1:-1] not in self._entries:
                    raise PhraseError(self._open[-1], f"{piece} is not a phrase; define it under `phrases`")
                yield self._named(piece[1:-1])
            elif piece[0] in "<§":
                yield self._key(piece.lower())
            elif piece.startswith(("any_", "such_")):
                determiner, word = piece.split("_", 1)
                yield self._key(f"{determiner} {lexicon().stem(word)}")
            else:
                spoken = (token.word for token in split(piece) if token.word not in SILENT and token.kind not in ",;:")
                yield from (self._key(lexicon().stem(word)) for word in spoken)

    def _key(self, key: str) -> _Node:
        self._keys.add(key)
        return _Node(key=key)


def spans_in(chart: Chart, wanted: Collection[str]) -> Iterator[tuple[int, int]]:
    """Where some phrases stand: in order, and the longest first."""
    return ((at, end) for at, ends in enumerate(chart) for end, names in ends[::-1] if not names.isdisjoint(wanted))


def places_in(chart: Chart, wanted: Collection[str]) -> set[int]:
    return {at for start, end in spans_in(chart, wanted) for at in range(start, end)}


def names_in(chart: Chart) -> frozenset[str]:
    return frozenset[str]().union(*{names for found in chart for _, names in found})
