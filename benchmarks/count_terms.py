"""Rebuild clausegraph/language/commonness.txt from a folder of ordinary commercial contracts, as plain text.

python benchmarks/count_terms.py ../shared/contracts/cuad-cfr
"""

import math
import sys
from collections import Counter, defaultdict
from pathlib import Path
from textwrap import fill

from clausegraph.language.lexicon import terms

TARGET = Path(__file__).parents[1] / "clausegraph/language/commonness.txt"
HEADER = """\
# How little a term says about a clause's subject: 1 is in every contract, 9 is rare, and an unlisted term counts 10.
# Counted by benchmarks/count_terms.py in contracts from CUAD v1 (The Atticus Project, CC BY 4.0).
"""
PASSAGE = 40  # terms; about one clause

contracts = [terms(path.read_text(errors="replace")) for path in sorted(Path(sys.argv[1]).glob("*.txt"))]
share: dict[str, float] = defaultdict(float)
spread = Counter(term for contract in contracts for term in set(contract))
for contract in contracts:
    passages = [set(contract[start : start + PASSAGE]) for start in range(0, len(contract), PASSAGE)]
    for term, count in Counter(term for passage in passages for term in passage).items():
        share[term] += count / len(passages) / len(contracts)

grades = defaultdict(list)
for term in sorted(share):
    grade = max(round((-math.log(share[term]) - 1.5) * 1.7), 1)
    if grade < 10 and spread[term] >= 5:
        grades[grade].append(term.replace(" ", "_"))
lines = [fill(" ".join(words), 120, initial_indent=f"{grade} ", subsequent_indent=f"{grade} ", break_on_hyphens=False)
         for grade, words in sorted(grades.items())]  # fmt: skip
TARGET.write_text(HEADER + "\n".join(lines) + "\n")
