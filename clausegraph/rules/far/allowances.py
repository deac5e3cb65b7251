"""What a clause's own text says, and what it lets a subcontract leave out."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from clausegraph.domain.regulation import Paragraph
from clausegraph.language.lexicon import interpret, split, terms
from clausegraph.language.quantities import calendar_days, lift_quantities
from clausegraph.language.reader import read
from clausegraph.language.statements import Quantity, Sense
from clausegraph.language.weights import weight
from clausegraph.rules.far.duties import duties_of
from clausegraph.rules.far.wording import CLAUSE, Subject, found, says, subjects
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.titles import words

MOSTLY = 0.5
_NEARLY, _FEWEST_PAIRS = 0.85, 8  # of neighbouring terms
_PARAGRAPH = r"((?:\(\w{1,4}\))+)"
_LEFT_OUT = re.compile(
    r"\b(?:excluding|except(?:ing)?|other than|less|minus|save|without|omit\w*|but not|exclusive of)(?: for)?(?: its)? "
    rf"(?:sub)?para(?:graphs?|\.) {_PARAGRAPH}"
    rf"|(?:\bparagraphs? |(?<![\w)])){_PARAGRAPH}(?:[\s{CLAUSE}]|\b(?:of|and|thereof|is|are|does|not)\b)*"
    r"(?:left out|excluded|omitted|deleted|excepted|appl\w+|flow\w*(?: down)?)",
    re.IGNORECASE,
)
_UNSPOKEN = re.compile(rf"{_PARAGRAPH}|\b(?:Buyer|Seller|Contractor|Government|Contracting Officer)\b", re.IGNORECASE)
# The kinds of subcontract that a note may exempt, as the fact and the answer that describe each.
_KINDS = {
    ("cots", "yes"): r"(?:commercially available )?(?:off[- ]the[- ]shelf|\bCOTS\b)",
    ("commercial", "yes"): r"\bcommercial\b",
    (
        "work_in_us",
        "no",
    ): r"(?:wholly|entirely|exclusively|solely) (?:outside (?:of )?the United States|abroad|overseas)",
    ("small_business", "no"): r"(?:large|other than (?:a )?small) business(?:es)?",
}
_EXEMPTS = re.compile(r"\b(?:not|except|unless|other than|excluding)\b", re.IGNORECASE)
# The words of a note on when a clause applies, apart from the condition itself.
_NOTE_WORDS = """
    apply applicable order subcontract agreement contract purchase value price amount total exceed expected estimated
    period performance last work item product service seller subcontractor supplier involve require incorporate
    reference following clause comply flow far dfars increase threshold met furnish supply provide perform deliver
"""


@dataclass(frozen=True)
class Allowances:
    place: Place | None  # None where the clause's text is not at hand
    facts: Mapping[str, str] = field(default_factory=dict)
    # Whether the regulation would let the clause go, were these the facts.
    excused: Callable[[dict[str, str]], bool] = lambda _: False

    @cached_property
    def number(self) -> str:
        return self.place.citation.split()[2] if self.place else ""

    @cached_property
    def subject(self) -> Subject:
        return subjects().get(self.number, Subject())

    def quotes(self, text: str) -> bool:
        """Whether a sentence is the clause's own, as where it is given in full."""
        said = _bare(text)
        return said.count(" ") > 3 and said in self._bare_text

    def restates(self, text: str) -> bool:
        """Whether a sentence lays down one of the clause's own duties or bans in nearly its words."""
        first = next(iter(read(text).statements), None) if self.speaks_of(text) else None
        if first is None or first.modality not in ("must", "must_not") or len(first.whole.pairs) < _FEWEST_PAIRS:
            return False
        said = first.whole.terms
        alike = (each.text for each in self._paragraphs if len(said & set(terms(each.text))) >= _NEARLY * len(said))
        own = (each for paragraph in alike for each in read(paragraph).statements)
        pairs = first.whole.pairs
        return any(
            each.modality == first.modality and len(pairs & each.whole.pairs) >= _NEARLY * len(pairs) for each in own
        )

    def share_known(self, text: str) -> float:
        """The share of a text's terms that the clause uses too."""
        said = {term for term in terms(_UNSPOKEN.sub(" ", text)) if len(term) > 1}
        return len(said & self._terms) / len(said) if said and self.place else 1

    def speaks_of(self, text: str) -> bool:
        return self.share_known(text) >= MOSTLY

    def has_the_subject_of(self, text: str) -> bool:
        """The same, with each term counting for as much as it is uncommon."""
        said = frozenset(terms(_UNSPOKEN.sub(" ", text)))
        return not self.place or weight(said & self._terms) >= MOSTLY * weight(said)

    def senses_of(self, figure: Quantity) -> set[Sense]:
        statements = (statement for paragraph in self._paragraphs for statement in read(paragraph.text).statements)
        own = (each for statement in statements for each in statement.quantities)
        return {each.sense for each in own if (each.unit, each.value) == (figure.unit, figure.value)}

    def without_title(self, text: str) -> str:
        """A title's words, such as "Voluntarily Excluded", say nothing of the subcontract."""
        title = re.findall(r"\w+", self.place.heading if self.place else "")
        pattern = r"\W+".join(title).replace("Contractor", "(?:Contractor|Seller|Buyer)")
        return re.sub(pattern, " ", text, flags=re.IGNORECASE) if len(title) > 2 else text

    def without_left_out(self, text: str) -> str:
        """Some clauses are to flow down "excluding paragraph (b)(2)"."""
        allowed = set(map("".join, _LEFT_OUT.findall(self._duty)))
        return _LEFT_OUT.sub(lambda named: " " if (named[1] or named[2]) in allowed else named[0], text)

    def is_its_own_limit(self, text: str) -> bool:
        spares = self.subject.spares or {}
        return any(anchor in self._text and found(text, [limit]) for anchor, limit in spares.items())

    def is_its_own_condition(self, text: str, figures: Sequence[Quantity]) -> bool:
        """A note on when the clause applies, which lets nothing go that the regulation demands."""
        exempts = bool(_EXEMPTS.search(text))
        kind = next((kind for kind, said in _KINDS.items() if re.search(said, text, re.IGNORECASE)), None)
        rest = re.sub("|".join(_KINDS.values()), " ", text, flags=re.IGNORECASE)
        tokens = interpret(rest, lift_quantities(rest, split(rest)))
        kinds = {token.kind for token in tokens}
        said = {term for token in tokens if token.kind == "word" for term in token.terms} - _note_terms()
        if kinds & {"discretion", "effort", "override"} or "Buyer" in text:
            return False
        if exempts and kind and not figures:
            fact, answer = kind
            is_another = self.facts.get(fact, answer) != answer
            return not said and not says(text, "gives a reason") and (is_another or self.excused({fact: answer}))
        repeats = said <= self._condition_terms
        if figures:
            return repeats and all(self._spares_nothing(each, exempts) for each in figures)
        return (
            repeats
            and (len(said) > 1 or "small" in said)
            and not exempts
            and not kind
            and bool(kinds & {"condition", "restriction"})
        )

    def spares_this_subcontract(self, text: str, figure: Quantity) -> bool:
        spared = figure.dimension == "money" and _largest_spared(figure, bool(_EXEMPTS.search(text)))
        return bool(spared and "value" in self.facts and float(self.facts["value"]) <= spared[1])

    def _spares_nothing(self, figure: Quantity, exempts: bool) -> bool:
        if not (spared := _largest_spared(figure, exempts)):
            return False
        fact, largest = spared
        stated = f"{largest:.2f}" if fact == "value" else f"{largest:.0f}"
        return float(self.facts.get(fact, 0)) > largest or self.excused({fact: stated})

    @property
    def _paragraphs(self) -> tuple[Paragraph, ...]:
        return self.place.section.paragraphs if self.place else ()

    @cached_property
    def _text(self) -> str:
        return " ".join(paragraph.text for paragraph in self._paragraphs)

    @cached_property
    def _bare_text(self) -> str:
        return _bare(self._text)

    @cached_property
    def _terms(self) -> frozenset[str]:
        return frozenset(terms(self._text))

    @cached_property
    def _condition_terms(self) -> set[str]:
        duties = duties_of(self.place) if self.place else ()
        return {term for duty in duties for text in (duty.opening, duty.scope, *duty.items) for term in terms(text)}

    @cached_property
    def _duty(self) -> str:
        duties = duties_of(self.place) if self.place else ()
        return " ".join(" ".join([self._paragraphs[duty.place.paragraph or 0].text, *duty.items]) for duty in duties)


def _largest_spared(figure: Quantity, exempts: bool) -> tuple[str, float] | None:
    """The fact that a threshold turns on, and its largest value for which the clause is let go."""
    fact = {"money": "value", "time": "performance_days"}.get(figure.dimension)
    floors = ("under", "at_most") if exempts else ("at_least", "over")
    is_bare = figure.comparator == "exactly" and fact == "value" and not exempts  # in a column of thresholds
    if fact is None or not (is_bare or figure.comparator in floors):
        return None
    amount, step = (figure.value, 0.01) if fact == "value" else (calendar_days(figure)[1], 1)
    return fact, amount - step * (figure.comparator == floors[0])


def _bare(text: str) -> str:
    return " ".join(words.__wrapped__(_UNSPOKEN.sub(" ", text)))


@cache
def _note_terms() -> frozenset[str]:
    return frozenset(term for word in [*_NOTE_WORDS.split(), "period of performance"] for term in terms(word))
