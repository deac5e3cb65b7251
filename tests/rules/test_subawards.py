from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.analysis.plan import make_plan
from clausegraph.domain.plan import Options
from tests.rules.agreements import (
    PURCHASE,
    PURCHASE_OPENING,
    SUBAWARD,
    numbered,
    stand_in,
)
from tests.rules.labels import allows
from tests.support.judging import contract_of, judged, standing

OPENING = 'This Agreement is between Elm Food Council ("Council") and Larkfield Pantry, Inc. ("Subrecipient").'
OWN_OPENING = {"subaward-identified", "subrecipient-name"}
WORDINGS = [
    pytest.param(name, label, text, id=f"{name} {text}")
    for name, groups in yaml.safe_load(Path(__file__).with_name("subawards.yaml").read_text("utf-8")).items()
    for label, texts in groups.items()
    for text in texts
]
ROWS = [line.strip("| ").split(" | ") for line in SUBAWARD.splitlines() if line.startswith("| ")][1:]
TERM_OF_ROW = [
    *(None, "unique-entity-identifier", "award-number", "award-date", "performance-period", "budget-period"),
    *("amount-obligated", "total-obligated", "total-committed", "project-description", "agency-and-contact"),
    *("agency-and-contact", "assistance-listing", "research-and-development", "award-indirect-rate"),
]
LAYOUTS = {
    "table": lambda rows: "| Item | Detail |\n|---|---|\n" + "\n".join(f"| {a} | {b} |" for a, b in rows),
    "colons": lambda rows: "\n".join(f"{a}: {b}" for a, b in rows),
    "leaders": lambda rows: "\n".join(f"{a} {'.' * (70 - len(a))} {b}" for a, b in rows),
    "bullets": lambda rows: "\n".join(f"- **{a}:** {b}" for a, b in rows),
    "numbered": lambda rows: "\n\n".join(f"({chr(97 + n)}) {a}: {b}" for n, (a, b) in enumerate(rows)),
    "next line": lambda rows: "\n\n".join(f"{a}:\n{b}" for a, b in rows),
    "columns": lambda rows: "\n\n".join(
        "| {} | {} | {} |\n|---|---|---|\n| {} | {} | {} |".format(*(row[side] for side in (0, 1) for row in three))
        for three in zip(rows[::3], rows[1::3], rows[2::3], strict=True)
    ),
}


def subaward(text):
    return judged(text, stand_in(), pack="federal-grants", instrument="subaward")


def unmet(layout, rows):
    found = subaward(f"{OPENING}\n\n## Award data\n\n{LAYOUTS[layout](rows)}\n\n## Notices\n\nNotices are written.")
    verdicts = {name: standing(found.term(name)) for name in filter(None, TERM_OF_ROW)}
    return {name: verdict for name, verdict in verdicts.items() if verdict != "met"}


def wording(name, text):
    opening = [] if name in OWN_OPENING or " is between " in text else [OPENING]
    found = subaward("\n\n".join([*opening, *text.split(" ¶ "), "Notices shall be in writing."]))
    result, words = found.term(name), {clause.id: clause.text for clause in found.contract.clauses}
    assert all(each.clause_words in words[each.clause_id] for each in result.findings if each.clause_id)
    return result


@pytest.mark.parametrize(("name", "label", "text"), WORDINGS)
def test_a_wording_has_its_label(name, label, text):
    assert allows(label, standing(wording(name, text)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_particulars_are_read_in_plain_layouts_and_accused_in_none(layout):
    found = unmet(layout, ROWS)
    assert set(found.values()) <= {"paused"}
    assert layout in ("leaders", "columns") or found.keys() <= {"agency-and-contact", "assistance-listing"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_blank_takes_no_value_from_its_neighbours(layout):
    cleared = []
    for row in range(1, len(ROWS)):
        blank = ("", "TBD", "________", "[insert]", "to be provided")[(row + len(layout)) % 5]
        rows = [(label, blank if number == row else value) for number, (label, value) in enumerate(ROWS)]
        cleared += [] if TERM_OF_ROW[row] in unmet(layout, rows) else [rows[row]]
    assert cleared == []


def test_a_town_that_makes_the_promises_is_the_subrecipient():
    opening = 'This Agreement is between the Elm Grants Office ("Office") and the Town of Oak ("Town").'
    clauses = [
        "The Town shall comply with 2 CFR Part 200 and the terms of the federal award.",
        "The Town shall submit quarterly progress reports.",
        "The Town shall submit its final invoice within 30 days after the term.",
        "The Office shall make its records available to the Town's auditors.",
        "The Office shall pay monthly from its federal grant.",
    ]
    found = subaward(numbered(opening, [*clauses[:3], clauses[4]]))
    assert all(allows("not accused", standing(found.term(name))) for name in ("closeout", "award-requirements"))
    assert allows("not cleared", standing(subaward(numbered(opening, clauses)).term("records-access")))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*'|:?.;\n\n ("', " | ", "Dear ", "UEI", "[x]", "☐", "$5", "May 1, 2026", "Start"])))
def test_any_scraps_of_a_form_are_judged_and_quoted_verbatim(pieces):
    assert standing(wording("award-number", "".join(pieces))) != "met"


@pytest.mark.parametrize(
    ("text", "instrument"),
    [
        ("We make this subaward from our federal grant, CFDA 10.565. We obligate $9,000 to you.", "subaward"),
        ("We obligate $9,000 of our federal grant, ALN 10.565, to you. The indirect cost rate is 9%.", "subaward"),
        (
            numbered(PURCHASE_OPENING, [*PURCHASE, "The County holds a subaward, ALN 10.565, and obligates $9,000."]),
            "contract",
        ),
    ],
)
def test_an_untitled_subaward_and_a_purchase_under_one_are_not_taken_for_each_other(text, instrument):
    plan = make_plan(contract_of(text), Options(), None)
    assert [use.name for use in plan.packs] == ["federal-grants"]
    assert {fact.value for fact in plan.facts if fact.key == "instrument"} <= {instrument}
