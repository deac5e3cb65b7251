"""Finds CFR citations as people write them.

An anchor ("45 C.F.R.", "title 2, Code of Federal Regulations", "DFARS") fixes the title. A list of parts, subparts,
sections and paragraphs is then read from it, a member at a time. Bare numbers are read last, and only where
something else vouches for their title.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from clausegraph.cfr import grammar as g
from clausegraph.cfr.boxes import ASKS_FOR_TICKS, opens_line
from clausegraph.cfr.citation_lists import Member, read_members
from clausegraph.cfr.clause_lists import with_listing
from clausegraph.domain.citation import Citation, Mention
from clausegraph.errors import BadInput

_SHORT = 80

# Cheap tests that spare most text the real patterns.
_NAMES_A_CODE = re.compile(
    r"[Cc]\.?\s?[Ff]\.?\s?[Rr]|[Cc](?:ode|ODE)\s+[Oo][Ff]\s+[Ff]|A(?:cquisition|CQUISITION)\s+R|F\.A\.R|"
    + "|".join(g.SUPPLEMENTS)
)
_LEADS_IN = re.compile(r"(?:\b(?:of|in|to|OF|IN|TO)\s+(?:\w+\s+){0,3}|[,(]\s*)$")
_VOID = re.compile(r"\s{80,}")
_HAS_A_NUMBER = re.compile(r"\.(?<=\d\.)\s?\d")

_OF = r"[\s,]*(?:(?:of|in|to|under)\s+)?"
_ANCHORS = (
    rf"(?:title\s+)?{g.TITLE}(?:[\s,*_-]*|\s+of\s+){g.CFR}",  # 45 C.F.R.
    rf"{g.CFR}[\s,]*(?:at\s+)?title\s+(?P<after>\d\d?)\b",  # Code of Federal Regulations, Title 21
    rf"title\s+(?P<before>\d\d?)\b(?=[^;]{{3,80}}?{g.CFR})",  # Title 12, Part 575 of the CFR
    rf"(?P<acquisition>{g.ACQUISITION})",
)
_ANCHOR = g.compiled(rf"(?<![a-z])(?=\w)(?:{'|'.join(_ANCHORS)})")
_ANCHOR_REACH = 110  # how far an anchor's edge can be from the name of the code
_LINK = g.compiled(  # between an anchor and its first number; "&" and "$" are what "§" becomes in a bad scan
    rf"{g.CHAPTER}[\s,:*_]*(?:\(?(?:including|at|specifically)\s+|\((?={g.PART_WORD}|§)"
    rf"|[&$](?=\s?\d+\.\d)|\)(?=\s*\d+\.\d{{3}})|{g.DASH}\s)?"
)
_CLOSING_CFR = g.compiled(rf"{_OF}{g.CFR}")
_LEADING_WORD = g.compiled(rf"(?<![a-z])(?:{g.SECTION_WORD}|{g.SUBPART_WORD}|{g.PART_WORD}|{g.APPENDIX_WORD})")
_JOINS_ANCHOR = g.compiled(rf"{g.CHAPTER},?\s*(?:of|in|to)\s+(?:the\s+)?(?:(?:Defense\s+)?Federal\s+)?")
_SET_OFF = g.compiled(rf"{g.CHAPTER}(?:,|\s*\()\s*")
_PLAINLY_CITED = g.compiled(rf"§|{g.PART_WORD}|\d{{3}}\.|-\d+\.")  # as the contract's own "Section 5.2" is not
_LEADING_PARAGRAPH = g.compiled(rf"paragraph\s+(?P<path>(?:{g.DESIGNATOR})+)\s+of\s+(?:the\s+clause\s+at\s+)?$")
_BARE = g.compiled(
    rf"(?=\d)(?<![$\d.,/-])(?:(?P<clause>{g.CLAUSE_NUMBER})|(?P<part>(?:\d{{2,3}}-)?\d{{1,4}})\.(?P<rest>\d{{1,5}})(?!\d|\.\d))"
)
_SIGN_BEFORE = g.compiled(rf"(?:(?P<sign>§\s?§?)|(?<![a-z]){g.SECTION_WORD})\s*$")
_OTHER_LAW_BEFORE, _OTHER_LAW_AFTER = g.compiled(g.OTHER_LAW_BEFORE), g.compiled(g.OTHER_LAW_AFTER)
_TYPED_NAME = g.compiled(rf"^(?:{'|'.join(g.SUPPLEMENTS)})\b|(?:(?<=subpart )|(?<=appendix ))[a-z]+\b")
_HIPAA = r"HIPAA|HITECH|(?:Privacy|Security)\s+Rule|(?-i:\bPHI\b)|protected\s+health"
_TITLE_OF_RULE = {  # rules so well known by name that contracts leave out their title
    g.compiled(_HIPAA): {"160": 45, "162": 45, "164": 45},
    g.compiled(r"Uniform\s+(?:Guidance|Administrative)"): {"200": 2},
}


def find_citations(text: str, default_title: int | None = None) -> tuple[Mention, ...]:
    """Every citation in order. `default_title` is the title of a bare "§ 164.410", as within a regulation."""
    text = _without_voids(text)
    return _mentions(text, _anchored(text), {}, default_title)


def find_in_document(texts: Sequence[str]) -> list[tuple[Mention, ...]]:
    """The citations of each clause of one document, where a bare section takes its title from any other clause."""
    texts = [_without_voids(text) for text in texts]
    anchored = [_anchored(text) for text in texts]
    titles = {member.citation.part: member.citation.title for members in anchored for member in members}
    found, ticks_expected = [], False
    for text, members in zip(texts, anchored, strict=True):
        found.append(_mentions(text, members, titles, None, ticks_expected))
        # "Check as appropriate" holds for the entries that follow it, up to the next paragraph of prose.
        in_list = len(text) < _SHORT or bool(found[-1] and opens_line(text[: found[-1][0].start]))
        ticks_expected = (ticks_expected and in_list) or _asks_for_ticks(text)
    return found


@lru_cache(maxsize=4096)
def parse_citation(text: str) -> Citation:
    """The one citation that a user typed."""
    typed = _TYPED_NAME.sub(lambda name: name[0].upper(), " ".join(text.split()))
    members = _anchored(typed) or list(_bare(typed, [], {}, None))
    if len(members) != 1 or typed[members[0].end :].strip(" .") or any(map(str.isdigit, typed[: members[0].start])):
        raise BadInput(
            f'"{typed[:80]}" is not one CFR citation. '
            'Write it like "45 CFR 164", "45 CFR 164.410(b)" or "FAR 52.204-21".',
            "citation",
        )
    return members[0].citation


def _without_voids(text: str) -> str:
    """No citation spans a great run of white space, and the patterns would crawl over one. Offsets are kept."""
    return _VOID.sub(lambda void: f"{void[0][0]}{'|' * (len(void[0]) - 2)}{void[0][-1]}", text)


def _mentions(
    text: str,
    anchored: list[Member],
    titles: Mapping[str, int],
    default_title: int | None,
    ticks_expected: bool = False,
) -> tuple[Mention, ...]:
    members = sorted([*anchored, *_bare(text, anchored, titles, default_title)], key=lambda member: member.start)
    return with_listing(text, members, ticks_expected) if members else ()


def _asks_for_ticks(text: str) -> bool:
    ending = text[-2 * _SHORT :].lower()
    return any(word in ending for word in ("check", "ticked", "marked")) and bool(ASKS_FOR_TICKS.search(ending))


def _anchored(text: str) -> list[Member]:
    found: list[Member] = []
    position = 0
    while name := _NAMES_A_CODE.search(text, position):
        anchor = _ANCHOR.search(text, max(position, name.start() - _ANCHOR_REACH), name.end() + _ANCHOR_REACH)
        if anchor and anchor.start() <= name.start():
            found += _around(text, anchor, found[-1].end if found else 0)
            position = max(anchor.end(), found[-1].end if found else 0)
        else:
            position = anchor.start() if anchor and anchor.start() < name.end() else name.end()
    return found


def _around(text: str, anchor: re.Match[str], floor: int) -> list[Member]:
    """The citations that hang from one anchor, on either side of it."""
    by_name = bool(anchor["acquisition"])
    title = 48 if by_name else int(anchor["title"] or anchor["after"] or anchor["before"])
    link = _LINK.match(text, anchor.end())
    if title not in g.TITLES or link is None:
        return []
    members = read_members(text, link.end(), title, by_name)
    if anchor["before"] and not _CLOSING_CFR.match(text, members[-1].end if members else link.end()):
        return []
    if members:
        members[0] = members[0]._replace(start=anchor.start())
    whole = members[0].citation if members and not members[0].citation.section else None
    if members and not whole:
        return [_with_leading_paragraph(text, members[0], floor), *members[1:]]
    if leading := _leading(text, anchor, floor, title, whole):
        leading[-1] = leading[-1]._replace(end=members[0].end if members else anchor.end())
    return leading + members[1:] if leading else members


def _leading(text: str, anchor: re.Match[str], floor: int, title: int, whole: Citation | None) -> list[Member]:
    """What stands before an anchor: "Subparts A and E of 45 CFR Part 164", "section 200.332 of title 2, CFR"."""
    start = anchor.start()
    if not _LEADS_IN.search(text, max(0, start - 40), start):
        return []
    for word in _LEADING_WORD.finditer(text, max(floor, start - _ANCHOR_REACH), start):
        members = read_members(text[:start], word.start(), title, bool(anchor["acquisition"]), within=whole)
        fits = whole is None or all(member.citation.part == whole.part for member in members)
        if not (members and fits):
            continue
        end = members[-1].end
        set_off = not (whole or anchor["acquisition"]) and _SET_OFF.fullmatch(text, end, start)  # § 200.332, 2 C.F.R.
        if _JOINS_ANCHOR.fullmatch(text, end, start) or (set_off and _PLAINLY_CITED.search(text, word.start(), end)):
            return members
    return []


def _with_leading_paragraph(text: str, member: Member, floor: int) -> Member:
    """As in "paragraph (b) of 45 CFR 164.410"."""
    leading = _LEADING_PARAGRAPH.search(text, max(floor, member.start - 60), member.start)
    if not leading or member.citation.paragraph:
        return member
    path = tuple(re.findall(r"\w+", leading["path"]))
    return member._replace(citation=member.citation.model_copy(update={"paragraph": path}), start=leading.start())


def _bare(text: str, anchored: list[Member], titles: Mapping[str, int], default_title: int | None) -> Iterator[Member]:
    own = {member.citation.part: member.citation.title for member in anchored}
    ahead = iter(anchored)
    following, position = next(ahead, None), 0
    while (point := _HAS_A_NUMBER.search(text, position)) and (
        number := _BARE.search(text, max(position, point.start() - 7))
    ):
        while following and following.end <= number.start():
            following = next(ahead, None)
        position = number.end()
        if following and following.start <= number.start():
            position = max(position, following.end)
            continue
        sign = _SIGN_BEFORE.search(text, max(0, number.start() - 14), number.start())
        known = own.get(number["part"]) or titles.get(number["part"])
        title = 48 if number["clause"] else _vouched(text, number, sign, known, default_title)
        if not title:
            continue
        ceiling = following.start if following else len(text)
        members = read_members(text[:ceiling], sign.start() if sign else number.start(), title, by_name=title == 48)
        if members and (number["clause"] or not _OTHER_LAW_AFTER.match(text, members[-1].end)):
            yield from members
        position = max([position, *(member.end for member in members)])


def _vouched(
    text: str, number: re.Match[str], sign: re.Match[str] | None, known: int | None, default_title: int | None
) -> int | None:
    """The title of a bare number, if it is a CFR section and not the contract's own or a statute's."""
    part, start = number["part"], (sign or number).start()
    has_sign = bool(sign and sign["sign"])
    if "-" in part:  # only title 41 has such parts, and a chapter of them is cited as one
        return 41 if known or (sign and (default_title == 41 or part.startswith("60-"))) else None
    # A contract's own sections are numbered low, and amounts have two decimals.
    distinctive = len(part) >= 3 and (bool(sign) or len(number["rest"]) >= 3)
    if not (distinctive or has_sign or default_title == 48):
        return None
    if distinctive:
        named = (parts[part] for name, parts in _TITLE_OF_RULE.items() if part in parts and name.search(text))
        if title := known or next(named, None):
            return title
    if _OTHER_LAW_BEFORE.search(text, max(0, start - 16), start):
        return None
    if has_sign and known and len(part) > 1:
        return known
    return default_title if has_sign or (default_title == 48 and len(number["rest"]) >= 3) else None
