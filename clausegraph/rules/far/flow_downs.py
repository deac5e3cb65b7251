"""Which of a prime contract's clauses must flow down to a subcontract, and whether they did."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from typing import Literal

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.citation import Citation, section_of
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import CLEARANCES, FAULTS, Evidence, Fact, Finding, Result, Verdict
from clausegraph.rules import verdict
from clausegraph.rules.accusers import charges
from clausegraph.rules.facts import ASSUMED, question_for, read_fact
from clausegraph.rules.far.answers import NO, Answer
from clausegraph.rules.far.duties import Roster
from clausegraph.rules.far.obligations import DOD_LIMIT, LISTING_CLAUSES, LISTS, Prime, place_of
from clausegraph.rules.far.pack import PACK, far_pack
from clausegraph.rules.far.presence import Inventory, Naming
from clausegraph.rules.far.take_backs import TakeBacks
from clausegraph.rules.in_force import notes_for
from clausegraph.rules.index import Index
from clausegraph.rules.quotes import quoted, shortened
from clausegraph.rules.quotes import spoken as said
from clausegraph.rules.reading import Line
from clausegraph.rules.references.editions import edition_of, has_deviation_number, short_name, spoken
from clausegraph.rules.references.far_clauses import added_words
from clausegraph.rules.references.problems import Place
from clausegraph.rules.signs import Signs
from clausegraph.rules.terms import placed, unseen_places
from clausegraph.rules.triggers import assumptions

_Kind = Literal["fault", "doubt", "note"]
_MOST_SHOWN = 5
# What is not assumed, given a fact.
_IN_DOUBT = {
    "cots": ("services", "construction", "labor_standards", "service_labor", "personal_data", "lower_tiers"),
    "construction": ("service_labor",),
}


def flow_down_requirements(index: Index) -> tuple[Requirement, ...]:
    """One for each of the prime's clauses; where too many is a fault, for each of the subcontract's too."""
    ours, theirs = _inventories(index)
    citations = list(dict.fromkeys(each.citation for each in theirs.listed))
    if DOD_LIMIT in citations:
        citations += [cited for cited in ours.named if cited not in citations and ours.having(cited, "takes_in")]
    citations += [listed for listed, clause in LISTS.items() if theirs.having(clause, "takes_in", "unclear")]
    return tuple(
        Requirement(
            id=f"flow-down-{cited.section}{'-list' if cited.paragraph else ''}",
            citation=str(cited),
            title="Listed clauses that the prime does not name" if cited.paragraph else _title(cited, theirs, ours),
            pack=PACK,
            parts=(cited.part_name,),
            flow_down=True,
        )
        for cited in map(parse_citation, citations)
    )


def _inventories(index: Index) -> tuple[Inventory, Inventory]:
    if index.prime is None:
        raise ValueError("A flow-down needs the prime contract.")
    return Inventory.of(index), Inventory.of(index.prime)


def _title(cited: Citation, *inventories: Inventory) -> str:
    sites = (naming.site for inventory in inventories for naming in inventory.named.get(str(cited), ()))
    return next((site.title.text for site in sites if site.title), f"Clause {cited.section}")


def check_flow_down(requirement: Requirement, index: Index, setting: Setting, library: Library) -> Result:
    ours, theirs = _inventories(index)
    prime = Prime.of(theirs.listed, _assumed(index, setting.facts) | setting.facts, library)
    case = _Case(requirement.citation, ours, prime, setting.as_of)
    clause = LISTS.get(case.citation, case.citation)
    place = place_of(clause, library)
    if place is None or prime.deviates(clause):
        return case.without_text()
    result = case.judged(place) if clause == case.citation else case.listed(place)
    note = Finding(code="flow_down.version", kind="note", message=prime.other_version(place), citation=case.citation)
    return result.adding(note) if note.message else result


def _assumed(index: Index, known: Mapping[str, Fact]) -> dict[str, Fact]:
    """The answers that the pack assumes, where neither the subcontract nor a known fact puts them in doubt."""
    pack, stated = far_pack(), (key for key, fact in known.items() if fact.value == "yes" and fact.source != ASSUMED)
    in_doubt = {other for key in stated for other in _IN_DOUBT.get(key, ())}
    unsaid = (key for key, rule in pack.facts.items() if rule.assume and key not in in_doubt)
    return {key: fact for key in unsaid if (fact := read_fact(key, pack, Signs.of(index, pack)))}


def why_unread(citation: str, library: Library) -> str:
    lookup = library.lookup(citation)
    if lookup.absence and lookup.absence.reason != "not_found":
        return f"{lookup.absence.part} could not be read"
    if lookup.status == "found" or has_deviation_number(lookup.citation):
        return "it is deviation text, outside the eCFR"
    return "the text in force has no such clause" if lookup.copy else "its text is outside the eCFR"


@dataclass(frozen=True)
class _Case:
    citation: str
    ours: Inventory
    prime: Prime
    as_of: date | None

    def without_text(self) -> Result:
        why = why_unread(self.citation, self.prime.library)
        if taken := self.ours.having(self.citation, "takes_in"):
            note = self._finding("unread", "note", f"It flows down. What it asks for was not read: {why}.", taken[0])
            return self._proved((), taken, note, *self._open_points(None, taken))
        message = f"Whether {self.citation} must flow down is in the prime's own version of it: {why}."
        return self._result("undetermined", (), self._finding("unread", "doubt", message))

    def judged(self, place: Place) -> Result:
        taken, shut = (self.ours.having(self.citation, stance) for stance in ("takes_in", "shuts_out"))
        listing = [] if taken else self._taken_in_by_list()
        doubts = self._open_points(place, taken or listing) if taken or listing else []
        if taken and not doubts:
            return self._present(place, taken)
        if not self.prime.basis(place):
            return self._not_called_for(place)
        demand = self.prime.demand(place)
        if demand.holds is False:
            message = f"{self.citation} need not flow down to this subcontract."
            evidence = (*demand.evidence, *self.prime.basis(place))
            return self._result("not_applicable", evidence, self._finding("excused", "note", message), answer=demand)
        if doubts and not demand.lacking:
            return self._proved(demand.evidence, taken or listing, *doubts, answer=demand)
        if listing and not doubts:
            message = f"It is among the clauses that {listing[0].site.citation} brings in."
            return self._proved(self.prime.basis(place), listing, self._finding("by_list", "note", message, listing[0]))
        if demand.holds is None:
            return self._open(demand, f"{self.citation} is not in the subcontract, and may have to flow down")
        return self._absent(place, demand, shut)

    def _open_points(self, place: Place | None, taken: list[Naming]) -> list[Finding]:
        """What else the subcontract says of a clause that it takes in, in words that were not read or that undo it."""
        again = self.ours.having(self.citation, "unclear", "shuts_out")
        titles = [each.title for each in self.prime.named.get(self.citation, ()) if each.title]
        titles += edition_of(place).titles if place else ()
        remarks = (naming for naming in taken if naming.citation == self.citation and added_words(naming.site, titles))
        take_backs, library = TakeBacks.of(self.ours), self.prime.library
        lines = [*(naming.line for naming in (*again, *remarks)), *take_backs.against(place, taken, library)]
        ruled = (line for line in self.ours.field.every_line if line.norms)
        found = (placed(each, line) for line in ruled for _, each in charges(line, library).findings)
        faults = [each for each in found if each.kind == "fault" and section_of(each.citation) == self.citation]
        doubts = [self._asking(line, "cut back") for line in lines[:_MOST_SHOWN]]
        if place and (lacking := take_backs.left_out(place)):
            message = f"Its text is given without all of {', '.join(lacking[:_MOST_SHOWN])}. May that be left out?"
            doubts.append(self._finding("abridged", "doubt", message, taken[0]))
        return faults or doubts

    def _asking(self, line: Line, does: str) -> Finding:
        unread = [line.account.words[at] for at in line.account.unread]
        words = said(unread) if unread else shortened(line.sentence.text)
        doubt = self._finding("unread", "doubt", f"Does {words} {does} {self.citation}?")
        return placed(doubt.model_copy(update={"clause_words": quoted(unread, line.sentence)}), line)

    def _proved(
        self, evidence: tuple[Evidence, ...], taken: list[Naming], *findings: Finding, answer: Answer = NO
    ) -> Result:
        return self._result(verdict.of_requirement(findings, [taken]), evidence, *findings, sites=taken, answer=answer)

    def listed(self, place: Place) -> Result:
        """A commercial list binds even for clauses that the prime does not name, which have no thread of their own."""
        if not (roster := self.prime.roster(place.citation)):
            doubt = self._finding("unread", "doubt", f"The list of clauses in {place.citation} could not be read.")
            return self._result("undetermined", (place.evidence(place.heading),), doubt)
        evidence, unnamed = (roster.place.evidence(),), list(self._unnamed(roster))
        lacking = [each for each in unnamed if each.verdict not in CLEARANCES]
        if not lacking:
            taken = [naming for each in unnamed if each.clause_ids for naming in self._taking(str(each.citation))]
            return self._proved(evidence, taken) if taken else self._result("not_applicable", evidence)
        faults = [each.findings[0] for each in lacking if each.verdict in FAULTS]
        question = next((each.question for each in lacking if each.question), None)
        if not roster.defers and "commercial" not in self.prime.facts:
            faults, question = [], question_for("commercial", far_pack())
        used = frozenset(fact.key for each in lacking if each.findings[0] in faults for fact in each.facts)
        result = self._result("missing" if faults else "undetermined", evidence, *faults, answer=replace(NO, used=used))
        if unsure := [str(each.citation).split()[2] for each in lacking if each.findings[0] not in faults]:
            # Once the subcontract must change anyway, what is still open need not hold it up.
            message = f"These clauses on the list are absent, and may have to flow down: {', '.join(unsure)}."
            result = result.adding(self._finding("condition", "note" if faults or question else "doubt", message))
        return result.model_copy(update={"question": None if faults else question})

    def _unnamed(self, roster: Roster) -> Iterator[Result]:
        """The results for a list's clauses that the prime does not name."""
        # Unless it defers, the prime has these clauses only as a list for its commercial subcontracts.
        if not roster.defers and self.prime.facts.get("commercial") == "no":
            return
        prime = self.prime if roster.defers else replace(self.prime, facts=self.prime.facts | {"commercial": "yes"})
        for cited in prime.brought_by(roster):
            binds = cited not in prime.named and not notes_for(cited, self.as_of)
            if binds and (place := place_of(cited, prime.library)):
                yield replace(self, citation=cited, prime=prime).judged(place)

    def _present(self, place: Place, sites: list[Naming]) -> Result:
        as_required = all("as the prime requires" in naming.line.context for naming in sites)
        surplus = NO if as_required else self.prime.by_kind(self.prime.forbids(place), NO)
        if surplus.holds:
            message = f"{self.citation} should not be there: {DOD_LIMIT} bars it from a commercial subcontract."
            fault = self._finding("surplus", "fault", message, sites[0], surplus.evidence)
            # The ban came with a later version of its clause, so a prime that cites another may not have it.
            is_sure = (ban := place_of(DOD_LIMIT, self.prime.library)) and not self.prime.other_version(ban)
            found: Verdict = "contradicted" if is_sure else "undetermined"
            return self._result(found, surplus.evidence, fault, sites=sites, answer=surplus)
        if surplus.holds is None:
            return self._open(surplus, f"{DOD_LIMIT} may bar {self.citation} from this subcontract", sites)
        basis = self.prime.basis(place) if self.citation in self.prime.named else ()
        return self._proved(basis, sites) if basis else self._not_called_for(place, sites)

    def _not_called_for(self, place: Place, sites: list[Naming] | None = None) -> Result:
        return self._result("not_applicable", (place.evidence(place.heading),), sites=sites)

    def _absent(self, place: Place, demand: Answer, shut: list[Naming]) -> Result:
        if doubts := list(self._doubts(place, bool(shut))):
            return self._result("undetermined", demand.evidence, *doubts, answer=demand)
        if shut:
            message = f"{self.citation} must flow down, but the subcontract shuts it out."
            fault = self._finding("shut_out", "fault", message, shut[0], demand.evidence)
            return self._result("contradicted", demand.evidence, fault, sites=shut, answer=demand)
        how = "its box is not ticked" if self.citation in self.ours.unticked else "it is not in the subcontract"
        message = f"{self.citation}, {place.heading}, must flow down, but {how}."
        fault = self._finding("missing", "fault", message, evidence=demand.evidence)
        draft = _draft(place, self.prime.date(self.citation))
        return self._result("missing", demand.evidence, fault.model_copy(update={"draft": draft}), answer=demand)

    def _doubts(self, place: Place, shut_out: bool) -> Iterator[Finding]:
        """Why a clause that is called for, and is not plainly there, may still not be missing."""
        if self.prime.only_names(self.citation):
            message = f"The prime names {self.citation}, but it is not clear that it is one of the prime's clauses."
            yield self._finding("unclear", "doubt", message)
        if shut_out:
            return
        for naming in self.ours.having(self.citation, "unclear", "mentions")[:1]:
            yield self._asking(naming.line, "leave the subcontractor bound by all of")
        for line in TakeBacks.of(self.ours).standing_in_for(place):
            doubt = self._finding("restated", "doubt", f"Does {shortened(line.sentence.text)} supply {self.citation}?")
            yield placed(doubt.model_copy(update={"clause_words": line.sentence.text}), line)
        for where in islice(unseen_places(self.ours.index), 1):
            yield self._finding("unseen", "doubt", f"{self.citation} was not found. Is it in {where}?")

    def _taking(self, citation: str) -> list[Naming]:
        return self.ours.having(citation, "takes_in") or replace(self, citation=citation)._taken_in_by_list()

    def _taken_in_by_list(self) -> list[Naming]:
        if self.citation in self.ours.unticked or self.citation in self.ours.named:
            return []
        return [
            naming
            for listing in LISTING_CLAUSES
            for naming in self.ours.having(listing, "takes_in")
            if (roster := self.prime.roster(listing))
            and self.citation in (roster.entries if "clauses listed in" in naming.line.names else roster.built_in)
        ]

    def _open(self, answer: Answer, what: str, sites: list[Naming] | None = None) -> Result:
        if answer.lacking:
            question = question_for(answer.lacking[0], far_pack())
            note = self._finding("fact", "note", f"{what}. {question.question}", evidence=answer.evidence)
            result = self._result("undetermined", answer.evidence, note, sites=sites, answer=answer)
            return result.model_copy(update={"question": question})
        message = " ".join(f'{what}. A person must judge its condition: "{"; ".join(answer.unread)}".'.split())
        doubt = self._finding("condition", "doubt", message, evidence=answer.evidence)
        return self._result("undetermined", answer.evidence, doubt, sites=sites, answer=answer)

    def _finding(
        self, code: str, kind: _Kind, message: str, naming: Naming | None = None, evidence: tuple[Evidence, ...] = ()
    ) -> Finding:
        site = naming and naming.site
        return Finding(
            code=f"flow_down.{code}",
            kind=kind,
            message=message,
            citation=self.citation,
            clause_id=site and site.clause.id,
            clause_words=site.clause.text[slice(*site.span)] if site and not site.in_heading else "",
            regulation_words=evidence[0].quote if evidence else "",
        )

    def _result(
        self,
        found: Verdict,
        evidence: tuple[Evidence, ...],
        *findings: Finding,
        sites: list[Naming] | None = None,
        answer: Answer = NO,
    ) -> Result:
        facts = tuple(fact for key, fact in self.prime.known.items() if key in answer.used)
        ids = [*(finding.clause_id for finding in findings), *(naming.site.clause.id for naming in sites or ())]
        assumed = (self._finding("assumed", "note", f"It is so because {it}.") for it in assumptions(facts, far_pack()))
        return Result(
            verdict=found,
            citation=self.citation,
            evidence=tuple(dict.fromkeys(evidence)),
            findings=verdict.ordered((*findings, *assumed)),
            clause_ids=tuple(dict.fromkeys(filter(None, ids))),
            facts=facts,
        )


def _draft(place: Place, primes_month: str | None) -> str:
    in_force = edition_of(place).date
    month = primes_month or (in_force and in_force.month)
    dated = f" ({spoken(month)})" if month else ""
    return f"{short_name(place.citation)}, {place.heading}{dated}, is incorporated by reference."
