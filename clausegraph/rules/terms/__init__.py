"""Required terms: whether a whole contract says what a regulation requires of it.

A contract is cut into `passages` once. `support` finds those that speak to a term, by a pack's patterns and by their
`likeness` to its examples. Each is judged by who says it (`speakers`, `parties`) and with what `force`. `take_backs`
looks for what undoes it, `regulation` reads anchors and figures from the text in force, and `check` draws the verdict.
"""
