"""Connections, and the named statements in this folder's `.sql` files."""

import asyncio
import re
import select
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from importlib.resources import files

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from clausegraph.errors import BadInput, Unavailable
from clausegraph.settings import Settings
from clausegraph.store.embedded import private_server

Connection = psycopg.AsyncConnection[DictRow]

# What the product relies on, whatever an external server's defaults are. A frozen client must not
# hold its locks for ever, and compiling never repays itself on statements this short.
_SESSION = """
SET client_encoding = 'UTF8'; SET datestyle = 'ISO'; SET timezone = 'UTC';
SET default_transaction_isolation = 'read committed';
SET idle_in_transaction_session_timeout = '60s'; SET jit = off;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
# The server is down or full; or the role may not write there; or the database is another program's.
_UNUSABLE = (
    errors.OperationalError,
    errors.InsufficientPrivilege,
    errors.InvalidSchemaName,
    errors.ReadOnlySqlTransaction,
    errors.DuplicateTable,
)


class Pool(AsyncConnectionPool[Connection]):
    """Autocommit connections with dict rows. One that the server has dropped is never handed out."""

    async def getconn(self, timeout: float | None = None) -> Connection:
        # The stock `check=` costs a round trip each time, and backs off for seconds after a restart.
        while _dropped(connection := await super().getconn(timeout)):
            await connection.close()
            await self.putconn(connection)
        return connection

    async def putconn(self, conn: Connection) -> None:
        # Cancelled halfway, the stock one loses the connection and strands whoever was next in line for it.
        await asyncio.shield(super().putconn(conn))


def _dropped(connection: Connection) -> bool:
    """An idle connection has nothing to read, unless it is the server's goodbye."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))


@contextmanager
def server(settings: Settings) -> Iterator[str]:
    """Yield the connection string of the database that the settings name. Its failures become `Unavailable`."""
    try:
        if settings.database_url:
            yield _external(settings.database_url.get_secret_value())
        else:
            with private_server(settings.home) as conninfo:
                yield conninfo
    except _UNUSABLE as error:
        where = "CLAUSEGRAPH_DATABASE_URL" if settings.database_url else f"the data folder {settings.home}"
        cause = str(error).partition("\n")[0].rstrip(".")
        raise Unavailable(f"The database cannot be used: {cause}. Check {where}.") from None


def _external(url: str) -> str:
    try:
        return make_conninfo(url, connect_timeout=conninfo_to_dict(url).get("connect_timeout") or 5)
    except psycopg.ProgrammingError:  # its message would quote the password
        raise BadInput("CLAUSEGRAPH_DATABASE_URL is not valid. Write it as postgresql://USER@HOST/DATABASE.") from None


@asynccontextmanager
async def open_pool(conninfo: str, size: int = 10) -> AsyncIterator[Pool]:
    async with Pool(
        conninfo, min_size=1, max_size=size, kwargs={"row_factory": dict_row}, configure=_configure, open=False
    ) as pool:
        yield pool


async def _configure(connection: Connection) -> None:
    await connection.set_autocommit(True)  # not in `kwargs`: procrastinate passes those on, and adds its own
    await connection.execute(_SESSION)


@asynccontextmanager
async def transaction(pool: Pool) -> AsyncIterator[Connection]:
    async with pool.connection() as connection, connection.transaction():
        yield connection


async def rows(database: Pool | Connection, name: str, /, **values: object) -> list[DictRow]:
    """Run a named statement, and return its rows, if it has any."""
    if isinstance(database, AsyncConnectionPool):
        async with database.connection() as connection:
            return await rows(connection, name, **values)
    cursor = await database.execute(statement(name), values)
    return await cursor.fetchall() if cursor.description else []


async def row(database: Pool | Connection, name: str, /, **values: object) -> DictRow | None:
    return next(iter(await rows(database, name, **values)), None)


@cache
def statement(name: str) -> bytes:
    """The statement named "file.name"."""
    file, _, within = name.partition(".")
    _, *pieces = re.split(r"(?m)^-- name: (\w+)$", files(__package__).joinpath(f"{file}.sql").read_text())
    return pieces[pieces.index(within) + 1].encode()
