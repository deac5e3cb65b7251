"""Reading an uploaded contract, away from the process that answers requests."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from clausegraph.changes.inheritance import LastDraft
from clausegraph.contracts.agreements import require_one_agreement
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Options
from clausegraph.errors import BadInput, NotFound
from clausegraph.rules.packs import load_packs
from clausegraph.store.analyses import Submission
from graph.intake import follow, prepare


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Say which field of the request held what is refused."""
    try:
        yield
    except (BadInput, NotFound) as error:
        raise (type(error) if isinstance(error, BadInput) else BadInput)(str(error), field) from None


def read_upload(
    files: Sequence[SourceFile],
    prime: SourceFile | None,
    options: Options,
    author: str,
    packs: Path | None,
    last: LastDraft | None = None,
    together: bool = False,
) -> Submission:
    if not together:
        require_one_agreement(files)
    contract = read_contract(files)
    with blaming("prime"):
        above = read_contract([prime]) if prime else None
    known = load_packs(packs)
    submission = prepare(contract, options, author, known, prime=above, files=files)
    return follow(submission, last, author, known) if last else submission
