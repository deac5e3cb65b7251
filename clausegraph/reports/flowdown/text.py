"""The list for a terminal."""

from clausegraph.domain.far import FlowDowns
from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports.flowdown import labels
from clausegraph.reports.text import wrap


def render(found: FlowDowns) -> bytes:
    rows = [wrap(f"{labels.headline(found)}: {found.prime}"), f"Regulations as of {found.as_of}"]
    rows += [wrap(f"Facts: {labels.facts(found)}"), *map(wrap, found.notices)]
    for flow, word in labels.FLOWS.items():
        # Most of a prime's clauses say nothing of subcontracts, and need no line each.
        if shown := [clause for clause in found.flowing(flow) if clause.speaks_of_subcontracts]:
            rows += ["", word.upper()]
            rows += (f"{wrap(labels.entry(each), '* ')}\n{wrap(each.why, '    ', '    ')}" for each in shown)
    if silent := [labels.number(clause).split()[-1] for clause in found.clauses if not clause.speaks_of_subcontracts]:
        rows += ["", wrap(f"Nothing in these calls for them in subcontracts: {', '.join(silent)}")]
    if found.questions:
        rows += ["", "QUESTIONS THAT CHANGE THE LIST"]
        for each in found.questions:
            rows.append(wrap(f"--fact {each.fact}={'|'.join(each.choices) or 'NUMBER'}: {each.question}", "* "))
    return "\n".join([*rows, "", DISCLAIMER, ""]).encode()
