import ast
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import clausegraph
from clausegraph.domain.result import Finding
from clausegraph.rules import verdict
from clausegraph.version import DECIDING, rules_version

ROOT = Path(clausegraph.__file__).parent
READ, UNREAD = SimpleNamespace(is_read=True), SimpleNamespace(is_read=False)
DOUBT = Finding(code="unread.sentence", kind="doubt", message="Does it?")


def made_in(path):
    """A clearance that is only compared with is not made."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    compared = {inner for node in nodes if isinstance(node, ast.Compare) for inner in ast.walk(node)}
    return [n for n in nodes if isinstance(n, ast.Constant) and n.value in ("met", "compliant") and n not in compared]


def test_only_one_module_of_the_rules_can_clear():
    paths = [path for folder in ("rules", "language") for path in (ROOT / folder).rglob("*.py")]
    assert [path for path in paths if made_in(path)] == [ROOT / "rules/verdict.py"]


def test_a_clause_is_compliant_only_if_all_of_it_was_read():
    assert verdict.of_clause([], [READ], True) == "compliant"
    assert verdict.of_clause([], [], True) == "not_applicable"
    assert verdict.of_clause([], [READ, UNREAD], True) == verdict.of_clause([DOUBT], [READ], True) == "undetermined"


def test_a_term_is_met_only_if_each_limb_has_a_proof_that_was_read():
    assert verdict.of_requirement([], [[READ], [READ]]) == "met"
    for findings, limbs in (([], []), ([], [[READ], []]), ([], [[READ, UNREAD]]), ([DOUBT], [[READ]])):
        assert verdict.of_requirement(findings, limbs) == "undetermined"


@pytest.mark.parametrize("folder", ["analysis", "cfr", "contracts", "domain", "guards", "language", "rules"])
def test_the_version_changes_with_each_file_that_decides_a_result(tmp_path, folder):
    copy = shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    paths = [path for path in copy.rglob("*") if path.is_file()]
    versions = {rules_version.__wrapped__(tmp_path)}
    for path in paths:
        path.write_bytes(path.read_bytes() + b"\n")
        versions.add(rules_version.__wrapped__(tmp_path))
    assert len(versions) == len(paths) + 1 > 1


def test_the_rules_import_nothing_that_the_version_leaves_out():
    trees = [ast.parse(p.read_text("utf-8")) for folder in ("rules", "language") for p in (ROOT / folder).rglob("*.py")]
    modules = {node.module for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    used = {module.split(".")[1] for module in modules if module.startswith("clausegraph.")}
    assert used <= {*DECIDING, "errors"}
