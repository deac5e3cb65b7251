"""Every route, page and MCP tool, on stores of 100 and 100,000 clauses, and while a large analysis runs.

python -m benchmarks.service [--runs 15] [--copies 1000] [--busy 5000]
"""

import argparse
import itertools
import json
import random
import re
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psycopg

from api import access
from benchmarks.workload import AS_OF, COMMAND, Bench, bench, clauses

Call = Callable[[], httpx.Response]
Operation = Callable[[], Call]  # gets ready, untimed, and returns the call to time

WHERE = {"scope": ["45 CFR 164"], "as_of": AS_OF}
GARBLED = (  # so that a tenth of the store waits for review
    "Business Associate shall notify Covered Entity of a breach of unsecured protected health information "
    "within thirty (90) days after discovery."
)
LISTINGS = [  # and the review screen: what people wait on most
    "GET /analyses",
    "GET /reviews",
    "GET /reviews/{analysis_id}/{clause_id}",
    "GET /tickets",
    "GET /dashboard",
    "GET /dashboard/analyses",
    "GET /dashboard/queue",
    "GET /dashboard/analyses/{analysis_id}/items/{position}",
]

# Each table's rows for one analysis, under new ids. Checkpoints are copied for paused threads only.
_NEW = "'copy' || n"
_THREAD = "md5(thread_id || n)::uuid::text"
_PAUSED = "thread_id IN (SELECT thread_id FROM items WHERE analysis_id = %(id)s AND status = 'needs_review')"
_OWN = "analysis_id = %(id)s"
_COPIES = {
    "analyses": ("id = %(id)s", {"id": _NEW, "created_at": "created_at - n * interval '1 hour'"}),
    "chains": ("id = %(id)s", {"id": _NEW}),
    "events": ("chain = %(id)s", {"chain": _NEW}),
    "items": (_OWN, {"analysis_id": _NEW, "thread_id": _THREAD, "since": "since - n * interval '1 hour'"}),
    **{table: (_OWN, {"analysis_id": _NEW}) for table in ("wording", "sources", "tallies", "memories")},
    **{table: (_PAUSED, {"thread_id": _THREAD}) for table in ("checkpoints", "checkpoint_writes")},
}


class Service:
    """A running `clausegraph serve` whose store holds one analysis of 100 clauses."""

    def __init__(self, conninfo: str, url: str, token: str) -> None:
        self.conninfo, self.token = conninfo, token
        self.web = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=300)
        self.guest = httpx.Client(base_url=url)
        self._numbers = itertools.count(1)
        given = clauses(100)
        for clause in given[::10]:
            clause["text"] = GARBLED
        report = self.web.post("/evaluate-bulk", json={"clauses": given, **WHERE}).raise_for_status().json()
        self.item = next(item for item in report["clauses"] if item["status"] == "needs_review")
        self.ids = {name: self.item[name] for name in ("analysis_id", "position")}
        self.ids |= {"clause_id": self.item["id"], "ticket_id": self._ticket()}
        self._mcp = {"Accept": "application/json, text/event-stream"}
        self._mcp["Mcp-Session-Id"] = self._initialize().headers["mcp-session-id"]

    def grow(self, copies: int) -> None:
        with psycopg.connect(self.conninfo, autocommit=True) as connection:
            for table, (which, changed) in _COPIES.items():
                columns = [column.name for column in connection.execute(f"TABLE {table} LIMIT 0").description]
                values = ", ".join(changed.get(column, column) for column in columns)
                statement = f"INSERT INTO {table} SELECT {values} FROM generate_series(1, {copies}) n, {table}"
                connection.execute(f"{statement} WHERE {which}", {"id": self.item["analysis_id"]})
            connection.execute("VACUUM ANALYZE")

    def reads(self) -> dict[str, Operation]:
        paths = [action[4:] for action in sorted({*access.ROLES, *access.PUBLIC}) if action.startswith("GET ")]
        special = {
            "/static": ["/base.css"],
            "/api/assets": ["/swagger-ui.css"],
            "/mcp": [],  # a stream that stays open
            "/analyses": ["", "?name=clauses", "?state=to_fix"],
            "/reviews": ["", "?status=needs_review"],
            "/analyses/{analysis_id}/diff": ["?before={analysis_id}"],
            "/analyses/{analysis_id}/report": [f"?format={form}" for form in ("text", "json", "html", "xlsx", "docx")],
            "/dashboard/analyses/{analysis_id}": ["", "?view=clauses", "?view=scope"],
        }
        return {
            f"GET {path}{more}": self._get((path + more).format(**self.ids))
            for path in paths
            for more in special.get(path, [""])
        }

    def writes(self) -> dict[str, Operation]:
        web, fact = self.web, "/analyses/{analysis_id}/facts".format(**self.ids)
        item = "/dashboard/analyses/{analysis_id}/items/{position}".format(**self.ids)
        decide = "/reviews/{analysis_id}/{clause_id}/decide".format(**self.ids)
        # Each is a way to get a subject, and the request to make with it.
        cases = {
            "POST /analyses": (self.clause_file, lambda file: web.post("/analyses", files=file, data=WHERE)),
            "POST /dashboard/new": (self.clause_file, lambda file: web.post("/dashboard/new", files=file, data=WHERE)),
            "POST /evaluate-clause": (self._clause, lambda clause: web.post("/evaluate-clause", json=clause | WHERE)),
            "POST /evaluate-bulk": (
                lambda: clauses(20, next(self._numbers)),
                lambda given: web.post("/evaluate-bulk", json={"clauses": given, **WHERE}),
            ),
            "POST /analyses/{analysis_id}/facts": (dict, lambda _: web.post(fact, json={"value": "5"})),
            "POST /dashboard/analyses/{analysis_id}/facts": (
                dict,
                lambda _: web.post(f"/dashboard{fact}", data={"fact.value": "5"}),
            ),
            "POST /reviews/{analysis_id}/{clause_id}/decide": (self._step, lambda step: web.post(decide, json=step)),
            "POST /dashboard/analyses/{analysis_id}/items/{position}": (self._step, lambda s: web.post(item, data=s)),
            "POST /tickets/{ticket_id}/resolve": (
                self._ticket,
                lambda ticket: web.post(f"/tickets/{ticket}/resolve", json={"remedy": "skip"}),
            ),
            "POST /tickets/resolve": (self._ticket, lambda _: web.post("/tickets/resolve", json={"remedy": "skip"})),
            "POST /dashboard/tickets/{ticket_id}": (
                self._ticket,
                lambda ticket: web.post(f"/dashboard/tickets/{ticket}", data={"remedy": "skip"}),
            ),
            "DELETE /analyses/{analysis_id}": (self._analysis, lambda id_: web.delete(f"/analyses/{id_}")),
            "POST /dashboard/analyses/{analysis_id}/purge": (
                self._analysis,
                lambda id_: web.post(f"/dashboard/analyses/{id_}/purge", data={"confirm": id_}),
            ),
            "POST /dashboard/amendments": (dict, lambda _: web.post("/dashboard/amendments")),
            "POST /sign-in": (dict, lambda _: self.guest.post("/sign-in", data={"token": self.token})),
            "POST /sign-out": (dict, lambda _: web.post("/sign-out")),
            "POST /mcp": (dict, lambda _: self._initialize()),
            "DELETE /mcp": (
                lambda: {"Mcp-Session-Id": self._initialize().headers["mcp-session-id"]},
                lambda session: web.delete("/mcp", headers=session),
            ),
        }
        return {name: self._ready(*case) for name, case in cases.items()}

    def tools(self) -> dict[str, Operation]:
        part, analysis = {"title": "45", "part": "164"}, {"analysis_id": self.item["analysis_id"]}
        arguments = {
            "search_regulations": lambda: {"query": "breach notification", **part},
            "search_by_keyword": lambda: {"keywords": ["breach"], **part},
            "retrieve_section": lambda: {"title": "45", "section": "164.410"},
            "retrieve_part": lambda: part,
            "retrieve_title": lambda: {"title": "45"},
            "get_title_structure": lambda: part,
            "get_version_history": lambda: part,
            "list_agencies": dict,
            "lookup_citation": lambda: {"citation": "45 CFR 164.410(b)"},
            "compare_versions": lambda: {"citation": "45 CFR 164.410", "earlier": AS_OF},
            "evaluate_clause": lambda: self._clause() | WHERE,
            "get_analysis": lambda: analysis,
            "trace_finding": lambda: analysis | {"clause_id": self.item["id"]},
        }
        return {
            f"tool {name}": self._ready(given, lambda chosen, name=name: self._call(name, chosen))
            for name, given in arguments.items()
        }

    def running(self) -> int:
        with psycopg.connect(self.conninfo) as connection:
            return connection.execute("SELECT count(*) FROM items WHERE due").fetchone()[0]

    def _get(self, target: str) -> Operation:
        return lambda: lambda: self.web.get(target)

    def _ready(self, subject: Callable[[], object], request: Callable[..., httpx.Response]) -> Operation:
        def operation() -> Call:
            chosen = subject()
            while self.running():  # what the last request queued must not slow this one
                time.sleep(0.02)
            return lambda: request(chosen)

        return operation

    def _clause(self) -> dict[str, str]:
        return {"text": clauses(2, next(self._numbers))[1]["text"]}

    def clause_file(self, count: int = 20) -> dict[str, tuple[str, str]]:
        rows = clauses(count, next(self._numbers))
        return {"file": ("clauses.jsonl", "".join(json.dumps(row) + "\n" for row in rows))}

    def _analysis(self) -> str:
        return self.web.post("/evaluate-clause", json=self._clause() | WHERE).json()["analysis_id"]

    def _ticket(self) -> str:
        lacking = {"scope": [f"35 CFR {next(self._numbers)}"], "offline": True}
        return self.web.post("/evaluate-clause", json=self._clause() | lacking).json()["tickets"][0]["id"]

    def _step(self) -> dict[str, object]:
        """A claim or a release, whichever is open, in the words of both the API and the form."""
        item = self.web.get("/reviews/{analysis_id}/{clause_id}".format(**self.ids)).json()
        target, step = ("needs_review", "release") if item["claimed_by"] else ("under_review", "claim")
        versions = dict.fromkeys(("version", "expected_version"), item["version"])
        return {"target_state": target, "step": step, "result_hash": item["result_hash"], **versions}

    def _initialize(self) -> httpx.Response:
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}
        return self._rpc("initialize", hello, {"Accept": self._mcp["Accept"]})

    def _call(self, tool: str, arguments: object) -> httpx.Response:
        response = self._rpc("tools/call", {"name": tool, "arguments": arguments}, self._mcp)
        if '"isError":false' not in response.text:
            raise SystemExit(f"{tool} failed: {response.text[:500]}")
        return response

    def _rpc(self, method: str, params: object, headers: dict[str, str]) -> httpx.Response:
        message = {"jsonrpc": "2.0", "id": next(self._numbers), "method": method, "params": params}
        return self.web.post("/mcp", json=message, headers=headers)


@contextmanager
def service(rig: Bench) -> Iterator[Service]:
    conninfo = rig.new_database()
    token = rig.time("users", "add", "bench", "--role", "admin").output.decode().strip()
    command = [COMMAND, "serve", "--port", "0", "--log-level", "warning"]
    with subprocess.Popen(command, env=rig.environment(), stdout=subprocess.PIPE, text=True) as server:
        try:
            yield Service(conninfo, re.search(r"http://[\d.:]+", server.stdout.readline())[0], token)
        finally:
            server.terminate()


def milliseconds(operation: Operation) -> float:
    call = operation()
    started = time.perf_counter()
    response = call()
    elapsed = time.perf_counter() - started
    if response.is_error:
        raise SystemExit(f"{response.request.url} answered {response.status_code}: {response.text[:500]}")
    return elapsed * 1000


def timings(services: list[Service], runs: int) -> Iterator[tuple[str, list[list[float]]]]:
    """The services take turns, so that a busy moment on the machine slows them alike. Reads come first."""
    draw = random.Random(0)
    tables = [each.reads() | each.writes() | each.tools() for each in services]
    for action in {*access.ROLES, *access.PUBLIC} - {"GET /mcp"}:
        if not any(name.startswith(action) for name in tables[0]):
            raise SystemExit(f"{action} has no benchmark.")
    for name in tables[0]:
        rounds = (
            runs * 10 if name.partition("?")[0] in LISTINGS else runs if name.startswith("GET ") else max(3, runs // 3)
        )
        times: list[list[float]] = [[] for _ in tables]
        for _ in range(rounds + 1):
            for number in draw.sample(range(len(tables)), len(tables)):
                times[number].append(milliseconds(tables[number][name]))
        yield name, [each[1:] for each in times]  # the first warms up


def measure(rig: Bench, runs: int = 9) -> dict[str, float]:
    """The median milliseconds of every route, page and MCP tool, on the small store."""
    with service(rig) as small:
        return {name: statistics.median(times) for name, (times,) in timings([small], runs)}


def under_load(served: Service, count: int) -> dict[str, list[float]]:
    """From the start of an upload of `count` clauses until its last thread stops."""
    reads, times = served.reads(), defaultdict(list)
    with ThreadPoolExecutor(1) as pool:
        upload = pool.submit(served.web.post, "/analyses", files=served.clause_file(count), data=WHERE)
        while not upload.done() or served.running():
            for name in LISTINGS:
                times[name].append(milliseconds(reads[name]))
            time.sleep(0.1)
        upload.result().raise_for_status()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--copies", type=int, default=1000, help="of the analysis of 100 clauses")
    parser.add_argument("--busy", type=int, default=5000, help="clauses in the analysis that runs meanwhile")
    options = parser.parse_args()
    with bench() as rig, service(rig) as small, service(rig) as large:
        large.grow(options.copies - 1)
        print(f"{'median ms':72}{'100':>9}{options.copies * 100:>9,}{'ratio':>7}{'of best':>9}")
        for name, (first, second) in timings([small, large], options.runs):
            few, many = statistics.median(first), statistics.median(second)
            print(f"{name:72}{few:9.1f}{many:9.1f}{many / few:7.2f}{min(second) / min(first):9.2f}", flush=True)
        heading = f"ms on the large store, while {options.busy:,} clauses are checked"
        print(f"\n{heading:72}{'median':>9}{'p95':>9}{'most':>7}")
        for name, times in under_load(large, options.busy).items():
            print(
                f"{name:72}{statistics.median(times):9.1f}{statistics.quantiles(times, n=20)[-1]:9.1f}{max(times):7.0f}"
            )


if __name__ == "__main__":
    main()
