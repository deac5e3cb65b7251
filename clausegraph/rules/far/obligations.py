"""Whether a prime contract demands a clause in this subcontract, or forbids it there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from clausegraph.cfr.library import Library, ancestors
from clausegraph.domain.base import by_key
from clausegraph.domain.far import Listed
from clausegraph.domain.result import Evidence, Fact
from clausegraph.language.sentences import sentences
from clausegraph.rules.facts import ASSUMED
from clausegraph.rules.far.answers import NO, YES, Answer, all_of, any_of, given
from clausegraph.rules.far.conditions import Deal, reaches, with_implied
from clausegraph.rules.far.duties import Duty, Roster, clauses_named, duties_by_title, duties_of, roster_of
from clausegraph.rules.references.editions import edition_of, spoken
from clausegraph.rules.references.problems import Place, found_in

# The clauses that govern commercial subcontracts. What they list and forbid is read from their text.
LISTING_CLAUSES = ("48 CFR 52.244-6", "48 CFR 52.212-5")
LISTS = {"48 CFR 52.244-6(c)(1)": LISTING_CLAUSES[0], "48 CFR 52.212-5(e)(1)": LISTING_CLAUSES[1]}
DOD_LIMIT = "48 CFR 252.244-7000"
# Clauses that name others by title, each with the clauses that bring it: FAR 22.407(a) prescribes the first two as one.
_BY_TITLE = {"48 CFR 52.222-11": ("48 CFR 52.222-6",), "48 CFR 52.219-9": ()}
_COMMERCIAL_TERMS = ("48 CFR 52.212-4", "48 CFR 52.212-5")  # a commercial prime contract has these
_ALSO_ALLOWED = "48 CFR 12.301(d)"


def place_of(citation: str, library: Library) -> Place | None:
    return found_in(library.lookup(citation))


@dataclass
class Prime:
    """What a prime contract asks of its subcontracts, on the facts known."""

    clauses: Sequence[Listed]
    facts: dict[str, str]
    library: Library
    known: Mapping[str, Fact]  # the facts, with their sources

    @classmethod
    def of(cls, clauses: Sequence[Listed], facts: Mapping[str, Fact], library: Library) -> "Prime":
        is_commercial = any(each.citation in _COMMERCIAL_TERMS for each in clauses)
        assumed = Fact(key="prime_commercial", value="no", source=ASSUMED)
        known = with_implied({**({} if is_commercial else {assumed.key: assumed}), **facts})
        return cls(clauses, {key: fact.value for key, fact in known.items()}, library, known)

    @cached_property
    def named(self) -> dict[str, list[Listed]]:
        return by_key((each.citation, each) for each in self.clauses)

    def has(self, citation: str) -> bool:
        return any(each.standing != "mentions" for each in self.named.get(citation, ()))

    def surely_has(self, citation: str) -> bool:
        return any(each.standing == "takes_in" for each in self.named.get(citation, ()))

    def only_names(self, citation: str) -> bool:
        """Whether all that ties the prime to a clause is a mention that may not take it in."""
        listing = (roster for roster in self.rosters if not roster.defers and self.facts.get("commercial") == "yes")
        bound = self.surely_has(citation) or any(citation in roster.entries for roster in listing)
        return citation in self.named and not bound

    def date(self, citation: str) -> str | None:
        """Of the versions that it cites, the latest."""
        return max((each.date for each in self.named.get(citation, ()) if each.date), default=None)

    def deviates(self, citation: str) -> bool:
        return any(each.deviation for each in self.named.get(citation, ()))

    def other_version(self, place: Place) -> str:
        """A note, if it cites another version than the one that was read."""
        in_force, month = edition_of(place).date, self.date(place.citation)
        if in_force and month and month != in_force.month:
            return f"The text read is of {spoken(in_force.month)}, not the prime's {spoken(month)}."
        return ""

    def brought_by(self, roster: Roster) -> Iterator[str]:
        """The clauses of a commercial list that bind whether or not the prime names them."""
        return (cited for cited in roster.entries if not roster.defers or cited in roster.built_in)

    def duties(self, place: Place) -> tuple[Duty, ...]:
        alternates = dict.fromkeys(each.alternate for each in self.named.get(place.citation, ()) if each.alternate)
        own = tuple(dict.fromkeys(duty for each in alternates or [None] for duty in duties_of(place, each)))
        by_title = self._by_title.get(place.heading.lower().replace("—", "-"))
        return own or ((by_title,) if by_title else ())

    @cached_property
    def _by_title(self) -> dict[str, Duty]:
        held = (cited for cited, others in _BY_TITLE.items() if any(map(self.has, (cited, *others))))
        places = filter(None, (place_of(cited, self.library) for cited in held))
        return {title: duty for place in places for title, duty in duties_by_title(place).items()}

    def roster(self, citation: str) -> Roster | None:
        place = place_of(citation, self.library)
        return place and roster_of(place)

    @cached_property
    def rosters(self) -> list[Roster]:
        return [roster for citation in LISTING_CLAUSES if self.has(citation) and (roster := self.roster(citation))]

    def basis(self, place: Place) -> tuple[Evidence, ...]:
        """The text that could call for the clause in some subcontract."""
        entries = [roster.entries[place.citation] for roster in self.rosters if place.citation in roster.entries]
        return tuple(duty.place.evidence() for duty in (*self.duties(place), *entries))

    def demand(self, place: Place) -> Answer:
        return self.by_kind(self.demands(place, True), self.demands(place, False))

    def by_kind(self, if_commercial: Answer, otherwise: Answer) -> Answer:
        """The answer for this kind of subcontract. It rests on the kind only if that makes a difference."""
        kind = self.facts.get("commercial")
        answer = otherwise if kind == "no" else if_commercial
        if if_commercial.ways == otherwise.ways:
            return replace(answer, used=answer.used - {"commercial"})
        if kind:
            return replace(answer, used=answer.used | {"commercial"})
        if tuple(tuple(each for each in way if each.fact != "cots") for way in if_commercial.ways) == otherwise.ways:
            return if_commercial  # what is not commercial is not off the shelf either
        kinds = sorted([(True, if_commercial), (False, otherwise)], key=lambda each: each[1].holds is False)
        return any_of(all_of([given("commercial", wanted=wanted), each]) for wanted, each in kinds)

    def demands(self, place: Place, commercial: bool) -> Answer:
        kind = {"commercial": commercial, "for_dod": any(cited.startswith("48 CFR 252.") for cited in self.named)}
        deal = Deal(self.facts | {fact: "yes" if holds else "no" for fact, holds in kind.items()}, self.library)
        duties = self.duties(place)
        own = any_of(reaches(duty, deal) for duty in duties)
        if not commercial or place.citation in LISTING_CLAUSES:
            return own
        express = any(duty.names_commercial for duty in duties)
        if not _is_far(place):
            limit = place_of(f"{DOD_LIMIT}(a)", self.library) if self.has(DOD_LIMIT) and not express else None
            return replace(NO, evidence=(limit.evidence(),)) if limit else own
        # A listed clause reaches no further than its own subcontracts paragraph says.
        listed = [
            all_of([reaches(entry, deal), own if duties else YES])
            for roster in self.rosters
            if (entry := roster.entries.get(place.citation))
        ]
        if listed:
            return any_of(listed)
        # What either list names is law for commercial subcontracts, though the prime has only the other.
        if self.rosters and not express and not self._is_listed(place):
            return replace(NO, evidence=tuple(roster.place.evidence() for roster in self.rosters))
        return own

    def forbids(self, place: Place) -> Answer:
        """Whether the clause is one too many, were the subcontract commercial."""
        ban = self._ban()
        if ban is None or place.citation in LISTING_CLAUSES:
            return NO
        duties, evidence = duties_of(place), (ban.evidence(),)
        if any(duty.names_commercial for duty in duties) or self._is_listed(place):
            return NO
        if not _is_far(place):
            unclear = "it has a subcontracts paragraph, which does not name commercial subcontracts"
            return replace(given(None, unclear) if duties else YES, evidence=evidence)
        allowed = self.library.lookup(_ALSO_ALLOWED)
        if allowed.status != "found" or not all(map(self.roster, LISTING_CLAUSES)):
            return replace(given(None, "the lists of allowed clauses could not be read"), evidence=evidence)
        return NO if place.citation in clauses_named(allowed.paragraphs) else replace(YES, evidence=evidence)

    def _is_listed(self, place: Place) -> bool:
        return any(roster and place.citation in roster.entries for roster in map(self.roster, LISTING_CLAUSES))

    def _ban(self) -> Place | None:
        """The paragraph that forbids further clauses. Older versions only excuse them."""
        place = place_of(DOD_LIMIT, self.library) if self.has(DOD_LIMIT) else None
        for index, paragraph in enumerate(place.section.paragraphs if place else ()):
            bans = "commercial" in paragraph.text and "shall not" in "".join(sentences(paragraph.text)[:2])
            if place and paragraph.path and not ancestors(place.section, index) and bans:
                return place.at(index)
        return None


def _is_far(place: Place) -> bool:
    return place.copy.part.name == "48 CFR 52"
