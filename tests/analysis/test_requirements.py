from clausegraph.contracts.read import load_file, read_contract
from clausegraph.reports.points import points
from tests.reports.samples import item, report
from tests.support.judging import judged
from tests.support.library import shared_library
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared


def test_two_missing_terms_add_the_duty_that_they_share_once():
    checked = judged(read_contract([load_file(SHARED / "contracts/baa/va-baa-2019.docx")]), shared_library())
    results = checked.terms()
    terms = [
        item(each, results[each.id]) for each in checked.plan.requirements if results[each.id].verdict == "missing"
    ]
    (point,) = points(report(*terms))
    assert len(terms) == len([line for line in point.lines if line.kind == "evidence"]) == 2
    assert point.new.count("Subpart C") == 1 and "safeguards" in point.new
