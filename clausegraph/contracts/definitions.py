"""The terms that a contract defines."""

import re
from collections.abc import Iterator, Sequence

from clausegraph.contracts.prose import has_verb, is_title, last_sentence
from clausegraph.domain.contract import Clause
from clausegraph.language.sentences import sentences

_QUOTED = r"[\"“‘']\s?([^\"“”]{1,90}?)[,.]?\s?[\"”’']"
DEFINITION = re.compile(
    rf"""(?:(?:The\ terms?|An?|The)\ )?
         (?: {_QUOTED.replace(" ", "")} (?:,?\ (?:or|and)\ (?:the\ )?{_QUOTED})? (?:\ \([^)]{{1,60}}\))?
           | ([A-Z][\w’'/-]*(?:\ (?:[A-Z][\w’'/-]*|of|by|and|or|\([^)]{{1,20}}\))){{0,7}}) )
         (?:,[^,.]{{1,80}},)? [:,]?\ (?:[–—-]\ )?
         (?:shall\ |will\ )?(?:generally\ |collectively\ |also\ )?
         (?:means?|refers?\ to|(?:is|be)\ defined
           | (?:has|have)\ the\ (?:same\ |respective\ )?(?:meaning|definition))\b""",
    re.VERBOSE,
)
_MAY_OPEN = re.compile(r"(?:^|(?<=[.:;] )|(?<=\n))(?=[\"“]|The term)")
_BRACKETED_TERM = re.compile(r"\((?:[a-z ,]{0,40})[\"“]([A-Z][^\"“”]{1,60}?)[,.]?[\"”]\)")
_NAME = r"[\"“](?P<name>[^\W\d][^\"“”\n]{1,40}?)[,.]?[\"”]"
_NAMED_FIRST = re.compile(
    rf"{_NAME},? (?:below,? |here,? |herein,? )?"
    r"(?:(?:I|we|shall be taken to) mean|means?|is|are|covers?|refers? to|stands for) "
    r"(?P<words>(?:[^\"“;.\n]|\.(?! [A-Z\"“])){3,400})"
)
_NAMED_LAST = re.compile(
    rf"\b(?:is|are|(?:call|called|known as|referred to as)(?: all)?(?: of)?(?: this| that| it| them)?"
    rf"|(?:referred to|known) (?:below|here|herein\w*) as) "
    rf"(?:the |your |our )?{_NAME}"
)
_NAMED_LIST = re.compile(rf"following (?:is|are) (?:an? |the )?{_NAME}:")
_ASKED = re.compile(r"(?:What (?:is|are|does|do) [^\"“]{0,20})[\"“](?P<name>[^\"“”]{2,40}?)\??[\"”](?: means?)?\??")
_LONGEST_MEANING = 1000


def find_definitions(clauses: Sequence[Clause]) -> dict[str, str]:
    """Each defined term, with the words that define it."""
    stated: dict[str, str] = {}
    passing: dict[str, str] = {}
    for at, clause in enumerate(clauses):
        text = clause.text
        if clause.kind == "contents":
            continue
        starts = dict.fromkeys([0, *(found.start() for found in _MAY_OPEN.finditer(text))])
        defined = [found for start in starts if (found := DEFINITION.match(text, start))]
        for found, following in zip(defined, [*defined[1:], None], strict=False):
            meaning = text[found.start() : following.start() if following else None].strip()
            if meaning.endswith(":"):
                meaning += _items(clauses, at, meaning[-40:])
            for term in filter(None, found.groups()):
                stated.setdefault(term, meaning[:_LONGEST_MEANING])
        if clause.kind == "definition" and clause.heading and re.match(r"(?i)(?:shall )?(?:means?|ha[sv]e? the)", text):
            stated.setdefault(clause.heading, text[:_LONGEST_MEANING])
        if listed := _NAMED_LIST.search(text):
            meaning = text[listed.end() :] + _items(clauses, at, listed[0])
            passing.setdefault(listed["name"], meaning[:_LONGEST_MEANING].strip())
        for term, words in _in_passing(clause):
            passing.setdefault(term, words)
    return passing | stated


def _items(clauses: Sequence[Clause], at: int, lead_in: str) -> str:
    """The list that a clause leads into, as the rest of its sentence."""
    return "".join(f" {other.text}" for other in clauses[at + 1 : at + 15] if other.lead_in.endswith(lead_in))


def _in_passing(clause: Clause) -> Iterator[tuple[str, str]]:
    """Names given in the course of a sentence: 'the ledger ("Book")', 'by "Book" we mean', 'is called the "Book"'."""
    text = clause.text
    if clause.kind == "definition" and not has_verb(text[:40]):
        label, colon, words = text.partition(": ")
        if name := label if colon and is_title(label, 5) else clause.heading:
            yield name, (words if name is label else text)[:_LONGEST_MEANING]
    elif asked := _ASKED.fullmatch(clause.heading or ""):
        yield asked["name"], sentences(text)[0][:_LONGEST_MEANING]
    if '"' not in text and "“" not in text:
        return
    for found in _NAMED_FIRST.finditer(text):
        yield found["name"], found["words"]
    for found in (*_BRACKETED_TERM.finditer(text), *_NAMED_LAST.finditer(text)):
        before = last_sentence(text[max(found.start() - 300, 0) : found.start()])
        yield found[1], re.split(r"[;:] (?=[A-Z])|\n|[\"”]\)", before)[-1].strip(" ,")
