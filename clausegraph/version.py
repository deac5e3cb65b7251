"""The version of the rules, which every result records."""

import hashlib
from functools import cache
from pathlib import Path

# All that bears on a verdict: how a contract and a regulation are read, the rules, and the checks on a model.
DECIDING = ("analysis", "cfr", "contracts", "domain", "guards", "language", "model", "playbooks", "rules")


@cache
def rules_version(root: Path = Path(__file__).parent) -> str:
    """A hash of the code and data that reach verdicts, so that no change can go unnumbered."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in DECIDING for path in (root / folder).rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
