"""Checking a folder, checking it again, and the grid in each format."""

import gc
import io
import json
import shutil

import lxml.html
import openpyxl
import pytest

from clausegraph.contracts.folders import grouped, in_paths
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput, Conflict, NotFound
from clausegraph.reports.render import render_grid
from clausegraph.rules.index import Index
from clausegraph.store import listings, portfolios, purge
from graph import portfolio
from graph.drain import drain
from tests.releases.store import PACKS
from tests.support import deciding
from tests.support.ecfr import fake_ecfr
from tests.support.lighthouse import ADMIN, AS_OF, FINE, GARBLED, LATE, OFFLINE, PART, REGULATION, query, stock_mirror

pytestmark = pytest.mark.anyio

ASKING = {"packs": ("lighthouses",)}  # its one term is required only if `staffed`


@pytest.fixture
def ecfr(monkeypatch, tmp_path):
    monkeypatch.setenv("CLAUSEGRAPH_PACKS", str(shutil.copytree(PACKS, tmp_path / "packs")))
    with fake_ecfr(REGULATION.read_bytes()) as server:
        monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", server.url)
        yield server


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in/west").mkdir(parents=True)
    for name, text in {"fine.txt": FINE, "west/late.md": LATE, "unclear.txt": GARBLED}.items():
        (tmp_path / "in" / name).write_text(f"1. {text}")
    return tmp_path / "in"


@pytest.fixture
async def run(ecfr, services, folder):
    """Checks the folder, and returns the grid and how many contracts had to be checked."""
    await stock_mirror(services.pool)

    async def run(finish=True, **given):
        options = Options(**{"scope": (PART,), "as_of": AS_OF, "offline": True, **given})
        started = portfolio.Run(services, options, "analyst")
        submitted = await started.submit(grouped(in_paths([folder])))
        await drain(services, submitted.analyses if finish else [])
        return await portfolio.load_grid(services.pool, submitted, quotes=True), started.queued

    return run


async def test_a_contract_is_let_go_once_it_is_checked(run, folder):
    for number in range(8):
        (folder / f"kept-{number}.txt").write_text(f"1. {FINE}\n\n2. Order {number} ships by noon.")
    await run()
    gc.collect()
    held = [each for each in gc.get_objects() if type(each) is Index and each.contract.name.startswith("kept-")]
    assert len(held) <= 3


def ids(grid):
    return {row.member.name: row.member.analysis_id for row in grid.rows}


def codes(grid):
    return [(row.member.name, row.exit_code) for row in grid.rows]


async def test_the_command_gives_each_file_the_row_of_its_own_check(run, folder, clausegraph):
    (folder / "damaged.docx").write_bytes(b"PK\x03\x04 cut short")
    options = (*OFFLINE, "--pack", "lighthouses", "--fact", "staffed=yes")
    done = clausegraph("portfolio", folder, *options, "-o", folder / "grid.json")
    damaged, *rest = json.loads((folder / "grid.json").read_text())["contracts"]
    assert (done.returncode, damaged["name"], damaged["analysis_id"]) == (2, "damaged.docx", None)
    assert "damaged or incomplete" in damaged["error"]
    assert [row["name"] for row in rest] == ["west/late.md", "unclear.txt", "fine.txt"]
    own = json.loads(clausegraph("check", folder / "west/late.md", *options, "--format", "json").stdout)
    keys = ("id", "citation", "verdict", "status")
    assert rest[0]["requirements"] == [{key: term[key] for key in keys} for term in own["requirements"]] != []
    assert rest[0]["headline"] == own["headline"]

    (folder / "damaged.docx").unlink()
    again = clausegraph("portfolio", folder, *options, "-o", folder / "grid.json")
    assert (again.returncode, again.stderr.splitlines()[0]) == (1, "0 to check, 3 unchanged.")


async def test_the_worst_contract_comes_first_and_gives_the_exit_code(run, folder):
    assert codes((await run())[0]) == [("west/late.md", 1), ("unclear.txt", 3), ("fine.txt", 0)]
    for name, code in (("west/late.md", 3), ("unclear.txt", 0)):
        (folder / name).unlink()
        assert (await run())[0].exit_code == code


async def test_a_bad_option_or_an_empty_folder_is_an_error_and_not_a_row(run, folder):
    with pytest.raises(BadInput, match="colour"):
        await run(facts={"colour": "red"})
    shutil.rmtree(folder)
    folder.mkdir()
    with pytest.raises(BadInput, match="No files"):
        await run()


async def test_an_interrupted_run_is_finished_and_only_a_changed_file_is_checked_again(run, folder, services):
    interrupted, _ = await run(finish=False)
    assert {row.exit_code for row in interrupted.rows} == {3}
    first, queued = await run()
    assert (queued, first.id, first.exit_code) == (0, interrupted.id, 1)
    (folder / "unclear.txt").write_text(f"1. {FINE}")
    second, queued = await run()
    assert (queued, [name for name in ids(first) if ids(first)[name] != ids(second)[name]]) == (1, ["unclear.txt"])
    assert await listings.queue(services.pool) == ([], 0)


@pytest.mark.parametrize("change", ["facts", "pack", "rules", "setting"])
async def test_a_change_in_what_decides_checks_all_again_and_keeps_decisions(run, services, monkeypatch, change):
    await run()
    [(paused, _)], _ = await listings.queue(services.pool)
    await deciding.act(services.pool, paused.analysis_id, paused.id, "approve", ADMIN, "Five was meant.")
    await drain(services)
    if change == "pack":
        changed = services.packs["lighthouses"].model_copy(update={"version": "next"})
        services.packs = {**services.packs, "lighthouses": changed}
    elif change == "rules":
        monkeypatch.setattr(portfolio, "rules_version", lambda: "next")
    elif change == "setting":
        services.settings = services.settings.model_copy(update={"sign_off": "all"})
    grid, queued = await run(facts={"staffed": "no"} if change == "facts" else {})
    assert (queued, dict(codes(grid))["unclear.txt"]) == (3, 0)


async def test_an_amendment_checks_again_and_an_outage_is_never_taken_for_no_change(run, ecfr, services):
    ecfr.add(REGULATION.read_text().replace("10 calendar days", "3 calendar days"), since="2026-09-01")

    async def days_later(latest):
        ecfr.latest = latest
        await query(services.pool, "DELETE FROM regulation_titles")
        await query(services.pool, "UPDATE regulation_copies SET latest_at = latest_at - interval '7 days'")
        return await run(as_of=None, offline=False)

    await days_later("2026-08-17")
    grid, queued = await days_later("2026-08-25")
    assert (queued, dict(codes(grid))["fine.txt"]) == (0, 0)
    ecfr.fault = "botwall"
    grid, queued = await days_later("2026-09-02")
    assert (queued, dict(codes(grid))["fine.txt"]) == (0, 3)
    ecfr.fault = None
    grid, queued = await days_later("2026-09-02")
    assert (queued, dict(codes(grid))["fine.txt"]) == (3, 1)


async def test_one_answer_serves_the_contracts_that_ask_and_outlives_a_new_check(run, services, clausegraph):
    grid, _ = await run(**ASKING)
    assert [(question.fact, len(rows)) for question, rows in grid.questions] == [("staffed", 3)]
    with pytest.raises(BadInput, match="perhaps"):
        await portfolio.answer(services, grid.id, {"staffed": "perhaps"}, "analyst")
    await portfolio.answer(services, grid.id, {"staffed": "yes"}, "analyst", only=[ids(grid)["fine.txt"]])
    assert "2 contracts" in clausegraph("answer", grid.id, "staffed=no").stdout
    with pytest.raises(Conflict, match="waits for staffed"):
        await portfolio.answer(services, grid.id, {"staffed": "no"}, "analyst")
    for changed, checked in (({}, 0), ({"scope": ()}, 3)):
        grid, queued = await run(**ASKING, **changed)
        assert (queued, grid.questions, *grid.terms.values()) == (checked, [], {"fix": 1, "neutral": 2})


async def test_an_exhibit_is_read_with_its_agreement_only_if_it_is_plainly_its_own(run, folder):
    (folder / "fine exhibit A.txt").write_text(f"1. {LATE}")
    (folder / "west/Exhibit B.txt").write_text(f"1. {FINE}")  # late.md never mentions it
    rows = {row.member.name: row for row in (await run())[0].rows}
    assert set(rows) == {"fine.txt", "unclear.txt", "west/late.md", "west/Exhibit B.txt"}
    assert (rows["fine.txt"].exit_code, rows["fine.txt"].notes[0]) == (1, "Read together with fine exhibit A.txt.")


async def test_a_purge_takes_the_row_and_the_last_takes_the_portfolio(run, folder, services):
    (folder / "empty.txt").touch()
    grid, _ = await run()
    first, *others = filter(None, ids(grid).values())
    await purge.purge(services.pool, first, ADMIN)
    assert set((await portfolios.get(services.pool, grid.id)).analyses) == set(others)
    for analysis_id in others:
        await purge.purge(services.pool, analysis_id, ADMIN)
    with pytest.raises(NotFound):
        await portfolios.get(services.pool, grid.id)
    assert (
        await query(services.pool, "SELECT name FROM portfolio_contracts UNION SELECT files FROM checked_files") == []
    )


async def test_in_each_format_a_cell_leads_to_its_quotes_and_a_name_stays_text(run, folder):
    name = "=1+1<img src=x>.txt"
    (folder / name).write_text(f"1. {LATE}\n\n2. {LATE}")
    grid, _ = await run(**ASKING, facts={"staffed": "yes"})

    book = openpyxl.load_workbook(io.BytesIO(render_grid(grid, "xlsx")))
    sheet, quotes = book["Grid"], book["Quotes"]
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet.auto_filter.ref) == (name, "s", "A1:G5")
    for contract, _, _, _, cell, *_ in sheet.iter_rows(min_row=2):
        quoted = [each.value for each in quotes[int(cell.hyperlink.location.removeprefix("Quotes!A"))]]
        assert (cell.value, cell.fill.fgColor.rgb) == ("missing", "FFFDECEC")
        assert (quoted[0], "retain inspection records" in quoted[5]) == (contract.value, True)
    assert any("ninety (90)" in (cell.value or "") for cell in quotes["E"])
    assert [cell.value for cell in book["Totals"][2]][3:] == [4, 0, 0, 0, 0]

    page = lxml.html.fromstring(render_grid(grid, "html"))
    targets = [page.get_element_by_id(link[1:]).text_content() for link in page.xpath("//td/a/@href")]
    assert len(targets) == 4
    assert all("retain inspection records" in text for text in targets)
    assert (page.xpath("//img"), name in targets[0]) == ([], True)

    assert [name, "X"] in [line.rsplit(None, 1) for line in render_grid(grid, "text").decode().splitlines()]
