"""Drafting a pack: code finds the terms, and a model, if one is set, proposes how to read them."""

from datetime import date

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.regulation import Absence
from clausegraph.errors import BadInput, TooLarge, Unavailable
from clausegraph.model.answers import Malformed, read_proposals
from clausegraph.model.proposals import Drafting
from clausegraph.rules.packs import load_packs
from clausegraph.rules.packs.draft import draft
from runtime.model.client import call
from runtime.services import Services

LONGEST_FOR_A_MODEL = 40_000  # characters of regulation text


async def draft_pack(
    services: Services, citation: str, name: str | None, as_of: date | None, offline: bool, with_model: bool
) -> Drafting:
    place = parse_citation(citation)
    if not place.names_a_part:
        raise BadInput(f"{place} is not a part of the CFR. Name a part, a section or a paragraph.")
    if name in load_packs(None):
        raise BadInput(f"There is already a pack named {name}. Choose another name.")
    text = await services.regulations.part(place.part_name, as_of, offline)
    if isinstance(text, Absence):
        refusal = Unavailable if text.reason == "unavailable" else BadInput
        raise refusal(f"The text of {text.part} is not at hand. {text.detail}")
    drafting = Drafting(draft(text, place, name), text, place)
    if with_model and services.settings.model:
        material = drafting.material()
        if len(material["regulations"]) > LONGEST_FOR_A_MODEL:
            raise TooLarge(f"{place} is too long to send to the model. Name a section or paragraph, or add --no-model.")
        try:
            turn = await call(services, "pack", material)
            if turn.gap:
                raise Unavailable(turn.gap)
            drafting.add(read_proposals(turn.text))
        except (Unavailable, Malformed) as error:
            drafting.dropped.append(f"All of it, as it gave no usable answer. {error}")
    return drafting
