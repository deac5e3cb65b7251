"""The verdict on one requirement: a pack's required term, or a flow-down."""

from collections.abc import Mapping

from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Finding, Result
from clausegraph.rules.far.flow_downs import check_flow_down
from clausegraph.rules.packs import Pack, load_packs
from clausegraph.rules.terms.check import check_term


def check_requirement(
    requirement: Requirement,
    contract: Contract,
    prime: Contract | None,
    setting: Setting,
    library: Library,
    packs: Mapping[str, Pack] | None = None,
) -> Result:
    if requirement.flow_down:
        return check_flow_down(requirement, contract, prime, setting, library)
    pack = (packs or load_packs(None)).get(requirement.pack)
    term = next((each for each in pack.terms if requirement.id == f"{pack.name}.{each.id}"), None) if pack else None
    if pack is None or term is None:
        message = f"The pack {requirement.pack} no longer has this term; restore the pack, or check the contract again."
        return Result(verdict="undetermined", findings=(Finding(code="term.pack_gone", kind="doubt", message=message),))
    return check_term(term, pack, contract, setting, library).model_copy(update={"versions": {pack.name: pack.version}})
