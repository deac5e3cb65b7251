"""Where each numbered paragraph and heading stands among the others."""

from collections.abc import Sequence
from dataclasses import dataclass

from clausegraph.contracts.document import Block
from clausegraph.contracts.markers import Marker, Ordinal, comes_next

_DIVISIONS = {"part": 1, "chapter": 1, "article": 2, "section": 3, "clause": 3, "paragraph": 4}
_DEEPEST = 12
GUESSED = 99  # the rank of a heading that is known only by its look


@dataclass(slots=True)
class Level:
    """An open division of the contract."""

    number: str | None = None
    heading: str | None = None
    ordinal: Ordinal | None = None
    path: tuple[str, ...] = ()
    shape: str = ""
    rank: int = 0
    indent: float = 0
    listed: bool = False
    titled: bool = False
    lead_in: str = ""  # its words that govern what stands under it

    @property
    def lettered_section(self) -> bool:
        """A section of the uniform contract format, which runs for pages under headings of its own."""
        return self.shape == "section" and (self.number or "").isalpha()

    @property
    def holds_sections(self) -> bool:
        return self.lettered_section or self.shape in ("part", "chapter")

    @property
    def is_plain_item(self) -> bool:
        """An item of one of the file's own lists, which no styled heading leads to."""
        return self.listed and not self.rank and not self.titled

    @property
    def is_item(self) -> bool:
        """A lettered or bracketed item, or a bullet, as against a section."""
        if self.shape in ("bracketed", "closed", "bullet"):
            return not self.rank
        return not self.rank and bool(self.ordinal and self.ordinal.style.startswith("lower"))


class Outline:
    def __init__(self) -> None:
        self.levels: list[Level] = []
        self._path: tuple[str, ...] = ()

    @property
    def number(self) -> str | None:
        return next((level.number for level in reversed(self.levels) if level.number), None)

    def continued_by(self, marker: Marker) -> int | None:
        """The depth of the innermost open level that `marker` is the next item of."""
        for depth in reversed(range(len(self.levels))):
            level = self.levels[depth]
            if marker.path and level.path:
                if len(level.path) == len(marker.path) and comes_next(level.path, marker.path):
                    return depth
            elif level.ordinal and marker.follows(level.ordinal):
                return depth
        return None

    def expects(self, marker: Marker, slack: int = 2) -> bool:
        """`slack` is the longest step that a dotted number may take."""
        if self.continued_by(marker) is not None:
            return True
        path = marker.path or ((marker.label,) if marker.label.isdigit() and marker.shape != "bracketed" else ())
        return bool(path) and comes_next(self._path, path, slack=slack if marker.path else 1)

    def open_heading(self, heading: str, rank: int, upcoming: Sequence[Marker], adjacent: bool) -> None:
        """An unnumbered heading. The numbers that come next show whether it stands inside the open section."""
        levels = self.levels
        resumed = self._resumed_at(upcoming[0]) if upcoming else None
        sections = max((at + 1 for at, level in enumerate(levels) if level.number and not level.is_item), default=0)
        if rank != GUESSED:
            keep = max((at + 1 for at, level in enumerate(levels) if 0 < level.rank < rank), default=0)
            if resumed is not None and not adjacent and not any(level.rank >= rank for level in levels[: resumed + 1]):
                keep = max(keep, resumed + 1)
        elif resumed is not None:
            keep = resumed if adjacent else max(resumed + 1, sections)
        else:
            # Capitals start afresh, unless the sections go on afterwards.
            later = (self._resumed_at(marker) for marker in upcoming if marker.shape != "bracketed")
            inside = not heading.isupper() or any(depth is not None and depth < sections for depth in later)
            held = (at + 1 for at, level in enumerate(levels) if 0 < level.rank < GUESSED or level.lettered_section)
            keep = max(max(held, default=0), sections if inside else 0)
        del levels[keep:]
        if levels and levels[-1].rank == GUESSED:
            levels.pop()
        levels.append(Level(heading=heading, rank=rank))

    def _resumed_at(self, marker: Marker) -> int | None:
        depth = self.continued_by(marker)
        if depth is None and marker.path and self.expects(marker):
            return self._dotted_depth(marker.path)
        return depth

    def open_bullet(self, block: Block) -> None:
        while self.levels and self.levels[-1].shape == "bullet" and self.levels[-1].indent >= block.indent - 1:
            self.levels.pop()
        del self.levels[_DEEPEST:]
        self.levels.append(Level(shape="bullet", indent=block.indent))

    def open(self, marker: Marker, block: Block, titled: bool, introduced: bool, upcoming: Sequence[Marker]) -> Level:
        """Place a numbered paragraph. `introduced` says that the text before it leads into a list."""
        while self.levels and self.levels[-1].shape == "bullet":
            self.levels.pop()
            if self.levels and not introduced:
                self.levels[-1].lead_in = ""  # it led into the bullets
        if self._ends_recitals(marker, upcoming):
            self.levels = [level for level in self.levels if 0 < level.rank < GUESSED]
        level = Level(None, None, None, marker.path, marker.shape, block.rank, block.indent, block.listed, titled)
        if marker.path:
            depth = self._dotted_depth(marker.path)
            level.ordinal = marker.ordinals[0] if marker.ordinals else None
        else:
            depth, level.ordinal = self._place(marker, level, introduced, upcoming)
        if block.rank:
            peers = (
                at for at, other in enumerate(self.levels[:depth]) if other.rank >= block.rank and not other.number
            )
            depth = next(peers, depth)
        del self.levels[min(depth, _DEEPEST) :]
        level.number = self._cite(marker, level)
        if marker.path:
            self._path = marker.path
        elif level.number.replace(".", "").isdigit():
            self._path = level.path = tuple(level.number.split("."))
        elif level.ordinal and marker.shape in _DIVISIONS:
            self._path = (str(level.ordinal.value),)
        self.levels.append(level)
        return level

    def _ends_recitals(self, marker: Marker, upcoming: Sequence[Marker]) -> bool:
        """Whether section 1 is opening after paragraphs A, B and C, rather than a list inside the last of them."""
        numbered = [level for level in self.levels if level.number]
        if len(numbered) != 1 or self._path or marker.label not in ("1", "1.0", "1.1") or marker.shape == "bracketed":
            return False
        level = numbered[0]
        if not level.ordinal or level.shape in _DIVISIONS or level.titled or level.lead_in or level.rank:
            return False
        following = next((other for other in upcoming if level.ordinal.style in dict(other.ordinals)), None)
        return not (following and following.follows(level.ordinal))

    def _dotted_depth(self, path: tuple[str, ...]) -> int:
        for depth in reversed(range(len(self.levels))):
            level = self.levels[depth]
            if level.path and len(level.path) < len(path) and path[: len(level.path)] == level.path:
                return depth + 1
            names = (level.number, str(level.ordinal.value)) if level.ordinal and not level.is_item else ()
            if len(path) > 1 and path[0] in names and not any(other.number for other in self.levels[:depth]):
                return depth + 1
        for depth, level in enumerate(self.levels):
            if level.number and (level.shape not in _DIVISIONS or (level.path and len(path) > 1)):
                return depth
        return len(self.levels)

    def _place(self, marker: Marker, new: Level, introduced: bool, upcoming: Sequence[Marker]) -> tuple[int, Ordinal]:
        levels = self.levels
        first = next((ordinal for ordinal in marker.ordinals if ordinal.value == 1), None)
        heads = bool(upcoming) and len(upcoming[0].path) == 2 and upcoming[0].path[0] == marker.label
        if heads and new.titled and not new.is_item and upcoming[0].path[1] == "1" and marker.label.isdigit():
            # "12" just above "12.1" is a section, however it is set.
            sections = (depth for depth, level in enumerate(levels) if level.number and not level.holds_sections)
            return next(sections, len(levels)), marker.ordinals[0]
        options = [
            (depth, Ordinal(level.ordinal.style, level.ordinal.value + 1))
            for depth, level in enumerate(levels)
            if level.ordinal and marker.follows(level.ordinal) and not (level.rank and new.is_plain_item)
        ]
        if options and not (first and _starts_numerals(first, options[-1][1], upcoming, introduced)):
            return max(options, key=lambda option: (_fit(levels[option[0]], new, option[1], upcoming), option[0]))
        ordinal = first or self._nearest(marker)
        return self._depth_out_of_turn(marker, ordinal, new, introduced), ordinal

    def _depth_out_of_turn(self, marker: Marker, ordinal: Ordinal, new: Level, introduced: bool) -> int:
        """For a marker that is next in no open list: it starts one, or skips some numbers."""
        levels, first = self.levels, marker.opens_list
        same = [depth for depth, level in enumerate(levels) if level.ordinal and level.ordinal.style == ordinal.style]
        if rank := _DIVISIONS.get(marker.shape):
            inner = (at for at, level in enumerate(levels) if level.number and _DIVISIONS.get(level.shape, 9) >= rank)
            return same[0] if same else next(inner, len(levels))
        starts_letters = first and not same and ordinal.style.startswith("lower")
        if new.rank and not starts_letters and any(level.rank for level in levels):
            return max((depth + 1 for depth, level in enumerate(levels) if 0 < level.rank < new.rank), default=0)
        is_section = marker.label.isdigit() and marker.shape in ("stopped", "bare") and not new.is_plain_item
        if is_section and not first and self.expects(marker):
            return self._dotted_depth((marker.label,))
        if not same:
            return self._under(new, first, introduced)
        peer = levels[same[-1]]
        if first:
            deeper = new.indent > peer.indent + 1 or (peer.rank > 0 and not new.rank)
            nests = deeper or (not (new.listed and peer.listed) and _nests(peer, levels[-1], introduced))
            return self._under(new, True, introduced) if nests else same[-1]
        if peer.rank and new.is_plain_item:
            return len(levels)
        return max(same, key=lambda depth: (_gap(levels[depth], ordinal, new), depth))

    def _under(self, new: Level, first: bool, introduced: bool) -> int:
        """The depth for a list of a new kind: under the last paragraph, unless that is plainly a lesser item."""
        depth = len(self.levels)
        while depth and (last := self.levels[depth - 1]).is_item and not (introduced and depth == len(self.levels)):
            outdented = new.indent < last.indent - 1 and ((new.listed and last.listed) or not first)
            if not (outdented or (not new.is_item and new.titled and not last.titled)):
                break
            depth -= 1
        return depth

    def _nearest(self, marker: Marker) -> Ordinal:
        """Of a marker out of sequence, the ordinal that skips the fewest."""
        last = {level.ordinal.style: level.ordinal.value for level in self.levels if level.ordinal}
        return min(marker.ordinals, key=lambda ordinal: abs(ordinal.value - last.get(ordinal.style, 0)))

    def _cite(self, marker: Marker, level: Level) -> str:
        outer = next((other for other in reversed(self.levels) if other.number), None)
        label = marker.label
        if level.ordinal and level.ordinal.style.startswith("digit") and not marker.path:
            label = str(level.ordinal.value)
        if marker.path or (outer is None and not level.is_item):
            return label
        if outer is None:
            return f"({label})"
        if marker.shape in _DIVISIONS and outer.shape in ("part", "chapter"):
            return label
        if level.is_item or (not label.isdigit() and outer.path) or str(outer.number).endswith(")"):
            return f"{outer.number}({label})"
        return f"{outer.number}.{label}"


def _starts_numerals(first: Ordinal, as_letter: Ordinal, upcoming: Sequence[Marker], introduced: bool) -> bool:
    """Whether an "(i)" after "(h)" opens a list: it does if "(ii)" comes before "(j)" or another "(i)"."""
    for marker in upcoming:
        if marker.follows(first):
            return True
        if marker.follows(as_letter) or first in marker.ordinals:
            return False
    return introduced


def _fit(level: Level, new: Level, ordinal: Ordinal, upcoming: Sequence[Marker]) -> int:
    """How well a paragraph matches a list that it could continue, when there are two."""
    repeated = bool(upcoming) and ordinal in upcoming[0].ordinals
    alike = 4 * (bool(level.rank) == bool(new.rank)) + 3 * (abs(level.indent - new.indent) <= 1)
    return alike + (0 if repeated else level.titled == new.titled)


def _gap(level: Level, ordinal: Ordinal, new: Level) -> tuple[bool, bool, int]:
    step = ordinal.value - (level.ordinal.value if level.ordinal else 0)
    return new.listed and abs(level.indent - new.indent) <= 1, step > 0, -abs(step)


def _nests(peer: Level, last: Level, introduced: bool) -> bool:
    """Whether a list that starts again stands inside one of its own kind, or takes its place."""
    if peer is last:
        return introduced and (peer.titled or not peer.is_item)
    return introduced or (not peer.is_item and last.rank != GUESSED)
