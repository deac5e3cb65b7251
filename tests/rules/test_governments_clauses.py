"""The Government's own contract, where it prints one of its clauses in full."""

import random

import pytest

from tests.rules.agreements import numbered
from tests.support.judging import judged, standing
from tests.support.library import library_of, part_xml

VOICE = ["The Government will inspect the site.", "The Government may order tests.", "This solicitation is open."]
REPAIR = "The Contractor shall repair each cracked culvert described in paragraph (b) with new concrete pipe"
PAY = "The Contractor shall pay the Government for each blocked drain on the site"
WARN = "The Contractor shall warn the Contracting Officer of each flooded ditch"
PLANS = "The drainage plans for the works may be read by any offeror at this/these address(es):"
LASTS = "The total duration of the closure of the road under this clause shall not exceed"
CLAUSE = [
    f"(a) {REPAIR} and promptly test it in the presence of the inspector.",
    f"(b) {PAY} $______ [Contracting Officer insert amount] per day.",
    f"(c) {WARN} within _____ days after the storm.",
    "(d) The Contractor shall clear the verges of the road when (1) grass hides a sign or (2) snow blocks a gate.",
    f"(e) {PLANS}",
    "________ [Insert one or more Internet addresses]",
    f"(f) {LASTS} _____ (months) (years).",
]
WHOLE = CLAUSE[0][4:]
LIBRARY = library_of(part_xml("52", {"52.236-90 Culverts.": CLAUSE}, title=48))


def contract(text):
    return judged(numbered("ROAD WORKS", [*VOICE, text]), LIBRARY, pack="far")


@pytest.mark.parametrize(
    "text",
    [
        WHOLE,
        WHOLE.replace("culvert", "cul-vert"),
        f"{PAY} $250 per day.",
        f"{LASTS} 18 months.",
        f"{WARN} within two (2) days after the storm.",
        f"{WARN} within ____ days after the storm.",
        f"{PLANS} https://plans.example/roads/drains.htm",
        "The drainage plans for the works may be read by any offeror at these addresses: Plan Room, www.plans.example",
    ],
)
def test_a_clause_with_only_values_in_its_blanks_is_compliant(text):
    assert standing(contract(text).clause("4")) == "compliant"


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (f"{WHOLE[:-1]} on the haul road.", "Does “haul road”, in “The Contractor shall repair"),
        (f"{WHOLE[:-1]} unless the weather is poor.", "Does “unless the weather is poor” depart"),
        (WHOLE.replace("concrete", "plastic"), "Does “plastic”, in place of “concrete”, depart"),
        (WHOLE.replace("Contractor", "Government"), "Does “The Government”, in place of “Contractor”, depart"),
        (WHOLE.replace("repair", "photograph"), "Does “photograph”, in place of “repair”, depart"),
        (f"{REPAIR}.", "without “promptly test it in the presence of the inspector”"),
        (WHOLE.replace("promptly ", ""), "without “promptly”"),
        ("The Contractor shall repair each cracked culvert described in paragraph (b) someday.", "Does “someday”"),
        (f"{PAY} whatever it thinks fair per day.", "“whatever it thinks fair” fills a blank"),
        (f"{PAY} TBD per day.", "“TBD” is not filled in"),
        (f"{PAY} up to $250 per day.", "“up to $250” fills a blank"),
        (f"{WARN} within two years after the storm.", "“within two years” fills a blank"),
        (f"{WARN} no sooner than 2 days after the storm.", "“no sooner than 2 days” fills a blank"),
    ],
)
def test_any_other_change_is_one_question_that_shows_it(text, asked):
    result = contract(text).clause("4")
    assert (standing(result), len(result.findings)) == ("paused", 1)
    assert asked in result.findings[0].message


def test_an_unknown_word_anywhere_in_the_clause_pauses_it():
    draw, words = random.Random(5), WHOLE.split()
    for at in range(1, len(words)):
        added = draw.choice(["seldom", "ornamental", "theoretically", "overseas", "Tuesday"])
        assert standing(contract(" ".join([*words[:at], added, *words[at:]])).clause("4")) == "paused", (at, added)


@pytest.mark.parametrize(("items", "expected"), [(2, "compliant"), (1, "paused")])
def test_a_sentence_may_be_set_out_as_a_list_if_no_item_is_lost(items, expected):
    listed = ["(1) grass hides a sign; or", "(2) snow blocks a gate."][:items]
    found = contract("\n\n".join(["The Contractor shall clear the verges of the road when --", *listed]))
    assert {standing(found.clause(each)) for each in found.contract.clauses[-items - 1 :]} == {expected}
