"""What the whole-product benchmarks share: distinct clauses, a scratch Postgres, and timed commands."""

import compileall
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle
from pathlib import Path

import psycopg
from psycopg.conninfo import make_conninfo

from clausegraph.cfr.citations import find_citations
from clausegraph.store.embedded import private_server
from tests.support.shared import SHARED

COMMAND = Path(sys.executable).with_name("clausegraph")
AS_OF = "2026-08-17"
PARTS = ("45 CFR 160", "45 CFR 164", "2 CFR 200")
SCOPE = ("--scope", "45 CFR 164", "--scope", "2 CFR 200", "--as-of", AS_OF)
BAA = SHARED / "contracts/baa/va-baa-2019.docx"
SOLICITATION = SHARED / "contracts/federal-contract/navy-n6945025r0003.pdf"
QUESTION = "When must a business associate report a breach?"

_CONTRACTS = Path(__file__).with_name("edits")
_NUMBER = re.compile(r"^\(?\w{1,2}[.)][\d.]* ")
_SHORTEST = 60  # characters; less is a title or a signature line


@cache
def wordings() -> list[str]:
    """Every paragraph of the accuracy benchmark's contracts, as written and after each of its edits."""
    texts = [path.read_text() for path in sorted(_CONTRACTS.glob("*/*.txt"))]
    for path in sorted(_CONTRACTS.glob("*/edits.jsonl")):
        for edit in map(json.loads, path.read_text().splitlines()):
            texts.append(path.with_name(edit["base"]).read_text().replace(edit["old"], edit["new"]))
    paragraphs = dict.fromkeys(_NUMBER.sub("", line.strip()) for text in texts for line in text.splitlines())
    # A clause that cites a part outside the mirror would time the eCFR's pacing.
    return [
        paragraph
        for paragraph in paragraphs
        if len(paragraph) >= _SHORTEST and all(each.citation.part_name in PARTS for each in find_citations(paragraph))
    ]


def clauses(count: int, seed: int = 0, texts: Sequence[str] = ()) -> list[dict[str, str]]:
    """Once the wordings run out, each sentence of a repeat names an order of its own, so that no cache can help."""
    pool = list(texts or wordings())
    random.Random(seed).shuffle(pool)
    made = []
    for number, text in zip(range(count), cycle(pool)):
        distinct = re.sub(r"(?<=[\w)]{2})\.(?= [A-Z]|$)", f" under Order {seed}-{number}.", text)
        made.append({"id": f"c{number}", "text": text if number < len(pool) else distinct})
    return made


@dataclass
class Timing:
    seconds: float
    cpu_seconds: float  # with its child processes, and without Postgres
    peak_mb: float  # of the largest process
    output: bytes


@dataclass
class Bench:
    folder: Path
    admin: str
    conninfo: str = ""
    settings: dict[str, str] = field(default_factory=dict)

    def new_database(self, mirrored: bool = True, also: Sequence[str] = ()) -> str:
        name = f"bench{time.monotonic_ns()}"
        with psycopg.connect(self.admin, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        self.conninfo = make_conninfo(self.admin, dbname=name)
        if mirrored:
            self.time("mirror", "add", *dict.fromkeys([*PARTS, *also]), "--as-of", AS_OF)
        return self.conninfo

    def clause_list(self, count: int, seed: int = 0, texts: Sequence[str] = ()) -> Path:
        path = self.folder / f"clauses-{count}-{seed}.jsonl"
        path.write_text("".join(json.dumps(clause) + "\n" for clause in clauses(count, seed, texts)))
        return path

    def environment(self, **settings: object) -> dict[str, str]:
        chosen = {"database_url": self.conninfo, **self.settings, **settings}
        plain = {name: value for name, value in os.environ.items() if not name.startswith("CLAUSEGRAPH_")}
        return plain | {f"CLAUSEGRAPH_{name.upper()}": str(value) for name, value in chosen.items()}

    def time(self, *arguments: object, exits: tuple[int, ...] = (0, 1, 3), **settings: object) -> Timing:
        return timed([COMMAND, *map(str, arguments)], self.environment(**settings), exits)


def timed(command: Sequence[str | Path], environment: Mapping[str, str], exits: tuple[int, ...] = (0,)) -> Timing:
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, env=environment, stdout=output).pid, 0)
        seconds = time.perf_counter() - started
        if os.waitstatus_to_exitcode(status) not in exits:
            raise SystemExit(f"{command[1]} failed")
        output.seek(0)
        return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


@contextmanager
def bench() -> Iterator[Bench]:
    """A Postgres as the product sets it up, and the corpus's loopback eCFR."""
    for package in Path(__file__).parents[1].glob("*/__init__.py"):  # as an installed copy is
        compileall.compile_dir(package.parent, quiet=1)
    command = [sys.executable, SHARED / "tools/ecfr_standin.py", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        private_server(Path(folder) / "server") as conninfo,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as ecfr,
    ):
        try:
            settings = {"ecfr_url": ecfr.stdout.readline().strip(), "home": f"{folder}/home"}
            yield Bench(Path(folder), conninfo, settings=settings)
        finally:
            ecfr.terminate()
