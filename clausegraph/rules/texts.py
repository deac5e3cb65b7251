"""A contract's sentence and a regulation's, in one form in which they can be set side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import product

from clausegraph.cfr.library import Library, ancestors, beneath, derived
from clausegraph.contracts.prose import LEADS_ON, has_verb, is_label
from clausegraph.domain.regulation import Hit, Section
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.language.phrases import Phrasebook, places_in, spans_in
from clausegraph.language.sentences import sentences
from clausegraph.language.words import Mark, Word, words
from clausegraph.rules.index import Index, Sentence, marks_in
from clausegraph.rules.packs.grammar import FORCES, Force
from clausegraph.rules.packs.loader import shared_vocabulary

_OF_OFFICIALS = re.compile(
    r"(?i)\b(?:contracting (?:officers?|activit\w+)|agenc(?:y|ies)|government|secretary|head|administrator|director"
    r"|commission(?:er)?|department|officials?|offices?|personnel|planners?)\W+(?:\w+\W+){0,3}$"
)
_NO_LETTERS = re.compile(
    r"(?:^|[^\w\s] ?|(?<=\band) |(?<=\bor) )(?:\((?:\d+|[a-z]|[ivx]+)\))+|(?<!\d)[\W_]|[\W_](?!\d)"
)
_LINES, _CAPTION = 3, 16  # lines of a form that one colon may introduce; words
_ASIDES = ("words that a repeat may add", "words that a repeat may drop")
_LINK = re.compile(r"(?:https?://|www\.)\S*[\w/]")
_FOR_THE_DRAFTER = re.compile(r"_{3,}|\[[^\]]*\]?|\$(?! ?\d)|\((?:es|days|months|years)\)|this/")


@dataclass(frozen=True, eq=False)
class Text:
    """A sentence of either side, with its force taken out."""

    words: Sequence[Word]
    keys: Sequence[str]
    force: Force | None
    opening: int  # the place of the word after it
    harmless: frozenset[int]  # words that a repeat may add
    idle: frozenset[int]  # words that ask for nothing

    @property
    def core(self) -> Sequence[str]:
        """The party before the force, and the act after it."""
        return self.keys[max(self.opening - 1, 0) : self.opening + 1]

    def spelt(self, places: range) -> str:
        """Some words as one, so that a hyphen or a space makes no difference."""
        return "".join(self.keys[at] if self.words[at].quantity else self.words[at].text for at in places)


@dataclass(frozen=True, eq=False)
class Rule:
    hit: Hit
    sentence: str
    led: str  # with its lead-ins
    whole: str  # and with an unlabelled line that it introduces, such as a blank

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.whole.lower()))

    @cached_property
    def text(self) -> Text:
        return _text(words(self.whole, [*marks_in(self.whole), *_links(self.whole)]), {})

    @cached_property
    def blanks(self) -> frozenset[int]:
        """The places of what a form leaves to whoever fills it in, and of its instructions to them."""
        spans = [found.span() for found in _FOR_THE_DRAFTER.finditer(self.whole)]
        return frozenset(at for at, word in enumerate(self.text.words) if any(a <= word.start < b for a, b in spans))

    @cached_property
    def optional(self) -> frozenset[int]:
        """The places of the words that a repeat may leave out."""
        below = (at for at, word in enumerate(self.text.words) if word.start > len(self.led))
        return self.text.idle.union(self.blanks, below)

    @cached_property
    def letters(self) -> str:
        return letters(self.led)

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.sentence))

    @cached_property
    def binds(self) -> bool:
        """A definition, or a duty of the Government's own officers, is no norm for a contract."""
        before = " ".join(word.text for word in self.text.words[: self.text.opening])
        return self.text.force is not None and not _OF_OFFICIALS.search(f"{before} ")


def rules_at(hit: Hit, library: Library, whole: bool = False) -> list[Rule]:
    """The sentences of a paragraph, and of all beneath it if it is cited. With `whole`, those of its section."""
    section, first = library.section(hit), None if whole else hit.paragraph
    count = len(beneath(section, first)) if whole or hit.via == "cited" else 1
    places = range(len(section.paragraphs))[first or 0 :][: count if whole else min(count, 300)]
    key = ("rules", library.copy(hit).part.digest, hit.section, places, hit.via == "cited")
    return derived(key, lambda: list(_rules_in(hit, section, places)))


def _rules_in(hit: Hit, section: Section, places: range) -> Iterator[Rule]:
    for number in places:
        paragraph = section.paragraphs[number]
        leads = _possible_leads(section, number)
        below = [each.text for each in section.paragraphs[number + 1 :][:_LINES] if each.path == paragraph.path]
        for sentence in sentences(paragraph.text) if paragraph.kind == "text" else ():
            place = hit.model_copy(update={"paragraph": number})
            for lead, line in product(leads, below if below and sentence.endswith(":") else [""]):
                yield Rule(place, sentence, " ".join([*lead, sentence]), " ".join([*lead, sentence, line]))
            leads = [*filter(None, leads), []] if is_label(sentence, _CAPTION) else [[]]  # they reach past a caption


def _possible_leads(section: Section, number: int) -> list[list[str]]:
    """Its lead-ins. A form's own sentence may be printed without them, and an alternate's under its instruction."""
    paragraph, above = section.paragraphs[number], ancestors(section, number)
    leads = [sentences(each.text)[-1] for each in above if each.text.endswith(LEADS_ON)]
    if leads and paragraph.path == above[-1].path and has_verb(paragraph.text):
        return [leads, []]
    alternate = (each.text for each in section.paragraphs if each.alternate == paragraph.alternate)
    return [leads, [sentences(next(alternate))[-1], *leads]] if paragraph.alternate else [leads]


def letters(text: str) -> str:
    """Without labels, punctuation or spaces, which no two printings share. The figure in "five (9)" is no label."""
    return _NO_LETTERS.sub("", text.lower())


@lru_cache(maxsize=1)  # one sentence is compared up to three times in a row
def text_of(sentence: Sentence, index: Index, items: tuple[Sentence, ...] = ()) -> Text:
    """With its lead-ins, and with any `items` that continue it."""
    parties = index.contract.glossary.parties
    # A party's one-word name stands for its role.
    roles = index.once("roles", lambda: {n.lower(): p.role.split()[-1] for p in parties if p.role for n in p.names})
    return _text(_own_words([*sentence.lead, sentence, *items], index), roles)


def only_points(sentence: Sentence, index: Index) -> bool:
    """Whether all that it says is to obey what it cites."""
    found = _own_words([*sentence.lead, sentence], index)
    return (0, len(found)) in spans_in(_book().chart(found), {"a pointer"})


def _own_words(parts: Sequence[Sentence], index: Index) -> list[Word]:
    return [word for each in parts for word in index.words(each, _links(each.text))]


def _links(text: str) -> list[Mark]:
    return [Mark(*found.span(), frozenset({"<contact>"})) for found in _LINK.finditer(text)]


def _text(found: list[Word], roles: dict[str, str]) -> Text:
    chart = _book().chart(found)
    start, end = next(spans_in(chart, FORCES), (0, 0))
    force = min(each for each in FORCES if each in dict(chart[start])[end]) if end else None
    kept = [at for at in range(len(found)) if not start <= at < end]
    idle = places_in(chart, _ASIDES[1:])
    harmless = idle if force == "must not" else places_in(chart, _ASIDES)  # a manner narrows a ban
    places = (frozenset(new for new, at in enumerate(kept) if at in each) for each in (harmless, idle))
    return Text([found[at] for at in kept], [_key(found[at], roles) for at in kept], force, start, *places)


def _key(word: Word, roles: dict[str, str]) -> str:
    if word.quantity:
        return f"<{word.quantity.dimension}>"
    if word.keys & {"<box>", "<blank>"} and not letters(word.text):  # however a form draws it
        return "<blank>"
    is_pointer = word.keys & {"<citation>", "<clause>", "<section>"}
    return "citation" if is_pointer else lexicon().stem(roles.get(word.text, word.text))


@cache
def _book() -> Phrasebook:
    return Phrasebook(shared_vocabulary().phrases, [*FORCES, *_ASIDES, "a pointer"])
