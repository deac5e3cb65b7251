"""What every format is read into: blocks of text that remember where each stretch came from."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from charset_normalizer import from_bytes

from clausegraph.contracts import limits
from clausegraph.errors import BadInput

BULLET = "•"
STRUCK_NOTICE = "Struck-out text was left out, as no longer part of the contract."

_INVISIBLE = r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff"
_UNPRINTED = re.compile(rf"[{_INVISIBLE}\ud800-\udfff]")
_LIGATURE = re.compile("[ﬀ-ﬄ]")
_RAISED = re.compile("[⁰¹²³⁴-⁹]+")
_NOTE_MARK = re.compile(r"\s*\(?(\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|[ivx]{2,4})\)?(?=[.,;]?\s*$)")
_IRREGULAR = re.compile(rf"[\s{_INVISIBLE}]{{2,}}|[^\S ]|[{_INVISIBLE}ﬀ-ﬄ]|{_RAISED.pattern}")


def decode(content: bytes) -> str:
    """Text in any encoding that Windows, Word or Excel saves English in, without NUL."""
    limits.require(len(content), limits.CHARACTERS, "bytes of text")
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
    readings = from_bytes(content, cp_isolation=encodings, threshold=1.0, preemptive_behaviour=False)
    if not readings:
        raise BadInput("its text encoding is unknown. Save it as UTF-8.")
    # Accented letters are not valid UTF-8 by chance, however odd the library finds the text.
    best = max(readings, key=lambda reading: reading.encoding == "utf_8" and reading.multi_byte_usage > 0)
    return unicodedata.normalize("NFC", str(best)).replace("\x00", "")


def clean(text: str) -> str:
    """Without NUL, lone surrogates and other characters that print nothing."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _UNPRINTED.sub("", text))
    return _RAISED.sub(lambda found: raised(unicodedata.normalize("NFKC", found[0])), text)


def raised(text: str) -> str:
    """Superscript text. A note's mark is set apart in brackets, or it would join the number before it."""
    mark = _NOTE_MARK.match(text)
    return f" [{mark[1]}]{text[mark.end() :]}" if mark else text


def tidy(text: str) -> str:
    return " ".join(clean(text).split())


class Span(NamedTuple):
    """A stretch of a block's text, and its place in the file."""

    start: int
    end: int
    block: int
    part: str = ""
    offset: int = 0
    page: int | None = None
    hidden: bool = False
    doubt: str = ""


@dataclass(slots=True)
class Block:
    """A paragraph or a table row. A number that the file generates is part of `text`, and has no span."""

    text: str
    spans: list[Span] = field(default_factory=list)
    kind: Literal["paragraph", "row", "note", "legend", "contents"] = "paragraph"
    rank: int = 0  # a styled heading's level, from 1
    indent: float = 0  # in characters, roughly
    listed: bool = False  # the file itself says that this is a list item, and `indent` is its true depth
    bold: int = 0  # the leading characters that are bold or underlined

    def cut(self, start: int, end: int | None = None) -> "Block":
        """`text[start:end]` without the spaces around it."""
        piece = self.text[start:end]
        start += len(piece) - len(piece.lstrip())
        text = piece.strip()
        end = start + len(text)
        spans = [
            span._replace(
                start=max(span.start - start, 0),
                end=min(span.end, end) - start,
                offset=span.offset + max(start - span.start, 0),
            )
            for span in self.spans
            if span.start < end and span.end > start
        ]
        return replace(self, text=text, spans=spans, bold=max(min(self.bold, end) - start, 0))

    def hides(self, end: int) -> bool:
        return any(span.hidden and span.start < end for span in self.spans)


class Builder:
    """Gathers a block piece by piece, in time that is linear in its length."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._spans: list[Span] = []
        self._owed = ""
        self.length = 0
        self.bold = 0

    def space(self, separator: str = " ") -> None:
        self._owed = separator if self.length else ""

    def add(self, block: Block, separator: str | None = None) -> None:
        if separator is not None:
            self.space(separator)
        if block.text:
            leading = self.bold == self.length
            at = self._append(block.text)
            self._spans += [Span(span.start + at, span.end + at, *span[2:]) for span in block.spans]
            if leading and block.bold:
                self.bold = at + block.bold

    def write(self, text: str, origin: Span | None = None, bold: bool = False) -> None:
        """Add raw text. Spans skip whatever is tidied away, so that offsets into the source stay exact."""
        position = 0
        for odd in _IRREGULAR.finditer(text):
            self._words(text[position : odd.start()], position, origin, bold)
            replacement = clean(odd[0])
            self._words(" " if replacement.isspace() else replacement, odd.start(), origin, bold)
            position = odd.end()
        self._words(text[position:], position, origin, bold)

    def block(self, like: Block | None = None) -> Block:
        like = like or Block("")
        return Block("".join(self._pieces), self._spans, like.kind, like.rank, like.indent, like.listed, self.bold)

    def _words(self, raw: str, position: int, origin: Span | None, bold: bool) -> None:
        if raw.startswith(" ") and not self._owed:
            self.space()
        if words := raw.strip(" "):
            leading = self.bold == self.length
            at = self._append(words)
            if bold and leading:
                self.bold = self.length
            if origin:
                offset = origin.offset + position + (raw[0] == " ")
                self._span(Span(at, self.length, origin.block, origin.part, offset, *origin[5:]))
            if raw.endswith(" "):
                self.space()

    def _span(self, span: Span) -> None:
        last = self._spans[-1] if self._spans else None
        if (
            last
            and (last[2:4], last[5:]) == (span[2:4], span[5:])
            and span.start - last.end <= 1
            and (not span.part or span.offset - last.offset == span.start - last.start)
        ):
            self._spans[-1] = last._replace(end=span.end)
        else:
            self._spans.append(span)

    def _append(self, text: str) -> int:
        self._pieces += self._owed, text
        at = self.length + len(self._owed)
        self._owed, self.length = "", at + len(text)
        return at


def numbered(label: str, block: Block) -> Block:
    """With the number or bullet that the file generates for it."""
    return join([Block(label, bold=len(label) if block.bold else 0, listed=True), block])


def join(blocks: Iterable[Block], separator: str = " ") -> Block:
    """One block, styled as the first."""
    first, *others = blocks
    if not others:
        return first
    builder = Builder()
    for block in (first, *others):
        builder.add(block, separator)
    return builder.block(like=first)


@dataclass
class Document:
    blocks: list[Block]
    notices: list[str] = field(default_factory=list)
    unread: dict[int, str] = field(default_factory=dict)  # page number to reason
