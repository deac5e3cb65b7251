"""Checks that each citation in a clause still leads where the clause says that it does."""

from clausegraph.rules.references.check import References, check_references

__all__ = ["References", "check_references"]
