"""One real Postgres for the run, and a fresh database for each test that asks."""

import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from checkpoints import set_up_saver
from clausegraph.settings import Settings
from clausegraph.store.database import open_pool
from clausegraph.store.embedded import private_server
from clausegraph.store.migrate import migrate
from graph.services import open_services
from tests.support.ecfr import fake_ecfr
from tests.support.lighthouse import REGULATION, stock_mirror

NOWHERE = "http://127.0.0.1:1"
_numbers = itertools.count()


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test sees the developer's settings or data, or reaches the real eCFR."""
    for name in list(os.environ):
        if name.startswith("CLAUSEGRAPH_") and name != "CLAUSEGRAPH_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("CLAUSEGRAPH_HOME", str(tmp_path / "data home"))
    monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", NOWHERE)


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o711)
        with private_server(Path(home)) as conninfo:
            with psycopg.connect(conninfo, autocommit=True) as connection:
                connection.execute("CREATE DATABASE migrated")
            migrate(make_conninfo(conninfo, dbname="migrated"), set_up_saver)
            yield conninfo


@pytest.fixture
def new_database(postgres):
    """Makes databases, migrated or empty, and returns their connection strings."""
    names = []

    def create(migrated=True):
        names.append(f"test{next(_numbers)}")
        admin.execute(f"CREATE DATABASE {names[-1]} TEMPLATE {'migrated' if migrated else 'template0'}")
        return make_conninfo(postgres, dbname=names[-1])

    with psycopg.connect(postgres, autocommit=True) as admin:
        yield create
    with psycopg.connect(postgres, autocommit=True) as admin:
        for name in names:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database(new_database, monkeypatch):
    """A migrated database, which the settings and every command of this test use."""
    conninfo = new_database()
    monkeypatch.setenv("CLAUSEGRAPH_DATABASE_URL", conninfo)
    return conninfo


@pytest.fixture
async def pool(database):
    async with open_pool(database) as pool:
        yield pool


@pytest.fixture
async def services(database):
    """Reads the settings when it is set up, so fixtures that change them must come first."""
    async with open_services(Settings()) as services:
        yield services


@pytest.fixture
def ecfr(monkeypatch):
    """A loopback eCFR that has the fictional regulation."""
    with fake_ecfr(REGULATION.read_bytes()) as server:
        monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", server.url)
        yield server


@pytest.fixture
async def stocked(services):
    """Services whose mirror holds the fictional regulation."""
    await stock_mirror(services.pool)
    return services


@pytest.fixture
def clausegraph():
    """Runs the command in a process of its own."""

    def run(*arguments, **options):
        command = [Path(sys.executable).with_name("clausegraph"), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=180, **options)

    return run
