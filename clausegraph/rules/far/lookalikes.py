"""Terms of a subcontract that are like the pack's examples of going against a clause, in words that no rule foresaw."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from clausegraph.rules.far.allowances import Allowances
from clausegraph.rules.far.sentences import Remark, TakeBack, kinds_in
from clausegraph.rules.far.wording import CLAUSE
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.weights import UNDOES
from clausegraph.rules.terms.features import features_of
from clausegraph.rules.terms.likeness import weights_of

# The likeness that pauses a flow-down, below which a rule's accusation only pauses, and that counts as a subject.
_PAUSES, _UNLIKE, _FAINT = 0.5, 0.1, 0.05
_SECOND_OPINION = 0.6  # how much likeness counts in a sentence that the rules have weighed for this clause
_PLAIN = 0.7  # and in one with no word of permission, denial or limit
_LIMITS = frozenset({"may", "not", "free", "excused", "allowed", "exception", "restriction", "limiter", "absence"})
_WELL_READ = re.compile(r"(?:The )?(?:Seller (?:shall|will|must) not|(?:Government|Contracting Officer) may)\b")


class Lookalikes:
    def __init__(self, passages: Sequence[Remark], pack: Pack) -> None:
        passages = [each for each in passages if each.clause.kind != "recital"]
        sentences = {
            each.text: each for each in passages if CLAUSE not in each.text and each.quote.endswith((".", ";"))
        }
        self._passages = list(sentences.values())
        self._places = {text: place for place, text in enumerate(sentences)}
        texts = [text.replace("Seller", "Vendor").replace("Buyer", "Customer") for text in sentences]
        self._chances = weights_of(pack).chances(features_of(texts, pack))
        self._undoes = self._chances.pop(UNDOES)
        self._undoes = self._undoes * [1 if kinds_in(text) & _LIMITS else _PLAIN for text in sentences]
        self._likeliest = np.max([*self._chances.values(), self._undoes * _FAINT], axis=0)

    def against(self, own: Allowances) -> Iterator[TakeBack]:
        for place in np.flatnonzero(self._likeness(own) >= _PAUSES):
            remark = self._passages[place]
            if own.number in remark.subjects and _WELL_READ.match(remark.text):
                continue
            if not (own.quotes(remark.text) or own.restates(remark.text) or own.is_its_own_limit(remark.text)):
                yield TakeBack(remark, False, "may go against it")

    def checked(self, back: TakeBack, own: Allowances) -> TakeBack:
        """A take-back that is found by its subject alone accuses only if it is also like the examples."""
        place = self._places.get(back.remark.text)
        unlike = back.remark.by_subject and place is not None and self._undoes[place] < _UNLIKE
        return TakeBack(back.remark, False, "may go against it") if back.plain and unlike else back

    def _likeness(self, own: Allowances) -> NDArray[np.float64]:
        """Each subject has few examples, so what counts is whether this one is the likeliest."""
        weighed = np.array([own.number in each.subjects for each in self._passages], dtype=bool)
        share = self._chances.get(UNDOES + own.number, 0) / np.maximum(self._likeliest, 1e-9)
        return np.asarray(self._undoes * np.where(weighed, _SECOND_OPINION, share))
