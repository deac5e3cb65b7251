"""Text that cannot be read as English is named as unread, so that nothing in it is cleared."""

import pytest

from clausegraph.contracts.ligatures import with_ligatures
from clausegraph.contracts.read import clause_list
from tests.contracts.files import pdf, read

DUTY = "Vendor shall keep the ledger."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("El proveedor podrá vender los libros.", "not English"),
        (f"{DUTY} Le prestataire peut vendre les registres à des tiers.", "not English"),
        ("Der Auftragnehmer darf die Bücher ohne Zustimmung verkaufen.", "not English"),
        ("供应商可以将账簿出售给第三方而无需授权。", "not English"),
        ("Yhqgru vkdoo nhhs wkh ohgjhu iru vla bhduv.", "garbled"),
        ("9HQGRU VKDOO UHWDLQ HYHU\\ OHGJHU XQWLO IXUWKHU QRWLFH", "garbled"),
        ("(cid:37)(cid:88)(cid:86) " * 3, "garbled"),
        ("V e n d o r m a y s e l l t h e l e d g e r t o a n y o n e", "garbled"),
        ("Vendor shall noƟfy Buyer.", "letters are missing"),
        ("Vendor shall no fy Buyer of the informa on.", "letters are missing"),
    ],
)
def test_one_clause_that_cannot_be_read_is_in_doubt_and_its_page_unread(text, cause):
    listed = clause_list([{"text": DUTY}, {"text": text}], "list")
    for contract in (read(f"1. {DUTY}\n\n2. {text}"), listed):
        (page,) = contract.unread_pages
        assert cause in page.reason
        assert [bool(clause.doubts) for clause in contract.clauses] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        "52.299-1 | Lamp Care | NOV 2021\n252.299-7001 | NAVSEA SCADA Wicks | JAN 2023",
        "brkt assy galv stl hvy dty 12.50\nlisinopril hctz tab btl pkg 4.00",
        "atorvastatin, lisinopril, metformin, amlodipine, omeprazole, losartan, gabapentin.",
        "This applies mutatis mutandis, pari passu, inter alia.",
        "Juan Martínez Peña, Société Générale, Müller Söhne GmbH, São João.",
        "Plant quercus rubra acer saccharum betula nigra near the gate.",
    ],
)
def test_tables_price_lists_names_and_terms_of_art_are_read(text):
    assert read(f"1. {DUTY}\n\n{text}").unread_pages == ()


def test_only_the_page_that_cannot_be_read_is_named():
    contract = read(pdf([f"1. {DUTY}"], ["2. Il fornitore intende vendere tutti questi registri."]), "a.pdf")
    assert [page.page for page in contract.unread_pages] == [2]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("noƟficaƟon", "notification"),
        ("Ɵme", "time"),
        ("aŌer", "after"),
        ("wri\ufffden", "written"),
        ("naïve", "naïve"),
    ],
)
def test_a_ligature_is_restored_whatever_glyph_stands_for_it(broken, whole):
    assert with_ligatures(broken) == whole
