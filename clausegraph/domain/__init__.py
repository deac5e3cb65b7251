"""Frozen types shared by every layer. Stored analyses hold them as JSON, so fields are added, never renamed."""
