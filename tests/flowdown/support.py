from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile
from clausegraph.reports.render import render_flow_downs
from clausegraph.rules.facts import parse_fact
from clausegraph.rules.far.matrix import flow_downs

BARE = 'SUBCONTRACT\n\nThis Order is between Apex Corp ("Buyer") and Tinker LLC ("Seller").\n\n1. Seller shall deliver.'
PRIME = """PRIME CONTRACT

1. Clauses. The following clauses are incorporated by reference:

52.203-1 Lantern Upkeep (SEP 2019) Alternate I (MAR 2020)

52.203-3 Harbour Bell Care (JAN 2015)

52.203-6 Gull Deterrence (JUN 2020)

52.203-7 Fog Signals (JUN 2020)
"""


def listed(clauses, library, **facts):
    stated = {key: parse_fact(key, str(value), "tester") for key, value in facts.items()}
    return flow_downs(clauses, stated, library.as_of, library)


def by_number(found):
    return {clause.citation.split()[2]: clause for clause in found.clauses}


def with_attachment(found, body=BARE):
    attachment = SourceFile(name="attachment.docx", content=render_flow_downs(found, "docx"))
    return read_contract([SourceFile(name="order.txt", content=body.encode()), attachment])
