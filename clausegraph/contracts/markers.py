"""The marks that open a clause: "ARTICLE IV", "Section 7.2", "3.", "(b)", bullets and the numbers of FAR clauses."""

import re
from functools import lru_cache
from typing import NamedTuple

from roman import toRoman

from clausegraph.cfr.nesting import readings

NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)


def roman(value: int) -> str:
    return toRoman(value).lower() if 0 < value < 4000 else str(value)


def letters(value: int) -> str:
    """a to z, then aa to zz, as contracts and Word count."""
    return chr(ord("a") + (value - 1) % 26) * ((value - 1) // 26 + 1)


def spelled(value: int) -> str:
    return NUMBER_WORDS[value - 1] if 0 < value <= len(NUMBER_WORDS) else str(value)


def counted(value: int, style: str) -> str:
    """A list's number in the style of its first: "1", "a", "A", "i" or "I"."""
    spell = {"a": letters, "i": roman}.get(style.lower(), str) if 0 < value < 4000 else str
    return spell(value).upper() if style.isupper() else spell(value)


_STYLES = {"a": "lower letter", "A": "upper letter", "i": "lower numeral", "I": "upper numeral"}

# 7.2, C.3.1, 4.1A, 2.3.b
_STEP = r"\.(?:\d{3}(?![-–(])|\d{1,2})(?:[A-Z](?![A-Za-z]))?(?![\da-z])"  # not the ".204" of 52.204-21
_DOTTED = rf"(?:\d{{1,2}}|[A-Z]|[IVX]{{2,5}})(?:{_STEP}){{1,7}}(?:\.[a-z](?=\.? ))?"
_SIMPLE = r"\d{1,3}|[a-z]{1,6}|[A-Z]{1,6}"
_SPELLED = rf"[A-Z]|[IVXL]+|(?i:{'|'.join(NUMBER_WORDS)})"
_DIVISION = r"(?i:article|section|sec\.|clause|paragraph|part|chapter|§)"
_MARKER = re.compile(
    rf"""(?: (?P<word>{_DIVISION})\ ?(?P<named>{_DOTTED}|\d{{1,3}}|(?<=\ )(?:{_SPELLED}))
             (?:\ ?[.:–—-]+(?!\d)|(?=\ |$))
           | (?P<dotted>{_DOTTED}) (?:[.:)](?!\d)|(?=[\ (“"\[]|[A-Z][A-Za-z]|$))
           | \(\ ?(?P<bracketed>{_SIMPLE})\ ?\)\.?
           | (?P<closed>{_SIMPLE})\.?\)(?=\ |$|[A-Z][a-z])
           | (?P<stopped>{_SIMPLE})\.(?=\ |$|(?<=\d\.)[A-Z“"]|(?<=[a-z]\.)[A-Z][a-z])
           | (?P<bare>\d{{1,2}})(?=\ (?:[–—-]\ )?[A-Z])
        )\ ?(?:[–—-]\ )?""",
    re.VERBOSE,
)
_UNIT = re.compile(
    r"(?:%|percent|million|billion|times|(?:business |calendar |working )?(?:hour|day|week|month|year)s?)\b"
)
_GOES_ON = re.compile(r"(?:[,;]|(?:of|above|below|hereof|through|and \(|or \()(?![a-z]))")

BULLET_MARK = re.compile(r"(?:[•●○◦▪■‣⁃·∙➢➤►♦❖\uf0b7\uf0a7\uf0d8\uf076] ?|[*+–—o-] )(?=\S)")
FAR_NUMBER = re.compile(r"\d{0,2}52\.2\d\d ?[-–] ?\d+")
FAR_DATE = re.compile(r"\(?(?:[A-Z][A-Za-z]{2,8}\.? )?(?:19|20)\d\d\)")
FAR_ENTRY = re.compile(
    rf"(?:(?:[YNX]|(?i:yes|no)|N/A) |[*†‡]{{1,3}} ?)?(?:[A-Z]{{0,4}}ARS? )?{FAR_NUMBER.pattern}[*†‡]{{0,3}}"
    rf"(?: {FAR_DATE.pattern})?[,.:]? [-–—| ]*[A-Z]"
)
NOTE = re.compile(r"(?i)(?:note|remark|comment)s?(?: \w{1,2})?[:.] ")


class Ordinal(NamedTuple):
    """One way to count a marker: "(i)" is the ninth letter or the first numeral."""

    style: str
    value: int


class Marker(NamedTuple):
    label: str  # without its punctuation
    end: int
    shape: str  # "dotted", "bracketed", "closed", "stopped", "bare", or a word such as "article"
    ordinals: tuple[Ordinal, ...]
    path: tuple[str, ...] = ()  # of a dotted number, without noughts before or after: 7.02 is 7, 2 and 3.0 is 3

    @property
    def opens_list(self) -> bool:
        return any(ordinal.value == 1 for ordinal in self.ordinals)

    def follows(self, other: Ordinal) -> bool:
        return Ordinal(other.style, other.value + 1) in self.ordinals


def is_far_entry(line: str) -> bool:
    """Whether a line lists a FAR clause, with its number first or its title and date."""
    return bool(FAR_ENTRY.match(line) or (FAR_NUMBER.search(line[-20:]) and FAR_DATE.search(line[-50:])))


def is_only_a_marker(text: str) -> bool:
    marker = find_marker(text)
    return marker is not None and marker.end == len(text)


def find_marker(text: str) -> Marker | None:
    """The marker that `text` opens with, judged by its look alone."""
    found = _MARKER.match(text)
    if not found or not found.lastgroup:
        return None
    label, shape, rest = found[found.lastgroup], found.lastgroup, text[found.end() : found.end() + 30]
    if found["word"]:
        shape = {"sec.": "section", "§": "section"}.get(found["word"].lower(), found["word"].lower())
        if rest[:1].islower() or re.match(r"\(\w+\)(?:\(\w+\))* ?[a-z,.]", rest):
            return None
    if _GOES_ON.match(rest) or (label[0].isdigit() and _UNIT.match(rest)):
        return None
    if "." in label:
        path = tuple(str(int(step)) if step.isdigit() else step for step in label.split("."))
        if path[1:] == ("0",):
            return Marker(label, found.end(), "dotted", (Ordinal("digit dotted", _value(path[0])),), path[:1])
        return Marker(label, found.end(), "dotted", (), path) if path[0] != "0" else None
    ordinals = _ordinals(label, shape)
    return Marker(label, found.end(), shape, ordinals) if ordinals else None


@lru_cache(maxsize=4096)
def _ordinals(label: str, shape: str) -> tuple[Ordinal, ...]:
    lower = label.lower()
    if label.isdigit():
        return (Ordinal(f"digit {'stopped' if shape == 'bare' else shape}", int(label)),)
    if lower in NUMBER_WORDS and shape not in ("bracketed", "closed", "stopped"):
        return (Ordinal(f"digit {shape}", NUMBER_WORDS.index(lower) + 1),)
    ordinals = (Ordinal(f"{_STYLES[style]} {shape}", value) for style, value in readings(label).items())
    return tuple(sorted(ordinals, key=lambda ordinal: ordinal.value))


def _value(step: str) -> int:
    digits = step.rstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    return int(digits) if digits.isdigit() else readings(step.lower()).get("i", ord(step[0].lower()) - ord("a") + 1)


def comes_next(before: tuple[str, ...], after: tuple[str, ...], slack: int = 1) -> bool:
    """Whether dotted number `after` can follow `before`: 7.2 leads to 7.2.1, 7.3, 8 and 8.1."""
    shared = next((at for at, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), len(before))
    if shared >= len(after):
        return False
    step = _value(after[shared]) - (_value(before[shared]) if shared < len(before) else 0)
    return 0 < step <= slack and all(_value(deeper) <= slack for deeper in after[shared + 1 :])
