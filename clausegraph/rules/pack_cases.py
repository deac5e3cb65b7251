"""Runs the passing and failing cases that a pack's rules carry."""

from collections.abc import Iterator, Mapping

from clausegraph.cfr.citations import find_citations
from clausegraph.cfr.library import Library
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import Result
from clausegraph.language.statements import Quantity
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.comparison.anchors import anchor
from clausegraph.rules.comparison.limits import looser
from clausegraph.rules.governing import find_governing
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.rulebook import Forbidden, Limit, Rule

Outcome = tuple[str, str, str]  # the case's name, what was expected, and what came out


def rule_cases(pack: Pack, library: Library, packs: Mapping[str, Pack]) -> Iterator[Outcome]:
    def check(text: str) -> Result:
        clause = Clause(id="case", text=text, citations=find_citations(text))
        setting = Setting(as_of=library.as_of, scope=pack.parts, packs=(pack.name,), is_list=True)
        return check_clause(clause, find_governing(clause, setting, library, packs), setting, library, packs)

    for rule in pack.rules:
        figures = _placeholders(rule, library)
        yield f"{rule.id}: anchor", "found", "not found" if figures is None else "found"
        failure = "undetermined" if isinstance(rule, Forbidden) and rule.unsure else "non_compliant"
        for expected, texts in (("compliant", rule.passes), (failure, rule.fails)) if figures is not None else ():
            for text in texts:
                for name, figure in (figures or {}).items():
                    text = text.replace(f"{{{name}}}", figure)
                result = check(text)
                yield f"{rule.id}: {text}", expected, result.verdict if result.settled else "undetermined"
    for preference in pack.preferences:
        for expected, texts in (("not shown", preference.passes), ("shown", preference.fails)):
            for text in texts:
                shown = any(finding.message.endswith(preference.advice) for finding in check(text).findings)
                yield f"{preference.id}: {text}", expected, "shown" if shown else "not shown"


def _placeholders(rule: Rule, library: Library) -> dict[str, str] | None:
    """A case names no figure, so that it holds on any date: it says {limit}, {looser} or {stricter}."""
    anchored = anchor(rule, library)
    if anchored is None:
        return None
    provision, limit = anchored
    if limit is None or not isinstance(rule, Limit):
        return {}
    lenient = 2 if (rule.looser or looser(limit, provision.statement)) == "larger" else 0.5
    return {"limit": _written(limit, 1), "looser": _written(limit, lenient), "stricter": _written(limit, 1 / lenient)}


def _written(limit: Quantity, factor: float) -> str:
    value = limit.value * factor
    number = f"{value:,.2f}".rstrip("0").removesuffix(".")
    if limit.unit in ("dollar", "count"):
        return f"${number}" if limit.unit == "dollar" else number
    return f"{number} {limit.unit}{'s' if limit.dimension == 'time' and value != 1 else ''}"
