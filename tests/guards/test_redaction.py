import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.guards.redaction import Redactor
from clausegraph.guards.verbatim import plain


@pytest.mark.parametrize(
    ("sentence", "secret"),
    [
        ("Write to {}.", "t.o'hara+legal@mail.example.org"),
        ("The number is {}.", "078-05-1120"),
        ("SSN: {}", "078051120"),
        ("Call {} at once.", "(202) 555-0143"),
        ("Call us on {}.", "202.555.0143"),
        ("Call us on {}.", "1-800-555-0143"),
        ("Tel.{}", "202-555-0143"),
        ("Abroad, use {}.", "+44 20 7946 0958"),
        ("Fax: {}", "555-0143"),
        ("Pay to account number {} within 30 days.", "4417-220-98"),
        ("Pay to account {} within 30 days.", "44172209"),
        ("The file (MRN {}) is sealed.", "A0048213"),
        ("Medical record no. {} is sealed.", "77-1204"),
        ("Charge {} monthly.", "4111 1111 1111 1111"),
        ("The vendor is {}.", "12-3456789"),
        ("Wire to {}.", "GB82 WEST 1234 5698 7654 32"),
        ("DOB: {}", "03/14/1961"),
        ("She was born on {}.", "March 14, 1961"),
        ("Deliver to {} by noon.", "418 Larkspur Lane, Suite 210, Dayton, OH 45402"),
        ("Deliver to {}.", "77 N. 5th St. NW"),
        ("DELIVER TO {}.", "418 LARKSPUR LANE"),
        ("Deliver to {}.", "9 Camino Real, Santa Fe, New Mexico 87501"),
        ("Mail to {}.", "P.O. Box 1142, Dayton, OH 45402-1142"),
        ("Use {} to connect.", "sk-test-abcdefghijklmnop1234"),
        ("The password is {}.", "Tr0ub4dor&3"),
        ("Password: {}", "correcthorse"),
        ("Use sftp://{}@localhost/in.", "upload:opensesame"),
        ("The key is {}.", "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b"),
        ("Tell Dr. {} within 5 days.", "Ilse van der Waal"),
        ("Attn: {}, Privacy Officer", "Tomás O'Hara"),
        ("By: /s/ {} Title: President", "Wen J. Okafor-Reyes"),
        ("Name: {}", "Okafor, Wen"),
        ("NAME: {} TITLE: DIRECTOR", "WEN OKAFOR"),
        ("The records of patient {} are sealed.", "Wen Okafor"),
        ("The Privacy Officer is {}.", "Wen Okafor"),
        ("Notify {}, Chief Privacy Officer, at once.", "Wen Okafor"),
    ],
)
def test_personal_data_is_masked_and_the_rest_is_kept(sentence, secret):
    masked = Redactor().mask(sentence.format(secret))
    before, after = sentence.split("{}")
    assert masked.startswith(f"{before}[") and masked.endswith(f"]{after}")
    assert not any(piece in masked for piece in secret.split() if len(piece) > 3)


@pytest.mark.parametrize(
    "text",
    [
        "Report within sixty (60) calendar days, and no later than March 14, 2027 or 03/14/2027.",
        "Fees are $1,250,000.00, or $250000000, or 15 percent.",
        "See DFARS 252.204-7012, FAR 52.204-21, 45 CFR 164.410(b) and 2 CFR 200.318-200.327.",
        "See 42 U.S.C. 1320d-2, Pub. L. 104-191, NIST SP 800-171 and Executive Order 11246.",
        "Under 28 U.S.C. 1491 United States Court of Federal Claims has jurisdiction.",
        "WITHIN 30 DAYS THE COURT SHALL RULE.",
        "Attn: Privacy Officer",
        "Business Associate shall notify the Contracting Officer Within Ten Days.",
        "Vendor shall keep each account 180 days and change each password 90 days after issue.",
        "Section 7.2.1.4 survives.",
    ],
)
def test_deadlines_amounts_citations_and_offices_stay(text):
    assert Redactor().mask(text) == text


def test_invisible_characters_and_typography_hide_nothing():
    assert "1120" not in Redactor().mask("It is 078\u201105\u200b\u20111120.")


def test_a_value_has_one_placeholder_for_one_salt():
    text = "a@example.org, b@example.org, a@example.org"
    first, second, third = Redactor(b"one").mask(text).split(", ")
    assert first == third != second
    assert Redactor(b"one").mask("a@example.org") == first != Redactor(b"two").mask("a@example.org")


def test_a_name_marked_anywhere_in_the_contract_is_masked_everywhere():
    redactor = Redactor()
    redactor.learn(["By: Wen Okafor", "By: Ada Price", "The price is fixed."])
    masked = redactor.mask("Okafor and WEN OKAFOR tell Ada Price the Price.")
    assert "okafor" not in masked.lower() and "Ada" not in masked
    assert masked.endswith("the Price.")


def test_a_value_stays_masked_without_its_label():
    redactor = Redactor()
    redactor.learn(["Policy no. 90-3318"])
    redactor.mask("Account no. 44-1722")
    assert not any(map(str.isdigit, redactor.mask("You wrote 44-1722 for 90-3318.")))


def test_a_defined_term_beside_a_label_is_not_masked_everywhere():
    redactor = Redactor()
    redactor.learn(["Attn: Harbor Master", "Tell the Harbor Master now, and pay the Harbor Master later."])
    assert redactor.mask("Ask the Harbor Master.") == "Ask the Harbor Master."


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(["Dr.", "Wen", "a@b.org", "202-555-0143", "MRN", "4417", "\n"]) | st.text(max_size=5)))
def test_unmasking_restores_the_text(words):
    redactor, text = Redactor(), " ".join(words)
    assert redactor.unmask(redactor.mask(text)) == plain(text)
