import shutil

import psycopg
import pytest
from playwright.sync_api import expect, sync_playwright
from psycopg.conninfo import make_conninfo

from tests.api.rig import open_site, sign_in

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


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


@pytest.fixture(scope="module")
def browser(site):
    """Playwright holds this thread's event loop, so the site must start first."""
    if not CHROMIUM:
        pytest.skip("needs Chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, site):
    """Signed in as the admin. A console error, a dialog or a request to another site fails the test."""
    with browser.new_context(base_url=site.url) as context:
        page = context.new_page()
        page.faults = []
        page.set_default_timeout(30_000)
        page.on("console", lambda message: message.type == "error" and page.faults.append(message.text))
        page.on("pageerror", lambda error: page.faults.append(error))
        page.on("dialog", lambda dialog: (page.faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda sent: sent.url.startswith((site.url, "data:")) or page.faults.append(sent.url))
        sign_in(page, site.tokens["admin"])
        yield page
        assert page.faults == []
