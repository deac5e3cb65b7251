"""The short words that listings and pages use, where a report has room for a sentence."""

import re
from datetime import UTC, datetime

from clausegraph.domain.contract import Clause
from clausegraph.domain.report import Item
from clausegraph.reports.wording import count
from clausegraph.store.listings import Standing

STANDINGS: dict[Standing, str] = {
    "to_fix": "To fix",
    "in_review": "In review",
    "needs_fact": "Needs an answer",
    "blocked": "Blocked",
    "running": "Running",
    "not_checked": "Not checked",
    "approved": "Approved",
    "conforms": "Conforms",
    "not_governed": "Not governed",
}
# Any other verdict or status is shown under its own name.
_BADGES = {"needs_fact": "Needs an answer", "non_compliant": "Conflicts", "needs_update": "Needs an update"}
# Messages are written for the command line, and some were stored so.
_COMMAND_LINE = {
    r" \(--[a-z-]+\)": "",
    r"add --as-of (\S+\d)": r"check a new draft with “Regulations as of” set to \1",
    r"with --fact (\S+?)=": r"as a new draft, with \1 = ",
    r"(?<=\.) [^.`]*`clausegraph [^`]*`[^.]*\.": "",
}


def for_page(message: object) -> str:
    """A message of the product's, without advice that only a command line could follow."""
    text = str(message)
    for advice, instead in _COMMAND_LINE.items():
        text = re.sub(advice, instead, text)
    return text


def badge_of(item: Item) -> str:
    """The automated verdict where it is final, and otherwise the status."""
    name = item.result.verdict if item.result and item.status == "verified" else item.status
    if name == "not_applicable":
        return "Not governed" if isinstance(item.subject, Clause) else "Not required"
    return _BADGES.get(name) or name.replace("_", " ").capitalize()


def why_paused(item: Item) -> str:
    if item.result is None:
        return ""
    otherwise = "Reopened by a reviewer." if item.result.settled else "The checks could not decide it."
    return next((doubt.message for doubt in item.result.doubts), otherwise)


def age(since: datetime) -> str:
    seconds = (datetime.now(UTC) - since).total_seconds()
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return count(int(seconds // length), unit)
    return "under a minute"
