"""A bounded, per-process memory of things worked out from regulation text, which never changes under its digest."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """Least recently used first out. `lru_cache` would hash a whole part on every call."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._held: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, default: object = None) -> Any:
        with self._lock:
            if key not in self._held:
                return default
            self._held.move_to_end(key)
            return self._held[key]

    def __call__(self, key: Hashable, make: Callable[[], T]) -> T:
        value: T = self.get(key, self)
        if value is self:
            value = make()
            with self._lock:
                self._held[key] = value
                if len(self._held) > self._size:
                    self._held.popitem(last=False)
        return value
