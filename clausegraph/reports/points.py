"""What we ask of the other side, and about which words. The redline and the issues list both say this.

Only wording that was written to be sent goes in: no risk score, precedent, reviewer's name or reason, model's
rationale or open point. The internal copy adds our own notes.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from clausegraph.domain.contract import Clause
from clausegraph.domain.report import Item, Report
from clausegraph.domain.result import Edit, Finding
from clausegraph.language.quantities import quantities
from clausegraph.language.units import compare
from clausegraph.reports import details, outline, wording
from clausegraph.reports.details import Line
from clausegraph.reports.rewording import Change, changes, in_context, places

_RESERVED = "[Reserved]"  # stands for a clause that is struck out, so that the numbers after it hold
_SHORT = 80  # characters; of longer words, a request quotes only what changes
_AS_A_WHOLE = Finding(code="rejected", kind="doubt", message="")


class Point(NamedTuple):
    """One request: about some words of a clause or its heading or, with no clause, about a term that is absent."""

    item: Item
    lines: tuple[Line, ...]
    clause: Clause | None = None
    start: int = 0
    end: int = 0
    new: str | None = None  # what the words become, or the term to add
    in_heading: bool = False
    is_sure: bool = True  # that `new` is for this place, and that no other point changes it
    decided: bool = False  # a reviewer wrote some of it
    edit: Edit | None = None  # the mechanical fix that `new` comes from

    @property
    def passage(self) -> str:
        """The text that `start` and `end` count in."""
        return (self.clause.heading if self.in_heading else self.clause.text) or "" if self.clause else ""

    @property
    def words(self) -> str:
        return self.passage[self.start : self.end]

    @property
    def changes(self) -> list[Change]:
        if self.clause is None or self.new is None or not self.is_sure:
            return []
        empties = self.words == self.clause.text and (self.clause.number or self.clause.heading)
        return list(changes(self.passage, self.start, self.end, self.new or (_RESERVED if empties else "")))

    @property
    def request(self) -> str:
        """The change in words, for where it cannot be tracked."""
        if self.new is None:
            return ""
        if self.clause is None:
            return f"Add: “{self.new}”"
        if not self.new:
            return f"Delete “{wording.shorten(self.words, 300)}”"
        swaps = in_context(self.words, self.new) if len(self.words) > _SHORT else [(self.words, self.new)]
        return ". ".join(f"Replace “{wording.shorten(old, 300)}” with “{new}”" for old, new in swaps)


def points(report: Report, internal: bool = False) -> list[Point]:
    """In the contract's order, then the terms to add."""
    clauses = {item.id: item.subject for item in report.clauses if isinstance(item.subject, Clause)}
    raised = [point for item in report.items for point in _raised(item, clauses)]
    found = _distinct(sorted(raised, key=lambda point: (not point.decided, point.new is None)))
    found += [point for item in report.items for point in _own_notes(item, clauses)] if internal else []
    order = {clause_id: at for at, clause_id in enumerate(clauses)}
    return sorted(found, key=lambda p: (order[p.clause.id], p.start) if p.clause else (len(order), p.item.position))


def advice(report: Report) -> list[str]:
    """What the user must know before sending the file, which does not say so itself."""
    said = outline.warnings(report)
    if report.waiting:
        said.append(f"Left out: {wording.count(len(report.waiting), 'open point')}, which nobody has decided yet.")
    if bare := dict.fromkeys(point.item.id for point in points(report) if point.new is None or not point.is_sure):
        said.append(f"Raised in a comment, with no change of wording: {', '.join(bare)}.")
    return said


def reservation(report: Report) -> str:
    unchecked = "No regulation was checked" if any(i.is_position for i in report.items) else "Nothing was checked"
    dated = unchecked if report.checked_nothing else f"Regulations are cited as of {report.as_of}"
    more = "" if report.complete else " Our review is not finished, and more may follow."
    return f"{dated}. Wording that we do not mention is not thereby agreed or compliant.{more}"


def _raised(item: Item, clauses: Mapping[str, Clause]) -> Iterator[Point]:
    if item.result is None or item.status not in ("verified", "rejected"):
        return
    result = item.result
    asked = Counter(f for f in result.findings if (f.kind == "fault" and item.needs_fixing) or f.is_position)
    if item.status == "rejected":
        decision, finding = item.decisions[-1], result.at_issue or _AS_A_WHOLE
        new = "" if decision.replacement.casefold() == details.STRIKE else decision.replacement or None
        lines = _explained(finding, item, decision.comment, new is not None)
        if item.words_at_issue != finding.clause_words and (new is not None or finding.kind == "doubt"):
            # It is about the whole clause, and its wording answers every fault there.
            others = (line for each in asked for line in _explained(each, item, decision.comment)) if new else ()
            finding, lines = _AS_A_WHOLE, tuple(dict.fromkeys([*lines, *others]))
        for point in _placed(item, lines, finding, clauses, asked.pop(finding, 1), new):
            yield point._replace(decided=bool(decision.replacement or decision.comment))
    for finding, times in asked.items():
        yield from _placed(item, _explained(finding, item), finding, clauses, times)


def _explained(finding: Finding, item: Item, comment: str = "", reworded: bool = False) -> tuple[Line, ...]:
    """The regulation is quoted only for a fault: a doubt or a preference must not be passed off as the law."""
    assert item.result is not None
    said = comment or finding.comment or _plainly(finding, item, reworded)
    lines = [Line("finding", "", line) for line in said.splitlines() if line.strip()]
    if finding.kind != "fault":
        return tuple(lines)
    if item.result.basis == "model" and item.status != "rejected":
        lines.append(Line("claim", "Model's claim, not evidence", "No person has confirmed this point."))
    if evidence := details.regulation_line(finding, item.result):
        lines.append(evidence._replace(text=wording.shorten(evidence.text, details.PASSAGE)))
    elif finding.citation and finding.citation not in said:
        lines.append(Line("plain", "See", finding.citation))
    return tuple(lines)


def _plainly(finding: Finding, item: Item, reworded: bool) -> str:
    """For want of a comment. Only the rules' own statement of a fault is fit to send."""
    reworded = reworded or bool(finding.edit or finding.draft)
    if not isinstance(item.subject, Clause) and not finding.clause_id:
        if finding.kind == "preference" or item.is_position:
            return "We ask for this term."
        need = "requires a term that we did not find" if finding.kind == "fault" else "bears on a term that we ask for"
        return f"{wording.citation_of(item) or 'Our policy'} {need}: {item.subject.title}."
    # A model's sentence on a fault is written for the other party, from the contract alone.
    if finding.kind == "fault" and item.result and (item.result.basis != "model" or finding.code == "model.flagged"):
        return re.sub(r"^Clause \S+: ", "", finding.message)
    return "We ask for this change." if reworded else "We cannot accept this wording. Please propose another."


def _placed(
    item: Item,
    lines: tuple[Line, ...],
    finding: Finding,
    clauses: Mapping[str, Clause],
    times: int = 1,
    new: str | None = None,
) -> Iterator[Point]:
    """Words that stand twice are changed only if each place is at fault: a guess could spoil a good term."""
    clause = item.subject if isinstance(item.subject, Clause) else clauses.get(finding.clause_id or "")
    if clause is None or not (finding.clause_words or clause is item.subject):
        yield Point(item, lines, new=finding.draft if new is None else new or None)
        return
    quoted, edit = finding.clause_words or clause.text, finding.edit if new is None else None
    if edit and len(olds := places(edit.old, quoted)) == 1:
        new = quoted[: olds[0][0]] + edit.new + quoted[olds[0][1] :]
    elif edit:
        lines += tuple(filter(None, [details.fix_line(finding)]))
    elif new is None and finding.draft and re.fullmatch(r"(?s)[A-Z“\"].*\.", finding.clause_words):
        new = finding.draft  # a sentence for a sentence
    elif new is None and finding.draft:
        yield Point(item, lines, new=finding.draft)
        return
    in_heading = not places(quoted, clause.text)
    if not (found := places(quoted, (clause.heading or "") if in_heading else clause.text)):
        # The words are its lead-in's, or a definition's. They cannot be changed here.
        asked = Point(item, lines, clause.model_copy(update={"text": quoted}), 0, len(quoted), new).request
        yield Point(item, (*lines, Line("fix", "", asked)) if asked else lines, clause, 0, len(clause.text))
        return
    is_sure = times >= len(found) or all(_cites(clause, *place) for place in found)
    for start, end in found if is_sure else found[:1]:
        yield Point(item, lines, clause, start, end, new, in_heading, is_sure, edit=edit)


def _distinct(raised: Sequence[Point]) -> list[Point]:
    """A clause and the required terms that it spoils raise one point. Of two figures for one, the stricter is asked
    for. Of two other changes to the same words, the first is made, and the second is only proposed.
    """
    kept: dict[str, list[Point]] = {}
    for point in raised:
        near = kept.setdefault(point.clause.id if point.clause else "", [])
        if looser := next((other for other in near if _is_as_strict(point, other)), None):
            near[near.index(looser)] = point._replace(lines=tuple(dict.fromkeys(looser.lines + point.lines)))
        elif same := next((other for other in near if _overlap(point, other) and _covers(other, point)), None):
            if point.decided or not same.decided:
                near[near.index(same)] = same._replace(lines=tuple(dict.fromkeys(same.lines + point.lines)))
        else:
            near.append(point._replace(is_sure=False) if any(_clash(point, other) for other in near) else point)
    return [point for near in kept.values() for point in near]


def _clash(one: Point, other: Point) -> bool:
    touching = (a.start <= b.end and b.start <= a.end for a, b in product(one.changes, other.changes))
    return one.in_heading == other.in_heading and any(touching)


def _overlap(one: Point, other: Point) -> bool:
    if one.clause is None:
        return one.new is not None and one.new == other.new
    return one.in_heading == other.in_heading and one.start < other.end and other.start < one.end


def _covers(first: Point, second: Point) -> bool:
    """Whether the second asks for nothing that the first does not, or that a reviewer has not overruled."""
    within = first.start <= second.start and second.end <= first.end
    overruled = first.decided and first.new is not None and not second.decided
    rewritten = overruled and not first.edit and second.edit and second.edit.old in first.words
    if rewritten or _is_as_strict(first, second):
        return True
    return within and (second.new is None or overruled or (first.words, first.new) == (second.words, second.new))


def _is_as_strict(one: Point, other: Point) -> bool:
    """Whether both change the same figure, and the first takes it at least as far in the same direction."""
    if not (one.edit and other.edit and one.edit != other.edit and _overlap(one, other) and _clash(one, other)):
        return False
    match [quantities(words) for words in (one.edit.new, other.edit.new, other.edit.old)]:
        case [[ours], [theirs], [old]] if ours.dimension == theirs.dimension == old.dimension:
            return len(way := compare(theirs, old)) == 1 and compare(ours, theirs) <= way | {0}
    return False


def _own_notes(item: Item, clauses: Mapping[str, Clause]) -> Iterator[Point]:
    if item.result and (item.waits or item.status == "rejected"):
        lines = details.brief(item) if item.waits else details.decision_lines(item)
        label = Line("plain", "Open point" if item.waits else "Internal", wording.name_of(item))
        said = (label, *(line for line in lines if line.kind != "contract"))
        finding = (item.result.at_issue or _AS_A_WHOLE).model_copy(update={"edit": None, "draft": None})
        yield next(_placed(item, said, finding, clauses))


def _cites(clause: Clause, start: int, end: int) -> bool:
    return any(mention.start < end and start < mention.end for mention in clause.citations)
