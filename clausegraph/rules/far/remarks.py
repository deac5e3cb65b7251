"""Which FAR clauses each sentence of a subcontract speaks of: by number, range, list, section or title."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby, pairwise, product, takewhile

from clausegraph.domain.contract import Clause, Contract
from clausegraph.language.lexicon import terms
from clausegraph.language.weights import weight
from clausegraph.rules.far.body import as_lead
from clausegraph.rules.far.divisions import DIVISION, Divisions, labels
from clausegraph.rules.far.sentences import Remark, Sentence, is_entry, sentences_of
from clausegraph.rules.far.sides import Sides
from clausegraph.rules.far.wording import CLAUSE, PREVAILS, says, search, subjects, without_customs
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.site import Site, sites_in
from clausegraph.rules.references.titles import words

_CLAUSES = r"(?:clauses?|provisions?|terms|requirements)"
_ALL = re.compile(
    rf"\b(?:D?FARS?\)?|acquisition regulations?|flow(?:ed)?[- ]?down|(?:government|federal|prime) contract) {_CLAUSES}"
    r"|\b(?:incorporated|government|federal) clauses?"
    rf"|\bflow-?downs\b|\b{_CLAUSES} (?:that are )?(?:flowed down|incorporated (?:by reference|herein|in this))"
    rf"|(?:^|\b(?:the|all|any|no|each|every|such|these|those|following) ){_CLAUSES} (?:of|from) the "
    r"(?:D?FARS?|prime contract)"
    r"|^\s*(?:the|no) D?FARS? (?:do|shall|is|appl)",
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
_THEM = re.compile(r"\b(?:it|they|them)\b", re.IGNORECASE)
_FOREGOING = re.compile(r"\b(?:any|all|none) of the (?:foregoing|above)\b", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\b(?:notes?|codes?) ((?:\d+|(?-i:[A-Z])\b)(?:(?:,| and|, and) \d+)*)", re.IGNORECASE)
_LEGEND = re.compile(r"[\"“(]?(\d|[A-Z]{1,2}|[*†‡]+)[\"”)]? ?(?:=|means\b|indicates\b|(?<=[*†‡] ))")
_MARKED = re.compile(r"(?i:(?:(?:an?|any|each) )?(?:FAR )?clauses? (?:marked|coded|designated)) [\"“(](\w{1,3})[\"”)]")
_MARK_BEFORE = re.compile(r"(?<![^\s|])([A-Z]|No|Yes)[ |]+$")
_ENTRY_LABEL = re.compile(r"^\W*(?:[A-Z]{1,4}-?\d[\d.]*|Yes)\b")
_NOTE_CELL = re.compile(r"\| ?((?:\d|[A-Z]{1,2})(?:, ?(?:\d|[A-Z]{1,2}))*) ?(?=[|;]|$)|([*†‡]+)")
_BY_VALUE = r"^(?:[\w.]+:? ){0,4}(?:orders|subcontracts)\b[^.]{0,60}\$[^.]*$"  # a caption: "Orders above $20,000"
_LATER = re.compile(
    rf"\bfollowing(?: [\w/()]+){{0,5}} {_CLAUSES}|\b{_CLAUSES}\b.{{0,30}}\bbelow"
    rf"|\bthe following(?: appl| are| shall| do|,)|:\s*$|{_BY_VALUE}",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(
    r"^\W*(?:it|its|appl\w+|not|does|only|however|but|provided|except|note|if|unless|delete\w*|waived|for)\b"
    r"|\b(?:this|that|the|such) (?:clause|requirement)\b(?! (?:in|of|for|that)\b)"
    r"|\bparagraphs? \(|\b(?:waives|with) it\b",
    re.IGNORECASE,
)
_SERIES = re.compile(
    r"\b(?P<stem>\d*52\.2\d\d)(?:-x+|(?![-\d]))|\bFAR (?:part|subpart) (?P<part>\d\d?)\b", re.IGNORECASE
)
_OVERRIDE = re.compile(rf"\b(?:notwithstanding|despite|regardless of)\b[^,;{CLAUSE}]{{0,100}},", re.IGNORECASE)
_CONTROLS = re.compile(rf"\b[Tt]his (?i:section|article|paragraph) (?:shall |will )?(?:{PREVAILS.pattern})(.*)")
_SPARES = re.compile(rf"\b(?:(?P<only>only)|except(?: for)?|other than|save)\s+{CLAUSE}", re.IGNORECASE)
_PARAGRAPH_OF = re.compile(
    rf"(?:\bparagraphs? (?:\(\w+\))+ of )?{CLAUSE}"
    r"(?:[ ,]*(?:[a-z]+ ){1,3}paragraph (?:\(\w+\))+(?! of|\())?",
    re.IGNORECASE,
)
_OWN_TAIL = re.compile(
    r"\W*(?:[|]|(?:save|except|excluding|less|minus|without|but|only|not|other than)\b)", re.IGNORECASE
)
_ELSEWHERE = re.compile(r"\W*\w+ (?:of|in) (?:section|article|exhibit|attachment)", re.IGNORECASE)
_ANAPHOR = re.compile(
    r"\b(?:th(?:e|is|at) (?:clause|requirement|prohibition|restriction|duty)|those|such)\b|^It\b", re.I
)
_OWN_SUBJECT = re.compile(r"(?!It\b|They\b|These\b|Not\b|Only\b|Appl)\W?[A-Z][^,;]*? (?:is|are|shall|will|must|means) ")
_NEXT_ITEM = re.compile(r"(?:item|issue|point|no\.) \d|\d+[.)]", re.IGNORECASE)
_LONGEST_SEQUEL = 4  # sentences
_RARE = 0.9  # the weight of a word that few regulations use
_LONGEST_NOTE = 300  # characters; a longer text under a clause's number is the clause itself
_WORD = re.compile(r"\w+")
_NOUN = re.compile(rf"\b{_CLAUSES}\b", re.IGNORECASE)
_NOUN_AFTER = re.compile(rf"\W*(?P<noun>{_CLAUSES})\b", re.IGNORECASE)
_IN_A_TITLE = re.compile(r"\w (?!FAR|DFARS|Seller|Buyer)[A-Z][\w-]+ (?:and |of )?$")
_NOUN_BEFORE = re.compile(r"\b(?P<noun>clause) (?:on|about|for|concerning|regarding|(?:en)?titled)\W+$", re.IGNORECASE)


class Remarks:
    """Every sentence is filed once, so that a flow-down looks only at those that may concern it."""

    def __init__(self, contract: Contract, sides: Sides) -> None:
        self._clauses, self._sides = contract.clauses, sides
        self._sites = [
            [site for site in sites_in(clause, contract.glossary) if is_clause(site.citation)]
            for clause in contract.clauses
        ]
        self._subjects = {number for sites in self._sites for number in _numbers(sites)} & subjects().keys()
        self._divisions = Divisions(contract.clauses, self._sites)
        self._numbered: dict[str, list[Remark]] = {}
        self._wide: list[tuple[re.Pattern[str], Remark]] = []
        self._ranges: list[tuple[tuple[int, ...], tuple[int, ...], Remark]] = []
        self._by_word: dict[str, list[Remark]] = {}
        self._of_a_clause: dict[str, list[Remark]] = {}  # the same, for sentences that say "clause" or the like
        self._footnoted: dict[str, set[str]] = {}  # the clauses that bear each "Note 2"
        self._footnotes: list[tuple[str, Remark]] = []
        self.passages: list[Remark] = []  # the contract's own terms: all but its lists of clauses
        for index, sentences in enumerate(self._read()):
            self._file_clause(index, sentences)
            self._file_sequels(self._clauses[index], sentences)
        for clause, sites in zip(self._clauses, self._sites, strict=True):
            self._file_around(clause, sites)
        for label, remark in self._footnotes:
            bearers = self._footnoted.get(label, set())
            if len(bearers) > 2 and _OWN_SUBJECT.match(remark.text) and not says(remark.text, "means the clause"):
                self._file(replace(remark, text=f"Under {CLAUSE}, {remark.text}"), bearers)  # said of them as a body
            else:
                self._file(replace(remark, pointed=True, is_note=True), bearers)

    def about(self, number: str, title: str) -> Iterator[Remark]:
        yield from self._numbered.get(number, ())
        yield from (remark for first, last, remark in self._ranges if first <= _order(number) <= last)
        yield from (remark for pattern, remark in self._wide if pattern.match(number))
        # A whole title has its rarest word; part of one counts only beside "clause".
        rarest = min((self._by_word.get(word, []) for word in words(title)), key=len, default=[])
        partial = (remark for word in words(title) for remark in self._of_a_clause.get(word, ()))
        sharing = {id(remark): remark for remark in (*rarest, *partial)}
        yield from filter(None, (_by_title(remark, number, title) for remark in sharing.values()))
        if number not in subjects():  # its title's rare words stand in for its subject
            rare = [word for word in re.findall(r"\w+", title) if weight(frozenset(terms(word))) >= _RARE]
            for remark in (remark for word in words(" ".join(rare)) for remark in self._by_word.get(word, ())):
                if not remark.subjects and CLAUSE not in remark.text:
                    yield replace(remark, follows_subject=True, passing=True)

    def _read(self) -> list[list[Sentence]]:
        """Each clause's sentences, with their subjects."""
        read = [
            [] if clause.kind in ("contents", "signature") else list(sentences_of(clause, sites, self._sides))
            for clause, sites in zip(self._clauses, self._sites, strict=True)
        ]
        flat = [sentence for sentences in read for sentence in sentences]
        for sentence in flat:
            if phrases := _OVERRIDE.findall(sentence.remark.text):
                overrides = any(_ALL.search(phrase) or self._divisions.held(phrase) for phrase in phrases)
                text = _OVERRIDE.sub("", sentence.remark.text)
                sentence.remark = replace(sentence.remark, text=text, overrides=overrides)
        for sentences in read:  # "This Section controls over Schedule 1" speaks for its whole section
            claims = (claim[1] for each in sentences if (claim := _CONTROLS.search(each.remark.text)))
            if any(_ALL.search(claim) or self._divisions.held(claim) for claim in claims):
                for sentence in sentences:
                    sentence.remark = replace(sentence.remark, overrides=True)
        found = search(sentence.remark.text for sentence in flat)
        for number in self._subjects:
            for index in found.texts(*subjects()[number].patterns):
                flat[index].remark = replace(flat[index].remark, subjects=flat[index].remark.subjects | {number})
        return read

    def _file_sequels(self, clause: Clause, sentences: Sequence[Sentence]) -> None:
        """Sentences that go on about a subject without naming it again: "Sick leave. Deleted at Seller's request"."""
        heading = search([clause.heading or ""])
        topic = {number for number in self._subjects if heading.texts(*subjects()[number].patterns)}
        age = 0
        for sentence in sentences:
            remark, age = sentence.remark, age + 1
            if remark.subjects or sentence.sites or _NEXT_ITEM.match(remark.quote):
                topic, age = set() if sentence.sites else set(remark.subjects), 0
            elif age <= _LONGEST_SEQUEL and (_ANAPHOR.search(remark.text) or len(remark.text.split()) < 4):
                self._file(replace(remark, follows_subject=True), topic)

    def _file_clause(self, index: int, sentences: Sequence[Sentence]) -> None:
        clause = self._clauses[index]
        previous: Sequence[Site] = [site for site in self._sites[index] if site.in_heading]
        beside_entry = len(previous) == 1 and len(clause.text) < _LONGEST_NOTE
        listed: set[str] = set()  # what the first half of this sentence spoke of
        footnote = _FOOTNOTE.search(f"{clause.number or ''} {clause.heading or ''}")
        for place, sentence in enumerate(sentences):
            remark = sentence.remark
            label = _FOOTNOTE.match(remark.text) or _LEGEND.match(remark.text) or _MARKED.match(remark.text)
            runs_on = not previous or not (sentence.opens_line or sentence.sites)
            footnote = label or (footnote if runs_on else None)
            is_own_note = remark.text.lower().startswith("note") and not (label and label[1] in self._footnoted)
            is_table = len(sentence.sites) > 2 or remark.text.startswith(CLAUSE)
            beside_entry = beside_entry and (is_own_note or not (sentence.opens_line or (label and not place)))
            if sentence.sites:
                self._file_named(index, sentence)
                on_its_own_line = place == 0 or sentence.opens_line or (remark.is_note and beside_entry)
                previous = sentence.sites
                beside_entry = on_its_own_line and len(previous) == 1 and (remark.is_note or is_entry(remark.text))
            elif footnote and not beside_entry:
                text = remark.text.removeprefix(footnote[0]).strip(" :.")
                self._footnotes.append((footnote[1], replace(remark, text=re.sub(r"^means (?:that )?", "", text))))
            elif listed and _THEM.search(remark.text) and not DIVISION.search(remark.text):
                self._file(replace(remark, passing=True, pointed=len(listed) < 3), listed)
            elif self._file_listed(index, remark, sentences, place):
                beside_entry = False
            elif beside_entry:
                self._file(replace(remark, pointed=True, is_note=True), _numbers(previous))
            elif _REFERS_BACK.search(remark.text):
                exact = bool(re.match(r"(?:That|This|Such) clause\b", remark.text))
                self._file(replace(remark, passing=True, pointed=len(previous) == 1, exact=exact), _numbers(previous))
            listed = self._divisions.held(remark.text) if remark.quote.endswith(";") else set()
            marks = [*_FOOTNOTE.findall(remark.quote), *map("".join, _NOTE_CELL.findall(remark.text))]
            for mark in re.findall(r"\d+|[A-Z]+|[*†‡]+", " ".join(marks)) if sentence.sites or not label else ():
                self._footnoted.setdefault(mark, set()).update(_numbers(previous))
            if not (remark.is_note or is_table or beside_entry) and len(words(remark.text)) > 1:
                self._keep_passage(remark, _numbers(sentence.sites))

    def _file_around(self, clause: Clause, sites: Sequence[Site]) -> None:
        """What stands in no sentence: a caption above entries, a mark before one, and words in its title's place."""
        for caption in (*clause.parents[-1:], clause.heading or "") if sites else ():
            if re.search(_BY_VALUE, caption, re.IGNORECASE):
                self._file(Remark(clause, caption, as_lead(caption)), _numbers(sites))
        if (
            not sites
            and DIVISION.fullmatch(clause.heading or "")
            and (held := self._divisions.held(clause.heading or ""))
        ):
            self._file(Remark(clause, clause.text, f"{CLAUSE}: {self._sides.renamed(clause.text)}"), held)
        lead = re.split(r"\. (?=[A-Z])", clause.lead_in)[-1]
        self._file(
            Remark(clause, lead, as_lead(self._sides.renamed(lead)), exact=False), _numbers(sites) if lead else set()
        )
        for site in sites:
            if mark := _MARK_BEFORE.search(site.clause.text, max(site.span[0] - 12, 0), site.span[0]):
                self._footnoted.setdefault(mark[1], set()).update(_numbers([site]))
                if mark[1] in ("N", "No"):
                    quote = site.clause.text[mark.start(1) : site.span[1]]
                    self._file(Remark(clause, quote, "No", pointed=True, is_note=True), _numbers([site]))
            if site.title:
                said = self._sides.renamed(site.title.text)
                self._file(
                    Remark(clause, site.title.text, said, pointed=True, is_note=True, as_title=True), _numbers([site])
                )

    def _keep_passage(self, remark: Remark, cited: set[str]) -> None:
        self.passages.append(remark)
        if not cited and "|" not in remark.text:
            self._file(replace(remark, by_subject=True, passing=True), set(remark.subjects))
        indexes = [self._by_word, *([self._of_a_clause] if _NOUN.search(remark.text) else [])]
        for by_word, word in product(indexes, set(words(remark.text))):
            by_word.setdefault(word, []).append(remark)

    def _file_named(self, index: int, sentence: Sentence) -> None:
        remark, sites = sentence.remark, sentence.sites
        text = _NOTE_CELL.sub(" ", _FOOTNOTE.sub("", _ENTRY_LABEL.sub("", remark.text)))
        remark = replace(remark, text=text, pointed=len(sites) < 3, is_note=remark.is_note or is_entry(text))
        tails = text.split(CLAUSE)[1:]
        for place, site in enumerate(sites):
            # Many citations in one sentence are a body, but for what is said of each directly after it.
            alone = (
                site.citation.paragraph
                or says(text, "cancels outright")
                or _OWN_TAIL.match("".join(tails[place : place + 1]))
            )
            said = replace(remark, text=_for_one(text, place, site), pointed=remark.pointed or bool(alone))
            self._file(said, _numbers([site]))
        for first, last in pairwise(sites):
            if last.mention.range_end:
                self._ranges.append((_order(first.citation.section), _order(last.citation.section), remark))
        if _SPARES.search(text) and (spared := _SPARES.search(without_customs(text))):
            # "Only X applies" takes back all the others.
            rest = text if spared["only"] else text.replace(spared[0], "")
            self._file_listed(index, replace(sentence.remark, text=rest, exact=False), (), 0)

    def _file_listed(self, index: int, remark: Remark, sentences: Sequence[Sentence], place: int) -> bool:
        """Files a sentence that speaks of many clauses at once, and says whether it does."""
        text, own = remark.text, _numbers(self._sites[index])
        divisions, held = DIVISION.search(text), self._divisions.held(text)
        general, earlier = _ALL.search(text), _EARLIER.search(text)
        if series := [found["stem"] or f"52.2{int(found['part']):02}" for found in _SERIES.finditer(text)]:
            self._wide.append((re.compile("|".join(map(re.escape, series))), remark))
        elif held:
            said = self._divisions.with_marks(text)
            pointed = len(held) == 1 or any(len(labels(found)) == len(held) for found in DIVISION.finditer(text))
            self._file(replace(remark, text=said, passing=not (general or earlier), pointed=pointed), held)
        elif self._divisions.names_unknown_item(text):  # it could be any of them
            self._wide.append((re.compile(""), replace(remark, text=DIVISION.sub(CLAUSE, text), exact=False)))
        elif _LATER.search(text) and (later := self._later(index, sentences, place)):
            self._file(replace(remark, text=as_lead(text)), later)
        elif own and not general and (earlier or _THEY.search(text)):
            self._file(replace(remark, exact=remark.exact and bool(earlier), passing=not earlier), own)
        elif _FOREGOING.search(text) and not general and index and self._sites[index - 1]:
            self._file(replace(remark, exact=False, passing=True), _numbers(self._sites[index - 1]))
        elif general and any(says(each.remark.text, "accepts some") for each in sentences):
            pass  # a general refusal yields to the acceptance beside it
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

    def _later(self, index: int, sentences: Sequence[Sentence], place: int) -> set[str]:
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


def _for_one(text: str, place: int, site: Site) -> str:
    """A sentence with several citations, without the paragraphs that it names of the others."""
    places = count()
    paragraph = "".join(f"({level})" for level in site.citation.paragraph)
    own = f"paragraph {paragraph} of " if paragraph else ""
    return _PARAGRAPH_OF.sub(lambda found: own + found[0] if next(places) == place else CLAUSE, text)


def _by_title(remark: Remark, number: str, title: str) -> Remark | None:
    """The remark, if it names the clause by its title or by part of it: "the trafficking clause"."""
    wanted, text = set(words(title)), remark.text
    tokens = [(found, stems[0]) for found in _WORD.finditer(text) if (stems := words(found[0]))]
    for inside, group in groupby(tokens, key=lambda token: token[1] in wanted):
        run = list(group)
        start, end, given = run[0][0].start(), run[-1][0].end(), {stem for _, stem in run}
        noun = inside and (_NOUN_AFTER.match(text, end) or _NOUN_BEFORE.search(text, max(start - 30, 0), start))
        is_whole = given == wanted and len(given) > 2
        # In "the Default and Service clause", "Service" is only the end of another title.
        noun = noun and (len(given) > 1 or not _IN_A_TITLE.search(text, 0, start)) and given != {"contract"} and noun
        if is_whole or (noun and (len(given) > 1 or noun["noun"].lower() == "clause")):
            said = f"{text[:start]}{CLAUSE}{text[end:]}"
            said = said if words(said) or CLAUSE in text else f"{remark.lead} {said}"
            is_clear = len(given) > 1 or number in remark.subjects
            exact = given == wanted or (is_clear and not _ELSEWHERE.match(text, end))
            pointed = given == wanted or number in remark.subjects or not remark.subjects
            return replace(remark, text=said, exact=exact, passing=True, pointed=pointed)
    return None


def _numbers(sites: Sequence[Site]) -> set[str]:
    return {site.citation.section or "" for site in sites}


def _order(number: str | None) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", number or "")))
