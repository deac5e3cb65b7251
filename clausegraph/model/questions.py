"""What a model is asked: the question of each norm, and the sentences that the rules could not clear."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Evidence, Finding, Result
from clausegraph.model.passages import around
from clausegraph.playbooks.positions import Inquiry
from clausegraph.rules.anchors import Unanchored, provision
from clausegraph.rules.governing import fields
from clausegraph.rules.index import Index, Sentence
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.triggers import trigger

# Doubts that a term is there at all. The answer to the term's own question settles them.
OF_PRESENCE = ("unread.candidate", "term.incomplete", "flow_down.restated")
_FOR_A_MODEL = {
    "fault": ("duty.", "right.", "act.", "term.missing", "term.withheld", "flow_down.missing"),
    "doubt": ("unread.", "figure.unclear", "flow_down.unread", *OF_PRESENCE),
    "note": ("unread.",),  # what is left unread in a clause that must change anyway
}


class Question(NamedTuple):
    id: str  # a required term's is its requirement's
    ask: str
    required: bool
    text: tuple[Evidence, ...] = ()  # a house position or a flow-down has none
    undoes: tuple[str, ...] = ()


def questions(
    requirements: Sequence[Requirement], index: Index, setting: Setting, packs: Mapping[str, Pack], library: Library
) -> list[Question]:
    """One for each norm that may bind this contract and whose text is at hand, and one for each flow-down."""
    planned, found = {requirement.id for requirement in requirements if not requirement.position_hash}, []
    read = {*setting.packs, *(field.reading.pack.name for field in fields(index, setting, packs))}
    for pack in (pack for name, pack in packs.items() if name in read and name not in setting.undecided):
        for norm in pack.norms:
            required = f"{pack.name}.{norm.id}" in planned
            if (required or not planned or norm in pack.rules) and not trigger(norm, pack, setting, library).why_not:
                with suppress(Unanchored):
                    found.append(_question(norm, pack, required, library))
    for requirement in (requirement for requirement in requirements if requirement.position_hash):
        found += _position(requirement, Inquiry(requirement, index, setting, packs))
    return [*found, *(_flow_down(requirement) for requirement in requirements if requirement.flow_down)]


def unproved(setting: Setting, packs: Mapping[str, Pack], library: Library) -> set[str]:
    """The norms that the facts do not show to bind this contract."""
    norms = ((pack, norm) for name, pack in packs.items() if name in setting.packs for norm in pack.norms)
    triggers = {f"{pack.name}.{norm.id}": trigger(norm, pack, setting, library) for pack, norm in norms if norm.only_if}
    return {name for name, it in triggers.items() if it.why_not or it.unknown or it.doubts}


def is_for_a_model(finding: Finding) -> bool:
    """Whether a model may answer it. A wrong figure, date or reference, and a flag, are beyond its word."""
    return finding.code != "unread.figure" and finding.code.startswith(_FOR_A_MODEL.get(finding.kind, ()))


def waits(subject: Clause | Requirement, result: Result, index: Index) -> dict[Finding, list[tuple[Sentence, str]]]:
    """The sentences that each of the rules' findings turns on, each with its words at issue."""
    clauses = index.once("clauses by id", lambda: {clause.id: clause for clause in index.clauses})
    return {each: _spans(each, clauses.get(each.clause_id or subject.id), index) for each in result.findings}


def fallback_of(position: str) -> str:
    """The id of a position's second question."""
    return f"{position} fallback"


def name_of(sentence: Sentence) -> str:
    return f"{sentence.clause.id}@{sentence.start}"


def _spans(finding: Finding, clause: Clause | None, index: Index) -> list[tuple[Sentence, str]]:
    if clause is None or not is_for_a_model(finding) or finding.code in OF_PRESENCE:
        return []
    words, sentences = finding.clause_words, () if clause.kind == "heading" else index.sentences(clause)
    if finding.code == "unread.term" and (used := index.defined_terms.fullmatch(words)):
        return [(each.sentence, each.sentence.text) for each in index.definitions[used[1]]]
    holding = [(sentence, words) for sentence in sentences if words and words in sentence.text]
    return holding or [(sentence, sentence.text) for sentence in sentences]


def _question(norm: Norm, pack: Pack, required: bool, library: Library) -> Question:
    asks = " ".join(limb.ask for limb in norm.limbs if limb.if_absent != "note")
    text = around(provision(library, norm.citation, norm.anchor).hit, library).values() if norm.citation else ()
    undoes = tuple(f"{pack.name}.{name}" for name in norm.undoes)
    return Question(f"{pack.name}.{norm.id}", f"{norm.title}. {asks}", required, tuple(text), undoes)


def _position(requirement: Requirement, inquiry: Inquiry) -> Iterator[Question]:
    position = inquiry.position
    ask = f"{position.title}. {position.ask} This wording would do: {position.preferred}"
    yield Question(requirement.id, inquiry.filled(ask), required=True)
    if position.fallback:
        ask = f"{position.title}. Does the contract give at least as much as this? {position.fallback}"
        yield Question(fallback_of(requirement.id), inquiry.filled(ask), required=True)


def _flow_down(requirement: Requirement) -> Question:
    ask = (
        f"Is the subcontractor bound to the whole of {requirement.citation}, whether that is named, "
        "written out, or brought in by a clause that lists it?"
    )
    return Question(requirement.id, ask, required=True)
