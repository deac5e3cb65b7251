import json
import re

import pytest

from clausegraph.contracts.read import load_file, read_contract
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared


def read(name):
    return read_contract([load_file(SHARED / "contracts" / name)])


def plain(text):
    return re.findall(r"[a-z]+|\d+", (text or "").lower())


def test_labelled_phrases_stand_under_their_numbers(monkeypatch):
    monkeypatch.setenv("PATH", "")  # no labelled phrase is on a scanned page
    right = []
    for row in map(json.loads, (SHARED / "labelled/numbering.jsonl").read_text(encoding="utf-8").splitlines()):
        clauses = [(plain(clause.number), " ".join(plain(clause.text))) for clause in read(row["file"]).clauses]
        for probe in row["probes"]:
            wanted, phrase = plain(probe["number"]), " ".join(plain(probe["phrase"]))
            right.append(any(number[: len(wanted)] == wanted and phrase in text for number, text in clauses))
    assert sum(right) >= 0.97 * len(right) > 100


@pytest.mark.parametrize(
    "names", [("baa/va-baa-2019.docx", "baa/va-baa-2019.pdf"), ("baa/commonpaper-baa.docx", "baa/commonpaper-baa.md")]
)
def test_two_formats_of_one_document_give_the_same_numbers_and_citations(names):
    first, second = (
        [
            (clause.number, [each.citation for each in clause.citations])
            for clause in read(name).clauses
            if clause.number
        ]
        for name in names
    )
    assert first == second
    assert len(first) > 40
