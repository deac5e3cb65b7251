"""Text that cannot be read as English: another language, or what a bad font or conversion left of it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from clausegraph.contracts.ligatures import broken_words, is_english

Kind = Literal["joining", "english", "strange", "short", "name", "figure", "other"]

_FOREIGN = "it is not English, or is garbled"
_BROKEN = "letters are missing from its words"
REMEDIES = {_FOREIGN: "Supply an English copy with sound text.", _BROKEN: "Supply the original file."}

_PASSAGE_END = re.compile(r"(?<=[.;:!?。])\s|\n| \| ")
_UNSPACED = r"\u0e00-\u0eff\u3040-\u9fff"  # Thai, Lao, Japanese and Chinese, where three characters stand for a word
_TOKEN = re.compile(rf"[{_UNSPACED}]{{3}}|[^\s{_UNSPACED}]+")
_EDGES = "\"'“”‘’()[],.;:!?*_"
_LATIN = re.compile("[A-Za-z]")
_JOINED = re.compile(r"[-/–—’']")
_FIGURE = re.compile(r"\d|://|www\.|\w[._]\w")  # or a code, an address or a file's name
_DEBRIS = re.compile(
    r"""(?:\(cid:\d+\)\s?){8}            # the numbers of a font's glyphs
      | (?:[\ufffd\ue000-\uefff]\s?){12} # glyphs with no letters
      | (?:\ [a-z]){20}\b                # a space after each letter
      | (?<![\w/=])[A-Za-z][a-z]{45}     # no spaces at all""",
    re.VERBOSE,
)
_SYMBOLS = frozenset('!"#$%&()*+<=>?@\\^`{}~')
_JOINING_WORDS = frozenset(
    re.findall(r"\w+", "the of and to in or for by any with is are be shall will may not that this its on at as from")
)
_ENOUGH = 3  # strange words in a sentence
_FEWEST_PARTED = 2  # words in a file; one may be chance


def illegible(texts: Sequence[str], in_doubt: Sequence[bool]) -> Iterator[str]:
    """For each of a file's clauses, why it cannot be read; "" if it can."""
    broken = [list(broken_words(text)) for text in texts]
    is_broken = len({word for words in broken for word in words}) >= _FEWEST_PARTED
    for text, doubtful, words in zip(texts, in_doubt, broken, strict=True):
        enough = _ENOUGH * (2 if doubtful else 1)  # OCR makes a few words of any logo or signature
        if _DEBRIS.search(text) or any(_is_strange(passage, enough) for passage in _PASSAGE_END.split(text)):
            yield _FOREIGN
        else:
            yield _BROKEN if any(is_broken or " " not in word for word in words) else ""


def _is_strange(passage: str, enough: int) -> bool:
    """A price list is told from prose by its figures, its commas and its want of a full stop."""
    is_sentence = passage.endswith((".", ";")) or not _LATIN.search(passage)
    kinds = Counter(map(_kind, _TOKEN.findall(passage.lower() if passage.isupper() else passage)))
    strange: float = kinds["strange"]
    if not is_sentence:
        enough *= 2
    elif strange:  # unknown short words may be abbreviations, and capitalised ones names
        strange += (kinds["short"] + kinds["name"]) / 2
    english = kinds["english"] + 3 * kinds["joining"] + kinds["figure"]
    return strange >= enough and strange > max(english, 1.5 * passage.count(","))


@lru_cache(maxsize=20_000)
def _kind(token: str) -> Kind:
    word = token.strip(_EDGES)
    if word.lower() in _JOINING_WORDS:
        return "joining"
    if len(_SYMBOLS.intersection(token)) > 2 and not any(map(str.isalpha, token)) and len(word) > 3:
        return "strange"
    if _FIGURE.search(word):
        return "figure"
    if not any(map(str.isalpha, word)) or (len(word) < 3 and word.isascii()):
        return "other"
    if word.isascii() and all(len(piece) < 3 or is_english(piece) for piece in _JOINED.split(word)):
        return "english" if len(word) > 3 else "other"
    if word[0].isupper():
        return "name"
    return "short" if len(word) < 5 and word.isascii() else "strange"
