"""Reads the list that follows a citation's title: "Parts 160 and 164 (Subparts A & E)", "§§ 164.404(c), (d)"."""

import re
from typing import Literal, NamedTuple

from clausegraph.cfr import grammar as g
from clausegraph.cfr.nesting import readings
from clausegraph.domain.citation import Citation

Unit = Literal["section", "part", "subpart", "appendix"]


class Member(NamedTuple):
    citation: Citation
    start: int
    end: int
    range_end: bool = False


_WORD = g.compiled(
    rf"{g.GAP}(?:(?:(?P<subpart>{g.SUBPART_WORD})|(?P<part>{g.PART_WORD})|(?P<appendix>{g.APPENDIX_WORD})"
    rf"|(?P<section>{g.SECTION_WORD}))[\s*_:]*(?:(?:at|no\.|number)\s+)?(?:§+\s*)?)?"
)
_SECTION = g.compiled(rf"(?P<part>{g.PART})\.(?:\s(?=\d{{3}}\b))?(?P<rest>{g.SECTION_SUFFIX})(?!\d|\.\d)")
_SECTION_41 = g.compiled(
    rf"(?P<part>{g.HYPHENATED_PART})\.(?P<rest>\d+(?={g.DASH}{g.HYPHENATED_PART}\.\d)|{g.SECTION_SUFFIX})"
)
_CLAUSE = g.compiled(g.CLAUSE_NUMBER)
_DOTTED_CLAUSE = re.compile(r"\d{0,2}52\.2\d\d\.\d{1,4}(?!\.?\d)")  # a common slip for "52.232-18"
_PART, _PART_41 = g.compiled(rf"{g.PART}(?!\.\d)"), g.compiled(g.HYPHENATED_PART)
_DIVISIONS = {"subpart": g.compiled(g.SUBPART), "appendix": g.compiled(g.APPENDIX)}
_MORE_DIVISIONS = g.compiled(rf"(?:\s*(?:{g.AND}|{g.THROUGH})\s*(?-i:[A-Z]|[IVX]+)\b)+")
_APPENDIX_ITEM = g.compiled(r",?\s*(?:¶|paragraph|para\.|§|section)\s*\(?((?-i:[A-Z]))\b\)?")
_OF_SUBPART = g.compiled(rf"\s+(?:of|to)\s+{g.SUBPART_WORD}\s+(?P<subpart>(?-i:[A-Z]+))\b")
_ELIDED = (  # a number without the start that it shares with the one before: what it replaces there, and itself
    (re.compile(r"\..*"), g.compiled(r"\.\d{1,4}(?![\d%])")),  # 164.308, .310
    (re.compile(r"-\d+$"), g.compiled(rf"{g.HYPHEN}\d{{1,4}}(?![\d%]|[.,]\d)")),  # 52.222-26, -35
    (re.compile(r"(?<=-)7\d{3}$"), g.compiled(r"7\d{3}(?![\d%]|[.,]\d)")),  # 252.227-7013 and 7014
    (re.compile(r"-\d+\.\d+$"), g.compiled(rf"{g.HYPHEN}\d{{1,3}}\.\d+")),  # 60-1.4, -300.5
)
_CONJUNCTION = g.compiled("and|or|&|;|as|including")
_DESIGNATOR = g.compiled(rf"(?P<space>[ \xa0]?|\s*\n\s*){g.DESIGNATOR}")
_SEPARATOR = g.compiled(
    rf"(?:{g.GAP}(?:(?P<through>{g.THROUGH})|(?P<and>,?\s*including(?=\s+(?:{g.SUBPART_WORD}|§|\d+\.\d))|{g.AND}))|\s*\(?(?={g.SUBPART_WORD}|{g.APPENDIX_WORD}|§|section))\s*"
)
_CAPTION = (
    rf"[\s,–—-]+(?-i:[A-Z])[a-z\s'’-]{{3,100}}(?=[,;]\s*(?:and\s+)?(?:{g.PART_WORD}|§))"  # Part 80, Title; Part 84
)
_ASIDE = g.compiled(rf"\s*{g.ASIDE}|{_CAPTION}")
_NUMBER = rf"\d[\w.-]*(?:{g.DESIGNATOR})*"
_OWN_TITLE = g.compiled(  # § 200.332, 2 C.F.R.
    rf"(?P<number>{_NUMBER})(?:\s*(?:{g.AND}|{g.THROUGH})\s+{_NUMBER}){{0,8}}"
    rf"(?:\s+(?P<of>of|in)\s+|,\s*|\s*\()(?:title\s+)?{g.TITLE}(?:[\s,]*|\s+of\s+)(?>{g.CFR})"
    rf"(?(of)|(?!\s*(?:{g.SECTION_WORD}|\d)|[\s,]*(?:{g.PART_WORD}|sub|ch)))"
)
_PARAGRAPH_WORD = g.compiled(r",?\s*(?:sub)?(?:paragraphs?|sections?|para\.)\s*(?=\()")
_OF_PART = g.compiled(
    rf"\s+(?:of|to)\s+(?:{g.SUBPART_WORD}\s+(?P<subpart>[A-Z]+)\s+of\s+)?{g.PART_WORD}\s*(?P<part>{g.PART})"
)
_NOT_A_CITATION, _OTHER_LAW = g.compiled(g.NOT_A_CITATION), g.compiled(g.OTHER_LAW_AFTER)
_OF_SOMETHING_ELSE = g.compiled(
    r"\s+(?:of|to)\s+(?:th(?:is|e)\b(?!\s+(?:Code\s+of|C\.?F|U\.?S|United|FAR|DFAR|Federal|Defense|HIPAA|\w+\s+R(?:ule|eg)))|\d+\s*C|title)"
)
_OF_TITLE = g.compiled(r"\s+of\s+title")
_PROSE = re.compile(r"\s+[A-Za-z“\"]")
_ENDS_A_CITATION = g.compiled(r"\s+(?:and|or|of|through|to|as|in|for|if|with|when|which|that|are|is)\b")
_HYPHENATING_TITLES = (17, 26, 33, 41, 43, 46, 48)
_NEW_ITEM = re.compile(r"[.)]\s+[A-Z]")


def read_members(text: str, position: int, title: int, by_name: bool, within: Citation | None = None) -> list[Member]:
    """`by_name` is for "FAR ...", where a lone number is seldom a part. `within` is the part of a lone subpart."""
    return _List(text, title, by_name, within).read(position)


def _clean(number: str) -> str:
    return re.sub(g.DASH, "-", "".join(number.split())).replace(",", ".")


class _List:
    def __init__(self, text: str, title: int, by_name: bool, within: Citation | None) -> None:
        self.text, self.title, self.by_name, self.within = text, title, by_name, within
        self.members: list[Member] = []
        self.unit: Unit | None = None

    def read(self, position: int) -> list[Member]:
        going = self._member(position, None)
        while going:
            end = self.members[-1].end
            going = self._next(end) or bool((aside := _ASIDE.match(self.text, end)) and self._next(aside.end()))
        return self.members

    def _next(self, position: int) -> bool:
        joint = _SEPARATOR.match(self.text, position)
        return joint is not None and self._member(joint.end(), joint)

    def _member(self, position: int, joint: re.Match[str] | None) -> bool:
        word = _WORD.match(self.text, position)
        assert word  # every piece of the pattern is optional
        unit: Unit | None = word.lastgroup  # type: ignore[assignment]
        if unit and self._has_its_own_title(position, word.end()):
            return False
        found = (
            self._division(word.end(), unit, joint)
            or self._elided(word.end(), joint)
            or self._section(word.end(), joint)
            or self._part(word.end(), unit, joint)
            or self._paragraph(word.end(), joint)
        )
        if not found:
            return False
        citation, end = found
        if self.members and self._narrows(citation, joint):
            position = self.members.pop().start
        range_end = bool(joint and joint["through"] and self.members and position >= joint.end())
        self.members.append(Member(citation, position, end, range_end))
        return True

    def _has_its_own_title(self, start: int, position: int) -> bool:
        """Whether a number, set off from this title, is followed by another: "45 CFR, § 200.332, 2 C.F.R."."""
        own = _OWN_TITLE.match(self.text, position)
        if not own or int(own["title"]) == self.title:
            return False
        if self.members:
            return own["number"].split(".")[0] != self.members[-1].citation.part
        return self.text[:start].rstrip().endswith(",")

    def _narrows(self, citation: Citation, joint: re.Match[str] | None) -> bool:
        """In "Part 164, Subpart C" the part is only the subpart's address."""
        last = self.members[-1].citation
        if last.section or last.appendix or last.part != citation.part or (joint and _CONJUNCTION.search(joint[0])):
            return False
        return bool(citation.section or citation.appendix or (citation.subpart and not last.subpart))

    def _division(self, position: int, unit: Unit | None, joint: re.Match[str] | None) -> tuple[Citation, int] | None:
        """A subpart or an appendix."""
        kind = unit or self.unit
        name = _DIVISIONS[kind].match(self.text, position) if kind in _DIVISIONS else None
        if not name or _NOT_A_CITATION.match(self.text, name.end()):
            return None
        if not unit and name[0] in "AI" and _is_prose(self.text, name.end()):
            return None
        last = self.members[-1].citation if self.members else self.within
        siblings = _MORE_DIVISIONS.match(self.text, name.end())  # in "A and E of Part 164", the part comes last
        after = (siblings or name).end()
        owner = _OF_PART.match(self.text, after)
        holder = None if owner or kind != "appendix" else _OF_SUBPART.match(self.text, after)
        if "." in name[0] or owner:
            part = owner["part"] if owner else _clean(name[0]).split(".")[0]
        elif last is None or (self.members and _OF_SOMETHING_ELSE.match(self.text, after)):
            return None
        elif kind == "appendix" and joint and _CONJUNCTION.search(joint[0]) and not last.appendix:
            return None  # the contract's own
        else:
            part = last.part
        self.unit, end = kind, (name if siblings else owner or holder or name).end()
        if kind == "subpart":
            return Citation(title=self.title, part=part, subpart=_clean(name[0])), end
        item = _APPENDIX_ITEM.match(self.text, end)
        path, end = ((item[1],), item.end()) if item else self._path(end)
        named = owner or holder
        subpart = named["subpart"] if named else last.subpart if last and self.members else None
        return Citation(title=self.title, part=part, subpart=subpart, appendix=name[0], paragraph=path), end

    def _section(self, position: int, joint: re.Match[str] | None) -> tuple[Citation, int] | None:
        number = (
            (self.title == 48 and (_CLAUSE.match(self.text, position) or _DOTTED_CLAUSE.match(self.text, position)))
            or (self.title == 41 and _SECTION_41.match(self.text, position))
            or _SECTION.match(self.text, position)
        )
        if not number or _NOT_A_CITATION.match(self.text, number.end()):
            return None
        section, end = re.sub(r"(\.\d+)\.", r"\1-", _clean(number[0])), number.end()
        part, rest = section.split(".", 1)
        if self.members and (last := self.members[-1].citation.part).endswith(f"-{part}"):  # 60-1.4 through 1.8
            part, section = last, f"{last}.{rest}"
        if (short := re.fullmatch(r"(\d+)-(\d+)", rest)) and self._is_short_range(short[1], short[2]):
            section, end = f"{part}.{short[1]}", number.start("rest") + len(short[1])
        path, end = self._path(end)
        if self.members and not self._belongs(part, rest, end, joint):
            return None
        self.unit = "section"
        if self.title == 43 and len(part) == 4 and part >= "1600":  # its land rules are numbered by subpart
            part = f"{part[:3]}0"
        # An acquisition regulation's sections have three digits or more, so "FAR 9.5" is a subpart.
        if self.title == 48 and len(rest) <= 2 and not path and part.zfill(4) < "6100":
            return Citation(title=self.title, part=part, subpart=section), end
        return Citation(title=self.title, part=part, section=section, paragraph=path), end

    def _is_short_range(self, first: str, last: str) -> bool:
        """ "200.318-327" is a range. Where sections have hyphens, only three digits on each side show one."""
        return (
            (self.title not in _HYPHENATING_TITLES or (self.title != 48 and len(first) > 2))
            and first < last
            and len(first) == len(last) > 1
            and first[:-2] == last[:-2]
        )

    def _belongs(self, part: str, rest: str, end: int, joint: re.Match[str] | None) -> bool:
        """Whether a later number carries the list on, or is the contract's own: "45 CFR 164.410 and Section 3.2"."""
        if part == self.members[-1].citation.part:
            return True
        if _OTHER_LAW.match(self.text, end):
            return False
        return (
            len(rest) >= 3
            or len(part) >= 3
            or bool(joint and joint["and"] and self._plural() and "ection" not in self.text[joint.end() : end])
        )

    def _plural(self) -> bool:
        first = self.members[0]
        return (
            bool(re.search(r"(?i)§\s?§|sections|parts", self.text[first.start : first.end]))
            or len(first.citation.part) < 3
        )

    def _part(self, position: int, unit: Unit | None, joint: re.Match[str] | None) -> tuple[Citation, int] | None:
        number = (self.title == 41 and _PART_41.match(self.text, position)) or _PART.match(self.text, position)
        if not number or _NOT_A_CITATION.match(self.text, number.end()) or unit in ("subpart", "appendix"):
            return None
        last = self.members[-1].citation if self.members else None
        if last and joint and last.section and not unit:
            return self._short_section(number, last, joint)
        if self.by_name and "part" not in (unit, self.unit):
            return None
        if last and joint and unit != "part":
            if unit == "section" and ("§" not in self.text[joint.end() : position] or joint[0].strip().startswith(";")):
                return None
            if not unit and not self._lone_number_is_part(number, joint):
                return None
        if last and _OF_SOMETHING_ELSE.match(self.text, number.end()) and not _OF_TITLE.match(self.text, number.end()):
            return None
        self.unit = "part"
        return Citation(title=self.title, part=_clean(number[0]).lstrip("0") or "0"), number.end()

    def _lone_number_is_part(self, number: re.Match[str], joint: re.Match[str]) -> bool:
        if not (joint["and"] or joint["through"]) or self._is_year(number[0]):
            return False
        if "\n" in joint[0] and _NEW_ITEM.match(self.text, number.end()) and len(number[0]) < 3:
            return False
        last = self.members[-1].citation.part
        if joint["through"]:
            return (len(number[0]), number[0]) > (len(last), last)
        return len(number[0]) >= min(len(last), 3) or not _is_prose(self.text, number.end())

    def _is_year(self, number: str) -> bool:
        return bool(re.fullmatch(r"(19|20)\d\d", number)) and len(self.members[-1].citation.part) < 4

    def _short_section(
        self, number: re.Match[str], last: Citation, joint: re.Match[str]
    ) -> tuple[Citation, int] | None:
        """The "327" of "200.318 through 327"."""
        rest = (last.section or "").split(".", 1)[-1]
        if not (rest.isdecimal() and number[0].isdecimal() and len(rest) == len(number[0]) and rest < number[0]):
            return None
        if not joint["through"] and (len(rest) < 3 or rest[0] != number[0][0]):
            return None
        return self._sibling(f"{last.part}.{number[0]}", number.end())

    def _elided(self, position: int, joint: re.Match[str] | None) -> tuple[Citation, int] | None:
        last = self.members[-1].citation.section if self.members else None
        if not last or (joint and "\n" in joint[0] and self.text[position : position + 1] != "."):
            return None
        for replaced, pattern in _ELIDED:
            number, old = pattern.match(self.text, position), replaced.search(last)
            if number and old and not _NOT_A_CITATION.match(self.text, number.end()):
                return self._sibling(last[: old.start()] + _clean(number[0]), number.end())
        return None

    def _sibling(self, section: str, position: int) -> tuple[Citation, int]:
        path, end = self._path(position)
        part = section.split(".")[0] if self.title == 41 else self.members[-1].citation.part
        return Citation(title=self.title, part=part, section=section, paragraph=path), end

    def _paragraph(self, position: int, joint: re.Match[str] | None) -> tuple[Citation, int] | None:
        """The "(5)" of "(a)(1) and (5)", but not the next item of the contract's own list."""
        last = self.members[-1].citation if self.members else None
        if not (last and last.paragraph and joint) or ";" in joint[0]:
            return None
        path, end = self._path(position, opening=True)
        depth = _sibling_depth(last.paragraph, path) if path else None
        if depth is None or ("," in joint[0] and _is_prose(self.text, end) and len(self.members) == 1):
            return None
        if len(path) == 1 and _is_prose(self.text, end) and self._continues_own_list(path[0]):
            return None
        return last.model_copy(update={"paragraph": (*last.paragraph[:depth], *path)}), end

    def _continues_own_list(self, label: str) -> bool:
        start = self.members[0].start
        earlier = re.findall(r"(?:^|\s)\((\w{1,4})\)\s", self.text[max(0, start - 400) : start])
        return any(readings(other).get(s) == n - 1 for other in earlier[-1:] for s, n in readings(label).items())

    def _path(self, position: int, opening: bool = False) -> tuple[tuple[str, ...], int]:
        path: list[str] = []
        end = position
        if word := _PARAGRAPH_WORD.match(self.text, position):
            position, opening = word.end(), True
        while designator := _DESIGNATOR.match(self.text, position):
            space, label = designator["space"], designator[2]
            if space and not (opening and not path) and not _follows(path, label, space, self.text, designator.end()):
                break
            path.append(label)
            position = end = designator.end()
        return tuple(path), end


def _is_prose(text: str, position: int) -> bool:
    """Whether what follows reads as the start of a sentence rather than the end of a citation."""
    return bool(_PROSE.match(text, position)) and not _ENDS_A_CITATION.match(text, position)


def _follows(path: list[str], label: str, space: str, text: str, end: int) -> bool:
    """Whether a designator that stands apart, after a space or a line break, still belongs to the citation."""
    if "a1iA1i"[min(len(path), 5)] not in readings(label) and not (not path and label.isupper() and "\n" not in space):
        return False
    if not path and len(label) > 1:
        return False
    return not ("\n" in space and (_is_prose(text, end) or re.match(r"\s+[\d_\[☐☒]", text[end : end + 4])))


def _sibling_depth(path: tuple[str, ...], later: tuple[str, ...]) -> int | None:
    """The level of `path` that a later list member replaces: the nearest step forward in the same style."""
    steps = []
    for depth, label in enumerate(path):
        usual = "a1iA1i"[min(depth, 5)]
        styles = {s: n for s, n in readings(label).items() if s == usual} or readings(label)
        for style, ordinal in styles.items():
            step = readings(later[0]).get(style, -1) - ordinal
            if step > 0 or (step == 0 and len(later) > 1):
                steps.append((step, -depth))
    return -min(steps)[1] if steps else None
