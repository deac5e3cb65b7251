"""The model's endpoint. This module is slow to import, so it is loaded only when a model is to be called.

A request holds two messages and a schema, and nothing else: servers differ on tools, temperature and limits.
No message here repeats the server's, which may echo the contract or the key.
"""

import asyncio
import time
from collections.abc import Mapping, Sequence
from typing import Any

import openai
from langchain_core.exceptions import ContextOverflowError
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from clausegraph.domain.claim import Turn
from clausegraph.errors import Unavailable
from clausegraph.guards.verbatim import plain
from clausegraph.model.requests import CHARACTERS_A_TOKEN, Message
from clausegraph.settings import Settings

RETRIES = 3  # by the client, which waits as long as Retry-After asks
_REMEDIES = {401: "CLAUSEGRAPH_MODEL_KEY", 403: "CLAUSEGRAPH_MODEL_KEY", 429: "the account's quota"}
_SMALLER = "Give the model a longer context, or lower CLAUSEGRAPH_MODEL_WINDOW and CLAUSEGRAPH_MODEL_QUESTIONS."
_LEAST_CONTEXT = 2_000  # tokens; a smaller count is not a server's limit
_MOST_CHARACTERS_A_TOKEN = 7  # English has four or five


class _Rejected(Exception):
    """The server will not take this request, and may take another."""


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
        self._takes_schemas = True
        self._failed_at = 0.0
        self._failure = ""

    async def turn(self, messages: Sequence[Message], schema: Mapping[str, Any]) -> Turn:
        queued_at = time.monotonic()
        async with self._slots:
            # Those who queued behind an outage need not each find it out.
            if queued_at < self._failed_at:
                raise Unavailable(self._failure)
            try:
                return await self._negotiate(messages, schema)
            except Unavailable as outage:
                self._failed_at, self._failure = time.monotonic(), str(outage)
                raise

    async def _negotiate(self, messages: Sequence[Message], schema: Mapping[str, Any]) -> Turn:
        """Servers word a 400 in many ways, so what it is about is found by asking for less."""
        for with_schema in [True, False] if self._takes_schemas else [False]:
            try:
                turn = await self._ask(messages, {"response_format": schema} if with_schema else {})
            except _Rejected:
                continue
            self._takes_schemas = with_schema
            return turn
        try:
            await self._ask([{"role": "user", "content": "Say yes."}], {})
        except _Rejected as status:
            raise Unavailable(
                f"The model's server answered {status} to every request. Check CLAUSEGRAPH_MODEL and its key."
            ) from None
        return Turn(gap=f"The model's server rejected a request, as too long or for its content. {_SMALLER}")

    async def _ask(self, messages: Sequence[Message], extras: Mapping[str, Any]) -> Turn:
        try:
            # As `extra_body` the schema is only a request. The client's own parsing raises if a server ignores it.
            reply = await self._chat.ainvoke(messages, extra_body=extras)
        except openai.APIStatusError as error:
            if error.status_code in (400, 413, 422) or isinstance(error, ContextOverflowError):
                raise _Rejected(error.status_code) from None
            remedy = _REMEDIES.get(error.status_code, "the server, CLAUSEGRAPH_MODEL_URL and CLAUSEGRAPH_MODEL")
            raise Unavailable(f"The model's server answered {error.status_code}. Check {remedy}.") from None
        except openai.APITimeoutError:
            raise Unavailable(
                "The model did not answer in time. Check it, or raise CLAUSEGRAPH_MODEL_TIMEOUT."
            ) from None
        except openai.APIConnectionError:
            raise Unavailable("The model's server cannot be reached. Check CLAUSEGRAPH_MODEL_URL.") from None
        except (openai.APIError, ValueError, TypeError, LookupError, AttributeError):
            raise Unavailable("The answer is not in OpenAI's format. Check CLAUSEGRAPH_MODEL_URL.") from None
        sent, usage = sum(len(message["content"]) for message in messages), reply.usage_metadata
        read = usage["input_tokens"] if usage else 0
        ending = "refusal" if reply.additional_kwargs.get("refusal") else reply.response_metadata.get("finish_reason")
        return Turn(
            text=plain(reply.text),
            input_tokens=read or sent // CHARACTERS_A_TOKEN,
            output_tokens=usage["output_tokens"] if usage else len(reply.text) // CHARACTERS_A_TOKEN,
            gap=_gap(str(ending), _LEAST_CONTEXT <= read < sent / _MOST_CHARACTERS_A_TOKEN),
        )


def _gap(ending: str, read_in_part: bool) -> str:
    if read_in_part:
        return f"The model's server cut a request short. {_SMALLER}"
    if ending == "length":
        return "The model's answer was cut off. Allow it longer answers, or lower CLAUSEGRAPH_MODEL_QUESTIONS."
    return "The model refused to answer." if ending.startswith(("refusal", "content_filter")) else ""
