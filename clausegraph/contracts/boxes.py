"""Tick boxes. A reader writes each box that it finds in a form, a font or a drawing as one of three characters."""

import re

TICKED, UNTICKED, UNREADABLE_BOX = "☒", "☐", "⍰"
FILLED, EMPTY = "☒☑⊠✓✔✗✘🗹🗷", "☐□◻❏❑"  # as they may be typed
BOX_MARK = re.compile(
    rf"[{FILLED}{EMPTY}⍰]|\[ ?[xX_]? ?\]|_++ ?[xX]{{0,2}} ?_*+ ?(?=[(\d]|Alt|FAR)|[xX]{{1,2}}_* (?=\(|\d+\.\d)"
)
UNTICKED_DUTY = re.compile(
    rf"(?:^|\| )(?:[{EMPTY}⍰]|\[ ?\])[ |]*[A-Z][^\n{TICKED}\d]{{0,80}}\b(?:shall|will|must|may|agrees)\b", re.M
)
