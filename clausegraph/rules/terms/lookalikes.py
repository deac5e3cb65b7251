"""Passages that are like a pack's examples of taking a term back. The more other signs, the less likeness it takes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clausegraph.rules.packs.schema import Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.likeness import alike, at_verbs
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.support import promises, supports
from clausegraph.rules.terms.suspicions import adverse, limits

# The likeness that it takes, for each number of other signs.
_PAUSES = (0.7, 0.5, 0.25, 0.1, 0.03, 0.03)
_CONTRADICTS = (1, 1, 0.55, 0.3, 0.15, 0.1)
_NOTHING_LIKE = 0.1
_MOST_STATEMENTS = 4  # a longer passage is a table or a run-on, whose likeness may be pieced together
_NOTE = re.compile(r"\W*[\[{][^\]}]*\W*")  # to the drafter


class Lookalike(NamedTuple):
    saying: Saying
    sure: bool


def lookalikes(document: Document, term: Term) -> list[Lookalike]:
    return _all(document)[term.id]


def surely_another(document: Document, term: Term) -> set[int]:
    """Passages that surely take back some unrelated term, and are nothing like taking back this one."""
    own = {each.like for each in term.elements}
    others = (other for other in document.pack.terms if own.isdisjoint({None, *(each.like for each in other.elements)}))
    sure = {
        each.saying.index
        for other in others
        for each in lookalikes(document, other)
        if each.sure or each.saying.index in alike(document, other.undone_like, _PAUSES[1])
    }
    return sure - alike(document, term.undone_like, _NOTHING_LIKE).keys() if term.undone_like else set()


@lru_cache(maxsize=8)
def _all(document: Document) -> dict[str, list[Lookalike]]:
    return {term.id: list(_found(document, term)) if term.undone_like else [] for term in document.pack.terms}


def _found(document: Document, term: Term) -> Iterator[Lookalike]:
    named = (pattern for element in term.elements for pattern in element.about + element.duty + element.hints)
    on_subject, promising = document.texts((*term.subject, *named)), promises(document)
    firm = (each for element in term.elements for each in supports(document, term, element) if each.strength == "firm")
    follows = {next(document.text.beside(each.saying.index, 1), None) for each in firm}
    rivals = [alike(document, other.undone_like, _NOTHING_LIKE) for other in document.pack.terms]
    trumps = document.texts(("<trump>",))
    for index, likeness in alike(document, term.undone_like, min(_PAUSES)).items():
        sayings = at_verbs(document, index)
        limiting = [each for each in sayings if limits(document, each)]
        outright = [each for each in limiting if adverse(document, each) or each.modality == "need_not"]
        passage, promise = sayings[0].passage, index in promising
        if (promise and not limiting) or _NOTE.fullmatch(passage.words):
            continue
        signs = sum(map(bool, (limiting, outright, index in on_subject, limiting and index in follows)))
        signs = min(signs + 2 * (bool(limiting) and index in trumps), len(_PAUSES) - 1)
        signs = min(signs, 0 if promise else signs if passage.operative else 1)
        if likeness >= _PAUSES[signs]:
            # A stranger's liberty, or a sentence that is more like another term's take-back, accuses nobody.
            own = [each for each in limiting if each.modality != "may" or document.side(each) != "unknown"]
            rivalled = any(other.get(index, 0) > 2 * likeness for other in rivals)
            sure = likeness > _CONTRADICTS[signs] and bool(own) and not rivalled and len(sayings) <= _MOST_STATEMENTS
            yield Lookalike((outright or limiting or sayings)[0], sure)
