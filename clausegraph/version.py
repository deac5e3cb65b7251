"""The version of the rules, which every result records."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def rules_version() -> str:
    """A hash of the code and data that reach verdicts, so that no change can go unnumbered."""
    digest = hashlib.sha256()
    for folder in ("language", "rules"):
        for path in sorted((Path(__file__).parent / folder).rglob("*")):
            if path.suffix in (".py", ".yaml"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
