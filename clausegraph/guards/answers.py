"""From a model's text to a typed claim."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from clausegraph.domain.claim import Claim, Passage, Quote
from clausegraph.guards.wording import plain

LONGEST_ANSWER = 50_000  # characters


class Malformed(Exception):
    """The answer is not a claim. The message can be given back to the model."""


class _Quote(BaseModel):
    source: str = Field(max_length=80)
    text: str = Field(max_length=4000)


class _Answer(BaseModel):
    """Any other key is dropped, so a model cannot set what code attaches."""

    quotes: list[_Quote] = Field(min_length=1, max_length=12)
    rationale: str = Field(min_length=1, max_length=3000)
    verdict: str
    confidence: float = Field(ge=0, le=1)


def response_format(verdicts: Sequence[str]) -> dict[str, Any]:
    """The answer's schema, in the subset that strict servers accept. Quotes come first, so the verdict follows them."""
    text = {"type": "string"}
    schema = _object(
        quotes={"type": "array", "items": _object(source=text, text=text)},
        rationale=text,
        verdict={"type": "string", "enum": list(verdicts)},
        confidence={"type": "number"},
    )
    return {"type": "json_schema", "json_schema": {"name": "claim", "strict": True, "schema": schema}}


def read_claim(text: str, verdicts: Sequence[str], passages: Sequence[Passage], unmask: Callable[[str], str]) -> Claim:
    """The one claim in an answer, which may have prose or a code fence around it."""
    if len(text) > LONGEST_ANSWER:
        raise Malformed(f"The answer is longer than {LONGEST_ANSWER:,} characters.")
    found = [value for value in _objects(text.rpartition("</think>")[2]) if "verdict" in value]
    if len(found) != 1:
        raise Malformed(f"The answer holds {len(found) or 'no'} JSON objects with a verdict; it must hold one.")
    try:
        answer = _Answer.model_validate(found[0])
    except ValidationError as error:
        first = error.errors()[0]
        raise Malformed(f"In the answer, {'.'.join(map(str, first['loc']))} is not valid: {first['msg']}.") from None
    if answer.verdict not in verdicts:
        raise Malformed(f"The verdict must be one of {', '.join(verdicts)}.")
    ids = {passage.label: passage.id for passage in passages}
    quotes = [Quote(source=plain(q.source).strip("[] ").upper(), text=unmask(plain(q.text))) for q in answer.quotes]
    return Claim(
        verdict=answer.verdict,
        rationale=" ".join(unmask(plain(answer.rationale)).split()),
        confidence=answer.confidence,
        quotes=tuple(quotes),
        evidence_ids=tuple(dict.fromkeys(ids.get(quote.source, quote.source) for quote in quotes)),
    )


def _object(**properties: object) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _objects(text: str) -> Iterator[dict[str, Any]]:
    decoder, done = json.JSONDecoder(strict=False), 0
    for opening in re.finditer(r'\{\s*"', text):
        if opening.start() >= done:
            try:
                value, done = decoder.raw_decode(text, opening.start())
            except ValueError:
                continue
            except RecursionError:
                return
            yield value
