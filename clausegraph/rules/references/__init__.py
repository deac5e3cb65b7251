"""Checks that each citation in a clause still leads where the clause says that it does."""
