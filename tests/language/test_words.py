import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.language.sentences import sentence_spans, sentences
from clausegraph.language.words import SILENT, words

PIECES = [
    *("Vendor", "shall", "not", "isn't", "the", "any", "sell", "Inc.", "U.S.", "No.", "İzmir", "naïve", "данные"),
    *("within", "30", "thirty", "days", "$5", "5%", "45 CFR 164.410(b)", "May 1, 2026", "____", "[name]", "☐"),
    *(",", ";", ":", ".", "?", "(", ")", "“", "”", "—", "\n", "\n\n", "and"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join)
seeded = settings(derandomize=True, max_examples=300, deadline=None)


@seeded
@given(texts)
def test_words_cover_all_the_text_but_punctuation_determiners_and_list_labels(text):
    left, reached = [], 0
    for word in words(text):
        assert reached <= word.start < word.end
        left.append(text[reached : word.start])
        reached = word.end
    rest = re.findall(r"\w+", " ".join([*left, text[reached:]]).lower())
    assert set(rest) <= SILENT


@pytest.mark.parametrize("sign", ["≠", "✗", "<", "€"])
def test_a_sign_that_carries_meaning_is_a_word(sign):
    assert len(words(f"report {sign} incidents")) == 3


def test_a_figure_written_two_ways_answers_to_no_phrase():
    assert [word.keys for word in words("within thirty (60) days")] == [frozenset()]


@seeded
@given(st.one_of(texts, st.text(max_size=80)))
def test_sentences_are_in_order_and_leave_out_only_white_space(text):
    spans = list(sentence_spans(text))
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())


@pytest.mark.parametrize(
    "parts",
    [
        ["Vendor shall report.", "Clinic may audit."],
        ["It is under 42 U.S.C. Chapter 7 and Pub. L. No. 104-191.", "It binds Oak Inc. (the vendor)."],
        ["It is called the “Data.”", "(a) Vendor shall keep it."],
        ["Vendor shall:\nreport; and\nreturn it."],
        ["PHI is health data.", "ePHI is part of it.", "e-PHI is the same."],
    ],
)
def test_a_sentence_ends_at_its_stop_and_not_at_an_abbreviation_or_within_a_list(parts):
    assert sentences(" ".join(parts)) == parts
