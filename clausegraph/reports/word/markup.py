"""Comments and tracked changes, as WordprocessingML writes them."""

import re
from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from clausegraph.reports.details import Line
from clausegraph.reports.word.package import Element, Package
from clausegraph.reports.word.runs import name_of, parent_of, set_text
from clausegraph.reports.wording import printable

AUTHOR = "Clausegraph"
_ID = re.compile(rb""":id=["'](\d{1,9})["']""")
_INSERTIONS = ("ins", "moveTo")


class Markup:
    def __init__(self, package: Package, at: datetime) -> None:
        self._package = package
        self._comments = package.comments()
        self._date = f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        self._ids = count(1 + max((int(used) for xml in package.stories() for used in _ID.findall(xml)), default=0))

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

    def placeholder(self, paragraph: Element) -> Element:
        """An empty run to comment on, where there are no words."""
        paragraph.append(run := self._new("r"))
        return run

    def replace(self, runs: Sequence[Element], text: str) -> Element:
        """Track the replacement of `runs`, and return the last element of the change."""
        for run in runs:
            last = run.getprevious()
            if last is None or last.tag != self.tag("del") or not self._is_own(last):
                run.addprevious(last := self._signed("del"))
            last.append(run)
            for node in run.iter(self.tag("t")):
                node.tag = self.tag("delText")
        assert last is not None
        if not text:
            return last
        insertion = self._signed("ins", self._run(text, *self._look(runs[0])))
        self._outermost(last, before=False).addnext(insertion)
        return insertion

    def add_paragraphs(self, after: Element, texts: Sequence[str]) -> list[Element]:
        """Track new, unnumbered paragraphs in the type of the block that they follow. Returns each one's insertion."""
        model = max(after.iter(self.tag("r")), key=lambda run: len(run.findtext(self.tag("t"), "")), default=after)
        alignment = after.findall(f"{self.tag('pPr')}/{self.tag('jc')}")
        insertions, paragraphs = [], []
        for text in texts:
            look = self._look(model, only=("rFonts", "sz", "szCs"))
            insertions.append(self._signed("ins", self._run(text, *look)))
            spacing = self._new("spacing", before="120", after="120")
            properties = self._new("pPr", spacing, *map(deepcopy, alignment), self._new("rPr", self._signed("ins")))
            paragraphs.append(self._new("p", properties, insertions[-1]))
        if paragraphs and not self._hand_over_mark(after, paragraphs[-1]):
            self._record_former(paragraphs[0], next(after.itersiblings(self.tag("p")), None))
        for paragraph in reversed(paragraphs):
            after.addnext(paragraph)
        return insertions

    def renumber_copies(self, part: Element) -> None:
        """Cutting a run copies its tracked change of format, and each copy needs its own id."""
        seen = set()
        for change in part.iter(self.tag("rPrChange")):
            if change.get(self.tag("id")) in seen:
                change.set(self.tag("id"), str(next(self._ids)))
            seen.add(change.get(self.tag("id")))

    def _hand_over_mark(self, old: Element, new: Element) -> bool:
        """Track the earlier paragraph's mark instead of the last new one, as pressing Enter at its end would.

        The mark before a table or the document's end cannot be removed, so it could not be rejected.
        """
        if name_of(old) != "p":
            return False
        properties = old.find(self.tag("pPr"))
        if properties is None:
            old.insert(0, properties := self._new("pPr"))
        if any(name_of(each) in (*_INSERTIONS, "del", "moveFrom", "sectPr", "pPrChange") for each in properties.iter()):
            return False
        mark = properties.find(self.tag("rPr"))
        if mark is None:
            properties.append(mark := self._new("rPr"))
        new_mark = new[0][-1]
        new_mark.extend(map(deepcopy, mark))
        mark.insert(0, new_mark[0])
        self._record_former(new, old)
        return True

    def _record_former(self, new: Element, joined: Element | None) -> None:
        """Rejection joins two paragraphs, and programs differ on whose numbering wins. So both revert to the same."""
        if joined is not None:
            settings = joined.findall(f"{self.tag('pPr')}/*")
            former = [deepcopy(each) for each in settings if name_of(each) not in ("rPr", "sectPr", "pPrChange")]
            new[0].append(self._signed("pPrChange", self._new("pPr", *former)))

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

    def _look(self, run: Element, only: Sequence[str] = ()) -> list[Element]:
        settings = run.findall(f"{self.tag('rPr')}/*")
        return [deepcopy(s) for s in settings if (name_of(s) in only if only else name_of(s) != "rPrChange")]

    def _line(self, line: Line) -> list[Element]:
        label = line.source if line.kind == "evidence" and line.source else line.label
        runs = [self._run(f"{label}: " if line.text else label, self._new("b"))] if label else []
        if line.kind == "evidence":
            return [*runs, self._run(f"“{line.text}”", self._new("i")), self._run(f" {line.url}".rstrip())]
        return [*runs, self._run(line.text)]

    def _run(self, text: str, *look: Element) -> Element:
        set_text(node := self._new("t"), printable(re.sub(r"\s+", " ", text)))
        return self._new("r", self._new("rPr", *look), node) if look else self._new("r", node)

    def _signed(self, name: str, *children: Element) -> Element:
        return self._new(name, *children, id=str(next(self._ids)), author=AUTHOR, date=self._date)

    def _new(self, name: str, *children: Element, **attributes: str) -> Element:
        element = self._comments.makeelement(self.tag(name), {self.tag(key): v for key, v in attributes.items()})
        element.extend(children)
        return element
