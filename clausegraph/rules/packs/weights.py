"""What a pack has learned from labelled sentences: for each label, a weight for each feature of a sentence."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

UNDOES = "-"  # whether a sentence takes back any term. Each label that begins so says which, given that it does
_USUAL_SIZE = 100  # features
_STEP = 1 / 24  # weights are stored as whole multiples of this


def share(features: Collection[str]) -> float:
    """How much each of a sentence's features counts: less in a long one, or its length alone would be evidence."""
    return sqrt(_USUAL_SIZE / max(len(features), _USUAL_SIZE))


@dataclass(frozen=True)
class Weights:
    labels: tuple[str, ...]
    rows: dict[str, int]  # of each feature
    table: NDArray[np.int16]  # a column for each label. The first row holds the intercepts

    @classmethod
    def of(cls, labels: Sequence[str], features: Sequence[str], table: NDArray[np.float64]) -> "Weights":
        steps = np.rint(table / _STEP).astype(np.int16)
        kept = [0, *np.flatnonzero(np.abs(steps[1:]).max(axis=1) > 1) + 1]
        return cls(tuple(labels), {features[at]: row for row, at in enumerate(kept)}, steps[kept])

    def save(self, path: Path) -> None:
        features = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        np.savez_compressed(path, labels=self.labels, features=features, table=self.table)

    def odds(self, features: Collection[str]) -> NDArray[np.float64]:
        """The log odds of each label, for one sentence."""
        rows = [row for row in map(self.rows.get, features) if row is not None]
        return np.asarray((self.table[0] + self.table[rows].sum(axis=0) * share(features)) * _STEP)

    def chances(self, sentences: Iterable[Collection[str]]) -> dict[str, NDArray[np.float64]]:
        """For each label, its probability in each sentence. One with no features has none."""
        never = np.full(len(self.labels), -np.inf)
        odds = np.array([self.odds(each) if each else never for each in sentences]).reshape(-1, len(self.labels))
        found = dict(zip(self.labels, (1 + np.tanh(odds.T / 2)) / 2, strict=True))
        return {name: each * found[UNDOES] if name[:-1].startswith(UNDOES) else each for name, each in found.items()}


@cache
def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        features = stored["features"].tobytes().decode().split("\n")
        rows = {feature: row for row, feature in enumerate(features)}
        return Weights(tuple(map(str, stored["labels"])), rows, stored["table"])
