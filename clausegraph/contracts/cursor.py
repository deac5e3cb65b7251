"""A place among a document's blocks, and what the blocks after it say about the one there."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile

from clausegraph.cfr.boxes import BOX_MARK
from clausegraph.contracts.document import Block
from clausegraph.contracts.exhibits import EXHIBIT
from clausegraph.contracts.markers import BULLET_MARK, FAR_ENTRY, NOTE, Marker, find_marker
from clausegraph.contracts.prose import CLOSING, has_verb, is_finished, is_label, is_title

# "(completed by buyer)" after an exhibit's title; but "(to be attached)" says that the exhibit is not here.
_ASIDE = re.compile(r"(?i)(?<=\w) [(\[](?![^)\]]*(?:attach|omit|separate|follow|provided|see ))[^()\[\]]{1,80}[)\]]$")


class Cursor:
    def __init__(self, blocks: list[Block]) -> None:
        self._blocks = blocks
        self._markers = [find_marker(block.text) if block.kind == "paragraph" else None for block in blocks]
        second = next(filter(None, self._markers[1:]), None)
        if second and second.label == "1" and blocks[0].rank == 1 and sum(block.rank == 1 for block in blocks) == 1:
            self._markers[0] = None  # the title bears the document's own number, in a series of others
        self._marked = [at for at, marker in enumerate(self._markers) if marker and marker.shape != "bare"]
        self._at = 0

    def __iter__(self) -> Iterator[Block]:
        for at, block in enumerate(self._blocks):
            self._at = at
            yield block

    def block(self, distance: int) -> Block | None:
        return self._blocks[self._at + distance] if 0 <= self._at + distance < len(self._blocks) else None

    def marker(self, distance: int) -> Marker | None:
        return self._markers[self._at + distance] if self.block(distance) else None

    def upcoming(self, count: int = 30) -> list[Marker]:
        start = bisect_right(self._marked, self._at)
        return [marker for at in self._marked[start : start + count] if (marker := self._markers[at])]

    @property
    def near_marker(self) -> bool:
        return bool(self.marker(1) or self.marker(2))

    @property
    def above_list(self) -> bool:
        ahead, marker = self.block(1), self.marker(1)
        return marker.opens_list if marker else bool(ahead and BULLET_MARK.match(ahead.text))

    @property
    def above_table(self) -> bool:
        ahead = self.block(1)
        return bool(ahead and ahead.kind == "row")

    @property
    def above_prose(self) -> bool:
        ahead = self.block(1)
        return bool(ahead and not self.marker(1) and has_verb(ahead.text))

    @property
    def near_signatures(self) -> bool:
        near = " ".join(block.text[:80] for block in self._blocks[self._at : self._at + 4])
        return bool(re.search(r"(?i)\bBy ?:|signature|/s/", near))

    def bullets(self) -> list[str]:
        """The run of bullets that starts here; none if it started earlier."""
        if (behind := self.block(-1)) and BULLET_MARK.match(behind.text):
            return []
        texts = (self._blocks[at].text for at in range(self._at, len(self._blocks)))
        return list(takewhile(BULLET_MARK.match, texts))

    def runs_in(self, inner: Marker) -> bool:
        """Whether "(a)" on a section's first line is a sub-clause: it is if "(b)" opens a later paragraph."""
        if inner.shape not in ("bracketed", "stopped", "closed") or not inner.opens_list:
            return False
        first = inner.ordinals[0]
        for marker in self.upcoming():
            if marker.follows(first):
                return True
            if first in marker.ordinals or marker.path:
                break
        return False

    def leads_text(self, previous: str) -> bool:
        """Whether prose or a number follows, as after a heading and not after a line of an address."""
        block, ahead, marker = self._blocks[self._at], self.block(1), self.marker(1)
        if not ahead or ahead.kind == "legend" or re.search(r"\d{5}|@|: \S|_{3}", block.text):
            return False
        if marker and marker.shape != "bare":
            return marker.opens_list or is_finished(previous) or block.bold > 0 or not previous
        return not ahead.rank and not CLOSING.match(ahead.text) and (has_verb(ahead.text) or len(ahead.text) > 120)

    def heads_far_clause(self) -> bool:
        """Whether this is a FAR clause's number and title above its full text, as against an entry in a list."""
        block, ahead = self._blocks[self._at], self.block(1)
        if not (ahead and FAR_ENTRY.match(block.text) and len(block.text) < 250 and not block.hides(250)):
            return False
        if block.kind == "row" or NOTE.match(ahead.text):
            return False
        behind = self.block(-1)
        if behind and FAR_ENTRY.match(behind.text) and not (block.rank or block.bold or self.above_list):
            return False  # the last entry of a list
        after = filter(None, (ahead, self.block(2)))
        if any(FAR_ENTRY.search(each.text[:40]) or BOX_MARK.match(each.text) for each in after):
            return False
        opens = self.above_list if self.marker(1) else self.above_prose and ahead.kind == "paragraph"
        return opens and not re.search(r"\b(?:shall|must|applies|apply|is)\b", block.text)

    def exhibit_title(self) -> re.Match[str] | None:
        """The name of the exhibit that this block is the title of, unless it is one of a list of exhibits."""
        block = self._blocks[self._at]
        found = EXHIBIT.match(block.text)
        if not found or block.kind != "paragraph" or block.hides(len(block.text)):
            return None
        rest = _ASIDE.sub("", block.text[found.end() :].lstrip(" .:–—-").removeprefix("to "))
        if block.rank:
            return found if is_label(rest.capitalize(), 25) and (is_title(rest, 25) or not is_finished(rest)) else None
        if re.search(r"[^\W\d]", rest) and not is_title(rest, 25):
            return None
        neighbours = (other for other in (self.block(-1), self.block(1)) if other and other.kind != "contents")
        others = (EXHIBIT.match(other.text) for other in neighbours if len(other.text) < 200)
        listed = rest and any(other and other["word"].lower() == found["word"].lower() for other in others)
        return None if listed else found
