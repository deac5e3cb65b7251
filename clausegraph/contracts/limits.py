"""How much is read. Each limit is far above real use, and input past it is refused before the work is done."""

from clausegraph.errors import TooLarge

MEGABYTE = 1024 * 1024
FILE_BYTES = 200 * MEGABYTE
UNZIPPED_BYTES = 200 * MEGABYTE
ZIP_MEMBERS = 10_000
PAGES = 5_000
CHARACTERS = 50_000_000
LINES = 1_000_000
PARAGRAPHS = 200_000
ELEMENTS = 4_000_000
CLAUSES = 50_000
CLAUSE_CHARACTERS = 1_000_000
STYLE_CHARACTERS = 10_000_000
NESTING = 200
UPLOADED_FILES = 1_000  # in one portfolio sent to the service
UPLOADED_BYTES = 1_000 * MEGABYTE


def require(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise TooLarge(f"it has more than {limit:,} {unit}, which is the limit. Split it and check each part.")


def require_size(size: int) -> None:
    require(-(-size // MEGABYTE), FILE_BYTES // MEGABYTE, "MB")
