"""Which of a prime contract's clauses must flow down to a subcontract, and whether they did."""

from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Finding, Result
from clausegraph.rules.far.table import clause_sites


def flow_down_requirements(contract: Contract, prime: Contract) -> tuple[Requirement, ...]:
    cited = {
        s.citation.section: s.citation for s in clause_sites(prime, prime.glossary) if s.mention.selected is not False
    }
    return tuple(
        Requirement(
            id=f"flow-down-{n}",
            citation=f"48 CFR {n}",
            title=f"Flow-down of {n}",
            pack="far",
            parts=(c.part_name,),
            flow_down=True,
        )
        for n, c in cited.items()
    )


def check_flow_down(
    requirement: Requirement, contract: Contract, prime: Contract | None, setting: Setting, library: Library
) -> Result:
    doubt = Finding(code="flow_down.unread", kind="doubt", message="Its subcontracts paragraph was not read.")
    return Result(verdict="undetermined", findings=(doubt,))
