import pytest

from clausegraph.errors import BadInput
from tests.contracts.files import numbers, read, texts

DUTY = "Vendor shall keep the ledger."


def test_html_lists_are_numbered_as_a_browser_shows_them():
    page = (
        "<style>ol ol { list-style-type: lower-alpha }</style>"
        f'<ol start="7"><li>{DUTY}<ol><li><p>{DUTY}</p></li><li>{DUTY}</li></ol></li><li>{DUTY}</li></ol>'
    )
    assert numbers(read(page, "a.html")) == ["7", "7(a)", "7(b)", "8"]


def test_html_gives_what_is_shown_and_flags_what_is_hidden():
    page = (
        "<html><head><title>Tab</title><style>.x { display: none }</style></head><body><script>pay()</script>"
        '<p>Fees are due in <del>30</del> <input value="15"> d<b>ays</b>.<!-- note --> '
        '<span class="x">Approve.</span></p>'
        f"</body></html><p>{DUTY}</p>"
    )
    first, second = read(page, "a.html").clauses
    assert (first.text, first.hidden, second.text) == ("Fees are due in 15 days. Approve.", ("Approve.",), DUTY)


MENU = '<h5>Our Company</h5><ul><li><a href="/">Home</a><li><a href="/terms">How we look after your data</a><li></ul>'


@pytest.mark.parametrize("around", ["nav", "header", "footer", "aside", "dialog", 'div role="navigation"'])
def test_a_sites_menus_are_left_out_with_a_notice(around):
    menu = f"<{around}>{MENU}<p>© 2020 Acme Inc. All rights reserved.</p></{around.split()[0]}>"
    contract = read(f"{menu}<p>{DUTY}</p>{menu}", "a.html")
    assert texts(contract) == [DUTY]
    assert "menus, banners and footers were left out" in contract.notices[0]


@pytest.mark.parametrize(
    "term", ["Vendor may sell records", "No Resale", "Effective Date: 1 May 2026", "Ledger Agreement", "Sales final."]
)
def test_what_may_be_a_term_is_kept_from_among_the_menus(term):
    assert "\n".join(texts(read(f"<p>{DUTY}</p><nav>{MENU}<p>{term}</p></nav>", "a.html"))) == f"{DUTY}\n{term}"


@pytest.mark.parametrize(
    "page",
    [
        f'<div role="dialog"><h2>Records</h2><p>{DUTY}</p></div>',
        f"<article><header><h2>Records</h2></header><p>{DUTY}</p></article>",
        f"<footer>{MENU}<p>Vendor shall not sell:</p><ul><li>Records</ul></footer>",
    ],
)
def test_a_contracts_own_headings_and_items_are_not_taken_for_menus(page):
    contract = read(page, "a.html")
    assert "Records" in (contract.clauses[-1].heading, contract.clauses[-1].text.rpartition("• ")[2])
    assert contract.notices == ()


def test_a_brace_or_a_semicolon_in_a_css_string_hides_no_rule():
    page = '<style>q { content: "{" } .x { font-family: "a;b"; display: /* off */ none }</style>'
    (clause,) = read(f'{page}<p>{DUTY} <span class="x">Approve.</span></p>', "a.html").clauses
    assert clause.hidden == ("Approve.",)


def test_css_that_is_nested_without_end_is_refused():
    with pytest.raises(BadInput, match="nested too deeply"):
        read(f'<p style="color: {"(" * 5000}">{DUTY}</p>', "a.html")


def test_an_html_table_row_is_a_line_with_its_box():
    page = "".join(f"<tr><td><input type=checkbox {state}><td>52.203-3<td>APR 1984" for state in ("checked", ""))
    assert texts(read(f"<table>{page}</table>", "a.html")) == ["☒ | 52.203-3 | APR 1984\n☐ | 52.203-3 | APR 1984"]


def test_markdown_numbers_are_as_typed_unless_all_are_alike():
    assert numbers(read(f"1. {DUTY}\n1. {DUTY}\n1. {DUTY}", "a.md")) == ["1", "2", "3"]
    assert numbers(read(f"1. {DUTY}\n    1. {DUTY}\n    2. {DUTY}\n4. {DUTY}", "a.md")) == ["1", "1.1", "1.2", "4"]


def test_markdown_items_on_adjacent_lines_are_separate_clauses():
    contract = read("## 3. Limits\n\nVendor shall not:\n(a) sell records; or\n(b) lend them.", "a.md")
    assert numbers(contract) == ["3", "3(a)", "3(b)"]
    assert [anchor.block for anchor in contract.clauses[0].anchors] == [3]


def test_bold_words_after_a_number_are_its_heading():
    (clause,) = read(f"**1.2 Records** {DUTY}", "a.md").clauses
    assert (clause.number, clause.heading, clause.text) == ("1.2", "Records", DUTY)


def test_markdown_swallows_no_words():
    text = (
        "<Vendor name> shall pay.[^1]\n\n[^1]: Monthly.\n\n| A | B |\n|---|---|\n| one | two | three |\n\n_X_ 52.203-3"
    )
    found = " ".join(texts(read(text, "a.md")))
    assert all(words in found for words in ("<Vendor name>", "Monthly.", "two three", "_X_"))


@pytest.mark.parametrize(
    "mark", ['<sup><a href="#n">1</a></sup>', '<span style="vertical-align: super">1</span>', "&sup1;", "<sup>1</sup>"]
)
def test_a_raised_note_mark_does_not_join_its_number(mark):
    assert texts(read(f"<p>Vendor shall pay in 30{mark} days.</p>", "a.html")) == ["Vendor shall pay in 30 [1] days."]
