"""Logs, as one JSON object a line on standard error. No contract wording may reach them."""

import json
import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path

_OURS = ("api", "graph")
_FIELDS = ("analysis_id", "thread_id", "node", "method", "route", "status", "user", "ms")
# Other libraries quote what they were given, so of their records only the place is kept.
_QUOTABLE = ("api", "graph", "nodes", "clausegraph", "tickets", "checkpoints", "mcp_tools", "uvicorn")


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    handler.addFilter(lambda record: record.levelno >= logging.WARNING or record.name.startswith(_OURS))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level.upper())


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        quotable = record.name.partition(".")[0] in _QUOTABLE
        entry: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage() if quotable else f"Logged at {record.filename}:{record.lineno}",
        }
        entry |= {name: value for name in _FIELDS if (value := getattr(record, name, None)) is not None}
        if record.exc_info and (error := record.exc_info[1]):  # its own message may quote the contract
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = type(error).__name__
            entry["stack"] = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(entry)
