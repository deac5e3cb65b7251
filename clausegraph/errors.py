"""Errors meant for users. A message is one line that names the cause and the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager


class ClausegraphError(Exception):
    code = "error"


class BadInput(ClausegraphError):
    code = "bad_input"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class TooLarge(BadInput):
    code = "too_large"


class NotFound(ClausegraphError):
    code = "not_found"


class Conflict(ClausegraphError):
    """The request was made against a state that no longer holds."""

    code = "conflict"


class Unavailable(ClausegraphError):
    """The database, the eCFR or the model cannot be used now."""

    code = "unavailable"


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Say which field of the request held what is refused."""
    try:
        yield
    except (BadInput, NotFound) as error:
        raise (type(error) if isinstance(error, BadInput) else BadInput)(str(error), field) from None
