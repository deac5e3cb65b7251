"""Comparing words as a reader would: typography and spacing aside, and nothing else."""

import re
import unicodedata

# Soft hyphens, zero-width and directional marks, and the tag characters that can spell unseen ASCII.
_UNSEEN = "\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff\U000e0000-\U000e007f"
_UNWANTED = re.compile(f"[{_UNSEEN}\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_TYPOGRAPHY = str.maketrans("‘’‚“”„‐‑‒–—−", "'''\"\"\"------")
# A figure is one token, so that "0 days" is not found in "60 days", nor "$250" in "$250,000".
_TOKEN = re.compile(rf"(?:\d[.,](?=\d)|\w|(?<=\w)[{_UNSEEN}]+(?=\w)|(?<=\w)['’‐‑-](?=\w))+|[^\s{_UNSEEN}]")
_EDGES = " \t\r\n\"'“”‘’.,;:…"


def plain(text: str) -> str:
    """The text without invisible characters, and with one spelling for each letter, quotation mark and dash."""
    seen = _UNWANTED.sub("", text)
    return seen if seen.isascii() else unicodedata.normalize("NFKC", seen).translate(_TYPOGRAPHY)


def bare(quote: str) -> str:
    """A quote without the marks and stops that a writer puts around one."""
    return " ".join(plain(quote).split()).strip(_EDGES)


def locate(quote: str, text: str) -> str | None:
    """The text's own spelling of the quote, if the quote stands there word for word."""
    wanted = [_fold(token) for token in _TOKEN.findall(bare(quote))]
    tokens = list(_TOKEN.finditer(text))
    words = [_fold(token[0]) for token in tokens]
    for start in range(len(words) - len(wanted) + 1 if wanted else 0):
        if words[start] == wanted[0] and words[start : start + len(wanted)] == wanted:
            return text[tokens[start].start() : tokens[start + len(wanted) - 1].end()]
    return None


def _fold(token: str) -> str:
    return plain(token).casefold()
