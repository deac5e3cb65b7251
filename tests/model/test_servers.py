"""Scripts that behave as each kind of server is known to. None of these is the real thing."""

import json

import pytest

from clausegraph.errors import Unavailable
from clausegraph.model.answers import response_format
from clausegraph.model.requests import messages
from clausegraph.settings import Settings
from runtime.model.endpoint import Endpoint
from tests.support.model import Raw, Refusal, in_turn, model_server

pytestmark = pytest.mark.anyio

ANSWER = {"check": "lantern", "faults": []}


async def turns(script, *texts, path=""):
    with model_server(script) as server:
        url = server.url.replace("/v1", path or "/v1")
        endpoint = Endpoint(Settings(model="o3", model_url=url, model_key="secret"))
        asked = (messages("reading", {"contract": text}) for text in texts or ["A clause."])
        return [await endpoint.turn(each, response_format("reading")) for each in asked], server


def is_strict(schema):
    """OpenAI's subset: every key required, no others allowed, and none of the keywords that it rejects."""
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *filter(None, [schema.get("items")])]
    closed = "properties" not in schema or (
        schema["additionalProperties"] is False and schema["required"] == list(schema["properties"])
    )
    known = {"type", "enum", "items", "anyOf", "properties", "required", "additionalProperties"}
    return closed and schema.keys() <= known and all(map(is_strict, inner))


@pytest.mark.parametrize("task", ["reading", "spans", "question"])
def test_every_schema_is_in_the_strict_subset(task):
    assert is_strict(response_format(task)["json_schema"]["schema"])


@pytest.mark.parametrize("path", ["/v1", "/openai/v1/", "/v1beta/openai/"], ids=["OpenAI", "Azure", "Gemini"])
async def test_a_request_holds_nothing_that_a_reasoning_model_rejects_and_no_tools(path):
    """Without tools there is no thought signature to return, and no clash with the schema in vLLM or llama.cpp."""
    (turn,), server = await turns(lambda _: ANSWER, path=path)
    (entry,) = server.log
    assert entry["body"].keys() - {"stream"} == {"model", "messages", "response_format"}
    assert (entry["path"], json.loads(turn.text)) == (f"{path.rstrip('/')}/chat/completions", ANSWER)
    assert {name.lower(): value for name, value in entry["headers"].items()}["authorization"] == "Bearer secret"


@pytest.mark.parametrize(
    ("reply", "gap"),
    [
        pytest.param(Raw(None, {"refusal": "I can't help with that."}), "refused", id="OpenAI refuses"),
        pytest.param(Raw("", finish_reason="length"), "cut off", id="OpenAI spends the answer on reasoning"),
        pytest.param(Raw(None, finish_reason="content_filter"), "refused", id="Azure filters the answer"),
        pytest.param(Raw("", finish_reason="refusal"), "refused", id="Anthropic refuses"),
        pytest.param(Raw(None, finish_reason="content_filter: OTHER"), "refused", id="Gemini blocks"),
        pytest.param(Raw(ANSWER, prompt_tokens=4096), "cut a request short", id="Ollama at its default context"),
        pytest.param(Raw(ANSWER, {"reasoning_content": "{}"}, prompt_tokens=11_000), "", id="vLLM reasons apart"),
    ],
)
async def test_an_answer_that_is_none_says_why(reply, gap):
    (turn,), _ = await turns(lambda _: reply, "word " * 9000)
    assert gap in turn.gap and bool(gap) == bool(turn.gap)


@pytest.mark.parametrize(
    "refusal",
    [
        pytest.param(Refusal(400, "Too long.", error={"code": "context_length_exceeded"}), id="OpenAI"),
        pytest.param(Refusal(400, "The prompt was filtered.", error={"code": "content_filter"}), id="Azure"),
        pytest.param(Refusal(400, "prompt is too long: 210000 tokens > 200000 maximum"), id="Anthropic"),
        pytest.param(Refusal(400, "This model's maximum context length is 4096 tokens."), id="vLLM"),
        pytest.param(
            Refusal(400, "It exceeds the context.", error={"type": "exceed_context_size_error"}), id="llama.cpp"
        ),
        pytest.param(Refusal(413), id="a proxy"),
    ],
)
async def test_a_400_about_one_request_is_no_outage_even_on_the_first_call(refusal):
    (bad, good), server = await turns(
        lambda request: refusal if "tome" in request.text else ANSWER, "A tome.", "A note."
    )
    assert "rejected a request" in bad.gap and not good.gap
    assert "response_format" in server.log[-1]["body"]


async def test_a_400_to_everything_is_an_outage():
    with pytest.raises(Unavailable, match="400 to every request"):
        await turns(lambda _: Refusal(400, "API key not valid."))  # as Gemini says it


async def test_a_server_that_refuses_schemas_is_asked_without_one_from_then_on():
    found, server = await turns(
        lambda request: Refusal(400) if "response_format" in request.body else ANSWER, "A.", "B."
    )
    assert ([turn.gap for turn in found], len(server.log)) == (["", ""], 3)


async def test_retry_after_is_honoured_unless_it_is_hours():
    _, server = await turns(in_turn(Refusal(429, headers={"Retry-After": "1"}), ANSWER))
    assert server.log[1]["at"] - server.log[0]["at"] >= 1
    with pytest.raises(Unavailable, match="quota"):
        await turns(in_turn(Refusal(429, headers={"Retry-After": "7200"}), ANSWER))
