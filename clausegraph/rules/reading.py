"""A contract as one pack reads it: an account of any sentence."""

from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cachetools import FIFOCache

from clausegraph.domain.contract import Clause
from clausegraph.language.lexicon import terms
from clausegraph.language.phrases import Chart, names_in, spans_in
from clausegraph.language.words import Word
from clausegraph.rules.account import Account, account_of
from clausegraph.rules.index import Index, Sentence, opens_the_terms
from clausegraph.rules.meanings import Meaning, Meanings
from clausegraph.rules.packs import Norm, Pack, grammar_of
from clausegraph.rules.packs.grammar import Side, Wording, about
from clausegraph.rules.packs.schema import Limb
from clausegraph.rules.quotes import quoted
from clausegraph.rules.sides import Sides
from clausegraph.rules.statements import Statement, side_of

_ROWS_KEPT = 1_000


@dataclass(eq=False)
class Line:
    """One sentence, with the words of any lead-in before its own."""

    reading: "Reading"
    sentence: Sentence
    words: list[Word]
    chart: Chart
    before: "Line | None" = None  # in its clause

    @cached_property
    def names(self) -> frozenset[str]:
        return names_in(self.chart)

    @property
    def own(self) -> list[Word]:
        return [word for word in self.words if word.source is self.sentence]

    @cached_property
    def context(self) -> frozenset[str]:
        clause = self.sentence.clause
        return self.names | (
            self.before.context if self.before else self.reading.names_in(clause, clause.heading or "")
        )

    @cached_property
    def implied(self) -> frozenset[str]:
        """The phrases in it, and in the definitions of the contract's own terms that it uses."""
        defining = (
            each.definition.sentence
            for each in self.reading.meanings.used_in(self.sentence)
            if each.phrase or each.account.unread
        )
        lines = (line for each in defining for line in self.reading.lines(each.clause) if line.sentence is each)
        return self.names.union(*(line.names for line in lines if line.defines))

    @cached_property
    def topics(self) -> frozenset[str]:
        """The phrases in it, but for those that are only a party's name, as "Subcontractor" can be."""
        spans = ((at, end, each) for at, ends in enumerate(self.chart) for end, each in ends)
        return frozenset[str]().union(*(each for at, end, each in spans if end > at + 1 or not side_of(self.words[at])))

    @cached_property
    def subjects(self) -> list[tuple[Norm, Limb]]:
        return [(norm, limb) for norm, limb, names in self.reading.grammar.subjects if names <= self.names]

    @cached_property
    def candidates(self) -> list[Wording]:
        by_trigger = self.reading.grammar.by_trigger
        triggered = {each for name in self.names if name in by_trigger for each in by_trigger[name]}
        found = [each for each in triggered if each.needs <= self.names and self._has_in_view(each)]
        return sorted(found, key=self.reading.grammar.wordings.index)

    def _has_in_view(self, wording: Wording) -> bool:
        """What a sentence is about comes before it. The conditions of a permission may follow."""
        lacking = set(wording.slots.regarding) - self.context - self.reading.of_the_bound
        if lacking and "may" in wording.acts and not wording.figure:
            lacking.difference_update(*(line.names for line in self.reading.lines(self.sentence.clause)))
        return not lacking

    @cached_property
    def account(self) -> Account:
        if definition := self.reading.index.defining.get(self.sentence):
            return self.reading.meanings.of(definition).account
        if items := self.reading.index.items_under(self.sentence):
            # A lead-in is read together with each of its items.
            accounts = [self.reading.lines(item.clause)[0].account for item in items]
            own = {(word.source, word.start): place for place, word in enumerate(self.words)}
            marked = ([(each.words[at].source, each.words[at].start) for at in each.unread] for each in accounts)
            unread = [{own[word] for word in words if word in own} for words in marked]
            return Account(self.words, unread=sorted(set.intersection(*unread)))
        account = self._best(self.words, self.chart)
        # An item may be a sentence of its own, under a lead-in that asks for nothing.
        lead = sum(word.source in self.sentence.lead for word in self.words)
        if account.unread and lead and self.sentence.text[0].isupper() and self._is_idle(lead):
            chart = self.reading.grammar.book.chart(self.words[lead:])
            alone = self._best(self.words[lead:], chart)
            if (alone.proved or (alone.unread and alone.statements[1:])) and len(alone.unread) < len(account.unread):
                self.words, self.chart, account = self.words[lead:], chart, alone
        if winners := [at for at, _ in spans_in(self.chart, {"a section prevails"}) if not self._names_the_terms(at)]:
            account = account.doubting(range(winners[0], len(self.words)))
        # A lead-in with nothing after it leaves its list to the imagination.
        return account.doubting(range(len(self.words))[-2:]) if self.leads_nowhere else account

    def _names_the_terms(self, at: int) -> bool:
        """Whether the sections or the exhibit named at a place hold most of what the contract says on the norms."""
        index, named = self.reading.index, quoted(self.words[at : at + 1], self.sentence)
        places = index.named_by(self.sentence, named) | index.exhibits_named_by(self.sentence, named)
        clauses = [line.sentence.clause for line in self.reading.every_line if line.subjects]
        return 2 * sum(not places.isdisjoint([each.id, each.exhibit]) for each in clauses) > len(clauses)

    @property
    def leads_nowhere(self) -> bool:
        sentence, index = self.sentence, self.reading.index
        if not sentence.text.endswith(":") or index.items_under(sentence):
            return False
        return not opens_the_terms(sentence.text) or sentence.clause is index.clauses[-1]

    def _best(self, words: Sequence[Word], chart: Chart) -> Account:
        """Boilerplate is known only in a sentence of its own, so that its words cannot qualify a duty."""
        common, it = self.reading.grammar.common, self.before.party if self.before else None
        strict = account_of(words, chart, [each for each in self.candidates if not each.alone], common, it)
        loose = [each for each in self.candidates if each.alone and not (each.is_shared and "<clause>" in self.names)]
        if (
            (strict.unread or not strict.proved)
            and loose
            and not any(fit.wording.norm and fit.right_party for fit in strict.misfits)
        ):
            other = account_of(words, chart, loose, common, it)
            if not other.unread or (
                len(other.unread) < len(strict.unread) and not (self.subjects or strict.proved or strict.misfits)
            ):
                return other
        return strict

    def _is_idle(self, lead: int) -> bool:
        words, grammar = self.words[:lead], self.reading.grammar
        account = account_of(words, grammar.book.chart(words), [], grammar.common)
        return not account.unknown() and all(each.force in (None, "must") for each in account.statements)

    def is_open_on(self, limb: Limb) -> bool:
        """Whether it is on a limb's subject, in words that were not all read as something else."""
        names, unread = about(limb), self.account.unread
        if not (names and unread and names <= self.topics):
            return False
        if self.defines or not self.account.proved:
            return True
        return any(start <= at < end for start, end in spans_in(self.chart, names) for at in unread)

    @cached_property
    def norms(self) -> list[Norm]:
        """Those whose slots it fills, rightly or not."""
        fits = (*self.account.proved, *self.account.misfits) if any(each.norm for each in self.candidates) else ()
        return list({fit.wording.norm.id: fit.wording.norm for fit in fits if fit.wording.norm}.values())

    @cached_property
    def party(self) -> Side | None:
        """The party that a following "it" means."""
        if self.words and self.words[0].text == "it" and self.before:
            return self.before.party
        return next(filter(None, map(side_of, self.words)), None)

    @cached_property
    def shaky(self) -> list[Meaning]:
        """The definitions that it rests on, and that were not wholly read."""
        return [each for each in self.reading.meanings.used_in(self.sentence) if each.account.unread]

    @cached_property
    def statements(self) -> list[Statement]:
        """Who is bound or freed, whatever else was read."""
        bare = account_of(self.words, self.chart, [], frozenset(), self.before.party if self.before else None)
        return [each for each in bare.statements if each.force]

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.sentence.text))

    @property
    def defines(self) -> bool:
        """If so, its account is of the meaning alone."""
        return self.sentence in self.reading.index.defining

    def unread_as(self, name: str) -> list[int]:
        """The places of the unread words at which a phrase begins."""
        return [at for at in self.account.unread if not self.defines and any(name in it for _, it in self.chart[at])]

    @cached_property
    def note(self) -> "Line | None":
        """The opening of the words to the drafter, in square brackets, among which it stands."""
        if self.sentence.text.startswith("[") and "a note to the drafter" in self.names:
            return self
        return self.before.note if self.before and "]" not in self.before.sentence.text else None

    @property
    def is_read(self) -> bool:
        return not (self.account.unread or self.shaky)


class Reading:
    def __init__(self, index: Index, pack: Pack) -> None:
        self.index, self.pack = index, pack
        self.grammar = grammar_of(pack)
        self.sides = Sides(index, pack)
        self.meanings = Meanings(index, self.grammar, self.sides)
        # A list's rows are read once each, and it may have very many.
        self._lines: MutableMapping[str, list[Line]] = FIFOCache(_ROWS_KEPT) if index.contract.is_list else {}

    @classmethod
    def of(cls, index: Index, pack: Pack) -> "Reading":
        return index.once(("reading", pack.version), lambda: cls(index, pack))

    def lines(self, clause: Clause) -> list[Line]:
        if clause.id not in self._lines:
            found: list[Line] = []
            for sentence in self.index.sentences(clause):
                line = self._line(sentence, sentence.lead, found[-1] if found else None)
                if self.grammar.has_particulars and clause.kind != "heading" and (label := sentence.label):
                    labelled = self._line(sentence, (*sentence.lead, label), None)
                    line = labelled if any(limb.gives for _, limb in labelled.subjects) or labelled.norms else line
                found.append(line)
            self._lines[clause.id] = found
        return self._lines[clause.id]

    @cached_property
    def every_line(self) -> list[Line]:
        return [line for clause in self.index.clauses for line in self.lines(clause)]

    @cached_property
    def of_the_bound(self) -> frozenset[str]:
        """The phrases in the bound party's names and role, which say what kind of contract this is."""
        return self.names_in(self.index.clauses[0], self.sides.bound_as) if self.index.clauses else frozenset()

    def names_in(self, clause: Clause, heading: str) -> frozenset[str]:
        return self.grammar.book.names_in(self.meanings.words(Sentence(clause, 0, 0, borrowed=heading)))

    def _line(self, sentence: Sentence, lead: Sequence[Sentence], before: Line | None) -> Line:
        words = [word for each in (*lead, sentence) for word in self.meanings.words(each)]
        return Line(self, sentence, words, self.grammar.book.chart(words), before)
