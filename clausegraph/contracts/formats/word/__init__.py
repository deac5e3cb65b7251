"""Word files, read from their XML as Word shows them with every tracked change accepted."""

from clausegraph.contracts.formats.word.body import read

__all__ = ["read"]
