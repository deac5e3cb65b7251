"""Accepted forms: what a later contract inherits, and what it is still asked."""

import json

import pytest

from clausegraph.changes.amendments import Amendments
from clausegraph.changes.forms import FormComparison
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options, Requirement
from clausegraph.domain.review import Actor
from clausegraph.errors import Conflict
from clausegraph.store import audit, forms, purge
from graph.drain import drain
from graph.intake import prepare, submit
from graph.report import load_report
from tests.reports.samples import decision, fault, item, result
from tests.support import deciding
from tests.support.lighthouse import ADMIN, AS_OF, GARBLED, OFFLINE, PART, lamp, query, stock_mirror, write_list

FORM = """This Lamp Agreement (the "Agreement") is made on {day} between {owner}, a {state} corporation ("Owner"),
and {keeper}, a {state} company ("Contractor"), under their lease of {day} (the "Lease").

1. {first}

2. {second}

3. Under this Agreement and the Lease, {oiler} shall oil each lamp, and Owner shall pay for the oil."""
FIRST = {"owner": "North Harbor, Inc.", "keeper": "Acme Lamps LLC", "state": "Maine", "day": "May 1, 2025"}
OTHER = {"owner": "South Quay Corp.", "keeper": "Beacon Works, Inc.", "state": "Texas", "day": "June 2, 2026"}


def on_form(parties, **changed):
    words = {"first": GARBLED, "second": lamp("six (8)"), "oiler": parties["keeper"]} | parties | changed
    return read_contract([SourceFile(name="lamps.txt", content=FORM.format(**words).encode())])


def inherited(contract, number="3"):
    form = on_form(FIRST)
    old, new = (next(clause for clause in each.clauses if clause.number == number) for each in (form, contract))
    made = decision("reject").model_copy(update={"replacement": "Acme Lamps LLC shall wipe", "comment": "Too little."})
    old, new = (item(each, result("undetermined", fault(each.text, None, kind="doubt"))) for each in (old, new))
    pair, old = FormComparison(form, contract), old.model_copy(update={"status": "rejected", "decisions": (made,)})
    return pair.forerunner(new.subject) and pair.carried(old, new.subject, new.result, Amendments({}))


def test_an_inherited_rejection_speaks_of_the_new_parties_and_leaves_its_reason_behind():
    found = inherited(on_form(OTHER))
    assert (found.replacement, found.comment, found.form) == ("Beacon Works, Inc. shall wipe", "Too little.", "a1")
    assert found.reason == "Inherited from 3 of the accepted form a1."


@pytest.mark.parametrize("keeper", ["Gulf Coast Health Plan", "Beacon Software", "Quay Data Systems"])
def test_a_party_may_end_its_name_with_a_word_that_things_have_too(keeper):
    assert inherited(on_form(OTHER | {"keeper": keeper})).replacement == f"{keeper} shall wipe"


@pytest.mark.parametrize(
    ("first", "stands"),
    [
        ("Contractor shall trim each wick. Owner may visit on Sundays.", True),
        ("Contractor shall trim each wick if it likes. Owner may visit.", False),
        ("Owner may visit.", False),
    ],
)
def test_a_required_term_is_asked_again_only_if_a_sentence_that_it_quotes_has_changed(first, stands):
    form = on_form(FIRST, first="Contractor shall trim each wick. Owner may visit.")
    term = Requirement(id="lamps.wicks", citation="35 CFR 10.2", title="Wicks", pack="lamps", parts=(PART,))
    doubt = fault("trim each wick", None, kind="doubt").model_copy(update={"clause_id": "1"})
    found = result("undetermined", doubt).model_copy(update={"clause_ids": ("1",)})
    old = item(term, found).model_copy(update={"status": "approved", "decisions": (decision("approve"),)})
    assert bool(FormComparison(form, on_form(OTHER, first=first)).carried(old, term, found, Amendments({}))) == stands


@pytest.mark.parametrize(("decided", "stands"), [(["1", "2"], True), (["1"], False)])
def test_a_clause_that_only_names_a_changed_one_is_not_asked_again_if_that_one_needed_a_person(decided, stands):
    pointing = "Contractor shall log what Section 2 requires."
    form, contract = on_form(FIRST, first=pointing), on_form(OTHER, first=pointing, second=lamp("six (7)"))
    old, new = (
        item(each.clauses[1], result("undetermined"), "approved", decisions=(decision(),)) for each in (form, contract)
    )
    assert (
        bool(FormComparison(form, contract, decided=decided).carried(old, new.subject, new.result, Amendments({})))
        == stands
    )


def test_a_duty_that_has_changed_sides_is_not_inherited():
    assert not inherited(on_form(OTHER, oiler=OTHER["owner"]))
    swapped = FIRST | {"owner": FIRST["keeper"], "keeper": FIRST["owner"]}
    assert inherited(on_form(swapped)) and not inherited(on_form(swapped, oiler=FIRST["keeper"]))


def test_a_contract_that_shares_only_a_clause_is_not_on_the_form():
    assert not inherited(read_contract([SourceFile(name="other.txt", content=f"1. {GARBLED}".encode())]), "1")


async def checked(services, contract, **options):
    chosen = Options(scope=(PART,), as_of=AS_OF, offline=True, **options)
    analysis = await submit(services, prepare(contract, chosen, "analyst", services.packs), "analyst")
    await drain(services, [analysis])
    return await load_report(services.pool, analysis)


def waiting(report):
    return sorted(each.id for each in report.waiting)


@pytest.fixture
async def form(services):
    await stock_mirror(services.pool)
    first = (await checked(services, on_form(FIRST))).analysis_id
    with pytest.raises(Conflict, match="Still waiting: 1, 2"):
        await forms.accept(services.pool, first, ADMIN)
    await deciding.act(services.pool, first, "1", "approve", ADMIN, "Acme has a side letter.")
    await deciding.act(services.pool, first, "2", "reject", ADMIN, "Unclear.")
    await drain(services)
    assert waiting(await checked(services, on_form(OTHER))) == ["1", "2"]
    with pytest.raises(Conflict, match="Only an admin"):
        await forms.accept(services.pool, first, Actor(name="reviewer"))
    assert (await forms.accept(services.pool, first, ADMIN)).decisions == 2
    return first


@pytest.mark.anyio
async def test_a_contract_on_the_form_is_asked_only_about_what_changed(services, form):
    second = await checked(services, on_form(OTHER, second=lamp("six (7)")))
    assert waiting(second) == ["2"]
    (taken,) = second.clauses[1].decisions
    assert (taken.action, taken.author, taken.form) == ("approve", "admin", form)

    assert (await forms.withdraw(services.pool, form, ADMIN)).inherited_by == [second.analysis_id]
    assert waiting(await checked(services, on_form(OTHER), previous=second.analysis_id)) == ["1", "2"]
    assert (await audit.verify(services.pool)).intact


@pytest.mark.anyio
async def test_a_form_and_its_reasons_go_with_purge(services, form):
    assert waiting(await checked(services, on_form(OTHER))) == []
    await purge.purge(services.pool, form, ADMIN)
    assert await forms.listing(services.pool) == []
    assert await query(services.pool, "SELECT hash FROM wording WHERE position('Acme' IN body) > 0") == []
    assert waiting(await checked(services, on_form(OTHER))) == ["1", "2"]


@pytest.mark.anyio
async def test_the_commands_accept_list_and_withdraw(pool, clausegraph, tmp_path):
    await stock_mirror(pool)
    path = write_list(tmp_path / "form.jsonl", [{"id": "c", "text": GARBLED}])
    analysis = json.loads(clausegraph("check", path, *OFFLINE, "--format", "json").stdout)["analysis_id"]
    clausegraph("review", "approve", analysis, "c", "--reason", "Fine.")
    assert "inherit its 1 decision." in clausegraph("forms", "accept", analysis).stdout
    assert [each["id"] for each in json.loads(clausegraph("forms", "list", "--format", "json").stdout)] == [analysis]
    assert [clausegraph("forms", "withdraw", analysis).returncode for _ in range(2)] == [0, 2]
