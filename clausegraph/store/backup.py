"""Backup and restore, by COPY in text form: it needs no client program and is the same in every Postgres version."""

import re
import zlib
from collections.abc import Callable, Collection, Sequence
from graphlib import TopologicalSorter
from importlib.resources import files
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import psycopg
from psycopg.rows import TupleRow
from psycopg.sql import SQL, Composed, Identifier
from pydantic import ValidationError

from clausegraph.domain.base import Frozen
from clausegraph.errors import BadInput, Conflict
from clausegraph.store.migrate import known_migrations

Connection = psycopg.Connection[TupleRow]

_MANIFEST = "manifest.json"
_SAVER_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
_BAD_FILE = (BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, ValidationError)
_BAD_ROWS = (psycopg.DataError, psycopg.IntegrityError, psycopg.errors.UndefinedColumn)
_CHUNK = 1 << 20
# The queue is not saved: an item says that it is due, and dispatch() gives it a new job.
_LEFT_OUT = {("items", "job_id")}
_SEEDED = {"chains": SQL("id = 'root' AND seq = 0")}


class Table(Frozen):
    name: str
    columns: tuple[str, ...]
    rows: int


class Manifest(Frozen):
    format: Literal["clausegraph-backup-1"] = "clausegraph-backup-1"
    migrations: tuple[str, ...]
    tables: tuple[Table, ...]  # each after those that it refers to

    @property
    def contents(self) -> str:
        analyses, events = (sum(each.rows for each in self.tables if each.name == it) for it in ("analyses", "events"))
        return f"{analyses:,} {'analysis' if analyses == 1 else 'analyses'} and {events:,} audit events"


def back_up(conninfo: str, file: IO[bytes]) -> Manifest:
    """Write one consistent snapshot. Workers may go on meanwhile."""
    with _connect(conninfo) as connection, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        tables = tuple(_dump(connection, name, archive) for name in _tables(connection))
        manifest = Manifest(migrations=_applied(connection), tables=tables)
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=2))
    return manifest


def restore(conninfo: str, file: IO[bytes], migrate: Callable[[Collection[str]], object]) -> Manifest:
    """Load a backup into an empty database, all or nothing. `migrate` applies the migrations that it is given."""
    try:
        with ZipFile(file) as archive:
            manifest = Manifest.model_validate_json(archive.read(_MANIFEST))
            if not set(manifest.migrations) <= set(known_migrations()):
                raise BadInput("This backup comes from a newer release. Upgrade Clausegraph, then restore it.")
            with _connect(conninfo) as connection:
                _refuse_data(connection)
            migrate(manifest.migrations)
            with _connect(conninfo) as connection:
                _load_all(connection, manifest, archive)
    except (*_BAD_FILE, *_BAD_ROWS):
        raise BadInput(
            "This file is damaged or is not a Clausegraph backup, and nothing was restored. "
            "Give a file that `clausegraph backup` wrote."
        ) from None
    migrate(known_migrations())
    return manifest


def _connect(conninfo: str) -> Connection:
    connection = psycopg.connect(conninfo, client_encoding="UTF8")
    connection.execute(
        "SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3; SET bytea_output = hex;"
        "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0"
    )
    connection.commit()
    return connection


def _applied(connection: Connection) -> tuple[str, ...]:
    return tuple(name for (name,) in connection.execute("SELECT name FROM schema_migrations ORDER BY name"))


def _tables(connection: Connection) -> list[str]:
    """Our own tables, since the schema may be shared with others."""
    scripts = "".join(files("migrations").joinpath(name).read_text() for name in known_migrations())
    names = [*_SAVER_TABLES, *re.findall(r"(?im)^CREATE (?:UNLOGGED )?TABLE (?:IF NOT EXISTS )?(\w+)", scripts)]
    found = connection.execute(
        """SELECT name, ARRAY(SELECT relname::text FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
                              WHERE conrelid = to_regclass(name) AND confrelid <> conrelid)
           FROM unnest(%s::text[]) name WHERE to_regclass(name) IS NOT NULL""",
        [names],
    )
    refers_to: dict[str, list[str]] = dict(found.fetchall())
    return [name for name in TopologicalSorter(refers_to).static_order() if name in names]


def _columns(connection: Connection, table: str) -> tuple[str, ...]:
    found = connection.execute(
        """SELECT attname FROM pg_attribute
           WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum""",
        [table],
    )
    return tuple(name for (name,) in found if (table, name) not in _LEFT_OUT)


def _copy(table: str, columns: Sequence[str]) -> Composed:
    return SQL("COPY {} ({}) ").format(Identifier(table), SQL(", ").join(map(Identifier, columns)))


def _dump(connection: Connection, table: str, archive: ZipFile) -> Table:
    columns, cursor = _columns(connection, table), connection.cursor()
    with (
        archive.open(f"{table}.copy", "w", force_zip64=True) as member,
        cursor.copy(_copy(table, columns) + SQL("TO STDOUT")) as copy,
    ):
        for line in copy:
            member.write(line)
    return Table(name=table, columns=columns, rows=cursor.rowcount)


def _refuse_data(connection: Connection) -> None:
    for table in _tables(connection):
        probe = SQL("SELECT FROM {} WHERE NOT ({}) LIMIT 1").format(Identifier(table), _SEEDED.get(table, SQL("false")))
        if connection.execute(probe).rowcount:
            raise Conflict(
                f"This database already holds data (in {table}) and was left untouched. Restore into a new one: "
                "set CLAUSEGRAPH_HOME to a new folder, or CLAUSEGRAPH_DATABASE_URL to an empty database."
            )


def _load_all(connection: Connection, manifest: Manifest, archive: ZipFile) -> None:
    if _applied(connection) != manifest.migrations:
        raise Conflict("This backup is older than this database's schema. Restore it into a new, empty database.")
    names = _tables(connection)
    connection.execute(SQL("LOCK {}").format(SQL(", ").join(map(Identifier, names))))
    _refuse_data(connection)
    saved = {table.name: table for table in manifest.tables}
    for name in names:
        _load(connection, saved[name], archive)
    connection.execute("SELECT dispatch()")


def _load(connection: Connection, table: Table, archive: ZipFile) -> None:
    name, cursor = Identifier(table.name), connection.cursor()
    if table.name in _SEEDED:
        connection.execute(SQL("DELETE FROM {}").format(name))
    with (
        archive.open(f"{table.name}.copy") as member,
        cursor.copy(_copy(table.name, table.columns) + SQL("FROM STDIN")) as copy,
    ):
        while chunk := member.read(_CHUNK):
            copy.write(chunk)
    if cursor.rowcount != table.rows:
        raise BadZipFile
    counters = "SELECT name FROM unnest(%s::text[]) name WHERE pg_get_serial_sequence(%s, name) IS NOT NULL"
    for (column,) in connection.execute(counters, [list(table.columns), table.name]).fetchall():
        advance = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}").format(Identifier(column), name)
        connection.execute(advance, [table.name, column])
    connection.execute(SQL("ANALYZE {}").format(name))
