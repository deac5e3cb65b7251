import http.client
import io
import os
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from api.gate import BODY_BYTES, UPLOAD_BYTES
from tests.api.rig import CONTRACT, OFFLINE, review_path, ruling, until
from tests.support.library import part_xml
from tests.support.lighthouse import AS_OF, BOILERPLATE, FINE, GARBLED, LATE

pytestmark = pytest.mark.xdist_group("service")

EXAMPLES = int(os.environ.get("API_EXAMPLES", 8))  # for each operation


def test_one_clause_is_checked_and_stored_like_any_analysis(site):
    result = site.admin.post("/evaluate-clause", json={"title": "Lamps", "text": LATE, **OFFLINE}).json()
    assert (result["verdict"], result["status"]) == ("non_compliant", "verified")
    assert result["evidence"][0]["citation"] == "35 CFR 10.2(a)"
    assert site.admin.get(f"/analyses/{result['analysis_id']}").json()["clauses"] == result["clauses"]


def test_a_clause_with_no_scope_never_reads_as_checked(site):
    result = site.admin.post("/evaluate-clause", json={"text": LATE}).json()
    assert result["checked_nothing"]
    assert site.admin.get(f"/analyses/{result['analysis_id']}/summary").json()["checked_nothing"]
    assert "Nothing was checked" in site.browser("viewer").get(f"/dashboard/analyses?name={result['analysis_id']}").text


def test_an_upload_asks_its_question_and_finishes_on_the_answer(site):
    report = site.upload("C:\\drafts\\lighthouse.md", CONTRACT, pack="lighthouse")
    assert (report["name"], [question["fact"] for question in report["questions"]]) == ("lighthouse.md", ["staffed"])
    facts = f"/analyses/{report['analysis_id']}/facts"
    assert site.admin.post(facts, json={"staffed": "perhaps"}).json()["details"][0]["field"] == "staffed"
    answered = site.client("analyst").post(facts, json={"facts": {"staffed": True}}).json()
    assert (answered["questions"], answered["requirements"][0]["verdict"]) == ([], "missing")
    assert answered["facts"][0]["source"] == "the-analyst"
    assert site.admin.post(facts, json={"staffed": "no"}).status_code == 409


def test_an_upload_takes_a_playbook_and_its_next_draft_keeps_it(site):
    book = (
        "name: ours\npositions:\n  - {title: Tea, ask: 'Is tea served?', about: tea, preferred: Tea shall be served.}"
    )
    files = {"file": ("lighthouse.md", CONTRACT), "playbook": ("ours.yaml", book.replace("ask", "asks"))}
    assert site.admin.post("/analyses", files=files).json()["details"][0]["field"] == "playbook"
    first = site.admin.post("/analyses", files=files | {"playbook": ("ours.yaml", book)}).json()["analysis_id"]
    report = site.upload("lighthouse.md", CONTRACT, previous=first)
    assert [(each["id"], each["verdict"]) for each in report["requirements"][-1:]] == [("ours.tea", "absent")]
    for page in ("", "/review"):
        assert "Absent" in site.admin.get(f"/dashboard/analyses/{report['analysis_id']}{page}").text
    assert site.admin.post("/evaluate-clause", json={"text": LATE, "playbooks": [book]}).status_code == 422


def test_each_report_format_downloads(site):
    path = f"/analyses/{site.upload('phare é.md', CONTRACT)['analysis_id']}/report"
    for form in ("text", "json", "html", "xlsx", "docx"):
        response = site.admin.get(path, params={"format": form})
        assert response.headers["content-disposition"].startswith("attachment; filename*=UTF-8''phare%20%C3%A9-")
        content = response.content
        if form in ("xlsx", "docx"):
            with zipfile.ZipFile(io.BytesIO(content)) as package:
                content = b"".join(map(package.read, package.namelist()))
        assert b"35 CFR 10.2" in content


def test_a_key_gives_one_analysis_and_with_other_content_a_conflict(site):
    def send(content):
        headers = {"Idempotency-Key": "draft-7"}
        return site.admin.post("/analyses", files={"file": ("a.md", content)}, data=OFFLINE, headers=headers)

    with ThreadPoolExecutor(3) as pool:
        assert len({response.json()["analysis_id"] for response in pool.map(send, [CONTRACT] * 3)}) == 1
    assert send(f"{CONTRACT}\n5. More.").status_code == 409


FILE = {"file": ("a.md", CONTRACT)}


@pytest.mark.parametrize(
    ("path", "request_", "field"),
    [
        ("/analyses", {"data": {"offline": "true"}}, "file"),
        ("/analyses", {"files": {"file": ("a.pdf", b"%PDF-1.7 cut short")}}, "file"),
        ("/analyses", {"files": {"file": ("a.md", b"")}}, "file"),
        ("/analyses", {"files": FILE | {"prime": ("b.md", b"")}}, "prime"),
        ("/analyses", {"files": FILE, "data": {"as_of": "0"}}, "as_of"),
        ("/analyses", {"files": FILE, "data": {"asof": "2024-01-01"}}, "asof"),
        ("/analyses", {"files": FILE, "data": {"pack": "hippa"}}, "pack"),
        ("/analyses", {"files": FILE, "data": {"scope": "HIPAA"}}, "scope"),
        ("/analyses", {"files": FILE, "data": {"fact": "500"}}, "fact"),
        ("/analyses", {"files": FILE, "data": {"previous": "nope"}}, "previous"),
        ("/evaluate-clause", {"json": {"title": "Empty", "text": " "}}, "text"),
        ("/evaluate-clause", {"json": {"text": "\0"}}, "text"),
        ("/evaluate-clause", {"json": {"text": FINE, "as_of": 0}}, "as_of"),
        ("/evaluate-clause", {"content": "{", "headers": {"Content-Type": "application/json"}}, "body"),
        ("/evaluate-bulk", {"json": {"clauses": [{"text": FINE}] * 201}}, "clauses"),
        ("/evaluate-bulk", {"json": {"clauses": [{"text": FINE}, {"title": "No text"}]}}, "clauses.1.text"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(site, path, request_, field):
    before = site.sql("SELECT count(*) FROM analyses")
    response = site.admin.post(path, **request_)
    assert (response.status_code, response.json()["details"][0]["field"]) == (422, field)
    assert site.sql("SELECT count(*) FROM analyses") == before


def test_a_body_past_the_limit_is_refused_before_it_has_all_come(site):
    def status(path, headers, chunk=b""):
        connection = http.client.HTTPConnection(site.url.removeprefix("http://"), timeout=60)
        connection.request("POST", path, headers={**site.admin.headers, **headers})
        connection.send(chunk)
        with connection.getresponse() as response:
            connection.close()
            return response.status

    assert status("/analyses", {"Content-Length": str(UPLOAD_BYTES + 1)}) == 413
    unending = b"%x\r\n" % (2 * BODY_BYTES) + b" " * (BODY_BYTES + 1)
    assert status("/evaluate-bulk", {"Transfer-Encoding": "chunked"}, unending) == 413


def test_of_twenty_racing_decisions_one_wins_and_the_thread_finishes(site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    clients, start = [site.client("reviewer"), site.admin], threading.Barrier(20)

    def decide(number):
        start.wait()
        decision = ruling(item, ["approved", "rejected"][number % 2])
        return clients[number // 10].post(f"{review_path(item)}/decide", json=decision)

    with ThreadPoolExecutor(20) as pool:
        won, *lost = sorted(pool.map(decide, range(20)), key=lambda response: response.status_code)
    assert [response.status_code for response in (won, *lost)] == [200] + [409] * 19
    assert site.finished(item["analysis_id"])["complete"]
    events = site.admin.get(review_path(item)).json()["events"]
    assert [event["kind"] for event in events].count("decision") == 1
    steps = site.admin.get(f"/analyses/{item['analysis_id']}/clauses/{item['id']}/history").json()["items"]
    assert (steps[-1]["node"], steps[-1]["note"]) == ("review", won.json()["status"])


def test_each_target_state_is_reached_only_by_a_valid_transition(site):
    paused, verified = site.evaluate({"id": "a/b ?#", "text": GARBLED}, FINE)["clauses"]
    paused["id"], reviewer = "a%2Fb%20%3F%23", site.client("reviewer")

    def move(client, item, target, **changed):
        seen = site.admin.get(review_path(item)).json()
        return client.post(f"{review_path(item)}/decide", json=ruling(seen, target) | changed).status_code

    assert move(reviewer, paused, "approved", reason=" ") == 422
    assert move(reviewer, paused, "approved", result_hash="0" * 32) == 409
    assert [move(reviewer, paused, to) for to in ("under_review", "needs_review", "escalated")] == [200] * 3
    assert (move(reviewer, paused, "approved"), move(site.admin, paused, "approved")) == (409, 200)
    assert (move(reviewer, verified, "rejected"), move(reviewer, verified, "needs_review")) == (409, 200)
    assert [item["status"] for item in site.finished(paused["analysis_id"])["clauses"]] == ["approved", "needs_review"]


def test_listings_page_and_filter(site):
    fine = site.evaluate({"title": "Quay 100%", "text": FINE})["analysis_id"]
    late = site.evaluate({"title": "quay_late", "text": LATE})["analysis_id"]
    paused = site.evaluate(GARBLED, GARBLED, GARBLED)["analysis_id"]

    def found(path, **query):
        listing = site.admin.get(path, params=query).json()
        return [entry["id"] for entry in listing["items"]], listing["total"]

    assert found("/analyses", name="QUAY") == ([late, fine], 2)
    assert found("/analyses", name="%") == ([fine], 1)
    assert found("/analyses", name="quay", limit=1, offset=1) == ([fine], 2)
    assert found("/analyses", name="quay", offset=5) == ([], 2)
    assert found("/analyses", name="quay", state="to_fix") == ([late], 1)
    assert found("/analyses", name="quay", author="nobody") == found("/analyses", since="2999-01-01") == ([], 0)
    assert (
        found("/analyses", name=paused, state="waiting")[1],
        found("/analyses", name=paused, state="complete")[1],
    ) == (1, 0)
    assert found("/reviews", analysis_id=paused, limit=2, offset=1) == (["2", "3"], 3)
    assert found("/reviews", analysis_id=paused, status="escalated") == ([], 0)
    item = site.admin.get(f"/reviews/{paused}/1").json()
    site.admin.post(f"{review_path(item)}/decide", json=ruling(item, "under_review")).raise_for_status()
    assert found("/reviews", analysis_id=paused, claimed_by="the-admin") == (["1"], 1)
    for status in ("", "needs_review", "under_review"):
        listed, total = found("/reviews", status=status, limit=1000)
        assert len(listed) == total > 0


def test_the_running_tallies_agree_with_the_report(site):
    report = site.evaluate(FINE, LATE, BOILERPLATE, GARBLED, GARBLED, GARBLED)
    for item, target in zip(report["clauses"][3:], ("approved", "rejected"), strict=False):
        site.admin.post(f"{review_path(item)}/decide", json=ruling(item, target)).raise_for_status()
    report = site.finished(report["analysis_id"])
    summary = site.admin.get(f"/analyses/{report['analysis_id']}/summary").json()
    counts = {standing: count for standing, count in summary["standings"].items() if count}
    assert counts == {"conforms": 1, "to_fix": 2, "not_governed": 1, "approved": 1, "in_review": 1}
    assert (summary["to_fix"], summary["complete"]) == (sum(item["needs_fixing"] for item in report["clauses"]), False)
    counted = (
        "SELECT analysis_id, standing(status, verdict), count(*) FROM items WHERE status <> 'running' GROUP BY 1, 2"
    )
    assert not site.sql(
        f"({counted} EXCEPT TABLE tallies) UNION (SELECT * FROM tallies WHERE items <> 0 EXCEPT {counted})"
    )


def test_evaluate_clause_leads_with_the_fact_that_nothing_was_checked(site):
    answer = site.admin.post("/evaluate-clause", json={"text": LATE}).json()
    assert next(iter(answer.values())) == "Nothing was checked"
    assert (answer["verdict"], answer["complete"]) == ("not_checked", False)


def test_a_failed_remedy_leaves_the_ticket_open_and_an_import_frees_its_threads(site):
    report, ticket = site.blocked(BOILERPLATE, 62)
    ops, path = site.client("ops"), f"/tickets/{ticket}/resolve"
    assert ops.post(path, json={"remedy": "import", "xml": "<not xml"}).status_code == 422
    assert ticket in [entry["id"] for entry in ops.get("/tickets?status=open").json()["items"]]
    xml = part_xml("62", {"62.1 Paint.": ["A keeper shall paint the tower."]})
    xml = xml.decode() if isinstance(xml, bytes) else xml
    resolved = ops.post(path, json={"remedy": "import", "xml": xml, "as_of": str(AS_OF)}).json()
    assert (resolved["status"], resolved["resolved_by"]) == ("resolved", "the-ops")
    assert site.finished(report["analysis_id"])["complete"]


def test_a_new_draft_has_a_diff_and_a_purge_erases_both(site):
    first = site.upload("one.md", CONTRACT)["analysis_id"]
    second = site.upload("two.md", CONTRACT.replace("forty-five (45)", "five (5)"), previous=first)["analysis_id"]
    changes = site.admin.get(f"/analyses/{second}/diff").json()["changes"]
    assert [change["id"] for change in changes if change["outcome"] == "fixed"] == ["1"]
    assert sorted(site.admin.delete(f"/analyses/{second}?drafts=true").json()["erased"]) == sorted([first, second])
    assert site.admin.get(f"/analyses/{first}").status_code == 404


def test_schemathesis_finds_no_server_error_and_no_answer_off_the_schema(site):
    (item,) = site.evaluate(GARBLED)["clauses"]
    real = {"analysis_id": item["analysis_id"], "clause_id": item["id"], "ticket_id": site.blocked(FINE, 63)[1]}
    real |= site.admin.post("/portfolios", files={"file": ("schema.md", CONTRACT)}, data=OFFLINE).json()
    schema = schemathesis.openapi.from_dict(site.admin.get("/openapi.json").json())
    operations = sorted((each.ok() for each in schema.get_all_operations()), key=lambda each: each.method == "delete")
    assert len(operations) > 15
    for operation in operations:

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(*(operation.as_strategy(mode) for mode in schemathesis.GenerationMode)), st.booleans())
        def check(case, with_real_ids):
            if with_real_ids:
                case.path_parameters = {name: real[name] for name in case.path_parameters or {}}
            response = case.call(site.url, headers={"Authorization": site.admin.headers["Authorization"]}, timeout=180)
            assert response.status_code != 500, site.logged()[-2]
            case.validate_response(response, checks=[schemathesis.checks.response_schema_conformance])

        check()


@pytest.mark.parametrize("request_kind", ["answer", "draft"])
def test_a_request_that_a_purge_overtakes_gets_a_404(site, request_kind):
    analysis = site.evaluate(FINE)["analysis_id"]
    send = {
        "answer": partial(site.admin.post, f"/analyses/{analysis}/facts", json={"facts": {"staffed": "yes"}}),
        "draft": partial(site.admin.post, "/analyses", files={"file": ("a.md", CONTRACT)}, data={"previous": analysis}),
    }[request_kind]
    with ThreadPoolExecutor() as threads, psycopg.connect(site.conninfo) as purge:
        purge.execute("SELECT FROM chains WHERE id = %s FOR UPDATE", [analysis])
        purge.execute("DELETE FROM analyses WHERE id = %s", [analysis])
        answer = threads.submit(send)
        until(
            lambda: site.sql(
                "SELECT 1 FROM pg_stat_activity WHERE %s = ANY (pg_blocking_pids(pid))", purge.info.backend_pid
            )
        )
    assert (answer.result().status_code, "purged" in answer.result().text) == (404, True)
