"""What a pack may say. docs/packs.md describes each key."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationInfo, model_validator

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.base import Frozen
from clausegraph.errors import BadInput
from clausegraph.language.quantities import quantities

T = TypeVar("T")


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


def _figure(text: str) -> str:
    if len(quantities(text)) != 1:
        raise ValueError("give one figure with its unit, such as 30 days")
    return text


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


Some = Annotated[tuple[T, ...], BeforeValidator(_listed)]  # one item needs no brackets
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Phrase = Text  # a name from the vocabulary, or plain words
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]*$")]
Cited = Annotated[str, AfterValidator(_citation)]
Role = Annotated[str, _declared("parties")]
FactName = Annotated[str, _declared("facts")]


class Sign(Frozen):
    """Something that a contract shows. Every test that is given must hold."""

    why: Text
    title: Phrase | None = None  # in its title, or in that of an exhibit
    says: dict[Phrase, int] = {}  # each stands in at least that many clauses
    states: Phrase | None = None  # as the whole of a sentence
    has_prime: bool = False
    lacks: Some[Phrase] = ()  # none stands anywhere in the contract

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not (self.title or self.says or self.states or self.has_prime):
            raise ValueError("give `title`, `says`, `states` or `has_prime`")
        return self


class FactRule(Frozen):
    question: Text
    kind: Literal["yes or no", "choice", "dollars", "number"] = "yes or no"
    choices: Some[Text] = ()
    read: dict[str, Some[Sign]] = {}  # the first answer with a sign that the contract shows
    stated_as: Phrase | None = None  # for dollars: a whole sentence that gives the amount
    assume: str | None = None
    implies: dict[str, dict[str, str]] = {}  # for an answer, those that follow from it; used for flow-downs
    unless: Phrase | None = None  # words that make the assumption, or the stated amount, unsafe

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
    """Where the regulation gives an amount."""

    anchor: Some[Text] = Field(min_length=1)
    citation: Cited | None = None  # by default, the norm's own paragraph


class Condition(Frozen):
    fact: FactName
    equals: str | None = Field(None, alias="is")
    over: Threshold | None = None  # "exceeds" or "or more", as the text in force has it

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if (self.equals is None) == (self.over is None):
            raise ValueError("give either `is` or `over`")
        return self


class Slots(Frozen):
    """One way of saying something. Of `must`, `must_not`, `may`, `says` and `gives`, any one will do."""

    who: Role | None = None  # by default, either party
    must: Phrase | None = None
    must_not: Phrase | None = None
    may: Phrase | None = None
    says: Phrase | None = None  # a statement with no party and force of its own
    gives: Phrase | None = None  # the label of a particular
    value: Phrase | None = None  # what must follow that label
    what: Some[Phrase] = ()  # each follows the act
    when: Some[Phrase] = ()  # each stands anywhere in the sentence
    regarding: Some[Phrase] = ()  # each stands in the sentence or earlier in its clause; for a permission, later too
    at_most: Phrase | None = None  # holds a figure, which the one at the norm's anchor limits
    at_least: Phrase | None = None
    may_add: Some[Phrase] = ()

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if (self.gives is None) != (self.value is None):
            raise ValueError("`gives` and `value` go together")
        if self.at_most and self.at_least:
            raise ValueError("give `at_most` or `at_least`, and a norm of its own to the other")
        return self


class Limb(Slots):
    ask: Text  # the question that a reviewer or a model answers
    about: Some[Phrase] = ()  # a sentence with all of these is on its subject; by default, the slots
    otherwise: Some[Slots] = Field((), alias="or")  # each has the limb's `who` and `may_add` too
    never: Some[Phrase] = ()  # limits that the regulation does not allow on it
    if_absent: Literal["missing", "pause", "note"] = "missing"
    only_with: Phrase | None = None  # it is needed only in a contract that says this


class Norm(Limb):
    id: Name
    title: Text
    citation: Cited
    anchor: Some[Text] = Field(min_length=1)
    also: Some[Limb] = ()
    only_if: Some[Condition] = ()
    excepting: Some[Phrase] = ()  # the regulation's own exceptions: where one is mentioned, a fault is only a question
    undoes: Some[Name] = ()  # the required terms that a breach of it contradicts
    draft: Text | None = None
    passes: Some[Text] = ()
    fails: Some[Text] = ()

    @property
    def limbs(self) -> tuple[Limb, ...]:
        return (self, *self.also)

    def is_touched_by(self, other: "Norm | None") -> bool:
        """Whether the other is this norm, or a rule that can undo it."""
        return other is not None and (other is self or self.id in other.undoes)


class Preference(Frozen):
    """A house limit on the figure of a rule. It is reported apart, and never changes a verdict."""

    id: Name
    rule: Name
    limit: Annotated[Text, AfterValidator(_figure)]
    advice: Text


class Reach(Frozen):
    """Where every word must be accounted for."""

    name: Text = "these terms"  # as questions call it
    instrument: Phrase | None = None  # the title of a contract, exhibit or section that exists for the regulation
    thing: Phrase | None = None  # the regulated thing
    also: Phrase | None = None  # looser names for it, which count where the pack applies
    not_in: Some[Sign] = ()  # in such a contract, only sentences that fill a norm's slots
    only_subjects: bool = False  # for a pack that only forbids: just the sentences on a norm's subject


class Vocabulary(Frozen):
    phrases: dict[Text, Text] = {}
    may_add: Some[Phrase] = ()  # harmless in any sentence
    never: Some[Phrase] = ()  # limits that no required term may have
    defined: dict[Phrase, Some[Phrase]] = {}  # what a contract may give its own name, and what it may add in doing so
    harmless: tuple[Slots, ...] = ()  # wording that the law neither demands nor forbids
    boilerplate: tuple[Slots, ...] = ()  # the same, read only in a sentence of its own


class Shared(Vocabulary):
    asked: Some[Phrase] = ()


class Pack(Vocabulary):
    name: Name
    title: Text
    unreviewed: bool = False  # as `packs draft` leaves it
    parts: Some[Cited] = Field(min_length=1)
    applies: Some[Sign] = ()
    may_apply: Some[Sign] = ()  # on these alone, the user is asked
    question: Text | None = None
    never_applies: Some[Sign] = ()
    parties: dict[str, Some[Text]] = Field({}, max_length=2)  # each side's usual names; first, the side that is bound
    field: Reach = Reach()
    facts: dict[Name, FactRule] = {}
    required: tuple[Norm, ...] = ()
    rules: tuple[Norm, ...] = ()
    preferences: tuple[Preference, ...] = ()
    version: str = ""  # set by the loader, like `path`
    path: str = ""

    @property
    def norms(self) -> tuple[Norm, ...]:
        return (*self.required, *self.rules)

    def binds(self, norm: Norm, limb: Limb) -> bool:
        """Whether a limb is about the bound party, and not the other."""
        return (limb.who or norm.who) == next(iter(self.parties), None)
