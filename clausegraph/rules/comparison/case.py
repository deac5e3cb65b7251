"""One clause under examination: what it says, and what has been concluded about each piece of it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.citation import Citation
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import Edit, Finding
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.language.reader import read_clause, read_once
from clausegraph.language.statements import Phrase, Quantity, Reading, Statement
from clausegraph.language.wording import marks, signal
from clausegraph.rules.comparison.provisions import Provision, Provisions, provisions

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b|(?<=[a-z] )[A-Z]{2,5}\b")
_QUOTED = 90  # characters of a clause in a message; the finding holds the rest


@dataclass(frozen=True, slots=True)
class Pair:
    """A statement of the clause, and the provision that it is measured against."""

    statement: Statement
    provision: Provision
    sure: bool  # that they speak of the same thing; if not, a fault only pauses
    by_pack: bool = False
    allows: tuple[str, ...] = ()  # a pack's wording for the regulation's own exceptions
    conditions: tuple[str, ...] = ()  # and for conditions that are harmless on a duty which is kept


@dataclass
class Case:
    clause: Clause
    setting: Setting
    library: Library
    findings: list[Finding] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    judged: set[int] = field(default_factory=set)  # statements, by where they start
    compared: dict[int, tuple[Quantity, Provision]] = field(
        default_factory=dict
    )  # the clause's figures likewise, to their limits

    @cached_property
    def reading(self) -> Reading:
        return read_clause(self.clause, self.setting.glossary)

    @cached_property
    def frame(self) -> frozenset[str]:
        """The marks of the words around the clause: its headings and lead-in."""
        around = filter(None, (*self.clause.parents[-1:], self.clause.heading, self.clause.lead_in))
        return marks(*(read_once(words, self.setting.glossary).whole for words in around))

    @cached_property
    def marks(self) -> frozenset[str]:
        return marks(self.reading.whole) | self.frame

    @cached_property
    def statement_marks(self) -> list[frozenset[str]]:
        return [marks(each.whole, each.subject, each.core) for each in self.reading.statements]

    @cached_property
    def places(self) -> list[Citation]:
        """What is in scope, and what the clause cites."""
        return [*map(parse_citation, self.setting.scope), *(mention.citation for mention in self.clause.citations)]

    @cached_property
    def affirmed(self) -> frozenset[str]:
        """The marks, less those that the clause only denies: "this contract involves no research"."""
        statements = self.reading.statements
        denied = marks(
            *(q.phrase for each in statements if each.modality == "states" for q in each.qualified("absence"))
        )
        return self.marks - denied | marks(*(each.core for each in statements)) if denied else self.marks

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(mark for mark in self.marks if "+" not in mark)

    @cached_property
    def neutral(self) -> frozenset[str]:
        """Terms that say nothing of substance: roles, the most general words, and what look like names."""
        capitalised = " , ".join(_CAPITALISED.findall(self.clause.text))
        lower = terms(_CAPITALISED.sub(",", self.clause.text))
        names = frozenset(terms(capitalised)).difference(lower, lexicon().things)
        return names | lexicon().roles | lexicon().regulations | signal("light").singles

    def section_of(self, provision: Provision) -> Provisions:
        return provisions(self.library.copy(provision.hit).part, provision.hit.section)

    def is_judged(self, statement: Statement) -> bool:
        return statement.whole.start in self.judged

    def opens_list(self, statement: Statement) -> bool:
        """Whether it ends the clause with a colon. Its items are clauses of their own, and are read under it."""
        return statement is self.reading.statements[-1] and self.clause.text.rstrip().endswith(":")

    def notice(self, pair: Pair) -> None:
        """The provision bears on the clause, though the statement proves nothing either way."""
        self.pairs.append(pair)

    def rely(self, pair: Pair) -> None:
        self.pairs.append(pair)
        self.judged.add(pair.statement.whole.start)

    def fault(self, pair: Pair, code: str, message: str, edit: Edit | None = None) -> None:
        if pair.sure:
            self._record("fault", pair, code, message, edit)
        else:
            self._record("doubt", pair, "open.match", f"If {pair.provision.citation} governs this: {message}")

    def doubt(self, pair: Pair, code: str, message: str) -> None:
        self._record("doubt", pair, code, message)

    def _record(
        self, kind: Literal["fault", "doubt"], pair: Pair, code: str, message: str, edit: Edit | None = None
    ) -> None:
        words = pair.statement.whole.text
        if not any((each.kind, each.code, each.clause_words) == (kind, code, words) for each in self.findings):
            self.findings.append(
                Finding(
                    code=code,
                    message=message,
                    kind=kind,
                    citation=pair.provision.citation,
                    clause_words=words,
                    regulation_words=pair.provision.quote,
                    edit=edit,
                )
            )
        self.rely(pair)


def quoted(words: Phrase | Quantity | str) -> str:
    text = " ".join((words if isinstance(words, str) else words.text).split()).strip(" ,;:")
    return f"“{text}”" if len(text) <= _QUOTED else f"“{text[:_QUOTED].rsplit(' ', 1)[0]} …”"
