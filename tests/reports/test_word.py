import random
import re
import tracemalloc
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegraph.contracts.limits import MEGABYTE
from clausegraph.contracts.read import load_file, read_contract
from clausegraph.domain.claim import Claim
from clausegraph.domain.contract import SourceFile
from clausegraph.domain.result import Finding, Result
from clausegraph.reports.points import advice
from clausegraph.reports.render import render
from tests.reports.revisions import W, accepted, characters, comments, ours, paragraphs, part, rejected
from tests.reports.samples import LIMIT, busy_report, decision, fault, item, report, requirement, result
from tests.support.shared import SHARED, needs_shared

# The one larger file would take longer than all the rest.
REAL_FILES = sorted(path for path in SHARED.glob("contracts/**/*.docx") if path.stat().st_size < 500_000)
THEIRS = 'w:author="Harbor" w:date="2026-01-01T00:00:00Z"'
MISSING = Finding(code="missing", kind="fault", message="No log is required.", draft="Keeper shall keep a spill log.")
LOG = item(requirement(), result("missing", MISSING))


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def word_file(*bodies, finish=None, name="storage.docx"):
    """Each body is a paragraph's XML or its plain text."""
    document = docx.Document()
    document.add_paragraph("Storage Agreement")
    for body in bodies:
        xml = f"<w:p {nsdecls('w')}>{body if body.startswith('<') else run(body)}</w:p>"
        document.element.body.sectPr.addprevious(parse_xml(xml))
    if finish:
        finish(document)
    document.save(file := BytesIO())
    return SourceFile(name=name, content=file.getvalue())


def marked(files, *findings, also=(), status="verified", form="docx", internal=False, **rejection):
    """The Word report, with the findings on each clause that holds the first one's words."""
    decisions = (decision("reject", "Our insurer would balk.").model_copy(update=rejection),) if rejection else ()
    items = [
        item(clause, result("non_compliant", *findings), "rejected" if rejection else status, decisions=decisions)
        if findings and findings[0].clause_words in f"{clause.heading} {clause.text}"
        else item(clause, Result(verdict="not_applicable"))
        for clause in read_contract(files).clauses
    ]
    return render(report(*items, *also), form, files, internal)


def final_text(content):
    return paragraphs(part(accepted(content)))[1:]


def assert_reversible(content, file):
    assert characters(rejected(content)) == characters(part(file.content))


SPILL = "1. Keeper shall report a spill "


@pytest.mark.parametrize(
    "body",
    [
        run(f"{SPILL}within 90 days."),
        run(f"{SPILL}within 9") + run("0", "<w:b/>") + run(" days.", "<w:i/>"),
        f'<w:r><w:t xml:space="preserve">{SPILL}within </w:t><w:lastRenderedPageBreak/><w:t>90 days.</w:t></w:r>',
        run(SPILL) + f'<w:ins w:id="7" {THEIRS}>{run("within 90 days")}</w:ins>' + run("."),
        run(f"{SPILL}within ")
        + f'<w:del w:id="7" {THEIRS}><w:r><w:delText>90</w:delText></w:r></w:del>'
        + run("90 days."),
        run(SPILL) + f"<w:sdt><w:sdtPr/><w:sdtContent>{run('within 90 days')}</w:sdtContent></w:sdt>" + run("."),
        run(SPILL) + f'<w:hyperlink w:anchor="a">{run("within 90 days")}</w:hyperlink>' + run("."),
        run(f"{SPILL}within 90 days.", f'<w:b/><w:rPrChange w:id="7" {THEIRS}><w:rPr/></w:rPrChange>'),
    ],
    ids=["plain", "split", "one run", "their insertion", "their deletion", "control", "link", "their format"],
)
def test_a_fix_is_a_tracked_change_under_a_comment_and_rejecting_it_restores_everything(body):
    file = word_file(body)
    content = marked([file], fault())
    assert final_text(content) == [f"{SPILL}within 30 days."]
    assert_reversible(content, file)
    covered, said = comments(content)[1]
    assert covered == "within 30 days" and "35 CFR 10.4(b), as of 2026-08-17" in said and LIMIT in said
    changes = list(part(content).iter(W + "ins", W + "del", W + "rPrChange"))
    assert len({change.get(W + "id") for change in changes}) == len(changes)
    assert not any(list(insertion.iterancestors(W + "ins")) for insertion in ours(part(content), "ins"))


def test_earlier_comments_and_every_other_part_survive():
    file = word_file(f"{SPILL}within 90 days.", finish=lambda d: d.add_comment(d.paragraphs[1].runs, "Why?", "Harbor"))
    content = marked([file], fault())
    said = [(each.author, each.comment_id) for each in docx.Document(BytesIO(content)).comments]
    assert [author for author, _ in said] == ["Harbor", "Clausegraph", "Clausegraph"] and len(
        dict(map(reversed, said))
    ) == 3
    old, new = ZipFile(BytesIO(file.content)), ZipFile(BytesIO(content))
    changed = {name for name in old.namelist() if old.read(name) != new.read(name) and name.startswith("word/")}
    assert changed <= {"word/document.xml", "word/comments.xml", "word/_rels/document.xml.rels"}
    assert content == marked([file], fault())


def test_words_that_stand_twice_are_not_changed_on_a_guess():
    text = f"{SPILL}within 90 days, and Owner shall pay within 90 days."
    assert final_text(marked([word_file(text)], fault())) == [text]
    assert final_text(marked([word_file(text)], fault(), fault())) == [text.replace("90", "30")]
    assert final_text(marked([word_file(text)], fault("spill within 90 days"))) == [text.replace("90", "30", 1)]


def test_a_figure_inside_a_longer_one_is_left_alone():
    text = "1. Keeper shall report 190 or 90,000 litres within 90 days."
    assert final_text(marked([word_file(text)], fault(text[3:]))) == [text.replace("90 days", "30 days")]


def test_two_findings_on_the_same_words_make_one_change():
    content = marked([word_file(f"{SPILL}within 90 days.")], fault(), fault("90 days", "90 days", "one month"))
    assert final_text(content) == [f"{SPILL}within 30 days."] and len(comments(content)) == 3


def test_a_date_in_a_heading_is_changed_there():
    heading = '<w:pPr><w:pStyle w:val="Heading2"/></w:pPr>' + run("Barrel Care (JUN 2016)")
    content = marked([word_file(heading, "Keeper shall oil each barrel.")], fault("(JUN 2016)", "JUN 2016", "NOV 2021"))
    assert final_text(content)[0] == "Barrel Care (NOV 2021)"


def test_what_still_waits_is_only_in_the_internal_copy_and_changes_nothing():
    files = [word_file(f"{SPILL}within 90 days.")]
    sent, kept = (marked(files, fault(), status="needs_review", internal=internal) for internal in (False, True))
    assert final_text(sent) == final_text(kept) == [f"{SPILL}within 90 days."]
    assert [said.endswith("more may follow.") for _, said in comments(sent)] == [True]
    assert "Do not send it" in comments(kept)[0][1] and "Open point" in comments(kept)[1][1]


def tracked(content):
    root = part(content)
    return [["".join(each.itertext()) for each in ours(root, name) if len(each)] for name in ("del", "ins")]


DUTY = "Keeper shall, if it sees fit, report a large spill within sixty (60) days, unless it is busy. Owner pays."


@pytest.mark.parametrize(
    ("words", "replacement", "struck", "added"),
    [
        ("within sixty (60) days", "within five (5) days", ["sixty (60)"], ["five (5)"]),
        ("a large spill", "a spill", ["large "], []),
        ("a large spill", "a large spill in writing", [], ["in writing "]),
        ("Keeper shall", "Each year Keeper shall", [], ["Each year "]),
        ("Owner pays.", "Owner pays. It pays promptly.", [], [" It pays promptly."]),
        ("unless it is busy", "[delete]", [", unless it is busy"], []),
        ("if it sees fit", "[Delete]", [", if it sees fit,"], []),
        ("Owner pays.", "[delete]", [" Owner pays."], []),
        ("it is busy", "Owner agrees.", ["it is busy"], ["Owner agrees"]),
        (DUTY, DUTY.replace("large ", "").replace("Owner", "Nobody"), ["large ", "Owner"], ["Nobody"]),
        (DUTY, "[delete]", [DUTY], ["[Reserved]"]),
    ],
)
def test_a_rejection_is_the_smallest_tracked_change(words, replacement, struck, added):
    file = word_file(f"1. {DUTY}")
    content = marked([file], fault(words, None, kind="doubt"), replacement=replacement, comment="We need this.")
    assert tracked(content) == [struck, added]
    assert [said for _, said in comments(content)[1:]] == ["We need this."]
    assert_reversible(content, file)


@given(st.lists(st.sampled_from([*DUTY.split(), "(5)", "day's", "x;"]), min_size=1, max_size=25).map(" ".join))
@settings(derandomize=True, max_examples=40, deadline=None)
def test_accepting_gives_exactly_the_reviewers_wording(replacement):
    content = marked([ANY], fault(DUTY, None), replacement=replacement)
    assert final_text(content) == [f"1. {replacement}"]
    assert_reversible(content, ANY)


ANY = word_file(run("1. " + DUTY[:30]) + run(DUTY[30:], "<w:i/>"))


def test_one_wording_answers_every_finding_on_a_clause():
    text = "Keeper shall report a spill within 90 days. Keeper stores barrels. Keeper may tell Owner."
    wording = text.replace("90", "20").replace("may", "shall")
    findings, file = (fault(), fault("may tell", None, message="It is optional.")), word_file(f"1. {text}")
    content = marked([file], *findings, replacement=wording)
    assert final_text(content) == [f"1. {wording}"] and len(ours(part(content), "del")) == 2
    assert all(finding.message in comments(content)[-1][1] for finding in findings)
    asked = "Replace “spill within 90 days. Keeper” with “spill within 20 days. Keeper”. Replace “barrels. Keeper may"
    assert asked in marked([file], *findings, replacement=wording, form="issues").decode()


def test_a_deleted_paragraph_goes_whole_with_its_fields():
    marks = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")]
    field = f"{marks[0]}<w:r><w:instrText>REF a</w:instrText></w:r>{marks[1]}{run('2')}{marks[2]}"
    file = word_file("Keeper shall oil barrels.", run("Keeper may ignore Section ") + field + run("."), "Owner pays.")
    content = marked([file], fault("Keeper may ignore Section 2.", None), replacement="[delete]")
    assert final_text(content) == ["Keeper shall oil barrels.", "Owner pays."]
    assert not list(part(accepted(content)).iter(W + "fldChar", W + "instrText"))
    assert_reversible(content, file)


def test_wording_that_cannot_be_placed_is_proposed_in_the_comment():
    text = f"{SPILL}promptly, and Owner shall pay promptly."
    content = marked([word_file(text)], fault("promptly", None), replacement="at once")
    assert final_text(content) == [text] and "Replace “promptly” with “at once”" in comments(content)[1][1]


def test_a_clause_and_the_term_that_it_spoils_make_one_point_in_the_reviewers_words():
    spoiled = item(requirement(), result("contradicted", fault(clause_id="1")))
    content = marked([word_file(f"{SPILL}within 90 days.")], fault(), also=[spoiled], replacement="within 2 days")
    assert final_text(content) == [f"{SPILL}within 2 days."] and len(comments(content)) == 2


def test_a_playbook_position_is_sent_without_its_reason_or_any_law():
    position = {"kind": "preference", "message": "Our insurer insists.", "comment": "We ask this of all keepers."}
    absent = item(requirement(), result("undetermined", Finding(code="p", draft="Keeper shall insure.", **position)))
    content = marked([word_file(f"{SPILL}within 90 days.")], fault(new="5", **position), also=[absent])
    assert final_text(content) == [f"{SPILL}within 5 days.", "2. Keeper shall insure."]
    assert [said for _, said in comments(content)[1:]] == [position["comment"]] * 2


def test_checking_our_own_file_again_leaves_only_the_new_comments():
    file = word_file(f"{SPILL}within 90 days.", finish=lambda d: d.add_comment(d.paragraphs[1].runs, "Why?", "Harbor"))
    again = file.model_copy(update={"content": marked([file], fault(), internal=True)})
    content = marked([again], fault("a spill", "a", "each"))
    assert [each.author for each in docx.Document(BytesIO(content)).comments] == ["Harbor", *["Clausegraph"] * 2]
    assert [covered for covered, _ in comments(content)] == ["", "each spill"]
    assert len(list(part(content).iter(W + "commentReference"))) == 3
    assert tracked(content) == [["a", "90"], ["each", "30"]]


@pytest.mark.parametrize(
    "finish",
    [None, lambda d: d.add_paragraph(""), lambda d: d.add_table(1, 1)],
    ids=["at the end", "before a paragraph", "before a table"],
)
def test_a_missing_term_is_a_tracked_paragraph_after_the_last_term(finish):
    file = word_file('<w:pPr><w:ind w:left="720"/></w:pPr>' + run("1. Keeper shall store barrels."), finish=finish)
    content = marked([file], also=[LOG])
    assert final_text(content)[:2] == ["1. Keeper shall store barrels.", "2. Keeper shall keep a spill log."]
    assert_reversible(content, file)
    assert "35 CFR 10.5 requires a term that we did not find: Keep a spill log." in comments(content)[1][1]


def test_a_draft_goes_above_the_signers_names():
    content = marked([word_file("1. Keeper shall store barrels.", "Harbor Storage Co.")], also=[LOG])
    assert final_text(content)[1:] == ["2. Keeper shall keep a spill log.", "Harbor Storage Co."]


def met(clause_id):
    return item(requirement(f"keepers.{clause_id}"), result("met", clause_ids=(clause_id,)))


RENT = "2. Rent. Owner shall pay monthly."


@pytest.mark.parametrize(
    ("terms", "kin", "expected"),
    [
        (["1. Duties", "1.1 Oil. Keeper shall oil.", "*", RENT], "1.1", "1.2 Keep a Spill Log. "),
        (["1. Duties", "(i) Keeper shall oil.", "(ii) Keeper shall lock up.", "*", RENT], "1.i", "(iii) "),
        (["1. Duties. Keeper shall:", "(a) oil; and", "(b) lock up.", RENT, "*"], "1.a", "3. Keep a Spill Log. "),
        (["1. Rights. Keeper may:", "(a) Oil barrels.", "(b) Lock up.", RENT, "*"], "1.a", "3. Keep a Spill Log. "),
        (["1. Duties", "A. Oil it.", "B. Keeper shall:", "(1) lock up; and", "(2) go.", "*", RENT], "1.A", "C. "),
    ],
    ids=["dotted", "numerals", "a list that runs on", "a list of rights", "after the items under it"],
)  # fmt: skip
def test_a_missing_term_joins_the_list_that_holds_its_kin(terms, kin, expected):
    file = word_file(*(term for term in terms if term != "*"))
    content = marked([file], also=[met(kin), LOG])
    assert final_text(content) == [term.replace("*", expected + MISSING.draft) for term in terms]
    assert_reversible(content, file)


def test_one_term_in_the_opening_words_does_not_draw_a_missing_one_there():
    file = word_file("Keeper shall store barrels.", "1. Keeper may:", "(a) Oil.", "(b) Lock up.", RENT)
    content = marked([file], also=[met("p2"), met("1.a"), met("1.b"), LOG])
    assert final_text(content)[-1].startswith("3. Keep a Spill Log.")


@pytest.mark.parametrize("lead_in", ["Keeper agrees to:", "With respect to the barrels, Keeper must:"])
def test_a_missing_term_goes_on_from_the_words_that_lead_into_its_list(lead_in):
    file = word_file(f"1. Duties. {lead_in}", "(a) Oil each barrel.", "(b) Lock up.", RENT)
    assert final_text(marked([file], also=[met("1.a"), LOG]))[3] == "(c) Keep a spill log."


def test_a_missing_term_takes_the_automatic_number_and_the_type_of_its_neighbour():
    listed = '<w:pPr><w:pStyle w:val="ListNumber"/></w:pPr>'
    file = word_file(
        *(listed + run(name, "<w:b/>") + run(f" Keeper shall {name.lower()}", "<w:i/>") for name in ("Oil.", "Sweep."))
    )
    second = item(requirement("keepers.b", "Bells"), result("missing", MISSING.model_copy(update={"draft": "Ring."})))
    content = accepted(marked([file], also=[LOG, second]))
    clauses = read_contract([file.model_copy(update={"content": content})]).clauses
    assert [(each.number, each.heading) for each in clauses[-2:]] == [("3", "Keep a Spill Log"), ("4", "Bells")]
    looks = [(each.text, each.bold, each.italic) for each in docx.Document(BytesIO(content)).paragraphs[-1].runs]
    assert looks[0] == ("Bells", True, None) and ("Ring.", None, True) in looks


def test_a_missing_term_under_a_new_heading_is_set_like_the_text_under_the_last():
    quoted = '<w:pPr><w:pStyle w:val="Quote"/></w:pPr>'
    file = word_file("1. Oil", quoted + run("1.1 Keeper shall oil."), "2. Rent", quoted + run("2.1 Owner shall pay."))
    heading, text = docx.Document(BytesIO(accepted(marked([file], also=[LOG])))).paragraphs[-2:]
    assert (heading.text, text.text, text.style.name) == ("3. Keep a Spill Log", MISSING.draft, "Quote")


def test_each_file_is_marked_up_in_the_zip():
    files = [
        word_file("1. Keeper shall store barrels."),
        word_file(f"{SPILL}within 90 days.", name="../Exhibit A.docx"),
    ]
    archive = ZipFile(BytesIO(marked(files, fault(), also=[LOG], form="zip")))
    agreement, exhibit = map(archive.read, archive.namelist())
    assert archive.namelist() == ["1 storage.docx", "2 Exhibit A.docx"]
    assert final_text(agreement)[1:] == [f"2. {MISSING.draft}"] and final_text(exhibit) == [f"{SPILL}within 30 days."]
    assert_reversible(exhibit, files[1])


def test_the_issues_list_gives_each_point_in_a_few_lines():
    files = [word_file(f"{SPILL}within 90 days.")]
    listed = marked(files, fault(), also=[LOG], form="issues", replacement="at once", comment="Ninety is too long.")
    assert listed.decode().split("\n\n")[:3] == [
        "We have 2 points on storage.md.",
        "1. Clause 1\n   Ninety is too long. See 35 CFR 10.4(b).\n   Replace “within 90 days” with “at once”",
        "2. New term\n   35 CFR 10.5 requires a term that we did not find: Keep a spill log.\n"
        "   Add: “Keeper shall keep a spill log.”",
    ]


def test_a_finding_in_another_file_says_where_it_is():
    exhibit = SourceFile(name="exhibit.txt", content=f"{SPILL}within 90 days.".encode())
    file = word_file("1. Keeper shall store barrels.")
    content = marked([file, exhibit], fault())
    assert_reversible(content, file)
    assert comments(content)[1][1].startswith("exhibit.txt, clause 1: “within 90 days”")


def test_any_other_input_becomes_a_new_document_with_the_same_marks():
    file = SourceFile(name="storage.md", content=b"## 1. Spills\n\nKeeper shall report a spill within 90 days.\n")
    content = marked([file], fault(), also=[LOG])
    assert final_text(content)[:2] == [
        "1. Spills. Keeper shall report a spill within 30 days.",
        "2. Keep a Spill Log. Keeper shall keep a spill log.",
    ]


def test_the_other_party_sees_no_risk_precedent_preference_or_reason():
    claim = Claim(verdict="non_compliant", rationale="We refused Harbor this.", confidence=1, evidence_ids=("E1",))
    findings = [
        Finding(code="model", kind="fault", message=f"The model says: {claim.rationale}", citation="35 CFR 10.4"),
        Finding(code="sign_off.risk", kind="doubt", message="The risk score is 8."),
    ]
    analysis = busy_report()
    flagged = item(analysis.clauses[0].subject, result("non_compliant", *findings, claim=claim, basis="model"))
    analysis = analysis.model_copy(update={"clauses": (flagged, *analysis.clauses[1:])})
    archive = ZipFile(BytesIO(render(analysis, "docx")))
    said = archive.read("word/comments.xml").decode() + render(analysis, "issues").decode()
    assert not re.search("(?i)risk|Harbor|insurer|side letter|local:counsel|We prefer|90000|Prompt means|Open p", said)
    assert "Model's claim, not evidence" in said
    assert "Our insurer would balk" in " ".join(text for _, text in comments(render(analysis, "docx", internal=True)))
    assert advice(analysis)[-2:] == [
        "Left out: 4 open points, which nobody has decided yet.",
        "Raised in a comment, with no change of wording: 1, 6.",
    ]


@needs_shared
@pytest.mark.parametrize("path", REAL_FILES, ids=lambda path: path.stem)
def test_changes_anywhere_in_a_real_file_land_on_their_words_and_can_be_rejected(path):
    file, draw = load_file(path), random.Random(1)
    # A footer that loses its verb to a mark would no longer be read.
    clauses = [c for c in read_contract([file]).clauses if c.kind == "term" and "footer" not in c.anchors[0].part]
    items = []
    for clause in draw.sample(clauses, min(len(clauses), 60)):
        phrases = [each for each in re.findall(r"\b[a-z]+ [a-z]+\b", clause.text) if clause.text.count(each) == 1]
        if phrases:
            words = draw.choice(phrases)
            items.append(item(clause, result("non_compliant", fault(words, words, f"MARK{len(items)}X"))))
    content = render(report(*items, LOG), "docx", [file])
    assert_reversible(content, file)
    reread = read_contract([file.model_copy(update={"content": accepted(content)})])
    after = "".join("".join(clause.text.split()) for clause in reread.clauses)
    expected = []
    for each in items:
        edit = each.result.findings[0].edit
        before, _, behind = each.subject.text.partition(edit.old)
        expected.append("".join(f"{before[-8:]}{edit.new}{behind[:8]}".split()))
    misplaced = [words for words in expected if words not in after]
    assert expected and not misplaced


def with_media(megabytes):
    file = BytesIO(word_file("Keeper shall keep the lamp lit.").content)
    with ZipFile(file, "a", ZIP_DEFLATED, compresslevel=1) as archive, archive.open("word/media/a.bmp", "w") as media:
        for _ in range(megabytes):
            media.write(bytes(MEGABYTE))
    return SourceFile(name="storage.docx", content=file.getvalue())


def test_media_count_towards_the_unzipped_limit(clausegraph, tmp_path):
    (path := tmp_path / "storage.docx").write_bytes(with_media(201).content)
    done = clausegraph("check", path, "-o", tmp_path / "marked.docx")
    assert (done.returncode, "200 MB when unzipped" in done.stderr) == (2, True)


def test_media_are_copied_without_being_held_in_memory():
    file = with_media(50)
    findings = report(*map(item, read_contract([file]).clauses))
    tracemalloc.start()
    try:
        content, (_, peak) = render(findings, "docx", [file]), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 25 * MEGABYTE
    assert ZipFile(BytesIO(content)).read("word/media/a.bmp") == bytes(50 * MEGABYTE)


def position(new, old="90 days", words=f"{SPILL[3:]}within 90 days."):
    wish = fault(words, old, new, kind="preference", clause_id="1", comment="We need to hear early.")
    return item(requirement("ours.notice", position_hash="f00d"), result("off_playbook", wish))


@pytest.mark.parametrize(
    ("law", "ours", "replacement", "asked"),
    [
        ("60 calendar days", "5 days", "", "5 days"),
        ("60 days", "72 hours", "", "72 hours"),
        ("60 days", "75 days", "", "60 days"),
        ("120 days", "1 year", "", "1 year"),
        ("60 days", "5 days", "within 10 days", "10 days"),
    ],
)
def test_of_two_limits_on_one_figure_only_the_stricter_is_asked_for(law, ours, replacement, asked):
    files, finding = [word_file(f"{SPILL}within 90 days.")], fault(old="90 days", new=law)
    given = {"also": [position(ours)], **({"replacement": replacement} if replacement else {})}
    listed = marked(files, finding, form="issues", **given).decode()
    assert "We have 1 point" in listed and listed.count("Replace") == 1 and f"within {asked}" in listed
    assert final_text(marked(files, finding, **given)) == [f"{SPILL}within {asked}."]


def test_limits_that_pull_a_figure_both_ways_are_both_raised():
    files, finding = [word_file(f"{SPILL}within 90 days.")], fault(old="90 days", new="60 days")
    assert marked(files, finding, also=[position("120 days")], form="issues").decode().count("Replace") == 2
