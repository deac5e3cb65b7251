"""How like a pack's labelled examples each passage is. This finds wording that no pattern foresaw."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.loader import WEIGHTS
from clausegraph.rules.packs.weights import Weights, load_weights
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.features import features, terms_of
from clausegraph.rules.terms.sayings import Saying


def alike(document: Document, label: str | None, at_least: float) -> dict[int, float]:
    """The passages that bear a label with at least some probability, each with that probability."""
    if label is None:
        return {}
    chances = _chances(document)[label]
    return {int(index): float(chances[index]) for index in np.flatnonzero(chances >= at_least)}


def at_verbs(document: Document, index: int) -> list[Saying]:
    """A passage's statements, each taken at its verb."""
    passage = document.text.passages[index]
    return [Saying(index, passage, each, (each.object.start, each.object.start + 1), "") for each in passage.statements]


def carrier(document: Document, label: str, index: int) -> Saying:
    """The statement whose words do most to give a passage its likeness."""
    weights = weights_of(document.pack)
    column = weights.labels.index(label)
    return max(at_verbs(document, index), key=lambda each: weights.odds(terms_of(each.statement))[column])


def weights_of(pack: Pack) -> Weights:
    return load_weights(Path(pack.path, WEIGHTS))


@lru_cache(maxsize=8)
def _chances(document: Document) -> dict[str, NDArray[np.float64]]:
    return weights_of(document.pack).chances(features(document))
