"""What is true of a contract as a whole: its title, date, defined terms and the exhibits that it lacks."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import PurePath

from clausegraph.contracts.markers import EXHIBIT, EXHIBIT_LABEL, EXHIBIT_WORD
from clausegraph.contracts.wording import DEFINITION, has_verb, is_title
from clausegraph.domain.contract import Clause

_INSTRUMENT = re.compile(
    r"(?i)\b(?:agreement|contract|addendum|amendment|terms|lease|license|order|subaward|memorandum|provisions"
    r"|request for|solicitation|statement|certification)\b"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}"
_DATED = re.compile(
    r"\b(?:dated|as of|made|entered into|effective(?: date)?|executed|date issued|issue date)\b"
    r"(?:[ :,|\"”)]|\b(?:on|this|the|is|of|as|means|shall be)\b){1,12}"
    rf"(?:(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? ?"
    rf"|(?P<day2>\d\d?)(?:st|nd|rd|th)? (?:day of )?(?P<month2>{_MONTH}),? "
    r"|(?P<month3>\d\d?)/(?P<day3>\d\d?)/)(?P<year>(?:19|20)\d\d)\b"
    r"|\b(?:dated|as of|effective(?: date)?):? (?P<iso>\d{4}-\d\d-\d\d)",
    re.I,
)
_REFERENCE = re.compile(
    rf"\b(?P<word>{EXHIBIT_WORD})s? (?:No\. ?)?[\"“]?(?P<labels>{EXHIBIT_LABEL}(?:(?:, | and |, and ){EXHIBIT_LABEL})*)"
)
_OF_SOMETHING_ELSE = re.compile(
    r"[\"”]?(?:\(\w+\))*,? ?\(?(?:to|of|in) (?:the |that |such )?(?:\d|(?i:part|subpart|title|omb|circular|form)\b)"
    r"|,? \d+ C\.?F|[\"”]? (?:to|of) (?:the|that|such) (?!Agreement|Contract|Addendum|BAA)[A-Z]"
)
_AFTER_A_RULE = re.compile(
    r"(?i)(?:C\.?F\.?R\.?|part|circular|FARS?|U\.S\.C\.)[ §]*[\w.-]{0,12},? \(?$|(?:supply|award|GSA|IT|MAS) $"
    r"|C\.?F\.?R\.?[ §]*(?:part )?[\d.]+,? \(?(?:including (?:its )?|and its )$"
)
_SENTENCE = re.compile(r"(?:^|(?<=[.:;] )|(?<=\n))(?=[\"“]|The term)")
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
_OPENING_CLAUSES = 25
_LONGEST_MEANING = 1000


def find_title(clauses: Sequence[Clause]) -> str | None:
    lines = [
        line
        for clause in clauses[:_OPENING_CLAUSES]
        if clause.kind != "contents" and (not clause.number or clause is clauses[0])
        for line in dict.fromkeys([clause.heading or "", *clause.text.split("\n")])
        if 0 < len(line) < 150 and not has_verb(line)
    ]
    title = next((line for line in lines if _INSTRUMENT.search(line) and is_title(line, 20)), clauses[0].heading)
    return title.lstrip("•# ") if title else None


def find_date(clauses: Sequence[Clause]) -> date | None:
    """The date that the opening words give the contract. A date in a recital is usually another document's."""
    for clause in clauses[:_OPENING_CLAUSES]:
        own = clause.kind in ("preamble", "heading") or not (clause.number or has_verb(clause.text))
        own = own or bool(re.match(r"(?i)(?:the )?(?:this\b|[\"“]?effective date)", clause.text))
        if own and (found := _DATED.search(clause.text[:1500])):
            month = found["month"] or found["month2"]
            try:
                if found["iso"]:
                    return date.fromisoformat(found["iso"])
                number = _MONTHS.index(month[:3].lower()) + 1 if month else int(found["month3"])
                return date(int(found["year"]), number, int(found["day"] or found["day2"] or found["day3"]))
            except ValueError:
                continue
    return None


def find_definitions(clauses: Sequence[Clause]) -> dict[str, str]:
    """Each defined term, with the words that define it."""
    stated: dict[str, str] = {}
    passing: dict[str, str] = {}
    for at, clause in enumerate(clauses):
        text = clause.text
        if clause.kind == "contents":
            continue
        starts = dict.fromkeys([0, *(found.start() for found in _SENTENCE.finditer(text))])
        defined = [found for start in starts if (found := DEFINITION.match(text, start))]
        for found, following in zip(defined, [*defined[1:], None], strict=False):
            meaning = text[found.start() : following.start() if following else None].strip()
            if meaning.endswith(":"):
                items = (other.text for other in clauses[at + 1 : at + 15] if other.lead_in.endswith(meaning[-40:]))
                meaning = " ".join([meaning, *items])
            for term in filter(None, found.groups()):
                stated.setdefault(term, meaning[:_LONGEST_MEANING])
        if clause.kind == "definition" and clause.heading and re.match(r"(?i)(?:shall )?(?:means?|ha[sv]e? the)", text):
            stated.setdefault(clause.heading, text[:_LONGEST_MEANING])
        if listed := _NAMED_LIST.search(text):
            items = (other.text for other in clauses[at + 1 : at + 15] if other.lead_in.endswith(listed[0]))
            passing.setdefault(listed["name"], " ".join([text[listed.end() :], *items])[:_LONGEST_MEANING].strip())
        for term, words in _in_passing(clause):
            passing.setdefault(term, words)
    return passing | stated


def _in_passing(clause: Clause) -> Iterator[tuple[str, str]]:
    """Names given in the course of a sentence: 'the ledger ("Book")', 'by "Book" we mean', 'is called the "Book"'."""
    text = clause.text
    if clause.kind == "definition" and not has_verb(text[:40]):
        label, colon, words = text.partition(": ")
        if name := label if colon and is_title(label, 5) else clause.heading:
            yield name, (words if name is label else text)[:_LONGEST_MEANING]
    elif asked := _ASKED.fullmatch(clause.heading or ""):
        yield asked["name"], text.partition(". ")[0][:_LONGEST_MEANING]
    if '"' not in text and "“" not in text:
        return
    for found in _NAMED_FIRST.finditer(text):
        yield found["name"], found["words"]
    for found in (*_BRACKETED_TERM.finditer(text), *_NAMED_LAST.finditer(text)):
        before = re.split(r"[.;:] (?=[A-Z])|\n|[\"”]\)", text[max(found.start() - 300, 0) : found.start()])[-1]
        yield found[1], before.strip(" ,")


def find_absent_exhibits(clauses: Sequence[Clause]) -> tuple[str, ...]:
    """Exhibits that the contract refers to, and that no file holds with any text."""
    present = {clause.exhibit for clause in clauses if clause.exhibit and _has_substance(clause)}
    for file in {clause.file for clause in clauses}:
        if found := EXHIBIT.search(re.sub(r"[_-]", " ", PurePath(file).stem).upper()):
            present.add(f"{found['word'].capitalize()} {found['label']}")
    absent: dict[str, None] = {}
    for clause in clauses:
        text = clause.text
        for found in _REFERENCE.finditer(text) if clause.kind not in ("contents", "heading") else ():
            if _OF_SOMETHING_ELSE.match(text, found.end()) or _AFTER_A_RULE.search(text[: found.start()][-40:]):
                continue
            if re.search(r"(?i)\bthis $", text[max(found.start() - 6, 0) : found.start()]):
                present.add(f"{found['word'].capitalize()} {found['labels']}")
            if clause is clauses[0] and not found.start():
                continue
            labels = re.split(r",? and |, ", found["labels"])
            for label in labels if found[0][len(found["word"])] == "s" else labels[:1]:
                absent[f"{found['word'].capitalize()} {label}"] = None
    return tuple(name for name in absent if name not in present)


def _has_substance(clause: Clause) -> bool:
    placeholder = r"(?i)\b(?:attached separately|to be (?:attached|provided|inserted|supplied)|omitted|see attached)\b"
    return clause.kind != "heading" and not (len(clause.text) < 150 and re.search(placeholder, clause.text))
