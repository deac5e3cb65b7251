import shutil
from pathlib import Path

import procrastinate
import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo


def sql(conninfo, statement):
    with psycopg.connect(conninfo, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("SELECT", "permission denied"),
        ("REVOKE ALL ON SCHEMA public FROM public", "no schema"),
        ("ALTER ROLE {role} SET default_transaction_read_only = on", "read-only"),
        ("GRANT ALL ON SCHEMA public TO {role}; CREATE TABLE items ()", '"items" already exists'),
    ],
)
def test_a_database_that_is_not_ours_to_change_gets_one_line(clausegraph, new_database, monkeypatch, setting, cause):
    conninfo = new_database(migrated=False)
    role = f"guest_of_{conninfo_to_dict(conninfo)['dbname']}"
    sql(conninfo, f"CREATE ROLE {role} LOGIN; {setting.format(role=role)}")
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", make_conninfo(conninfo, user=role))
    done = clausegraph("migrate")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize("is_from_the_first_release", [False, True])
def test_a_later_migration_of_the_queue_is_applied_once(
    clausegraph, database, monkeypatch, tmp_path, is_from_the_first_release
):
    if is_from_the_first_release:
        sql(database, "COMMENT ON TABLE procrastinate_jobs IS NULL")
    newer = shutil.copytree(Path(procrastinate.__file__).parent, tmp_path / "newer/procrastinate")
    (newer / "sql/migrations/99.00.00_01_pre_later.sql").write_text("CREATE TABLE procrastinate_later AS SELECT 1")
    monkeypatch.setenv("PYTHONPATH", str(newer.parent))
    assert "99.00.00_01_pre_later.sql" in clausegraph("migrate").stdout
    assert sql(database, "SELECT * FROM procrastinate_later") == [(1,)]
    assert "up to date" in clausegraph("migrate").stdout
