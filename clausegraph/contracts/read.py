"""Files into a contract."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from clausegraph.contracts import limits
from clausegraph.contracts.clauses import Unfinished, classified, finished
from clausegraph.contracts.definitions import find_definitions
from clausegraph.contracts.document import Document, clean, tidy
from clausegraph.contracts.exhibits import find_absent_exhibits
from clausegraph.contracts.formats import lists
from clausegraph.contracts.formats.detect import NAMES, detect
from clausegraph.contracts.legibility import REMEDIES, illegible
from clausegraph.contracts.opening import find_date, find_title
from clausegraph.contracts.parties import find_parties
from clausegraph.contracts.split import split
from clausegraph.domain.contract import Anchor, Clause, Contract, Glossary, SourceFile, UnreadPage
from clausegraph.errors import BadInput

_READERS = {"pdf": "pdf.pages", "word": "word.body"}  # any other format has one module, of its own name
_LIST_READERS = {"csv": lists.read_csv, "xlsx": lists.read_xlsx, "jsonl": lists.read_jsonl}


def load_file(path: Path) -> SourceFile:
    with _naming(str(path)):
        try:
            limits.require_size(path.stat().st_size)
            with path.open("rb") as file:
                content = file.read(limits.FILE_BYTES + 1) if not path.is_file() else file.read()
        except FileNotFoundError:
            raise BadInput("there is no such file. Check the path.") from None
        except IsADirectoryError:
            raise BadInput("it is a folder. `clausegraph portfolio` checks each file in it.") from None
        except OSError as error:
            raise BadInput(f"it cannot be opened ({error.strerror}). Check the path and its permissions.") from None
        limits.require_size(len(content))
    return SourceFile(name=tidy(path.name), content=content)


def read_contract(files: Sequence[SourceFile]) -> Contract:
    """The files of one call are one contract: the agreement first, then its exhibits."""
    if not files:
        raise BadInput("No file was given. Name the contract to read.")
    gathered = _Gathered(tidy(files[0].name))
    for file in files:
        with _naming(tidy(file.name)):
            gathered.add_file(file, tidy(file.name))
    return gathered.contract()


def clause_list(rows: Sequence[Mapping[str, str]], name: str) -> Contract:
    """One clause a row. A row has `text`, and may have `id` and `heading`."""
    gathered = _Gathered(tidy(name))
    with _naming(tidy(name)):
        gathered.add_rows(rows, tidy(name))
    return gathered.contract()


class _Gathered:
    """What the files have given so far."""

    def __init__(self, name: str) -> None:
        self._name, self._is_list = name, True
        self._clauses: list[Unfinished] = []
        self._notices: list[str] = []
        self._unread: list[UnreadPage] = []

    def add_file(self, file: SourceFile, name: str) -> None:
        limits.require_size(len(file.content))
        form, as_named = detect(file)
        if not as_named:
            self._notices.append(f"{name} is {NAMES[form]}, whatever its ending says, and was read as one.")
        if form in _LIST_READERS:
            self.add_rows(_LIST_READERS[form](file.content), name)
            return
        reader = import_module(f"clausegraph.contracts.formats.{_READERS.get(form, form)}")
        document: Document = reader.read(file.content)
        clauses = list(classified(split(document.blocks), name))
        if not clauses and not document.unread:
            raise BadInput("it holds no text. Check that it is the right file.")
        self._is_list = False
        self._notices += (f"{name}: {notice}" for notice in document.notices)
        self._add(clauses, name, document.unread)

    def add_rows(self, rows: Sequence[Mapping[str, str]], name: str) -> None:
        limits.require(len(rows), limits.CLAUSES, "clauses")
        clauses = [clause for position, row in enumerate(rows, 1) if (clause := _row_clause(row, position, name))]
        blank = len(rows) - sum(each.clause.kind == "term" for each in clauses)
        if blank == len(rows):
            raise BadInput('it holds no clauses. Put one in each row, under "text".')
        if blank:
            self._notices.append(f"{name}: {blank:,} of its rows have no text, so nothing in them was checked.")
        self._add(clauses, name, {})

    def contract(self) -> Contract:
        clauses = tuple(finished(self._clauses, self._is_list))
        definitions = find_definitions(clauses)
        whole = bool(clauses) and not self._is_list
        return Contract(
            name=self._name,
            clauses=clauses,
            title=find_title(clauses) if whole else None,
            glossary=Glossary(parties=find_parties(clauses, definitions, infer=whole), definitions=definitions),
            is_list=self._is_list,
            dated=find_date(clauses) if whole else None,
            unread_pages=tuple(self._unread),
            absent_exhibits=find_absent_exhibits(clauses) if whole else (),
            notices=tuple(self._notices),
        )

    def _add(self, clauses: Sequence[Unfinished], name: str, unread: dict[int, str]) -> None:
        """An illegible clause gets a doubt, and its page is unread. A file without pages has one."""
        limits.require(len(self._clauses) + len(clauses), limits.CLAUSES, "clauses")
        causes = illegible([each.words for each in clauses], [bool(each.clause.doubts) for each in clauses])
        for (clause, heading), cause in zip(clauses, causes, strict=True):
            if cause:
                clause = clause.model_copy(update={"doubts": (*clause.doubts, cause)})
                unread.setdefault(clause.page or 1, f"Some of its text cannot be read: {cause}. {REMEDIES[cause]}")
            self._clauses.append(Unfinished(clause, heading))
        self._unread += (UnreadPage(file=name, page=page, reason=why) for page, why in sorted(unread.items()))


def _row_clause(row: Mapping[str, str], position: int, file: str) -> Unfinished | None:
    limits.require(len(row.get("text") or ""), limits.CLAUSE_CHARACTERS, "characters in one clause")
    text = "\n".join(filter(None, map(tidy, clean(row.get("text") or "").splitlines())))
    heading = tidy(row.get("heading") or "")
    clause = Clause(
        id=tidy(row.get("id") or ""),
        text=text or heading,
        heading=heading or None,
        kind="term" if text else "heading",
        file=file,
        anchors=(Anchor(start=0, end=len(text or heading), block=position),),
    )
    return Unfinished(clause, heading if text else None) if clause.text else None


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """The readers say what is wrong with "it"; this says which file that is."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"Cannot read {clean(name)}: {error}", error.field or "file") from None
