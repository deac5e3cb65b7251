"""Places each remark in the document."""

import sys
from collections.abc import Mapping, Sequence
from itertools import groupby

from clausegraph.domain.contract import Anchor, Clause, SourceFile
from clausegraph.domain.report import Report
from clausegraph.reports.details import Line
from clausegraph.reports.word import runs
from clausegraph.reports.word.markup import Markup
from clausegraph.reports.word.package import Element, Package
from clausegraph.reports.word.remarks import Remark, cover, remarks
from clausegraph.reports.wording import shorten

Stretch = tuple[Element, int, int]

_ABOVE = 6  # paragraphs, since empty ones may part a heading from its text


def report_word(report: Report, files: Sequence[SourceFile]) -> bytes:
    clauses = [item.subject for item in report.clauses if isinstance(item.subject, Clause)]
    anchors = {clause.id: clause.anchors for clause in clauses if files and clause.file == files[0].name}
    if any(anchor.part for each in anchors.values() for anchor in each):
        package = Package(files[0].content)
    else:
        from clausegraph.reports.word.fresh import fresh_document

        package, anchors = fresh_document(report)
    _Document(package, anchors, Markup(package, report.created_at)).annotate(report, clauses)
    return package.save()


class _Document:
    def __init__(self, package: Package, anchors: Mapping[str, Sequence[Anchor]], markup: Markup) -> None:
        self._anchors, self._markup, self._main = anchors, markup, package.main
        parts = {anchor.part or package.main for each in anchors.values() for anchor in each} | {package.main}
        self._blocks = {part: list(package.root(part).iter(markup.tag("p"))) for part in parts}
        self._body = next(package.root(package.main).iter(markup.tag("body")))
        self._aligned: dict[tuple[str, bool], list[runs.Word]] = {}

    def annotate(self, report: Report, clauses: Sequence[Clause]) -> None:
        """Every run is cut before any is deleted, because offsets count the text as it was read."""
        said = list(dict.fromkeys(remarks(report)))
        found = [(remark, stretches) for remark in said if (stretches := self._stretches(remark))]
        changes = self._changes([remark for remark, _ in found])
        for stretch in [*(stretch for _, stretches in found for stretch in stretches), *changes]:
            runs.runs_between(*stretch)
        commented = [(remark, runs.runs_between(*s[0])[0], runs.runs_between(*s[-1])[-1]) for remark, s in found]
        replaced = [(runs.runs_between(*stretch), new) for stretch, new in changes.items()]

        self._comment(*self._opening(), cover(report))
        ends = {old[-1]: self._markup.replace(old, new) for old, new in replaced}
        for remark, first, last in commented:
            self._comment(first, ends.get(last, last), remark.lines)
        placed = {remark for remark, _ in found}
        self._close([remark for remark in said if remark not in placed], clauses)
        for blocks in self._blocks.values():
            self._markup.renumber_copies(blocks[0].getroottree().getroot())

    def _stretches(self, remark: Remark) -> list[Stretch]:
        """The remark's words, or failing that its whole clause, in the part where they begin."""
        words = self._words(remark, remark.start, remark.end)
        words = words or self._words(remark._replace(in_heading=False), 0, sys.maxsize)
        story = _story(words[0].paragraph) if words else None
        return _joined([word for word in words if _story(word.paragraph) is story])

    def _changes(self, said: Sequence[Remark]) -> dict[Stretch, str]:
        """Where two findings would change the same words, the first does."""
        changes: dict[Stretch, str] = {}
        taken: set[runs.Word] = set()
        for remark in said:
            if change := remark.change:
                words = self._words(remark, change.start, change.end)
                if taken.isdisjoint(words) and (stretch := _exactly(words, remark.passage[change.start : change.end])):
                    changes[stretch] = change.new
                    taken.update(words)
        return changes

    def _words(self, remark: Remark, start: int, end: int) -> list[runs.Word]:
        if remark.clause is None:
            return []
        if (key := (remark.clause.id, remark.in_heading)) not in self._aligned:
            anchors = _merged(self._anchors.get(remark.clause.id, ()))
            if remark.in_heading:
                anchors = self._heading(remark.passage, anchors[0]) if anchors else []
            self._aligned[key] = [w for each in anchors for w in runs.align(remark.passage, each, self._block(each))]
        return [word for word in self._aligned[key] if word.start < end and start < word.end]

    def _heading(self, heading: str, first: Anchor) -> list[Anchor]:
        """A heading has no anchor. It opens the clause's first paragraph, or stands just above it."""
        wanted = " ".join(runs.tokens(heading))
        for block in range(first.block if first.offset else first.block - 1, max(first.block - _ABOVE, -1), -1):
            anchor = Anchor(start=0, end=len(heading), block=block, part=first.part)
            if wanted in " ".join(runs.tokens(runs.text_of(self._block(anchor)))):
                return [anchor]
        return []

    def _block(self, anchor: Anchor) -> Element:
        return self._blocks[anchor.part or self._main][anchor.block]

    def _comment(self, first: Element, last: Element, lines: Sequence[Line]) -> None:
        """Word shows no comment in a text box or a header, so one goes where the box is tied, or at the top."""
        if runs.name_of(first.getroottree().getroot()) in ("hdr", "ftr"):
            first, last = self._opening()
        if hosts := list(first.iterancestors(self._markup.tag("r"))):
            first = last = hosts[-1]
        self._markup.comment(first, last, lines)

    def _opening(self) -> tuple[Element, Element]:
        paragraphs = [paragraph for paragraph in self._blocks[self._main][:50] if _story(paragraph) is self._body]
        titled = next((paragraph for paragraph in paragraphs if runs.text_of(paragraph).strip()), paragraphs[0])
        title = runs.runs_between(titled, 0, len(runs.text_of(titled))) or [self._markup.placeholder(titled)]
        return title[0], title[-1]

    def _close(self, said: Sequence[Remark], clauses: Sequence[Clause]) -> None:
        """Drafts, and remarks with no words of their own here, go after the agreement's last term."""
        last = self._last_term(clauses)
        drafts = list(dict.fromkeys(remark.draft for remark in said if remark.draft))
        closing = [paragraph for paragraph in last.iter(self._markup.tag("p")) if _story(paragraph) is self._body][-1]
        inserted = dict(zip(drafts, self._markup.add_paragraphs(last, drafts), strict=True))
        for remark in said:
            place = inserted[remark.draft] if remark.draft else self._markup.placeholder(closing)
            self._markup.comment(place, place, [*_whereabouts(remark), *remark.lines])

    def _last_term(self, clauses: Sequence[Clause]) -> Element:
        """A term ends in a full sentence. The names and titles above a signature may be read as part of it."""
        blocks = [
            anchor.block
            for clause in clauses
            if clause.kind in ("term", "definition") and not clause.exhibit
            for anchor in self._anchors.get(clause.id, ())
            if anchor.part in ("", self._main) and _ends_sentence(clause.text[anchor.start : anchor.end])
        ]
        paragraph = self._blocks[self._main][max(blocks, default=-1)]
        return next(block for block in (paragraph, *paragraph.iterancestors()) if block.getparent() is self._body)


def _ends_sentence(words: str) -> bool:
    return words.rstrip('”")').endswith(".") and any(word.islower() for word in words.split())


def _story(paragraph: Element) -> Element:
    """The body, text box, note or header that a paragraph belongs to. A comment cannot span two."""
    stories = ("body", "txbxContent", "footnote", "endnote", "hdr", "ftr")
    return next(holder for holder in paragraph.iterancestors() if runs.name_of(holder) in stories)


def _joined(words: Sequence[runs.Word]) -> list[Stretch]:
    groups = (list(group) for _, group in groupby(words, lambda word: word.paragraph))
    return [(group[0].paragraph, group[0].left, group[-1].right) for group in groups]


def _merged(anchors: Sequence[Anchor]) -> list[Anchor]:
    """One anchor for each paragraph, since the reader may cut one in the middle of a word."""
    groups = (list(group) for _, group in groupby(anchors, lambda anchor: (anchor.part, anchor.block)))
    return [group[0].model_copy(update={"end": group[-1].end}) for group in groups]


def _exactly(words: Sequence[runs.Word], old: str) -> Stretch | None:
    """The stretch of one paragraph that holds the words to change and no others."""
    if len(stretches := _joined(words)) != 1:
        return None
    paragraph, left, right = stretches[0]
    return stretches[0] if runs.tokens(runs.text_of(paragraph)[left:right]) == runs.tokens(old) else None


def _whereabouts(remark: Remark) -> list[Line]:
    if (clause := remark.clause) is None:
        return []
    label = f"{clause.file}, clause {clause.number or clause.id}"
    return [Line("contract", label, f"“{shorten(remark.passage[remark.start : remark.end], 300)}”")]
