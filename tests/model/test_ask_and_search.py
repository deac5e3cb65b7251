from datetime import date

import pytest

from checkpoints.history import history
from clausegraph.domain.regulation import Hit
from clausegraph.store import events
from graph.ask import ask
from runtime.embeddings import fuse
from tests.support.ferry import AS_OF, OPEN, SETTLED, check, running
from tests.support.model import Refusal, answer, model_server

pytestmark = pytest.mark.anyio

QUESTION = "How long must a passenger list be kept?"
TRUE = ("R1", "keep each passenger list for at least 3 years")


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        (answer("answered", TRUE, rationale="For three years."), True),
        (answer("answered", TRUE, rationale="For five years."), False),
        (answer("answered", TRUE, ("R1", "and for five years if asked to")), False),
        (answer("answered", ("R7", TRUE[1])), False),
        ("Five years.", False),
        (Refusal(401), False),
    ],
)
async def test_an_answer_is_shown_only_if_it_matches_its_sources(database, reply, shown):
    with model_server(lambda _: reply) as server:
        async with running(server) as services:
            found = await ask(services, f"{QUESTION} Tell wen@example.org.", AS_OF, "analyst")
    assert (found.answer is not None, found.sources[0].place) == (shown, "35 CFR 20.2")
    assert "five" not in found.model_dump_json().lower()
    assert "wen@" not in server.chats[0].text


async def test_with_no_model_the_reader_gets_the_sources_for_the_date(database, clausegraph):
    async with running() as services:
        assert (await ask(services, QUESTION, date(2020, 1, 1), "analyst")).sources == ()
    assert "[R1] 35 CFR 20.2, as of 2026-01-01" in clausegraph("ask", QUESTION).stdout


def test_fusion_favours_what_both_rankings_found_and_keeps_citations_first():
    def hits(via, *sections):
        return [Hit(part="35 CFR 20", section=section, paragraph=0, via=via) for section in sections]

    fused = fuse([*hits("cited", 9), *hits("search", 1, 2), *hits("reference", 7)], hits("search", 3, 2, 9))
    assert [hit.section for hit in fused] == [9, 2, 1, 3, 7]


async def test_embeddings_find_what_shares_no_word_and_a_part_is_embedded_once(database):
    with model_server() as server:
        server.embed = lambda text: [1, 0] if "pennant" in text or "bunting" in text else [0, 1]
        for _ in range(2):
            async with running(embeddings_model="vectors", embeddings_url=server.url) as services:
                item, _ = await check(services, "No bunting.", SETTLED)
                notes = [step.note for step in await history(services.pool, item.analysis_id, item.id)]
    assert "found 6 paragraphs by hybrid search" in notes
    assert [len(entry["body"]["input"]) for entry in server.log] == [2, 6, 2]


@pytest.mark.parametrize(("vector", "why"), [(Refusal(503), "answered 503"), ("text", "not in OpenAI's format")])
async def test_if_the_endpoint_fails_bm25_is_used_and_the_log_says_why(database, vector, why):
    with model_server() as server:
        server.embed = lambda _: vector
        async with running(embeddings_model="vectors", embeddings_url=server.url) as services:
            item, _ = await check(services, SETTLED, OPEN)
            entry, _ = await events.of_item(services.pool, item.analysis_id, 0)
    assert (item.result.verdict, entry["method"], len(server.log)) == ("non_compliant", "bm25", 1)
    assert why in entry["why"]
