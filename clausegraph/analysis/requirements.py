"""The verdict on one requirement: a pack's required term, or a flow-down."""

from collections.abc import Mapping

from clausegraph.cfr.library import Library
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Finding, Result
from clausegraph.playbooks.positions import check_position
from clausegraph.rules.facts import asking, whether
from clausegraph.rules.far.flow_downs import check_flow_down
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.terms import check_term


def check_requirement(
    requirement: Requirement, index: Index, setting: Setting, library: Library, packs: Mapping[str, Pack]
) -> Result:
    if requirement.position_hash:
        return check_position(requirement, index, setting, packs)
    if requirement.flow_down:
        return check_flow_down(requirement, index, setting, library)
    if not (norm := norm_of(requirement, packs)):
        message = f"The pack {requirement.pack} no longer has this term; restore the pack, or check the contract again."
        return Result(verdict="undetermined", findings=(Finding(code="term.pack_gone", kind="doubt", message=message),))
    pack = packs[requirement.pack]
    if pack.name in setting.undecided:
        return asking(whether(pack), pack)
    if pack.name in setting.declined:
        note = Finding(code="term.not_required", kind="note", message=f"Not required: {pack.name} does not apply.")
        return Result(verdict="not_applicable", findings=(note,), facts=(setting.facts[whether(pack)],))
    return check_term(norm, pack, index, setting, library)


def norm_of(requirement: Requirement, packs: Mapping[str, Pack]) -> Norm | None:
    required = packs[requirement.pack].required if requirement.pack in packs else ()
    return next((norm for norm in required if requirement.id == f"{requirement.pack}.{norm.id}"), None)
