"""Finished clauses: their kinds, ids, citations and places in the source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from clausegraph.cfr.boxes import UNTICKED_DUTY
from clausegraph.cfr.citations import find_in_document
from clausegraph.contracts.definitions import DEFINITION
from clausegraph.contracts.document import Block
from clausegraph.contracts.prose import THEREFORE, has_verb, is_title
from clausegraph.contracts.split import RawClause
from clausegraph.domain.contract import Anchor, Clause, ClauseKind
from clausegraph.language.sentences import sentences

_MONTH_OF_MAY = r"(?-i:May|MAY),?\s+(?:of )?[\d_]"  # "May 1", "1 May 2025", "day of May, 2025"
_DUTY = re.compile(
    rf"\b(?!{_MONTH_OF_MAY})(?:shall|must|will|may|agrees? (?:not )?to)\b"
    r"(?! (?:generally |also |not |each |sometimes |herein\w* )?"
    r"(?:means?|have the|be (?:defined|construed|interpreted|amended|deemed|referred)|includes?|refer|from time))",
    re.I,
)
_BINDING = re.compile(r"\b(?:shall|must|agrees? (?:not )?to|may not|will not)\b(?! mean| have the| be referred)", re.I)
_RECITALS = re.compile(r"(?:recitals?|witnesseth|whereas|preliminarystatements?)")
_DEFINITIONS = re.compile(
    r"(?:\S+ )?(?:definitions?|defined terms|meanings)"
    r"(?:\W+(?:and )?(?:rules of )?(?:interpretation|construction|acronyms))?",
    re.I,
)
_BETWEEN = re.compile(r"\b(?:between|among)\b", re.I)
_MADE = re.compile(r"\b(?:made|entered into|dated|effective|by and)\b|^this\b", re.I)
UNTICKED = "some of its wording stands behind a box that is not ticked"


class Unfinished(NamedTuple):
    """A clause without its id and citations, which depend on the whole contract."""

    clause: Clause
    own_heading: str | None  # as against one that it carries over from an earlier clause, or repeats as its text

    @property
    def words(self) -> str:
        return f"{self.own_heading}\n{self.clause.text}" if self.own_heading else self.clause.text


def classified(raws: Sequence[RawClause], file: str) -> Iterator[Unfinished]:
    opening, reciting = True, False
    operative = next((at for at, raw in enumerate(raws[:40]) if THEREFORE.match(raw.opening.text)), 0)
    for at, raw in enumerate(raws):
        body = raw.body.block() if raw.body.length else raw.own_heading or raw.opening
        kind = _kind(raw, body.text, opening)
        lettered = (raw.number or "").strip("()").isalpha()
        if kind == "term" and lettered and (at < operative or reciting) and not _BINDING.search(body.text):
            kind = "recital"
        reciting = opening and kind == "recital"
        opening = opening and not (kind == "term" and (raw.number or _BINDING.search(body.text)))
        spans = [*raw.opening.spans[:1], *(raw.own_heading.spans if raw.own_heading else ()), *body.spans]
        doubts = [span.doubt for span in spans if span.doubt] + ([UNTICKED] if UNTICKED_DUTY.search(body.text) else [])
        clause = Clause(
            id="",
            text=body.text,
            number=None if raw.contents else raw.number,
            heading=raw.heading or None,
            lead_in=raw.lead_in,
            parents=raw.parents,
            kind=kind,
            file=file,
            exhibit=raw.exhibit,
            page=next((span.page for span in spans if span.page), None),
            anchors=tuple(
                Anchor(start=s.start, end=s.end, block=s.block, part=s.part, offset=s.offset) for s in body.spans
            ),
            hidden=_hidden(body),
            doubts=tuple(dict.fromkeys(doubts)),
        )
        yield Unfinished(clause, raw.heading if raw.own_heading and raw.body.length else None)


def _hidden(body: Block) -> tuple[str, ...]:
    runs = (list(spans) for hidden, spans in groupby(body.spans, lambda span: span.hidden) if hidden)
    return tuple(body.text[run[0].start : run[-1].end] for run in runs)


def _kind(raw: RawClause, text: str, opening: bool) -> ClauseKind:
    """A clause that binds someone is a term wherever it stands, so that no rule passes over it."""
    if raw.contents and not re.search(r"\b(?:shall|must)\b", text):
        return "contents"
    if not raw.body.length:
        return "heading"
    if raw.closing and not _DUTY.search(text):
        return "signature"
    headings = [raw.heading or "", *raw.parents[-1:]]
    recited = opening and any(_RECITALS.fullmatch(re.sub(r"\W", "", heading.lower())) for heading in headings)
    if text[:7].lower() == "whereas" or (
        recited and not (_BINDING.search(text) or THEREFORE.match(text) or raw.lead_in.endswith("agree:"))
    ):
        return "recital"
    if _only_defines(text, headings):
        return "definition"
    introduces = THEREFORE.match(text) or (opening and _BETWEEN.search(text) and _MADE.search(text))
    is_caption = opening and not has_verb(text) and not raw.lead_in and all(map(is_title, text.split("\n")))
    return "preamble" if (introduces or is_caption) and not raw.number and not _DUTY.search(text) else "term"


def _only_defines(text: str, headings: Sequence[str]) -> bool:
    if not DEFINITION.match(text):
        return any(map(_DEFINITIONS.fullmatch, headings)) and not _DUTY.search(text)
    first, *others = sentences(text)
    binds = _BINDING.search(first) and _DUTY.search(re.sub(r"\b(?:may|will)\b", "", first))
    return not (binds or any(map(_DUTY.search, others)))


def finished(clauses: Sequence[Unfinished], is_list: bool) -> Iterator[Clause]:
    ids = _ids([each.clause for each in clauses], is_list)
    cited = find_in_document(["" if each.clause.kind == "contents" else each.words for each in clauses])
    for (clause, heading), clause_id, mentions in zip(clauses, ids, cited, strict=True):
        if by := heading and len(heading) + 1:
            places = ({"start": max(each.start - by, 0), "end": max(each.end - by, 0)} for each in mentions)
            mentions = tuple(each.model_copy(update=place) for each, place in zip(mentions, places, strict=True))
        yield clause.model_copy(update={"id": clause_id, "citations": mentions})


def _ids(clauses: Sequence[Clause], is_list: bool) -> Iterator[str]:
    """The number where that is unique; "B-2" in Exhibit B where it is not; "p7" for the seventh with none."""
    given = {clause.id for clause in clauses if clause.id}
    owners: dict[str, tuple[str, str | None]] = {}
    places = ((clause.number, (clause.file, clause.exhibit)) for clause in clauses if clause.number)
    restarting = {place for number, place in places if owners.setdefault(number, place) != place}
    unnumbered = map(("{}" if is_list and not given else "p{}").format, count(1))
    seen: Counter[str] = Counter()
    used: set[str] = set()
    for clause in clauses:
        # Brackets would need quoting in a shell.
        stem = clause.id or re.sub(r"\((\w+)\)", r".\1", clause.number or "").lstrip(".") or next(unnumbered)
        if clause.number and clause.exhibit and (clause.file, clause.exhibit) in restarting:
            stem = f"{clause.exhibit.split()[-1]}-{stem}"
        candidate = stem
        while candidate in used or (candidate in given and candidate != clause.id):
            seen[stem] += 1
            candidate = f"{stem}_{seen[stem] + 1}"
        used.add(candidate)
        yield candidate
