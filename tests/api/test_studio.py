"""`langgraph dev` itself, run from an environment of its own, since its libraries are older than the tests'."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.api.rig import until
from tests.support.lighthouse import AS_OF, GARBLED, LATE, PART
from tests.support.recorder import pointed_at, recording

ROOT = Path(__file__).parents[2]
OPTIONS = {"scope": [PART], "as_of": str(AS_OF), "offline": True}
NODES = ["sanitize", "retrieve", "memory", "rules", "llm", "verify", "review"]
STORED = "SELECT (SELECT count(*) FROM analyses), (SELECT count(*) FROM events), (SELECT count(*) FROM checkpoints)"

pytestmark = [pytest.mark.xdist_group("service"), pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")]


@pytest.fixture(scope="module")
def recorder():
    with recording() as server:
        yield server


@pytest.fixture(scope="module")
def studio(site, recorder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    shutil.copy(ROOT / "langgraph.json", folder)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["uv", "run", "--project", ROOT, "--isolated", "--no-dev", "--group", "studio", "langgraph"]
    command += ["dev", "--allow-blocking", "--no-browser", "--no-reload", "--port", str(port)]
    # Without the proxies, which uv needs as they are.
    tracing = {name: value for name, value in pointed_at(recorder).items() if "proxy" not in name.lower()}
    environment = site.environment | tracing | {"LANGGRAPH_CLI_NO_ANALYTICS": "1"}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log, process_group=0) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, headers={"Connection": "close"}) as client,
    ):

        def answers():
            assert process.poll() is None, (folder / "log").read_text()[-3000:]
            with socket.socket() as knock:
                return knock.connect_ex(("127.0.0.1", port)) == 0

        try:
            until(answers, 600)
            client.folder, client.process = folder, process
            yield client
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def run(studio, thread, **given):
    return studio.post(f"/threads/{thread}/runs/wait", json={"assistant_id": "clausegraph", **given}).json()


def new_thread(studio):
    return studio.post("/threads", json={}).json()["thread_id"]


def test_a_plain_input_runs_every_node_and_stores_nothing(studio, site):
    before, thread = site.sql(STORED), new_thread(studio)
    state = run(studio, thread, input={"text": LATE, **OPTIONS})
    assert (state["status"], state["detail"]["result"]["verdict"]) == ("verified", "non_compliant")
    steps = studio.post(f"/threads/{thread}/history", json={"limit": 20}).json()
    assert [step["next"][0] for step in reversed(steps) if step["next"]] == ["__start__", *NODES]
    assert site.sql(STORED) == before


def test_a_resume_decides_no_dry_run(studio):
    thread = new_thread(studio)
    assert "__interrupt__" in run(studio, thread, input={"text": GARBLED, **OPTIONS})
    assert "status" not in run(studio, thread, command={"resume": "approved"})
    assert studio.get(f"/threads/{thread}/state").json()["next"] == ["review"]


def test_a_real_paused_thread_can_be_read_but_not_changed(studio, site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    thread, before = item["thread_id"], site.sql(STORED)
    assert thread in site.run("studio", thread, "--url", studio.base_url).stdout
    state = studio.get(f"/threads/{thread}/state").json()
    assert state["next"] == ["review"]
    assert state["tasks"][0]["interrupts"][0]["value"]["status"] == "needs_review"
    assert state["values"]["detail"]["subject"]["text"] == GARBLED
    steps = studio.post(f"/threads/{thread}/history", json={"limit": 20}).json()
    assert [step["next"][0] for step in reversed(steps)] == ["__start__", *NODES]

    assert "__error__" in run(studio, thread, command={"resume": "approved"})
    assert studio.post(
        f"/threads/{thread}/state", json={"values": {"status": "approved"}, "as_node": "review"}
    ).is_error
    studio.delete(f"/threads/{thread}")
    assert site.sql(STORED) == before
    assert site.admin.get(f"/reviews/{item['analysis_id']}/{item['id']}").json()["status"] == "needs_review"


def test_no_other_site_may_read_the_server(studio):
    def allowed(origin):
        return studio.get("/ok", headers={"Origin": origin}).headers.get("access-control-allow-origin")

    assert allowed("https://smith.langchain.com") == "https://smith.langchain.com"
    assert allowed("https://elsewhere.example") is None


def test_a_dry_run_is_not_traced(studio, recorder):
    assert run(studio, new_thread(studio), input={"text": LATE, **OPTIONS})["status"] == "verified"
    assert recorder.received == []


def test_a_stopped_server_leaves_no_wording_on_disk(studio):
    """Last, since it stops the server, which forces the flush that otherwise comes every ten seconds."""
    assert "lamp" in run(studio, new_thread(studio), input={"text": LATE, **OPTIONS})["detail"]["subject"]["text"]
    studio.process.terminate()
    studio.process.wait(120)
    assert "Stopping dev persistence flush loop" in (studio.folder / "log").read_text()
    assert not [path for path in studio.folder.rglob("*") if path.is_file() and b"lamp" in path.read_bytes()]
