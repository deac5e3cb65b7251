"""Which FAR clauses each sentence of a subcontract speaks of: by number, range, list, section or title."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, product, takewhile

from clausegraph.domain.contract import Clause, Contract
from clausegraph.rules.far.customs import CLAUSE, Sides
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.incorporation import AUTHORITY
from clausegraph.rules.references.site import Site, sites_in
from clausegraph.rules.references.titles import words

_END = re.compile(rf"(?<![A-Z])(?<!\bNo)(?<!\bInc)[.][\"”’)]*\s+(?=[A-Z\"“({CLAUSE}])|;\s|\n|:\s+(?={CLAUSE}|\(\w+\))")
_NOTE = re.compile(  # brackets after a citation, or after a title that was not read as one
    rf"{CLAUSE}[\s,.]*(?:(?:[A-Z][\w’'-]*|of|and|for|to|on|in|with|the),? ){{0,20}}"
    rf"(?P<note>(?:[(\[](?:[^(){CLAUSE}\]]|\(\w+\)){{4,300}}[)\]]\s*)+)"
)
_CLAUSES = r"(?:clauses?|provisions?|terms|requirements)"
_ALL = re.compile(
    rf"\b(?:D?FARS?\)?|acquisition regulations?|flow(?:ed)?[- ]?down|(?:government|federal|prime) contract) {_CLAUSES}"
    r"|\b(?:incorporated|government|federal) clauses"
    rf"|\bflow-?downs\b|\b{_CLAUSES} (?:that are )?(?:flowed down|incorporated (?:by reference|herein|in this))"
    rf"|\b{_CLAUSES} (?:of|from) the (?:D?FARS?|prime contract)|^\s*(?:the|no) D?FARS? (?:do|shall|is|appl)",
    re.IGNORECASE,
)
_EARLIER = re.compile(
    r"\b(?:these|those|such|the|all|foregoing|above|listed|preceding|said) clauses\b(?! \(\w\))|^\s*clauses\b"
    r"|(?<!to )\b(?:any|each|no|every) (?:such |listed )?clause\b(?!.{0,25}\b(?:of|in) this\b)",
    re.IGNORECASE,
)
_THEY = re.compile(
    r"\b(?:they|them|the (?:foregoing|above)|these|the (?:first|last) \w+|this (?:section|list|exhibit))\b",
    re.IGNORECASE,
)
_FOREGOING = re.compile(r"\b(?:any|all|none) of the (?:foregoing|above)\b", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\bnotes? (\d+(?:(?:,| and|, and) \d+)*)", re.IGNORECASE)
_LATER = re.compile(
    rf"\bfollowing(?: [\w/()]+){{0,5}} {_CLAUSES}|\b{_CLAUSES}\b.{{0,30}}\bbelow"
    r"|\bthe following(?: appl| are| shall| do|,)|:\s*$",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(
    r"^\W*(?:it|its|appl\w+|not|does|only|however|but|provided|except|note|if|unless|delete\w*|waived|for)\b"
    r"|\b(?:this|that|the|such) (?:clause|requirement)\b|\bparagraphs? \(|\b(?:waives|with) it\b",
    re.IGNORECASE,
)
_DIVISION = re.compile(
    r"\b(?P<kind>section|article|paragraph|clause|item|exhibit|attachment|appendix|schedule|annex)s? "
    r"(?P<first>\d+(?:\.\d+)*(?:\(\w\))?|(?-i:[A-Z]{1,4})\b)(?:(?P<joint> through | to |[-–]| and )(?P<last>\d+)\b)?",
    re.IGNORECASE,
)
_SERIES = re.compile(
    r"\b(?P<stem>\d*52\.2\d\d)(?:-x+|(?![-\d]))|\bFAR (?:part|subpart) (?P<part>\d\d?)\b", re.IGNORECASE
)
_OVERRIDE = re.compile(rf"\b(?:notwithstanding|despite|regardless of)\b[^,;{CLAUSE}]{{0,100}},", re.IGNORECASE)
_SPARES = re.compile(rf"\b(?:(?P<only>only)|except(?: for)?|other than|save)\s+{CLAUSE}", re.IGNORECASE)
_ELSEWHERE = re.compile(r"\W*\w+ (?:of|in) (?:section|article|exhibit|attachment)", re.IGNORECASE)
_WORD = re.compile(r"\w+")
_NOUN = re.compile(rf"\b{_CLAUSES}\b", re.IGNORECASE)
_NOUN_AFTER = re.compile(rf"\W*(?P<noun>{_CLAUSES})\b", re.IGNORECASE)
_NOUN_BEFORE = re.compile(r"\b(?P<noun>clause) (?:on|about|for|concerning|regarding|(?:en)?titled)\W+$", re.IGNORECASE)


@dataclass(frozen=True)
class Remark:
    clause: Clause
    quote: str  # verbatim from the clause
    text: str  # with `CLAUSE` for each citation, and without customary phrases
    exact: bool = True  # it surely means the whole of the clause that it is filed under
    overrides: bool = False  # it applies "notwithstanding" a list of clauses
    passing: bool = False  # it may speak of something else, so only words that limit or alter count
    lead: str = ""  # the words that lead into its list


@dataclass(frozen=True)
class _Sentence:
    remark: Remark
    sites: tuple[Site, ...]
    is_note: bool = False  # in brackets after one entry of a list


class Remarks:
    """Every sentence is filed once, so that a flow-down looks only at those that may concern it."""

    def __init__(self, contract: Contract, sides: Sides) -> None:
        self._clauses, self._sides = contract.clauses, sides
        self._sites = [
            [site for site in sites_in(clause, contract.glossary) if is_clause(site.citation)]
            for clause in contract.clauses
        ]
        self._divisions = self._by_division()
        self._numbered: dict[str, list[Remark]] = {}
        self._wide: list[tuple[re.Pattern[str], Remark]] = []
        self._ranges: list[tuple[tuple[int, ...], tuple[int, ...], Remark]] = []
        self._by_word: dict[str, list[Remark]] = {}
        self._of_a_clause: dict[str, list[Remark]] = {}  # the same, for sentences that say "clause" or the like
        self._footnoted: dict[str, set[str]] = {}  # the clauses that bear each "Note 2"
        self._footnotes: list[tuple[str, Remark]] = []
        self.passages: list[Remark] = []  # the contract's own terms: all but its lists of clauses
        for index, clause in enumerate(contract.clauses):
            if clause.kind not in ("contents", "signature"):
                self._file_clause(index)
        for label, remark in self._footnotes:
            self._file(remark, self._footnoted.get(label, set()))

    def about(self, number: str, title: str) -> Iterator[Remark]:
        yield from self._numbered.get(number, ())
        yield from (remark for first, last, remark in self._ranges if first <= _order(number) <= last)
        yield from (remark for pattern, remark in self._wide if pattern.match(number))
        # A whole title has its rarest word; part of one counts only beside "clause".
        rarest = min((self._by_word.get(word, []) for word in words(title)), key=len, default=[])
        partial = (remark for word in words(title) for remark in self._of_a_clause.get(word, ()))
        sharing = {id(remark): remark for remark in (*rarest, *partial)}
        yield from filter(None, (_by_title(remark, title) for remark in sharing.values()))

    def _file_clause(self, index: int) -> None:
        clause, sites = self._clauses[index], self._sites[index]
        sentences = list(self._sentences(clause, sites))
        previous: Sequence[Site] = [site for site in sites if site.in_heading]
        footnote = _FOOTNOTE.search(f"{clause.number or ''} {clause.heading or ''}")
        for place, sentence in enumerate(sentences):
            remark = sentence.remark
            footnote = _FOOTNOTE.match(remark.text) or footnote
            if footnote and not sentence.sites and not previous:
                self._footnotes.append((footnote[1], replace(remark, text=_FOOTNOTE.sub("", remark.text))))
            for label in re.findall(r"\d+", " ".join(_FOOTNOTE.findall(remark.quote))):
                self._footnoted.setdefault(label, set()).update(_numbers(sentence.sites or previous))
            if sentence.sites:
                self._file_named(index, sentence)
                previous = sentence.sites
            elif not self._file_listed(index, remark, sentences, place) and _REFERS_BACK.search(remark.text):
                self._file(replace(remark, passing=True), _numbers(previous))
            is_table = len(sentence.sites) > 2 or remark.text.startswith(CLAUSE)
            if not (sentence.is_note or is_table) and len(words(remark.text)) > 1:
                self.passages.append(remark)
                indexes = [self._by_word, *([self._of_a_clause] if _NOUN.search(remark.text) else [])]
                for by_word, word in product(indexes, set(words(remark.text))):
                    by_word.setdefault(word, []).append(remark)

    def _sentences(self, clause: Clause, sites: Sequence[Site]) -> Iterator[_Sentence]:
        placed = {site.span[0]: site for site in sites if not site.in_heading}
        text = marked(clause.text, sites)
        notes = {found.start(): found.span("note") for found in _NOTE.finditer(text)}
        bare = _NOTE.sub(lambda found: found[0].removesuffix(found["note"]).ljust(len(found[0])), text)
        plain = self._sides.without_customs(bare)
        lead = self._sides.without_customs(clause.lead_in).rpartition(". ")[2]
        for start, end in pairwise([0, *(found.end() for found in _END.finditer(bare)), len(text)]):
            own = [at for at in range(start, end) if at in placed] if placed else []
            said = " ".join(plain[start:end].split())
            overrides = any(_ALL.search(found) or self._held(found) for found in _OVERRIDE.findall(said))
            quote = clause.text[start:end].strip()
            remark = Remark(clause, quote, _OVERRIDE.sub("", said), overrides=overrides, lead=lead)
            lead = said.partition(":")[0] if ":" in said else lead
            yield _Sentence(remark, tuple(placed[at] for at in own))
            for at in (at for at in own if at in notes):
                span = slice(*notes[at])
                note = Remark(clause, clause.text[span].strip(), self._sides.without_customs(text[span]))
                yield _Sentence(note, (placed[at],), is_note=True)

    def _file_named(self, index: int, sentence: _Sentence) -> None:
        remark, sites = replace(sentence.remark, text=_FOOTNOTE.sub("", sentence.remark.text)), sentence.sites
        for site in sites:
            paragraph = "".join(f"({level})" for level in site.citation.paragraph)
            part = replace(remark, text=remark.text.replace(CLAUSE, f"paragraph {paragraph} of {CLAUSE}", 1))
            self._file(part if paragraph else remark, _numbers([site]))
        for first, last in pairwise(sites):
            if last.mention.range_end:
                self._ranges.append((_order(first.citation.section), _order(last.citation.section), remark))
        if spared := _SPARES.search(remark.text):  # "only X applies" takes back all the others
            rest = remark.text if spared["only"] else remark.text.replace(spared[0], "")
            self._file_listed(index, replace(remark, text=rest, exact=False), (), 0)

    def _file_listed(self, index: int, remark: Remark, sentences: Sequence[_Sentence], place: int) -> bool:
        """Files a sentence that speaks of many clauses at once, and says whether it does."""
        text, own = remark.text, _numbers(self._sites[index])
        divisions, held = _DIVISION.search(text), self._held(text)
        general, earlier = _ALL.search(text), _EARLIER.search(text)
        if series := [found["stem"] or f"52.2{int(found['part']):02}" for found in _SERIES.finditer(text)]:
            self._wide.append((re.compile("|".join(map(re.escape, series))), remark))
        elif held:
            self._file(replace(remark, passing=not (general or earlier)), held)
        elif _LATER.search(text) and (later := self._later(index, sentences, place)):
            is_lead = bool(general or earlier) or "following" in text.lower() or bool(own)
            self._file(replace(remark, passing=not is_lead), later)
        elif own and not general and (earlier or _THEY.search(text)):
            self._file(replace(remark, exact=remark.exact and bool(earlier), passing=not earlier), own)
        elif _FOREGOING.search(text) and not general and index and self._sites[index - 1]:
            self._file(replace(remark, exact=False, passing=True), _numbers(self._sites[index - 1]))
        elif general or (earlier and not divisions):
            far, dfars = (bool(re.search(rf"\b{name}\b", text)) for name in ("FAR", "DFARS"))
            family = "" if far == dfars else r"52\." if far else r"252\."
            sure = bool(general) and not divisions and not _LATER.search(text)
            self._wide.append((re.compile(family), replace(remark, exact=remark.exact and sure, passing=not general)))
            if far and not dfars:  # drafters say "FAR clauses" of the supplements' too
                self._wide.append((re.compile(r"(?!52\.)"), replace(remark, exact=False)))
        else:
            return False
        return True

    def _held(self, text: str) -> set[str]:
        keys = (key for found in _DIVISION.finditer(text) for key in _division_keys(found))
        return {number for key in keys for number in self._divisions.get(key, ())}

    def _later(self, index: int, sentences: Sequence[_Sentence], place: int) -> set[str]:
        """The list that a sentence leads into: in its own clause, or else in those that follow."""
        found: set[str] = set()
        for at in range(place + 1, len(sentences)):
            if found and not sentences[at].sites and _LATER.search(sentences[at].remark.text):
                break
            found |= _numbers(sentences[at].sites)
        following = takewhile(bool, (self._sites[at] for at in range(index + 1, len(self._sites))))
        return found or (set() if self._sites[index] else {n for sites in following for n in _numbers(sites)})

    def _file(self, remark: Remark, numbers: set[str]) -> None:
        for number in numbers if re.search(r"\w", remark.text) else ():
            self._numbered.setdefault(number, []).append(remark)

    def _by_division(self) -> dict[str, set[str]]:
        """The clauses named in each section or exhibit, those of its subdivisions included."""
        held: dict[str, set[str]] = {}
        for clause, sites in zip(self._clauses, self._sites, strict=True):
            if not sites:
                continue
            number = re.sub(r"^[a-z]+ ", "", (clause.number or "").lower())
            keys = [number[: found.end()] for found in re.finditer(r"\w+\)?", number)]
            titles = " ".join([clause.exhibit or "", clause.heading or "", *clause.parents])
            for key in (*keys, *(key for found in _DIVISION.finditer(titles) for key in _division_keys(found))):
                held.setdefault(key, set()).update(_numbers(sites))
        return held


def marked(text: str, sites: Sequence[Site]) -> str:
    """The text with a mark for each citation and no statutory authorities; all else keeps its place."""
    characters = list(text)
    for start, end in (site.span for site in sites if not site.in_heading):
        characters[start:end] = CLAUSE.ljust(end - start)
    return AUTHORITY.sub(lambda found: found[0] if CLAUSE in found[0] else " " * len(found[0]), "".join(characters))


def _by_title(remark: Remark, title: str) -> Remark | None:
    """The remark, if it names the clause by its title or by part of it: "the trafficking clause"."""
    wanted, text = set(words(title)), remark.text
    tokens = [(found, stems[0]) for found in _WORD.finditer(text) if (stems := words(found[0]))]
    for inside, group in groupby(tokens, key=lambda token: token[1] in wanted):
        run = list(group)
        start, end, given = run[0][0].start(), run[-1][0].end(), {stem for _, stem in run}
        noun = inside and (_NOUN_AFTER.match(text, end) or _NOUN_BEFORE.search(text, max(start - 30, 0), start))
        is_whole = given == wanted and len(given) > 2
        if is_whole or (noun and (len(given) > 1 or noun["noun"].lower() == "clause")):
            said = f"{text[:start]}{CLAUSE}{text[end:]}"
            said = said if words(said) else f"{remark.lead} {said}"
            exact = given == wanted or (len(given) > 1 and not _ELSEWHERE.match(text, end))
            return replace(remark, text=said, exact=exact, passing=True)
    return None


def _division_keys(found: re.Match[str]) -> list[str]:
    kind, first, last = found["kind"].lower(), found["first"].lower(), found["last"]
    if kind not in ("section", "article", "paragraph", "clause", "item"):
        return [f"{kind} {first}"]
    if last and first.isdecimal() and found["joint"] != " and ":
        return [str(number) for number in range(int(first), min(int(last), int(first) + 200) + 1)]
    return [first, last] if last else [first]


def _numbers(sites: Sequence[Site]) -> set[str]:
    return {site.citation.section or "" for site in sites}


def _order(number: str | None) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", number or "")))
