"""The manual's links lead somewhere, and its commands print what it shows."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from cli.main import build
from cli.reference import reference
from tests.support.ecfr import fake_ecfr
from tests.support.shared import SHARED, needs_shared

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
PARTS = [(16, 314), (45, 160), (45, 164), (48, 3), (48, 52), (48, 252)]
ID = re.compile(r"\b([pt]?[0-9a-f]{8,64})\b")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text().replace("\\\n", ""), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def pattern(shown):
    """`…` stands for anything and an id for any id. Line breaks and spacing do not count."""
    pieces = (re.escape(" ".join(piece.split())) for piece in shown.split("…"))
    return ID.sub(lambda _: ID.pattern, ".*?".join(piece.replace("\\ ", " ") for piece in pieces))


def test_the_reference_is_current():
    assert (ROOT / "docs/reference.md").read_text() == reference(), "run: python -m cli.reference > docs/reference.md"


@each(PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_commands_shown_without_output_exist_with_their_options():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    for words in (found[1].split() for line in lines if (found := re.search(r"\bclausegraph ([^#]*)", line))):
        command = build()
        while isinstance(command, click.Group):
            command = command.commands[words.pop(0)]
        assert {word for word in words if word.startswith("-")} <= {o for p in command.params for o in p.opts}


@pytest.fixture(scope="module")
def ecfr():
    with fake_ecfr() as ecfr:
        for title, part in PARTS:
            newest = max((SHARED / f"ecfr/parts/title-{title}").glob(f"part-{part}@*"))
            ecfr.add(gzip.decompress(newest.read_bytes()), title=title)
        yield ecfr


@needs_shared
@each([page for page in PAGES if blocks(page, "console")])
def test_commands_print_what_is_shown(page, ecfr, database, tmp_path):
    folder = shutil.copytree(ROOT / "docs/examples", tmp_path / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    settings, ids = os.environ | {"PATH": path, "CLAUSEGRAPH_ECFR_URL": ecfr.url}, {}
    for step in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = step.partition("\n")
        if exported := re.fullmatch(r"export (\w+)=(\S+)", command):
            settings[exported[1]] = exported[2]
            continue
        command = ID.sub(lambda found: ids[found[0]], command)
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, shell=True, cwd=folder, env=settings, text=True, timeout=180, **streams)
        found = re.search(pattern(shown), " ".join(done.stdout.split()))
        assert found and done.returncode in (0, 1, 3) and "Traceback" not in done.stdout, f"$ {command}\n{done.stdout}"
        ids.update(zip(ID.findall(shown), found.groups(), strict=True))
