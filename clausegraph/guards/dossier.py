"""Choosing and labelling the passages that a model is shown."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, ancestors, beneath
from clausegraph.domain.base import canonical, sha256
from clausegraph.domain.claim import Passage
from clausegraph.domain.contract import Clause
from clausegraph.domain.regulation import Copy, Hit
from clausegraph.domain.result import Evidence
from clausegraph.rules.in_force import notes_for

# In characters. Together they keep a first request near 5,000 tokens.
FOR_EACH_HIT = 3_000
FOR_REGULATIONS = 10_000
FOR_CONTRACT = 12_000


def evidence_id(evidence: Evidence) -> str:
    """The content address of a regulation's words. They are public, so it needs no salt."""
    return sha256(canonical([evidence.citation, evidence.quote, evidence.digest]))[:16]


def contract_passages(clauses: Iterable[tuple[str, Clause]]) -> list[Passage]:
    """Each clause comes with the address of its stored wording."""
    return [
        Passage(label=f"C{number}", id=address, place=clause.id, text=clause.text)
        for number, (address, clause) in enumerate(clauses, 1)
    ]


def paragraphs(evidence: Iterable[Evidence], hits: Iterable[Hit], library: Library) -> list[Evidence]:
    """Whole paragraphs with their lead-ins and what is nested under them, each section's in its own order.

    Those that the rules quoted have first call on the room.
    """
    sections: dict[tuple[str, int], dict[int, Evidence]] = {}
    for hit in [*filter(None, (_hit_of(quoted, library) for quoted in evidence)), *hits]:
        if (
            sum(len(paragraph.quote) for chosen in sections.values() for paragraph in chosen.values())
            >= FOR_REGULATIONS
        ):
            break
        sections.setdefault((hit.part, hit.section), {}).update(_around(hit, library))
    return [chosen[index] for chosen in sections.values() for index in sorted(chosen)]


def date_of(scope: Iterable[str], library: Library) -> date | None:
    """The date that an analysis speaks for: the one asked for, or else the latest that it read."""
    texts = [library.part(parse_citation(citation).part_name) for citation in scope]
    return library.as_of or max((text.as_of for text in texts if isinstance(text, Copy)), default=None)


def with_regulations(
    shown: Sequence[Passage], evidence: Iterable[Evidence], library: Library, on: date | None, looked_up: bool = False
) -> list[Passage]:
    """The passages so far, and after them whatever is new in the evidence."""
    passages = {passage.id: passage for passage in shown}
    for found in evidence:
        passage = Passage(
            label=f"R{sum(passage.is_regulation for passage in passages.values()) + 1}",
            id=evidence_id(found),
            place=found.citation,
            text=found.quote,
            looked_up=looked_up,
            lapsed=_lapse(found, library, on),
            **found.model_dump(include={"as_of", "part", "digest", "url"}),
        )
        passages.setdefault(passage.id, passage)
    return list(passages.values())


def listing(passages: Iterable[Passage]) -> str:
    """The passages as a model reads them. Each is one line, so its words cannot pose as a label."""
    return "\n".join(f"[{passage.label}] {_caption(passage)}\n{' '.join(passage.text.split())}" for passage in passages)


def _caption(passage: Passage) -> str:
    if not passage.is_regulation:
        return "the contract's words"
    return f"{passage.place}{', NOT KNOWN TO BE IN FORCE' if passage.lapsed else ''}"


def _lapse(evidence: Evidence, library: Library, on: date | None) -> str:
    if notes := notes_for(evidence.citation, on, evidence.quote):
        return "; ".join(note.status for note in notes)
    own = library.part(evidence.part) if library.has(evidence.part) else None
    if isinstance(own, Copy):
        current = own.part.digest == evidence.digest
    else:
        current = on is None or evidence.as_of == on or (library.as_of is None and evidence.as_of > on)
    return "" if current else f"it is the text of {evidence.as_of}, and the date that counts is {on}"


def _hit_of(evidence: Evidence, library: Library) -> Hit | None:
    found = library.lookup(evidence.citation)
    if not (found.hit and found.section):
        return None
    # All the definitions of a section share its citation, so the words decide which one was meant.
    for index, paragraph in enumerate(found.section.paragraphs):
        if paragraph.citation == evidence.citation and evidence.quote[:40] in paragraph.text:
            return found.hit.model_copy(update={"paragraph": index})
    return found.hit


def _around(hit: Hit, library: Library) -> Iterator[tuple[int, Evidence]]:
    section = library.section(hit)
    lead_ins = () if hit.paragraph is None else ancestors(section, hit.paragraph)
    wanted, room = {id(paragraph) for paragraph in (*lead_ins, *beneath(section, hit.paragraph))}, FOR_EACH_HIT
    for index, paragraph in enumerate(section.paragraphs):
        if id(paragraph) in wanted and paragraph.kind != "note" and (room > 0 or index == hit.paragraph):
            text = paragraph.text
            words = text if len(text) <= FOR_EACH_HIT else text[:FOR_EACH_HIT].rpartition(" ")[0]
            room -= len(words)
            yield index, library.evidence(hit.model_copy(update={"paragraph": index}), words)
