"""Starting, stopping and watching the service's processes."""

import json
import os
import pty
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distributions, version
from pathlib import Path

import psutil
import psycopg
import pytest
import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families
from psycopg.conninfo import conninfo_to_dict

from clausegraph.settings import Settings
from tests.api.rig import COMMAND, OFFLINE, until
from tests.support.lighthouse import FINE, GARBLED, mixed

COMPOSE = Path(__file__).parents[2] / "compose.yaml"


@pytest.fixture
def collector():
    """An OTLP endpoint that keeps the spans that it is sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"])))
            server.spans += [span for each in sent.resource_spans for scope in each.scope_spans for span in scope.spans]
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.spans, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def metrics(site):
    families = text_string_to_metric_families(site.client("ops").get("/metrics").text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_the_commands_of_compose_run_as_plain_processes_with_their_workers(own_site, collector, tmp_path):
    site, here = own_site, {"0.0.0.0": "127.0.0.1", "8000": "0", "/tmp/heartbeat": str(tmp_path / "heartbeat")}
    services = yaml.safe_load(COMPOSE.read_text())["services"]
    migrate, api, worker, small = (
        [here.get(word, word) for word in services[name]["command"][1:]]
        for name in ("migrate", "api", "worker", "small-worker")
    )
    assert "Applied" in site.run(*migrate).stdout
    site.stock()
    traced = {"CLAUSEGRAPH_TRACES": "true", "OTEL_EXPORTER_OTLP_ENDPOINT": collector.url}
    commands = [*[worker] * services["worker"]["deploy"]["replicas"], small]
    workers = [site.start(*command, "--log-level", "debug", **traced) for command in commands]
    site.serve(*api, CLAUSEGRAPH_ALLOWED_ORIGINS="https://intranet.example", **traced)
    until(lambda: metrics(site)["clausegraph_workers",] == 3)
    probe = services["api"]["healthcheck"]["test"][-1].replace("http://127.0.0.1:8000", site.url)
    subprocess.run([COMMAND.with_name("python"), "-c", probe], check=True)
    subprocess.run(
        ["sh", "-c", services["worker"]["healthcheck"]["test"][-1].replace("/tmp/", f"{tmp_path}/")], check=True
    )

    paused = site.evaluate({"title": "Zanzibar", "text": GARBLED}, FINE)["clauses"][0]
    site.blocked(FINE, 64)
    site.admin.get("/analyses?name=Zanzibar")
    until(lambda: metrics(site).get(("clausegraph_node_seconds_count", "rules")) == 2)
    seen = metrics(site)
    assert (seen["clausegraph_open_tickets",], seen["clausegraph_queue_depth",]) == (1, 0)
    assert seen["clausegraph_paused_threads", "in_review"] == seen["clausegraph_paused_threads", "blocked"] == 1
    assert seen["clausegraph_oldest_pause_seconds",] > 0
    for origin, allowed in (("https://intranet.example", True), ("https://elsewhere.example", False)):
        answer = site.admin.get("/analyses", headers={"Origin": origin})
        assert ("access-control-allow-origin" in answer.headers) == allowed
        assert (site.admin.post("/mcp", headers={"Origin": origin}).status_code != 403) == allowed

    site.sql("DELETE FROM schema_migrations WHERE name = '0004_service.sql'")
    assert (site.client().get("/health").status_code, site.client().get("/health/ready").status_code) == (200, 503)
    for process in (*workers, site.server):
        process.terminate()
    assert [process.wait(60) for process in (*workers, site.server)] == [0, 0, 0, 0]

    ids = {"analysis_id": paused["analysis_id"], "thread_id": paused["thread_id"]}
    assert any(ids.items() <= line.items() for line in site.logged())
    of_thread = [span.name for span in collector.spans if span.trace_id.hex() == paused["thread_id"].replace("-", "")]
    assert of_thread == ["sanitize", "retrieve", "memory", "rules", "llm", "verify", "review"]
    assert "POST /evaluate-bulk" in {span.name for span in collector.spans}
    assert not re.search("Zanzibar|lamp", site.log.read_text() + str(collector.spans))


def test_compose_passes_every_setting_to_every_process():
    wanted = {f"CLAUSEGRAPH_{name.upper()}" for name in Settings.model_fields}
    services = [service for service in yaml.safe_load(COMPOSE.read_text())["services"].values() if "build" in service]
    assert {name for service in services for name in wanted - service["environment"].keys()} == set()


@pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")
def test_the_images_install_command_gives_the_versions_that_are_tested(tmp_path):
    root, source = COMPOSE.parent, tmp_path / "src"
    source.mkdir()
    for name in re.findall(r"(?m)^!(.+)", (root / ".dockerignore").read_text()):
        (shutil.copytree if (root / name).is_dir() else shutil.copy)(root / name, source / name)
    (command,) = re.findall(r"(?m)^RUN (uv .+)", (root / "Dockerfile").read_text())
    place = {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "image"), "UV_PYTHON": sys.executable}
    subprocess.run([*command.split(), "--no-compile-bytecode"], cwd=source, env=os.environ | place, check=True)
    installed = {each.name: each.version for each in distributions(path=list(tmp_path.glob("image/lib/*/site-*")))}
    assert {"clausegraph", "pytest"} & installed.keys() == {"clausegraph"}
    assert installed == {name: version(name) for name in installed}


def test_serve_greets_replaces_a_dead_worker_drains_and_follows_the_database(own_site, postgres):
    site, (screen, terminal) = own_site, pty.openpty()
    with (
        site.log.open("a") as log,
        subprocess.Popen(
            [COMMAND, "serve", "--port", "0"], env=site.environment, stdout=terminal, stderr=log
        ) as server,
        os.fdopen(screen) as shown,
    ):
        os.close(terminal)
        try:
            greeting = "".join(shown.readline() for _ in range(4))
            site.url = re.search(r"http://127.0.0.1:\d+", greeting)[0]
            site.stock()
            client = site.client(token=re.search(r"cg_\w+", greeting)[0])
            assert client.get("/tickets").is_success
            assert site.run("serve", "--port", site.url.rpartition(":")[2]).stderr.startswith(
                "clausegraph: Cannot listen"
            )

            switch_database(site, postgres, on=False)
            assert site.client().get("/health/ready").json()["error"] == "unavailable"
            switch_database(site, postgres, on=True)
            until(lambda: site.client().get("/health/ready").is_success)

            until(lambda: workers_of(server))[0].kill()
            rows = "".join(json.dumps(row) + "\n" for row in mixed(100))
            client.post("/analyses", files={"file": ("many.jsonl", rows)}, data=OFFLINE).raise_for_status()
            until(lambda: site.sql("SELECT 1 FROM checkpoints LIMIT 1"))
            children = psutil.Process(server.pid).children()
            server.terminate()
            assert server.wait(60) == 0
        finally:
            server.kill()
    assert site.sql("SELECT count(*) FILTER (WHERE due), count(*) FROM items") == [(0, 100)]
    until(lambda: not any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children))


def workers_of(server):
    return [child for child in psutil.Process(server.pid).children() if "--multiprocessing-fork" in child.cmdline()]


def switch_database(site, postgres, on):
    name = conninfo_to_dict(site.conninfo)["dbname"]
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {on}")
        if not on:
            connection.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs the standalone docker-compose")
def test_compose_accepts_the_file_but_only_with_a_password():
    def accepted(password):
        command = ["docker-compose", "--file", COMPOSE, "config", "--quiet"]
        return (
            subprocess.run(command, env=os.environ | {"POSTGRES_PASSWORD": password}, capture_output=True).returncode
            == 0
        )

    assert (accepted("p@ss/word"), accepted("")) == (True, False)
