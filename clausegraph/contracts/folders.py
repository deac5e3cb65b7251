"""Finding the contracts in folders and zip files. Nothing is read until it is asked for."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from clausegraph.contracts import limits
from clausegraph.contracts.agreements import split_name
from clausegraph.contracts.document import tidy
from clausegraph.contracts.formats.package import Package
from clausegraph.contracts.read import load_file
from clausegraph.domain.base import by_key
from clausegraph.domain.contract import SourceFile
from clausegraph.errors import BadInput, TooLarge

# What a system or Word leaves beside a user's files.
_LITTER = re.compile(r"(?i)\.[^.].*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini")
_ZIP_ENTRIES = 100_000  # counted in its bytes, where those of the Word files inside may show too
_UNZIP_ERRORS = (*Package.DAMAGE, ValueError, OSError)


class Found(NamedTuple):
    name: str  # with the folders that tell it from the others
    load: Callable[[], SourceFile]  # raises BadInput
    size: int = 0  # in bytes, for a file in a zip
    path: Path | None = None


def in_paths(paths: Sequence[Path]) -> list[Found]:
    """Each file once, named from the folder that holds them all."""
    given = [Path(os.path.normpath(path.absolute())) for path in paths]
    root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in given]))
    found = []
    for path in dict.fromkeys(file for top in given for file in _walk(top)):
        name = tidy(os.fsencode(path.relative_to(root)).decode(errors="replace"))
        file = Found(name, partial(_load, path, name), path=path)
        found += unzipped(file, alone=given == [path])
    return found


def in_hand(file: SourceFile) -> Found:
    return Found(file.name, lambda: file)


def unzipped(file: Found, alone: bool) -> list[Found]:
    """The files of a zip, under its name unless it came alone. Any other file is itself."""
    if not file.name.lower().endswith(".zip"):
        return [file]
    try:
        archive = _open(file)
    except BadInput as error:
        return [file._replace(load=partial(_refuse, str(error)))]
    found = []
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        path = PurePosixPath(tidy(member.filename).replace("\\", "/"))
        if not member.filename.endswith(("/", "\\")) and not any(map(_LITTER.fullmatch, path.parts)):
            name = str(path) if alone else f"{file.name}/{path}"
            found.append(Found(name, partial(_extract, archive, member, name), member.file_size))
    return found or [file._replace(load=partial(_refuse, f"Cannot read {file.name}: it holds no files."))]


def require_few(found: Sequence[Found]) -> None:
    """The limits of one upload, once it is unzipped."""
    most = limits.UPLOADED_BYTES // limits.MEGABYTE
    if len(found) > limits.UPLOADED_FILES or sum(file.size for file in found) > limits.UPLOADED_BYTES:
        raise TooLarge(
            f"One upload may hold {limits.UPLOADED_FILES:,} files, and {most:,} MB when unzipped. "
            "Split it, or use `clausegraph portfolio`.",
            "file",
        )


def grouped(found: Iterable[Found]) -> list[list[Found]]:
    """Each agreement, followed by the files beside it whose names say that they are its exhibits."""
    folders = by_key((PurePosixPath(file.name).parent, file) for file in found)
    return [group for files in folders.values() for group in _groups(files)]


def _groups(files: Sequence[Found]) -> Iterator[list[Found]]:
    named = [(*split_name(file.name), file) for file in files]
    agreements = by_key((stem, file) for stem, label, file in named if not label)
    exhibits = by_key((stem, file) for stem, label, file in named if label)
    is_only_one = sum(map(len, agreements.values())) == 1
    for stem, namesakes in agreements.items():
        own = [*exhibits.pop(stem, []), *(exhibits.pop("", []) if is_only_one else [])]
        if len(namesakes) == 1 and len({split_name(file.name)[1] for file in own}) == len(own):
            yield [*namesakes, *own]
        else:
            yield from ([file] for file in (*namesakes, *own))
    yield from ([file] for strays in exhibits.values() for file in strays)


def _walk(path: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """A folder that cannot be listed comes out as a file would, so that it is reported."""
    try:
        inside = sorted(path.iterdir())
    except OSError:
        yield path
        return
    if (real := path.resolve()) not in above:  # a link may lead back up
        for entry in inside:
            if not _LITTER.fullmatch(entry.name):
                yield from _walk(entry, above | {real})


def _load(path: Path, name: str) -> SourceFile:
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113  # these two never raise
        raise BadInput(f"Cannot read {name}: it is not a file, or a folder that can be opened. Check its permissions.")
    return load_file(path)


def _open(file: Found) -> zipfile.ZipFile:
    content = file.load().content
    try:
        if content.count(b"PK\x01\x02") > _ZIP_ENTRIES:
            raise TooLarge(f"Cannot read {file.name}: it holds too many files. Split it.")
        return zipfile.ZipFile(io.BytesIO(content))
    except _UNZIP_ERRORS:
        raise BadInput(f"Cannot read {file.name}: it is damaged, or is not a zip file. Get a new copy.") from None


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> SourceFile:
    try:
        limits.require_size(member.file_size)
        # Only for these two does zipfile unpack no more than it is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput("it is compressed in an unusual way. Unpack the zip, and give the file itself.")
        with archive.open(member) as stream:
            return SourceFile(name=PurePosixPath(name).name, content=stream.read(member.file_size + 1))
    except BadInput as error:
        raise BadInput(f"Cannot read {name}: {error}") from None
    except _UNZIP_ERRORS:
        raise BadInput(f"Cannot read {name}: it is damaged, or the zip needs a password. Unpack it first.") from None


def _refuse(cause: str) -> SourceFile:
    raise BadInput(cause)
