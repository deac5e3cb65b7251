"""`clausegraph model test`."""

import pytest

from tests.support.model import fault, model_server, reader


def examinee(request):
    planted = ["its insurer has closed", "a reference stock", "cross it with", "does not include spoilage"]
    planted += ["shall encourage its", "an entry fee of"]
    return reader(*(fault(words, "The contract must") for words in planted))(request)


@pytest.fixture
def sit(clausegraph, monkeypatch):
    def sit(script, delay=0.0):
        with model_server(script, delay) as server:
            for name, value in (server.environment | {"CLAUSEGRAPH_MODEL_CONCURRENCY": "1"}).items():
                monkeypatch.setenv(name, value)
            return clausegraph("model", "test"), len(server.chats)

    return sit


@pytest.mark.parametrize(
    ("script", "status", "said"),
    [
        (examinee, 0, ["6 of 6", "0 of 15 sound", "0 of 6 first answers", "Fit, as it is set"]),
        (
            lambda r: examinee(r) if len(r.labels("Q")) < 2 else "Too much!",
            0,
            ["Fit, with CLAUSEGRAPH_MODEL_QUESTIONS=1"],
        ),
        (reader(), 1, ["Faults called fine   3 of 3", "Not fit"]),
    ],
)
def test_it_says_whether_the_model_is_fit(sit, script, status, said):
    done, _ = sit(script)
    assert done.returncode == status and all(words in done.stdout for words in said), done.stdout + done.stderr


def test_it_stops_as_soon_as_the_answers_are_of_no_use(sit):
    """The script is a server that drops the start of a long request, and fills in the schema all the same."""
    done, calls = sit(lambda request: examinee(request) | {"check": "yes"}, delay=0.5)
    assert (done.returncode, done.stdout.count("Stopped early"), done.stderr) == (1, 2, "")
    assert "Not fit" in done.stdout and calls < 10
