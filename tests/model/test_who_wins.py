"""Each row of the table in docs/model.md, for a clause and for a required term."""

import pytest

from clausegraph.domain.claim import Consultation
from clausegraph.domain.result import Edit, Finding, Result
from clausegraph.model.judgement import Matter, judge
from clausegraph.store import listings
from graph.report import load_report
from tests.support.ferry import (
    DEADLINE,
    KEPT,
    OPEN,
    SETTLED,
    charter,
    check,
    check_contract,
    codes,
    decide,
    running,
)
from tests.support.model import Raw, Refusal, fault, model_server, reader
from tickets import ticket_store

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("database")]

CLEARED = DEADLINE.replace("An operator", "Operator")
WAIVED = CLEARED.replace("shall", "need not")
NARROWED = "Operator shall keep each passenger list in a blue binder."
VAGUE = "Operator shall look after a roll of every passenger on a crossing."
REFUSED = "Operator shall not keep each passenger list."
FEES = "Fees are due on invoice."
LATE = fault("report a fuel spill", DEADLINE)
LOST = fault("each passenger list", "keep each passenger list", "Passenger lists")
INVENTED = fault("report a fuel spill", DEADLINE, regulation_words="may report a spill at leisure")


def ending(item):
    return item.status, item.result.verdict, item.result.basis


async def clause(text, script, **settings):
    with model_server(script) as server:
        async with running(server, **{"sign_off": "none"} | settings) as services:
            return (await check(services, text))[0]


async def term(text, script, **settings):
    with model_server(script) as server:
        async with running(server, **{"sign_off": "none"} | settings) as services:
            return (await check_contract(services, charter(text), packs=("ferries",)))[-1]


async def test_cleared_and_fine_is_verified_with_no_sign_off(pack):
    assert ending(await term(KEPT, reader(), sign_off="all")) == ("verified", "met", "rules")
    assert ending(await clause(CLEARED, reader(), sign_off="all")) == ("verified", "compliant", "rules")


@pytest.mark.parametrize("text", [CLEARED, OPEN])
async def test_a_fault_with_true_quotes_overrules_a_clearance_or_a_doubt(text):
    mended = fault("Operator shall report a fuel spill", DEADLINE, mend="Operator shall promptly report a fuel spill")
    item = await clause(text, reader(mended), sign_off="clearances")
    (found,) = [finding for finding in item.result.findings if finding.kind == "fault"]
    assert ending(item) == ("verified", "non_compliant", "model")
    assert (found.message, found.citation) == ("It gives less than is due.", "35 CFR 20.1(a)")
    assert (found.clause_words, found.edit) == (
        "Operator shall report a fuel spill",
        Edit(old="report", new="promptly report"),
    )


@pytest.mark.parametrize("text", [KEPT, NARROWED])
async def test_a_fault_contradicts_the_term_that_it_names(pack, text):
    item = await term(text, reader(LOST))
    assert (ending(item), codes(item)) == (("verified", "contradicted", "model"), {"model.flagged"})
    assert item.result.findings[0].clause_id == "1"


@pytest.mark.parametrize(("sign_off", "status"), [("clearances", "needs_review"), ("none", "verified")])
async def test_unread_and_fine_is_a_proposed_clearance(pack, sign_off, status):
    for text in (NARROWED, VAGUE):
        assert ending(await term(text, reader(), sign_off=sign_off)) == (status, "met", "model")
    assert ending(await clause(OPEN, reader(), sign_off=sign_off)) == (status, "compliant", "model")


async def test_sign_off_for_all_holds_a_models_fault_too():
    assert ending(await clause(OPEN, reader(LATE), sign_off="all")) == ("needs_review", "non_compliant", "model")


@pytest.mark.parametrize("spans", [None, "unsure"])
async def test_silence_on_the_unread_words_clears_neither_the_clause_nor_the_term(pack, spans):
    with model_server(reader(spans=spans)) as server:
        async with running(server, sign_off="none") as services:
            found = await check_contract(services, charter(NARROWED), packs=("ferries",))
    assert [ending(item)[:2] for item in found] == [("needs_review", "undetermined")] * 2


async def test_one_answer_on_a_sentence_settles_its_clause_and_its_term(pack):
    with model_server(reader()) as server:
        async with running(server, sign_off="none") as services:
            found = await check_contract(services, charter(NARROWED), packs=("ferries",))
    assert [ending(item) for item in found] == [("verified", "compliant", "model"), ("verified", "met", "model")]
    assert sorted(len(request.labels("S")) for request in server.chats) == [0, 1]


async def test_absent_to_both_is_missing(pack):
    assert ending(await term(FEES, reader(terms="missing"))) == ("verified", "missing", "rules")


@pytest.mark.parametrize(("text", "code"), [(FEES, "term.missing"), (REFUSED, "duty.refused")])
async def test_a_term_that_the_rules_accuse_and_the_model_finds_fine_pauses_with_both(pack, text, code):
    item = await term(text, reader())
    assert (ending(item)[:2], item.result.claim.verdict) == (("needs_review", "undetermined"), "met")
    assert {code, "model.disagrees"} <= codes(item)


async def test_a_fault_of_wording_pauses_if_the_model_quotes_it_as_fine_and_stands_if_not():
    disputed, unsure = await clause(WAIVED, reader()), await clause(WAIVED, reader(spans="unsure"))
    assert disputed.status == "needs_review" and {"duty.waived", "model.disagrees"} <= codes(disputed)
    assert ending(unsure) == ("verified", "non_compliant", "rules")


@pytest.mark.parametrize("script", [reader(), reader(LATE), reader(INVENTED), lambda _: "No."])
async def test_a_wrong_figure_or_reference_stands_whatever_the_model_says(script):
    with model_server(script) as server:
        async with running(server, sign_off="none") as services:
            figure, reference = await check(services, SETTLED, "Operator shall comply with 35 CFR 20.77.")
    assert ending(figure) == ("verified", "non_compliant", "rules")
    assert ending(reference) == ("verified", "needs_update", "rules")


@pytest.mark.parametrize("text", [KEPT, VAGUE])
async def test_an_absence_that_only_the_model_sees_pauses(pack, text):
    item = await term(text, reader(terms="missing"))
    assert ending(item)[:2] == ("needs_review", "undetermined") and "model.absence" in codes(item)


@pytest.mark.parametrize("text", [CLEARED, OPEN])
async def test_a_claim_that_fails_twice_pauses_with_its_errors(text):
    item = await clause(text, reader(INVENTED))
    assert ending(item)[:2] == ("needs_review", "undetermined") and "model.regulation_quote" in codes(item)
    assert "leisure" in item.result.claim.quotes[1].text
    assert not any("leisure" in evidence.quote for evidence in item.result.evidence)


@pytest.mark.parametrize("source", ["4.2", "R1"])
@pytest.mark.parametrize(("words", "paused"), [("report a fuel spill", 1), ("words of no clause", 0)])
async def test_a_fault_that_twice_names_no_clause_is_not_lost(source, words, paused):
    with model_server(reader(lambda request: LATE(request) | {"source": source, "words": words})) as server:
        async with running(server, sign_off="none") as services:
            found = await check(services, FEES, CLEARED)
    assert [item.position for item in found if item.status == "needs_review"] == [paused]
    assert found[paused].result.claim.quotes[0].text == words


async def test_a_sentence_that_is_called_faulty_with_no_fault_in_its_clause_settles_no_term(pack):
    with model_server(reader(LATE, spans="faulty")) as server:
        async with running(server, sign_off="none") as services:
            *_, item = await check_contract(services, charter(OPEN, NARROWED), packs=("ferries",))
    assert ending(item)[:2] == ("needs_review", "undetermined")


@pytest.mark.parametrize(
    ("spans", "sign_off", "left"),
    [("conforms", "none", False), ("unsure", "none", True), ("conforms", "clearances", True)],
)
@pytest.mark.parametrize("faulty", [SETTLED, CLEARED], ids=["by the rules", "by the model"])
async def test_a_faulty_clause_keeps_only_the_questions_that_are_still_open(pack, faulty, spans, sign_off, left):
    def script(request):
        return reader(spans=spans)(request) if request.labels("S") else reader(LATE)(request)

    with model_server(script) as server:
        async with running(server, sign_off=sign_off) as services:
            item, _ = await check_contract(services, charter(f"{faulty} {NARROWED}"), packs=("ferries",))
    assert item.result.verdict == "non_compliant"
    assert any("blue binder" in finding.clause_words for finding in item.result.findings) == left


async def test_an_outage_is_a_ticket():
    with model_server(lambda _: Refusal(401)) as server:
        async with running(server) as services:
            found = await check(services, CLEARED, OPEN, SETTLED)
            (ticket,) = await ticket_store.listing(services.pool)
    assert ({item.status for item in found}, ticket.waiting) == ({"blocked"}, 3)


@pytest.mark.parametrize(
    ("reply", "settings", "why"),
    [
        (Raw(None, {"refusal": "I cannot help."}), {}, "refused"),
        (Raw('{"check": "lantern", "faults": [', finish_reason="length"), {}, "cut off"),
        ("It looks fine to me.", {}, "could not be read"),
        (None, {"model_budget": 10}, "budget of 10"),
    ],
)
async def test_with_no_answer_the_rules_stand_and_the_analysis_is_incomplete(reply, settings, why):
    with model_server(lambda _: reply) as server:
        async with running(server, **settings) as services:
            cleared, faulty = await check(services, CLEARED, SETTLED)
            report = await load_report(services.pool, cleared.analysis_id)
            (listed,), _ = await listings.analyses(services.pool, None)
    assert (ending(cleared), ending(faulty)[:2]) == (("verified", "compliant", "rules"), ("verified", "non_compliant"))
    assert (report.complete, listed.complete, report.tickets) == (False, False, ())
    assert why in report.warnings[-1] and "model.not_read" in codes(cleared)


async def test_a_fault_that_the_model_is_unsure_of_is_a_question():
    item = await clause(CLEARED, reader(fault("report a fuel spill", DEADLINE, confidence=0.5)))
    assert (item.status, codes(item)) == ("needs_review", {"model.suspected"})


async def test_two_figures_for_one_period_are_not_the_models_to_settle():
    item = await clause(CLEARED.replace("10", "five (50)"), reader())
    assert item.status == "needs_review" and item.result.verdict == "undetermined"


async def test_a_term_that_may_not_be_required_is_not_accused(pack):
    pack.write_text(f"{pack.read_text()}    only_if: {{fact: abroad, is: 'yes'}}\n")
    item = await term(KEPT, reader(LOST))
    assert (item.status, "model.suspected" in codes(item)) == ("needs_review", True)


async def test_hidden_words_do_not_meet_a_term_whatever_the_model_says(pack):
    with model_server(reader()) as server:
        async with running(server, sign_off="none") as services:
            *_, item = await check_contract(services, charter(KEPT, hidden=(KEPT,)), packs=("ferries",))
    assert item.status == "needs_review" and "text.hidden" in codes(item)


async def test_a_decision_on_a_term_is_recalled_for_like_wording(pack):
    async with running() as services:

        async def checked(text):
            return (await check_contract(services, charter(text), packs=("ferries",)))[-1]

        await decide(services, await checked(VAGUE), "approve")
        like, unlike = await checked(VAGUE), await checked("Names of passengers go in a ledger.")
    assert ([past.outcome for past in like.result.precedents], unlike.result.precedents) == (["approved"], ())


def test_a_claim_that_release_0_1_0_left_unchecked_decides_nothing():
    claim = {"verdict": "compliant", "rationale": "Fine.", "confidence": 1, "evidence_ids": ["x"]}
    stored = Consultation.model_validate({"attempt": 1, "passages": [], "claim": claim, "malformed": ""})
    rules = Result(verdict="undetermined", findings=(Finding(code="open.clock", kind="doubt", message="When?"),))
    assert judge(Matter(rules, "c0", is_term=False, waits={}), stored, "none") == rules
