"""Runs the cases that a pack gives for its own terms."""

from collections.abc import Iterator, Mapping

from clausegraph.cfr.library import Library
from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.plan import Setting
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.schema import Case, Term
from clausegraph.rules.terms.check import check_term

_OVER_ANY_THRESHOLD = "1000 billion"


def term_cases(pack: Pack, library: Library, packs: Mapping[str, Pack]) -> Iterator[tuple[str, str, str]]:
    """Each case's name, the verdict that it expects and the one that it got. A term's draft must meet the term."""
    for term in pack.terms:
        cases = {f"case {number}": case for number, case in enumerate(term.cases, 1)}
        if term.draft:
            names = [names[0].title() for names in pack.parties.values()]
            text = term.draft
            for place, name in zip(("{party}", "{other}"), names, strict=False):
                text = text.replace(place, name)
            cases["draft"] = Case(text=text, expect="met")
        for name, case in cases.items():
            yield f"{term.id} {name}", case.expect, _outcome(case, term, pack, library, packs)


def _outcome(case: Case, term: Term, pack: Pack, library: Library, packs: Mapping[str, Pack]) -> str:
    typed = {when.fact: when.equals or _OVER_ANY_THRESHOLD for when in term.when} | case.facts
    facts = {key: parse_fact(key, value, "case", packs) for key, value in typed.items()}
    contract = read_contract([SourceFile(name="case.txt", content=f"1. {case.text}".encode())])
    result = check_term(term, pack, contract, Setting(as_of=library.as_of, facts=facts), library)
    differs = result.verdict != case.expect and result.findings
    return f"{result.verdict}: {result.findings[0].message}" if differs else result.verdict
