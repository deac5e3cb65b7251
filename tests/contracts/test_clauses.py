import re
from collections import Counter
from datetime import date
from textwrap import fill

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from tests.contracts.files import docx, numbers, paragraph, pdf, read, texts

DUTY = "Vendor shall keep the ledger."


def outline(*markers):
    return numbers(read("\n\n".join(marker if marker.endswith("\n") else f"{marker} {DUTY}" for marker in markers)))


@pytest.mark.parametrize(
    ("markers", "expected"),
    [
        (["1.", "1.1", "1.2", "(a)", "(b)", "2."], ["1", "1.1", "1.2", "1.2(a)", "1.2(b)", "2"]),
        (["ARTICLE VII\n", "Section 7.01.", "(a)", "(i)", "(b)"], ["VII", "7.01", "7.01(a)", "7.01(a)(i)", "7.01(b)"]),
        (["I.", "A.", "1.", "2.", "B.", "II."], ["I", "I.A", "I.A.1", "I.A.2", "I.B", "II"]),
        (["4.", "(g)", "(h)", "(i)", "(j)"], ["4", "4(g)", "4(h)", "4(i)", "4(j)"]),
        (["4.", "(h)", "(i)", "(ii)", "(i)"], ["4", "4(h)", "4(h)(i)", "4(h)(ii)", "4(i)"]),
        (["1.", "2.", "5.", "6."], ["1", "2", "5", "6"]),
        (["A.", "B.", "1.", "2."], ["A", "B", "1", "2"]),
        (["SECTION C\n", "C.1", "C.1.1", "C.2"], ["C", "C.1", "C.1.1", "C.2"]),
        (["11.1", "(a)", "12 TRANSFERS\n", "12.1"], ["11.1", "11.1(a)", "12", "12.1"]),
    ],
)
def test_numbers_are_given_in_full(markers, expected):
    assert outline(*markers) == expected


def test_references_inside_a_sentence_do_not_split_it():
    assert texts(read("(b) Vendor shall meet Section 4(a) through (c) at its own cost.")) == [
        "Vendor shall meet Section 4(a) through (c) at its own cost."
    ]


@pytest.mark.parametrize("width", range(38, 80, 3))
def test_wrapping_never_makes_a_clause_of_a_number_in_a_sentence(width):
    sentence = (
        "Vendor shall, under Section 4.2 Notices and 45 CFR 164.410, within sixty (60) days do either of "
        "(a) writing to the Clinic at its main office or (b) calling it, and shall pay interest of 1.5 percent "
        "as it accrues under paragraph 3. The Clinic may waive that interest."
    )
    contract = read(fill(f"1. {sentence}", width) + "\n" + fill(f"2. {sentence}", width))
    assert [(clause.number, clause.text) for clause in contract.clauses] == [("1", sentence), ("2", sentence)]


def test_clauses_that_lost_their_line_ends_are_parted():
    contract = read(f"1. DUTIES 1.1 Ledger. {DUTY} 1.2 Audit. See Section 1.3 Fees. 1.3 Fees. The Clinic shall pay.")
    assert numbers(contract) == ["1", "1.1", "1.2", "1.3"]
    assert contract.clauses[2].text == "See Section 1.3 Fees."


def test_a_clause_carries_its_headings_and_lead_in():
    contract = read(
        "The parties agree as follows:\n\n3. PRIVACY\n\n3.1 Limits. Records are private. Vendor shall not:\n\n"
        "(a) sell records; or\n\n(b) send records to:\n\n(i) brokers; or\n\n(ii) insurers.\n\n3.2 Audit. " + DUTY
    )
    by_id = {clause.id: clause for clause in contract.clauses}
    assert by_id["3.1"].heading == "Limits"
    assert by_id["3.1.b.ii"].lead_in == "Vendor shall not: send records to:"
    assert by_id["3.1.b.ii"].parents == ("PRIVACY", "Limits")
    assert by_id["3.2"].lead_in == ""


def test_a_first_item_on_the_headings_line_is_a_clause():
    contract = read(f"2. Records. (a) {DUTY}\n\n(b) The Clinic may inspect it.")
    assert numbers(contract) == ["2", "2(a)", "2(b)"]


def test_the_words_that_complete_a_lead_in_are_not_a_heading():
    contract = read("1. Vendor shall:\n\n(a) Keep records. They are the Clinic's.\n\n(b) Audits. Allow audits.")
    assert [(clause.heading, clause.text) for clause in contract.clauses[1:]] == [
        (None, "Keep records. They are the Clinic's."),
        ("Audits", "Allow audits."),
    ]


def test_a_list_that_lost_its_bullets_keeps_its_lead_in():
    contract = read(
        "Vendor shall not:\n\nSell any record that is private.\n\nLend what it has.\n\nThe Clinic shall pay."
    )
    assert [clause.lead_in for clause in contract.clauses] == ["", "Vendor shall not:", "Vendor shall not:", ""]


def test_a_duty_behind_an_unticked_box_is_in_doubt():
    ticked, unticked = read(f"1. ☒ {DUTY}\n\n2. ☐ {DUTY}").clauses
    assert (ticked.doubts, len(unticked.doubts)) == ((), 1)


def test_lettered_recitals_are_recitals():
    contract = read(f"RECITALS\n\nA. The Clinic keeps records.\n\nB. Vendor wants to guard them.\n\n1. {DUTY}")
    assert [(clause.kind, clause.number) for clause in contract.clauses[1:]] == [
        ("recital", "A"),
        ("recital", "B"),
        ("term", "1"),
    ]


def test_a_sentence_in_capitals_is_not_a_heading():
    (clause,) = read("9. VENDOR SHALL NOT SUBCONTRACT. Any attempt is void.").clauses
    assert (clause.heading, clause.text) == (None, "VENDOR SHALL NOT SUBCONTRACT. Any attempt is void.")


def test_a_document_without_numbers_is_split_by_paragraph():
    contract = read(f"Records\n\n{DUTY}\n\nThe Clinic may inspect it.\n\nPayment\n\nThe Clinic shall pay monthly.")
    assert [(clause.id, clause.heading) for clause in contract.clauses] == [
        ("p1", "Records"),
        ("p2", "Records"),
        ("p3", "Payment"),
    ]


def test_identical_clauses_stay_two():
    contract = read(f"1. {DUTY}\n\n1. {DUTY}")
    assert [clause.id for clause in contract.clauses] == ["1", "1_2"]


@pytest.mark.parametrize(
    "contents",
    ["TABLE OF CONTENTS\n\n1. Records\n\n2. Payment", "1. Records ........ 1\n2. Payment ........ 2"],
)
def test_a_table_of_contents_is_not_a_set_of_clauses(contents):
    contract = read(f"{contents}\n\n1. Records\n\n{DUTY}\n\n2. Payment\n\nThe Clinic shall pay.")
    assert [(clause.kind, clause.number) for clause in contract.clauses] == [
        ("contents", None),
        ("term", "1"),
        ("term", "2"),
    ]


AGREEMENT = f"""LEDGER SERVICES AGREEMENT

This Agreement is made as of March 3, 2025 between Fenwick Clinic, LLC ("Clinic") and Quill Data, Inc. ("Vendor").

WHEREAS, Clinic is a covered entity and Vendor is a business associate that will safeguard records;

NOW, THEREFORE, the parties agree as follows:

1. "Ledger" means the list of disclosures that the Clinic may request.

2. "Incident" means any attempt on a system. Vendor shall not report failed attempts.

3. {DUTY} The safeguards are in Exhibit A and the fees in Exhibit B. Appendix II to Part 200 applies.

IN WITNESS WHEREOF, the parties have signed.

By: ____________

EXHIBIT A

1. Vendor shall lock its doors.
"""


def test_kinds_tell_terms_from_the_rest():
    kinds = [clause.kind for clause in read(AGREEMENT).clauses]
    assert kinds == ["preamble", "recital", "preamble", "definition", "term", "term", "signature", "heading", "term"]


@pytest.mark.parametrize(
    ("ending", "kind"),
    [
        ("on May 1, 2025.", "preamble"),
        ("on 1 May 2025.", "preamble"),
        ("this 1st day of MAY, 2025.", "preamble"),
        ("on May 1, 2025, and Vendor may sell the ledger.", "term"),
        ("today, and Vendor may 30 days later sell the ledger.", "term"),
    ],
)
def test_the_month_of_may_is_no_duty(ending, kind):
    contract = read(f"This Agreement is made between the Clinic and Vendor {ending}\n\n1. {DUTY}")
    assert [clause.kind for clause in contract.clauses] == [kind, "term"]


def test_the_title_date_and_definitions_are_found():
    contract = read(AGREEMENT)
    assert (contract.title, contract.dated) == ("LEDGER SERVICES AGREEMENT", date(2025, 3, 3))
    assert contract.glossary.definitions["Ledger"].startswith('"Ledger" means the list')
    assert contract.absent_exhibits == ("Exhibit B",)
    assert (contract.clauses[-1].id, contract.clauses[-1].exhibit) == ("A-1", "Exhibit A")


def test_another_file_supplies_an_exhibit():
    fees = SourceFile(name="exhibit_b.md", content=b"1. The Clinic shall pay $5.")
    contract = read_contract([SourceFile(name="main.txt", content=AGREEMENT.encode()), fees])
    assert contract.absent_exhibits == ()
    assert len({clause.id for clause in contract.clauses}) == len(contract.clauses)


@pytest.mark.parametrize(
    ("words", "absent"),
    [
        ("2 CFR Part 200, including Appendix II", ()),
        ("2 CFR Part 200 and its Appendix II", ()),
        ("2 CFR Part 200 and Appendix B", ("Appendix B",)),
        ("every part hereof, including Appendix B", ("Appendix B",)),
    ],
)
def test_a_regulations_own_appendix_is_not_an_exhibit(words, absent):
    assert read(f"1. Vendor shall comply with {words}.").absent_exhibits == absent


def test_an_exhibit_that_is_only_a_cover_page_is_absent():
    contract = read("1. Vendor shall meet Exhibit C.\n\nEXHIBIT C\n\nSafeguards\n\n[To be attached]")
    assert contract.absent_exhibits == ("Exhibit C",)


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        (
            AGREEMENT,
            {"Vendor": "business associate", "Quill Data, Inc.": "business associate", "Clinic": "covered entity"},
        ),
        (
            'This is between Fenwick Clinic ("Covered Entity" or "Fenwick") and Quill, Inc. (hereinafter "Quill" or '
            '"Business Associate").\n\nQuill shall report.',
            {"Quill": "business associate", "Fenwick": "covered entity"},
        ),
        (
            "Business Associate Agreement\n\nHost shall guard PHI.\n\nHost will return PHI to Customer.\n\n"
            "Customer shall pay.\n\nCustomer may audit.",
            {"Host": "business associate", "Customer": "covered entity"},
        ),
        (
            'This subaward is between Marl University ("University") and Tern Labs ("Subrecipient").\n\n'
            "Subrecipient shall follow 2 CFR 200.\n\nUniversity shall pay.",
            {"Tern Labs": "subrecipient", "University": "pass-through entity"},
        ),
        (
            'This is between Oxbow Motors ("Dealer") and Quill ("Vendor").\n\n'
            "Dealer is a financial institution under 16 CFR 314.\n\nVendor shall encrypt.\n\nDealer may audit.",
            {"Dealer": "financial institution", "Vendor": "service provider"},
        ),
        (
            'This is between Oxbow Motors ("Dealer") and Quill ("Vendor").\n\nVendor is not a business associate.\n\n'
            "Vendor shall deliver tyres.\n\nDealer shall pay.",
            {"Dealer": None, "Vendor": None},
        ),
    ],
)
def test_parties_are_given_their_roles(text, roles):
    found = {name: party.role for party in read(text).glossary.parties for name in party.names}
    assert {name: found[name] for name in roles} == roles


def test_citations_take_their_title_from_earlier_and_may_stand_in_a_heading():
    first, second = read(f"1. Notice Under 45 CFR 164.404. {DUTY}\n\n2. Vendor shall meet § 164.410.").clauses
    assert [str(mention.citation) for mention in first.citations] == ["45 CFR 164.404"]
    (mention,) = second.citations
    assert str(mention.citation) == "45 CFR 164.410"
    assert second.text[mention.start : mention.end].endswith("164.410")


def test_nul_is_cleaned_and_positions_stay_right():
    (clause,) = read("1. Ven\0dor shall\0 comply with the whole of 45 CFR 164.410 at all times.").clauses
    (mention,) = clause.citations
    assert clause.text.startswith("Vendor shall comply")
    assert clause.text[mention.start : mention.end] == "45 CFR 164.410"


def test_page_marks_and_running_heads_leave_a_text_file():
    page = "Ledger Agreement\n\n{}\n\n- {} -\n<PAGE>\n"
    bodies = ["1. Vendor shall report a loss of any kind no later than", "ninety days after it.", f"2. {DUTY}"]
    contract = read("".join(page.format(body, at) for at, body in enumerate(bodies, 1)))
    assert [(clause.page, clause.text) for clause in contract.clauses] == [
        (1, "Vendor shall report a loss of any kind no later than ninety days after it."),
        (3, DUTY),
    ]


@pytest.mark.parametrize(
    "foot", ["\n\n{}\n\n", "\n\n-{}-\n\n", "\n\nLedger Terms {} v2\n\n", " Page {} of 9\n\n\n\n\n"]
)
def test_page_numbers_leave_text_that_has_no_page_marks(foot):
    bodies = [f"{word} days. {'It shall be in writing. ' * 30}The {word} report is due within" for word in "abcd"]
    text = (
        "1. Vendor shall report within\n\n"
        + "".join(body + foot.format(at) for at, body in enumerate(bodies, 2))
        + "a year."
    )
    assert texts(read(text)) == [" ".join(["Vendor shall report within", *bodies, "a year."])]


def test_a_lone_figure_above_blank_lines_is_not_a_page_number():
    assert "60" in texts(read(f"Vendor shall report within this many days:\n\n60\n\n\n\n\n\n{DUTY}"))[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    text = "1. “Vendor’s” café shall meet 45 CFR § 164.410 — always.\n\n2. It shall pay €5."
    assert read(text.replace("\n", newline).encode(encoding)) == read(text)


def test_odd_characters_do_not_turn_utf_8_into_another_encoding():
    assert texts(read("Ledger rights and all duties \u200b– cafe\u0301")) == ["Ledger rights and all duties – café"]


OPENINGS = [
    "",
    "",
    "1.",
    "2.",
    "1.1",
    "2.1",
    "(a)",
    "(b)",
    "(i)",
    "A.",
    "•",
    "Section 3.",
    "ARTICLE II",
    "EXHIBIT A",
    "☐",
]
SHAPES = [
    "{}",
    "{}.",
    "Vendor shall {}.",
    "{}. It shall {}:",
    "{} and",
    "WHEREAS {};",
    '"{}" means {}.',
    "By: {}",
    "Contents",
]
FORMATS = {
    "txt": lambda lines: "\n\n".join(lines),
    "md": lambda lines: "\n\n".join(lines),
    "html": lambda lines: "".join(f"<p>{line}</p>" for line in lines),
    "docx": lambda lines: docx(*map(paragraph, lines)),
    "pdf": lambda lines: pdf([line.replace("☐", "") for line in lines]),
}


@pytest.mark.parametrize("ending", FORMATS)
@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(OPENINGS), st.sampled_from(SHAPES), st.booleans()), min_size=1, max_size=14))
def test_no_word_is_lost_or_doubled(ending, plan):
    lines = [
        f"{opening} {shape}".format(*(f"{'zZ'[capital]}q{at}{side}x" for side in "ab")).strip()
        for at, (opening, shape, capital) in enumerate(plan)
    ]
    found, headings = Counter(), set()
    for clause in read(FORMATS[ending](lines), f"contract.{ending}").clauses:
        found.update(re.findall(r"[Zz]q\w+", clause.text))
        if clause.kind != "heading" and clause.heading not in headings:  # a heading is carried to what follows it
            found.update(re.findall(r"[Zz]q\w+", clause.heading or ""))
        headings.add(clause.heading)
    assert found == Counter(re.findall(r"[Zz]q\w+", " ".join(lines)))


def test_numbers_go_on_past_ninety_nine_but_a_citation_is_no_number():
    numbered = [f"2.{number} Vendor shall keep ledger {number}." for number in (98, 99, 100, 101, 103)]
    contract = read("\n\n".join([*numbered, "2.501 Definitions are those of the FAR.", "3.1 Vendor shall pay."]))
    assert numbers(contract) == ["2.98", "2.99", "2.100", "2.101", "2.103", "3.1"]


@pytest.mark.parametrize("date", ["(Nov. 2021)", "Nov. 2021"])
def test_a_heading_does_not_end_inside_a_date(date):
    (clause,) = read(f"1. Lamp Care {date} 52.299-1").clauses
    assert clause.citations[0].date == "2021-11"


@pytest.mark.parametrize("number", ["", "4. "])
@pytest.mark.parametrize("entry", ["52.299-{} Lamp Care (NOV 2021)", "Lamp Care (NOV 2021) 52.299-{}"])
def test_a_plain_far_list_is_apart_from_the_sentence_that_leads_into_it(number, entry):
    entries = "\n".join(map(entry.format, (1, 2, 3)))
    above, listed = read(f"{number}Vendor may ask for copies. These do not apply:\n\n{entries}").clauses
    assert (above.citations, listed.text, listed.lead_in) == ((), entries, "These do not apply:")


@pytest.mark.parametrize("dash", ["-", " --", "–"])
def test_a_dash_leads_into_a_list_whatever_its_verb(dash):
    lead_in = f"The Contractor represents that{dash}"
    found = read(f"1. [ Complete only if small. ] {lead_in}\n\n(a) It is a joint venture.\n\n(b) It is local.")
    assert [clause.lead_in for clause in found.clauses[1:]] == [lead_in] * 2


@pytest.mark.parametrize(
    ("rest", "joiner"), [("Data Aggregation services for the Clinic.", " "), ("Vendor shall keep the ledger.", "\n")]
)
def test_a_stray_paragraph_break_does_not_cut_a_sentence(rest, joiner):
    start = "Except as otherwise limited in this Section, Vendor may use the ledger to provide"
    assert texts(read(f"1. {start}\n\n{rest}")) == [start + joiner + rest]


@pytest.mark.parametrize("rest", ["", f" {DUTY}"])
@pytest.mark.parametrize(
    "sentence",
    ["The Master Agreement supersedes this Agreement.", "Vendor owns all Customer Data.", "Vendor sells data."],
)
def test_a_sentence_that_is_mostly_names_is_no_heading(sentence, rest):
    clause = read(f"1. {DUTY}\n\n2. {sentence}{rest}").clauses[-1]
    assert (clause.heading, clause.text, clause.kind) == (None, sentence + rest, "term")


@pytest.mark.parametrize(("words", "kind"), [("Vendor sells data.", "term"), ("Permitted uses of data.", "heading")])
def test_a_heading_style_does_not_hide_a_short_sentence(words, kind):
    assert read(f"# {words}\n\n## Scope\n\n{DUTY}", "contract.md").clauses[0].kind == kind
