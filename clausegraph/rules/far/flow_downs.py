"""Which of a prime contract's clauses must flow down to a subcontract, and whether they did."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library
from clausegraph.domain.citation import Citation
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import CLEARANCES, FAULTS, Evidence, Fact, Finding, Question, Result, Verdict
from clausegraph.rules.facts import ASSUMED, question_for
from clausegraph.rules.far.allowances import Allowances
from clausegraph.rules.far.conditions import NO, Answer
from clausegraph.rules.far.duties import Roster
from clausegraph.rules.far.obligations import DOD_LIMIT, LISTING_CLAUSES, LISTS, Prime, place_of
from clausegraph.rules.far.presence import PACK, Inventory, inventory_of
from clausegraph.rules.far.sentences import TakeBack
from clausegraph.rules.far.take_backs import weigh
from clausegraph.rules.in_force import notes_for
from clausegraph.rules.packs import load_packs
from clausegraph.rules.references.editions import edition_of, has_deviation_number, spoken
from clausegraph.rules.references.problems import Place
from clausegraph.rules.references.site import Site

_MOST_SHOWN = 5
_OF_SERVICES = (
    "services",
    "construction",
    "labor_standards",
    "personal_data",
    "lower_tiers",
)  # not assumed of COTS items
_COMMERCIAL_TERMS = frozenset({"48 CFR 52.212-4", "48 CFR 52.212-5"})  # a commercial prime contract has these
_BY_REFERENCE = re.compile(
    r"\bclauses\b[^.;]{0,40}\b(?:listed|identified|set forth|specified|required)\b", re.IGNORECASE
)


def flow_down_requirements(contract: Contract, prime: Contract) -> tuple[Requirement, ...]:
    """One for each of the prime's clauses; where too many is a fault, for each of the subcontract's too."""
    theirs, ours = inventory_of(prime), inventory_of(contract, is_subcontract=True)
    citations = theirs.candidates()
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


def _title(cited: Citation, *inventories: Inventory) -> str:
    sites = (naming.site for inventory in inventories for naming in inventory.named.get(str(cited), ()))
    return next((site.title.text for site in sites if site.title), f"Clause {cited.section}")


def check_flow_down(
    requirement: Requirement, contract: Contract, prime: Contract | None, setting: Setting, library: Library
) -> Result:
    if prime is None:
        raise ValueError(f"{requirement.id} is a flow-down, which needs the prime contract.")
    ours, theirs = inventory_of(contract, is_subcontract=True), inventory_of(prime)
    is_for_goods = "cots" in setting.facts and setting.facts["cots"].value == "yes"
    known = {key: fact for key, fact in ours.assumed.items() if not (is_for_goods and key in _OF_SERVICES)}
    if _COMMERCIAL_TERMS.isdisjoint(theirs.named):
        known["prime_commercial"] = Fact(key="prime_commercial", value="no", source=ASSUMED)
    setting = setting.model_copy(update={"facts": known | dict(setting.facts)})
    facts = {key: fact.value for key, fact in setting.facts.items()}
    case = _Case(requirement.citation, ours, Prime(theirs, facts, library), setting)
    clause = LISTS.get(case.citation, case.citation)
    place = place_of(clause, library)
    deviates = any(naming.site.mention.deviation for naming in case.prime.inventory.named.get(clause, ()))
    if place is None or deviates:
        return case.without_text()
    return case.with_version_note(place, case.judged(place) if clause == case.citation else case.listed(place))


@dataclass(frozen=True)
class _Case:
    citation: str
    ours: Inventory
    prime: Prime
    setting: Setting

    def without_text(self) -> Result:
        lookup = self.prime.library.lookup(self.citation)
        if lookup.absence and lookup.absence.reason != "not_found":
            why = f"{lookup.absence.part} could not be read"
        elif lookup.status == "found" or has_deviation_number(lookup.citation):
            why = "it is deviation text, outside the eCFR"
        else:
            why = "the text in force has no such clause"
        sites = self.ours.having(self.citation, "takes_in")
        title = _title(lookup.citation, self.prime.inventory, self.ours)
        if sites and (backs := self._said_against(Allowances(None), self.citation, title)):
            return self._with_take_backs(self._result("undetermined", (), sites=sites), backs[:1], plain=False)
        if sites and not self.ours.having(self.citation, "shuts_out"):
            note = self._finding("unread", "note", f"It flows down. What it asks for was not read: {why}.", sites[0])
            return self._result("met", (), note, sites=sites)
        message = f"Whether {self.citation} must flow down is in the prime's own version of it: {why}."
        return self._result("undetermined", (), self._finding("unread", "doubt", message))

    def judged(self, place: Place) -> Result:
        taken, shut = (self.ours.having(self.citation, stance) for stance in ("takes_in", "shuts_out"))
        listing = None if taken else self._taken_in_by_list()
        backs = self._take_backs(place, listing, bool(taken or listing))
        if taken and not shut and not backs:
            return self._present(place, taken)
        if not self.prime.basis(place):
            return self._not_called_for(place)
        demand = self._for_either_kind(self.prime.demands(place, True), self.prime.demands(place, False))
        if demand.holds is False:
            message = f"{self.citation} need not flow down to this subcontract."
            evidence = (*demand.evidence, *self.prime.basis(place))
            return self._result("not_applicable", evidence, self._finding("excused", "note", message), answer=demand)
        if backs and (taken or listing or any(back.plain for back in backs)):
            return self._taken_back(demand, backs, taken)
        if listing:
            message = f"It is among the clauses that {listing.citation} brings in."
            note = self._finding("by_list", "note", message, listing)
            return self._result("met", self.prime.basis(place), note, sites=[listing])
        if demand.holds is None:
            return self._open(demand, f"{self.citation} is not in the subcontract, and may have to flow down")
        return self._absent(place, demand, shut)

    def _take_backs(self, place: Place, listing: Site | None, is_taken: bool) -> list[TakeBack]:
        if not (is_taken or self.citation in self.ours.named):
            return []

        def excused(supposed: dict[str, str]) -> bool:
            facts = self.prime.facts | supposed | ({"commercial": "yes"} if "cots" in supposed else {})
            kinds = [facts["commercial"] == "yes"] if "commercial" in facts else [True, False]
            return all(replace(self.prime, facts=facts).demands(place, kind).holds is False for kind in kinds)

        own = Allowances(place, self.prime.facts, excused)
        backs = self._said_against(own, self.citation, place.heading)
        if listing:
            backs += self._said_against(own, f"48 CFR {listing.citation.section}", place.heading)
        # Comparing substance is slow, and a listing clause's text is only the titles of other clauses.
        if is_taken and self.prime.basis(place) and self.citation not in LISTING_CLAUSES:
            backs += self.ours.substance.against(place, own, self.setting, self.prime.library)
            alike = self.ours.lookalikes
            backs = [*alike.against(own), *(alike.checked(back, own) for back in backs)]
        surest_last = sorted(backs, key=lambda back: back.plain)
        return list({back.remark.quote: back for back in surest_last}.values())

    def _said_against(self, own: Allowances, citation: str, title: str) -> list[TakeBack]:
        return [back for remark in self.ours.remarks.about(citation.split()[2], title) if (back := weigh(remark, own))]

    def _taken_back(self, demand: Answer, backs: list[TakeBack], sites: list[Site]) -> Result:
        plain = [back for back in backs if back.plain]
        # A subcontract that takes a clause in treats it as called for, whatever condition no fact can settle.
        if demand.holds is None and (demand.lacking or not sites):
            result = self._open(demand, f"{self.citation} may have to flow down", sites)
            return self._with_take_backs(result, plain or backs, plain=False, asking=bool(demand.lacking))
        result = self._result("contradicted" if plain else "undetermined", demand.evidence, sites=sites, answer=demand)
        if plain and demand.holds is None:
            message = f'It must flow down only on this condition: "{" ".join("; ".join(demand.unread).split())}".'
            result = result.adding(self._finding("condition", "note", message))
        return self._with_take_backs(result, plain or backs, plain=bool(plain))

    def _with_take_backs(self, result: Result, backs: list[TakeBack], plain: bool, asking: bool = False) -> Result:
        kind: Literal["fault", "doubt", "note"] = "fault" if plain else "note" if asking else "doubt"
        findings = [
            self._finding(
                "taken_back", kind, f"The subcontract has {self.citation}, but {back.how}.", evidence=result.evidence
            ).model_copy(update={"clause_id": back.remark.clause.id, "clause_words": back.remark.quote})
            for back in backs[:_MOST_SHOWN]
        ]
        ids = dict.fromkeys([*(back.remark.clause.id for back in backs[:_MOST_SHOWN]), *result.clause_ids])
        return result.model_copy(update={"findings": (*findings, *result.findings), "clause_ids": tuple(ids)})

    def listed(self, place: Place) -> Result:
        """A commercial list binds even for clauses that the prime does not name, which have no thread of their own."""
        roster = self.prime.roster(place.citation)
        if roster is None:
            doubt = self._finding("unread", "doubt", f"The list of clauses in {place.citation} could not be read.")
            return self._result("undetermined", (place.evidence(place.heading),), doubt)
        evidence, unnamed = (roster.place.evidence(),), list(self._unnamed(roster))
        lacking = [each for each in unnamed if each.verdict not in CLEARANCES]
        if not lacking:
            ids = tuple(dict.fromkeys(clause for each in unnamed for clause in each.clause_ids))
            return self._result("met" if ids else "not_applicable", evidence).model_copy(update={"clause_ids": ids})
        faults = [each.findings[0] for each in lacking if each.verdict in FAULTS]
        question = next((each.question for each in lacking if each.question), None)
        if not roster.defers and "commercial" not in self.prime.facts:
            faults, question = [], _question("commercial")
        used = frozenset(fact.key for each in lacking if each.findings[0] in faults for fact in each.facts)
        result = self._result("missing" if faults else "undetermined", evidence, *faults, answer=replace(NO, used=used))
        if unsure := [str(each.citation).split()[2] for each in lacking if each.findings[0] not in faults]:
            # Once the subcontract must change anyway, what is still open need not hold it up.
            message = f"These clauses on the list are absent, and may have to flow down: {', '.join(unsure)}."
            result = result.adding(self._finding("condition", "note" if faults or question else "doubt", message))
        return result.model_copy(update={"question": None if faults else question})

    def _unnamed(self, roster: Roster) -> Iterator[Result]:
        """The results for a list's clauses that the prime does not name."""
        prime = self.prime
        if not roster.defers:  # the prime has these clauses only as a list for its commercial subcontracts
            if prime.facts.get("commercial") == "no":
                return
            prime = replace(prime, facts=prime.facts | {"commercial": "yes"})
        named = prime.inventory.candidates()
        for cited in roster.entries:
            binds = cited not in named and (not roster.defers or cited in roster.built_in)
            if binds and not notes_for(cited, self.setting.as_of) and (place := place_of(cited, prime.library)):
                yield replace(self, citation=cited, prime=prime).judged(place)

    def with_version_note(self, place: Place, result: Result) -> Result:
        in_force = edition_of(place).date
        cited = [naming.site.date for naming in self.prime.inventory.named.get(place.citation, ())]
        other = next((month for month in cited if month and in_force and month != in_force.month), None)
        if other is None or in_force is None:
            return result
        message = f"The prime cites the {spoken(other)} version; the text read is that of {spoken(in_force.month)}."
        return result.adding(self._finding("version", "note", message))

    def _present(self, place: Place, sites: list[Site]) -> Result:
        surplus = self._for_either_kind(self.prime.forbids(place), NO)
        if surplus.holds:
            message = f"{self.citation} should not be there: {DOD_LIMIT} bars it from a commercial subcontract."
            fault = self._finding("surplus", "fault", message, sites[0], surplus.evidence)
            return self._result(self._unless_outdated(), surplus.evidence, fault, sites=sites, answer=surplus)
        if surplus.holds is None:
            return self._open(surplus, f"{DOD_LIMIT} may bar {self.citation} from this subcontract", sites)
        basis = self.prime.basis(place) if self.citation in self.prime.inventory.named else ()
        return self._result("met", basis, sites=sites) if basis else self._not_called_for(place, sites)

    def _unless_outdated(self) -> Verdict:
        """The ban came with a later version of its clause, so a prime that cites another may not have it."""
        place = place_of(DOD_LIMIT, self.prime.library)
        in_force = place and edition_of(place).date
        cited = {naming.site.date for naming in self.prime.inventory.named[DOD_LIMIT]} - {None}
        return "contradicted" if not cited or (in_force and in_force.month in cited) else "undetermined"

    def _not_called_for(self, place: Place, sites: list[Site] | None = None) -> Result:
        return self._result("not_applicable", (place.evidence(place.heading),), sites=sites)

    def _absent(self, place: Place, demand: Answer, shut: list[Site]) -> Result:
        doubts = list(self._doubts(place, bool(shut)))
        if doubts:
            ids = tuple(dict.fromkeys(doubt.clause_id for doubt in doubts if doubt.clause_id))
            result = self._result("undetermined", demand.evidence, *doubts, answer=demand)
            return result.model_copy(update={"clause_ids": ids})
        if shut:
            message = f"{self.citation} must flow down, but the subcontract shuts it out."
            fault = self._finding("shut_out", "fault", message, shut[0], demand.evidence)
            return self._result("contradicted", demand.evidence, fault, sites=shut, answer=demand)
        how = "its box is not ticked" if self.citation in self.ours.unticked else "it is not in the subcontract"
        if self.ours.having(self.citation, "binds_another"):
            how = "the subcontract names it without laying it on the subcontractor"
        message = f"{self.citation}, {place.heading}, must flow down, but {how}."
        fault = self._finding("missing", "fault", message, evidence=demand.evidence)
        return self._result(
            "missing", demand.evidence, fault.model_copy(update={"draft": _draft(place)}), answer=demand
        )

    def _doubts(self, place: Place, shut_out: bool) -> Iterator[Finding]:
        """Why a clause that is called for, and is not plainly there, may still not be missing."""
        if self.prime.only_names(self.citation):
            message = f"The prime names {self.citation}, but it is not clear that it is one of the prime's clauses."
            yield self._finding("unclear", "doubt", message)
        if shut_out:
            return
        for site in self.ours.having(self.citation, "unclear", "mentions")[:1]:
            message = f"The subcontract names {self.citation}, but does not plainly take all of it in."
            yield self._finding("unclear", "doubt", message, site)
        for clause in self.ours.restating(place)[:3]:
            message = f"This clause may give the substance of {self.citation} without its number."
            yield self._finding("restated", "doubt", message).model_copy(update={"clause_id": clause.id})
        if blanket := self.ours.blanket:
            message = f"{self.citation} must flow down, and only a general clause, which does not name it, may do so."
            yield self._finding("blanket", "doubt", message).model_copy(update={"clause_id": blanket.id})
        contract = self.ours.contract
        unread = [f"page {page.page} of {page.file}" for page in contract.unread_pages] + list(contract.absent_exhibits)
        if unread:
            message = f"{self.citation} was not found, but it may be in what was not read: {', '.join(unread[:5])}."
            yield self._finding("unread", "doubt", message)

    def _taken_in_by_list(self) -> Site | None:
        for listing in LISTING_CLAUSES:
            for site in self.ours.having(listing, "takes_in") if self.citation not in self.ours.unticked else ():
                roster = self.prime.roster(listing)
                by_reference = roster and self.citation in roster.entries and _BY_REFERENCE.search(site.before)
                if (
                    by_reference or (roster and self.citation in roster.built_in)
                ) and self.citation not in self.ours.named:
                    return site
        return None

    def _for_either_kind(self, if_commercial: Answer, otherwise: Answer) -> Answer:
        """The answer for this kind of subcontract. The kind is asked for only if it makes a difference."""
        outcomes = {(answer.holds, answer.lacking) for answer in (if_commercial, otherwise)}
        kind = self.prime.facts.get("commercial")
        answer = otherwise if kind == "no" else if_commercial
        if len(outcomes) == 1:
            return replace(answer, used=answer.used - {"commercial"})
        if kind is None:
            return Answer(None, lacking=("commercial",), evidence=(*if_commercial.evidence, *otherwise.evidence))
        return replace(answer, used=answer.used | {"commercial"})

    def _open(self, answer: Answer, what: str, sites: list[Site] | None = None) -> Result:
        if answer.lacking:
            question = _question(answer.lacking[0])
            note = self._finding("fact", "note", f"{what}. {question.question}", evidence=answer.evidence)
            result = self._result("undetermined", answer.evidence, note, sites=sites, answer=answer)
            return result.model_copy(update={"question": question})
        condition = " ".join("; ".join(answer.unread).split())
        doubt = self._finding(
            "condition", "doubt", f'{what}. A person must judge its condition: "{condition}".', evidence=answer.evidence
        )
        return self._result("undetermined", answer.evidence, doubt, sites=sites, answer=answer)

    def _finding(
        self,
        code: str,
        kind: Literal["fault", "doubt", "note"],
        message: str,
        site: Site | None = None,
        evidence: tuple[Evidence, ...] = (),
    ) -> Finding:
        return Finding(
            code=f"flow_down.{code}",
            kind=kind,
            message=message,
            citation=self.citation,
            clause_id=site and site.clause.id,
            clause_words=site.clause.text[slice(*site.span_in_text)] if site else "",
            regulation_words=evidence[0].quote if evidence else "",
        )

    def _result(
        self,
        verdict: Verdict,
        evidence: tuple[Evidence, ...],
        *findings: Finding,
        sites: list[Site] | None = None,
        answer: Answer = NO,
    ) -> Result:
        facts = tuple(fact for key, fact in self.setting.facts.items() if key in answer.used)
        assumed = (self._finding("assumed", "note", _assumption(fact)) for fact in facts if fact.source == ASSUMED)
        return Result(
            verdict=verdict,
            citation=self.citation,
            evidence=tuple(dict.fromkeys(evidence)),
            findings=(*findings, *assumed),
            clause_ids=tuple(dict.fromkeys(site.clause.id for site in sites or ())),
            facts=facts,
        )


def _question(fact: str) -> Question:
    return question_for(fact, load_packs(None)[PACK])


def _assumption(fact: Fact) -> str:
    asked = _question(fact.key).question
    return f"The answer to “{asked}” was taken to be {fact.value}. State the fact {fact.key} to change that."


def _draft(place: Place) -> str:
    date = edition_of(place).date
    name = {"48 CFR 52": "FAR", "48 CFR 252": "DFARS"}.get(place.copy.part.name, "48 CFR")
    dated = f" ({spoken(date.month)})" if date else ""
    return f"{name} {place.citation.split()[2]}, {place.heading}{dated}, is incorporated by reference."
