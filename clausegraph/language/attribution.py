"""Whether a figure is presented as a regulation's own, or is merely a term that cites one."""

from collections.abc import Sequence

from clausegraph.language.lexicon import Token

FIGURE_NOUNS = frozenset(
    {"threshold", "limit", "maximum", "minimum", "ceiling", "cap", "rate", "period", "deadline", "level", "window"}
    | {"floor", "timeframe", "limitation", "figure", "trigger", "allowance"}
)
_DEFINING = frozenset({"meaning", "defined", "defines", "definition", "means"})
_AT_PRESENT = frozenset({"currently", "presently", "present", "current", "now", "namely", "i.e."})
_SAYS = frozenset(
    {"requires", "sets", "allows", "permits", "provides", "establishes", "caps", "limits", "gives", "mandates"}
    | {
        "calls",
        "says",
        "specifies",
        "states",
        "prescribes",
        "fixes",
        "imposes",
        "authorizes",
        "affords",
        "places",
        "puts",
    }
)
_SAID = frozenset(
    {"required", "set", "allowed", "permitted", "provided", "established", "mandated", "specified", "stated"}
    | {"prescribed", "fixed", "imposed", "authorized", "afforded", "set forth", "found", "given"}
)
_REACH = 45


def attributed(tokens: Sequence[Token], index: int) -> bool:
    """For the figure at `index` of a statement's tokens."""
    start = max(index - _REACH, 0)
    nearby, index = tokens[start : index + _REACH], index - start
    return any(token.kind == "cite" and _ascribes(nearby, index, place) for place, token in enumerate(nearby))


def _ascribes(tokens: Sequence[Token], figure: int, cite: int) -> bool:
    words = [token.word for token in tokens]
    between = words[min(figure, cite) + 1 : max(figure, cite)]
    beside = words[max(figure - 4, 0) : figure + 4]
    before = words[max(cite - 6, 0) : cite]
    if any(token.kind == "override" for token in tokens[min(figure, cite) - 2 : max(figure, cite)]):
        return False
    if any(token.kind == "shall" for token in tokens[cite:figure]) and not FIGURE_NOUNS.intersection(beside):
        return False  # "As 45 CFR 164.410 requires, Vendor shall report within five days"
    if not _DEFINING.isdisjoint([*before, *words[cite : cite + 3]]):
        # "Records, as defined in ..., shall be kept a year" defines the records, not the year.
        is_term = any(token.kind == "shall" for token in tokens[:figure]) and "meaning" not in words
        quantity = tokens[figure].quantity
        return not (is_term and quantity and quantity.dimension == "time")
    if cite + 1 == figure and not FIGURE_NOUNS.isdisjoint(words[figure].split()):
        return True  # "the regulatory ceiling of"
    if not _AT_PRESENT.isdisjoint(beside):
        return True
    if cite < figure and "as" not in before[-1:] and not _SAYS.isdisjoint(between[:4]):
        return True  # "2 CFR 200.501 sets ..."
    numbered = any(letter.isdigit() for letter in words[cite])
    if (
        numbered
        and cite < figure
        and cite <= 1
        and not any(token.kind in ("shall", "may", ",") for token in tokens[cite:figure])
    ):
        return True  # the regulation is the sentence's subject, whatever the verb
    if "as" in before[-3:] or any(" " in word and word != "set forth" for word in before[-1:]):
        return False  # "as required by", "in accordance with"
    if not FIGURE_NOUNS.isdisjoint(words[cite + 1 : cite + 4]) and len(between) < 8:
        return True  # "the regulatory maximum of"
    if "at" in words[max(figure - 4, 0) : figure] and _SAID.isdisjoint(before):
        return False
    if cite < figure and words[figure] == "within" and _SAID.isdisjoint(before) and _SAYS.isdisjoint(between):
        return False  # "files its rate proposal under ... within five months"
    if not FIGURE_NOUNS.isdisjoint(before[-4:]) and len(between) < (14 if _SAID.intersection(before) else 7):
        return True  # "the threshold stated in ...", but not "the rate under ... at 9%"
    if not FIGURE_NOUNS.isdisjoint(before) and not _SAYS.isdisjoint(words[cite + 1 : cite + 2]):
        return True  # "the period that 2 CFR 200.334 sets"
    if cite < figure and between == ["at"] and not _SAID.isdisjoint(before[-2:]):
        return True  # "is set by ... at"
    return figure < cite and len(between) < 4 and not _SAID.isdisjoint(between)  # "the 90 days allowed by"
