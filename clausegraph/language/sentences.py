"""Where the sentences of a text begin and end."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

# A line that ends in a colon, a semicolon or a conjunction goes on in the next.
_BREAK = re.compile(
    r"""(?P<stop>[.?!](?:\ \]|["”’)\]]*)|;(?=\ \[))[ \t]+
        (?=["“(\[]?(?:[a-z]-?)?[A-Z]|\([a-z]{1,4}\)\ [A-Z"“])|\s*\n\s*""",
    re.VERBOSE,
)
_ABBREVIATED = re.compile(
    r"(?:\b(?:[A-Z]\.){2,}|\b(?:Nos?|NO|Secs?|Pub|L|St|ST|Mr|Ms|Dr|Dept|Fed|Reg|Stat|Alt|vs?|cf|e\.g|i\.e)\.)$"
)
_COMPANY = re.compile(r"\b(?:Inc|Corp|Co|Ltd)\.$")
_NOTE = re.compile(r"\[[A-Z][^\]]{80}")  # too long for a blank
_GOES_ON = re.compile(r"(?:[:;,—]|\band|\bor)$")


def sentence_spans(text: str) -> Iterator[Span]:
    start = 0
    for gap in _BREAK.finditer(text):
        end = gap.end("stop") if gap["stop"] else gap.start()
        last = text[max(end - 12, start) : end]
        if gap["stop"]:
            goes_on = _ABBREVIATED.search(last) or (_COMPANY.search(last) and text.startswith(("(", "By"), gap.end()))
        else:
            goes_on = _GOES_ON.search(last) and not _NOTE.match(text, gap.end())
        if not goes_on:
            if end > start:
                yield start, end
            start = gap.end()
    if text[start:].strip():
        yield start, len(text.rstrip())


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
