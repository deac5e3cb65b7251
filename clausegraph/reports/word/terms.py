"""A new term, numbered and set like the clause before it."""

import re
from collections.abc import Iterator
from itertools import groupby

from clausegraph.domain.contract import Clause
from clausegraph.reports.placing import Place, step_of
from clausegraph.reports.word import runs
from clausegraph.reports.word.locating import Locator, in_body, joined
from clausegraph.reports.word.markup import Paragraph, Piece
from clausegraph.reports.word.package import Element


def end_of(place: Place | None, locator: Locator, otherwise: Element) -> Element:
    """The block to insert after. It ends a sentence, since the signers' names may be read as part of a term."""
    written = [word.paragraph for clause in (place.tail if place else ()) for word in locator.words(clause)]
    paragraphs = [paragraph for paragraph in dict.fromkeys(written) if in_body(paragraph)] or [otherwise]
    last = next((each for each in reversed(paragraphs) if _ends_sentence(runs.text_of(each))), paragraphs[-1])
    if last.getparent() is paragraphs[0].getparent():
        return last
    return next(block for block in (last, *last.iterancestors()) if runs.name_of(runs.parent_of(block)) == "body")


def paragraphs(place: Place | None, further: int, title: str, text: str, locator: Locator) -> Iterator[Paragraph]:
    """`further` counts the terms that were added to this list, with this one."""
    model = next((c for c in reversed(place.members) if c.kind != "heading"), place.members[-1]) if place else None
    words = [word for word in locator.words(model) if in_body(word.paragraph)] if model else []
    if not (place and model and words):
        yield Paragraph(None, [Piece(None, text)])
        return
    text = place.worded(text)
    heading = words if model.kind == "heading" else locator.words(model, in_heading=True)
    first, body = (heading or words)[0].paragraph, words[0].paragraph
    if (above := first.getprevious()) is not None and runs.is_blank(above):
        yield Paragraph(above, [])
    end = words[0].left if first is body and model.kind != "heading" else len(runs.text_of(first))
    opening = list(_opening(first, end, heading, model, place.label(further), title))
    if model.kind == "heading":
        yield Paragraph(first, opening)
        under = [word for clause in place.tail[1:2] for word in locator.words(clause) if in_body(word.paragraph)]
        yield Paragraph(under[0].paragraph if under else None, [Piece(_usual_run(under), text)])
    elif first is body:
        yield Paragraph(first, [*opening, Piece(_usual_run(words), text)])
    else:
        yield Paragraph(first, opening)
        yield Paragraph(body, [Piece(_usual_run(words), text)])


def _opening(
    paragraph: Element, end: int, heading: list[runs.Word], model: Clause, label: str, title: str
) -> Iterator[Piece]:
    """The model's typed number and heading, with the new ones in their places. Word counts an automatic number."""
    written = runs.text_of(paragraph)
    left, right = joined(heading)[0][1:] if heading else (end, end)
    old = written[left:right].rstrip(".:")
    swaps = [(left, left + len(old), _cased(title, old))] if heading else []
    if model.number and (steps := list(re.finditer(rf"(?<![^\W_]){step_of(model)}(?![^\W_])", written[:left]))):
        swaps.insert(0, (*steps[-1].span(), label))
    at = 0
    for start, stop, new in [*swaps, (end, end, "")]:
        yield from (Piece(run, runs.typed(run)) for run in runs.runs_between(paragraph, at, start))
        yield from (Piece(run, new) for run in runs.runs_between(paragraph, start, stop)[:1])
        at = stop


def _usual_run(words: list[runs.Word]) -> Element | None:
    """A run in the type that most of a clause's first paragraph has."""
    found = sorted(runs.runs_between(*joined(words)[0]), key=runs.look_of) if words else []
    looks = [list(group) for _, group in groupby(found, runs.look_of)]
    return max(looks, key=lambda group: sum(len(runs.text_of(run)) for run in group))[0] if looks else None


def _cased(title: str, like: str) -> str:
    if like.isupper():
        return title.upper()
    if any(word.islower() and len(word) > 4 for word in like.split()):
        return title
    return re.sub(
        r"(?<!\S)(?!(?:an|the|and|or|for|of|to|in|on|by|at|as)\b)[a-z]{2,}", lambda word: word[0].capitalize(), title
    )


def _ends_sentence(words: str) -> bool:
    return words.rstrip('”") ').endswith(".") and any(word.islower() for word in words.split())
