import pytest

from tests.support.ecfr import fake_ecfr
from tests.support.lighthouse import REGULATION, stock_mirror


@pytest.fixture
def ecfr(monkeypatch):
    with fake_ecfr(REGULATION.read_bytes()) as server:
        monkeypatch.setenv("CLAUSEGRAPH_ECFR_URL", server.url)
        yield server


@pytest.fixture
async def stocked(services):
    """Services whose mirror holds the fictional regulation."""
    await stock_mirror(services.pool)
    return services
