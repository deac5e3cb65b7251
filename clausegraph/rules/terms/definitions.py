"""A contract's own names for a pack's concepts: "Reportable Event" for a breach, "Patient Data" for PHI."""

import re

from clausegraph.domain.contract import Glossary
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.phrases import Concordance, Search, tokens

_MEANS = re.compile(r"\b(?:means?|refers? to|includes?|is|are)\b:?\s+")
_ENDS = re.compile(r"\b(?:exclud\w+|but not|(?:does|do|shall|will) not include)\b")
_OPENS_ITEM = re.compile(
    r"(?:^|[,;:)]|\b(?:or|and|including))\s*(?:(?:any|an?|the|each|all|every|other|actual|known)\s+)*$", re.I
)
_SWEEPS = re.compile(r"\b(?:all|any|other) $")
_ANOTHER_GOVERNMENTS = re.compile(
    r"(?:['’]s|\b(?!States|Federal|The)[A-Z][A-Za-z]+(?= Department)) (?:Department of )?$"
)
_BORROWED = re.compile(r"meaning (?:as|given|ascribed|assigned)(?: to)?(?: the term)? [\"“]([^\"”]+)")
_OPENING = 5  # a definition names what it is about within this many words
_LONGEST = 700  # characters of a definition that are read


def meaning(definition: str) -> str:
    """What follows "means", up to any exclusion; only a name, if it borrows that name's meaning from elsewhere."""
    if re.search(r"\b(?:ha[sv]e?|bears?|carr\w+|takes?) (?:\w+ ){1,3}meaning", definition):
        return borrowed[1] if (borrowed := _BORROWED.search(definition)) else ""
    quoted = definition.lstrip()[:1] in "\"“'‘" or " mean" in definition
    return _ENDS.split(_MEANS.split(definition, 1)[-1] if quoted else definition)[0][:_LONGEST]


def as_phrase(name: str) -> str:
    """A name from a contract as a phrase to look for, with nothing in it that a pattern would take for syntax."""
    words = (re.sub("['’]s$", "", name[token.start : token.end].lower()) for token in tokens(name))
    return " ".join(filter(str.isalnum, words))


def with_defined_terms(pack: Pack, glossary: Glossary) -> dict[str, tuple[str, ...]]:
    parties = {name for party in glossary.parties for name in party.names}
    names = [name for name in glossary.definitions if name not in parties]
    meanings = [meaning(glossary.definitions[name]) for name in names]
    in_names = Search(Concordance(f"any {name}" for name in names), pack.concepts)
    in_meanings = Search(Concordance(meanings), pack.concepts)
    # "Breach" is defined by way of improper use, but a duty to report breaches is not one to report all improper use.
    standard = in_names.texts(*(f"<{concept}>" for concept in pack.definable))
    known = {
        index
        for concept in pack.definable
        for index, spans in in_meanings.matches(f"<{concept}>").items()
        if len(meanings[index][: spans[0][0]].split(":")[-1].split()) <= _OPENING
        or _SWEEPS.search(meanings[index][: spans[0][0]])  # "charts, films and all other PHI"
    }
    concepts = dict(pack.concepts)
    for concept in pack.definable:
        for index, spans in in_meanings.matches(f"<{concept}>").items():
            if _ANOTHER_GOVERNMENTS.search(meanings[index][: spans[0][0]]) and "Department" in meanings[index]:
                continue
            listed = any(_OPENS_ITEM.search(meanings[index][:start]) for start, _ in spans)
            words = as_phrase(names[index])
            if (
                index in known
                and index not in standard
                and (listed or len(meanings[index][: spans[0][0]].split()) <= _OPENING)
                and words
            ):
                concepts[concept] += (words,)
    return concepts
