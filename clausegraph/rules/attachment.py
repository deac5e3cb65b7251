"""The words that proved wordings account for. A phrase counts whole, and only beside an act that allows it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from clausegraph.language.phrases import Chart, spans_in
from clausegraph.language.words import Word
from clausegraph.rules.statements import Fit, Statement, Tile, side_of

_POINTER = frozenset({"a pointer to the law"})
_NEGATIONS = frozenset({"no", "not", "never", "neither", "none", "nobody"})


@dataclass
class Attachment:
    words: Sequence[Word]
    statements: Sequence[Statement]
    chart: Chart
    proved: Sequence[Fit]
    common: frozenset[str]

    def read(self) -> set[int]:
        anywhere = self.common.union(*(fit.wording.others for fit in self.proved if not fit.act))
        read = self._covered(anywhere - _POINTER, range(len(self.words))) | set(self._joints())
        read |= self._covered(anywhere & _POINTER, set(range(len(self.words))).difference(self._at_a_law()))
        own = (self._covered(fit.wording.others, self._stretches[fit.act]) for fit in self.proved if fit.act)
        return read.union(set[int]().union(*own).difference(self._unshared())).difference(self._sweeping())

    def is_narrowed(self, fit: Fit) -> bool:
        """By the condition of another norm on its act: "shall not use it for marketing, except as required by law"."""
        if not (fit.binds and fit.act and self._acts[fit.act][1:]):
            return False
        stretch = self._stretches[fit.act]
        wanted = {name for each in self._acts[fit.act] for name in each.wording.slots.when}
        return not self._covered(wanted, stretch) <= self._covered(self.common | fit.wording.others, stretch)

    @cached_property
    def _acts(self) -> dict[Tile, list[Fit]]:
        acts = sorted({fit.act for fit in self.proved if fit.act})
        return {act: [fit for fit in self.proved if fit.act == act] for act in acts}

    @cached_property
    def _stretches(self) -> dict[Tile, range]:
        """The words that go with each act. The first one's run from the start of the sentence."""
        edges = [0, *(self._edge(before, act) for before, act in pairwise(self._acts)), len(self.words)]
        return {act: range(*span) for act, span in zip(self._acts, pairwise(edges), strict=False)}

    def _edge(self, before: Tile, act: Tile) -> int:
        """Between two acts: the last "and" or item that follows the first one's slots."""
        after = max(tile.end for fit in self._acts[before] for tile in (before, *fit.slots) if tile.end <= act.start)
        frame = self._acts[act][0].statement.frame
        start = frame[0].start if frame and after <= frame[0].start else act.start
        joiners = {tile.start for each in self.statements for tile in each.tiles if tile.names & {"and", "or"}}
        return max((at for at in range(after, start + 1) if at in joiners or self.words[at].opens), default=start)

    def _covered(self, wanted: Collection[str], places: Iterable[int]) -> set[int]:
        """Phrases may overlap, but none may borrow the first word of an act."""
        spans = ((at, end) for at in places for end, names in self.chart[at] if not names.isdisjoint(wanted))
        return _places(span for span in spans if not any(span[0] < act.start < span[1] for act in self._acts))

    def _at_a_law(self) -> Iterator[int]:
        """In or just after a law that a norm demands, a pointer could pick out one part of it."""
        ends = {end for _, end in spans_in(self.chart, {"the law"})}
        for tile in (tile for fit in self.proved if fit.binds and fit.act for tile in (fit.act, *fit.objects)):
            yield from range(tile.start, tile.end + 1) if tile.end in ends else ()

    def _joints(self) -> Iterator[int]:
        """Each act with its party and force, the party that a duty is owed to, and the small words between."""
        acts, objects = {act.start for act in self._acts}, {tile.start for fit in self.proved for tile in fit.objects}
        yield from _places(self._acts)
        yield from _places(span for span in spans_in(self.chart, {"before an act"}) if span[1] in acts)
        ends = {tile.end for fit in self.proved for tile in fit.objects}  # "records of the agency" are one thing
        links = (span for span in spans_in(self.chart, {"before an object"}) if span[1] in objects)
        yield from (at for at, _ in links if at not in ends or self.words[at].parted or self.words[at].text == "to")
        duties = {act.end for act, fits in self._acts.items() if all(fit.statement.force == "must" for fit in fits)}
        owed = (span for span in spans_in(self.chart, {"after a duty"}) if span[0] in duties)
        yield from _places(span for span in owed if not self.words[span[1] - 1].owns)
        for statement, following in zip(self.statements, [*self.statements[1:], Statement()], strict=True):
            # A bare "shall" may only hand its subject on, as in "Vendor shall, on request, not ...".
            hands_on = statement.force == "must" and following.side == statement.side and following.force != "may"
            if self._is_proved(statement) or (hands_on and self._is_proved(following)):
                yield from (*_places(statement.frame), *self._doer(statement))
            # A duty with an "or" in it may be met by either side of that, so only a phrase can read one there.
            goes_on = {tile.start for tile in following.frame[:1] if following.force == statement.force}
            led = acts | goes_on | (objects if statement.force == "must not" else set())
            if statement.force in ("may", "must not"):
                yield from (tile.start for tile in statement.tiles if "or" in tile.names and tile.end in led)

    def _is_proved(self, statement: Statement) -> bool:
        fits = (fit for fit in self.proved if fit.act and fit.statement is statement)
        return any(statement.force == "must" or statement.force in fit.wording.acts for fit in fits)

    def _doer(self, statement: Statement) -> Iterator[int]:
        """The "by Vendor" of "shall be reported by Vendor"."""
        after = statement.frame[-1].end if statement.frame else len(self.words)
        for at in range(after, len(self.words) - 1) if [w.text for w in self.words[after:][:1]] == ["be"] else ():
            if self.words[at].text == "by" and side_of(self.words[at + 1]) == statement.side:
                yield from (at, at + 1)

    def _unshared(self) -> Iterator[int]:
        """A sentence's opening bears on all its acts, so each that a norm demands must allow it."""
        opening = range(min((act.start for act in self._acts), default=0))
        for fits in (fits for fits in self._acts.values() if any(fit.binds for fit in fits)):
            yield from set(opening).difference(*(self._covered(fit.wording.others, opening) for fit in fits))

    def _sweeping(self) -> Iterator[int]:
        """An "all" adds to a duty. But it narrows a ban, a denial or a right's condition, and widens a leave."""
        conditions = _places(tile for fit in self.proved if fit.wording.side == "other" for tile in fit.conditions)
        said = _places(fit.act for fit in self.proved if fit.act and None in fit.wording.acts)
        for statement, tile in ((each, tile) for each in self.statements for tile in each.tiles):
            is_leave = (statement.force, statement.side) == ("may", "bound") and tile.start not in said
            for at in (at for at in range(tile.start, tile.end) if "<all>" in self.words[at].keys):
                is_denied = not _NEGATIONS.isdisjoint(word.text for word in self.words[tile.start : at])
                if is_denied or is_leave or statement.force == "must not" or at in conditions:
                    yield at


def _places(spans: Iterable[Tile | tuple[int, int]]) -> set[int]:
    return {at for span in spans for at in range(span[0], span[1])}
