import json
from io import BytesIO

import docx
import pytest
from openpyxl import load_workbook

from clausegraph.domain.contract import UnreadPage
from clausegraph.errors import BadInput
from clausegraph.reports.render import render_flow_downs
from clausegraph.rules.far.answers import all_of, any_of, given
from clausegraph.rules.far.matrix import clause_list
from clausegraph.rules.far.pack import TEST, far_pack
from tests.flowdown.support import BARE, PRIME, by_number, listed, with_attachment
from tests.rules.fiction import FAR, library
from tests.support.ecfr import fake_ecfr
from tests.support.judging import contract_of, judged, standing


def of(prime=PRIME, **facts):
    return listed(clause_list(contract_of(prime)), library(), **facts)


def test_with_no_facts_it_gives_conditions_and_asks_only_what_changes_them():
    found = of()
    flows = {number: (clause.flow, clause.condition) for number, clause in by_number(found).items()}
    assert flows == {
        "52.203-1": ("no", ""),
        "52.203-3": ("required", ""),
        "52.203-6": ("conditional", "the condition stated in the clause is met"),
        "52.203-7": ("conditional", "the value of this subcontract is at least $40,000"),
    }
    assert "for work on a pier" in by_number(found)["52.203-6"].why
    assert [question.fact for question in found.questions] == ["value"]


@pytest.mark.parametrize(("value", "flow"), [(39_999, "no"), (40_000, "required")])
def test_a_fact_settles_a_clause_with_the_paragraph_that_says_so(value, flow):
    found = of(value=value)
    clause = by_number(found)["52.203-7"]
    assert (clause.flow, clause.evidence[0].citation, found.questions) == (flow, "48 CFR 52.203-7(b)", ())


def test_a_condition_that_cannot_change_the_answer_is_dropped():
    sea, large, small = given("by_sea"), given("value", "more than $5"), given("value", "more than $5", False)
    assert any_of([all_of([sea, large]), all_of([sea, small])]).ways == sea.ways


def test_a_commercial_list_adds_clauses_that_the_prime_does_not_name():
    prime = "These clauses apply: FAR 52.244-6 (OCT 2025)."
    rope = by_number(of(prime, commercial="yes"))["52.203-4"]
    assert (rope.flow, rope.in_prime, rope.date) == ("required", False, None)
    assert list(by_number(of(prime, commercial="no"))) == ["52.244-6"]


@pytest.mark.parametrize("entry", ["52.203-9 (FEB 2026) (DEVIATION)", "52.240-93", "52.203-2", "552.203-71"])
def test_a_clause_whose_text_was_not_read_is_never_called_not_required(entry):
    prime = f"These clauses apply: {entry}."
    assert [clause.flow for clause in of(prime).clauses] == ["conditional"]
    assert set(map(standing, judged(with_attachment(of(prime)), library(), prime).terms().values())) == {"met"}


def test_an_unread_page_is_named_and_a_file_with_no_clause_is_refused():
    page = UnreadPage(file="prime.pdf", page=4, reason="a picture")
    assert "Page 4" in clause_list(contract_of(PRIME).model_copy(update={"unread_pages": (page,)})).notices[0]
    with pytest.raises(BadInput, match="No FAR or DFARS clause"):
        clause_list(contract_of(BARE))


def test_the_attachment_has_the_primes_dates_and_they_are_not_called_superseded():
    lines = [each.text for each in docx.Document(BytesIO(render_flow_downs(of(), "docx"))).paragraphs]
    assert "FAR 52.203-3 Harbour Bell Care (Jan 2015)" in lines
    assert not any("52.203-1" in line for line in lines)
    subcontract = with_attachment(of())
    assert standing(judged(subcontract, library(), PRIME).clause("52.203-3")) == "compliant"
    assert standing(judged(subcontract, library(), PRIME.replace("2015", "2016")).clause("52.203-3")) == "needs_update"


@pytest.mark.parametrize(
    "words",
    ["The flow-down clauses are waived.", "These clauses are not binding on Seller.", "FAR clauses deleted. Go."],
)
def test_the_attachment_clears_nothing_that_the_order_takes_back(words):
    found = judged(with_attachment(of(), f"{BARE}\n\n2. {words}"), library(), PRIME, value=50_000)
    assert [standing(found.term(number)) for number in ("52.203-3", "52.203-7")] == ["paused", "paused"]


def test_words_between_a_title_and_its_number_are_read():
    text = f"{BARE}\n\n2. Harbour Bell Care is waived, although we list FAR 52.203-3 Harbour Bell Care (JAN 2015)."
    assert standing(judged(text, library(), PRIME).term("52.203-3")) == "paused"


def test_every_condition_that_can_be_printed_is_one_that_check_reads():
    phrases = far_pack().phrases
    printed = (name for name in phrases if name.endswith((" is yes", " is no")) and not name.startswith(TEST))
    for words in map(phrases.get, printed):
        lead_in = f"{phrases['before a condition']} {words}, {phrases['after a condition']}:"
        found = judged(f"{BARE}\n\n2. {lead_in}\nFAR 52.203-3 (JAN 2015)", library(), PRIME)
        assert standing(found.term("52.203-3")) == "met", words


def test_the_matrix_has_a_row_for_every_clause_and_keeps_text_as_text():
    found = of().model_copy(update={"prime": "=1+1"})
    book = load_workbook(BytesIO(render_flow_downs(found, "xlsx")))
    rows = {row[0]: row[2:5] for row in book["Matrix"].iter_rows(min_row=2, values_only=True)}
    assert len(rows) == 4
    assert rows["FAR 52.203-1"] == ("Alternate I (Mar 2020)", "Sep 2019", "Not required")
    assert (book["About"]["B2"].value, book["About"]["B2"].data_type) == ("=1+1", "s")


def test_the_command_gives_a_list_or_says_why_not(clausegraph, database, tmp_path, monkeypatch):
    (prime := tmp_path / "prime.txt").write_text(PRIME)
    offline = clausegraph("flowdown", prime, "--offline")
    assert (offline.returncode, offline.stdout, "48 CFR 52 could not be read" in offline.stderr) == (2, "", True)
    with fake_ecfr(FAR, title=48) as ecfr:
        monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", ecfr.url)
        done = clausegraph("flowdown", prime, "--fact", "value=50k", "--format", "json")
        assert "--fact value=NUMBER" in clausegraph("flowdown", prime).stdout
    clause = json.loads(done.stdout)["clauses"][1]
    assert (done.returncode, clause["date"], clause["flow"]) == (0, "2015-01", "required")
    assert {"citation", "title", "why", "evidence"} <= set(clause)
