"""A citation with the words around it, which say what the drafter took it to be."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clausegraph.cfr import grammar as g
from clausegraph.cfr.clause_lists import DATE, month_of
from clausegraph.domain.citation import Citation, Mention
from clausegraph.domain.contract import Clause, Glossary
from clausegraph.language.sentences import sentence_spans
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.problems import Place, Rewrite

_REACH = 400  # characters on either side; it keeps a long list of citations linear
_JOINER = g.compiled(rf"\s*(?:{g.ASIDE})?\s*(?:{g.AND}|{g.THROUGH})?\s*")
_OPEN_ENDED = g.compiled(r",?\s*(?:et\.?\s+seq|ff\b|and\s+following)")
_CAPITALISED = r"[A-Z][\w’'/-]*(?:\s+(?:(?:of|and|for|to|in|on|or|by|the|with|a)\s+)*[A-Z][\w’'/-]*)*"
_CAPTION = re.compile(  # (Closeout) | , Audit Requirements, | "Bonding requirements"
    rf"""[\s,:–—-]*(?:\(["“]?(?P<bracketed>[^()"“”]{{4,120}})["”]?\)
       |(?:(?:en)?titled\s+)?["“](?P<quoted>[^"“”]{{4,120}}?)[,.]?["”]
       |(?P<bare>{_CAPITALISED}(?:\s[a-z]+){{0,4}}?)(?=\s*(?:[,.;:)]|$)))""",
    re.VERBOSE,
)
_TITLE_BEFORE = re.compile(  # the Changes clause at | "Privacy Act" (
    rf"""(?:(?<=[Tt]he\s)(?P<named>{_CAPITALISED})\s+(?:clause|provision)\s+(?:at|in|of)
       |["“](?P<quoted>[A-Z][^"“”]{{3,120}}?)[,.]?["”]\s*(?:\(|(?:clause|provision)\s+(?:at|in|of)))\s*$""",
    re.VERBOSE,
)
_A_DATE = r"[a-z]{3,9}\.? \d{4}"
_VERSION_AFTER = g.compiled(rf"^[^.]{{0,160}}?(?:\({_A_DATE}\)|dated {_A_DATE}|{_A_DATE} (?:version|edition))")
_VERSION_BEFORE = g.compiled(rf"{_A_DATE} (?:version|edition) of\b[^.]{{0,60}}$")
_NOT_A_CAPTION = g.compiled(
    r"(?:the|as|if|see|appli\w+|only|includ\w+|collectively|each|which|e\.g|i\.e|except|when)\b"
)


class Words(NamedTuple):
    text: str
    start: int | None  # in the clause, where they stand there unbroken


@dataclass(frozen=True)
class Site:
    clause: Clause
    index: int  # among the clause's citations
    glossary: Glossary
    in_heading: bool = False  # `clause` then stands for the heading alone, with that as its text

    @property
    def mention(self) -> Mention:
        return self.clause.citations[self.index]

    @property
    def citation(self) -> Citation:
        return self.mention.citation

    @property
    def floor(self) -> int:
        """Where the words of the citation before this one end."""
        return min(self.clause.citations[self.index - 1].end, self.mention.start) if self.index else 0

    @property
    def ceiling(self) -> int:
        following = self.clause.citations[self.index + 1 : self.index + 2]
        return max(following[0].start, self.mention.end) if following else len(self.clause.text)

    @property
    def bounds_a_range(self) -> bool:
        following = self.clause.citations[self.index + 1 : self.index + 2]
        opens = bool(following and following[0].range_end) or _OPEN_ENDED.match(self.clause.text, self.mention.end)
        return self.mention.range_end or bool(opens)

    @property
    def is_listed(self) -> bool:
        """Whether it shares its sentence's subject with the citation beside it: "164.308, 164.310 and 164.312"."""
        text, mention = self.clause.text, self.mention
        follows = self.index > 0 and _JOINER.fullmatch(text, self.floor, mention.start)
        return bool(follows or (self.ceiling < len(text) and _JOINER.fullmatch(text, mention.end, self.ceiling)))

    @cached_property
    def before(self) -> str:
        """Its sentence up to here, back to any other citation."""
        text = self.clause.text[max(self.floor, self.mention.start - _REACH) : self.mention.start]
        *_, (start, _) = sentence_spans(text.replace("\n", " ") + "A")  # the capital stands for the citation
        return text[start:].rpartition(";")[2]

    @cached_property
    def after(self) -> str:
        text = self.clause.text[self.mention.end : min(self.ceiling, self.mention.end + _REACH)]
        _, end = next(sentence_spans(text.replace("\n", " ")), (0, 0))
        return text[:end].partition(";")[0]

    @cached_property
    def date(self) -> str | None:
        """The version of a FAR clause, as a list gives it or as a sentence does: "in its March 2009 version"."""
        if self.mention.date or self.mention.alternate_date or not is_clause(self.citation):
            return self.mention.date
        said = _VERSION_AFTER.search(self.after) or _VERSION_BEFORE.search(self.before)
        found = said and DATE.search(said[0])
        return found and month_of(found)

    @property
    def versions(self) -> list[str]:
        """Each date that it gives, with what bears it: "52.222-50 2021-11", "52.222-50 I 2015-03"."""
        number, mention = self.citation.section, self.mention
        dated = ((number, self.date), (f"{number} {mention.alternate}", mention.alternate_date))
        return [f"{name} {month}" for name, month in dated if month]

    @cached_property
    def title(self) -> Words | None:
        """The title given with a FAR clause's number."""
        if title := self.mention.title:
            search, text = re.compile(r"\s+".join(map(re.escape, title.split()))).search, self.clause.text
            found = search(text, self.mention.end, self.ceiling) or search(text, self.floor, self.ceiling)
            return Words(title, found.start() if found and found[0] == title else None)
        found = _TITLE_BEFORE.search(self.clause.text, max(self.floor, self.mention.start - 160), self.mention.start)
        return Words(found[found.lastgroup], found.start(found.lastgroup)) if found and found.lastgroup else None

    @cached_property
    def caption(self) -> str | None:
        """What may be a section's heading, given after its number."""
        found = _CAPTION.match(self.clause.text, self.mention.end, self.ceiling)
        caption = self.mention.title or (found[found.lastgroup] if found and found.lastgroup else None)
        return None if caption is None or _NOT_A_CAPTION.match(caption) else caption

    def date_span(self, month: str | None, last: bool = False) -> tuple[int, int] | None:
        if month is None:
            return None
        found = DATE.finditer(self.clause.text, self.mention.end, min(self.ceiling, self.mention.end + _REACH))
        earlier = DATE.finditer(self.clause.text, max(self.floor, self.mention.start - 80), self.mention.start)
        spans = [date.span() for date in found if month_of(date) == month]
        spans = spans or [date.span() for date in earlier if month_of(date) == month][-1:]
        return spans[-1 if last else 0] if spans else None

    @cached_property
    def span(self) -> tuple[int, int]:
        """The number with its title and dates."""
        mention, title = self.mention, self.title
        spans = [(mention.start, mention.end)]
        if title and title.start is not None:
            spans.append((title.start, title.start + len(title.text)))
        spans += filter(None, [self.date_span(self.date), self.date_span(mention.alternate_date, last=True)])
        start, end = min(start for start, _ in spans), max(end for _, end in spans)
        words = self.clause.text[start:end]
        return start, end + (words.count("(") > words.count(")") and self.clause.text[end : end + 1] == ")")

    def renumbered(self, place: Place) -> Rewrite | None:
        """The citation's number, paragraphs included, replaced by another within the same title."""
        found = _written(self.citation).search(self.clause.text, self.mention.start, self.mention.end)
        title, _, new = place.citation.split(" ", 2)
        fits = self.citation.section and title == str(self.citation.title) and " " not in new
        return Rewrite(*found.span(), new) if found and fits and not self.bounds_a_range else None


def sites_in(clause: Clause, glossary: Glossary) -> list[Site]:
    """A site for each citation. Those in the heading, which come first, have no place in the text."""
    headed = [mention for mention in clause.citations if mention.end == 0]
    if not headed:
        return [Site(clause, index, glossary) for index in range(len(clause.citations))]
    text, placed = clause.heading or "", list[Mention]()
    for mention in headed:
        found = _written(mention.citation).search(text, placed[-1].end if placed else 0)
        start, end = found.span() if found else (len(text), len(text))
        placed.append(mention.model_copy(update={"start": start, "end": end}))
    heading = clause.model_copy(update={"text": text, "heading": None, "citations": tuple(placed)})
    body = clause.model_copy(update={"heading": None, "citations": clause.citations[len(headed) :]})
    return [Site(heading, index, glossary, in_heading=True) for index in range(len(placed))] + sites_in(body, glossary)


def _written(citation: Citation) -> re.Pattern[str]:
    number = re.escape(citation.section or citation.part).replace(r"\-", rf"\s?{g.DASH}\s?")
    return re.compile(number + "".join(rf"\s?\({re.escape(level)}\)" for level in citation.paragraph))
