"""Text to the words that phrases are matched against. Only punctuation and determiners are left out."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from clausegraph.language.lexicon import Token, lexicon, split
from clausegraph.language.quantities import lift_quantities
from clausegraph.language.units import Quantity, calendar_days

Keys = frozenset[str]

SKIPPED: Keys = frozenset({"<skipped>"})  # of a mark that says nothing, such as (the "Agreement")
_DETERMINERS = dict.fromkeys(["any", "all", "each", "every"], "any") | dict.fromkeys(
    ["such", "said", "these", "those"], "such"
)
SILENT = frozenset(_DETERMINERS).union(
    "the a an its their his her both s hereby also further then duly fully expressly "  # noqa: SIM905
    "specifically respective respectively".split()
)
_OWNING = ("our", "your")
_UNSPOKEN = frozenset({"item", *".,;:()—?!"})
_OPERATIVE = frozenset(
    "shall must will may can not no never unless except only if nothing none neither nor "  # noqa: SIM905
    "notwithstanding despite without non".split()
)
_BRIEF = {  # in days. Where the law sets no period, a longer one is worth a person's look.
    "deadline": [("<prompt-deadline>", 30), ("<short-deadline>", 90)],
    "duration": [("<short-duration>", 60)],
    "interval": [("<weekly>", 7), ("<monthly>", 31), ("<yearly>", 366)],
}
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_SHAPED = re.compile(
    rf"""(?![ ,.]|(?<=[a-z])[a-z])(?:  # most places, before the slow alternatives
        (?P<blank>_{{3,}} | \$(?!\ ?\d) | \[(?![xX✓]\]|[^\]]{{0,40}}\d\])[^\]]{{0,80}}\] | \{{[^}}]{{0,60}}\}}
            | <[^>@\d]{{2,60}}> | \b(?i:tb[acd]|x{{3,}}|intentionally\ (?:left\ )?(?:blank|omitted)
                |to\ be\ (?:determined|assigned|inserted|confirmed|announced
                |provided|completed|supplied))\b(?!\ (?:by|to|under|in|for|with|within|at|on)\b)
            | \([^()]{{0,30}}\bto\ complete\))
       |(?P<date>\b(?:{_MONTH}\ {_DAY},?\ \d{{4}} | {_DAY}(?:\ day)?(?:\ of)?[ -]{_MONTH},?[ -]\d{{4}}
            | \d\d?/\d\d?/(?:\d\d){{1,2}} | \d\d?-\d\d?-\d{{4}} | \d{{4}}-\d\d-\d\d)\b)
       |(?P<contact>(?<![\w-])(?:\(\d{{3}}\)\ ?|\d{{3}}[ .-])\d{{3}}[ .-]\d{{4}}\b
            | \b[\w.+-]{{1,64}}@[\w-]+(?:\.\w+)+)
       |(?P<identifier>\b(?=[A-Z\d-]{{0,30}}[A-Z])(?=(?:[A-Z-]{{0,12}}\d){{2}})[A-Z\d][A-Z\d-]{{5,40}}\b)
       |(?P<box>[☐□◻❏] | \(\ \))
       |(?P<symbol>[≠✗✘€£¥] | (?<=\w\ )[<>](?=\ [a-z])))""",
    re.VERBOSE,
)
_LABEL = re.compile(r"\(\d\d?\)|\[\d{1,3}\]")  # of an item in a list, or of a note
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
KINDS = frozenset(
    "word name all number identifier uei listing date contact blank box statute citation aside clause "  # noqa: SIM905
    "section numbered term party bound other period deadline short-deadline prompt-deadline duration "
    "short-duration beyond interval weekly monthly yearly annual dollars percent multiple count".split()
)


@dataclass(slots=True)
class Word:
    """A word, or something that counts as one: a figure, a citation, a party's name."""

    keys: Keys  # what it answers to in a phrase: its stem, and kinds such as "<dollars>"
    text: str  # in lower case
    start: int
    end: int
    source: object = None  # whatever holds the text
    quantity: Quantity | None = None
    opens: bool = False  # it is the first of an item in a list
    parted: bool = False  # punctuation stands before it
    owns: bool = False  # "Vendor's", "our"


class Mark(NamedTuple):
    """A stretch of text that the caller has already recognised."""

    start: int
    end: int
    keys: Keys


def words(text: str, marks: Iterable[Mark] = (), offset: int = 0, source: object = None) -> list[Word]:
    """`offset` is added to every position; those of `marks` are within `text`."""
    known = {mark.start: mark for mark in _apart([*marks, *_shapes(text)])}
    shouts = text.isupper() and len(text) > 120
    found: list[Word] = []
    determiner, opens, parted = "", False, False
    for token in lift_quantities(text, _pieces(text, known.values())):
        kind = "item" if token.kind == "number" and _LABEL.match(text, max(token.start - 1, 0)) else token.kind
        if kind in _UNSPOKEN:
            opens, parted = opens or kind in ("item", ";", ":"), True
            continue
        is_partial = token.word == "any" and bool(found) and found[-1].text in ("until", "when")  # so not "all"
        if kind == "word" and token.word in SILENT and not is_partial:
            determiner = determiner or (token.word if token.word in _DETERMINERS else "")
            if found and token.word == "s" and text[token.start - 1] in "'’":
                found[-1].owns = True
            continue
        if kind == "known":
            keys = known[token.start].keys
        elif token.quantity:
            keys = figure_keys(token.quantity)
        else:
            keys = _keys(kind, token.word, not shouts and text[token.start].isupper(), _DETERMINERS.get(determiner))
        if keys != SKIPPED:
            keys = keys | {"<all>"} if determiner in ("all", "each", "every") else keys
            keys = keys | {"<aside>"} if parted and not keys.isdisjoint(["<citation>", "<statute>"]) else keys
            start, end = token.start + offset, token.end + offset
            found.append(
                Word(keys, token.word, start, end, source, token.quantity, opens, parted, token.word in _OWNING)
            )
            determiner, opens, parted = "", False, False
    return found


def figure_keys(figure: Quantity) -> Keys:
    """A figure that is written two ways answers to nothing, and so stays unread."""
    if figure.conflict is not None:
        return frozenset()
    if figure.dimension != "time":
        return frozenset({{"money": "<dollars>", "times": "<multiple>"}.get(figure.dimension, f"<{figure.dimension}>")})
    if figure.sense == "deadline" and figure.comparator in ("over", "at_least"):
        return frozenset({"<period>"})
    shortest, longest = calendar_days(figure)
    days = longest if figure.sense == "interval" else shortest
    keys = {"<period>", f"<{figure.sense}>", *(kind for kind, most in _BRIEF.get(figure.sense, ()) if days <= most)}
    keys.update(["<annual>"] if "<yearly>" in keys and days >= 365 else [])
    return frozenset(keys | {"<beyond>"} if figure.comparator == "over" else keys)


@lru_cache(maxsize=100_000)
def _keys(kind: str, word: str, capital: bool, determiner: str | None) -> Keys:
    if kind == "word":
        stem = lexicon().stem(word)
        open_class = () if word in _OPERATIVE else ("<word>", "<name>") if capital else ("<word>",)
        stems = (stem, *lexicon().alike.get(stem, ()))
        return frozenset({*stems, f"={word}", *open_class, *([f"{determiner} {stem}"] if determiner else [])})
    listing = ["<listing>"] if re.fullmatch(r"\d\d\.\d{3}", word) else []
    if kind == "cite":
        return frozenset({"<citation>", "<word>", *listing, *(f"§{number}" for number in _DIGITS.findall(word)[-1:])})
    if kind == "label" and "s" in word and "c" in word:
        return frozenset({"<statute>", "<word>", *(f"§{number}" for number in _DIGITS.findall(word)[1:])})
    return frozenset({word, "<word>", "<number>", *listing}) if word[0].isdecimal() else frozenset({word})


@lru_cache(maxsize=1_000)  # each pack reads the same sentence
def _shapes(text: str) -> tuple[Mark, ...]:
    return tuple(_shaped(text))


def _shaped(text: str) -> Iterator[Mark]:
    for found in _SHAPED.finditer(text):
        is_uei = found.lastgroup == "identifier" and len(found[0]) == 12 and found[0].isalnum()
        yield Mark(*found.span(), frozenset({f"<{found.lastgroup}>", *(["<uei>"] if is_uei else [])}))


def _apart(marks: list[Mark]) -> Iterator[Mark]:
    """Of marks that overlap, the one that starts first."""
    reached = 0
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if mark.end > mark.start >= reached:
            reached = mark.end
            yield mark


def _pieces(text: str, marks: Iterable[Mark]) -> list[Token]:
    """The text's tokens, with each mark as one. What a mark leaves of a token is split afresh."""
    tokens = list(split(text))
    for start, end, _ in marks:
        first, last = (
            bisect_right(tokens, start, key=attrgetter("end")),
            bisect_left(tokens, end, key=attrgetter("start")),
        )
        left, right = (tokens[first].start, tokens[last - 1].end) if first < last else (start, end)
        tokens[first:last] = [
            *(split(text, left, start) if left < start else ()),
            Token("known", text[start:end].lower(), start, end),
            *(split(text, end, right) if end < right else ()),
        ]
    return tokens
