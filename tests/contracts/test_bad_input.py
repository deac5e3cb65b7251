import json
import random
import socket

import pytest
from click.testing import CliRunner

from clausegraph.contracts import limits
from clausegraph.contracts.read import load_file
from clausegraph.errors import BadInput, TooLarge
from cli.commands.clauses import clauses
from tests.contracts.files import docx, paragraph, pdf, read, texts, zipped

DUTY = "Vendor shall keep the ledger."
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.doc", OLD_OFFICE, "old Office format.*Save it as .docx"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted.*password"),
        ("a.pdf", pdf([DUTY], encrypt="secret"), "encrypted.*password"),
        ("a.txt", b"{\\rtf1 Pay.}", "Rich Text Format"),
        ("a.pdf", b"%PDF-1.7\nnothing", "damaged"),
        ("a.pdf", pdf([DUTY], [DUTY])[:-600], "damaged or incomplete"),
        ("a.docx", docx(paragraph(DUTY))[:-40], "damaged"),
        ("a.docx", docx("<w:p>"), "damaged"),
        ("a.docx", docx(paragraph("")), "no text"),
        ("a.docx", DUTY, "ends in .docx but is not a Word file"),
        ("a.pdf", "<!DOCTYPE html><p>Sign in", "web page"),
        ("a.docx", zipped({"a.txt": DUTY}), "zip archive"),
        ("a.pages", DUTY, ".pages files are not read"),
        ("a.txt", b" \n", "empty"),
        ("a.txt", random.Random(1).randbytes(4000), "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause_and_a_remedy(name, content, message):
    with pytest.raises(BadInput, match=f"Cannot read {name}: .*{message}"):
        read(content, name)


def test_a_wrong_ending_is_noticed_and_the_file_still_read():
    contract = read(pdf([DUTY]), "a.docx")
    assert texts(contract) == [DUTY]
    assert "is a PDF" in contract.notices[0]


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        load_file(tmp_path / "a.txt")
    with pytest.raises(BadInput, match="a folder"):
        load_file(tmp_path)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(TooLarge, match="200 MB"):
        load_file(tmp_path / "a.txt")


@pytest.mark.parametrize(
    ("limit", "value", "name", "content"),
    [
        ("PAGES", 2, "a.pdf", pdf([DUTY], [DUTY], [DUTY])),
        ("CLAUSES", 2, "a.txt", f"{DUTY}\n\n" * 3),
        ("CLAUSES", 2, "a.csv", "text\na\nb\nc"),
        ("CLAUSES", 2, "a.jsonl", '{"text": "a"}\n' * 3),
        ("CLAUSE_CHARACTERS", 10, "a.txt", DUTY),
        ("UNZIPPED_BYTES", limits.MEGABYTE, "a.docx", docx(" " * 3 * limits.MEGABYTE)),
        ("ZIP_MEMBERS", 2, "a.docx", docx(paragraph(DUTY))),
        ("NESTING", limits.NESTING, "a.docx", docx("<w:sdt>" * 300 + "</w:sdt>" * 300)),
        ("NESTING", limits.NESTING, "a.html", "<div>" * 300 + DUTY),
        ("NESTING", limits.NESTING, "a.md", ">" * 300 + DUTY),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_input_past_a_limit_is_refused(monkeypatch, limit, value, name, content):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(TooLarge, match="which is the limit"):
        read(content, name)


def test_nothing_that_a_file_links_to_is_fetched(tmp_path):
    (tmp_path / "private.txt").write_text("private words")
    entity = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>'
    with pytest.raises(BadInput, match="XML entities"):
        read(docx(paragraph("&e;"), prologue=entity), "a.docx")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        page = f'<!DOCTYPE html SYSTEM "{url}"><link rel=stylesheet href="{url}"><img src="{url}"><p>{DUTY}'
        assert texts(read(page, "a.html")) == [DUTY]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("name", "content"), [("a.pdf", pdf([DUTY], invariant=1)), ("a.docx", docx(paragraph(DUTY)))], ids=["pdf", "docx"]
)
def test_damage_anywhere_gives_a_reading_or_a_message(name, content):
    dice, refused = random.Random(7), 0
    for _ in range(150):
        damaged = bytearray(content)
        for _ in range(4):
            damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        try:
            contract = read(bytes(damaged), name)
            assert contract.clauses or contract.unread_pages
        except BadInput:
            refused += 1
    assert refused


def test_the_command_shows_how_a_file_was_read(tmp_path):
    (tmp_path / "a.txt").write_text("7.2 Gifts. ☐ 52.203-3 Gratuities (APR 1984) applies.", encoding="utf-8")
    shown = CliRunner().invoke(clauses, [str(tmp_path / "a.txt")]).output
    assert "[7.2] Gifts" in shown
    assert "48 CFR 52.203-3 (unticked)" in shown
    answer = json.loads(CliRunner().invoke(clauses, [str(tmp_path / "a.txt"), "--format", "json"]).output)
    (clause,) = answer["clauses"]
    assert (clause["number"], clause["heading"], clause["page"], answer["unread_pages"]) == ("7.2", "Gifts", None, [])
    assert clause["citations"][0].items() >= {"date": "1984-04", "selected": False}.items()
