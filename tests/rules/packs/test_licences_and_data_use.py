import pytest

from clausegraph.domain.plan import Options
from clausegraph.rules.packs import load_packs
from graph.intake import prepare
from tests.support.judging import contract_of, judged, standing
from tests.support.library import library_of, shared_library
from tests.support.shared import needs_shared

LICENCE = """SOFTWARE LICENSE AGREEMENT

This Agreement is between Oak Code LLC ("Licensor") and {customer} ("Customer").

1. {clause}
"""
AGENCY = "the Bureau of Ferries, an agency of the United States Government"
DUA = """DATA USE AGREEMENT

This Agreement is between Elm Hospital ("Covered Entity") and Oak Institute ("Recipient").

1. Recipient may use the Limited Data Set only for research.

2. Recipient shall not use or disclose protected health information except as permitted by this Agreement.

3. Recipient shall use appropriate safeguards to prevent unauthorized use or disclosure of protected health information.

4. Recipient shall report any unauthorized use or disclosure of protected health information, as HIPAA requires.

5. Recipient shall not re-identify protected health information.

6. Recipient shall destroy protected health information upon termination.
"""
BAA = "\n7. Business Associate shall create the Limited Data Set.\n"


@pytest.mark.parametrize(
    ("text", "packs"),
    [
        (LICENCE.format(customer=AGENCY, clause="Fees are due monthly."), ["government-software"]),
        (LICENCE.format(customer="Elm Tours", clause="U.S. Government end users get only these rights."), []),
        (DUA, ["hipaa-dua"]),
        (DUA + BAA, ["hipaa-baa", "hipaa-dua"]),
        (DUA.replace("DATA USE", "BUSINESS ASSOCIATE") + BAA, ["hipaa-baa"]),
    ],
)
def test_each_pack_applies_only_to_its_own_kind_of_contract(text, packs):
    plan = judged(text, library_of()).plan
    assert [use.name for use in (*plan.packs, *plan.undecided)] == packs


@needs_shared
@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("Customer shall indemnify Licensor against all claims.", "non_compliant"),
        ("Licensor may amend this Agreement from time to time.", "non_compliant"),
        ("This Agreement is governed by the laws of the State of Ohio.", "paused"),
        ("This Agreement is governed by Ohio law.", "paused"),
        ("The term renews for successive years unless Customer objects.", "paused"),
        ("All disputes go to binding arbitration.", "paused"),
        ("Licensor may suspend the service on ten days' notice.", "paused"),
        ("Licensor may audit Customer's use, and Customer shall bear the cost.", "paused"),
        ("Customer is responsible for all sales taxes.", "paused"),
        ("Customer shall keep the pricing confidential.", "paused"),
        ("This Agreement binds the parties' successors, and Licensor may assign it without consent.", "paused"),
        ("Customer will make Licensor whole for any suit over Customer's files.", "paused"),
        ("Fees go up by seven percent each year.", "paused"),
        ("A retired judge decides any quarrel.", "paused"),
        ("Customer bears any levy on the subscription.", "paused"),
        ("Overdue sums attract 1.5% a month.", "paused"),
        ("Suit may be commenced only in King County.", "paused"),
        ("The license is void upon any breach.", "paused"),
        ("A breach would cause irreparable harm.", "paused"),
        ("The subscription rolls over for another year.", "paused"),
        ("Customer must let Licensor choose counsel.", "paused"),
        ("Customer shall submit to a yearly license verification.", "paused"),
        ("Licensor's rights pass to any buyer of its business.", "paused"),
        ("Customer shall not reveal what it pays.", "paused"),
        ("This Agreement is governed by Federal law.", "compliant"),
        ("Licensor shall indemnify Customer against all claims.", "not_applicable"),
        ("Customer may terminate this Agreement on notice.", "not_applicable"),
    ],
)
def test_a_licence_is_raised_on_what_an_agency_cannot_accept(clause, expected):
    assert standing(judged(LICENCE.format(customer=AGENCY, clause=clause), shared_library()).clause("1")) == expected


def test_a_report_on_a_licence_opens_with_what_was_not_read():
    licence = contract_of(LICENCE.format(customer=AGENCY, clause="Fees are due monthly."))
    (warning,) = prepare(licence, Options(), "tester", load_packs(None)).caveats.warnings
    assert "these subjects: indemnity, changes," in warning and "did not read the rest" in warning


@needs_shared
def test_a_data_use_agreement_that_drops_a_term_or_a_limb_is_not_cleared():
    terms = judged(DUA, shared_library())
    assert [standing(terms.term(each)) for each in ("permitted-uses", "safeguards", "report-misuse")] == ["met"] * 3
    assert [standing(terms.term(each)) for each in ("agents", "no-identification")] == ["missing"] * 2


@needs_shared
@pytest.mark.parametrize(
    ("term", "expected", "clause"),
    [
        ("no-identification", "met", "Recipient shall not use the LDS to identify or contact the individuals."),
        ("no-identification", "paused", "Recipient must not work out who a patient is, or get in touch with one."),
        ("who-may-use", "met", "The LDS will be used only by Recipient's faculty and students."),
        ("report-misuse", "met", "Recipient shall notify Covered Entity of any unauthorized use or disclosure."),
        ("agents", "met", "Recipient shall cause its agents to be bound by the same restrictions and conditions."),
    ],
)
def test_a_data_use_term_in_other_drafting(term, expected, clause):
    opening = DUA.partition("1. ")[0] + '1. Covered Entity shall furnish to Recipient a Limited Data Set ("LDS").'
    assert standing(judged(f"{opening}\n\n2. {clause}", shared_library()).term(term)) == expected
