"""Printing, and the options, that the commands share."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

import click

Command = Callable[..., Any]

format_option = click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True, help="Output format."
)

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def as_of_option(meaning: str) -> Callable[[Command], Command]:
    day = click.DateTime(["%Y-%m-%d"])
    return click.option("--as-of", type=day, metavar="DATE", callback=lambda _, __, at: at and at.date(), help=meaning)


def say(text: str, err: bool = False) -> None:
    """Print text that may come from a user's file, which must not steer the terminal."""
    click.echo(_CONTROL.sub("\N{REPLACEMENT CHARACTER}", text), err=err)


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2, default=lambda other: _plain(other, "T")))


def say_rows(rows: Sequence[Mapping[str, Any]], form: str, columns: Sequence[str], empty: str) -> None:
    """Print a listing: every key as JSON, or the chosen columns as a table."""
    if form == "json":
        say_json(rows)
    elif not rows:
        say(empty)
    else:
        table = [[name.replace("_", " ").upper() for name in columns]]
        table += [[" ".join(_plain(row[name], " ").split()) for name in columns] for row in rows]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        say("\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in table))


def _plain(value: object, separator: str) -> str:
    if isinstance(value, datetime):
        return value.isoformat(separator, "seconds")
    return "-" if value is None else str(value)
