"""One attempt with the model: the request, its look-ups and its claim, each recorded once."""

import json
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, TypeVar

from clausegraph.domain.base import sha256
from clausegraph.domain.claim import Consultation, Passage
from clausegraph.domain.contract import Clause
from clausegraph.guards.answers import Malformed, read_claim, response_format
from clausegraph.guards.dossier import evidence_id, listing, with_regulations
from clausegraph.guards.fences import fence
from clausegraph.guards.redaction import Redactor
from clausegraph.store import events, wording
from nodes.context import Context
from nodes.state import State
from nodes.turns import Found, Message, ToolCall, Turn, attributed, endpoint, look_up, prompt

T = TypeVar("T")

LOOK_UPS = 3  # in one attempt
VERDICTS = {
    "clause": ("non_compliant", "needs_update", "compliant", "not_applicable", "undetermined"),
    "requirement": ("contradicted", "met", "missing", "undetermined"),
}
# Each MCP tool that the model may use, its argument, and what the model is told. Code sets the date and the scope.
_TOOLS = {
    "lookup_citation": ("citation", "Read a section or paragraph, such as 45 CFR 164.410(b)."),
    "search_regulations": ("query", "Find paragraphs of the regulations by their words."),
}


class Conversation:
    def __init__(self, state: State, context: Context, masks: Redactor, passages: list[Passage], on: date | None):
        self._state, self._context, self._masks, self._on = state, context, masks, on
        self._task = "clause" if isinstance(context.subject(state), Clause) else "requirement"
        self._attempt = 2 if state.get("errors") else 1
        self._passages = passages
        self._messages: list[Message] = [{"role": "system", "content": prompt(self._task)}]
        self._recorded: dict[tuple[str, str], str] = {}
        self._look_ups = 0

    async def run(self, briefing: Mapping[str, str]) -> Consultation:
        """`briefing` is further material by the name of its fence, as yet unmasked."""
        logged = await events.of_item(self._context.services.pool, self._context.analysis.id, self._state["position"])
        self._recorded = {(entry["kind"], entry["step"]): entry["value"] for entry in logged if "step" in entry}
        self._messages.append({"role": "user", "content": self._request(briefing)})
        turns = [await self._turn()]
        while turns[-1].calls and self._look_ups < LOOK_UPS:
            await self._serve(turns[-1].calls[: LOOK_UPS - self._look_ups])
            turns.append(await self._turn())
        return self._consultation(turns)

    def _request(self, briefing: Mapping[str, str]) -> str:
        contract = [passage for passage in self._passages if not passage.is_regulation]
        # Masked before its lines are joined, since a line's end is one sign of where a name ends.
        masked = [passage.model_copy(update={"text": self._masks.mask(passage.text)}) for passage in contract]
        material = {
            "contract": listing(masked),
            "regulations": listing(passage for passage in self._passages if passage.is_regulation),
            **{name: self._masks.mask(text) for name, text in briefing.items()},
        }
        return "\n\n".join(fence(name, text) for name, text in material.items() if text)

    async def _turn(self) -> Turn:
        services = self._context.services
        tools = {"tools": _offers(), "tool_choice": "auto" if self._look_ups < LOOK_UPS else "none"}

        async def ask() -> Turn:
            return await (await endpoint(services)).turn(self._messages, response_format(VERDICTS[self._task]), tools)

        request = wording.address(self._context.analysis.salt, self._messages)[0]
        about = {"model": services.settings.model, "prompt": sha256(prompt(self._task)), "request": request}
        return await self._once("answer", ask, Turn, **about)

    async def _serve(self, calls: tuple[ToolCall, ...]) -> None:
        numbered = {f"lookup{self._look_ups + number:03}": call for number, call in enumerate(calls)}
        asked = [
            {"id": key, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
            for key, call in numbered.items()
        ]
        self._messages.append({"role": "assistant", "content": "", "tool_calls": asked})
        for key, call in numbered.items():
            self._messages.append({"role": "tool", "tool_call_id": key, "content": await self._look_up(call)})

    async def _look_up(self, call: ToolCall) -> str:
        context = self._context
        fetch = partial(look_up, context.services, call, context.setting.as_of, context.setting.scope)
        found = await self._once("lookup", fetch, Found, call=context.keep(call))
        self._look_ups += 1
        self._passages = with_regulations(self._passages, found.passages, context.shelf.library, self._on, True)
        ids = {evidence_id(evidence) for evidence in found.passages}
        shown = listing(passage for passage in self._passages if passage.id in ids)
        return "\n".join(fence(name, text) for name, text in (("regulations", shown), ("note", found.detail)) if text)

    async def _once(self, kind: str, make: Callable[[], Awaitable[T]], shape: type[T], **about: object) -> T:
        """The step as it was recorded before a crash or an outage. Failing that, take it and record it at once."""
        step = f"{self._attempt}.{self._look_ups}"
        if recorded := self._recorded.get((kind, step)):
            return await self._context.recall(recorded, shape)
        value = await make()
        self._context.log(kind, self._state, key=step, step=step, value=self._context.keep(value), **about)
        await self._context.writer.commit()
        return value

    def _consultation(self, turns: list[Turn]) -> Consultation:
        made = Consultation(attempt=self._attempt, passages=tuple(self._passages))
        try:
            claim = read_claim(turns[-1].text, VERDICTS[self._task], self._passages, self._masks.unmask)
        except Malformed as error:
            return made.model_copy(update={"malformed": str(error)})
        claim = attributed(claim, self._context.services, self._task, turns)
        return made.model_copy(update={"claim": claim})


def _offers() -> list[dict[str, Any]]:
    return [
        {
            "type": "function",
            "function": {
                "name": name,
                "description": description,
                "parameters": {"type": "object", "properties": {argument: {"type": "string"}}, "required": [argument]},
            },
        }
        for name, (argument, description) in _TOOLS.items()
    ]
