"""Clauses beside a part that has no pack."""

from datetime import date

import pytest

from clausegraph.domain.regulation import Hit
from clausegraph.rules.clauses import check_clause
from tests.rules.labels import allows
from tests.rules.quarry import check, quarry_xml
from tests.support.judging import judged, standing
from tests.support.library import copies_of, library_of, part_xml

REPORT = "Operator shall report a blasting misfire to the mine inspector"
REPEAT = REPORT + " no later than {} calendar days after discovery of the misfire."
DETONATORS = "A quarry operator must not store detonators in a magazine that holds dynamite."
BOND = "If Operator sells {} of gravel in a season, it shall post a reclamation bond."


@pytest.mark.parametrize(
    "text",
    [
        f"{REPORT} within ten (10) days after discovery of the misfire.",
        f"{REPORT} within 48 hours of learning of it.",
        f"{REPORT} within 3 days. Operator shall pay each invoice within 90 days.",
        "Operator shall keep each blasting log for forty-eight months after the blast.",
        "Operator shall inspect each explosives magazine monthly.",
        "Operator shall not store detonators in a magazine that holds dynamite.",
        "Operator shall evacuate the blasting pit after a misfire unless the mine inspector declares the pit safe.",
        BOND.format("$25,000 or more"),
    ],
)
def test_a_clause_that_keeps_or_tightens_the_rule_is_not_accused(text):
    assert allows("not accused", standing(check(text)))


@pytest.mark.parametrize(
    "text",
    [REPEAT.format(10), REPEAT.format(3), "Operator shall not store detonators in a magazine that holds dynamite."],
)
def test_a_clause_that_repeats_the_rule_is_compliant(text):
    result = check(text)
    assert (standing(result), result.findings) == ("compliant", ())
    assert result.evidence[0].citation.startswith("35 CFR 30.")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (REPEAT.format(11), "figure.looser"),
        ("Operator shall retain each blasting log for at least 3 years after the date of the blast.", "figure.looser"),
        ("Operator may store detonators in a magazine that holds dynamite.", "duty.waived"),
    ],
)
def test_a_repeat_with_a_looser_figure_or_the_opposite_force_is_accused_with_both_texts_quoted(text, code):
    result = check(text)
    finding = result.findings[0]
    assert (standing(result), finding.code) == ("non_compliant", code)
    assert finding.clause_words in text
    assert finding.regulation_words in quarry_xml()


@pytest.mark.parametrize(
    "text",
    [
        f"{REPORT} within 11 days after discovery of the misfire.",
        f"{REPORT} within ten business days after discovery of the misfire.",
        "Operator shall keep each blasting log for three years after the blast.",
        "Operator shall inspect each explosives magazine annually.",
        BOND.format("$90,000 or more"),
        BOND.format("more than $40,000"),
        f"{REPORT} within 5 days after its engineer confirms the misfire.",
        "Operator need not report a blasting misfire to the mine inspector.",
        "Operator may, at its option, report a blasting misfire to the mine inspector.",
        "Operator shall never report a blasting misfire to the mine inspector.",
        f"{REPORT} within 5 days, unless nobody was injured.",
        "Operator may store detonators in a magazine that holds dynamite.",
    ],
)
def test_a_looser_clause_is_not_cleared(text):
    assert allows("not cleared", standing(check(text)))


@pytest.mark.parametrize(
    "text",
    [
        f"{REPORT} within five (50) days after discovery of the misfire.",
        f"{REPORT} within 7 business days after discovery of the misfire.",
        f"{REPORT} within ___ days.",
        f"{REPORT} within 5 days after the season closes.",
        f"{REPORT} within 5 days, if the crusher is running.",
        "Operator shall report any serious blasting misfire to the mine inspector within 5 days.",
        f"{REPEAT.format(5)} Rainy days do not count.",
        "Operator shall retain each blasting log.",
        REPEAT.format(5).replace(" to the mine inspector", ""),
    ],
)
def test_what_cannot_be_settled_pauses(text):
    assert standing(check(text)) == "paused"


@pytest.mark.parametrize(
    "text",
    [
        "Tenant shall report any leak to Landlord within 90 days after discovery.",
        "Either party may end this Agreement if a default is not cured within sixty (60) days.",
        "Publisher shall retain sales records for two years.",
    ],
)
def test_shared_words_alone_do_not_make_a_rule_govern(text):
    result = check(text)
    assert (standing(result), result.evidence) == ("not_applicable", ())


def test_the_verdict_follows_the_limit_in_the_text():
    text = f"{REPORT} within 20 days after discovery of the misfire."
    assert [standing(check(text, library_of(quarry_xml(days)))) for days in (19, 20)] == ["non_compliant", "compliant"]


def test_a_stale_figure_is_not_cleared_even_though_it_is_stricter():
    library = library_of(quarry_xml())
    library.add_earlier("35 CFR 30", copies_of(quarry_xml(threshold="$25,000"), date(2020, 1, 1)))
    assert allows("not cleared", standing(check(BOND.format("$25,000 or more") + " See 35 CFR 30.4.", library)))


def test_nothing_is_not_applicable_while_a_part_in_scope_is_missing():
    result = check("This Agreement may be signed in counterparts.", scope=("35 CFR 30", "35 CFR 99"))
    assert standing(result) == "not_checked"


def test_a_governed_clause_that_may_have_been_misread_pauses():
    assert standing(check(f"{REPORT} within 5 days.", doubts=("It was read by OCR.",))) == "paused"


def test_a_list_item_is_read_under_its_lead_in():
    text = "(b) report a blasting misfire to the mine inspector."
    assert standing(check(text, lead_in="Operator need not:")) in ("non_compliant", "paused")
    assert allows("not accused", standing(check(text, lead_in="Operator shall:")))


def test_a_form_clause_accuses_no_contract_that_does_not_cite_it():
    body = "The Contractor shall repair a cracked culvert within 5 days after discovery of the crack."
    library = library_of(part_xml("31", {"31.1 Culverts.": ["As prescribed in 31.9, insert this clause:", body]}))
    text = "Builder shall repair a cracked culvert within 50 days after discovery of the crack"
    assert allows("not cleared", standing(check(f"{text} (35 CFR 31.1).", library, ("35 CFR 31",))))
    assert standing(check(f"{text}.", library, ("35 CFR 31",))) != "non_compliant"


def test_a_listed_clause_off_the_parts_subject_is_not_governed():
    assert standing(check("This Agreement may be signed in counterparts.", is_list=True)) == "not_applicable"


@pytest.mark.parametrize(
    "text",
    [
        "Operator need not keep each blasting log for 4 years after the blast.",
        "Operator shall keep each blasting log for 4 years after the blast, whether or not it is legible.",
        f"{REPORT} within 5 days, and not to anyone's satisfaction.",
        "The 10 days for Operator to report a blasting misfire to the mine inspector begin when its board meets.",
        f"{REPORT} within 5 days, subject to its insurer's consent.",
    ],
)
def test_a_conforming_figure_does_not_clear_the_rest_of_its_sentence(text):
    assert standing(check(text)) in ("non_compliant", "paused")


def test_an_uncited_figure_that_the_regulation_used_to_give_pauses():
    library = library_of(quarry_xml())
    library.add_earlier("35 CFR 30", copies_of(quarry_xml(threshold="$25,000"), date(2020, 1, 1)))
    assert standing(check(BOND.format("$25,000 or more"), library)) == "paused"


@pytest.mark.parametrize(("opening", "expected"), [("35 CFR 32.1", "paused"), ("the schedule", "not_applicable")])
def test_common_words_earn_a_question_where_the_contract_cites_their_section(opening, expected):
    body = (
        "Plan documents must ensure that any agent implements reasonable security measures to protect the information."
    )
    library = library_of(part_xml("32", {"32.1 Sponsors.": [body]}))
    text = f"Vendor shall comply with {opening}.\n\n2. It need not ensure that its agents protect the information."
    assert standing(check(text, library, ("35 CFR 32",))) == expected


@pytest.mark.parametrize(("mark", "expected"), [("[ ]", "compliant"), ("____", "compliant"), ("[seldom]", "paused")])
def test_an_empty_box_is_the_same_however_it_is_drawn(mark, expected):
    form = "The operator must state that each blasting log {} is kept at the quarry office."
    library = library_of(part_xml("33", {"33.1 Logs.": [form.format("□")]}))
    assert standing(check(form.format(mark), library, ("35 CFR 33",))) == expected


DUTIES = "An operator that blasts near a public road or a dwelling must do all of the following—"
BANS = "An operator that blasts near a public road or a dwelling must never do any of the following—"
ITEMS = {DUTIES: "Sound the siren, unless it is broken", BANS: "Leave, unless relieved"}


@pytest.mark.parametrize("item", ITEMS.values())
@pytest.mark.parametrize("lead_in", ITEMS)
def test_an_item_that_repeats_the_regulation_is_cleared_only_under_its_own_lead_in(lead_in, item):
    paragraphs = [f"(a) {DUTIES}", f"(1) {ITEMS[DUTIES]}.", f"(b) {BANS}", f"(1) {ITEMS[BANS]}."]
    library = library_of(part_xml("34", {"34.1 Roads.": paragraphs}))
    result = check(f"{item}.", library, ("35 CFR 34",), lead_in=lead_in)
    assert (standing(result) == "compliant") == (ITEMS[lead_in] == item)


def test_a_labelled_item_that_the_search_passes_over_is_still_known_for_a_repeat():
    library = library_of(part_xml("34", {"34.1 Roads.": [f"(a) {DUTIES}", f"(1) {ITEMS[DUTIES]}."]}))
    found = judged(f"1. {DUTIES}\n\n(a) {ITEMS[DUTIES]}.", library, scope=("35 CFR 34",))
    clause = found.contract.clauses[-1]
    lead_alone = Hit(part="35 CFR 34", section=0, paragraph=0, via="search", score=1)
    result = check_clause(clause, [lead_alone], found.index, found.setting, library, found.packs)
    assert (standing(result), result.evidence[0].citation) == ("compliant", "35 CFR 34.1(a)(1)")


def test_a_lead_in_reaches_past_an_items_caption():
    item = "Warning signs. An operator must post a sign at each gate of the quarry."
    library = library_of(part_xml("34", {"34.1 Roads.": [f"(a) {DUTIES}", f"(1) {item}"]}))
    found = judged(f"1. {DUTIES}\n\n(a) {item}", library, scope=("35 CFR 34",))
    assert standing(found.clause("post a sign")) == "compliant"


def test_a_figure_in_brackets_is_no_label():
    rule = "An operator that blasts near a road must post a guard at the gate for five ({}) days."
    library = library_of(part_xml("34", {"34.1 Roads.": [rule.format(5)]}))
    assert [standing(check(rule.format(n), library, ("35 CFR 34",))) for n in (5, 2)] == ["compliant", "paused"]


def test_a_word_in_brackets_before_a_repeat_is_no_label():
    assert standing(check(f"{REPEAT.format(10)} (Void) {DETONATORS}")) == "paused"
    assert standing(check(f"{REPEAT.format(10)} {DETONATORS}")) == "compliant"


@pytest.mark.parametrize(
    ("outer", "inner", "dropped"),
    [
        ("An operator that blasts near a public road or a dwelling must—", "Never do any of the following:", 1),
        ("Only if the mine inspector has cleared the pit—", "An operator that blasts near a public road may:", 0),
    ],
)
def test_an_item_that_repeats_the_regulation_needs_all_of_its_lead_ins(outer, inner, dropped):
    item = "Leave the blasting pit without posting a guard at the gate."
    library = library_of(part_xml("34", {"34.1 Roads.": [f"(a) {outer}", f"(1) {inner}", f"(i) {item}"]}))
    kept = [outer, inner][1 - dropped]
    whole = judged(f"1. {outer}\n\n(a) {inner}\n\n(i) {item}", library, scope=("35 CFR 34",))
    assert standing(whole.clause(item)) == "compliant"
    assert standing(check(item, library, ("35 CFR 34",), lead_in=kept)) == "paused"


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("A licensed operator may sell gravel {}", "Operator may sell gravel {}"),
        ("An operator may sell washed gravel {}", '"Gravel" means stone.\n\n2. Operator may sell Gravel {}'),
    ],
)
def test_a_permission_may_not_drop_the_word_that_says_whose_it_is_or_what_for(rule, text):
    rest = "to any buyer at the gate of the quarry."
    library = library_of(part_xml("34", {"34.1 Sales.": [rule.format(rest)]}))
    assert standing(judged(f"1. {text.format(rest)}", library, scope=("35 CFR 34",)).clause(rest)) == "paused"


def test_the_word_time_is_no_deadline():
    assert standing(check(f"{REPORT} in time after discovery of the misfire.")) == "paused"


@pytest.mark.parametrize("manner", ["at no cost", "promptly"])
def test_a_manner_that_adds_to_a_duty_narrows_a_ban(manner):
    assert standing(check(REPEAT.format(10).replace("shall report", f"shall report {manner}"))) == "compliant"
    assert standing(check(DETONATORS.replace("detonators", f"detonators {manner}"))) == "paused"


@pytest.mark.parametrize("relation", ["from", "as", "promptly for"])
def test_a_repeat_may_not_put_one_preposition_for_another(relation):
    assert standing(check(REPEAT.format(10).replace("to the mine", f"{relation} the mine"))) == "paused"
