"""Tickets, through the running service."""

import gzip

from tests.api.rig import until
from tests.support.library import part_xml
from tests.support.lighthouse import AS_OF, BOILERPLATE, LATE


def paint(part):
    return part_xml(str(part), {f"{part}.1 Paint.": ["A keeper shall paint the tower."]})


def test_the_button_and_the_server_itself_close_an_outages_tickets(own_site):
    site = own_site
    assert site.run("migrate").returncode == 0
    site.stock()
    site.serve()
    ops = site.browser("ops")
    for part in (20, 21, 22):
        site.ecfr.add(paint(part))

    site.ecfr.fault = "botwall"
    report = site.evaluate(LATE, scope=["35 CFR 20", "35 CFR 21"], offline=False)
    assert "Try all again" in ops.get("/dashboard/tickets").text
    assert "failed for 2 tickets" in ops.post("/dashboard/tickets", data={"csrf": ops.csrf}).text
    site.ecfr.fault = None
    assert "Try all again" not in ops.post("/dashboard/tickets", data={"csrf": ops.csrf}).text
    assert [ticket["remedy"] for ticket in site.finished(report["analysis_id"])["tickets"]] == ["retry"] * 2

    site.ecfr.fault = "botwall"
    report = site.evaluate(BOILERPLATE, scope=["35 CFR 22"], offline=False)
    site.ecfr.fault = None
    site.sql("UPDATE tickets SET retry_at = now() WHERE retry_at IS NOT NULL")
    until(lambda: not site.sql("SELECT 1 FROM tickets WHERE status = 'open'"))
    report = site.finished(report["analysis_id"])
    assert report["complete"] and report["tickets"][0]["resolved_by"] == "local:serve"


def test_a_remedy_that_comes_second_is_refused_and_stores_nothing(site):
    _, ticket = site.blocked(BOILERPLATE, 73)
    path, ops = f"/tickets/{ticket}/resolve", site.browser("ops")
    assert [site.admin.post(path, json={"remedy": "skip"}).status_code for _ in range(2)] == [200, 200]
    assert site.client("ops").post(path, json={"remedy": "skip"}).status_code == 409
    form = {"csrf": ops.csrf, "remedy": "import", "as_of": str(AS_OF)}
    late = ops.post(f"/dashboard/tickets/{ticket}", data=form, files={"file": ("73.xml", paint(73))})
    assert late.status_code == 409 and "already resolved by the-admin" in late.text
    assert not site.sql("SELECT 1 FROM regulation_copies WHERE part = '35 CFR 73'")


def test_the_page_imports_a_zipped_file_and_reads_its_name(site):
    report, ticket = site.blocked(BOILERPLATE, 72)
    ops = site.browser("ops")

    def send(name):
        file = {"file": (name, gzip.compress(paint(72).encode()))}
        return ops.post(f"/dashboard/tickets/{ticket}", data={"csrf": ops.csrf, "remedy": "import"}, files=file)

    assert 'role="alert">paint.xml.gz does not say which date' in send("paint.xml.gz").text
    assert send("paint@2025-06-01.xml.gz").status_code == 303
    (source,) = site.finished(report["analysis_id"])["sources"]
    assert (source["as_of"], source["imported"]) == ("2025-06-01", True)
