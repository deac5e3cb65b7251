"""From a reviewer's words to the file that is sent, through a later draft and an accepted form."""

from io import BytesIO
from zipfile import ZipFile

from tests.api.rig import review_path, ruling
from tests.reports.revisions import accepted, comments, paragraphs, part
from tests.support.lighthouse import AS_OF, FINE, GARBLED, PART

FILES = [("exhibit", ("a.txt", f"EXHIBIT A\n\n1. {GARBLED}")), ("file", ("main.txt", "1. Notices go by post."))]


def checked(site, **fields):
    sent = site.admin.post(
        "/analyses", files=FILES, data={"scope": PART, "as_of": str(AS_OF), "offline": True, **fields}
    )
    return site.finished(sent.json()["analysis_id"])


def download(site, report, form):
    return site.admin.get(f"/analyses/{report['analysis_id']}/report", params={"format": form})


def test_a_rejection_reaches_the_exhibit_of_a_later_draft_and_of_a_contract_on_the_form(own_site):
    site = own_site
    site.serve()
    site.stock()
    first = checked(site)
    form = f"/forms/{first['analysis_id']}"
    assert (download(site, first, "docx").headers["open-points"], site.admin.post(form).status_code) == ("1", 409)
    (item,) = site.admin.get("/reviews").json()["items"]
    words = site.admin.get(review_path(item)).json()["findings"][0]["clause_words"] or GARBLED
    wording = {"replacement": words.replace("(9)", "(5)"), "comment": "The figures differ."}
    site.admin.post(f"{review_path(item)}/decide", json=ruling(item, "rejected", "Private.") | wording)
    site.finished(first["analysis_id"])

    draft = checked(site, previous=first["analysis_id"])
    assert site.admin.post(form).json() == site.admin.get("/forms").json()["items"][0]
    heir = checked(site)
    for report in (first, draft, heir):
        archive = ZipFile(BytesIO(download(site, report, "zip").content))
        assert archive.namelist() == ["1 main.docx", "2 a.docx"]
        exhibit = archive.read("2 a.docx")
        assert paragraphs(part(accepted(exhibit)))[2] == f"1. {FINE}"
        assert comments(exhibit)[1][1] == "The figures differ."
        assert "a.txt, Exhibit A, Clause 1\n   The figures differ." in download(site, report, "issues").text
    assert site.admin.delete(form).json()["inherited_by"] == [heir["analysis_id"]]
