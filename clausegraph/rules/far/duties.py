"""What the dated text says about passing a clause down: its own subcontracts paragraph, and the commercial lists."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from clausegraph.cfr.citations import find_citations
from clausegraph.cfr.library import beneath, derived
from clausegraph.domain.regulation import Paragraph
from clausegraph.language.sentences import sentences
from clausegraph.rules.references.editions import is_clause
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.titles import titled

_VERB = r"(?<!not )(?<!not required to )\b(?:insert|include|incorporate|flow down)\b"
_ITSELF = r"this (?:clause|provision|paragraph)"
_ACTIVE = rf"{_VERB}(?! in )[^.;]{{0,90}}?{_ITSELF}[^.;]{{0,170}}?"  # insert the substance of this clause
_PASSIVE = rf"{_ITSELF}[^.;]{{0,60}}?shall be (?:included|inserted) "
_WHERE = (  # in all first-tier subcontracts
    r"\bin (?:all |each |every |any |its )?(?P<kind>(?:[\w-]+ ){0,3}?)"
    r"(?:subcontracts?\b|contractual instruments)"
)
_DUTY = re.compile(rf"(?:{_ACTIVE}|{_PASSIVE}){_WHERE}", re.IGNORECASE)
# Wording that may ask for a flow-down in some other way. It goes to a person, so that no such duty passes unseen.
_HINT = re.compile(
    rf"{_VERB}[^.]{{0,100}}?"
    r"\b(?:(?:this|the|a|same|engineering) clause|substance of|similar requirement|requirement to flow)"
    r"|\buse this (?:same )?clause|\bthis clause (?:are|shall be) (?:included|inserted)",
    re.IGNORECASE,
)
_OF_SUBCONTRACTS = re.compile(
    r"\b(?:in|into|to|each|all)\b[^.;]{0,90}?\bsubcontract|^\(\w+\) Subcontracts\.", re.IGNORECASE
)
# The subcontracts may be described first: "In each subcontract that ..., the Contractor shall insert either".
_FIRST = re.compile(r"\bIn (?:the award of|each|all|any) subcontracts?\b(?P<scope>.*), the Contractor shall\b")
_ITEM_DUTY = re.compile(r"\(\w+\) The substance of this clause(?:, including this paragraph \(\w\))?(?P<scope>[^;]*)")
_ADOPTS = re.compile(r"require all subcontractors (?P<scope>.*) to adopt [^.]* the requirements of this clause")
_ONE_ENTITLED = re.compile(r"include the clause of this contract entitled\W+([^\"”]+)\W+in all subcontracts ([^,.]*)")
_ENTITLED = re.compile(r"shall insert in any subcontracts (?P<scope>[^.]*?) the clauses entitled")
_ITEM_TRIM = re.compile(r"^\(\w+\) |(?: \(if [^)]*\))?[;.](?: and)?$")
_LISTS_CLAUSES = re.compile(r"subcontracts? for commercial", re.IGNORECASE)
_ENTRY_HEAD = re.compile(r".*?\(\w{3,9}\.? ?\d{4}\)(?:\s*\((?:[^()]|\([^()]*\))*\))*", re.DOTALL)


@dataclass(frozen=True)
class Duty:
    """A sentence that demands a flow-down, cut into the pieces that say when."""

    place: Place
    opening: str = ""  # what stands before the verb: "Unless this is a contract for ..."
    scope: str = ""  # what describes the subcontracts: "that exceed $10,000"
    items: tuple[str, ...] = ()  # the list that the sentence leads into
    sequel: str = ""  # the rest of its paragraph
    understood: bool = True
    setting: str = ""  # what its lead-in says of the subcontracts

    @property
    def names_commercial(self) -> bool:
        said = self.setting + (self.scope if self.understood else _unbroken(self.place))
        return bool(re.search(r"\b(?:including|to include) [^.;]{0,70}?commercial", said))


@dataclass(frozen=True)
class Roster:
    """The list of clauses that a commercial subcontract must have."""

    place: Place
    entries: dict[str, Duty]
    defers: bool  # "the extent of the flow down shall be as required by the clause"
    built_in: frozenset[str]  # the clauses that the listing clause itself makes part of a contract


def duties_of(place: Place, alternate: str | None = None) -> tuple[Duty, ...]:
    """The clause's own flow-down duties. An Alternate's replace the basic clause's."""
    key = ("duties", place.copy.part.digest, place.copy.as_of, place.number, alternate)
    return derived(key, lambda: (alternate and _duties(place, alternate)) or _duties(place, None))


def roster_of(place: Place) -> Roster | None:
    return derived(("roster", place.copy.part.digest, place.copy.as_of, place.number), lambda: _roster(place))


def duties_by_title(place: Place) -> dict[str, Duty]:
    """The duties that one clause lays down for others, which it names only by title; by heading, in lower case."""
    found: dict[str, Duty] = {}
    for index, paragraph in enumerate(place.section.paragraphs):
        at = place.at(index)
        if not paragraph.alternate and (one := _ONE_ENTITLED.search(paragraph.text)):
            found[one[1].lower()] = Duty(at, scope=one[2])
        if listing := _ENTITLED.search(paragraph.text):
            named = filter(None, (titled(place.copy, _ITEM_TRIM.sub("", item)) for item in _items(at)))
            titles = (each.heading.lower().replace("—", "-") for each in named)
            found |= dict.fromkeys(titles, Duty(at, scope=listing["scope"]))
    return found


def clauses_named(paragraphs: Iterable[Paragraph]) -> frozenset[str]:
    """The first clause that each paragraph names."""
    return frozenset(filter(None, map(_first_clause, paragraphs)))


def _duties(place: Place, alternate: str | None) -> tuple[Duty, ...]:
    texts = ((place.at(index), each) for index, each in enumerate(place.section.paragraphs) if each.kind == "text")
    own = [(at, each) for at, each in texts if each.alternate == alternate and "As prescribed" not in each.text[:50]]
    read = [_duty(at, found) for at, _ in own if (found := _DUTY.search(_unbroken(at)))]
    for at, paragraph in own:
        if found := _ADOPTS.search(paragraph.text) or (_ITEM_DUTY.match(paragraph.text) if _setting(at) else None):
            read.append(Duty(at, scope=found["scope"], setting=_setting(at)))
    hinted = (Duty(at, understood=False, setting=_setting(at)) for at, p in own if not _is_entry(p) and _hints(at))
    return tuple(read or islice(hinted, 1))


def _unbroken(place: Place) -> str:
    """With the rest of its sentence, where that is printed as a paragraph of its own."""
    first, *following = (each.text for each in place.section.paragraphs[place.paragraph or 0 :][:2])
    return " ".join([first, *(text for text in following if text[:1].islower() and not first.endswith("."))])


def _setting(place: Place) -> str:
    found = _FIRST.search(_lead_in(place) + place.section.paragraphs[place.paragraph or 0].text)
    return found["scope"] if found else ""


def _hints(place: Place) -> bool:
    text = _lead_in(place) + place.section.paragraphs[place.paragraph or 0].text
    said = [text] if "Subcontracts." in text[:20] else sentences(text)
    return any(_HINT.search(sentence) and _OF_SUBCONTRACTS.search(sentence) for sentence in said)


def _lead_in(place: Place) -> str:
    parent = place.section.paragraphs[place.paragraph or 0].parent
    return "" if parent is None else f"{place.section.paragraphs[parent].text} "


def _duty(place: Place, found: re.Match[str]) -> Duty:
    text = found.string
    scope, *sequel = sentences(text[found.end() :]) or [""]
    opening = sentences(_lead_in(place) + text[: found.start()] + "A")[-1][:-1]  # the capital stands for the verb
    leads_in = not sequel and not scope.rstrip().endswith((".", ";", "; and"))
    items = _items(place) if leads_in else ()
    return Duty(place, opening, f"{found['kind']} {scope}", items, " ".join(sequel), setting=_setting(place))


def _items(place: Place) -> tuple[str, ...]:
    """The paragraphs directly beneath, each with its own sub-paragraphs."""
    section = place.section
    children = [index for index, paragraph in enumerate(section.paragraphs) if paragraph.parent == place.paragraph]
    return tuple(" ".join(paragraph.text for paragraph in beneath(section, child)) for child in children)


def _roster(place: Place) -> Roster | None:
    leads = {index: p.text for index, p in enumerate(place.section.paragraphs) if p.path and not p.alternate}
    taking = (index for index, text in leads.items() if "which are incorporated" in text)
    built_in = clauses_named(each for index in taking for each in beneath(place.section, index)[1:])
    for index, text in leads.items():
        if _LISTS_CLAUSES.search(text) and (entries := _entries(place, index)):
            return Roster(place.at(index), entries, "as required by the clause" in text, built_in)
    return None


def _entries(place: Place, lead: int) -> dict[str, Duty]:
    entries: dict[str, Duty] = {}
    for index, paragraph in enumerate(beneath(place.section, lead)[1:], lead + 1):
        if number := _first_clause(paragraph):
            head = _ENTRY_HEAD.match(paragraph.text)
            scope = "".join(sentences(paragraph.text[head.end() :].lstrip(". "))[:1]) if head else ""
            entries.setdefault(number, Duty(place.at(index), scope=scope, understood=bool(head)))
    return entries


def _is_entry(paragraph: Paragraph) -> bool:
    return bool(re.match(r"[_\s]*(?:\(\w+\)\s*)+\d+\.\d", paragraph.text))


def _first_clause(paragraph: Paragraph) -> str | None:
    named = (mention.citation for mention in find_citations(paragraph.text[:80], 48))
    return next((f"48 CFR {citation.section}" for citation in named if is_clause(citation)), None)
