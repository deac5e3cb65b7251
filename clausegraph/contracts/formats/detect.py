"""Which format a file is. Its content decides where it can, so that a wrong ending is noticed."""

import re
from pathlib import PurePath

from clausegraph.domain.contract import SourceFile
from clausegraph.errors import BadInput

ENDINGS = {
    **dict.fromkeys((".docx", ".docm", ".dotx"), "word"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".txt", ".text", ""), "text"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    ".pdf": "pdf",
}
NAMES = {"word": "a Word file", "pdf": "a PDF", "xlsx": "an Excel workbook", "html": "a web page"}

_SAVE_AS = "Save it as .docx, .pdf, .html, .md or .txt, or a clause list as .csv, .xlsx or .jsonl."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_REFUSED = {
    b"{\\rtf": "it is in Rich Text Format (.rtf), which is not read. Open it in Word and save it as .docx.",
    b"\xffWPC": "it is a WordPerfect file, which is not read. Save it as .docx or PDF.",
    **dict.fromkeys(
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\x00", b"MM\x00*"),
        "it is a picture. Save it as a PDF, which is read by OCR.",
    ),
    **dict.fromkeys((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"), "it is a compressed archive. Unpack it first."),
}
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x17]")
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)", re.I)


def detect(file: SourceFile) -> tuple[str, bool]:
    """The file's format, and whether its ending agrees."""
    ending = PurePath(file.name).suffix.lower()
    claimed = ENDINGS.get(ending)
    if not file.content.strip():
        raise BadInput("it is empty. Check that it was saved or downloaded whole.")
    if actual := _by_content(file.content, claimed):
        return actual, actual == claimed
    if claimed is None:
        raise BadInput(f"{ending} files are not read. {_SAVE_AS}")
    if claimed in ("word", "pdf", "xlsx"):
        raise BadInput(f"it ends in {ending} but is not {NAMES[claimed]}. Give it its true ending, or get a new copy.")
    start = file.content[:4096]
    if len(_CONTROL.findall(start)) > 8 + len(start) // 25:
        raise BadInput(f"it is not text, although its name says so. {_SAVE_AS}")
    return claimed, True


def _by_content(content: bytes, claimed: str | None) -> str | None:
    if content.startswith(b"%PDF-") or (claimed == "pdf" and b"%PDF-" in content[:1024]):
        return "pdf"
    if content.startswith(b"PK\x03\x04"):
        return _zipped(content)
    if content.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise BadInput("it is encrypted. Open it with its password, and save a copy without one.")
        raise BadInput("it is in the old Office format (.doc or .xls), which is not read. Save it as .docx or .xlsx.")
    for signature, message in _REFUSED.items():
        if content.startswith(signature):
            raise BadInput(message)
    if _WEB_PAGE.match(content) and claimed != "markdown":
        if claimed in ("word", "pdf", "xlsx"):
            raise BadInput("it is a web page, perhaps from a failed download. Download it again, or end it in .html.")
        return "html"
    return None


def _zipped(content: bytes) -> str:
    from clausegraph.contracts.formats.package import Package

    package = Package(content)
    for kind, name in package.related().values():
        if kind == "officeDocument" and name.startswith(("word/", "xl/")):
            return "word" if name.startswith("word/") else "xlsx"
    if "mimetype" in package.names:
        raise BadInput("it is an OpenDocument file, which is not read. Save it as .docx or .xlsx.")
    raise BadInput("it is a zip archive, not a Word or Excel file. Unpack it and give the files in it.")
