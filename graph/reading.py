"""Reading the files of one contract into what is submitted. Every face has another process do it."""

from collections.abc import Sequence
from pathlib import Path

from clausegraph.changes.inheritance import LastDraft
from clausegraph.contracts.agreements import require_one_agreement
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import Contract, SourceFile
from clausegraph.domain.plan import Options
from clausegraph.errors import blaming
from clausegraph.rules.packs import load_packs
from clausegraph.store.analyses import Submission
from graph.intake import follow, prepare


def read_submission(
    files: Sequence[SourceFile],
    options: Options,
    author: str,
    packs: Path | None,
    prime: Contract | SourceFile | None = None,
    last: LastDraft | None = None,
    together: bool = False,
    found_as: str | None = None,
) -> Submission:
    """`found_as` is the contract's name in a portfolio, where nobody has said which files belong together."""
    if not together:
        require_one_agreement(files, plainly=found_as is not None)
    contract, known = read_contract(files), load_packs(packs)
    contract = contract.model_copy(update={"name": found_as or contract.name})
    with blaming("prime"):
        above = read_contract([prime]) if isinstance(prime, SourceFile) else prime
    submission = prepare(contract, options, author, known, prime=above, files=files)
    return follow(submission, last, author, known) if last else submission
