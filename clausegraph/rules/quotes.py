"""The contract's own words for a finding."""

from collections.abc import Sequence

from clausegraph.domain.result import Evidence, Finding
from clausegraph.language.words import SILENT, Word
from clausegraph.rules.index import Sentence

_LONGEST = 140  # characters of a quotation within a message


def quoted(words: Sequence[Word], sentence: Sentence) -> str:
    """From the first to the last of some words, verbatim. If none is the sentence's own, all of it."""
    own = [word for word in words if word.source is sentence]
    return _stretch(own, sentence) if own else sentence.text


def spoken(words: Sequence[Word]) -> str:
    """The same for a message: wherever they stand, in quotation marks, and cut short."""
    pieces = []
    for source in dict.fromkeys(word.source for word in words):
        own = [word for word in words if word.source is source]
        if isinstance(source, Sentence):
            pieces.append(_stretch(own, source))
    return shortened(" … ".join(pieces))


def _stretch(words: Sequence[Word], sentence: Sentence) -> str:
    """It takes in the sentence's opening "The", and closes a bracket that it opens."""
    start, end = words[0].start - sentence.start, words[-1].end - sentence.start
    text = sentence.text[0 if sentence.text[:start].strip().lower() in SILENT else start : end]
    return text + ")" * (text.count("(") > text.count(")") and sentence.text.startswith(")", end))


def shortened(text: str) -> str:
    text = " ".join(text.split()).rstrip(".,;:")
    if len(text) > _LONGEST:
        text = f"{text[: _LONGEST * 2 // 3].rpartition(' ')[0]} … {text[-_LONGEST // 3 :].partition(' ')[2]}"
    return f"“{text}”"


def finding_on(code: str, kind: str, message: str, words: str, basis: Evidence) -> Finding:
    """A finding that sets the contract's words beside the regulation's."""
    cited = {"citation": basis.citation, "regulation_words": basis.quote}
    return Finding.model_validate({"code": code, "kind": kind, "message": message, "clause_words": words, **cited})
