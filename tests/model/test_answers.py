"""Reading a model's text."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clausegraph.guards.verbatim import plain
from clausegraph.model.answers import Malformed, read_reply
from tests.support.model import answer


def quotes_in(text):
    return [quote.text for quote in read_reply(text, [], str).quotes]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "words",
    [
        'the "Harbor" Act',
        '"Spill" means a loss',
        'the boat (the "Ferry")',
        'by "sail", "oar" or "steam", as',
        '5" hose',
    ],
)
def test_quotation_marks_that_were_left_bare_lose_nothing(words, indent):
    text = json.dumps(answer("answered", ("R1", "WORDS"), ("R2", 'an "escaped" one'), ("R3", "WORDS")), indent=indent)
    assert quotes_in(text.replace("WORDS", words)) == [words, 'an "escaped" one', words]


@given(st.lists(st.text('"\\:,{}[] a\n'), min_size=1, max_size=4))
def test_valid_json_is_read_as_it_stands(texts):
    text = json.dumps(answer("answered", *(("R1", each) for each in texts)))
    assert quotes_in(text) == [plain(each) for each in texts]


def test_an_answer_that_breaks_off_is_never_taken_for_whole():
    text = json.dumps({"verdict": "answered", "confidence": 1, "rationale": "So.", "quotes": []})
    text = text.replace("[]", '[{"source": "R1", "text": "the "Act""}, {"source": "R2", "text": "more"}]')
    assert len(quotes_in(text)) == 2
    for end in range(len(text)):
        with pytest.raises(Malformed):
            quotes_in(text[:end])
