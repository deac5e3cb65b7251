"""From a model's text to typed claims. Any other key is dropped, so a model cannot set what code attaches."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from clausegraph.domain.claim import Claim, Passage, Quote, Remark
from clausegraph.guards.checks import failures_of
from clausegraph.guards.verbatim import locate, plain
from clausegraph.model.passages import evidence_id
from clausegraph.model.questions import Question
from clausegraph.model.requests import Request

A = TypeVar("A", bound=BaseModel)

LONGEST_ANSWER = 200_000  # characters
CHECK_WORD = "lantern"  # it opens the instructions, which are what a server drops first from a request that is too long
# A string value, up to the quotation mark that the next key or the object's end follows.
_VALUE = re.compile(r'(":\s*")((?:\\.|"(?!\s*:)|[^"\\])*?)(?="\s*(?:,\s*"\w+"\s*:|\}))', re.S)


class Malformed(Exception):
    """The answer holds no claim. The message can be given back to the model."""


class _Quote(BaseModel):
    source: str = Field(max_length=80)
    text: str


class _Entry(BaseModel):
    confidence: float = Field(ge=0, le=1)


class _Fault(_Entry):
    source: str = Field(max_length=80)
    words: str
    regulation: str | None = Field(None, max_length=80)
    regulation_words: str | None = None
    questions: list[str] = []
    reason: str = Field(min_length=1, max_length=1500)
    mend: str | None = Field(None, max_length=4000)


class _Term(_Entry):
    question: str
    quotes: list[_Quote] = []
    reason: str = Field("", max_length=1500)
    answer: Literal["met", "contradicted", "missing", "unsure"]


class _Span(_Entry):
    span: str
    words: str = ""
    reason: str = Field("", max_length=1500)
    answer: Literal["conforms", "unregulated", "faulty", "unsure"]


class _Reading(BaseModel):
    check: str
    faults: list[_Fault]
    terms: list[_Term] = []
    look_up: list[str] = []


class _Spans(BaseModel):
    check: str
    faults: list[_Fault] = []
    spans: list[_Span] = []


class _Reply(_Entry):
    quotes: list[_Quote] = Field(min_length=1, max_length=12)
    rationale: str = Field(min_length=1, max_length=3000)
    verdict: Literal["answered", "undetermined"]


class _Condition(BaseModel):
    question: str = Field(pattern=r"\w", max_length=300)
    anchor: str = Field(max_length=300)


class Proposal(BaseModel):
    citation: str = Field(max_length=80)
    anchor: str = Field(max_length=300)
    title: str = Field(pattern=r"\w", max_length=200)
    force: Literal["must", "must_not"] | None = None
    act: str | None = None
    what: list[str] = Field([], max_length=8)
    condition: _Condition | None = None
    draft: str | None = Field(None, max_length=2000)
    passes: list[str] = Field([], max_length=8)
    fails: list[str] = Field([], max_length=8)


class Proposals(BaseModel):
    bound: str = Field("", max_length=80)
    other: str = Field("", max_length=80)
    terms: list[Proposal] = Field(max_length=200)


_SHAPES: dict[str, type[BaseModel]] = {"reading": _Reading, "spans": _Spans, "question": _Reply, "pack": Proposals}


@dataclass(frozen=True)
class Answer:
    """What came of one request."""

    remarks: tuple[tuple[str, Remark], ...] = ()  # each under the name that the model knows it by
    look_up: tuple[str, ...] = ()
    malformed: str = ""
    gap: str = ""  # why the model said nothing

    @cached_property
    def standing(self) -> list[Remark]:
        """To call a sentence faulty, with no fault in its clause to show a person, is only to be unsure of it."""
        accused = {remark.clause_id for _, remark in self.remarks if remark.kind == "fault"}
        return [
            remark.model_copy(update={"claim": remark.claim.model_copy(update={"verdict": "unsure"})})
            if remark.claim.verdict == "faulty" and remark.clause_id not in accused
            else remark
            for _, remark in self.remarks
        ]

    @cached_property
    def errors(self) -> list[str]:
        found = [f"{name}: {message}" for name, remark in self.remarks for _, message in failures_of(remark)]
        return [f"{self.malformed} Give the whole answer again."] if self.malformed else found

    def mended_by(self, second: "Answer") -> "Answer":
        """What passed stands. A fault that failed is withdrawn, unless it is given again."""
        if self.malformed or second.gap or second.malformed:
            return second if self.malformed else self
        again = {name: remark for name, remark in second.remarks if remark.claim.verdict != "silent"}
        kept = [
            (name, again.get(name, remark) if failures_of(remark) else remark)
            for name, remark in self.remarks
            if remark.kind != "fault" or not failures_of(remark)
        ]
        return Answer((*kept, *(each for each in second.remarks if each[1].kind == "fault")))


def response_format(task: str) -> dict[str, Any]:
    """The answer's schema, in the subset that strict servers accept."""
    schema = _SHAPES[task].model_json_schema()
    return {"type": "json_schema", "json_schema": {"name": task, "strict": True, "schema": _strict(schema, schema)}}


def read_reply(text: str, passages: Sequence[Passage], unmask: Callable[[str], str]) -> Claim:
    """The answer to a user's question."""
    reply = _parsed(text, _Reply, "verdict")
    quotes = [(quote.source, quote.text) for quote in reply.quotes]
    return _claim(reply.verdict, reply.rationale, reply.confidence, quotes, passages, unmask)


def read_proposals(text: str) -> Proposals:
    """The answer to a request for a pack's terms."""
    return _parsed(text, Proposals, "terms")


def read_answer(text: str, request: Request, made: Mapping[str, Any]) -> Answer:
    """One remark for each fault, and for each term or span that was asked about. `made` is each claim's provenance."""
    try:
        found = _parsed(text, _Reading, "faults") if request.task == "reading" else _parsed(text, _Spans, "spans")
    except Malformed as error:
        return Answer(malformed=str(error))
    if found.check.strip('". ').lower() != CHECK_WORD:
        return Answer(malformed="The answer lacks the check word, so the server may have cut the request short.")
    reader = _Reader(request, made)
    faults = [(f"Fault {number}", reader.fault(fault)) for number, fault in enumerate(found.faults, 1)]
    accused = {name for _, fault in faults for name in (*fault.questions, fault.clause_id)}
    if isinstance(found, _Spans):
        spans = _by_label((span.span, span) for span in found.spans)
        return Answer((*faults, *((label, reader.span(label, spans.get(label), accused)) for label in request.spans)))
    terms = _by_label((term.question, term) for term in found.terms)
    asked = [label for label, question in request.questions.items() if question.required]
    remarks = (*faults, *((label, reader.term(label, terms.get(label), accused)) for label in asked))
    return Answer(remarks, tuple(plain(citation)[:80] for citation in found.look_up[:3]))


@dataclass
class _Reader:
    request: Request
    made: Mapping[str, Any]

    def fault(self, fault: _Fault) -> Remark:
        asked = [self.request.questions[n] for n in map(_label, fault.questions) if n in self.request.questions]
        shown = {passage.label: passage for passage in self.request.passages}
        clause, rule = (shown.get(_label(name or "")) for name in (fault.source, fault.regulation))
        quotes = [(fault.source, fault.words)]
        quotes += [(fault.regulation, fault.regulation_words or "")] if fault.regulation else []
        lacks = ""
        if clause and clause.is_regulation:
            clause, lacks = None, "Its source is not a passage of the contract."
        elif not (rule and rule.is_regulation) and (fault.regulation or all(question.text for question in asked)):
            lacks = "It quotes nothing from the regulations."
        claim = self._claim("faulty", fault.reason, fault.confidence, quotes)
        place = (clause or self._likeliest(fault.words)).place
        mend = fault.mend and self.request.masks.unmask(plain(fault.mend))
        return self._remark("fault", claim, asked, clause_id=place, mend=mend, lacks=lacks)

    def term(self, label: str, term: _Term | None, accused: set[str]) -> Remark:
        question = self.request.questions[label]
        quotes = [(quote.source, quote.text) for quote in term.quotes] if term and term.answer == "met" else []
        claim = self._answered(term, quotes)
        lacks = "No fault names it." if claim.verdict == "contradicted" and question.id not in accused else ""
        return self._remark("term", claim, [question._replace(undoes=())], lacks=lacks)

    def span(self, label: str, answer: _Span | None, accused: set[str]) -> Remark:
        span = self.request.spans[label]
        source = next(p.label for p in self.request.passages if p.place == span.clause_id and not p.is_regulation)
        quotes = [(source, answer.words)] if answer and answer.answer in ("conforms", "unregulated") else []
        claim = self._answered(answer, quotes)
        lacks = "No fault is listed for it." if claim.verdict == "faulty" and not accused else ""
        return self._remark("span", claim, [], clause_id=span.clause_id, span=span.name, words=span.words, lacks=lacks)

    def _likeliest(self, words: str) -> Passage:
        """Where a fault that names no clause is shown with its errors, so that it is not lost."""
        contract = [passage for passage in self.request.passages if not passage.is_regulation]
        return next((passage for passage in contract if locate(words, passage.text)), contract[0])

    def _answered(self, given: _Term | _Span | None, quotes: list[tuple[str, str]]) -> Claim:
        if given is None:
            return self._claim("silent", "", 0, [])
        rationale = " ".join([given.reason, *(f"(“{words}”)" for _, words in quotes)])
        return self._claim(given.answer, rationale, given.confidence, quotes)

    def _claim(self, verdict: str, rationale: str, confidence: float, quotes: list[tuple[str, str]]) -> Claim:
        claim = _claim(verdict, rationale, confidence, quotes, self.request.passages, self.request.masks.unmask)
        return claim.model_copy(update=self.made)

    def _remark(self, kind: str, claim: Claim, asked: Sequence[Question], **rest: object) -> Remark:
        ids = {*claim.evidence_ids, *(evidence_id(text) for question in asked for text in question.text)}
        passages = tuple(passage for passage in self.request.passages if passage.id in ids)
        names = tuple(name for question in asked for name in (question.id, *question.undoes))
        return Remark.model_validate({"kind": kind, "claim": claim, "passages": passages, "questions": names, **rest})


def _claim(
    verdict: str,
    rationale: str,
    confidence: float,
    quoted: Iterable[tuple[str, str]],
    passages: Sequence[Passage],
    unmask: Callable[[str], str],
) -> Claim:
    ids = {passage.label: passage.id for passage in passages}
    quotes = tuple(Quote(source=_label(source), text=unmask(plain(words))) for source, words in quoted)
    return Claim(
        verdict=verdict,
        rationale=" ".join(unmask(plain(rationale)).split()),
        confidence=confidence,
        quotes=quotes,
        evidence_ids=tuple(dict.fromkeys(ids.get(quote.source, quote.source) for quote in quotes)),
    )


def _label(text: str) -> str:
    return plain(text).strip("[] ").upper()


def _by_label(entries: Iterable[tuple[str, A]]) -> dict[str, A | None]:
    """Two different answers to one question are no answer."""
    found: dict[str, A | None] = {}
    for label, each in entries:
        found[_label(label)] = each if found.get(_label(label), each) == each else None
    return found


def _parsed(text: str, shape: type[A], key: str) -> A:
    """The one object with this key in an answer, which may have prose or a code fence around it."""
    if len(text) > LONGEST_ANSWER:
        raise Malformed(f"The answer is longer than {LONGEST_ANSWER:,} characters.")
    text = _escaped(text.rpartition("</think>")[2])
    found = [value for value in _objects(text) if key in value or "check" in value]
    if len(found) != 1:
        raise Malformed(f"The answer must be one valid JSON object, with the key {key}.")
    try:
        return shape.model_validate(found[0])
    except ValidationError as error:
        first = error.errors()[0]
        raise Malformed(f"In the answer, {'.'.join(map(str, first['loc']))} is not valid: {first['msg']}.") from None


def _escaped(text: str) -> str:
    """Models leave the quotation marks in a quote bare. A general repair would take a broken-off list for whole."""
    return _VALUE.sub(lambda m: m[1] + re.sub(r'(\\.)|"', lambda mark: mark[1] or '\\"', m[2], flags=re.S), text)


def _strict(node: dict[str, Any], root: dict[str, Any]) -> dict[str, Any]:
    """Every key required, no references and no bounds. Confidence comes last, so that it follows what it is about."""
    if "$ref" in node:
        return _strict(root["$defs"][node["$ref"].rpartition("/")[2]], root)
    if "properties" in node:
        names = sorted(node["properties"], key=lambda name: name == "confidence")
        properties = {name: _strict(node["properties"][name], root) for name in names}
        return {"type": "object", "properties": properties, "required": names, "additionalProperties": False}
    if "anyOf" in node:
        return {"anyOf": [_strict(each, root) for each in node["anyOf"]]}
    items = {"items": _strict(node["items"], root)} if "items" in node else {}
    return {key: node[key] for key in ("type", "enum") if key in node} | items


def _objects(text: str) -> Iterator[dict[str, Any]]:
    """A key whose value is null counts as left out."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=lambda pairs: {k: v for k, v in pairs if v is not None})
    done = 0
    for opening in re.finditer(r'\{\s*"', text):
        if opening.start() >= done:
            try:
                value, done = decoder.raw_decode(text, opening.start())
            except ValueError:
                continue
            except RecursionError:
                return
            yield value
