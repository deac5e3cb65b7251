"""The model's endpoint. This module is slow to import, so it is loaded only when a model is to be called."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from typing import Any

import openai
from langchain_core.exceptions import ContextOverflowError
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from clausegraph.guards.wording import plain
from clausegraph.settings import Settings
from nodes.turns import Declined, Message, Outage, ToolCall, Turn

RETRIES = 3  # by the client, which waits as long as Retry-After asks
# Whether to send the answer's schema, and the tools. Some servers refuse one or both rather than ignore them.
_FORMS = ((True, True), (False, True), (True, False), (False, False))
_REMEDIES = {401: "CLAUSEGRAPH_MODEL_KEY", 403: "CLAUSEGRAPH_MODEL_KEY", 429: "the account's quota"}


class Endpoint:
    def __init__(self, settings: Settings) -> None:
        self._chat = ChatOpenAI(
            model=settings.model or "",
            base_url=settings.model_url,
            # Left empty, the client would send OPENAI_API_KEY to whatever host this is.
            api_key=settings.model_key or SecretStr("none"),
            timeout=settings.model_timeout,
            max_retries=RETRIES,
            use_responses_api=False,
            http_async_client=openai.DefaultAsyncHttpxClient(),
            # A handshake is nothing beside an answer, and no idle connection is left to go stale or to close.
            default_headers={"Connection": "close"},
        )
        self._slots = asyncio.Semaphore(settings.model_concurrency)
        self._form: tuple[bool, bool] | None = None  # the one that the server has accepted
        self._failed_at = 0.0
        self._failure = ""

    async def turn(self, messages: Sequence[Message], schema: Mapping[str, Any], tools: Mapping[str, Any]) -> Turn:
        """One answer. `tools` holds the request's keys that offer them."""
        queued_at = time.monotonic()
        async with self._slots:
            # Those who queued behind an outage need not each find it out.
            if queued_at < self._failed_at:
                raise Outage(self._failure)
            try:
                return await self._negotiate(messages, schema, tools)
            except Outage as outage:
                self._failed_at, self._failure = time.monotonic(), str(outage)
                raise

    async def _negotiate(
        self, messages: Sequence[Message], schema: Mapping[str, Any], tools: Mapping[str, Any]
    ) -> Turn:
        """No message here repeats the server's, which may echo the contract or the key."""
        for form in [self._form] if self._form else _FORMS:
            extras = {**({"response_format": schema} if form[0] else {}), **(tools if form[1] else {})}
            try:
                turn = await self._ask(messages, extras)
            except openai.APIStatusError as error:
                status = error.status_code
                if status == 413 or isinstance(error, ContextOverflowError):
                    raise Declined("The request is too long for the model.") from None
                if status not in (400, 422):
                    remedy = _REMEDIES.get(status, "the server, CLAUSEGRAPH_MODEL_URL and CLAUSEGRAPH_MODEL")
                    raise Outage(f"The model's server answered {status}. Check {remedy}.") from None
            except openai.APITimeoutError:
                raise Outage(
                    "The model did not answer in time. Check it, or raise CLAUSEGRAPH_MODEL_TIMEOUT."
                ) from None
            except openai.APIConnectionError:
                raise Outage("The model's server cannot be reached. Check CLAUSEGRAPH_MODEL_URL.") from None
            except (openai.APIError, ValueError, TypeError, LookupError, AttributeError):
                raise Outage("The answer is not in OpenAI's format. Check CLAUSEGRAPH_MODEL_URL.") from None
            else:
                self._form = form
                return turn
        if self._form:
            raise Declined(f"The model's server refused this request ({status}).")
        raise Outage(f"The model's server answered {status} to every form of request. Check CLAUSEGRAPH_MODEL.")

    async def _ask(self, messages: Sequence[Message], extras: Mapping[str, Any]) -> Turn:
        # As `extra_body` the schema is only a request. The client's own parsing raises if a server ignores it.
        reply = await self._chat.ainvoke(messages, extra_body=extras)
        usage = reply.usage_metadata
        return Turn(
            text=plain(reply.text),
            calls=tuple(ToolCall.of(call["name"], call["args"]) for call in reply.tool_calls),
            input_tokens=usage["input_tokens"] if usage else 0,
            output_tokens=usage["output_tokens"] if usage else 0,
        )
