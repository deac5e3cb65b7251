import re
from pathlib import Path

import pytest

from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.errors import BadInput
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.governing import find_governing
from clausegraph.rules.pack_cases import rule_cases
from clausegraph.rules.packs import load_packs
from tests.support.library import library_of, shared_library
from tests.support.shared import needs_shared
from tests.verdicts.support import QUARRY, check, outcome, quarry_xml

ROOT = Path(__file__).parents[2]
EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/pack-rules.md").read_text(), re.DOTALL)[1]
DUD = "Operator shall phone in any dud charge within {} of finding it."


def load(folder, text=EXAMPLE):
    (folder / "quarry.yaml").write_text(text)
    return load_packs(folder)


def test_the_documented_pack_passes_its_own_cases(tmp_path):
    packs = load(tmp_path)
    cases = list(rule_cases(packs["quarry"], QUARRY, packs))
    assert len(cases) > 8
    assert [case for case in cases if case[1] != case[2]] == []


def test_a_pack_teaches_words_that_the_regulation_does_not_use(tmp_path):
    assert outcome(check(DUD.format("20 days"))) == "not_applicable"
    assert outcome(check(DUD.format("20 days"), packs=load(tmp_path))) == "non_compliant"


def test_a_packs_limit_is_read_from_the_text_in_force(tmp_path):
    assert outcome(check(DUD.format("20 days"), library_of(quarry_xml(days=25)), packs=load(tmp_path))) == "compliant"


def test_a_rule_whose_anchor_is_gone_abstains(tmp_path):
    library = library_of(quarry_xml().replace("no later than", "within"))
    result = check(DUD.format("2 days"), library, packs=load(tmp_path))
    assert (result.verdict, result.doubts[0].code) == ("undetermined", "rule.abstained")


def test_a_house_preference_is_shown_and_changes_no_verdict(tmp_path):
    result = check(DUD.format("9 days"), packs=load(tmp_path))
    assert (outcome(result), [finding.kind for finding in result.findings]) == ("compliant", ["preference"])


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("says: notify, phone", "says: notify, any purpose", "'any' in 'any purpose' is grammar"),
        ("citation: 35 CFR 30.1(a)", "citation: 35 CFR 30", "is a whole part"),
        ("at_most: 2 days", "at_most: soon", "is not one figure"),
    ],
)
def test_a_bad_rule_is_refused_with_its_file_and_line(tmp_path, old, new, problem):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    with pytest.raises(BadInput, match=rf"quarry\.yaml:{line}: .*{problem}"):
        load(tmp_path, EXAMPLE.replace(old, new, 1))


@needs_shared
@pytest.mark.parametrize("name", ["hipaa-baa", "federal-grants", "far", "ftc-safeguards"])
def test_a_built_in_pack_passes_its_own_cases(name):
    packs = load_packs(None)
    assert [case for case in rule_cases(packs[name], shared_library(), packs) if case[1] != case[2]] == []


@needs_shared
def test_one_audit_clause_is_right_in_2024_and_stale_today():
    text = (
        "Under 2 CFR 200.501, a Subrecipient that spends $750,000 or more in Federal awards shall get a single audit."
    )
    then, now = (check(text, shared_library(day), ("2 CFR 200",)) for day in ("2024-01-01", None))
    assert (outcome(then), outcome(now)) == ("compliant", "needs_update")
    assert all(figure in now.findings[0].message for figure in ("$750,000", "$1,000,000", "2024-01-01"))


def test_no_built_in_rule_holds_a_dollar_figure():
    for path in (ROOT / "clausegraph/packs").glob("*/rules.yaml"):
        assert not re.search(r"\$\d", path.read_text())


@needs_shared
@pytest.mark.parametrize(
    "text",
    [
        "Business Associate shall use appropriate safeguards for PHI stored in its warehouse.",
        "At termination Business Associate shall return or destroy all paper PHI.",
        "Business Associate shall open its records on PHI to the Secretary, subject to its own written consent.",
        "Covered Entity may terminate if Business Associate violates a material term and agrees to the termination.",
    ],
)
def test_words_added_to_a_required_sentence_forbid_clearing_it(text):
    assert outcome(check(text, shared_library(), ("45 CFR 164",))) in ("non_compliant", "paused")


@needs_shared
@pytest.mark.parametrize(
    "text",
    [
        "Covered Entity may terminate for a material breach of this BAA only if Business Associate concurs.",
        "Covered Entity shall notify the Secretary of a breach of PHI involving 500 or more individuals at year end.",
        "Vendor shall report a breach of PHI within five days, well inside the 75 days allowed by 45 CFR 164.410(b).",
        "Covered Entity shall deny treatment to a patient who will not sign its marketing authorization.",
    ],
)
def test_one_conforming_piece_does_not_clear_the_rest_of_its_sentence(text):
    assert outcome(check(text, shared_library(), ("45 CFR 164",))) not in ("compliant", "not_applicable")


@needs_shared
def test_a_deadline_after_a_citation_is_the_parties_own():
    text = (
        "Contractor files its final indirect cost rate proposal under FAR 52.216-7 within four months "
        "after each fiscal year."
    )
    assert outcome(check(text, shared_library(), ("48 CFR 52",))) != "needs_update"


@needs_shared
def test_a_loose_paraphrase_is_not_cleared_in_a_contract_that_calls_for_the_pack():
    clause = Clause(id="1", text="Vendor shall not let a patient see the chart until the bill is paid.")
    setting, library = Setting(scope=("45 CFR 164",), packs=("hipaa-baa",)), shared_library()
    result = check_clause(clause, find_governing(clause, setting, library), setting, library)
    assert outcome(result) in ("non_compliant", "paused")


@needs_shared
def test_until_neither_excuses_a_waiver_nor_spoils_a_precondition():
    waiver = (
        "If Contractor, a participant in this federally funded transaction, is debarred, "
        "it need not tell Grantee until its next certification."
    )
    precondition = "No subcontractor may receive PHI until it has agreed in writing to the same restrictions."
    assert outcome(check(waiver, shared_library(), ("2 CFR 180",))) in ("non_compliant", "paused")
    assert outcome(check(precondition, shared_library(), ("45 CFR 164",))) in ("compliant", "paused")
