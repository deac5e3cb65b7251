"""Modal verbs: how "shall", "not" and "required" combine into one meaning."""

from collections.abc import Sequence
from typing import NamedTuple

from clausegraph.language.lexicon import Token
from clausegraph.language.statements import Modality

# What each kind of modal word means: plain, and negated.
_MEANINGS: dict[str, tuple[Modality, Modality]] = {
    "shall": ("must", "must_not"),
    "may": ("may", "must_not"),
    "need": ("must", "need_not"),
    "bound": ("must", "need_not"),
    "allowed": ("may", "must_not"),
    "bars": ("must_not", "may"),
    "barred": ("must_not", "may"),
    "free": ("need_not", "must"),
    "excused": ("need_not", "must"),
    "aux": ("states", "states"),
}
OPENERS = frozenset({"shall", "may", "need", "free", "bars", "aux"})
_AFTER_AUXILIARY = frozenset({"bound", "allowed", "barred", "excused"})
_PASSED_OVER = frozenset(
    {"also", "at all times", "hereby", "further", "the", "a", "an", "any", "under", "therefore", "otherwise", "still"}
)
_DUTIES = frozenset({"duty", "obligation", "responsibility", "right"})
_CONSTRUED = frozenset({"read", "construed", "interpreted", "deemed", "understood"})
_BARE_VERBS = dict.fromkeys(("require", "obligate", "oblige", "compel", "bind"), "need")
_BARE_VERBS |= dict.fromkeys(("prevent", "prohibit", "restrict", "preclude", "bar", "limit", "forbid"), "bars")


class Predicate(NamedTuple):
    start: int
    end: int
    kind: str
    negated: bool
    passive: bool

    def modality(self, negative_subject: bool) -> Modality:
        return _MEANINGS[self.kind][self.negated or negative_subject]


def is_adverb(token: Token) -> bool:
    ends_so = token.word.endswith("ly") and not token.word.endswith("ply")
    return token.kind == "word" and (ends_so or token.terms[0] in ("promptly", "written"))


def predicate_at(tokens: Sequence[Token], start: int) -> Predicate | None:
    """The chain of modal words that opens at `start`. Its last link decides: "shall not be required" is a waiver."""
    first = tokens[start]
    kind, end, passive = first.kind, start + 1, first.kind == "aux"
    negated = (kind == "shall" and " n" in first.word) or first.word == "cannot"
    auxiliary, construed = kind == "aux", False
    for index in range(start + 1, min(start + 9, len(tokens))):
        token = tokens[index]
        if token.kind == "not":
            negated = True
        elif token.kind == "aux":
            auxiliary, passive = True, token.word in ("be", "been")
        elif token.word == "obligated" and not any(each.word == "to" for each in tokens[index + 1 : index + 2]):
            break  # as funds are
        elif negated and token.kind == "word" and any(each.word in _DUTIES for each in tokens[index + 1 : index + 2]):
            continue  # "no contractual duty"
        elif token.kind in ("bars", "free") or (auxiliary and token.kind in _AFTER_AUXILIARY):
            kind, end = token.kind, index + 1
            passive = index + 1 == len(tokens) or tokens[index + 1].word not in ("to", "from", "of")
            break
        elif token.word in _BARE_VERBS and (construed or tokens[0].word == "nothing"):
            kind, end, passive = _BARE_VERBS[token.word], index + 1, False
            break
        elif token.word in _CONSTRUED or (construed and token.word == "to"):
            construed = True
            continue
        elif token.word in _PASSED_OVER or is_adverb(token):
            continue
        else:
            break
        end = index + 1
    if first.kind == "bars" and first.word.startswith("refrain") and start and tokens[start - 1].word == "to":
        return None  # "has agreed to refrain from"
    if first.word == "need" and not (negated or passive):
        return None  # the noun
    if first.word == "may" and end < len(tokens) and tokens[end].kind == "number":
        return None  # the month
    return Predicate(start, end, kind, negated, passive)
