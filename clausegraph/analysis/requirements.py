"""The verdict on one requirement: a pack's required term, or a flow-down."""

from collections.abc import Mapping

from clausegraph.cfr.library import Library
from clausegraph.domain.plan import Requirement, Setting
from clausegraph.domain.result import Finding, Result
from clausegraph.playbooks.positions import Inquiry
from clausegraph.rules.facts import asking, whether
from clausegraph.rules.far.flow_downs import check_flow_down
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.packs.schema import Slots
from clausegraph.rules.terms import check_term


def check_requirement(
    requirement: Requirement, index: Index, setting: Setting, library: Library, packs: Mapping[str, Pack]
) -> Result:
    """A position's result is in a required term's words, which the model's judge knows, until it is `restated`."""
    if requirement.position_hash:
        return Inquiry(requirement, index, setting, packs).result()
    if requirement.flow_down:
        return check_flow_down(requirement, index, setting, library)
    required = packs[requirement.pack].required if requirement.pack in packs else ()
    if not (norm := next((each for each in required if requirement.id == f"{requirement.pack}.{each.id}"), None)):
        message = f"The pack {requirement.pack} no longer has this term; restore the pack, or check the contract again."
        return Result(verdict="undetermined", findings=(Finding(code="term.pack_gone", kind="doubt", message=message),))
    pack = packs[requirement.pack]
    if pack.name in setting.undecided:
        return asking(whether(pack), pack)
    if pack.name in setting.declined:
        note = Finding(code="term.not_required", kind="note", message=f"Not required: {pack.name} does not apply.")
        return Result(verdict="not_applicable", findings=(note,), facts=(setting.facts[whether(pack)],))
    result = check_term(norm, pack, index, setting, library)
    # A missing term takes the wording of a missing one that holds all its duties, so that they are added once.
    for wider in (other for other in required if _draft_in(result) and _duties(norm) < _duties(other)):
        if draft := _draft_in(check_term(wider, pack, index, setting, library)):
            shared = (f.model_copy(update={"draft": draft}) if f.code == "term.missing" else f for f in result.findings)
            return result.model_copy(update={"findings": tuple(shared)})
    return result


def _draft_in(result: Result) -> str | None:
    return next((finding.draft for finding in result.findings if finding.code == "term.missing"), None)


def _duties(norm: Norm) -> set[str]:
    slots = set(Slots.model_fields) - {"who", "may_add"}
    return {f"{limb.who or norm.who} {limb.model_dump(include=slots)}" for limb in norm.limbs}
