"""Stores a backup with a little of everything: `python -m tests.releases.store tests/releases/VERSION.zip`."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.lighthouse import AS_OF, FINE, GARBLED, LATE, OFFLINE, REGULATION
from tests.support.model import fault, model_server, reader

PACKS = Path(__file__).with_name("packs")
PAUSING = [LATE, GARBLED, GARBLED, GARBLED, "Contractor shall comply with 35 CFR 99.1."]
FORM = [  # as the backups hold it
    "Contractor shall report a lamp failure within five (9) calendar days after discovery of the failure.",
    "Contractor shall repair a damaged fog signal within twenty (40) calendar days after discovery.",
]
LOOSE = "Contractor shall report a lamp failure within eight (8) calendar days after the supply boat calls."
PLAYBOOK = """
name: harbor
them: Contractor
positions:
  - title: Paint
    ask: Must the contractor paint the tower?
    about: paint
    preferred: "{them} shall paint the tower each spring."
"""


def clausegraph(*arguments, **settings):
    command = [Path(sys.executable).with_name("clausegraph"), *arguments]
    done = subprocess.run(command, stdout=subprocess.PIPE, env=os.environ | settings)
    assert done.returncode != 2
    return done.stdout


def write(path, clauses):
    path.write_text("\n\n".join(f"{number}. {text}" for number, text in enumerate(clauses, 1)))
    return path


def check(name, clauses, *options, **settings):
    report = clausegraph("check", write(Path(name), clauses), *OFFLINE, *options, "--format", "json", **settings)
    return json.loads(report)["analysis_id"]


def store_paused_threads():
    analysis = check("contract.txt", PAUSING, "--pack", "lighthouses")
    clausegraph("review", "claim", analysis, "3")
    clausegraph("review", "escalate", analysis, "4", "--reason", "Ask counsel.")


def store_model_reading():
    with model_server(reader(fault("after the supply boat calls", "report a lamp failure"))) as server:
        check("model.txt", [LOOSE, FINE], **server.environment)


def store_portfolio_with_playbook():
    Path("vendors").mkdir()
    write(Path("vendors/north.txt"), [FINE])
    write(Path("vendors/south.txt"), [LATE, "Contractor may paint the door."])
    Path("harbor.yaml").write_text(PLAYBOOK)
    clausegraph("portfolio", "vendors", *OFFLINE, "--pack", "lighthouses", "--playbook", "harbor.yaml")


def store_accepted_form():
    analysis = check("form.txt", FORM)
    clausegraph("review", "approve", analysis, "1", "--reason", "Either figure will do.")
    clausegraph("review", "reject", analysis, "2", "--reason", "Two figures.", "--replace", "within 20 days")
    clausegraph("forms", "accept", analysis)


if __name__ == "__main__":
    backup = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as home, contextlib.chdir(home):
        for name in [name for name in os.environ if name.startswith("CLAUSEGRAPH_")]:
            del os.environ[name]
        os.environ.update(CLAUSEGRAPH_HOME=home, CLAUSEGRAPH_PACKS=str(PACKS), LOGNAME="reviewer")
        clausegraph("mirror", "import", REGULATION, "--as-of", str(AS_OF))
        store_paused_threads()
        store_model_reading()
        store_portfolio_with_playbook()
        store_accepted_form()
        clausegraph("backup", backup, "--force")
