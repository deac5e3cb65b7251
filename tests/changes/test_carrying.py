import json

import pytest

from graph.drain import drain
from graph.report import load_report
from tests.support import deciding
from tests.support.lighthouse import ADMIN, FINE, GARBLED, LATE, OFFLINE, checked, lamp, stock_mirror, write_list

pytestmark = pytest.mark.anyio

UNCLEAR = lamp("six (8)")


async def test_decisions_follow_their_clauses_through_later_drafts(services):
    await stock_mirror(services.pool)
    first = await checked(services, GARBLED, UNCLEAR, FINE, lamp("two (3)"))
    await deciding.act(services.pool, first, "c2", "reopen", ADMIN, "Look again.")
    await drain(services)
    for clause, action in (("c0", "approve"), ("c1", "approve"), ("c2", "reject")):
        await deciding.act(services.pool, first, clause, action, ADMIN, f"Reason for {clause}.")
    await drain(services)

    reordered = (lamp("two (3)"), FINE, lamp("six (7)"), GARBLED, GARBLED)
    second = await checked(services, *reordered, previous=first)
    third = await checked(services, *reordered, previous=second)

    for analysis in (second, third):
        clauses = (await load_report(services.pool, analysis)).clauses
        assert [item.status for item in clauses] == [
            "needs_review",
            "rejected",
            "needs_review",
            "approved",
            "needs_review",
        ]
        (carried,) = clauses[3].decisions
        assert (carried.author, carried.reason, carried.carried_from) == ("admin", "Reason for c0.", first)
        assert carried.result_hash == clauses[3].result_hash


async def test_the_diff_command_says_what_was_fixed(pool, clausegraph, tmp_path):
    await stock_mirror(pool)

    def check(*texts, previous=()):
        path = write_list(tmp_path / "draft.jsonl", [{"text": text} for text in texts])
        return json.loads(clausegraph("check", path, *OFFLINE, *previous, "--format", "json").stdout)["analysis_id"]

    first = check(LATE)
    second = check(FINE, previous=("--previous", first))
    shown = clausegraph("diff", first, second).stdout
    assert "1 fixed, 0 new, 0 remaining" in shown and "Changed: the contract." in shown and "ninety (90)" in shown
