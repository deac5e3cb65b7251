"""The field: the sentences in which every word must be accounted for."""

from functools import cached_property

from clausegraph.contracts.prose import has_verb
from clausegraph.domain.contract import Clause
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.packs import Pack
from clausegraph.rules.reading import Line, Reading
from clausegraph.rules.signs import Signs, titles

BINDS_NOBODY = ("heading", "contents", "signature", "recital")
_ASKS = ("what", "how", "when", "who")  # "What we may do"
_CAPTION_WORDS = 8
_LONGEST_UNTITLED = 200  # clauses


class Field:
    """All of an instrument that exists for the regulation. Elsewhere, what names its thing, or it, or precedence."""

    def __init__(self, index: Index, pack: Pack, applies: bool) -> None:
        self.reading = Reading.of(index, pack)
        self._index, self._reach = index, pack.field
        self._signs = Signs.of(index, pack)
        self._is_used = applies
        self._applies = applies and not index.contract.is_list

    @classmethod
    def of(cls, index: Index, pack: Pack, applies: bool) -> "Field":
        return index.once(("field", pack.version, applies), lambda: cls(index, pack, applies))

    def lines(self, clause: Clause) -> list[Line]:
        if clause.kind == "contents" or not (self._is_used or self._reach.thing):
            return []
        lines = [line for line in self.reading.lines(clause) if is_operative(line)]
        if self._reach.only_subjects:
            return [line for line in lines if line.subjects or line.norms]
        if self.is_narrow:
            return [line for line in lines if self._reach.thing in line.context and line.norms]
        if clause.id in self._instrument or (not self._instrument and self._is_on_subject(clause)):
            return lines
        return [line for line in lines if self._reaches_in(line)]

    @cached_property
    def every_line(self) -> list[Line]:
        return [line for clause in self._index.clauses for line in self.lines(clause)]

    @cached_property
    def is_narrow(self) -> bool:
        return not self._index.contract.is_list and self._signs.first(self._reach.not_in) is not None

    @cached_property
    def _instrument(self) -> frozenset[str]:
        """The ids of the clauses that stand under the instrument's title."""
        phrase = self._reach.instrument
        if not (phrase and self._applies):
            return frozenset()
        titled = [clause for clause, text in titles(self._index) if self._signs.in_title(phrase, text)]
        places = {(clause.file, clause.exhibit) for clause in titled if clause}
        whole = {self._index.clauses[0].file} if None in titled and not places else set()
        whole |= {file for file, exhibit in places if exhibit is None}
        if not titled and self._is_mostly_on_subject():
            return frozenset(clause.id for clause in self._index.clauses)
        return frozenset(
            clause.id
            for clause in self._index.clauses
            if clause.file in whole
            or (clause.file, clause.exhibit) in places
            or any(self._signs.in_title(phrase, heading) for heading in clause.parents)
        )

    def _is_mostly_on_subject(self) -> bool:
        """An instrument needs no title to exist for the regulation."""
        clauses = [clause for clause in self._index.clauses if clause.kind not in BINDS_NOBODY]
        if len(clauses) > _LONGEST_UNTITLED:
            return False
        terms = [self.reading.lines(clause) for clause in clauses if has_verb(clause.text)]  # not a list's entries
        return 2 * sum(any(self._reach.thing in it.names or it.norms for it in each) for each in terms) >= len(terms)

    @cached_property
    def _core(self) -> list[Clause]:
        if self._instrument:
            return [clause for clause in self._index.clauses if clause.id in self._instrument]
        return [clause for clause in self._index.clauses if self._is_on_subject(clause)]

    @cached_property
    def _core_names(self) -> set[str | None]:
        """The ids and exhibits by which other sentences can name it."""
        return {name for clause in self._core for name in (clause.id, clause.exhibit)}

    @cached_property
    def _definitions_used(self) -> set[Sentence]:
        sentences = (sentence for clause in self._core for sentence in self._index.sentences(clause))
        meanings = (meaning for sentence in sentences for meaning in self.reading.meanings.used_in(sentence))
        return {meaning.definition.sentence for meaning in meanings if meaning.account.words}

    def _is_on_subject(self, clause: Clause) -> bool:
        lines = self.reading.lines(clause)
        if any(map(self._names_the_thing, lines)):
            return True
        # Where no looser names mark the regulated thing, the norms' own subjects do.
        return self._applies and any(line.norms if self._reach.also else line.subjects for line in lines)

    def _names_the_thing(self, line: Line) -> bool:
        if self._reach.thing in line.names or (self._applies and self._reach.also in line.names):
            return True
        roles = self.reading.pack.parties if self._reach.also and not self._instrument else ()
        return any(word.text in roles for word in line.words)

    def _reaches_in(self, line: Line) -> bool:
        if self._names_the_thing(line):
            return True
        if not self._applies:
            return False
        named = self._index.named_by(line.sentence) | self._index.exhibits_named_by(line.sentence)
        return (
            "precedence" in line.names
            or not named.isdisjoint(self._core_names)
            or line.sentence in self._definitions_used
        )


def is_operative(line: Line) -> bool:
    """A heading, a recital or a signature block binds nobody, unless it grants or excuses after all."""
    kind = line.sentence.clause.kind
    if kind == "heading" and line.words and line.sentence.text.endswith(".") and _has_unknown_prose(line):
        return True
    if kind == "heading" and _is_clipped(line) and line.reading.index.heads_nothing(line.sentence.clause):
        return True
    if kind == "recital" and ("a denial" in line.names or line.account.misfits):
        return True
    if kind in BINDS_NOBODY or _is_caption(line):
        return "a plain statement" in line.names and line.words[0].text not in _ASKS
    is_answer = line.before is not None and line.before.sentence.text.endswith("?")
    return is_answer or not all("<party>" in word.keys for word in line.words)


def _is_clipped(line: Line) -> bool:
    """Whether it could be a statement that lacks only its "is", as "Records Destroyed Yearly" could."""
    has_participle = any(word.text.endswith("ed") for word in line.words[1:])
    return has_participle and (bool(line.subjects) or line.reading.pack.field.thing in line.names)


def _has_unknown_prose(line: Line) -> bool:
    text, known = line.sentence.clause.text, line.reading.grammar.book.knows
    opens_with_party = "<party>" in line.words[0].keys
    return any(text[word.start].islower() and (opens_with_party or not known(word)) for word in line.own)


def _is_run_in(line: Line) -> bool:
    """Whether it could head the rest of its clause, as "Access." does."""
    sentence = line.sentence
    return (
        "<clause>" not in line.names
        and len(line.words) < 4
        and sentence.end < len(sentence.clause.text)
        and not has_verb(sentence.text)
    )


def _is_caption(line: Line) -> bool:
    """A title that the file does not mark as one: a few familiar words that open a clause and bind no party."""
    sentence, reading = line.sentence, line.reading
    if sentence.text.endswith("?"):  # only its answer binds
        return True
    if sentence.lead or not 0 < len(line.words) <= _CAPTION_WORDS or (line.before and not _is_run_in(line)):
        return False
    if not line.before and any(sentence.text == text for _, text in titles(reading.index)):
        return True
    goes_on = sentence.end < len(sentence.clause.text)
    if line.words[0].text in _ASKS and (sentence.text[-1].isalpha() or (goes_on and line.words[0].text in _ASKS[:2])):
        return line.words[0].text in _ASKS[:2] or reading.pack.field.thing not in line.names
    is_plain = (
        not (has_verb(sentence.text) or line.norms or "a negation" in line.names)
        and "<party>" not in line.words[0].keys
    )
    is_short = reading.pack.field.thing not in line.names or len(line.words) < 5 or sentence.text.istitle() or goes_on
    return (
        is_plain
        and is_short
        and (goes_on or sentence.text[-1].isalpha())
        and all(map(reading.grammar.book.knows, line.words))
    )
