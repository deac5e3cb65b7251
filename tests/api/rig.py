"""The service as real processes on a database of its own, and short ways to fill it."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import get_args

import anyio
import httpx
import psycopg
from axe_playwright_python.sync_playwright import Axe

from clausegraph.store import users
from clausegraph.store.database import open_pool
from cli.commands.demo import SAMPLES
from tests.support.ecfr import fake_ecfr
from tests.support.lighthouse import AS_OF, PART, REGULATION, stock_mirror

COMMAND = Path(sys.executable).with_name("clausegraph")
ROLES = get_args(users.Role)
OFFLINE = {"scope": [PART], "as_of": str(AS_OF), "offline": True}

# One required term that depends on a fact, so that an analysis has a question to ask.
PACK = """
name: lighthouse
title: Lighthouse maintenance (fiction)
parts: [35 CFR 10]
parties: {contractor: [Contractor], authority: [Authority]}
facts:
  staffed: {question: "Does a keeper live at the lighthouse?"}
required:
  - id: logbook
    title: A logbook is kept
    citation: 35 CFR 10.3
    anchor: retain inspection records
    only_if: {fact: staffed, is: "yes"}
    ask: Must the contractor keep a logbook?
    who: contractor
    must: keep
    what: logbook
"""
CONTRACT = (SAMPLES / "contract.md").read_text()


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


class Site:
    def __init__(self, folder, conninfo, ecfr, exits):
        self.folder, self.conninfo, self.ecfr, self._exits = folder, conninfo, ecfr, exits
        self.command = [COMMAND]
        self.log = folder / "service.log"
        (folder / "packs").mkdir()
        (folder / "packs/lighthouse.yaml").write_text(PACK)
        settings = {"database_url": conninfo, "ecfr_url": ecfr.url, "home": folder / "home", "packs": folder / "packs"}
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("CLAUSEGRAPH_")}
        self.environment |= {f"CLAUSEGRAPH_{name.upper()}": str(value) for name, value in settings.items()}

    def stock(self):
        async def fill():
            async with open_pool(self.conninfo) as pool:
                await stock_mirror(pool)
                return {role: await users.add(pool, f"the-{role}", role, "test") for role in ROLES}

        self.tokens = anyio.run(fill)

    def run(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=180)

    def start(self, *arguments, **environment):
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [*self.command, *map(str, arguments)],
                env=self.environment | environment,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self._exits.enter_context(process)
        self._exits.callback(process.kill)
        return process

    def serve(self, *arguments, **environment):
        self.server = self.start(*(arguments or ("serve", "--port", "0")), **environment)
        found = re.search(r"http://\S+:\d+", self.server.stdout.readline().decode())
        assert found, self.log.read_text()
        self.url = found[0]

    def client(self, role=None, token=None):
        token = token or self.tokens.get(role)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self._exits.enter_context(httpx.Client(base_url=self.url, headers=headers, timeout=180))

    def browser(self, role, token=None):
        """A client with the dashboard's cookie, and that session's CSRF token as `.csrf`."""
        client = self.client()
        client.headers["Accept"] = "text/html"
        page = client.post("/sign-in", data={"token": token or self.tokens[role]}, follow_redirects=True)
        client.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
        return client

    @cached_property
    def admin(self):
        return self.client("admin")

    def sql(self, statement, *values):
        with psycopg.connect(self.conninfo, autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

    def logged(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    def evaluate(self, *clauses, **options):
        """The report of these clauses, once each has finished or paused."""
        given = [clause if isinstance(clause, dict) else {"text": clause} for clause in clauses]
        response = self.admin.post("/evaluate-bulk", json={"clauses": given, **OFFLINE, **options})
        assert response.status_code == 200, response.text
        return response.json()

    def upload(self, name, content, **fields):
        response = self.admin.post("/analyses", files={"file": (name, content)}, data=OFFLINE | fields)
        assert response.status_code == 202, response.text
        return self.finished(response.json()["analysis_id"])

    def finished(self, analysis_id):
        until(lambda: not self.sql("SELECT 1 FROM items WHERE analysis_id = %s AND due LIMIT 1", analysis_id))
        return self.admin.get(f"/analyses/{analysis_id}").json()

    def blocked(self, text, part):
        """A report that waits on a part which the mirror lacks, and the id of its ticket."""
        report = self.evaluate(text, scope=[f"35 CFR {part}"])
        return report, report["tickets"][0]["id"]


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == [], page.url


def sign_in(page, token):
    page.goto("/dashboard")
    page.get_by_label("Your token").fill(token)
    page.keyboard.press("Enter")
    page.wait_for_url("/dashboard")


def ruling(item, target="approved", reason="Read against the regulation."):
    seen = {"expected_version": item["version"], "result_hash": item["result_hash"]}
    return {"target_state": target, "reason": reason, **seen}


def review_path(item):
    return f"/reviews/{item['analysis_id']}/{item['id']}"


def screen_path(item):
    return f"/dashboard/analyses/{item['analysis_id']}/items/{item['position']}"


def in_its_queue(item):
    return f"{screen_path(item)}?analysis_id={item['analysis_id']}"


@contextmanager
def open_site(folder, conninfo):
    with fake_ecfr(REGULATION.read_bytes()) as ecfr, ExitStack() as exits:
        yield Site(folder, conninfo, ecfr, exits)
