"""What a contract's parties and defined terms mean to one pack, and its words with those resolved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from clausegraph.language.lexicon import lexicon
from clausegraph.language.phrases import Chart, names_in
from clausegraph.language.sentences import Span
from clausegraph.language.words import Mark, Word, figure_keys
from clausegraph.rules.account import Account, account_of
from clausegraph.rules.index import Definition, Index, Sentence
from clausegraph.rules.packs.grammar import Grammar, Wording
from clausegraph.rules.sides import Sides

_FIGURES = ("a period", "an amount")  # as the shared vocabulary names them
_DAY = "a kind of day"
_JOINS = frozenset({"and", "an aside", "as amended"})  # a pointer to the law could narrow a meaning
_DEEPEST = 20  # terms defined through other terms
_BEFORE_A_DEADLINE = ("within", "by")


@dataclass(frozen=True, eq=False)
class Meaning:
    """What a definition makes of its term."""

    definition: Definition
    account: Account
    known_as: Sequence[str] = ()  # the phrases that the term's own words are
    phrase: str | None = None  # the phrase that the term now answers to
    figure: Sequence[Word] = ()  # where it stands for a period or an amount, the words that take its place


@dataclass
class Term:
    """A name, with each of the contract's definitions of it."""

    meanings: list[Meaning]
    index: Index

    @cached_property
    def stands_for(self) -> Meaning | None:
        """The phrase or figure that takes its place. Definitions that disagree leave it unread."""
        senses = {
            (each.phrase, *(word.quantity.text if word.quantity else word.text for word in each.figure)): each
            for each in self.meanings
            if each.phrase or each.figure
        }
        return next(iter(senses.values())) if len(senses) == 1 else None

    @cached_property
    def phrases(self) -> set[str | None]:
        return {name for each in self.meanings for name in (each.phrase, *each.known_as)}

    @cached_property
    def relied_on(self) -> list[Meaning]:
        """What the contract calls itself is asked about once, where it is defined."""
        return [each for each in self.meanings if not (each.account.unread and "this agreement" in each.known_as)]

    @cached_property
    def uses(self) -> list[str]:
        sentences = (each.definition.sentence for each in self.relied_on if not each.definition.in_passing)
        return list(dict.fromkeys(used[1] for each in sentences for used in self.index.terms_in(each)))


class Meanings:
    def __init__(self, index: Index, grammar: Grammar, sides: Sides) -> None:
        self.index, self.grammar, self.sides = index, grammar, sides
        self._meanings: dict[Definition, Meaning] = {}
        self._terms: dict[str, Term] = {}
        self._resolving: list[Definition] = []

    def used_in(self, sentence: Sentence) -> list[Meaning]:
        """The definitions of the terms that a sentence uses, and of those that they use."""
        names = list(
            dict.fromkeys(used[1] for each in (sentence, *sentence.lead) for used in self.index.terms_in(each))
        )
        found: list[Meaning] = []
        for name in names:  # which grows meanwhile
            term = self._term(name)
            found += term.relied_on
            names += [each for each in term.uses if each not in names]
        return [each for each in dict.fromkeys(found) if each.definition.sentence is not sentence]

    def of(self, definition: Definition) -> Meaning:
        if definition in self._resolving or len(self._resolving) > _DEEPEST:
            return Meaning(definition, Account(()))  # a term that is defined through itself gains nothing by it
        if definition not in self._meanings:
            self._resolving.append(definition)
            self._meanings[definition] = self._defined(definition)
            self._resolving.pop()
        return self._meanings[definition]

    def _term(self, name: str) -> Term:
        term = self._terms.get(name) or Term(list(map(self.of, self.index.definitions[name])), self.index)
        if not self._resolving:  # until then, some of its meanings may be unfinished
            self._terms[name] = term
        return term

    def words(self, sentence: Sentence, marks: Sequence[Mark] = (), span: Span | None = None) -> list[Word]:
        own = self.index.defining.get(sentence)
        uses = [used for used in self.index.terms_in(sentence, span) if not (own and used[1] in own.names)]
        meant = ((used, self._term(used[1]).stands_for) for used in uses)
        replaced = [(used, meaning) for used, meaning in meant if meaning and meaning.phrase != _DAY]
        renamed = [
            Mark(*used.span(), frozenset({f"<{meaning.phrase}>", "<word>", *_own_stem(used[0], meaning)}))
            for used, meaning in replaced
        ]
        words = self.index.words(sentence, [*marks, *self.sides.marks(sentence.text), *renamed])
        # Any term may stand in boilerplate, but for one that means the regulated thing.
        plain = (used for used in uses if self.grammar.regulated.isdisjoint(self._term(used[1]).phrases))
        within = {sentence.start + place for used in plain for place in range(*used.span())}
        for word in [word for word in words if word.start in within and "<word>" in word.keys] if within else ():
            word.keys |= {"<term>"}
        figures = {sentence.start + used.start(): meaning.figure for used, meaning in replaced if meaning.figure}
        if not own and any(word.quantity for word in words) and self._has_working_days:
            words = list(map(_in_working_days, words))
        return _with_figures(words, figures) if figures else words

    @cached_property
    def _has_working_days(self) -> bool:
        """Whether the contract's plain "day" is anything but a calendar day."""
        defined = (each for name in ("Day", "Days", "day", "days") for each in self.index.definitions.get(name, ()))
        return any(not re.search(r"(?i)calendar days?\W*$", each.sentence.text) for each in defined)

    def _defined(self, definition: Definition) -> Meaning:
        sentence, (start, end) = definition.sentence, definition.meaning
        own = re.finditer(
            "|".join(rf"[\"“]{re.escape(name)}\W?[\"”]" for name in definition.names), sentence.text, re.I
        )
        marks = [] if definition.in_passing else [Mark(*each.span(), frozenset({"<term>"})) for each in own]
        words = [
            word
            for word in self.words(sentence, marks, (start, end))
            if word.source is not sentence or start <= word.start < end
        ]
        chart, known = self.grammar.book.chart(words), self._known_as(definition)
        if definition.in_passing:
            return self._named_in_passing(definition, words, chart, known)
        # A term that already means something, such as "Subcontractor", may not be made to mean something else.
        accounts = {
            name: account_of(words, chart, [self.grammar.definitions[name]], _JOINS)
            for name in known[:1] or self.grammar.definitions
            if name in names_in(chart[:3]) and names_in(chart).issuperset(known)
        }
        if any("a borrowed meaning" in names for found in chart[:1] for _, names in found):
            additions = frozenset[str]().union(*(self.grammar.definitions[name].additions for name in known))
            accounts[""] = account_of(words, chart, [], _JOINS | additions | {"a borrowed meaning"})
        fallback = Account(words, unread=range(len(words)))
        name, account = min(accounts.items(), key=lambda each: len(each[1].unread), default=("", fallback))
        is_figure = name in _FIGURES and not known
        figure = words[next(at for at, word in enumerate(words) if word.quantity) :] if is_figure else ()
        return Meaning(definition, account, known, None if known or figure else name or None, figure)

    def _named_in_passing(self, definition: Definition, words: list[Word], chart: Chart, known: list[str]) -> Meaning:
        """A name in brackets stands for the last of the pack's things that its sentence has named."""
        for start, found in reversed(list(enumerate(chart))):
            for name in (name for _, names in found for name in known or self.grammar.pack.defined if name in names):
                tail = words[start:]
                account = account_of(tail, self.grammar.book.chart(tail), [self.grammar.definitions[name]], _JOINS)
                if not account.unread or (known and name in self.grammar.pack.defined):
                    return Meaning(definition, account, known, None if known else name)
        return Meaning(definition, Account(()), known)

    def is_needed(self, meaning: Meaning, wording: Wording) -> bool:
        """Whether a term stands for a thing that a wording's act is done to."""
        things = self.grammar.things_in(wording)
        return meaning.phrase in things or not things.isdisjoint(meaning.known_as)

    def _known_as(self, definition: Definition) -> list[str]:
        """For each of its names that is a phrase already, that phrase. The pack's own come first."""
        known: list[str] = []
        for name in definition.names:
            words = self.index.words(Sentence(definition.sentence.clause, 0, 0, borrowed=name), self.sides.marks(name))
            found = {it for ends in self.grammar.book.chart(words)[:1] for it in dict(ends).get(len(words), ())}
            known += [each for each in self.grammar.definitions if each in found & self.grammar.spoken_of][:1]
        return known


def _own_stem(name: str, meaning: Meaning) -> list[str]:
    """A one-word term is still that word: "the Work" is work."""
    return [lexicon().stem(name.lower())] if name.isalpha() and not meaning.figure else []


def _in_working_days(word: Word) -> Word:
    if not word.quantity or word.quantity.unit != "day" or "calendar" in word.quantity.text.lower():
        return word
    quantity = replace(word.quantity, unit="business day")
    return replace(word, keys=figure_keys(quantity), quantity=quantity)


def _with_figures(words: list[Word], figures: dict[int, Sequence[Word]]) -> list[Word]:
    """Put each defined period or amount in the place of its term: "within the Notice Window"."""
    found: list[Word] = []
    for word in words:
        first, *rest = figures.get(word.start, [word])
        if first is not word and first.quantity:
            quantity = first.quantity
            if found and found[-1].text in _BEFORE_A_DEADLINE and quantity.dimension == "time":
                quantity, word = replace(quantity, sense="deadline"), replace(word, start=found.pop().start)
            first = replace(word, keys=figure_keys(quantity), quantity=quantity)
        found += [first, *rest]
    return found
