from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.domain.regulation import Absence
from tests.rules.fiction import APIARIES, applied, check, clause, library, raised
from tests.support.library import copies_of


@pytest.mark.parametrize(
    "text",
    [
        "Vendor shall put a label on each jar of honey, as 35 CFR 10.4 requires.",
        "Vendor shall comply with 35 CFR 10.2(c)(2).",
        "Vendor shall comply with 35 CFR 10.",
        "Vendor shall follow 35 CFR 10.2 (Inspections) and 10.7 (Transport of Hives).",
        "Vendor shall follow 35 CFR 10.2(c) (Quarantine).",
        "Honey labels shall meet 35 CFR 10.2, 10.3 and 10.4.",
        "Vendor shall pay for apiary inspections and registration under 35 CFR 10.3.",
        "Except as provided in 35 CFR 10.3, Vendor shall print honey labels in waterproof ink.",
        '"Raw Honey" has the meaning given in 35 CFR 10.1.',
        '"Product" has the meaning given to raw honey in 35 CFR 10.1.',
        "Vendor is a beekeeper as defined in 35 CFR 10.1.",
        "Vendor shall print each label in waterproof ink and admit the inspector in daylight under 35 CFR 10.2(a).",
        "Vendor shall pay the fee that covers mite counts, brood samples and tally sheets under 35 CFR 10.3.",
        "Vendor shall send honey labels to the registrar (see 35 CFR 10.3).",
        "Honey label price sheet, tab 0025 35 CFR 10.3",
        'Vendor shall follow 35 CFR 10.4 (the "Packaging Rule").',
    ],
)
def test_a_sound_reference_is_not_accused(text):
    references = check(text)
    assert references.findings == ()
    assert references.sound == clause(text).citations != ()


@pytest.mark.parametrize(
    ("cited", "code"),
    [
        ("35 CFR 10.5", "reference.reserved"),
        ("35 CFR 10.2(d)", "reference.reserved"),
        ("35 CFR 10.9", "reference.unknown"),
        ("35 CFR 10.4(f)", "reference.no_paragraph"),
        ("35 CFR 10.6", "reference.removed"),
        ("35 CFR 10 Subpart Q", "reference.unknown"),
    ],
)
def test_each_kind_of_dead_end_has_its_own_code(cited, code):
    references = check(f"Vendor shall comply with {cited}.", library(history=True))
    assert raised(references) == [("fault", code)]
    assert references.sound == ()


@pytest.mark.parametrize("reason", ["unavailable", "out_of_range", "skipped"])
def test_an_outage_is_never_an_absence(reason):
    held = library()
    held.add(Absence(part="35 CFR 10", reason=reason, detail="No answer."))
    references = check("Vendor shall comply with 35 CFR 10.9.", held)
    assert raised(references) == [("doubt", "reference.unchecked")]
    assert references.sound == ()


def test_a_chapter_that_is_cited_as_a_part_is_neither_accused_nor_vouched_for():
    held = library()
    held.add(Absence(part="41 CFR 60", reason="not_found", detail="No such part."))
    references = check("Vendor shall comply with 41 CFR Part 60.", held)
    assert (references.findings, references.sound) == ((), ())


def test_a_part_is_called_removed_only_if_an_earlier_text_had_it():
    held = library()
    held.add(Absence(part="35 CFR 10", reason="not_found", detail="No such part."))
    assert raised(check("See 35 CFR 10.", held)) == [("fault", "reference.unknown")]
    held.add_earlier("35 CFR 10", copies_of(APIARIES, date(2019, 1, 1)))
    assert raised(check("See 35 CFR 10.", held)) == [("fault", "reference.removed")]


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("Vendor shall comply with 35 CFR 10.6.", "35 CFR 10.7."),
        ("Vendor shall comply with 35 CFR 10.6(b).", "35 CFR 10.7(b)."),
        ("Vendor shall comply with 35 CFR 10.2(e).", "35 CFR 10.2(b)."),
        ("Vendor shall comply with 35 CFR 10.3 (Honey Labels).", "35 CFR 10.4 ("),
        ("Each jar of honey shall bear a label, as required by 35 CFR 10.3.", "35 CFR 10.4."),
        ('"Beekeeper" has the meaning given in 35 CFR 11.1.', "35 CFR 10.1."),
        ("Vendor sells raw honey, as defined in 35 CFR 10.8.", "35 CFR 10.1."),
    ],
)
def test_the_edit_leads_to_the_new_place_and_clears_the_finding(text, fixed):
    held, scope = library(history=True), ("35 CFR 10", "35 CFR 11")
    references = check(text, held, scope=scope)
    (finding,) = references.findings
    revised = applied(text, finding)
    assert fixed in revised
    assert references.evidence[0].citation.startswith(fixed.removesuffix(" and").rstrip(". ("))
    assert check(revised, held, scope=scope).findings == ()


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Each jar of honey shall bear a label, as required by 35 CFR 10.3.", "35 CFR 10.4"),
        ("Vendor shall keep hives strapped and netted on the road, as provided in 35 CFR 10.4.", "35 CFR 10.7"),
        ("Vendor shall see to the transport of hives under 35 CFR 10.2.", "35 CFR 10.7"),
        ("Vendor shall see to the transport of hives under 35 CFR 10.9.", "35 CFR 10.7"),
    ],
)
def test_without_history_the_one_heading_that_names_the_subject_is_given_but_no_edit(text, place):
    references = check(text)
    (finding,) = references.findings
    assert (finding.kind, finding.edit) == ("fault", None)
    assert finding.message.endswith(f"is {place}.")


@pytest.mark.parametrize(
    "text",
    [
        "Vendor shall see to honey labels and the transport of hives, all under 35 CFR 10.9.",
        "Vendor shall count varroa mites in a brood sample under 35 CFR 10.2(z).",
    ],
)
def test_no_successor_is_guessed(text):
    references = check(text)
    (finding,) = references.findings
    assert (finding.kind, finding.edit, finding.message.count("35 CFR")) == ("fault", None, 1)


def test_a_sentence_that_repeats_another_paragraph_is_asked_about():
    references = check("A colony with foulbrood must be sealed and placed in quarantine under 35 CFR 10.2(a).")
    assert raised(references) == [("doubt", "reference.subject")]
    assert "35 CFR 10.2(c)(1)" in references.findings[0].message


@pytest.mark.parametrize("opening", ["As required by the bee rule, 35 CFR 10.2(a),", "35 CFR 10.2(a) provides that"])
def test_a_paragraph_that_is_said_to_have_the_words_of_another_is_a_fault(opening):
    references = check(f"{opening} a colony with foulbrood must be sealed and placed in quarantine.")
    assert raised(references) == [("fault", "reference.moved")]
    assert references.findings[0].message.endswith("is at 35 CFR 10.2(c)(1).")


@pytest.mark.parametrize(
    ("text", "fields", "asked"),
    [
        ("See 35 CFR 10.3.", {"heading": "Rules that do not apply"}, True),
        ("FAR 52.203-1 (SEP 2019)", {"parents": ("Clauses Removed", "Harbour Work")}, True),
        ("FAR 52.203-1 (SEP 2019)", {"heading": "Not Applicable"}, True),
        ("FAR 52.203-1 (SEP 2019)", {"heading": "For Office Use Only"}, False),
        ("Vendor shall comply with 35 CFR 10.3.", {"heading": "Excluded Hives"}, False),
        ("FAR 52.203-1 (SEP 2019)", {"heading": "Clause No. 2"}, False),
    ],
)
def test_an_entry_under_a_heading_that_denies_it_is_asked_about(text, fields, asked):
    assert raised(check(text, **fields)) == [("doubt", "reference.set_aside")] * asked


def test_a_term_that_is_defined_nowhere_pauses():
    assert raised(check('"Mead" has the meaning given in 35 CFR 10.1.')) == [("doubt", "reference.subject")]


@pytest.mark.parametrize("cited", ["35 CFR 10.1 through 10.9", "35 CFR 10.0 et seq."])
def test_a_missing_end_of_a_range_is_only_noted(cited):
    assert {kind for kind, _ in raised(check(f"Vendor shall comply with {cited}"))} == {"note"}


def test_a_range_with_neither_end_is_a_fault():
    assert {kind for kind, _ in raised(check("Vendor shall comply with 35 CFR 10.20 through 10.29."))} == {"fault"}


def test_a_number_that_may_have_been_misread_pauses():
    references = check("Vendor shall comply with 35 CFR 10.9.", doubts=("It was read by OCR.",))
    assert raised(references) == [("doubt", "reference.unknown")]


def test_a_pointer_copied_from_the_regulation_is_not_blamed_on_the_contract():
    copied = (
        "The Contractor shall not include any other clause in subcontracts for commercial products, unless it "
        "is one of those named for that purpose in paragraph (z)(1) of the clause at FAR 52.244-6, as applicable."
    )
    assert raised(check(copied, scope=("48 CFR 252",))) == [("note", "reference.no_paragraph")]
    assert raised(check("See FAR 52.244-6(z)(1).", scope=("48 CFR 252",))) == [("fault", "reference.no_paragraph")]


def test_a_citation_written_twice_gets_an_edit_for_each_place():
    text = "Vendor shall comply with 35 CFR 10.6. Buyer shall comply with 35 CFR 10.6 too."
    first, second = check(text, library(history=True)).findings
    assert applied(applied(text, first), second).count("10.7") == 2


HELD = library(history=True)
CITED = ["35 CFR 10.6", "35 CFR 10.2(e)", "35 CFR 10.1", "FAR 52.203-1", "FAR 52.203-2"]
WORDS = ["(JAN 2001)", "Alternate I", "Lantern Upkeep", '"Comb"', "as defined in", "through", "honey label", "not"]
PIECES = [*CITED, *WORDS, ", and", *"().\n☐☒:"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=10), st.sampled_from(["", *CITED]))
def test_any_jumble_gives_findings_that_quote_the_clause(pieces, heading):
    text = f"Vendor {' '.join(pieces)}"
    references, read = check(text, HELD, heading), clause(text, heading)
    assert set(references.sound) <= set(read.citations)
    for finding in references.findings:
        assert finding.clause_words in read.text or finding.clause_words in heading
        assert finding.edit is None or finding.clause_words.count(finding.edit.old) == 1
