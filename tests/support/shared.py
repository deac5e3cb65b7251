"""The optional corpus of real contracts, regulation text and labels."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("CLAUSEGRAPH_TEST_DATA") or Path(__file__).parents[3] / "shared")

needs_shared = pytest.mark.skipif(
    not (SHARED / "ecfr").is_dir(), reason="the corpus is absent; CLAUSEGRAPH_TEST_DATA names its folder"
)
