"""Required terms: whether a whole contract says what a regulation requires of it.

A contract is cut into `passages` once. A pack's wording is looked up in all of them at a time, and each match is judged
by who says it (`parties`) and with what force (`support`). `take_backs` looks for what undoes it, `regulation` reads
anchors and figures from the text in force, and `check` draws the verdict.
"""

from clausegraph.rules.terms.check import check_requirement

__all__ = ["check_requirement"]
