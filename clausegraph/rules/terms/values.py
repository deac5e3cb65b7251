"""The kinds of value that a particular can have, each told by its shape, and what stands where one was left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clausegraph.rules.packs.phrases import Span
from clausegraph.rules.packs.schema import ValueKind

_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"\b(?:{_MONTH} {_DAY},? \d{{4}}"
    rf"|(?:{_DAY}|[a-z-]+(?:st|nd|rd|th)(?= day))(?: day)?(?: of)?[ -]{_MONTH},?[ -]\d{{4}}"
    rf"|\d\d?-{_MONTH}-\d\d|\d\d?/\d\d?/(?:\d\d){{1,2}}|\d\d?[.-]\d\d?[.-]\d{{4}}|\d{{4}}[/-]\d\d[/-]\d\d)\b"
)
_UNTIL = (
    r"(?:\W{0,3}(?:[–—|-]|to|and|thru)\W{1,3}(?:the )?|[–—-]| (?=\d)"
    r"|[^$]{0,70}?\b(?i:through|until|till|end|expir|clos|terminat|finish|conclud|complet|stop|(?:runs?|continues?) to"
    r"|to(?=:)|last day)[^$]{0,50}?)"
)
_PERIOD = re.compile(rf"(?:{DATE.pattern}|\b{_MONTH} {_DAY}(?= ?(?:[–—-]|to|through) ?{_MONTH})){_UNTIL}{DATE.pattern}")
_PHONE = r"(?<![\w-])(?:\(\d{3}\) ?|\d{3}[ .-])?\d{3}[ .-]\d{4}(?![\w-])"
CONTACT = re.compile(
    rf"{_PHONE}|\b[\w.+-]{{1,64}}@[\w-]+\.\w|\bBox \d|\b\d{{1,6}} (?:[A-Z0-9][\w.]* ){{1,4}}"
    r"(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Lane|Way|Plaza|Square|Parkway|Hall)\b|\b[A-Z]{2} \d{5}\b"
)
_NOT_A_NAME = (
    r"(?!(?i:the|this|that|these|an?|its|our|your|you|we|it|if|in|on|by|for|to|see|same|yes|no|not|none|n/a|tb[ad]"
    r"|agreement|sub-?award|sub-?recipient|sub-?grantee|award|exhibit|attachment|schedule|section|name|legal"
    r"|pass-through|unique|uei|fain|cfda|aln|listings?|number|title|assistance listings?|federal award\w*"
    rf"|usd|block|box|item|part|{_MONTH}(?= \d)|\w*\d\w*)\b)"
)
_CAPITALIZED = r"[A-Z][\w&'’.-]*"
NAME = (
    rf"\b{_NOT_A_NAME}{_CAPITALIZED}(?:,? (?:(?:of|for|and|on|the|de|&) ){{0,2}}(?:{_CAPITALIZED}|\d{{1,3}}\b)){{0,11}}"
)
_LISTING = r"(?<![\d$.,§])(?<!CFR )(?<!R\. )(?<!§ )\b\d\d\.\d{3}[A-Z]?\b(?![.,]\d| ?%)"
_LISTING_LABEL = (
    r"(?i:under|listed as|federal|assistance|listings?|cfda|aln|al|number|nos?|program|title|name|is|as|the)"
)
_BETWEEN = rf"(?:\W{{1,4}}{_LISTING_LABEL}\b){{0,6}}[^\w.]{{0,2}}\.?(?<!\d\.)\W{{1,4}}"
_TITLE = rf"\b{_NOT_A_NAME}(?!{_LISTING_LABEL}\b){_CAPITALIZED}"
_NUMBER_WORD = r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty(?:-\w+)?|half)"

BLANK = re.compile(
    r"""_{3,} | \$\s*(?![\s\d]) | \[(?![xX✓]\])[^\]\d]{0,80}\] | <[^>@\d]{2,60}> | \{[^}]{0,60}\}
      | \b(?:tb[acd]|pending|forthcoming|unknown|x{3,}|mm/dd/y+|left\ blank|reserved|to\ follow|to\ come
           | (?:to|will|shall)\ be\ (?:\w+ly\ )?(?:determined|provided|supplied|assigned|confirmed|named|inserted|added
                |announced|agreed|discussed|set|established|decided|entered|filled|advised|obtained|designated|identified
                |selected|furnished|communicated|specified|fixed|negotiated|completed(?!\ by\ \w+\ \d))
           | not\ (?:yet\ )?(?:been\ )?(?:supplied|provided|listed|known|available|assigned|given|stated|determined|set
                |specified|entered|completed|established) | not\ yet | to\ (?:complete|fill\ in|insert)(?=\))
          )\b | \((?:insert|enter|describe|specify)\b[^()]{0,80}
      | \byes\ ?(?:/|or)\ ?no\b(?!\)?\??\W+(?:yes|no|y|n)\b)""",
    re.IGNORECASE | re.VERBOSE,
)


class Shape(NamedTuple):
    """`after` and `before` are the most words that may stand between a label and a value on that side of it."""

    pattern: re.Pattern[str]
    after: int
    before: int = -1
    has_digits: bool = True
    shared: bool = False  # one may stand for another: "the budget period is the same"


SHAPES: dict[ValueKind, Shape] = {
    "date": Shape(DATE, 16, 8),
    "period": Shape(_PERIOD, 16, shared=True),
    "dollars": Shape(
        re.compile(r"(?i)(?:\$|\bUSD) ?\d(?:[\d,.]*\d)?|\b\d{1,3}(?:,\d{3})+(?:\.\d\d)?(?= (?:dollars|USD)| ?$)"),
        26,
        12,
        shared=True,
    ),
    "percent": Shape(
        re.compile(rf"(?i)(?:\b\d[\d.]{{0,6}}|\b{_NUMBER_WORD})\)? ?(?:%|per ?cent\b)|\bde minimis\b"), 30, 12
    ),
    "identifier": Shape(
        re.compile(
            rf"(?<![\w$.,/-])(?!{DATE.pattern}|{_PHONE}|(?:19|20)\d\d-\d\d(?:\d\d)?(?![\w-]))"
            r"(?=(?:[A-Z-]{0,12}\d){4})[A-Z\d][A-Za-z\d-]{5,40}(?![\w-]|[.,]\d)"
        ),
        7,
    ),
    "uei": Shape(re.compile(r"(?<![\w-])(?=[A-Z]{0,11}\d)(?=\d{0,11}[A-Z])[A-Z\d]{12}(?![\w-])"), 16, 4),
    "listing number": Shape(re.compile(_LISTING), 20, 8),
    "listing title": Shape(
        re.compile(rf"{_LISTING}{_BETWEEN}{_TITLE}|{_TITLE}{_BETWEEN}{_LISTING}"), 20, 8, has_digits=False
    ),
    "contact": Shape(CONTACT, 30, 14),
    # One capital among small words, as in "the Elm valley group", describes someone without naming them.
    "name": Shape(re.compile(rf"(?!\w+ (?!(?:of|for|and|on|the|de|is)\b)[a-z]){NAME}"), 0, has_digits=False),
    "description": Shape(re.compile(r"(?:\b[A-Za-z][\w'’-]*\W{1,3}){3}\w+"), 3, has_digits=False),
    "answer": Shape(
        re.compile(r"(?i)\b(?:yes|no|not|non|true|false|y|n(?!/a)|research|r ?& ?d)\b|☒"), 0, has_digits=False
    ),
}


def values(kind: ValueKind, text: str) -> Iterator[Span]:
    """Where values of a kind stand. Words inside a placeholder are none, nor is either end of a period a date."""
    taken = [found.span() for found in BLANK.finditer(text)]
    taken += [found.span() for found in _PERIOD.finditer(text)] if kind == "date" else []
    for found in SHAPES[kind].pattern.finditer(text):
        if not any(start <= found.start() < end for start, end in taken):
            yield found.span()
