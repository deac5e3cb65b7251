import json
from io import BytesIO
from zipfile import ZipFile

import psycopg
import pytest

from checkpoints import set_up_saver
from clausegraph.errors import BadInput, Conflict
from clausegraph.store.backup import back_up, restore
from clausegraph.store.migrate import known_migrations, migrate
from tests.support.lighthouse import FINE, GARBLED, checked, stock_mirror, submitted

pytestmark = pytest.mark.anyio


def saved(conninfo):
    back_up(conninfo, file := BytesIO())
    return file.getvalue()


def load(conninfo, content):
    return restore(conninfo, BytesIO(content), lambda names: migrate(conninfo, set_up_saver, names))


def contents(conninfo):
    """Every row of every table but the queue's and the ledgers of migrations."""
    with psycopg.connect(conninfo) as connection:
        names = connection.execute(
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^procras|_migrations$'"
        )
        return {
            name: sorted(connection.execute(f"SELECT (to_jsonb(t) - 'job_id')::text FROM {name} t"))
            for (name,) in names.fetchall()
        }


def altered(content, name, change):
    with ZipFile(BytesIO(content)) as old, ZipFile(file := BytesIO(), "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return file.getvalue()


@pytest.fixture
async def paused(services):
    await stock_mirror(services.pool)
    return await checked(services, FINE, f"{GARBLED} A tab\t, a backslash \\N, a § and 𝔘.")


async def test_every_table_comes_back_row_for_row(paused, database, new_database):
    target = new_database(migrated=False)
    manifest = load(target, saved(database))
    assert contents(target) == contents(database)
    assert {table.name for table in manifest.tables} == contents(database).keys()


async def test_paused_and_unstarted_threads_go_on_in_the_new_database(
    services, paused, new_database, clausegraph, tmp_path, monkeypatch
):
    unstarted = await submitted(services, FINE)
    file = tmp_path / "saved.zip"
    assert clausegraph("backup", file).returncode == 0 and file.stat().st_mode & 0o077 == 0
    assert "already exists" in clausegraph("backup", file).stderr
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", new_database(migrated=False))
    for command in (["restore", file], ["review", "approve", paused, "c1", "--reason", "Fine."], ["resume"]):
        assert clausegraph(*command).returncode == 0
    listed = json.loads(clausegraph("analyses", "--format", "json").stdout)
    assert {entry["id"]: entry["complete"] for entry in listed} == {paused: True, unstarted: True}
    assert clausegraph("audit", "verify").returncode == 0


async def test_a_database_that_holds_data_is_refused_untouched(paused, database):
    before = contents(database)
    with pytest.raises(Conflict, match="already holds data"):
        load(database, saved(database))
    assert contents(database) == before


async def test_a_damaged_file_restores_nothing(paused, database, new_database):
    content, target = saved(database), new_database()
    empty, middle = contents(target), len(content) // 2
    for damaged in (
        b"",
        content[:middle],
        content[:middle] + bytes(64) + content[middle + 64 :],
        altered(content, "events.copy", lambda rows: rows.partition(b"\n")[2]),
        altered(content, "items.copy", lambda rows: b"nonsense\n"),
        altered(content, "manifest.json", lambda text: text.replace(b'"salt"', b'"pepper"')),
    ):
        with pytest.raises(BadInput, match="nothing was restored"):
            load(target, damaged)
        assert contents(target) == empty


def test_a_backup_from_a_newer_release_is_refused(database, new_database):
    newer = altered(saved(database), "manifest.json", lambda text: text.replace(b"0001_", b"9999_"))
    with pytest.raises(BadInput, match="newer release"):
        load(new_database(migrated=False), newer)


def test_a_backup_from_an_older_release_is_brought_up_to_date(database, new_database):
    older, target = new_database(migrated=False), new_database(migrated=False)
    migrate(older, set_up_saver, known_migrations()[:1])
    load(target, saved(older))
    assert contents(target).keys() == contents(database).keys()
