"""A contract's words, and all that quotes them, addressed by salted hash so that they can be erased."""

import hmac
from collections.abc import Iterable, Mapping

from pydantic_core import to_json

from clausegraph.store.database import Connection, Pool, rows


def address(salt: bytes, value: object) -> tuple[str, bytes]:
    """The hash and the body of a value: bytes as they are, anything else as JSON."""
    body = value if isinstance(value, bytes) else to_json(value)
    return hmac.digest(salt, body, "sha256")[:16].hex(), body


async def save(connection: Connection, analysis_id: str, salt: bytes, value: object) -> str:
    key, body = address(salt, value)
    await rows(connection, "wording.save", analysis_id=analysis_id, hash=key, body=body)
    return key


async def save_new(connection: Connection, analysis_id: str, bodies: Mapping[str, bytes]) -> None:
    """Store the wording of an analysis that has none yet."""
    async with connection.cursor().copy("COPY wording (analysis_id, hash, body) FROM STDIN (FORMAT BINARY)") as copy:
        copy.set_types(["text", "text", "bytea"])
        for key, body in bodies.items():
            await copy.write_row((analysis_id, key, body))


async def load(database: Pool | Connection, analysis_id: str, hashes: Iterable[str]) -> dict[str, bytes]:
    found = await rows(database, "wording.load", analysis_id=analysis_id, hashes=" ".join(hashes))
    return {entry["hash"]: entry["body"] for entry in found}
