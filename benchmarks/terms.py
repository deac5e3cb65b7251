"""CPU time to plan a contract and check every required term, as the contract grows. Needs the corpus.

python -m benchmarks.terms
"""

from itertools import cycle, islice
from time import process_time

from clausegraph.contracts.read import load_file, read_contract
from clausegraph.rules.packs import load_packs
from tests.support.library import shared_library
from tests.support.shared import SHARED
from tests.terms.agreements import results

start = process_time()
load_packs(None)
print(f"loading the packs: {process_time() - start:.2f} s")

library = shared_library(None)
source = read_contract([load_file(SHARED / "contracts/federal-funds/alaska-search-unification-rfp.md")])
facts = {"value": "500000", "instrument": "contract"}
results(source, library, "hipaa-baa", "federal-grants", **facts)  # parses the regulations

print("clauses  terms  seconds  ms a clause")
for size in (500, 1000, 2000, 4000):
    # Each copy differs, so that nothing is answered from a cache.
    clauses = tuple(
        clause.model_copy(update={"id": str(number), "text": f"{clause.text} Copy {size}-{number}."})
        for number, clause in enumerate(islice(cycle(source.clauses), size))
    )
    start = process_time()
    found = results(source.model_copy(update={"clauses": clauses}), library, "hipaa-baa", "federal-grants", **facts)
    seconds = process_time() - start
    print(f"{size:7}  {len(found):5}  {seconds:7.2f}  {1000 * seconds / size:11.2f}")
