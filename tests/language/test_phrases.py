"""The matcher, against one that is too plain to be wrong."""

import random

import pytest

from clausegraph.language.phrases import Phrasebook, PhraseError
from clausegraph.language.words import words

NOUNS = ("ant", "bee", "cow")
JOINERS = ([], ["and"], ["or"], ["and", "or"])


def phrase(draw, entries, depth=3):
    """A phrase that cannot be empty: its notation, and a function from words and a start to every end."""
    kind = draw.choice(["word", "either", "sequence", "optional", "list", "named"][: 6 if depth else 1])
    if kind == "word":
        chosen = draw.sample(NOUNS, draw.randint(1, 2))
        return "/".join(chosen), lambda said, at: {at + 1} if at < len(said) and said[at] in chosen else set()
    (a, first), (b, second) = phrase(draw, entries, depth - 1), phrase(draw, entries, depth - 1)

    def either(said, at):
        return first(said, at) | second(said, at)

    def both(said, at):
        return {end for middle in first(said, at) for end in second(said, middle)}

    def several(said, at):
        ends = either(said, at)
        starts = {end + len(each) for end in ends for each in JOINERS if said[end : end + len(each)] == each}
        return ends.union(*(several(said, start) for start in starts))

    name = f"p{len(entries)}"
    entries[name] = a
    return {
        "either": (f"({a} | {b})", either),
        "sequence": (f"({a} {b})", both),
        "optional": (f"([{a}] {b})", lambda said, at: both(said, at) | second(said, at)),
        "list": (f"{{{a} {b}}}", several),
        "named": (f"<{name}>", first),
    }[kind]


def test_every_match_is_found_and_no_other():
    draw, matches = random.Random(1), 0
    for _ in range(150):
        entries = {}
        wanted = dict(phrase(draw, entries) for _ in range(3))
        book = Phrasebook(entries, list(wanted))
        for _ in range(8):
            said = draw.choices([*NOUNS, *NOUNS, "and", "or", "yak"], k=draw.randint(0, 7))
            chart = book.chart(words(" ".join(said)))
            found = {(at, end, name) for at, ends in enumerate(chart) for end, names in ends for name in names}
            assert found == {
                (at, end, name) for name, ends in wanted.items() for at in range(len(said)) for end in ends(said, at)
            }, (said, entries)
            matches += len(found)
    assert matches > 1000


@pytest.mark.parametrize(
    ("notation", "text", "matches"),
    [
        ("report breach", "reported the breaches", True),
        ("report breach", "report some breaches", False),
        ("give-notice/tell", "gives notice", True),
        ("=keep log", "keeping logs", False),
        ("for any_purpose", "for every purpose", True),
        ("for any_purpose", "for the purpose", False),
        ("for such_purpose", "for those purposes", True),
        ("for such_purpose", "for any purpose", False),
        ("not {or: use sell} it", "not use, or sell it", True),
        ("not {or: use sell} it", "not use and sell it", False),
        ("to {and: log report} it", "to log and report it", True),
        ("to {and: log report} it", "to log or report it", False),
        ("notify buyer", "notify Buyer's agent", False),
        ("act <prompt-deadline>", "act within 30 days", True),
        ("act <prompt-deadline>", "act within 31 days", False),
        ("audit <annual>", "audit annually", True),
        ("audit <annual>", "audit monthly", False),
        ("fee <dollars>", "the fee: $1,250.50", True),
        ("under §164.410", "under 45 CFR 164.410", True),
        ("under §164.410", "under 45 CFR 164.404", False),
    ],
)
def test_the_notation(notation, text, matches):
    assert bool(Phrasebook({}, [notation]).names_in(words(text))) is matches


@pytest.mark.parametrize(
    ("notation", "problem"),
    [("(ant", "no partner"), ("ant]", "no partner"), ("[ant]", "no words"), ("<x>", "itself"), ("<y>", "not a phrase")],
)
def test_a_bad_phrase_is_refused(notation, problem):
    with pytest.raises(PhraseError, match=problem):
        Phrasebook({"x": notation}, ["x"])
