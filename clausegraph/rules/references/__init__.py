"""Checks that each citation in a clause still leads where the clause says that it does."""

from clausegraph.rules.references.check import CheckedMention, References, check_references

__all__ = ["CheckedMention", "References", "check_references"]
