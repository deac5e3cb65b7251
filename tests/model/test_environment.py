"""Variables that were set for other programs send nothing anywhere."""

import json
import os
import subprocess
import sys

import pytest

from tests.api.rig import open_site
from tests.support.ecfr import fake_ecfr
from tests.support.ferry import AS_OF, OPEN, PART, SECTIONS
from tests.support.library import part_xml
from tests.support.lighthouse import write_list
from tests.support.model import model_server
from tests.support.recorder import SECRET, pointed_at, recording


@pytest.fixture
def recorder():
    with recording() as server:
        yield server


@pytest.fixture
def model():
    with model_server() as server:
        yield server


@pytest.fixture
def crowded(recorder, model):
    """An environment in which every tracing, proxy and OpenAI variable points at the recorder."""
    with fake_ecfr(part_xml("20", SECTIONS)) as ecfr:
        yield {
            **pointed_at(recorder),
            **model.environment,
            "CLAUSEGRAPH_EMBEDDINGS_MODEL": "scripted",
            "CLAUSEGRAPH_ECFR_URL": ecfr.url,
        }


@pytest.fixture
def check(clausegraph, database, tmp_path):
    contract = write_list(tmp_path / "list.jsonl", [{"text": OPEN}])
    arguments = ("check", contract, "--scope", PART, "--as-of", AS_OF, "--format", "json")
    return lambda environment: json.loads(clausegraph(*arguments, env=os.environ | environment).stdout)


def assert_only_the_model_was_told(recorder, model):
    assert recorder.received == []
    assert {entry["path"] for entry in model.log} == {"/v1/chat/completions", "/v1/embeddings"}
    assert SECRET not in str(model.log)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_check_sends_nothing_to_tracers_or_proxies(check, crowded, recorder, model, host):
    report = check(crowded | {"CLAUSEGRAPH_MODEL_URL": model.url.replace("127.0.0.1", host)})
    assert report["tickets"] == []
    assert_only_the_model_was_told(recorder, model)


def test_nor_do_the_service_and_its_workers(crowded, recorder, model, database, tmp_path):
    with open_site(tmp_path, database) as site:
        site.stock()
        site.serve(**crowded)
        assert site.evaluate(OPEN, scope=[PART], offline=False)["tickets"] == []
        site.server.terminate()  # tracers send what they hold on the way out
        assert site.server.wait(120) == 0
    assert_only_the_model_was_told(recorder, model)


@pytest.mark.parametrize("setting", ["CLAUSEGRAPH_ECFR_URL", "CLAUSEGRAPH_MODEL_URL"])
def test_a_host_elsewhere_is_still_reached_through_the_proxy(check, crowded, recorder, setting):
    check(crowded | {setting: "http://elsewhere.invalid"})
    assert recorder.received
    assert all(" http://elsewhere.invalid/" in line for line in recorder.received)


def test_no_import_has_turned_tracing_on_before_its_variables_are_removed(recorder):
    """LangSmith remembers what it first reads, and would then post to its default host, past any recorder."""
    script = """if True:
        import api.app, graph.studio, graph.worker, runtime.model.endpoint, langsmith.utils
        from clausegraph import environment, settings
        environment.isolate(settings.load_settings())
        print(langsmith.utils.tracing_is_enabled())"""
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | pointed_at(recorder), text=True)
    assert printed == "False\n"
