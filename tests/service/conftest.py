import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from tests.service.rig import open_site


@pytest.fixture(scope="session")
def site(postgres, tmp_path_factory):
    """One `clausegraph serve` for all the tests that leave it running. Each makes the analyses that it needs."""
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute("CREATE DATABASE service TEMPLATE migrated")
    with open_site(tmp_path_factory.mktemp("site"), make_conninfo(postgres, dbname="service")) as site:
        site.stock()
        site.serve()
        yield site


@pytest.fixture
def own_site(new_database, tmp_path):
    """An empty database, with nothing started."""
    with open_site(tmp_path, new_database(migrated=False)) as site:
        yield site
