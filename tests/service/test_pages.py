"""What the pages say, where no browser is needed to see it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from api.dashboard.marks import marked, unshared
from tests.service.rig import CONTRACT, OFFLINE, review_path, ruling, screen_path
from tests.support.lighthouse import FINE, GARBLED

pytestmark = pytest.mark.xdist_group("service")


def offered(browser, item):
    return set(re.findall(r'name="(?:action|step)" value="(\w+)"', browser.get(screen_path(item)).text))


def test_only_valid_transitions_are_offered(site):
    paused, verified = site.evaluate(GARBLED, FINE)["clauses"]
    viewer, reviewer, admin = map(site.browser, ("viewer", "reviewer", "admin"))
    assert offered(reviewer, paused) == {"approve", "reject", "escalate", "claim"}
    assert (offered(viewer, paused), offered(reviewer, verified)) == (set(), {"reopen"})
    site.admin.post(f"{review_path(paused)}/decide", json=ruling(paused, "under_review"))
    assert (offered(reviewer, paused), offered(admin, paused)) == (set(), {"approve", "reject", "escalate", "release"})


def test_the_next_item_is_never_one_that_another_has_claimed(site):
    first, claimed, last = site.evaluate(GARBLED, GARBLED, GARBLED)["clauses"]
    site.admin.post(f"{review_path(claimed)}/decide", json=ruling(claimed, "under_review"))
    browser = site.browser("reviewer")
    form = {"csrf": browser.csrf, "action": "reject", "reason": "Garbled.", "within": 1}
    response = browser.post(screen_path(first), data=form | {name: first[name] for name in ("version", "result_hash")})
    assert response.headers["location"].startswith(f"{screen_path(last)}?")


def test_memory_and_a_stated_fact_are_labelled_apart_from_evidence(site):
    (earlier,) = site.evaluate(GARBLED)["clauses"]
    site.admin.post(f"{review_path(earlier)}/decide", json=ruling(earlier, "rejected"))
    site.finished(earlier["analysis_id"])
    (later,) = site.evaluate(GARBLED)["clauses"]
    (term,) = site.upload("a.md", CONTRACT, pack="lighthouse", fact="staffed=yes")["requirements"]
    browser = site.browser("viewer")
    assert "Memory, advice only" in browser.get(screen_path(later)).text
    assert re.search(r"Stated fact.*staffed = yes.*by the-admin", browser.get(screen_path(term)).text, re.DOTALL)


def test_the_forms_work_with_no_script_and_a_bad_answer_is_kept(site):
    browser = site.browser("analyst")
    fields = {"csrf": browser.csrf, "key": "once", "pack": "lighthouse", "fact": "", **OFFLINE}
    files = {"file": ("a.md", CONTRACT), "prime": ("", b"")}
    (path,) = {browser.post("/dashboard/new", data=fields, files=files).headers["location"] for _ in range(2)}
    site.finished(path.rpartition("/")[2])
    refused = browser.post(f"{path}/facts", data={"csrf": browser.csrf, "fact.staffed": "no", "fact.value": "lots"})
    assert refused.status_code == 422 and "not a clear answer" in refused.text
    assert 'value="no" checked' in refused.text


def test_a_purge_needs_its_confirmation(site):
    analysis_id, browser = site.evaluate(FINE)["analysis_id"], site.browser("admin")
    assert browser.post(f"/dashboard/analyses/{analysis_id}/purge", data={"csrf": browser.csrf}).status_code == 422
    assert site.admin.get(f"/analyses/{analysis_id}").is_success


def test_overlapping_and_respaced_phrases_are_marked():
    assert marked("within ten\n(10) days of it", ["ten (10)", "(10) days", "", "absent"]) == [
        ("within ", False),
        ("ten\n(10) days", True),
        (" of it", False),
    ]


words = st.text("ab (\n", max_size=20)


@settings(derandomize=True)
@given(words, words)
def test_marking_loses_no_word(text, other):
    assert "".join(piece for piece, _ in marked(text, [other])) == text
    assert "".join(piece for piece, _ in unshared(text, other)) == text.lstrip()
