"""Whether what a subcontract says of a clause deletes, narrows or alters it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from clausegraph.domain.regulation import Paragraph
from clausegraph.language.lexicon import Token, interpret, split, terms
from clausegraph.language.quantities import calendar_days, compare, lift_quantities
from clausegraph.language.reader import read
from clausegraph.language.statements import QualifierKind, Quantity, Statement
from clausegraph.rules.far.customs import CLAUSE, Sides
from clausegraph.rules.far.duties import Duty, duties_of
from clausegraph.rules.far.remarks import Remark
from clausegraph.rules.references.incorporation import incorporating_terms
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.titles import words

_GONE = r"deleted|struck|stricken|removed|omitted|waived|excluded|void|inapplicable|rescinded|withdrawn|disregarded"
FOR_SHOW = re.compile(
    r"\b(?:information(?:al)?|reference|guidance|convenience)(?: purposes)? only|\bnon-?binding"
    r"|\b(?:only|solely|merely) (?:for (?:\w+['’]s )?(?:information|reference|guidance|convenience)|informational)",
    re.IGNORECASE,
)
_UNDONE = re.compile(
    rf"(?:\b(?:is|are|be|been|hereby)|{CLAUSE}\W*|^\W*) ?(?:hereby |intentionally |deemed |null and )?(?:{_GONE}|n/a)\b"
    r"|\bnot (?:be )?(?:appl(?:y|icable)|bind(?:ing)?|bound|incorporated|flow|(?:form |a )?part of|subject to|enforce)"
    r"|\b(?:none|neither|no (?:\w+ ){0,2}clauses?)\b.{0,60}\b(?:appl(?:y|ies)|binds?|incorporated)\b"
    r"|\b(?:of|have|has) no (?:force|effect)|\b(?:waives|deletes?|strikes?|disclaims|rejects|takes exception)\b"
    r"|\b(?:need not|(?:not (?:be )?(?:required|obliged|obligated)|no (?:duty|obligation)) to) "
    r"(?:comply|observe|follow)"
    rf"|\b(?<!not )(?<!not be )(?:exempt|excused|relieved|released) (?:from|of)|{FOR_SHOW.pattern}",
    re.IGNORECASE,
)
_IN_PART = re.compile(r"paragraph|sentence|\bwords?\b|\balternate\b|\bin part\b|\bportion", re.IGNORECASE)
_ALTERS = re.compile(
    r"\b(?:chang(?:ed|es? to)|modifi\w+|amend(?:ed|s)|revised|replac\w+|substitut\w+|supersed\w+|reads?|means?|deemed"
    r"|extended|doubled|increased|reduced|shortened|limited|confined|capped|suspend\w+|laps\w+|expir\w+|ceases?|ends?"
    r"|instead|in lieu|self-delet\w+|advisory|guidelines?|goals?|satisf(?:ies|ied)|yields?|subordinate|reserved"
    rf"|{_GONE}|opt out|disregard|ignore|terminates?(?! this)|n/a)\b",
    re.IGNORECASE,
)
_PREVAILS = re.compile(r"\b(?:prevails?|controls?|governs?|takes? precedence|overrides?|supersedes?)\b", re.IGNORECASE)
_THE_CLAUSES = re.compile(rf"(?:{CLAUSE}|\bclauses?|\bflow-?downs?|\bD?FARS? \w+)\s*(?:shall |will )?$", re.IGNORECASE)
_REVERSED = re.compile(r"\bsubstitute\b|substituted for|instead of|in lieu of|rather than|in place of|\breplaces\b")
_ENFORCES = frozenset({"terminate", "withhold", "audit", "inspect", "request", "verify", "recov", "add", "updat"})
_HEDGES: tuple[QualifierKind, ...] = ("exception", "restriction", "limiter", "discretion", "effort", "override")
_SIGNALS = frozenset({*_HEDGES, "condition", "not", "free", "excused", "may", "allowed"})
_PARAGRAPH = re.compile(r"(?:\(\w{1,4}\))+")
_LEFT_OUT = re.compile(r"\b(?:excluding|except(?:ing)?|other than)(?: for)? (?:sub)?paragraphs? ((?:\(\w+\))+)")
_COTS = re.compile(r"\bCOTS\b|commercially available off[- ]the[- ]shelf", re.IGNORECASE)
_EXEMPTS = re.compile(r"\b(?:not|except|unless|other than|excluding)\b", re.IGNORECASE)
# The words of a note on when a clause applies, apart from the condition itself.
_NOTE_WORDS = """
    apply applicable order subcontract agreement contract purchase value price amount total exceed expected estimated
    period performance last work item product service seller subcontractor supplier involve require incorporate
    reference following clause comply flow far dfars
"""
# What a sentence that lays clauses on the seller may say, besides the plain words of incorporation.
_IMPOSING = """
    bind binding note citation hereby abide adhere identify reference applicable survive termination completion
    current latest acknowledge text available acquisition.gov www https gov online address contain additionally
    mandatory flowed lower tier insert contracting officer equivalent phrase context necessary representative
    procurement purchasing administrator manager respectively services goods supplies perform u.s. see exhibit
    attachment appendix schedule times referenced definitions statute rule
"""
# Sentences that mention the clauses but leave their duties alone.
_SIDE_MATTER = re.compile(
    r"\b(?:headings?|captions?|titles?)\b.{0,60}\bconvenience|\bnot (?:be |constitute |operate as )?a waiver"
    r"|\bnot (?:give|grant|create|confer)\b.{0,50}\b(?:rights?|privity|claim)\b.{0,50}\bGovernment"
    r"|\b(?:date|version)\b.{0,120}\bprime contract\b|\bis a (?:material )?(?:breach|default)\b"
    r"|\b(?:sent|given|made|submitted|routed) through\b|\brequires? (?:the )?(?:Seller|Subcontractor) to\b"
    r"|^\W*the terms? .{0,60}\b(?:do(?:es)?|shall) not change\b",
    re.IGNORECASE,
)


class TakeBack(NamedTuple):
    remark: Remark
    plain: bool
    how: str  # completes "the subcontract ..."


@dataclass(frozen=True)
class Judge:
    """Weighs remarks against the text of one clause."""

    place: Place | None  # None where its text is not at hand
    sides: Sides
    facts: Mapping[str, str] = field(default_factory=dict)
    # Whether the regulation would let the clause go, were these the facts.
    excused: Callable[[dict[str, str]], bool] | None = None

    def weigh(self, remark: Remark) -> TakeBack | None:
        text = remark.text
        tokens = interpret(text, split(text))
        kinds = {token.kind for token in tokens}
        undone, alters, prevails = (pattern.search(text) for pattern in (_UNDONE, _ALTERS, _PREVAILS))
        signalled = undone or alters or prevails or "$" in text or kinds & _SIGNALS
        if not signalled and (remark.passing or _is_entry(text, tokens) or self._only_imposes(text)):
            return None
        if self.quotes(remark) or _is_side_matter(text, kinds):
            return None
        statements = read(text).statements
        figures = [figure for statement in statements for figure in statement.quantities]
        if alters and len(figures) == 2 and kinds.isdisjoint(_SIGNALS) and not _cancels(text):
            return self._changed_figure(remark, *(figures[::-1] if _REVERSED.search(text) else figures))
        if prevails and not undone and kinds.isdisjoint({*_HEDGES, "not"}):
            wins = _THE_CLAUSES.search(text[: prevails.start()])
            return None if wins else TakeBack(remark, False, "lets other terms prevail over it")
        if self._leaves_out_what_it_may(text) or (not alters and self._is_the_regulations_limit(text, figures)):
            return None
        if undone:
            rest = text.replace(undone[0], " ")
            hedged = {token.kind for token in interpret(rest, split(rest))} & {*_HEDGES, "condition"}
            whole = remark.exact and not (hedged or figures or _IN_PART.search(text) or self._confines(text))
            return TakeBack(remark, whole, "takes it back" if whole else "may take it back, wholly or in part")
        if statements and all(map(self._adds_to_it, statements)):
            return None
        how = "may alter it" if alters else "puts a condition or limit on it"
        return TakeBack(remark, False, how if signalled else "says more of it, which may narrow it")

    def _only_imposes(self, text: str) -> bool:
        """Wording that is not known to be harmless goes to a person: no list of harmful words is ever complete."""
        if self.sides.binds_buyer(text):  # beside a clause that is imposed, only "the clauses bind Buyer" shifts it
            return CLAUSE in text or self.sides.binds_seller(text)
        rest = self.sides.without_names(text)
        known = _imposing_terms().union(terms(self.place.heading if self.place else ""))
        has_figure = any(statement.quantities for statement in read(rest).statements)
        return known.issuperset(terms(rest)) and not has_figure and not re.search(r"\b(?:after|before)\b", rest)

    def quotes(self, remark: Remark) -> bool:
        """Whether the sentence is the clause's own, as where it is given in full."""
        said = self._bare(remark.quote)
        return said.count(" ") > 3 and said in self._own_words

    def _bare(self, text: str) -> str:
        parties = rf"\b(?:{self.sides.buyer}|{self.sides.seller}|Contractor|Government|Contracting Officer)\b"
        return " ".join(words.__wrapped__(re.sub(parties, " ", _PARAGRAPH.sub(" ", text), flags=re.IGNORECASE)))

    @cached_property
    def _own_words(self) -> str:
        return self._bare(" ".join(paragraph.text for paragraph in self._paragraphs))

    @cached_property
    def _duty(self) -> str:
        return " ".join(" ".join([self._paragraphs[d.place.paragraph or 0].text, *d.items]) for d in self._duties)

    @property
    def _paragraphs(self) -> tuple[Paragraph, ...]:
        return self.place.section.paragraphs if self.place else ()

    @property
    def _duties(self) -> tuple[Duty, ...]:
        return duties_of(self.place) if self.place else ()

    def _excused(self, supposed: dict[str, str]) -> bool:
        return self.excused is not None and self.excused(supposed)

    def _confines(self, text: str) -> bool:
        """Whether "does not apply to" goes on to name some work, and not the seller or the whole subcontract."""
        whole = rf"(?:this|the|{self.sides.seller})\b"
        return bool(re.search(rf"\b(?:apply|applicable|waived) (?:to|for|in|during) (?!{whole})", text, re.IGNORECASE))

    def _adds_to_it(self, statement: Statement) -> bool:
        """A further duty of the seller's, or a remedy of the buyer's."""
        subject = statement.subject.text
        if self.sides.is_buyer(subject):
            return statement.modality == "may" and not _ENFORCES.isdisjoint(statement.actions)
        is_seller = self.sides.is_seller(subject) and not statement.passive
        complies = "comply" in statement.actions
        if not is_seller or statement.qualified(*_HEDGES) or (complies and statement.conditions):
            return False
        bound = statement.modality == "must" or (statement.modality == "must_not" and not complies)
        return bound and not re.search(
            r"\b(?:deemed|liable|responsible|modified|amended|have|substantially|generally)\b", statement.whole.text
        )

    def _changed_figure(self, remark: Remark, old: Quantity, new: Quantity) -> TakeBack | None:
        senses = {figure.sense for figure in self._figures() if figure.unit == old.unit and figure.value == old.value}
        change = f"changes “{old.text}” to “{new.text}”"
        if not old.dimension == new.dimension == "time" or len(senses) != 1:
            return TakeBack(remark, False, change)
        looser = -1 if senses == {"duration"} else 1
        ways = compare(new, old)
        return TakeBack(remark, ways == {looser} and remark.exact, change) if looser in ways else None

    def _figures(self) -> Iterator[Quantity]:
        for paragraph in self._paragraphs:
            for statement in read(paragraph.text).statements:
                yield from statement.quantities

    def _leaves_out_what_it_may(self, text: str) -> bool:
        """Some clauses are to flow down "excluding paragraph (b)(2)"."""
        named = set(_PARAGRAPH.findall(text))
        allowed = bool(named) and named <= set(_LEFT_OUT.findall(self._duty))
        return allowed and _note_terms().issuperset(terms(re.sub(_GONE, "", _PARAGRAPH.sub(" ", text))))

    def _is_the_regulations_limit(self, text: str, figures: list[Quantity]) -> bool:
        """A note on when the clause applies, which lets nothing go that the regulation demands."""
        exempts = bool(_EXEMPTS.search(text))
        kind = "cots" if _COTS.search(text) else "commercial" if "commercial" in text.lower() else None
        rest = _COTS.sub(" ", text)
        tokens = interpret(rest, lift_quantities(rest, split(rest)))
        kinds = {token.kind for token in tokens}
        said = {term for token in tokens if token.kind == "word" for term in token.terms} - _note_terms()
        if kinds & {"discretion", "effort", "override"} or re.search(self.sides.buyer, text, re.IGNORECASE):
            return False
        if exempts and kind and not figures:
            return said <= set(terms("commercial")) and (self.facts.get(kind) == "no" or self._excused({kind: "yes"}))
        if figures:
            return said <= set(terms(self._duty)) and all(self._spares_nothing(each, exempts) for each in figures)
        # In words alone, it must repeat the condition of the clause's own subcontracts paragraph.
        scopes = " ".join(" ".join([duty.opening, duty.scope, *duty.items]) for duty in self._duties)
        is_condition = not exempts and not kind and kinds & {"condition", "restriction"}
        return bool(is_condition) and len(said) > 1 and said <= set(terms(scopes))

    def _spares_nothing(self, figure: Quantity, exempts: bool) -> bool:
        fact = {"money": "value", "time": "performance_days"}.get(figure.dimension)
        floors = ("under", "at_most") if exempts else ("at_least", "over")
        if fact is None or figure.comparator not in floors:
            return False
        amount, step = (figure.value, 0.01) if fact == "value" else (calendar_days(figure)[1], 1)
        largest_spared = amount - step * (figure.comparator == floors[0])
        stated = f"{largest_spared:.2f}" if fact == "value" else f"{largest_spared:.0f}"
        return float(self.facts.get(fact, 0)) > largest_spared or self._excused({fact: stated})


def _is_side_matter(text: str, kinds: set[str]) -> bool:
    found = _SIDE_MATTER.search(text)
    rest = re.sub(r"^ only", "", text[found.end() :]) if found else ""
    undoes = found and _UNDONE.search(text) and "convenience" not in found[0]
    return bool(found) and not undoes and not _ALTERS.search(rest) and kinds.isdisjoint({"but", "proviso", "exception"})


def _is_entry(text: str, tokens: Sequence[Token]) -> bool:
    """A line of a list, with no verb: its other words are a title or a table's cells."""
    opens = CLAUSE in text and not terms(re.sub(r'["“][^"”]*["”]', "", text.partition(CLAUSE)[0]))
    verbs = any(token.kind in ("shall", "aux") or token.word.startswith("appl") for token in tokens)
    return opens and not verbs


@cache
def _imposing_terms() -> frozenset[str]:
    return incorporating_terms().union(*map(terms, _IMPOSING.split()))


def _cancels(text: str) -> bool:
    """ "is deleted and replaced with" changes words; "is deleted" alone takes them away."""
    return bool(_UNDONE.search(text)) and not re.search(r"replac|substitut|insert", text)


@cache
def _note_terms() -> frozenset[str]:
    return frozenset(term for word in [*_NOTE_WORDS.split(), "period of performance"] for term in terms(word))
