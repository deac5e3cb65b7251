"""`clausegraph packs`: the rule packs, built in and your own."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import click

from clausegraph.errors import Unavailable
from cli.commands import root
from cli.files import Target, deliver, force_option
from cli.output import as_of_option, format_option, say, say_json, say_rows
from cli.session import Services, in_session, with_services


@root.group()
def packs() -> None:
    """List, draft and test rule packs. CLAUSEGRAPH_PACKS names a folder of your own."""


@packs.command("list")
@format_option
def list_(form: str) -> None:
    """List the packs, with their versions and the parts that they read."""
    from clausegraph.rules.packs import load_packs
    from clausegraph.settings import load_settings

    built_in = load_packs(None)
    rows = [
        {
            "id": pack.name,
            "title": pack.title,
            "version": pack.version,
            "parts": list(pack.parts) if form == "json" else ", ".join(pack.parts),
            "terms": len(pack.required),
            "rules": len(pack.rules),
            "preferences": len(pack.preferences),
            "facts": list(pack.facts),
            "source": "built in" if pack.name in built_in else pack.path,
        }
        for pack in load_packs(load_settings().packs).values()
    ]
    say_rows(rows, form, ["id", "version", "parts", "terms", "rules", "source", "title"], "There are no packs.")


@packs.command()
@click.argument("citation")
@click.option("--name", help="The pack's name. Default: made from the citation.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Write it to this file.")
@force_option
@as_of_option("Default: the eCFR's latest.")
@click.option("--offline", is_flag=True, help="Use the mirror's copies, and send no request to the eCFR.")
@click.option("--no-model", is_flag=True, help="Ask no model for proposals, though one is set.")
def draft(output: Path | None, force: bool, no_model: bool, **given: Any) -> int:
    """Draft a pack from a part, section or paragraph. Exits 1 if no contract term is found there."""
    from clausegraph.rules.packs.draft import as_yaml
    from graph.pack_draft import draft_pack

    if target := Target(output, force) if output else None:
        target.check()
    done = with_services(lambda services: draft_pack(services, with_model=not no_model, **given))
    for line in done.dropped:
        say(f"Dropped from the model's proposals: {line}", err=True)
    if not (terms := done.keys["required"]):
        say(f"No paragraph of {done.place} was found to prescribe contract terms, so no pack was written.", err=True)
        return 1
    deliver(as_yaml(done.keys, done.copy).encode(), target, "")
    say(f"Drafted {done.keys['name']} from {done.place} as of {done.copy.as_of}. Terms: {len(terms)}.", err=True)
    return 0


@packs.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@as_of_option("Default: the eCFR's latest.")
@click.option("--offline", is_flag=True, help="Use the mirror's copies, and send no request.")
@format_option
@in_session
async def test(services: Services, names: tuple[str, ...], as_of: date | None, offline: bool, form: str) -> int:
    """Run the packs' own cases against the regulation text. Exits 1 if any fails."""
    from clausegraph.cfr.citations import parse_citation
    from clausegraph.cfr.library import Library
    from clausegraph.domain.regulation import Absence
    from clausegraph.rules.pack_cases import cases
    from clausegraph.rules.packs import packs_named

    chosen = packs_named(names, services.packs) or list(services.packs.values())

    def run(library: Library) -> list[dict[str, object]]:
        return [
            {"id": f"{pack.name} {name}", "pack": pack.name, "expected": want, "got": got, "passed": want == got}
            for pack in chosen
            for name, want, got in cases(pack, library, services.packs)
        ]

    library, fetch = Library(as_of), partial(services.regulations.part, as_of=as_of, offline=offline)
    for name in dict.fromkeys(parse_citation(part).part_name for pack in chosen for part in pack.parts):
        if isinstance(text := await fetch(name), Absence):  # an outage must not read as a failed case
            raise Unavailable(f"The cases need {name}. {text.detail} Try later, or use `mirror import` and --offline.")
        library.add(text)
    earlier = partial(services.regulations.earlier, before=as_of or date.today(), offline=offline)
    rows = await library.consult(run, fetch, earlier)
    if form == "json":
        say_json(rows)
    else:
        for row in (row for row in rows if not row["passed"]):
            say(f"FAILED {row['id']}\n  expected {row['expected']}, got {row['got']}")
        for pack in chosen:
            outcomes = [row["passed"] for row in rows if row["pack"] == pack.name]
            say(f"{pack.name}: {outcomes.count(True)} of {len(outcomes)} cases passed")
    return 0 if all(row["passed"] for row in rows) else 1
