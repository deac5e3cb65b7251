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
      | (?P<blank>_{{3,}} | \[\s*(?:insert|enter)?[\s_]*\] | \[(?:insert|enter)\b)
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
Runs = dict[int, set[int]]  # for each length in words, the places where a match of that length starts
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
        # Flat lists of numbers, because a million small objects would keep the garbage collector busy.
        self._owners: list[int] = []
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._keys: list[str] = []
        self._firsts = [0]  # where each text's words begin
        padding = [0] * (GAP + 1)  # so that no phrase runs from one text into the next
        for number, text in enumerate(texts):
            for key, figure, start, end in tokens(text):
                self._places[key].append(len(self._starts))
                if figure:
                    self._places[f"<{figure}>"].append(len(self._starts))
                self._starts.append(start)
                self._ends.append(end)
                self._keys.append(key if figure in (None, "number") else f"<{figure}>")
            self._starts += padding
            self._ends += padding
            self._keys += [""] * len(padding)
            self._firsts.append(len(self._starts))
            self._owners += [number] * (len(self._starts) - len(self._owners))

    def places(self, word: str) -> Sequence[int]:
        return self._places.get(word, ())

    def words(self, text: int) -> Iterator[tuple[int, str]]:
        """Where each word of a text starts, and its stem or the name of its shape."""
        own = slice(self._firsts[text], self._firsts[text + 1] - GAP - 1)
        return zip(self._starts[own], self._keys[own], strict=True)

    def group(self, text: int) -> int:
        return self._groups[text] if self._groups else text

    def locate(self, start: int, end: int) -> tuple[int, Span]:
        """The text that holds a run of words, and the characters that the run covers."""
        return self._owners[start], (self._starts[start], self._ends[end - 1])


class Search:
    """A concordance read with one pack's concepts."""

    def __init__(self, concordance: Concordance, concepts: Concepts, tests: Mapping[str, Test] | None = None) -> None:
        """`tests` can reject a match of a concept, given its text and its place there."""
        self._tests = tests or {}
        self._concordance = concordance
        self._concepts = concepts
        self._runs: dict[object, Runs] = {}
        self._found: dict[Phrase, dict[int, list[Span]]] = {}

    def over(self, concordance: Concordance) -> "Search":
        """The same concepts, in other texts."""
        return Search(concordance, self._concepts)

    def redefine(self, concepts: Concepts) -> None:
        """Change some concepts, and forget only what was found through them."""
        self._concepts = {**self._concepts, **concepts}
        stale = set(concepts)
        uses = {
            name: set().union(*(parse_pattern(one).concepts for one in phrases))
            for name, phrases in self._concepts.items()
        }
        while more := {name for name, used in uses.items() if used & stale} - stale:
            stale |= more
        self._runs = {choice: runs for choice, runs in self._runs.items() if choice not in stale}
        self._found = {
            phrase: found
            for phrase, found in self._found.items()
            if stale.isdisjoint(Pattern((phrase,), (), ()).concepts)
        }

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
            spans = ((start, start + length) for length, starts in self._phrase(phrase).items() for start in starts)
            for start, end in sorted(spans):
                text, span = self._concordance.locate(start, end)
                found[text].append(span)
            self._found[phrase] = dict(found)
        return self._found[phrase]

    def _phrase(self, phrase: Phrase) -> Runs:
        slots = []
        for slot in phrase:
            slots.append([run for choice in slot.choices for run in self._choice(choice).items()])
            if not slots[-1] and not slot.optional:
                return {}
        so_far: Runs = {}
        may_start = True
        for slot, runs in zip(phrase, slots, strict=True):
            longer = defaultdict(set, {length: set(starts) for length, starts in so_far.items() if slot.optional})
            for length, starts in so_far.items():
                for skip in range(length, length + 1 + GAP * slot.after_gap):
                    for more, places in runs:
                        if joined := _followed(starts, places, skip):
                            longer[skip + more] |= joined
            for more, places in runs if may_start else ():
                longer[more] |= places
            so_far, may_start = dict(longer), may_start and slot.optional
        return so_far

    def _choice(self, choice: tuple[str, ...] | str) -> Runs:
        if choice not in self._runs:
            if isinstance(choice, str) and choice not in FIGURES:
                self._runs[choice] = self._concept(choice)
            elif isinstance(choice, tuple) and len(choice) > 1:
                self._runs[choice] = self._phrase(tuple(Slot(((word,),), False, False) for word in choice))
            else:
                places = self._concordance.places(f"<{choice}>" if isinstance(choice, str) else choice[0])
                self._runs[choice] = {1: set(places)} if places else {}
        return self._runs[choice]

    def _concept(self, name: str) -> Runs:
        runs: Runs = defaultdict(set)
        test, locate = self._tests.get(name), self._concordance.locate
        for phrase in self._concepts[name]:
            for length, starts in self._phrase(parse_pattern(phrase).wanted[0]).items():
                runs[length] |= {at for at in starts if test(*locate(at, at + length))} if test else starts
        return {length: starts for length, starts in runs.items() if starts}


def _followed(starts: set[int], places: set[int], distance: int) -> set[int]:
    """The starts that have one of the places that far after them. The smaller set is the one that is walked."""
    if len(starts) < len(places):
        return {start for start in starts if start + distance in places}
    return {place - distance for place in places if place - distance in starts}
