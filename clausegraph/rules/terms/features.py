"""What a pack's weights see of a passage: its words with the contract's own names removed, its grammar and concepts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from clausegraph.domain.contract import Clause, Contract, Glossary, Party
from clausegraph.language.statements import Statement
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.phrases import Span
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.passages import Text
from clausegraph.rules.terms.speakers import speaker

NAMES = ("Vendor", "Customer")
_LONGEST_NAME = 40  # characters


def features(document: Document) -> Iterator[set[str]]:
    """For each passage. A heading has none."""
    concepts = defaultdict(set)
    for concept in document.pack.concepts.keys() - {"party", "other party"}:
        for index in document.search.texts(f"<{concept}>"):
            concepts[index].add(f"<{concept}>")
    definable = {concept: document.search.matches(f"<{concept}>") for concept in document.pack.definable}
    for index, passage in enumerate(document.text.passages):
        if passage.is_heading:
            yield set()
        else:
            words = _words(document, index, definable)
            yield {*words, *map(" ".join, pairwise(words)), *concepts[index], *_grammar(document, index)}


def features_of(sentences: Sequence[str], pack: Pack) -> list[set[str]]:
    """For sentences that stand alone, and call the parties by `NAMES`."""
    roles = (role.split(" or ")[-1] for role in pack.parties)
    glossary = Glossary(parties=tuple(Party(names=(name,), role=role) for name, role in zip(NAMES, roles, strict=True)))
    clauses = tuple(Clause(id=str(number), text=each) for number, each in enumerate(sentences))
    text = Text(Contract(name="sentences", clauses=clauses, glossary=glossary))
    found: list[set[str]] = [set() for _ in sentences]
    for number, own in zip(text.clause_numbers, features(Document(text, pack)), strict=True):
        found[number] |= own
    return found


def terms_of(statement: Statement) -> list[str]:
    return [f"={term}" for term in statement.whole.terms]


def _words(document: Document, index: int, definable: Mapping[str, Mapping[int, list[Span]]]) -> list[str]:
    """Stems, with a side or a concept in place of each name that a contract can choose."""
    text = document.text.passages[index].text
    names = [(start, -end, f"[{side}]") for (start, end), side in document.parties.mentions(text)]
    for concept, places in definable.items():
        spans = places.get(index, ())
        names += [(start, -end, f"[{concept}]") for start, end in spans if end - start < _LONGEST_NAME]
    plain = ((start, 0, word) for start, word in document.text.concordance.words(index))
    words, covered = [], 0
    for start, minus_end, word in sorted((*names, *plain)):  # at one place, the longest name comes first
        if start >= covered:
            words.append(word)
            covered = -minus_end
    return words


def _grammar(document: Document, index: int) -> Iterator[str]:
    passage = document.text.passages[index]
    for statement in passage.statements:
        force = statement.modality
        yield f"({force})"
        yield f"({force} {document.parties.side(speaker(document.parties, passage, statement))})"
        for qualifier in statement.qualifiers:
            yield f"({qualifier.kind})"
            yield f"({force} {qualifier.kind})"
        yield from terms_of(statement)
        yield from (f"{force}={term}" for term in statement.object.terms)
