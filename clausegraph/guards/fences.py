"""Fences that keep quoted material apart from instructions."""

import secrets


def fence(name: str, text: str) -> str:
    """The text between two marks that it cannot imitate, since their nonce is drawn after it was written."""
    nonce = secrets.token_hex(8)
    return f"<<<BEGIN {name} {nonce}>>>\n{text}\n<<<END {name} {nonce}>>>"
