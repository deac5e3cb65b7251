"""Checklists, cover sheets and lists of FAR clauses, whose lines look like headings, contents or wrapped prose."""

import pytest

from tests.contracts.files import read

OPENING = "1. Vendor shall obey the clauses that are ticked in Appendix 2.\n\n"
TITLES = {
    "52.203-19": "Prohibition on Requiring Certain Internal Confidentiality Agreements or Statements",
    "52.204-25": "Prohibition on Contracting for Certain Telecommunications and Video Surveillance Services",
    "52.222-40": "Notification of Employee Rights Under the National Labor Relations Act",
}


def lines(contract):
    return [line for clause in contract.clauses for line in clause.text.split("\n")]


@pytest.mark.parametrize(
    ("aside", "absent"),
    [("(filled in by the purchaser)", ()), ("[tick all that apply]", ()), ("(to be attached)", ("Appendix 2",))],
)
def test_an_exhibits_title_may_end_with_an_aside(aside, absent):
    contract = read(f"{OPENING}APPENDIX 2 - CLAUSE LIST {aside}\n\n[X] 52.222-50 Combating Trafficking in Persons")
    assert contract.absent_exhibits == absent


@pytest.mark.parametrize("after", ["Note 1. Copies are sent to Buyer.", "Vendor shall send copies to Buyer."])
@pytest.mark.parametrize(
    ("name", "head", "row"),
    [("a.md", "| Number | Title |\n|---|---|\n", "| {} | {} |\n"), ("a.txt", "", "{} {}\n"), ("a.md", "", "{} {}\n\n")],
)
def test_the_last_entry_of_a_list_does_not_head_what_follows(name, head, row, after):
    contract = read(f"{OPENING}{head}{''.join(row.format(*each) for each in TITLES.items())}\n{after}", name)
    assert not any(clause.heading for clause in contract.clauses)
    assert any("52.222-40" in line for line in lines(contract))


def test_a_clause_in_full_text_keeps_its_heading_after_a_list():
    listed = "\n\n".join(f"{number} {title}" for number, title in TITLES.items())
    contract = read(f"{OPENING}{listed}\n\n(a) Vendor shall post the notice.\n\n(b) Vendor shall keep it posted.")
    assert any((clause.heading or "").startswith("52.222-40") for clause in contract.clauses)


@pytest.mark.parametrize("form", ["{} (MAY 2024) {}", "Y   {}   MAY 2024   {}", "{}* {}", "{1}, FAR {0} (MAY 2024)"])
def test_long_entries_on_adjacent_lines_stay_apart(form):
    entries = [form.format(*each) for each in TITLES.items()]
    entries.insert(2, "    Note: reports are copied to Buyer.")
    assert lines(read(OPENING + "\n".join(entries)))[1:] == [" ".join(each.split()) for each in entries]


@pytest.mark.parametrize(
    ("value", "is_contents"), [("3 Feb 2027", False), ("45 days", False), ("12 Mill Road", False), ("12", True)]
)
def test_dots_that_lead_to_a_value_are_no_table_of_contents(value, is_contents):
    contract = read(f"Delivery ............ {value}\n\n{OPENING}")
    assert (contract.clauses[0].kind == "contents") == is_contents


def test_the_party_that_a_cover_sheet_awards_to_is_the_subrecipient():
    contract = read(
        "NOTICE OF SUBAWARD\n\nAwarded to ........ City of Oak\n\n"
        'This is made between the Elm Relief Bureau ("Bureau") and the City of Oak ("City").\n\n'
        "1. The City shall obey 2 CFR Part 200.\n\n2. The Bureau shall pay monthly."
    )
    roles = {party.names[0]: party.role for party in contract.glossary.parties}
    assert roles == {"City": "subrecipient", "Bureau": "pass-through entity"}
