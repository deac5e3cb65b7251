"""Marks each point in the file that it is about."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import PurePath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from clausegraph.domain.contract import Clause, SourceFile
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import DISCLAIMER, Report
from clausegraph.reports import outline
from clausegraph.reports.details import Line
from clausegraph.reports.placing import Place, Places
from clausegraph.reports.points import Point, points, reservation
from clausegraph.reports.rewording import Change
from clausegraph.reports.word import runs, terms
from clausegraph.reports.word.locating import Locator, Stretch, in_body, joined, story
from clausegraph.reports.word.markup import Markup, Paragraph
from clausegraph.reports.word.package import Element, Package
from clausegraph.reports.wording import shorten


class _Edit(NamedTuple):
    """Stretches to strike out, and words to put in after them. With none to strike, the words go beside `near`."""

    struck: list[Stretch]
    new: str
    near: Stretch | None = None
    before: bool = False


class Redline:
    def __init__(self, report: Report, files: Sequence[SourceFile], internal: bool = False) -> None:
        self._report, self._files, self._internal = report, files, internal
        self._clauses = [item.subject for item in report.clauses if isinstance(item.subject, Clause)]
        self.names = list(dict.fromkeys(clause.file for clause in self._clauses)) or [report.name]
        found = points(report, internal)
        places = Places(report) if any(point.clause is None for point in found) else None
        self._points = [(p, places.of(p.item, p.new or "") if places and not p.clause else None) for p in found]

    def of_file(self, name: str, alone: bool = False) -> bytes:
        """One file, marked up. Sent `alone`, it also tells of the points in the others."""
        clauses = [clause for clause in self._clauses if clause.file == name]
        sources = [file for file in self._files if file.name == name]
        anchors = {clause.id: clause.anchors for clause in clauses}
        if len(sources) == 1 and any(anchor.part for each in anchors.values() for anchor in each):
            package = Package(sources[0].content)
        else:
            from clausegraph.reports.word.fresh import fresh_document

            package, anchors = fresh_document(name or self._report.name, clauses, self._report.is_list)
        document = _Document(package, Locator(package, anchors), Markup(package, self._report.created_at))
        own = [(point, place) for point, place in self._points if self._file_of(point, place) == name]
        others = [(point, file) for point, at in self._points if alone and (file := self._file_of(point, at)) != name]
        document.annotate(list(self._cover()), own, others)
        return package.save()

    def zipped(self) -> bytes:
        """Every file, marked up. They are numbered, since two names may differ only in their endings."""
        with ZipFile(file := BytesIO(), "w") as archive:
            for number, name in enumerate(self.names, 1):
                stem = re.sub(r"[^\w .()-]", "_", PurePath(name).stem)[:100]
                archive.writestr(ZipInfo(f"{number} {stem}.docx"), self.of_file(name))
        return file.getvalue()

    def _file_of(self, point: Point, place: Place | None) -> str:
        return point.clause.file if point.clause else place.members[-1].file if place else self.names[0]

    def _cover(self) -> Iterator[Line]:
        report = self._report
        if not self._internal:
            yield Line("plain", "", reservation(report))
            return
        yield Line("plain", "Internal copy", "It holds open points and reviewers' reasons. Do not send it.")
        yield Line("plain", outline.headline(report), " ".join(outline.warnings(report)))
        yield from outline.checked(report)
        yield from outline.not_checked(report)
        yield Line("plain", "", DISCLAIMER)


class _Document:
    def __init__(self, package: Package, locator: Locator, markup: Markup) -> None:
        self._locator, self._markup = locator, markup
        self._body = [paragraph for paragraph in locator.blocks[package.main] if in_body(paragraph)]

    def annotate(
        self, cover: Sequence[Line], own: Sequence[tuple[Point, Place | None]], others: Sequence[tuple[Point, str]]
    ) -> None:
        """All is measured and every run is cut before any is deleted, because offsets count the text as it was read."""
        markup = self._markup
        found = [(point, self._stretches(point), self._edits(point)) for point, _ in own if point.clause]
        added = self._new_terms([(point, place) for point, place in own if not point.clause and point.new])
        for _, stretches, edits in found:
            for stretch in filter(None, [*stretches, *(each for edit in edits for each in (*edit.struck, edit.near))]):
                runs.runs_between(*stretch)
        marks = [
            (point, _runs(stretches), [(e, _runs(e.struck or [e.near])) for e in edits])
            for point, stretches, edits in found
        ]

        opening = self._opening()
        markup.comment(opening, opening, cover)
        for point, commented, edited in marks:
            made = [
                markup.replace(old, edit.new) if edit.struck else markup.insert(old, edit.new, edit.before)
                for edit, old in edited
            ]
            lines = [*point.lines, *([] if made else _asked(point))]
            kept = [run for run in commented if runs.name_of(runs.parent_of(run)) != "del"]
            struck = [runs.parent_of(old[0]) for edit, old in edited if edit.struck]
            self._comment(runs.in_order([*kept, *struck, *made]), lines, opening)
        for after, new in added.items():
            inserted = iter(markup.add_paragraphs(after, [each for _, paragraphs in new for each in paragraphs]))
            for point, paragraphs in new:
                last = [next(inserted) for _ in paragraphs][-1]
                markup.comment(last, last, point.lines)
        unplaced = [(point, "") for point, _ in own if not point.clause and not point.new]
        for point, file in (*unplaced, *others):
            end = markup.placeholder(self._body[-1])
            markup.comment(end, end, [*_whereabouts(point, file), *point.lines, *_asked(point)])
        for blocks in self._locator.blocks.values():
            markup.renumber_copies(blocks[0].getroottree().getroot())

    def _stretches(self, point: Point) -> list[Stretch]:
        """The point's words, or failing that its whole clause, in the part where they begin."""
        assert point.clause is not None
        words = self._locator.between(point.clause, point.in_heading, point.start, point.end)
        words = words or self._locator.between(point.clause, False, 0, sys.maxsize)
        return joined([word for word in words if story(word.paragraph) is story(words[0].paragraph)])

    def _edits(self, point: Point) -> list[_Edit]:
        """All of a point's changes, or none: half of a new wording could say anything."""
        edits = [self._edit(point, change) for change in point.changes]
        return [edit for edit in edits if edit] if all(edits) else []

    def _edit(self, point: Point, change: Change) -> _Edit | None:
        assert point.clause is not None
        words = self._locator.words(point.clause, point.in_heading)
        last = next((word for word in words if word.end == change.start), None)
        following = next((word for word in words if word.start == change.end), None)
        if not (inside := self._locator.between(point.clause, point.in_heading, change.start, change.end)):
            near = None if point.passage[change.start : change.end].strip() else last or following
            return near and _Edit([], change.new, (near.paragraph, near.left, near.right), near is not last)
        # A neighbour that the change touches gives the spaces between them.
        if last and last.paragraph is inside[0].paragraph:
            inside[0] = inside[0]._replace(left=last.right)
        if following and following.paragraph is inside[-1].paragraph:
            inside[-1] = inside[-1]._replace(right=following.left)
        struck = joined(inside)
        written = " ".join(runs.text_of(paragraph)[left:right] for paragraph, left, right in struck)
        is_exact = runs.tokens(written) == runs.tokens(point.passage[change.start : change.end])
        return _Edit(struck, change.new) if is_exact else None

    def _new_terms(
        self, new: Sequence[tuple[Point, Place | None]]
    ) -> dict[Element, list[tuple[Point, list[Paragraph]]]]:
        """By the block that they follow. Where two lists end together, the inner one's terms come first."""
        added, counts = defaultdict(list), Counter[str]()
        for point, place in sorted(new, key=lambda each: len(each[1].tail) if each[1] else sys.maxsize):
            counts[key := place.members[-1].id if place else ""] += 1
            title = point.item.subject.title if isinstance(point.item.subject, Requirement) else "Additional term"
            paragraphs = list(terms.paragraphs(place, counts[key], title, point.new or "", self._locator))
            added[terms.end_of(place, self._locator, self._body[-1])].append((point, paragraphs))
        return added

    def _comment(self, marked: Sequence[Element], lines: Sequence[Line], opening: Element) -> None:
        """Word shows no comment in a text box or a header, so one goes where the box is tied, or at the top."""
        first, last = (marked[0], marked[-1]) if marked else (opening, opening)
        if runs.name_of(first.getroottree().getroot()) in ("hdr", "ftr"):
            first = last = opening
        if hosts := list(first.iterancestors(self._markup.tag("r"))):
            first = last = hosts[-1]
        self._markup.comment(first, last, lines)

    def _opening(self) -> Element:
        titled = next((paragraph for paragraph in self._body[:50] if runs.text_of(paragraph).strip()), self._body[0])
        return self._markup.placeholder(titled, first=True)


def _runs(stretches: Sequence[Stretch | None]) -> list[Element]:
    return [run for stretch in stretches if stretch for run in runs.runs_between(*stretch)]


def _asked(point: Point) -> list[Line]:
    return [Line("fix", "", point.request)] if point.request else []


def _whereabouts(point: Point, file: str) -> list[Line]:
    if (clause := point.clause) is None:
        return [Line("contract", file, "")] if file else []
    return [Line("contract", f"{file}, clause {clause.number or clause.id}", f"“{shorten(point.words, 300)}”")]
