"""Telling an agreement with its exhibits from separate agreements. Read as one, those would fill each other's gaps."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from pathlib import PurePosixPath

from clausegraph.contracts.exhibits import EXHIBIT, exhibit_name
from clausegraph.contracts.likeness import have_other_parties, shared_wording
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import Clause, Contract, SourceFile
from clausegraph.errors import BadInput

_AGREEMENT = re.compile(r"(?i)\b(?:agreement|(?:sub)?contract|addendum|subaward|baa|lease|licen[sc]e|memorandum)\b")
_AMENDMENT = re.compile(r"(?i)\b(?:amendment|modification)\b")
_ATTACHED = re.compile(r"(?i)\b(?:exhibit|schedule|attachment|appendix|annex|addendum|rider|statement of work|sow)\b")
_ONE_FORM = 0.3  # the share of the shorter one's phrases that two agreements on the same form have in common
_INSTRUMENT_ROLES = ("business associate", "subrecipient")  # it takes an instrument of one kind to make a party so


def split_name(name: str) -> tuple[str, str | None]:
    """Its stem and its label: acme_exhibit-b fees.pdf gives ("ACME", "Exhibit B")."""
    stem = " ".join(re.sub(r"[\W_]", " ", PurePosixPath(name).stem).upper().split())
    found = EXHIBIT.search(stem)
    return (stem[: found.start()].strip(), exhibit_name(found)) if found else (stem, None)


def require_one_agreement(files: Sequence[SourceFile], plainly: bool = False) -> None:
    """Refuse what looks like separate agreements. `plainly` also wants each exhibit to be named for or by the first."""
    if len(files) < 2:
        return
    first, *others = contracts = [read_contract([file]) for file in files]
    separate = [pair for pair in combinations(contracts, 2) if _are_separate(*pair, first)]
    for other in others if plainly else ():
        stem, label = split_name(other.name)
        if not stem and label not in first.absent_exhibits:
            separate.append((first, other))
    if separate:
        raise BadInput(
            f"{separate[0][0].name} and {separate[0][1].name} look like separate agreements, and read as one they "
            "would hide each other's missing terms. `clausegraph portfolio` checks each by itself. "
            "If they are one contract, say so with --together.",
            "file",
        )


def _are_separate(one: Contract, later: Contract, first: Contract) -> bool:
    if not (_stands_alone(one) and _stands_alone(later)):
        return False
    if have_other_parties(one, later):
        return True
    label = _label(later, first)
    if (label and label != _label(one, first)) or _AMENDMENT.search(f"{_caption(one)} {_caption(later)}"):
        return False
    if _kinds(one) & _kinds(later) or shared_wording(_terms(one), _terms(later)) >= _ONE_FORM:
        return True
    return one is first and not (_leans_on(later, one) or _leans_on(one, later))


def _stands_alone(contract: Contract) -> bool:
    return not contract.is_list and bool(_AGREEMENT.search(_caption(contract)) or contract.glossary.parties[1:])


def _label(contract: Contract, first: Contract) -> str | None:
    """From its file's name; or from its heading, if the agreement refers to that."""
    own = contract.clauses[0].exhibit if contract.clauses else None
    return split_name(contract.name)[1] or (own if own in first.absent_exhibits else None)


def _leans_on(contract: Contract, other: Contract) -> bool:
    """It calls itself an attachment, is no agreement by its title, or names the other or both of its parties."""
    if _ATTACHED.search(_caption(contract)) or not _AGREEMENT.search(_caption(contract)):
        return True
    text = " ".join(" ".join(clause.text for clause in contract.clauses).casefold().split())
    named = [party.names[1].casefold() in text for party in other.glossary.parties if party.names[1:]]
    title = (other.title or "").casefold()
    return (" " in title and title in text) or sum(named) > 1


def _terms(contract: Contract) -> list[Clause]:
    return [clause for clause in contract.clauses if clause.kind not in ("preamble", "recital", "signature")]


def _caption(contract: Contract) -> str:
    return f"{split_name(contract.name)[0]} {contract.title or ''}"


def _kinds(contract: Contract) -> set[str]:
    """The roles that it gives, and each two words of what its title says it is (not of what it is attached to)."""
    words = re.findall(r"\w+", re.split(r" (?:to|under) ", (contract.title or "").casefold())[0])
    names = {name.casefold() for party in contract.glossary.parties for name in party.names}
    return {*map(" ".join, pairwise(words)), *names.intersection(_INSTRUMENT_ROLES)}
