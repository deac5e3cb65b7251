"""Who is bound or freed: a sentence as statements, each a party, a force and what follows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clausegraph.language.words import Word
from clausegraph.rules.packs.grammar import FORCES, SUBJECTS, Force, Side, Wording

_JOINERS = ("and", "but", "or", "nor", "promptly", "immediately", "thereafter")
_BEFORE_NO_SUBJECT = ("of", "to", "by", "for", "from", "with", "on", "upon", "against", "or", "not", "than")
_CAUSING = ("ensure", "require", "cause", "sure", "oblige", "obligate", "bind")  # what follows is another's to do
_NEGATED: dict[Force, Force] = {"must": "must not", "may": "must not"}


class Tile(NamedTuple):
    """Words that one phrase covers whole."""

    start: int
    end: int
    names: frozenset[str]


@dataclass(eq=False)
class Statement:
    """A party, a force, and all that follows until the next."""

    side: Side | None = None
    force: Force | None = None
    guessed: bool = False  # its party is an "it", or one of several that stand before its force
    frame: list[Tile] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.frame[-1].start if self.frame else self.tiles[0].start


class Fit(NamedTuple):
    """A wording with all its slots filled, though perhaps for the wrong party or with the wrong force."""

    wording: Wording
    statement: Statement
    act: Tile | None
    slots: tuple[Tile, ...]

    @property
    def objects(self) -> tuple[Tile, ...]:
        return self.slots[: len(self.wording.slots.what)]

    @property
    def conditions(self) -> tuple[Tile, ...]:
        return self.slots[len(self.wording.slots.what) :]

    @property
    def binds(self) -> bool:
        """Whether more words could take from it what a norm demands. They could not from the bound party's leave."""
        is_leave = (self.statement.force, self.wording.side) == ("may", "bound")
        return self.wording.norm is not None and not (is_leave or self.wording.figure)

    @property
    def right_party(self) -> bool:
        side, wanted = self.statement.side, self.wording.side
        return side == "both" or (side is not None if wanted is None else side == wanted)

    @property
    def holds(self) -> bool:
        acts, force = self.wording.acts, self.statement.force
        if self.act is None:
            return True
        if acts.get(None) in self.act.names:  # not so in "they do not apply"
            return force in (None, "must") or all(tile.end != self.act.start for tile in self.statement.frame)
        return self.right_party and force is not None and acts.get(force) in self.act.names


def statements_in(
    words: Sequence[Word], tiles: Sequence[Tile], it: Side | None, duties: frozenset[str | None]
) -> list[Statement]:
    """The first has no force: it holds what stands before any party is bound."""
    statements = [Statement()]
    for tile in tiles:
        current = statements[-1]
        force = next((force for force in FORCES if force in tile.names), None)
        if force:
            statements.append(_opened(current, tile, force, words, it) or _passive(tile, force, words, tiles))
            continue
        # "shall: (a) not use it; (b) report": a "not" that opens one item does not reach the next.
        if words[tile.start].opens and current.force == "must not" and words[current.frame[-1].end - 1].opens:
            statements.append(Statement(current.side, "must", current.guessed))
        elif (
            not tile.names.isdisjoint(duties)
            and current.tiles
            and current.tiles[-1].end == tile.start
            and _is_subject(current.tiles[-1], words, ["<party>"])
        ):
            subject = current.tiles.pop()  # the present tense promises too: "we keep a log"
            statements.append(Statement(side_of(words[subject.start]), "must", True, [subject]))
        statements[-1].tiles.append(tile)
    return statements


def _opened(before: Statement, tile: Tile, force: Force, words: Sequence[Word], it: Side | None) -> Statement | None:
    """Its subject stands just before it, or before an aside at the start of the sentence, or is the last one's.

    None if a thing is its subject, and something is to be done to that.
    """
    subjects = [each for each in before.tiles if _is_subject(each, words, SUBJECTS)]
    if tile.start and words[tile.start - 1].parted and side_of(words[tile.start - 1]):  # though a phrase ran into it
        subjects.append(Tile(tile.start - 1, tile.start, frozenset({"<party>"})))
    is_adjacent = bool(subjects) and subjects[-1].end == tile.start and not (before.force and words[tile.start].parted)
    is_passive = any(word.text == "be" for word in words[tile.end : tile.end + 1])
    if is_passive and not (is_adjacent and "it" not in subjects[-1].names):
        return None
    if force in _NEGATED and _follows_neither(tile.start, words):
        return Statement(None, "must not", True, [tile])
    if not subjects or (before.force and not is_adjacent):
        side = before.side if before.force else None if not words or words[0].owns else side_of(words[0])
        first, last = words[tile.start], words[tile.start - 1]
        follows_on = not before.tiles or first.parted or not {first.text, last.text}.isdisjoint(_JOINERS)
        is_anew = first.text in ("shall", "must") or (last.parted and not first.text.startswith("agree"))
        is_its = follows_on and (is_anew or not _is_anothers(before, tile.start, words))
        return Statement(side if is_its else None, force, before.guessed or not before.force, [tile])
    subject = subjects[-1]
    before.tiles[:] = [each for each in before.tiles if each[:2] != subject[:2]]
    frame = [subject, tile]
    if "it" in subject.names and before.force and words[subject.start - 1].text in ("that", "which", "sure"):
        return Statement(None, force, True, frame)  # "assurances from the recipient that it will"
    if "it" in subject.names:
        return Statement(next(filter(None, map(side_of, words[: subject.start])), it), force, True, frame)
    if "neither party" in subject.names:
        return Statement("both", _NEGATED.get(force), False, frame)
    is_plain = is_adjacent or (len(subjects) == 1 and (words[tile.start].parted or tile.start == subject.end + 1))
    return Statement(side_of(words[subject.start]) or "both", force, not is_plain, frame)


def _follows_neither(place: int, words: Sequence[Word]) -> bool:
    """As in "neither Vendor nor its agents may"."""
    before = [word.text for word in words[max(place - 8, 0) : place]]
    return "neither" in before and "nor" in before[-4:]


def _is_subject(tile: Tile, words: Sequence[Word], kinds: Sequence[str]) -> bool:
    """Not so "Vendor's", or the "Vendor" of "agents of Vendor"."""
    return not (tile.names.isdisjoint(kinds) or is_governed(tile.start, words) or words[tile.end - 1].owns)


def is_governed(place: int, words: Sequence[Word]) -> bool:
    return place > 0 and not words[place].parted and words[place - 1].text in _BEFORE_NO_SUBJECT


def _passive(tile: Tile, force: Force, words: Sequence[Word], tiles: Sequence[Tile]) -> Statement:
    """It binds the party that it is to be done by; failing that, both, unless it is to be done to the bound one."""
    later = ((words[each.start - 1].text, side_of(words[each.start])) for each in tiles if each.start > tile.end)
    named = ((word, side) for word, side in later if side and (word == "by" or (word, side) == ("to", "bound")))
    doers: Iterator[Side | None] = (side if word == "by" else None for word, side in named)
    is_denied = words[0].text == "no" and force in _NEGATED  # "no award will be made"
    return Statement(next(doers, "both"), "must not" if is_denied else force, True, [tile])


def side_of(word: Word) -> Side | None:
    return "bound" if "<bound>" in word.keys else "other" if "<other>" in word.keys else None


def is_the_partys(act: Tile, statement: Statement, words: Sequence[Word], is_first: bool) -> bool:
    """Not so the last act of "forward a request to amend it", or of "ensure that its agents comply"."""
    start = act.start
    if start == 0 or (statement.frame and statement.frame[-1].end == start):
        return True
    after_to = words[start - 1].text == "to"
    start -= after_to
    if _is_anothers(statement, act.start, words):
        return False
    if words[start - 1].text == "be":  # it is done to a party that is the subject
        return len(statement.frame) < 2
    return (is_first and not after_to) or words[start].parted or words[start - 1].text in _JOINERS


def _is_anothers(statement: Statement, place: int, words: Sequence[Word]) -> bool:
    """In "shall ensure that its agents sign and comply", it is they who comply. A new item is the party's again."""
    start = statement.frame[-1].end if statement.frame else statement.start if statement.force else place
    start = max([start, *(at for at in range(start, place + 1) if words[at].opens)])
    return any(words[at].text in _CAUSING and (at == start or words[at - 1].text != "to") for at in range(start, place))
