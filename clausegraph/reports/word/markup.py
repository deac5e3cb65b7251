"""Comments and tracked changes, as WordprocessingML writes them."""

import re
from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count, groupby
from typing import NamedTuple

from clausegraph.reports.details import Line
from clausegraph.reports.word.package import Element, Package
from clausegraph.reports.word.runs import is_blank, name_of, parent_of, set_text, with_fields
from clausegraph.reports.wording import printable

AUTHOR = "Clausegraph"
_ID = re.compile(rb""":id=["'](\d{1,9})["']""")
_INSERTIONS = ("ins", "moveTo")
_CHANGES = (*_INSERTIONS, "del", "moveFrom")


class Piece(NamedTuple):
    like: Element | None  # the run whose type it takes
    text: str


class Paragraph(NamedTuple):
    like: Element | None  # the paragraph whose style and numbering it takes
    pieces: Sequence[Piece]


class Markup:
    def __init__(self, package: Package, at: datetime) -> None:
        self._package = package
        self._comments = package.comments()
        self._date = f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        self._ids = count(1 + max((int(n) for _, xml in package.stories() for n in _ID.findall(xml)), default=0))
        self._drop_own_comments()

    def tag(self, name: str) -> str:
        return f"{{{self._package.namespace}}}{name}"

    def comment(self, first: Element, last: Element, lines: Sequence[Line]) -> None:
        """Comment on everything from `first` to `last`, which are runs or what holds them."""
        comment = self._signed("comment")
        comment.set(self.tag("initials"), "CG")
        comment.extend(self._new("p", *self._line(line)) for line in lines)
        comment[0].insert(0, self._new("r", self._new("annotationRef")))
        self._comments.append(comment)
        number = comment.attrib[self.tag("id")]
        self._outermost(first, before=True).addprevious(self._new("commentRangeStart", id=number))
        self._outermost(last, before=False).addnext(end := self._new("commentRangeEnd", id=number))
        end.addnext(self._new("r", self._new("commentReference", id=number)))

    def placeholder(self, paragraph: Element, first: bool = False) -> Element:
        """An empty run to comment on, where there are no words."""
        paragraph.insert(len(paragraph.findall(self.tag("pPr"))) if first else len(paragraph), run := self._new("r"))
        return run

    def replace(self, runs: Sequence[Element], text: str) -> Element:
        """Track the replacement of `runs`, and return the last element of the change."""
        for paragraph, own in groupby(runs, lambda run: next(run.iterancestors(self.tag("p")))):
            for run in with_fields(paragraph, list(own)):
                last = run.getprevious()
                if last is None or last.tag != self.tag("del") or not self._is_own(last):
                    run.addprevious(last := self._signed("del"))
                last.append(run)
                for node in run.iter(self.tag("t"), self.tag("instrText")):
                    node.tag = self.tag("delText" if name_of(node) == "t" else "delInstrText")
            if not text or paragraph not in runs[-1].iterancestors():
                self._drop_if_empty(paragraph)
        assert last is not None
        if not text:
            return last
        insertion = self._signed("ins", self._run(text, *self._look(runs[0])))
        self._outermost(last, before=False).addnext(insertion)
        return insertion

    def insert(self, near: Sequence[Element], text: str, before: bool) -> Element:
        """Track new words after some runs, or before them."""
        run = near[0 if before else -1]
        beside, insertion = self._outermost(run, before), self._signed("ins", self._run(text, *self._look(run)))
        (beside.addprevious if before else beside.addnext)(insertion)
        return insertion

    def add_paragraphs(self, after: Element, new: Sequence[Paragraph]) -> list[Element]:
        """Track new paragraphs after a block. Returns each one's insertion."""
        paragraphs = []
        for like, pieces in new:
            settings = [] if like is None else self._settings(like)
            mark = self._new(
                "rPr", self._signed("ins"), *self._look(None if like is None else like.find(self.tag("pPr")))
            )
            insertion = self._signed("ins", *(self._run(text, *self._look(run)) for run, text in pieces))
            paragraphs.append(self._new("p", self._new("pPr", *settings, mark), *([insertion] if pieces else [])))
        following = next(after.itersiblings(self.tag("p")), None)
        if not self._hand_over_mark(after, paragraphs[-1]) and following is not None:
            self._record_former(paragraphs[0], following)
        for paragraph in reversed(paragraphs):
            after.addnext(paragraph)
        return [paragraph[-1] for paragraph in paragraphs]

    def renumber_copies(self, part: Element) -> None:
        """Cutting a run copies its tracked change of format, and each copy needs its own id."""
        seen = set()
        for change in part.iter(self.tag("rPrChange")):
            if change.get(self.tag("id")) in seen:
                change.set(self.tag("id"), str(next(self._ids)))
            seen.add(change.get(self.tag("id")))

    def _drop_own_comments(self) -> None:
        """Those of an earlier check are about an earlier text. A reply to one stays, as a comment of its own."""
        stale = [comment for comment in self._comments if comment.get(self.tag("author")) == AUTHOR]
        if not stale:
            return
        numbers = {comment.get(self.tag("id")) for comment in stale}
        threads = {value for comment in stale for p in comment for key, value in p.items() if key.endswith("}paraId")}
        for comment in stale:
            self._comments.remove(comment)
        for root in self._package.commented():
            for node in list(root.iter()):
                values = {key.rpartition("}")[2]: (key, value) for key, value in node.items()}
                is_mark = name_of(node) in ("commentRangeStart", "commentRangeEnd", "commentReference")
                if (is_mark and node.get(self.tag("id")) in numbers) or values.get("paraId", "--")[1] in threads:
                    parent_of(node).remove(node)
                elif values.get("paraIdParent", "--")[1] in threads:
                    del node.attrib[values["paraIdParent"][0]]

    def _drop_if_empty(self, paragraph: Element) -> None:
        following = paragraph.getnext()
        joins = following is not None and name_of(following) == "p" and is_blank(paragraph)
        if joins and (mark := self._mark(paragraph)) is not None:
            mark.insert(0, self._signed("del"))

    def _mark(self, paragraph: Element) -> Element | None:
        """The settings of a paragraph's mark, unless someone has already changed it or it ends a section."""
        properties = paragraph.find(self.tag("pPr"))
        if properties is None:
            paragraph.insert(0, properties := self._new("pPr"))
        if any(name_of(each) in (*_CHANGES, "sectPr", "pPrChange") for each in properties.iter()):
            return None
        if (mark := properties.find(self.tag("rPr"))) is None:
            properties.append(mark := self._new("rPr"))
        return mark

    def _hand_over_mark(self, old: Element, new: Element) -> bool:
        """Track the earlier paragraph's mark instead of the last new one, as pressing Enter at its end would.

        The mark before a table or the document's end cannot be removed, so it could not be rejected.
        """
        if name_of(old) != "p" or (mark := self._mark(old)) is None:
            return False
        insertion, new[0][-1][:] = new[0][-1][0], map(deepcopy, mark)
        mark.insert(0, insertion)
        self._record_former(new, old)
        return True

    def _record_former(self, new: Element, joined: Element) -> None:
        """Rejection joins two paragraphs, and programs differ on whose numbering wins. So both revert to the same."""
        new[0].append(self._signed("pPrChange", self._new("pPr", *self._settings(joined))))

    def _settings(self, paragraph: Element) -> list[Element]:
        settings = paragraph.findall(f"{self.tag('pPr')}/*")
        return [deepcopy(each) for each in settings if name_of(each) not in ("rPr", "sectPr", "pPrChange")]

    def _outermost(self, element: Element, before: bool) -> Element:
        """What to put new markup beside. An earlier insertion is split there, so ours does not become part of it."""
        while name_of(holder := parent_of(element)) in (*_INSERTIONS, "del"):
            others = list(element.itersiblings(preceding=before))
            if others:
                twin = holder.makeelement(holder.tag, {**holder.attrib, self.tag("id"): str(next(self._ids))})
                (holder.addprevious if before else holder.addnext)(twin)
                twin.extend(others[::-1] if before else others)
            element = holder
        return element

    def _is_own(self, change: Element) -> bool:
        return change.get(self.tag("author")) == AUTHOR and change.get(self.tag("date")) == self._date

    def _look(self, run: Element | None) -> list[Element]:
        settings = [] if run is None else run.findall(f"{self.tag('rPr')}/*")
        return [deepcopy(each) for each in settings if name_of(each) not in (*_CHANGES, "rPrChange", "vanish")]

    def _line(self, line: Line) -> list[Element]:
        label = line.source if line.kind == "evidence" and line.source else line.label
        runs = [self._run(f"{label}: " if line.text else label, self._new("b"))] if label else []
        if line.kind == "evidence":
            return [*runs, self._run(f"“{line.text}”", self._new("i")), self._run(f" {line.url}".rstrip())]
        return [*runs, self._run(line.text)]

    def _run(self, text: str, *look: Element) -> Element:
        run = self._new("r", self._new("rPr", *look)) if look else self._new("r")
        for piece in filter(None, re.split(r"(\t)", re.sub(r" *[\r\n]\s*", " ", text))):
            run.append(node := self._new("tab" if piece == "\t" else "t"))
            if piece != "\t":
                set_text(node, printable(piece))
        return run

    def _signed(self, name: str, *children: Element) -> Element:
        return self._new(name, *children, id=str(next(self._ids)), author=AUTHOR, date=self._date)

    def _new(self, name: str, *children: Element, **attributes: str) -> Element:
        element = self._comments.makeelement(self.tag(name), {self.tag(key): v for key, v in attributes.items()})
        element.extend(children)
        return element
