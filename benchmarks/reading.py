"""Speed of reading files, its growth with their length, and the cost of refusing those past a limit.

uv run --with pdfplumber python -m benchmarks.reading [speed] [growth] [limits] [pairs]
"""

import io
import json
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import wrap
from unittest.mock import patch

import pypdfium2 as pdfium

from clausegraph.contracts import limits
from clausegraph.contracts.read import load_file, read_contract
from tests.contracts.files import docx, paragraph, pdf, read, zipped
from tests.support.shared import SHARED

MEMORY_CAP = 1024 * limits.MEGABYTE
CLAUSES_A_PAGE = 10


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(repeats))


def speed() -> None:
    """The whole reading, to clauses and citations, against pdfplumber's plain text. Neither runs OCR."""
    import pdfplumber

    def plain_text(content: bytes) -> None:
        with pdfplumber.open(io.BytesIO(content)) as document:
            for page in document.pages:
                page.extract_text()
                page.close()

    ours = theirs = pages = 0.0
    paths = [path for path in sorted((SHARED / "contracts").glob("*/*.pdf")) if "image-only" not in path.name]
    with patch("shutil.which", return_value=None):
        for file in map(load_file, paths):
            ours += seconds(lambda file=file: read_contract([file]), repeats=1)
            theirs += seconds(lambda file=file: plain_text(file.content), repeats=1)
            pages += len(pdfium.PdfDocument(file.content))
    print(f"{len(paths)} PDFs, {pages:.0f} pages: {pages / ours:.0f} pages/s; pdfplumber {pages / theirs:.1f}", end="")
    print(f"; {theirs / ours:.1f} times as fast")


def clause(at: int) -> str:
    return (
        f"{at // 99 % 99 + 1}.{at % 99 + 1} Ledger. Vendor shall keep ledger {at} of every disclosure, and shall "
        f"report each loss from it to the Clinic within {at % 60 + 1} days, as 45 CFR 164.410 requires of it."
    )


def contract(ending: str, pages: int) -> bytes:
    clauses = [clause(at) for at in range(pages * CLAUSES_A_PAGE)]
    if ending == "pdf":
        starts = range(0, len(clauses), CLAUSES_A_PAGE)
        return pdf(*([line for each in clauses[at:][:CLAUSES_A_PAGE] for line in wrap(each, 85)] for at in starts))
    if ending == "docx":
        return docx(*map(paragraph, clauses))
    line = {"html": "<p>{}</p>\n", "csv": '"{}"\n'}.get(ending, "{}\n\n")
    return ("text\n" * (ending == "csv") + "".join(map(line.format, clauses))).encode()


def read_often(content: bytes, name: str, times: int) -> None:
    for _ in range(times):
        read(content, name)


def growth() -> None:
    """Memory is the peak of Python's own allocations, so that the interpreter's fixed size does not flatter it."""
    for ending in ("pdf", "docx", "html", "md", "txt", "csv"):
        costs = []
        for pages in (50, 500):
            content = contract(ending, pages)
            # The short file is read ten times over, so that both meet as many pauses for garbage collection.
            times = 500 // pages
            spent = seconds(partial(read_often, content, f"a.{ending}", times), repeats=2) / times
            tracemalloc.start()
            read(content, f"a.{ending}")
            costs.append((spent, tracemalloc.get_traced_memory()[1]))
            tracemalloc.stop()
        (time_50, memory_50), (time_500, memory_500) = costs
        print(f"{ending}: 500 pages in {time_500:.2f} s, {time_500 / time_50:.1f} times the time of 50", end="")
        print(f" and {memory_500 / memory_50:.1f} times the memory")
    rows = contract("csv", limits.CLAUSES // CLAUSES_A_PAGE)
    print(f"{limits.CLAUSES:,} rows, each with a citation: {seconds(lambda: read(rows, 'a.csv'), repeats=1):.1f} s")


def past_limits() -> dict[str, Callable[[], bytes]]:
    over = limits.CLAUSES + 1
    return {
        "size.txt": lambda: b"a" * (limits.FILE_BYTES + 1),
        "characters.txt": lambda: b"word " * (limits.CHARACTERS // 5 + 1),
        "lines.txt": lambda: b"a\n" * (limits.LINES + 1),
        "paragraphs.txt": lambda: b"Pay.\n\n" * (limits.PARAGRAPHS + 1),
        "clause.txt": lambda: b"word " * limits.CLAUSE_CHARACTERS,
        "clauses.txt": lambda: b"Vendor shall pay.\n\n" * over,
        "clauses.md": lambda: b"Vendor shall pay.\n\n" * over,
        "clauses.docx": lambda: docx(paragraph("Vendor shall pay.") * over),
        "clauses.csv": lambda: b"text\n" + b"Vendor shall pay.\n" * over,
        "clauses.jsonl": lambda: (json.dumps({"text": "Vendor shall pay."}) + "\n").encode() * over,
        "pages.pdf": lambda: pdf(*[[]] * (limits.PAGES + 1)),
        "unzipped.docx": lambda: docx(" " * (limits.UNZIPPED_BYTES + limits.MEGABYTE)),
        "parts.docx": lambda: zipped({str(at): "" for at in range(limits.ZIP_MEMBERS + 1)}),
        "tags.docx": lambda: docx("<w:p/>" * limits.ELEMENTS),
        "tags.html": lambda: b"<br>" * (limits.ELEMENTS + 1),
        "nesting.docx": lambda: docx("<w:sdt>" * 100_000 + "</w:sdt>" * 100_000),
        "nesting.html": lambda: b"<div>" * 100_000,
        "nesting.md": lambda: b">" * 100_000 + b" a",
    }


def refusals() -> None:
    """The whole command, start-up included, with its address space capped."""
    with tempfile.TemporaryDirectory() as folder:
        for name, make in past_limits().items():
            (path := Path(folder, name)).write_bytes(make())
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            done = subprocess.run(
                [Path(sys.executable).with_name("clausegraph"), "clauses", path],
                capture_output=True,
                text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
            )
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
            print(f"{name}: exit {done.returncode} in {spent:.1f} s: {done.stderr.rpartition(': ')[2].strip()[:70]}")
            path.unlink()


def pairs() -> None:
    """Whether a document that the corpus holds in two formats gives the same citations."""
    versions = defaultdict(list)
    for path in sorted((SHARED / "contracts").glob("*/*")):
        versions[path.with_suffix("")].append(path)
    for paths in (paths for paths in versions.values() if len(paths) == 2):
        first, second = (
            Counter(
                str(each.citation) for clause in read_contract([load_file(path)]).clauses for each in clause.citations
            )
            for path in paths
        )
        print(f"{paths[0].stem}: {first.total()} citations; differing: {dict((first - second) + (second - first))}")


if __name__ == "__main__":
    measures = {"speed": speed, "growth": growth, "limits": refusals, "pairs": pairs}
    for name in sys.argv[1:] or measures:
        measures[name]()
