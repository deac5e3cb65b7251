"""Agreements written for these tests, and the one way that the tests check them."""

from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options, Setting
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.packs import load_packs
from clausegraph.rules.plan import make_plan
from clausegraph.rules.requirements import check_requirement
from tests.support.library import library_of, part_xml

BAA_OPENING = """BUSINESS ASSOCIATE AGREEMENT

This Agreement is between Elm Clinic ("Clinic"), a covered entity, and Oak Systems LLC ("Vendor"), its business
associate. "PHI" means protected health information."""
BAA = (
    "Vendor may use and disclose PHI only to perform billing services for Clinic.",
    "Vendor shall not use or disclose PHI other than as this Agreement permits or as required by law.",
    "Vendor shall maintain appropriate safeguards for PHI and shall comply with the Security Rule.",
    "Vendor shall report to Clinic any unauthorized use or disclosure of PHI and any Breach of Unsecured PHI.",
    "Vendor shall report to Clinic every Security Incident of which it becomes aware.",
    "Vendor shall ensure that its subcontractors agree in writing to the same restrictions that apply to Vendor.",
    "Vendor shall make PHI available so that Clinic can answer an individual's request for access.",
    "Vendor shall incorporate any amendment to PHI that Clinic directs.",
    "Vendor shall give Clinic the information needed for an accounting of disclosures.",
    "When Vendor carries out Clinic's obligations under the Privacy Rule, it shall comply with that rule.",
    "Vendor shall make its books and records available to the Secretary.",
    "On termination Vendor shall return or destroy all PHI and keep no copies.",
    "Clinic may terminate this Agreement if Vendor violates a material term.",
)
PURCHASE_OPENING = """PURCHASE CONTRACT

This contract is between Elm County (the "County") and Oak Supply LLC ("Contractor"). This contract is funded by a
federal grant."""
PURCHASE = ("Contractor shall deliver forty desks.", "Contractor shall assemble them on site.")
SUBAWARD = """SUBAWARD AGREEMENT

This subaward is between Elm State Food Council (the "Pass-through Entity") and Larkfield Food Network, Inc. (the
"Subrecipient"), under a federal award.

## 1. Federal award identification

| Item | Detail |
|---|---|
| Subrecipient name | Larkfield Food Network, Inc. |
| Subrecipient UEI | K7LMN2PQ4RS8 |
| Federal Award Identification Number (FAIN) | 25AB0123X |
| Federal award date | March 3, 2025 |
| Subaward period of performance | July 1, 2025 to June 30, 2027 |
| Subaward budget period | 07/01/2025 - 06/30/2026 |
| Federal funds obligated by this action | $80,000 |
| Total federal funds obligated to the Subrecipient | $120,000 |
| Total amount of the federal award committed to the Subrecipient | $240,000 |
| Project description | Meals for older adults in rural counties |
| Federal agency | U.S. Department of Agriculture |
| Awarding official | Grants Director, grants@example.org |
| Assistance Listing | 10.565, Commodity Supplemental Food Program |
| Research and development | No |
| Indirect cost rate for the federal award | 12% |

## 2. Terms

2.1 Subrecipient shall comply with 2 CFR Part 200 and the terms and conditions of the federal award.

2.2 Subrecipient shall submit financial and performance reports each quarter.

2.3 Subrecipient's negotiated indirect cost rate of 18% applies.

2.4 Subrecipient shall give the Pass-through Entity and auditors access to its records and financial statements.

2.5 At closeout, Subrecipient shall submit its final reports and refund unspent funds.
"""


def numbered(opening, clauses, first=1):
    return "\n\n".join([opening, *(f"{number}. {text}" for number, text in enumerate(clauses, first))])


def contract_of(text):
    return read_contract([SourceFile(name="agreement.md", content=text.encode())])


def results(contract, library, *names, packs=None, **facts):
    """Each required term's result, by the term's id."""
    plan = make_plan(contract, Options(packs=names, facts=facts), None, packs)
    stated = {key: parse_fact(key, value, "a test", packs) for key, value in facts.items()}
    setting = Setting(as_of=library.as_of, facts={fact.key: fact for fact in plan.facts} | stated)
    return {
        each.id.split(".")[1]: check_requirement(each, contract, None, setting, library, packs)
        for each in plan.requirements
    }


def verdicts(*arguments, **options):
    return {name: result.verdict for name, result in results(*arguments, **options).items()}


def stand_in(name, figure):
    """A library with `figure` after each anchor of a pack, so that wording is tested without the corpus."""
    parts = {}
    for term in load_packs(None)[name].terms:
        for rule in filter(None, (term, term.deadline)):
            title, _, place = rule.citation.split(" ", 2)
            section = place.split("(")[0]
            sections = parts.setdefault((int(title), section.split(".")[0]), {})
            paragraphs = sections.setdefault(f"{section} Stand-in.", [])
            paragraphs.append(f"Rule {term.id}: {rule.anchor[0]} {figure}.")
    return library_of(*(part_xml(part, sections, title) for (title, part), sections in parts.items()))
