"""Figures: numbers in words or digits, with their unit and comparator."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from clausegraph.language.lexicon import Token, lexicon, split
from clausegraph.language.units import Comparator, Quantity, Sense, Unit

_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NTHS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
_CARDINALS = {word: value for value, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split())}
_CARDINALS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_ORDINALS = {word: value for value, word in enumerate(f"{_NTHS} fifteenth".split(), 1)}
_ORDINALS |= {f"{word[:-1]}ieth": _CARDINALS[word] for word in _TENS.split()}
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000, "billion": 1_000_000_000}
_SHORT_SCALES = {"k": 1_000, "m": 1_000_000, "mm": 1_000_000, "mil": 1_000_000, "b": 10**9, "bn": 10**9}  # of money
_CURRENCY = frozenset({"$", "usd", "us", "u.s."})
_FRACTIONS = {"third": 1 / 3, "quarter": 0.25, "fourth": 0.25, "tenth": 0.1}
_HALVES = (["and", "one", "half"], ["and", "a", "half"], ["and", "1/2"], ["1/2"], ["½"])
_TIME_UNITS: dict[str, Unit] = {
    "hour": "hour", "hr": "hour", "day": "day", "week": "week", "month": "month", "year": "year",
    "anniversary": "year", "wk": "week", "mo": "month", "mth": "month", "yr": "year",
    "workday": "business day", "weekday": "business day",
}  # fmt: skip
_BUSINESS = frozenset({"business", "working", "work", "banking"})
_UNIT_ADJECTIVES = _BUSINESS | {"calendar", "consecutive", "full", "more", "additional", "further", "u.s.", "us"}
_FREQUENCIES: dict[str, tuple[float, Unit]] = {
    "daily": (1, "day"), "weekly": (1, "week"), "biweekly": (2, "week"), "monthly": (1, "month"),
    "semimonthly": (0.5, "month"), "quarterly": (3, "month"), "semiannually": (6, "month"), "semiannual": (6, "month"),
    "annually": (1, "year"), "annual": (1, "year"), "yearly": (1, "year"), "biennially": (2, "year"),
    "biennial": (2, "year"), "triennially": (3, "year"), "triennial": (3, "year"),
}  # fmt: skip
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NAMES = frozenset(_MONTHS.split()) | {month[:3] for month in _MONTHS.split()}
_EVERY = frozenset({"every", "each", "once"})
_DIVISIONS = (
    "section sections part parts subpart paragraph paragraphs article exhibit attachment schedule appendix title form "
    "chapter clause no. number order rule table item phase level tier version revision circular law annex sp page "
    "subsection subparagraph standard iso soc type class"
)
_NAMES_A_PLACE = _MONTH_NAMES - {"may"} | frozenset(_DIVISIONS.split())
_FILLERS = frozenset(
    {"a", "an", "the", "period", "of", "total", "term", "amount", "sum", "rate", "additional", "first"}
)
_DEADLINE_WORDS = frozenset({"within", "by", "inside", "net", "later", "latest", "before"})
_FROM = frozenset({"after", "of", "from", "following"})
_IDIOMS = frozenset({"a", "an", "twice", "double", "time", "next", "same", "half", "semi", "bi"})
_STARTERS = frozenset({*_CARDINALS, *_ORDINALS, *_FREQUENCIES, *_EVERY, *_CURRENCY, *_IDIOMS})


class _Figure(NamedTuple):
    end: int  # index of the piece that follows it
    value: float
    unit: Unit
    conflict: float | None = None
    recurs: bool = False


def quantities(text: str) -> list[Quantity]:
    return [token.quantity for token in lift_quantities(text, split(text)) if token.quantity]


def lift_quantities(text: str, pieces: Sequence[Token]) -> list[Token]:
    """Replace each figure, with its unit and comparator, by one token."""
    words = [piece.word for piece in pieces] + [""] * 12
    tokens: list[Token] = []
    index = floor = 0
    while index < len(pieces):
        piece = pieces[index]
        starts = piece.kind == "number" or piece.word in _STARTERS
        figure = (_idiom(words, index) or _figure(words, index)) if starts else None
        if figure is None:
            tokens.append(piece)
            index += 1
            continue
        opening, comparator = _comparator(words, index, floor)
        closing, comparator = lexicon().trailing.at(words, figure.end) or (0, comparator)
        sense = _sense(figure, words[opening:index], words[figure.end : figure.end + closing])
        if (sense, comparator) == ("duration", "at_most") and words[opening] != "for" and words[figure.end] in _FROM:
            sense = "deadline"  # "never more than 30 days after"
        del tokens[len(tokens) - (index - opening) :]
        end = pieces[figure.end - 1].end
        written = text[piece.start : end]
        quantity = Quantity(piece.start, end, written, figure.value, figure.unit, comparator, sense, figure.conflict)
        after = figure.end + closing
        spoken = " ".join(words[opening:index])
        tokens.append(Token("quantity", spoken, pieces[opening].start, pieces[after - 1].end, quantity))
        index = floor = after
    return tokens


def _comparator(words: Sequence[str], index: int, floor: int) -> tuple[int, Comparator]:
    """Where the words that introduce a figure begin, and what they say: "for a period of at least"."""
    opening, position, comparator = index, index, "exactly"
    found: Comparator = "exactly"
    while position > max(floor, index - 12):
        match = lexicon().comparators.at(words, position - 1, step=-1)
        if match and position - match[0] >= floor:
            opening = position = position - match[0]
            found = match[1] if found == comparator else found
        elif words[position - 1] in _FILLERS:
            position -= 1
        else:
            break
    return opening, found


def _sense(figure: _Figure, before: Sequence[str], after: Sequence[str]) -> Sense:
    if figure.unit in ("dollar", "percent", "times", "count"):
        return "amount"
    if figure.recurs or not _EVERY.isdisjoint(before) or "often" in before or "frequently" in before:
        return "interval"
    return "duration" if _DEADLINE_WORDS.isdisjoint([*before, *after]) else "deadline"


def _idiom(words: Sequence[str], index: int) -> _Figure | None:
    """Figures that hold no number: "annually", "each June", "time and a half", "the next business day"."""
    word, following = words[index], words[index + 1]
    if word in _FREQUENCIES:
        return _Figure(index + 1, *_FREQUENCIES[word], recurs=True)
    if word in ("semi", "bi") and word + following in _FREQUENCIES:
        return _Figure(index + 2, *_FREQUENCIES[word + following], recurs=True)
    if word == "time" and (half := _half(words, index + 1)):
        return _Figure(half, 1.5, "times")
    if (word in _EVERY or word == "twice") and (figure := _recurrence(words, index)):
        return figure
    if word in ("twice", "double") and following in ("the", "their", "time", "his", "its"):
        return _Figure(index + 1, 2, "times")
    return _one_unit(words, index) if word in ("next", "same", "a", "an") else None


def _recurrence(words: Sequence[str], index: int) -> _Figure | None:
    """ "Once a year", "every other month", "each June"."""
    word = words[index]
    start = index + 1 + (word in ("once", "twice") and words[index + 1] in ("a", "per", "each", "every"))
    value = 2 if words[start] == "other" else 0.5 if word == "twice" else 1
    start += value == 2
    start += words[start] in ("calendar", "fiscal")
    if words[start] == "quarter":
        return _Figure(start + 1, 3 * value, "month", recurs=True)
    if words[start] in _MONTH_NAMES - {"may"}:
        return _Figure(start + 1, value, "year", recurs=True)
    is_unit = words[start] in ("week", "month", "year")
    return _Figure(start + 1, value, _TIME_UNITS[words[start]], recurs=True) if is_unit else None


def _one_unit(words: Sequence[str], index: int) -> _Figure | None:
    """ "The next business day", "within a week". Not so "for a year in which"."""
    word, unit = words[index], _unit(words, index + 1)
    if unit is None or words[unit[0]] == "in":
        return None
    is_day = word in ("next", "same") and unit[1].endswith("day")
    is_measured = word in ("a", "an") and words[index - 1] in ("within", "than", "for", "least", "to")
    return _Figure(unit[0], 0.5 if word == "same" else 1, unit[1]) if is_day or is_measured else None


def _figure(words: Sequence[str], index: int) -> _Figure | None:
    start = index + 2 if words[index] in _CURRENCY and words[index + 1] == "$" else index + (words[index] in _CURRENCY)
    dollars = words[start - 1] in ("$", "usd") and start > index
    number = _number(words, start) if dollars or start == index else None
    if number is None or (words[index - 1] in _NAMES_A_PLACE and not dollars):
        return None
    end, value = number
    if words[end] in _SHORT_SCALES and (dollars or words[end + 1] in ("usd", "dollars")):
        end, value = end + 1, value * _SHORT_SCALES[words[end]]
    business = words[end] in _BUSINESS and words[end + 1] == "("  # "ten business (10) days"
    end, echo, echoed_unit = _echo(words, end + business)
    unit: Unit | None = "dollar" if dollars else echoed_unit
    if named := _unit(words, end):
        end, unit = named[0], "business day" if business else named[1]
        if echo is None:
            end, echo, _ = _echo(words, end, unit)
    conflict = echo if echo not in (None, value) else None
    if words[index] in _ORDINALS and (unit is None or (value == 1 and words[end - 1] != "anniversary")):
        return None
    if unit:
        return _Figure(end, value, unit, conflict)
    if words[index - 1] == "net":
        return _Figure(end, value, "day", conflict)
    return _Figure(end, value, "count", conflict) if _counts(words, index, end, value) else None


def _echo(words: Sequence[str], index: int, unit: Unit | None = None) -> tuple[int, float | None, Unit | None]:
    """The same figure again in brackets: "sixty (60)", "ten dollars ($10)"."""
    dollars = words[index + 1] == "$"
    number = _number(words, index + 1 + dollars) if words[index] == "(" else None
    if number is None:
        return index, None, None
    end, own = _unit(words, number[0]) or (number[0], None)
    own = "dollar" if dollars else own
    return (end + 1, number[1], own) if words[end] == ")" and (unit is None or own == unit) else (index, None, None)


def _number(words: Sequence[str], index: int) -> tuple[int, float] | None:
    word = words[index]
    if word[:1].isdecimal() and "/" not in word:
        digits = word.replace(",", "")
        if len(digits) > 18 or not digits.replace(".", "", 1).isdecimal():
            return None
        end, value = index + 1, float(digits)
        end += words[end] in ("st", "nd", "rd", "th")
    elif word == "half" or (word == "one" and words[index + 1] == "half"):
        end = index + 1 + (word == "one")
        end, value = end + (words[end] == "a" and words[end + 1] in _SCALES), 0.5
    else:
        end, value = _spelled(words, index)
    if end == index:
        return None
    if half := _half(words, end):
        end, value = half, value + 0.5
    elif words[end] == "and" and words[end + 1] in ("one", "a") and words[end + 2] in _FRACTIONS:
        end, value = end + 3, value + _FRACTIONS[words[end + 2]]
    return (end + 1, value * _SCALES[words[end]]) if words[end] in _SCALES else (end, value)


def _spelled(words: Sequence[str], index: int) -> tuple[int, float]:
    total = group = 0
    end = index
    while end < index + 16:
        word = words[end]
        small = _CARDINALS.get(word, _ORDINALS.get(word))
        if small is not None and (group % 100 == 0 or (group % 10 == 0 and group % 100 >= 20 and small < 10)):
            group += small
        elif word == "hundred" and group:
            group *= 100
        elif word in _SCALES and group:
            total, group = total + group * _SCALES[word], 0
        elif not (word == "and" and end > index and words[end - 1] in _SCALES and words[end + 1] in _CARDINALS):
            break
        end += 1
    return end, total + group


def _half(words: Sequence[str], index: int) -> int | None:
    return next((index + len(half) for half in _HALVES if words[index : index + len(half)] == half), None)


def _unit(words: Sequence[str], index: int) -> tuple[int, Unit] | None:
    end = index
    while _respelled(words[end]) in _UNIT_ADJECTIVES and end < index + 3:
        end += 1
    word = words[end].removesuffix("s")
    if word in _TIME_UNITS:
        business = word == "day" and not _BUSINESS.isdisjoint(map(_respelled, words[index:end]))
        return end + 1, "business day" if business else _TIME_UNITS[word]
    if word in ("%", "percent") or (word == "per" and words[end + 1] == "cent"):
        return end + 1 + (word == "per"), "percent"
    if word in ("dollar", "usd"):
        return end + 1, "dollar"
    return (end + 1, "times") if words[end] == "times" else None


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    """People write "calender" and "buisness"."""
    return next(iter(get_close_matches(word, ("calendar", "business"), 1, 0.85)), word) if 6 < len(word) < 10 else word


def _counts(words: Sequence[str], start: int, end: int, value: float) -> bool:
    """Whether a bare number counts something: a plural follows it closely."""
    known = lexicon()
    is_year = words[start].isdecimal() and 1900 <= value <= 2100
    if is_year or words[start - 1] == "(" or words[end] in _MONTH_NAMES or value == 1:
        return False
    end += (known.trailing.at(words, end) or (0,))[0]
    for word in words[end : end + 4]:
        if not word.isalpha() or word in known.stop:
            return False
        if word.endswith("s") or word in ("people", "staff"):
            return True
    return False
