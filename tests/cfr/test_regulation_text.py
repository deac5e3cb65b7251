"""From XML to citable paragraphs, and looking them up."""

import gzip
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from benchmarks.regulations import paragraph_ids, search_ranks
from clausegraph.cfr.library import Library, NotLoaded, ancestors
from clausegraph.cfr.parse import parse_parts
from tests.support.library import library_of, part_xml
from tests.support.shared import SHARED, needs_shared


def section(*paragraphs, head="10.1 Lamps.", title=35):
    xml = part_xml(head.split(".")[0], {head: paragraphs}, title)
    return parse_parts(xml.encode(), None)[0].sections[0]


def paths(*paragraphs, **options):
    return " ".join(
        p.citation.partition("(")[2].replace(")", "").replace("(", ".") or "-"
        for p in section(*paragraphs, **options).paragraphs
    )


def letters(text):
    return re.sub(r"[\s|]", "", text)


def test_every_word_is_kept_once_and_in_order_and_a_note_is_marked():
    found = section(
        '(a) Light it <E T="04">within</E> 60<SU>1</SU> days.',
        "<DIV><TABLE><THEAD><TR><TH>Lamp</TH><TH>Oil</TH></TR></THEAD><TR><TD>Small</TD><TD>2</TD></TR></TABLE></DIV>",
        "<FP>A flush paragraph.</FP>",
        "<NEWTAG>Loose words <P>and nested ones</P> and a tail.</NEWTAG>",
        "<EDNOTE><HED>Editorial Note:</HED><PSPACE>Stayed.</PSPACE></EDNOTE>",
    )
    assert [(p.kind, p.text) for p in found.paragraphs] == [
        ("text", "(a) Light it within 60 1 days."),
        ("table", "Lamp | Oil\nSmall | 2"),
        ("text", "A flush paragraph."),
        ("text", "Loose words"),
        ("text", "and nested ones"),
        ("text", "and a tail."),
        ("note", "Editorial Note: Stayed."),
    ]


BITS = [
    "(a)",
    "(b)",
    "(1)",
    "(i)",
    "(ii)",
    "(A)",
    "(<I>1</I>)",
    "<I>(2)</I>",
    "<I>Rule.</I>",
    "—",
    "“Lamp” means",
    "oil",
]


@given(st.lists(st.lists(st.sampled_from(BITS), max_size=6), max_size=12), st.sampled_from([" ", ""]))
@settings(derandomize=True, max_examples=200, deadline=None)
def test_no_sequence_of_designators_loses_a_word_or_gives_two_paragraphs_one_number(blocks, space):
    printed = [space.join(block) for block in blocks]
    found = section(*printed).paragraphs
    assert letters("".join(p.text for p in found)) == letters(re.sub("</?I>", "", "".join(printed)))
    numbered = [p.path for p in found if p.path and (p.parent is None or found[p.parent].path != p.path)]
    assert len(numbered) == len(set(numbered))


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("(i) (j)", "i j"),
        ("(i) (ii) (i)", "h.2.i h.2.ii i"),
        ("(i) (1) (2)", "i i.1 i.2"),
        ("(i) (A) (B) (ii)", "h.2.i h.2.i.A h.2.i.B h.2.ii"),
        ("(i)", "i"),
    ],
)
def test_what_follows_settles_whether_i_is_a_letter_or_a_numeral(ending, expected):
    markers = [*(f"({letter})" for letter in "abcdefgh"), "(1)", "(2)", *ending.split()]
    assert paths(*(f"{marker} Words." for marker in markers)).endswith(f"h.1 h.2 {expected}")


def test_one_printed_paragraph_can_open_several_levels():
    found = section("(a)(1) <I>Standard: Lamps.</I> (i) <I>Wicks</I>—(A) Trim them.", "(B) See (a) through (c) too.")
    assert [(p.path, p.heading) for p in found.paragraphs] == [
        (("a",), None),
        (("a", "1"), "Standard: Lamps"),
        (("a", "1", "i"), "Wicks"),
        (("a", "1", "i", "A"), None),
        (("a", "1", "i", "B"), None),
    ]
    assert [p.text for p in ancestors(found, 4)] == ["(a)", "(1) Standard: Lamps.", "(i) Wicks—"]


def test_italics_tell_the_fifth_level_from_the_second():
    deep = ("(a)(1)(i)(A) Words.", "(<I>1</I>) Words.")
    assert paths(*deep, "<I>(2)</I> Words.", "(2) Words.").endswith("a.1.i.A.1 a.1.i.A.2 a.2")


def test_numbering_that_restarts_under_each_term_cites_what_encloses_it():
    terms = ("<I>Lamp</I> means:", "(1) A light.", "<I>Oil</I> means:", "(1) A fuel.")
    assert paths("(a) <I>Definitions.</I>", *terms, "(b) Duties.") == "a a a a a b"
    assert paths("<I>Lamp</I> means—", "(a) A light; or", "(b) A lens.") == "- a b"


def test_a_far_clause_keeps_its_letters_and_its_alternate_cites_the_section():
    found = section(
        "<I>Basic.</I> As prescribed in 99.1, use this clause:",
        "<EXTRACT><HD1>Lamps (JAN 2020)</HD1><P>(a) Trim.</P><P>__ (1) Wicks.</P><P>(End of clause)</P></EXTRACT>",
        "<I>Alternate I</I> (FEB 2021). Substitute:",
        "<EXTRACT><P>(a) Polish.</P></EXTRACT>",
        head="52.299-1 Lamps.",
        title=48,
    )
    assert [(p.citation.removeprefix("48 CFR 52.299-1"), p.alternate) for p in found.paragraphs] == [
        *[("", None), ("", None), ("(a)", None), ("(a)(1)", None), ("", None)],
        *[("", "I"), ("", "I")],
    ]


def test_the_same_text_has_one_digest_however_it_is_served_and_other_text_another():
    def digest(words):
        return parse_parts(part_xml("10", {"10.1 Lamps.": [words]}).encode(), None)[0].digest

    assert digest("Lamps&#x2014;30 days") == digest("Lamps - 30\n days") != digest("Lamps—60 days")


def test_a_part_that_spans_volumes_is_one_part():
    volumes = "".join(part_xml("10", {f"10.{number} Lamps.": ["Words."]}) for number in (1, 2))
    (part,) = parse_parts(f"<ECFR>{volumes}</ECFR>".encode(), None)
    assert [s.citation for s in part.sections] == ["35 CFR 10.1", "35 CFR 10.2"]


def test_a_govinfo_appendix_is_named_as_the_api_names_it():
    appendix = '<DIV9 N="Appendix A"><HEAD>Appendix A to Subpart B of Part 10 - Forms</HEAD></DIV9>'
    (found,) = parse_parts(f'<DIV5 N="10" NODE="35:1">{appendix}</DIV5>'.encode(), None)[0].sections
    assert (found.citation, found.heading) == ("35 CFR 10 Subpart B Appendix A", "Forms")


def test_an_entity_in_the_xml_is_never_expanded(tmp_path):
    (tmp_path / "private").write_text("hidden words")
    prolog = f'<!DOCTYPE DIV5 [<!ENTITY x SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    (part,) = parse_parts((prolog + part_xml("10", {"10.1 Lamps.": ["Before &x; after."]})).encode(), None)
    assert "hidden" not in part.model_dump_json()


LAMPS = """<DIV5 N="10" TYPE="PART"><HEAD>PART 10—LAMPS</HEAD>
<DIV6 N="A" TYPE="SUBPART"><HEAD>Subpart A—Care</HEAD>
<DIV8 N="10.1"><HEAD>§ 10.1 Wicks.</HEAD><P>(a) <I>Trimming.</I></P><P>(1) Trim each wick nightly. See § 10.20(a).</P>
<P>(b)-(d) [Reserved]</P><P>(e) Keep a log of: (1) oil; and (2) soot.</P></DIV8>
<DIV8 N="10.2"><HEAD>§ 10.2 [Reserved]</HEAD></DIV8>
<DIV8 N="10.3-10.12"><HEAD>§§ 10.3-10.12 [Reserved]</HEAD></DIV8>
<DIV9 N="Appendix A to Subpart A of Part 10"><HEAD>Appendix A to Subpart A of Part 10—Forms</HEAD>
<P>(A) The log.</P><P>(B) The receipt.</P></DIV9></DIV6>
<DIV6 N="B" TYPE="SUBPART"><HEAD>Subpart B [Reserved]</HEAD></DIV6>
<DIV6 N="C" TYPE="SUBPART"><HEAD>Subpart C—Fog</HEAD>
<DIV8 N="10.20"><HEAD>§ 10.20 Horns.</HEAD><P>(a) Sound the horn in fog.</P></DIV8>
<DIV8 N="10.20"><HEAD>§ 10.20 Bells.</HEAD><P>(a) Ring the bell.</P><P>(b) Polish the bell.</P></DIV8></DIV6></DIV5>"""


@pytest.mark.parametrize(
    ("place", "status", "doubted"),
    [
        ("10", "found", False),
        ("10 Subpart A", "found", False),
        ("10 Subpart B", "reserved", False),
        ("10 Subpart D", "no_section", False),
        ("10.1(a)(1)", "found", False),
        ("10.1(a)(2)", "no_paragraph", False),
        ("10.1(c)", "reserved", False),
        ("10.1(e)(2)", "found", True),
        ("10.1(f)", "no_paragraph", False),
        ("10.2", "reserved", False),
        ("10.10", "reserved", False),
        ("10.13", "no_section", False),
        ("10 Appendix A(B)", "found", False),
        ("10 Appendix B", "no_section", False),
        ("10.20(b)", "found", True),
        ("11.1", "absent", False),
    ],
)
def test_a_lookup_tells_its_answers_apart(place, status, doubted):
    found = library_of(LAMPS).lookup(f"35 CFR {place}")
    assert (found.status, bool(found.doubt)) == (status, doubted)


def test_evidence_quotes_past_a_bare_heading_and_links_to_the_dated_text():
    library = library_of(LAMPS)
    hit = library.lookup("35 CFR 10.1(a)").hit
    evidence = library.evidence(hit)
    assert evidence.quote == "(a) Trimming. (1) Trim each wick nightly. See § 10.20(a)."
    assert evidence.url == "https://www.ecfr.gov/on/2026-08-17/title-35/section-10.1#p-10.1(a)"
    assert [str(cited) for cited in library.references(hit)] == ["35 CFR 10.20(a)"]


def test_search_keeps_to_its_scope_and_passes_over_an_absent_part():
    library = library_of(LAMPS)

    def best(text, *scope):
        return [library.paragraph(hit).citation for hit in library.search(text, scope, 1)]

    assert best("trimming the wicks nightly", "35 CFR 10", "35 CFR 11") == ["35 CFR 10.1(a)(1)"]
    assert best("trimming the wicks nightly", "35 CFR 10 Subpart C") == []
    assert best("unheard-of words", "35 CFR 10") == best("", "35 CFR 10") == best("horn", "35 CFR 11") == []


def test_text_that_was_never_loaded_is_asked_for_not_taken_as_absent():
    with pytest.raises(NotLoaded) as raised:
        Library().earlier("35 CFR 10")
    asked = pickle.loads(pickle.dumps(raised.value))
    assert (asked.part, asked.earlier) == ("35 CFR 10", True)


@needs_shared
@pytest.mark.parametrize("pattern", ["title-45/part-164@*", "title-2/part-200@2025*", "title-48/part-52@*"])
def test_real_parts_lose_no_word(pattern):
    xml = gzip.decompress(next((SHARED / "ecfr/parts").glob(pattern)).read_bytes())
    for element, found in zip(etree.fromstring(xml).iter("DIV8", "DIV9"), parse_parts(xml, 2)[0].sections, strict=True):
        element.find("HEAD").clear()
        assert letters("".join(p.text for p in found.paragraphs)) == letters("".join(element.itertext()))


@needs_shared
def test_paragraph_ids_agree_with_their_publishers():
    agreed = paragraph_ids()
    assert sum(agreed.values()) >= 0.99 * len(agreed) > 3000


@needs_shared
def test_search_finds_the_governing_section_of_an_uncited_clause():
    ranks = [rank for rank, _ in search_ranks()]
    assert sum(rank <= 5 for rank in ranks) >= 0.92 * len(ranks) > 80
