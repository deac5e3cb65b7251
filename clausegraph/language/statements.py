"""What the reader makes of a text. Every `start` and `end` is a character offset in that text."""

from dataclasses import dataclass
from typing import Literal

Modality = Literal["must", "must_not", "may", "need_not", "states"]
Comparator = Literal["at_most", "under", "at_least", "over", "exactly"]
Unit = Literal["hour", "day", "business day", "week", "month", "year", "dollar", "percent", "times", "count"]
Dimension = Literal["time", "money", "percent", "times", "count"]
Sense = Literal["deadline", "duration", "interval", "amount"]
QualifierKind = Literal[
    "condition",  # if, when, to the extent
    "restriction",  # only if, provided that, not until
    "exception",  # unless, except, other than
    "override",  # even if, regardless of, notwithstanding
    "absence",  # without, with no, instead of
    "limiter",  # only, solely, limited to
    "discretion",  # at its option, as it sees fit
    "effort",  # reasonable efforts, where practicable
]

_DIMENSIONS: dict[Unit, Dimension] = {"dollar": "money", "percent": "percent", "times": "times", "count": "count"}


@dataclass(frozen=True, slots=True)
class Phrase:
    start: int
    end: int
    text: str
    terms: frozenset[str]  # concepts of the vocabulary, and the stems of other words
    pairs: frozenset[str]  # neighbouring terms, joined by "+"

    def holds(self, other: "Phrase | Quantity") -> bool:
        return self.start <= other.start < self.end


@dataclass(frozen=True, slots=True)
class Quantity:
    start: int  # of the figure and its unit, without the comparator
    end: int
    text: str
    value: float
    unit: Unit
    comparator: Comparator = "exactly"  # as written: the statement's "not" is not applied
    sense: Sense = "amount"
    lead: str = ""  # the words that introduce it, in lower case: "for at least"
    event: Phrase | None = None  # what a period runs from, or what a rate is a share of
    before: bool = False  # it runs back from the event
    counted: str | None = None  # the term that a count counts
    conflict: float | None = None  # a second value, as in "thirty (60) days"
    conditional: bool = False  # it says when the statement applies, not what it demands
    near: frozenset[str] = frozenset()  # the terms on either side, and their pairs
    attributed: bool = False  # it is presented as a regulation's own figure
    describes: bool = False  # it only describes a noun: "this four-year subaward"

    @property
    def dimension(self) -> Dimension:
        return _DIMENSIONS.get(self.unit, "time")


@dataclass(frozen=True, slots=True)
class Qualifier:
    kind: QualifierKind
    marker: str  # the words that open it, in lower case
    phrase: Phrase  # marker included


@dataclass(frozen=True, slots=True)
class Statement:
    """One duty, permission, prohibition, waiver or plain assertion."""

    whole: Phrase
    sentence: int
    subject: Phrase
    role: str | None  # of the subject, in the regulations' words
    modality: Modality
    actions: tuple[str, ...]  # the verbs, as terms
    object: Phrase  # all that follows the modal verb, qualifiers aside
    core: Phrase  # subject and object
    opening: Phrase  # the first few words of the object, which say what is done
    passive: bool = False
    proviso: bool = False  # it opens with "provided, however", "except that" or "but"
    refers_back: bool = False  # "such notice", "this duty", "the foregoing"
    inherited: bool = False  # its subject and modality come from a lead-in
    quantities: tuple[Quantity, ...] = ()
    qualifiers: tuple[Qualifier, ...] = ()
    cites: tuple[Phrase, ...] = ()  # where it names a regulation
    unread: tuple[Phrase, ...] = ()  # figures and negations that could not be placed

    def qualified(self, *kinds: QualifierKind) -> tuple[Qualifier, ...]:
        return tuple(qualifier for qualifier in self.qualifiers if qualifier.kind in kinds)

    def sets_aside(self, override: Qualifier) -> bool:
        """Whether the override names a regulation: "notwithstanding 45 CFR 164.508"."""
        return (
            any(
                0 <= cite.start - override.phrase.start <= len(override.marker) + 40
                for cite in self.cites
                if override.phrase.holds(cite)
            )
            and override.marker != "whatever"
        )

    @property
    def is_bare(self) -> bool:
        """Like the first half of "may, but need not, cure"."""
        return self.modality == "may" and not (self.object.terms or self.quantities or self.qualifiers)

    @property
    def open_qualifier(self) -> Qualifier | None:
        """The "unless:" or "only if:" with which a lead-in ends."""
        last = self.qualified("condition", "restriction", "exception")[-1:]
        return last[0] if last and last[0].phrase.end >= self.whole.end - 2 and len(last[0].phrase.terms) < 4 else None

    @property
    def conditions(self) -> tuple[Qualifier, ...]:
        return self.qualified("condition", "restriction")

    @property
    def exceptions(self) -> tuple[Qualifier, ...]:
        return self.qualified("exception")


@dataclass(frozen=True, slots=True)
class Reading:
    whole: Phrase
    statements: tuple[Statement, ...]
    lead_in: Statement | None = None  # the statement that governs it from outside

    @property
    def unread(self) -> tuple[Phrase, ...]:
        return tuple(phrase for statement in self.statements for phrase in statement.unread)
