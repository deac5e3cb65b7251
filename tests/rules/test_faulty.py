import pytest

from tests.rules.agreements import FEDERAL_FACTS, numbered, stand_in
from tests.rules.labels import allows, grouped
from tests.support.judging import judged, standing

PARTIES = 'This Agreement is between Elm Health ("Customer") and Oak LLC ("Vendor").'
TITLES = {"hipaa-baa": "BUSINESS ASSOCIATE AGREEMENT", "federal-grants": "FEDERAL PROVISIONS ADDENDUM"}
FAULTY = grouped("faulty.txt")


def judge(name, text):
    pack = name.split(".")[0]
    contract = numbered(f"{TITLES[pack]}\n\n{PARTIES}", [text, "Notices shall be in writing."])
    return judged(contract, stand_in(), pack=pack, **FEDERAL_FACTS)


@pytest.mark.parametrize("name", FAULTY)
def test_no_faulty_sentence_proves_its_term(name):
    assert [text for text in FAULTY[name] if not allows("not cleared", standing(judge(name, text).term(name)))] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hipaa-baa.return-or-destroy", "On termination the PHI become Vendor's property"),
        ("federal-grants.clean-air-and-water", "In any conflict between Vendor's standard operating procedures"),
    ],
)
def test_a_fault_that_looks_like_a_caption_or_like_boilerplate_is_not_cleared(name, words):
    text = next(text for text in FAULTY[name] if words in text)
    assert allows("not cleared", standing(judge(name, text).clause("1")))
