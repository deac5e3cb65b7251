"""Logistic regression from labelled sentences to a pack's weights."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.weights import UNDOES, Weights, share
from training.examples import UNRELATED, Example

# Chosen by cross-validation, with each writer's agreements held out together.
_FREEDOM = 0.3  # the inverse of the penalty on weights
_RARITY = 3  # how much more an example with a label counts than one without
_CONSTANT = 5  # the intercept's feature is this large, so that the penalty hardly bears on it


def fit(pack: Pack, examples: Sequence[Example], features: Sequence[set[str]]) -> Weights:
    counter = CountVectorizer(analyzer=list, min_df=2)
    table = counter.fit_transform(features).multiply([[share(own)] for own in features]).tocsr()

    def bearing(*labels: str | None) -> NDArray[np.bool_]:
        return np.array([not each.labels.isdisjoint(labels) for each in examples])

    labels = sorted(frozenset[str]().union(*(each.labels for each in examples)))
    promises = [label for label in labels if label.startswith("+")]
    columns = {label: _weights(table, bearing(label)) for label in promises}
    # Take-backs share their manner and differ in subject, and a promise shows a subject as well as a take-back does.
    subjects = {
        label: {label, *(term.elements[0].like for term in pack.terms if term.undone_like == label)}
        for label in labels
        if label.startswith(UNDOES)
    }
    columns[UNDOES] = _weights(table, bearing(*subjects))
    among = bearing(*subjects, *promises, UNRELATED)
    for label, own in subjects.items():
        columns[label] = _weights(table[among], bearing(*own)[among])
    return Weights.of(list(columns), ["", *counter.get_feature_names_out()], np.array(list(columns.values())).T)


def _weights(table: Any, wanted: NDArray[np.bool_]) -> list[float]:
    model = LogisticRegression(
        C=_FREEDOM, class_weight={True: _RARITY}, solver="liblinear", intercept_scaling=_CONSTANT, random_state=0
    ).fit(table, wanted)
    return [*model.intercept_, *model.coef_[0]]
