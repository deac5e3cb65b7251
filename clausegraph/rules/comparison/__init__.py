"""Compares a clause's statements with a regulation's.

A statement is paired with a provision, by a pack's rule (`by_pack`) or by shared wording (`by_wording`). Either way the
pair is judged by the same code (`figures`, `qualifiers`), and whatever nobody accounted for pauses (`leftovers`).
"""
