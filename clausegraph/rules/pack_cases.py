"""Runs the cases that a pack carries: each anchor, each draft, and each sentence that must pass or fail."""

from collections.abc import Iterator, Mapping

from clausegraph.cfr.library import Library
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import FAULTS, Result
from clausegraph.language.units import Quantity
from clausegraph.rules.anchors import Unanchored, provision
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.index import Index
from clausegraph.rules.packs import Norm, Pack
from clausegraph.rules.sides import Sides
from clausegraph.rules.terms import check_term

Outcome = tuple[str, str, str]  # the case's name, what was expected, and what came out

_OVER_ANY_THRESHOLD = "999999999"


def cases(pack: Pack, library: Library, packs: Mapping[str, Pack]) -> Iterator[Outcome]:
    for norm in pack.norms:
        try:
            figures = provision(library, norm.citation, norm.anchor).figures
        except Unanchored as gone:
            yield f"{norm.id}: anchor", "found", str(gone)
            continue
        yield f"{norm.id}: anchor", "found", "found"
        drafts = [Sides(_index("-"), pack).filled(norm.draft)] if norm.draft else []
        for expected, texts in (("cleared", [*drafts, *norm.passes]), ("accused", norm.fails)):
            for text in texts:
                filled = text.format_map(_placeholders(norm, figures[0])) if figures and "{" in text else text
                yield f"{norm.id}: {filled}", expected, _outcome(_result(filled, norm, pack, library, packs))


def _result(text: str, norm: Norm, pack: Pack, library: Library, packs: Mapping[str, Pack]) -> Result:
    index = _index(text)
    typed = {when.fact: when.equals or _OVER_ANY_THRESHOLD for when in norm.only_if}
    facts = {key: parse_fact(key, value, "case", packs) for key, value in typed.items()}
    setting = Setting(as_of=library.as_of, scope=pack.parts, packs=(pack.name,), facts=facts)
    if norm in pack.required:
        return check_term(norm, pack, index, setting, library)
    return check_clause(index.clauses[-1], (), index, setting, library, packs)


def _index(text: str) -> Index:
    return Index(read_contract([SourceFile(name="case.txt", content=f"1. {text}".encode())]))


def _outcome(result: Result) -> str:
    if result.settled and result.verdict in FAULTS:
        return "accused"
    if result.settled and result.verdict in ("compliant", "met"):
        return "cleared"
    return f"{result.verdict}: {result.findings[0].message}" if result.findings else result.verdict


def _placeholders(norm: Norm, limit: Quantity) -> dict[str, str]:
    """A case names no figure, so that it holds on any date: it says {limit}, {looser} or {stricter}."""
    lenient = 2 if norm.at_most else 0.5
    return {"limit": _written(limit, 1), "looser": _written(limit, lenient), "stricter": _written(limit, 1 / lenient)}


def _written(limit: Quantity, factor: float) -> str:
    value = limit.value * factor
    number = f"{value:,.2f}".rstrip("0").removesuffix(".")
    if limit.unit in ("dollar", "count"):
        return f"${number}" if limit.unit == "dollar" else number
    return f"{number} {limit.unit}{'s' if limit.dimension == 'time' and value != 1 else ''}"
