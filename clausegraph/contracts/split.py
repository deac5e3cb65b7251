"""Blocks into clauses. Every word goes to exactly one: as its number, its heading or its text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from clausegraph.cfr.boxes import BOX_MARK
from clausegraph.contracts import limits, prose
from clausegraph.contracts.contents import mark_contents
from clausegraph.contracts.cursor import Cursor
from clausegraph.contracts.definitions import DEFINITION
from clausegraph.contracts.document import Block, Builder
from clausegraph.contracts.exhibits import EXHIBIT, exhibit_name
from clausegraph.contracts.markers import BULLET_MARK, FAR_ENTRY, FAR_NUMBER, Marker, Ordinal, find_marker, is_far_entry
from clausegraph.contracts.outline import GUESSED, Outline
from clausegraph.contracts.prose import awaits_more, has_verb, heading_end, is_finished, is_open_duty
from clausegraph.contracts.run_together import separated

_LONG = 3000  # characters, past which a further paragraph starts a clause of its own
_SHORT_ITEM = 70
_RECITALS = re.compile(r"(?i)(?:R ?E ?C ?I ?T ?A ?L ?S|W ?I ?T ?N ?E ?S ?S ?E ?T ?H):?")
_SIGNING = re.compile(r"(?:By|Name|Print(?:ed)? Name|Title|Its|Date|Signature|Signed) ?[:_|]|/s/|_{6}", re.I)


@dataclass(slots=True)
class RawClause:
    """A clause while its paragraphs are gathered."""

    number: str | None
    heading: str | None
    lead_in: str
    parents: tuple[str, ...]
    exhibit: str | None
    opening: Block  # its first block, whole
    contents: bool = False
    closing: bool = False
    own_heading: Block | None = None  # None where the heading is carried over from an earlier clause
    body: Builder = field(default_factory=Builder)
    last: Block | None = None


def split(blocks: Sequence[Block]) -> list[RawClause]:
    longest = max((len(block.text) for block in blocks), default=0)
    limits.require(longest, limits.CLAUSE_CHARACTERS, "characters in one paragraph")
    mark_contents(blocks)
    return _Splitter(list(separated(blocks))).run()


class _Splitter:
    def __init__(self, blocks: list[Block]) -> None:
        self._cursor = Cursor(blocks)
        self._outline = Outline()
        self._clauses: list[RawClause] = []
        self._exhibit: str | None = None
        self._exhibit_title: str | None = None
        self._begun = False  # a sentence has been read, so an exhibit's title is not the document's own
        self._closing = False
        self._short_bullets = False

    def run(self) -> list[RawClause]:
        for block in self._cursor:
            if block.kind == "contents":
                if not (self._clauses and self._clauses[-1].contents):
                    self._start(block).contents = True
                self._add(block)
            elif block.kind == "legend":  # it stands under no number or heading
                self._outline, self._closing, self._exhibit, self._exhibit_title = Outline(), False, None, None
                self._start(block)
                self._add(block)
            elif block.kind == "note" and self._clauses:
                last = self._clauses[-1].last
                self._add(block)
                self._clauses[-1].last = last
            elif not (self._exhibit_opens(block) or self._numbered(block, self._cursor.marker(0))):
                self._unnumbered(block)
            self._begun = self._begun or (block.kind != "contents" and has_verb(block.text))
        return self._clauses

    @property
    def _previous(self) -> str:
        last = self._clauses[-1].last if self._clauses else None
        return last.text if last else ""

    @property
    def _only_heading(self) -> bool:
        return bool(self._clauses) and not self._clauses[-1].body.length

    def _exhibit_opens(self, block: Block) -> bool:
        found = self._cursor.exhibit_title()
        if not found or awaits_more(self._previous):
            return False
        following = self._cursor.upcoming(1) if self._cursor.near_marker else []
        if any(not marker.opens_list and self._outline.expects(marker) for marker in following):
            return False  # the section goes on, so this only names the exhibit
        if self._begun or not found["label"][0].isdigit() or found.end() < len(block.text):
            self._exhibit = exhibit_name(found)
        self._outline, self._closing, self._exhibit_title = Outline(), False, None
        self._title(self._start(block), block)
        self._exhibit_title = self._clauses[-1].heading
        return True

    def _numbered(self, block: Block, marker: Marker | None, run_in: bool = False) -> bool:
        if not marker:
            return False
        rest = block.cut(marker.end)
        cut = self._heading_length(marker, rest)
        if not (block.listed or run_in or self._is_a_number(marker, block, rest, bool(cut))):
            return False
        introduced = run_in or self._only_heading or self._previous.endswith((":", "—"))
        level = self._outline.open(marker, block, bool(cut), introduced, self._cursor.upcoming())
        self._closing = False
        if cut == len(rest.text) and level.is_item and not (self._cursor.above_list or self._cursor.above_prose):
            cut = 0
        body = rest.cut(cut)
        clause = self._start(block)
        if cut:
            self._title(clause, rest.cut(0, cut))
            level.heading = clause.heading
        inner = find_marker(body.text)
        if inner and len(self._outline.levels) < 10 and self._cursor.runs_in(inner):
            if not cut:
                self._clauses.pop()
            self._numbered(replace(body, listed=False, rank=0, indent=block.indent + 2), inner, run_in=True)
        elif body.text:
            self._add(body)
        return True

    def _heading_length(self, marker: Marker, rest: Block) -> int:
        """How much of what follows a number is its heading."""
        cut = heading_end(rest)
        if not 0 < cut < len(rest.text) - 40 and prose.is_styled_heading(rest):
            return len(rest.text)
        depth = self._outline.continued_by(marker)
        governing = self._outline.levels[:depth][-1:] if depth is not None or marker.opens_list else []
        if any(is_open_duty(level.lead_in) for level in governing):
            # After "Vendor shall:", the words "Keep records." are the duty itself.
            words = rest.text[:cut].rstrip()
            return cut if rest.bold or (prose.is_title(words, 5) and words.endswith((".", ":"))) else 0
        alone = marker.shape != "bare" and self._cursor.above_prose and not any(level.lead_in for level in governing)
        ahead = self._cursor.block(1)
        if not cut and alone and ahead and ahead.text[0].isupper() and not is_finished(rest.text):
            return len(rest.text) if prose.is_label(rest.text, 8) and not rest.hides(200) else 0
        return cut

    def _is_a_number(self, marker: Marker, block: Block, rest: Block, titled: bool) -> bool:
        """Whether what looks like a clause's number is one, and not part of a sentence, an address or a name."""
        expected = self._outline.expects(marker)
        if marker.shape == "bare":
            following = next((other for other in self._cursor.upcoming(3) if other.path), None)
            parent = following is not None and following.path[0] == marker.label
            return titled and (bool(block.rank) or parent or (expected and (block.bold > 0 or rest.text.isupper())))
        if marker.path:
            if any(len(step) > 2 and step.isdigit() for step in marker.path):  # 2.101 is otherwise a citation
                return self._outline.expects(marker, slack=10)
            return expected or (not awaits_more(self._previous) and bool(re.match(r"[A-Z\"“\[(]", rest.text)))
        if expected or block.rank:
            return True
        if marker.opens_list:  # but among the signatures, "A." is an initial
            return not (marker.shape == "stopped" and marker.label.isupper() and self._closing)
        if awaits_more(self._previous) or (self._previous and rest.text[:1].islower() and self._inline(marker)):
            return False
        lowest = marker.ordinals[0]
        return not (lowest.style.endswith("letter stopped") or lowest.value > 60) or self._is_in_a_series(lowest)

    def _is_in_a_series(self, ordinal: Ordinal) -> bool:
        """Whether an initial or a high number has neighbours that count with it."""
        behind = (level.ordinal for level in self._outline.levels if level.ordinal)
        near = any(other.style == ordinal.style and 0 <= ordinal.value - other.value < 4 for other in behind)
        return near or ordinal.value == 2 or any(other.follows(ordinal) for other in self._cursor.upcoming(10))

    def _inline(self, marker: Marker) -> bool:
        """Whether the marker goes on with a list that the paragraph before it holds within a sentence."""
        earlier = (find_marker(found[0]) for found in re.finditer(r"\(\w{1,4}\) ", self._previous))
        return any(other and marker.follows(ordinal) for other in earlier if other for ordinal in other.ordinals)

    def _unnumbered(self, block: Block) -> None:
        text = block.text
        if text in ("•", "·"):
            return
        if bullet := BULLET_MARK.match(text):
            self._bullet(block, bullet.end())
        elif prose.CLOSING.match(text) or (_SIGNING.match(text) and not self._closing and self._signs_off()):
            if not self._closing:
                self._outline, self._closing = Outline(), True
                self._start(block)
            self._add(block)
        elif prose.THEREFORE.match(text) and not any(char.isdigit() for char in self._outline.number or ""):
            self._outline = Outline()
            self._start(block)
            self._add(block)
        elif self._is_heading(block) or self._cursor.heads_far_clause():
            self._heading(block)
        else:
            self._paragraph(block)

    def _signs_off(self) -> bool:
        goes_on = any(self._outline.continued_by(marker) is not None for marker in self._cursor.upcoming(1))
        return not goes_on and self._cursor.near_signatures

    def _bullet(self, block: Block, end: int) -> None:
        if items := self._cursor.bullets():
            duties = is_open_duty(self._previous) or any(map(has_verb, items))
            self._short_bullets = not duties and sum(map(len, items)) < _SHORT_ITEM * len(items)
        if BOX_MARK.match(block.text, end) and self._clauses:
            self._paragraph(block.cut(end))
        elif self._short_bullets and self._clauses and not self._clauses[-1].contents:
            self._add(block)
        else:
            self._outline.open_bullet(block)
            self._start(block)
            self._add(block.cut(end))

    def _is_heading(self, block: Block) -> bool:
        text = block.text
        if block.kind != "paragraph" or block.hides(len(text)) or BOX_MARK.match(text):
            return False
        if _RECITALS.fullmatch(text):
            return True
        if block.rank:
            return prose.is_styled_heading(block)
        listed = FAR_ENTRY.search(text) or (FAR_NUMBER.search(text) and FAR_NUMBER.search(self._previous[-40:]))
        if listed or heading_end(block) < len(text) or (self._previous and awaits_more(self._previous)):
            return False
        if self._only_heading and not self._closing:
            return self._clauses[-1].heading is None or self._cursor.leads_text(self._previous)
        if text.endswith(".") and not (block.bold or text.isupper() or is_finished(self._previous)):
            return False
        return self._cursor.leads_text(self._previous) and (
            not self._previous.endswith(":") or text.isupper() or block.bold > 0
        )

    def _heading(self, block: Block) -> None:
        clause = self._clauses[-1] if self._only_heading else None
        if clause and clause.number and clause.heading is None:
            self._title(clause, block)
            self._outline.levels[-1].heading, self._outline.levels[-1].titled = clause.heading, True
            return
        adjacent = self._cursor.marker(1) is not None
        heading = _heading_text(block)
        if clause and self._exhibit_title and not self._outline.levels and EXHIBIT.fullmatch(self._exhibit_title):
            self._exhibit_title = f"{self._exhibit_title} {heading}"
        self._outline.open_heading(heading, block.rank or GUESSED, self._cursor.upcoming(200), adjacent)
        self._closing = False
        self._title(self._start(block), block)

    def _paragraph(self, block: Block) -> None:
        text, previous = block.text, self._previous
        clause = self._clauses[-1] if self._clauses and not self._clauses[-1].contents else None
        broken = (text[0].islower() and not BOX_MARK.match(text)) or prose.runs_on(previous, text)
        if clause and previous and broken and block.kind == "paragraph" and not is_finished(previous):
            self._add(block, " ")
            return
        apart = self._leave_list(block) or self._is_unmarked_item(block)
        cut = heading_end(block) if block.kind == "paragraph" and not self._closing else 0
        run_in = 0 < cut < len(text) and has_verb(text) and len(text) - cut > 40
        if run_in and clause and self._only_heading and clause.number and clause.heading is None:
            self._title(clause, block.cut(0, cut))
            self._outline.levels[-1].heading = clause.heading
            block = block.cut(cut)
        elif run_in and (block.bold or not self._outline.number) and not self._only_heading:
            self._title(self._start(block), block.cut(0, cut))
            block = block.cut(cut)
        elif clause and self._opens_far_list(block, clause):
            lead_in = prose.last_sentence(next(filter(has_verb, reversed(clause.body.block().text.split("\n")))))
            entries = self._start(block, carried=True)
            entries.lead_in = " ".join(filter(None, [entries.lead_in.removesuffix(lead_in).rstrip(), lead_in]))
        elif not clause or apart or (not self._only_heading and self._stands_alone(block, clause)):
            self._closing = self._closing and not has_verb(text)
            self._start(block, carried=True)
        self._add(block)

    def _opens_far_list(self, block: Block, clause: RawClause) -> bool:
        """Whether this is the first of a plain list of FAR clauses beneath a sentence, of which it is no part."""
        text = block.text
        if "|" in text or BOX_MARK.match(text) or has_verb(text) or not is_far_entry(text):
            return False  # a table or checklist stays with the words that explain its marks
        above = clause.body.block().text.split("\n")
        return any(map(has_verb, above)) and not any(is_far_entry(line) or BOX_MARK.match(line) for line in above)

    def _is_unmarked_item(self, block: Block) -> bool:
        levels = self._outline.levels
        return bool(levels) and block.kind == "paragraph" and prose.completes(levels[-1].lead_in, block.text)

    def _leave_list(self, block: Block) -> bool:
        """Close the items that a plain paragraph does not belong to, and say whether there were any."""
        levels, before = self._outline.levels, len(self._outline.levels)
        if block.kind != "paragraph" or self._only_heading or BOX_MARK.match(block.text):
            return False
        while levels and levels[-1].shape == "bullet" and block.indent <= levels[-1].indent - 1:
            levels.pop()
        if levels and levels[-1].shape == "bullet" and not ((behind := self._cursor.block(-1)) and behind.listed):
            levels.pop()
        upcoming = self._cursor.upcoming(1)
        resumes = self._outline.continued_by(upcoming[0]) if upcoming else None
        restarts = bool(upcoming) and upcoming[0].opens_list and self._cursor.near_marker and block.text.endswith(":")
        while levels and levels[-1].is_item and (resumes is None or len(levels) - 1 > resumes):
            last = levels[-1]
            outdented = last.listed and block.indent < last.indent - 1 and last.titled is False
            again = restarts and last.ordinal is not None and last.ordinal.style == upcoming[0].ordinals[0].style
            defines = DEFINITION.match(block.text) and not last.titled and not self._previous.endswith(":")
            if not (outdented or again or defines or (last.shape == "bullet" and block.indent < last.indent + 1)):
                break
            levels.pop()
        return len(levels) < before

    def _stands_alone(self, block: Block, clause: RawClause) -> bool:
        text, previous = block.text, self._previous
        if clause.body.length > _LONG or DEFINITION.match(text) or prose.OPENS_APART.match(text):
            return True
        if block.kind == "row" or BOX_MARK.match(text):
            return has_verb(text) and len(text) > 150 and clause.last is not None and clause.last.kind == "row"
        if self._closing:
            return has_verb(text) and len(text) > 100
        if clause.number:
            return False
        sentence = has_verb(text) or (len(text) > 100 and is_finished(text))
        return (sentence and not previous.endswith(":")) or (is_finished(previous) and len(previous) > 100 > len(text))

    def _start(self, block: Block, carried: bool = False) -> RawClause:
        limits.require(len(self._clauses) + 1, limits.CLAUSES, "clauses")
        levels = self._outline.levels
        own = levels[-1] if levels else None
        outer = levels[:-1]
        lead_in = own.lead_in if own and carried and self._is_still_governed(block) else ""
        if own and carried and not own.number:
            own.lead_in = lead_in
        self._clauses.append(
            RawClause(
                number=self._outline.number,
                heading=own.heading if own and carried else None,
                lead_in=" ".join(filter(None, [*(level.lead_in for level in outer), lead_in])),
                parents=tuple(filter(None, [self._exhibit_title, *(level.heading for level in outer)])),
                exhibit=self._exhibit,
                opening=block,
                closing=self._closing,
            )
        )
        return self._clauses[-1]

    def _is_still_governed(self, block: Block) -> bool:
        """Whether an unnumbered block goes on with the list that its own section led into."""
        if block.kind == "row" or BOX_MARK.match(block.text) or self._is_unmarked_item(block):
            return True
        return not self._outline.levels[-1].number and (self._previous.endswith(";") or not has_verb(block.text))

    def _title(self, clause: RawClause, block: Block) -> None:
        clause.heading, clause.own_heading = _heading_text(block), block

    def _add(self, block: Block, separator: str = "\n") -> None:
        clause = self._clauses[-1]
        whole = f"{self._previous[-1000:]} {block.text}" if separator == " " else block.text
        clause.body.add(block, separator)
        clause.last = block
        limits.require(clause.body.length, limits.CLAUSE_CHARACTERS, "characters in one clause")
        if block.kind == "paragraph" and not BULLET_MARK.match(whole) and not BOX_MARK.match(whole):
            self._note_lead_in(whole)

    def _note_lead_in(self, text: str) -> None:
        lead_in = prose.find_lead_in(text, self._cursor.above_list or self._cursor.above_table)
        if lead_in and not self._outline.levels and (self._cursor.above_list or is_open_duty(lead_in)):
            self._outline.open_heading("", GUESSED, (), False)
        if self._outline.levels and (lead_in or has_verb(text)) and not self._is_unmarked_item(Block(text)):
            self._outline.levels[-1].lead_in = lead_in


def _heading_text(block: Block) -> str:
    return block.text.rstrip(" .:–—-") or block.text
