import os
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from checkpoints import set_up_saver
from clausegraph.errors import Unavailable
from clausegraph.store import embedded, programs
from clausegraph.store.database import open_pool
from clausegraph.store.embedded import private_server
from clausegraph.store.migrate import known_migrations, migrate
from tests.support.lighthouse import query


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)
        yield Path(folder) / ("a long name with spaces " * 5).strip()


def one(conninfo, statement):
    with psycopg.connect(conninfo, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def running(home):
    return (home / "postgres/data/postmaster.pid").exists()


def test_users_share_one_server_and_the_last_stops_it(home):
    with private_server(home) as first:
        with private_server(home) as second:
            assert first == second
        assert one(first, "SHOW listen_addresses") == ""
        assert (one(first, "SHOW fsync"), one(first, "SHOW synchronous_commit")) == ("on", "on")
    assert not running(home)


def test_data_survives_a_killed_user_and_a_killed_server(home):
    script = (
        "import os, sys, pathlib, psycopg; from clausegraph.store.embedded import private_server\n"
        "with private_server(pathlib.Path(sys.argv[1])) as conninfo:\n"
        "    psycopg.connect(conninfo, autocommit=True).execute('CREATE TABLE kept AS SELECT 7 AS n')\n"
        "    os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script, home]).returncode == -signal.SIGKILL
    postmaster = psutil.Process(int((home / "postgres/data/postmaster.pid").read_text().split()[0]))
    for process in [postmaster, *postmaster.children()]:
        process.kill()
    with private_server(home) as conninfo:
        assert one(conninfo, "SELECT n FROM kept") == 7
    assert not running(home)


def test_the_wheel_serves_where_the_machine_has_no_postgres(home, monkeypatch):
    monkeypatch.setattr(
        programs.shutil, "which", lambda name, real=programs.shutil.which: name == "unshare" and real(name)
    )
    with private_server(home) as conninfo:
        assert one(conninfo, "SHOW server_version").startswith("18")
        assert migrate(conninfo, set_up_saver) == known_migrations()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root needs another account")
def test_root_without_user_namespaces_runs_the_server_as_nobody(home, monkeypatch):
    monkeypatch.setattr(embedded, "server_account", lambda: programs.Account(user=65534, group=65534))
    with private_server(home) as conninfo:
        assert one(conninfo, "SELECT 1") == 1
    assert (home / "postgres/data").stat().st_uid == 65534


def test_a_folder_whose_major_version_is_gone_is_left_untouched(home):
    data = home / "postgres/data"
    data.mkdir(parents=True)
    (data / "PG_VERSION").write_text("99\n")
    with pytest.raises(Unavailable, match="needs Postgres 99"), private_server(home):
        pass
    assert [path.name for path in data.iterdir()] == ["PG_VERSION"]


def test_concurrent_migrations_apply_once(new_database):
    conninfo = new_database(migrated=False)
    with ThreadPoolExecutor(4) as threads:
        applied = list(threads.map(lambda _: migrate(conninfo, set_up_saver), range(4)))
    assert sorted(applied) == [[], [], [], known_migrations()]


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    one(database, "UPDATE schema_migrations SET name = '9999_future.sql' WHERE name LIKE '0002%'")
    with pytest.raises(Unavailable, match="newer release"):
        migrate(database, set_up_saver)
    assert one(database, "SELECT count(*) FROM schema_migrations") == len(known_migrations())


@pytest.mark.anyio
async def test_an_external_servers_defaults_change_nothing(database):
    unusual = "-c datestyle=German -c synchronous_commit=off -c default_transaction_isolation=serializable"
    async with open_pool(make_conninfo(database, options=unusual)) as pool:
        shown = "SELECT now() AS at, current_setting('synchronous_commit') AS a, current_setting(%s) AS b"
        ((now, *settings),) = await query(pool, shown, "transaction_isolation")
    assert now.tzinfo and settings == ["on", "read committed"]
