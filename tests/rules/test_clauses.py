"""Clauses under the built-in packs, against the real regulations."""

import pytest

from tests.rules.agreements import baa
from tests.rules.labels import allows
from tests.rules.quarry import check
from tests.support.judging import judged, standing
from tests.support.library import shared_library
from tests.support.shared import needs_shared

pytestmark = needs_shared


def test_one_audit_clause_is_no_fault_in_2024_and_stale_today():
    text = (
        "Under 2 CFR 200.501, a Subrecipient that spends $750,000 or more in Federal awards shall get a single audit."
    )
    then, now = (check(text, shared_library(day), ("2 CFR 200",)) for day in ("2024-01-01", None))
    assert allows("not accused", standing(then))
    assert standing(now) == "needs_update"
    assert all(figure in now.findings[0].message for figure in ("$750,000", "$1,000,000"))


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
    assert standing(check(text, shared_library(), ("45 CFR 164",))) in ("non_compliant", "paused")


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
    assert standing(check(text, shared_library(), ("45 CFR 164",))) not in ("compliant", "not_applicable")


def test_a_deadline_after_a_citation_is_the_parties_own():
    text = (
        "Contractor files its final indirect cost rate proposal under FAR 52.216-7 within four months "
        "after each fiscal year."
    )
    assert standing(check(text, shared_library(), ("48 CFR 52",))) != "needs_update"


def test_a_loose_paraphrase_is_not_cleared_in_a_contract_that_calls_for_the_pack():
    result = judged(
        baa("Vendor shall not let a patient see the chart until the bill is paid."), shared_library()
    ).clause("14")
    assert standing(result) in ("non_compliant", "paused")


def test_until_neither_excuses_a_waiver_nor_spoils_a_precondition():
    waiver = (
        "If Contractor, a participant in this federally funded transaction, is debarred, "
        "it need not tell Grantee until its next certification."
    )
    precondition = "No subcontractor may receive PHI until it has agreed in writing to the same restrictions."
    assert standing(check(waiver, shared_library(), ("2 CFR 180",))) in ("non_compliant", "paused")
    assert standing(check(precondition, shared_library(), ("45 CFR 164",))) in ("compliant", "paused")


def test_a_general_doubt_is_shown_beside_no_passage_that_only_shares_its_words():
    result = judged(baa("Vendor's inmates escaped from the correctional zeppelin."), shared_library()).clause("14")
    assert standing(result) == "paused"
    assert not [each.citation for each in result.evidence if each.citation.startswith("45 CFR 164.512")]
