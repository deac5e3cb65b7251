"""The unread sentences that keep a proved term open. Each pauses its own clause in any case."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from clausegraph.rules import stances
from clausegraph.rules.field import Field
from clausegraph.rules.packs import Norm
from clausegraph.rules.packs.grammar import Wording
from clausegraph.rules.reading import Line


@dataclass
class TakeBacks:
    norm: Norm
    field: Field
    proving: Sequence[Line]

    def lines(self) -> list[Line]:
        unread = (line for line in self.field.every_line if self.proving and line.account.unread)
        return [line for line in unread if self._bears(line) and not self._is_more_of_the_same(line)]

    def _bears(self, line: Line) -> bool:
        """It defines the term's thing, names a clause that proves it, is on its subject, or goes on from a proof."""
        reading = self.field.reading
        if definition := reading.index.defining.get(line.sentence):
            own = (way for way in self._ways if way.norm is self.norm)
            return any(reading.meanings.is_needed(reading.meanings.of(definition), way) for way in own)
        if reading.index.named_by(line.sentence) & {each.sentence.clause.id for each in self.proving}:
            return True
        if any(map(self.norm.is_touched_by, line.norms)):
            return True
        acts = frozenset(name for way in self._ways for name in way.act_names)
        return (self._is_on_its_subject(line) or self._goes_on(line)) and not stances.is_another_duty(line, acts)

    def _is_on_its_subject(self, line: Line) -> bool:
        pack = self.field.reading.pack
        is_open = any(
            line.is_open_on(limb) for norm in pack.norms if self.norm.is_touched_by(norm) for limb in norm.limbs
        )
        if not (self._is_a_limit and stances.grants(line)):
            return is_open
        if not self.norm.may:  # it forbids only what the contract does not allow
            return is_open and (stances.is_hedged(line) or "precedence" in line.names)
        # A name that was not followed may be the regulated thing's.
        names_a_thing = any("<name>" in line.account.words[at].keys for at in line.account.unread)
        return is_open or names_a_thing or bool(line.implied & {pack.field.thing, pack.field.also})

    def _goes_on(self, line: Line) -> bool:
        before = line.before
        return not line.norms and before is not None and (before in self.proving or self._goes_on(before))

    def _is_more_of_the_same(self, line: Line) -> bool:
        return stances.only_adds(line) or line.note is line or (self._is_a_limit and stances.only_forbids(line))

    @cached_property
    def _ways(self) -> list[Wording]:
        return [way for way in self.field.reading.grammar.wordings if self.norm.is_touched_by(way.norm)]

    @cached_property
    def _is_a_limit(self) -> bool:
        """Whether the term only says what the bound party may and may not do."""
        pack = self.field.reading.pack
        return all((limb.must_not or limb.may) and pack.binds(self.norm, limb) for limb in self.norm.limbs)
