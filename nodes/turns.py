"""What passes between the product and a model, in types that need no client."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from clausegraph.domain.base import Frozen, sha256
from clausegraph.domain.claim import Claim
from clausegraph.domain.result import Evidence
from clausegraph.errors import BadInput, Unavailable
from clausegraph.guards.dossier import FOR_EACH_HIT
from clausegraph.guards.wording import plain
from nodes.services import Services

if TYPE_CHECKING:
    from nodes.endpoint import Endpoint

Message = dict[str, Any]  # as OpenAI's API has it


class Outage(Unavailable):
    """The model cannot be used for anything now."""


class Declined(Unavailable):
    """The model works, but not on this request."""


class ToolCall(Frozen):
    name: str
    arguments: dict[str, str]

    @classmethod
    def of(cls, name: str, arguments: Mapping[str, object]) -> "ToolCall":
        """Only text is kept: the section 164.410, sent as a number, must not be looked up as 164.41."""
        texts = {plain(key): plain(value)[:500] for key, value in arguments.items() if isinstance(value, str)}
        return cls(name=plain(name)[:80], arguments=texts)


class Found(Frozen):
    """What a look-up returned."""

    passages: tuple[Evidence, ...] = ()
    detail: str = ""  # why there is nothing, or what was left out


class Turn(Frozen):
    """A model's answer as it came, placeholders and all."""

    text: str
    calls: tuple[ToolCall, ...] = ()
    input_tokens: int = 0
    output_tokens: int = 0


@cache
def prompt(name: str) -> str:
    """The instructions for one task, followed by the rules that hold for all."""
    folder = files("nodes").joinpath("prompts")
    return "\n".join(folder.joinpath(f"{piece}.md").read_text("utf-8") for piece in (name, "answer"))


def attributed(claim: Claim, services: Services, task: str, turns: Sequence[Turn]) -> Claim:
    """The claim with what code knows of its making."""
    made = {
        "model": services.settings.model,
        "prompt_hash": sha256(prompt(task)),
        "input_tokens": sum(turn.input_tokens for turn in turns),
        "output_tokens": sum(turn.output_tokens for turn in turns),
    }
    return claim.model_copy(update=made)


async def look_up(services: Services, call: ToolCall, as_of: date | None, scope: Sequence[str] = ()) -> Found:
    """Call an MCP tool that reads only the mirror, and keep as much of its answer as a prompt has room for."""
    answer = await services.regulations.look_up(call.name, call.arguments, as_of, scope)
    passages: list[Evidence] = []
    for entry in answer["passages"]:
        if sum(len(evidence.quote) for evidence in passages) < FOR_EACH_HIT:
            passages.append(Evidence.model_validate(entry))
    cut = len(passages) < len(answer["passages"]) or answer.get("pages", 1) > 1
    return Found(
        passages=tuple(passages),
        detail=answer["detail"] or ("There is more than this." if cut else "" if passages else "Nothing was found."),
    )


async def endpoint(services: Services) -> "Endpoint":
    """The process's one client, so that its limit on calls in flight holds for every job."""
    if not services.settings.model_url:
        raise BadInput("CLAUSEGRAPH_MODEL is set, but not where to find it. Set CLAUSEGRAPH_MODEL_URL.")

    async def connect() -> "Endpoint":
        # On the event loop, the import would hold up the worker's heartbeat for seconds.
        module = await asyncio.to_thread(import_module, "nodes.endpoint")
        client: Endpoint = module.Endpoint(services.settings)
        return client

    return await services.lasting("model", connect)
