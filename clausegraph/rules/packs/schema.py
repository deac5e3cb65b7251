"""What a pack may say. docs/packs.md describes each key."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationInfo, model_validator

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.base import Frozen
from clausegraph.errors import BadInput
from clausegraph.rules.packs.phrases import FIGURES, parse_pattern
from clausegraph.rules.packs.rulebook import Rulebook

T = TypeVar("T")


def _pattern(source: str, info: ValidationInfo) -> str:
    for name in sorted(parse_pattern(source).concepts):
        if name not in FIGURES and name not in (info.context or {}).get("concepts", ()):
            raise ValueError(f"<{name}> is not a concept; define it under `concepts`")
    return source


def _phrase(source: str) -> str:
    if sum(map(len, parse_pattern(source))) > 1:
        raise ValueError("only a plain phrase can stand here, without AND, NEAR or BUT NOT")
    return source


def _citation(text: str) -> str:
    try:
        return str(parse_citation(text))
    except BadInput as error:
        raise ValueError(str(error)) from None


def _declared(section: str) -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        if name not in (info.context or {}).get(section, ()):
            raise ValueError(f"'{name}' is not declared under `{section}`")
        return name

    return AfterValidator(check)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


Some = Annotated[tuple[T, ...], BeforeValidator(_listed)]  # one item needs no brackets
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]*$")]
Pattern = Annotated[str, AfterValidator(_pattern)]
Phrase = Annotated[Pattern, AfterValidator(_phrase)]
Cited = Annotated[str, AfterValidator(_citation)]
Role = Annotated[str, _declared("parties")]
FactName = Annotated[str, _declared("facts")]
ValueKind = Literal[
    "date", "period", "dollars", "percent", "identifier", "uei", "listing number", "listing title", "contact", "name",
    "description", "answer",
]  # fmt: skip


class Sign(Frozen):
    """Something that a contract shows. Every test that is given must hold."""

    why: Text
    title: Some[Pattern] = ()  # its title or a heading matches any of these
    says: dict[Pattern, int] = {}  # each is matched by at least that many clauses
    cites: dict[Cited, int] = {}  # at least that many sections of each part are cited
    has_prime: bool = False

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not (self.title or self.says or self.cites or self.has_prime):
            raise ValueError("give `title`, `says`, `cites` or `has_prime`")
        return self


class FactRule(Frozen):
    question: Text
    kind: Literal["yes or no", "choice", "dollars", "number"] = "yes or no"
    choices: Some[Text] = ()
    read: dict[str, Some[Sign]] = {}  # the first answer with a sign that the contract shows
    stated_as: Some[Pattern] = ()  # for dollars: the first phrase ends with the amount
    assume: str | None = None
    unless: Some[Pattern] = ()  # words that make the assumption unsafe

    @property
    def answers(self) -> tuple[str, ...]:
        return ("yes", "no") if self.kind == "yes or no" else self.choices

    @model_validator(mode="after")
    def _answers_are_possible(self) -> Self:
        if (self.kind == "choice") != bool(self.choices):
            raise ValueError("`kind: choice` and `choices` go together")
        if self.stated_as and self.kind != "dollars":
            raise ValueError("`stated_as` needs `kind: dollars`")
        for answer in (*self.read, *filter(None, [self.assume])):
            if answer not in self.answers:
                raise ValueError(f"'{answer}' is not one of this fact's answers")
        return self


class Threshold(Frozen):
    """Where the regulation gives an amount: the first one after the anchor."""

    anchor: Some[Text] = Field(min_length=1)
    citation: Cited | None = None  # by default, the term's own paragraph


class Condition(Frozen):
    fact: FactName
    equals: str | None = Field(None, alias="is")
    over: Threshold | None = None  # "exceeds" or "or more", as the text in force has it

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if (self.equals is None) == (self.over is None):
            raise ValueError("give either `is` or `over`")
        return self


class Wording(Frozen):
    """Ways of saying one thing. After `must`, `must_not` and `may`, the first phrase is the action."""

    must: Some[Pattern] = ()
    must_not: Some[Pattern] = ()
    may: Some[Pattern] = ()
    says: Some[Pattern] = ()  # any operative sentence, whoever its subject
    gives: Some[Pattern] = ()  # a particular, which may stand anywhere: a table, a form, the preamble
    by: Role | None = None  # by default, the party that the term binds


class Particular(Frozen):
    """One way of giving a particular, in a form, a table or a sentence: a label, and a value that belongs to it."""

    label: Some[Pattern] = Field(min_length=1)  # the value stands by a pattern's first phrase
    value: ValueKind | None = None  # with none, the words are enough
    unless: Some[Pattern] = ()  # like BUT NOT, for every pattern
    sure: bool = True  # if not, it only pauses the term, and only for a value that no other particular claims
    single: bool = False  # two entries that differ pause the term


class Element(Frozen):
    name: Text  # completes "Nothing in the contract ..."
    met_by: Some[Wording] = ()
    like: Text | None = None  # the label of the pack's examples that supply it
    needs: Some[Pattern] = ()  # being like them counts for nothing in a sentence that matches none of these
    confirmed_by: Some[Pattern] = ()  # and only pauses the term, in one that matches none of these
    never: Some[Pattern] = ()  # a sentence that matches can at most pause the term, however it was found
    given_as: Some[Particular] = ()  # the plainest way first
    about: Some[Pattern] = ()  # a sentence that matches might supply it in words that the pack does not know
    hints: Some[Pattern] = ()  # likewise, but only if the sentence serves no other term
    duty: Some[Pattern] = ()  # further names for it, in a sentence that releases a party from it
    only_if: Some[Pattern] = ()  # it is needed only in a contract that says this
    if_absent: Literal["missing", "pause", "note"] = "missing"

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not (self.met_by or self.given_as):
            raise ValueError("give `met_by` or `given_as`")
        return self


class Conflict(Wording):
    """Wording that takes a term back."""

    because: Text
    sure: bool = True  # if not, the term pauses


class Deadline(Frozen):
    """A period that the term's own clauses may not exceed, read from the regulation."""

    citation: Cited
    anchor: Some[Text] = Field(min_length=1)
    of: Some[Pattern] = Field(min_length=1)
    late_start: Some[Pattern] = ()


class Case(Frozen):
    text: Text
    expect: Literal["met", "missing", "contradicted", "not_applicable", "undetermined"]
    facts: dict[FactName, str] = {}


class Term(Frozen):
    id: Name
    title: Text
    citation: Cited
    anchor: Some[Text] = Field(min_length=1)
    binds: Role | None = None  # by default, the first of `parties`
    when: Some[Condition] = ()
    elements: Some[Element] = Field(min_length=1)
    contradicted_by: Some[Conflict] = ()
    undone_like: Text | None = None  # the label of the pack's examples that take it back
    whole: Some[Phrase] = ()  # what it covers in full, so that a promise which qualifies one of these pauses
    subject: Some[Pattern] = ()  # a sentence on this that loosens anything, for no known reason, pauses the term
    harmless: Some[Pattern] = ()  # carve-outs that the regulation allows
    deadline: Deadline | None = None
    may_qualify: bool = False  # the regulation itself asks only for what is practicable
    draft: Text | None = None
    cases: tuple[Case, ...] = ()


class Pack(Rulebook):
    name: Name
    title: Text
    parts: Some[Cited] = Field(min_length=1)
    applies: Some[Sign] = ()
    facts: dict[Name, FactRule] = {}
    parties: dict[str, Some[Text]] = Field({}, max_length=2)  # each side's usual names; first, the side that is bound
    concepts: dict[str, Some[Phrase]] = {}
    definable: Some[Annotated[str, _declared("concepts")]] = ()  # concepts that a contract may give its own name
    outsiders: Some[Annotated[str, _declared("concepts")]] = ()  # concepts that never mean a party to the contract
    undermined_by: Some[Conflict] = ()  # wording that puts every term in doubt
    exhibits: Some[Pattern] = ()  # how a contract describes an exhibit that may hold the terms
    terms: tuple[Term, ...] = ()
    version: str = ""  # set by the loader, like `path`
    path: str = ""
