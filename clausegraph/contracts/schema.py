"""A contract as `clauses --format json` prints it."""

from typing import Any

from clausegraph.domain.contract import Clause, Contract


def contract_json(contract: Contract) -> dict[str, Any]:
    return contract.model_dump(mode="json", exclude={"clauses", "glossary", "is_list"}) | {
        "parties": [party.model_dump(mode="json") for party in contract.glossary.parties],
        "defined_terms": list(contract.glossary.definitions),
        "clauses": list(map(_clause_json, contract.clauses)),
    }


def _clause_json(clause: Clause) -> dict[str, Any]:
    said = {"date", "selected", "title", "alternate", "alternate_date", "deviation"}
    citations = [{"citation": str(each.citation)} | each.model_dump(include=said) for each in clause.citations]
    return clause.model_dump(mode="json", exclude={"anchors", "citations"}) | {"citations": citations}
