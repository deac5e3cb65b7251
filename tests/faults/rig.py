"""A Postgres of its own, the product as real processes, and a digest of what a run left behind."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
from psycopg.conninfo import make_conninfo

from clausegraph.store.database import open_pool
from clausegraph.store.embedded import private_server
from tests.support import deciding
from tests.support.lighthouse import ADMIN, AS_OF, OFFLINE, REGULATION, mixed, write_list

COMMAND = [Path(sys.executable).with_name("clausegraph")]


@contextmanager
def rig(folder, clauses, seed):
    folder.chmod(0o711)
    with private_server(folder / "server") as conninfo:
        made = Rig(folder, conninfo, write_list(folder / "clauses.jsonl", mixed(clauses, seed)))
        try:
            made.prepare()
            yield made
        finally:
            for process in made.started:
                made.kill(process)


class Rig:
    def __init__(self, folder, conninfo, contract):
        self.folder, self.admin, self.contract = folder, conninfo, contract
        self.conninfo = make_conninfo(conninfo, dbname="trial")
        self.check = ("check", contract, *OFFLINE, "--format", "json")
        self.started = []

    def prepare(self):
        self.sql("CREATE DATABASE trial", self.admin)
        assert self.run("mirror", "import", REGULATION, "--as-of", AS_OF).returncode == 0
        self.sql("CREATE DATABASE stocked TEMPLATE trial", self.admin)
        self.run(*self.check)
        self.calm = self.digest()
        self.decide_all()
        self.run("resume")
        self.calm_decided = self.digest()

    def reset(self):
        self.sql("DROP DATABASE trial WITH (FORCE)", self.admin)
        self.sql("CREATE DATABASE trial TEMPLATE stocked", self.admin)

    def sql(self, statement, conninfo=None):
        with psycopg.connect(conninfo or self.conninfo, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start(self, *arguments, command=COMMAND, **settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("CLAUSEGRAPH_")}
        settings = {"database_url": self.conninfo, "ecfr_url": "http://127.0.0.1:1", "home": self.folder, **settings}
        environment |= {f"CLAUSEGRAPH_{name.upper()}": str(value) for name, value in settings.items()}
        with (self.folder / "output.log").open("ab") as log:
            process = subprocess.Popen(
                [*command, *map(str, arguments)], env=environment, stdout=log, stderr=log, start_new_session=True
            )
        self.started.append(process)
        return process

    def run(self, *arguments, **options):
        process = self.start(*arguments, **options)
        process.wait(600)
        return process

    def kill(self, process):
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def count(self, what):
        return self.sql(f"SELECT count(*) FROM {what}")[0][0]

    def until(self, condition, seconds=300):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, (self.folder / "output.log").read_text()[-2000:]
            time.sleep(0.02)

    def until_progress(self, process):
        """Wait until the process has committed a step, or has ended."""
        latest = "SELECT pg_relation_size('checkpoints')"
        before = self.sql(latest)
        self.until(lambda: process.poll() is not None or self.sql(latest) != before)

    def paused(self):
        return self.sql("SELECT analysis_id, id FROM items WHERE status = 'needs_review' ORDER BY position")

    def decide_all(self):
        """Record a decision on everything paused, and leave the jobs queued."""

        async def decide():
            async with open_pool(self.conninfo) as pool:
                for analysis, clause in self.paused():
                    await deciding.act(pool, analysis, clause, "reject", ADMIN, "garbled")

        asyncio.run(decide())

    def digest(self):
        """Each item's standing and result, the number of its checkpoints, and its events."""
        assert self.run("audit", "verify").returncode == 0
        found = self.sql("""
            SELECT id, status, version, due,
                   (SELECT body FROM wording w WHERE w.analysis_id = i.analysis_id AND hash = result_hash),
                   (SELECT count(*) FROM checkpoints c WHERE c.thread_id = i.thread_id),
                   (SELECT array_agg(kind ORDER BY seq) FROM events WHERE chain = analysis_id AND position = i.position)
            FROM items i ORDER BY position""")
        assert found
        return [(*entry[:4], json.loads(entry[4] or "null"), *entry[5:]) for entry in found]
