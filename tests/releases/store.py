"""Stores a backup with a thread paused in each way: `python -m tests.releases.store VERSION.zip`, at a release."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.lighthouse import AS_OF, GARBLED, LATE, OFFLINE, REGULATION

PACKS = Path(__file__).with_name("packs")
CLAUSES = [LATE, GARBLED, GARBLED, GARBLED, "Contractor shall comply with 35 CFR 99.1."]


def clausegraph(*arguments):
    done = subprocess.run([Path(sys.executable).with_name("clausegraph"), *arguments], stdout=subprocess.PIPE)
    assert done.returncode != 2
    return done.stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith("CLAUSEGRAPH_")]:
            del os.environ[name]
        os.environ.update(CLAUSEGRAPH_HOME=home, CLAUSEGRAPH_PACKS=str(PACKS), LOGNAME="reviewer")
        contract = Path(home, "contract.txt")
        contract.write_text("\n\n".join(f"{number}. {text}" for number, text in enumerate(CLAUSES, 1)))
        clausegraph("mirror", "import", REGULATION, "--as-of", str(AS_OF))
        report = json.loads(clausegraph("check", contract, *OFFLINE, "--pack", "lighthouses", "--format", "json"))
        clausegraph("review", "claim", report["analysis_id"], "3")
        clausegraph("review", "escalate", report["analysis_id"], "4", "--reason", "Ask counsel.")
        clausegraph("backup", sys.argv[1])
