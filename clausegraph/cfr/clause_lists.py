"""Reads what a FAR clause list says beside each number: title, date, Alternate, deviation and box."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from roman import toRoman

from clausegraph.cfr import grammar as g
from clausegraph.cfr.boxes import ASKS_FOR_TICKS, boxes, opens_line
from clausegraph.cfr.citation_lists import Member
from clausegraph.domain.citation import Citation, Mention

_REACH = 400
_YEAR = r"(?:19[6-9]|20[0-9])\d"
_SHORT_YEAR = (
    r"(?:-|\s?['’]|\s(?=\d\d\s*(?:[)|\t]|,(?!\s*\d)|(?-i:[A-Z])|$)))(?P<short>\d\d)"  # Jul-04, but not July 14, 2020
)
DATE = g.compiled(
    rf"(?<![\w/.])(?:(?P<name>{g.MONTHS})(?:[.,]?[\s/*-]*(?P<year>{_YEAR})|{_SHORT_YEAR})"  # NOV 2021
    rf"|(?P<month>0?[1-9]|1[0-2])[/-](?P<year_last>{_YEAR})"  # 11/2021
    rf"|(?P<year_ahead>{_YEAR})[\s-](?P<name_last>{g.MONTHS})(?![a-z]|\.?\s*\d)"  # 2021 NOV
    rf"|(?P<year_first>{_YEAR})-(?P<month_last>0[1-9]|1[0-2])(?:-01(?:[ T]00:00:00)?)?)(?![\d/]|-\d)"  # a spreadsheet's
)
_BRACKETED_DATE = g.compiled(rf"[(\[](?:(?:rev\w*|eff\w*|dated)\.?\s)?{DATE.pattern}[)\]]")
_LEADS_TO_NUMBER = re.compile(r"[\s,:(\[|*\"”–—-]*(?:(?:clause\s)?at\s)?")
_ALTERNATE = g.compiled(r"\balt(?:ernate|\.)?[\s-]*(?P<name>(?-i:[IVX]{1,4}|[1-9]|[A-D]))\b")
_ALTERNATE_OF = g.compiled(rf"{_ALTERNATE.pattern}(?P<dated>[^|\n]{{0,24}}?)\s(?:of|to)\s+(?:the\s+clause\s+at\s+)?$")
_DEVIATION = g.compiled(
    r"(?:\b(?:FAR|class|DoD)\s+)?\b(?:deviation|(?-i:DEV))\b(?P<detail>[^()\[\]|\n]{0,40}(?=[)\]|\n]|$))?[)\]]?"
)
_DEVIATION_FROM = g.compiled(r"\(deviation(?:\s+(?:to|from|of))?\s*$")
_FILLER = g.compiled(r"(?:[\s,.:|*_()\[\]\"“”]|" + g.DASH + r"|\b(?:with|and|its|dated|basic)\b)*")
_TITLE_OPENING = g.compiled(rf"(?:[\s,:|*_(\"“]|{g.DASH}|(?:en)?titled\b)*")
_TITLE_STOP = re.compile(
    r"[|\t;”\"]|(?<!\b[A-Za-z])(?<!\bNo)(?<!\bInc)\.(?:\s|$)|\s\((?=\d|Over|Appli|Note|See|Pub|E\.O)|:\s"
)
_WORD = re.compile(r"[^\s,]+")
_SMALL_WORDS = frozenset(
    re.findall(r"\w+", "a after an and are as at by for from in is of on or other over than that the to under with")
)
_VERB = g.compiled(
    r"(?-i:\b(?:shall|will|must|may|applies|apply|agrees?|has|have|hereby|requires?|(?:is|are) (?:[a-z]+ed|not))\b)"
)
_JOINING_END = re.compile(r"\s(?:with|and|or|dated|at|in|of|\(\w{1,4}\))$")
_NEXT_ENTRY = re.compile(r"\n\s*(?=\(\w{1,4}\)\s|\d+\.\s|[•☐☒⍰\[_]|[Xx]\s)")


@dataclass
class _Entry:
    end: int = 0  # where the words that were read stop
    title: str | None = None
    date: str | None = None
    alternate: str | None = None
    alternate_date: str | None = None
    deviation: bool = False


def is_clause(citation: Citation) -> bool:
    return citation.title == 48 and citation.part.endswith("52") and citation.section is not None


def with_listing(text: str, members: Sequence[Member], ticks_expected: bool = False) -> tuple[Mention, ...]:
    """`ticks_expected`: an earlier clause said that only the ticked entries of this list apply."""
    mentions = []
    floor = 0
    for index, (member, selected) in enumerate(zip(members, _selections(text, members, ticks_expected), strict=True)):
        entry = _Entry(member.end)
        if is_clause(member.citation) and not _is_deviated_from(text, member):
            later = (other.start for other in members[index + 1 : index + 3] if not _is_deviated_from(text, other))
            ceiling = next(later, len(text))
            before = _line_before(text, member.start, floor)
            entry = _entry(before, text[member.end : min(ceiling, member.end + _REACH)], _is_listed(text, member))
            entry.end += member.end
        floor = max(floor, entry.end)
        mentions.append(Mention(**{**vars(entry), **member._asdict()}, selected=selected))
    return tuple(mentions)


def _is_deviated_from(text: str, member: Member) -> bool:
    """In "552.252-6 (DEVIATION FAR 52.252-6) SEP 1999", the date is the first number's."""
    return bool(_DEVIATION_FROM.search(text, max(0, member.start - 24), member.start))


def _line_before(text: str, position: int, floor: int = 0) -> str:
    return text[max(floor, position - _REACH) : position].rpartition("\n")[2]


def _is_listed(text: str, member: Member) -> bool:
    return opens_line(_line_before(text, member.start))


def _selections(text: str, members: Sequence[Member], ticks_expected: bool) -> list[bool | None]:
    found: list[list[bool | None]] = []
    for index, member in enumerate(members):
        floor = members[index - 1].end if index else 0
        before = _line_before(text, member.start, floor)
        start = member.start - len(before)
        starts_line = start == 0 or text[start - 1] == "\n"
        if starts_line and start and opens_line(above := _line_before(text, start - 1)):  # a box on a line by itself
            before = f"{above} {before}"
        after = text[member.end : member.end + _REACH].partition("\n")[0]
        own = boxes(before, after, is_clause(member.citation), starts_line)
        found.append(own or (found[-1] if index and start == floor and not starts_line else []))
    states = {state for own in found for state in own}
    # Where a list shows ticks and no empty box, its empty boxes were probably lost.
    asked = 0 if ticks_expected or states == {True} else _asked_at(text, members)
    return [
        (own[0] if len(own) == 1 else None)
        if own
        else (None if member.start >= asked and is_clause(member.citation) and _is_listed(text, member) else True)
        for member, own in zip(members, found, strict=True)
    ]


def _asked_at(text: str, members: Sequence[Member]) -> int:
    asking = ASKS_FOR_TICKS.search(text) if any(is_clause(member.citation) for member in members) else None
    return asking.start() if asking else len(text)


def _entry(before: str, after: str, listed: bool) -> _Entry:
    entry = _Entry()
    after = _NEXT_ENTRY.split(after, maxsplit=1)[0]
    line = after.partition("\n")[0]
    _read_before(entry, before, is_only_date=not (DATE.search(line) or _VERB.search(before + line)))
    title_came_first = entry.date and not listed and "|" not in before and len(DATE.sub("", before).strip(" ()")) > 4
    position = _read_notes(entry, after, 0)
    if title_came_first:
        return entry
    opening = _TITLE_OPENING.match(after, position + (position > 0 and after.startswith(")", position) and listed))
    start = opening.end() if opening else position
    if listed and not entry.end and (stop := re.match(r"\.\s+", after)):
        start = stop.end()
    if after[start : start + 1].isupper() and ("\n" not in after[position:start] or (listed and not entry.end)):
        entry.title, end = _title(after, start, listed or bool(entry.end and "|" in after))
        if entry.title:
            entry.end = end
            _read_notes(entry, after, end)
        # In a sentence, "the 52.217-8 Option" names no title: only a date or a mark can show that one follows.
        if not (listed or entry.date or after[position:start].strip(" *")):
            entry.title = None
    if listed and not entry.date:  # other columns may stand between the title and the date
        for cell in re.finditer(r"[|\t]([^|\t]*)", line):
            _read_notes(entry, after[: cell.end()], cell.start())
    if (listed or entry.title) and not entry.date and (dated := _BRACKETED_DATE.search(line)):
        # Where the title's end was not plain, its date may still be.
        between = line[: dated.start()]
        if not any(pattern.search(between) for pattern in (_VERB, _ALTERNATE, _DEVIATION)):
            entry.date, entry.end = month_of(dated), dated.end()
            _read_notes(entry, after, dated.end())
    return entry


def _read_before(entry: _Entry, before: str, is_only_date: bool) -> None:
    """As in "Alternate I (OCT 1995) of 52.219-6", "Changes (AUG 1987) (52.243-1)", or a date in an earlier column."""
    if alternate := _ALTERNATE_OF.search(before):
        dated = DATE.search(alternate["dated"])
        entry.alternate, entry.alternate_date = _alternate(alternate), month_of(dated) if dated else None
        return
    for dated in DATE.finditer(before):
        left, right = before[: dated.start()].rstrip(" "), before[dated.end() :]
        in_brackets = left.endswith(("(", "[")) and right.startswith((")", "]"))
        leads = (in_brackets or is_only_date) and _LEADS_TO_NUMBER.fullmatch(right, in_brackets)
        if leads or (left[-1:] in "|\t" and right.lstrip(" ").startswith(("|", "\t"))):
            entry.date = month_of(dated)


def _read_notes(entry: _Entry, text: str, position: int) -> int:
    """Read the dates, Alternates and deviation marks that stand together at a position; return where they end."""
    after_alternate = False
    while (filler := _FILLER.match(text, position)) and not re.search(r"\.\s+$", filler[0] if not entry.end else ""):
        if note := DATE.match(text, filler.end()):
            if after_alternate and entry.date:
                entry.alternate_date = entry.alternate_date or month_of(note)
            elif after_alternate and (second := DATE.match(text, _skip(text, note.end()))):
                entry.date, entry.alternate_date, note = month_of(note), month_of(second), second
            else:
                entry.date = entry.date or month_of(note)
        elif note := _ALTERNATE.match(text, filler.end()):
            if _ALTERNATE_OF.match(text, note.start()):  # it introduces the next number
                break
            after_alternate = entry.alternate in (None, _alternate(note))
            entry.alternate = entry.alternate or _alternate(note)
        elif note := _DEVIATION.match(text, filler.end()):
            entry.deviation, after_alternate = True, False
            if dated := DATE.search(note["detail"] or ""):
                entry.date = entry.date or month_of(dated)
        else:
            break
        position = entry.end = note.end()
    return position


def _skip(text: str, position: int) -> int:
    filler = _FILLER.match(text, position)
    return filler.end() if filler else position


def _title(text: str, start: int, listed: bool) -> tuple[str | None, int]:
    """A title must be plain to see, as a wrong one reads as a fault in the contract."""
    notes = [found.start() for pattern in (DATE, _ALTERNATE, _DEVIATION) if (found := pattern.search(text, start))]
    stop = _TITLE_STOP.search(text, start)
    end = min([*notes, stop.start() if stop else len(text)])
    if end not in notes and "\n" in text[start:end]:
        end = text.index("\n", start)
    words = text[start:end]
    runs_to_a_date = words.rstrip().endswith("(") and DATE.match(text, end)
    if not (listed or runs_to_a_date) or _VERB.search(words) or (end not in notes and _runs_on(words)):
        words = _capitalised(words)
    words = _balanced(words)
    title = " ".join(words.replace("*", "").split())
    return (title, start + len(words)) if 2 < len(title) < 250 and not _VERB.search(title) else (None, start)


def _runs_on(words: str) -> bool:
    """Whether a capitalised title goes on into a remark, with nothing to show where it ends."""
    plain = [word for word in _WORD.findall(words) if word[0].isalpha() and word not in _SMALL_WORDS]
    return sum(word[0].isupper() for word in plain) > 2 and sum(word[0].islower() for word in plain) > 2


def _capitalised(words: str) -> str:
    """In a sentence, the run of capitalised words, provided that a comma or a bracket closes it."""
    for word in _WORD.finditer(words):
        if word[0][0].islower() and word[0] not in _SMALL_WORDS:
            closed = max(words.rfind(",", 0, word.start()), words.rfind(")", 0, word.start()) + 1)
            return words[:closed]
    return words


def _balanced(words: str) -> str:
    """Without the brackets, dashes and joining words that belong to what surrounds the title."""
    depth = 0
    for index, character in enumerate(words):
        depth += (character == "(") - (character == ")")
        if depth < 0:
            words = words[:index]
            break
    if depth > 0:
        words = words[: words.rindex("(")]
    while (shorter := _JOINING_END.sub("", words.rstrip(" \n,.:*_[-–—"))) != words:
        words = shorter
    return words


def _alternate(found: re.Match[str]) -> str:
    name = found["name"]
    return toRoman(int(name)) if name.isdecimal() else name


def month_of(found: re.Match[str]) -> str:
    """A match of `DATE` as "2021-11"."""
    name, short = found["name"] or found["name_last"], found["short"]
    month = g.MONTH_NUMBERS[name[:3].lower()] if name else int(found["month"] or found["month_last"])
    year = found["year"] or found["year_last"] or found["year_first"] or found["year_ahead"]
    year = year or f"{19 if short >= '60' else 20}{short}"
    return f"{year}-{month:02}"
