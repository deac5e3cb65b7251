"""Dividing a contract into what a model reads at once. No clause is cut, and a window grows to hold what it needs."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from clausegraph.domain.base import by_key
from clausegraph.domain.contract import Clause
from clausegraph.rules.index import Index, Sentence

_LONGEST_NAMED = 4_000  # characters


class Window(NamedTuple):
    own: tuple[Clause, ...]
    carried: tuple[tuple[Clause, str], ...]  # words from elsewhere, without which its own could be misread
    kind: Literal["contract", "excerpt", "list"]


def windows(index: Index, size: int) -> list[Window]:
    """`size` bounds the characters of a window's own clauses. One that is longer has a window to itself."""
    runs = list(_runs(index.clauses, size))
    if index.contract.is_list:
        return [Window(run, (), "list") for run in runs]
    if len(runs) == 1:
        return [Window(runs[0], (), "contract")]
    sentences = (sentence for clause in index.clauses for sentence in index.sentences(clause))
    naming = by_key((named, sentence) for sentence in sentences for named in index.named_by(sentence))
    return [Window(run, _carried(run, index, naming), "excerpt") for run in runs]


def _runs(clauses: Sequence[Clause], size: int) -> Iterator[tuple[Clause, ...]]:
    """The words choose where a run ends, so an edit seldom moves the ends of later runs, and those can be reused."""
    start = 0
    while start < len(clauses):
        length = 0
        ends: list[int] = []
        for end in range(start + 1, len(clauses) + 1):
            length += len(clauses[end - 1].text)
            if length > size:
                likely = ends or [max(end - 1, start + 1)]
                end = min(likely, key=lambda at: zlib.crc32(clauses[at - 1].text.encode()))
                break
            if length > size * 2 // 3:
                ends.append(end)
        yield tuple(clauses[start:end])
        start = end


def _carried(run: Sequence[Clause], index: Index, naming: dict[str, list[Sentence]]) -> tuple[tuple[Clause, str], ...]:
    """Lead-ins, clauses that the run names, sentences that name it or its exhibit, and the definitions of them all."""
    own = [sentence for clause in run for sentence in index.sentences(clause)]
    lengths = {clause.id: len(clause.text) for clause in index.clauses}
    # A long division is read in its own window, where the sentence that names it is carried in turn.
    named = {
        name
        for names in map(index.named_by, own)
        if len(names) == 1 or sum(lengths.get(name, 0) for name in names) <= _LONGEST_NAMED
        for name in names
    }
    exhibits = {clause.exhibit for clause in run if clause.exhibit}
    found = {*own, *(lead for sentence in own for lead in sentence.lead)}
    found |= {sentence for clause in run for sentence in naming.get(clause.id, ())}
    for clause in index.clauses:
        found |= {
            sentence
            for sentence in index.sentences(clause)
            if clause.id in named or (exhibits and not exhibits.isdisjoint(index.exhibits_named_by(sentence)))
        }
    new = set(found)
    while new:
        names = {used[1] for sentence in new for used in index.terms_in(sentence)}
        defining = [definition.sentence for name in names for definition in index.definitions[name]]
        new = {each for sentence in defining for each in (sentence, *index.items_under(sentence))} - found
        found |= new
    found -= set(own)
    excerpts = ((clause, [each for each in index.sentences(clause) if each in found]) for clause in index.clauses)
    return tuple((clause, clause.text[kept[0].start : kept[-1].end]) for clause, kept in excerpts if kept)
