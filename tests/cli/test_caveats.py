"""What `check` says first when it rests on less than it seems to."""

import json

import pytest

from tests.support.lighthouse import AS_OF, FINE, OFFLINE, PART, stock_mirror

pytestmark = pytest.mark.anyio


@pytest.fixture
async def check(pool, clausegraph, tmp_path):
    await stock_mirror(pool)

    def run(text, *options):
        (tmp_path / "contract.txt").write_text(f"1. {FINE}\n\n2. {text}")
        return clausegraph("check", "contract.txt", *options, cwd=tmp_path)

    return run


def opening(done):
    return " ".join(done.stdout.partition("\nCHECKED")[0].split())


async def test_an_absent_exhibit_leaves_the_check_incomplete_unless_it_is_commercial(check, clausegraph, tmp_path):
    done = check("Inspection duties are in Exhibit B. The prices are in Exhibit C.", *OFFLINE)
    assert done.returncode == 3 and done.stdout.startswith("Incomplete, 1 exhibit not supplied")
    assert "may hold regulated terms: Exhibit B." in opening(done)
    assert check("The prices are in Exhibit C.", *OFFLINE).returncode == 0
    assert check("The prices and the audit terms are in Exhibit C.", *OFFLINE).returncode == 3
    listed = json.loads(clausegraph("analyses", "--format", "json").stdout)
    assert [entry["complete"] for entry in listed] == [False, True, False]


async def test_a_prime_that_names_no_far_clause_is_said_on_top(check, tmp_path):
    (tmp_path / "prime.txt").write_text("1. The Authority shall pay monthly.")
    assert "prime.txt, names no FAR clause" in opening(check("Notices go by post.", *OFFLINE, "--prime", "prime.txt"))


async def test_a_scope_that_does_not_exist_is_said_on_top(ecfr, check):
    done = check("Notices go by post.", "--scope", PART, "--scope", "35 CFR 999", "--scope", f"{PART}.99")
    assert all(f"{place} was named as scope, but holds no text" in opening(done) for place in ("999", "10.99"))


async def test_an_offline_copy_that_is_years_old_is_said_on_top(check, pool):
    assert "over a year" not in opening(check("Notices go by post.", *OFFLINE))
    async with pool.connection() as connection:
        old = "'2019-01-01'"
        await connection.execute(
            f"UPDATE regulation_copies SET (obtained_for, first_day, last_day) = ({old}, {old}, {old})"
        )
    assert f"is from 2019-01-01, over a year before {AS_OF}" in opening(check("Notices go by post.", *OFFLINE))
