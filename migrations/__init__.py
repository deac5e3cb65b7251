"""Numbered SQL, applied in order by `clausegraph.store.migrate`. A released file never changes."""
