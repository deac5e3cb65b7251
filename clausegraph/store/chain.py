"""Verifying the audit chains, from the database or from an exported file. It needs nothing but SHA-256."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from clausegraph.domain.base import Frozen, sha256
from clausegraph.store.events import ROOT

FORMAT = "clausegraph-audit/1"


class Entry(NamedTuple):
    chain: str
    seq: int
    body: str
    hash: str


class Audit(Frozen):
    intact: bool
    problem: str | None = None  # names the first broken entry
    entries: int = 0
    chains: int = 0
    head: str | None = None  # of the root chain, or of the only one
    vouched: int | None = None  # entries that the kept head vouches for


class Broken(Exception):
    pass


class Verifier:
    """Takes the root chain's entries first, then each other chain's, in order."""

    def __init__(self, kept_head: str | None = None) -> None:
        self._kept_head = kept_head and kept_head.strip().lower()
        self._seals: defaultdict[str, dict[int, str]] = defaultdict(dict)
        self._vouched: int | None = None
        self.tips: dict[str, tuple[int, str]] = {}

    def add(self, entry: Entry) -> dict[str, Any]:
        """Check the next entry, and return its body."""
        seq, previous = self.tips.get(entry.chain, (0, ""))
        name = f"Entry {seq + 1} of chain {entry.chain}"
        if entry.seq != seq + 1:
            raise Broken(f"{name} is missing or out of place: entry {entry.seq} stands there.")
        if sha256(previous + entry.body) != entry.hash:
            raise Broken(f"{name} does not match its hash: it was changed or moved.")
        if self._seals.get(entry.chain, {}).get(entry.seq, entry.hash) != entry.hash:
            raise Broken(f"{name} is not the one that the root chain sealed: the chain was rewritten up to there.")
        if entry.chain == ROOT and self.tips.keys() - {ROOT}:
            raise Broken(f"{name} is out of place: the root chain comes first.")
        self.tips[entry.chain] = entry.seq, entry.hash
        body = self._read(entry, name)
        if entry.hash == self._kept_head:
            self._vouched = entry.seq + (sum(map(max, self._seals.values())) if entry.chain == ROOT else 0)
        return body

    def finish(self) -> Audit:
        for chain, seals in self._seals.items():
            if (last := self.tips.get(chain, (0, ""))[0]) < max(seals):
                raise Broken(f"Entry {last + 1} of chain {chain} is missing: the root chain sealed {max(seals)}.")
        if self._kept_head and self._vouched is None:
            raise Broken("No entry has the kept head as its hash: the log was cut short or rewritten.")
        return Audit(
            intact=True,
            entries=sum(seq for seq, _ in self.tips.values()),
            chains=len(self.tips),
            head=next((head for _, head in self.tips.values()), None),
            vouched=self._vouched,
        )

    def _read(self, entry: Entry, name: str) -> dict[str, Any]:
        try:
            body: dict[str, Any] = json.loads(entry.body)
            if body["kind"] == "seal" and entry.chain == ROOT:
                self._seals[body["chain"]][int(body["seq"])] = body["head"]
        except (ValueError, TypeError, KeyError):
            raise Broken(f"{name} is not an event.") from None
        return body


def verify_export(lines: Iterable[bytes], kept_head: str | None = None) -> Audit:
    """Verify an exported file. With no kept head, the one in its first line shows at least an accidental cut."""
    verifier = None
    try:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                fields = json.loads(line)
                if verifier:
                    verifier.add(Entry(**fields))
                elif fields["format"] == FORMAT:
                    verifier = Verifier(kept_head or fields["head"])
                else:
                    break
            except (ValueError, TypeError, KeyError, AttributeError):
                raise Broken(f"Line {number} is not a line of an audit export.") from None
        if not verifier:
            raise Broken(f"The file does not begin as an audit export in the format {FORMAT}.")
        audit = verifier.finish()
    except Broken as broken:
        return Audit(intact=False, problem=str(broken))
    return audit if kept_head else audit.model_copy(update={"vouched": None})
