"""Reaching the model, and the MCP tools that look regulations up for it."""

import asyncio
from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from clausegraph.domain.base import sha256
from clausegraph.domain.claim import Turn
from clausegraph.domain.result import Evidence
from clausegraph.errors import BadInput
from clausegraph.model.answers import response_format
from clausegraph.model.passages import FOR_EACH_HIT
from clausegraph.model.requests import messages, prompt
from runtime.services import Services

if TYPE_CHECKING:
    from runtime.model.endpoint import Endpoint


class Found(NamedTuple):
    passages: tuple[Evidence, ...]
    is_whole: bool


async def call(services: Services, task: str, material: Mapping[str, str]) -> Turn:
    """One answer, or why this request has none. Raises `Unavailable` if the model cannot be used for anything."""
    if not services.settings.model_url:
        raise BadInput("CLAUSEGRAPH_MODEL is set, but not where to find it. Set CLAUSEGRAPH_MODEL_URL.")

    async def connect() -> "Endpoint":
        # On the event loop, the import would hold up the worker's heartbeat for seconds.
        module = await asyncio.to_thread(import_module, "runtime.model.endpoint")
        client: Endpoint = module.Endpoint(services.settings)
        return client

    # One client for the process, so that its limit on calls in flight holds for every job.
    endpoint = await services.lasting("model", connect)
    return await endpoint.turn(messages(task, material), response_format(task))


def provenance(services: Services, task: str, turn: Turn) -> dict[str, Any]:
    """What code knows of a claim's making. The tokens are those of the whole call."""
    tokens = turn.model_dump(include={"input_tokens", "output_tokens"})
    return {"model": services.settings.model, "prompt_hash": sha256(prompt(task)), **tokens}


def for_a_prompt(answer: Mapping[str, Any]) -> Found:
    """As much of a tool's answer as a prompt has room for."""
    passages: list[Evidence] = []
    for entry in answer["passages"]:
        if sum(len(evidence.quote) for evidence in passages) < FOR_EACH_HIT:
            passages.append(Evidence.model_validate(entry))
    cut = len(passages) < len(answer["passages"]) or answer.get("pages", 1) > 1
    return Found(tuple(passages), bool(passages) and not (cut or answer["detail"]))
