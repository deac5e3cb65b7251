"""Nothing stays cleared once it holds words that were not read. The words come from a spelling dictionary."""

import random
import re
from functools import cache

import pytest
from spellchecker import SpellChecker

from clausegraph.language.words import words
from clausegraph.rules.packs import grammar_of, load_packs
from tests.rules import fiction
from tests.rules.agreements import BAA, BAA_OPENING, FEDERAL_FACTS, PURCHASE_OPENING, numbered, stand_in
from tests.rules.far.subcontracts import taking_in
from tests.rules.labels import allows
from tests.support.judging import judged, standing
from tests.support.library import part_xml

SUBCONTRACT = 'FAR FLOW-DOWN PROVISIONS\n\nThis Order is between Apex Corp ("Buyer") and Tinker LLC ("Seller").'
CYBER = {"252.204-7012 Safeguarding.": ["(a) Rapidly report means within 72 hours of discovery."]}
CLEARED = {
    "hipaa-baa": [*BAA, "Vendor shall not sell PHI.", "Vendor shall report a Breach within 10 days after discovery."],
    "federal-grants": [
        "County may terminate this contract for cause or for convenience.",
        "Contractor certifies that it is not debarred or suspended.",
        "Contractor shall comply with the Clean Air Act and the Federal Water Pollution Control Act.",
        "Contractor shall comply with the Contract Work Hours and Safety Standards Act.",
        "Contractor shall comply with section 6002 of the Solid Waste Disposal Act.",
    ],
    "far": [
        "Seller shall report any cyber incident to DoD within 72 hours of discovery.",
        "Seller shall comply with FAR 52.203-3.",
        "The following clauses are incorporated by reference: FAR 52.203-3; FAR 52.203-4.",
        "FAR 52.203-3, Harbour Bell Care (JAN 2017), applies to this Order.",
    ],
}
DEFINED = [
    (
        "hipaa-baa",
        '"Client Files" means protected health information.',
        "On termination Vendor shall return or destroy all Client Files and keep no copies.",
    ),
    (
        "hipaa-baa",
        '"Notice Window" means ten days after discovery.',
        "Vendor shall report a Breach within the Notice Window.",
    ),
    ("hipaa-baa", '"Secretary" means the Secretary of Health and Human Services.', BAA[10]),
    ("hipaa-baa", '"Security Incident" has the meaning given in the Security Rule.', BAA[4]),
    (
        "far",
        '"Report Period" means 72 hours after discovery.',
        "Seller shall report any cyber incident to DoD within the Report Period.",
    ),
]
SENTENCES = [pytest.param(pack, text, id=text) for pack, texts in CLEARED.items() for text in texts]


@cache
def dictionary():
    """Common English words that no pack spells out, and that are no figure or determiner."""
    books = [grammar_of(pack).book for pack in load_packs(None).values()]
    common = [word for word, _ in SpellChecker().word_frequency.dictionary.most_common(8000) if word.isalpha()]
    read = ((word, found) for word in sorted(common) for found in words(word))
    return [word for word, found in read if not (found.quantity or any(book.knows(found) for book in books))]


@cache
def far_library():
    return fiction.library(part_xml("252", CYBER, title=48))


def judge(pack, *clauses):
    if pack == "far":
        return judged(numbered(SUBCONTRACT, clauses), far_library(), taking_in("52.203-3"))
    opening = BAA_OPENING if pack == "hipaa-baa" else PURCHASE_OPENING
    last = ["Clinic shall pay Vendor monthly."] if pack == "hipaa-baa" else []
    return judged(numbered(opening, [*clauses, *last]), stand_in(), **FEDERAL_FACTS)


def unknown(draw, style=str):
    return style(" ".join(draw.sample(dictionary(), draw.randint(1, 3))))


def spoiled(text, style, start=0):
    """The text with unknown words at each of its gaps in turn. A citation is not split."""
    draw = random.Random(text)
    gaps = [gap.start() for gap in re.finditer(r"(?<!FAR)(?<!JAN) |\.$", text) if gap.start() >= start]
    if not start:
        yield f"{unknown(draw, style).capitalize()} {text}"
    yield from (f"{text[:at]} {unknown(draw, style)}{text[at:]}" for at in gaps)


def still_cleared(pack, sound, variants):
    """Each variant in which the last clause, or a term that it proved, is cleared all the same."""
    before, number = judge(pack, *sound), str(len(sound))
    assert standing(before.clause(number)) in ("compliant", "not_applicable")
    proved = [name for name, each in before.terms().items() if standing(each) == "met" and number in each.clause_ids]
    for clauses in variants:
        after = judge(pack, *clauses)
        results = {"the clause": after.clause(number), **{name: after.term(name) for name in proved}}
        if cleared := [name for name, result in results.items() if not allows("not cleared", standing(result))]:
            yield " ".join(clauses), cleared


def test_the_dictionary_is_large():
    assert len(dictionary()) > 3000


@pytest.mark.parametrize("style", [str.lower, str.title], ids=["lower", "title"])
@pytest.mark.parametrize(("pack", "text"), SENTENCES)
def test_in_a_sentence(pack, text, style):
    assert list(still_cleared(pack, [text], ([each] for each in spoiled(text, style)))) == []


@pytest.mark.parametrize("style", [str.lower, str.title], ids=["lower", "title"])
@pytest.mark.parametrize(("pack", "definition", "text"), DEFINED, ids=[row[1] for row in DEFINED])
def test_in_a_definition_that_it_uses(pack, definition, text, style):
    variants = ([each, text] for each in spoiled(definition, style, definition.rindex('"')))
    assert list(still_cleared(pack, [definition, text], variants)) == []


@pytest.mark.parametrize("shape", ["{} {}.", "{party} shall {} {}.", "{party} may {} {}.", "The {} is not {}."])
@pytest.mark.parametrize(
    ("pack", "party"), [("hipaa-baa", "Vendor"), ("federal-grants", "Contractor"), ("far", "Seller")]
)
def test_in_a_sentence_that_is_added_to_the_field(pack, party, shape):
    draw, cleared = random.Random(pack + shape), []
    for text in CLEARED[pack]:
        added = shape.format(unknown(draw), unknown(draw), party=party)
        added = added[0].upper() + added[1:]
        # Only an instrument that exists for the regulation is field throughout, and a purchase is none.
        alone = [] if pack == "federal-grants" else [[text, added]]
        for clauses in ([f"{text} {added}"], *alone):
            if not allows("not cleared", standing(judge(pack, *clauses).clause(added))):
                cleared.append(clauses)
    assert cleared == []
