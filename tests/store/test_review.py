import random

import pytest

from checkpoints.history import history
from clausegraph.contracts.read import clause_list
from clausegraph.domain.plan import Options
from clausegraph.domain.review import TRANSITIONS, Actor
from clausegraph.errors import BadInput, Conflict
from clausegraph.store import audit, items, listings, reviews
from clausegraph.store.reviews import Choice, Seen
from graph.drain import drain
from graph.intake import prepare, submit
from graph.report import load_report
from tests.support import deciding
from tests.support.lighthouse import ADMIN, FINE, GARBLED, LATE, checked, query

pytestmark = pytest.mark.anyio

FIRST, SECOND = Actor(name="first"), Actor(name="second")


async def test_a_decision_stands_beside_the_result_and_never_changes_it(stocked):
    analysis = await checked(stocked, GARBLED)
    seen = await items.get(stocked.pool, analysis, "c0")
    bound = {"expected_version": seen.version, "expected_hash": seen.result_hash}
    await deciding.act(stocked.pool, analysis, "c0", "approve", FIRST, "Either figure is in time.", **bound)
    await drain(stocked)
    report = await load_report(stocked.pool, analysis)
    (item,) = report.clauses
    assert (item.status, item.result, report.complete) == ("approved", seen.result, True)
    (decision,) = item.decisions
    assert (decision.author, decision.reason) == ("first", "Either figure is in time.")
    assert (decision.version, decision.result_hash) == (seen.version, seen.result_hash)


@pytest.mark.parametrize(
    ("reason", "bound", "error"),
    [(" ", {}, BadInput), ("why", {"expected_hash": "0" * 32}, Conflict), ("why", {"expected_version": 9}, Conflict)],
)
async def test_a_decision_needs_a_reason_and_the_result_that_was_seen(stocked, reason, bound, error):
    analysis = await checked(stocked, GARBLED)
    with pytest.raises(error):
        await deciding.act(stocked.pool, analysis, "c0", "approve", FIRST, reason, **bound)
    item = await items.get(stocked.pool, analysis, "c0")
    assert (item.status, item.decisions) == ("needs_review", ())


async def test_a_claim_keeps_other_reviewers_out_and_only_an_admin_decides_an_escalation(stocked):
    analysis = await checked(stocked, GARBLED)

    async def act(action, actor):
        return (await deciding.act(stocked.pool, analysis, "c0", action, actor, "why")).status

    assert await act("claim", FIRST) == "under_review"
    with pytest.raises(Conflict, match="first"):
        await act("approve", SECOND)
    assert await act("release", FIRST) == "needs_review"
    assert await act("escalate", SECOND) == "escalated"
    with pytest.raises(Conflict):
        await act("reject", SECOND)
    assert await act("reject", ADMIN) == "rejected"


async def test_reopening_starts_a_linked_thread_at_review(stocked):
    analysis = await checked(stocked, FINE)
    await deciding.act(stocked.pool, analysis, "c0", "reopen", FIRST, "The wrong party is bound.")
    await drain(stocked)
    assert [item.id for item, _ in (await listings.queue(stocked.pool))[0]] == ["c0"]
    await deciding.act(stocked.pool, analysis, "c0", "reject", FIRST, "It must change.")
    await drain(stocked)
    steps = await history(stocked.pool, analysis, "c0")
    linked = [(step.node, step.note) for step in steps if step.thread_id != steps[0].thread_id]
    assert linked == [("start", ""), ("review", "paused"), ("review", "rejected")]
    assert [item.result.verdict for item in (await load_report(stocked.pool, analysis)).to_fix] == ["compliant"]


async def test_an_operator_can_have_proven_results_of_high_risk_signed_off(stocked):
    stocked.settings = stocked.settings.model_copy(update={"sign_off_risk": 5})
    report = await load_report(stocked.pool, await checked(stocked, LATE, FINE))
    standing = [(item.status, item.result.verdict) for item in report.clauses]
    assert standing == [("needs_review", "non_compliant"), ("verified", "compliant")]


async def test_random_actions_log_exactly_what_was_accepted_and_end_in_one_final_decision(stocked):
    draw = random.Random(1)
    analysis = await checked(stocked, *[GARBLED, FINE] * 6)
    accepted = {f"c{number}": [] for number in range(12)}
    for step in range(300):
        clause, action = draw.choice(list(accepted)), draw.choice(list(TRANSITIONS))
        before = await items.get(stocked.pool, analysis, clause)
        try:
            await deciding.act(stocked.pool, analysis, clause, action, draw.choice([FIRST, SECOND, ADMIN]), "why")
            accepted[clause].append(action)
        except Conflict:
            assert await items.get(stocked.pool, analysis, clause) == before
        if step % 60 == 59:
            await drain(stocked)
    for item in await items.of_analysis(stocked.pool, analysis):
        actions = accepted[item.id]
        assert [decision.action for decision in item.decisions] == actions
        assert not {"approve", "reject"} & set(actions[:-1])
        assert not actions or item.status == TRANSITIONS[actions[-1]][1]


async def test_a_clause_answers_to_its_number_as_a_reader_cites_it(stocked):
    contract = clause_list([{"id": "3.A", "text": FINE}], "clauses")
    analysis = await submit(stocked, prepare(contract, Options(), "analyst", stocked.packs), "analyst")
    assert (await items.get(stocked.pool, analysis, "3(A)")).id == "3.A"


async def test_one_reason_decides_several_items_and_a_stale_one_is_refused_by_name(stocked):
    analysis = await checked(stocked, GARBLED, GARBLED, GARBLED)
    seen = [Seen(item.id, item.version, item.result_hash) for item in await items.of_analysis(stocked.pool, analysis)]
    await deciding.act(stocked.pool, analysis, "c1", "escalate", SECOND, "Ask counsel.")
    _, refused = await reviews.act_on_each(stocked.pool, analysis, seen, Choice("approve", "In time."), FIRST)
    assert list(refused) == ["c1"] and "no longer as you saw it" in str(refused["c1"])
    await drain(stocked)
    first, stale, last = await items.of_analysis(stocked.pool, analysis)
    assert stale.status == "escalated"
    for item in (first, last):
        assert [(each.reason, each.result_hash) for each in item.decisions] == [("In time.", item.result_hash)]
        assert (await history(stocked.pool, analysis, item.id))[-1].note == "approved"


@pytest.mark.parametrize(
    ("ids", "choice"),
    [
        (["c0"], Choice("approve", "why", replacement="Other words.")),
        (["c0"], Choice("escalate", "why", comment="Please.")),
        (["c0"], Choice("reject", "why", comment="x" * 10_001)),
        (["c0", "c1"], Choice("reject", "why", replacement="Other words.")),
        (["c0", "c1"], Choice("reject", "why", correct=True)),
        (["c0"] * 201, Choice("approve", "why")),
    ],
)
async def test_a_decision_that_makes_no_sense_records_nothing(stocked, ids, choice):
    analysis = await checked(stocked, GARBLED, GARBLED)
    with pytest.raises(BadInput):
        await reviews.act_on_each(stocked.pool, analysis, list(map(Seen, ids)), choice, ADMIN)
    assert not any(item.decisions for item in await items.of_analysis(stocked.pool, analysis))


async def test_a_rejections_wording_is_kept_out_of_the_log_and_follows_to_the_next_draft(stocked):
    analysis = await checked(stocked, GARBLED)
    await deciding.act(stocked.pool, analysis, "c0", "reject", FIRST, "why", replacement="Zanzibar", comment="Timbuktu")
    await drain(stocked)
    for each in (analysis, await checked(stocked, GARBLED, previous=analysis)):
        (decision,) = (await items.get(stocked.pool, each, "c0")).decisions
        assert (decision.replacement, decision.comment) == ("Zanzibar", "Timbuktu")
    assert not await query(stocked.pool, "SELECT 1 FROM events WHERE body ~ 'Zanzibar|Timbuktu'")
    assert (await audit.verify(stocked.pool)).intact


async def test_a_proved_fault_takes_wording_without_a_separate_reopening(stocked):
    analysis = await checked(stocked, LATE, FINE)
    await deciding.act(stocked.pool, analysis, "c0", "reject", FIRST, "Too late.", replacement=FINE)
    for item_id, action in (("c0", "approve"), ("c1", "reject")):
        with pytest.raises(Conflict):
            await deciding.act(stocked.pool, analysis, item_id, action, FIRST, "why")
    await drain(stocked)
    item = await items.get(stocked.pool, analysis, "c0")
    assert [(each.action, each.replacement) for each in item.decisions] == [("reopen", ""), ("reject", FINE)]
    assert (item.status, (await history(stocked.pool, analysis, "c0"))[-1].note) == ("rejected", "rejected")


async def test_only_an_admin_corrects_a_decision_and_both_stay_in_the_log(stocked):
    analysis = await checked(stocked, GARBLED)

    async def reject(actor, correct):
        await deciding.act(stocked.pool, analysis, "c0", "reject", actor, "A slip.", correct=correct)

    await deciding.act(stocked.pool, analysis, "c0", "approve", FIRST, "Fine.")
    with pytest.raises(Conflict, match="still being applied"):
        await reject(ADMIN, True)
    await drain(stocked)
    for actor, correct in ((FIRST, True), (ADMIN, False)):
        with pytest.raises(Conflict, match="admin's correction"):
            await reject(actor, correct)
    await reject(ADMIN, True)
    await drain(stocked)
    (item,) = (await load_report(stocked.pool, analysis)).to_fix
    assert [(each.action, each.author) for each in item.decisions] == [("approve", "first"), ("reject", "admin")]
    assert (await audit.verify(stocked.pool)).intact


async def test_the_command_decides_several_items_shows_their_words_and_names_those_refused(stocked, clausegraph):
    analysis = await checked(stocked, GARBLED, FINE, GARBLED)
    done = clausegraph("review", "approve", analysis, "c0", "c1", "c2", "--reason", "In time.")
    assert done.returncode == 2 and "You cannot approve c1" in done.stderr
    assert [line[:20] for line in done.stdout.splitlines() if "five (9)" in line] == [
        "c0 is now approved. ",
        "c2 is now approved. ",
    ]
    wording = ("--replace", FINE, "--comment", "The figures disagree.")
    done = clausegraph("review", "reject", analysis, "c0", "--correct", "--reason", "A slip.", *wording)
    last = (await items.get(stocked.pool, analysis, "c0")).decisions[-1]
    assert (done.stdout, last.replacement, last.comment) == ("c0 is now rejected.\n", FINE, "The figures disagree.")
