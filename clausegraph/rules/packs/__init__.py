"""Rule packs: their format, the phrases that they are written in, and their loader."""

from clausegraph.rules.packs.loader import load_packs, packs_named
from clausegraph.rules.packs.schema import Pack

__all__ = ["Pack", "load_packs", "packs_named"]
