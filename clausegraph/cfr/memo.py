"""A bounded, per-process memory of things worked out from regulation text, which never changes under its digest."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memo:
    """An `LRUCache` that threads can share. `lru_cache` would hash a whole part on every call."""

    def __init__(self, size: int) -> None:
        self._held: LRUCache[Hashable, Any] = LRUCache(size)
        self._lock = Lock()

    def get(self, key: Hashable, default: object = None) -> Any:
        with self._lock:
            return self._held.get(key, default)

    def __call__(self, key: Hashable, make: Callable[[], T]) -> T:
        value: T = self.get(key, self)
        if value is self:
            value = make()
            with self._lock:
                self._held[key] = value
        return value
