"""Positions as threads: with a person, with a model, and from draft to draft."""

import pytest

from clausegraph.domain.contract import SourceFile
from clausegraph.playbooks.norms import read_playbooks
from clausegraph.reports import outline, points
from clausegraph.store import listings
from graph.report import load_report
from tests.support.ferry import charter, check_contract, decide, running
from tests.support.model import fault, model_server, reader

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("database")]

BOOK = """
name: ours
them: Operator
us: Owner
positions:
  - title: Meals
    ask: Are hot meals served?
    why: A private reason.
    about: meal or food
    preferred: "{them} shall serve hot meals to {us}."
    fallback: Sandwiches will do.
    comment: Crossings are long.
"""
COLD = "Operator shall serve cold food on board."
SHORT = fault("serve cold food on board", "", "hot meals", mend="serve hot food on board")


async def meals(services, text=COLD, book=BOOK, **options):
    books = read_playbooks([SourceFile(name="ours.yaml", content=book.encode())])
    return (await check_contract(services, charter(text), scope=(), playbooks=books, **options))[-1]


async def test_an_absent_position_is_sent_without_our_reason_or_fallback():
    async with running() as services:
        item = await meals(services, "Fees are due on invoice.")
        report = await load_report(services.pool, item.analysis_id)
        (summary,), _ = await listings.analyses(services.pool, None)
    (point,) = points.points(report)
    assert (point.new, [line.text for line in point.lines]) == (
        "Operator shall serve hot meals to Owner.",
        ["Crossings are long."],
    )
    assert (outline.headline(report), summary.to_fix) == ("No regulation was checked, 1 off playbook", 1)
    assert [chapter.key for chapter in outline.chapters(report)] == ["playbook"]


async def test_a_position_is_masked_like_the_contract():
    with model_server(reader()) as server:
        async with running(server) as services:
            await meals(services, book=BOOK.replace("to {us}.", "to {us}, as wen@example.org orders."))
    assert "hot meals" in server.chats[0].text and "wen@" not in str(server.log)


async def test_a_decision_carries_over_until_the_position_is_edited():
    async with running() as services:
        first = await decide(services, await meals(services), "reject")
        (point,) = points.points(await load_report(services.pool, first.analysis_id))
        same = await meals(services, previous=first.analysis_id)
        edited = await meals(services, book=BOOK.replace("hot", "warm"), previous=same.analysis_id)
    assert (point.words, point.new) == (COLD, "Operator shall serve hot meals to Owner.")
    assert (same.status, edited.status) == ("rejected", "needs_review")


@pytest.mark.parametrize(
    ("faults", "ending"),
    [
        ([], ("needs_review", "preferred")),
        ([SHORT], ("needs_review", "fallback")),
        ([SHORT, fault("serve cold food on board", "", "Sandwiches")], ("verified", "off_playbook")),
    ],
)
async def test_a_model_is_asked_of_the_position_and_of_its_fallback(faults, ending):
    with model_server(reader(*faults)) as server:
        async with running(server) as services:
            item = await meals(services)
    assert (item.status, item.result.verdict, item.result.basis) == (*ending, "model")
    assert all(finding.kind != "fault" for finding in item.result.findings)
