"""Tick boxes, and whether a listed clause is ticked. A box that is unreadable, or expected and absent, is unknown."""

import re

from clausegraph.cfr import grammar as g

TICKED, UNTICKED, UNREADABLE_BOX = "☒", "☐", "⍰"  # a file's reader writes each box that it finds as one
FILLED, EMPTY = "☒☑⊠✓✔✗✘🗹🗷", "☐□◻❏❑"  # as they may be typed
BOX_MARK = re.compile(
    rf"[{FILLED}{EMPTY}⍰]|\[ ?[xX_]? ?\]|_++ ?[xX]{{0,2}} ?_*+ ?(?=[(\d]|Alt|FAR)|[xX]{{1,2}}_* (?=\(|\d+\.\d)"
)
UNTICKED_DUTY = re.compile(
    rf"(?:^|\| )(?:[{EMPTY}⍰]|\[ ?\])[ |]*[A-Z][^\n{TICKED}\d]{{0,80}}\b(?:shall|will|must|may|agrees)\b", re.M
)
_DRAWN = {**dict.fromkeys(FILLED, True), **dict.fromkeys(EMPTY, False), UNREADABLE_BOX: None}
_MARK = rf"(?:[xX]{{1,3}}|[√{''.join(_DRAWN)}]|N/?A)"
_BOX = re.compile(
    rf"""\[[\s_\\]*{_MARK}?[\s_\\]*\]               # [ ]  [x]
       | (?:\\?_)+[ ]?{_MARK}[ ]?(?:\\?_)*(?![a-z])  # _X_
       | (?<![\w(.-])[xX]{{1,3}}[ ]?(?:\\?_)+        # X__
       | (?:\\?_){{2,}}                              # ___
       | \([ ]{{1,3}}\) | \([ ]?X[ ]?\)(?=\s)
       | [{"".join(_DRAWN)}]
       | (?<![^\s|*])(?:[xX]{{1,3}}|√)(?![^\s|*])    # X, where its line or a list marker makes it a mark""",
    re.VERBOSE,
)
_MAY_HOLD_A_BOX = re.compile(rf"[\[_√{''.join(_DRAWN)}]|\( |[xX](?![a-z])")
_MARKERS = r"(?:[\s|*•:-]|\(\w{1,7}\)|\w{1,3}[.)](?=\s))*"
_ONLY_MARKERS = re.compile(_MARKERS)
_OPENS_ENTRY = g.compiled(rf"{_MARKERS}(?:(?:use\s+)?(?:with\s+)?alt(?:ernate|\.)?\s.{{1,30}}?\s(?:of|to)\s+)?")
_CELL = re.compile(r"[|\t]")
ASKS_FOR_TICKS = g.compiled(
    r"check(?:ed)?\s+(?:as\s+appropriate|(?:if|as|all\s+that|those\s+that)\s+appl|below)"
    r"|(?:clauses|those|if|when)\s+(?:\w+\s+){0,3}?(?:checked|ticked|marked\s+with)\b"
)


def opens_line(before: str) -> bool:
    """Whether only a box and a list marker stand before a number on its line."""
    return bool(_OPENS_ENTRY.fullmatch(_BOX.sub(" ", before)))


def boxes(before: str, after: str, is_clause: bool, starts_line: bool) -> list[bool | None]:
    """The boxes that belong to a number, given its line on either side of it. More than one cannot be read."""
    if not _MAY_HOLD_A_BOX.search(f"{before} {after}"):
        return []
    in_cells = [
        _state(cell.strip())
        for cell in (*_CELL.split(before)[:-1], *_CELL.split(after)[1:])
        if _BOX.fullmatch(cell.strip())
    ]
    if in_cells:
        return in_cells
    found = [box for box in _BOX.finditer(before) if _is_box(box, is_clause, starts_line)]
    if found and _OPENS_ENTRY.fullmatch(before, found[-1].end()):  # any before it belong to earlier entries
        found = [box for box in found if not before[box.end() : found[-1].start()].strip()]
    return [_state(box[0]) for box in found]


def _is_box(box: re.Match[str], is_clause: bool, starts_line: bool) -> bool:
    """Blanks, brackets and the letter X have other uses, so they count only where a box would stand."""
    if box[0] in _DRAWN:
        return True
    line = box.string
    first = starts_line and bool(_ONLY_MARKERS.fullmatch(line, 0, box.start()))
    last = bool(_OPENS_ENTRY.fullmatch(line, box.end()))
    if box[0].isalpha():
        return is_clause and (first or (last and "(" in line[box.end() :]))
    return is_clause and (first or last) if "_" in box[0] else first or (is_clause and last)


def _state(box: str) -> bool | None:
    for glyph, state in _DRAWN.items():
        if glyph in box:
            return state
    return bool(re.search("[xX√]", box))
