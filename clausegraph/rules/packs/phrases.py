"""The search language of packs, modelled on a legal research service's terms and connectors.

    <report> AND breach/incident ... (unsecured) <phi> BUT NOT unsuccessful

Words match in any inflection. `a/b` is either word, `(a)` is optional, `...` skips a few words and `<name>` is any
phrase of a named concept. AND looks in the same sentence, NEAR in the same clause.
Articles and punctuation count for nothing, in a pattern or in a text.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from clausegraph.language.lexicon import lexicon

GAP = 8  # the most words that `...` skips
FIGURES = ("date", "dollars", "percent", "code", "number", "blank")  # concepts that every pack has, told by their shape

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_TOKEN = re.compile(
    rf"""(?P<date>\b(?:{_MONTH}\s+\d\d?(?:st|nd|rd|th)?,?\s+\d{{4}} | \d\d?[\s-]+{_MONTH},?[\s-]+\d{{4}}
                     | \d\d?[/-]\d\d?[/-]\d{{2,4}} | \d{{4}}-\d\d-\d\d)\b(?!-))
      | (?P<dollars>(?:\$|\busd\b)\s?\d(?:[\d,.]*\d)?(?:\s?(?:thousand|million|billion|k|mm?|bn?)\b)?)
      | (?P<percent>\d[\d.]{{0,6}}\s?(?:%|percent\b))
      | (?P<code>\b(?=[a-z\d-]{{0,24}}\d)(?=[a-z\d-]{{0,24}}[a-z]\d|[a-z]+-\d|\d+-\d+-|\d{{7}})[a-z\d][a-z\d-]{{5,}})
      | (?P<blank>_{(3,)} | \[\s*(?:insert|enter)?[\s_]*\] | \[(?:insert|enter)\b)
      | (?P<number>\d+(?:\.\d+)*)
      | (?P<word>[a-z]{{1,6}}n['’]t|[a-z](?:\.[a-z]\b)+|(?:(?:de|non|sub|re|e)-)?[a-z]+)(?:['’][a-z]+|\(s\))?""",
    re.IGNORECASE | re.VERBOSE,
)
_ARTICLES = frozenset({"a", "an", "the", "this", "these", "those", "such", "said", "its", "their", "our", "your"})
_IRREGULAR = {
    "gave": "give", "given": "give", "sent": "send", "told": "tell", "kept": "keep", "made": "make", "sold": "sell",
    "paid": "pay", "held": "hold", "broke": "break", "broken": "break", "taken": "take", "met": "meet", "shown": "show",
    "withheld": "withhold", "bought": "buy", "spent": "spend",
}  # fmt: skip
_ITEM = re.compile(r"\((?:<[^<>]+>|[^\s<>()])+\)|(?:<[^<>]+>|[^\s<>()])+")

Concepts = Mapping[str, Sequence[str]]
Span = tuple[int, int]
Test = Callable[[int, Span], bool]


class Token(NamedTuple):
    key: str
    figure: str | None  # one of FIGURES
    start: int
    end: int


class Slot(NamedTuple):
    """One place in a phrase. Each choice is a run of words, or the name of a concept."""

    choices: tuple[tuple[str, ...] | str, ...]
    optional: bool
    after_gap: bool


Phrase = tuple[Slot, ...]


class Pattern(NamedTuple):
    wanted: tuple[Phrase, ...]
    nearby: tuple[Phrase, ...]
    unwanted: tuple[Phrase, ...]

    @property
    def concepts(self) -> set[str]:
        slots = (slot for phrase in self.wanted + self.nearby + self.unwanted for slot in phrase)
        return {choice for slot in slots for choice in slot.choices if isinstance(choice, str)}


@lru_cache(maxsize=65536)
def _key(word: str) -> str:
    word = word.lower().replace("-", "").replace(".", "")
    if word in _ARTICLES:
        return ""
    if word.endswith(("n't", "n’t")) or word == "cannot":
        return "not"
    if word.endswith("ly") and not word.endswith("ply"):
        return word  # "directly" is not "directs"
    return lexicon().stem(_IRREGULAR.get(word, word))


def tokens(text: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(text):
        if word := match["word"]:
            if key := _key(word):
                yield Token(key, None, *match.span())
        else:
            yield Token(match[0].lower(), match.lastgroup, *match.span())


@cache
def parse_pattern(source: str) -> Pattern:
    """Raises ValueError, in words meant for the pack's author."""
    wanted, *unwanted = " ".join(source.split()).split(" BUT NOT ")
    wanted, *nearby = wanted.split(" NEAR ")
    return Pattern(*(tuple(map(_parse_phrase, group)) for group in (wanted.split(" AND "), nearby, unwanted)))


def _parse_phrase(source: str) -> Phrase:
    if _ITEM.sub("", source).strip():
        raise ValueError(f"'{source}' has a stray bracket; write <concept> or (optional), one word to a pair of ( )")
    slots, after_gap = [], False
    for item in _ITEM.findall(source):
        if item in ("AND", "OR", "NOT", "BUT", "NEAR"):
            raise ValueError(f"'{source}' has a stray {item}; the order is AND, NEAR, BUT NOT, and / means or")
        names = item.strip("()").split("/")
        choices = [name[1:-1] if name.startswith("<") else tuple(t.key for t in tokens(name)) for name in names]
        if item == "...":
            after_gap = True
        elif any(choices):
            slots.append(Slot(tuple(filter(None, choices)), item.startswith("(") or not all(choices), after_gap))
            after_gap = False
    if all(slot.optional for slot in slots):
        raise ValueError(f"'{source}' has no word to look for")
    return tuple(slots)


class Concordance:
    """Where each word stands in a list of texts. A phrase is looked up once for all of them."""

    def __init__(self, texts: Iterable[str], groups: Sequence[int] = ()) -> None:
        """Texts with the same number in `groups` are NEAR each other."""
        self._groups = groups
        self._places: dict[str, list[int]] = defaultdict(list)
        self._owners: list[int] = []
        self._tokens: list[Token] = []
        for number, text in enumerate(texts):
            found = list(tokens(text))
            for place, token in enumerate(found, len(self._tokens)):
                self._places[token.key].append(place)
                if token.figure:
                    self._places[f"<{token.figure}>"].append(place)
            found += [Token("", None, 0, 0)] * (GAP + 1)  # so that no phrase runs from one text into the next
            self._tokens += found
            self._owners += [number] * len(found)

    def places(self, word: str) -> Sequence[int]:
        return self._places.get(word, ())

    def group(self, text: int) -> int:
        return self._groups[text] if self._groups else text

    def locate(self, start: int, end: int) -> tuple[int, Span]:
        """The text that holds a run of words, and the characters that the run covers."""
        return self._owners[start], (self._tokens[start].start, self._tokens[end - 1].end)


class Search:
    """A concordance read with one pack's concepts."""

    def __init__(self, concordance: Concordance, concepts: Concepts, tests: Mapping[str, Test] | None = None) -> None:
        """`tests` can reject a match of a concept, given its text and its place there."""
        self._tests = tests or {}
        self._concordance = concordance
        self._concepts = concepts
        self._runs: dict[object, dict[int, set[int]]] = {}
        self._named: dict[str, list[Span]] = {}
        self._found: dict[Phrase, dict[int, list[Span]]] = {}

    def texts(self, *sources: str) -> set[int]:
        """The texts that match any of the patterns."""
        return {text for source in sources for text in self.matches(source)}

    def matches(self, source: str, vetoes: bool = True) -> dict[int, list[Span]]:
        """For each text that matches the pattern, where its first phrase stands."""
        pattern = parse_pattern(source)
        first = self.find(pattern.wanted[0])
        texts = set(first)
        for phrase in pattern.wanted[1:]:
            texts = texts and texts & self.find(phrase).keys()
        for phrase in pattern.nearby if texts else ():
            groups = set(map(self._concordance.group, self.find(phrase)))
            texts = {text for text in texts if self._concordance.group(text) in groups}
        for phrase in pattern.unwanted if vetoes else ():
            texts = texts and texts - self.find(phrase).keys()
        return {text: first[text] for text in sorted(texts)}

    def spans(self, source: str, text: int) -> list[list[Span]]:
        """Where each of a pattern's AND phrases stands in one text."""
        return [self.find(phrase).get(text, []) for phrase in parse_pattern(source).wanted]

    def vetoes(self, source: str, text: int) -> list[Span]:
        """Where a pattern's BUT NOT phrases stand in one text."""
        return [span for phrase in parse_pattern(source).unwanted for span in self.find(phrase).get(text, ())]

    def find(self, phrase: Phrase) -> dict[int, list[Span]]:
        if phrase not in self._found:
            found = defaultdict(list)
            for start, end in sorted(self._phrase(phrase)):
                text, span = self._concordance.locate(start, end)
                found[text].append(span)
            self._found[phrase] = dict(found)
        return self._found[phrase]

    def _phrase(self, phrase: Phrase) -> set[Span]:
        slots = []
        for slot in phrase:
            slots.append(self._slot(slot.choices))
            if not slots[-1] and not slot.optional:
                return set()
        spans: set[Span] = set()
        may_start = True
        for slot, runs in zip(phrase, slots, strict=True):
            steps = range(GAP + 1 if slot.after_gap else 1)
            longer = {(start, end) for start, at in spans for step in steps for end in runs.get(at + step, ())}
            if may_start:
                longer.update((start, end) for start, ends in runs.items() for end in ends)
            spans = spans | longer if slot.optional else longer
            may_start = may_start and slot.optional
        return spans

    def _slot(self, choices: tuple[tuple[str, ...] | str, ...]) -> dict[int, set[int]]:
        """Where each choice that starts at a place ends."""
        if choices not in self._runs:
            runs = defaultdict(set)
            for choice in choices:
                for start, end in self._choice(choice):
                    runs[start].add(end)
            self._runs[choices] = dict(runs)
        return self._runs[choices]

    def _concept(self, name: str) -> list[Span]:
        if name not in self._named:
            spans = [span for one in self._concepts[name] for span in self._phrase(parse_pattern(one).wanted[0])]
            test = self._tests.get(name)
            self._named[name] = [span for span in spans if test(*self._concordance.locate(*span))] if test else spans
        return self._named[name]

    def _choice(self, choice: tuple[str, ...] | str) -> Iterable[Span]:
        if choice in FIGURES:
            choice = (f"<{choice}>",)
        if isinstance(choice, str):
            return self._concept(choice)
        if len(choice) > 1:
            return self._phrase(tuple(Slot(((word,),), False, False) for word in choice))
        return [(place, place + 1) for place in self._concordance.places(choice[0])]
