import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.domain.base import sha256
from clausegraph.store import audit
from clausegraph.store.chain import FORMAT, verify_export
from tests.support.ferry import OPEN, SETTLED, check, decide, running
from tests.support.lighthouse import query

pytestmark = pytest.mark.anyio

THIRD = "chain <> 'root' AND seq = 3"


@pytest.fixture
async def logged(database):
    """A pool on a log that holds a decision, with the protections off as a superuser could turn them off."""
    async with running() as services:
        item, _ = await check(services, OPEN, SETTLED)
        await decide(services, item, "reject")
        await query(services.pool, "ALTER TABLE events DISABLE TRIGGER USER; ALTER TABLE wording DISABLE TRIGGER USER")
        yield services.pool


@pytest.mark.parametrize(
    ("tampering", "named"),
    [
        (f"UPDATE events SET body = replace(body, '20', '19') WHERE {THIRD}", "Entry 3 of"),
        (f"DELETE FROM events WHERE {THIRD}", "Entry 3 of"),
        (
            "UPDATE events SET seq = seq - 7 WHERE chain <> 'root' AND seq IN (3, 4);"
            "UPDATE events SET seq = -seq WHERE seq < 0",
            "Entry 3 of",
        ),
        (f"UPDATE events SET kind = 'other' WHERE {THIRD}", "Entry 3 of"),
        ("DELETE FROM events WHERE chain <> 'root'; DELETE FROM chains WHERE id <> 'root'", "Entry 1 of"),
        ("DELETE FROM events WHERE chain = 'root' AND seq > 1", "Entry 2 of chain root"),
        ("UPDATE wording SET body = 'Fine.' WHERE body = 'Read against the regulation.'", "does not match its hash"),
        ("DELETE FROM wording WHERE body = 'Read against the regulation.'", "wording that is gone"),
        ("UPDATE items SET status = 'approved' WHERE status = 'rejected'", "c0 of analysis"),
        ("DELETE FROM analyses", "records no purge"),
    ],
)
async def test_tampering_is_detected_and_named(logged, tampering, named):
    assert (await audit.verify(logged)).intact
    await query(logged, tampering)
    found = await audit.verify(logged)
    assert not found.intact and named in found.problem


async def test_a_tail_cut_off_with_care_shows_only_against_the_kept_head(logged):
    head = await audit.export(logged, lambda _: None)
    assert (await audit.verify(logged, head)).vouched == (await audit.verify(logged)).entries
    await query(
        logged,
        """DELETE FROM events WHERE seq > 1;
        UPDATE chains SET seq = 1, head = (SELECT hash FROM events WHERE chain = id);
        UPDATE items SET status = 'needs_review'""",
    )
    assert (await audit.verify(logged)).intact
    assert "cut short" in (await audit.verify(logged, head)).problem


async def test_an_export_holds_no_wording_and_verifies_with_no_database(logged, clausegraph, tmp_path, monkeypatch):
    path = tmp_path / "audit.jsonl"
    head = clausegraph("audit", "export", "-o", path).stdout.split()[-1]
    assert "spill" not in path.read_text() and '\\"decision\\"' in path.read_text()
    assert clausegraph("audit", "export", "-o", path).returncode == 2
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", "postgresql://127.0.0.1:1/none")
    assert clausegraph("audit", "verify", path, "--head", head).returncode == 0
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    cut = clausegraph("audit", "verify", path, "--head", head)
    assert cut.returncode == 1 and "is missing" in cut.stdout


async def test_trace_walks_from_the_finding_to_both_texts(logged, clausegraph):
    ((analysis,),) = await query(logged, "SELECT id FROM analyses")
    shown = clausegraph("trace", analysis, "c0").stdout
    for pointer in ("contract", "regulation"):
        key = shown.partition(f"<- {pointer} ")[2].split()[0]
        assert f"{pointer.upper()} {key}" in shown
    assert "35 CFR 20.1(a), as of 2026-01-01" in shown and "reject by admin" in shown and "NOT FOUND" not in shown


def exported():
    def chain(name, bodies):
        head = ""
        for seq, body in enumerate(map(json.dumps, bodies), 1):
            head = sha256(head + body)
            yield {"chain": name, "seq": seq, "body": body, "hash": head}

    own = list(chain("a", [{"kind": "outcome", "n": n} for n in range(4)]))
    root = list(chain("root", [{"kind": "seal", "chain": "a", "seq": e["seq"], "head": e["hash"]} for e in own[1::2]]))
    return [{"format": FORMAT, "head": root[-1]["hash"]}, *root, *own]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["edit", "delete", "swap", "cut", "garble"]), st.integers(1, 6), st.integers(1, 5))
def test_no_change_to_an_export_passes_against_the_kept_head(change, at, step):
    lines = exported()
    head, other = lines[0]["head"], (at + step - 1) % 6 + 1
    assert verify_export([json.dumps(line).encode() for line in lines], head).intact
    match change:
        case "edit":
            lines[at]["body"] += " "
        case "delete":
            del lines[at]
        case "swap":
            lines[at], lines[other] = lines[other], lines[at]
        case "cut":
            del lines[at:]
            lines[0]["head"] = lines[-1].get("hash", "")
        case "garble":
            lines[at] = [None, [], {"chain": [1]}, "x", lines[at] | {"body": 3}][step - 1]
    assert not verify_export([json.dumps(line).encode() for line in lines], head).intact
