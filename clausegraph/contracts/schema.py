"""A contract and its clauses as JSON. Reports add their own keys to the same objects."""

from typing import Any

from clausegraph.domain.citation import Mention
from clausegraph.domain.contract import Clause, Contract


def clause_json(clause: Clause) -> dict[str, Any]:
    return {
        "id": clause.id,
        "number": clause.number,
        "heading": clause.heading,
        "text": clause.text,
        "page": clause.page,
        "citations": [mention_json(mention) for mention in clause.citations],
        "kind": clause.kind,
        "lead_in": clause.lead_in,
        "parents": list(clause.parents),
        "file": clause.file,
        "exhibit": clause.exhibit,
        "hidden": list(clause.hidden),
        "doubts": list(clause.doubts),
    }


def mention_json(mention: Mention) -> dict[str, Any]:
    return {
        "citation": str(mention.citation),
        "date": mention.date,
        "selected": mention.selected,
        "title": mention.title,
        "alternate": mention.alternate,
        "alternate_date": mention.alternate_date,
        "deviation": mention.deviation,
    }


def contract_json(contract: Contract) -> dict[str, Any]:
    return {
        "name": contract.name,
        "title": contract.title,
        "dated": contract.dated.isoformat() if contract.dated else None,
        "parties": [party.model_dump(mode="json") for party in contract.glossary.parties],
        "defined_terms": list(contract.glossary.definitions),
        "clauses": [clause_json(clause) for clause in contract.clauses],
        "unread_pages": [page.model_dump() for page in contract.unread_pages],
        "absent_exhibits": list(contract.absent_exhibits),
        "notices": list(contract.notices),
    }
