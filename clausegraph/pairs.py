"""Facts as they are typed: KEY=VALUE."""

from collections.abc import Sequence

from clausegraph.errors import BadInput


def read_pairs(facts: Sequence[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for fact in facts:
        key, equals, value = fact.partition("=")
        if not equals:
            raise BadInput(f"{fact!r} is not a fact. Write it as KEY=VALUE, such as value=500000.", "fact")
        if pairs.setdefault(key.strip().lower(), value) != value:
            raise BadInput(f"The fact {key} is given twice, with different values. Give it once.", "fact")
    return pairs
