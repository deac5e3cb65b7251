"""The rules alone, on a whole contract: what the graph does for each thread, with no database."""

from dataclasses import dataclass

from clausegraph.analysis.plan import make_plan
from clausegraph.analysis.requirements import check_requirement
from clausegraph.cfr.library import Library
from clausegraph.contracts.read import clause_list, read_contract
from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Options, Plan, Setting
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.governing import find_governing
from clausegraph.rules.in_force import with_notes
from clausegraph.rules.index import Index
from clausegraph.rules.packs import load_packs
from clausegraph.rules.risk import with_risk


def contract_of(text, name="contract.txt"):
    return read_contract([SourceFile(name=name, content=text.encode() if isinstance(text, str) else text)])


def standing(result):
    return result.verdict if result.settled else "paused"


@dataclass
class Judged:
    contract: Contract
    plan: Plan
    index: Index
    setting: Setting
    library: Library
    packs: dict

    def clause(self, which):
        """The result for a clause, given itself, its id or some of its words."""
        if isinstance(which, str):
            clauses = self.contract.clauses
            which = next(c for c in [*(c for c in clauses if c.id == which), *(c for c in clauses if which in c.text)])
        hits = find_governing(which, self.index, self.setting, self.library, self.packs)
        return self._concluded(check_clause(which, hits, self.index, self.setting, self.library, self.packs))

    def term(self, ending):
        """The result for the requirement whose id ends so."""
        (requirement,) = (
            r for r in self.plan.requirements if r.id == ending or r.id.endswith((f".{ending}", f"n-{ending}"))
        )
        return self._concluded(check_requirement(requirement, self.index, self.setting, self.library, self.packs))

    def clauses(self):
        return {clause.id: self.clause(clause) for clause in self.contract.clauses}

    def terms(self):
        return {requirement.id: self.term(requirement.id) for requirement in self.plan.requirements}

    def _concluded(self, result):
        return with_risk(with_notes(result, self.library.as_of))


def judged(contract, library, prime=None, packs=None, pack=None, scope=(), **facts):
    """`contract` is a text, a list of clauses, or one that has been read."""
    if isinstance(contract, list):
        contract = clause_list([row if isinstance(row, dict) else {"text": row} for row in contract], "clauses")
    contract = contract_of(contract) if isinstance(contract, str) else contract
    prime = contract_of(prime, "prime.txt") if isinstance(prime, str) else prime
    packs, facts = packs or load_packs(None), {key: str(value) for key, value in facts.items()}
    options = Options(as_of=library.as_of, packs=[pack] if pack else [], scope=scope, facts=facts)
    plan = make_plan(contract, options, prime, packs)
    known = [*plan.facts, *(parse_fact(key, value, "tester", packs) for key, value in facts.items())]
    setting = Setting.of(contract, options, plan, {fact.key: fact for fact in known})
    return Judged(contract, plan, Index(contract, prime), setting, library, packs)
