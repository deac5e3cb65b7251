"""Errors meant for users. A message is one line that names the cause and the remedy."""


class ClausegraphError(Exception):
    code = "error"


class BadInput(ClausegraphError):
    code = "bad_input"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field

    def __reduce__(self) -> tuple[type["BadInput"], tuple[str, str | None]]:
        return type(self), (str(self), self.field)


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
