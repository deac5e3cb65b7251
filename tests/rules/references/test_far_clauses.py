from datetime import date

import pytest

from clausegraph.cfr.library import Library
from clausegraph.domain.plan import Setting
from clausegraph.rules.references.check import check_references
from clausegraph.rules.references.far_table import far_notices, far_table
from clausegraph.rules.references.titles import likeness
from tests.rules.fiction import applied, check, clause, contract, library, raised
from tests.rules.labels import allows
from tests.support.judging import judged, standing
from tests.support.library import part_xml


def standing_of(text, heading=""):
    (result,) = judged([{"text": text, "heading": heading}], library()).clauses().values()
    return standing(result)


@pytest.mark.parametrize(
    "text",
    [
        "FAR 52.203-1, Lantern Upkeep (Sep 2019), applies to this Order.",
        "The following clauses are incorporated by reference: FAR 52.203-1 LANTERN UPKEEP (SEPT 2019); FAR 52.203-3.",
        "Seller shall comply with FAR 52.203-4, Rope & Tackle Standards (NOV 2021) (41 U.S.C. 1).",
        "FAR 52.203-1 Lantern Upkeep (SEP 2019) Alternate I (MAR 2020)",
    ],
)
def test_a_clause_that_only_takes_in_current_clauses_is_compliant(text):
    references = check(text)
    assert references.findings == ()
    assert standing_of(text) == "compliant"
    assert references.evidence[0].quote.endswith(("(SEPT 2019)", "(NOV 2021)"))


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("", "FAR 52.203-1 (SEP 2019) applies, except paragraph (a)."),
        ("", "FAR 52.203-1 (SEP 2019) applies for 30 days."),
        ("", "FAR 52.203-1 (SEP 2019) applies only to the prime."),
        ("", "Seller may comply with FAR 52.203-1 (SEP 2019)."),
        ("", "FAR 52.203-1 (SEP 2019) applies. Seller shall snuff every wick."),
        ("Clauses That Do Not Apply", "FAR 52.203-1 (SEP 2019)"),
        ("FAR 52.203-1 Lantern Upkeep (SEP 2019)", "The Contractor shall trim some wicks."),
    ],
)
def test_a_clause_that_says_more_must_be_read(heading, text):
    assert allows("not cleared", standing_of(text, heading))


@pytest.mark.parametrize(
    ("text", "codes", "fixed"),
    [
        ("FAR 52.203-1, Lantern Upkeep (JAN 2001), applies.", ["far.superseded"], "(SEP 2019)"),
        ("FAR 52.203-1, Mar 09, Lantern Upkeep, applies.", ["far.superseded"], "Sep 2019"),
        ("FAR 52.203-1 applies in its March 2009 version.", ["far.superseded"], "Sep 2019 version"),
        ("The March 2009 edition of FAR 52.203-1 applies.", ["far.superseded"], "Sep 2019 edition"),
        ("FAR 52.203-1 (SEP 2019) Alternate I (APR 1984)", ["far.superseded"], "I (MAR 2020)"),
        ("FAR 52.203-3, Harbour Gong Care (JAN 2017), applies.", ["far.mistitled"], "Harbour Bell Care"),
        ("FAR 52.203-2, Fog Signals (MAY 2001), applies.", ["reference.reserved"], "52.203-7, Fog Signals (JUN 2020)"),
    ],
)
def test_the_edit_brings_a_clause_up_to_date(text, codes, fixed):
    references = check(text)
    assert raised(references) == [("fault", code) for code in codes]
    revised = applied(text, references.findings[0])
    assert fixed in revised
    assert check(revised).findings == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("FAR 52.203-1, Fog Signals (JUN 2020)", [("fault", "far.mistitled")]),
        ("FAR 52.203-1 (Clean Decks and Bilges) applies.", [("fault", "far.mistitled")]),
        ("The Clean Decks clause at FAR 52.203-1 applies.", [("fault", "far.mistitled")]),
        ("FAR 52.203-1 (SEP 2019) Alternate IV (MAR 2020)", [("fault", "far.no_alternate")]),
        ("FAR 52.203-1 Lantern Upkeep (JAN 2022)", [("doubt", "far.later_date")]),
        ("52.203-1 Base Year Tab", []),
        ("FAR 52.203-1 Lantern Upkeep (JAN 2031)", [("doubt", "far.later_date")]),
        ("FAR 52.203-1 Lantern Upkeep (FEB 2026) (DEVIATION)", [("doubt", "far.deviation")]),
        ("FAR 52.240-93 Lamp Oil (FEB 2026)", [("doubt", "far.deviation")]),
        ("DFARS 252.240-7997 applies.", [("doubt", "far.deviation")]),
        ("☐ FAR 52.203-2 Old Lamps (JAN 2001)", []),
        ("⍰ FAR 52.203-1 Lantern Upkeep (JAN 2001)", [("doubt", "far.superseded")]),
        ("FAR 52.203-1(b), Spare Chimneys, applies.", []),
        ("FAR 52.203-3, Harbour Gong Care (JAN 2001)", [("fault", "far.superseded")]),
        ("FAR 52.203-1, Clean Decks and Bilges (JAN 2001)", [("fault", "far.mistitled")]),
        ("FAR 52.203-4, Ropeand Tackle Standards (NOV 2021)", []),
        ("FAR 52.203-1(q) (JAN 2001) applies.", [("fault", "far.superseded")]),
    ],
)
def test_what_cannot_be_fixed_mechanically(text, expected):
    references = check(text)
    assert raised(references) == expected
    assert all(finding.edit is None for finding in references.findings if finding.code != "far.superseded")


def test_a_supplement_that_the_cfr_does_not_hold_is_noted_and_never_asked_for():
    text = "AFFARS 5352.201-9101 Ombudsman (JUL 2023) applies."
    references = check_references(clause(text), Setting(), Library())
    assert (raised(references), references.sound) == ([("note", "reference.unchecked")], ())
    assert [row.standing for row in far_table(contract(text), Setting(), Library())] == ["unchecked"]


@pytest.mark.parametrize("printed", ["[December 2024]", "(DEC 2024) (Deviation FAR 52.203-1)"])
def test_a_supplements_date_is_read_however_it_is_printed(printed):
    held = library(part_xml("352", {"352.203-70 Oars.": [f"<HD1>Oars {printed}</HD1>", "(a) Row."]}, title=48))
    assert check("HHSAR 352.203-70 Oars [December 2024]", held).findings == ()
    assert raised(check("HHSAR 352.203-70 Oars (DEC 2015)", held)) == [("fault", "far.superseded")]
    marked = check("HHSAR 352.203-70 Oars (DEC 2024) (DEVIATION FAR 52.203-1)", held)
    assert raised(marked) == ([] if "Deviation" in printed else [("doubt", "far.deviation")])


@pytest.mark.parametrize(
    ("path", "exists"),
    [("(a)(1)", True), ("(a)(2)", True), ("(a)(2)(i)", True), ("(a)(3)", False), ("(a)(4)", False)],
)
def test_an_item_of_a_run_in_list_is_a_paragraph_but_a_figure_or_a_pointer_is_not(path, exists):
    text = "(a) Within three (3) days report (1) fog or (2) wrecks (i) at sea, despite paragraphs (b)(1) and (4)."
    held = library(part_xml("352", {"352.203-70 Oars.": [text, "(b) Row."]}, title=48))
    assert raised(check(f"See HHSAR 352.203-70{path}.", held)) == (
        [] if exists else [("fault", "reference.no_paragraph")]
    )


def test_a_clause_cited_in_the_heading_is_checked():
    references = check("The Contractor shall trim every wick.", heading="FAR 52.203-1 Lantern Upkeep (JAN 2001)")
    assert raised(references) == [("fault", "far.superseded")]
    heading = applied("FAR 52.203-1 Lantern Upkeep (JAN 2001)", references.findings[0])
    assert heading == "FAR 52.203-1 Lantern Upkeep (SEP 2019)"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("ROPE AND TACKLE STANDARD-GOVERNMENT PIERS", "same"),
        ("Rope and Tackel Standards, Govt Piers", "same"),
        ("Rope and Tackle StandardsGovernment Piers", "same"),
        ("Ropeand TackleStandards—Government Piers", "same"),
        ("RopeandTackleStandards", "shortened"),
        ("Rope and Tackle Standards", "shortened"),
        ("Rope and Tackle Standards—Government Piers Over Water", "extended"),
        ("ROPE AND TACKLE STANDARDSGOVERNMENT PIERS in Section L", "extended"),
        ("Rope and Chain Standards—Government Piers", "altered"),
        ("Clean Air and Water", "unrelated"),
    ],
)
def test_titles_are_compared_as_a_reader_would(given, expected):
    assert likeness(given, "Rope and Tackle Standards—Government Piers") == expected


def test_the_table_has_one_row_for_each_version_cited():
    listed = contract(
        "Wicks. FAR 52.203-1 governs wicks.",
        "Clauses. These apply:\n"
        "☒ 52.203-1 Lantern Upkeep (SEP 2019)\n☒ 52.203-2 Old Lamps (JAN 2001)\n"
        "☒ 52.203-3 Harbour Bell Care (JAN 2001)\n"
        "☒ 52.203-4 Clean Decks (NOV 2021)\n☐ 52.203-5 Tide Table Reporting (JAN 2001)\n"
        "☒ 52.203-6 Gull Deterrence (JUN 2020) (DEVIATION)\n☒ 52.203-70 Nets (JUN 2020)\n☒ 552.203-71 Oars (JUN 2020)",
    )
    rows = far_table(listed, Setting(), library())
    assert [(row.citation.split()[2], row.standing) for row in rows] == [
        ("52.203-1", "current"),
        ("52.203-2", "reserved"),
        ("52.203-3", "superseded"),
        ("52.203-4", "mistitled"),
        ("52.203-5", "unticked"),
        ("52.203-6", "deviation"),
        ("52.203-70", "unknown"),
        ("552.203-71", "unchecked"),
    ]
    assert (rows[2].date_cited, rows[2].date_in_force, rows[2].title_in_force) == (
        "2001-01",
        "2017-01",
        "Harbour Bell Care",
    )


def test_notices_are_given_once_and_only_where_they_apply():
    dated = contract("FAR 52.203-1 (JAN 2001) and FAR 52.203-3 (JAN 2001) apply.").model_copy(
        update={"dated": date(2018, 5, 1)}
    )
    first, second = far_notices(dated, None)
    assert "--as-of 2018-05-01" in first
    assert "overhaul" in second
    assert far_notices(dated, date(2018, 5, 1)) == ()
    assert far_notices(contract("Vendor shall sweep."), None) == ()
