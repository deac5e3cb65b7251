"""The part of a pack that judges single clauses: limits, duties, forbidden and permitted terms, house preferences."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from clausegraph.domain.base import Frozen


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _has_terms(alternatives: str) -> str:
    from clausegraph.language.lexicon import interpret, split

    for alternative in alternatives.split(","):
        tokens = interpret(alternative, split(alternative))
        if not any(token.terms for token in tokens):
            raise ValueError(f"{alternative.strip()!r} has no word that can be matched; use a noun or a verb")
        joins = ("stop", "and", "relative") if sum(bool(token.terms) for token in tokens) > 1 else ()
        if lost := next((token.word for token in tokens if not token.terms and token.kind not in joins), None):
            raise ValueError(f"{lost!r} in {alternative.strip()!r} is grammar, which is never matched; leave it out")
    return alternatives


def _names_a_section(citation: str) -> str:
    from clausegraph.cfr.citations import parse_citation
    from clausegraph.errors import BadInput

    try:
        parsed = parse_citation(citation)
    except BadInput as error:
        raise ValueError(str(error)) from None
    if not (parsed.section or parsed.appendix):
        raise ValueError(f"{citation!r} is a whole part; cite the section or paragraph that holds the anchor")
    return str(parsed)


def _is_a_figure(figure: str) -> str:
    from clausegraph.language.reader import read

    if sum(len(statement.quantities) for statement in read(figure).statements) != 1:
        raise ValueError(f"{figure!r} is not one figure with a unit, such as '10 days' or '$5,000'")
    return figure


Words = Annotated[str, AfterValidator(_has_terms)]  # alternatives, separated by commas
Groups = Annotated[tuple[Words, ...], BeforeValidator(_listed)]
Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Figure = Annotated[str, AfterValidator(_is_a_figure)]


class Topic(Frozen):
    """Which statements a rule speaks to."""

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    title: str
    says: Groups = Field(min_length=1)  # a word of each group is in the statement itself
    about: Groups = ()  # a word of each group is anywhere in the clause, its heading or its lead-in
    not_says: Words | None = None
    not_about: Words | None = None
    passes: Texts = ()
    fails: Texts = ()


class Rule(Topic):
    """A topic that rests on a paragraph. If no anchor is in the text in force, the rule abstains."""

    citation: Annotated[str, AfterValidator(_names_a_section)]
    anchor: Texts = Field(min_length=1)  # one for each wording that the paragraph has had
    allows: Groups = ()  # each is an exception or condition that the regulation itself makes
    conditions: Groups = ()  # each is harmless on a duty that is kept, but excuses no waiver


class Limit(Rule):
    """The first figure at or after the anchor limits the clause's figure of the same kind."""

    looser: Literal["larger", "smaller"] | None = None  # read from the paragraph unless given
    starts: Words | None = None  # events that start the clock no later than the regulation's own
    starts_wrong: Words | None = None  # events that make the period more lenient
    beside: Words | None = None  # words that stand beside the figure, where a sentence may hold others of its kind


class Duty(Rule):
    """Something that must be done, so that it may not be waived, refused, made optional or cut down."""

    defeated_by: Words | None = None  # words that undo it even in a sentence that keeps it
    undone_by: Words | None = None  # the opposite act, which may be neither permitted nor required
    right: bool = False  # it is a party's right, so "may" grants it


class Forbidden(Rule):
    """Something that a clause may neither permit nor require."""

    unsure: bool = False  # words alone cannot tell: pause, never accuse


class Preference(Topic):
    """A house rule. It is reported apart, and never changes a verdict."""

    advice: str
    at_most: Figure | None = None
    at_least: Figure | None = None


class Rulebook(Frozen):
    subject: Words | None = None  # words which show that a clause is in the pack's field
    hints: Texts = ()  # spellings that suggest the field without showing it, as "patient" does
    whole_contract: bool = False  # where the pack applies to a contract, its other clauses may be in that field too
    limits: tuple[Limit, ...] = ()
    duties: tuple[Duty, ...] = ()
    forbidden: tuple[Forbidden, ...] = ()
    permitted: tuple[Rule, ...] = ()
    preferences: tuple[Preference, ...] = ()

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.limits, *self.permitted, *self.forbidden, *self.duties)

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        ids = [rule.id for rule in (*self.rules, *self.preferences)]
        if repeated := sorted({name for name in ids if ids.count(name) > 1}):
            raise ValueError(f"two rules have the id {repeated[0]!r}; rename one")
        return self
