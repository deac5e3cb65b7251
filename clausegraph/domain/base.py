"""The base of every stored type, and the one way to hash and to group."""

import hashlib
import json
from collections.abc import Iterable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

K = TypeVar("K")
V = TypeVar("V")


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def canonical(value: object) -> str:
    """JSON that is the same, byte for byte, for equal values."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False, default=str)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def by_key(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    """Each key's values, in the order in which they came."""
    groups: dict[K, list[V]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
